#pragma once

#include <mlir/Rewrite/FrozenRewritePatternSet.h>

#include <span>
#include <string>
#include <vector>

#include "pdlvm/engine/driver/pattern_catalog.h"
#include "pdlvm/engine/hosts/mlir/mlir_host.h"
#include "pdlvm/engine/vm/vm.h"

namespace pdlvm {

class LinkedProgram;

/// A frozen set, in the form that pdlvm's drivers need. If it has one program, they run that
/// directly. Each of several runs through its `mlir::RewritePattern`s, as it would under MLIR's
/// drivers.
class MlirPatternIndex final : public PatternCatalog {
 public:
  MlirPatternIndex(mlir::MLIRContext* context, mlir::FrozenRewritePatternSet set);

  mlir::MLIRContext* getContext() const { return context_; }
  const mlir::FrozenRewritePatternSet& getSet() const { return set_; }

  size_t size() const override { return vm_->patterns().size() + native_.size(); }
  const std::string& getName(PatternId id) const override;
  SourcePosition getPosition(PatternId id) const override;

  bool hasPatternFor(mlir::OperationName name) const {
    return vm_->hasPatternFor(name) || !nativeFor(name).empty();
  }
  /// Whether a pattern may see or change what lies outside the isolated operation around its root.
  bool runsUserCode() const;
  /// Whether a program has reported an error through its `mlir::RewritePattern`s.
  bool hasFailedProgram() const;

  const vm::Vm<MlirHost>& vm() const { return *vm_; }
  bool hasNative() const { return !native_.empty(); }
  std::span<const PatternId> nativeFor(mlir::OperationName name) const {
    const auto found = nativeByRoot_.find(name);
    return found != nativeByRoot_.end() ? found->second : nativeForAll_;
  }
  /// Null for a pattern in bytecode.
  const mlir::RewritePattern* findNative(PatternId id) const {
    return id < vm_->patterns().size() ? nullptr : nativeAt(id).pattern;
  }
  bytecode::Priority priorityOfNative(PatternId id) const { return nativeAt(id).priority; }

 private:
  struct Native {
    const mlir::RewritePattern* pattern;
    bytecode::Priority priority;
    std::string name;
  };

  const Native& nativeAt(PatternId id) const { return native_[id - vm_->patterns().size()]; }
  void addNative(const mlir::RewritePattern& pattern, bool hasRoot, std::vector<PatternId>& list);
  void sort(std::vector<PatternId>& list) const;

  mlir::MLIRContext* context_;
  mlir::FrozenRewritePatternSet set_;
  std::vector<const LinkedProgram*> programs_;
  /// The one that runs directly. May be null.
  const LinkedProgram* program_ = nullptr;
  const vm::Vm<MlirHost>* vm_;
  std::vector<Native> native_;
  /// Each list includes the patterns for all operations.
  llvm::DenseMap<mlir::OperationName, std::vector<PatternId>> nativeByRoot_;
  std::vector<PatternId> nativeForAll_;
};

}  // namespace pdlvm
