// What a context interns. The C++ getters trust their arguments, so these check what the parser
// does.
#include <algorithm>
#include <array>
#include <cstring>

#include "pdlvm/engine/capi/handles.h"
#include "pdlvm/ir/builder.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/wide_int.h"

using namespace pdlvm;
using namespace pdlvm::capi;
using ir::NodeKind;

ir::DictionaryAttr capi::unwrap(ir::Context& context, PdlvmNamedAttrs entries) {
  const auto convert = [&](const PdlvmNamedAttr& entry) {
    expect(entry.name.size != 0, "the name of an attribute is empty");
    return ir::Builder(context).getNamedAttr(unwrap(entry.name), require(entry.value));
  };
  return ir::DictionaryAttr::get(context, convertAll(entries, convert));
}

namespace {

constexpr std::string_view kInvalid = "there is no such type or attribute";

/// `make` with a builder for `context`.
template <class Make>
auto build(PdlvmContext context, Make make) {
  return guard([&] { return std::invoke(make, ir::Builder(*require(context))); });
}

template <class C, class Parse>
PdlvmError parseOne(PdlvmContext context, PdlvmString text, C* result, Parse parse) {
  C& handle = clear(result);
  auto parsed = parse(*require(context), unwrap(text));
  if (!parsed.ok()) return wrap(parsed.error());
  handle = wrap(*parsed);
  return nullptr;
}

/// The C constants count from 1 in the order of `kinds`. A kind that it lacks comes after them.
uint32_t numberIn(std::span<const NodeKind> kinds, ir::Handle handle) {
  return static_cast<uint32_t>(std::ranges::find(kinds, handle.kind()) - kinds.begin()) + 1;
}

std::span<const int64_t> requireShape(PdlvmInts shape) {
  const std::span<const int64_t> sizes = spanOf(shape.data, shape.size);
  expect(std::ranges::all_of(sizes, [](int64_t size) { return size >= 0 || size == ir::kDynamic; }),
         kInvalid);
  return sizes;
}

/// `type`, if a type of this kind may have it as its elements.
ir::Type requireElement(NodeKind kind, PdlvmType type) {
  const ir::Type element = require(type);
  const bool isMemRef = kind == NodeKind::kMemRefType || kind == NodeKind::kUnrankedMemRefType;
  expect(isMemRef ? ir::MemRefType::isValidElementType(element)
                  : ir::RankedTensorType::isValidElementType(element),
         kInvalid);
  expect(kind != NodeKind::kVectorType || ir::VectorType::isValidElementType(element), kInvalid);
  return element;
}

ir::Type requireIntOrIndex(PdlvmType type) {
  expect(require(type).isIntOrIndex(), kInvalid);
  return unwrap(type);
}

bool isLayoutFor(ir::Attribute layout, size_t rank) {
  if (const auto map = layout.dynCast<ir::AffineMapAttr>()) return map.getNumDims() == rank;
  if (const auto strided = layout.dynCast<ir::StridedLayoutAttr>()) {
    return strided.getStrides().size() == rank;
  }
  return !layout || layout.isa<ir::OpaqueAttr>();
}

bool isMemorySpace(ir::Attribute space) {
  return !space || space.isa<ir::IntegerAttr>() || space.isa<ir::StringAttr>() ||
         space.isa<ir::DictionaryAttr>() || space.isa<ir::OpaqueAttr>();
}

/// A type of dense elements, for which `count` elements are a splat or all of them.
ir::ShapedType requireDense(PdlvmType type, size_t count) {
  const auto shaped = require<ir::ShapedType>(type);
  const std::optional<int64_t> total = shaped.getNumElements();
  expect(shaped.isa<ir::VectorType>() || shaped.isa<ir::RankedTensorType>(), kInvalid);
  expect(total && (std::cmp_equal(count, *total) || (count == 1 && *total != 0)), kInvalid);
  return shaped;
}

/// Equal values must be equal bytes, so the unused high bits must be zero.
std::span<const std::byte> requireRawData(ir::Type element, const void* data, size_t count) {
  const auto complex = element.dynCast<ir::ComplexType>();
  const ir::Type scalar = complex ? complex.getElementType() : element;
  size_t size = 0;
  expect(scalar.isIntOrIndexOrFloat() &&
             !__builtin_mul_overflow(count, ir::storageSize(element), &size),
         kInvalid);
  const std::span<const std::byte> bytes = spanOf(static_cast<const std::byte*>(data), size);
  const size_t stride = ir::storageSize(scalar);
  const size_t lastBits = scalar.getBitWidth() - (8 * (stride - 1));
  for (size_t last = stride - 1; lastBits < 8 && last < size; last += stride) {
    expect(bytes[last] >> lastBits == std::byte{}, kInvalid);
  }
  return bytes;
}

/// Whether each expression mentions only these dimensions and symbols.
bool fits(std::vector<ir::AffineExpr> pending, uint32_t numDims, uint32_t numSymbols) {
  while (!pending.empty()) {
    const ir::AffineExpr expr = pending.back();
    pending.pop_back();
    if (expr.isBinary()) pending.insert(pending.end(), {expr.getLHS(), expr.getRHS()});
    if (expr.is(ir::AffineExprKind::kDim) && expr.getValue() >= numDims) return false;
    if (expr.is(ir::AffineExprKind::kSymbol) && expr.getValue() >= numSymbols) return false;
  }
  return true;
}

}  // namespace

