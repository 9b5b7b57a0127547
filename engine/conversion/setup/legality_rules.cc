#include "pdlvm/engine/conversion/setup/legality_rules.h"

#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/engine/conversion/casts.h"
#include "pdlvm/engine/conversion/setup/named_legality.h"
#include "pdlvm/engine/conversion/signature_patterns.h"

namespace pdlvm {
namespace {

void addRecursiveRules(const ConversionOptions& options, ConversionTarget& target) {
  for (const std::string& name : options.recursivelyLegal) {
    if (name == "builtin") target.markOpRecursivelyLegal("builtin.module");
    named_legality::isOpName(name) ? target.markOpRecursivelyLegal(name)
                                   : target.markDialectRecursivelyLegal(name);
  }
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
  named_legality::addRules(options, target);
  if (options.types.empty()) {
    addRecursiveRules(options, target);
    return;
  }
  populateFuncTypeConversions(converter, patterns, target);
  populateCFTypeConversions(converter, patterns, target);
  populateSCFTypeConversions(converter, patterns, target);
  named_legality::restoreIllegal(options, target);
  if (!options.recursivelyLegal.empty()) {
    named_legality::addExemptions(options, target,
                                  [](ir::Operation* op) { return op->getName().str(); });
  }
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
