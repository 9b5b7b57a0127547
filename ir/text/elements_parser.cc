#include "pdlvm/ir/text/elements_parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <string>
#include <vector>

#include "pdlvm/ir/text/printer.h"

namespace pdlvm::ir {
namespace {

using Bytes = std::vector<std::byte>;

/// Reads one integer, boolean or float of `type` into `slot`.
void parseScalar(AttributeParser& parser, Type type, std::span<std::byte> slot) {
  const SourceLoc at = parser.getCurrentLocation();
  if (!parser.atNumber()) {
    const std::string_view keyword = parser.parseOptionalKeyword();
    if (keyword != "true" && keyword != "false") {
      parser.fail(at, "expected integer or floating point literal");
    }
    if (!type.isa<IntegerType>() || type.getBitWidth() != 1) {
      parser.fail(at, "expected i1 type for 'true' or 'false' values");
    }
    slot.front() = keyword == "true" ? std::byte{1} : std::byte{0};
    return;
  }
  const Scanner::Number number = parser.scanNumber();
  if (number.digits.empty()) parser.fail("expected integer or floating point literal");
  if (const auto real = type.dynCast<FloatType>()) {
    std::memcpy(slot.data(), parser.toFloat(number, real).data(), slot.size());
    return;
  }
  if (number.isFloat) parser.fail(at, "expected integer elements, but parsed floating-point");
  WideInt& value = parser.toInteger(number, type);
  value.wrapUnsigned(type.getBitWidth());
  value.store(slot);
}

/// Returns the room for one more element of `size` bytes.
std::span<std::byte> appendSlot(AttributeParser& parser, Bytes& data, size_t size) {
  // Only very wide integers take much more room than their text.
  if (size > sizeof(FloatBits)) parser.chargeStorage(parser.getCurrentLocation(), size);
  data.resize(data.size() + size);
  return std::span(data).last(size);
}

/// One value, or nested lists of them. Its type comes after it, so it is read twice: first for its
/// form, and then for its values. That way a large one needs no memory beyond its data.
class ElementsLiteral {
 public:
  /// Moves past the literal, which may be absent.
  explicit ElementsLiteral(AttributeParser& parser)
      : parser_(parser), start_(parser.getCurrentLocation()) {
    if (parser_.peek() == '[') {
      skipList(0);
    } else if (parser_.peek() != '>') {
      skipElement();
    }
  }

  /// Empty unless the literal is a list.
  std::span<const int64_t> getShape() const { return shape_; }

  /// Errors about the literal as a whole are reported at `at`.
  ElementsAttr read(SourceLoc at, ShapedType type) {
    if (!shape_.empty() && !std::ranges::equal(shape_, type.getShape())) {
      parser_.fail(at, fmt::format("inferred shape of elements literal ([{}]) does not match type "
                                   "([{}])",
                                   fmt::join(shape_, ", "), fmt::join(type.getShape(), ", ")));
    }
    if (count_ == 0 && type.getNumElements() != 0) {
      parser_.fail(at, fmt::format("parsed zero elements, but type ({}) expected at least 1",
                                   toString(type)));
    }
    const SourceLoc resume = parser_.getTokenEnd();
    parser_.resetTo(start_);
    const ElementsAttr attribute = readValues(at, type);
    parser_.advanceTo(resume);
    return attribute;
  }

 private:
  static constexpr int64_t kUnknown = -1;

  void skipList(size_t level) {
    const AttributeParser::Nesting nesting(parser_);
    if (level == shape_.size()) {
      // Only the first path into the literal may add levels.
      if (count_ != 0 || (level != 0 && shape_.back() != kUnknown)) failInconsistent();
      shape_.push_back(kUnknown);
    }
    int64_t size = 0;
    parser_.parseDelimitedList('[', ']', [&] {
      ++size;
      if (parser_.peek() == '[') {
        skipList(level + 1);
      } else {
        if (level + 1 != shape_.size()) failInconsistent();
        skipElement();
      }
    });
    if (shape_[level] != kUnknown && shape_[level] != size) failInconsistent();
    shape_[level] = size;
  }

  [[noreturn]] void failInconsistent() {
    parser_.fail("tensor literal is invalid; ranks are not consistent between elements");
  }

  void skipElement() {
    ++count_;
    if (!parser_.consumeIf('(')) {
      skipScalar();
      return;
    }
    skipScalar();
    parser_.expect(',', "between complex elements");
    skipScalar();
    parser_.expect(')', "after complex elements");
  }

  void skipScalar() {
    if (parser_.peek() == '"') {
      parser_.parseString();
    } else if (parser_.atNumber()) {
      if (parser_.scanNumber().digits.empty()) {
        parser_.fail("expected integer or floating point literal");
      }
    } else if (!parser_.consumeKeywordIf("true") && !parser_.consumeKeywordIf("false")) {
      parser_.fail("expected element literal of primitive type");
    }
  }