PdlvmError pdlvmTypeParse(PdlvmContext context, PdlvmString text, PdlvmType* type) {
  return guard([&] { return parseOne(context, text, type, ir::parseType); });
}
PdlvmError pdlvmTypePrint(PdlvmType type, PdlvmWriter write, void* userData) {
  return guard([&] {
    adaptWriter(write, userData)(ir::toString(require(type)));
    return Status();
  });
}
PdlvmTypeKind pdlvmTypeGetKind(PdlvmType type) {
  using enum NodeKind;
  static constexpr std::array kKinds = {kIntegerType,        kIndexType,    kFloatType,
                                        kNoneType,           kFunctionType, kTupleType,
                                        kComplexType,        kVectorType,   kRankedTensorType,
                                        kUnrankedTensorType, kMemRefType,   kUnrankedMemRefType};
  static_assert(kKinds.size() + 1 == PDLVM_TYPE_OPAQUE);
  return query(type, [](ir::Type self) { return numberIn(kKinds, self); });
}
uint32_t pdlvmTypeGetBitWidth(PdlvmType type) {
  return query(type,
               [](ir::Type self) { return self.isIntOrIndexOrFloat() ? self.getBitWidth() : 0; });
}
PdlvmType pdlvmTypeGetElementType(PdlvmType type) {
  return unwrap(type).isa<ir::ComplexType>()
             ? query<ir::ComplexType>(type, &ir::ComplexType::getElementType)
             : query<ir::ShapedType>(type, &ir::ShapedType::getElementType);
}

