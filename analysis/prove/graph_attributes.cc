// The members of Graph that decide attributes.
#include <algorithm>
#include <utility>

#include "pdlvm/analysis/prove/graph.h"
#include "pdlvm/frontend/ods/ods.h"

namespace pdlvm::prove {
namespace {

bool isFlagsName(std::string_view name) { return name == "overflowFlags" || name == "fastmath"; }

/// How many values the flags can have.
uint64_t countValues(const ir::AttributeConstraint& flags) {
  uint64_t all = 0;
  for (const ir::EnumDefinition::Case& each : flags.enumeration->cases) all |= each.value;
  return all + 1;
}

}  // namespace

const ir::AttributeDefinition* findAttribute(ir::Context& context, const Op& op,
                                             std::string_view name) {
  const ir::OpDefinition* definition = context.getOperationName(op.name).getDefinition();
  if (definition == nullptr) return nullptr;
  for (const ir::AttributeDefinition& each : definition->attributes) {
    if (each.name.getValue() == name) return &each;
  }
  return nullptr;
}

Attr* Graph::addKnown(ir::Attribute attribute) {
  return attribute ? &attributes_.emplace_back(Attr{Attr::Kind::kKnown, attribute}) : nullptr;
}

Attr* Graph::addNumber(ir::Type type, Term term) {
  return &attributes_.emplace_back(Attr{Attr::Kind::kNumber, {}, type, std::move(term)});
}

Attr* Graph::declareNumber(Attr& attribute, ir::Type type) {
  attribute = {.kind = Attr::Kind::kNumber,
               .type = type,
               .term = formula_.declare(Sort::of(type)),
               .mayVary = elementTypeOf(type) != type};
  return &attribute;
}

Attr* Graph::getAttribute(Op& op, std::string_view name, bool prefersNone) {
  if (const auto found = op.attributes.find(name); found != op.attributes.end())
    return found->second;
  Attr* attribute = decideAttribute(op, name, prefersNone);
  op.attributes.emplace(name, attribute);
  return attribute;
}

Attr* Graph::decideAttribute(Op& op, std::string_view name, bool prefersNone) {
  const ir::AttributeDefinition* declared = findAttribute(context_, op, name);
  if (op.origin != Op::Origin::kMatched || prefersNone)
    return addKnown(declared != nullptr ? declared->defaultValue : ir::Attribute());
  const bool mayBeAbsent = declared == nullptr || (declared->optional && !declared->defaultValue);
  if (mayBeAbsent && choices_.chooseWhether()) return nullptr;
  if (declared == nullptr) return &attributes_.emplace_back();

  const ir::AttributeConstraint& constraint = declared->constraint;
  if (op.name == "arith.constant")
    return declareNumber(attributes_.emplace_back(), getType(*op.results.front()));
  if (constraint.kind == ir::AttributeKind::kUnit) return addKnown(ir::UnitAttr::get(context_));
  if (!constraint.enumeration) {
    Attr& open = attributes_.emplace_back();
    const ir::Type type = constraint.type.getFixedType();
    const bool isNumber = constraint.kind == ir::AttributeKind::kInteger ||
                          constraint.kind == ir::AttributeKind::kFloat;
    return isNumber && type && hasSort(type) ? declareNumber(open, type) : &open;
  }
  if (isFlagsName(name) && op.semantics != nullptr) {
    // Only the low bits of `overflowFlags` are in use.
    const Term bits = formula_.declare({kFlagsWidth});
    if (const uint64_t count = countValues(constraint); count < 1U << kFlagsWidth) {
      formula_.assume(
          formula_.test("bvult", {bits, Term::integer(kFlagsWidth, static_cast<int64_t>(count))}));
    }
    return &attributes_.emplace_back(
        Attr{.kind = Attr::Kind::kFlags, .term = bits, .flags = &constraint});
  }
  const std::vector<ir::EnumDefinition::Case>& cases = constraint.enumeration->cases;
  constexpr uint64_t kMostFlagValues = 256;
  if (constraint.enumeration->isFlags() && countValues(constraint) > kMostFlagValues)
    return &attributes_.emplace_back();
  const uint64_t value = constraint.enumeration->isFlags()
                             ? choices_.choose(countValues(constraint))
                             : cases[choices_.choose(cases.size())].value;
  const ir::Attribute known = ods::getEnumAttribute(context_, constraint, value);
  if (!known) throw DeadEnd();
  return addKnown(known);
}

ir::Type Graph::getType(Attr& attribute) {
  if (attribute.kind == Attr::Kind::kOpen) {
    if (!attribute.excluded.empty())
      throw Unsupported{"it computes with an attribute that it has compared"};
    // It can only be of use as a number.
    declareNumber(attribute, typings_.types()[choices_.choose(typings_.types().size())]);
  }
  return attribute.kind == Attr::Kind::kKnown ? attribute.known.getType() : attribute.type;
}

ir::Attribute Graph::findConstant(Attr& attribute) {
  if (attribute.kind == Attr::Kind::kFlags) {
    const uint64_t value = choices_.choose(countValues(*attribute.flags));
    formula_.assume(formula_.equal(attribute.term, static_cast<int64_t>(value)));
    attribute = *addKnown(attribute.flags->getDialectEnum(context_, value));
  }
  return attribute.known;
}

Term Graph::getTerm(Attr& attribute, const ir::AttributeConstraint* flags) {
  if (attribute.kind == Attr::Kind::kOpen) getType(attribute);
  if (attribute.kind != Attr::Kind::kKnown) return attribute.term;
  if (flags == nullptr) return Term::of(context_, attribute.known);
  return Term::integer(kFlagsWidth,
                       static_cast<int64_t>(flags->readDialectEnum(attribute.known).value()));
}

Outline Graph::getOutline(Op& op) {
  Outline outline{context_.getOperationName(op.name)};
  for (Value* operand : op.operands) outline.operands.push_back(getType(*operand));
  for (Value* result : op.results) outline.results.push_back(getType(*result));
  for (const auto& [name, attribute] : op.attributes) {
    if (attribute == nullptr || findAttribute(context_, op, name) == nullptr) continue;
    ir::Attribute value = attribute->known;
    if (attribute->kind == Attr::Kind::kFlags)
      value = attribute->flags->getDialectEnum(context_, 0);
    if (!value) value = makeConstant(context_, getType(*attribute), "0");
    outline.attributes.push_back({ir::StringAttr::get(context_, name), value});
  }
  return outline;
}

bool Graph::isOpenSame(Attr& open, Attr& other, Asking asking) {
  if (other.kind != Attr::Kind::kKnown) {
    if (asking == Asking::kDecide || !open.excluded.empty())
      throw Unsupported{"it compares two attributes of which it knows nothing"};
    getType(other);
  } else if (std::ranges::count(open.excluded, other.known) != 0) {
    return false;
  } else if (!ask(asking)) {
    open.excluded.push_back(other.known);
    return false;
  }
  open = other;
  return true;
}

bool Graph::areSame(Attr* first, Attr* second, Asking asking) {
  if (first == second || first == nullptr || second == nullptr) return first == second;
  if (first->kind > second->kind) std::swap(first, second);
  if (first->kind == Attr::Kind::kOpen) return isOpenSame(*first, *second, asking);
  if (second->kind == Attr::Kind::kKnown) return first->known == second->known;
  if (second->kind == Attr::Kind::kFlags) {
    const bool isOfKind =
        first->kind == Attr::Kind::kKnown
            ? second->flags->readDialectEnum(first->known).has_value()
            : first->flags != nullptr && first->flags->mnemonic == second->flags->mnemonic;
    return isOfKind && ask(asking, formula_.equal(getTerm(*first, second->flags), second->term));
  }
  if (getType(*first) != second->type) return false;
  const Term term = getTerm(*first);
  if (!ask(asking)) {
    if (first->mayVary || second->mayVary) return false;
    // Two NaNs may differ in their bits.
    const Term isNan = term.sort.isFloat() ? formula_.test("fp.isNaN", {term}) : Term::truth(false);
    formula_.assume(formula_.anyOf({formula_.negate(formula_.equal(term, second->term)), isNan}));
    return false;
  }
  formula_.assume(formula_.equal(term, second->term));
  return true;
}

}  // namespace pdlvm::prove
