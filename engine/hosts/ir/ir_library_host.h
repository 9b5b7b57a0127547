#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/engine/builtins/host.h"
#include "pdlvm/engine/hosts/ir/ir_host.h"
#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/definition/effects.h"

namespace pdlvm {

/// Lets the standard library run on pdlvm's own IR. `engine/builtins/host.h` describes each member.
struct IrLibraryHost : IrHost {
  using VmHost = IrHost;
  using DenseArray = builtins::DenseArray<Type>;
  using TypeKind = builtins::TypeKind;
  using Function = builtins::FunctionParts<Type>;
  using RegionRef = builtins::RegionRef<IrLibraryHost>;
  using Types = std::span<const Type>;
  using Values = std::span<const Value>;

  static TypeKind kindOf(Type type);
  static uint32_t widthOf(Type type) { return type.getBitWidth(); }
  static const FloatFormat* floatFormatOf(Type type) {
    return type.isa<ir::FloatType>() ? &type.cast<ir::FloatType>().getFormat() : nullptr;
  }
  static Type elementTypeOf(Type type) { return type.cast<ir::ShapedType>().getElementType(); }
  static std::optional<builtins::Shape> shapeOf(Type type);
  static bool isScalable(Type type, size_t index);
  static bool isValidElement(TypeKind container, Type element);
  static Type makeIntegerType(Context& context, uint32_t width) {
    return ir::IntegerType::get(context, width);
  }
  static Type makeShapedType(Context& context, TypeKind kind, builtins::Shape shape, Type element);
  static Type withElementType(Context& context, Type type, Type element) {
    return type.cast<ir::ShapedType>().clone(context, element);
  }
  static std::optional<Function> asFunction(Type type);
  static Type makeFunctionType(Context& context, const Function& parts) {
    return ir::FunctionType::get(context, parts.inputs, parts.results);
  }

  static bool isNumber(Attribute attribute) {
    return attribute.isa<ir::IntegerAttr>() || attribute.isa<ir::FloatAttr>();
  }
  static builtins::Number readNumber(Attribute attribute, builtins::NumberType type);
  static Attribute makeNumber(Context& context, Type type, const builtins::Number& number);
  static Attribute splatElement(Context& context, Attribute attribute);
  static Attribute makeSplat(Context& context, Type type, Attribute element);
  static std::optional<std::span<const Attribute>> asArray(Attribute attribute);
  static Attribute makeArray(Context& context, std::span<const Attribute> elements) {
    return ir::ArrayAttr::get(context, elements);
  }
  static std::optional<DenseArray> asDenseArray(Attribute attribute);
  static Attribute makeDenseArray(Context& context, const DenseArray& array) {
    return ir::DenseArrayAttr::get(context, array.elementType, array.data);
  }
  static Attribute loadElement(Context& context, Type type, builtins::Bytes bytes);
  static void storeElement(Attribute number, std::span<std::byte> bytes);
  static AttributeName asName(Attribute attribute);

  static std::optional<builtins::Bytes> denseData(Attribute attribute, Arena& arena);
  static Attribute makeDense(Context& context, Type type, builtins::Bytes data);

  static Type asType(Attribute attribute) {
    return attribute.isa<ir::TypeAttr>() ? attribute.cast<ir::TypeAttr>().getValue() : Type();
  }
  static Attribute makeTypeAttribute(Context& context, Type type) {
    return ir::TypeAttr::get(context, type);
  }
  static std::vector<AttributeName> symbolPath(Attribute attribute);
  static Attribute makeSymbolRef(Context& context, AttributeName name) {
    return ir::SymbolRefAttr::get(context, {&name, 1});
  }
  static bool isAffineMap(Attribute attribute);
  static std::optional<builtins::Projection> asProjection(Attribute attribute);
  static Attribute makeProjection(Context& context, const builtins::Projection& projection);
  static bool isOfDialect(Attribute attribute) {
    return attribute.isa<ir::OpaqueAttr>() || asType(attribute).isa<ir::OpaqueType>();
  }
  static std::string print(Attribute attribute);

  static Attribute nameAsString(Operation op) {
    return ir::StringAttr::get(op->getContext(), op->getName().str());
  }
  static Operation parentOp(Operation op) { return op->getParentOp(); }
  static bool inSameBlock(Operation a, Operation b) { return a->getBlock() == b->getBlock(); }
  static uint32_t numRegions(Operation op) { return op->getNumRegions(); }
  static bool isRegionEmpty(Operation op, uint32_t index) { return op->getRegion(index).empty(); }
  static bool isRemovable(Operation op) { return ir::isRemovableIfUnused(*op); }
  static uint32_t regionNumber(Operation op) {
    return static_cast<uint32_t>(op->getParentRegion() - op->getParentOp()->getRegions().data());
  }
  static bool isUnused(Value value) { return value.useEmpty(); }
  static bool hasOneUse(Value value) { return value.hasOneUse(); }
  static std::optional<Attribute> constantOf(Value value);

