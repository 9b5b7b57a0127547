#pragma once

#include <span>
#include <string_view>

#include "pdlvm/ir/dialects/op_table.h"
#include "pdlvm/ir/operation.h"

/// What the definitions of pdl and pdl_interp share.

namespace pdlvm::ir::pdl {

struct Constraints {
  explicit Constraints(Context& context);

  TypeConstraint attribute;
  TypeConstraint operation;
  TypeConstraint type;
  TypeConstraint value;
  TypeConstraint operationRange;
  TypeConstraint typeRange;
  TypeConstraint valueRange;
  TypeConstraint typeOrRange;
  TypeConstraint valueOrRange;
  /// The ranges that a rewrite may put together.
  TypeConstraint typeOrValueRange;
  TypeConstraint anyRange;
  TypeConstraint any;

  AttributeConstraint string{AttributeKind::kString};
  AttributeConstraint boolean;
  /// An `i32` that is not negative.
  AttributeConstraint index;
  /// `verifyBenefit` checks its type.
  AttributeConstraint benefit{.kind = AttributeKind::kInteger, .isNonNegative = true};
};

/// False for a null `op`.
inline bool is(const Operation* op, std::string_view name) {
  return op != nullptr && op->getName().str() == name;
}

std::span<const CustomDirective> getDirectives();

/// These two say where an operation may stand: in a pattern or a condition within it, or in a
/// rewrite or a loop within that.
OpRow inMatch(OpRow row);
OpRow inRewrite(OpRow row);

/// A benefit is MLIR's `i16` where that holds it, and otherwise an `i64` of at most 32 bits.
Status verifyBenefit(const Operation& op);

/// These two are for an operation that makes a range of its operands.
inline constexpr std::string_view kRangeFormat =
    "($arguments^ `:` type($arguments))? custom<RangeType>(ref(type($arguments)), type($result)) "
    "attr-dict";
Status verifyRange(const Operation& op);

/// The array attribute `names` has an element for each operand in the group `values`.
Status verifyAttributeNames(const Operation& op, std::string_view names, std::string_view values);

}  // namespace pdlvm::ir::pdl
