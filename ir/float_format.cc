#include "ir/float_format.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <limits>

namespace pdlvm::ir {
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

/// `value` is finite and positive. The result may be beyond `largestFinite`.
Wide roundToMagnitude(const FloatFormat& format, double value) {
  const int minExponent = (isExponentOnly(format) ? 0 : 1) - format.bias;
  const int exponent = std::max(std::ilogb(value), minExponent);
  const auto significand =
      static_cast<Wide>(std::nearbyint(std::ldexp(value, format.fractionBits - exponent)));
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

const FloatFormat& FloatFormat::of(FloatKind kind) { return kFormats[static_cast<size_t>(kind)]; }

const FloatFormat* FloatFormat::named(std::string_view name) {
  for (const FloatFormat& format : kFormats) {
    if (format.name == name) return &format;
  }
  return nullptr;
}

FloatBits FloatFormat::encode(double value) const {
  if (kind == FloatKind::kF64) return {std::bit_cast<uint64_t>(value), 0};

  const bool isNegative = std::signbit(value);
  const Wide largest = largestFinite(*this);
  Wide magnitude = largest + 1;
  if (std::isfinite(value)) magnitude = value == 0 ? 0 : roundToMagnitude(*this, std::fabs(value));

  if (magnitude <= largest) {
    const bool lacksSign = magnitude == 0 && specials == Specials::kNanIsNegativeZero;
    return pack(*this, isNegative && !lacksSign, magnitude);
  }
  if (specials == Specials::kNone) return pack(*this, isNegative, largest);
  if (specials == Specials::kNanIsNegativeZero) return pack(*this, true, 0);
  const Wide quietBit =
      specials == Specials::kIeee && std::isnan(value) ? bit(fractionBits - 1) : 0;
  return pack(*this, isNegative, (largest + 1) | quietBit);
}

double FloatFormat::decode(FloatBits bits) const {
  if (kind == FloatKind::kF64) return std::bit_cast<double>(bits[0]);

  const Wide all = (Wide{bits[1]} << 64U) | bits[0];
  const bool isNegative = !isExponentOnly(*this) && (all & bit(width - 1)) != 0;
  const Wide fraction = all & ones(fractionBits);
  const Wide exponent = (all >> (kind == FloatKind::kF80 ? 64 : fractionBits)) & ones(exponentBits);
  const Wide magnitude = (exponent << fractionBits) | fraction;

  double value = std::numeric_limits<double>::quiet_NaN();
  if (magnitude > largestFinite(*this)) {
    if (specials == Specials::kIeee && fraction == 0) {
      value = std::numeric_limits<double>::infinity();
    }
  } else if (exponent != 0 || isExponentOnly(*this)) {
    value = std::ldexp(static_cast<double>(bit(fractionBits) | fraction),
                       static_cast<int>(exponent) - bias - fractionBits);
  } else if (specials != Specials::kNanIsNegativeZero || !isNegative || fraction != 0) {
    value = std::ldexp(static_cast<double>(fraction), 1 - bias - fractionBits);
  }
  return isNegative ? -value : value;
}

}  // namespace pdlvm::ir