PdlvmType pdlvmIntegerTypeGet(PdlvmContext context, uint32_t width, PdlvmSignedness signedness) {
  return build(context, [&](ir::Builder b) {
    expect(width <= ir::IntegerType::kMaxWidth && signedness <= PDLVM_UNSIGNED, kInvalid);
    return b.getType<ir::IntegerType>(width, static_cast<ir::Signedness>(signedness));
  });
}
PdlvmSignedness pdlvmIntegerTypeGetSignedness(PdlvmType type) {
  return query<ir::IntegerType>(
      type, [](ir::IntegerType self) { return static_cast<uint32_t>(self.getSignedness()); });
}
PdlvmType pdlvmIndexTypeGet(PdlvmContext context) {
  return build(context, &ir::Builder::getIndexType);
}
PdlvmType pdlvmFloatTypeGet(PdlvmContext context, PdlvmString name) {
  return build(context, [&](ir::Builder b) {
    const ir::FloatFormat* format = ir::FloatFormat::named(unwrap(name));
    return format != nullptr ? b.getType<ir::FloatType>(format->kind) : ir::FloatType();
  });
}
PdlvmType pdlvmNoneTypeGet(PdlvmContext context) {
  return build(context, &ir::Builder::getNoneType);
}
PdlvmType pdlvmComplexTypeGet(PdlvmContext context, PdlvmType element) {
  return build(context, [&](ir::Builder b) {
    expect(require(element).isa<ir::IntegerType>() || unwrap(element).isa<ir::FloatType>(),
           kInvalid);
    return b.getType<ir::ComplexType>(unwrap(element));
  });
}
PdlvmType pdlvmFunctionTypeGet(PdlvmContext context, PdlvmTypes inputs, PdlvmTypes results) {
  return build(context, [&](ir::Builder b) {
    return b.getFunctionType(requireAll(inputs), requireAll(results));
  });
}
PdlvmTypes pdlvmFunctionTypeGetInputs(PdlvmType type) {
  return query<ir::FunctionType>(type, &ir::FunctionType::getInputs);
}
PdlvmTypes pdlvmFunctionTypeGetResults(PdlvmType type) {
  return query<ir::FunctionType>(type, &ir::FunctionType::getResults);
}
PdlvmType pdlvmTupleTypeGet(PdlvmContext context, PdlvmTypes types) {
  return build(context, [&](ir::Builder b) { return b.getTupleType(requireAll(types)); });
}
PdlvmTypes pdlvmTupleTypeGetTypes(PdlvmType type) {
  return query<ir::TupleType>(type, &ir::TupleType::getTypes);
}
PdlvmType pdlvmVectorTypeGet(PdlvmContext context, PdlvmInts shape, PdlvmType element) {
  return build(context, [&](ir::Builder b) {
    const std::span<const int64_t> sizes = requireShape(shape);
    expect(std::ranges::all_of(sizes, [](int64_t size) { return size > 0; }), kInvalid);
    return b.getType<ir::VectorType>(sizes, requireElement(NodeKind::kVectorType, element));
  });
}
PdlvmType pdlvmRankedTensorTypeGet(PdlvmContext context, PdlvmInts shape, PdlvmType element,
                                   PdlvmAttr encoding) {
  return build(context, [&](ir::Builder b) {
    return b.getType<ir::RankedTensorType>(requireShape(shape),
                                           requireElement(NodeKind::kRankedTensorType, element),
                                           unwrap(encoding));
  });
}
PdlvmAttr pdlvmRankedTensorTypeGetEncoding(PdlvmType type) {
  return query<ir::RankedTensorType>(type, &ir::RankedTensorType::getEncoding);
}
PdlvmType pdlvmUnrankedTensorTypeGet(PdlvmContext context, PdlvmType element) {
  return build(context, [&](ir::Builder b) {
    return b.getType<ir::UnrankedTensorType>(
        requireElement(NodeKind::kUnrankedTensorType, element));
  });
}
PdlvmType pdlvmMemRefTypeGet(PdlvmContext context, PdlvmInts shape, PdlvmType element,
                             PdlvmAttr layout, PdlvmAttr memorySpace) {
  return build(context, [&](ir::Builder b) {
    expect(isLayoutFor(unwrap(layout), shape.size) && isMemorySpace(unwrap(memorySpace)), kInvalid);
    return b.getType<ir::MemRefType>(requireShape(shape),
                                     requireElement(NodeKind::kMemRefType, element), unwrap(layout),
                                     unwrap(memorySpace));
  });
}
PdlvmAttr pdlvmMemRefTypeGetLayout(PdlvmType type) {
  return query<ir::MemRefType>(type, &ir::MemRefType::getLayout);
}
PdlvmAttr pdlvmMemRefTypeGetMemorySpace(PdlvmType type) {
  return unwrap(type).isa<ir::MemRefType>()
             ? query<ir::MemRefType>(type, &ir::MemRefType::getMemorySpace)
             : query<ir::UnrankedMemRefType>(type, &ir::UnrankedMemRefType::getMemorySpace);
}
PdlvmInts pdlvmShapedTypeGetShape(PdlvmType type) {
  return query<ir::ShapedType>(type, &ir::ShapedType::getShape);
}
PdlvmType pdlvmShapedTypeClone(PdlvmContext context, PdlvmType type, PdlvmType element) {
  return query<ir::ShapedType>(type, [&](ir::ShapedType self) {
    return self.clone(*require(context), requireElement(self.kind(), element));
  });
}
PdlvmString pdlvmOpaqueTypeGetDialect(PdlvmType type) {
  return query<ir::OpaqueType>(type, &ir::OpaqueType::getDialect);
}
PdlvmString pdlvmOpaqueTypeGetBody(PdlvmType type) {
  return query<ir::OpaqueType>(type, &ir::OpaqueType::getBody);
}

