#include "pdlvm/ir/dialects/pdl_common.h"

#include <fmt/core.h>

#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::ir::pdl {
namespace {

using enum PdlType;

TypeConstraint anyOf(Context& context, std::initializer_list<PdlType> types) {
  TypeConstraint constraint = {{Container::kNone}};
  for (const PdlType type : types) constraint.types.push_back(getPdlType(context, type));
  return constraint;
}

}  // namespace

Constraints::Constraints(Context& context)
    : attribute(anyOf(context, {kAttribute})),
      operation(anyOf(context, {kOperation})),
      type(anyOf(context, {kType})),
      value(anyOf(context, {kValue})),
      operationRange(anyOf(context, {kOperationRange})),
      typeRange(anyOf(context, {kTypeRange})),
      valueRange(anyOf(context, {kValueRange})),
      typeOrRange(anyOf(context, {kType, kTypeRange})),
      valueOrRange(anyOf(context, {kValue, kValueRange})),
      typeOrValueRange(anyOf(context, {kTypeRange, kValueRange})),
      anyRange(anyOf(context, {kAttributeRange, kOperationRange, kTypeRange, kValueRange})),
      any(anyOf(context, {kAttribute, kOperation, kType, kValue, kAttributeRange, kOperationRange,
                          kTypeRange, kValueRange})),
      boolean(integerAttribute(context, 1)),
      index(integerAttribute(context, 32)) {
  index.isNonNegative = true;
}

Status verifyBenefit(const Operation& op) {
  const auto benefit = op.getAttrOfType<IntegerAttr>("benefit");
  if (benefit.getUInt() <= UINT32_MAX &&
      benefit.getType().isSignlessInteger(benefit.getUInt() <= INT16_MAX ? 16 : 64)) {
    return {};
  }
  return op.error("expects its benefit to be an i16, or an i64 from 32768 to 4294967295");
}

Status verifyRange(const Operation& op) {
  const PdlType element = getElementOf(*asPdlType(op.getResult(0).getType()));
  for (const Value operand : op.getOperands()) {
    if (getElementOf(*asPdlType(operand.getType())) == element) continue;
    return op.error(fmt::format("expected operand to have element type '{}', but got '{}'",
                                toString(getPdlType(op.getContext(), element)),
                                toString(operand.getType())));
  }
  return {};
}

Status verifyAttributeNames(const Operation& op, std::string_view names, std::string_view values) {
  const size_t numNames = op.getAttrOfType<ArrayAttr>(names).getValue().size();
  const size_t numValues = getOperandGroup(op, values).size();
  if (numNames == numValues) return {};
  return op.error(
      fmt::format("has {} attribute name(s), but {} attribute value(s)", numNames, numValues));
}

OpRow inMatch(OpRow row) {
  using namespace pdl_op;
  return row.parent(kPattern).parent(kNot).parent(kCase).parent(kFilter).parent(kMap);
}

OpRow inRewrite(OpRow row) { return row.parent(pdl_op::kRewrite).parent(pdl_op::kMap); }

}  // namespace pdlvm::ir::pdl
