#include "pdlvm/ir/definition/type_inference.h"

#include <algorithm>

#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/definition/groups.h"

namespace pdlvm::ir {
namespace {

Type getPropertyType(OperationName name, Attribute properties, Part attribute) {
  const StringAttr key = name.getDefinition()->attributes[attribute.index].name;
  return getTypeOfAttribute(properties.dynCast<DictionaryAttr>().lookup(key));
}

/// `results` holds the types that are inferred so far, one for each group.
Type getSourceType(const OperationState& state, std::span<const Type> results, Part source) {
  if (source.kind == Part::Kind::kAttribute) {
    return getPropertyType(state.name, state.properties, source);
  }
  if (source.kind == Part::Kind::kResult) return results[source.index];
  const std::optional<Extent> group =
      findGroup(state.name, state.properties, source, static_cast<uint32_t>(state.operands.size()));
  const Value value = group && group->size != 0 ? state.operands[group->start] : Value();
  return value ? value.getType() : Type();
}

bool isQuantized(Type element) {
  return element.isa<OpaqueType>() && element.cast<OpaqueType>().getDialect() == "quant";
}

}  // namespace

bool inferResultTypes(const OperationState& state, std::vector<Type>& out) {
  out.clear();
  if (!canInferResultTypes(state.name)) return false;
  const OpDefinition& definition = *state.name.getDefinition();
  for (const ValueGroup& group : definition.results) {
    if (group.arity != Arity::kSingle) return false;
    out.push_back(group.type.getFixedType());
  }

  // One result may follow from another, whatever the order of the rules.
  for (bool progressed = true; progressed;) {
    progressed = false;
    for (const TypeRule& rule : definition.typeRules) {
      if (rule.target.kind != Part::Kind::kResult || out[rule.target.index]) continue;
      const Type source = getSourceType(state, out, rule.source);
      out[rule.target.index] = deriveTypes(state.name.getContext(), rule.kind, source).each;
      if (out[rule.target.index]) progressed = true;
    }
    if (std::ranges::find(out, Type()) == out.end()) return true;
  }
  return false;
}

bool determinesResultTypes(const OpDefinition& definition) {
  std::vector<bool> isKnown;
  for (const ValueGroup& group : definition.results) {
    if (group.arity != Arity::kSingle) return false;
    isKnown.push_back(static_cast<bool>(group.type.getFixedType()));
  }
  for (bool progressed = true; progressed;) {
    progressed = false;
    for (const TypeRule& rule : definition.typeRules) {
      if (rule.target.kind != Part::Kind::kResult || isKnown[rule.target.index]) continue;
      if (rule.source.kind == Part::Kind::kResult && !isKnown[rule.source.index]) continue;
      isKnown[rule.target.index] = true;
      progressed = true;
    }
  }
  return !isKnown.empty() && std::ranges::count(isKnown, false) == 0;
}

bool admitsResultTypes(const OpDefinition& definition, std::span<const Type> inferred,
                       std::span<const Type> others) {
  if (inferred.size() != others.size()) return false;
  for (uint32_t i = 0; i < inferred.size(); ++i) {
    const auto rule =
        std::ranges::find(definition.typeRules, Part{Part::Kind::kResult, i}, &TypeRule::target);
    const TypeRule::Kind kind =
        rule != definition.typeRules.end() ? rule->kind : TypeRule::Kind::kSame;
    if (!agrees(kind, others[i], inferred[i])) return false;
  }
  return true;
}

bool agreesLoosely(TypeRule::Kind kind, Type actual, Type derived) {
  const bool mayBeQuantized = kind == TypeRule::Kind::kCompatibleOrQuantized;
  if (kind != TypeRule::Kind::kCompatible && kind != TypeRule::Kind::kBoolOfCompatibleShape &&
      !mayBeQuantized) {
    return false;
  }
  const Type element = getElementTypeOrSelf(actual);
  const Type wanted = getElementTypeOrSelf(derived);
  return (element == wanted || (mayBeQuantized && (isQuantized(element) || isQuantized(wanted)))) &&
         getContainer(actual) == getContainer(derived) && haveCompatibleShapes(actual, derived);
}

DerivedTypes deriveTypes(Context& context, TypeRule::Kind kind, Type source) {
  if (!source) return {};
  switch (kind) {
    case TypeRule::Kind::kSame:
    case TypeRule::Kind::kCompatible:
    case TypeRule::Kind::kCompatibleOrQuantized:
      return {source};
    case TypeRule::Kind::kBoolOfSameShape:
    case TypeRule::Kind::kBoolOfCompatibleShape: {
      const Type i1 = IntegerType::get(context, 1);
      return {source.isa<ShapedType>() ? source.cast<ShapedType>().clone(context, i1) : i1};
    }
    case TypeRule::Kind::kElementType:
      return {getElementTypeOrSelf(source)};
    case TypeRule::Kind::kComplexElementType:
      if (!source.isa<ComplexType>()) return {};
      return {source.cast<ComplexType>().getElementType()};
    case TypeRule::Kind::kFunctionInputs:
    case TypeRule::Kind::kFunctionResults:
      break;
  }
  const auto function = source.dynCast<FunctionType>();
  if (!function) return {};
  const bool wantsInputs = kind == TypeRule::Kind::kFunctionInputs;
  return {.isList = true, .list = wantsInputs ? function.getInputs() : function.getResults()};
}

Type getTypeOfAttribute(Attribute attribute) {
  if (!attribute) return {};
  return attribute.isa<TypeAttr>() ? attribute.cast<TypeAttr>().getValue() : attribute.getType();
}

Type getSourceType(const Operation& op, Part source) {
  if (source.kind == Part::Kind::kAttribute) {
    return getPropertyType(op.getName(), op.getInherentAttrs(), source);
  }
  const Extent group = getExtent(op, source);
  const Value value = group.size != 0 ? getValue(op, source.kind, group.start) : Value();
  return value ? value.getType() : Type();
}

}  // namespace pdlvm::ir
