#include <algorithm>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/dialects/pdl_common.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/dialects/tables.h"

namespace pdlvm::ir {
namespace {

bool isInRewrite(const Operation& op) { return pdl::is(op.getParentOp(), pdl_op::kRewrite); }

/// The `name` that gives the first operand of `marker`, if that is in the same block.
const Operation* findMarked(const Operation& marker, std::string_view name) {
  const Operation* marked = marker.getOperand(0).getDefiningOp();
  return pdl::is(marked, name) && marked->getBlock() == marker.getBlock() ? marked : nullptr;
}

Status verifyCommutative(const Operation& marker) {
  const Operation* op = findMarked(marker, pdl_op::kOperation);
  if (op == nullptr) return marker.error("must follow its `pdl.operation` in the same block");
  const Operation::OperandRange operands = getOperandGroup(*op, "operandValues");
  const auto isSingle = [](Value value) {
    return value && asPdlType(value.getType()) == PdlType::kValue;
  };
  if (operands.size() == 2 && std::all_of(operands.begin(), operands.end(), isSingle)) return {};
  return Diagnostic(marker.getPosition(),
                    "a commutative operation needs two operands, each a single value");
}

Status verifyOptional(const Operation& marker) {
  const Operation* attribute = findMarked(marker, pdl_op::kAttribute);
  if (attribute == nullptr || attribute->getNumOperands() != 0 || attribute->getAttr("value")) {
    return Diagnostic(marker.getPosition(),
                      "an optional attribute must be a variable with no value and no type");
  }
  for (const OpOperand& use : attribute->getResult(0).getUses()) {
    const Operation* user = use.getOwner();
    if (pdl::is(user, pdl_op::kOperation) || user->getName() == marker.getName()) continue;
    return Diagnostic(user->getPosition(),
                      "an attribute that may be absent cannot be passed to a native function")
        .addNote(marker.getPosition(), "it is optional here; `GetAttrOr` would give a default");
  }
  return {};
}

/// A region is bound once if the match defines it, and moved at most once.
Status verifyRegionVariable(const Operation& op) {
  const Operation* binder = nullptr;
  const Operation* mover = nullptr;
  for (const OpOperand& use : op.getResult(0).getUses()) {
    const Operation& user = *use.getOwner();
    const Operation*& other = isInRewrite(user) ? mover : binder;
    if (other != nullptr) {
      return Diagnostic(op.getPosition(), isInRewrite(user)
                                              ? "this region is moved twice"
                                              : "this region is matched in two places");
    }
    other = &user;
  }
  if (isInRewrite(op) || (binder != nullptr && binder->getBlock() == op.getBlock())) return {};
  return Diagnostic(op.getPosition(), "this region belongs to no matched operation");
}

Status verifyRegionList(const Operation& list) {
  if (findMarked(list, pdl_op::kOperation) == nullptr) {
    return list.error("must follow its `pdl.operation` in the same block");
  }
  const auto isAnother = [&](const OpOperand& use) {
    return use.getOwner() != &list && use.getOwner()->getName() == list.getName();
  };
  if (std::ranges::none_of(list.getOperand(0).getUses(), isAnother)) return {};
  return list.error("is not the only one for its operation");
}

Status verifyContinueOuter(const Operation& op) {
  const Operation* loop = op.getParentOp();
  for (uint64_t i = op.getAttrOfType<IntegerAttr>("count").getUInt(); i != 0; --i) {
    loop = loop->getParentOp();
    if (!pdl::is(loop, "pdl_interp.foreach")) return op.error("is in too few loops");
  }
  return {};
}

}  // namespace

void addPdlvmOps(OpTable& table) {
  const pdl::Constraints is(table.getContext());
  const auto region =
      TypeConstraint::exactly(OpaqueType::get(table.getContext(), "pdlvm", "region"));
  const auto addToMatch = [&](std::string_view name, Traits traits = {}) {
    return table.add(name, traits).parent(pdl_op::kPattern).parent(pdl_op::kNot);
  };
  addToMatch(pdl_op::kCommutative)
      .operand("op", is.operation)
      .format("$op attr-dict")
      .verify(verifyCommutative);
  addToMatch(pdl_op::kOptional)
      .operand("attribute", is.attribute)
      .format("$attribute attr-dict")
      .verify(verifyOptional);
  addToMatch(pdl_op::kNot, {Trait::kSingleBlock, Trait::kNoTerminator, Trait::kNoRegionArguments})
      .region("body", 1)
      .defaultDialect("pdl")
      .format("attr-dict-with-keyword $body");
  addToMatch(pdl_op::kRegion)
      .parent(pdl_op::kRewrite)
      .result("region", region)
      .format("attr-dict")
      .verify(verifyRegionVariable);
  addToMatch(pdl_op::kRegions)
      .parent(pdl_op::kRewrite)
      .operand("op", is.operation)
      .operand("regions", region, Arity::kVariadic)
      .format("$op `[` $regions `]` attr-dict")
      .verify(verifyRegionList);
  table.add("pdlvm.less_used", {Trait::kPure})
      .operand("a", is.value)
      .operand("b", is.value)
      .result("result", is.value)
      .format("$a `,` $b attr-dict");
  table.add("pdlvm.continue_outer", {Trait::kTerminator})
      .attribute("count", is.index)
      .parent("pdl_interp.foreach")
      .format("$count attr-dict")
      .verify(verifyContinueOuter);
}

}  // namespace pdlvm::ir
