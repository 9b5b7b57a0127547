#include <fmt/core.h>

#include <limits>

#include "pdlvm/ir/builtin/location_attributes.h"
#include "pdlvm/ir/text/attribute_parser.h"

namespace pdlvm::ir {

LocationAttr AttributeParser::parseLocation() {
  const Nesting nesting(*this);
  if (peek() == '"') return parseNameOrFileLocation();
  if (peek() == '#') {
    const SourceLoc at = getCurrentLocation();
    const auto location = parseDialectAttribute({}).dynCast<LocationAttr>();
    if (!location) fail(at, "expected location attribute");
    return location;
  }
  if (consumeKeywordIf("unknown")) return UnknownLoc::get(context_);
  if (consumeKeywordIf("fused")) return parseFusedLocation();
  if (!consumeKeywordIf("callsite")) failExpected("location instance");

  expect('(', "in callsite location");
  const LocationAttr callee = parseLocation();
  expectKeyword("at", "in callsite location");
  const LocationAttr caller = parseLocation();
  expect(')', "in callsite location");
  return CallSiteLoc::get(context_, callee, caller);
}

uint32_t AttributeParser::parseLocationNumber(std::string_view what) {
  const SourceLoc at = getCurrentLocation();
  if (isDigit(peek())) {
    const uint64_t number = parseUnsigned();
    if (number <= std::numeric_limits<uint32_t>::max()) return static_cast<uint32_t>(number);
  }
  fail(at, fmt::format("expected integer {} number in FileLineColRange", what));
}

LocationAttr AttributeParser::parseNameOrFileLocation() {
  StringAttr name = StringAttr::get(context_, parseString());
  if (!consumeIf(':')) {
    if (!consumeIf('(')) return NameLoc::get(context_, name);
    const LocationAttr child = parseLocation();
    expect(')', "after child location of NameLoc");
    return NameLoc::get(context_, name, child);
  }

  if (!standardInputName_.empty() && name.getValue() == "<stdin>") {
    name = StringAttr::get(context_, standardInputName_);
  }
  const uint32_t line = parseLocationNumber("line");
  if (!consumeIf(':')) return FileLineColLoc::get(context_, name, {line, 0});
  FileLineColLoc::Range range = {line, parseLocationNumber("column")};
  if (consumeKeywordIf("to")) {
    if (isDigit(peek())) range.endLine = parseLocationNumber("line");
    if (!consumeIf(':')) failExpected("either integer or `:` post `to` in FileLineColRange");
    range.endColumn = parseLocationNumber("column");
  }
  return FileLineColLoc::get(context_, name, range);
}

LocationAttr AttributeParser::parseFusedLocation() {
  Attribute metadata;
  if (consumeIf('<')) {
    metadata = parseAttribute();
    expect('>', "after fused location metadata");
  }
  std::vector<LocationAttr> parts;
  const auto parsePart = [&] {
    const SourceLoc at = getCurrentLocation();
    parts.push_back(parseLocation());
    // Flattening copies the parts of an inner fusion.
    if (const auto inner = parts.back().dynCast<FusedLoc>()) {
      chargeStorage(at, inner.getLocations().size_bytes());
    }
  };
  parseDelimitedList('[', ']', parsePart, "in fused location");
  return FusedLoc::get(context_, parts, metadata);
}

}  // namespace pdlvm::ir
