#include "pdlvm/engine/rewrite/pattern_set.h"

#include <algorithm>

#include "pdlvm/bytecode/reach.h"
#include "pdlvm/engine/hosts/ir/ir_builtins.h"
#include "pdlvm/support/exception.h"

namespace pdlvm {

Status PatternSet::add(const bytecode::Program& program, const Hooks& hooks) {
  if (selector_.admitsAll()) return link(program, hooks);
  Result<bytecode::Program> selected = selector_.select(program);
  PDLVM_TRY(selected);
  if (selector_.skipsMissingHooks()) PDLVM_TRY(removePatternsWithoutHooks(*selected, hooks));
  return link(*selected, hooks);
}

Status PatternSet::link(const bytecode::Program& program, const Hooks& hooks) {
  for (const bytecode::Unit& unit : program.units) {
    for (const bytecode::Import& import : unit.imports) {
      usesHooks_ = usesHooks_ || hooks.table().contains({import.role, import.name});
    }
  }
  reachesOut_ = reachesOut_ || bytecode::reachOf(program) != bytecode::Reach::kLocal;
  const std::optional<Hooks> extended = addBuiltinHooks(program, hooks);
  const size_t before = size();
  PDLVM_TRY(vm_.link(program, context_, extended ? *extended : hooks));
  renumberNative(size() - before);
  return {};
}

void PatternSet::renumberNative(size_t count) {
  for (PatternId& id : nativeForAll_) id += count;
  for (std::vector<PatternId>& list : nativeByRoot_) {
    for (PatternId& id : list) id += count;
  }
}

void PatternSet::add(RewritePattern pattern) {
  if (!selector_.admits(pattern.name)) return;
  const auto index = static_cast<PatternId>(size());
  const std::string& root = native_.emplace_back(std::move(pattern)).root;
  if (root.empty()) {
    insertNative(nativeForAll_, index);
    for (std::vector<PatternId>& list : nativeByRoot_) {
      if (!list.empty()) insertNative(list, index);
    }
    return;
  }
  const uint32_t id = context_.getOperationName(root).id();
  if (id >= nativeByRoot_.size()) nativeByRoot_.resize(id + 1);
  if (nativeByRoot_[id].empty()) nativeByRoot_[id] = nativeForAll_;
  insertNative(nativeByRoot_[id], index);
}

void PatternSet::insertNative(std::vector<PatternId>& list, PatternId id) const {
  const auto priorityOf = [&](PatternId each) { return priorityOfNative(each); };
  list.insert(std::ranges::upper_bound(list, priorityOf(id), {}, priorityOf), id);
}

Result<bool> PatternSet::runNative(PatternId id, ir::Operation* op, Rewriter& rewriter) const {
  try {
    return findNative(id)->matchAndRewrite(op, rewriter);
  } catch (...) {
    return Diagnostic(describeThrow());
  }
}

const std::string& PatternSet::getName(PatternId id) const {
  const RewritePattern* native = findNative(id);
  return native != nullptr ? native->name : vm_.patterns()[id]->name;
}

SourcePosition PatternSet::getPosition(PatternId id) const {
  return id < vm_.patterns().size() ? vm_.patterns()[id]->position() : SourcePosition();
}

}  // namespace pdlvm
