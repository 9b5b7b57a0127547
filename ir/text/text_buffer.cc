#include "pdlvm/ir/text/text_buffer.h"

#include <algorithm>
#include <type_traits>

namespace pdlvm::ir {

constinit const decltype(TextBuffer::kDigits) TextBuffer::kDigits = [] {
  std::remove_const_t<decltype(kDigits)> all{};
  const auto digit = [](size_t number) { return static_cast<char>('0' + (number % 10)); };
  for (size_t i = 0; i < all.size(); ++i) {
    all[i] = {digit(i / 100), digit(i / 10), digit(i)};
    all[i].back() = static_cast<char>((i < 100 ? 1 : 0) + (i < 10 ? 1 : 0));
  }
  return all;
}();

void TextBuffer::dropFront(size_t count) {
  next_ = std::copy(storage_.data() + count, next_, storage_.data());
}

void TextBuffer::appendHex(std::span<const std::byte> bytes) {
  constexpr std::string_view kHexDigits = "0123456789ABCDEF";
  char* out = extend(bytes.size() * 2);
  for (const std::byte byte : bytes) {
    *out++ = kHexDigits[static_cast<size_t>(byte) / 16];
    *out++ = kHexDigits[static_cast<size_t>(byte) % 16];
  }
}

void TextBuffer::grow(size_t count) {
  const size_t used = size();
  storage_.resize(std::max({used + count, storage_.size() * 2, size_t{64}}));
  next_ = storage_.data() + used;
  end_ = storage_.data() + storage_.size();
}

}  // namespace pdlvm::ir
