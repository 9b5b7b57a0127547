#include "pdlvm/ir/format/op_view.h"

#include <algorithm>

#include "pdlvm/ir/context.h"

namespace pdlvm::ir::format {

using Kind = Element::Kind;

Extent OpView::getExtent(Part part) const {
  if (part.index != kAllGroups) return ir::getExtent(op_, part);
  if (part.kind == Part::Kind::kOperand) return {0, op_.getNumOperands()};
  if (part.kind == Part::Kind::kResult) return {0, op_.getNumResults()};
  return {0, part.kind == Part::Kind::kRegion ? op_.getNumRegions() : op_.getNumSuccessors()};
}

Attribute OpView::getAttribute(const Element& variable) const {
  const AttributeDefinition& attribute = definition_.attributes[variable.part.index];
  const Attribute value = op_.getProperties().cast<DictionaryAttr>().lookup(attribute.name);
  return value ? value : attribute.defaultValue;
}

bool OpView::isPresent(const Element& element) const {
  if (element.isRef) return false;
  if (element.isVariable(Part::Kind::kAttribute)) {
    return getAttribute(element) != definition_.attributes[element.part.index].defaultValue;
  }
  if (!element.is(Kind::kVariable) && !element.is(Kind::kTypes)) {
    return std::ranges::any_of(element.children,
                               [&](const Element& child) { return isPresent(child); });
  }
  const Extent extent = getExtent(element.part);
  const bool isOneRegion = element.part.kind == Part::Kind::kRegion &&
                           element.part.index != kAllGroups &&
                           getArity(definition_, element.part) == Arity::kSingle;
  return isOneRegion ? !op_.getRegion(extent.start).empty() : extent.size != 0;
}

size_t OpView::chooseBranch(const Element& group) const {
  for (size_t branch = 0; branch < 2; ++branch) {
    for (const Element& element : group.children[branch].children) {
      if (element.isAnchor) return isPresent(element) ? branch : 1 - branch;
    }
  }
  return 0;
}

bool OpView::isSpeltElsewhere(const NamedAttribute& property) const {
  for (uint32_t i = 0; i < definition_.attributes.size(); ++i) {
    if (definition_.attributes[i].name != property.name) continue;
    return format_.spellsAttribute(i) || property.value == definition_.attributes[i].defaultValue;
  }
  // Segment sizes show in the text, unless it runs the groups together.
  return property.name == op_.getContext().common().operandSegmentSizes
             ? !format_.wholeLists.has(Part::Kind::kOperand)
             : !format_.wholeTypeLists.has(Part::Kind::kResult);
}

std::vector<NamedAttribute> OpView::getDictionary(const Element& element) const {
  const bool isPropDict = element.is(Kind::kPropDict);
  std::vector<NamedAttribute> entries;
  if (isPropDict || !format_.hasPropDict) {
    for (const NamedAttribute& property : op_.getProperties().cast<DictionaryAttr>().getValue()) {
      if (!isSpeltElsewhere(property)) entries.push_back(property);
    }
  }
  if (isPropDict) return entries;
  const std::span<const NamedAttribute> others = op_.getDiscardableAttrs().getValue();
  const auto middle = entries.insert(entries.end(), others.begin(), others.end());
  std::ranges::inplace_merge(entries, middle, {},
                             [](const NamedAttribute& entry) { return entry.name.getValue(); });
  return entries;
}

std::vector<PrintedPart> OpView::getArguments(const Element& custom) const {
  std::vector<PrintedPart> arguments(custom.children.size());
  for (size_t i = 0; i < arguments.size(); ++i) {
    const Element& argument = custom.children[i];
    if (argument.is(Kind::kString)) {
      arguments[i].attribute = StringAttr::get(op_.getContext(), argument.text);
    } else if (argument.is(Kind::kAttrDict)) {
      arguments[i].attribute = DictionaryAttr::get(op_.getContext(), getDictionary(argument));
    } else if (argument.isVariable(Part::Kind::kAttribute)) {
      arguments[i].attribute = getAttribute(argument);
    } else {
      arguments[i].extent = getExtent(argument.part);
    }
  }
  return arguments;
}

}  // namespace pdlvm::ir::format
