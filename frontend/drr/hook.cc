#include "pdlvm/frontend/drr/hook.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/ir/spelling/characters.h"

namespace pdlvm::drr {
namespace {

bool isPlainName(std::string_view text) {
  return std::ranges::all_of(text,
                             [](char c) { return ir::isIdentifierStart(c) || ir::isDigit(c); });
}

}  // namespace

std::string Hook::nameParameter(const std::string& expression) {
  // The underscore keeps a name apart from C++'s keywords, and from the functions that the code
  // calls.
  if (keepsNames_ && isPlainName(expression))
    return expression + (expression.ends_with('_') ? "in" : "_");
  return fmt::format("arg{}", parameters_.size());
}

std::string Hook::pass(const std::string& expression, std::string_view type) {
  for (size_t i = 0; i < arguments_.size() && keepsNames_; ++i) {
    if (arguments_[i] == expression && parameters_[i].ends_with(fmt::format(": {}", type)))
      return names_[i];
  }
  std::string name = nameParameter(expression);
  if (std::ranges::count(names_, name) != 0) name = fmt::format("arg{}", parameters_.size());
  parameters_.push_back(fmt::format("{}: {}", name, type));
  arguments_.push_back(expression);
  return names_.emplace_back(std::move(name));
}

std::string Hook::passOp(const std::string& expression, const Op& op) {
  return pass(expression, fmt::format("Op<{}>", op.definition.name));
}

std::string Hook::pass(const Symbol& symbol, std::string_view code) {
  const Argument* argument = symbol.argument;
  const std::string_view storage =
      argument != nullptr ? ods::trimmed(argument->constraint->getText("storageType")) : "";
  // The code may take what is a variable upstream by reference.
  const auto held = [&](const std::string& expression) {
    if (code.empty()) return expression;
    std::string variable = nameVariable("given");
    declarations_.push_back(fmt::format("[[maybe_unused]] auto {} = {}", variable, expression));
    return variable;
  };
  switch (symbol.kind) {
    case Symbol::Kind::kValue:
      return pass(symbol.text, "Value");
    case Symbol::Kind::kType:
      return pass(symbol.text, "Type");
    case Symbol::Kind::kValues: {
      const std::string group =
          fmt::format("{}.getODSOperands({})", passOp(symbol.owner, *symbol.op), argument->index);
      return argument->arity == ir::Arity::kOptional
                 ? fmt::format("::pdlvm::optionalValue({})", group)
                 : held(group);
    }
    case Symbol::Kind::kAttribute: {
      std::string name = pass(symbol.text, "Attr");
      if (storage.empty() || ods::normalize(storage) == "Attribute") return name;
      return held(fmt::format("::llvm::cast<{}>({})", storage, name));
    }
    case Symbol::Kind::kOptionalAttribute:
      return held(fmt::format("{}->getAttrOfType<{}>(\"{}\")", pass(symbol.owner, "Op"),
                              storage.empty() ? "::mlir::Attribute" : storage, argument->name));
    case Symbol::Kind::kProperty:
      return held(fmt::format("{}.getProperties().{}()", passOp(symbol.owner, *symbol.op),
                              spellAccessor("get", argument->name)));
    case Symbol::Kind::kOp:
    case Symbol::Kind::kNative:
      break;
  }
  if (const std::optional<std::string> value = findValue(symbol)) {
    const std::string name = pass(symbol.result ? *value : symbol.text, "Value");
    return code.empty() ? name : fmt::format("::llvm::cast<::mlir::OpResult>({})", name);
  }
  return spellResults(passOp(symbol.text, *symbol.op), *symbol.op, symbol.result);
}

std::string Hook::nameVariable(std::string_view hint) {
  std::string name(hint);
  std::erase_if(name, [](char c) { return !ir::isLetter(c); });
  return fmt::format("{}_{}", name.empty() ? "v" : name, numVariables_++);
}

std::string Hook::spellRest(std::string_view resultType) const {
  Statements body = declarations_;
  body.insert(body.end(), statements_.begin(), statements_.end());
  return fmt::format("({}){}{}{}", commas(parameters_), resultType.empty() ? "" : " -> ",
                     resultType, scope_.file.output.spellCppBody(body));
}

std::string Hook::finish(std::string_view keyword, const ods::Record& record,
                         const std::string& fallback, std::string_view resultType) const {
  return fmt::format("{}({})", scope_.define(keyword, record, fallback, spellRest(resultType)),
                     commas(arguments_));
}

std::string Hook::finish(std::string_view keyword, const std::string& name,
                         std::string_view resultType) const {
  const std::string function =
      scope_.file.output.define(keyword, name, spellRest(resultType), *scope_.rule.record);
  return fmt::format("{}({})", function, commas(arguments_));
}

std::string spellResults(const std::string& variable, const Op& op,
                         std::optional<uint32_t> result) {
  const std::vector<ir::ValueGroup>& groups = op.definition.results;
  std::vector<std::string> results;
  for (uint32_t i = 0; i < groups.size(); ++i) {
    if (result.value_or(i) != i) continue;
    results.push_back(fmt::format("{}.getODSResults({}){}", variable, i,
                                  groups[i].arity == ir::Arity::kSingle ? "[0]" : ""));
  }
  return results.empty() ? variable : commas(results);
}

std::string spellAccessor(std::string_view prefix, std::string_view name) {
  std::string accessor(prefix);
  for (size_t i = 0; i < name.size(); ++i) {
    const bool joins =
        name[i] == '_' && i != 0 && i + 1 < name.size() && name[i + 1] >= 'a' && name[i + 1] <= 'z';
    const bool isCapital = i == 0 || joins;
    if (joins) ++i;
    accessor +=
        isCapital ? static_cast<char>(std::toupper(static_cast<unsigned char>(name[i]))) : name[i];
  }
  return accessor;
}

}  // namespace pdlvm::drr
