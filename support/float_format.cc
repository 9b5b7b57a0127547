#include "pdlvm/support/float_format.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <tuple>

namespace pdlvm {
namespace {

using Wide = __uint128_t;
using Specials = FloatFormat::Specials;

/// In the order of FloatKind.
constexpr auto kFormats = std::to_array<FloatFormat>({
    {FloatKind::kF16, "f16", 16, 5, 10, 15},
    {FloatKind::kBF16, "bf16", 16, 8, 7, 127},
    {FloatKind::kTF32, "tf32", 19, 8, 10, 127},
    {FloatKind::kF32, "f32", 32, 8, 23, 127},
    {FloatKind::kF64, "f64", 64, 11, 52, 1023},
    {FloatKind::kF80, "f80", 80, 15, 63, 16383},
    {FloatKind::kF128, "f128", 128, 15, 112, 16383},
    {FloatKind::kF8E5M2, "f8E5M2", 8, 5, 2, 15},
    {FloatKind::kF8E4M3, "f8E4M3", 8, 4, 3, 7},
    {FloatKind::kF8E4M3FN, "f8E4M3FN", 8, 4, 3, 7, Specials::kNanIsAllOnes},
    {FloatKind::kF8E5M2FNUZ, "f8E5M2FNUZ", 8, 5, 2, 16, Specials::kNanIsNegativeZero},
    {FloatKind::kF8E4M3FNUZ, "f8E4M3FNUZ", 8, 4, 3, 8, Specials::kNanIsNegativeZero},
    {FloatKind::kF8E4M3B11FNUZ, "f8E4M3B11FNUZ", 8, 4, 3, 11, Specials::kNanIsNegativeZero},
    {FloatKind::kF8E3M4, "f8E3M4", 8, 3, 4, 3},
    {FloatKind::kF8E8M0FNU, "f8E8M0FNU", 8, 8, 0, 127, Specials::kNanIsAllOnes},
    {FloatKind::kF6E2M3FN, "f6E2M3FN", 6, 2, 3, 1, Specials::kNone},
    {FloatKind::kF6E3M2FN, "f6E3M2FN", 6, 3, 2, 3, Specials::kNone},
    {FloatKind::kF4E2M1FN, "f4E2M1FN", 4, 2, 1, 1, Specials::kNone},
});

constexpr int kTopBit = 127;

constexpr Wide bit(int index) { return Wide{1} << index; }
constexpr Wide ones(int count) { return bit(count) - 1; }

/// f8E8M0FNU is all exponent: it has no sign, no zero and no subnormal numbers.
bool isExponentOnly(const FloatFormat& format) { return format.fractionBits == 0; }

// A "magnitude" is the exponent field followed by the fraction. Magnitudes are ordered as the
// numbers are, so a carry out of the fraction lands in the right place.

Wide largestFinite(const FloatFormat& format) {
  const Wide allOnes = ones(format.exponentBits + format.fractionBits);
  if (format.specials == Specials::kIeee) return allOnes - bit(format.fractionBits);
  return format.specials == Specials::kNanIsAllOnes ? allOnes - 1 : allOnes;
}

/// `value` is finite and not zero. The result may be beyond `largestFinite`.
Wide roundToMagnitude(const FloatFormat& format, const Real& value) {
  const int minExponent = (isExponentOnly(format) ? 0 : 1) - format.bias;
  const int exponent = std::clamp(value.exponent, minExponent, 1 << format.exponentBits);
  const int dropped = kTopBit - format.fractionBits + std::max(exponent - value.exponent, 0);
  if (dropped > kTopBit + 1) return 0;
  // With one bit more than is kept, which is worth half of the last.
  const Wide halves = value.significand >> (dropped - 1);
  const bool isTie = (value.significand & ones(dropped - 1)) == 0;
  const Wide significand = (halves + (isTie && (halves & 2U) == 0 ? 0 : 1)) >> 1U;
  const Wide sum = (static_cast<Wide>(exponent + format.bias) << format.fractionBits) + significand;
  return sum == 0 ? 0 : sum - bit(format.fractionBits);
}

FloatBits pack(const FloatFormat& format, bool isNegative, Wide magnitude) {
  Wide bits = magnitude;
  if (format.kind == FloatKind::kF80) {
    const Wide exponent = magnitude >> format.fractionBits;
    const Wide leadingBit = exponent != 0 ? bit(format.fractionBits) : 0;
    bits = (exponent << 64U) | leadingBit | (magnitude & ones(format.fractionBits));
  }
  if (isNegative && !isExponentOnly(format)) bits |= bit(format.width - 1);
  return {static_cast<uint64_t>(bits), static_cast<uint64_t>(bits >> 64U)};
}

}  // namespace

Real Real::scaled(bool isNegative, __uint128_t significand, int scale) {
  if (significand == 0) return {Kind::kZero, isNegative};
  const auto high = static_cast<uint64_t>(significand >> 64U);
  const int spare = high != 0 ? std::countl_zero(high)
                              : 64 + std::countl_zero(static_cast<uint64_t>(significand));
  return {Kind::kFinite, isNegative, scale + kTopBit - spare, significand << spare};
}

Real Real::of(double value) {
  return FloatFormat::of(FloatKind::kF64).unpack({std::bit_cast<uint64_t>(value), 0});
}

std::partial_ordering operator<=>(const Real& a, const Real& b) {
  using enum Real::Kind;
  if (a.kind == kNan || b.kind == kNan) return std::partial_ordering::unordered;
  if (a.kind == kZero && b.kind == kZero) return std::partial_ordering::equivalent;
  if (a.isNegative != b.isNegative) return b.isNegative <=> a.isNegative;
  const auto sizeOf = [](const Real& x) { return std::tie(x.kind, x.exponent, x.significand); };
  return a.isNegative ? sizeOf(b) <=> sizeOf(a) : sizeOf(a) <=> sizeOf(b);
}

const FloatFormat& FloatFormat::of(FloatKind kind) { return kFormats[static_cast<size_t>(kind)]; }

const FloatFormat* FloatFormat::named(std::string_view name) {
  for (const FloatFormat& format : kFormats) {
    if (format.name == name) return &format;
  }
  return nullptr;
}

Real FloatFormat::unpack(FloatBits bits) const {
  const Wide all = (Wide{bits[1]} << 64U) | bits[0];
  const bool isNegative = !isExponentOnly(*this) && (all & bit(width - 1)) != 0;
  const bool storesLeadingBit = kind == FloatKind::kF80;
  const Wide fraction = all & ones(fractionBits);
  const Wide exponent = (all >> (fractionBits + (storesLeadingBit ? 1 : 0))) & ones(exponentBits);
  const Wide magnitude = (exponent << fractionBits) | fraction;
  const bool isNormal = exponent != 0 || isExponentOnly(*this);
  const bool hasLeadingBit = storesLeadingBit ? (all & bit(fractionBits)) != 0 : isNormal;

  const Real nan = {Real::Kind::kNan, isNegative};
  if (isNormal && !hasLeadingBit) return nan;
  if (magnitude > largestFinite(*this)) {
    return specials == Specials::kIeee && fraction == 0 ? Real{Real::Kind::kInfinite, isNegative}
                                                        : nan;
  }
  if (specials == Specials::kNanIsNegativeZero && isNegative && magnitude == 0) return nan;
  return Real::scaled(isNegative, (hasLeadingBit ? bit(fractionBits) : 0) | fraction,
                      (isNormal ? static_cast<int>(exponent) : 1) - bias - fractionBits);
}

FloatBits FloatFormat::round(const Real& value) const {
  const Wide largest = largestFinite(*this);
  Wide magnitude = value.kind == Real::Kind::kZero ? 0 : largest + 1;
  if (value.kind == Real::Kind::kFinite) magnitude = roundToMagnitude(*this, value);

  if (magnitude <= largest) {
    const bool lacksSign = magnitude == 0 && specials == Specials::kNanIsNegativeZero;
    return pack(*this, value.isNegative && !lacksSign, magnitude);
  }
  if (specials == Specials::kNone) return pack(*this, value.isNegative, largest);
  if (specials == Specials::kNanIsNegativeZero) return pack(*this, true, 0);
  const bool isQuietNan = specials == Specials::kIeee && value.kind == Real::Kind::kNan;
  return pack(*this, value.isNegative, (largest + 1) | (isQuietNan ? bit(fractionBits - 1) : 0));
}

std::optional<FloatBits> FloatFormat::roundWithinRange(const Real& value) const {
  const FloatBits bits = round(value);
  if (value.kind != Real::Kind::kFinite) {
    return unpack(bits).kind == value.kind ? std::optional(bits) : std::nullopt;
  }
  const bool losesSign = value.isNegative && isExponentOnly(*this);
  if (losesSign || roundToMagnitude(*this, value) > largestFinite(*this)) return std::nullopt;
  return bits;
}

FloatBits FloatFormat::encode(double value) const {
  return kind == FloatKind::kF64 ? FloatBits{std::bit_cast<uint64_t>(value)}
                                 : round(Real::of(value));
}

double FloatFormat::decode(FloatBits bits) const {
  if (kind != FloatKind::kF64) bits = of(FloatKind::kF64).round(unpack(bits));
  return std::bit_cast<double>(bits[0]);
}

std::optional<FloatBits> FloatFormat::negate(FloatBits bits) const {
  if (isExponentOnly(*this)) return std::nullopt;
  const bool isZeroOrNan = unpack(bits).kind != Real::Kind::kFinite;
  if (specials == Specials::kNanIsNegativeZero && isZeroOrNan) return bits;
  const auto sign = static_cast<size_t>(width - 1);
  bits[sign / 64] ^= uint64_t{1} << (sign % 64);
  return bits;
}

}  // namespace pdlvm
