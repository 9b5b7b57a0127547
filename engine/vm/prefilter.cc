#include "engine/vm/prefilter.h"

namespace pdlvm::vm {

using bytecode::Outline;

void Prefilter::add(const Outline& outline, std::span<const Word> opNames) {
  if (outline.root == Outline::kAny) {
    hasAnyRoot_ = true;
    for (Sieve& sieve : sieves_) addTo(sieve, outline, opNames);
    return;
  }
  rootNames_.insert(opNames[outline.root]);
  uint16_t& index = sieveOf_[bucketOf<kRootBits>(opNames[outline.root])];
  if (index == 0) {
    index = static_cast<uint16_t>(sieves_.size());
    sieves_.push_back(sieves_.front());
  }
  addTo(sieves_[index], outline, opNames);
}

void Prefilter::addTo(Sieve& sieve, const Outline& outline, std::span<const Word> opNames) {
  unsigned namedOperands = 0;
  unsigned variant = 0;
  for (size_t i = 0; i < kNumDefiners; ++i) {
    if (outline.definers[i] == Outline::kAny) continue;
    namedOperands |= 1U << i;
    variant = outline.definers[i] % 3;
  }
  const Mask bit = Mask{1} << ((4 * namedOperands) + (outline.hasEqualOperands ? 3 : variant));

  for (size_t i = 0; i < kNumDefiners; ++i) {
    if (outline.definers[i] != Outline::kAny) {
      sieve.masks[i][bucketOf<kNameBits>(opNames[outline.definers[i]])] |= bit;
    } else if ((sieve.all & bit) == 0) {
      for (Mask& mask : sieve.masks[i]) mask |= bit;
    }
  }
  sieve.all |= bit;
}

}  // namespace pdlvm::vm
