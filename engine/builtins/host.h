#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/engine/vm/hook.h"
#include "pdlvm/engine/vm/host.h"
#include "pdlvm/support/arithmetic/number.h"

/// What the standard library asks of a host beyond what the VM does. The library checks all that
/// its users can get wrong, so the host's functions need not. Where one has no answer, it gives
/// null.

namespace pdlvm::builtins {

using namespace arithmetic;

/// Types of other dialects are `kOther`, whatever interfaces they have: not every host can tell.
enum class TypeKind : uint8_t {
  kOther,
  kSignlessInteger,
  kSignedInteger,
  kUnsignedInteger,
  kIndex,
  kFloat,
  kComplex,
  kVector,
  kTensor,
  kMemRef,
};

/// A size that is written `?`.
inline constexpr int64_t kDynamicSize = std::numeric_limits<int64_t>::min();

using Shape = std::span<const int64_t>;
using Bytes = std::span<const std::byte>;

/// The parts of an `array<i32: 1, 2>`. Each element takes a whole number of bytes, at least one.
template <class Type>
struct DenseArray {
  Type elementType;
  size_t size;
  Bytes data;
};

/// A function type's two lists.
template <class Type>
struct FunctionParts {
  std::span<const Type> inputs;
  std::span<const Type> results;
};

/// An affine map with no symbols, each of whose results is one of its dimensions.
struct Projection {
  uint32_t numDims;
  std::vector<int64_t> results;
};

/// One region of an operation.
template <class H>
struct RegionRef {
  H::Operation op;
  uint32_t index;

