#include "pdlvm/frontend/ods/tablegen_text.h"

#include <algorithm>

namespace pdlvm::ods {
namespace {

/// Block comments nest.
size_t commentLength(std::string_view text) {
  size_t end = 2;
  for (size_t open = 1; open != 0 && end < text.size();) {
    const std::string_view pair = text.substr(end, 2);
    if (pair == "/*") ++open;
    if (pair == "*/") --open;
    end += pair == "/*" || pair == "*/" ? 2 : 1;
  }
  return end;
}

}  // namespace

size_t tokenLength(std::string_view text) {
  if (text.starts_with("//")) return std::min(text.find('\n'), text.size());
  if (text.starts_with("[{")) return std::min(text.find("}]"), text.size());
  if (text.starts_with("/*")) return commentLength(text);
  if (!text.starts_with('"')) return 1;
  size_t end = 1;
  while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
  return std::min(end + 1, text.size());
}

std::vector<std::pair<std::string_view, bool>> findIncludedNames(std::string_view text) {
  std::vector<std::pair<std::string_view, bool>> names;
  int conditions = 0;
  for (size_t at = 0, length = 0; at < text.size(); at += length) {
    const std::string_view rest = text.substr(at);
    length = tokenLength(rest);
    if (rest.starts_with("#ifdef") || rest.starts_with("#ifndef")) ++conditions;
    if (rest.starts_with("#endif")) --conditions;
    if (text[at] != '"' || length < 2) continue;
    const std::string_view before = text.substr(0, at);
    if (before.substr(0, before.find_last_not_of(" \t\r\n") + 1).ends_with("include")) {
      names.emplace_back(rest.substr(1, length - 2), conditions > 0);
    }
  }
  return names;
}

}  // namespace pdlvm::ods
