#include "tools/plugin/conversion_rules.h"

#include <mlir/Dialect/Func/IR/FuncOps.h>
#include <mlir/Dialect/Func/Transforms/FuncConversions.h>
#include <mlir/Dialect/SCF/Transforms/Patterns.h>
#include <mlir/IR/BuiltinOps.h>

#include <string_view>
#include <vector>

#include "pdlvm/engine/conversion/setup/named_legality.h"
#include "pdlvm/engine/conversion/setup/type_rules.h"
#include "pdlvm/engine/conversion/signature_ops.h"
#include "pdlvm/engine/hosts/mlir/mlir_host.h"
#include "pdlvm/engine/hosts/mlir/versions.h"

namespace pdlvm::plugin {
namespace {

/// Gives MLIR's target the members that `named_legality` calls.
class TargetByName {
 public:
  using Rule = mlir::ConversionTarget::DynamicLegalityCallbackFn;

  TargetByName(mlir::ConversionTarget& target, mlir::MLIRContext* context)
      : target_(target), context_(context) {}

  void addLegalOp(std::string_view name) { target_.addLegalOp({name, context_}); }
  void addIllegalOp(std::string_view name) { target_.addIllegalOp({name, context_}); }
  void addDynamicallyLegalOp(std::string_view name, const Rule& rule) {
    target_.addDynamicallyLegalOp({name, context_}, rule);
  }
  void addLegalDialect(llvm::StringRef name) { target_.addLegalDialect(name); }
  void addIllegalDialect(llvm::StringRef name) { target_.addIllegalDialect(name); }
  void addDynamicallyLegalDialect(llvm::StringRef name, const Rule& rule) {
    target_.addDynamicallyLegalDialect(rule, name);
  }
  void markUnknownOpDynamicallyLegal(const Rule& rule) {
    target_.markUnknownOpDynamicallyLegal(rule);
  }

 private:
  mlir::ConversionTarget& target_;
  mlir::MLIRContext* context_;
};

/// Makes an operation again on converted types. MLIR has no pattern for the two operations of
/// `func` that have functions as values.
class Retype final : public mlir::ConversionPattern {
 public:
  Retype(const mlir::TypeConverter& converter, llvm::StringRef root, mlir::MLIRContext* context)
      : ConversionPattern(converter, root, 1, context) {}

  using ConversionPattern::matchAndRewrite;

