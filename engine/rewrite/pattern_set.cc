#include "pdlvm/engine/rewrite/pattern_set.h"

#include <fmt/core.h>

#include <algorithm>

#include "pdlvm/engine/hosts/ir/ir_builtins.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/exception.h"

namespace pdlvm {

Status PatternSet::add(const bytecode::Program& program, const Hooks& hooks) {
  for (const bytecode::Unit& unit : program.units) {
    for (const bytecode::Import& import : unit.imports) {
      usesHooks_ = usesHooks_ || hooks.table().contains({import.role, import.name});
    }
  }
  const std::optional<Hooks> extended = addBuiltinHooks(program, hooks);
  return vm_.link(program, context_, extended ? *extended : hooks);
}

void PatternSet::add(RewritePattern pattern) {
  const auto index = static_cast<uint32_t>(native_.size());
  const std::string& root = native_.emplace_back(std::move(pattern)).root;
  if (root.empty()) {
    insertNative(nativeForAll_, index);
    for (std::vector<uint32_t>& list : nativeByRoot_) {
      if (!list.empty()) insertNative(list, index);
    }
    return;
  }
  const uint32_t id = context_.getOperationName(root).id();
  if (id >= nativeByRoot_.size()) nativeByRoot_.resize(id + 1);
  if (nativeByRoot_[id].empty()) nativeByRoot_[id] = nativeForAll_;
  insertNative(nativeByRoot_[id], index);
}

/// As in upstream, at equal benefit a pattern with a root goes before one without.
void PatternSet::insertNative(std::vector<uint32_t>& list, uint32_t index) const {
  const auto strength = [&](uint32_t i) {
    return std::pair(native_[i].benefit, !native_[i].root.empty());
  };
  list.insert(std::ranges::upper_bound(list, strength(index), std::greater(), strength), index);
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

std::string PatternSet::describe(PatternId id) const {
  if (!getName(id).empty()) return fmt::format("'{}'", oneLine(getName(id)));
  const SourcePosition position = getPosition(id);
  if (position.line == 0) return fmt::format("#{}", id);
  return fmt::format("at {}:{}", oneLine(position.file), position.line);
}

}  // namespace pdlvm
