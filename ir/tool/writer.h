#pragma once

#include <string>
#include <variant>

#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/ir/tool/opt_tool.h"
#include "pdlvm/ir/verifier.h"

namespace pdlvm::ir {

/// The text that `tool` prints for `module`, which it also verifies. If it refuses, the error is at
/// the operation that it refused; one that has to do with no operation has a null `op`.
std::variant<std::string, VerifyError> printThroughTool(Operation& module, PrintOptions options,
                                                        const OptTool& tool);

}  // namespace pdlvm::ir
