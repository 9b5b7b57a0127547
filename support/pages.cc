#include "pdlvm/support/pages.h"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>

namespace pdlvm {

void populatePages([[maybe_unused]] void* start, [[maybe_unused]] size_t bytes) {
#ifdef MADV_POPULATE_WRITE
  constexpr size_t kWorthACall = size_t{32} << 10U;
  if (bytes < kWorthACall) return;
  const auto page = static_cast<size_t>(sysconf(_SC_PAGESIZE));
  const size_t skipped = (0 - reinterpret_cast<uintptr_t>(start)) % page;
  if (skipped >= bytes) return;
  // It is only advice, so a failure means nothing.
  madvise(static_cast<std::byte*>(start) + skipped, (bytes - skipped) / page * page,
          MADV_POPULATE_WRITE);
#endif
}

}  // namespace pdlvm
