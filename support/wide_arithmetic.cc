#include "pdlvm/support/wide_arithmetic.h"

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

namespace pdlvm {
namespace {

constexpr size_t kWordBits = 64;

size_t numWords(const WideInt& value) { return value.getWords().size(); }

/// Past the stored words, the sign repeats.
uint64_t wordAt(const WideInt& value, size_t index) {
  if (index < numWords(value)) return value.getWords()[index];
  return value.isNegative() ? ~uint64_t{0} : 0;
}

__uint128_t twoWordsAt(const WideInt& value, size_t index) {
  return (__uint128_t{wordAt(value, index + 1)} << kWordBits) | wordAt(value, index);
}

/// Calls `word` with each index in turn, from the lowest.
template <class Word>
WideInt generate(size_t count, Word word) {
  std::vector<uint64_t> words(count);
  for (size_t i = 0; i < count; ++i) words[i] = word(i);
  return WideInt(words);
}

template <class Combine>
WideInt combineWords(const WideInt& lhs, const WideInt& rhs, Combine combine) {
  return generate(std::max(numWords(lhs), numWords(rhs)) + 1,
                  [&](size_t i) { return combine(wordAt(lhs, i), wordAt(rhs, i)); });
}

WideInt negatedIf(bool condition, WideInt value) {
  if (condition) value.negate();
  return value;
}

WideInt magnitude(const WideInt& value) { return negatedIf(value.isNegative(), value); }

/// Long division by a positive number. Each step guesses from the divisor's top 63 bits, rounded
/// up, so that the guess is never too large and takes about 60 bits off the remainder.
Division divideMagnitudes(const WideInt& dividend, const WideInt& divisor) {
  const auto excess = [](const WideInt& value, size_t bits) {
    return std::max(value.getActiveBits(), bits) - bits;
  };
  const size_t dropped = excess(divisor, kWordBits - 1);
  const uint64_t leading = wordAt(divisor >> dropped, 0) + (dropped != 0 ? 1 : 0);
  Division result{{}, dividend};
  while (result.remainder >= divisor) {
    const size_t shift = std::max(excess(result.remainder, (2 * kWordBits) - 1), dropped);
    const __uint128_t guess =
        std::max<__uint128_t>(twoWordsAt(result.remainder >> shift, 0) / leading, 1);
    const WideInt step(
        std::array{static_cast<uint64_t>(guess), static_cast<uint64_t>(guess >> kWordBits)});
    result.quotient = result.quotient + (step << (shift - dropped));
    result.remainder = result.remainder - ((step * divisor) << (shift - dropped));
  }
  return result;
}

}  // namespace

WideInt wide(int64_t value) { return WideInt(std::array{static_cast<uint64_t>(value)}); }

bool operator==(const WideInt& lhs, const WideInt& rhs) {
  return std::ranges::equal(lhs.getWords(), rhs.getWords());
}

std::strong_ordering operator<=>(const WideInt& lhs, const WideInt& rhs) {
  if (lhs.isNegative() != rhs.isNegative()) {
    return lhs.isNegative() ? std::strong_ordering::less : std::strong_ordering::greater;
  }
  size_t top = std::max(numWords(lhs), numWords(rhs)) - 1;
  while (top > 0 && wordAt(lhs, top) == wordAt(rhs, top)) --top;
  return wordAt(lhs, top) <=> wordAt(rhs, top);
}

WideInt operator&(const WideInt& lhs, const WideInt& rhs) {
  return combineWords(lhs, rhs, std::bit_and());
}

WideInt operator|(const WideInt& lhs, const WideInt& rhs) {
  return combineWords(lhs, rhs, std::bit_or());
}

WideInt operator^(const WideInt& lhs, const WideInt& rhs) {
  return combineWords(lhs, rhs, std::bit_xor());
}

WideInt operator<<(const WideInt& value, size_t count) {
  const size_t words = count / kWordBits;
  const size_t bits = count % kWordBits;
  return generate(numWords(value) + words + 1, [&](size_t i) -> uint64_t {
    if (i <= words) return i == words ? wordAt(value, 0) << bits : 0;
    return static_cast<uint64_t>(twoWordsAt(value, i - words - 1) >> (kWordBits - bits));
  });
}

WideInt operator>>(const WideInt& value, size_t count) {
  return generate(numWords(value), [&](size_t i) {
    return static_cast<uint64_t>(twoWordsAt(value, i + (count / kWordBits)) >> (count % kWordBits));
  });
}

WideInt operator+(const WideInt& lhs, const WideInt& rhs) {
  __uint128_t sum = 0;
  return combineWords(lhs, rhs, [&](uint64_t left, uint64_t right) {
    sum = (sum >> kWordBits) + left + right;
    return static_cast<uint64_t>(sum);
  });
}

WideInt operator-(const WideInt& lhs, const WideInt& rhs) { return lhs + negatedIf(true, rhs); }

WideInt operator*(const WideInt& lhs, const WideInt& rhs) {
  const WideInt left = magnitude(lhs);
  const WideInt right = magnitude(rhs);
  std::vector<uint64_t> product(numWords(left) + numWords(right));
  for (size_t i = 0; i < numWords(left); ++i) {
    __uint128_t carry = 0;
    for (size_t j = 0; j <= numWords(right); ++j) {
      carry += (__uint128_t{wordAt(left, i)} * wordAt(right, j)) + product[i + j];
      product[i + j] = static_cast<uint64_t>(carry);
      carry >>= kWordBits;
    }
  }
  return negatedIf(lhs.isNegative() != rhs.isNegative(), WideInt(product));
}

Division divide(const WideInt& dividend, const WideInt& divisor) {
  Division result = divideMagnitudes(magnitude(dividend), magnitude(divisor));
  if (dividend.isNegative() != divisor.isNegative()) result.quotient.negate();
  if (dividend.isNegative()) result.remainder.negate();
  return result;
}

}  // namespace pdlvm
