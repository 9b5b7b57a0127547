#include "pdlvm/ir/dialects/definition_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <limits>
#include <type_traits>
#include <vector>

#include "pdlvm/ir/format/format_syntax.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::ir {
namespace {

// The spellings of each enum, in the order of its values. Files depend on the words, not the order.

template <class Enum>
constexpr std::array<std::string_view, 0> kWords = {};

template <class... Words>
constexpr auto words(Words... each) {
  return std::array{std::string_view(each)...};
}

template <>
constexpr auto kWords<Trait> =
    words("pure", "recursively_pure", "commutative", "terminator", "isolated_from_above",
          "graph_regions", "no_terminator", "single_block", "symbol", "symbol_table",
          "attr_sized_operands", "attr_sized_results", "no_region_arguments", "constant_like",
          "infers_result_types", "touches_memory", "writes_memrefs");
template <>
constexpr auto kWords<Arity> = words("single", "optional", "variadic");
template <>
constexpr auto kWords<Container> = words("none", "vector", "tensor", "memref");
template <>
constexpr auto kWords<TypeClass> = words("signless_integer", "signed_integer", "unsigned_integer",
                                         "index", "float", "complex", "function");
template <>
constexpr auto kWords<AttributeKind> =
    words("any", "typed", "unit", "integer", "float", "string", "symbol_name", "symbol_ref",
          "flat_symbol_ref", "type", "dictionary", "dense_array", "dense_elements", "dialect");
template <>
constexpr auto kWords<Part::Kind> = words("operand", "result", "attribute", "region", "successor");
template <>
constexpr auto kWords<TypeRule::Kind> =
    words("same", "compatible", "bool_of_same_shape", "element_type", "function_inputs",
          "function_results", "complex_element_type", "compatible_or_quantized",
          "bool_of_compatible_shape");

/// The one list of each struct's keys, for writing and for reading: `visit(key, member)`.
template <class T, class Visit>
void forEachField(Visit visit) {
  if constexpr (std::same_as<T, OpDefinition>) {
    visit("name", &T::name);
    visit("traits", &T::traits);
    visit("operands", &T::operands);
    visit("results", &T::results);
    visit("attributes", &T::attributes);
    visit("regions", &T::regions);
    visit("successors", &T::successors);
    visit("type_rules", &T::typeRules);
    visit("parents", &T::parents);
    visit("implicit_terminator", &T::implicitTerminator);
    visit("default_dialect", &T::defaultDialect);
    visit("format", &T::format);
  } else if constexpr (std::same_as<T, ValueGroup>) {
    visit("name", &T::name);
    visit("arity", &T::arity);
    visit("type", &T::type);
  } else if constexpr (std::same_as<T, RegionGroup>) {
    visit("name", &T::name);
    visit("arity", &T::arity);
    visit("min_blocks", &T::minBlocks);
    visit("max_blocks", &T::maxBlocks);
  } else if constexpr (std::same_as<T, SuccessorGroup>) {
    visit("name", &T::name);
    visit("arity", &T::arity);
  } else if constexpr (std::same_as<T, AttributeDefinition>) {
    visit("name", &T::name);
    visit("optional", &T::optional);
    visit("default", &T::defaultValue);
    visit("constraint", &T::constraint);
    visit("native", &T::isNativeProperty);
  } else if constexpr (std::same_as<T, TypeConstraint>) {
    visit("containers", &T::containers);
    visit("classes", &T::classes);
    visit("types", &T::types);
    visit("dialect", &T::dialect);
    visit("mnemonic", &T::mnemonic);
  } else if constexpr (std::same_as<T, AttributeConstraint>) {
    visit("kind", &T::kind);
    visit("type", &T::type);
    visit("array_depth", &T::arrayDepth);
    visit("non_negative", &T::isNonNegative);
    visit("enum", &T::enumeration);
    visit("dialect", &T::dialect);
    visit("mnemonic", &T::mnemonic);
    visit("bare", &T::isBare);
    visit("own_printer", &T::hasOwnPrinter);
  } else if constexpr (std::same_as<T, EnumDefinition>) {
    visit("cases", &T::cases);
    visit("separator", &T::separator);
  } else if constexpr (std::same_as<T, EnumDefinition::Case>) {
    visit("keyword", &T::keyword);
    visit("value", &T::value);
  } else if constexpr (std::same_as<T, TypeRule>) {
    visit("target", &T::target);
    visit("kind", &T::kind);
    visit("source", &T::source);
  } else {
    static_assert(std::same_as<T, Part>);
    visit("kind", &T::kind);
    visit("index", &T::index);
  }
}

/// Turns a struct into a dictionary of the fields that differ from their defaults.
class Writer {
 public:
  explicit Writer(Context& context) : context_(context) {}

