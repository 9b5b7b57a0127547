#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/definition/enum_definition.h"
#include "pdlvm/ir/storage/enum_set.h"
#include "pdlvm/ir/types.h"

/// What an op definition may ask of a type or an attribute. A condition that these cannot state is
/// left out, so a constraint may admit more than its source meant, but never less.

namespace pdlvm::ir {

/// What holds the elements of a type. Any type that is not shaped is its own element.
enum class Container : uint8_t { kNone, kVector, kTensor, kMemRef };

enum class TypeClass : uint8_t {
  kSignlessInteger,
  kSignedInteger,
  kUnsignedInteger,
  kIndex,
  kFloat,
  kComplex,
  kFunction,
};

/// A set of types. The default one holds them all.
struct TypeConstraint {
  static TypeConstraint exactly(Type type) { return {{Container::kNone}, {}, {type}}; }

  bool admits(Type type) const;
  /// Words to follow "must be".
  std::string describe() const;
  /// The one type that is admitted, which custom syntax need not spell. Null if there are more.
  Type getFixedType() const {
    const bool isFixed = containers == EnumSet{Container::kNone} && classes.empty();
    return isFixed && types.size() == 1 ? types.front() : Type();
  }

  /// Any container will do if this is empty.
  EnumSet<Container> containers;
  /// The element is of one of `classes`, or among `types`. Any will do if both are empty.
  EnumSet<TypeClass> classes;
  std::vector<Type> types;
  /// Set if the type is meant to be `!dialect.mnemonic<...>`, of which custom syntax may then spell
  /// only the `<...>`. They restrict nothing.
  std::string dialect;
  std::string mnemonic;
};

enum class AttributeKind : uint8_t {
  kAny,
  /// Any attribute that has a type.
  kTyped,
  kUnit,
  /// Booleans and the enums that are stored as numbers are integers too.
  kInteger,
  kFloat,
  kString,
  /// A string that custom syntax spells `@name`.
  kSymbolName,
  kSymbolRef,
  kFlatSymbolRef,
  kType,
  kDictionary,
  kDenseArray,
  kDenseElements,
  /// `#dialect.mnemonic<...>`, of which custom syntax spells only the `<...>`.
  kDialect,
};

/// A set of attributes. The default one holds them all.
struct AttributeConstraint {
  bool admits(Attribute attribute) const;
  /// Words to follow "must be".
  std::string describe() const;
  /// What an attribute of a `kDialect` holds after the mnemonic. Nothing for any other attribute.
  std::optional<std::string_view> stripPrefix(Attribute attribute) const;

  // These two are for a `kDialect` that is an enum.

  std::optional<uint64_t> readDialectEnum(Attribute attribute) const;
  Attribute getDialectEnum(Context& context, uint64_t value) const;

  AttributeKind kind = AttributeKind::kAny;
  /// Constrains the type of a number, the elements of dense data, or the value of a `kType`.
  TypeConstraint type;
  /// How many arrays are around what the other fields describe: 1 for an array of strings.
  uint8_t arrayDepth = 0;
  bool isNonNegative = false;
  /// The keywords of a `kInteger` or a `kDialect` that is an enum.
  std::shared_ptr<const EnumDefinition> enumeration;
  /// For `kDialect`.
  std::string dialect;
  std::string mnemonic;
  /// An enum that has no brackets of its own: `#dialect<mnemonic keyword>`.
  bool isBare = false;
  /// The dialect prints its attributes with code of its own, and so may spell the enum otherwise.
  /// Any attribute is then admitted.
  bool hasOwnPrinter = false;
};

/// What follows `mnemonic` in the body of a dialect's type or attribute, if that is its first word.
std::optional<std::string_view> stripMnemonic(std::string_view body, std::string_view mnemonic);

Container getContainer(Type type);

/// Whether neither type is shaped, or both are and no known rank or size differs.
bool haveCompatibleShapes(Type left, Type right);

}  // namespace pdlvm::ir
