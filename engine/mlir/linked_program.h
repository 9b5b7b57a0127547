#pragma once

#include <atomic>
#include <deque>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/bytecode/reach.h"
#include "pdlvm/engine/driver/pattern_catalog.h"
#include "pdlvm/engine/hosts/mlir/mlir_host.h"
#include "pdlvm/engine/vm/vm.h"

namespace mlir {
class TypeConverter;
}  // namespace mlir

namespace pdlvm {

/// All the programs of one pattern set, on its context. Once the set is frozen, threads share it.
class LinkedProgram : public PatternCatalog {
 public:
  /// What one call has added. It is kept for `explain`, and for linking again with fewer patterns.
  struct Part {
    bytecode::Program program;
    vm::Hooks<MlirHost> hooks;
    const mlir::TypeConverter* converter = nullptr;
    /// Those can see or change anything.
    bool callsUserHooks = false;
    bytecode::Reach reach = bytecode::Reach::kLocal;
  };

  /// On an error, nothing is added.
  Status add(Part part, mlir::MLIRContext& context);

  const std::deque<Part>& parts() const { return parts_; }
  const vm::Vm<MlirHost>& vm() const { return vm_; }
  std::span<const vm::LinkedPattern* const> patterns() const { return vm_.patterns(); }
  size_t size() const override { return patterns().size(); }
  const std::string& getName(PatternId id) const override { return patterns()[id]->name; }
  SourcePosition getPosition(PatternId id) const override { return patterns()[id]->position(); }
  /// For MLIR's logs and filters, which need one for every pattern.
  const std::string& getDebugName(PatternId id) const { return states_[id].debugName; }
  const mlir::TypeConverter* getConverter(PatternId id) const { return states_[id].converter; }

  /// No other program has had it.
  uint64_t id() const { return id_; }

  /// Whether the pattern has made a mistake under one of MLIR's drivers, and so applies no more.
  bool hasFailed(PatternId id) const {
    return states_[id].hasFailed.load(std::memory_order_relaxed);
  }
  /// Gives what it was before.
  bool setFailed(PatternId id, bool hasFailed) const {
    return states_[id].hasFailed.exchange(hasFailed);
  }

 private:
  struct State {
    std::string debugName;
    const mlir::TypeConverter* converter = nullptr;
    mutable std::atomic<bool> hasFailed = false;
  };

  static uint64_t nextId();

  std::deque<Part> parts_;
  vm::Vm<MlirHost> vm_;
  std::deque<State> states_;
  uint64_t id_ = nextId();
};

}  // namespace pdlvm
