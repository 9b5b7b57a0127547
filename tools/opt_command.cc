#include "tools/commands.h"
#include "tools/ir_job.h"

namespace pdlvm::tools {

Status runOpt(const OptOptions& options, SourceFiles& sources) {
  IrJob job(options.ir, sources);
  PDLVM_TRY(job.loadDialects(job.context()));
  if (!options.ir.dialects.empty()) job.endLoad();
  return job.roundTrip();
}

}  // namespace pdlvm::tools
