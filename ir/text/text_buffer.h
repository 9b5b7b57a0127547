#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstddef>
#include <cstdint>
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
  void dropFront(size_t count);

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
  /// For the number of a value, whose length cannot be predicted: it copies from a table.
  [[gnu::always_inline]] void appendOrdinal(uint32_t number) {
    const uint32_t thousands = number / kDigits.size();
    if (thousands != 0) append(thousands);
    const std::array<char, 7>& digits = kDigits[number % kDigits.size()];
    const auto zeros = static_cast<size_t>(thousands != 0 ? 0 : digits.back());
    std::memcpy(extend(4), digits.data() + zeros, 4);
    next_ -= 1 + zeros;
  }
  /// Two digits for each byte.
  void appendHex(std::span<const std::byte> bytes);

 private:
  /// For each number, its three digits. The last element says how many are leading zeros.
  static const std::array<std::array<char, 7>, 1000> kDigits;

  [[gnu::noinline]] void grow(size_t count);

  std::string storage_;
  char* next_ = storage_.data();
  char* end_ = next_;
};

}  // namespace pdlvm::ir
