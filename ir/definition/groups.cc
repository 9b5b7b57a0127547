#include "pdlvm/ir/definition/groups.h"

#include <algorithm>

#include "pdlvm/ir/context.h"

namespace pdlvm::ir {
namespace {

std::optional<Extent> splitBySizes(Attribute attribute, size_t numGroups, uint32_t count,
                                   uint32_t index) {
  const auto array = attribute.dynCast<DenseArrayAttr>();
  if (!array || !array.isI32()) return std::nullopt;
  const std::span<const int32_t> sizes = array.getValues<int32_t>();
  if (sizes.size() != numGroups || index >= numGroups) return std::nullopt;
  Extent extent;
  uint64_t total = 0;
  for (uint32_t i = 0; i < sizes.size(); ++i) {
    if (sizes[i] < 0) return std::nullopt;
    if (i == index) extent = {static_cast<uint32_t>(total), static_cast<uint32_t>(sizes[i])};
    total += static_cast<uint64_t>(sizes[i]);
  }
  return total == count ? std::optional(extent) : std::nullopt;
}

/// The size of the list if no group has the name.
template <class Group>
uint32_t indexOf(const std::vector<Group>& groups, std::string_view name) {
  return static_cast<uint32_t>(std::ranges::find(groups, name, &Group::name) - groups.begin());
}

}  // namespace

std::optional<Extent> findGroup(OperationName name, Attribute properties, Part part,
                                uint32_t count) {
  const OpDefinition* definition = name.getDefinition();
  if (definition == nullptr) return std::nullopt;
  const bool isOperand = part.kind == Part::Kind::kOperand;
  const std::vector<ValueGroup>& groups = isOperand ? definition->operands : definition->results;
  if (!name.hasTrait(isOperand ? Trait::kAttrSizedOperands : Trait::kAttrSizedResults)) {
    return splitEvenly(groups, count, part.index);
  }
  const Context::Common& common = name.getContext().common();
  const StringAttr sizes = isOperand ? common.operandSegmentSizes : common.resultSegmentSizes;
  return splitBySizes(properties.dynCast<DictionaryAttr>().lookup(sizes), groups.size(), count,
                      part.index);
}

std::optional<Extent> findGroup(const Operation& op, Part part) {
  const OpDefinition* definition = op.getName().getDefinition();
  if (definition == nullptr) return std::nullopt;
  switch (part.kind) {
    case Part::Kind::kOperand:
      return findGroup(op.getName(), op.getInherentAttrs(), part, op.getNumOperands());
    case Part::Kind::kResult:
      return findGroup(op.getName(), op.getInherentAttrs(), part, op.getNumResults());
    case Part::Kind::kRegion:
      return splitEvenly(definition->regions, op.getNumRegions(), part.index);
    case Part::Kind::kSuccessor:
      return splitEvenly(definition->successors, op.getNumSuccessors(), part.index);
    case Part::Kind::kAttribute:
      break;
  }
  return std::nullopt;
}

std::optional<Part> findPart(const OpDefinition& definition, std::string_view name) {
  std::optional<Part> found;
  const auto search = [&](Part::Kind kind, const auto& groups) {
    for (uint32_t i = 0; !found && i < groups.size(); ++i) {
      if (getName(definition, {kind, i}) == name) found = {kind, i};
    }
  };
  search(Part::Kind::kOperand, definition.operands);
  search(Part::Kind::kResult, definition.results);
  search(Part::Kind::kAttribute, definition.attributes);
  search(Part::Kind::kRegion, definition.regions);
  search(Part::Kind::kSuccessor, definition.successors);
  return found;
}

std::string_view getName(const OpDefinition& definition, Part part) {
  switch (part.kind) {
    case Part::Kind::kOperand:
      return definition.operands[part.index].name;
    case Part::Kind::kResult:
      return definition.results[part.index].name;
    case Part::Kind::kRegion:
      return definition.regions[part.index].name;
    case Part::Kind::kSuccessor:
      return definition.successors[part.index].name;
    case Part::Kind::kAttribute:
      break;
  }
  return definition.attributes[part.index].name.getValue();
}

Arity getArity(const OpDefinition& definition, Part part) {
  switch (part.kind) {
    case Part::Kind::kOperand:
      return definition.operands[part.index].arity;
    case Part::Kind::kResult:
      return definition.results[part.index].arity;
    case Part::Kind::kRegion:
      return definition.regions[part.index].arity;
    case Part::Kind::kSuccessor:
      return definition.successors[part.index].arity;
    case Part::Kind::kAttribute:
      break;
  }
  const AttributeDefinition& attribute = definition.attributes[part.index];
  return attribute.optional || attribute.defaultValue ? Arity::kOptional : Arity::kSingle;
}

Operation::OperandRange getOperandGroup(const Operation& op, uint32_t index) {
  const Extent extent = getExtent(op, {Part::Kind::kOperand, index});
  return op.getOperands().slice(extent.start, extent.size);
}

Operation::OperandRange getOperandGroup(const Operation& op, std::string_view name) {
  const OpDefinition* definition = op.getName().getDefinition();
  return getOperandGroup(op, definition != nullptr ? indexOf(definition->operands, name) : 0);
}

Operation::ResultRange getResultGroup(const Operation& op, uint32_t index) {
  const Extent extent = getExtent(op, {Part::Kind::kResult, index});
  return op.getResults().slice(extent.start, extent.size);
}

Operation::ResultRange getResultGroup(const Operation& op, std::string_view name) {
  const OpDefinition* definition = op.getName().getDefinition();
  return getResultGroup(op, definition != nullptr ? indexOf(definition->results, name) : 0);
}

}  // namespace pdlvm::ir
