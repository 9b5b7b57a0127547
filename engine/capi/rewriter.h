#pragma once

#include <memory>
#include <string>
#include <vector>

#include "pdlvm/engine/capi/handles.h"
#include "pdlvm/engine/rewrite/rewriter.h"

namespace pdlvm {
class RemappedOperands;
}

/// What C code changes IR through. One that a callback borrows lives on the stack.
struct PdlvmRewriterImpl {
  explicit PdlvmRewriterImpl(pdlvm::ir::OpBuilder& builder) : builder(builder) {}
  explicit PdlvmRewriterImpl(pdlvm::Rewriter& rewriter) : builder(rewriter), rewriter(&rewriter) {}

  pdlvm::Rewriter& getRewriter() const {
    pdlvm::capi::expect(rewriter != nullptr, "a materialization can only build");
    return *rewriter;
  }

  /// Gives a list to C, and keeps it until the next.
  PdlvmValues lend(std::vector<pdlvm::ir::Value> values) {
    lent = std::move(values);
    return pdlvm::capi::wrap(lent);
  }

  /// Takes over the error that the last call left in `rewriter`. Returns whether there was none.
  bool collectError();
  /// Keeps the exception that is being handled as the error.
  void collectException(const char* function) noexcept;
  /// Hands the error back, for the driver, once the callback has returned.
  void returnError() {
    if (!error.empty()) rewriter->fail(std::move(error));
  }

  pdlvm::ir::OpBuilder& builder;
  /// Null in a materialization.
  pdlvm::Rewriter* rewriter = nullptr;
  /// Those of the root, in a conversion pattern.
  const pdlvm::RemappedOperands* operands = nullptr;
  /// Holds `rewriter`, if `pdlvmRewriterCreate` made it.
  std::shared_ptr<void> owned;
  /// The first. It continues the words "pattern X".
  std::string error;
  std::vector<pdlvm::ir::Value> lent;
};

namespace pdlvm::capi {

/// A `guard` for the functions of a rewriter, which keeps what goes wrong for the driver. If `body`
/// returns nothing, the result says whether it worked.
template <class Body>
auto change(PdlvmRewriter rewriter, Body body, const char* function = __builtin_FUNCTION()) {
  const auto run = [&] {
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
      return true;
    } else {
      return wrap(body());
    }
  };
  using Wrapped = decltype(run());
  if (rewriter == nullptr) return Wrapped{};
  try {
    const Wrapped result = run();
    if (rewriter->collectError()) return result;
  } catch (...) {
    rewriter->collectException(function);
  }
  return Wrapped{};
}

// As `require`, but what has been erased is a Misuse too.
ir::Operation* requireLive(PdlvmOp op);
ir::Block* requireLive(PdlvmBlock block);
ir::Value requireLive(PdlvmValue value);
std::vector<ir::Value> requireLive(PdlvmValues values);

class ListenerAdapter final : public Rewriter::Listener {
 public:
  explicit ListenerAdapter(const PdlvmListener* callbacks) : callbacks_(readGrowable(callbacks)) {}

  /// Null if no listener was given, as drivers are faster without.
  Listener* get() { return callbacks_.size != 0 ? this : nullptr; }

  void notifyOperationInserted(ir::Operation* op, ir::InsertPoint previous) override {
    call(callbacks_.opInserted, op, previous.isSet());
  }
  void notifyBlockInserted(ir::Block* block, ir::BlockInsertPoint previous) override {
    call(callbacks_.blockInserted, block, previous.isSet());
  }
  void notifyOperationModified(ir::Operation* op) override { call(callbacks_.opModified, op); }
  void notifyOperationReplaced(ir::Operation* op, Rewriter::Values replacements) override {
    call(callbacks_.opReplaced, op, replacements);
  }
  void notifyOperationErased(ir::Operation* op) override { call(callbacks_.opErased, op); }
  void notifyBlockErased(ir::Block* block) override { call(callbacks_.blockErased, block); }
  void notifyPatternBegin(PatternId pattern, ir::Operation* op) override {
    call(callbacks_.patternBegin, pattern, op);
  }
  void notifyPatternEnd(PatternId pattern, bool applied) override {
    call(callbacks_.patternEnd, pattern, applied);
  }
  void notifyMatchFailure(ir::Location location, std::string_view reason) override {
    call(callbacks_.matchFailure, location, reason);
  }

 private:
  template <class Callback, class... Args>
  void call(Callback callback, Args... args) const {
    if (callback != nullptr) callback(wrap(args)..., callbacks_.userData);
  }

  PdlvmListener callbacks_;
};

}  // namespace pdlvm::capi
