#include "pdlvm/engine/conversion/setup/configured_conversion.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "pdlvm/bytecode/selection.h"
#include "pdlvm/engine/conversion/setup/legality_rules.h"
#include "pdlvm/engine/conversion/setup/type_rules.h"
#include "pdlvm/engine/hosts/ir/ir_builtins.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm {

ConfiguredConversion::ConfiguredConversion(ir::Context& context, ConversionOptions options)
    : options_(std::move(options)), patterns_(context), target_(context) {}

Status ConfiguredConversion::load(const ProgramLoader& loader) {
  PDLVM_TRY(addTypeRules(getPatterns().getContext(), options_.types, converter_));
  addCastMaterializations(converter_);
  bytecode::PatternSelector selector(options_.filter);
  const auto link = [&](const bytecode::Program& program, const Hooks& hooks) -> Status {
    names_.addPatterns(program);
    if (selector.admitsAll()) return patterns_.add(program, &converter_, hooks);
    Result<bytecode::Program> selected = selector.select(program);
    PDLVM_TRY(selected);
    if (selector.skipsMissingHooks()) {
      PDLVM_TRY(removePatternsWithoutHooks(*selected, withConversionHooks(hooks)));
    }
    return patterns_.add(*selected, &converter_, hooks);
  };
  if (!options_.patterns.empty()) PDLVM_TRY(loader(options_.patterns, link));
  PDLVM_TRY(selector.checkNames());
  addLegalityRules(options_, converter_, patterns_, target_);
  return {};
}

Status ConfiguredConversion::checkNames(std::span<ir::Operation* const> modules) const {
  ConversionNames names = names_;
  for (const ir::Operation* module : modules) names.addInput(*module);
  return names.check(options_, getPatterns().getContext());
}

ConversionConfig ConfiguredConversion::makeConfig(Trace trace) const {
  using Folding = ConversionOptions::Folding;
  ConversionConfig config;
  if (options_.folding == Folding::kAfter) config.foldingMode = FoldingMode::kAfterPatterns;
  if (options_.folding == Folding::kNever) config.foldingMode = FoldingMode::kNever;
  if (options_.trace && trace) config.trace = trace;
  return config;
}

Status ConfiguredConversion::convert(ir::Operation& root, Trace trace) const {
  return options_.mode == ConversionOptions::Mode::kFull
             ? applyFullConversion(root, target_, patterns_, makeConfig(trace))
             : applyPartialConversion(root, target_, patterns_, makeConfig(trace));
}

Result<std::string> ConfiguredConversion::analyze(ir::Operation& root, Trace trace) const {
  Result<std::vector<ir::Operation*>> legalizable =
      applyAnalysisConversion(root, target_, patterns_, makeConfig(trace));
  PDLVM_TRY(legalizable);
  std::ranges::sort(*legalizable);

  std::string report;
  const auto enter = [&](ir::Operation& op) {
    const Legality legality = target_.getLegality(&op);
    if (legality == Legality::kUnknown || legality == Legality::kIllegal) {
      report += describeAnalysis(op.getPosition(), op.getName().str(),
                                 std::ranges::binary_search(*legalizable, &op));
    }
    return legality != Legality::kRecursivelyLegal;
  };
  if (enter(root)) ir::walk(root, enter, [](ir::Operation&) {});
  return report;
}

}  // namespace pdlvm
