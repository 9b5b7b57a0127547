#include "pdlvm/engine/conversion/setup/type_rules.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/escape.h"

namespace pdlvm {
namespace {

/// The first `stop` that is outside all brackets and strings, or else the size of `text`.
size_t findOutside(std::string_view text, char stop) {
  constexpr std::string_view kOpeners = "<([{";
  constexpr std::string_view kClosers = ">)]}";
  std::string awaited;
  bool isInString = false;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (isInString ? c == '\\' : text.substr(i).starts_with("->")) {
      ++i;
    } else if (c == '"' || isInString) {
      isInString = isInString != (c == '"');
    } else if (awaited.empty() ? c == stop : c == awaited.back()) {
      if (awaited.empty()) return i;
      awaited.pop_back();
    } else if (kOpeners.find(c) != std::string_view::npos &&
               !(c == '<' && text.substr(i, 2) == "<=")) {
      awaited.push_back(kClosers[kOpeners.find(c)]);
    }
  }
  return text.size();
}

Status splitRules(std::string_view text, std::vector<TypeRuleText>& rules) {
  // Whether the last rule may take another type.
  bool isOpen = false;
  for (std::string_view rest = text;;) {
    std::string_view item = rest.substr(0, findOutside(rest, ','));
    const size_t itemSize = item.size();
    if (const size_t equals = findOutside(item, '='); equals < item.size()) {
      rules.push_back({.from = item.substr(0, equals)});
      item.remove_prefix(equals + 1);
      isOpen = item.find_first_not_of(' ') != std::string_view::npos;
    } else if (!isOpen) {
      return Diagnostic(fmt::format("expected FROM=TO[,TO...], not '{}'", oneLine(text)));
    }
    if (isOpen) rules.back().to.push_back(item);
    if (itemSize == rest.size()) return {};
    rest.remove_prefix(itemSize + 1);
  }
}

/// Its depth of recursion is that of the type, which the parser limits.
ir::Type convertInside(ir::Context& context, ir::Type type, const TypeConverter& converter) {
  const auto function = type.dynCast<ir::FunctionType>();
  if (!function) return type;
  std::vector<ir::Type> inputs;
  std::vector<ir::Type> results;
  converter.convertTypes(function.getInputs(), inputs);
  converter.convertTypes(function.getResults(), results);
  return ir::FunctionType::get(context, inputs, results);
}

Status checkRule(const TypeRule<ir::Type>& rule, const TypeConverter& converter) {
  if (!std::ranges::equal(converter.lookup(rule.from).value_or(TypeConverter::Types()), rule.to)) {
    return Diagnostic(fmt::format("there are two rules for '{}'", ir::toString(rule.from)));
  }
  // Nothing that holds such a type would ever become legal.
  for (const ir::Type type : rule.to) {
    if (converter.isLegal(type)) continue;
    return Diagnostic(fmt::format("'{}' becomes '{}', which is itself converted",
                                  ir::toString(rule.from), ir::toString(type)));
  }
  return {};
}

}  // namespace

Result<std::vector<TypeRuleText>> splitTypeRules(std::span<const std::string> texts) {
  std::vector<TypeRuleText> rules;
  for (const std::string& text : texts) PDLVM_TRY(splitRules(text, rules));
  return rules;
}

Diagnostic describeBadType(std::string_view text, const Diagnostic& reason) {
  return Diagnostic(fmt::format("'{}' is not a type: {}", oneLine(text), reason.message));
}

Status addTypeRules(ir::Context& context, std::span<const std::string> texts,
                    TypeConverter& converter) {
  Result<std::vector<TypeRule<ir::Type>>> parsed = parseTypeRules<ir::Type>(
      texts, [&](std::string_view text) { return ir::parseType(context, text); });
  PDLVM_TRY(parsed);
  const std::vector<TypeRule<ir::Type>>& rules = *parsed;

  converter.addConversion([&context, &converter, rules](ir::Type type, std::vector<ir::Type>& to) {
    const auto rule = std::ranges::find(rules, type, &TypeRule<ir::Type>::from);
    to = rule != rules.end() ? rule->to : std::vector{convertInside(context, type, converter)};
    return true;
  });
  for (const TypeRule<ir::Type>& rule : rules) PDLVM_TRY(checkRule(rule, converter));
  return {};
}

}  // namespace pdlvm
