#pragma once

#include <span>
#include <string>

#include "bytecode/program.h"
#include "compiler/compiler.h"
#include "engine/rewrite/pattern_set.h"
#include "tools/ir_job.h"

namespace pdlvm::tools {

/// Adds the files to `compiler`, which reads through `sources`, and shows its warnings.
Status addPatternFiles(Compiler& compiler, std::span<const std::string> paths,
                       SourceFiles& sources);

/// One program for `job` from pattern files of any kind.
Result<bytecode::Program> readPatterns(IrJob& job, std::span<const std::string> paths);

/// Reads the files and links them into `patterns`. That may define operations, so it comes before
/// the job is run.
Status loadPatterns(IrJob& job, std::span<const std::string> paths, PatternSet& patterns);

}  // namespace pdlvm::tools
