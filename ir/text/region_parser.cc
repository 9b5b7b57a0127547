#include <fmt/core.h>

#include "pdlvm/ir/builtin/location_attributes.h"
#include "pdlvm/ir/text/limits.h"
#include "pdlvm/ir/text/op_parser.h"
#include "pdlvm/ir/text/printer.h"

// The part of OpParser that reads regions, blocks, their arguments, and trailing locations.

namespace pdlvm::ir {
namespace {

bool isPlaceless(LocationAttr location) {
  while (const auto name = location.dynCast<NameLoc>()) location = name.getChildLoc();
  return location.isa<UnknownLoc>();
}

}  // namespace

void OpParser::parseRegion(Region& region, std::span<const Argument> arguments) {
  if (regionDepth_ == kMaxRegionDepth) {
    fail(fmt::format("regions may nest at most {} deep", kMaxRegionDepth));
  }
  expect('{', "to begin a region");
  if (arguments.empty() && consumeIf('}')) return;

  ++regionDepth_;
  names_.enterRegion();
  if (!atSuccessor()) {
    Block* entry = Block::create(getContext());
    region.pushBack(entry);
    for (const Argument& argument : arguments) addArgument(*entry, argument);
    parseBlockBody(*entry);
  } else if (!arguments.empty()) {
    fail("invalid block name in region with named arguments");
  }
  while (!consumeIf('}')) parseBlockBody(*parseBlockHeader(region));
  names_.leaveRegion();
  --regionDepth_;
}

bool OpParser::parseOptionalRegion(Region& region, std::span<const Argument> arguments) {
  if (!atRegion()) return false;
  parseRegion(region, arguments);
  return true;
}

Block* OpParser::parseBlockHeader(Region& region) {
  Block* block = names_.defineBlock(parseSuffixName());
  region.pushBack(block);
  if (peek() == '(') {
    parseDelimitedList('(', ')', [&] { addArgument(*block, parseArgument(ArgumentForm::kTyped)); });
  }
  expect(':', "after block name");
  return block;
}

void OpParser::parseBlockBody(Block& block) {
  while (peek() != '}' && !atSuccessor()) {
    if (atEnd()) failExpected("'}' to end a region");
    parseOperation(block);
  }
}

OpParser::Argument OpParser::parseArgument(ArgumentForm form) {
  if (!atOperand()) failExpected("SSA operand");
  Argument argument = {.ssaName = {parseSuffixName()}};
  if (peek() == '#') fail("result number not allowed in argument list");
  if (form != ArgumentForm::kNameOnly) {
    expect(':', "and type for SSA operand");
    argument.type = parseType();
  }
  if (form == ArgumentForm::kTypedWithAttributes && peek() == '{') {
    const DictionaryAttr attributes = parseDictionary();
    if (!attributes.getValue().empty()) argument.attributes = attributes;
  }
  argument.location = parseOptionalLocation();
  return argument;
}

void OpParser::parseArgumentList(std::vector<Argument>& arguments, ArgumentForm form) {
  if (atOperand()) parseCommaSeparatedList([&] { arguments.push_back(parseArgument(form)); });
}

void OpParser::addArgument(Block& block, const Argument& argument) {
  const Value value =
      block.addArgument(argument.type, getEncodedLocation(argument.ssaName.getLoc()));
  setLocation(nullptr, value, argument.location);
  names_.defineValues(argument.ssaName.name, value, 1);
}

OpParser::TrailingLocation OpParser::parseOptionalLocation() {
  if (peek() != 'l' || !consumeKeywordIf("loc")) return {};
  expect('(', "in location");
  TrailingLocation location;
  if (peek() == '#') {
    location.alias = take({getCurrentLocation(), findSuffixEnd(getCurrentLocation())});
  } else {
    location.attribute = parseLocation();
  }
  expect(')', "in location");
  return location;
}

void OpParser::setLocation(Operation* op, Value argument, const TrailingLocation& location) {
  if (!location.alias.empty()) {
    deferredLocations_.push_back({op, argument, location.alias});
  } else if (location.attribute && op != nullptr) {
    if (!prefersPositions_ || !isPlaceless(location.attribute)) op->setLoc(location.attribute);
  } else if (location.attribute) {
    argument.setLoc(location.attribute);
  }
}

void OpParser::resolveDeferredLocations() {
  for (const auto& [op, argument, alias] : deferredLocations_) {
    const auto attribute = findAlias(alias).cast<Attribute>();
    if (!attribute) fail(alias.data(), "operation location alias was never defined");
    const auto location = attribute.dynCast<LocationAttr>();
    if (!location) {
      fail(alias.data(), fmt::format("expected location, but found '{}'", toString(attribute)));
    }
    setLocation(op, argument, {location});
  }
}

}  // namespace pdlvm::ir
