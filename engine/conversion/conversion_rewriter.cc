#include "pdlvm/engine/conversion/conversion_rewriter.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "pdlvm/engine/conversion/conversion_rewriter_impl.h"
#include "pdlvm/engine/conversion/refusal.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm {

using Link = ValueMapping::Link;

ConversionRewriter::ConversionRewriter(ir::Context& context, Listener* listener)
    : Rewriter(context), userListener_(listener), impl_(std::make_unique<Impl>(context, listener)) {
  setListener(&impl_->log);
}

ConversionRewriter::~ConversionRewriter() {
  try {
    resetState({});
  } catch (const std::bad_alloc&) {
    // This is the unwinding from such an exception, whose handler must give the IR up anyway.
    return;
  }
  impl_->records.clear();
}

ConversionRewriter::State ConversionRewriter::getCurrentState() const {
  return {impl_->log.size()};
}

void ConversionRewriter::resetState(State state) {
  std::vector<Impl::StaleBranch>& branches = impl_->staleBranches;
  while (!branches.empty() && branches.back().state.numChanges > state.numChanges)
    branches.pop_back();
  // What was created is freed only at the end, so no address comes to mean something else.
  const RewriteLog::Leftovers leftovers = impl_->log.undoTo(state.numChanges);
  for (ir::Operation* op : leftovers.ops) {
    if (!op->isRetired()) retireWithContents(op);
  }
  for (ir::Block* block : leftovers.blocks) {
    if (!block->isRetired()) retireWithContents(block);
  }
  clearInsertionPoint();
}

bool ConversionRewriter::remap(ir::Value value, ir::Location location,
                               std::vector<ir::Value>& results) {
  if (converter_ == nullptr) {
    std::ranges::copy(impl_->mapping.findLatestReplacement(value), std::back_inserter(results));
    return true;
  }
  const std::optional<TypeConverter::Types> types = converter_->lookup(value.getType());
  if (!types) return refuseType(*this, location, value.getType());
  impl_->materializer.toTarget(value, *types, location, converter_, results);
  return true;
}

bool ConversionRewriter::getRemappedValues(ir::Value value, std::vector<ir::Value>& results) {
  return remap(value, value.getLoc(), results);
}

ir::Value ConversionRewriter::getRemappedValue(ir::Value value) {
  std::vector<ir::Value>& values = impl_->values;
  values.clear();
  if (!getRemappedValues(value, values)) return {};
  if (values.size() == 1) return values.front();
  notifyMatchFailure(value.getLoc(), fmt::format("a value of type {} became {} values, not one",
                                                 toString(value.getType()), values.size()));
  return {};
}

std::optional<RemappedOperands> ConversionRewriter::getRemappedOperands(const ir::Operation& op) {
  impl_->operands.clear();
  impl_->operandEnds.clear();
  for (const ir::Value operand : op.getOperands()) {
    if (!remap(operand, op.getLoc(), impl_->operands)) return std::nullopt;
    impl_->operandEnds.push_back(static_cast<uint32_t>(impl_->operands.size()));
  }
  return RemappedOperands(impl_->operands, impl_->operandEnds);
}

bool ConversionRewriter::wasOpReplaced(ir::Operation* op) const {
  return impl_->records.isGoing(op);
}

bool ConversionRewriter::checkNotReplaced(ir::Operation* op) {
  if (!checkNotErased(op)) return false;
  if (!wasOpReplaced(op)) return true;
  fail(fmt::format("changes '{}', which is already replaced or erased", op->getName().str()));
  return false;
}

bool ConversionRewriter::mapReplacement(ir::Value from, Values to, bool isWithOp) {
  ValueMapping& mapping = impl_->mapping;
  if (mapping.getLink(from) >= Link::kReplacedAlone) {
    fail("replaces a value that is already replaced");
  } else if (std::ranges::count(to, nullptr, &ir::Value::getParentBlock) != 0) {
    fail("replaces a value with one that is in no block");
  } else if (mapping.wouldLoop(from, to)) {
    fail("replaces a value with itself, or with one that it has replaced");
  } else {
    mapping.replace(from, to, isWithOp ? Link::kReplacedWithOp : Link::kReplacedAlone);
    return true;
  }
  return false;
}

