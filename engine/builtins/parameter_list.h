#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pdlvm::builtins {

/// The text of a dialect's attribute or type, such as `#d.name<1, key = [2, 3]> : i32`, cut at the
/// commas between its outer angle brackets. Text is all that every host has of one.
class ParameterList {
 public:
  struct Parameter {
    /// Empty if it has none.
    std::string_view key;
    std::string_view value;
  };

  /// `text` outlives the list. Nothing if it is malformed, or nests more than 100 deep.
  static std::optional<ParameterList> parse(std::string_view text);

  /// `d.name`.
  std::string_view name() const { return name_; }
  const std::vector<Parameter>& parameters() const { return parameters_; }
  /// The number of parameters, if none has that key.
  size_t find(std::string_view key) const;

  /// The whole text, with another value for one parameter.
  std::string replace(size_t index, std::string_view value) const;
  /// The whole text, with one more parameter. `key` may be empty.
  std::string append(std::string_view key, std::string_view value) const;

 private:
  /// `!quant.uniform<i8:f32, 0.5:3>` has colons between some of its parameters.
  bool splitsAtColons() const { return name_.starts_with("quant."); }
  void add(std::string_view parameter);

  std::string_view text_;
  std::string_view name_;
  std::vector<Parameter> parameters_;
  /// Where the closing bracket is, or would be if there were brackets.
  size_t end_ = 0;
  bool hasBrackets_ = false;
};

/// Whether it is a keyword, or several that are joined by dots.
bool isKeyword(std::string_view text);

/// Keeps only the spaces in strings and between words, which are all that hosts agree on.
std::string withoutSpacing(std::string_view text);

}  // namespace pdlvm::builtins