  template <class T>
  Attribute write(const T& value) {
    if constexpr (std::derived_from<T, Attribute>) {
      return value;
    } else if constexpr (std::same_as<T, Type>) {
      return TypeAttr::get(context_, value);
    } else if constexpr (std::convertible_to<T, std::string_view>) {
      return StringAttr::get(context_, value);
    } else if constexpr (std::is_enum_v<T>) {
      return write(kWords<T>[static_cast<size_t>(value)]);
    } else if constexpr (std::integral<T>) {
      const Type type = IntegerType::get(context_, std::same_as<T, bool> ? 1 : 64);
      return IntegerAttr::get(context_, type, static_cast<int64_t>(value));
    } else {
      const T defaults{};
      std::vector<NamedAttribute> entries;
      forEachField<T>([&](std::string_view key, auto member) {
        const Attribute field = write(value.*member);
        if (field != write(defaults.*member))
          entries.push_back({StringAttr::get(context_, key), field});
      });
      return DictionaryAttr::get(context_, entries);
    }
  }

  template <class T>
  Attribute write(const std::vector<T>& values) {
    std::vector<Attribute> elements;
    elements.reserve(values.size());
    for (const T& value : values) elements.push_back(write(value));
    return ArrayAttr::get(context_, elements);
  }

  template <class Enum>
  Attribute write(const EnumSet<Enum>& set) {
    std::vector<std::string_view> members;
    for (size_t i = 0; i < kWords<Enum>.size(); ++i) {
      if (set.has(static_cast<Enum>(i))) members.push_back(kWords<Enum>[i]);
    }
    return write(members);
  }

  Attribute write(const std::shared_ptr<const EnumDefinition>& value) {
    return value ? write(*value) : Attribute();
  }

 private:
  Context& context_;
};

/// The reverse of `Writer`. Each method returns false if the attribute has the wrong form.
class Reader {
 public:
  /// The innermost key whose value was wrong.
  std::string_view getBadKey() const { return badKey_; }

  template <class T>
  bool read(Attribute from, T& value) {
    if constexpr (std::derived_from<T, Attribute>) {
      value = from.dynCast<T>();
      return from.isa<T>();
    } else if constexpr (std::same_as<T, Type>) {
      if (from.isa<TypeAttr>()) value = from.cast<TypeAttr>().getValue();
      return from.isa<TypeAttr>();
    } else if constexpr (std::same_as<T, std::string>) {
      if (from.isa<StringAttr>()) value = from.cast<StringAttr>().getValue();
      return from.isa<StringAttr>();
    } else if constexpr (std::is_enum_v<T>) {
      if (!from.isa<StringAttr>()) return false;
      const auto word = std::ranges::find(kWords<T>, from.cast<StringAttr>().getValue());
      if (word != kWords<T>.end()) value = static_cast<T>(word - kWords<T>.begin());
      return word != kWords<T>.end();
    } else if constexpr (std::integral<T>) {
      if (!from.isa<IntegerAttr>() || from.getType().getBitWidth() > 64) return false;
      value = static_cast<T>(from.cast<IntegerAttr>().getUInt());
      return value == from.cast<IntegerAttr>().getUInt();
    } else {
      bool isValid = from.isa<DictionaryAttr>();
      forEachField<T>([&](std::string_view key, auto member) {
        const Attribute field = from.dynCast<DictionaryAttr>().lookup(key);
        if (!field || read(field, value.*member)) return;
        isValid = false;
        if (badKey_.empty()) badKey_ = key;
      });
      return isValid;
    }
  }

