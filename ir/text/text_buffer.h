#pragma once

#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

namespace pdlvm::ir {

/// Text that grows at its end. Unlike a string's, its `append` is inlined to a check and a copy.
class TextBuffer {
 public:
  TextBuffer() = default;
  TextBuffer(const TextBuffer&) = delete;
  TextBuffer& operator=(const TextBuffer&) = delete;
  ~TextBuffer() = default;

  size_t size() const { return static_cast<size_t>(next_ - storage_.data()); }
  std::string_view view() const { return {storage_.data(), size()}; }
  void clear() { next_ = storage_.data(); }

  /// Adds `count` characters for the caller to fill.
  [[gnu::always_inline]] char* extend(size_t count) {
    if (count > static_cast<size_t>(end_ - next_)) [[unlikely]] {
      grow(count);
    }
    next_ += count;
    return next_ - count;
  }

  void append(char c) { *extend(1) = c; }
  [[gnu::always_inline]] void append(std::string_view text) {
    if (!text.empty()) std::memcpy(extend(text.size()), text.data(), text.size());
  }
  template <std::integral Integer>
  void append(Integer number) {
    constexpr size_t kLongest = 20;
    char* start = extend(kLongest);
    next_ = std::to_chars(start, start + kLongest, number).ptr;
  }
  /// Two digits for each byte.
  void appendHex(std::span<const std::byte> bytes);

 private:
  [[gnu::noinline]] void grow(size_t count);

  std::string storage_;
  char* next_ = storage_.data();
  char* end_ = next_;
};

}  // namespace pdlvm::ir
