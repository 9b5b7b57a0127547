#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/engine/conversion/type_converter.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/support/function_ref.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

template <class Type>
struct TypeRule {
  Type from;
  std::vector<Type> to;
};
using TypeRuleText = TypeRule<std::string_view>;

/// Finds the rules `FROM=TO[,TO...]`, of which a text may hold several, with commas between.
Result<std::vector<TypeRuleText>> splitTypeRules(std::span<const std::string> texts);

Diagnostic describeBadType(std::string_view text, const Diagnostic& reason);

/// The same rules, with the types of a host.
template <class Type>
Result<std::vector<TypeRule<Type>>> parseTypeRules(
    std::span<const std::string> texts, FunctionRef<Result<Type>(std::string_view)> parseType) {
  Result<std::vector<TypeRuleText>> split = splitTypeRules(texts);
  PDLVM_TRY(split);
  std::vector<TypeRule<Type>> rules;
  for (const TypeRuleText& rule : *split) {
    const Result<Type> from = parseType(rule.from);
    if (!from.ok()) return describeBadType(rule.from, from.error());
    rules.push_back({.from = *from});
    for (const std::string_view text : rule.to) {
      const Result<Type> to = parseType(text);
      if (!to.ok()) return describeBadType(text, to.error());
      rules.back().to.push_back(*to);
    }
  }
  return rules;
}

/// Teaches `converter` the rules. Function types convert inside, and other types stay. An error is
/// a mistake in usage.
Status addTypeRules(ir::Context& context, std::span<const std::string> texts,
                    TypeConverter& converter);

}  // namespace pdlvm