  mlir::LogicalResult matchAndRewrite(mlir::Operation* op,
                                      llvm::ArrayRef<mlir::ValueRange> operands,
                                      mlir::ConversionPatternRewriter& rewriter) const override {
    mlir::OperationState state(op->getLoc(), op->getName());
    for (const mlir::ValueRange values : operands) state.addOperands(values);
    state.addAttributes(op->getAttrs());
    llvm::SmallVector<size_t> ends;
    for (const mlir::Type type : op->getResultTypes()) {
      if (getTypeConverter()->convertType(type, state.types).failed()) return mlir::failure();
      ends.push_back(state.types.size());
    }
    const mlir::ResultRange results = rewriter.create(state)->getResults();
    mlir_versions::Parts parts;
    for (size_t start = 0; const size_t end : ends) {
      parts.emplace_back(results.begin() + static_cast<ptrdiff_t>(std::exchange(start, end)),
                         results.begin() + static_cast<ptrdiff_t>(end));
    }
    mlir_versions::replaceWithParts(rewriter, op, std::move(parts));
    return mlir::success();
  }
};

void populateFuncConversions(const mlir::TypeConverter& converter, mlir::RewritePatternSet& set,
                             mlir::ConversionTarget& target) {
  namespace func = mlir::func;
  mlir::populateFunctionOpInterfaceTypeConversionPattern<func::FuncOp>(set, converter);
  mlir::populateCallOpTypeConversionPattern(set, converter);
  mlir::populateReturnOpTypeConversionPattern(set, converter);
  set.add<Retype>(converter, func::ConstantOp::getOperationName(), set.getContext());
  set.add<Retype>(converter, func::CallIndirectOp::getOperationName(), set.getContext());
  target.addDynamicallyLegalOp<func::FuncOp>(
      [&converter](func::FuncOp op) { return converter.isSignatureLegal(op.getFunctionType()); });
  target
      .addDynamicallyLegalOp<func::CallOp, func::CallIndirectOp, func::ConstantOp, func::ReturnOp>(
          [&converter](mlir::Operation* op) { return converter.isLegal(op); });
}

mlir::ValueRange cast(mlir::OpBuilder& builder, mlir::TypeRange types, mlir::ValueRange inputs,
                      mlir::Location location) {
  return mlir_versions::create<mlir::UnrealizedConversionCastOp>(builder, location, types, inputs)
      .getResults();
}

}  // namespace

Status addTypeRules(const ConversionOptions& options, mlir::MLIRContext& context,
                    mlir::TypeConverter& converter) {
  using Types = llvm::SmallVectorImpl<mlir::Type>;
  Result<std::vector<TypeRule<mlir::Type>>> rules = parseTypeRules<mlir::Type>(
      options.types, [&](std::string_view text) { return MlirHost::parseType(context, text); });
  PDLVM_TRY(rules);

  // The last conversion to be added is asked first.
  converter.addConversion([](mlir::Type type) { return type; });
  converter.addConversion([&converter](mlir::FunctionType type) -> mlir::Type {
    llvm::SmallVector<mlir::Type> inputs;
    llvm::SmallVector<mlir::Type> results;
    if (converter.convertTypes(type.getInputs(), inputs).failed() ||
        converter.convertTypes(type.getResults(), results).failed()) {
      return {};
    }
    return type.clone(inputs, results);
  });
  converter.addConversion(
      [rules = *rules](mlir::Type type, Types& to) -> std::optional<mlir::LogicalResult> {
        const auto rule = std::ranges::find(rules, type, &TypeRule<mlir::Type>::from);
        if (rule == rules.end()) return std::nullopt;
        llvm::append_range(to, rule->to);
        return mlir::success();
      });

  // A cast from nothing would hide that a pattern erased a value which is still needed.
  converter.addSourceMaterialization([&converter](mlir::OpBuilder& builder, mlir::Type type,
                                                  mlir::ValueRange inputs,
                                                  mlir::Location location) {
    llvm::SmallVector<mlir::Type> parts;
    const bool vanishes = converter.convertType(type, parts).succeeded() && parts.empty();
    return inputs.empty() && !vanishes ? mlir::Value()
                                       : cast(builder, type, inputs, location).front();
  });
  converter.addTargetMaterialization([](mlir::OpBuilder& builder, mlir::TypeRange types,
                                        mlir::ValueRange inputs, mlir::Location location) {
    if (inputs.empty()) return llvm::SmallVector<mlir::Value>();
    return llvm::SmallVector<mlir::Value>(cast(builder, types, inputs, location));
  });
  return {};
}

void addLegalityRules(const ConversionOptions& options, const mlir::TypeConverter& converter,
                      mlir::RewritePatternSet& set, mlir::ConversionTarget& target) {
  TargetByName byName(target, set.getContext());
  named_legality::addRules(options, byName);
  std::vector<std::string_view> signatureOps;
  if (!options.types.empty()) {
    populateFuncConversions(converter, set, target);
    mlir_versions::populateBranchConversions(converter, set, target);
    mlir::scf::populateSCFStructuralTypeConversionsAndLegality(converter, set, target);
    signatureOps = getSignatureOpNames();
    named_legality::restoreIllegal(options, signatureOps, byName);
  }
  if (!options.recursivelyLegal.empty()) {
    named_legality::addExemptions(options, signatureOps, byName,
                                  [](mlir::Operation* op) { return op->getName().getStringRef(); });
  }
}

}  // namespace pdlvm::plugin
