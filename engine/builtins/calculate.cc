#include "engine/builtins/calculate.h"

#include <array>
#include <cmath>
#include <compare>
#include <limits>

#include "support/wide_arithmetic.h"

namespace pdlvm::builtins {
namespace {

// Integer arithmetic is exact, and wraps only at the end. These two give it a type in which no
// result overflows: one for up to 64 bits, which does not allocate, and one for the rest.

struct Narrow {
  using Exact = __int128_t;

  static Exact read(const Number& number, bool asUnsigned) { return number.getNarrow(asUnsigned); }
  static Exact from(int64_t value) { return value; }
  static size_t toCount(Exact value) { return static_cast<size_t>(value); }
  static Exact quotient(Exact lhs, Exact rhs) { return lhs / rhs; }
  static bool isHuge(Exact /*value*/) { return false; }
};

struct Wide {
  using Exact = WideInt;

  static Exact read(const Number& number, bool asUnsigned) { return number.getWide(asUnsigned); }
  static Exact from(int64_t value) { return wide(value); }
  static size_t toCount(const Exact& value) { return value.getWords().front(); }
  static Exact quotient(const Exact& lhs, const Exact& rhs) { return divide(lhs, rhs).quotient; }
  /// Multiplying and dividing take quadratic time, which for the widest types would be a hang.
  static bool isHuge(const Exact& value) { return value.getActiveBits() > size_t{1} << 16U; }
};

bool readsUnsigned(Reading reading, NumberType type) {
  return reading == Reading::kByType ? type.isUnsigned() : reading == Reading::kUnsigned;
}

template <class Size>
std::optional<Number> calculateIntegers(BinaryOp op, bool asUnsigned, const Number& left,
                                        const Number& right) {
  using Exact = Size::Exact;
  const NumberType type = left.type();
  const auto wrap = [&](const Exact& value) { return Number::integer(type, value); };
  // A product has the same low bits in either reading, and needs one bit fewer when signed.
  if (op == BinaryOp::kMul) asUnsigned = false;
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
      const Exact quotient = Size::quotient(lhs, rhs);
      if (Size::read(wrap(quotient), asUnsigned) != quotient) return std::nullopt;
      return wrap(op == BinaryOp::kDiv ? quotient : lhs - (quotient * rhs));
    }
    case BinaryOp::kShl:
    case BinaryOp::kShr: {
      const Exact amount = Size::read(right, true);
      if (amount >= Size::from(type.width)) return std::nullopt;
      const size_t count = Size::toCount(amount);
      return wrap(op == BinaryOp::kShl ? lhs << count : lhs >> count);
    }
  }
  return std::nullopt;
}

/// As `arith.minimumf` and `arith.maximumf`: a NaN wins, and -0 is below +0.
double extremeOf(double lhs, double rhs, bool wantsLeast) {
  if (std::isunordered(lhs, rhs)) return std::numeric_limits<double>::quiet_NaN();
  const bool isLhsLess = lhs == rhs ? std::signbit(lhs) : lhs < rhs;
  return isLhsLess == wantsLeast ? lhs : rhs;
}

/// A double has over twice the precision of the smaller types, so rounding its result once more
/// gives what their own arithmetic would.
std::optional<double> calculateFloats(BinaryOp op, double lhs, double rhs) {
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
    case BinaryOp::kMin:
    case BinaryOp::kMax:
      return extremeOf(lhs, rhs, op == BinaryOp::kMin);
    default:
      return std::nullopt;
  }
}

std::partial_ordering orderOf(const Number& lhs, const Number& rhs, bool asUnsigned) {
  if (lhs.type().isFloat()) return lhs.getReal() <=> rhs.getReal();
  if (lhs.type().isWide()) return lhs.getWide(asUnsigned) <=> rhs.getWide(asUnsigned);
  return lhs.getNarrow(asUnsigned) <=> rhs.getNarrow(asUnsigned);
}

}  // namespace

std::optional<Number> calculate(UnaryOp op, const Number& number) {
  const NumberType type = number.type();
  if (type.isFloat()) {
    if (op == UnaryOp::kNeg) return Number::real(type, -number.getReal());
    if (op == UnaryOp::kAbs) return Number::real(type, std::fabs(number.getReal()));
    return std::nullopt;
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
  if (!type.isFloat()) {
    const bool asUnsigned = readsUnsigned(reading, type);
    return type.isWide() ? calculateIntegers<Wide>(op, asUnsigned, lhs, rhs)
                         : calculateIntegers<Narrow>(op, asUnsigned, lhs, rhs);
  }
  if (reading != Reading::kByType) return std::nullopt;
  const std::optional<double> result = calculateFloats(op, lhs.getReal(), rhs.getReal());
  return result ? std::optional(Number::real(type, *result)) : std::nullopt;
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

}  // namespace pdlvm::builtins
