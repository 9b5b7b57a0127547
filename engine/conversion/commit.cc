// The members of ConversionRewriter that carry out what it has put off.
#include <variant>

#include "pdlvm/engine/conversion/conversion_rewriter_impl.h"

namespace pdlvm {
namespace {

/// Tells a listener of the changes that were made at once.
struct Announce {
  void operator()(const change::CreatedOp& entry) const {
    listener.notifyOperationInserted(entry.op, {});
  }
  void operator()(const change::MovedOp& entry) const {
    listener.notifyOperationInserted(entry.op, *entry.previous);
  }
  void operator()(const change::CreatedBlock& entry) const {
    listener.notifyBlockInserted(entry.block, {});
  }
  void operator()(const change::MovedBlock& entry) const {
    listener.notifyBlockInserted(entry.block, *entry.previous);
  }
  void operator()(const change::ModifiedOp& entry) const {
    listener.notifyOperationModified(entry.op);
  }
  void operator()(const auto& /*other*/) const {}

  Rewriter::Listener& listener;
};

/// A use ahead of the replacement in its block keeps the old value, so that a value can be
/// replaced with something computed from it.
bool comesAfter(const ir::OpOperand& use, ir::Value replacement) {
  const ir::Operation* definition = replacement.getDefiningOp();
  return definition == nullptr || definition->getBlock() != use.getOwner()->getBlock() ||
         definition->isBeforeInBlock(use.getOwner());
}

/// Null unless the log has such an entry there.
ir::Operation* findReplaced(const RewriteLog& log, size_t index) {
  const auto* replaced =
      index < log.size() ? std::get_if<change::ReplacedOp>(&log[index]) : nullptr;
  return replaced != nullptr ? replaced->op : nullptr;
}

/// By the commit, large IR has left the cache. An operation is asked for first, and its record and
/// a user of it once that has arrived.
[[gnu::always_inline]] inline void prefetchAhead(const RewriteLog& log, const OpRecords& records,
                                                 size_t index) {
  constexpr size_t kLookAhead = 128;
  if (const ir::Operation* op = findReplaced(log, index + (2 * kLookAhead))) ir::prefetch(op);
  ir::Operation* op = findReplaced(log, index + kLookAhead);
  if (op == nullptr || op->getNumResults() == 0) return;
  records.prefetch(op);
  __builtin_prefetch(op->getResult(0).storage()->getFirstUse());
}

}  // namespace

void ConversionRewriter::commitReplacements() {
  Rewriter direct(getContext(), userListener_);
  Materializer& materializer = impl_->materializer;
  std::vector<ir::Value>& values = impl_->values;
  // Most values are used only by operations that go too. Only a listener wants those replaced.
  const auto findReplacement = [&](ir::Value value, const TypeConverter* converter) {
    const bool isWanted = userListener_ != nullptr || materializer.isNeeded(value);
    return isWanted ? materializer.toSource(value, converter) : ir::Value();
  };
  // By index, since the casts that this makes are logged too.
  for (size_t i = 0; i < impl_->log.size(); ++i) {
    prefetchAhead(impl_->log, impl_->records, i);
    const Change& entry = impl_->log[i];
    if (const auto* replaced = std::get_if<change::ReplacedOp>(&entry)) {
      ir::Operation* op = replaced->op;
      values.clear();
      for (const ir::Value result : op->getResults()) {
        values.push_back(findReplacement(result, replaced->converter));
      }
      if (userListener_ != nullptr) userListener_->notifyOperationReplaced(op, values);
      for (uint32_t j = 0; j < values.size(); ++j) {
        if (values[j]) direct.replaceAllUsesWith(op->getResult(j), values[j]);
      }
    } else if (const auto* alone = std::get_if<change::ReplacedValue>(&entry)) {
      if (const ir::Value to = findReplacement(alone->value, alone->converter)) {
        direct.replaceUsesWithIf(alone->value, to, [&](const ir::OpOperand& use) {
          return wasOpReplaced(use.getOwner()) || comesAfter(use, to);
        });
      }
    } else if (userListener_ != nullptr) {
      std::visit(Announce{*userListener_}, entry);
    }
  }
}

void ConversionRewriter::commitErasures() {
  setListener(userListener_);
  for (size_t i = 0; i < impl_->log.size(); ++i) {
    prefetchAhead(impl_->log, impl_->records, i);
    const Change& entry = impl_->log[i];
    if (const auto* replaced = std::get_if<change::ReplacedOp>(&entry)) {
      if (!replaced->op->isRetired()) retireWithContents(replaced->op);
    } else if (const auto* erased = std::get_if<change::ErasedBlock>(&entry)) {
      if (!erased->block->isRetired()) retireWithContents(erased->block);
    }
  }
  setListener(&impl_->log);
}

Status ConversionRewriter::commit(bool buildMaterializations) {
  // After a failure the caller may free the IR, so nothing may refer to it.
  const auto startAfresh = [&] {
    impl_ = std::make_unique<Impl>(getContext(), userListener_);
    setListener(&impl_->log);
  };
  if (Status branches = checkBranches(); !branches.ok()) {
    resetState({});
    impl_->records.clear();
    startAfresh();
    return branches;
  }
  impl_->staleBranches.clear();
  commitReplacements();
  commitErasures();
  impl_->materializer.forgetRetired();
  impl_->log.clear();
  impl_->mapping.clear();
  impl_->records.clear();
  releaseErased();
  clearInsertionPoint();

  if (Status misuse = takeError(); !misuse.ok()) {
    startAfresh();
    misuse.error().message.insert(0, "a conversion pattern ");
    return misuse;
  }
  return impl_->materializer.resolve(buildMaterializations, userListener_);
}

}  // namespace pdlvm
