#pragma once

#include <llvm/ADT/DenseMap.h>
#include <mlir/IR/Operation.h>

#include <string>

namespace pdlvm::trace {

/// Prints operations on one line each. A value keeps the name that MLIR would have printed for it
/// at the start, however the IR changes. `OpPrinter` describes the members.
class MlirLinePrinter {
 public:
  explicit MlirLinePrinter(mlir::Operation* root);

  std::string print(mlir::Operation* op);
  void passOnName(mlir::Value from, mlir::Value to);
  void forget(mlir::Operation* op);
  void forget(mlir::Block* block);
  static bool isConstant(mlir::Operation* op);

  /// Empty if it has none yet.
  std::string findName(mlir::Value value) const { return names_.lookup(value); }

 private:
  const std::string& nameOf(mlir::Value value);
  std::string printResults(mlir::Operation* op);
  std::string nameOperands(llvm::StringRef text, mlir::Operation* op);

  llvm::DenseMap<mlir::Value, std::string> names_;
  size_t numNew_ = 0;
};

}  // namespace pdlvm::trace
