#include <dlfcn.h>
#include <mlir/IR/PatternMatch.h>

#include "benchmarks/upstream/command.h"

namespace pdlvm::upstream {
namespace {

/// Its patterns are a shared library, built from what benchmarks/native.py writes.
class NativeEngine final : public Engine {
 public:
  bool load(const std::string& path, mlir::RewritePatternSet& set) override {
    void* library = dlopen(path.c_str(), RTLD_NOW);
    void* addRules = library != nullptr ? dlsym(library, "addRules") : nullptr;
    if (addRules == nullptr) {
      llvm::errs() << path << ": error: this is no library of rules\n";
      return false;
    }
    reinterpret_cast<void (*)(mlir::RewritePatternSet&)>(addRules)(set);
    return true;
  }
};

}  // namespace
}  // namespace pdlvm::upstream

int main(int argc, char** argv) {
  pdlvm::upstream::NativeEngine engine;
  return pdlvm::upstream::runCommand(argc, argv, engine);
}
