#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace pdlvm::bytecode {

/// The `group` that stands for all of an operation's operands or results.
inline constexpr uint32_t kAllGroups = UINT32_MAX;

/// Any other `group` of an instruction. It is an index, and may also hold the operation's *layout*:
/// how many groups it has, and which of them are variadic. Only an operation with no segment sizes
/// needs that.
class GroupRef {
 public:
  static constexpr uint32_t kMaxGroups = 25;

  struct Extent {
    uint32_t start;
    uint32_t size;
  };

  explicit constexpr GroupRef(uint32_t word) : word_(word) {}

  /// Bit `i` of `variadic` is for group `i`. `count` is at most `kMaxGroups`.
  static constexpr GroupRef withLayout(uint32_t index, uint32_t count, uint32_t variadic) {
    return GroupRef(kHasLayout | (index << kIndexShift) | (1U << count) | variadic);
  }

  constexpr uint32_t word() const { return word_; }
  constexpr bool hasLayout() const { return word_ >= kHasLayout && word_ != kAllGroups; }
  constexpr uint32_t index() const {
    return hasLayout() ? (word_ ^ kHasLayout) >> kIndexShift : word_;
  }

  /// These two are for one with a layout, whose highest set bit marks its end.
  constexpr uint32_t count() const { return static_cast<uint32_t>(std::bit_width(layout() >> 1U)); }
  constexpr bool isVariadic(uint32_t group) const { return ((layout() >> group) & 1U) != 0; }

  /// Where it lies among `total` values that have no segment sizes. Variadic groups are of equal
  /// size. With no layout, each earlier group is taken to hold one value, and this one the rest.
  constexpr std::optional<Extent> locate(uint32_t total) const {
    if (!hasLayout())
      return word_ <= total ? std::optional(Extent{word_, total - word_}) : std::nullopt;
    const uint32_t variadic = countVariadicBefore(count());
    const uint32_t singles = count() - variadic;
    if (index() >= count() || total < singles) return std::nullopt;
    const uint32_t share = variadic != 0 ? (total - singles) / variadic : 0;
    if (singles + (share * variadic) != total) return std::nullopt;
    const uint32_t before = countVariadicBefore(index());
    return Extent{index() - before + (before * share), isVariadic(index()) ? share : 1};
  }

 private:
  static constexpr uint32_t kHasLayout = 1U << 31U;
  static constexpr uint32_t kIndexShift = kMaxGroups + 1;

  constexpr uint32_t layout() const { return word_ % (1U << kIndexShift); }
  constexpr uint32_t countVariadicBefore(uint32_t group) const {
    return static_cast<uint32_t>(std::popcount(layout() % (1U << group)));
  }

  uint32_t word_;
};

/// The segment sizes of a new operation. `given` has the number of values in each entry of the
/// pattern's list, and `isSingle` says of each group whether it is known to hold exactly one.
///
/// With one entry for each group, those are the sizes. Otherwise the total must leave no doubt.
std::optional<std::vector<int32_t>> computeSegmentSizes(std::span<const int32_t> given,
                                                        const std::vector<bool>& isSingle);

}  // namespace pdlvm::bytecode
