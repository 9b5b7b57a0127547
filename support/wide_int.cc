#include "pdlvm/support/wide_int.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "pdlvm/support/big_int.h"

namespace pdlvm {
namespace {

static_assert(std::endian::native == std::endian::little, "words are copied as bytes");

constexpr size_t kDigitsPerWord = 19;
constexpr size_t kMaxDecimalWords = 64;

/// `digit` is a decimal or hexadecimal one.
uint64_t valueOfDigit(char digit) {
  return static_cast<uint64_t>(digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10);
}

}  // namespace

WideInt::WideInt(std::span<const uint64_t> words) : words_(words.begin(), words.end()) {
  if (words_.empty()) words_.push_back(0);
  trim();
}

void WideInt::assignLiteral(std::string_view literal) {
  if (literal.starts_with("0x")) {
    const size_t digits = literal.size() - 2;
    words_.assign((digits / 16) + 1, 0);
    for (size_t i = 0; i < digits; ++i) {
      words_[i / 16] |= valueOfDigit(literal[literal.size() - 1 - i]) << (i % 16 * 4);
    }
  } else if (literal.size() <= kDigitsPerWord) {
    uint64_t value = 0;
    for (const char digit : literal) value = (value * 10) + valueOfDigit(digit);
    words_.assign({value, 0});
  } else {
    // To Boost, a leading zero means octal.
    literal.remove_prefix(std::min(literal.find_first_not_of('0'), literal.size() - 1));
    *this = toWideInt(BigInt(std::string(literal)));
  }
  trim();
}

void WideInt::assignBytes(std::span<const std::byte> bytes) {
  words_.assign((bytes.size() / 8) + 1, 0);
  std::ranges::copy(bytes, std::as_writable_bytes(std::span(words_)).begin());
  trim();
}

size_t WideInt::getActiveBits() const {
  const uint64_t top = words_.back() ^ signWord();
  return (words_.size() * 64) - static_cast<size_t>(std::countl_zero(top));
}

void WideInt::negate() {
  words_.push_back(signWord());
  bool carry = true;
  for (uint64_t& word : words_) {
    word = ~word + (carry ? 1 : 0);
    carry = carry && word == 0;
  }
  trim();
}

void WideInt::wrap(uint32_t width, bool isSigned) {
  if (getActiveBits() < width && (isSigned || !isNegative())) return;
  words_.resize((width / 64) + 1, signWord());
  const bool isSignSet =
      isSigned && width != 0 && ((words_[(width - 1) / 64] >> ((width - 1) % 64)) & 1U) != 0;
  const uint64_t beyond = ~uint64_t{0} << (width % 64);
  words_.back() = isSignSet ? words_.back() | beyond : words_.back() & ~beyond;
  trim();
}

void WideInt::trim() {
  while (words_.size() > 1) {
    const bool isNextNegative = static_cast<int64_t>(words_[words_.size() - 2]) < 0;
    if (words_.back() != (isNextNegative ? ~uint64_t{0} : 0)) break;
    words_.pop_back();
  }
}

void WideInt::store(std::span<std::byte> bytes) const {
  const size_t count = std::min(bytes.size(), words_.size() * 8);
  std::copy_n(std::as_bytes(getWords()).begin(), count, bytes.begin());
  std::ranges::fill(bytes.subspan(count), static_cast<std::byte>(signWord()));
}

std::string WideInt::toString() const {
  if (words_.size() == 1) return fmt::to_string(static_cast<int64_t>(words_[0]));

  WideInt magnitude = *this;
  if (isNegative()) magnitude.negate();
  const std::vector<uint64_t>& words = magnitude.words_;
  if (words.size() <= kMaxDecimalWords) return toBigInt(*this).str();
  return fmt::format("{}0x{:X}{:016X}", isNegative() ? "-" : "", words.back(),
                     fmt::join(words.rbegin() + 1, words.rend(), ""));
}

}  // namespace pdlvm
