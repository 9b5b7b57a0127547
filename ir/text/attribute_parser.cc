#include "pdlvm/ir/text/attribute_parser.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <unordered_set>

#include "pdlvm/ir/builtin/affine_attributes.h"
#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/text/affine_parser.h"
#include "pdlvm/ir/text/elements_parser.h"
#include "pdlvm/ir/text/float_literal.h"
#include "pdlvm/ir/text/limits.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/small_vector.h"

namespace pdlvm::ir {
namespace {

constexpr auto kAttributeKeywords = std::to_array<std::string_view>(
    {"true", "false", "unit", "dense", "array", "affine_map", "affine_set", "strided", "loc",
     "sparse", "dense_resource", "distinct"});

bool hasSignedness(Type type, Signedness signedness) {
  return type.isa<IntegerType>() && type.cast<IntegerType>().getSignedness() == signedness;
}

}  // namespace

AttributeParser::AttributeParser(Context& context, std::string_view text, std::string_view fileName,
                                 const ParseOptions& options)
    : Scanner(text, fileName, options.firstLine),
      context_(context),
      metadata_(options.metadata),
      standardInputName_(options.standardInputName),
      aliases_("#loc", text.size()) {}

void AttributeParser::reachDepth(uint32_t depth) {
  if (depth > kMaxAttributeDepth) {
    fail(fmt::format("types and attributes may nest at most {} deep", kMaxAttributeDepth));
  }
  deepest_ = std::max(deepest_, depth);
}

void AttributeParser::chargeExpansion(SourceLoc at, uint64_t bytes) {
  const uint64_t limit =
      (isFile_ ? kExpansionAllowance : kConstantAllowance) + (kExpansionPerByte * text().size());
  if (bytes > limit - expansion_) {
    fail(at, fmt::format("aliases and dense elements expand to more than {} KiB, the limit for a "
                         "text of this size",
                         limit >> 10U));
  }
  expansion_ += bytes;
}

bool AttributeParser::atAttribute() const {
  return std::string_view("\"#@[{").find(peek()) != std::string_view::npos || atNumber() ||
         std::ranges::count(kAttributeKeywords, peekKeyword()) != 0 || atType();
}

Attribute AttributeParser::parseAttribute(Type type) {
  const Nesting nesting(*this);
  switch (peek()) {
    case '"':
      return parseStringAttribute(type);
    case '#':
      return parseDialectAttribute(type);
    case '@':
      return parseSymbolRef();
    case '[':
      return parseArray();
    case '{':
      return parseDictionary();
    default:
      return atNumber() ? parseNumberAttribute(type) : parseKeywordAttribute(type);
  }
}

Attribute AttributeParser::parseKeywordAttribute(Type type) {
  const SourceLoc at = getCurrentLocation();
  if (consumeKeywordIf("true")) return IntegerAttr::getBool(context_, true);
  if (consumeKeywordIf("false")) return IntegerAttr::getBool(context_, false);
  if (consumeKeywordIf("unit")) return UnitAttr::get(context_);
  if (consumeKeywordIf("dense")) return parseDenseElements(*this, at, type);
  if (consumeKeywordIf("dense_resource")) return parseDenseResource(*this, type);
  if (consumeKeywordIf("sparse")) return parseSparseElements(*this, at, type);
  if (consumeKeywordIf("array")) return parseDenseArray(*this);
  if (consumeKeywordIf("affine_map")) return parseAffineMap(*this);
  if (consumeKeywordIf("affine_set")) return parseIntegerSet(*this);
  if (consumeKeywordIf("strided")) return parseStridedLayout();
  if (consumeKeywordIf("distinct")) return parseDistinct();
  if (consumeKeywordIf("loc")) {
    expect('(', "in inline location");
    const LocationAttr location = parseLocation();
    expect(')', "in inline location");
    return location;
  }
  if (!atType()) failExpected("attribute value");
  return TypeAttr::get(context_, parseType());
}

Attribute AttributeParser::parseNumberAttribute(Type type) {
  const Number number = scanNumber();
  if (number.digits.empty()) failExpected("constant integer or floating point value");
  if (!type && consumeIf(':')) type = parseType();
  if (!type && number.isFloat) type = FloatType::get(context_, FloatKind::kF64);
  if (!type) type = IntegerType::get(context_, 64);

  const SourceLoc at = number.digits.data();
  if (const auto real = type.dynCast<FloatType>()) {
    return FloatAttr::getFromBits(context_, type, toFloat(number, real));
  }
  if (number.isFloat) fail(at, "floating point value not valid for specified type");
  if (!type.isIntOrIndex()) fail(at, "integer literal not valid for specified type");
  if (number.isNegative && hasSignedness(type, Signedness::kUnsigned)) {
    fail(at, "negative integer literal not valid for unsigned integer type");
  }
  const WideInt& value = toInteger(number, type);
  if (value.getWords().size() > 1) return IntegerAttr::get(context_, type, value);
  return IntegerAttr::get(context_, type, static_cast<int64_t>(value.getWords().front()));
}

WideInt& AttributeParser::toInteger(const Number& number, Type type) {
  const SourceLoc at = number.digits.data();
  if (!number.isHex() && number.digits.size() > kMaxDecimalDigits) {
    fail(at, fmt::format("a decimal integer may have at most {} digits; write it in hexadecimal",
                         kMaxDecimalDigits));
  }
  integer_.assignLiteral(number.digits);
  if (number.isNegative) integer_.negate();

  // A signless integer may be written as either a signed or an unsigned number.
  const bool isSigned = type.isa<IndexType>() || hasSignedness(type, Signedness::kSigned);
  const size_t signBits = number.isNegative || (isSigned && !integer_.isZero()) ? 1 : 0;
  if (integer_.getActiveBits() + signBits > type.getBitWidth() ||
      integer_.isNegative() != number.isNegative) {
    fail(at, "integer constant out of range for attribute");
  }
  return integer_;
}

FloatBits AttributeParser::toFloat(const Number& number, FloatType type) {
  if (number.isFloat) {
    const double magnitude = readFloatLiteral(number.digits);
    return type.getFormat().encode(number.isNegative ? -magnitude : magnitude);
  }
  const SourceLoc at = number.digits.data();
  if (!number.isHex()) {
    Diagnostic error(getPosition(at),
                     "unexpected decimal integer literal for a floating point value");
    throw SyntaxError(
        error.addNote(error.position, "add a trailing dot to make the literal a float"));
  }
  if (number.isNegative) fail(at, "hexadecimal float literal should not have a leading minus");
  integer_.assignLiteral(number.digits);
  if (integer_.getActiveBits() > type.getWidth()) {
    fail(at, "hexadecimal float constant out of range for type");
  }
  FloatBits bits{};
  integer_.store(std::as_writable_bytes(std::span(bits)));
  return bits;
}

Attribute AttributeParser::parseStringAttribute(Type type) {
  const std::string_view value = parseString();
  if (type || peek() != ':') return StringAttr::get(context_, value, type);
  // The type may have strings of its own.
  const std::string saved(value);
  return StringAttr::get(context_, saved, parseColonType());
}

Attribute AttributeParser::parseArray() {
  SmallVector<Attribute, 8> elements;
  parseDelimitedList('[', ']', [&] { elements.push_back(parseAttribute()); });
  return ArrayAttr::get(context_, spanOf(elements));
}

DictionaryAttr AttributeParser::parseDictionary() {
  if (peek() != '{') failExpected("'{' in attribute dictionary");
  const std::string_view ahead = rest().substr(0, KnownSpelling::kMaxLength);
  // No brace gives npos, and so an empty guess.
  const std::string_view guess = ahead.substr(0, ahead.find('}') + 1);
  return parseCached(guess, [&] { return parseDictionaryEntries(); }).cast<DictionaryAttr>();
}

DictionaryAttr AttributeParser::parseDictionaryEntries() {
  SmallVector<NamedAttribute, 8> entries;
  SmallVector<SourceLoc, 8> places;
  const auto parseEntry = [&] {
    places.push_back(getCurrentLocation());
    if (peek() != '"' && !isIdentifierStart(peek())) failExpected("attribute name");
    const StringAttr name = StringAttr::get(context_, parseKeywordOrString());
    if (name.getValue().empty()) fail(places.back(), "expected valid attribute name");
    entries.push_back({name, consumeIf('=') ? parseAttribute() : UnitAttr::get(context_)});
  };
  parseDelimitedList('{', '}', parseEntry, "in attribute dictionary");

  const DictionaryAttr dictionary = DictionaryAttr::get(context_, spanOf(entries));
  if (dictionary.getValue().size() == entries.size()) return dictionary;
  std::unordered_set<StringAttr, HandleHash> seen;
  size_t repeated = 0;
  while (seen.insert(entries[repeated].name).second) ++repeated;
  fail(places[repeated], fmt::format("duplicate key '{}' in dictionary attribute",
                                     oneLine(entries[repeated].name.getValue())));
}

bool AttributeParser::parseOptionalAttrDict(std::vector<NamedAttribute>& attributes) {
  if (peek() != '{' || startsWith("{-#")) return false;
  const std::span<const NamedAttribute> entries = parseDictionary().getValue();
  attributes.insert(attributes.end(), entries.begin(), entries.end());
  return true;
}

bool AttributeParser::parseOptionalAttrDictWithKeyword(std::vector<NamedAttribute>& attributes) {
  if (!consumeKeywordIf("attributes")) return false;
  if (!parseOptionalAttrDict(attributes)) failExpected("'{' in attribute dictionary");
  return true;
}

StringAttr AttributeParser::parseSymbolName() {
  if (peek() != '@') fail("expected valid '@'-identifier for symbol name");
  const SourceLoc name = getCurrentLocation() + 1;
  if (charAt(name) != '"' && !isIdentifierStart(charAt(name))) {
    fail(name, "@ identifier expected to start with letter or '_'");
  }
  resetTo(name);
  return StringAttr::get(context_, parseKeywordOrString());
}

Attribute AttributeParser::parseSymbolRef() {
  std::vector<StringAttr> path = {parseSymbolName()};
  while (consumeIf("::")) {
    if (peek() != '@') fail("expected nested symbol reference identifier");
    path.push_back(parseSymbolName());
  }
  return SymbolRefAttr::get(context_, path);
}

Attribute AttributeParser::parseDistinct() {
  const SourceLoc at = getCurrentLocation();
  expect('[', "after 'distinct'");
  const uint64_t id = parseUnsigned();
  expect(']', "to close distinct ID");
  expect('<', "after distinct ID");
  const Attribute referenced = peek() == '>' ? UnitAttr::get(context_) : parseAttribute();
  expect('>', "to close distinct attribute");
  if (distinctIds_.try_emplace(id, referenced).first->second != referenced) {
    fail(at, "referenced attribute does not match previous definition");
  }
  return DistinctAttr::get(context_, id, referenced);
}

int64_t AttributeParser::parseIntegerOrDynamic() {
  if (consumeIf('?')) return kDynamic;
  const SourceLoc at = getCurrentLocation();
  const int64_t value = atNumber() ? parseInteger() : kDynamic;
  if (value == kDynamic) fail(at, "expected a 64-bit signed integer or '?'");
  return value;
}

Attribute AttributeParser::parseStridedLayout() {
  expect('<', "after 'strided'");
  std::vector<int64_t> strides;
  parseDelimitedList('[', ']', [&] { strides.push_back(parseIntegerOrDynamic()); });
  int64_t offset = 0;
  if (consumeIf(',')) {
    expectKeyword("offset", "after comma");
    expect(':', "after 'offset'");
    offset = parseIntegerOrDynamic();
  }
  expect('>');
  return StridedLayoutAttr::get(context_, offset, strides);
}

}  // namespace pdlvm::ir
