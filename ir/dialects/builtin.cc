#include <fmt/core.h>

#include <algorithm>

#include "pdlvm/ir/dialects/tables.h"
#include "pdlvm/ir/fold.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::ir {
namespace {

Status verifyModule(const Operation& op) {
  for (const NamedAttribute& entry : op.getDiscardableAttrs().getValue()) {
    if (entry.name.getValue().find('.') == std::string_view::npos) {
      return op.error(fmt::format("can only have attributes with a dialect prefix, unlike {}",
                                  quote(entry.name.getValue())));
    }
  }
  return {};
}

Status verifyCast(const Operation& op) {
  return op.getNumResults() != 0 ? Status() : op.error("expected at least one result");
}

/// A cast that changes no type, or that undoes the whole of another, gives the original values.
bool foldCast(Operation& op, std::span<const Attribute> /*constants*/,
              std::vector<FoldResult>& results) {
  const auto takeOperandsOf = [&](const Operation& cast) {
    if (!std::ranges::equal(cast.getOperands(), op.getResults(), {}, &Value::getType,
                            &Value::getType)) {
      return false;
    }
    results.assign(cast.getOperands().begin(), cast.getOperands().end());
    return true;
  };
  if (takeOperandsOf(op)) return true;
  const Operation* inner = op.getNumOperands() != 0 ? op.getOperand(0).getDefiningOp() : nullptr;
  return inner != nullptr && inner->getName() == op.getName() &&
         std::ranges::equal(inner->getResults(), op.getOperands()) && isFoldable(*inner) &&
         takeOperandsOf(*inner);
}

}  // namespace

void addBuiltinOps(OpTable& table) {
  using enum Trait;
  table
      .add("builtin.module", {kIsolatedFromAbove, kGraphRegions, kSingleBlock, kNoTerminator,
                              kNoRegionArguments, kSymbol, kSymbolTable})
      .optionalAttribute("sym_name", {AttributeKind::kSymbolName})
      .optionalAttribute("sym_visibility", {AttributeKind::kString})
      .region("bodyRegion", 1)
      .defaultDialect("builtin")
      .format("($sym_name^)? attr-dict-with-keyword $bodyRegion")
      .verify(verifyModule);
  table.add("builtin.unrealized_conversion_cast", {kPure})
      .operand("inputs", {}, Arity::kVariadic)
      .result("outputs", {}, Arity::kVariadic)
      .format("($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict")
      .verify(verifyCast)
      .fold(foldCast);
}

}  // namespace pdlvm::ir