PdlvmError pdlvmAttrParse(PdlvmContext context, PdlvmString text, PdlvmAttr* attr) {
  return guard([&] { return parseOne(context, text, attr, ir::parseAttribute); });
}
PdlvmError pdlvmAttrPrint(PdlvmAttr attr, PdlvmWriter write, void* userData) {
  return guard([&] {
    adaptWriter(write, userData)(ir::toString(require(attr)));
    return Status();
  });
}
PdlvmAttrKind pdlvmAttrGetKind(PdlvmAttr attr) {
  using enum NodeKind;
  static constexpr std::array kKinds = {kUnitAttr,          kIntegerAttr,   kFloatAttr,
                                        kStringAttr,        kTypeAttr,      kArrayAttr,
                                        kDictionaryAttr,    kSymbolRefAttr, kDenseArrayAttr,
                                        kDenseElementsAttr, kAffineMapAttr, kOpaqueAttr};
  static_assert(kKinds.size() + 1 == PDLVM_ATTR_OTHER);
  return query(attr, [](ir::Attribute self) { return numberIn(kKinds, self); });
}
PdlvmType pdlvmAttrGetType(PdlvmAttr attr) { return query(attr, &ir::Attribute::getType); }

PdlvmAttr pdlvmUnitAttrGet(PdlvmContext context) {
  return build(context, &ir::Builder::getUnitAttr);
}
PdlvmAttr pdlvmBoolAttrGet(PdlvmContext context, bool value) {
  return build(context, [&](ir::Builder b) { return b.getBoolAttr(value); });
}
PdlvmAttr pdlvmIntegerAttrGet(PdlvmContext context, PdlvmType type, int64_t value) {
  return build(context,
               [&](ir::Builder b) { return b.getIntegerAttr(requireIntOrIndex(type), value); });
}
PdlvmAttr pdlvmIntegerAttrGetFromWords(PdlvmContext context, PdlvmType type, PdlvmInts words) {
  return build(context, [&](ir::Builder b) {
    expect(words.size != 0, kInvalid);
    const WideInt value(spanOf(reinterpret_cast<const uint64_t*>(words.data), words.size));
    return b.getIntegerAttr(requireIntOrIndex(type), value);
  });
}
int64_t pdlvmIntegerAttrGetInt(PdlvmAttr attr) {
  return query<ir::IntegerAttr>(attr, [](ir::IntegerAttr self) { return self.getInt(); });
}
uint64_t pdlvmIntegerAttrGetUInt(PdlvmAttr attr) {
  return query<ir::IntegerAttr>(attr, &ir::IntegerAttr::getUInt);
}
PdlvmInts pdlvmIntegerAttrGetWords(PdlvmAttr attr) {
  return query<ir::IntegerAttr>(attr, &ir::IntegerAttr::getWords);
}
PdlvmAttr pdlvmFloatAttrGet(PdlvmContext context, PdlvmType type, double value) {
  return build(context,
               [&](ir::Builder b) { return b.getFloatAttr(require<ir::FloatType>(type), value); });
}
double pdlvmFloatAttrGetValue(PdlvmAttr attr) {
  return query<ir::FloatAttr>(attr, &ir::FloatAttr::getValueAsDouble);
}
PdlvmAttr pdlvmZeroAttrGet(PdlvmContext context, PdlvmType type) {
  return build(context, [&](ir::Builder b) { return b.getZeroAttr(require(type)); });
}
PdlvmAttr pdlvmOneAttrGet(PdlvmContext context, PdlvmType type) {
  return build(context, [&](ir::Builder b) { return b.getOneAttr(require(type)); });
}
PdlvmAttr pdlvmStringAttrGet(PdlvmContext context, PdlvmString value) {
  return build(context, [&](ir::Builder b) { return b.getStringAttr(unwrap(value)); });
}
PdlvmString pdlvmStringAttrGetValue(PdlvmAttr attr) {
  return query<ir::StringAttr>(attr, &ir::StringAttr::getValue);
}
PdlvmAttr pdlvmTypeAttrGet(PdlvmContext context, PdlvmType value) {
  return build(context, [&](ir::Builder b) { return b.getTypeAttr(require(value)); });
}
PdlvmType pdlvmTypeAttrGetValue(PdlvmAttr attr) {
  return query<ir::TypeAttr>(attr, &ir::TypeAttr::getValue);
}
PdlvmAttr pdlvmArrayAttrGet(PdlvmContext context, PdlvmAttrs elements) {
  return build(context, [&](ir::Builder b) { return b.getArrayAttr(requireAll(elements)); });
}
PdlvmAttrs pdlvmArrayAttrGetValue(PdlvmAttr attr) {
  return query<ir::ArrayAttr>(attr, &ir::ArrayAttr::getValue);
}
PdlvmAttr pdlvmDictionaryAttrGet(PdlvmContext context, PdlvmNamedAttrs entries) {
  return guard([&] { return unwrap(*require(context), entries); });
}
size_t pdlvmDictionaryAttrGetSize(PdlvmAttr attr) {
  return unwrap(attr).dynCast<ir::DictionaryAttr>().getValue().size();
}
PdlvmNamedAttr pdlvmDictionaryAttrGetEntry(PdlvmAttr attr, size_t index) {
  if (index >= pdlvmDictionaryAttrGetSize(attr)) return {};
  return wrap(unwrap(attr).cast<ir::DictionaryAttr>().getValue()[index]);
}
PdlvmAttr pdlvmDictionaryAttrLookup(PdlvmAttr attr, PdlvmString name) {
  return query<ir::DictionaryAttr>(
      attr, [&](ir::DictionaryAttr self) { return self.lookup(unwrap(name)); });
}
PdlvmAttr pdlvmSymbolRefAttrGet(PdlvmContext context, PdlvmStrings path) {
  return build(context, [&](ir::Builder b) {
    expect(path.size != 0, kInvalid);
    return b.getAttr<ir::SymbolRefAttr>(
        convertAll(path, [&](PdlvmString name) { return b.getStringAttr(unwrap(name)); }));
  });
}
PdlvmAttrs pdlvmSymbolRefAttrGetPath(PdlvmAttr attr) {
  return query<ir::SymbolRefAttr>(attr, &ir::SymbolRefAttr::getPath);
}
PdlvmString pdlvmOpaqueAttrGetDialect(PdlvmAttr attr) {
  return query<ir::OpaqueAttr>(attr, &ir::OpaqueAttr::getDialect);
}
PdlvmString pdlvmOpaqueAttrGetBody(PdlvmAttr attr) {
  return query<ir::OpaqueAttr>(attr, &ir::OpaqueAttr::getBody);
}

