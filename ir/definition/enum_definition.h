#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pdlvm::ir {

/// The keywords that spell the values of an enum, or the bits of a set of flags.
struct EnumDefinition {
  struct Case {
    std::string keyword;
    uint64_t value = 0;
  };

  bool isFlags() const { return !separator.empty(); }
  bool admits(uint64_t value) const;
  /// Whether each keyword reads back as its own value.
  bool readsItsKeywords() const;
  /// The keywords, as alternatives.
  std::string describe() const;

  /// Reads one keyword, or for flags a list of them.
  std::optional<uint64_t> parse(std::string_view text) const;

  /// `value` is admitted. A keyword that stands for several flags is preferred to its parts.
  std::string spell(uint64_t value) const;

  std::vector<Case> cases;
  /// What goes between flags: a comma or a bar, with any spaces. Empty for a plain enum.
  std::string separator;
};

}  // namespace pdlvm::ir
