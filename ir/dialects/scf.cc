#include <fmt/core.h>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/dialects/passed_values.h"
#include "pdlvm/ir/dialects/scf_syntax.h"
#include "pdlvm/ir/dialects/tables.h"

namespace pdlvm::ir {
namespace {

const Block& getEntry(const Operation& op, uint32_t region) {
  return *op.getRegion(region).getFirstBlock();
}

bool endsWith(const Block& block, std::string_view name) {
  return !block.empty() && block.getLastOp()->getName().str() == name;
}

template <class Sent, class Received>
Status verifyEdge(const Operation& op, const Sent& sent, const Received& received,
                  std::string_view from, std::string_view to) {
  return verifyPassedValues(op, sent, received,
                            [&] { return fmt::format("from {} to {}", from, to); });
}

/// Each `scf.yield` gives the results of `op`.
Status verifyYields(const Operation& op) {
  for (const Region& region : op.getRegions()) {
    for (const Block& block : region.getBlocks()) {
      if (!endsWith(block, "scf.yield")) continue;
      PDLVM_TRY(verifyEdge(op, block.getLastOp()->getOperands(), op.getResults(), "'scf.yield'",
                           "its results"));
    }
  }
  return {};
}

Status verifyFor(const Operation& op) {
  const std::span<const Value> arguments = getEntry(op, 0).getArguments();
  if (arguments.empty() || arguments[0].getType() != op.getOperand(0).getType()) {
    return op.error("expects an induction variable of the same type as its bounds and step");
  }
  const Operation::OperandRange initial = getOperandGroup(op, 3);
  PDLVM_TRY(verifyEdge(op, initial, op.getResults(), "its operands", "its results"));
  return verifyEdge(op, initial, arguments.subspan(1), "its operands", "its body");
}

Status verifyIf(const Operation& op) {
  if (op.getNumResults() == 0 || !op.getRegion(1).empty()) return {};
  return op.error("has results, so it must have an 'else' region");
}

Status verifyWhile(const Operation& op) {
  if (!endsWith(getEntry(op, 0), "scf.condition")) {
    return op.error("expects its 'before' region to end with 'scf.condition'");
  }
  if (!endsWith(getEntry(op, 1), "scf.yield")) {
    return op.error("expects its 'after' region to end with 'scf.yield'");
  }
  return verifyEdge(op, op.getOperands(), getEntry(op, 0).getArguments(), "its operands",
                    "its 'before' region");
}

Status verifyWhileRegions(const Operation& op) {
  const Block& before = getEntry(op, 0);
  const Block& after = getEntry(op, 1);
  const Operation::OperandRange forwarded = getOperandGroup(*before.getLastOp(), 1);
  PDLVM_TRY(verifyEdge(op, forwarded, op.getResults(), "'scf.condition'", "its results"));
  PDLVM_TRY(
      verifyEdge(op, forwarded, after.getArguments(), "'scf.condition'", "its 'after' region"));
  return verifyEdge(op, after.getLastOp()->getOperands(), before.getArguments(), "'scf.yield'",
                    "its 'before' region");
}

}  // namespace

void addScfOps(OpTable& table) {
  using enum Trait;
  using enum Arity;
  const auto i1 = TypeConstraint::exactly(IntegerType::get(table.getContext(), 1));
  const TypeConstraint counter = {{Container::kNone},
                                  {TypeClass::kSignlessInteger, TypeClass::kIndex}};

  table.add("scf.execute_region", {kRecursivelyPure, kNoRegionArguments})
      .flag("no_inline")
      .result("", {}, kVariadic)
      .region("region", 1)
      .syntax(scf::makeExecuteRegionSyntax())
      .verifyRegions(verifyYields);
  table.add("scf.for", {kRecursivelyPure, kSingleBlock})
      .operand("lowerBound", counter)
      .operand("upperBound", counter)
      .operand("step", counter)
      .operand("initArgs", {}, kVariadic)
      .flag("unsignedCmp")
      .result("results", {}, kVariadic)
      .region("region", 1)
      .typeRule("upperBound", TypeRule::Kind::kSame, "lowerBound")
      .typeRule("step", TypeRule::Kind::kSame, "lowerBound")
      .implicitTerminator("scf.yield")
      .syntax(scf::makeForSyntax())
      .verify(verifyFor)
      .verifyRegions(verifyYields);
  table.add("scf.if", {kRecursivelyPure, kSingleBlock, kNoRegionArguments, kInfersResultTypes})
      .operand("condition", i1)
      .result("results", {}, kVariadic)
      .region("thenRegion", 1)
      .region("elseRegion")
      .implicitTerminator("scf.yield")
      .syntax(scf::makeIfSyntax())
      .verify(verifyIf)
      .verifyRegions(verifyYields);
  // As in MLIR, a loop that may never end is still dead if nothing in it has an effect.
  table.add("scf.while", {kRecursivelyPure, kSingleBlock})
      .operand("inits", {}, kVariadic)
      .result("results", {}, kVariadic)
      .region("before", 1)
      .region("after", 1)
      .syntax(scf::makeWhileSyntax())
      .verify(verifyWhile)
      .verifyRegions(verifyWhileRegions);

  table.add("scf.condition", {kPure, kTerminator})
      .operand("condition", i1)
      .operand("args", {}, kVariadic)
      .parent("scf.while")
      .format("`(` $condition `)` attr-dict ($args^ `:` type($args))?");
  table.add("scf.yield", {kPure, kTerminator})
      .operand("results", {}, kVariadic)
      .parent("scf.execute_region")
      .parent("scf.for")
      .parent("scf.if")
      .parent("scf.index_switch")
      .parent("scf.while")
      .format("attr-dict ($results^ `:` type($results))?");
}

}  // namespace pdlvm::ir
