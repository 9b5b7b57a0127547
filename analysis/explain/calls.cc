#include "pdlvm/analysis/explain/calls.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "pdlvm/frontend/pdll/operators.h"

namespace pdlvm::explain {
namespace {

/// Empty for a hook of the user's.
std::string_view nameInLibrary(std::string_view hook) {
  constexpr std::string_view kPrefix = "pdlvm.";
  return hook.starts_with(kPrefix) ? hook.substr(kPrefix.size()) : "";
}

/// Empty if the function has none.
std::string_view operatorFor(std::string_view function, bool isNegated) {
  if (function == "SameType" || function == "SameValue") return isNegated ? "!=" : "==";
  const auto* found = std::ranges::find(pdll::kInfixOperators, function, &pdll::Operator::function);
  return isNegated || found == std::end(pdll::kInfixOperators) ? "" : found->spelling;
}

std::string asOperand(const std::string& text) {
  return text.find(' ') == std::string::npos ? text : fmt::format("({})", text);
}

bool areAll(std::span<const Entity> arguments, size_t count, ir::PdlType type) {
  return arguments.size() == count &&
         std::ranges::all_of(arguments, [&](const Entity& each) { return each.type == type; });
}

std::string reasonAboutValue(std::string_view function, Word value, const Inspector& inspector) {
  if (function == "HasOneUse" || function == "IsUnused") {
    return "it has " + countOf(inspector.users(value).size(), "use");
  }
  if (function != "ConstantValue" && function != "IsBlockArgument") return "";
  const Word op = inspector.definingOp(value);
  return op != 0 ? "it is defined by " + nameOperation(op, inspector) : "it is a block argument";
}

/// Empty if there is nothing to add.
std::string reasonFor(std::string_view function, std::span<const Entity> arguments,
                      const Inspector& inspector) {
  if (areAll(arguments, 1, ir::PdlType::kValue)) {
    return reasonAboutValue(function, arguments[0].word, inspector);
  }
  if (!areAll(arguments, 2, ir::PdlType::kAttribute) || operatorFor(function, false).empty()) {
    return "";
  }
  const auto typeOf = [&](size_t i) { return inspector.typeOfAttribute(arguments[i].word); };
  return typeOf(0) != typeOf(1) ? "the types differ" : "";
}

}  // namespace

std::string spellCall(std::string_view hook, std::span<const Entity> arguments, bool isNegated,
                      const Inspector& inspector) {
  std::vector<std::string> texts;
  texts.reserve(arguments.size());
  for (const Entity& argument : arguments) texts.push_back(nameEntity(argument, inspector));

  const std::string_view function = nameInLibrary(hook);
  const std::string_view infix = operatorFor(function, isNegated);
  if (!infix.empty() && texts.size() == 2) {
    return fmt::format("{} {} {}", asOperand(texts[0]), infix, asOperand(texts[1]));
  }
  return fmt::format("{}{}({})", isNegated ? "not " : "", function.empty() ? hook : function,
                     fmt::join(texts, ", "));
}

std::string describeFailedCall(std::string_view hook, std::span<const Entity> arguments,
                               bool isNegated, const Inspector& inspector) {
  const std::string_view function = nameInLibrary(hook);
  // The author seldom writes this call: it gives a literal the type of the other operand.
  if (function.ends_with("InTypeOf") && arguments.size() == 2 && !isNegated) {
    return fmt::format("{} does not fit the type of {}", nameEntity(arguments[0], inspector),
                       nameEntity(arguments[1], inspector));
  }
  const std::string reason = reasonFor(function, arguments, inspector);
  return fmt::format("{} failed{}{}", spellCall(hook, arguments, isNegated, inspector),
                     reason.empty() ? "" : ": ", reason);
}

}  // namespace pdlvm::explain
