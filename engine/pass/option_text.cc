#include "pdlvm/engine/pass/option_text.h"

#include <fmt/core.h>

#include <vector>

namespace pdlvm {
namespace {

constexpr std::string_view kOpeners = "{([";
constexpr std::string_view kClosers = "})]";
constexpr size_t kNowhere = std::string_view::npos;

bool isQuote(char c) { return c == '"' || c == '\''; }

}  // namespace

OptionScan scanOptionText(std::string_view text, std::string_view stops) {
  std::vector<size_t> open;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (open.empty() && stops.find(c) != kNowhere) return {i, true};
    if (isQuote(c)) {
      const size_t end = text.find(c, i + 1);
      if (end == kNowhere) return {i, false};
      i = end;
    } else if (kOpeners.find(c) != kNowhere) {
      open.push_back(i);
    } else if (const size_t kind = kClosers.find(c); kind != kNowhere) {
      if (open.empty()) return {i, false};
      if (text[open.back()] != kOpeners[kind]) return {open.back(), false};
      open.pop_back();
    }
  }
  return {open.empty() ? text.size() : open.back(), open.empty()};
}

std::string_view unwrapOptionText(std::string_view text) {
  const size_t first = text.find_first_not_of(kPipelineSpaces);
  if (first == kNowhere) return {};
  text = text.substr(first, text.find_last_not_of(kPipelineSpaces) + 1 - first);

  const std::string_view rest = text.substr(1);
  size_t end = kNowhere;
  if (isQuote(text.front())) end = rest.find(text.front());
  if (text.front() == '{') end = scanOptionText(rest, "}").position;
  return !rest.empty() && end == rest.size() - 1 ? rest.substr(0, end) : text;
}

std::string wrapOptionText(std::string_view value) {
  if (!value.empty() && value.find_first_of(" \t\r\n,\"'{}()[]") == kNowhere) {
    return std::string(value);
  }
  if (value.find('"') == kNowhere) return fmt::format("\"{}\"", value);
  if (value.find('\'') == kNowhere) return fmt::format("'{}'", value);
  return fmt::format("{{{}}}", value);
}

}  // namespace pdlvm
