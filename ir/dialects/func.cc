#include <fmt/core.h>

#include "pdlvm/ir/analysis/symbol_table.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/dialects/function_like.h"
#include "pdlvm/ir/dialects/tables.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::ir {
namespace {

template <class Values>
Status verifyTypes(const Operation& op, std::string_view noun, const Values& values,
                   std::span<const Type> expected, std::string_view function) {
  if (values.size() != expected.size()) {
    return op.error(fmt::format("has {} {}(s), but the {} function's type has {}", values.size(),
                                noun, function, expected.size()));
  }
  for (uint32_t i = 0; i < values.size(); ++i) {
    if (values[i].getType() == expected[i]) continue;
    return op.error(fmt::format("{} #{} has type '{}', but the {} function's type has '{}'", noun,
                                i, toString(values[i].getType()), function, toString(expected[i])));
  }
  return {};
}

Result<FunctionType> findFunctionType(const Operation& op, std::string_view attribute,
                                      const SymbolTable& symbols) {
  const auto symbol = op.getAttrOfType<SymbolRefAttr>(attribute);
  const Operation* function = symbols.lookup(symbol.getPath().front());
  if (function != nullptr && function->getName().str() == "func.func") {
    return getFunctionType(*function);
  }
  return op.error(fmt::format("refers to {}, which is not a function here", toString(symbol)));
}

Status verifyCall(const Operation& op, const SymbolTable& symbols) {
  Result<FunctionType> type = findFunctionType(op, "callee", symbols);
  PDLVM_TRY(type);
  PDLVM_TRY(verifyTypes(op, "operand", op.getOperands(), type->getInputs(), "called"));
  return verifyTypes(op, "result", op.getResults(), type->getResults(), "called");
}

Status verifyConstant(const Operation& op, const SymbolTable& symbols) {
  Result<FunctionType> type = findFunctionType(op, "value", symbols);
  PDLVM_TRY(type);
  if (*type == op.getResult(0).getType()) return {};
  return op.error(fmt::format("must have the function's type, '{}'", toString(*type)));
}

Status verifyReturn(const Operation& op) {
  const FunctionType type = getFunctionType(*op.getParentOp());
  if (!type) return op.error("is in a function that has no type");
  return verifyTypes(op, "operand", op.getOperands(), type.getResults(), "enclosing");
}

}  // namespace

void addFuncOps(OpTable& table) {
  using enum Trait;
  const AttributeConstraint dictionaries = arrayOf(AttributeKind::kDictionary);

  addFunctionLike(table, "func.func")
      .optionalAttribute("sym_visibility", {AttributeKind::kString})
      .flag("no_inline")
      .region("body")
      .defaultDialect("func");
  table.add("func.return", {kPure, kTerminator})
      .operand("operands", {}, Arity::kVariadic)
      .parent("func.func")
      .format("attr-dict ($operands^ `:` type($operands))?")
      .verify(verifyReturn);
  table.add("func.call")
      .attribute("callee", {AttributeKind::kFlatSymbolRef})
      .operand("operands", {}, Arity::kVariadic)
      .optionalAttribute("arg_attrs", dictionaries)
      .optionalAttribute("res_attrs", dictionaries)
      .flag("no_inline")
      .result("", {}, Arity::kVariadic)
      .format("$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)")
      .verifySymbolUses(verifyCall);
  table.add("func.call_indirect")
      .operand("callee", {{Container::kNone}, {TypeClass::kFunction}})
      .operand("callee_operands", {}, Arity::kVariadic)
      .optionalAttribute("arg_attrs", dictionaries)
      .optionalAttribute("res_attrs", dictionaries)
      .result("results", {}, Arity::kVariadic)
      .typeRule("callee_operands", TypeRule::Kind::kFunctionInputs, "callee")
      .typeRule("results", TypeRule::Kind::kFunctionResults, "callee")
      .format("$callee `(` $callee_operands `)` attr-dict `:` type($callee)");
  table.add("func.constant", {kPure, kConstantLike})
      .attribute("value", {AttributeKind::kFlatSymbolRef})
      .result("")
      .format("attr-dict $value `:` type(results)")
      .resultName([](const Operation&) { return std::string("f"); })
      .verifySymbolUses(verifyConstant)
      .foldToValue();
}

}  // namespace pdlvm::ir
