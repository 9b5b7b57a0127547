#include "pdlvm/ir/op_builder.h"

#include <algorithm>
#include <vector>

namespace pdlvm::ir {
namespace {

bool isNormal(OperationName op, DictionaryAttr properties, DictionaryAttr attributes) {
  for (const NamedAttribute& entry : attributes.getValue()) {
    if (getPropertyName(op, entry.name)) return false;
  }
  if (properties == op.getDefaultProperties()) return true;
  for (const NamedAttribute& entry : op.getDefaultProperties().getValue()) {
    if (!properties.lookup(entry.name)) return false;
  }
  for (const NamedAttribute& entry : properties.getValue()) {
    const StringAttr property = getPropertyName(op, entry.name);
    if (property && property != entry.name) return false;
  }
  return !properties.getValue().empty();
}

bool isNativeProperty(OperationName op, StringAttr name) {
  return std::ranges::any_of(op.getDefinition()->attributes, [&](const AttributeDefinition& each) {
    return each.name == name && each.isNativeProperty;
  });
}

void upgradeProperties(OperationState& state) {
  const OpDefinition& definition = *state.name.getDefinition();
  Context& context = state.name.getContext();
  for (const AttributeDefinition& attribute : definition.attributes) {
    const auto properties = state.properties.cast<DictionaryAttr>();
    const Attribute value = properties.lookup(attribute.name);
    if (!value || attribute.constraint.admits(value)) continue;
    std::vector entries(properties.getValue().begin(), properties.getValue().end());
    entries.push_back({attribute.name, definition.upgrade(context, attribute.constraint, value)});
    state.properties = DictionaryAttr::get(context, entries);
  }
}

void moveInherentAttributes(OperationState& state, bool isParsed) {
  const auto properties = state.properties.cast<DictionaryAttr>();
  // Weakest first, since the later of two entries wins.
  const std::span<const NamedAttribute> defaults = state.name.getDefaultProperties().getValue();
  std::vector<NamedAttribute> inherent;
  inherent.reserve(defaults.size() + state.attributes.getValue().size() +
                   properties.getValue().size());
  inherent.assign(defaults.begin(), defaults.end());
  std::vector<NamedAttribute> discardable;
  for (const NamedAttribute& entry : state.attributes.getValue()) {
    const StringAttr property = getPropertyName(state.name, entry.name);
    if (property && !(isParsed && isNativeProperty(state.name, property))) {
      inherent.push_back({property, entry.value});
    } else {
      discardable.push_back(entry);
    }
  }
  for (const NamedAttribute& entry : properties.getValue()) {
    const StringAttr property = getPropertyName(state.name, entry.name);
    inherent.push_back({property ? property : entry.name, entry.value});
  }

  const auto dictionaryOrNull = [&](std::span<const NamedAttribute> entries) {
    return entries.empty() ? DictionaryAttr()
                           : DictionaryAttr::get(state.name.getContext(), entries);
  };
  state.properties = dictionaryOrNull(inherent);
  if (discardable.size() != state.attributes.getValue().size()) {
    state.attributes = dictionaryOrNull(discardable);
  }
}

}  // namespace

StringAttr getPropertyName(OperationName op, StringAttr name) {
  for (const AttributeDefinition& attribute : op.getDefinition()->attributes) {
    if (attribute.name == name) return name;
  }
  const Context::Common& common = op.getContext().common();
  if (op.hasTrait(Trait::kAttrSizedOperands) &&
      (name == common.operandSegmentSizes || name.getValue() == "operand_segment_sizes")) {
    return common.operandSegmentSizes;
  }
  if (op.hasTrait(Trait::kAttrSizedResults) &&
      (name == common.resultSegmentSizes || name.getValue() == "result_segment_sizes")) {
    return common.resultSegmentSizes;
  }
  return {};
}

void detail::normalizeAttributes(OperationState& state, bool isParsed) {
  const auto properties = state.properties.dynCast<DictionaryAttr>();
  // Properties of any other kind are for the verifier to refuse.
  if (state.properties && !properties) return;
  if (!isNormal(state.name, properties, state.attributes)) moveInherentAttributes(state, isParsed);
  if (isParsed && state.name.getDefinition()->upgrade != nullptr) upgradeProperties(state);
}

void OpBuilder::setInsertionPointAfterValue(Value value) {
  if (value.isBlockArgument()) {
    setInsertionPointToStart(value.getParentBlock());
  } else {
    setInsertionPointAfter(value.getDefiningOp());
  }
}

Block* OpBuilder::createBlock(BlockInsertPoint where, std::span<const Type> argTypes,
                              std::span<const Location> locations) {
  Block* block = Block::create(getContext());
  for (size_t i = 0; i < argTypes.size(); ++i) {
    block->addArgument(argTypes[i], i < locations.size() ? locations[i] : Location());
  }
  where.region->insertBefore(where.before, block);
  setInsertionPointToEnd(block);
  if (listener_ != nullptr) listener_->notifyBlockInserted(block, {});
  return block;
}

}  // namespace pdlvm::ir
