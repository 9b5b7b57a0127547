#include "pdlvm/support/arithmetic/number.h"

#include <algorithm>
#include <array>
#include <bit>
#include <span>
#include <utility>

#include "pdlvm/support/big_int.h"

namespace pdlvm::arithmetic {
namespace {

WideInt widen(__int128_t value) {
  return WideInt(std::array{static_cast<uint64_t>(value), static_cast<uint64_t>(value >> 64)});
}

/// Whether two integers have one value, each read as it says.
bool haveSameValue(const Number& a, bool isUnsignedA, const Number& b, bool isUnsignedB) {
  if (a.type().isWide() || b.type().isWide()) {
    return a.getWide(isUnsignedA) == b.getWide(isUnsignedB);
  }
  return a.getNarrow(isUnsignedA) == b.getNarrow(isUnsignedB);
}

std::optional<Real> wideToReal(WideInt value) {
  constexpr size_t kPrecision = 128;
  const bool isNegative = value.isNegative();
  if (isNegative) value.negate();
  const size_t dropped = std::max(value.getActiveBits(), kPrecision) - kPrecision;
  const BigInt magnitude = toBigInt(value);
  if (dropped != 0 && lsb(magnitude) < dropped) return std::nullopt;
  return Real::scaled(isNegative, static_cast<__uint128_t>(magnitude >> dropped),
                      static_cast<int>(dropped));
}

}  // namespace

Number Number::integer(NumberType type, __int128_t value) {
  if (type.isWide()) return integer(type, widen(value));
  const uint32_t spare = 64 - type.width;
  Number number(type);
  if (type.width == 0) return number;
  number.narrow_ = static_cast<int64_t>(static_cast<uint64_t>(value) << spare) >> spare;
  return number;
}

Number Number::integer(NumberType type, WideInt value) {
  if (!type.isWide()) return integer(type, value.getWords().front());
  value.wrapSigned(type.width);
  Number number(type);
  number.wide_ = std::move(value);
  return number;
}

Number Number::fromBits(NumberType type, FloatBits bits) {
  Number number(type);
  number.bits_ = bits;
  return number;
}

std::optional<Number> Number::rounded(NumberType type, Real value) {
  if (value.kind == Real::Kind::kNan) value.isNegative = false;
  const std::optional<FloatBits> bits = type.format->roundWithinRange(value);
  return bits ? std::optional(fromBits(type, *bits)) : std::nullopt;
}

WideInt Number::getWide(bool asUnsigned) const {
  if (!wide_) return widen(getNarrow(asUnsigned));
  WideInt value = *wide_;
  if (asUnsigned) value.wrapUnsigned(type_.width);
  return value;
}

std::optional<int64_t> Number::toInt64() const {
  const std::optional<Number> converted =
      convert(*this, {NumberType::Kind::kSigned, 64}, Fit::kSigned);
  return converted ? std::optional(converted->narrow_) : std::nullopt;
}

std::optional<Real> Number::toReal() const {
  if (type_.isFloat()) return getReal();
  if (wide_) return wideToReal(getWide(type_.isUnsigned()));
  const __int128_t value = getNarrow(type_.isUnsigned());
  return Real::scaled(value < 0, static_cast<__uint128_t>(value < 0 ? -value : value), 0);
}

bool Number::hasBitsOf(int64_t value) const {
  if (type_.width == 0) return value == 0;
  return wide_ ? *wide_ == widen(value) : narrow_ == integer(type_, value).narrow_;
}

std::optional<uint32_t> Number::exactLog2() const {
  if (isZero()) return std::nullopt;
  if (!wide_) {
    const auto bits = static_cast<uint64_t>(getNarrow(true));
    if (!std::has_single_bit(bits)) return std::nullopt;
    return std::countr_zero(bits);
  }
  const BigInt bits = toBigInt(getWide(true));
  return lsb(bits) == msb(bits) ? std::optional<uint32_t>(msb(bits)) : std::nullopt;
}

std::optional<Number> convert(const Number& number, NumberType type, Fit fit) {
  if (type.isFloat()) {
    const std::optional<Real> value = number.toReal();
    std::optional<Number> result = value ? Number::rounded(type, *value) : std::nullopt;
    return result && (number.type().isFloat() || result->getReal() == *value) ? result
                                                                              : std::nullopt;
  }
  std::optional<Number> result = castInteger(number, type, false);
  if (!result) return std::nullopt;
  const auto fits = [&](bool asUnsigned) {
    return haveSameValue(number, number.type().isUnsigned(), *result, asUnsigned);
  };
  const bool hasBothReadings = type.kind == NumberType::Kind::kSignless &&
                               (fit == Fit::kSignedOrUnsigned || type.width == 1);
  if (fits(type.isUnsigned())) return result;
  if ((hasBothReadings || fit == Fit::kBits) && fits(!type.isUnsigned())) return result;
  return std::nullopt;
}

std::optional<Number> castInteger(const Number& number, NumberType type, bool asUnsigned) {
  if (number.type().isFloat() || type.isFloat()) return std::nullopt;
  asUnsigned |= number.type().isUnsigned();
  return number.type().isWide() ? Number::integer(type, number.getWide(asUnsigned))
                                : Number::integer(type, number.getNarrow(asUnsigned));
}

std::optional<Number> cast(const Number& number, NumberType type) {
  const NumberType from = number.type();
  if (!type.isFloat() && type.width == 1) return Number::integer(type, number.isZero() ? 0 : 1);
  if (!from.isFloat() && from.width == 1) {
    return cast(Number::integer({NumberType::Kind::kUnsigned, 2}, number.getNarrow(true)), type);
  }
  if (!from.isFloat() && !type.isFloat()) return castInteger(number, type, false);

  const std::optional<Real> value = number.toReal();
  if (!value) return std::nullopt;
  if (type.isFloat()) {
    const bool mayOverflow =
        type.format->specials == FloatFormat::Specials::kIeee && value->kind != Real::Kind::kNan;
    return mayOverflow ? Number::fromBits(type, type.format->round(*value))
                       : Number::rounded(type, *value);
  }
  if (value->kind == Real::Kind::kZero) return Number::integer(type, 0);
  constexpr int kTopBit = 127;
  if (value->kind != Real::Kind::kFinite || value->exponent >= kTopBit) return std::nullopt;
  const auto whole = static_cast<__int128_t>(
      value->exponent < 0 ? 0 : value->significand >> (kTopBit - value->exponent));
  const NumberType exact{NumberType::Kind::kSigned, kTopBit + 1};
  return convert(Number::integer(exact, value->isNegative ? -whole : whole), type, Fit::kSigned);
}

}  // namespace pdlvm::arithmetic
