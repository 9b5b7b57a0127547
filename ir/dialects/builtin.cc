#include <fmt/core.h>

#include "ir/dialects/tables.h"
#include "ir/operation.h"
#include "support/escape.h"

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
      .verify(verifyCast);
}

}  // namespace pdlvm::ir
