#pragma once

#include <cstdint>
#include <initializer_list>

namespace pdlvm::ir {

/// A set of the values of an enum that has at most 32, numbered from 0.
template <class Enum>
class EnumSet {
 public:
  constexpr EnumSet() = default;
  constexpr EnumSet(std::initializer_list<Enum> values) {
    for (const Enum value : values) add(value);
  }

  constexpr void add(Enum value) { bits_ |= bit(value); }
  constexpr bool has(Enum value) const { return (bits_ & bit(value)) != 0; }
  constexpr bool hasAnyOf(EnumSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr bool empty() const { return bits_ == 0; }

  friend constexpr bool operator==(EnumSet, EnumSet) = default;
  friend constexpr EnumSet operator|(EnumSet left, EnumSet right) {
    left.bits_ |= right.bits_;
    return left;
  }

 private:
  static constexpr uint32_t bit(Enum value) { return 1U << static_cast<unsigned>(value); }

  uint32_t bits_ = 0;
};

}  // namespace pdlvm::ir
