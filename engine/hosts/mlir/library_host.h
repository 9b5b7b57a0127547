#pragma once

#include <mlir/IR/BuiltinAttributes.h>
#include <mlir/IR/BuiltinTypes.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/engine/builtins/host.h"
#include "pdlvm/engine/hosts/mlir/mlir_host.h"

namespace pdlvm {

/// Lets the standard library run on MLIR's operations. `engine/builtins/host.h` describes each
/// member.
struct MlirLibraryHost : MlirHost {
  using VmHost = MlirHost;
  using DenseArray = builtins::DenseArray<Type>;
  using TypeKind = builtins::TypeKind;
  using Function = builtins::FunctionParts<Type>;
  using RegionRef = builtins::RegionRef<MlirLibraryHost>;
  using Types = std::span<const Type>;
  using Values = std::span<const Value>;

  static TypeKind kindOf(Type type);
  static uint32_t widthOf(Type type) { return type.getIntOrFloatBitWidth(); }
  static const FloatFormat* floatFormatOf(Type type);
  static Type elementTypeOf(Type type) {
    return llvm::cast<mlir::ShapedType>(type).getElementType();
  }
  static std::optional<builtins::Shape> shapeOf(Type type);
  static bool isScalable(Type type, size_t index);
  static bool isValidElement(TypeKind container, Type element);
  static Type makeIntegerType(Context& context, uint32_t width) {
    return mlir::IntegerType::get(&context, width);
  }
  static Type makeShapedType(Context& context, TypeKind kind, builtins::Shape shape, Type element);
  static Type withElementType(Context& /*context*/, Type type, Type element) {
    return llvm::cast<mlir::ShapedType>(type).clone(element);
  }
  static std::optional<Function> asFunction(Type type);
  static Type makeFunctionType(Context& context, const Function& parts);

  static bool isNumber(Attribute attribute) {
    return llvm::isa<mlir::IntegerAttr, mlir::FloatAttr>(attribute);
  }
  static builtins::Number readNumber(Attribute attribute, builtins::NumberType type);
  static Attribute makeNumber(Context& context, Type type, const builtins::Number& number);
  static Attribute splatElement(Context& context, Attribute attribute);
  static Attribute makeSplat(Context& /*context*/, Type type, Attribute element) {
    return mlir::DenseElementsAttr::get(llvm::cast<mlir::ShapedType>(type), element);
  }
  static std::optional<std::span<const Attribute>> asArray(Attribute attribute);
  static Attribute makeArray(Context& context, std::span<const Attribute> elements) {
    return mlir::ArrayAttr::get(&context, llvm::ArrayRef(elements.data(), elements.size()));
  }
  static std::optional<DenseArray> asDenseArray(Attribute attribute);
  static Attribute makeDenseArray(Context& context, const DenseArray& array);
  static Attribute loadElement(Context& context, Type type, builtins::Bytes bytes);
  static void storeElement(Attribute number, std::span<std::byte> bytes);
  static AttributeName asName(Attribute attribute);

  static std::optional<builtins::Bytes> denseData(Attribute attribute, Arena& arena);
  static Attribute makeDense(Context& context, Type type, builtins::Bytes data);

  static Type asType(Attribute attribute) {
    const auto holder = llvm::dyn_cast<mlir::TypeAttr>(attribute);
    return holder ? holder.getValue() : Type();
  }
  static Attribute makeTypeAttribute(Context& /*context*/, Type type) {
    return mlir::TypeAttr::get(type);
  }
  static std::vector<AttributeName> symbolPath(Attribute attribute);
  static Attribute makeSymbolRef(Context& /*context*/, AttributeName name) {
    return mlir::FlatSymbolRefAttr::get(name);
  }
  static bool isAffineMap(Attribute attribute) { return llvm::isa<mlir::AffineMapAttr>(attribute); }
  static std::optional<builtins::Projection> asProjection(Attribute attribute);
  static Attribute makeProjection(Context& context, const builtins::Projection& projection);
  static bool isOfDialect(Attribute attribute);
  static std::string print(Attribute attribute);

  static Attribute nameAsString(Operation op) { return op->getName().getIdentifier(); }
  static Operation parentOp(Operation op) { return op->getParentOp(); }
  static bool inSameBlock(Operation a, Operation b) { return a->getBlock() == b->getBlock(); }
  static uint32_t numRegions(Operation op) { return op->getNumRegions(); }
  static bool isRegionEmpty(Operation op, uint32_t index) { return op->getRegion(index).empty(); }
  static bool isRemovable(Operation op);
  static uint32_t regionNumber(Operation op) { return op->getParentRegion()->getRegionNumber(); }
  static bool isUnused(Value value) { return value.use_empty(); }
  static bool hasOneUse(Value value) { return value.hasOneUse(); }
  static std::optional<Attribute> constantOf(Value value);