  template <class Visit>
  static void forEachAttribute(Operation op, Visit visit) {
    const auto properties = op->getProperties().dynCast<ir::DictionaryAttr>();
    for (const auto& [name, value] : properties.getValue()) visit(name, value, true);
    for (const auto& [name, value] : op->getDiscardableAttrs().getValue()) {
      // An assumed definition leaves inherent attributes where the text had them.
      visit(name, value, op->getName().isAssumed() && inherentDefault(op, name));
    }
  }
  static bool hasDefinition(Operation op) { return op->getName().getDefinition() != nullptr; }
  static std::optional<Attribute> inherentDefault(Operation op, AttributeName name);
  static bool admits(Operation op, AttributeName name, Attribute value);
  static bool isRequired(Operation op, AttributeName name);

  static bool hasOneBlock(RegionRef region) { return regionOf(region).hasOneBlock(); }
  static uint32_t numArguments(RegionRef region) { return blockOf(region)->getNumArguments(); }
  static Value argument(RegionRef region, uint32_t index) {
    return blockOf(region)->getArgument(index);
  }
  static Operation firstOp(RegionRef region) { return blockOf(region)->getFirstOp(); }
  static Operation lastOp(RegionRef region) { return blockOf(region)->getLastOp(); }
  static Operation nextOp(Operation op) { return op->getNextNode(); }
  static ir::Block* successor(Operation op, uint32_t index) { return op->getSuccessor(index); }
  static bool isIsolated(Operation op) { return op->hasTrait(ir::Trait::kIsolatedFromAbove); }
  static bool isSymbolTable(Operation op) { return op->hasTrait(ir::Trait::kSymbolTable); }

  static bool isRemoved(IrHost& host, Operation op) { return host.rewriter().isRemoved(op); }
  static Context& contextOf(Rewriter& rewriter) { return rewriter.getContext(); }
  static void setAttributes(Rewriter& rewriter, Operation op,
                            std::span<const builtins::NamedAttribute<IrLibraryHost>> attributes);
  static void setOperand(Rewriter& rewriter, Operation op, uint32_t index, Value value) {
    rewriter.modifyOpInPlace(op, [&] { op->setOperand(index, value); });
  }

  static bool isLocation(Attribute attribute) { return attribute.isa<ir::LocationAttr>(); }
  static Attribute locationOf(Context& context, Operation op) {
    return op->getLoc().resolve(context);
  }
  static Attribute locationOf(Context& context, Value value) {
    return value.getLoc().resolve(context);
  }
  static Attribute defaultLocation(IrHost& host) {
    return host.location().resolve(host.rewriter().getContext());
  }
  static Attribute fuseLocations(Context& context, std::span<const Attribute> parts,
                                 Attribute metadata);
  static void setLocation(Rewriter& rewriter, Operation op, Attribute location) {
    rewriter.modifyOpInPlace(op, [&] { op->setLoc(location.cast<ir::LocationAttr>()); });
  }

  static RegionRef insertionRegion(Rewriter& rewriter);
  static void beginBlock(Rewriter& rewriter, RegionRef region, Types types) {
    rewriter.createBlock(&regionOf(region), types, std::vector(types.size(), region.op->getLoc()));
  }
  static void insertAfter(Rewriter& rewriter, Operation op) { rewriter.setInsertionPointAfter(op); }
  static Operation remake(IrHost& host, Operation op, Values operands, Types types);
  static Result<Operation> createAtStart(IrHost& host, RegionRef region,
                                         const vm::NewOperation<IrHost>& wanted);

  static void moveRegion(Rewriter& rewriter, RegionRef from, RegionRef to) {
    rewriter.inlineRegionBefore(regionOf(from), {&regionOf(to), nullptr});
  }
  static void cloneRegion(Rewriter& rewriter, RegionRef from, RegionRef to) {
    rewriter.cloneRegionBefore(regionOf(from), {&regionOf(to), nullptr});
  }
  static void inlineBlock(Rewriter& rewriter, RegionRef region, Values arguments) {
    rewriter.inlineBlockBefore(blockOf(region), rewriter.saveInsertionPoint(), arguments);
  }
  static std::vector<Value> inlineCopy(Rewriter& rewriter, RegionRef region, Values arguments);

 private:
  static ir::Region& regionOf(RegionRef region) { return region.op->getRegion(region.index); }
  static ir::Block* blockOf(RegionRef region) { return regionOf(region).getFirstBlock(); }
};

static_assert(builtins::Host<IrLibraryHost>);
static_assert(builtins::kDynamicSize == ir::kDynamic);

}  // namespace pdlvm
