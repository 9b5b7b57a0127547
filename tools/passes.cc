#include "tools/passes.h"

#include "pdlvm/engine/conversion/setup/convert_pass.h"
#include "pdlvm/engine/pass/passes.h"
#include "tools/pattern_files.h"

namespace pdlvm::tools {

PassRegistry makePassRegistry(IrJob& job) {
  PassRegistry registry;
  registerStandardPasses(registry, [&job](std::span<const std::string> paths, PatternSet& set) {
    return paths.empty() ? Status() : loadPatterns(job, paths, set);
  });
  registry.registerPass(createConvertPass(
      [&job](std::span<const std::string> paths, LinkProgram link) {
        return loadPatterns(job, paths, link);
      },
      [&job](const std::shared_ptr<const ConfiguredConversion>& conversion) {
        job.addInputCheck([conversion](auto modules) { return conversion->checkNames(modules); });
      }));
  return registry;
}

}  // namespace pdlvm::tools
