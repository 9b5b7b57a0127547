#include "pdlvm/engine/hosts/mlir/library_host.h"

#include <mlir/IR/IRMapping.h>
#include <mlir/IR/OpDefinition.h>
#include <mlir/IR/SymbolTable.h>
#include <mlir/Interfaces/SideEffectInterfaces.h>

#include <algorithm>
#include <string>
#include <utility>

#include "pdlvm/engine/builtins/library.h"
#include "pdlvm/engine/hosts/mlir/diagnostic_capture.h"
#include "pdlvm/engine/hosts/mlir/operand_check.h"
#include "pdlvm/engine/hosts/mlir/properties.h"
#include "pdlvm/support/wide_int.h"

namespace pdlvm {
namespace {

using builtins::Number;
using builtins::TypeKind;
using llvm::cast;
using llvm::dyn_cast;
using llvm::isa;

template <class T>
llvm::ArrayRef<T> toArrayRef(std::span<const T> elements) {
  return {elements.data(), elements.size()};
}

bool isListed(mlir::Operation* op, mlir::StringAttr name) {
  return llvm::is_contained(op->getName().getAttributeNames(), name);
}

/// The properties of an unregistered operation, which MLIR can read by name but not list or remove.
llvm::ArrayRef<mlir::NamedAttribute> opaquePropertiesOf(mlir::Operation* op) {
  if (op->isRegistered()) return {};
  const auto properties =
      llvm::dyn_cast_if_present<mlir::DictionaryAttr>(op->getPropertiesAsAttribute());
  return properties ? properties.getValue() : llvm::ArrayRef<mlir::NamedAttribute>();
}

void removeAttribute(mlir::Operation* op, mlir::StringAttr name) {
  mlir::NamedAttrList properties(opaquePropertiesOf(op));
  if (!properties.erase(name)) {
    op->removeAttr(name);
    return;
  }
  *op->getPropertiesStorage().as<mlir::Attribute*>() =
      properties.empty() ? mlir::Attribute() : properties.getDictionary(op->getContext());
}

}  // namespace

TypeKind MlirLibraryHost::kindOf(Type type) {
  if (const auto integer = dyn_cast<mlir::IntegerType>(type)) {
    if (integer.isSignless()) return TypeKind::kSignlessInteger;
    return integer.isSigned() ? TypeKind::kSignedInteger : TypeKind::kUnsignedInteger;
  }
  if (isa<mlir::IndexType>(type)) return TypeKind::kIndex;
  if (isa<mlir::ComplexType>(type)) return TypeKind::kComplex;
  if (isa<mlir::VectorType>(type)) return TypeKind::kVector;
  if (isa<mlir::TensorType>(type)) return TypeKind::kTensor;
  if (isa<mlir::BaseMemRefType>(type)) return TypeKind::kMemRef;
  return isa<mlir::FloatType>(type) ? TypeKind::kFloat : TypeKind::kOther;
}

const FloatFormat* MlirLibraryHost::floatFormatOf(Type type) {
  using llvm::APFloat;
  static constexpr std::pair<APFloat::Semantics, FloatKind> kKinds[] = {
      {APFloat::S_IEEEsingle, FloatKind::kF32},
      {APFloat::S_IEEEdouble, FloatKind::kF64},
      {APFloat::S_IEEEhalf, FloatKind::kF16},
      {APFloat::S_BFloat, FloatKind::kBF16},
      {APFloat::S_FloatTF32, FloatKind::kTF32},
      {APFloat::S_x87DoubleExtended, FloatKind::kF80},
      {APFloat::S_IEEEquad, FloatKind::kF128},
      {APFloat::S_Float8E5M2, FloatKind::kF8E5M2},
      {APFloat::S_Float8E4M3, FloatKind::kF8E4M3},
      {APFloat::S_Float8E4M3FN, FloatKind::kF8E4M3FN},
      {APFloat::S_Float8E5M2FNUZ, FloatKind::kF8E5M2FNUZ},
      {APFloat::S_Float8E4M3FNUZ, FloatKind::kF8E4M3FNUZ},
      {APFloat::S_Float8E4M3B11FNUZ, FloatKind::kF8E4M3B11FNUZ},
      {APFloat::S_Float8E3M4, FloatKind::kF8E3M4},
      {APFloat::S_Float8E8M0FNU, FloatKind::kF8E8M0FNU},
      {APFloat::S_Float6E2M3FN, FloatKind::kF6E2M3FN},
      {APFloat::S_Float6E3M2FN, FloatKind::kF6E3M2FN},
      {APFloat::S_Float4E2M1FN, FloatKind::kF4E2M1FN},
  };
  auto real = dyn_cast<mlir::FloatType>(type);
  if (!real) return nullptr;
  const APFloat::Semantics wanted = APFloat::SemanticsToEnum(real.getFloatSemantics());
  for (const auto& [semantics, kind] : kKinds) {
    if (semantics == wanted) return &FloatFormat::of(kind);
  }
  return nullptr;
}

std::optional<builtins::Shape> MlirLibraryHost::shapeOf(Type type) {
  const auto shaped = cast<mlir::ShapedType>(type);
  if (!shaped.hasRank()) return std::nullopt;
  return builtins::Shape(shaped.getShape().data(), shaped.getShape().size());
}

bool MlirLibraryHost::isScalable(Type type, size_t index) {
  const auto vector = dyn_cast<mlir::VectorType>(type);
  return vector && vector.getScalableDims()[index];
}

bool MlirLibraryHost::isValidElement(TypeKind container, Type element) {
  if (container == TypeKind::kVector) return mlir::VectorType::isValidElementType(element);
  return container == TypeKind::kTensor ? mlir::TensorType::isValidElementType(element)
                                        : mlir::BaseMemRefType::isValidElementType(element);
}

mlir::Type MlirLibraryHost::makeShapedType(Context& /*context*/, TypeKind kind,
                                           builtins::Shape shape, Type element) {
  const llvm::ArrayRef sizes(shape.data(), shape.size());
  if (kind == TypeKind::kVector) return mlir::VectorType::get(sizes, element);
  if (kind == TypeKind::kTensor) return mlir::RankedTensorType::get(sizes, element);
  return mlir::MemRefType::get(sizes, element);
}

std::optional<MlirLibraryHost::Function> MlirLibraryHost::asFunction(Type type) {
  const auto function = dyn_cast<mlir::FunctionType>(type);
  if (!function) return std::nullopt;
  return Function{{function.getInputs().data(), function.getNumInputs()},
                  {function.getResults().data(), function.getNumResults()}};
}

mlir::Type MlirLibraryHost::makeFunctionType(Context& context, const Function& parts) {
  return mlir::FunctionType::get(&context, toArrayRef(parts.inputs), toArrayRef(parts.results));
}

Number MlirLibraryHost::readNumber(Attribute attribute, builtins::NumberType type) {
  if (type.isFloat()) {
    FloatBits bits{};
    storeElement(attribute, std::as_writable_bytes(std::span(bits)).first((type.width + 7) / 8));
    return Number::fromBits(type, bits);
  }
  const llvm::APInt bits = cast<mlir::IntegerAttr>(attribute).getValue();
  if (!type.isWide()) return Number::integer(type, bits.getSExtValue());
  return Number::integer(type, WideInt({bits.getRawData(), bits.getNumWords()}));
}

mlir::Attribute MlirLibraryHost::makeNumber(Context& context, Type type, const Number& number) {
  const uint32_t width = number.type().width;
  if (number.type().isFloat()) {
    const FloatBits bits = number.getBits();
    return loadElement(context, type, std::as_bytes(std::span(bits)).first((width + 7) / 8));
  }
  if (!number.type().isWide()) {
    const auto bits = static_cast<uint64_t>(number.getNarrow(true));
    return mlir::IntegerAttr::get(type, llvm::APInt(width, bits));
  }
  const WideInt bits = number.getWide(true);
  const llvm::ArrayRef words(bits.getWords().data(), bits.getWords().size());
  return mlir::IntegerAttr::get(type, llvm::APInt(width, words));
}

mlir::Attribute MlirLibraryHost::splatElement(Context& /*context*/, Attribute attribute) {
  const auto dense = dyn_cast<mlir::DenseIntOrFPElementsAttr>(attribute);
  if (!dense || !dense.isSplat() || !dense.getElementType().isIntOrIndexOrFloat()) return {};
  // An integer of no bits has no bytes to read.
  if (dense.getRawData().empty()) return {};
  return dense.getSplatValue<Attribute>();
}

std::optional<std::span<const mlir::Attribute>> MlirLibraryHost::asArray(Attribute attribute) {
  const auto array = dyn_cast<mlir::ArrayAttr>(attribute);
  if (!array) return std::nullopt;
  return std::span(array.getValue().data(), array.size());
}

std::optional<MlirLibraryHost::DenseArray> MlirLibraryHost::asDenseArray(Attribute attribute) {
  const auto array = dyn_cast<mlir::DenseArrayAttr>(attribute);
  if (!array) return std::nullopt;
  const Type element = array.getElementType();
  if (!element.isIntOrFloat() || widthOf(element) == 0) return std::nullopt;
  const llvm::ArrayRef<char> data = array.getRawData();
  return DenseArray{element, static_cast<size_t>(array.size()),
                    std::as_bytes(std::span(data.data(), data.size()))};
}

mlir::Attribute MlirLibraryHost::makeDenseArray(Context& context, const DenseArray& array) {
  const llvm::ArrayRef data(reinterpret_cast<const char*>(array.data.data()), array.data.size());
  return mlir::DenseArrayAttr::get(&context, array.elementType, static_cast<int64_t>(array.size),
                                   data);
}

mlir::Attribute MlirLibraryHost::loadElement(Context& /*context*/, Type type,
                                             builtins::Bytes bytes) {
  const uint32_t width = type.isIndex() ? mlir::IndexType::kInternalStorageBitWidth : widthOf(type);
  llvm::SmallVector<uint64_t, 2> words(llvm::APInt::getNumWords(width));
  std::ranges::copy(bytes, std::as_writable_bytes(std::span(words)).begin());
  const llvm::APInt bits(width, words);
  auto real = dyn_cast<mlir::FloatType>(type);
  if (!real) return mlir::IntegerAttr::get(type, bits);
  return mlir::FloatAttr::get(type, llvm::APFloat(real.getFloatSemantics(), bits));
}

void MlirLibraryHost::storeElement(Attribute number, std::span<std::byte> bytes) {
  const auto real = dyn_cast<mlir::FloatAttr>(number);
  const llvm::APInt bits =
      real ? real.getValue().bitcastToAPInt() : cast<mlir::IntegerAttr>(number).getValue();
  const std::span words(bits.getRawData(), bits.getNumWords());
  std::ranges::copy(std::as_bytes(words).first(bytes.size()), bytes.begin());
}

mlir::StringAttr MlirLibraryHost::asName(Attribute attribute) {
  const auto text = dyn_cast<mlir::StringAttr>(attribute);
  return text && isa<mlir::NoneType>(text.getType()) ? text : mlir::StringAttr();
}

/// MLIR packs `i1` into bits.
std::optional<builtins::Bytes> MlirLibraryHost::denseData(Attribute attribute, Arena& arena) {
  const auto dense = dyn_cast<mlir::DenseIntOrFPElementsAttr>(attribute);
  if (!dense || !dense.getElementType().isIntOrIndexOrFloat()) return std::nullopt;
  if (!dense.getElementType().isInteger(1)) {
    return std::as_bytes(std::span(dense.getRawData().data(), dense.getRawData().size()));
  }
  const size_t count = dense.isSplat() ? std::min<int64_t>(dense.size(), 1) : dense.size();
  const std::span flags(static_cast<bool*>(arena.allocate(count)), count);
  std::copy_n(dense.value_begin<bool>(), count, flags.begin());
  return std::as_bytes(flags);
}

mlir::Attribute MlirLibraryHost::makeDense(Context& /*context*/, Type type, builtins::Bytes data) {
  const auto shaped = cast<mlir::ShapedType>(type);
  if (shaped.getElementType().isInteger(1)) {
    return mlir::DenseElementsAttr::get(
        shaped, llvm::ArrayRef(reinterpret_cast<const bool*>(data.data()), data.size()));
  }
  return mlir::DenseElementsAttr::getFromRawBuffer(
      shaped, {reinterpret_cast<const char*>(data.data()), data.size()});
}

std::vector<mlir::StringAttr> MlirLibraryHost::symbolPath(Attribute attribute) {
  const auto symbol = dyn_cast<mlir::SymbolRefAttr>(attribute);
  if (!symbol) return {};
  std::vector path = {symbol.getRootReference()};
  for (const mlir::FlatSymbolRefAttr nested : symbol.getNestedReferences()) {
    path.push_back(nested.getAttr());
  }
  return path;
}

std::optional<builtins::Projection> MlirLibraryHost::asProjection(Attribute attribute) {
  const auto map = dyn_cast<mlir::AffineMapAttr>(attribute);
  if (!map || map.getValue().getNumSymbols() != 0) return std::nullopt;
  builtins::Projection projection{map.getValue().getNumDims()};
  for (const mlir::AffineExpr result : map.getValue().getResults()) {
    const auto dimension = dyn_cast<mlir::AffineDimExpr>(result);
    if (!dimension) return std::nullopt;
    projection.results.push_back(dimension.getPosition());
  }
  return projection;
}

mlir::Attribute MlirLibraryHost::makeProjection(Context& context,
                                                const builtins::Projection& projection) {
  const auto targets = llvm::to_vector_of<unsigned>(projection.results);
  return mlir::AffineMapAttr::get(
      mlir::AffineMap::getMultiDimMapWithTargets(projection.numDims, targets, &context));
}

/// What belongs to an unregistered dialect is a builtin attribute or type that holds its text.
bool MlirLibraryHost::isOfDialect(Attribute attribute) {
  if (const Type type = asType(attribute)) {
    return isa<mlir::OpaqueType>(type) || type.getDialect().getNamespace() != "builtin";
  }
  return isa<mlir::OpaqueAttr>(attribute) || attribute.getDialect().getNamespace() != "builtin";
}

std::string MlirLibraryHost::print(Attribute attribute) {
  std::string text;
  llvm::raw_string_ostream(text) << attribute;
  return text;
}

bool MlirLibraryHost::isRemovable(Operation op) { return mlir::wouldOpBeTriviallyDead(op); }

/// Unlike `m_Constant`, this allows for an operation that a pattern has made badly.
mlir::Attribute MlirLibraryHost::fuseLocations(Context& context, std::span<const Attribute> parts,
                                               Attribute metadata) {
  llvm::SmallVector<mlir::Location> locations;
  for (const Attribute part : parts) locations.push_back(llvm::cast<mlir::LocationAttr>(part));
  return mlir::LocationAttr(mlir::FusedLoc::get(locations, metadata, &context));
}

std::optional<mlir::Attribute> MlirLibraryHost::constantOf(Value value) {
  mlir::Operation* op = value.getDefiningOp();
  if (op == nullptr || !op->hasTrait<mlir::OpTrait::ConstantLike>() || op->getNumOperands() != 0) {
    return Attribute();
  }
  llvm::SmallVector<mlir::OpFoldResult, 1> folded;
  if (op->fold({}, folded).failed() || folded.size() != 1) return std::nullopt;
  return llvm::dyn_cast_if_present<Attribute>(folded.front());
}

void MlirLibraryHost::forEachAttribute(
    Operation op, llvm::function_ref<void(AttributeName, Attribute, bool)> visit) {
  for (const mlir::NamedAttribute each : opaquePropertiesOf(op)) {
    visit(each.getName(), each.getValue(), true);
  }
  for (const mlir::NamedAttribute each : listNativeProperties(op)) {
    visit(each.getName(), each.getValue(), true);
  }
  for (const mlir::NamedAttribute each : op->getAttrs()) {
    visit(each.getName(), each.getValue(), isListed(op, each.getName()));
  }
}

/// MLIR fills in the defaults when it makes an operation, and tells them in no other way.
std::optional<mlir::Attribute> MlirLibraryHost::inherentDefault(Operation op, AttributeName name) {
  if (!isListed(op, name) && !findNativeProperty(op, name)) return std::nullopt;
  return attribute(makeBare(op->getName(), op->getLoc()).get(), name);
}

bool MlirLibraryHost::admits(Operation op, AttributeName name, Attribute value) {
  if (!isListed(op, name)) {
    return setNativeProperty(makeBare(op->getName(), op->getLoc()).get(), name, value);
  }
  mlir::OperationState state(op->getLoc(), op->getName());
  state.addAttribute(name, value);
  return checkAttributes(state).ok();
}

/// Only the operation's verifier knows, so it is shown the operation without the attribute.
bool MlirLibraryHost::isRequired(Operation op, AttributeName name) {
  const DiagnosticCapture capture(op->getContext());
  const Attribute held = op->removeAttr(name);
  const bool isValid = op->getName().verifyInvariants(op).succeeded();
  if (held) op->setAttr(name, held);
  return !isValid &&
         llvm::StringRef(capture.text()).contains("requires attribute '" + name.str() + "'");
}

void MlirLibraryHost::setAttributes(
    Rewriter& rewriter, Operation op,
    std::span<const builtins::NamedAttribute<MlirLibraryHost>> attributes) {
  rewriter.modifyOpInPlace(op, [&] {
    for (const auto& [name, value] : attributes) {
      if (!value) {
        removeAttribute(op, name);
      } else if (findNativeProperty(op, name)) {
        setNativeProperty(op, name, value);
      } else {
        op->setAttr(name, value);
      }
    }
  });
}

bool MlirLibraryHost::isIsolated(Operation op) {
  return op->hasTrait<mlir::OpTrait::IsIsolatedFromAbove>();
}

bool MlirLibraryHost::isSymbolTable(Operation op) {
  return op->hasTrait<mlir::OpTrait::SymbolTable>();
}

MlirLibraryHost::RegionRef MlirLibraryHost::insertionRegion(Rewriter& rewriter) {
  mlir::Block* block = rewriter.getInsertionBlock();
  Operation op = block != nullptr ? block->getParentOp() : nullptr;
  return op != nullptr ? RegionRef{op, block->getParent()->getRegionNumber()} : RegionRef{};
}

void MlirLibraryHost::beginBlock(Rewriter& rewriter, RegionRef region, Types types) {
  rewriter.createBlock(&regionOf(region), regionOf(region).end(), toArrayRef(types),
                       llvm::SmallVector<mlir::Location>(types.size(), region.op->getLoc()));
}

mlir::Operation* MlirLibraryHost::remake(MlirHost& host, Operation op, Values operands,
                                         Types types) {
  if (lacksOperands(op->getName(), operands.size())) return nullptr;
  return host.rewriter().insert(mlir::Operation::create(
      host.location(), op->getName(), toArrayRef(types), toArrayRef(operands),
      op->getRawDictionaryAttrs(), op->getPropertiesStorage(), op->getSuccessors(),
      op->getNumRegions()));
}

Result<mlir::Operation*> MlirLibraryHost::createAtStart(MlirHost& host, RegionRef region,
                                                        const vm::NewOperation<MlirHost>& wanted) {
  const mlir::OpBuilder::InsertionGuard guard(host.rewriter());
  host.rewriter().setInsertionPointToStart(&blockOf(region));
  return host.create(wanted);
}

void MlirLibraryHost::inlineBlock(Rewriter& rewriter, RegionRef region, Values arguments) {
  rewriter.inlineBlockBefore(&blockOf(region), rewriter.getInsertionBlock(),
                             rewriter.getInsertionPoint(), toArrayRef(arguments));
}

std::vector<mlir::Value> MlirLibraryHost::inlineCopy(Rewriter& rewriter, RegionRef region,
                                                     Values arguments) {
  mlir::Block& block = blockOf(region);
  mlir::IRMapping mapping;
  mapping.map(block.getArguments(), toArrayRef(arguments));
  for (mlir::Operation& op : llvm::drop_end(block)) rewriter.clone(op, mapping);
  std::vector<Value> yielded;
  for (const Value value : block.back().getOperands()) {
    yielded.push_back(mapping.lookupOrDefault(value));
  }
  return yielded;
}

std::optional<vm::Hook> findLibraryHook(const bytecode::Import& import) {
  return builtins::findHook<MlirLibraryHost>(import);
}

}  // namespace pdlvm
