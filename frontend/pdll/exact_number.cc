#include "pdlvm/frontend/pdll/exact_number.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <string>
#include <vector>

namespace pdlvm::pdll {
namespace {

[[noreturn]] void failAsTooLong(Position at) {
  fail(at, fmt::format("this number needs more than {} bits", ExactNumber::kMaxBits));
}

template <class Integer>
size_t countBits(const Integer& value) {
  return value == 0 ? 0 : msb(abs(value)) + 1;
}

}  // namespace

ExactNumber ExactNumber::parse(std::string_view text, Position at) {
  if (text.starts_with('-')) return parse(text.substr(1), at).negated();
  // No decimal digit is worth fewer than three bits.
  constexpr int kMostDigits = kMaxBits / 3;
  if (text.size() > kMostDigits) failAsTooLong(at);
  if (text.starts_with("0x")) {
    ExactNumber bits = ExactNumber(Integer(text), false).checked(at);
    bits.isHexadecimal_ = true;
    return bits;
  }

  std::string digits(text.substr(0, text.find_first_of("eE")));
  int exponent = 0;
  if (digits.size() != text.size()) {
    const char* start = text.data() + text.find_first_not_of('+', digits.size() + 1);
    const std::errc error = std::from_chars(start, text.data() + text.size(), exponent).ec;
    if (error != std::errc() || exponent > kMostDigits || exponent < -kMostDigits)
      failAsTooLong(at);
  }
  if (const size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent -= static_cast<int>(digits.size() - point);
  }
  const bool isFloat = digits.size() != text.size();
  // A leading zero would mean octal.
  digits.erase(0, std::min(digits.find_first_not_of('0'), digits.size() - 1));
  const Rational mantissa = Integer(digits);
  const Rational scale = pow(Integer(10), static_cast<unsigned>(std::abs(exponent)));
  return ExactNumber(exponent < 0 ? mantissa / scale : mantissa * scale, isFloat).checked(at);
}

ExactNumber ExactNumber::checked(Position at) && {
  if (std::max(countBits(numerator(value_)), countBits(denominator(value_))) > kMaxBits) {
    failAsTooLong(at);
  }
  return std::move(*this);
}

std::optional<ExactNumber> ExactNumber::evaluate(std::string_view function,
                                                 std::span<const ExactNumber> arguments,
                                                 Position at) {
  std::optional<ExactNumber> result;
  if (arguments.size() == 1) result = unary(function, arguments[0]);
  if (arguments.size() == 2) {
    result = function.ends_with('U') ? asUnsigned(function, arguments[0], arguments[1], at)
                                     : binary(function, arguments[0], arguments[1], at);
  }
  return result ? std::optional(std::move(*result).checked(at)) : std::nullopt;
}

std::optional<ExactNumber> ExactNumber::unary(std::string_view function, const ExactNumber& a) {
  if (function == "Neg") return a.negated();
  if (function == "Abs") return a.isNegative_ ? a.negated() : a;
  if (a.isFloat_) return std::nullopt;
  if (function == "BitNot") return ExactNumber(-a.value_ - 1, false);
  const Integer value = numerator(a.value_);
  if (function != "Log2" || value <= 0 || lsb(value) != msb(value)) return std::nullopt;
  return ExactNumber(msb(value), false);
}

std::optional<ExactNumber> ExactNumber::binary(std::string_view function, const ExactNumber& a,
                                               const ExactNumber& b, Position at) {
  const bool isFloat = a.isFloat_ || b.isFloat_;
  const Rational& x = a.value_;
  const Rational& y = b.value_;
  const bool signsDiffer = a.isNegative_ != b.isNegative_;
  // The last argument is the sign that IEEE 754 gives a result of zero.
  if (function == "Add") return ExactNumber(x + y, isFloat, a.isNegative_ && b.isNegative_);
  if (function == "Sub") return ExactNumber(x - y, isFloat, a.isNegative_ && !b.isNegative_);
  if (function == "Mul") return ExactNumber(x * y, isFloat, signsDiffer);
  if (function == "Min")
    return ExactNumber(std::min(x, y), isFloat, a.isNegative_ || b.isNegative_);
  if (function == "Max")
    return ExactNumber(std::max(x, y), isFloat, a.isNegative_ && b.isNegative_);
  if (function == "Div" || function == "Rem") {
    if (y == 0) return std::nullopt;
    const Rational quotient = x / y;
    const Rational whole = numerator(quotient) / denominator(quotient);
    if (function == "Rem") return ExactNumber(x - (whole * y), isFloat, a.isNegative_);
    return ExactNumber(isFloat ? quotient : whole, isFloat, signsDiffer);
  }
  if (isFloat) return std::nullopt;
  const std::optional<Integer> bits = bitwise(function, numerator(x), numerator(y), at);
  return bits ? std::optional(ExactNumber(*bits, false)) : std::nullopt;
}

std::optional<ExactNumber::Integer> ExactNumber::bitwise(std::string_view function,
                                                         const Integer& a, const Integer& b,
                                                         Position at) {
  if (function == "BitAnd") return a & b;
  if (function == "BitOr") return a | b;
  if (function == "BitXor") return a ^ b;
  if ((function != "Shl" && function != "Shr") || b < 0) return std::nullopt;
  if (function == "Shl" && a != 0 && b > kMaxBits) failAsTooLong(at);
  const auto count = std::min<Integer>(b, kMaxBits).convert_to<size_t>();
  if (function == "Shl") return a << count;
  return a < 0 ? ~(~a >> count) : a >> count;
}

/// A negative number has no unsigned reading without a width, so it meets `i64` here.
std::optional<ExactNumber> ExactNumber::asUnsigned(std::string_view function, const ExactNumber& a,
                                                   const ExactNumber& b, Position at) {
  if (a.isFloat_ || b.isFloat_) return std::nullopt;
  function.remove_suffix(1);
  if (!a.isNegative_ && !b.isNegative_) return binary(function, a, b, at);
  const Rational modulus = Integer(1) << 64U;
  const auto fits = [&](const ExactNumber& x) {
    return x.width() == 64 || (x.value_ > 0 && x.value_ < modulus);
  };
  if (!fits(a) || !fits(b) || (function == "Shr" && (b.isNegative_ || b.value_ >= 64)))
    return std::nullopt;
  const auto read = [&](const ExactNumber& x) {
    return ExactNumber(x.isNegative_ ? x.value_ + modulus : x.value_, false);
  };
  std::optional<ExactNumber> result = binary(function, read(a), read(b), at);
  if (result && result->width() > 64) result = ExactNumber(result->value_ - modulus, false);
  return result;
}

uint32_t ExactNumber::width() const {
  const Integer value = numerator(value_);
  return static_cast<uint32_t>(((countBits(value < 0 ? ~value : value) / 64) + 1) * 64);
}

Real ExactNumber::toReal() const {
  Integer top = abs(numerator(value_));
  Integer bottom = denominator(value_);
  // The quotient gets more bits than any float has, and its last says whether there are still more.
  constexpr int kQuotientBits = 126;
  const int scale =
      static_cast<int>(countBits(top)) - static_cast<int>(countBits(bottom)) - kQuotientBits;
  (scale < 0 ? top : bottom) <<= static_cast<unsigned>(std::abs(scale));
  const Integer significand = (top / bottom) | (top % bottom != 0 ? 1 : 0);
  return Real::scaled(isNegative_, significand.convert_to<__uint128_t>(), scale);
}

bool ExactNumber::isDouble() const {
  const FloatFormat& format = FloatFormat::of(FloatKind::kF64);
  const Real value = toReal();
  return format.unpack(format.round(value)) == value;
}

ir::Attribute ExactNumber::inInteger(ir::Context& context, uint32_t width) const {
  WideInt value = toWideInt(abs(BigInt(numerator(value_))));
  if (isNegative_) value.negate();
  return ir::IntegerAttr::get(context, ir::IntegerType::get(context, width), std::move(value));
}

ir::Attribute ExactNumber::inFloat(ir::Context& context, FloatKind kind) const {
  const FloatFormat& format = FloatFormat::of(kind);
  const std::optional<FloatBits> bits = format.roundWithinRange(toReal());
  if (!bits || (value_ != 0 && format.unpack(*bits) == Real())) return {};
  return ir::FloatAttr::getFromBits(context, ir::FloatType::get(context, kind), *bits);
}

ir::Attribute ExactNumber::inDefaultType(ir::Context& context) const {
  if (isFloat_) return inFloat(context, FloatKind::kF64);
  const bool fits = isHexadecimal_ ? countBits(numerator(value_)) <= 64 : width() == 64;
  return fits ? inInteger(context, 64) : ir::Attribute();
}

ir::Attribute ExactNumber::inOwnType(ir::Context& context) const {
  if (!isFloat_) return inInteger(context, width());
  return inFloat(context, isDouble() ? FloatKind::kF64 : FloatKind::kF128);
}

std::pair<ir::Attribute, ir::Attribute> ExactNumber::inCommonType(const ExactNumber& a,
                                                                  const ExactNumber& b,
                                                                  ir::Context& context) {
  if (a.isFloat_ || b.isFloat_) {
    const FloatKind kind = a.isDouble() && b.isDouble() ? FloatKind::kF64 : FloatKind::kF128;
    return {a.inFloat(context, kind), b.inFloat(context, kind)};
  }
  const uint32_t width = std::max(a.width(), b.width());
  return {a.inInteger(context, width), b.inInteger(context, width)};
}

}  // namespace pdlvm::pdll
