#pragma once

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/tool/opt_tool.h"
#include "pdlvm/support/result.h"
#include "pdlvm/support/source_files.h"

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
