#include "pdlvm/support/arena.h"

#include <algorithm>
#include <new>

#include "pdlvm/support/pages.h"

namespace pdlvm {
namespace {

constexpr size_t kFirstChunk = size_t{16} << 10;
/// A chunk gets all its pages at once, and the last is mostly unused. So sizes rise slowly, and
/// stop at 512 KiB. Huge pages would not pay: in a virtual machine, a new one can take five times
/// as long as the small ones.
constexpr size_t kChunksPerDoubling = 3;
constexpr size_t kDoublings = 5;
constexpr size_t kPage = size_t{4} << 10;

size_t sizeOfChunk(size_t index) {
  return kFirstChunk << std::min((index + kChunksPerDoubling - 1) / kChunksPerDoubling, kDoublings);
}

std::align_val_t alignmentFor(size_t size) {
  return std::align_val_t{size > kFirstChunk ? kPage : alignof(std::max_align_t)};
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
    const size_t size = std::max(bytes, sizeOfChunk(index));
    chunks_.push_back({static_cast<std::byte*>(::operator new(size, alignmentFor(size))), size});
    PDLVM_POISON(chunks_.back().start, size);
    populatePages(chunks_.back().start, size);
  }
  Chunk& chunk = chunks_[top_.chunksInUse];
  std::swap(chunk, chunks_[index]);
  top_ = {top_.chunksInUse + 1, chunk.start, chunk.start + chunk.size};
  if (top_.chunksInUse == 1) bottom_ = top_;
}

}  // namespace pdlvm
