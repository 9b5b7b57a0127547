#include "pdlvm/frontend/ods/approximation.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/ir/predicate/predicate.h"

namespace pdlvm::ods {
namespace {

using ir::AttributeKind;
using ir::Container;
using ir::PredicateView;
using ir::TypeClass;
using ir::TypeConstraint;

template <class T>
using Names = std::pair<std::string_view, T>;

constexpr auto kContainers = std::to_array<Names<Container>>({
    {"vector", Container::kVector},
    {"ranked_tensor", Container::kTensor},
    {"unranked_tensor", Container::kTensor},
    {"memref", Container::kMemRef},
    {"unranked_memref", Container::kMemRef},
});

constexpr auto kTypeClasses = std::to_array<Names<TypeClass>>({
    {"signless_integer", TypeClass::kSignlessInteger},
    {"signed_integer", TypeClass::kSignedInteger},
    {"unsigned_integer", TypeClass::kUnsignedInteger},
    {"float", TypeClass::kFloat},
    {"complex", TypeClass::kComplex},
    {"function", TypeClass::kFunction},
});

constexpr auto kAttributeKinds = std::to_array<Names<AttributeKind>>({
    {"unit_attr", AttributeKind::kUnit},
    {"integer_attr", AttributeKind::kInteger},
    {"float_attr", AttributeKind::kFloat},
    {"string_attr", AttributeKind::kString},
    {"type_attr", AttributeKind::kType},
    {"dictionary_attr", AttributeKind::kDictionary},
    {"symbol_ref", AttributeKind::kSymbolRef},
    {"dense_array", AttributeKind::kDenseArray},
    {"dense_elements", AttributeKind::kDenseElements},
});

std::string_view textIn(ir::Attribute argument) {
  return argument.isa<ir::StringAttr>() ? argument.cast<ir::StringAttr>().getValue() : "";
}

template <class T, size_t Size>
const T* lookup(const std::array<Names<T>, Size>& table, ir::Attribute name) {
  const auto* found = std::ranges::find(table, textIn(name), &Names<T>::first);
  return found != table.end() ? &found->second : nullptr;
}

void addConjuncts(ir::Attribute predicate, std::vector<PredicateView>& conjuncts) {
  const PredicateView view(predicate);
  if (view.word != "and") {
    if (!view.arguments.empty()) conjuncts.push_back(view);
    return;
  }
  for (const ir::Attribute operand : view.arguments) addConjuncts(operand, conjuncts);
}

/// The conditions that must all hold. Each has an argument.
std::vector<PredicateView> getConjuncts(ir::Attribute predicate) {
  std::vector<PredicateView> conjuncts;
  addConjuncts(predicate, conjuncts);
  return conjuncts;
}

bool admitsAnyElement(const TypeConstraint& type) {
  return type.classes.empty() && type.types.empty();
}

TypeConstraint unite(TypeConstraint left, const TypeConstraint& right) {
  if (left.containers.empty() || right.containers.empty()) return {};
  left.containers = left.containers | right.containers;
  if (admitsAnyElement(left) || admitsAnyElement(right)) return {left.containers};
  left.classes = left.classes | right.classes;
  for (const ir::Type type : right.types) {
    if (std::ranges::count(left.types, type) == 0) left.types.push_back(type);
  }
  return left;
}

/// One argument of `is`, `isa` or `or`.
TypeConstraint approximateAlternative(std::string_view word, ir::Attribute argument) {
  if (word == "or") return approximateType(argument);
  if (word == "is" && argument.isa<ir::TypeAttr>()) {
    return TypeConstraint::exactly(argument.cast<ir::TypeAttr>().getValue());
  }
  if (word != "isa") return {};
  if (const Container* container = lookup(kContainers, argument)) return {{*container}};
  if (const TypeClass* typeClass = lookup(kTypeClasses, argument)) {
    return {{Container::kNone}, {*typeClass}};
  }
  return {};
}

TypeConstraint approximateElement(ir::Attribute predicate) {
  TypeConstraint element = approximateType(predicate);
  return element.containers == ir::EnumSet{Container::kNone} ? element : TypeConstraint();
}

}  // namespace

TypeConstraint approximateType(ir::Attribute predicate) {
  // Any one conjunct would do. Later ones tend to refine earlier ones.
  TypeConstraint result;
  for (const PredicateView& conjunct : getConjuncts(predicate)) {
    TypeConstraint next = approximateAlternative(conjunct.word, conjunct.arguments.front());
    for (const ir::Attribute argument : conjunct.arguments.subspan(1)) {
      next = unite(std::move(next), approximateAlternative(conjunct.word, argument));
    }
    const bool isShaped = !result.containers.empty() && !result.containers.has(Container::kNone);
    if (conjunct.word == "element_type" && isShaped) {
      next = approximateElement(conjunct.arguments.front());
      next.containers = result.containers;
    }
    if (result.containers.empty() || (!admitsAnyElement(next) && !result.getFixedType())) {
      result = std::move(next);
    }
  }
  return result;
}

ir::AttributeConstraint approximateAttribute(ir::Attribute predicate) {
  ir::AttributeConstraint result;
  bool isArray = false;
  for (const PredicateView& conjunct : getConjuncts(predicate)) {
    const ir::Attribute first = conjunct.arguments.front();
    if (conjunct.word == "isa" && conjunct.arguments.size() == 1) {
      if (const AttributeKind* kind = lookup(kAttributeKinds, first)) result.kind = *kind;
      isArray = isArray || textIn(first) == "array_attr";
    } else if (conjunct.word == "dialect") {
      result.kind = AttributeKind::kDialect;
      result.dialect = textIn(first);
      result.mnemonic = textIn(conjunct.arguments.back());
    } else if (const PredicateView inner(first);
               isArray && conjunct.word == "elements" && inner.word == "each") {
      result = approximateAttribute(inner.arguments.front());
      ++result.arrayDepth;
      return result;
    }
  }
  if (isArray) return {.arrayDepth = 1};

  // The step that leads to the type that a constraint of this kind speaks of.
  std::string_view step;
  if (result.kind == AttributeKind::kInteger || result.kind == AttributeKind::kFloat) step = "type";
  if (result.kind == AttributeKind::kType) step = "held_type";
  if (result.kind == AttributeKind::kDenseArray) step = "element_type";
  for (const PredicateView& conjunct : getConjuncts(predicate)) {
    if (conjunct.word != step) continue;
    TypeConstraint type = approximateType(conjunct.arguments.front());
    if (!type.containers.empty()) result.type = std::move(type);
  }
  return result;
}

}  // namespace pdlvm::ods
