#include "pdlvm/ir/spelling/symbol_body.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "pdlvm/ir/spelling/canonical_spacing.h"
#include "pdlvm/ir/spelling/characters.h"

namespace pdlvm::ir {
namespace {

/// Above the types and attributes that people write and match, which so remain plain text.
constexpr size_t kLargeBody = 256;

/// Follows the brackets of a body, one character or string at a time.
class Brackets {
 public:
  explicit Brackets(std::string_view text) : rest_(text) {}

  bool atEnd() const { return rest_.empty(); }
  size_t depth() const { return closers_.size(); }

  std::string_view next() {
    const char c = rest_.front();
    size_t length = 1;
    if (c == '"') {
      length = stringLength(rest_);
    } else if (rest_.starts_with("->")) {
      length = 2;
    } else if (const char closer = closingBracket(c); closer != '\0') {
      closers_ += closer;
    } else if (!closers_.empty() && c == closers_.back()) {
      closers_.pop_back();
    }
    return std::exchange(rest_, rest_.substr(length)).substr(0, length);
  }

 private:
  std::string_view rest_;
  std::string closers_;
};

/// Turns the large symbols in a body into parts, innermost first.
class PartExtractor {
 public:
  PartExtractor(Context& context, std::string_view body, std::span<const Handle> given)
      : context_(context) {
    for (Brackets brackets(body); !brackets.atEnd();) {
      text += brackets.next();
      if (text.back() == kPartMark && !given.empty()) {
        parts.push_back(given.front());
        given = given.subspan(1);
      } else if (brackets.depth() > open_.size()) {
        open_.push_back({text.size() - 1, parts.size()});
      } else if (brackets.depth() < open_.size()) {
        close(open_.back());
        open_.pop_back();
      }
    }
  }

  std::string text;
  std::vector<Handle> parts;

 private:
  /// Where a bracket opened.
  struct Group {
    size_t offset;
    size_t firstPart;
  };

  void close(Group group) {
    if (text.back() != '>') return;
    size_t name = group.offset;
    while (name != 0 && isSuffixPart(text[name - 1])) --name;
    if (name == 0 || (text[name - 1] != '#' && text[name - 1] != '!') ||
        (text.size() - name < kLargeBody && parts.size() == group.firstPart)) {
      return;
    }
    const std::string_view spelling = std::string_view(text).substr(name);
    const std::string_view dialect = spelling.substr(0, spelling.find_first_of(".<"));
    if (!isDialectName(dialect)) return;
    std::string_view body = spelling.substr(dialect.size() + 1);
    if (spelling[dialect.size()] == '<') body.remove_suffix(1);

    const bool isType = text[name - 1] == '!';
    const Handle symbol =
        internSymbol(context_, isType ? NodeKind::kOpaqueType : NodeKind::kOpaqueAttr, dialect,
                     body, std::span(parts).subspan(group.firstPart),
                     isType ? Type() : Type(context_.common().noneType));
    if (!isLargeSymbol(symbol)) return;
    text.resize(name);
    text += kPartMark;
    parts.resize(group.firstPart);
    parts.push_back(symbol);
  }

  Context& context_;
  std::vector<Group> open_;
};

/// A set of flags is the same in any order, and under a keyword that stands for several.
std::string withCanonicalFlags(const Context& context, std::string_view dialect,
                               std::string_view body) {
  const size_t open = body.find('<');
  if (open == std::string_view::npos || !body.ends_with('>')) return std::string(body);
  const EnumDefinition* flags = context.findFlags(dialect, body.substr(0, open));
  const std::optional<uint64_t> value =
      flags != nullptr ? flags->parse(body.substr(open + 1, body.size() - open - 2)) : std::nullopt;
  return value ? std::string(body.substr(0, open + 1)) + flags->spell(*value) + ">"
               : std::string(body);
}

std::string canonicalAttributeBody(const Context& context, std::string_view dialect,
                                   std::string_view body) {
  const Context::Speller speller = context.getSpeller();
  const std::optional<std::string> respelt = speller ? speller(dialect, body) : std::nullopt;
  return canonicalSpacing(respelt ? *respelt : withCanonicalFlags(context, dialect, body));
}

}  // namespace

Handle internSymbol(Context& context, NodeKind kind, std::string_view dialect,
                    std::string_view body, std::span<const Handle> parts, Type type) {
  std::string text = kind == NodeKind::kOpaqueAttr ? canonicalAttributeBody(context, dialect, body)
                                                   : canonicalSpacing(body);
  std::vector<Handle> children = {StringAttr::get(context, dialect)};
  if (text.size() >= kLargeBody || !parts.empty()) {
    const PartExtractor extracted(context, text, parts);
    if (extracted.text.size() != text.size()) text = canonicalSpacing(extracted.text);
    children.insert(children.end(), extracted.parts.begin(), extracted.parts.end());
  }
  return context.resolveSynonym(Handle(context.intern(
      {kind, type.node(), std::as_bytes(std::span(children)), std::as_bytes(std::span(text))})));
}

bool isLargeSymbol(Handle symbol) {
  return symbol.node()->text().size() >= kLargeBody || !getSymbolParts(symbol).empty();
}

size_t findPartIn(std::string_view body) {
  for (size_t at = 0; at + 1 < body.size();) {
    if (body[at] != '"' && body[at + 1] == kPartMark) return at;
    at += body[at] == '"' ? stringLength(body.substr(at)) : 1;
  }
  return body.size();
}

bool isOneGroup(std::string_view text) {
  if (text.empty() || closingBracket(text.front()) == '\0') return false;
  Brackets brackets(text);
  do {
    brackets.next();
  } while (brackets.depth() != 0 && !brackets.atEnd());
  return brackets.depth() == 0 && brackets.atEnd();
}

}  // namespace pdlvm::ir
