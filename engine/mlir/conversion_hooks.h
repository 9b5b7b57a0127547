#pragma once

#include <mlir/Transforms/DialectConversion.h>

#include "pdlvm/engine/hosts/mlir/checked_rewriter.h"
#include "pdlvm/engine/hosts/mlir/versions.h"
#include "pdlvm/engine/mlir/hooks.h"

namespace pdlvm {

/// Finds what values have become, one to many. MLIR tells that only to a conversion pattern, and
/// only about the operands of its root.
class ValueRemapper final : public mlir::ConversionPattern {
 public:
  static mlir::FailureOr<llvm::SmallVector<mlir::Value>> remap(mlir::PatternRewriter& rewriter,
                                                               const mlir::TypeConverter* converter,
                                                               mlir::ValueRange values) {
    if (values.empty() || asConversion(rewriter) == nullptr) return llvm::to_vector(values);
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

/// Adds `convertValue`, `convertType` and their plurals, where `hooks` lacks them. Outside a
/// conversion they change nothing, and without a converter they change no type.
inline void addConversionHooks(MlirHooks& hooks, const mlir::TypeConverter* converter) {
  const auto offer = [&](llvm::StringRef name, auto hook) {
    if (!hooks.contains(bytecode::HookRole::kRewrite, name)) {
      hooks.registerRewriteFunction(name, hook);
    }
  };
  const auto offerWithSingular = [&]<class T>(llvm::StringRef name, T /*element*/, auto plural) {
    offer(name.str() + "s", plural);
    offer(name, [plural](mlir::PatternRewriter& rewriter, T element) -> mlir::FailureOr<T> {
      const auto converted = plural(rewriter, llvm::ArrayRef(element));
      if (mlir::failed(converted) || converted->size() != 1) return mlir::failure();
      return converted->front();
    });
  };

  offerWithSingular("convertValue", mlir::Value(),
                    [converter](mlir::PatternRewriter& rewriter, mlir::ValueRange values) {
                      return ValueRemapper::remap(rewriter, converter, values);
                    });
  using Types = llvm::SmallVector<mlir::Type>;
  offerWithSingular("convertType", mlir::Type(),
                    [converter](mlir::PatternRewriter& rewriter,
                                mlir::TypeRange types) -> mlir::FailureOr<Types> {
                      if (converter == nullptr || asConversion(rewriter) == nullptr) {
                        return Types(types);
                      }
                      Types converted;
                      if (converter->convertTypes(types, converted).failed()) {
                        return mlir::failure();
                      }
                      return converted;
                    });
}

}  // namespace pdlvm
