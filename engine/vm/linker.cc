#include "pdlvm/engine/vm/linker.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <set>

#include "pdlvm/bytecode/selection.h"
#include "pdlvm/engine/vm/call_cache.h"
#include "pdlvm/engine/vm/code_linker.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/pages.h"

namespace pdlvm::vm {
namespace {

bool isCacheable(const Hook& hook) {
  const auto isInterned = [](bytecode::Kind kind) {
    return kind == bytecode::Kind::kAttribute || kind == bytecode::Kind::kType;
  };
  return hook.effects == Effects::kPure && hook.arguments.size() <= CallCache::kMaxArguments &&
         hook.results.size() <= 1 && std::ranges::all_of(hook.arguments, isInterned) &&
         std::ranges::all_of(hook.results, isInterned);
}

uint64_t takeCacheKey() {
  static std::atomic<uint64_t> last = 0;
  return last += 2;
}

LinkedFunction withCode(const bytecode::Function& function, const Cell* code, Arena& arena) {
  const std::vector<Kind>& kinds = function.registers;
  auto* copies = static_cast<Kind*>(arena.allocate(kinds.size() * sizeof(Kind)));
  std::uninitialized_copy(kinds.begin(), kinds.end(), copies);
  return {code, {copies, kinds.size()}, function.numArguments};
}

void linkFunctions(const bytecode::Unit& unit, const HostTables& tables, LinkedUnit& linked) {
  CodeLinker linker(unit, tables, linked);
  const size_t matcherStart = linker.link(unit.matcher);
  std::vector<size_t> starts;
  starts.reserve(unit.rewriters.size());
  for (const bytecode::Function& rewriter : unit.rewriters) starts.push_back(linker.link(rewriter));

  // Only now has the code stopped moving.
  linked.matcher = withCode(unit.matcher, &linked.code[matcherStart], linked.arena);
  std::vector<LinkedFunction> rewriters;
  rewriters.reserve(starts.size());
  for (size_t i = 0; i < starts.size(); ++i) {
    rewriters.push_back(withCode(unit.rewriters[i], &linked.code[starts[i]], linked.arena));
  }
  for (size_t i = 0; i < unit.patterns.size(); ++i) {
    linked.patterns[i].rewriter = rewriters[unit.patterns[i].rewriter];
    const uint32_t record = linker.records()[i];
    if (record != CodeLinker::kNoRecord) linked.patterns[i].record = linked.matcher.code + record;
  }
}

}  // namespace

const LinkedPattern* LinkedUnit::patternAfter(const Cell* cell) const {
  const LinkedPattern* first = nullptr;
  for (const LinkedPattern& pattern : patterns) {
    const bool isAfter = pattern.record != nullptr && pattern.record >= cell;
    if (isAfter && (first == nullptr || pattern.record < first->record)) first = &pattern;
  }
  return first;
}

Status checkImports(const bytecode::Program& program, const HookTable& hooks) {
  Diagnostic error("the patterns need hooks that this host does not provide");
  std::set<bytecode::Import> seen;
  for (const bytecode::Unit& unit : program.units) {
    for (const bytecode::Import& import : unit.imports) {
      if (!seen.insert(import).second || findHook(hooks, import) != nullptr) continue;
      std::vector<std::string> others;
      if (const auto found = hooks.find({import.role, import.name}); found != hooks.end()) {
        for (const Hook& hook : found->second) {
          others.push_back(describeSignature(hook.arguments, hook.results));
        }
      }
      error.addNote({}, fmt::format("{} {}{} is {}{}", nameOf(import.role), quote(import.name),
                                    describeSignature(import.arguments, import.results),
                                    others.empty() ? "missing" : "registered as ",
                                    fmt::join(others, " and as ")));
    }
  }
  if (error.notes.empty()) return {};
  const auto isNamed = [&](const bytecode::Import& import) {
    return hooks.contains({import.role, import.name});
  };
  if (!std::ranges::all_of(seen, isNamed))
    bytecode::notePatternsWithoutHooks(error, program, isNamed);
  return error;
}

Diagnostic unreadableConstant(std::string_view text, const Diagnostic& reason) {
  constexpr size_t kShown = 80;
  return Diagnostic(fmt::format("the host cannot read the constant {}{}: {}",
                                oneLine(text.substr(0, kShown)), text.size() > kShown ? "..." : "",
                                reason.message));
}

std::unique_ptr<LinkedUnit> linkUnit(const bytecode::Unit& unit, const HostTables& tables,
                                     const HookTable& hooks, uint32_t firstPatternIndex) {
  auto linked = std::make_unique<LinkedUnit>();
  linked->files = unit.files;
  for (const bytecode::Import& import : unit.imports) {
    const bool takesOneHandle = import.arguments.size() == 1 &&
                                !isRange(import.arguments.front()) && import.results.empty();
    const Hook& hook = *findHook(hooks, import);
    linked->hooks.push_back({import.name, hook,
                             fmt::format("the hook {} failed", quote(import.name)), takesOneHandle,
                             isCacheable(hook) ? takeCacheKey() : 0});
  }
  reserveToFill(linked->patterns, unit.patterns.size());
  for (const bytecode::Pattern& pattern : unit.patterns) {
    const auto index = static_cast<uint32_t>(firstPatternIndex + linked->patterns.size());
    const bool hasRoot = pattern.root != bytecode::Pattern::kAnyRoot;
    const Range* generated = lookUpAll(linked->arena, pattern.generatedOps, tables.opNames);
    linked->patterns.push_back({pattern.rank, pattern.benefit, pattern.size, index,
                                LinkedFunction(), pattern.name, &linked->files[pattern.file],
                                pattern.line, pattern.column,
                                hasRoot ? tables.opNames[pattern.root] : 0, generated->words()});
  }
  linkFunctions(unit, tables, *linked);
  linked->prefilter.build(unit, tables, linked->matcher.code);
  return linked;
}

}  // namespace pdlvm::vm
