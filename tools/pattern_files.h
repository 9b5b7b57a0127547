#pragma once

#include <span>
#include <string>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/compiler/compiler.h"
#include "pdlvm/engine/rewrite/pattern_set.h"
#include "tools/ir_job.h"

namespace pdlvm::tools {

/// Adds the files to `compiler`, which reads through `sources`, and shows its warnings.
Status addPatternFiles(Compiler& compiler, std::span<const std::string> paths,
                       SourceFiles& sources);

struct LoadOptions {
  PatternFilter filter;
  /// Leaves out the patterns whose hooks are missing, with a warning, so that the rest can be
  /// studied.
  bool skipsWithoutHooks = false;
  bool isForConversion = false;
  bytecode::DebugInfo debugInfo = bytecode::DebugInfo::kStrip;
};

/// Reads pattern files of any kind as one program, and has `link` link it. That may define
/// operations, so it comes before the job is run.
Status loadPatterns(IrJob& job, std::span<const std::string> paths, LinkProgram link,
                    const LoadOptions& options = {});
Status loadPatterns(IrJob& job, std::span<const std::string> paths, PatternSet& patterns,
                    const LoadOptions& options = {});

}  // namespace pdlvm::tools
