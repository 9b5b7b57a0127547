#pragma once

#include <cstddef>
#include <string_view>

#include "pdlvm/engine/pass/op_pass_manager.h"
#include "pdlvm/engine/pass/pass_registry.h"

namespace pdlvm {

/// Pipelines inside each other, in text.
inline constexpr size_t kMaxPipelineDepth = 100;

/// Reads MLIR's syntax: `builtin.module(func.func(cse,apply{patterns=a.pdll,b.pdll top-down}))`.
/// An error has its position in `text`, with `sourceName` for the file.
Result<OpPassManager> parsePassPipeline(std::string_view text, const PassRegistry& registry,
                                        std::string_view sourceName = "<pipeline>");

/// Reads a list with no anchor around it, `cse,func.func(dce)`, and adds it to `pipeline` as that
/// pipeline's nesting has it. After an error, `pipeline` is as it was.
Status parsePassPipeline(std::string_view text, const PassRegistry& registry,
                         OpPassManager& pipeline, std::string_view sourceName = "<pipeline>");

}  // namespace pdlvm