  template <class T>
  bool read(Attribute from, std::vector<T>& values) {
    return from.isa<ArrayAttr>() && from.cast<ArrayAttr>().getValue().size() <= kMaxListLength &&
           std::ranges::all_of(from.cast<ArrayAttr>().getValue(),
                               [&](Attribute each) { return read(each, values.emplace_back()); });
  }

  template <class Enum>
  bool read(Attribute from, EnumSet<Enum>& set) {
    std::vector<Enum> members;
    const bool isValid = read(from, members);
    for (const Enum member : members) set.add(member);
    return isValid;
  }

  bool read(Attribute from, std::shared_ptr<const EnumDefinition>& value) {
    auto enumeration = std::make_shared<EnumDefinition>();
    value = enumeration;
    return read(from, *enumeration);
  }

 private:
  /// Far above any real definition. Code that searches these lists may take quadratic time.
  static constexpr size_t kMaxListLength = 2048;

  std::string_view badKey_;
};

bool isValueGroup(const OpDefinition& definition, Part part) {
  return (part.kind == Part::Kind::kOperand && part.index < definition.operands.size()) ||
         (part.kind == Part::Kind::kResult && part.index < definition.results.size());
}

/// What the rest of the library takes for granted. Null if all is well.
const char* findInconsistency(const OpDefinition& definition) {
  if (definition.name.empty()) return "it has no name";
  for (const AttributeDefinition& attribute : definition.attributes) {
    if (!attribute.name || attribute.name.getValue().empty()) return "an attribute has no name";
    if (attribute.constraint.enumeration && !attribute.constraint.enumeration->readsItsKeywords()) {
      return "an enum has a keyword that is ambiguous or cannot be read";
    }
    if (attribute.defaultValue && !attribute.constraint.admits(attribute.defaultValue)) {
      return "a default value breaks its own constraint";
    }
  }
  for (const TypeRule& rule : definition.typeRules) {
    const bool readsAttribute = rule.source.kind == Part::Kind::kAttribute &&
                                rule.source.index < definition.attributes.size();
    if (!isValueGroup(definition, rule.target) ||
        !(readsAttribute || isValueGroup(definition, rule.source))) {
      return "a type rule refers to a part that has no type";
    }
  }
  return nullptr;
}

Diagnostic badDefinition(std::string_view reason) {
  return Diagnostic(fmt::format("bad op definition: {}", reason));
}

}  // namespace

std::string encodeDefinition(Context& context, const OpDefinition& definition) {
  return toString(Writer(context).write(definition));
}

Result<OpDefinition> decodeDefinition(Context& context, std::string_view text) {
  const Result<Attribute> dictionary = parseAttribute(context, text);
  if (!dictionary.ok()) return badDefinition(dictionary.error().message);
  if (!dictionary->isa<DictionaryAttr>()) return badDefinition("it is not a dictionary");

  OpDefinition definition;
  if (Reader reader; !reader.read(*dictionary, definition)) {
    return badDefinition(fmt::format("cannot read the value of {}", quote(reader.getBadKey())));
  }
  if (const char* problem = findInconsistency(definition)) return badDefinition(problem);
  if (!definition.format.empty()) {
    if (auto syntax = compileSyntax(definition); syntax.ok()) definition.syntax = *syntax;
  }
  return definition;
}

}  // namespace pdlvm::ir
