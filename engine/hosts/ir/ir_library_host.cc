#include "pdlvm/engine/hosts/ir/ir_library_host.h"

#include <algorithm>
#include <array>
#include <utility>

#include "pdlvm/ir/builtin/affine_attributes.h"
#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/builtin/location_attributes.h"
#include "pdlvm/ir/fold.h"
#include "pdlvm/ir/mapping.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/wide_int.h"

namespace pdlvm {
namespace {

using builtins::Number;
using builtins::TypeKind;

const ir::AttributeDefinition* findInherent(const ir::Operation& op, ir::StringAttr name) {
  const ir::OpDefinition* definition = op.getName().getDefinition();
  if (definition == nullptr) return nullptr;
  const auto found =
      std::ranges::find(definition->attributes, name, &ir::AttributeDefinition::name);
  return found != definition->attributes.end() ? &*found : nullptr;
}

TypeKind kindOfInteger(ir::IntegerType type) {
  if (type.getSignedness() == ir::Signedness::kSignless) return TypeKind::kSignlessInteger;
  return type.getSignedness() == ir::Signedness::kSigned ? TypeKind::kSignedInteger
                                                         : TypeKind::kUnsignedInteger;
}

/// A tensor holds any dialect's type. A vector or a memref holds only one that says so in C++,
/// which in MLIR 22 these do.
bool isKnownElement(TypeKind container, ir::OpaqueType type) {
  const std::string_view body = type.getBody();
  const auto is = [&](std::string_view dialect, std::string_view mnemonic) {
    return type.getDialect() == dialect && body.substr(0, body.find('<')) == mnemonic;
  };
  return container == TypeKind::kTensor || is("ptr", "ptr") || is("llvm", "ppc_fp128") ||
         (container == TypeKind::kVector && is("llvm", "ptr"));
}

}  // namespace

TypeKind IrLibraryHost::kindOf(Type type) {
  switch (type.kind()) {
    case ir::NodeKind::kIntegerType:
      return kindOfInteger(type.cast<ir::IntegerType>());
    case ir::NodeKind::kIndexType:
      return TypeKind::kIndex;
    case ir::NodeKind::kFloatType:
      return TypeKind::kFloat;
    case ir::NodeKind::kComplexType:
      return TypeKind::kComplex;
    case ir::NodeKind::kVectorType:
      return TypeKind::kVector;
    case ir::NodeKind::kRankedTensorType:
    case ir::NodeKind::kUnrankedTensorType:
      return TypeKind::kTensor;
    case ir::NodeKind::kMemRefType:
    case ir::NodeKind::kUnrankedMemRefType:
      return TypeKind::kMemRef;
    default:
      return TypeKind::kOther;
  }
}

std::optional<builtins::Shape> IrLibraryHost::shapeOf(Type type) {
  const auto shaped = type.cast<ir::ShapedType>();
  return shaped.hasRank() ? std::optional(shaped.getShape()) : std::nullopt;
}

bool IrLibraryHost::isScalable(Type type, size_t index) {
  const auto vector = type.dynCast<ir::VectorType>();
  return vector && vector.isScalableDim(index);
}

bool IrLibraryHost::isValidElement(TypeKind container, Type element) {
  if (const auto opaque = element.dynCast<ir::OpaqueType>())
    return isKnownElement(container, opaque);
  if (container == TypeKind::kVector) return ir::VectorType::isValidElementType(element);
  return container == TypeKind::kTensor ? ir::RankedTensorType::isValidElementType(element)
                                        : ir::MemRefType::isValidElementType(element);
}

ir::Type IrLibraryHost::makeShapedType(Context& context, TypeKind kind, builtins::Shape shape,
                                       Type element) {
  if (kind == TypeKind::kVector) return ir::VectorType::get(context, shape, element);
  if (kind == TypeKind::kTensor) return ir::RankedTensorType::get(context, shape, element);
  return ir::MemRefType::get(context, shape, element);
}

std::optional<IrLibraryHost::Function> IrLibraryHost::asFunction(Type type) {
  const auto function = type.dynCast<ir::FunctionType>();
  if (!function) return std::nullopt;
  return Function{function.getInputs(), function.getResults()};
}

Number IrLibraryHost::readNumber(Attribute attribute, builtins::NumberType type) {
  if (type.isFloat()) return Number::fromBits(type, attribute.cast<ir::FloatAttr>().getBits());
  const auto integer = attribute.cast<ir::IntegerAttr>();
  return type.isWide() ? Number::integer(type, WideInt(integer.getWords()))
                       : Number::integer(type, integer.getInt());
}

ir::Attribute IrLibraryHost::makeNumber(Context& context, Type type, const Number& number) {
  if (number.type().isFloat()) return ir::FloatAttr::getFromBits(context, type, number.getBits());
  if (number.type().isWide()) return ir::IntegerAttr::get(context, type, number.getWide(false));
  return ir::IntegerAttr::get(context, type, static_cast<int64_t>(number.getNarrow(false)));
}

ir::Attribute IrLibraryHost::splatElement(Context& context, Attribute attribute) {
  const auto dense = attribute.dynCast<ir::DenseElementsAttr>();
  if (!dense || !dense.isSplat() || !dense.getElementType().isIntOrIndexOrFloat()) return {};
  return loadElement(context, dense.getElementType(), dense.getRawData());
}

ir::Attribute IrLibraryHost::makeSplat(Context& context, Type type, Attribute element) {
  const auto shaped = type.cast<ir::ShapedType>();
  std::array<std::byte, sizeof(uint64_t)> room{};
  const size_t size = ir::storageSize(element.getType());
  if (size > room.size())
    return ir::DenseElementsAttr::get(context, shaped, std::span(&element, 1));
  const std::span<std::byte> bytes = std::span(room).first(size);
  storeElement(element, bytes);
  return ir::DenseElementsAttr::get(context, shaped, bytes);
}

std::optional<std::span<const ir::Attribute>> IrLibraryHost::asArray(Attribute attribute) {
  const auto array = attribute.dynCast<ir::ArrayAttr>();
  return array ? std::optional(array.getValue()) : std::nullopt;
}

std::optional<IrLibraryHost::DenseArray> IrLibraryHost::asDenseArray(Attribute attribute) {
  const auto array = attribute.dynCast<ir::DenseArrayAttr>();
  if (!array || widthOf(array.getElementType()) == 0) return std::nullopt;
  return DenseArray{array.getElementType(), array.size(), array.getValues<std::byte>()};
}

ir::Attribute IrLibraryHost::loadElement(Context& context, Type type, builtins::Bytes bytes) {
  if (!type.isa<ir::FloatType>() && bytes.size() > sizeof(uint64_t)) {
    WideInt value;
    value.assignBytes(bytes);
    return ir::IntegerAttr::get(context, type, std::move(value));
  }
  ir::FloatBits bits{};
  std::ranges::copy(bytes, std::as_writable_bytes(std::span(bits)).begin());
  if (type.isa<ir::FloatType>()) return ir::FloatAttr::getFromBits(context, type, bits);
  return ir::IntegerAttr::get(context, type, static_cast<int64_t>(bits.front()));
}

void IrLibraryHost::storeElement(Attribute number, std::span<std::byte> bytes) {
  const auto integer = number.dynCast<ir::IntegerAttr>();
  if (integer && bytes.size() > sizeof(uint64_t)) {
    WideInt value(integer.getWords());
    value.wrapUnsigned(widthOf(integer.getType()));
    value.store(bytes);
    return;
  }
  const ir::FloatBits bits =
      integer ? ir::FloatBits{integer.getUInt()} : number.cast<ir::FloatAttr>().getBits();
  std::ranges::copy(std::as_bytes(std::span(bits)).first(bytes.size()), bytes.begin());
}

ir::StringAttr IrLibraryHost::asName(Attribute attribute) {
  const auto text = attribute.dynCast<ir::StringAttr>();
  return text && text.getType().isa<ir::NoneType>() ? text : ir::StringAttr();
}

std::optional<builtins::Bytes> IrLibraryHost::denseData(Attribute attribute, Arena& /*arena*/) {
  const auto dense = attribute.dynCast<ir::DenseElementsAttr>();
  if (!dense || !dense.getElementType().isIntOrIndexOrFloat()) return std::nullopt;
  return dense.getRawData();
}

ir::Attribute IrLibraryHost::makeDense(Context& context, Type type, builtins::Bytes data) {
  return ir::DenseElementsAttr::get(context, type.cast<ir::ShapedType>(), data);
}

std::vector<ir::StringAttr> IrLibraryHost::symbolPath(Attribute attribute) {
  const auto symbol = attribute.dynCast<ir::SymbolRefAttr>();
  if (!symbol) return {};
  return {symbol.getPath().begin(), symbol.getPath().end()};
}

bool IrLibraryHost::isAffineMap(Attribute attribute) { return attribute.isa<ir::AffineMapAttr>(); }

std::optional<builtins::Projection> IrLibraryHost::asProjection(Attribute attribute) {
  const auto map = attribute.dynCast<ir::AffineMapAttr>();
  if (!map || map.getNumSymbols() != 0) return std::nullopt;
  builtins::Projection projection{map.getNumDims()};
  for (const ir::AffineExpr result : map.getResults()) {
    if (!result.is(ir::AffineExprKind::kDim)) return std::nullopt;
    projection.results.push_back(result.getValue());
  }
  return projection;
}

ir::Attribute IrLibraryHost::makeProjection(Context& context,
                                            const builtins::Projection& projection) {
  std::vector<ir::AffineExpr> results;
  results.reserve(projection.results.size());
  for (const int64_t dimension : projection.results) {
    results.push_back(ir::AffineExpr::getDim(context, static_cast<uint32_t>(dimension)));
  }
  return ir::AffineMapAttr::get(context, projection.numDims, 0, results);
}

std::string IrLibraryHost::print(Attribute attribute) { return ir::toString(attribute); }

ir::Attribute IrLibraryHost::fuseLocations(Context& context, std::span<const Attribute> parts,
                                           Attribute metadata) {
  std::vector<ir::LocationAttr> locations;
  for (const Attribute part : parts) locations.push_back(part.cast<ir::LocationAttr>());
  return ir::FusedLoc::get(context, locations, metadata);
}

std::optional<ir::Attribute> IrLibraryHost::constantOf(Value value) {
  const ir::Operation* op = value.getDefiningOp();
  if (op == nullptr || !op->hasTrait(ir::Trait::kConstantLike)) return Attribute();
  // Folding allocates, and a definition from a `.td` file has no code to fold with.
  const ir::OpDefinition& definition = *op->getName().getDefinition();
  Attribute constant;
  if (definition.fold != nullptr && definition.origin != ir::Origin::kStandard) {
    constant = ir::getConstantValue(value);
  } else {
    const ir::StringAttr name = ir::getConstantAttributeName(definition);
    constant = name ? op->getAttr(name) : op->getAttr("value");
  }
  return constant ? std::optional(constant) : std::nullopt;
}

std::optional<ir::Attribute> IrLibraryHost::inherentDefault(Operation op, AttributeName name) {
  const ir::AttributeDefinition* inherent = findInherent(*op, name);
  return inherent != nullptr ? std::optional(inherent->defaultValue) : std::nullopt;
}

bool IrLibraryHost::admits(Operation op, AttributeName name, Attribute value) {
  const ir::AttributeDefinition* inherent = findInherent(*op, name);
  return inherent == nullptr || inherent->constraint.admits(value);
}

bool IrLibraryHost::isRequired(Operation op, AttributeName name) {
  const ir::AttributeDefinition* inherent = findInherent(*op, name);
  return inherent != nullptr && !inherent->optional;
}

void IrLibraryHost::setAttributes(
    Rewriter& rewriter, Operation op,
    std::span<const builtins::NamedAttribute<IrLibraryHost>> attributes) {
  rewriter.modifyOpInPlace(op, [&] {
    for (const auto& [name, value] : attributes) op->setAttr(name, value);
  });
}

IrLibraryHost::RegionRef IrLibraryHost::insertionRegion(Rewriter& rewriter) {
  const ir::Block* block = rewriter.getInsertionBlock();
  Operation op = block != nullptr ? block->getParentOp() : nullptr;
  if (op == nullptr) return {};
  return {op, static_cast<uint32_t>(block->getParent() - op->getRegions().data())};
}

ir::Operation* IrLibraryHost::remake(IrHost& host, Operation op, Values operands, Types types) {
  const std::vector<ir::Block*> successors = op->getSuccessors().toVector();
  return host.rewriter().insert(
      ir::Operation::create({op->getName(), host.location(), operands, types, op->getProperties(),
                             op->getDiscardableAttrs(), successors, op->getNumRegions()}));
}

Result<ir::Operation*> IrLibraryHost::createAtStart(IrHost& host, RegionRef region,
                                                    const vm::NewOperation<IrHost>& wanted) {
  const Rewriter::InsertionGuard guard(host.rewriter());
  host.rewriter().setInsertionPointToStart(blockOf(region));
  return host.create(wanted);
}

std::vector<ir::Value> IrLibraryHost::inlineCopy(Rewriter& rewriter, RegionRef region,
                                                 Values arguments) {
  ir::IRMapping mapping;
  for (uint32_t i = 0; i < arguments.size(); ++i) mapping.map(argument(region, i), arguments[i]);
  Operation op = firstOp(region);
  for (; op != lastOp(region); op = nextOp(op)) rewriter.clone(*op, mapping);
  std::vector<Value> yielded = op->getOperands().toVector();
  for (Value& value : yielded) value = mapping.lookupOrDefault(value);
  return yielded;
}

}  // namespace pdlvm
