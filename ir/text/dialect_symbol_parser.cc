#include <fmt/core.h>

#include <algorithm>

#include "ir/text/attribute_parser.h"
#include "ir/text/attribute_printer.h"

// All that starts with `#` or `!`: aliases, and the types and attributes of dialects.

namespace pdlvm::ir {
namespace {

bool isDialectName(std::string_view name) {
  return !name.empty() && isIdentifierStart(name.front()) &&
         std::ranges::all_of(name, isIdentifierPart);
}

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
  aliases_[id] = {value, size, deepest_};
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

AttributeParser::DialectSymbol AttributeParser::parseDialectSymbol() {
  const SourceLoc at = getCurrentLocation();
  const SourceLoc nameEnd = findSuffixEnd(at);
  const std::string_view name(at + 1, nameEnd);
  const bool hasBody = charAt(nameEnd) == '<';
  const size_t dot = name.find('.');

  if (dot == std::string_view::npos && !hasBody) {
    const Handle aliased = useAlias({at, nameEnd});
    if (!aliased) fail(fmt::format("undefined symbol alias id '{}'", name));
    advanceTo(nameEnd);
    return {.aliased = aliased};
  }

  const std::string_view dialect = name.substr(0, dot);
  if (!isDialectName(dialect)) fail(fmt::format("invalid dialect namespace '{}'", dialect));
  const SourceLoc end = hasBody ? findBodyEnd(nameEnd) : nameEnd;
  // `!dialect.body<...>` is short for `!dialect<body<...>>`.
  const std::string_view body = dot != std::string_view::npos
                                    ? std::string_view(name.data() + dot + 1, end)
                                    : std::string_view(nameEnd + 1, end - 1);
  DialectSymbol symbol = {.dialect = dialect, .body = expandAliases(body)};
  advanceTo(end);
  return symbol;
}

std::string AttributeParser::expandAliases(std::string_view body) {
  if (body.find_first_of("#!\r") == std::string_view::npos) return std::string(body);

  const uint64_t expansion = expansion_;
  AttributePrinter expanded(metadata_);
  const SourceLoc end = body.data() + body.size();
  for (SourceLoc at = body.data(); at < end;) {
    SourceLoc next = at + 1;
    Handle aliased;
    if (*at == '"') {
      next = findStringEnd(at);
    } else if (*at == '\r' && charAt(next) == '\n') {
      at = next++;
    } else if (*at == '#' || *at == '!') {
      next = skipWhile<isSuffixPart>(next);
      if (next[-1] == '-' && charAt(next) == '>') --next;
      if (charAt(next) != '<') aliased = useAlias({at, next});
    }
    const std::string_view written = expanded.getBuffer().view();
    if (!aliased) {
      expanded.write(std::string_view(at, next));
    } else if (aliased.isa<LocationAttr>() && written.ends_with("loc(")) {
      expanded.printLocation(aliased.cast<LocationAttr>());
    } else {
      expanded.write(aliased);
    }
    at = next;
  }
  stored_ += expansion_ - expansion;
  return std::string(expanded.getBuffer().view());
}

void AttributeParser::keepSpelling(Handle symbol, std::string_view body) {
  if (metadata_ != nullptr && body != symbol.node()->text()) {
    metadata_->spellings.try_emplace(symbol, body);
  }
}

Type AttributeParser::parseDialectType() {
  const DialectSymbol symbol = parseDialectSymbol();
  if (symbol.aliased) return symbol.aliased.cast<Type>();
  const Type type = OpaqueType::get(context_, symbol.dialect, symbol.body);
  keepSpelling(type, symbol.body);
  return type;
}

Attribute AttributeParser::parseDialectAttribute(Type type) {
  const DialectSymbol symbol = parseDialectSymbol();
  if (symbol.aliased) return symbol.aliased.cast<Attribute>();
  if (!type && consumeIf(':')) type = parseType();
  const Attribute attribute = OpaqueAttr::get(context_, symbol.dialect, symbol.body, type);
  keepSpelling(attribute, symbol.body);
  return attribute;
}

}  // namespace pdlvm::ir