PdlvmAttr pdlvmDenseArrayAttrGet(PdlvmContext context, PdlvmType element, const void* data,
                                 size_t numElements) {
  return build(context, [&](ir::Builder b) {
    const ir::Type type = require(element);
    expect(type.isa<ir::IntegerType>() || type.isa<ir::FloatType>(), kInvalid);
    expect(type.getBitWidth() == 1 || type.getBitWidth() % 8 == 0, kInvalid);
    return b.getAttr<ir::DenseArrayAttr>(type, requireRawData(type, data, numElements));
  });
}
PdlvmType pdlvmDenseArrayAttrGetElementType(PdlvmAttr attr) {
  return query<ir::DenseArrayAttr>(attr, &ir::DenseArrayAttr::getElementType);
}
PdlvmString pdlvmDenseArrayAttrGetRawData(PdlvmAttr attr) {
  return query<ir::DenseArrayAttr>(attr, &ir::DenseArrayAttr::getValues<std::byte>);
}
PdlvmAttr pdlvmDenseElementsAttrGet(PdlvmContext context, PdlvmType type, PdlvmAttrs elements) {
  return build(context, [&](ir::Builder b) {
    const ir::ShapedType shaped = requireDense(type, elements.size);
    const std::vector<ir::Attribute> values = requireAll(elements);
    const auto isElement = [&](ir::Attribute value) {
      return (value.isa<ir::IntegerAttr>() || value.isa<ir::FloatAttr>()) &&
             value.getType() == shaped.getElementType();
    };
    expect(shaped.getElementType().isIntOrIndexOrFloat() && std::ranges::all_of(values, isElement),
           kInvalid);
    return b.getAttr<ir::DenseElementsAttr>(shaped, values);
  });
}
PdlvmAttr pdlvmDenseElementsAttrGetFromRawData(PdlvmContext context, PdlvmType type,
                                               const void* data, size_t numElements) {
  return build(context, [&](ir::Builder b) {
    const ir::ShapedType shaped = requireDense(type, numElements);
    return b.getAttr<ir::DenseElementsAttr>(
        shaped, requireRawData(shaped.getElementType(), data, numElements));
  });
}
bool pdlvmDenseElementsAttrIsSplat(PdlvmAttr attr) {
  return query<ir::DenseElementsAttr>(attr, &ir::DenseElementsAttr::isSplat);
}
PdlvmString pdlvmDenseElementsAttrGetRawData(PdlvmAttr attr) {
  return query<ir::DenseElementsAttr>(attr, &ir::DenseElementsAttr::getRawData);
}
PdlvmAttr pdlvmDenseElementsAttrGetElement(PdlvmContext context, PdlvmAttr attr, size_t index) {
  return query<ir::DenseElementsAttr>(attr, [&](ir::DenseElementsAttr self) {
    const bool exists = std::cmp_less(index, self.getShapedType().getNumElements().value_or(0));
    return exists ? self.getValue(*require(context), index) : ir::Attribute();
  });
}

