// MLIR's headers are slow to compile, so this is the only unit here that includes them.
#include <llvm/Config/llvm-config.h>
#include <mlir/Tools/Plugins/PassPlugin.h>

#include "tools/plugin/apply_pass.h"
#include "tools/plugin/canonicalize_pass.h"

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "pdlvm", LLVM_VERSION_STRING, [] {
            mlir::PassRegistration<pdlvm::plugin::ApplyPass>();
            mlir::PassRegistration<pdlvm::plugin::CanonicalizePass>();
          }};
}
