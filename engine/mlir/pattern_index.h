#pragma once

#include <mlir/Rewrite/FrozenRewritePatternSet.h>

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/engine/mlir/stand_ins.h"

namespace pdlvm {

/// A frozen set, in the form that pdlvm's drivers need: they run its program directly, and pass
/// over the stand-ins.
class MlirPatternIndex final : public PatternCatalog {
 public:
  MlirPatternIndex(mlir::MLIRContext* context, mlir::FrozenRewritePatternSet set);

  mlir::MLIRContext* getContext() const { return context_; }
  const mlir::FrozenRewritePatternSet& getSet() const { return set_; }
  const LinkedProgram& getProgram() const { return *program_; }

  size_t size() const override { return standIns_.size() + native_.size(); }
  const std::string& getName(PatternId id) const override;
  SourcePosition getPosition(PatternId id) const override;
  /// What listeners and action handlers are shown.
  const mlir::RewritePattern& asPattern(PatternId id) const {
    return id < standIns_.size() ? *standIns_[id] : *nativeAt(id).pattern;
  }

  bool hasPatternFor(mlir::OperationName name) const {
    return vm().hasPatternFor(name) || !nativeFor(name).empty();
  }
  /// Whether a pattern may see or change what lies outside the isolated operation around its root.
  bool mayLeaveFunction() const;
  /// Whether a pattern has reported an error through a stand-in.
  bool hasFailedStandIn() const;

  const vm::Vm<MlirHost>& vm() const { return program_->vm(); }
  bool hasNative() const { return !native_.empty(); }
  std::span<const PatternId> nativeFor(mlir::OperationName name) const {
    const auto found = nativeByRoot_.find(name);
    return found != nativeByRoot_.end() ? found->second : nativeForAll_;
  }
  /// Null for a pattern in bytecode.
  const mlir::RewritePattern* findNative(PatternId id) const {
    return id < standIns_.size() ? nullptr : nativeAt(id).pattern;
  }
  bytecode::Priority priorityOfNative(PatternId id) const { return nativeAt(id).priority; }

 private:
  struct Native {
    const mlir::RewritePattern* pattern;
    bytecode::Priority priority;
    std::string name;
  };

  const Native& nativeAt(PatternId id) const { return native_[id - standIns_.size()]; }
  void findProgram();
  void addNative(const mlir::RewritePattern& pattern, bool hasRoot, std::vector<PatternId>& list);
  void sort(std::vector<PatternId>& list) const;

  mlir::MLIRContext* context_;
  mlir::FrozenRewritePatternSet set_;
  std::shared_ptr<const LinkedProgram> program_;
  /// One for each pattern of that.
  std::vector<const StandIn*> standIns_;
  std::vector<Native> native_;
  /// Each list includes the patterns for all operations.
  llvm::DenseMap<mlir::OperationName, std::vector<PatternId>> nativeByRoot_;
  std::vector<PatternId> nativeForAll_;
};

}  // namespace pdlvm
