#include "formats/bits.hpp"

#include <bit>

namespace tandem {

void BitWriter::write(unsigned value, int width) {
  while (width-- > 0) {
    if (spare_ == 0) {
      sextets_.push_back(0);
      spare_ = 6;
    }
    sextets_.back() = static_cast<char>(sextets_.back() | ((value >> width & 1) << --spare_));
  }
}

void BitWriter::writeGamma(unsigned value) {
  const int width = 32 - std::countl_zero(value);
  write(0, width - 1);
  write(value, width);
}

std::string BitWriter::text() const {
  std::string text = sextets_;
  for (char& character : text) character = kCodeAlphabet[character];
  return text;
}

int BitReader::read(int width) {
  int value = 0;
  while (width-- > 0) {
    if (left_ == 0) {
      sextet_ = used_ < text_.size() ? kCodeAlphabet.find(text_[used_]) : 0;
      ++used_;
      left_ = 6;
    }
    value = value << 1 | static_cast<int>(sextet_ >> --left_ & 1);
  }
  return value;
}

int BitReader::readGamma() {
  constexpr int kMostZeros = 24;
  for (int zeros = 0; zeros <= kMostZeros; ++zeros) {
    if (read(1) == 1) return 1 << zeros | read(zeros);
  }
  return 0;
}

}  // namespace tandem
