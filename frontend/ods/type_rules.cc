#include "pdlvm/frontend/ods/type_rules.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/ir/definition/groups.h"

namespace pdlvm::ods {
namespace {

using ir::Arity;
using ir::OpDefinition;
using ir::Part;
using Kind = ir::TypeRule::Kind;

constexpr auto kTransformers = std::to_array<std::pair<std::string_view, Kind>>({
    {"$_self", Kind::kSame},
    {"cast<Type>($_self)", Kind::kSame},
    {"getI1SameShape($_self)", Kind::kBoolOfSameShape},
    {"getElementTypeOrSelf($_self)", Kind::kElementType},
    {"cast<ShapedType>($_self).getElementType()", Kind::kElementType},
    {"cast<VectorType>($_self).getElementType()", Kind::kElementType},
    {"cast<TensorType>($_self).getElementType()", Kind::kElementType},
    {"cast<RankedTensorType>($_self).getElementType()", Kind::kElementType},
    {"cast<MemRefType>($_self).getElementType()", Kind::kElementType},
    {"cast<BaseMemRefType>($_self).getElementType()", Kind::kElementType},
    {"cast<ComplexType>($_self).getElementType()", Kind::kComplexElementType},
    {"cast<FunctionType>($_self).getInputs()", Kind::kFunctionInputs},
    {"cast<FunctionType>($_self).getResults()", Kind::kFunctionResults},
});

bool isValueGroup(Part part) {
  return part.kind == Part::Kind::kOperand || part.kind == Part::Kind::kResult;
}

/// An attribute, or a group of at most one value. Upstream compares longer groups as lists.
std::optional<Part> findTypedPart(const OpDefinition& definition, std::string_view name) {
  const std::optional<Part> part = ir::findPart(definition, name);
  if (!part || part->kind == Part::Kind::kAttribute) return part;
  return isValueGroup(*part) && getArity(definition, *part) != Arity::kVariadic ? part
                                                                                : std::nullopt;
}

/// Ties all of `parts` to one that is always there, and best to an attribute, since no rule can
/// lead to that, or else to an operand, since inference starts from those.
void tieTogether(const std::vector<Part>& parts, Kind kind, OpDefinition& definition) {
  if (parts.empty()) return;
  const Part source = *std::ranges::min_element(parts, {}, [&](Part part) {
    return std::tuple(getArity(definition, part) != Arity::kSingle, isValueGroup(part), part.kind);
  });
  for (const Part part : parts) {
    if (part != source && isValueGroup(part)) definition.typeRules.push_back({part, kind, source});
  }
}

void addGroups(Part::Kind kind, size_t count, std::vector<Part>& parts) {
  for (uint32_t i = 0; i < count; ++i) parts.push_back({kind, i});
}

void addTransformation(const Record& trait, OpDefinition& definition) {
  const auto* transformer =
      std::ranges::find(kTransformers, normalize(trait.getText("transformer")),
                        &std::pair<std::string_view, Kind>::first);
  const std::optional<Part> source = findTypedPart(definition, trait.getText("lhs"));
  const std::optional<Part> target = ir::findPart(definition, trait.getText("rhs"));
  if (transformer == kTransformers.end() || !source || !target || !isValueGroup(*target)) return;

  // A comparison of the author's own may accept types that differ.
  const Kind kind = transformer->second;
  const bool givesList = kind == Kind::kFunctionInputs || kind == Kind::kFunctionResults;
  const std::string test = normalize(trait.getRecord("predicate").getText("predExpr"));
  const bool isEquality = test.find("std::equal_to<>()(") != std::string::npos ||
                          (givesList && test.starts_with("(equal("));
  if (isEquality && givesList == (getArity(definition, *target) == Arity::kVariadic)) {
    definition.typeRules.push_back({*target, kind, *source});
  }
}

}  // namespace

void addTypeRules(const Record& trait, OpDefinition& definition) {
  std::vector<Part> parts;
  const std::string& name = trait.getText("trait");
  if (name == "SameOperandsAndResultType") {
    addGroups(Part::Kind::kOperand, definition.operands.size(), parts);
    addGroups(Part::Kind::kResult, definition.results.size(), parts);
    tieTogether(parts, Kind::kCompatible, definition);
  } else if (name == "SameTypeOperands") {
    addGroups(Part::Kind::kOperand, definition.operands.size(), parts);
    tieTogether(parts, Kind::kSame, definition);
  } else if (trait.isa("AllTypesMatch")) {
    for (const Value& each : trait.getItems("values")) {
      if (const auto part = findTypedPart(definition, each.text)) parts.push_back(*part);
    }
    tieTogether(parts, Kind::kSame, definition);
  } else if (trait.isa("TypesMatchWith")) {
    addTransformation(trait, definition);
  }
}

}  // namespace pdlvm::ods
