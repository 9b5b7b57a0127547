#pragma once

#include <atomic>
#include <memory>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/capi/hooks.h"
#include "pdlvm/engine/capi/rewriter.h"
#include "pdlvm/engine/rewrite/pattern_set.h"

struct PdlvmProgramImpl : pdlvm::bytecode::Program {};

namespace pdlvm::capi {

/// The callback of a PdlvmPattern, with its user data.
struct PatternCallback {
  bool operator()(ir::Operation* op, Rewriter& rewriter,
                  const RemappedOperands* operands = nullptr) const;

  decltype(PdlvmPattern::matchAndRewrite) matchAndRewrite;
  std::shared_ptr<void> userData;
};

/// Learns how the opt tool spells the constants of `program`. Fails if linking it would define an
/// operation in a frozen context.
Status prepareToLink(const bytecode::Program& program, PdlvmContextImpl& context);

inline const Hooks& hooksOrNone(PdlvmHooks hooks) {
  static const Hooks kNone;
  return hooks != nullptr ? *hooks : kNone;
}

/// Runs a driver, and unless `verifies` is false the verifier before and after it.
Status drive(ir::Operation& root, const PatternSet& patterns, bool verifies,
             FunctionRef<Status()> driver);

}  // namespace pdlvm::capi

/// The sets for conversions derive from this in a file of their own, which a host can do without.
struct PdlvmPatternSetImpl {
  explicit PdlvmPatternSetImpl(PdlvmContext context) : context(context) {}
  virtual ~PdlvmPatternSetImpl() = default;

  virtual const pdlvm::PatternSet& get() const = 0;
  virtual pdlvm::Status add(const pdlvm::bytecode::Program& program, const pdlvm::Hooks& hooks) = 0;
  /// `pattern` has no callback yet.
  virtual void add(pdlvm::RewritePattern pattern, pdlvm::capi::PatternCallback callback) = 0;

  void checkOpen() const {
    pdlvm::capi::expect(!isSealed, "the pattern set has been stored in a slot, and cannot change");
  }

  pdlvm::capi::RefCount references;
  pdlvm::capi::Ref<PdlvmContextImpl> context;
  std::atomic<bool> isSealed = false;
};
