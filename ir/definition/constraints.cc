#include "pdlvm/ir/definition/constraints.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/spelling/characters.h"

namespace pdlvm::ir {
namespace {

EnumSet<TypeClass> classOf(Type type) {
  switch (type.kind()) {
    case NodeKind::kIntegerType:
      switch (type.cast<IntegerType>().getSignedness()) {
        case Signedness::kSignless:
          return {TypeClass::kSignlessInteger};
        case Signedness::kSigned:
          return {TypeClass::kSignedInteger};
        case Signedness::kUnsigned:
          return {TypeClass::kUnsignedInteger};
      }
      return {};
    case NodeKind::kIndexType:
      return {TypeClass::kIndex};
    case NodeKind::kFloatType:
      return {TypeClass::kFloat};
    case NodeKind::kComplexType:
      return {TypeClass::kComplex};
    case NodeKind::kFunctionType:
      return {TypeClass::kFunction};
    default:
      return {};
  }
}

/// Enough for the types that definitions name. The full printer is a layer above this one.
std::string nameOf(Type type) {
  if (const auto opaque = type.dynCast<OpaqueType>()) {
    return fmt::format("!{}.{}", opaque.getDialect(), opaque.getBody());
  }
  if (type.isSignlessInteger()) return fmt::format("i{}", type.getBitWidth());
  return type.isa<IndexType>() ? "index" : "the type that its definition names";
}

void addAlternative(std::string& text, std::string_view alternative) {
  if (!text.empty()) text += " or ";
  text += alternative;
}

bool admitsInteger(const AttributeConstraint& constraint, IntegerAttr integer) {
  if (!integer || !constraint.type.admits(integer.getType())) return false;
  if (constraint.isNonNegative && integer.getInt() < 0) return false;
  return !constraint.enumeration || constraint.enumeration->admits(integer.getUInt());
}

bool admitsDialectAttribute(const AttributeConstraint& constraint, Attribute attribute) {
  return constraint.enumeration ? constraint.readDialectEnum(attribute).has_value()
                                : constraint.stripPrefix(attribute).has_value();
}

bool admitsAtDepth(const AttributeConstraint& constraint, Attribute attribute, unsigned depth) {
  if (depth != 0) {
    const auto array = attribute.dynCast<ArrayAttr>();
    return array && std::ranges::all_of(array.getValue(), [&](Attribute element) {
             return admitsAtDepth(constraint, element, depth - 1);
           });
  }
  const TypeConstraint& type = constraint.type;
  switch (constraint.kind) {
    case AttributeKind::kAny:
      return true;
    case AttributeKind::kTyped:
      return attribute.getType() && type.admits(attribute.getType());
    case AttributeKind::kUnit:
      return attribute.isa<UnitAttr>();
    case AttributeKind::kInteger:
      return admitsInteger(constraint, attribute.dynCast<IntegerAttr>());
    case AttributeKind::kFloat:
      return attribute.isa<FloatAttr>() && type.admits(attribute.getType());
    case AttributeKind::kString:
    case AttributeKind::kSymbolName:
      return attribute.isa<StringAttr>();
    case AttributeKind::kSymbolRef:
      return attribute.isa<SymbolRefAttr>();
    case AttributeKind::kFlatSymbolRef:
      return attribute.isa<SymbolRefAttr>() &&
             attribute.cast<SymbolRefAttr>().getPath().size() == 1;
    case AttributeKind::kType:
      return attribute.isa<TypeAttr>() && type.admits(attribute.cast<TypeAttr>().getValue());
    case AttributeKind::kDictionary:
      return attribute.isa<DictionaryAttr>();
    case AttributeKind::kDenseArray:
      return attribute.isa<DenseArrayAttr>() &&
             type.admits(attribute.cast<DenseArrayAttr>().getElementType());
    case AttributeKind::kDenseElements:
      return attribute.isa<DenseElementsAttr>() &&
             type.admits(attribute.cast<DenseElementsAttr>().getElementType());
    case AttributeKind::kDialect:
      return constraint.hasOwnPrinter || admitsDialectAttribute(constraint, attribute);
  }
  return false;
}

}  // namespace

bool TypeConstraint::admits(Type type) const {
  const Container container = getContainer(type);
  if (!containers.empty() && !containers.has(container)) return false;
  const Type element = container == Container::kNone ? type : getElementTypeOrSelf(type);
  if (classes.empty() ? types.empty() : classes.hasAnyOf(classOf(element))) return true;
  return std::ranges::find(types, element) != types.end();
}

std::string TypeConstraint::describe() const {
  constexpr std::array kClasses = {"a signless integer", "a signed integer", "an unsigned integer",
                                   "an index",           "a float",          "a complex number",
                                   "a function type"};
  constexpr std::array kContainers = {"alone", "in a vector", "in a tensor", "in a memref"};

  std::string elements;
  for (size_t i = 0; i < kClasses.size(); ++i) {
    if (classes.has(static_cast<TypeClass>(i))) addAlternative(elements, kClasses[i]);
  }
  for (const Type type : types) addAlternative(elements, nameOf(type));
  if (elements.empty()) elements = "any type";
  if (containers.empty() || containers == EnumSet{Container::kNone}) return elements;

  std::string places;
  for (size_t i = 0; i < kContainers.size(); ++i) {
    if (containers.has(static_cast<Container>(i))) addAlternative(places, kContainers[i]);
  }
  return fmt::format("{}, {}", elements, places);
}

bool AttributeConstraint::admits(Attribute attribute) const {
  return admitsAtDepth(*this, attribute, arrayDepth);
}

std::string AttributeConstraint::describe() const {
  constexpr std::array kKinds = {"any attribute",
                                 "an attribute with a type",
                                 "a unit attribute",
                                 "an integer",
                                 "a float",
                                 "a string",
                                 "a string",
                                 "a symbol reference",
                                 "a symbol reference of one name",
                                 "a type",
                                 "a dictionary",
                                 "a dense array",
                                 "dense elements"};
  std::string text;
  for (unsigned i = 0; i < arrayDepth; ++i) text += "an array in which each element is ";
  if (kind == AttributeKind::kDialect) {
    text += isBare ? fmt::format("#{}<{} ...>", dialect, mnemonic)
                   : fmt::format("#{}.{}<...>", dialect, mnemonic);
  } else {
    text += isNonNegative ? "a non-negative integer" : kKinds[static_cast<size_t>(kind)];
  }
  if (!type.classes.empty() || !type.types.empty()) text += fmt::format(" ({})", type.describe());
  if (enumeration) text += " that stands for " + enumeration->describe();
  return text;
}

std::optional<std::string_view> AttributeConstraint::stripPrefix(Attribute attribute) const {
  const auto opaque = attribute.dynCast<OpaqueAttr>();
  if (!opaque || opaque.getDialect() != dialect) return std::nullopt;
  return stripMnemonic(opaque.getBody(), mnemonic);
}

std::optional<uint64_t> AttributeConstraint::readDialectEnum(Attribute attribute) const {
  const std::optional<std::string_view> body = stripPrefix(attribute);
  if (!body) return std::nullopt;
  if (isBare) return enumeration->parse(*body);
  if (!body->starts_with('<') || !body->ends_with('>')) return std::nullopt;
  return enumeration->parse(body->substr(1, body->size() - 2));
}

Attribute AttributeConstraint::getDialectEnum(Context& context, uint64_t value) const {
  const std::string keywords = enumeration->spell(value);
  return OpaqueAttr::get(context, dialect,
                         mnemonic + (isBare ? " " + keywords : "<" + keywords + ">"));
}

std::optional<std::string_view> stripMnemonic(std::string_view body, std::string_view mnemonic) {
  if (!body.starts_with(mnemonic)) return std::nullopt;
  body.remove_prefix(mnemonic.size());
  if (!body.empty() && isIdentifierPart(body.front())) return std::nullopt;
  return body;
}

Container getContainer(Type type) {
  switch (type.kind()) {
    case NodeKind::kVectorType:
      return Container::kVector;
    case NodeKind::kRankedTensorType:
    case NodeKind::kUnrankedTensorType:
      return Container::kTensor;
    case NodeKind::kMemRefType:
    case NodeKind::kUnrankedMemRefType:
      return Container::kMemRef;
    default:
      return Container::kNone;
  }
}

bool haveCompatibleShapes(Type left, Type right) {
  const auto one = left.dynCast<ShapedType>();
  const auto other = right.dynCast<ShapedType>();
  if (!one || !other) return !one && !other;
  if (!one.hasRank() || !other.hasRank()) return true;
  const auto mayBeEqual = [](int64_t a, int64_t b) {
    return a == b || a == kDynamic || b == kDynamic;
  };
  if (!std::ranges::equal(one.getShape(), other.getShape(), mayBeEqual)) return false;
  if (!one.isa<VectorType>() || !other.isa<VectorType>()) return true;
  for (size_t i = 0; i < one.getRank(); ++i) {
    if (one.cast<VectorType>().isScalableDim(i) != other.cast<VectorType>().isScalableDim(i)) {
      return false;
    }
  }
  return true;
}

}  // namespace pdlvm::ir
