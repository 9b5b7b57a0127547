#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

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

  static bool isRemoved(IrHost& host, Operation op) { return host.rewriter().isRemoved(op); }
  static Context& contextOf(Rewriter& rewriter) { return rewriter.getContext(); }
  static void setAttributes(Rewriter& rewriter, Operation op,
                            std::span<const builtins::NamedAttribute<IrLibraryHost>> attributes);
  static void moveRegion(Rewriter& rewriter, Operation from, uint32_t source, Operation to,
                         uint32_t target) {
    rewriter.inlineRegionBefore(from->getRegion(source), {&to->getRegion(target), nullptr});
  }
};

static_assert(builtins::Host<IrLibraryHost>);
static_assert(builtins::kDynamicSize == ir::kDynamic);

}  // namespace pdlvm