  void moveToNextElement() {
    while (parser_.consumeIf(',') || parser_.consumeIf('[') || parser_.consumeIf(']')) {
    }
  }

  ElementsAttr readValues(SourceLoc at, ShapedType type) {
    Context& context = parser_.getContext();
    const Type element = type.getElementType();
    if (!element.isIntOrIndexOrFloat() && !element.isa<ComplexType>()) {
      return DenseStringElementsAttr::get(context, type, readStrings());
    }
    const Bytes data = parser_.peek() == '"' ? readHex(at, type) : readNumbers(element);
    return DenseElementsAttr::get(context, type, data);
  }

  std::vector<StringAttr> readStrings() {
    std::vector<StringAttr> values;
    while (values.size() < count_) {
      moveToNextElement();
      values.push_back(StringAttr::get(parser_.getContext(), parser_.parseString()));
    }
    return values;
  }

  Bytes readNumbers(Type element) {
    const auto complex = element.dynCast<ComplexType>();
    const Type scalar = complex ? complex.getElementType() : element;
    const bool isUnsigned = scalar.isa<IntegerType>() &&
                            scalar.cast<IntegerType>().getSignedness() == Signedness::kUnsigned;
    const size_t size = storageSize(scalar);
    Bytes data;
    data.reserve(count_ * std::min(storageSize(element), sizeof(FloatBits)));
    const auto readScalar = [&] {
      if (isUnsigned && parser_.peek() == '-') {
        parser_.fail("expected unsigned integer elements, but parsed negative value");
      }
      parseScalar(parser_, scalar, appendSlot(parser_, data, size));
    };
    for (size_t i = 0; i < count_; ++i) {
      moveToNextElement();
      if (complex) {
        parser_.expect('(', "before complex elements");
        readScalar();
        parser_.expect(',');
        readScalar();
        parser_.expect(')');
      } else {
        readScalar();
      }
    }
    return data;
  }

  Bytes readHex(SourceLoc at, ShapedType type) {
    Bytes data = decodeHex();
    const Type element = type.getElementType();
    const auto count = static_cast<uint64_t>(type.getNumElements().value_or(-1));
    const size_t size = storageSize(element);
    if (element.isa<IntegerType>() && element.getBitWidth() == 1) {
      if (data.size() == 1 && (data[0] == std::byte{0} || data[0] == std::byte{0xFF})) {
        return {data[0] & std::byte{1}};
      }
      if (data.size() == (count / 8) + (count % 8 != 0 ? 1 : 0)) return unpackBits(data, count);
      // After version 22, MLIR takes a byte for each. It writes no hexadecimal for so few elements
      // that the two forms could be confused.
      if (data.size() == 1 || data.size() == count) {
        for (std::byte& each : data) each = each != std::byte{0} ? std::byte{1} : std::byte{0};
        return data;
      }
    } else if (data.size() == size || (data.size() % size == 0 && data.size() / size == count)) {
      const auto complex = element.dynCast<ComplexType>();
      clearUnusedBits(data, complex ? complex.getElementType() : element);
      return data;
    }
    parser_.fail(at, fmt::format("elements hex data size is invalid for provided type: '{}'",
                                 toString(type)));
  }

  Bytes decodeHex() {
    const std::string_view text = parser_.parseString();
    if (!text.starts_with("0x") || text.size() % 2 != 0 ||
        !std::ranges::all_of(text.substr(2), [](char c) { return isHexDigit(c); })) {
      parser_.fail(start_, "expected string containing hex digits starting with `0x`");
    }
    Bytes data((text.size() / 2) - 1);
    for (size_t i = 0; i < data.size(); ++i) {
      const unsigned high = hexDigitValue(text[(2 * i) + 2]);
      data[i] = static_cast<std::byte>((high << 4U) | hexDigitValue(text[(2 * i) + 3]));
    }
    return data;
  }

  static Bytes unpackBits(const Bytes& packed, size_t count) {
    Bytes data(count);
    for (size_t i = 0; i < count; ++i) data[i] = (packed[i / 8] >> (i % 8)) & std::byte{1};
    return data;
  }

  static void clearUnusedBits(Bytes& data, Type scalar) {
    const size_t size = storageSize(scalar);
    const size_t unused = (size * 8) - scalar.getBitWidth();
    if (unused == 0) return;
    for (size_t i = size - 1; i < data.size(); i += size) data[i] &= std::byte{0xFF} >> unused;
  }

