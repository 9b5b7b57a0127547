#include "pdlvm/support/pages.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>

namespace pdlvm {
namespace {

/// It is only advice, so a failure means nothing.
[[maybe_unused]] void adviseWholePages(void* start, size_t bytes, int advice) {
  constexpr size_t kWorthACall = size_t{32} << 10U;
  if (bytes < kWorthACall) return;
  const auto page = static_cast<size_t>(sysconf(_SC_PAGESIZE));
  const size_t skipped = (0 - reinterpret_cast<uintptr_t>(start)) % page;
  if (skipped >= bytes) return;
  madvise(static_cast<std::byte*>(start) + skipped, (bytes - skipped) / page * page, advice);
}

}  // namespace

void populatePages([[maybe_unused]] void* start, [[maybe_unused]] size_t bytes) {
#ifdef MADV_POPULATE_WRITE
  adviseWholePages(start, bytes, MADV_POPULATE_WRITE);
#endif
}

void preferHugePages([[maybe_unused]] void* start, [[maybe_unused]] size_t bytes) {
#ifdef MADV_HUGEPAGE
  adviseWholePages(start, bytes, MADV_HUGEPAGE);
#endif
}

}  // namespace pdlvm
