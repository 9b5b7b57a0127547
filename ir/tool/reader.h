#pragma once

#include "ir/context.h"
#include "ir/operation.h"
#include "ir/text/parser.h"
#include "ir/tool/opt_tool.h"
#include "support/result.h"
#include "support/source_files.h"

namespace pdlvm::ir {

struct ReadModule {
  Operation* op = nullptr;
  /// Then it should go back through the tool, with `printThroughTool`.
  bool cameThroughTool = false;
};

/// As `parseModule`, but `tool` reads MLIR's binary format, and any file with custom syntax that
/// pdlvm lacks. Locations and errors are those of `source` either way.
Result<ReadModule> readModule(Context& context, const Source& source, ParseOptions options,
                              const OptTool& tool);

}  // namespace pdlvm::ir
