#pragma once

#include <cstdint>
#include <optional>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/support/arithmetic/calculate.h"
#include "pdlvm/support/function_ref.h"

/// Reads and computes integer constants, be they scalars, splats or dense elements.

namespace pdlvm::ir::arith {

/// A test of an integer or a splat. It is false for any other attribute, and for null.
using ConstantTest = bool (*)(Attribute constant);

bool isZero(Attribute constant);
bool isOne(Attribute constant);
bool isAllOnes(Attribute constant);
bool isSignedMin(Attribute constant);
bool isSignedMax(Attribute constant);

using arithmetic::BinaryOp;
using arithmetic::Number;
using arithmetic::Reading;

/// Nothing where an operation has no result.
using Element = std::optional<Number>;

/// The elements at one position of two constants.
struct ElementPair {
  Element calculate(BinaryOp op, Reading reading = Reading::kSigned) const {
    return arithmetic::calculate(op, reading, lhs, rhs);
  }
  /// A number of the same type.
  Number constant(int64_t value) const { return Number::integer(lhs.type(), value); }

  Number lhs;
  Number rhs;
  bool isLast;
};

template <BinaryOp Op, Reading How = Reading::kSigned>
Element calculated(const ElementPair& in) {
  return in.calculate(Op, How);
}

/// Extends or truncates.
Number resize(const Number& number, uint32_t width, Reading reading);

/// The constant of `type` whose elements `compute` gives, extended as signed or truncated. Null
/// unless both operands are integer constants of one type, and `compute` gives every element.
Attribute computeElements(Context& context, Type type, Attribute lhs, Attribute rhs,
                          FunctionRef<Element(const ElementPair&)> compute);

}  // namespace pdlvm::ir::arith
