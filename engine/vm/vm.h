#pragma once

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/verifier.h"
#include "pdlvm/engine/vm/hooks.h"
#include "pdlvm/engine/vm/linker.h"
#include "pdlvm/engine/vm/match_machine.h"
#include "pdlvm/engine/vm/rewrite_machine.h"

namespace pdlvm::vm {

/// Programs, linked against one context of host `H`.
///
/// Once linked it never changes, so any number of threads may run it, each with its own Frame.
template <Host H>
class Vm {
 public:
  using Operation = H::Operation;

  /// Verifies `program`, interns its constants in `context`, and binds its imports to copies of
  /// `hooks`. On an error, no pattern is added.
  Status link(const bytecode::Program& program, H::Context& context, const Hooks<H>& hooks) {
    PDLVM_TRY(bytecode::verify(program));
    PDLVM_TRY(checkImports(program, hooks.table()));
    std::vector<HostTables> tables(program.units.size());
    for (size_t i = 0; i < tables.size(); ++i) {
      PDLVM_TRY(intern(program.units[i], context, tables[i]));
    }
    for (size_t i = 0; i < tables.size(); ++i) {
      const auto firstIndex = static_cast<uint32_t>(patterns_.size());
      add(linkUnit(program.units[i], tables[i], hooks.table(), firstIndex));
    }
    return {};
  }

  /// In the order of `LinkedPattern::index`.
  std::span<const LinkedPattern* const> patterns() const { return patterns_; }

  /// Whether some pattern may have a root of this name.
  bool hasPatternFor(H::OperationName name) const {
    return std::ranges::any_of(
        units_, [&](const auto& unit) { return unit->prefilter.hasPatternFor(H::key(name)); });
  }

  /// The first of `findAll`, or null. Stops as soon as no other pattern could win. If there is
  /// none, the reason may be `frame.error`.
  [[gnu::always_inline]] const Match<H>* findBest(Operation op, H& host, Frame<H>& frame) const {
    for (const UnitPointer& unit : units_) {
      if (const Target start = startOf(*unit, op))
        return findBestFrom(&unit, start, op, host, frame);
    }
    return nullptr;
  }

  /// Every match, best first: by benefit, then by size, then in the order of the source.
  std::span<const Match<H>> findAll(Operation op, H& host, Frame<H>& frame) const {
    reset(frame);
    for (const UnitPointer& unit : units_) {
      const size_t first = frame.matches.size();
      if (!run(*unit, startOf(*unit, op), Keep::kAll, op, host, frame)) return {};
      sortStably(std::span(frame.matches).subspan(first), [](const Match<H>& a, const Match<H>& b) {
        return a.pattern->rank < b.pattern->rank;
      });
    }
    sortStably(frame.matches, isStronger);
    return frame.matches;
  }

  /// Applies a match that `frame` holds. An error's message continues the words "pattern X".
  Result<RewriteOutcome> rewrite(const Match<H>& match, H& host, Frame<H>& frame) const {
    return RewriteMachine<H>(match, host, frame).run();
  }

 private:
  using UnitPointer = std::unique_ptr<const LinkedUnit>;

  [[gnu::always_inline]] static Target startOf(const LinkedUnit& unit, Operation op) {
    return unit.prefilter.template findStart<H>(op);
  }

  /// Returns false after an error.
  [[gnu::always_inline]] static bool run(const LinkedUnit& unit, Target start, Keep keep,
                                         Operation op, H& host, Frame<H>& frame) {
    return start == nullptr || MatchMachine<H>(unit, host, frame, keep).run(op, start);
  }

  /// `unit` is the first whose prefilter admits `op`.
  [[gnu::noinline]] const Match<H>* findBestFrom(const UnitPointer* unit, Target start,
                                                 Operation op, H& host, Frame<H>& frame) const {
    reset(frame);
    if (!run(**unit, start, Keep::kBest, op, host, frame)) return nullptr;
    if (unit != &units_.back()) return findBestAfter(unit, op, host, frame);
    return frame.matches.empty() ? nullptr : frame.matches.data();
  }

  [[gnu::noinline]] const Match<H>* findBestAfter(const UnitPointer* unit, Operation op, H& host,
                                                  Frame<H>& frame) const {
    while (unit++ != &units_.back()) {
      if (!run(**unit, startOf(**unit, op), Keep::kBest, op, host, frame)) return nullptr;
    }
    if (frame.matches.empty()) return nullptr;
    return &*std::ranges::min_element(frame.matches, isStronger);
  }

  static bool isStronger(const Match<H>& a, const Match<H>& b) {
    return a.pattern->priority() < b.pattern->priority();
  }

  /// The library's sort allocates, even for one match.
  template <class Less>
  static void sortStably(std::span<Match<H>> matches, Less less) {
    if (!std::ranges::is_sorted(matches, less)) std::ranges::stable_sort(matches, less);
  }

  void reset(Frame<H>& frame) const {
    if (frame.registers.size() < maxRegisters_) frame.registers.resize(maxRegisters_);
    frame.matches.clear();
    frame.matchStorage.reset();
  }

  void add(std::unique_ptr<LinkedUnit> unit) {
    maxRegisters_ = std::max(maxRegisters_, unit->matcher.registers.size());
    for (const LinkedPattern& pattern : unit->patterns) {
      maxRegisters_ = std::max(maxRegisters_, pattern.rewriter.registers.size());
      patterns_.push_back(&pattern);
    }
    units_.push_back(std::move(unit));
  }

  template <class Parse>
  static Status parseAll(std::span<const std::string> texts, std::vector<Word>& words,
                         Parse parse) {
    for (const std::string& text : texts) {
      auto parsed = parse(text);
      if (!parsed.ok()) return unreadableConstant(text, parsed.error());
      words.push_back(toWord(*parsed));
    }
    return {};
  }

  static Status intern(const bytecode::Unit& unit, H::Context& context, HostTables& tables) {
    for (const std::string& text : unit.definitions) {
      if (const Status added = H::addDefinition(context, text); !added.ok()) {
        return unreadableConstant(text, added.error());
      }
    }
    for (const std::string& text : unit.opNames) {
      const auto name = H::internOperationName(context, text);
      if (H::key(name) == 0) {
        return Diagnostic("the host gives an operation name the key 0, which stands for none");
      }
      tables.opNames.push_back(toWord(name));
      tables.opNameKeys.push_back(H::key(name));
      tables.opNameHashes.push_back(Prefilter::hash(H::key(name)));
    }
    for (const std::string& text : unit.attributeNames) {
      tables.attributeNames.push_back(toWord(H::internAttributeName(context, text)));
    }
    PDLVM_TRY(parseAll(unit.attributes, tables.attributes,
                       [&](std::string_view text) { return H::parseAttribute(context, text); }));
    return parseAll(unit.types, tables.types,
                    [&](std::string_view text) { return H::parseType(context, text); });
  }

  std::vector<UnitPointer> units_;
  std::vector<const LinkedPattern*> patterns_;
  size_t maxRegisters_ = Recording::kNumLowRegisters;
};

}  // namespace pdlvm::vm
