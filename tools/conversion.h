#pragma once

#include <string>
#include <string_view>

#include "pdlvm/engine/conversion/conversion.h"
#include "pdlvm/support/function_ref.h"
#include "tools/conversion_names.h"
#include "tools/conversion_options.h"
#include "tools/ir_job.h"

namespace pdlvm::tools {

/// The conversion that some options describe. Once loaded, it may be shared between threads.
class Conversion {
 public:
  using Trace = FunctionRef<void(std::string_view)>;

  /// The options have passed `checkUsage`.
  Conversion(ir::Context& context, ConversionOptions options);

  /// Reads and links the patterns, which may define operations. It must outlive the job's run.
  Status load(IrJob& job);

  bool isAnalysis() const { return options_.mode == ConversionOptions::Mode::kAnalysis; }

  // These call `trace` only if the options ask for it.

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

}  // namespace pdlvm::tools
