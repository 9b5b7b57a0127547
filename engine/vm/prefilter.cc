#include "engine/vm/prefilter.h"

#include <bit>

namespace pdlvm::vm {

using bytecode::Outline;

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

  const auto accept = [bit]<size_t Size>(std::array<Mask, Size>& masks, uint32_t index,
                                         const std::vector<Word>& handles) {
    if (index != Outline::kAny) {
      masks[bucketOf<std::countr_zero(Size)>(handles[index])] |= bit;
    } else {
      for (Mask& mask : masks) mask |= bit;
    }
  };
  for (size_t i = 0; i < kNumDefiners; ++i) {
    accept(sieve.definers[i], outline.definers[i], tables.opNames);
  }
  accept(sieve.types, outline.type, tables.types);
  sieve.all |= bit;
}

}  // namespace pdlvm::vm
