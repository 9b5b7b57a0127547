#pragma once

#include <mlir/IR/BuiltinOps.h>
#include <mlir/Transforms/DialectConversion.h>

#include "pdlvm/engine/hosts/mlir/versions.h"

namespace pdlvm {

/// Finds what values have become, one to many. MLIR tells that only to a conversion pattern, and
/// only about the operands of its root.
class ValueRemapper final : public mlir::ConversionPattern {
 public:
  using Values = mlir::FailureOr<llvm::SmallVector<mlir::Value>>;

  static Values remap(mlir::ConversionPatternRewriter& rewriter,
                      const mlir::TypeConverter* converter, mlir::ValueRange values) {
    if (values.empty()) return llvm::to_vector(values);
    mlir::OpBuilder detached(rewriter.getContext());
    const mlir::OwningOpRef<mlir::UnrealizedConversionCastOp> user =
        mlir_versions::create<mlir::UnrealizedConversionCastOp>(detached, values.front().getLoc(),
                                                                mlir::TypeRange(), values);
    llvm::SmallVector<mlir::Value> remapped;
    const ValueRemapper remapper(rewriter.getContext(), converter, remapped);
    if (mlir::failed(remapper.matchAndRewrite(user.get(), rewriter))) return mlir::failure();
    return remapped;
  }

  using ConversionPattern::matchAndRewrite;

  mlir::LogicalResult matchAndRewrite(
      mlir::Operation* /*op*/, llvm::ArrayRef<mlir::ValueRange> operands,
      mlir::ConversionPatternRewriter& /*rewriter*/) const override {
    for (const mlir::ValueRange values : operands) llvm::append_range(remapped_, values);
    return mlir::success();
  }

 private:
  ValueRemapper(mlir::MLIRContext* context, const mlir::TypeConverter* converter,
                llvm::SmallVectorImpl<mlir::Value>& remapped)
      : ConversionPattern(MatchAnyOpTypeTag(), 0, context), remapped_(remapped) {
    typeConverter = converter;
  }

  llvm::SmallVectorImpl<mlir::Value>& remapped_;
};

}  // namespace pdlvm
