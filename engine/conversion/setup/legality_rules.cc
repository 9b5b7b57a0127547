#include "pdlvm/engine/conversion/setup/legality_rules.h"

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/engine/conversion/casts.h"
#include "pdlvm/engine/conversion/signature_patterns.h"

namespace pdlvm {
namespace {

constexpr std::string_view kModule = "builtin.module";

bool isOpName(std::string_view name) { return name.find('.') != std::string_view::npos; }

bool contains(std::span<const std::string> names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

/// Whether the options make `op` illegal, by its own name or else by its dialect's.
bool isMadeIllegal(const ConversionOptions& options, std::string_view op) {
  if (contains(options.legal, op) || contains(options.recursivelyLegal, op)) return false;
  return contains(options.illegal, op) || contains(options.illegal, op.substr(0, op.find('.')));
}

/// A cast that changes no type is left unknown, so that it is folded away.
std::optional<bool> isBridge(ir::Operation* cast) {
  const bool isIdentity = std::ranges::equal(cast->getOperands(), cast->getResults(), {},
                                             &ir::Value::getType, &ir::Value::getType);
  return isIdentity ? std::nullopt : std::optional(true);
}

bool isMadeRecursivelyLegal(const ConversionOptions& options, ir::OperationName op) {
  if (contains(options.recursivelyLegal, op.str())) return true;
  return contains(options.recursivelyLegal, op.getDialect()) &&
         !contains(options.legal, op.str()) && !contains(options.illegal, op.str());
}

void addNamedRules(const ConversionOptions& options, ConversionTarget& target) {
  for (const auto* names : {&options.legal, &options.recursivelyLegal}) {
    for (const std::string& name : *names) {
      isOpName(name) ? target.addLegalOp(name) : target.addLegalDialect(name);
    }
  }
  for (const std::string& name : options.illegal) {
    isOpName(name) ? target.addIllegalOp(name) : target.addIllegalDialect(name);
  }
  if (options.unknown != ConversionOptions::Unknown::kUnknown) {
    const bool isLegal = options.unknown == ConversionOptions::Unknown::kLegal;
    target.markUnknownOpDynamicallyLegal([isLegal](ir::Operation*) { return isLegal; });
  }
}

void addRecursiveRules(const ConversionOptions& options, ConversionTarget& target) {
  if (contains(options.recursivelyLegal, "builtin")) target.markOpRecursivelyLegal(kModule);
  for (const std::string& name : options.recursivelyLegal) {
    isOpName(name) ? target.markOpRecursivelyLegal(name) : target.markDialectRecursivelyLegal(name);
  }
}

/// These operations get rules of their own, which would hide what the options say of their dialect.
void addSignatureRules(const ConversionOptions& options, const TypeConverter& converter,
                       ConversionPatternSet& patterns, ConversionTarget& target) {
  populateFuncTypeConversions(converter, patterns, target);
  populateCFTypeConversions(converter, patterns, target);
  populateSCFTypeConversions(converter, patterns, target);
  for (const std::string_view name : getSignatureOpNames()) {
    if (isMadeIllegal(options, name)) target.addIllegalOp(name);
  }
}

/// Calls and returns must follow their functions even inside a recursively legal operation. So when
/// types change, the driver visits everything, and all else in there is legal one by one.
void addExemptions(const ConversionOptions& options, ConversionTarget& target) {
  const auto exemptOr = [options](std::optional<bool> otherwise) {
    return [options, otherwise](ir::Operation* op) -> std::optional<bool> {
      while ((op = op->getParentOp()) != nullptr) {
        if (isMadeRecursivelyLegal(options, op->getName())) return true;
      }
      return otherwise;
    };
  };
  const std::vector<std::string_view> signatureOps = getSignatureOpNames();
  for (const std::string& name : options.illegal) {
    if (!isOpName(name)) {
      target.addDynamicallyLegalDialect(name, exemptOr(false));
    } else if (std::ranges::count(signatureOps, name) == 0) {
      target.addDynamicallyLegalOp(name, exemptOr(false));
    }
  }
  for (const std::string_view name : signatureOps) {
    if (!isMadeIllegal(options, name)) continue;
    // Where it is exempt, the rule for its types decides.
    target.addDynamicallyLegalOp(name, [isExempt = exemptOr(false)](ir::Operation* op) {
      return isExempt(op) == true ? std::nullopt : std::optional(false);
    });
  }
  target.markUnknownOpDynamicallyLegal(exemptOr(std::nullopt));
}

ir::Operation* createCast(ir::OpBuilder& builder, TypeConverter::Types types,
                          TypeConverter::Values inputs, ir::Location location) {
  return builder.create({.name = builder.getContext().getOperationName(kUnrealizedCast),
                         .location = location,
                         .operands = inputs,
                         .types = types});
}

}  // namespace

void addLegalityRules(const ConversionOptions& options, const TypeConverter& converter,
                      ConversionPatternSet& patterns, ConversionTarget& target) {
  if (!isMadeIllegal(options, kModule)) target.addLegalOp(kModule);
  if (!isMadeIllegal(options, kUnrealizedCast)) {
    target.addDynamicallyLegalOp(kUnrealizedCast, isBridge);
  }
  addNamedRules(options, target);
  if (options.types.empty()) {
    addRecursiveRules(options, target);
    return;
  }
  addSignatureRules(options, converter, patterns, target);
  if (!options.recursivelyLegal.empty()) addExemptions(options, target);
}

// A cast from nothing would hide that a pattern erased a value which is still needed.
void addCastMaterializations(TypeConverter& converter) {
  using Types = TypeConverter::Types;
  using Values = TypeConverter::Values;
  converter.addSourceMaterialization(
      [&converter](ir::OpBuilder& builder, ir::Type type, Values inputs, ir::Location location) {
        if (inputs.empty() && !converter.lookup(type).value_or(Types()).empty()) return ir::Value();
        return createCast(builder, {&type, 1}, inputs, location)->getResult(0);
      });
  converter.addTargetMaterialization([](ir::OpBuilder& builder, Types types, Values inputs,
                                        ir::Location location, ir::Type /*originalType*/) {
    if (inputs.empty()) return std::vector<ir::Value>();
    const auto results = createCast(builder, types, inputs, location)->getResults();
    return std::vector<ir::Value>(results.begin(), results.end());
  });
}

}  // namespace pdlvm
