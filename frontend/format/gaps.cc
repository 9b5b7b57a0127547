#include "pdlvm/frontend/format/gaps.h"

#include <array>
#include <string_view>
#include <utility>

namespace pdlvm::format {
namespace {

using pdll::Piece;
using pdll::Role;

/// A line breaks before these. The more loosely one binds, the less that costs.
constexpr auto kOperatorCosts = std::to_array<std::pair<std::string_view, size_t>>({
    {"=>", 0}, {"for", 0}, {"if", 0}, {"with", 1}, {"||", 3}, {"&&", 4}, {"->", 5}, {"is", 7},
    {"==", 7}, {"!=", 7},  {"<=", 7}, {"<", 7},    {">", 7},  {"|", 8},  {"^", 8},  {"&", 8},
    {"<<", 8}, {"+", 8},   {"-", 8},  {"*", 9},    {"/", 9},  {"%", 9},
});

/// `>>` and `>=` are two tokens, with nothing between them.
bool continuesOperator(const Piece& before, const Piece& piece) {
  return before.token.is(">") && before.role == Role::kInfix &&
         (piece.token.is(">") || piece.token.is("=")) && piece.role == Role::kInfix;
}

/// For a `with`, whether metadata follows it.
bool isInHead(std::span<const Piece> pieces, const Piece& with) {
  const Piece& before = pieces[with.previous];
  return before.token.is("Pattern") || pieces[before.previous].token.is("Pattern");
}

}  // namespace

bool needsSpaceBefore(std::span<const Piece> pieces, size_t index) {
  const Piece& piece = pieces[index];
  const Piece& before = pieces[piece.previous];
  const pdll::Token& token = piece.token;
  if (before.isOpening() || before.role == Role::kPrefix || before.token.is(".") ||
      continuesOperator(before, piece)) {
    return false;
  }
  switch (piece.role) {
    case Role::kClose:
    case Role::kOpName:
    case Role::kAngle:
    case Role::kOperands:
    case Role::kCall:
    case Role::kSubscript:
      return false;
    case Role::kInfix:
      return !token.is(",") && !token.is(";") && !token.is(":") && !token.is("?") && !token.is(".");
    default:
      return true;
  }
}

std::optional<size_t> costOfBreakBefore(std::span<const Piece> pieces, size_t index) {
  constexpr size_t kAfterComma = 2;
  constexpr size_t kBeforePartOfOp = 5;
  constexpr size_t kAfterBracket = 8;
  constexpr size_t kAfterEquals = 24;
  const Piece& piece = pieces[index];
  const Piece& before = pieces[piece.previous];
  if (piece.role == Role::kClose || piece.role == Role::kBlock || continuesOperator(before, piece))
    return std::nullopt;
  if (piece.token.is("with") && isInHead(pieces, piece)) return std::nullopt;
  if (before.token.is(",")) return kAfterComma;
  if (before.isOpening()) return before.token.is("<") ? std::nullopt : std::optional(kAfterBracket);
  if (before.token.is("=") && !continuesOperator(pieces[before.previous], before))
    return kAfterEquals;
  const bool isCode = piece.token.kind == pdll::Token::Kind::kString && before.endsOperand();
  if (piece.role == Role::kParts || piece.role == Role::kAttributes || isCode)
    return kBeforePartOfOp;
  if (piece.role != Role::kInfix && piece.role != Role::kKeyword) return std::nullopt;
  for (const auto& [spelling, cost] : kOperatorCosts) {
    if (piece.token.text == spelling) return cost;
  }
  return std::nullopt;
}

bool startsClause(std::span<const Piece> pieces, size_t index) {
  const Piece& piece = pieces[index];
  // `replace root` is too short for a line of its own.
  if (piece.token.is("with")) return pieces[piece.previous].role == Role::kClose;
  const bool isOfLoop =
      piece.role == Role::kKeyword && (piece.token.text == "for" || piece.token.text == "if");
  return isOfLoop || piece.token.is("=>") || piece.token.is("||") || piece.token.is("&&");
}

}  // namespace pdlvm::format
