#pragma once

#include <cstddef>
#include <cstdint>

/// Gives any text to both readers, and aborts if what they accept is no puzzle.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
