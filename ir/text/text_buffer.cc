#include "pdlvm/ir/text/text_buffer.h"

#include <algorithm>

namespace pdlvm::ir {

void TextBuffer::appendHex(std::span<const std::byte> bytes) {
  constexpr std::string_view kDigits = "0123456789ABCDEF";
  char* out = extend(bytes.size() * 2);
  for (const std::byte byte : bytes) {
    *out++ = kDigits[static_cast<size_t>(byte) / 16];
    *out++ = kDigits[static_cast<size_t>(byte) % 16];
  }
}

void TextBuffer::grow(size_t count) {
  const size_t used = size();
  storage_.resize(std::max({used + count, storage_.size() * 2, size_t{64}}));
  next_ = storage_.data() + used;
  end_ = storage_.data() + storage_.size();
}

}  // namespace pdlvm::ir
