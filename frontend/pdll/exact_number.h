#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "pdlvm/frontend/pdll/failure.h"
#include "pdlvm/ir/attributes.h"
#include "pdlvm/support/big_int.h"

namespace pdlvm::pdll {

/// A number literal, or what is computed from literals alone. It has its mathematical value until
/// it meets a type.
class ExactNumber {
 public:
  /// Of a numerator or a denominator. Past this, `parse` and `evaluate` fail at `at`.
  static constexpr size_t kMaxBits = 65'536;

  /// `text` is a number token, perhaps after a minus sign.
  static ExactNumber parse(std::string_view text, Position at);

  /// What the standard library's `function` makes of `arguments`. Nothing if that is not
  /// arithmetic, or has no result.
  static std::optional<ExactNumber> evaluate(std::string_view function,
                                             std::span<const ExactNumber> arguments, Position at);

  bool isFloat() const { return isFloat_; }

  /// As an `i64`, or rounded to an `f64`. Null if it is out of range.
  ir::Attribute inDefaultType(ir::Context& context) const;
  /// An `i64` or an `f64` if that holds it exactly. Otherwise a wider integer, or an `f128`, which
  /// is null if it is out of range.
  ir::Attribute inOwnType(ir::Context& context) const;
  /// The wider of the two own types, which is a float if either is.
  static std::pair<ir::Attribute, ir::Attribute> inCommonType(const ExactNumber& a,
                                                              const ExactNumber& b,
                                                              ir::Context& context);

 private:
  using Integer = BigInt;
  using Rational = boost::multiprecision::number<boost::multiprecision::cpp_rational_backend,
                                                 boost::multiprecision::et_off>;

  ExactNumber(Rational value, bool isFloat, bool isZeroNegative = false)
      : value_(std::move(value)),
        isFloat_(isFloat),
        isNegative_(value_ < 0 || (value_ == 0 && isFloat && isZeroNegative)) {}

  static std::optional<ExactNumber> unary(std::string_view function, const ExactNumber& a);
  static std::optional<ExactNumber> binary(std::string_view function, const ExactNumber& a,
                                           const ExactNumber& b, Position at);
  static std::optional<Integer> bitwise(std::string_view function, const Integer& a,
                                        const Integer& b, Position at);
  static std::optional<ExactNumber> asUnsigned(std::string_view function, const ExactNumber& a,
                                               const ExactNumber& b, Position at);

  ExactNumber negated() const { return {-value_, isFloat_, !isNegative_}; }
  ExactNumber checked(Position at) &&;
  /// The least multiple of 64 bits that holds an integer as signed.
  uint32_t width() const;
  bool isDouble() const;
  Real toReal() const;
  ir::Attribute inInteger(ir::Context& context, uint32_t width) const;
  ir::Attribute inFloat(ir::Context& context, FloatKind kind) const;

  Rational value_;
  bool isFloat_;
  /// Also tells the two zeros of a float apart.
  bool isNegative_;
  /// A hexadecimal literal may spell the bits of a negative `i64`.
  bool isHexadecimal_ = false;
};

}  // namespace pdlvm::pdll