PdlvmAffineExpr pdlvmAffineConstantExprGet(PdlvmContext context, int64_t value) {
  return build(context, [&](ir::Builder b) { return b.getAffineConstantExpr(value); });
}
PdlvmAffineExpr pdlvmAffineDimExprGet(PdlvmContext context, uint32_t position) {
  return build(context, [&](ir::Builder b) { return b.getAffineDimExpr(position); });
}
PdlvmAffineExpr pdlvmAffineSymbolExprGet(PdlvmContext context, uint32_t position) {
  return build(context, [&](ir::Builder b) { return b.getAffineSymbolExpr(position); });
}
static_assert(PDLVM_AFFINE_SYMBOL - PDLVM_AFFINE_ADD ==
              static_cast<int>(ir::AffineExprKind::kSymbol));
PdlvmAffineExpr pdlvmAffineBinaryExprGet(PdlvmContext context, PdlvmAffineKind kind,
                                         PdlvmAffineExpr lhs, PdlvmAffineExpr rhs) {
  return guard([&] {
    const ir::AffineExpr left = require(lhs);
    const ir::AffineExpr right = require(rhs);
    expect(kind >= PDLVM_AFFINE_ADD && kind <= PDLVM_AFFINE_CEIL_DIV, kInvalid);
    expect(kind == PDLVM_AFFINE_ADD || right.isSymbolicOrConstant() ||
               (kind == PDLVM_AFFINE_MUL && left.isSymbolicOrConstant()),
           kInvalid);
    const auto exprKind = static_cast<ir::AffineExprKind>(kind - PDLVM_AFFINE_ADD);
    return ir::AffineExpr::getBinary(*require(context), exprKind, left, right);
  });
}
PdlvmAffineKind pdlvmAffineExprGetKind(PdlvmAffineExpr expr) {
  return query(expr, [](ir::AffineExpr self) {
    return static_cast<PdlvmAffineKind>(self.getExprKind()) + PDLVM_AFFINE_ADD;
  });
}
int64_t pdlvmAffineExprGetValue(PdlvmAffineExpr expr) {
  return query(expr, &ir::AffineExpr::getValue);
}
PdlvmAffineExpr pdlvmAffineExprGetLHS(PdlvmAffineExpr expr) {
  return query(expr, [](ir::AffineExpr e) { return e.isBinary() ? e.getLHS() : ir::AffineExpr(); });
}
PdlvmAffineExpr pdlvmAffineExprGetRHS(PdlvmAffineExpr expr) {
  return query(expr, [](ir::AffineExpr e) { return e.isBinary() ? e.getRHS() : ir::AffineExpr(); });
}

