#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/bytecode/selection.h"
#include "pdlvm/engine/hosts/ir/ir_host.h"
#include "pdlvm/engine/vm/vm.h"

namespace pdlvm {

using Hooks = vm::Hooks<IrHost>;

/// Links a program, with its hooks, into whatever is to run it.
using LinkProgram = FunctionRef<Status(const bytecode::Program&, const Hooks&)>;

/// A pattern written in C++.
struct RewritePattern {
  std::string name;
  /// The name of the operations that it is offered. Empty for all.
  std::string root;
  uint32_t benefit = 0;
  /// Returns whether it matched. It makes its changes through the rewriter, whose insertion point
  /// is before the operation.
  std::function<bool(ir::Operation*, Rewriter&)> matchAndRewrite;
  /// What it may create. A conversion prefers the patterns that are fewest steps from legal.
  std::vector<std::string> generatedOps;
  /// Whether a conversion may apply it to what it has itself created.
  bool hasBoundedRecursion = false;
};

/// Bytecode programs and C++ patterns, tried together in order of benefit. At equal benefit C++
/// patterns go first. Once filled, a set may be shared between threads.
class PatternSet : public PatternCatalog {
 public:
  /// `add` leaves out what `filter` does.
  explicit PatternSet(ir::Context& context, PatternFilter filter = {})
      : context_(context), selector_(std::move(filter)) {}

  /// Verifies and links `program`. Neither argument needs to outlive the call.
  Status add(const bytecode::Program& program, const Hooks& hooks = {});
  void add(RewritePattern pattern);
  /// Once all is added: an error if no pattern has gone by some entry of the filter.
  Status checkFilter() const { return selector_.checkNames(); }

  ir::Context& getContext() const { return context_; }
  size_t size() const override { return vm_.patterns().size() + native_.size(); }

  /// Whether a pattern for such operations is in the set.
  bool hasPatternFor(ir::OperationName name) const {
    return vm_.hasPatternFor(name) || !nativeFor(name).empty();
  }
  /// Whether any C++ pattern or hook of the user's is in use.
  bool runsUserCode() const { return usesHooks_ || !native_.empty(); }
  /// Whether a pattern goes out from its root through the standard library, as to a symbol.
  bool reachesOut() const { return reachesOut_; }
  /// Whether a pattern may see or change what lies outside the isolated operation around its root.
  bool mayLeaveFunction() const { return runsUserCode() || reachesOut(); }

  const std::string& getName(PatternId id) const override;
  SourcePosition getPosition(PatternId id) const override;

  // The rest are for drivers.

  const vm::Vm<IrHost>& vm() const { return vm_; }
  bool hasNative() const { return !native_.empty(); }
  /// The C++ patterns for operations of this name, best first.
  std::span<const PatternId> nativeFor(ir::OperationName name) const {
    const bool hasOwn = name.id() < nativeByRoot_.size() && !nativeByRoot_[name.id()].empty();
    return hasOwn ? nativeByRoot_[name.id()] : nativeForAll_;
  }
  /// Null for a pattern in bytecode.
  const RewritePattern* findNative(PatternId id) const {
    return id < vm_.patterns().size() ? nullptr : &native_[id - vm_.patterns().size()];
  }
  bytecode::Priority priorityOfNative(PatternId id) const {
    return bytecode::Priority::ofNative(findNative(id)->benefit, !findNative(id)->root.empty());
  }
  /// Whether the C++ pattern matched. An error's message continues the words "pattern X".
  Result<bool> runNative(PatternId id, ir::Operation* op, Rewriter& rewriter) const;

 private:
  Status link(const bytecode::Program& program, const Hooks& hooks);
  void insertNative(std::vector<PatternId>& list, PatternId id) const;
  /// After `count` patterns in bytecode have come before them.
  void renumberNative(size_t count);

  ir::Context& context_;
  bytecode::PatternSelector selector_;
  vm::Vm<IrHost> vm_;
  std::vector<RewritePattern> native_;
  /// By the name's id. A list that is not empty includes the patterns for all operations.
  std::vector<std::vector<PatternId>> nativeByRoot_;
  std::vector<PatternId> nativeForAll_;
  bool usesHooks_ = false;
  bool reachesOut_ = false;
};

}  // namespace pdlvm
