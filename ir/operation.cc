#include "pdlvm/ir/operation.h"

#include <fmt/core.h>

#include <algorithm>
#include <new>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/definition/definition_check.h"
#include "pdlvm/ir/op_builder.h"

namespace pdlvm::ir {
namespace {

// Most passes over large IR take time in proportion to these.
static_assert(sizeof(OpOperand) <= 24 && sizeof(ValueStorage) <= 24 && sizeof(Operation) <= 80);

uint8_t inlineCapacityFor(const OperationState& state) {
  // Their numbers are the tags below that one.
  constexpr size_t kMostInline = SpilledOperand::kTag;
  const size_t count = state.operands.size();
  return count <= kMostInline ? static_cast<uint8_t>(count) : 0;
}

DictionaryAttr withEntry(Context& context, DictionaryAttr dictionary, NamedAttribute entry) {
  std::vector<NamedAttribute> entries(dictionary.getValue().begin(), dictionary.getValue().end());
  std::erase_if(entries, [&](const NamedAttribute& old) { return old.name == entry.name; });
  if (entry.value) entries.push_back(entry);
  return entries.empty() ? DictionaryAttr() : DictionaryAttr::get(context, entries);
}

Block* lastBlockOf(const Operation& op) {
  const std::span<Region> regions = op.getRegions();
  const auto region = std::find_if(regions.rbegin(), regions.rend(),
                                   [](const Region& each) { return !each.empty(); });
  return region != regions.rend() ? region->getLastBlock() : nullptr;
}

}  // namespace

uint32_t BlockOperand::getOperandNumber() const {
  return static_cast<uint32_t>(this - getOwner()->getBlockOperands().data());
}

Operation::Operation(const OperationState& state)
    : name_(state.name),
      numResults_(static_cast<uint32_t>(state.types.size())),
      inlineCapacity_(inlineCapacityFor(state)),
      hasControl_(!state.successors.empty() || state.numRegions != 0),
      properties_(state.properties),
      attributes_(state.attributes),
      location_(state.location) {}

size_t Operation::allocationSize(size_t results, size_t operands, size_t successors,
                                 size_t regions) {
  const size_t header = successors + regions != 0 ? sizeof(ControlHeader) : 0;
  return (results * sizeof(ValueStorage)) + sizeof(Operation) + sizeOfRoom(operands) + header +
         (successors * sizeof(BlockOperand)) + (regions * sizeof(Region));
}

Operation* Operation::create(const OperationState& state) {
  const size_t size = allocationSize(state.types.size(), inlineCapacityFor(state),
                                     state.successors.size(), state.numRegions);
  auto* results = static_cast<ValueStorage*>(state.name.getContext().pool().allocate(size));
  auto* op = new (results + state.types.size()) Operation(state);

  for (uint32_t i = 0; i < op->numResults_; ++i) {
    new (op->getResult(i).storage()) ValueStorage(state.types[i], state.name.id(), i);
  }
  op->initOperands(state.operands);
  if (op->hasControl_) {
    new (op->control())
        ControlHeader{static_cast<uint32_t>(state.successors.size()), state.numRegions};
    BlockOperand* slot = op->getBlockOperands().data();
    for (Block* successor : state.successors) (new (slot++) BlockOperand(op))->set(successor);
    for (Region& region : op->getRegions()) new (&region) Region(op);
  }
  return op;
}

void Operation::initOperands(std::span<const Value> values) {
  numOperands_ = static_cast<uint32_t>(values.size());
  if (!isSpilled()) [[likely]] {
    for (size_t i = 0; i < values.size(); ++i)
      (new (inlineOperands() + i) OpOperand(i))->set(values[i]);
    return;
  }
  auto* slot = spilledOperands() = static_cast<SpilledOperand*>(
      getContext().pool().allocate(numOperands_ * sizeof(SpilledOperand)));
  for (const Value value : values) (new (slot++) SpilledOperand(this))->set(value);
}

void Operation::releaseOperands() {
  for (OpOperand& operand : getOpOperands()) operand.set({});
  if (isSpilled()) {
    getContext().pool().release(spilledOperands(), numOperands_ * sizeof(SpilledOperand));
  }
  numOperands_ = 0;
}

void Operation::setOperands(std::span<const Value> values) {
  releaseOperands();
  initOperands(values);
}

void Operation::dropReferences() {
  releaseOperands();
  for (BlockOperand& successor : getBlockOperands()) successor.set(nullptr);
}

void Operation::retire() {
  if (block_ != nullptr) block_->remove(this);
  dropReferences();
  isRetired_ = true;
}

void Operation::erase() {
  // Leaves first, following parent links in place of recursion.
  Operation* op = this;
  while (true) {
    if (Block* block = lastBlockOf(*op)) {
      if (block->empty()) {
        block->getParent()->remove(block);
        block->destroy();
      } else {
        op = block->getLastOp();
      }
      continue;
    }
    Operation* parent = op != this ? op->getParentOp() : nullptr;
    if (op->block_ != nullptr) op->block_->remove(op);
    op->destroy();
    if (parent == nullptr) return;
    op = parent;
  }
}

void Operation::destroy() {
  assert(block_ == nullptr && std::ranges::all_of(getRegions(), &Region::empty));
  dropReferences();
  for (const Value result : getResults()) result.replaceAllUsesWith({});
  getContext().pool().release(
      address() - (numResults_ * sizeof(ValueStorage)),
      allocationSize(numResults_, inlineCapacity_, getNumSuccessors(), getNumRegions()));
}

void Operation::setAttr(StringAttr name, Attribute value) {
  const auto properties = properties_.dynCast<DictionaryAttr>();
  const OpDefinition* definition = name_.getDefinition();
  const bool isInherent =
      definition != nullptr &&
      std::ranges::count(definition->attributes, name, &AttributeDefinition::name) != 0;
  if (properties.lookup(name) || (isInherent && !attributes_.lookup(name))) {
    properties_ = withEntry(getContext(), properties, {name, value});
  } else {
    attributes_ = withEntry(getContext(), attributes_, {name, value});
  }
}

bool Operation::fitsAssumedDefinition() const {
  const auto isKnown = [&](const NamedAttribute& property) {
    return getPropertyName(name_, property.name) == property.name;
  };
  return std::ranges::count(getOperands(), Value()) == 0 &&
         std::ranges::all_of(properties_.dynCast<DictionaryAttr>().getValue(), isKnown) &&
         checkDefinition(*this).ok();
}

bool Operation::isAncestor(const Operation* other) const {
  while (other != nullptr && other != this) other = other->getParentOp();
  return other != nullptr;
}

Diagnostic Operation::error(std::string_view message) const {
  return {getPosition(), fmt::format("'{}' op {}", name_.str(), message)};
}

}  // namespace pdlvm::ir
