#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pdlvm/engine/rewrite/forwarding_listener.h"

namespace pdlvm {

/// Listens to one attempt of a pattern, and passes all it hears on. It marks what the pattern
/// touches for `blamePatterns`, and can take back an attempt that only added operations.
class Journal final : public ForwardingListener {
 public:
  using ForwardingListener::ForwardingListener;

  void beginAttempt(uint32_t pattern) {
    origin_ = pattern + 1;
    created_.clear();
    changed_.clear();
  }

  /// Erases what the attempt created. Returns false, and does nothing, if it also changed IR that
  /// was there before.
  bool undoAttempt(Rewriter& rewriter);

  /// By this attempt. Some may be retired.
  std::span<ir::Operation* const> created() const { return created_; }
  std::span<ir::Operation* const> changed() const { return changed_; }

  void notifyOperationInserted(ir::Operation* op, ir::InsertPoint previous) override;
  void notifyBlockInserted(ir::Block* block, ir::BlockInsertPoint previous) override;
  void notifyOperationModified(ir::Operation* op) override;
  void notifyOperationErased(ir::Operation* op) override;
  void notifyBlockErased(ir::Block* block) override;

 private:
  void mark(ir::Operation& op) const;
  void markChanged(ir::Operation* op);

  uint32_t origin_ = 0;
  std::vector<ir::Operation*> created_;
  std::vector<ir::Operation*> changed_;
};

}  // namespace pdlvm
