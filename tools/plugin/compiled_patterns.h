#pragma once

#include <mlir/IR/BuiltinDialect.h>
#include <mlir/IR/DialectRegistry.h>
#include <mlir/Interfaces/InferTypeOpInterface.h>

#include <functional>
#include <optional>
#include <utility>

#include "pdlvm/engine/mlir/diagnostics.h"
#include "pdlvm/engine/mlir/patterns.h"
#include "tools/plugin/pattern_files.h"

namespace pdlvm::plugin {

/// The patterns of one pass in a pipeline. They are compiled once, for all its copies.
class CompiledPatterns {
 public:
  explicit CompiledPatterns(PatternFiles files) : files_(std::move(files)) {}

  /// Also loads the dialects that the patterns name.
  const Result<Compilation>& prepare(mlir::MLIRContext& context) {
    if (files_.paths.empty()) compilation_ = Compilation();
    if (!compilation_) {
      compilation_ = compile(files_, [&](llvm::StringRef name) {
        context.getOrLoadDialect(name.split('.').first);
        const auto op = mlir::RegisteredOperationName::lookup(name, &context);
        return op && op->hasInterface<mlir::InferTypeOpInterface>();
      });
    }
    if (compilation_->ok()) {
      for (const std::string& name : getDialectNames((*compilation_)->program)) {
        context.getOrLoadDialect(name);
      }
    }
    return *compilation_;
  }

  mlir::TypeID id() const { return id_; }

 private:
  PatternFiles files_;
  std::optional<Result<Compilation>> compilation_;
  mlir::SelfOwningTypeID id_;
};

/// A registry takes a dialect only by its C++ class, and patterns have just names. But the pass
/// manager applies extensions at the same moment, which is the last at which dialects may be
/// loaded.
class DialectLoader final : public mlir::DialectExtension<DialectLoader, mlir::BuiltinDialect> {
 public:
  /// `load` ignores errors: the pass reports them when it is initialized.
  explicit DialectLoader(std::function<void(mlir::MLIRContext&)> load) : load_(std::move(load)) {}

  using DialectExtension::apply;

  void apply(mlir::MLIRContext* context, mlir::BuiltinDialect* /*builtin*/) const override {
    load_(*context);
  }

 private:
  std::function<void(mlir::MLIRContext&)> load_;
};

}  // namespace pdlvm::plugin
