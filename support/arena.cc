#include "support/arena.h"

#include <sys/mman.h>

#include <algorithm>
#include <new>

namespace pdlvm {
namespace {

constexpr size_t kFirstChunk = size_t{16} << 10;
constexpr size_t kHugePage = size_t{2} << 20;
constexpr size_t kDoublings = 7;
static_assert(kFirstChunk << kDoublings == kHugePage);

std::align_val_t alignmentFor(size_t size) {
  return std::align_val_t{size >= kHugePage ? kHugePage : alignof(std::max_align_t)};
}

}  // namespace

Arena::~Arena() {
  for (const Chunk& chunk : chunks_) ::operator delete(chunk.start, alignmentFor(chunk.size));
}

void Arena::openChunk(size_t bytes) {
  const auto firstSpare = chunks_.begin() + static_cast<ptrdiff_t>(top_.chunksInUse);
  const auto spare = std::find_if(firstSpare, chunks_.end(),
                                  [&](const Chunk& chunk) { return chunk.size >= bytes; });
  const auto index = static_cast<size_t>(spare - chunks_.begin());
  if (spare == chunks_.end()) {
    const size_t size = std::max(bytes, kFirstChunk << std::min(index, kDoublings));
    chunks_.push_back({static_cast<std::byte*>(::operator new(size, alignmentFor(size))), size});
#ifdef MADV_HUGEPAGE
    // Page faults and TLB misses are much of the cost of building and walking large IR.
    if (size >= kHugePage) madvise(chunks_.back().start, size, MADV_HUGEPAGE);
#endif
  }
  Chunk& chunk = chunks_[top_.chunksInUse];
  std::swap(chunk, chunks_[index]);
  top_ = {top_.chunksInUse + 1, chunk.start, chunk.start + chunk.size};
}

}  // namespace pdlvm
