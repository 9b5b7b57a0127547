#include "engine/vm/prefilter.h"

#include "bytecode/instruction_set.h"
#include "engine/vm/jump_table.h"
#include "engine/vm/linker.h"

namespace pdlvm::vm {

using bytecode::Outline;

Prefilter::Prefilter(const bytecode::Unit& unit, const HostTables& tables, const Word* matcher)
    : matcher_(matcher) {
  for (const bytecode::Pattern& pattern : unit.patterns) add(pattern.outline, tables);
}

void Prefilter::add(const Outline& outline, const HostTables& tables) {
  if (outline.root == Outline::kAny) {
    hasAnyRoot_ = true;
    for (Sieve& sieve : sieves_) addTo(sieve, outline, tables);
    return;
  }
  rootNames_.insert(tables.opNames[outline.root]);
  uint16_t& index = sieveOf_[bucketOf<kRootBits>(tables.opNames[outline.root])];
  if (index == 0) {
    index = static_cast<uint16_t>(sieves_.size());
    sieves_.push_back(sieves_.front());
    if (matcher_[0] == static_cast<Word>(bytecode::Opcode::kSwitchName)) {
      // Its operands are the root, `else` and the table.
      const auto* table = fromWord<const JumpTable*>(matcher_[3]);
      sieves_.back().root = tables.opNames[outline.root];
      sieves_.back().start = matcher_ + table->lookUp(tables.opNameKeys[outline.root]);
    }
  }
  addTo(sieves_[index], outline, tables);
}

void Prefilter::addTo(Sieve& sieve, const Outline& outline, const HostTables& tables) {
  unsigned namedOperands = 0;
  unsigned lastName = 0;
  for (size_t i = 0; i < kNumDefiners; ++i) {
    if (outline.definers[i] == Outline::kAny) continue;
    namedOperands |= 1U << i;
    lastName = outline.definers[i];
  }
  const unsigned variant =
      outline.type == Outline::kAny ? 6 : (outline.type % 2) + (lastName % 3 * 2);
  const Mask bit = Mask{1} << ((8 * namedOperands) + (outline.hasEqualOperands ? 7 : variant));

  for (size_t i = 0; i < kNumDefiners; ++i) {
    sieve.definers[i].accept(bit, outline.definers[i], tables.opNames);
  }
  sieve.types.accept(bit, outline.type, tables.types);
  sieve.all |= bit;
  sieve.isSelective = (sieve.all & kNeedsNothing) == 0;
}

}  // namespace pdlvm::vm
