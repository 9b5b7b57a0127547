#pragma once

#include <mlir/IR/Diagnostics.h>

#include <string>

#include "pdlvm/support/diagnostic.h"

namespace pdlvm {

/// The first position in a file that `location` mentions, if any.
inline SourcePosition positionOf(mlir::Location location) {
  const auto at = location->findInstanceOf<mlir::FileLineColLoc>();
  return at ? SourcePosition{at.getFilename().str(), at.getLine(), at.getColumn()}
            : SourcePosition();
}

inline mlir::Location locate(mlir::MLIRContext& context, const SourcePosition& at) {
  if (at.line == 0) return mlir::UnknownLoc::get(&context);
  return mlir::FileLineColLoc::get(&context, at.file, at.line, at.column);
}

/// Emits `diagnostic` through the context's handlers.
inline void report(mlir::MLIRContext& context, const Diagnostic& diagnostic,
                   mlir::DiagnosticSeverity severity = mlir::DiagnosticSeverity::Error) {
  // MLIR has no location for a whole file.
  const auto describe = [](const SourcePosition& at, const std::string& message) {
    return at.line == 0 && !at.file.empty() ? at.file + ": " + message : message;
  };
  mlir::InFlightDiagnostic emitted =
      context.getDiagEngine().emit(locate(context, diagnostic.position), severity);
  emitted << describe(diagnostic.position, diagnostic.message);
  for (const Diagnostic::Note& note : diagnostic.notes) {
    emitted.attachNote(locate(context, note.position)) << describe(note.position, note.message);
  }
  emitted.report();
  for (const Diagnostic& other : diagnostic.others) report(context, other, severity);
}

}  // namespace pdlvm
