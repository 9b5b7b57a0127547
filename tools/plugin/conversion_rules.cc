#include "tools/plugin/conversion_rules.h"

#include <mlir/IR/BuiltinOps.h>

#include <string_view>
#include <vector>

#include "pdlvm/engine/conversion/setup/named_legality.h"
#include "pdlvm/engine/conversion/setup/type_rules.h"
#include "pdlvm/engine/hosts/mlir/mlir_host.h"
#include "pdlvm/engine/hosts/mlir/versions.h"
#include "tools/plugin/signature_patterns.h"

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
  if (!options.types.empty()) populateSignatureConversions(converter, set, target);
  named_legality::restoreIllegal(options, byName);
  if (!options.recursivelyLegal.empty()) {
    named_legality::addExemptions(options, byName,
                                  [](mlir::Operation* op) { return op->getName().getStringRef(); });
  }
}

}  // namespace pdlvm::plugin