PdlvmAttr pdlvmAffineMapAttrGet(PdlvmContext context, uint32_t numDims, uint32_t numSymbols,
                                PdlvmAffineExprs results) {
  return build(context, [&](ir::Builder b) {
    const std::vector<ir::AffineExpr> exprs = requireAll(results);
    expect(fits(exprs, numDims, numSymbols), kInvalid);
    return b.getAttr<ir::AffineMapAttr>(numDims, numSymbols, exprs);
  });
}
PdlvmAttr pdlvmAffineMapAttrGetIdentity(PdlvmContext context, uint32_t rank) {
  return build(context, [&](ir::Builder b) { return b.getMultiDimIdentityMap(rank); });
}
PdlvmAttr pdlvmAffineMapAttrGetShifted(PdlvmContext context, PdlvmAttr map, int64_t shift) {
  return build(context, [&](ir::Builder b) {
    return b.getShiftedAffineMap(require<ir::AffineMapAttr>(map), shift);
  });
}
uint32_t pdlvmAffineMapAttrGetNumDims(PdlvmAttr map) {
  return query<ir::AffineMapAttr>(map, &ir::AffineMapAttr::getNumDims);
}
uint32_t pdlvmAffineMapAttrGetNumSymbols(PdlvmAttr map) {
  return query<ir::AffineMapAttr>(map, &ir::AffineMapAttr::getNumSymbols);
}
PdlvmAffineExprs pdlvmAffineMapAttrGetResults(PdlvmAttr map) {
  return query<ir::AffineMapAttr>(map, &ir::AffineMapAttr::getResults);
}

PdlvmLoc pdlvmFileLineColLocGet(PdlvmContext context, PdlvmString file, uint32_t line,
                                uint32_t column) {
  return build(context,
               [&](ir::Builder b) { return b.getFileLineColLoc(unwrap(file), line, column); });
}
PdlvmLoc pdlvmFusedLocGet(PdlvmContext context, PdlvmLocs parts, PdlvmAttr metadata) {
  return build(context,
               [&](ir::Builder b) { return b.getFusedLoc(unwrap(parts), unwrap(metadata)); });
}
PdlvmLoc pdlvmLocFromAttr(PdlvmAttr attr) {
  return wrap(ir::Location(unwrap(attr).dynCast<ir::LocationAttr>()));
}
PdlvmAttr pdlvmLocToAttr(PdlvmContext context, PdlvmLoc loc) {
  return guard([&] { return unwrap(loc).resolve(*require(context)); });
}
PdlvmPosition pdlvmLocGetPosition(PdlvmContext context, PdlvmLoc loc) {
  return build(context, [&](ir::Builder b) {
    const SourcePosition position = unwrap(loc).getPosition(b.getContext());
    // Interned, to last as long as the context.
    const std::string_view file = b.getStringAttr(position.file).getValue();
    return PdlvmPosition{wrap(file), position.line, position.column};
  });
}
