#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/hosts/ir/ir_host.h"
#include "pdlvm/engine/vm/vm.h"

namespace pdlvm {

using Hooks = vm::Hooks<IrHost>;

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
class PatternSet {
 public:
  explicit PatternSet(ir::Context& context) : context_(context) {}

  /// Verifies and links `program`. Neither argument needs to outlive the call.
  Status add(const bytecode::Program& program, const Hooks& hooks = {});
  void add(RewritePattern pattern);

  ir::Context& getContext() const { return context_; }
  size_t size() const { return vm_.patterns().size() + native_.size(); }

  /// Whether a pattern for such operations is in the set.
  bool hasPatternFor(ir::OperationName name) const {
    return vm_.hasPatternFor(name) || !nativeFor(name).empty();
  }
  /// Whether any C++ pattern or hook of the user's is in use. Only those can see or change what
  /// lies outside the isolated operation around their root.
  bool runsUserCode() const { return usesHooks_ || !native_.empty(); }

  /// Empty if the author gave none.
  const std::string& getName(PatternId id) const;
  /// Unknown for a C++ pattern.
  SourcePosition getPosition(PatternId id) const;
  /// For messages: the name in quotes, or else the position.
  std::string describe(PatternId id) const;

 private:
  friend class Legalizer;
  friend class PatternApplicator;
  friend class PatternOrder;

  PatternId idOfNative(size_t index) const {
    return static_cast<PatternId>(vm_.patterns().size() + index);
  }
  /// Null for a pattern in bytecode.
  const RewritePattern* findNative(PatternId id) const {
    return id < idOfNative(0) ? nullptr : &native_[id - idOfNative(0)];
  }

  /// Whether the C++ pattern matched. An error's message continues the words "pattern X".
  Result<bool> runNative(PatternId id, ir::Operation* op, Rewriter& rewriter) const;

  /// The C++ patterns for operations of this name, best first, as indices into `native_`.
  std::span<const uint32_t> nativeFor(ir::OperationName name) const {
    const bool hasOwn = name.id() < nativeByRoot_.size() && !nativeByRoot_[name.id()].empty();
    return hasOwn ? nativeByRoot_[name.id()] : nativeForAll_;
  }
  void insertNative(std::vector<uint32_t>& list, uint32_t index) const;

  ir::Context& context_;
  vm::Vm<IrHost> vm_;
  std::vector<RewritePattern> native_;
  /// By the name's id. A list that is not empty includes the patterns for all operations.
  std::vector<std::vector<uint32_t>> nativeByRoot_;
  std::vector<uint32_t> nativeForAll_;
  bool usesHooks_ = false;
};

}  // namespace pdlvm