void ConversionRewriter::markReplaced(ir::Operation* op) {
  if (getInsertionPoint() == op) setInsertionPointAfter(op);
  impl_->records.get(op).marks |= OpRecords::kReplaced;
  impl_->log.add(change::ReplacedOp{op, converter_});
}

bool ConversionRewriter::replaceOpAsConverted(ir::Operation* op, Values replacements) {
  const bool countsAgree = replacements.size() == op->getNumResults();
  if (converter_ == nullptr || (countsAgree && replacements.size() < 2)) return false;
  std::vector<Values>& groups = impl_->groups;
  groups.clear();
  Values rest = replacements;
  for (const ir::Value result : op->getResults()) {
    const std::optional<TypeConverter::Types> types = converter_->lookup(result.getType());
    if (!types || types->size() > rest.size()) return false;
    groups.push_back(rest.first(types->size()));
    rest = rest.subspan(types->size());
    // Where one value for each result is a possible reading too, the types must decide.
    const auto typeOf = [](ir::Value value) { return value ? value.getType() : ir::Type(); };
    if (countsAgree && !std::ranges::equal(groups.back(), *types, {}, typeOf)) return false;
  }
  if (rest.empty()) replaceOpWithMultiple(op, groups);
  return rest.empty();
}

void ConversionRewriter::replaceOp(ir::Operation* op, Values replacements) {
  if (replaceOpAsConverted(op, replacements) || !checkCount(op, replacements.size())) return;
  std::vector<Values>& groups = impl_->groups;
  groups.clear();
  // As in MLIR, null drops a result.
  for (const ir::Value& value : replacements) groups.emplace_back(&value, value ? 1 : 0);
  replaceOpWithMultiple(op, groups);
}

void ConversionRewriter::replaceOpWithMultiple(ir::Operation* op,
                                               std::span<const Values> replacements) {
  if (!checkNotReplaced(op) || !checkCount(op, replacements.size()) ||
      !std::ranges::all_of(replacements, [&](Values to) { return checkReplacements(op, to); })) {
    return;
  }
  for (uint32_t i = 0; i < op->getNumResults(); ++i) {
    if (!mapReplacement(op->getResult(i), replacements[i], true)) break;
  }
  markReplaced(op);
}

void ConversionRewriter::eraseOp(ir::Operation* op) {
  if (op->isRetired() || wasOpReplaced(op)) return;
  for (const ir::Value result : op->getResults()) {
    if (impl_->mapping.getLink(result) < Link::kReplacedAlone) mapReplacement(result, {}, true);
  }
  markReplaced(op);
}

void ConversionRewriter::replaceAllUsesWith(ir::Value from, ir::Value to) {
  if (from != to) replaceAllUsesWith(from, Values(&to, 1));
}

void ConversionRewriter::replaceAllUsesWith(ir::Value from, Values to) {
  if (std::ranges::all_of(to, [&](ir::Value value) { return checkNotNull(value); }) &&
      mapReplacement(from, to, false)) {
    impl_->log.add(change::ReplacedValue{from, converter_});
  }
}

void ConversionRewriter::setUse(ir::OpOperand& use, ir::Value value) {
  impl_->log.setUse(use, value);
  impl_->log.add(change::ModifiedOp{use.getOwner(), true});
}

void ConversionRewriter::eraseBlocks(std::span<ir::Block* const> blocks) {
  for (ir::Block* block : blocks) {
    if (block->getParent() == nullptr) {
      fail("erases a block that is in no region");
      return;
    }
    if (getInsertionBlock() == block) clearInsertionPoint();
    impl_->log.unlinkBlock(block);
  }
}

void ConversionRewriter::startOpModification(ir::Operation* op) {
  impl_->log.startModification(op);
}

void ConversionRewriter::finalizeOpModification(ir::Operation* op) {
  checkOperands(op);
  if (!impl_->log.endModification(op, false)) {
    fail(fmt::format("finalizes a change to '{}' that it did not start", op->getName().str()));
  }
}

void ConversionRewriter::cancelOpModification(ir::Operation* op) {
  if (!impl_->log.endModification(op, true)) {
    fail(fmt::format("cancels a change to '{}' that it did not start", op->getName().str()));
  }
}

}  // namespace pdlvm
