#pragma once

#include "pdlvm/engine/pass/pass_registry.h"
#include "tools/ir_job.h"

namespace pdlvm::tools {

/// The passes of `--pass-pipeline`. They read their files through `job`, which must outlive them.
PassRegistry makePassRegistry(IrJob& job);

}  // namespace pdlvm::tools
