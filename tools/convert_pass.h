#pragma once

#include <memory>

#include "pdlvm/engine/pass/pass.h"
#include "tools/ir_job.h"

namespace pdlvm::tools {

/// `convert`, with the command's options. It reads its files through `job`, which must outlive it.
std::unique_ptr<Pass> createConvertPass(IrJob& job);

}  // namespace pdlvm::tools
