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

/// Without its type.
std::string nameNumber(Entity number, const Inspector& inspector) {
  const std::string text = nameEntity(number, inspector);
  return text.substr(0, text.find(" : "));
}

/// Whether the arguments start with an operation and an index, as they do for a `Region`.
bool startWithRegion(std::span<const Entity> arguments) {
  return arguments.size() >= 2 && arguments[0].type == ir::PdlType::kOperation &&
         arguments[1].type == ir::PdlType::kAttribute;
}

std::string nameRegion(std::span<const Entity> arguments, const Inspector& inspector) {
  return fmt::format("region {} of {}", nameNumber(arguments[1], inspector),
                     nameEntity(arguments[0], inspector));
}

/// For the calls that a block in a pattern stands for. Empty for any other.
std::string describeWrongBody(std::string_view function, std::span<const Entity> arguments,
                              const Inspector& inspector) {
  if (!startWithRegion(arguments)) return "";
  const std::string region = nameRegion(arguments, inspector);
  if (function == "Arguments") return region + " has no block";
  if (function == "Terminator") return region + " is not one block that has operations";
  if (function == "SameSuccessor") return "two successors differ, expected the same block";
  return function == "HasOnlyOps" ? region + " has other operations besides those of the pattern"
                                  : "";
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

std::optional<std::string> namePart(std::string_view hook, std::span<const Entity> arguments,
                                    const Inspector& inspector) {
  const std::string_view function = nameInLibrary(hook);
  if (arguments.empty()) return std::nullopt;
  const std::string subject = nameEntity(arguments.front(), inspector);
  if (function == "Parent") return "the operation around " + subject;
  if (function == "NumSuccessors") return "the number of successors of " + subject;
  if (function == "NumValues" || function == "NumTypes") return "the length of " + subject;
  if ((function == "ValueAt" || function == "TypeAt") && arguments.size() == 2) {
    return fmt::format("element {} of {}", nameNumber(arguments.back(), inspector), subject);
  }
  if (function == "Terminator" && startWithRegion(arguments)) {
    return "the terminator of " + nameRegion(arguments, inspector);
  }
  return std::nullopt;
}

std::string describeFailedCall(std::string_view hook, std::span<const Entity> arguments,
                               bool isNegated, const Inspector& inspector) {
  const std::string_view function = nameInLibrary(hook);
  // The author seldom writes this call: it gives a literal the type of the other operand.
  if (function.ends_with("InTypeOf") && arguments.size() == 2 && !isNegated) {
    return fmt::format("{} does not fit the type of {}", nameEntity(arguments[0], inspector),
                       nameEntity(arguments[1], inspector));
  }
  if (std::string fault = describeWrongBody(function, arguments, inspector);
      !isNegated && !fault.empty()) {
    return fault;
  }
  const std::string reason = reasonFor(function, arguments, inspector);
  return fmt::format("{} failed{}{}", spellCall(hook, arguments, isNegated, inspector),
                     reason.empty() ? "" : ": ", reason);
}

}  // namespace pdlvm::explain
