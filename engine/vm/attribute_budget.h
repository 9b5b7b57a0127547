#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <unordered_set>

#include "pdlvm/engine/vm/word.h"

namespace pdlvm::vm {

/// Bounds the memory of the attributes and types that the standard library makes in one run. A
/// context never frees one, so a pattern that keeps appending to an array takes quadratic memory.
class AttributeBudget {
 public:
  /// Smaller ones are not counted, since the budget of rewrites bounds them.
  static constexpr uint64_t kBytesPerRewrite = 512;

  explicit AttributeBudget(uint64_t limit) : limit_(limit) {}

  /// Half a gigabyte, and more where the user allows more than a million rewrites.
  static AttributeBudget forRewrites(std::optional<uint64_t> maxRewrites) {
    return AttributeBudget(kBytesPerRewrite *
                           std::clamp<uint64_t>(maxRewrites.value_or(0), 1'000'000, UINT32_MAX));
  }

  /// Returns false once the budget is exceeded. What has been made before costs nothing again.
  bool charge(Word made, size_t bytes) {
    if (bytes > kBytesPerRewrite && charged_.insert(made).second) used_ += bytes;
    return !isExceeded();
  }
  bool isExceeded() const { return used_ > limit_; }

  /// Continues the words "the hook, which".
  std::string describeExcess() const {
    return "goes past the run's budget of " + std::to_string(limit_) +
           " bytes for new attributes and types";
  }

 private:
  uint64_t limit_;
  uint64_t used_ = 0;
  std::unordered_set<Word> charged_;
};

}  // namespace pdlvm::vm
