#include <algorithm>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/dialects/pdl_common.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/dialects/tables.h"

namespace pdlvm::ir {
namespace {

using pdl_op::isInRewrite;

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
  if (operands.size() >= 2 && isSingle(operands[0]) && isSingle(operands[1])) return {};
  return Diagnostic(
      marker.getPosition(),
      "a commutative operation needs two operands, each a single value, before any others");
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

/// A block is bound once by the match. No rewrite can make one.
Status verifyBlockVariable(const Operation& op) {
  const auto binds = [&](const OpOperand& use) {
    return use.getOwner()->getBlock() == op.getBlock() && !isInRewrite(op);
  };
  if (std::ranges::count_if(op.getResult(0).getUses(), binds) == 1) return {};
  return Diagnostic(op.getPosition(), "this block must be a successor of one matched operation");
}

Status verifyMarker(const Operation& list) {
  if (findMarked(list, pdl_op::kOperation) == nullptr) {
    return list.error("must follow its `pdl.operation` in the same block");
  }
  const auto isAnother = [&](const OpOperand& use) {
    return use.getOwner() != &list && use.getOwner()->getName() == list.getName();
  };
  if (std::ranges::none_of(list.getOperand(0).getUses(), isAnother)) return {};
  return list.error("is not the only one for its operation");
}

Status verifyMatch(const Operation& op) {
  if (op.getOperand(0).getType() == op.getOperand(1).getType()) return {};
  return op.error("expected a pattern of the same type as its subject");
}

/// Whether the type of `range` is that of a range of `element`.
bool isRangeOf(Value range, Value element) {
  return element && asPdlType(element.getType()) == getElementOf(*asPdlType(range.getType()));
}

Status verifyElement(const Operation& op) {
  if (isRangeOf(op.getOperand(0), op.getResult(0))) return {};
  return op.error("expected the element type of its range");
}

Status verifyAppend(const Operation& op) {
  if (isRangeOf(op.getOperand(0), op.getOperand(1))) return {};
  return op.error("expected an element of the range's type");
}

Status verifyAny(const Operation& op) {
  const auto isCase = [](const Operation& each) { return pdl::is(&each, pdl_op::kCase); };
  const Block& body = pdl_op::bodyOf(op);
  if (!body.empty() && std::ranges::all_of(body.getOps(), isCase)) return {};
  return op.error("expected one `pdlvm.case` or more, and nothing else");
}

Status verifyCollection(const Operation& op) {
  const Block& body = pdl_op::bodyOf(op);
  if (pdl::is(body.getFirstOp(), pdl_op::kElement) && pdl::is(body.getLastOp(), pdl_op::kYield) &&
      isRangeOf(op.getResult(0), body.getLastOp()->getOperand(0))) {
    return {};
  }
  return op.error("expected a `pdlvm.element` first, and last a `pdlvm.yield` of an element");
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
  const auto opaque = [&](std::string_view name) {
    return TypeConstraint::exactly(OpaqueType::get(table.getContext(), "pdlvm", name));
  };
  const auto addToMatch = [&](std::string_view name, Traits traits = {}) {
    return pdl::inMatch(table.add(name, traits));
  };
  const auto addCondition = [&](OpRow row) {
    return row.region("body", 1).defaultDialect("pdl").format("attr-dict-with-keyword $body");
  };
  const Traits condition = {Trait::kSingleBlock, Trait::kNoTerminator, Trait::kNoRegionArguments};
  addToMatch(pdl_op::kCommutative)
      .operand("op", is.operation)
      .format("$op attr-dict")
      .verify(verifyCommutative);
  addToMatch(pdl_op::kOptional)
      .operand("attribute", is.attribute)
      .format("$attribute attr-dict")
      .verify(verifyOptional);
  addToMatch(pdl_op::kNames)
      .operand("op", is.operation)
      .attribute("names", arrayOf(AttributeKind::kString))
      .format("$op $names attr-dict")
      .verify(verifyMarker);
  addToMatch(pdl_op::kMatch)
      .operand("subject", is.any)
      .operand("pattern", is.any)
      .format("$subject `:` type($subject) `is` $pattern `:` type($pattern) attr-dict")
      .verify(verifyMatch);
  addCondition(addToMatch(pdl_op::kNot, condition));
  addCondition(addToMatch(pdl_op::kAny, condition)).verifyRegions(verifyAny);
  addCondition(table.add(pdl_op::kCase, condition).parent(pdl_op::kAny));

  for (const bool isRegion : {true, false}) {
    const TypeConstraint type = opaque(isRegion ? "region" : "block");
    addToMatch(isRegion ? pdl_op::kRegion : pdl_op::kBlock)
        .parent(pdl_op::kRewrite)
        .result("result", type)
        .format("attr-dict")
        .verify(isRegion ? verifyRegionVariable : verifyBlockVariable);
    addToMatch(isRegion ? pdl_op::kRegions : pdl_op::kSuccessors)
        .parent(pdl_op::kRewrite)
        .operand("op", is.operation)
        .operand("parts", type, Arity::kVariadic)
        .format("$op `[` $parts `]` attr-dict")
        .verify(verifyMarker);
  }

  table.add(pdl_op::kList, {Trait::kPure})
      .operand("arguments", is.any, Arity::kVariadic)
      .result("result", is.anyRange)
      .format(pdl::kRangeFormat, pdl::getDirectives())
      .verify(pdl::verifyRange);
  table.add(pdl_op::kElement)
      .operand("range", is.anyRange)
      .result("element", is.any)
      .parent(pdl_op::kCase)
      .parent(pdl_op::kFilter)
      .parent(pdl_op::kMap)
      .format("`of` $range `:` type($range) `->` type($element) attr-dict")
      .verify(verifyElement);
  for (const std::string_view name : {pdl_op::kFilter, pdl_op::kMap}) {
    OpRow row = addToMatch(name, {Trait::kSingleBlock, Trait::kNoRegionArguments});
    if (name == pdl_op::kMap) row.parent(pdl_op::kRewrite);
    row.result("result", is.anyRange)
        .region("body", 1)
        .defaultDialect("pdl")
        .format("`:` type($result) attr-dict-with-keyword $body")
        .verifyRegions(verifyCollection);
  }
  table.add(pdl_op::kYield, {Trait::kTerminator})
      .operand("element", is.any)
      .parent(pdl_op::kFilter)
      .parent(pdl_op::kMap)
      .format("$element `:` type($element) attr-dict");

  // These belong with pdl_interp.
  table.add("pdlvm.reserve", {Trait::kPure})
      .operand("range", is.anyRange)
      .result("result", is.anyRange)
      .format("$range `:` type($range) `->` type($result) attr-dict");
  table.add("pdlvm.append")
      .operand("range", is.anyRange)
      .operand("element", is.any)
      .format("$element `:` type($element) `to` $range `:` type($range) attr-dict")
      .verify(verifyAppend);
  table.add("pdlvm.add_successor")
      .operand("op", is.operation)
      .attribute("index", is.index)
      .format("$index `of` $op attr-dict");
  table.add("pdlvm.less_used", {Trait::kPure})
      .operand("a", is.value)
      .operand("b", is.value)
      .result("result", is.value)
      .format("$a `,` $b attr-dict");
  const auto addCheck = [&](std::string_view name) {
    return table.add(name, {Trait::kPure, Trait::kTerminator})
        .operand("op", is.operation)
        .attribute("num_operands", is.index)
        .successor("trueDest")
        .successor("falseDest");
  };
  addCheck("pdlvm.check_counts")
      .attribute("num_results", is.index)
      .format("`of` $op `are` $num_operands `,` $num_results attr-dict `->` successors");
  addCheck("pdlvm.check_signature")
      .attribute("type", {AttributeKind::kType})
      .format("`of` $op `is` $num_operands `,` $type attr-dict `->` successors");
  table.add("pdlvm.continue_outer", {Trait::kTerminator})
      .attribute("count", is.index)
      .parent("pdl_interp.foreach")
      .format("$count attr-dict")
      .verify(verifyContinueOuter);
}

}  // namespace pdlvm::ir
