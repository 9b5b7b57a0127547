// The conversion that the command's options describe.
#include "pdlvm/engine/conversion/setup/configured_conversion.h"

#include <utility>

#include "pdlvm/engine/capi/patterns.h"

using namespace pdlvm;
using namespace pdlvm::capi;

struct PdlvmConversionImpl {
  Ref<PdlvmContextImpl> context;
  ConfiguredConversion conversion;
  bool verifies;
};

namespace {

ConversionOptions toConversionOptions(const PdlvmConversionRules& rules, bool hasProgram) {
  expect(rules.mode <= PDLVM_MODE_ANALYSIS, "the mode is out of range");
  expect(rules.unknown <= PDLVM_UNKNOWN_ILLEGAL, "the rule for unknown operations is out of range");
  ConversionOptions options{.legal = unwrap(rules.legal),
                            .illegal = unwrap(rules.illegal),
                            .recursivelyLegal = unwrap(rules.recursivelyLegal),
                            .types = unwrap(rules.types),
                            .mode = static_cast<ConversionOptions::Mode>(rules.mode),
                            .unknown = static_cast<ConversionOptions::Unknown>(rules.unknown),
                            .trace = true};
  if (hasProgram) options.patterns = {"<program>"};
  using Folding = ConversionOptions::Folding;
  if ((rules.flags & PDLVM_CONVERT_FOLD_AFTER) != 0) options.folding = Folding::kAfter;
  if ((rules.flags & PDLVM_CONVERT_FOLD_NEVER) != 0) options.folding = Folding::kNever;
  return options;
}

}  // namespace

PdlvmError pdlvmConversionCreate(PdlvmContext context, PdlvmProgram program, PdlvmHooks hooks,
                                 const PdlvmConversionRules* rules, PdlvmConversion* created) {
  return guard([&]() -> Status {
    PdlvmConversion& result = clear(created);
    const PdlvmConversionRules given = readGrowable(rules);
    ConversionOptions options = toConversionOptions(given, program != nullptr);
    PDLVM_TRY(checkUsage(options, *require(context)));
    std::unique_ptr<PdlvmConversionImpl> made(
        new PdlvmConversionImpl{Ref(context), ConfiguredConversion(*context, std::move(options)),
                                (given.flags & PDLVM_CONVERT_NO_VERIFY) == 0});
    PDLVM_TRY(made->conversion.load([&](auto /*names*/, LinkProgram link) -> Status {
      PDLVM_TRY(prepareToLink(*program, *context));
      return link(*program, hooksOrNone(hooks));
    }));
    result = made.release();
    return {};
  });
}

void pdlvmConversionDestroy(PdlvmConversion conversion) { delete conversion; }

PdlvmError pdlvmConversionRun(PdlvmConversion conversion, PdlvmOp root, PdlvmWriter trace,
                              PdlvmWriter report, void* userData) {
  return guard([&] {
    const ConfiguredConversion& configured = require(conversion)->conversion;
    ir::Operation* op = require(root);
    const auto write = [&](std::string_view text) { trace(wrap(text), userData); };
    const auto tracer =
        trace != nullptr ? ConfiguredConversion::Trace(write) : ConfiguredConversion::Trace();
    return drive(*op, configured.getPatterns(), conversion->verifies, [&]() -> Status {
      PDLVM_TRY(configured.checkNames({&op, 1}));
      if (!configured.isAnalysis()) return configured.convert(*op, tracer);
      Result<std::string> lines = configured.analyze(*op, tracer);
      PDLVM_TRY(lines);
      if (report != nullptr) report(wrap(*lines), userData);
      return {};
    });
  });
}
