#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "pdlvm/ir/builtin/affine_attributes.h"
#include "pdlvm/ir/spelling/symbol_body.h"
#include "pdlvm/ir/text/attribute_parser.h"
#include "pdlvm/ir/text/body_writer.h"

// All that starts with `#` or `!`: aliases, and the types and attributes of dialects.

namespace pdlvm::ir {
namespace {

/// Whether an alias that stands for `size` bytes is printed again. As in MLIR, those of ordinary
/// types and small attributes are not.
bool isWorthKeeping(Handle value, uint64_t size) {
  constexpr uint64_t kLarge = 256;
  return isSymbol(value) || value.isa<LocationAttr>() || isAffineMapOrSet(value) || size >= kLarge;
}

/// Tells, as a body is read, whether a location would stand there without its own `loc(...)`.
class LocationContext {
 public:
  bool isInside() const { return !open_.empty() && open_.back(); }

  /// `before` is the text up to `c`.
  void advance(std::string_view before, char c) {
    if (c == '(' || c == '[') {
      open_.push_back(isInside() || (c == '(' && before.ends_with("loc")));
    } else if (c == '<' || c == '{') {
      open_.push_back(false);
    } else if (!open_.empty() &&
               (c == ')' || c == ']' || c == '}' || (c == '>' && !before.ends_with('-')))) {
      open_.pop_back();
    }
  }

