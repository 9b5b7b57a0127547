#pragma once

#include <cstdint>
#include <optional>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/support/function_ref.h"
#include "pdlvm/support/wide_int.h"

/// Reads and computes integer constants, be they scalars, splats or dense elements.

namespace pdlvm::ir::arith {

/// A test of an integer or a splat. It is false for any other attribute, and for null.
using ConstantTest = bool (*)(Attribute constant);

bool isZero(Attribute constant);
bool isOne(Attribute constant);
bool isAllOnes(Attribute constant);
bool isSignedMin(Attribute constant);
bool isSignedMax(Attribute constant);

/// The elements at one position of two constants.
struct ElementPair {
  WideInt unsignedLhs() const;
  WideInt unsignedRhs() const;

  /// Both are read as signed.
  WideInt lhs;
  WideInt rhs;
  uint32_t width;
  bool isLast;
};

/// The constant of `type` whose elements `compute` gives, wrapped to their width. Null unless both
/// operands are integer constants of one type, and `compute` gives every element.
Attribute computeElements(Context& context, Type type, Attribute lhs, Attribute rhs,
                          FunctionRef<std::optional<WideInt>(const ElementPair&)> compute);

}  // namespace pdlvm::ir::arith
