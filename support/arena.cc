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

constexpr size_t kPage = size_t{4} << 10;
/// About 64 MiB.
constexpr size_t kChunksOfSmallPages = kDoublings + 32;

std::align_val_t alignmentFor(size_t size) {
  if (size >= kHugePage) return std::align_val_t{kHugePage};
  return std::align_val_t{size > kFirstChunk ? kPage : alignof(std::max_align_t)};
}

/// Page faults are much of the cost of building IR, so a chunk gets all its pages at once. Huge
/// ones can be slow to come by, above all in a virtual machine, and only pay for very large IR.
void preparePages([[maybe_unused]] std::byte* start, size_t size, [[maybe_unused]] size_t index) {
  if (size <= kFirstChunk) return;
#if defined(MADV_HUGEPAGE) && defined(MADV_POPULATE_WRITE)
  madvise(start, size, index < kChunksOfSmallPages ? MADV_POPULATE_WRITE : MADV_HUGEPAGE);
#endif
}

}  // namespace

Arena::~Arena() {
  for (const Chunk& chunk : chunks_) ::operator delete(chunk.start, alignmentFor(chunk.size));
}

void Arena::poisonSince(const Mark& mark) {
  for (size_t i = std::max<size_t>(mark.chunksInUse, 1); i <= top_.chunksInUse; ++i) {
    const Chunk& chunk = chunks_[i - 1];
    [[maybe_unused]] const std::byte* start = i == mark.chunksInUse ? mark.next : chunk.start;
    [[maybe_unused]] const std::byte* end =
        i == top_.chunksInUse ? top_.next : chunk.start + chunk.size;
    PDLVM_POISON(start, end - start);
  }
}

void Arena::openChunk(size_t bytes) {
  const auto firstSpare = chunks_.begin() + static_cast<ptrdiff_t>(top_.chunksInUse);
  const auto spare = std::find_if(firstSpare, chunks_.end(),
                                  [&](const Chunk& chunk) { return chunk.size >= bytes; });
  const auto index = static_cast<size_t>(spare - chunks_.begin());
  if (spare == chunks_.end()) {
    const size_t size = std::max(bytes, kFirstChunk << std::min(index, kDoublings));
    chunks_.push_back({static_cast<std::byte*>(::operator new(size, alignmentFor(size))), size});
    PDLVM_POISON(chunks_.back().start, size);
    preparePages(chunks_.back().start, size, index);
  }
  Chunk& chunk = chunks_[top_.chunksInUse];
  std::swap(chunk, chunks_[index]);
  top_ = {top_.chunksInUse + 1, chunk.start, chunk.start + chunk.size};
}

}  // namespace pdlvm
