#pragma once

#include <llvm/ADT/DenseMap.h>

#include <cstdint>
#include <utility>

#include "pdlvm/engine/driver/host.h"
#include "pdlvm/engine/mlir/attempts.h"
#include "pdlvm/engine/mlir/clean_up.h"
#include "pdlvm/engine/mlir/diagnostics.h"

namespace pdlvm {

/// Lets the drivers run on MLIR's operations. `engine/driver/host.h` describes each member.
struct MlirDriverHost {
  using Host = MlirHost;
  using Listener = mlir::RewriterBase::Listener;
  using Patterns = MlirPatternIndex;
  using Attempts = MlirAttempts;
  using CleanUp = MlirCleanUp;
  using Scope = mlir::Region*;

  /// An entry stays until `clear`, since most operations come back.
  class Slots {
   public:
    uint32_t& operator[](mlir::Operation* op) { return slots_[op]; }
    uint32_t take(mlir::Operation* op) {
      const auto found = slots_.find(op);
      return found != slots_.end() ? std::exchange(found->second, 0) : 0;
    }
    void clear() { slots_.clear(); }
    static void prefetch(const mlir::Operation* op) { __builtin_prefetch(op); }

   private:
    llvm::DenseMap<mlir::Operation*, uint32_t> slots_;
  };

  template <class Driver>
  class Events final : public UserListener {
   public:
    Events(Driver& driver, MlirDriverHost::Listener* user) : UserListener(user), driver_(driver) {}

    void notifyOperationInserted(mlir::Operation* op,
                                 mlir::OpBuilder::InsertPoint previous) override {
      UserListener::notifyOperationInserted(op, previous);
      driver_.noteInserted(op, !previous.isSet());
    }
    void notifyOperationModified(mlir::Operation* op) override {
      UserListener::notifyOperationModified(op);
      driver_.noteModified(op);
    }
    void notifyOperationErased(mlir::Operation* op) override {
      UserListener::notifyOperationErased(op);
      driver_.noteErased(op);
    }

   private:
    Driver& driver_;
  };

  template <class Enter, class Leave>
  static void walk(Scope scope, const Enter& enter, const Leave& leave) {
    for (mlir::Block& block : llvm::make_early_inc_range(*scope)) {
      for (mlir::Operation& op : llvm::make_early_inc_range(block)) {
        if (enter(&op)) {
          for (mlir::Region& region : op.getRegions()) walk(&region, enter, leave);
        }
        leave(&op);
      }
    }
  }
  static void walkReachable(Scope scope, FunctionRef<void(mlir::Operation*)> visit);
  template <class Visit>
  static void forEachNested(mlir::Operation* op, Visit visit) {
    const auto enter = [&](mlir::Operation* each) {
      visit(each);
      return true;
    };
    for (mlir::Region& region : op->getRegions()) walk(&region, enter, [](mlir::Operation*) {});
  }

  static Scope parentScope(mlir::Operation* op) { return op->getParentRegion(); }
  static mlir::Operation* parentOp(mlir::Operation* op) { return op->getParentOp(); }
  static uint32_t numRegions(mlir::Operation* op) { return op->getNumRegions(); }
  static const std::function<bool()>* findInterruptCheck(mlir::Operation* /*op*/) {
    return nullptr;
  }

  template <class Test>
  static bool anyUser(mlir::Value value, Test test) {
    return llvm::any_of(value.getUsers(), test);
  }

  static std::string_view nameOf(mlir::Operation* op) { return op->getName().getStringRef(); }
  static driver::Root describe(mlir::Operation* op) {
    return {nameOf(op), positionOf(op->getLoc())};
  }
};

static_assert(driver::DriverHost<MlirDriverHost>);

}  // namespace pdlvm
