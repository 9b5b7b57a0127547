#include "pdlvm/analysis/ide/highlights.h"

#include <optional>
#include <span>

#include "pdlvm/analysis/ide/index.h"
#include "pdlvm/support/overloaded.h"

namespace pdlvm::ide {
namespace {

Highlight highlightName(const Index& index, const Occurrence& occurrence) {
  using enum Highlight::Kind;
  const Highlight::Kind kind =
      std::visit(Overloaded{
                     [&](const pdll::Variable* variable) {
                       return index.findOwner(*variable) != nullptr ? kParameter : kVariable;
                     },
                     [](const pdll::Function*) { return kFunction; },
                     [](const pdll::Pattern*) { return kPattern; },
                     [](const OperationSymbol&) { return kOperation; },
                     [](const PartSymbol&) { return kField; },
                 },
                 occurrence.symbol);
  const pdll::Name* name = findName(occurrence.symbol);
  return {occurrence.range, kind, occurrence.isDefinition,
          name != nullptr && isBundled(name->at.file)};
}

/// For a word that names no symbol.
std::optional<Highlight::Kind> classifyWord(std::span<const pdll::Piece> pieces, size_t index) {
  using enum Highlight::Kind;
  const pdll::Piece& piece = pieces[index];
  const std::string_view word = piece.token.text;
  const pdll::Piece* previous =
      piece.previous != pdll::Piece::kNone ? &pieces[piece.previous] : nullptr;
  if (previous != nullptr && previous->token.is("."))
    return previous->role == pdll::Role::kPrefix ? kEnumCase : kField;
  if (piece.role == pdll::Role::kKeyword) return kKeyword;
  if (piece.token.isName() && piece.token.kind == pdll::Token::Kind::kKeyword) {
    const bool opensAngle = index + 1 < pieces.size() && pieces[index + 1].token.is("<");
    return opensAngle ? std::optional(kKeyword) : std::nullopt;
  }
  if (piece.token.kind == pdll::Token::Kind::kKeyword || word == "Region" || word == "Block")
    return kType;
  for (const std::string_view soft :
       {"all", "any", "benefit", "commutative", "keep_attrs", "recursion", "tablegen_order"}) {
    if (word == soft) return kKeyword;
  }
  return std::nullopt;
}

std::optional<Highlight::Kind> classifyToken(std::span<const pdll::Piece> pieces, size_t index) {
  using enum pdll::Token::Kind;
  const pdll::Token& token = pieces[index].token;
  switch (token.kind) {
    case kIdentifier:
    case kKeyword:
      return token.is("_") ? std::nullopt : classifyWord(pieces, index);
    case kInteger:
    case kNumber:
      return Highlight::Kind::kNumber;
    case kString:
      if (token.text.starts_with("[{") || token.text.find('\r') != std::string_view::npos) break;
      return Highlight::Kind::kString;
    case kDirective:
      return Highlight::Kind::kDirective;
    case kComment:
      return Highlight::Kind::kComment;
    case kEnd:
    case kPunctuation:
    case kInvalid:
      break;
  }
  return std::nullopt;
}

}  // namespace

std::vector<Highlight> findHighlights(const Snapshot& snapshot) {
  const Text& text = *snapshot.text();
  const Index& index = snapshot.index();
  const std::vector<pdll::Piece> pieces = pdll::findRoles(text.contents());
  std::vector<Highlight> highlights;
  for (size_t i = 0; i < pieces.size(); ++i) {
    const Range range = text.rangeOf(pieces[i].token.text);
    if (!highlights.empty() && range.begin < highlights.back().range.end) continue;
    const Occurrence* name = findFrom(index.own(), range.begin);
    if (name != nullptr && name->range.begin == range.begin) {
      highlights.push_back(highlightName(index, *name));
    } else if (const std::optional<Highlight::Kind> kind = classifyToken(pieces, i)) {
      highlights.push_back({range, *kind});
    }
  }
  return highlights;
}

}  // namespace pdlvm::ide
