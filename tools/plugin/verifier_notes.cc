#include "tools/plugin/verifier_notes.h"

#include <llvm/ADT/SetVector.h>

#include <algorithm>

#include "pdlvm/engine/mlir/diagnostics.h"
#include "pdlvm/engine/mlir/pattern_index.h"

namespace pdlvm::plugin {

VerifierNotes::VerifierNotes(MlirDriver driver)
    : driver_(std::move(driver)),
      handler_(driver_.getIndex().getContext(), [this](mlir::Diagnostic& diagnostic) {
        if (diagnostic.getSeverity() == mlir::DiagnosticSeverity::Error) annotate(diagnostic);
        // The other handlers still report it.
        return mlir::failure();
      }) {}

void VerifierNotes::add(llvm::ArrayRef<std::pair<mlir::Location, PatternId>> touched) {
  const std::scoped_lock lock(mutex_);
  llvm::append_range(touched_, touched);
  if (touched_.size() < limit_) return;
  const llvm::SetVector<std::pair<mlir::Location, PatternId>> unique(touched_.begin(),
                                                                     touched_.end());
  touched_.assign(unique.begin(), unique.end());
  limit_ = std::max(limit_, 2 * touched_.size());
}

void VerifierNotes::annotate(mlir::Diagnostic& error) {
  constexpr size_t kMostNamed = 5;
  llvm::SmallVector<mlir::Location> places = {error.getLocation()};
  if (const auto fused = llvm::dyn_cast<mlir::FusedLoc>(error.getLocation())) {
    llvm::append_range(places, fused.getLocations());
  }
  const std::scoped_lock lock(mutex_);
  llvm::SetVector<PatternId> suspects;
  for (const mlir::Location place : places) {
    for (const auto& [location, id] : llvm::reverse(touched_)) {
      if (location == place && suspects.size() < kMostNamed) suspects.insert(id);
    }
    // Its own location says most.
    if (!suspects.empty()) break;
  }
  const MlirPatternIndex& patterns = driver_.getIndex();
  for (const PatternId id : suspects) {
    error.attachNote(locate(*patterns.getContext(), patterns.getPosition(id)))
        << "pattern " << patterns.describe(id) << " has created or changed an operation here";
  }
}

}  // namespace pdlvm::plugin
