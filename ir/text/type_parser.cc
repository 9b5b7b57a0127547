#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "pdlvm/ir/builtin/affine_attributes.h"
#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/text/attribute_parser.h"

namespace pdlvm::ir {
namespace {

constexpr auto kTypeKeywords = std::to_array<std::string_view>(
    {"index", "tensor", "vector", "memref", "complex", "tuple", "none"});

/// The `32` of `i32`, `si32` or `ui32`; empty for any other keyword.
std::string_view integerWidthOf(std::string_view keyword) {
  if (keyword.starts_with('s') || keyword.starts_with('u')) keyword.remove_prefix(1);
  if (!keyword.starts_with('i')) return {};
  keyword.remove_prefix(1);
  return std::ranges::all_of(keyword, isDigit) ? keyword : std::string_view();
}

/// How many dimensions a layout is for; negative if `attribute` is not a builtin layout.
int64_t layoutRank(Attribute attribute) {
  if (const auto map = attribute.dynCast<AffineMapAttr>()) return map.getNumDims();
  const auto strided = attribute.dynCast<StridedLayoutAttr>();
  return strided ? std::ssize(strided.getStrides()) : -1;
}

bool isMemorySpace(Attribute attribute) {
  return attribute.isa<IntegerAttr>() || attribute.isa<StringAttr>() ||
         attribute.isa<DictionaryAttr>() || attribute.isa<OpaqueAttr>();
}

}  // namespace

bool AttributeParser::atType() const {
  if (peek() == '(' || peek() == '!') return true;
  const std::string_view keyword = peekKeyword();
  return !integerWidthOf(keyword).empty() || FloatFormat::named(keyword) != nullptr ||
         std::ranges::count(kTypeKeywords, keyword) != 0;
}

Type AttributeParser::parseType() {
  if (peek() == '(') return parseFunctionType();
  return parseCached(guessSpelling(), [&] { return parseNonFunctionType(); }).cast<Type>();
}

std::string_view AttributeParser::guessSpelling() const {
  if (!isCaching_ || atEnd()) return {};
  const SourceLoc start = getCurrentLocation();
  const auto nameLength = static_cast<size_t>(skipWhile<isSuffixPart>(start + 1) - start);
  if (charAt(start + nameLength) != '<') return rest().substr(0, nameLength);

  const std::string_view ahead = rest().substr(0, KnownSpelling::kMaxLength);
  ptrdiff_t open = 0;
  for (size_t from = nameLength, close = 0; (close = ahead.find('>', from)) != std::string::npos;
       from = close + 1) {
    open += std::ranges::count(ahead.substr(from, close - from), '<');
    if (ahead[close - 1] != '-' && --open == 0) return ahead.substr(0, close + 1);
  }
  return {};
}

FunctionType AttributeParser::parseSignature() {
  // A signature nearly always runs to the end of its line, or to the location there.
  std::string_view guess = rest().substr(0, KnownSpelling::kMaxLength);
  const size_t lineBreak = guess.find('\n');
  guess = guess.substr(0, lineBreak == std::string_view::npos ? 0 : lineBreak);
  if (guess.ends_with('\r')) guess.remove_suffix(1);
  if (guess.ends_with(')')) guess = guess.substr(0, guess.find(" loc("));

  const SourceLoc at = getCurrentLocation();
  if (peek() != '(' && peek() != '!') fail(at, "expected function type");
  const auto type = parseCached(guess, [&] { return parseType(); }).dynCast<FunctionType>();
  if (!type) fail(at, "expected function type");
  return type;
}

Type AttributeParser::parseColonType() {
  expect(':');
  return parseType();
}

FunctionType AttributeParser::parseFunctionType() {
  const Nesting nesting(*this);
  const size_t start = pendingTypes_.size();
  parseDelimitedList('(', ')', [&] { pendingTypes_.push_back(parseType()); });
  const size_t numInputs = pendingTypes_.size() - start;
  expect("->", "in function type");
  parseResultTypes(pendingTypes_);
  const std::span<const Type> all = std::span(pendingTypes_).subspan(start);
  const FunctionType type =
      FunctionType::get(context_, all.first(numInputs), all.subspan(numInputs));
  pendingTypes_.resize(start);
  return type;
}

void AttributeParser::parseTypeList(std::vector<Type>& types) {
  parseCommaSeparatedList([&] { types.push_back(parseType()); });
}

void AttributeParser::parseResultTypes(std::vector<Type>& types) {
  if (peek() == '(') {
    parseDelimitedList('(', ')', [&] { types.push_back(parseType()); });
  } else {
    types.push_back(parseType());
  }
}

bool AttributeParser::parseOptionalArrowTypeList(std::vector<Type>& types) {
  if (!consumeIf("->")) return false;
  parseResultTypes(types);
  return true;
}

Type AttributeParser::parseNonFunctionType() {
  const Nesting nesting(*this);
  return peek() == '!' ? parseDialectType() : parseKeywordType();
}

Type AttributeParser::parseKeywordType() {
  const std::string_view keyword = peekKeyword();
  if (!integerWidthOf(keyword).empty()) return parseIntegerType();
  if (consumeKeywordIf("index")) return IndexType::get(context_);
  if (consumeKeywordIf("none")) return NoneType::get(context_);
  if (consumeKeywordIf("tensor")) return parseTensorType();
  if (consumeKeywordIf("vector")) return parseVectorType();
  if (consumeKeywordIf("memref")) return parseMemRefType();
  if (consumeKeywordIf("complex")) return parseComplexType();
  if (consumeKeywordIf("tuple")) return parseTupleType();
  const FloatFormat* format = FloatFormat::named(keyword);
  if (format == nullptr) failExpected("non-function type");
  take(keyword);
  return FloatType::get(context_, format->kind);
}

Type AttributeParser::parseIntegerType() {
  const std::string_view keyword = peekKeyword();
  const std::string_view digits = integerWidthOf(keyword);
  uint32_t width = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), width).ec != std::errc()) {
    fail("invalid integer width");
  }
  if (width > IntegerType::kMaxWidth) {
    fail(fmt::format("integer bitwidth is limited to {} bits", IntegerType::kMaxWidth));
  }
  take(keyword);
  Signedness signedness = Signedness::kSignless;
  if (keyword.front() == 's') signedness = Signedness::kSigned;
  if (keyword.front() == 'u') signedness = Signedness::kUnsigned;
  return IntegerType::get(context_, width, signedness);
}

