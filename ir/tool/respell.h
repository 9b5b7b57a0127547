#pragma once

#include <span>
#include <string_view>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/tool/opt_tool.h"
#include "pdlvm/support/result.h"

namespace pdlvm::ir {

/// Asks `tool` how it spells the dialects' types and attributes in `constants`, each of which is
/// the text of a type or an attribute, and makes the two spellings synonyms in `context`. Only a
/// dialect knows that `!llvm.ptr<0>` is `!llvm.ptr`, and IR that a tool has printed has its
/// spelling.
///
/// The tool is not run unless a constant may need it. One that it refuses stays as it is.
Status learnSpellings(Context& context, std::span<const std::string_view> constants,
                      const OptTool& tool);

}  // namespace pdlvm::ir
