#include "tools/conversion.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "pdlvm/ir/walk.h"
#include "pdlvm/support/escape.h"
#include "tools/conversion_rules.h"
#include "tools/pattern_files.h"
#include "tools/type_rules.h"

namespace pdlvm::tools {
namespace {

std::string describeOutcome(const ir::Operation& op, bool isLegalizable) {
  const SourcePosition position = op.getPosition();
  const std::string place = position.file.empty() ? "<unknown>"
                                                  : fmt::format("{}:{}:{}", oneLine(position.file),
                                                                position.line, position.column);
  return fmt::format("{}: '{}' {} be legalized\n", place, oneLine(op.getName().str()),
                     isLegalizable ? "can" : "cannot");
}

}  // namespace

Conversion::Conversion(ir::Context& context, ConversionOptions options)
    : options_(std::move(options)), patterns_(context), target_(context) {}

Status Conversion::load(IrJob& job) {
  PDLVM_TRY(addTypeRules(job.context(), options_.types, converter_));
  addCastMaterializations(converter_);
  if (!options_.patterns.empty()) {
    PDLVM_TRY(loadPatterns(job, options_.patterns, [&](const bytecode::Program& program) {
      names_.addPatterns(program);
      return patterns_.add(program, &converter_, job.hooks());
    }));
  }
  job.addInputCheck([this, &job](std::span<ir::Operation* const> modules) {
    for (const ir::Operation* module : modules) names_.addInput(*module);
    return names_.check(options_, job.context());
  });
  addLegalityRules(options_, converter_, patterns_, target_);
  return {};
}

ConversionConfig Conversion::makeConfig(Trace trace) const {
  using Folding = ConversionOptions::Folding;
  ConversionConfig config;
  if (options_.folding == Folding::kAfter) config.foldingMode = FoldingMode::kAfterPatterns;
  if (options_.folding == Folding::kNever) config.foldingMode = FoldingMode::kNever;
  if (options_.trace) config.trace = trace;
  return config;
}

Status Conversion::convert(ir::Operation& root, Trace trace) const {
  return options_.mode == ConversionOptions::Mode::kFull
             ? applyFullConversion(root, target_, patterns_, makeConfig(trace))
             : applyPartialConversion(root, target_, patterns_, makeConfig(trace));
}

Result<std::string> Conversion::analyze(ir::Operation& root, Trace trace) const {
  Result<std::vector<ir::Operation*>> legalizable =
      applyAnalysisConversion(root, target_, patterns_, makeConfig(trace));
  PDLVM_TRY(legalizable);
  std::ranges::sort(*legalizable);

  std::string report;
  const auto enter = [&](ir::Operation& op) {
    const Legality legality = target_.getLegality(&op);
    if (legality == Legality::kUnknown || legality == Legality::kIllegal) {
      report += describeOutcome(op, std::ranges::binary_search(*legalizable, &op));
    }
    return legality != Legality::kRecursivelyLegal;
  };
  if (enter(root)) ir::walk(root, enter, [](ir::Operation&) {});
  return report;
}

}  // namespace pdlvm::tools
