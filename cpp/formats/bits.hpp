#pragma once

#include <cstddef>
#include <string>
#include <string_view>

// Bits written as text, six to a character, most significant first.
namespace tandem {

/// The base64url alphabet. The 62 letters and digits come first.
inline constexpr std::string_view kCodeAlphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

class BitWriter {
 public:
  void write(unsigned value, int width);

  /// Elias gamma, for a value of at least 1: a zero for each binary digit but one, then the digits.
  void writeGamma(unsigned value);

  /// The last character is filled up with zeros.
  [[nodiscard]] std::string text() const;

 private:
  std::string sextets_;
  int spare_ = 0;  ///< The bits still free in the last sextet.
};

/// Reading past the end gives zeros and is remembered, so a caller checks once, when it is done.
class BitReader {
 public:
  /// The text must be in kCodeAlphabet.
  explicit BitReader(std::string_view text) : text_(text) {}

  int read(int width);

  /// 0 if what follows is not a gamma code of a sane length.
  int readGamma();

  /// How many characters the bits read so far take up. It can be more than the text has.
  [[nodiscard]] std::size_t charactersUsed() const { return used_; }

 private:
  std::string_view text_;
  std::size_t used_ = 0;
  std::size_t sextet_ = 0;
  int left_ = 0;  ///< The bits of sextet_ not yet read.
};

}  // namespace tandem
