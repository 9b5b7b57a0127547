#include "pdlvm/engine/vm/prefilter.h"

#include "pdlvm/bytecode/instruction_set.h"
#include "pdlvm/engine/vm/jump_table.h"
#include "pdlvm/engine/vm/linker.h"

namespace pdlvm::vm {
namespace {

using bytecode::Outline;

/// Where the matcher goes for a root of this name, if it starts with a switch on that.
const Cell* findCase(const Cell* matcher, Word key) {
  if (matcher[0] != static_cast<Cell>(bytecode::Opcode::kSwitchName)) return matcher;
  // Its operands are the root, `else` and the table.
  return matcher + JumpTable(matcher + 3).lookUp(key);
}

/// Inner definers are found by the name of the definer above them. Equal operands turn more away.
/// The filter for any root must have none, since each root's own starts as a shallow copy of it.
bool hasUsefulInnerDefiner(const Outline& outline) {
  return outline.root != Outline::kAny && outline.inner.name != Outline::kAny &&
         outline.definers[outline.inner.operand] != Outline::kAny && !outline.hasEqualOperands;
}

/// Which of two halves of the unit's types the outline's is in. Any type counts as one more.
unsigned halfOf(const Outline& outline) { return outline.type % 2; }

/// The number of an outline's bit in a `Prefilter::Mask`.
unsigned findBit(const Outline& outline) {
  unsigned namedOperands = 0;
  unsigned lastName = 0;
  for (size_t i = 0; i < Outline::kNumDefiners; ++i) {
    if (outline.definers[i] == Outline::kAny) continue;
    namedOperands |= 1U << i;
    lastName = outline.definers[i];
  }
  const unsigned first = 8 * namedOperands;
  if (outline.hasEqualOperands) return first + 7;
  if (hasUsefulInnerDefiner(outline)) return first + 4 + halfOf(outline);
  if (outline.type == Outline::kAny) return first + 6;
  return first + (lastName % 2 * 2) + halfOf(outline);
}

}  // namespace

void Prefilter::build(const bytecode::Unit& unit, const HostTables& tables, const Cell* matcher) {
  matcher_ = matcher;
  RootEntry forAnyRoot;
  for (const bytecode::Pattern& pattern : unit.patterns) {
    if (pattern.outline.root != Outline::kAny) continue;
    if (forAnyRoot.filter == nullptr) forAnyRoot.filter = addOutlineFilter(nullptr);
    add(forAnyRoot, pattern.outline, tables);
  }
  hasAnyRoot_ = forAnyRoot.filter != nullptr;
  entries_.fill(forAnyRoot);

  for (const bytecode::Pattern& pattern : unit.patterns) {
    const uint32_t root = pattern.outline.root;
    if (root == Outline::kAny) continue;
    const Word key = tables.opNameKeys[root];
    rootKeys_.insert(key);
    RootEntry& entry = entries_[tables.opNameHashes[root] % kNumEntries];
    if (entry.root == 0) {
      entry.root = key;
      entry.start = findCase(matcher, key);
      entry.filter = addOutlineFilter(forAnyRoot.filter);
    }
    add(entry, pattern.outline, tables);
  }
}

Prefilter::OutlineFilter* Prefilter::addOutlineFilter(const OutlineFilter* original) {
  return filters_
      .emplace_back(
          std::make_unique<OutlineFilter>(original != nullptr ? *original : OutlineFilter()))
      .get();
}

void Prefilter::add(RootEntry& entry, const Outline& outline, const HostTables& tables) {
  const Mask bit = Mask{1} << findBit(outline);
  OutlineFilter& filter = *entry.filter;
  for (size_t i = 0; i < kNumDefiners; ++i) {
    if (const uint32_t name = outline.definers[i]; name != Outline::kAny) {
      filter.definers[i].accept(bit, tables.opNameHashes[name]);
    } else {
      filter.definers[i].acceptAll(bit);
    }
  }
  if (outline.type != Outline::kAny) {
    filter.types.accept(bit, hash(tables.types[outline.type]));
  } else {
    filter.types.acceptAll(bit);
  }
  if (hasUsefulInnerDefiner(outline)) addInnerDefiner(filter, outline, tables);
  filter.bits |= bit;
  entry.isSelective = (filter.bits & kNeedsNothing) == 0;
  entry.admitsUnseen = (filter.bits & kNeedsNoDefiner) != 0;
}

void Prefilter::addInnerDefiner(OutlineFilter& filter, const Outline& outline,
                                const HostTables& tables) {
  if (filter.inner == nullptr) {
    filter.inner = innerDefiners_.emplace_back(std::make_unique<InnerDefiners>()).get();
  }
  const auto [operand, innerOperand, name] = outline.inner;
  filter.inner->add(operand, tables.opNameHashes[outline.definers[operand]], halfOf(outline),
                    InnerDefiners::only(innerOperand, tables.opNameHashes[name]));
}

}  // namespace pdlvm::vm
