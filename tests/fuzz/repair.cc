#include "tests/fuzz/repair.h"

#include <xxhash.h>

#include <cstdint>
#include <cstring>

namespace pdlvm::fuzz {

void repairHeader(std::string& bytes) {
  constexpr size_t kVersionAt = 8;
  constexpr size_t kSizeAt = 12;
  constexpr size_t kHeaderSize = 28;
  if (bytes.size() < kHeaderSize) return;
  uint32_t version = 0;
  std::memcpy(&version, &bytes[kVersionAt], sizeof(version));
  const uint64_t size = bytes.size() - kHeaderSize;
  const uint64_t fields[] = {size, XXH3_64bits_withSeed(&bytes[kHeaderSize], size, version)};
  std::memcpy(&bytes[kSizeAt], fields, sizeof(fields));
}

}  // namespace pdlvm::fuzz
