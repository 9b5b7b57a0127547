#pragma once

#include <mlir/IR/PatternMatch.h>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/pattern_filter.h"
#include "pdlvm/engine/mlir/hooks.h"
#include "pdlvm/engine/mlir/new_op.h"
#include "pdlvm/support/result.h"

/// Adds programs to MLIR's pattern sets. This is C++17, and needs neither RTTI nor exceptions.

namespace mlir {
class TypeConverter;
}  // namespace mlir

namespace pdlvm {

namespace bytecode {
struct Program;
}  // namespace bytecode

class LinkedProgram;

struct MlirPatternOptions {
  /// What `convertValue`, `convertType` and their plurals use. It must outlive the patterns.
  const mlir::TypeConverter* typeConverter = nullptr;
  /// An entry that fits no pattern of the program is an error.
  PatternFilter filter = {};
};

/// A program that has been added to a pattern set. Copies share one state, from any thread. The
/// set does not need it to be kept.
class MlirPatterns {
 public:
  /// Those of `program` from `first` on.
  MlirPatterns(std::shared_ptr<LinkedProgram> program, size_t first);

  /// Whether a pattern has misused the IR under one of MLIR's drivers, which it reports as an error
  /// to the context. Those drivers take no notice of that, so ask after running one. That pattern
  /// applies no more, so that the driver ends.
  bool hasFailed() const;
  void clearFailure() const;

  /// The debug name of the pattern in bytecode that matches `op` best, if any in the set does.
  /// Changes nothing.
  std::optional<llvm::StringRef> findBestMatch(mlir::Operation* op,
                                               mlir::PatternRewriter& rewriter) const;

 private:
  friend class NamedRule;

  std::shared_ptr<LinkedProgram> program_;
  size_t first_;
  size_t end_;
};

/// A `Result` that may be ignored, since its error has been reported to the context too.
class AddedPatterns : public Result<MlirPatterns> {
 public:
  using Result::Result;
};

/// Verifies `program`, links it against the set's context, and adds its patterns. On an error, none
/// is added. It calls copies of `hooks`, and of the functions that `set.getPDLPatterns()` has by
/// now.
///
/// It loads the dialects that the program names, if the context's registry has them. A pass should
/// therefore call it from `initialize`.
AddedPatterns addPatterns(mlir::RewritePatternSet& set, const bytecode::Program& program,
                          const MlirHooks& hooks = {}, const MlirPatternOptions& options = {});

/// As `addPatterns`, for the contents of a `.pdlbc` file.
AddedPatterns addPatternsFromBytes(mlir::RewritePatternSet& set, std::string_view bytes,
                                   const MlirHooks& hooks = {},
                                   const MlirPatternOptions& options = {});

/// As `addPatterns`, for a `.pdlbc` file.
AddedPatterns addPatternsFromFile(mlir::RewritePatternSet& set, const std::string& path,
                                  const MlirHooks& hooks = {},
                                  const MlirPatternOptions& options = {});

/// One rule of a generated header, as a pattern of its own. For DRR, the header derives a class
/// from this for each rule, so that `set.add<SomeRule>(context)` works as it does with
/// `mlir-tblgen`.
class NamedRule : public mlir::RewritePattern {
 public:
  using Populate = AddedPatterns (*)(mlir::RewritePatternSet&, MlirHooks,
                                     const MlirPatternOptions&);

  mlir::LogicalResult matchAndRewrite(mlir::Operation* op,
                                      mlir::PatternRewriter& rewriter) const final;

 protected:
  /// If the rule cannot be linked, that is reported to the context, and it never applies.
  NamedRule(mlir::MLIRContext* context, Populate populate, llvm::StringRef name,
            llvm::StringRef root, unsigned benefit, llvm::ArrayRef<llvm::StringRef> generated);

 private:
  std::optional<MlirPatterns> linked_;
};

/// The dialects of the operations, types and attributes in `program`, sorted: what a pass that
/// runs it depends on.
std::vector<std::string> getDialectNames(const bytecode::Program& program);

}  // namespace pdlvm