Type AttributeParser::parseElementType(bool (*isValid)(Type), std::string_view message) {
  const SourceLoc at = getCurrentLocation();
  const Type type = parseType();
  if (!isValid(type)) fail(at, message);
  return type;
}

Type AttributeParser::parseComplexType() {
  expect('<', "in complex type");
  const Type element =
      parseElementType([](Type type) { return type.isa<IntegerType>() || type.isa<FloatType>(); },
                       "invalid element type for complex");
  expect('>', "in complex type");
  return ComplexType::get(context_, element);
}

Type AttributeParser::parseTupleType() {
  std::vector<Type> types;
  parseDelimitedList('<', '>', [&] { types.push_back(parseType()); }, "in tuple type");
  return TupleType::get(context_, types);
}

int64_t AttributeParser::parseDimensionSize() {
  // Decimal only: `0xf32` is a size of zero, and then a type.
  const SourceLoc start = getCurrentLocation();
  const SourceLoc end = skipWhile<isDigit>(start);
  int64_t size = 0;
  if (std::from_chars(start, end, size).ec != std::errc()) fail("invalid dimension");
  advanceTo(end);
  return size;
}

void AttributeParser::expectDimensionSeparator() { expect('x', "in dimension list"); }

bool AttributeParser::parseShape(std::vector<int64_t>& shape) {
  if (consumeIf('*')) {
    expectDimensionSeparator();
    return false;
  }
  while (isDigit(peek()) || peek() == '?') {
    shape.push_back(consumeIf('?') ? kDynamic : parseDimensionSize());
    expectDimensionSeparator();
  }
  return true;
}

Type AttributeParser::parseVectorType() {
  expect('<', "in vector type");
  std::vector<int64_t> shape;
  std::vector<size_t> scalableDims;
  while (isDigit(peek()) || peek() == '[') {
    const SourceLoc at = getCurrentLocation();
    const bool isScalable = consumeIf('[');
    if (isScalable) scalableDims.push_back(shape.size());
    shape.push_back(parseDimensionSize());
    if (shape.back() == 0) fail(at, "vector types must have positive constant sizes");
    if (isScalable) expect(']', "closing scalable dimension");
    expectDimensionSeparator();
  }
  const Type element = parseElementType(VectorType::isValidElementType,
                                        "vector elements must be int/index/float type");
  expect('>', "in vector type");
  return VectorType::get(context_, shape, element, scalableDims);
}

Type AttributeParser::parseTensorType() {
  expect('<', "in tensor type");
  std::vector<int64_t> shape;
  const bool hasRank = parseShape(shape);
  const Type element =
      parseElementType(RankedTensorType::isValidElementType, "invalid tensor element type");
  const Attribute encoding = consumeIf(',') ? parseOptionalAttribute() : Attribute();
  if (encoding && !hasRank) fail("cannot apply encoding to unranked tensor");
  expect('>', "in tensor type");
  if (!hasRank) return UnrankedTensorType::get(context_, element);
  return RankedTensorType::get(context_, shape, element, encoding);
}

Type AttributeParser::parseMemRefType() {
  expect('<', "in memref type");
  std::vector<int64_t> shape;
  const bool hasRank = parseShape(shape);
  const Type element =
      parseElementType(MemRefType::isValidElementType, "invalid memref element type");

  Attribute layout;
  Attribute space;
  while (consumeIf(',')) {
    const SourceLoc at = getCurrentLocation();
    const Attribute attribute = parseAttribute();
    const int64_t rank = layoutRank(attribute);
    // A dialect's attribute could be either; only a layout has another after it.
    if (rank < 0 && (!attribute.isa<OpaqueAttr>() || peek() != ',')) {
      if (space) fail(at, "multiple memory spaces specified in memref type");
      if (!isMemorySpace(attribute)) fail(at, "unsupported memory space Attribute");
      space = attribute;
      continue;
    }
    if (!hasRank) fail(at, "cannot have affine map for unranked memref type");
    if (space) fail(at, "expected memory space to be last in memref type");
    if (rank >= 0 && rank != std::ssize(shape)) {
      fail(at, fmt::format("memref layout mismatch between rank and layout: {} != {}", shape.size(),
                           rank));
    }
    layout = attribute;
  }
  if (!consumeIf('>')) failExpected("',' or '>' in memref type");
  if (!hasRank) return UnrankedMemRefType::get(context_, element, space);
  return MemRefType::get(context_, shape, element, layout, space);
}

}  // namespace pdlvm::ir