  AttributeParser& parser_;
  SourceLoc start_;
  std::vector<int64_t> shape_;
  size_t count_ = 0;
};

ShapedType parseShapedType(AttributeParser& parser, Type type) {
  const SourceLoc at = parser.getCurrentLocation();
  const auto shaped = (type ? type : parser.parseColonType()).dynCast<ShapedType>();
  if (!shaped) parser.fail(at, "elements literal must be a shaped type");
  return shaped;
}

ShapedType parseStaticType(AttributeParser& parser, Type type) {
  const SourceLoc at = parser.getCurrentLocation();
  const ShapedType shaped = parseShapedType(parser, type);
  if (!shaped.hasStaticShape()) parser.fail(at, "elements literal type must have static shape");
  return shaped;
}

void verifySparse(AttributeParser& parser, SourceLoc at, SparseElementsAttr sparse) {
  const std::span<const int64_t> shape = sparse.getShapedType().getShape();
  const std::span<const int64_t> indices = sparse.getIndices().getShapedType().getShape();
  const std::span<const int64_t> values = sparse.getValues().getShapedType().getShape();
  if (values.size() != 1) parser.fail(at, "expected 1-d tensor for sparse element values");
  const bool hasRows = indices.size() == 2 ? indices[1] == std::ssize(shape)
                                           : indices.size() == 1 && shape.size() == 1;
  if (!hasRows || indices[0] != values[0]) {
    parser.fail(at, fmt::format("expected shape ([{}]); inferred shape of indices literal ([{}]); "
                                "inferred shape of values literal ([{}])",
                                fmt::join(shape, ", "), fmt::join(indices, ", "), values[0]));
  }
  const std::span<const int64_t> data = sparse.getIndices().node()->payload<int64_t>();
  for (size_t i = 0; i < static_cast<size_t>(indices[0]) * shape.size(); ++i) {
    const int64_t index = data[data.size() == 1 ? 0 : i];
    if (index < 0 || index >= shape[i % shape.size()]) {
      parser.fail(at, fmt::format("sparse index #{} is not contained within the value shape",
                                  i / shape.size()));
    }
  }
}

}  // namespace

ElementsAttr parseDenseElements(AttributeParser& parser, SourceLoc at, Type type) {
  parser.expect('<', "after 'dense'");
  ElementsLiteral literal(parser);
  parser.expect('>');
  return literal.read(at, parseStaticType(parser, type));
}

ElementsAttr parseSparseElements(AttributeParser& parser, SourceLoc at, Type type) {
  parser.expect('<', "after 'sparse'");
  const bool isEmpty = parser.peek() == '>';
  ElementsLiteral indexLiteral(parser);
  if (!isEmpty) parser.expect(',');
  ElementsLiteral valueLiteral(parser);
  parser.expect('>');
  const ShapedType shaped = parseStaticType(parser, type);

  // One number in place of a list is one row of indices, or the same value for every row.
  Context& context = parser.getContext();
  const auto typeOf = [&](const ElementsLiteral& literal, std::vector<int64_t> shape,
                          Type element) {
    if (!literal.getShape().empty())
      shape.assign(literal.getShape().begin(), literal.getShape().end());
    return RankedTensorType::get(context, shape, element);
  };
  const ShapedType indexType =
      typeOf(indexLiteral, {isEmpty ? 0 : 1, std::ssize(shaped.getShape())},
             IntegerType::get(context, 64));
  const ShapedType valueType =
      typeOf(valueLiteral, {indexType.getShape().front()}, shaped.getElementType());
  const auto indices = indexLiteral.read(at, indexType).cast<DenseElementsAttr>();
  const auto sparse =
      SparseElementsAttr::get(context, shaped, indices, valueLiteral.read(at, valueType));
  verifySparse(parser, at, sparse);
  return sparse;
}

ElementsAttr parseDenseResource(AttributeParser& parser, Type type) {
  parser.expect('<', "after 'dense_resource'");
  const std::string key(parser.parseKeywordOrString());
  parser.expect('>');
  return DenseResourceElementsAttr::get(parser.getContext(), parseShapedType(parser, type), key);
}

DenseArrayAttr parseDenseArray(AttributeParser& parser) {
  parser.expect('<', "after 'array'");
  const SourceLoc at = parser.getCurrentLocation();
  const Type type = parser.parseType();
  if (!type.isa<IntegerType>() && !type.isa<FloatType>()) {
    parser.fail(at, fmt::format("expected integer or float type, got: '{}'", toString(type)));
  }
  if (type.getBitWidth() != 1 && type.getBitWidth() % 8 != 0) {
    parser.fail(at, "element type bitwidth must be a multiple of 8");
  }
  Bytes data;
  if (!parser.consumeIf('>')) {
    parser.expect(':', "after dense array type");
    const size_t size = storageSize(type);
    parser.parseCommaSeparatedList(
        [&] { parseScalar(parser, type, appendSlot(parser, data, size)); });
    parser.expect('>', "to close an array attribute");
  }
  return DenseArrayAttr::get(parser.getContext(), type, data);
}

}  // namespace pdlvm::ir