  friend bool operator==(const RegionRef&, const RegionRef&) = default;
};

template <class H>
struct NamedAttribute {
  H::AttributeName name;
  H::Attribute value;
};

template <class H>
concept HostTypes = requires(H::Context& context, H::Type type, TypeKind kind, Shape shape,
                             size_t index, uint32_t width) {
  { H::kindOf(type) } -> std::same_as<TypeKind>;
  /// Of an integer or float type.
  { H::widthOf(type) } -> std::same_as<uint32_t>;
  /// Null unless it is one of MLIR's builtin float types.
  { H::floatFormatOf(type) } -> std::same_as<const FloatFormat*>;
  /// These two are for a vector, tensor or memref, which may lack a rank.
  { H::elementTypeOf(type) } -> std::same_as<typename H::Type>;
  { H::shapeOf(type) } -> std::same_as<std::optional<Shape>>;
  /// Whether it is a vector with that dimension written `[4]`.
  { H::isScalable(type, index) } -> std::same_as<bool>;
  { H::isValidElement(kind, type) } -> std::same_as<bool>;
  { H::makeIntegerType(context, width) } -> std::same_as<typename H::Type>;
  { H::makeShapedType(context, kind, shape, type) } -> std::same_as<typename H::Type>;
  { H::withElementType(context, type, type) } -> std::same_as<typename H::Type>;
  { H::asFunction(type) } -> std::same_as<std::optional<FunctionParts<typename H::Type>>>;
  { H::makeFunctionType(context, *H::asFunction(type)) } -> std::same_as<typename H::Type>;
};

template <class H>
concept HostAttributes =
    requires(H::Context& context, H::Attribute attribute, H::Type type, NumberType numberType,
             const Number& number, std::span<const typename H::Attribute> elements,
             DenseArray<typename H::Type> array, std::span<std::byte> room) {
      /// Whether it is an integer or a float, of any type.
      { H::isNumber(attribute) } -> std::same_as<bool>;
      { H::readNumber(attribute, numberType) } -> std::same_as<Number>;
      { H::makeNumber(context, type, number) } -> std::same_as<typename H::Attribute>;
      /// The one integer or float that dense elements repeat.
      { H::splatElement(context, attribute) } -> std::same_as<typename H::Attribute>;
      { H::makeSplat(context, type, attribute) } -> std::same_as<typename H::Attribute>;
      { H::asArray(attribute) } -> std::same_as<std::optional<decltype(elements)>>;
      { H::makeArray(context, elements) } -> std::same_as<typename H::Attribute>;
      { H::asDenseArray(attribute) } -> std::same_as<std::optional<decltype(array)>>;
      { H::makeDenseArray(context, array) } -> std::same_as<typename H::Attribute>;
      /// Between an integer or float of any type and its bytes in a dense array.
      { H::loadElement(context, type, array.data) } -> std::same_as<typename H::Attribute>;
      H::storeElement(attribute, room);
      /// A string that has no type.
      { H::asName(attribute) } -> std::same_as<typename H::AttributeName>;
    };

template <class H>
concept HostDenseElements =
    requires(H::Context& context, H::Attribute attribute, H::Type type, Arena& arena, Bytes bytes) {
      /// The data of `dense<...>` integers or floats, laid out as in a dense array: one element if
      /// all are equal, and otherwise each. What has to be unpacked goes in `arena`.
      { H::denseData(attribute, arena) } -> std::same_as<std::optional<Bytes>>;
      { H::makeDense(context, type, bytes) } -> std::same_as<typename H::Attribute>;
    };

template <class H>
concept HostOtherAttributes = requires(H::Context& context, H::Attribute attribute, H::Type type,
                                       H::AttributeName name, const Projection& projection) {
  { H::asType(attribute) } -> std::same_as<typename H::Type>;
  { H::makeTypeAttribute(context, type) } -> std::same_as<typename H::Attribute>;
  /// `a` and `b` for `@a::@b`. Empty for what is no symbol reference.
  { H::symbolPath(attribute) } -> std::same_as<std::vector<typename H::AttributeName>>;
  { H::makeSymbolRef(context, name) } -> std::same_as<typename H::Attribute>;
  { H::isAffineMap(attribute) } -> std::same_as<bool>;
  { H::asProjection(attribute) } -> std::same_as<std::optional<Projection>>;
  { H::makeProjection(context, projection) } -> std::same_as<typename H::Attribute>;
  /// Whether it is an attribute of a dialect, or holds a type of one.
  { H::isOfDialect(attribute) } -> std::same_as<bool>;
  /// In MLIR's syntax, with no aliases.
  { H::print(attribute) } -> std::same_as<std::string>;
};

/// A name is an attribute too, and has a `getValue()` that converts to `std::string_view`.
template <class H>
concept HostOperations = requires(H::Operation op, H::Value value, H::AttributeName name,
                                  H::Attribute attribute, uint32_t index) {
  { H::nameAsString(op) } -> std::same_as<typename H::Attribute>;
  { H::parentOp(op) } -> std::same_as<typename H::Operation>;
  { H::inSameBlock(op, op) } -> std::same_as<bool>;
  { H::numRegions(op) } -> std::same_as<uint32_t>;
  { H::isRegionEmpty(op, index) } -> std::same_as<bool>;
  /// Whether it may be erased once it has no uses.
  { H::isRemovable(op) } -> std::same_as<bool>;
  /// Which region of its parent holds it.
  { H::regionNumber(op) } -> std::same_as<uint32_t>;
  { H::isUnused(value) } -> std::same_as<bool>;
  { H::hasOneUse(value) } -> std::same_as<bool>;
  /// What the constant-like operation that defines it holds. Null if no such operation does, and
  /// nothing if the host cannot tell its value.
  { H::constantOf(value) } -> std::same_as<std::optional<typename H::Attribute>>;
  /// The last argument says whether the attribute is inherent.
  H::forEachAttribute(op, [](H::AttributeName, H::Attribute, bool) {});
  { H::hasDefinition(op) } -> std::same_as<bool>;
  /// Nothing unless the operation's definition lists the name. Null if it has no default.
  { H::inherentDefault(op, name) } -> std::same_as<std::optional<typename H::Attribute>>;
  /// For a name that the definition lists.
  { H::admits(op, name, attribute) } -> std::same_as<bool>;
  { H::isRequired(op, name) } -> std::same_as<bool>;
};

/// The functions that take a region and speak of a block mean its first, and it has one.
template <class H>
concept HostStructure = requires(H::Operation op, RegionRef<H> region, uint32_t index) {
  { H::hasOneBlock(region) } -> std::same_as<bool>;
  { H::numArguments(region) } -> std::same_as<uint32_t>;
  { H::argument(region, index) } -> std::same_as<typename H::Value>;
  /// Null if the block is empty.
  { H::firstOp(region) } -> std::same_as<typename H::Operation>;
  { H::lastOp(region) } -> std::same_as<typename H::Operation>;
  { H::nextOp(op) } -> std::same_as<typename H::Operation>;
  { H::numSuccessors(op) } -> std::same_as<uint32_t>;
  { H::successor(op, index) == H::successor(op, index) } -> std::same_as<bool>;
  { H::isIsolated(op) } -> std::same_as<bool>;
  { H::isSymbolTable(op) } -> std::same_as<bool>;
};

/// A location is an attribute.
template <class H>
concept HostLocations =
    requires(H::Context& context, H::VmHost& host, H::Rewriter& rewriter, H::Operation op,
             H::Value value, H::Attribute attribute, std::span<const typename H::Attribute> parts) {
      { H::isLocation(attribute) } -> std::same_as<bool>;
      { H::locationOf(context, op) } -> std::same_as<typename H::Attribute>;
      { H::locationOf(context, value) } -> std::same_as<typename H::Attribute>;
      /// That of the operations that this rewrite creates.
      { H::defaultLocation(host) } -> std::same_as<typename H::Attribute>;
      /// The metadata may be null.
      { H::fuseLocations(context, parts, attribute) } -> std::same_as<typename H::Attribute>;
      H::setLocation(rewriter, op, attribute);
    };

template <class H>
concept HostChanges =
    requires(H::VmHost& host, H::Rewriter& rewriter, H::Operation op, H::Value value,
             uint32_t index, RegionRef<H> region, std::span<const NamedAttribute<H>> attributes,
             std::span<const typename H::Value> values, std::span<const typename H::Type> types,
             const vm::NewOperation<typename H::VmHost>& wanted) {
      /// Whether this rewrite has erased it, or a conversion will.
      { H::isRemoved(host, op) } -> std::same_as<bool>;
      { H::contextOf(rewriter) } -> std::same_as<typename H::Context&>;
      /// As one change in place. A null value removes the attribute.
      H::setAttributes(rewriter, op, attributes);
      H::setOperand(rewriter, op, index, value);

      /// Where new operations go. Its operation is null if that place is gone.
      { H::insertionRegion(rewriter) } -> std::same_as<RegionRef<H>>;
      /// Adds a block to the region. New operations go into it from then on.
      H::beginBlock(rewriter, region, types);
      /// New operations go after `op`, which is in a block.
      H::insertAfter(rewriter, op);
      /// Like `op`, with its attributes and successors, but with these operands and result types.
      /// Its regions are empty.
      { H::remake(host, op, values, types) } -> std::same_as<typename H::Operation>;
      /// At the start of the region, and not where other new operations go.
      { H::createAtStart(host, region, wanted) } -> std::same_as<Result<typename H::Operation>>;

      /// These two add to the end of the second region.
      H::moveRegion(rewriter, region, region);
      H::cloneRegion(rewriter, region, region);
      /// Moves the operations of the block to where new ones go, and erases it.
      H::inlineBlock(rewriter, region, values);
      /// Copies all but the last instead, and gives what stands for that one's operands.
      { H::inlineCopy(rewriter, region, values) } -> std::same_as<std::vector<typename H::Value>>;
    };

/// Usually a class derived from the VM's host, which it calls `VmHost`, so that this stays out of
/// that one's interface.
template <class H>
concept Host = vm::HostReads<H> && HostTypes<H> && HostAttributes<H> && HostDenseElements<H> &&
               HostOtherAttributes<H> && HostOperations<H> && HostStructure<H> &&
               HostLocations<H> && HostChanges<H>;

}  // namespace pdlvm::builtins
