#pragma once

#include <span>
#include <vector>

#include "pdlvm/analysis/ide/completion.h"
#include "pdlvm/analysis/ide/highlights.h"
#include "pdlvm/analysis/ide/hints.h"
#include "pdlvm/analysis/ide/outline.h"
#include "pdlvm/analysis/ide/problems.h"
#include "tools/lsp/connection.h"
#include "tools/lsp/uris.h"

/// The protocol's structures. What reads one throws if it has another shape.

namespace pdlvm::lsp {

size_t readPosition(const ide::Text& text, const Json& position);
ide::Range readRange(const ide::Text& text, const Json& range);

Json encode(const ide::Text& text, ide::Range range);
Json encode(const ide::Text& text, const ide::Edit& edit);
Json encode(const ide::Place& place, Uris& uris);
Json encode(const ide::Text& text, const ide::Problem& problem, Uris& uris);
Json encode(const ide::Text& text, const ide::Completions& completions);
Json encode(const ide::CallInProgress& call);
Json encode(const ide::Text& text, const ide::Heading& heading);
Json encode(const ide::Text& text, const ide::Hint& hint);
Json encode(const ide::Text& text, std::span<const ide::Highlight> highlights);
Json encodeMarkdown(const std::string& markdown);

/// What the numbers of semantic tokens stand for.
Json getSemanticTokensLegend();

/// An array of `encodeOne(item)` for each item.
Json encodeEach(const auto& items, const auto& encodeOne) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(encodeOne(item));
  return array;
}

}  // namespace pdlvm::lsp
