#pragma once

#include <llvm/Support/Threading.h>
#include <mlir/IR/Diagnostics.h>
#include <mlir/IR/OperationSupport.h>

#include <optional>
#include <string>

#include "pdlvm/support/result.h"

namespace pdlvm {

/// Keeps this thread's first diagnostic, which would otherwise go to the context's handlers.
class DiagnosticCapture {
 public:
  explicit DiagnosticCapture(mlir::MLIRContext* context)
      : location_(mlir::UnknownLoc::get(context)),
        handler_(context, [this, thread = llvm::get_threadid()](mlir::Diagnostic& diagnostic) {
          if (llvm::get_threadid() != thread) return mlir::failure();
          if (text_.empty()) {
            text_ = diagnostic.str();
            location_ = diagnostic.getLocation();
          }
          return mlir::success();
        }) {}

  const std::string& text() const { return text_; }
  mlir::Location location() const { return location_; }

 private:
  std::string text_;
  mlir::Location location_;
  mlir::ScopedDiagnosticHandler handler_;
};

/// MLIR would store null in place of an inherent attribute of the wrong kind.
inline Status checkAttributes(mlir::OperationState& state) {
  std::optional<DiagnosticCapture> capture;
  const auto emitError = [&] {
    capture.emplace(state.getContext());
    return mlir::emitError(state.location);
  };
  if (state.name.verifyInherentAttrs(state.attributes, emitError).succeeded()) return {};
  return Diagnostic(capture ? capture->text() : "attribute is of the wrong kind");
}

}  // namespace pdlvm
