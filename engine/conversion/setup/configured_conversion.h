#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "pdlvm/engine/conversion/conversion.h"
#include "pdlvm/engine/conversion/setup/conversion_names.h"
#include "pdlvm/engine/conversion/setup/conversion_options.h"
#include "pdlvm/support/function_ref.h"

namespace pdlvm {

/// Finds the programs with these names, and passes each to `link`.
using ProgramLoader = std::function<Status(std::span<const std::string> names, LinkProgram link)>;

/// The conversion that some options describe. Once loaded, it may be shared between threads.
class ConfiguredConversion {
 public:
  using Trace = FunctionRef<void(std::string_view)>;

  /// The options have passed `checkUsage`.
  ConfiguredConversion(ir::Context& context, ConversionOptions options);

  /// Reads and links the patterns, which may define operations.
  Status load(const ProgramLoader& loader);

  /// Fails if a legal or illegal name seems to be misspelt. `modules` are all of the input.
  Status checkNames(std::span<ir::Operation* const> modules) const;

  bool isAnalysis() const { return options_.mode == ConversionOptions::Mode::kAnalysis; }

  // These call `trace` only if the options ask for it. It may be null.

  Status convert(ir::Operation& root, Trace trace) const;
  /// Gives a line for each operation that is not legal.
  Result<std::string> analyze(ir::Operation& root, Trace trace) const;

  /// For `blamePatterns`.
  const PatternSet& getPatterns() const { return patterns_.getPatterns(); }

 private:
  ConversionConfig makeConfig(Trace trace) const;

  ConversionOptions options_;
  ConversionNames names_;
  TypeConverter converter_;
  ConversionPatternSet patterns_;
  ConversionTarget target_;
};

}  // namespace pdlvm
