cmake_minimum_required(VERSION 3.20)
project(tandem LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

option(TANDEM_SANITIZE "Build natively with AddressSanitizer and UndefinedBehaviorSanitizer" ON)
option(TANDEM_FUZZ "Build only the libFuzzer program; needs clang" OFF)

add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(EMSCRIPTEN)
  add_compile_options(-O2 -flto -fno-exceptions)
elseif(TANDEM_SANITIZE)
  add_compile_options(-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(TANDEM_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

file(GLOB core_sources CONFIGURE_DEPENDS cpp/*/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/cpp/wasm/[^/]*$")
add_library(tandem STATIC ${core_sources})
target_include_directories(tandem PUBLIC cpp)

if(EMSCRIPTEN)
  # Every embed downloads these, and they are never what anyone waits for.
  file(GLOB small_sources cpp/paste/*.cpp cpp/puzzle/*.cpp cpp/wasm/*bindings.cpp cpp/engine/engine.cpp
    cpp/formats/code.cpp cpp/formats/link.cpp cpp/carts/obstacle.cpp cpp/carts/solver.cpp
    cpp/carts/attempt.cpp cpp/carts/clash.cpp cpp/carts/dodge.cpp cpp/carts/lost_states.cpp)
  set_source_files_properties(${small_sources} PROPERTIES COMPILE_OPTIONS -Oz)
  set_source_files_properties(cpp/paste/tokens.cpp cpp/paste/text.cpp cpp/paste/line.cpp PROPERTIES COMPILE_OPTIONS -Os)
  include(cmake/wasm.cmake)
elseif(TANDEM_FUZZ)
  add_executable(fuzz_text tests/fuzz/fuzz_text.cpp)
  target_link_libraries(fuzz_text PRIVATE tandem)
  target_link_options(fuzz_text PRIVATE -fsanitize=fuzzer)
else()
  enable_testing()
  include(cmake/tests.cmake)
endif()
