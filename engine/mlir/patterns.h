#pragma once

#include <mlir/IR/PatternMatch.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/mlir/hooks.h"
#include "pdlvm/support/result.h"

namespace mlir {
class TypeConverter;
}  // namespace mlir

namespace pdlvm {

class LinkedProgram;

struct MlirPatternOptions {
  /// What `convertValue`, `convertType` and their plurals use. It must outlive the patterns.
  const mlir::TypeConverter* typeConverter = nullptr;
  /// Lets the conversion driver order, skip and roll back every pattern on its own, however many
  /// share a root, at some cost to the other drivers. A type converter implies it.
  bool forConversion = false;
  /// Keeps the order of benefit against patterns that join the set later, however many benefits one
  /// root has here, at some cost to the drivers. Up to eight, it is kept in any case.
  bool expectsMorePatterns = false;
};

/// A program that has been added to a pattern set. Copies share one state, from any thread. The
/// set does not need it to be kept.
class MlirPatterns {
 public:
  explicit MlirPatterns(std::shared_ptr<LinkedProgram> program) : program_(std::move(program)) {}

  /// Whether a pattern has misused the IR, which it reports as an error to the context. MLIR's
  /// drivers take no notice of that, so ask after running one. From then on none of the program's
  /// patterns applies, so that the driver ends.
  bool hasFailed() const;
  void clearFailure() const;
  /// Acts as a failure does, but reports nothing: for a listener that must end a driver's run.
  void stop() const;

  /// The debug name of the pattern that matches `op` best, if any does. Changes nothing.
  std::optional<llvm::StringRef> findBestMatch(mlir::Operation* op,
                                               mlir::PatternRewriter& rewriter) const;

 private:
  std::shared_ptr<LinkedProgram> program_;
};

/// Verifies `program`, links it against the set's context and copies of `hooks`, and adds its
/// patterns. On an error, none is added.
///
/// It loads the dialects that the program names, if the context's registry has them. A pass should
/// therefore call it from `initialize`.
Result<MlirPatterns> addPatterns(mlir::RewritePatternSet& set, const bytecode::Program& program,
                                 const MlirHooks& hooks = {},
                                 const MlirPatternOptions& options = {});

/// As `addPatterns`, for the contents of a `.pdlbc` file.
Result<MlirPatterns> addPatternsFromBytes(mlir::RewritePatternSet& set, std::string_view bytes,
                                          const MlirHooks& hooks = {},
                                          const MlirPatternOptions& options = {});

/// As `addPatterns`, for a `.pdlbc` file.
Result<MlirPatterns> addPatternsFromFile(mlir::RewritePatternSet& set, const std::string& path,
                                         const MlirHooks& hooks = {},
                                         const MlirPatternOptions& options = {});

/// The dialects of the operations, types and attributes in `program`, sorted: what a pass that
/// runs it depends on.
std::vector<std::string> getDialectNames(const bytecode::Program& program);

}  // namespace pdlvm
