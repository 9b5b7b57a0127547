#include "pdlvm/analysis/check/invariants.h"

#include <optional>

#include "pdlvm/ir/builtin/shaped_types.h"

namespace pdlvm::check {
namespace {

/// Nothing for a group whose place depends on the sizes of others.
std::optional<Term> findTypeOfPart(Sketch& sketch, Term op, const ir::OpDefinition& definition,
                                   ir::Part part) {
  using enum Field::Kind;
  if (part.kind == ir::Part::Kind::kAttribute) {
    const ir::AttributeDefinition& attribute = definition.attributes[part.index];
    if (attribute.optional) return std::nullopt;
    return sketch.get(sketch.get(op, {kAttribute, 0, attribute.name}), {kType});
  }
  const bool isOperand = part.kind == ir::Part::Kind::kOperand;
  const std::vector<ir::ValueGroup>& groups = isOperand ? definition.operands : definition.results;
  if (countSingles(groups) != groups.size()) return std::nullopt;
  const Term list = sketch.get(op, {isOperand ? kOperands : kResults});
  return sketch.get(sketch.element(list, part.index), {kType});
}

void fixList(Sketch& sketch, ir::Context& context, Term list,
             const std::vector<ir::ValueGroup>& groups) {
  const uint32_t singles = countSingles(groups);
  if (singles != groups.size()) {
    sketch.drop(list, singles);
    return;
  }
  sketch.setLength(list, singles);
  for (uint32_t i = 0; i < singles; ++i) {
    if (const ir::Type fixed = groups[i].type.getFixedType()) {
      sketch.unify(sketch.get(sketch.element(list, i), {Field::Kind::kType}),
                   sketch.constant(context, ir::TypeAttr::get(context, fixed)));
    }
  }
}

void addDefinition(Sketch& sketch, ir::Context& context, Term op,
                   const ir::OpDefinition& definition) {
  fixList(sketch, context, sketch.get(op, {Field::Kind::kOperands}), definition.operands);
  fixList(sketch, context, sketch.get(op, {Field::Kind::kResults}), definition.results);
  for (const ir::AttributeDefinition& attribute : definition.attributes) {
    if (attribute.optional || attribute.defaultValue) continue;
    sketch.require(sketch.get(op, {Field::Kind::kAttribute, 0, attribute.name}),
                   Sketch::Form::kPresent);
  }
  for (const ir::TypeRule& rule : definition.typeRules) {
    if (rule.kind != ir::TypeRule::Kind::kSame) continue;
    const std::optional<Term> source = findTypeOfPart(sketch, op, definition, rule.source);
    const std::optional<Term> target = findTypeOfPart(sketch, op, definition, rule.target);
    if (source && target) sketch.unify(*source, *target);
  }
}

bool isKnownScalar(const Sketch& sketch, Term type) {
  const auto known = sketch.valueOf(type).dynCast<ir::TypeAttr>();
  return known && !known.getValue().isa<ir::ShapedType>();
}

/// A pattern makes no test of which result it uses where there is only one.
void linkSoleResult(Sketch& sketch, Term value, Term definer) {
  const Sketch::Prefix results = sketch.prefixOf(sketch.get(definer, {Field::Kind::kResults}));
  if (results.elements.size() == 1 && sketch.formOf(results.rest) == Sketch::Form::kEmptyList) {
    sketch.unify(results.elements.front(), value);
  }
}

}  // namespace

const ir::OpDefinition* definitionOf(const Sketch& sketch, ir::Context& context, Term op) {
  const std::optional<Term> name = sketch.lookup(op, {Field::Kind::kName});
  if (!name || !sketch.valueOf(*name)) return nullptr;
  const std::string_view text = sketch.valueOf(*name).cast<ir::StringAttr>().getValue();
  return context.getOperationName(text).getDefinition();
}

const ir::AttributeDefinition* findAttribute(const ir::OpDefinition* definition,
                                             ir::Attribute name) {
  if (definition == nullptr) return nullptr;
  for (const ir::AttributeDefinition& attribute : definition->attributes) {
    if (attribute.name == name) return &attribute;
  }
  return nullptr;
}

void setName(Sketch& sketch, ir::Context& context, Term op, ir::Attribute name) {
  const Term own = sketch.get(op, {Field::Kind::kName});
  if (sketch.valueOf(own) == name) return;
  sketch.require(op, Sketch::Form::kOperation);
  sketch.unify(own, sketch.constant(context, name));
  if (const ir::OpDefinition* definition = definitionOf(sketch, context, op)) {
    addDefinition(sketch, context, op, *definition);
  }
}

void unifyCompatibleTypes(Sketch& sketch, ir::Context& context, Compatible which) {
  for (const Term op : sketch.terms()) {
    const ir::OpDefinition* definition = definitionOf(sketch, context, op);
    if (definition == nullptr) continue;
    for (const ir::TypeRule& rule : definition->typeRules) {
      if (rule.kind != ir::TypeRule::Kind::kCompatible &&
          rule.kind != ir::TypeRule::Kind::kCompatibleOrQuantized) {
        continue;
      }
      const std::optional<Term> source = findTypeOfPart(sketch, op, *definition, rule.source);
      const std::optional<Term> target = findTypeOfPart(sketch, op, *definition, rule.target);
      if (source && target &&
          (which == Compatible::kAll || isKnownScalar(sketch, *source) ||
           isKnownScalar(sketch, *target))) {
        sketch.unify(*source, *target);
      }
    }
  }
}

void linkResults(Sketch& sketch) {
  uint32_t before = 0;
  while (before != sketch.specificity() && !sketch.conflict()) {
    before = sketch.specificity();
    for (const Term term : sketch.terms()) {
      if (const std::optional<Term> results = sketch.lookup(term, {Field::Kind::kResults})) {
        for (const Term result : sketch.prefixOf(*results).elements) {
          sketch.unify(sketch.get(result, {Field::Kind::kDefiner}), term);
        }
      } else if (const std::optional<Term> definer = sketch.lookup(term, {Field::Kind::kDefiner})) {
        linkSoleResult(sketch, term, *definer);
      }
    }
  }
}

}  // namespace pdlvm::check
