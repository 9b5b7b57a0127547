#pragma once

#include <string>
#include <string_view>

#include "pdlvm/ir/tool/opt_tool.h"
#include "pdlvm/support/result.h"

namespace pdlvm::ir {

/// `text`, with no alias left inside a type or an attribute of a dialect that `tool` lacks. Each
/// operation stays on its line.
///
/// MLIR keeps such a body as it is, but renames the aliases around it. So `#my.layout<#map1>` would
/// come back with another map in it, or with none.
Result<std::string> expandUnregisteredAliases(std::string_view text, std::string_view fileName,
                                              const OptTool& tool);

}  // namespace pdlvm::ir
