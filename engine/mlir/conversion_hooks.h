#pragma once

#include <mlir/Transforms/DialectConversion.h>

#include "pdlvm/engine/hosts/mlir/checked_rewriter.h"
#include "pdlvm/engine/hosts/mlir/value_remapper.h"
#include "pdlvm/engine/mlir/hooks.h"

namespace pdlvm {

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
                    [converter](mlir::PatternRewriter& rewriter,
                                mlir::ValueRange values) -> ValueRemapper::Values {
                      mlir::ConversionPatternRewriter* conversion = asConversion(rewriter);
                      if (conversion == nullptr) return llvm::to_vector(values);
                      return ValueRemapper::remap(*conversion, converter, values);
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
