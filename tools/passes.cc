#include "tools/passes.h"

#include "pdlvm/engine/pass/passes.h"
#include "tools/convert_pass.h"
#include "tools/pattern_files.h"

namespace pdlvm::tools {

PassRegistry makePassRegistry(IrJob& job) {
  PassRegistry registry;
  registerStandardPasses(registry, [&job](std::span<const std::string> paths, PatternSet& set) {
    return paths.empty() ? Status() : loadPatterns(job, paths, set);
  });
  registry.registerPass(createConvertPass(job));
  return registry;
}

}  // namespace pdlvm::tools
