#pragma once

#include <cstdint>
#include <utility>

#include "pdlvm/engine/driver/host.h"
#include "pdlvm/engine/rewrite/attempts.h"
#include "pdlvm/engine/rewrite/clean_up.h"
#include "pdlvm/engine/rewrite/forwarding_listener.h"
#include "pdlvm/ir/walk.h"
#include "pdlvm/support/function_ref.h"

namespace pdlvm {

/// Lets the drivers run on pdlvm's own IR. `engine/driver/host.h` describes each member.
struct IrDriverHost {
  using Host = IrHost;
  using Listener = Rewriter::Listener;
  using Patterns = PatternSet;
  using Attempts = IrAttempts;
  using CleanUp = IrCleanUp;
  /// Stands for what its regions hold.
  using Scope = ir::Operation*;

  /// Each operation stores its own, so there is no hash table, and an operation can be on one
  /// worklist only.
  struct Slots {
    uint32_t& operator[](ir::Operation* op) const { return op->driverState().worklistSlot; }
    uint32_t take(ir::Operation* op) const { return std::exchange((*this)[op], 0); }
    static void clear() {}
    static void prefetch(const ir::Operation* op) { ir::prefetch(op); }
  };

  template <class Driver>
  class Events final : public ForwardingListener {
   public:
    Events(Driver& driver, Rewriter::Listener* next) : ForwardingListener(next), driver_(driver) {}

    void notifyOperationInserted(ir::Operation* op, ir::InsertPoint previous) override {
      ForwardingListener::notifyOperationInserted(op, previous);
      driver_.noteInserted(op, !previous.isSet());
    }
    void notifyOperationModified(ir::Operation* op) override {
      ForwardingListener::notifyOperationModified(op);
      driver_.noteModified(op);
    }
    void notifyOperationErased(ir::Operation* op) override {
      ForwardingListener::notifyOperationErased(op);
      driver_.noteErased(op);
    }

   private:
    Driver& driver_;
  };

  template <class Enter, class Leave>
  static void walk(Scope scope, Enter enter, Leave leave) {
    ir::walk(
        *scope, [&](ir::Operation& op) { return enter(&op); },
        [&](ir::Operation& op) { leave(&op); });
  }
  static void walkReachable(Scope scope, FunctionRef<void(ir::Operation*)> visit);
  template <class Visit>
  static void forEachNested(ir::Operation* op, Visit visit) {
    ir::walkPreOrder(*op, [&](ir::Operation& each) { visit(&each); });
  }

  static Scope parentScope(ir::Operation* op) { return op->getParentOp(); }
  static ir::Operation* parentOp(ir::Operation* op) { return op->getParentOp(); }
  static uint32_t numRegions(ir::Operation* op) { return op->getNumRegions(); }
  static const std::function<bool()>* findInterruptCheck(ir::Operation* op) {
    return op->getContext().getInterruptCheck();
  }

  template <class Test>
  static bool anyUser(ir::Value value, Test test) {
    const ir::OpOperand* use = value.storage()->getFirstUse();
    while (use != nullptr && !test(use->getOwner())) use = use->getNextUse();
    return use != nullptr;
  }

  static std::string_view nameOf(const ir::Operation* op) { return op->getName().str(); }
  static driver::Root describe(const ir::Operation* op) { return {nameOf(op), op->getPosition()}; }
};

static_assert(driver::DriverHost<IrDriverHost>);

}  // namespace pdlvm
