#include "pdlvm/analysis/check/filling.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>

#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::check {
namespace {

constexpr std::string_view kTypes[] = {
    "i32", "f32", "i64", "f64", "i1", "index", "tensor<4xf32>", "vector<4xi32>", "memref<4xf32>"};
constexpr std::string_view kNumbers[] = {"1", "0", "2", "-1"};
constexpr std::string_view kOtherAttributes[] = {"unit", "\"a\"",      "[]",         "@a",
                                                 "i32",  "array<i64>", "array<i32>", "{}"};

}  // namespace

void Filling::constrainTypeOf(Term term, const ir::TypeConstraint& constraint) {
  constraints_.emplace(typeTermOf(term), &constraint);
}

ir::Type Filling::typeOf(Term term) {
  const Term typeTerm = typeTermOf(term);
  if (const auto given = sketch_.valueOf(typeTerm).dynCast<ir::TypeAttr>()) return given.getValue();
  ir::Type& type = types_[typeTerm];
  if (type) return type;

  std::vector<ir::Type> candidates;
  for (const std::string_view text : kTypes) candidates.push_back(*ir::parseType(context_, text));
  const ir::Type fallback = candidates.front();
  const auto [first, last] = constraints_.equal_range(typeTerm);
  for (auto each = first; each != last; ++each) {
    candidates.insert(candidates.end(), each->second->types.begin(), each->second->types.end());
  }
  for (auto each = first; each != last; ++each) {
    std::erase_if(candidates, [&](ir::Type one) { return !each->second->admits(one); });
  }
  return type = candidates.empty() ? fallback : candidates[pick(candidates.size())];
}

ir::Attribute Filling::attribute(Term term, const ir::AttributeConstraint& constraint) {
  if (const ir::Attribute given = sketch_.valueOf(term)) return given;
  ir::Attribute& attribute = attributes_[term];
  if (attribute) return attribute;
  std::vector<ir::Attribute> candidates = listCandidates(term, constraint);
  std::erase_if(candidates, [&](ir::Attribute one) { return !one || !constraint.admits(one); });
  return attribute =
             candidates.empty() ? ir::UnitAttr::get(context_) : candidates[pick(candidates.size())];
}

std::vector<ir::Attribute> Filling::listCandidates(Term term,
                                                   const ir::AttributeConstraint& constraint) {
  std::vector<ir::Attribute> candidates;
  const auto add = [&](std::string_view text) {
    const Result<ir::Attribute> parsed = ir::parseAttribute(context_, text);
    if (parsed.ok()) candidates.push_back(*parsed);
  };
  const ir::Type type = typeOf(term);
  if (constraint.enumeration) {
    for (const ir::EnumDefinition::Case& each : constraint.enumeration->cases) {
      if (constraint.kind == ir::AttributeKind::kDialect) {
        candidates.push_back(constraint.getDialectEnum(context_, each.value));
      } else {
        add(fmt::format("{} : {}", each.value, ir::toString(type)));
      }
    }
    return candidates;
  }
  for (const std::string_view number : kNumbers) {
    add(fmt::format("{}{} : {}", number, type.isa<ir::FloatType>() ? ".0" : "",
                    ir::toString(type)));
  }
  // Numbers are what the standard library computes with, so nothing competes with them.
  if (!candidates.empty() && constraint.admits(candidates.front())) return candidates;
  for (const std::string_view text : kOtherAttributes) add(text);
  return candidates;
}

}  // namespace pdlvm::check
