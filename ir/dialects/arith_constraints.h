#pragma once

#include <cstdint>

#include "pdlvm/ir/dialects/op_table.h"

/// The types and attributes of the arith dialect, which math shares.

namespace pdlvm::ir::arith {

/// The element types that a value may have: alone, in a vector or in a tensor.
enum class Elements : uint8_t { kIntegerOrIndex, kInteger, kFloat, kCastToIndex, kCastAsBits };

TypeConstraint typesOf(Elements elements);
/// `i1`: alone, in a vector or in a tensor.
TypeConstraint booleans(Context& context);

/// An attribute that holds a set of flags, and its value for the empty set.
struct Flags {
  AttributeConstraint constraint;
  Attribute none;
};

Flags overflowFlags(Context& context);
Flags fastMathFlags(Context& context);

}  // namespace pdlvm::ir::arith
