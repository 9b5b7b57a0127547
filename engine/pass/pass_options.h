#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/support/result.h"

namespace pdlvm {

/// Ties the names in `pass{name=value ...}` to the members of one pass, which must outlive it.
class PassOptions {
 public:
  /// The name alone means true.
  void add(std::string name, bool& target);
  void add(std::string name, std::string& target);
  /// A list: `name=a,b`. Naming it again adds to it. An element with a comma is `name={"a,b"}`.
  void add(std::string name, std::vector<std::string>& target);
  void add(std::string name, std::optional<uint64_t>& target, uint64_t least = 0);

  /// `spellings` are those of the enumerators 0, 1 and so on.
  template <class Enum>
  void addChoice(std::string name, Enum& target, std::vector<std::string> spellings) {
    addChoice(std::move(name), std::move(spellings), static_cast<size_t>(target),
              [&target](size_t index) { target = static_cast<Enum>(index); });
  }

  /// Sets the option. `value` is what follows the `=`, with any quotes or braces.
  Status set(std::string_view name, std::optional<std::string_view> value);

  /// `{name=value ...}` with the values that the options had when added. Empty if none had one.
  std::string print() const;

 private:
  struct Option {
    /// Empty if there is no value.
    std::string text;
    /// An error says what was expected.
    std::function<Status(std::string_view)> parse;
    bool isFlag = false;
  };

  void addChoice(std::string name, std::vector<std::string> spellings, size_t current,
                 std::function<void(size_t)> store);

  std::map<std::string, Option, std::less<>> options_;
};

}  // namespace pdlvm
