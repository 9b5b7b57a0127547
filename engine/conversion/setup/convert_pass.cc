#include "pdlvm/engine/conversion/setup/convert_pass.h"

#include <fmt/format.h>

#include <optional>
#include <utility>

#include "pdlvm/engine/conversion/setup/configured_conversion.h"
#include "pdlvm/engine/rewrite/blame.h"

namespace pdlvm {
namespace {

class ConvertPass final : public PassWrapper<ConvertPass> {
 public:
  ConvertPass(ProgramLoader loader, OnConversionLoaded onLoaded)
      : PassWrapper("convert"), loader_(std::move(loader)), onLoaded_(std::move(onLoaded)) {}

  void declareOptions(PassOptions& options) override {
    options.add("patterns", options_.patterns);
    options.add("disable-patterns", options_.filter.disabled);
    options.add("enable-patterns", options_.filter.enabled);
    options.add("skip-missing-hooks", options_.filter.skipsMissingHooks);
    options.add("legal", options_.legal);
    options.add("illegal", options_.illegal);
    options.add("recursively-legal", options_.recursivelyLegal);
    options.add("type", options_.types);
    options.addChoice("mode", options_.mode, {"partial", "full", "analysis"});
    options.addChoice("unknown", options_.unknown, {"unknown", "legal", "illegal"});
    options.addChoice("folding", options_.folding, {"before", "after", "never"});
    options.add("trace", options_.trace);
  }

  Status initialize(ir::Context& context) override {
    // A list is cut at its commas, even at those within a rule.
    ConversionOptions options = options_;
    if (!options.types.empty()) options.types = {fmt::to_string(fmt::join(options.types, ","))};
    if (const Status usage = checkUsage(options, context); !usage.ok()) {
      return Diagnostic("pass 'convert': " + usage.error().message);
    }
    auto conversion = std::make_shared<ConfiguredConversion>(context, std::move(options));
    PDLVM_TRY(conversion->load(loader_));
    onLoaded_(conversion);
    conversion_ = std::move(conversion);
    return {};
  }

  bool needsSiblings() const override { return conversion_->getPatterns().reachesOut(); }

  Status runOnOperation(ir::Operation& op, PassOutput& output) const override {
    const auto print = [&](std::string_view text) { output.print(text); };
    if (!conversion_->isAnalysis()) return conversion_->convert(op, print);
    Result<std::string> report = conversion_->analyze(op, print);
    PDLVM_TRY(report);
    print(*report);
    return {};
  }

  std::optional<Diagnostic> blame(const ir::VerifyError& broken) const override {
    return tryBlamePatterns(broken, conversion_->getPatterns());
  }

 private:
  ProgramLoader loader_;
  OnConversionLoaded onLoaded_;
  ConversionOptions options_;
  std::shared_ptr<const ConfiguredConversion> conversion_;
};

}  // namespace

std::unique_ptr<Pass> createConvertPass(ProgramLoader loader, OnConversionLoaded onLoaded) {
  return std::make_unique<ConvertPass>(std::move(loader), std::move(onLoaded));
}

}  // namespace pdlvm
