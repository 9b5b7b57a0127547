#include "pdlvm/ir/definition/enum_definition.h"

#include <algorithm>
#include <bit>

namespace pdlvm::ir {
namespace {

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kSpaces), text.size()));
  return text.substr(0, text.find_last_not_of(kSpaces) + 1);
}

}  // namespace

bool EnumDefinition::admits(uint64_t value) const {
  uint64_t spelt = 0;
  for (const Case& each : cases) {
    if (each.value == value) return true;
    if ((each.value & ~value) == 0) spelt |= each.value;
  }
  return isFlags() && value != 0 && spelt == value;
}

bool EnumDefinition::readsItsKeywords() const {
  return std::ranges::all_of(cases,
                             [&](const Case& each) { return parse(each.keyword) == each.value; });
}

std::string EnumDefinition::describe() const {
  std::string text = isFlags() ? "any of" : "one of";
  for (const Case& each : cases) text += (&each == cases.data() ? " " : ", ") + each.keyword;
  return text;
}

std::optional<uint64_t> EnumDefinition::parse(std::string_view text) const {
  const std::string_view mark = trim(separator);
  uint64_t value = 0;
  while (true) {
    const size_t end = mark.empty() ? std::string_view::npos : text.find(mark);
    const auto found = std::ranges::find(cases, trim(text.substr(0, end)), &Case::keyword);
    if (found == cases.end()) return std::nullopt;
    value |= found->value;
    if (end == std::string_view::npos) return value;
    text.remove_prefix(end + mark.size());
  }
}

std::string EnumDefinition::spell(uint64_t value) const {
  const auto exact = std::ranges::find(cases, value, &Case::value);
  if (exact != cases.end()) return exact->keyword;

  std::string text;
  uint64_t left = value;
  for (const bool wantsGroup : {true, false}) {
    for (const Case& each : cases) {
      const bool fits = (each.value & ~value) == 0 && (each.value & left) != 0;
      if (!fits || std::has_single_bit(each.value) == wantsGroup) continue;
      if (!text.empty()) text += separator;
      text += each.keyword;
      left &= ~each.value;
    }
  }
  return text;
}

}  // namespace pdlvm::ir