  static void forEachAttribute(Operation op,
                               llvm::function_ref<void(AttributeName, Attribute, bool)> visit);
  static bool hasDefinition(Operation op) { return op->isRegistered(); }
  static std::optional<Attribute> inherentDefault(Operation op, AttributeName name);
  static bool admits(Operation op, AttributeName name, Attribute value);
  static bool isRequired(Operation op, AttributeName name);

  static bool hasOneBlock(RegionRef region) { return regionOf(region).hasOneBlock(); }
  static uint32_t numArguments(RegionRef region) { return blockOf(region).getNumArguments(); }
  static Value argument(RegionRef region, uint32_t index) {
    return blockOf(region).getArgument(index);
  }
  static Operation firstOp(RegionRef region) {
    return blockOf(region).empty() ? nullptr : &blockOf(region).front();
  }
  static Operation lastOp(RegionRef region) {
    return blockOf(region).empty() ? nullptr : &blockOf(region).back();
  }
  static Operation nextOp(Operation op) { return op->getNextNode(); }
  static mlir::Block* successor(Operation op, uint32_t index) { return op->getSuccessor(index); }
  static bool isIsolated(Operation op);
  static bool isSymbolTable(Operation op);

  static bool isRemoved(MlirHost& host, Operation op) { return host.isRemoved(op); }
  static Context& contextOf(Rewriter& rewriter) { return *rewriter.getContext(); }
  static void setAttributes(Rewriter& rewriter, Operation op,
                            std::span<const builtins::NamedAttribute<MlirLibraryHost>> attributes);
  static void setOperand(Rewriter& rewriter, Operation op, uint32_t index, Value value) {
    rewriter.modifyOpInPlace(op, [&] { op->setOperand(index, value); });
  }

  static bool isLocation(Attribute attribute) { return llvm::isa<mlir::LocationAttr>(attribute); }
  static Attribute locationOf(Context& /*context*/, Operation op) {
    return mlir::LocationAttr(op->getLoc());
  }
  static Attribute locationOf(Context& /*context*/, Value value) {
    return mlir::LocationAttr(value.getLoc());
  }
  static Attribute defaultLocation(MlirHost& host) { return mlir::LocationAttr(host.location()); }
  static Attribute fuseLocations(Context& context, std::span<const Attribute> parts,
                                 Attribute metadata);
  static void setLocation(Rewriter& rewriter, Operation op, Attribute location) {
    rewriter.modifyOpInPlace(op, [&] { op->setLoc(llvm::cast<mlir::LocationAttr>(location)); });
  }

  static RegionRef insertionRegion(Rewriter& rewriter);
  static void beginBlock(Rewriter& rewriter, RegionRef region, Types types);
  static void insertAfter(Rewriter& rewriter, Operation op) { rewriter.setInsertionPointAfter(op); }
  static Operation remake(MlirHost& host, Operation op, Values operands, Types types);
  static Result<Operation> createAtStart(MlirHost& host, RegionRef region,
                                         const vm::NewOperation<MlirHost>& wanted);

  static void moveRegion(Rewriter& rewriter, RegionRef from, RegionRef to) {
    rewriter.inlineRegionBefore(regionOf(from), regionOf(to), regionOf(to).end());
  }
  static void cloneRegion(Rewriter& rewriter, RegionRef from, RegionRef to) {
    rewriter.cloneRegionBefore(regionOf(from), regionOf(to), regionOf(to).end());
  }
  static void inlineBlock(Rewriter& rewriter, RegionRef region, Values arguments);
  static std::vector<Value> inlineCopy(Rewriter& rewriter, RegionRef region, Values arguments);

 private:
  static mlir::Region& regionOf(RegionRef region) { return region.op->getRegion(region.index); }
  static mlir::Block& blockOf(RegionRef region) { return regionOf(region).front(); }
};

static_assert(builtins::Host<MlirLibraryHost>);
static_assert(builtins::kDynamicSize == mlir::ShapedType::kDynamic);

/// The function of the standard library that has the import's name and role.
std::optional<vm::Hook> findLibraryHook(const bytecode::Import& import);

}  // namespace pdlvm
