#include "pdlvm/frontend/ods/effects.h"

#include <algorithm>
#include <string>
#include <vector>

namespace pdlvm::ods {
namespace {

using ir::Trait;

/// MLIR's own ops in destination-passing style give their effects in C++, and have none on tensors.
/// Of another project's, that cannot be taken for granted.
bool hasEffectsOnlyOnMemRefs(const Record& op, std::span<const Record* const> traits) {
  const std::string& dialect = op.getRecord("opDialect").getText("name");
  return (dialect == "linalg" || dialect == "vector" || dialect == "bufferization") &&
         std::ranges::any_of(traits, [](const Record* trait) {
           return trait->getText("trait") == "DestinationStyleOpInterface::Trait";
         });
}

class Effects {
 public:
  Effects(const Record& op, std::span<const Record* const> traits) {
    for (const Record* trait : traits) {
      const std::string& name = trait->getText("trait");
      if (name == "HasRecursiveMemoryEffects") isRecursive_ = true;
      if (name != "MemoryEffectOpInterface::Trait") continue;
      // Without a list, the effects are what the op's C++ says.
      if (!trait->isa("SideEffectsTraitBase")) {
        (hasEffectsOnlyOnMemRefs(op, traits) ? writesMemRefs_ : mustStay_) = true;
      }
      isDeclared_ = true;
      add(trait->getItems("effects"), /*isOnResult=*/false);
    }
    for (const Value& argument : op.getItems("arguments")) {
      add(argument.record().getItems("decorators"), /*isOnResult=*/false);
    }
    for (const Value& result : op.getItems("results")) {
      add(result.record().getItems("decorators"), /*isOnResult=*/true);
    }
  }

  ir::Traits getTraits() const {
    if (mustStay_ || !(isDeclared_ || isRecursive_)) return {};
    ir::Traits traits = {isRecursive_ ? Trait::kRecursivelyPure : Trait::kPure};
    if (hasEffect_) traits.add(Trait::kTouchesMemory);
    if (writesMemRefs_) traits.add(Trait::kWritesMemRefs);
    return traits;
  }

 private:
  void add(const std::vector<Value>& effects, bool isOnResult) {
    bool allocates = false;
    bool onlyReads = true;
    for (const Value& each : effects) {
      if (!each.record().isa("MemoryEffect")) continue;
      isDeclared_ = true;
      hasEffect_ = true;
      const std::string& effect = each.record().getText("effect");
      allocates = allocates || effect.ends_with("::Allocate");
      onlyReads = onlyReads && effect.ends_with("::Read");
    }
    // Nobody else sees what happens to memory that an unused result was to hold.
    if (!onlyReads && !(isOnResult && allocates)) mustStay_ = true;
  }

  bool isDeclared_ = false;
  bool hasEffect_ = false;
  bool isRecursive_ = false;
  bool mustStay_ = false;
  bool writesMemRefs_ = false;
};

}  // namespace

ir::Traits readEffects(const Record& op, std::span<const Record* const> traits) {
  return Effects(op, traits).getTraits();
}

}  // namespace pdlvm::ods
