#include "pdlvm/analysis/ide/formatting.h"

#include <string>

#include "pdlvm/frontend/format/format.h"
#include "pdlvm/frontend/pdll/lexer.h"

namespace pdlvm::ide {
namespace {

/// Before each token, and after the last. The spaces that end a comment belong to the gap.
std::vector<std::string_view> findGaps(std::string_view text) {
  std::vector<std::string_view> gaps;
  const char* end = text.data();
  for (const pdll::Token& token : pdll::tokenize(text)) {
    gaps.emplace_back(end, token.text.data());
    end = token.text.data() + token.text.find_last_not_of(" \t") + 1;
  }
  gaps.emplace_back(end, text.data() + text.size());
  return gaps;
}

}  // namespace

Result<std::vector<Edit>> findFormattingEdits(const Text& text) {
  Result<std::string> formatted = format::formatPdll({text.path(), text.contents()});
  PDLVM_TRY(formatted);
  const std::vector<std::string_view> before = findGaps(text.contents());
  const std::vector<std::string_view> after = findGaps(*formatted);
  std::vector<Edit> edits;
  for (size_t i = 0; i < before.size(); ++i) {
    if (before[i] != after.at(i)) edits.push_back({text.rangeOf(before[i]), std::string(after[i])});
  }
  return edits;
}

}  // namespace pdlvm::ide
