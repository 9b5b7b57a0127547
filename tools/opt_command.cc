#include "tools/commands.h"
#include "tools/ir_job.h"

namespace pdlvm::tools {

Status runOpt(const OptOptions& options, SourceFiles& sources) {
  return IrJob(options.ir, sources).roundTrip();
}

}  // namespace pdlvm::tools
