#include "pdlvm/support/arithmetic/calculate.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <compare>

#include "pdlvm/support/big_int.h"

namespace pdlvm::arithmetic {
namespace {

// Integer arithmetic is exact, and wraps only at the end. These two give it a type in which no
// result overflows: one for up to 64 bits, which does not allocate, and one for the rest.

struct Narrow {
  using Exact = __int128_t;

  static Exact read(const Number& number, bool asUnsigned) { return number.getNarrow(asUnsigned); }
  static Number wrap(NumberType type, Exact value) { return Number::integer(type, value); }
  static bool isHuge(Exact /*value*/) { return false; }
};

struct Wide {
  using Exact = BigInt;

  static Exact read(const Number& number, bool asUnsigned) {
    return toBigInt(number.getWide(asUnsigned));
  }
  static Number wrap(NumberType type, const Exact& value) {
    return Number::integer(type, toWideInt(value));
  }
  /// Multiplying and dividing take quadratic time, which for the widest types would be a hang.
  static bool isHuge(const Exact& value) { return value != 0 && msb(abs(value)) >= 1U << 16U; }
};

template <class Size>
std::optional<Number> calculateIntegers(BinaryOp op, bool asUnsigned, const Number& left,
                                        const Number& right) {
  using Exact = Size::Exact;
  const NumberType type = left.type();
  const auto wrap = [&](const Exact& value) { return Size::wrap(type, value); };
  // A product has the same low bits in either reading, and needs one bit fewer when signed.
  if (op == BinaryOp::kMul) asUnsigned = false;
  // Boost holds a sign and a magnitude, and its bit operations go wrong on some negative numbers.
  if (op == BinaryOp::kAnd || op == BinaryOp::kOr || op == BinaryOp::kXor) asUnsigned = true;
  const Exact lhs = Size::read(left, asUnsigned);
  const Exact rhs = Size::read(right, asUnsigned);
  switch (op) {
    case BinaryOp::kAdd:
      return wrap(lhs + rhs);
    case BinaryOp::kSub:
      return wrap(lhs - rhs);
    case BinaryOp::kMul:
      if (Size::isHuge(lhs) || Size::isHuge(rhs)) return std::nullopt;
      return wrap(lhs * rhs);
    case BinaryOp::kMin:
      return lhs < rhs ? left : right;
    case BinaryOp::kMax:
      return lhs < rhs ? right : left;
    case BinaryOp::kAnd:
      return wrap(lhs & rhs);
    case BinaryOp::kOr:
      return wrap(lhs | rhs);
    case BinaryOp::kXor:
      return wrap(lhs ^ rhs);
    case BinaryOp::kDiv:
    case BinaryOp::kRem: {
      if (right.isZero() || Size::isHuge(lhs) || Size::isHuge(rhs)) return std::nullopt;
      const Exact quotient = lhs / rhs;
      if (Size::read(wrap(quotient), asUnsigned) != quotient) return std::nullopt;
      return wrap(op == BinaryOp::kDiv ? quotient : lhs - (quotient * rhs));
    }
    case BinaryOp::kShl:
    case BinaryOp::kShr: {
      const Exact amount = Size::read(right, true);
      if (amount >= type.width) return std::nullopt;
      const auto count = static_cast<uint32_t>(amount);
      if (op == BinaryOp::kShl) return wrap(lhs << count);
      // This rounds down.
      return wrap(lhs < 0 ? -1 - ((-1 - lhs) >> count) : lhs >> count);
    }
  }
  return std::nullopt;
}

/// As `arith.minimumf` and `arith.maximumf`: a NaN wins, and -0 is below +0.
std::optional<Number> extremeOf(const Number& lhs, const Number& rhs, bool wantsLeast) {
  const std::partial_ordering order = lhs.getReal() <=> rhs.getReal();
  if (order == std::partial_ordering::unordered) {
    return Number::rounded(lhs.type(), {Real::Kind::kNan});
  }
  const bool isLhsLess = order == 0 ? lhs.getReal().isNegative : order < 0;
  return isLhsLess == wantsLeast ? lhs : rhs;
}

/// A double has over twice the precision of the smaller types, so rounding its result once more
/// gives what their own arithmetic would.
std::optional<double> calculateDoubles(BinaryOp op, double lhs, double rhs) {
  switch (op) {
    case BinaryOp::kAdd:
      return lhs + rhs;
    case BinaryOp::kSub:
      return lhs - rhs;
    case BinaryOp::kMul:
      return lhs * rhs;
    case BinaryOp::kDiv:
      return rhs != 0 ? std::optional(lhs / rhs) : std::nullopt;
    case BinaryOp::kRem:
      return rhs != 0 ? std::optional(std::fmod(lhs, rhs)) : std::nullopt;
    default:
      return std::nullopt;
  }
}

std::optional<Number> calculateFloats(BinaryOp op, const Number& lhs, const Number& rhs) {
  if (op == BinaryOp::kMin || op == BinaryOp::kMax)
    return extremeOf(lhs, rhs, op == BinaryOp::kMin);
  const NumberType type = lhs.type();
  if (type.isWide()) return std::nullopt;
  const FloatFormat& format = *type.format;
  const std::optional<double> result =
      calculateDoubles(op, format.decode(lhs.getBits()), format.decode(rhs.getBits()));
  if (!result) return std::nullopt;
  // Arithmetic overflows to infinity, in a type that has it.
  if (format.specials == FloatFormat::Specials::kIeee && !std::isnan(*result)) {
    return Number::fromBits(type, format.encode(*result));
  }
  return Number::rounded(type, Real::of(*result));
}

/// A finite `value`, times a power of two that is the same for all with no exponent below `least`.
BigInt scaledToInteger(const Real& value, int least) {
  if (value.kind == Real::Kind::kZero) return {};
  const BigInt units = BigInt(value.significand) << static_cast<unsigned>(value.exponent - least);
  return value.isNegative ? -units : units;
}

std::partial_ordering orderOf(const Number& lhs, const Number& rhs, bool asUnsigned) {
  if (lhs.type().isFloat()) return lhs.getReal() <=> rhs.getReal();
  if (lhs.type().isWide())
    return Wide::read(lhs, asUnsigned).compare(Wide::read(rhs, asUnsigned)) <=> 0;
  return lhs.getNarrow(asUnsigned) <=> rhs.getNarrow(asUnsigned);
}

}  // namespace

std::optional<Number> calculate(UnaryOp op, const Number& number) {
  const NumberType type = number.type();
  if (type.isFloat()) {
    if (op != UnaryOp::kNeg && op != UnaryOp::kAbs) return std::nullopt;
    if (op == UnaryOp::kAbs && !number.getReal().isNegative) return number;
    const std::optional<FloatBits> negated = type.format->negate(number.getBits());
    return negated ? std::optional(Number::fromBits(type, *negated)) : std::nullopt;
  }
  if (op == UnaryOp::kLog2) {
    const std::optional<uint32_t> position = number.exactLog2();
    return position ? std::optional(Number::integer(type, *position)) : std::nullopt;
  }
  const Number minuend = Number::integer(type, op == UnaryOp::kNot ? -1 : 0);
  if (op == UnaryOp::kAbs && orderOf(number, minuend, type.isUnsigned()) >= 0) return number;
  return calculate(BinaryOp::kSub, Reading::kByType, minuend, number);
}

std::optional<Number> calculate(BinaryOp op, Reading reading, const Number& lhs,
                                const Number& rhs) {
  const NumberType type = lhs.type();
  assert(type.width == rhs.type().width && type.format == rhs.type().format);
  if (!type.isFloat()) {
    const bool asUnsigned = readsUnsigned(reading, type);
    return type.isWide() ? calculateIntegers<Wide>(op, asUnsigned, lhs, rhs)
                         : calculateIntegers<Narrow>(op, asUnsigned, lhs, rhs);
  }
  return reading == Reading::kByType ? calculateFloats(op, lhs, rhs) : std::nullopt;
}

bool isSignedMin(const Number& number) { return number.exactLog2() == number.type().width - 1; }

bool isNear(const Real& a, const Real& b, const Real& tolerance) {
  using enum Real::Kind;
  // Equal infinities have no difference.
  if (a == b) return tolerance >= Real();
  if (a.kind == kNan || b.kind == kNan || tolerance.kind == kNan) return false;
  if (tolerance.kind == kInfinite) return !tolerance.isNegative;
  if (a.kind == kInfinite || b.kind == kInfinite) return false;
  const int least = std::min({a.exponent, b.exponent, tolerance.exponent});
  return abs(scaledToInteger(a, least) - scaledToInteger(b, least)) <=
         scaledToInteger(tolerance, least);
}

std::optional<Comparison> Comparison::ofIntegers(int64_t predicate) {
  static constexpr auto kPredicates = std::to_array<Comparison>({
      {kEqual, Reading::kSigned},               // eq
      {kLess | kGreater, Reading::kSigned},     // ne
      {kLess, Reading::kSigned},                // slt
      {kLess | kEqual, Reading::kSigned},       // sle
      {kGreater, Reading::kSigned},             // sgt
      {kGreater | kEqual, Reading::kSigned},    // sge
      {kLess, Reading::kUnsigned},              // ult
      {kLess | kEqual, Reading::kUnsigned},     // ule
      {kGreater, Reading::kUnsigned},           // ugt
      {kGreater | kEqual, Reading::kUnsigned},  // uge
  });
  if (predicate < 0 || predicate >= std::ssize(kPredicates)) return std::nullopt;
  return kPredicates[static_cast<size_t>(predicate)];
}

std::optional<Comparison> Comparison::ofFloats(int64_t predicate) {
  static constexpr auto kPredicates = std::to_array<Orderings>({
      0,                                       // false
      kEqual,                                  // oeq
      kGreater,                                // ogt
      kGreater | kEqual,                       // oge
      kLess,                                   // olt
      kLess | kEqual,                          // ole
      kLess | kGreater,                        // one
      kLess | kEqual | kGreater,               // ord
      kUnordered | kEqual,                     // ueq
      kUnordered | kGreater,                   // ugt
      kUnordered | kGreater | kEqual,          // uge
      kUnordered | kLess,                      // ult
      kUnordered | kLess | kEqual,             // ule
      kUnordered | kLess | kGreater,           // une
      kUnordered,                              // uno
      kUnordered | kLess | kEqual | kGreater,  // true
  });
  if (predicate < 0 || predicate >= std::ssize(kPredicates)) return std::nullopt;
  return Comparison{kPredicates[static_cast<size_t>(predicate)]};
}

std::optional<bool> compare(Comparison comparison, const Number& lhs, const Number& rhs) {
  if (lhs.type().isFloat() && comparison.reading != Reading::kByType) return std::nullopt;
  const std::partial_ordering order =
      orderOf(lhs, rhs, readsUnsigned(comparison.reading, lhs.type()));
  const auto admits = [&](Orderings ordering) { return (comparison.admitted & ordering) != 0; };
  if (order == 0) return admits(kEqual);
  if (order < 0) return admits(kLess);
  return admits(order > 0 ? kGreater : kUnordered);
}

}  // namespace pdlvm::arithmetic
