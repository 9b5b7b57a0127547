#pragma once

#include <mutex>
#include <optional>
#include <utility>

#include "pdlvm/analysis/mlir/observer.h"
#include "pdlvm/engine/mlir/drivers.h"
#include "tools/plugin/verifier_notes.h"

namespace pdlvm::plugin {

/// What the copies of a pass share, once it has been initialized.
struct PassState {
  PassState(MlirDriver linked, bool traces, bool counts)
      : driver(std::move(linked)), notes(driver) {
    if (traces || counts) observer.emplace(driver);
    if (traces) observer->enableTrace(llvm::errs());
    if (counts) observer->enableStatistics();
  }
  PassState(const PassState&) = delete;
  PassState& operator=(const PassState&) = delete;
  /// No pass is told which of its runs is the last.
  ~PassState() {
    if (observer) llvm::errs() << observer->renderStatistics();
  }

  MlirDriver driver;
  VerifierNotes notes;
  std::optional<MlirObserver> observer;
  /// Held by a run that prints, so that the threads do not mix their lines.
  std::mutex output;
};

}  // namespace pdlvm::plugin
