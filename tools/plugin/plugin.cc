#include <dlfcn.h>
#include <fmt/core.h>
#include <llvm/Config/llvm-config.h>
#include <mlir/Tools/Plugins/PassPlugin.h>

#include <cstdio>
#include <cstdlib>

#include "tools/plugin/apply_pass.h"
#include "tools/plugin/canonicalize_pass.h"
#include "tools/plugin/convert_pass.h"

namespace {

/// MLIR compares only the version of its plugin interface, which has never changed. By now two
/// versions of it are loaded, so this calls neither, and ends the process without their
/// destructors.
void requireOwnVersion() {
  using GetVersion = void (*)(unsigned* major, unsigned* minor, unsigned* patch);
  const auto getVersion = reinterpret_cast<GetVersion>(dlsym(RTLD_DEFAULT, "LLVMGetVersion"));
  unsigned major = pdlvm::mlir_versions::kMajor;
  if (getVersion != nullptr) getVersion(&major, nullptr, nullptr);
  if (major == pdlvm::mlir_versions::kMajor) return;
  fmt::print(stderr,
             "error: this pdlvm plugin was built for MLIR {}, but the tool has MLIR {}; build the "
             "plugin against the tool's MLIR\n",
             pdlvm::mlir_versions::kMajor, major);
  std::_Exit(EXIT_FAILURE);
}

}  // namespace

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  requireOwnVersion();
  return {MLIR_PLUGIN_API_VERSION, "pdlvm", LLVM_VERSION_STRING, [] {
            mlir::PassRegistration<pdlvm::plugin::ApplyPass>();
            mlir::PassRegistration<pdlvm::plugin::CanonicalizePass>();
            mlir::PassRegistration<pdlvm::plugin::ConvertPass>();
          }};
}
