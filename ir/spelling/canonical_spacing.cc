#include "pdlvm/ir/spelling/canonical_spacing.h"

#include <algorithm>
#include <cstddef>

#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/ir/spelling/symbol_body.h"

namespace pdlvm::ir {
namespace {

bool isOneOf(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }
bool isSigil(char c) { return isOneOf(c, "!#%^@"); }
/// Bytes beyond ASCII count, so that UTF-8 is never split. A part's mark is the name after a sigil.
bool isWordPart(char c) {
  return isIdentifierPart(c) || static_cast<unsigned char>(c) >= 0x80 || c == kPartMark;
}

size_t tokenLength(std::string_view text) {
  const char first = text.front();
  if (first == '"') return stringLength(text);
  // What looks like a comment may be one, so its line break has to stay.
  if (text.starts_with("//")) return text.size();
  if (text.starts_with("->") || text.starts_with("::")) return 2;
  if (text.starts_with("@\"")) return 1 + stringLength(text.substr(1));
  if (!isWordPart(first) && !isSigil(first)) return 1;

  size_t length = 1;
  for (; length < text.size(); ++length) {
    const char c = text[length];
    const bool isExponentSign =
        isDigit(first) && isOneOf(c, "+-") && isOneOf(text[length - 1], "eE");
    const bool isDashInName = c == '-' && isSigil(first) && !text.substr(length).starts_with("->");
    if (!isWordPart(c) && !isExponentSign && !isDashInName) break;
  }
  return length;
}

bool endsOperand(std::string_view token) {
  return isWordPart(token.back()) || isOneOf(token.back(), ")]}\"") || isSigil(token.front());
}

bool isInfix(std::string_view previous, std::string_view token) {
  if (token == "=" || token == ":" || token == "->" || token == "|") return true;
  return token.size() == 1 && isOneOf(token.front(), "+-*/") && endsOperand(previous);
}

/// Whether two tokens, neither of them an infix operator, are written apart.
bool standApart(std::string_view previous, std::string_view token) {
  if (previous == ",") return true;
  if (previous == "-") return token.front() == '>';
  if (previous == "/") return token.front() == '/';
  if (isSigil(token.front())) {
    // The element type in `4x!dialect.type`.
    const bool followsShape = isDigit(previous.front()) && previous.back() == 'x';
    return endsOperand(previous) && !followsShape;
  }
  if (token.front() == '-') return isSigil(previous.front());
  const bool isWord = isWordPart(token.front()) || token.front() == '"';
  // The `x` in `[4]xf32`.
  return isWord && endsOperand(previous) && (previous != "]" || token.front() != 'x');
}

}  // namespace

std::string canonicalSpacing(std::string_view body) {
  std::string out;
  out.reserve(body.size());
  std::string_view previous;
  bool wasInfix = false;
  while (!body.empty()) {
    if (isSpace(body.front())) {
      body.remove_prefix(1);
      continue;
    }
    const std::string_view token = body.substr(0, tokenLength(body));
    body.remove_prefix(token.size());
    if (!previous.empty()) {
      const bool infix = isInfix(previous, token);
      const bool isComparison = token == "=" && previous.size() == 1 && isOneOf(previous[0], "<>=");
      if (!isComparison && (wasInfix || infix || standApart(previous, token))) out += ' ';
      wasInfix = infix;
    }
    out += token;
    previous = token;
  }
  return out;
}

}  // namespace pdlvm::ir
