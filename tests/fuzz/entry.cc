// libFuzzer's way in. The environment variable PDLVM_FUZZ_TARGET picks the target.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "tests/fuzz/targets.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer gives the name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing sets it.
  static const char* const kChosen = std::getenv("PDLVM_FUZZ_TARGET");
  for (const pdlvm::fuzz::Target& target : pdlvm::fuzz::targets()) {
    if (kChosen == nullptr || target.name != kChosen) continue;
    target.run({reinterpret_cast<const char*>(data), size});
    return 0;
  }
  throw std::invalid_argument("PDLVM_FUZZ_TARGET names no target");
}
