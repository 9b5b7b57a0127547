#include "engine/vm/prefilter.h"

#include "bytecode/instruction_set.h"
#include "engine/vm/jump_table.h"
#include "engine/vm/linker.h"

namespace pdlvm::vm {

using bytecode::Outline;

void Prefilter::build(const bytecode::Unit& unit, const HostTables& tables, const Cell* matcher) {
  matcher_ = matcher;
  for (const bytecode::Pattern& pattern : unit.patterns) add(pattern.outline, tables);
}

void Prefilter::add(const Outline& outline, const HostTables& tables) {
  if (outline.root == Outline::kAny) {
    hasAnyRoot_ = true;
    for (Sieve& sieve : sieves_) addTo(sieve, outline, tables);
    return;
  }
  const Word key = tables.opNameKeys[outline.root];
  rootKeys_.insert(key);
  Sieve*& sieve = sieveOf_[tables.opNameHashes[outline.root] % kNumRoots];
  if (sieve == &sieves_.front()) {
    sieve = &sieves_.emplace_back(sieves_.front());
    if (matcher_[0] == static_cast<Cell>(bytecode::Opcode::kSwitchName)) {
      // Its operands are the root, `else` and the table.
      sieve->root = key;
      sieve->start = matcher_ + JumpTable(matcher_ + 3).lookUp(key);
    }
  }
  addTo(*sieve, outline, tables);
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
    const uint32_t name = outline.definers[i];
    sieve.definers[i].accept(
        bit, name != Outline::kAny ? std::optional(tables.opNameHashes[name]) : std::nullopt);
  }
  sieve.types.accept(bit, outline.type != Outline::kAny
                              ? std::optional(hash(tables.types[outline.type]))
                              : std::nullopt);
  sieve.all |= bit;
  sieve.isSelective = (sieve.all & kNeedsNothing) == 0;
}

}  // namespace pdlvm::vm
