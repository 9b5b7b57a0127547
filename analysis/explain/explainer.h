#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/analysis/explain/evaluator.h"
#include "pdlvm/analysis/explain/phrases.h"
#include "pdlvm/compiler/compiler.h"
#include "pdlvm/engine/vm/vm.h"
#include "pdlvm/ir/tool/opt_tool.h"

namespace pdlvm::explain {

/// One pattern of the set.
struct Rule {
  /// Empty if the author gave none.
  std::string name;
  SourcePosition position;
  uint64_t benefit = 0;
  /// The number of operations that it matches. Zero if the pattern came as pdl_interp.
  size_t size = 0;
  /// Empty if the root may have any name.
  std::string root;
  size_t unit = 0;
  /// Whether it came with no pdl. Then only the VM can tell whether it matches, and `tests` are
  /// those that could be read from the bytecode.
  bool isCompiled = false;
  std::vector<matcher::Test> tests;
  /// Whether its rewrite is known to call a hook. If that fails, the next pattern gets its turn.
  bool mayDecline = false;
};

/// A pattern that does not match.
struct Failure {
  const Rule* rule = nullptr;
  /// Nothing for a compiled pattern that passes all the tests that are known.
  std::optional<Miss> miss;
};

/// Finds out which patterns match an operation, and why the others do not.
class Explainer {
 public:
  /// `context` is that of the IR.
  explicit Explainer(ir::Context& context) : context_(context) {}

  /// Takes the compiler's patterns and links them, which may define operations. Call it once. The
  /// compiler's context must outlive this object.
  Status load(Compiler& compiler, const vm::Hooks<IrHost>& hooks, const ir::OptTool& tool);

  /// In the order of the source.
  std::span<const Rule> rules() const { return rules_; }
  /// The patterns whose root may have the name of `op`, in the order of the source.
  std::vector<const Rule*> findCandidates(const ir::Operation& op) const;

  /// The patterns that match, in the order in which a driver tries them.
  std::vector<const Rule*> findMatches(ir::Operation& op);
  /// The failures of `rules`, none of which matches, nearest first.
  std::vector<Failure> findFailures(ir::Operation& op, std::span<const Rule* const> rules);
  /// The condition that failed, at its place in the pattern.
  Diagnostic::Note describe(ir::Operation& op, const Failure& failure, ValueNames names);

  /// If a constraint has misbehaved or a search has gone on too long, the answers mean nothing.
  Status takeError() { return std::move(error_); }

 private:
  void fail(const Rule& rule, std::string_view deed, const ir::Operation& op);
  Status addSource(const ir::Operation& pattern, size_t unit, std::vector<Rule>& rules);
  void addCompiled(const bytecode::Unit& unit, size_t index, size_t firstInVm);

  ir::Context& context_;
  /// That of the tests' locations.
  ir::Context* patternContext_ = nullptr;
  matcher::Questions questions_;
  vm::HookTable hooks_;
  Evaluator evaluator_{questions_, context_, hooks_};
  std::vector<Rule> rules_;
  std::map<std::string, std::vector<const Rule*>, std::less<>> rulesByRoot_;

  vm::Vm<IrHost> vm_;
  vm::Frame<IrHost> frame_;
  /// From the VM's index of a compiled pattern to its place in `rules_`.
  std::map<size_t, size_t> compiledRules_;
  Status error_;
};

}  // namespace pdlvm::explain