 private:
  std::vector<bool> open_;
};

}  // namespace

void AttributeParser::parseAliasDefinition() {
  const SourceLoc at = getCurrentLocation();
  const std::string_view name(at, findSuffixEnd(at));
  const bool isType = name.front() == '!';
  const std::string_view what = isType ? "type" : "attribute";
  const uint32_t id = aliases_.idOf(name);
  if (aliases_[id].value) {
    fail(fmt::format("redefinition of {} alias id '{}'", what, name.substr(1)));
  }
  if (name.find('.') != std::string_view::npos) {
    fail(fmt::format("{} names with a '.' are reserved for dialect-defined names", what));
  }
  take(name);
  expect('=', isType ? "in type alias definition" : "in attribute alias definition");

  const SourceLoc start = getCurrentLocation();
  const uint64_t expansion = expansion_;
  const uint64_t stored = stored_;
  deepest_ = 0;
  const Handle value = isType ? Handle(parseType()) : Handle(parseAttribute());
  const uint64_t size = static_cast<uint64_t>(getTokenEnd() - start) + (expansion_ - expansion);
  const bool staysShared = isSymbol(value) && isLargeSymbol(value);
  aliases_[id] = staysShared ? Alias{value, 0, 1} : Alias{value, size, deepest_};
  if (metadata_ != nullptr && isWorthKeeping(value, size))
    metadata_->aliases.try_emplace(value, name);
  // The rest is charged where the alias is used.
  expansion_ = expansion + (stored_ - stored);
}

Handle AttributeParser::useAlias(std::string_view name) {
  const Alias& alias = aliases_[aliases_.idOf(name)];
  if (!alias.value) return {};
  // The alias takes the place of a level that has been counted.
  reachDepth(std::max(depth_ + alias.depth, 1U) - 1);
  chargeExpansion(name.data(), alias.size);
  return alias.value;
}

Attribute AttributeParser::parseDialectAttribute(Type type) {
  std::string_view guess = type ? std::string_view() : guessSpelling();
  // Only where it is plain that no `: type` follows.
  const char next = charAt(getCurrentLocation() + guess.size());
  if (next != ',' && next != ']' && next != '}') guess = {};
  return parseCached(guess, [&] { return parseDialectSymbol(NodeKind::kOpaqueAttr, type); })
      .cast<Attribute>();
}

Handle AttributeParser::parseDialectSymbol(NodeKind kind, Type type) {
  const SourceLoc at = getCurrentLocation();
  const SourceLoc nameEnd = findSuffixEnd(at);
  const std::string_view name(at + 1, nameEnd);
  const bool hasBody = charAt(nameEnd) == '<';
  const size_t dot = name.find('.');

  if (dot == std::string_view::npos && !hasBody) {
    const Handle aliased = useAlias({at, nameEnd});
    if (!aliased) fail(fmt::format("undefined symbol alias id '{}'", name));
    advanceTo(nameEnd);
    return aliased;
  }

  const std::string_view dialect = name.substr(0, dot);
  if (!isDialectName(dialect)) fail(fmt::format("invalid dialect namespace '{}'", dialect));
  const SourceLoc end = hasBody ? findBodyEnd(nameEnd) : nameEnd;
  // `!dialect.body<...>` is short for `!dialect<body<...>>`.
  Body body =
      readBody({}, dot != std::string_view::npos ? std::string_view(name.data() + dot + 1, end)
                                                 : std::string_view(nameEnd + 1, end - 1));
  advanceTo(end);
  if (kind == NodeKind::kOpaqueAttr && !type) {
    type = consumeIf(':') ? parseType() : Type(context_.common().noneType);
  }
  const bool usesAlias = body.expanded.has_value();
  const Handle symbol = makeSymbol(kind, dialect, std::move(body), type);
  if (usesAlias && aliasUsers_ != nullptr) aliasUsers_->push_back({{at, end}, symbol});
  return symbol;
}

Attribute AttributeParser::parseStrippedAttribute(std::string_view dialect,
                                                  std::string_view mnemonic) {
  return makeSymbol(NodeKind::kOpaqueAttr, dialect, readBody(mnemonic, parseRawBody('<')),
                    context_.common().noneType)
      .cast<Attribute>();
}

Type AttributeParser::parseStrippedType(std::string_view dialect, std::string_view mnemonic) {
  return makeSymbol(NodeKind::kOpaqueType, dialect, readBody(mnemonic, parseRawBody('<')), {})
      .cast<Type>();
}

AttributeParser::Body AttributeParser::readBody(std::string_view prefix, std::string_view text) {
  if (text.find_first_of("#!\r") == std::string_view::npos) {
    return {{std::string(prefix).append(text)}};
  }

  const uint64_t expansion = expansion_;
  BodyWriter written(context_);
  BodyWriter expanded(context_);
  written.write(prefix);
  expanded.write(prefix);
  bool usesAlias = false;
  LocationContext location;
  const SourceLoc end = text.data() + text.size();
  for (SourceLoc at = text.data(), next = at; at < end; at = next) {
    ++next;
    Handle aliased;
    if (*at == '"') {
      next = findStringEnd(at);
    } else if (*at == '\r' && charAt(next) == '\n') {
      continue;
    } else if (*at == '#' || *at == '!') {
      next = skipWhile<isSuffixPart>(next);
      if (next[-1] == '-' && charAt(next) == '>') --next;
      if (charAt(next) != '<') aliased = useAlias({at, next});
    }
    if (!aliased) {
      location.advance({text.data(), at}, *at);
      written.write(std::string_view(at, next));
      expanded.write(std::string_view(at, next));
      continue;
    }
    usesAlias = true;
    const bool isBare = aliased.isa<LocationAttr>() && location.isInside();
    const size_t numParts = expanded.getNumParts();
    expanded.writeOut(aliased, isBare);
    // An alias for what holds a large symbol is kept too, so that the symbol stays shared.
    if (metadata_ != nullptr && expanded.getNumParts() != numParts) {
      metadata_->aliases.try_emplace(aliased, at, next);
    }
    if (metadata_ != nullptr && metadata_->aliases.contains(aliased)) {
      written.writePart(aliased, isBare);
    } else {
      written.writeOut(aliased, isBare);
    }
  }
  stored_ += expansion_ - expansion;
  return {written.take(), usesAlias ? std::optional(expanded.take()) : std::nullopt};
}

Handle AttributeParser::makeSymbol(NodeKind kind, std::string_view dialect, Body body, Type type) {
  const FileMetadata::Spelling& held = body.expanded ? *body.expanded : body.written;
  const Handle symbol = internSymbol(context_, kind, dialect, held.text, held.parts, type);
  if (metadata_ != nullptr &&
      (body.written.text != symbol.node()->text() || !body.written.parts.empty())) {
    metadata_->spellings.try_emplace(symbol, std::move(body.written));
  }
  return symbol;
}

}  // namespace pdlvm::ir
