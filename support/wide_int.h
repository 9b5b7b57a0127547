#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace pdlvm {

/// A signed integer of any size: what it takes to read, store and write integer literals. The
/// `assign` functions reuse its memory, so that one object can serve a whole file.
class WideInt {
 public:
  WideInt() = default;
  /// `words` are in two's complement, lowest first.
  explicit WideInt(std::span<const uint64_t> words);

  /// `literal` is decimal digits, or `0x` and hexadecimal digits. Decimal takes quadratic time.
  void assignLiteral(std::string_view literal);
  /// The unsigned number whose little-endian bytes are `bytes`.
  void assignBytes(std::span<const std::byte> bytes);

  /// Two's complement, lowest first, in as few words as hold the sign; never empty.
  std::span<const uint64_t> getWords() const { return words_; }
  bool isNegative() const { return static_cast<int64_t>(words_.back()) < 0; }
  bool isZero() const { return words_.size() == 1 && words_[0] == 0; }
  /// The number of bits below those that only repeat the sign.
  size_t getActiveBits() const;

  friend bool operator==(const WideInt&, const WideInt&) = default;

  void negate();
  /// Keeps the low `width` bits, and reads them as a signed number.
  void wrapSigned(uint32_t width) { wrap(width, true); }
  /// Keeps the low `width` bits, and reads them as an unsigned number.
  void wrapUnsigned(uint32_t width) { wrap(width, false); }

  /// Fills `bytes` with the low bytes, lowest first.
  void store(std::span<std::byte> bytes) const;
  /// Decimal, or hexadecimal if the number is so long that decimal would be slow.
  std::string toString() const;

 private:
  uint64_t signWord() const { return isNegative() ? ~uint64_t{0} : 0; }
  void wrap(uint32_t width, bool isSigned);
  void trim();

  std::vector<uint64_t> words_ = {0};
};

}  // namespace pdlvm
