#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "pdlvm/bytecode/group.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/dialects/pdl_types.h"

/// Readers for verified operations of the pdl dialect.

namespace pdlvm::pdl {

namespace pdl_op = ir::pdl_op;
using ir::PdlType;
using Values = ir::Operation::OperandRange;

inline bool is(const ir::Operation& op, std::string_view name) {
  return op.getName().str() == name;
}

inline PdlType pdlTypeOf(ir::Value value) {
  return ir::asPdlType(value.getType()).value_or(PdlType::kValue);
}
inline bool isRange(ir::Value value) { return ir::isRange(pdlTypeOf(value)); }

inline Values operandsOf(const ir::Operation& op) {
  return ir::getOperandGroup(op, "operandValues");
}
inline Values attributesOf(const ir::Operation& op) {
  return ir::getOperandGroup(op, "attributeValues");
}
inline Values resultTypesOf(const ir::Operation& op) {
  return ir::getOperandGroup(op, "typeValues");
}

/// Whether `op` is `pdl.result` or `pdl.results`.
inline bool selectsResults(const ir::Operation& op) {
  return is(op, pdl_op::kResult) || is(op, pdl_op::kResults);
}
inline uint32_t resultIndexOf(const ir::Operation& op) {
  const auto index = op.getAttrOfType<ir::IntegerAttr>("index");
  return index ? static_cast<uint32_t>(index.getUInt()) : bytecode::kAllGroups;
}

/// The attribute that holds the constant of a `pdl.attribute`, `pdl.type` or `pdl.types`, if any.
inline ir::Attribute constantOf(ir::Value value) {
  const ir::Operation& op = *value.getDefiningOp();
  if (is(op, pdl_op::kType)) return op.getAttr("constantType");
  if (is(op, pdl_op::kTypes)) return op.getAttr("constantTypes");
  return is(op, pdl_op::kAttribute) ? op.getAttr("value") : ir::Attribute();
}

using ir::pdl_op::bodyOf;

inline ir::Operation& rewriteOf(const ir::Operation& pattern) {
  return *bodyOf(pattern).getLastOp();
}

/// An operation called `name` that uses `value`, or null.
inline const ir::Operation* findUser(ir::Value value, std::string_view name) {
  for (const ir::OpOperand& use : value.getUses()) {
    if (is(*use.getOwner(), name)) return use.getOwner();
  }
  return nullptr;
}

/// The root that a `pdl.rewrite` names, or null.
inline ir::Value namedRootOf(const ir::Operation& rewrite) {
  const Values root = ir::getOperandGroup(rewrite, "root");
  return root.empty() ? ir::Value() : root[0];
}

}  // namespace pdlvm::pdl
