#include "pdlvm/frontend/ods/attributes.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <string>

#include "pdlvm/frontend/ods/approximation.h"
#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::ods {
namespace {

using ir::AttributeConstraint;
using ir::AttributeKind;

/// Looks through `OptionalAttr`, `ConfinedAttr` and the like.
const Record& getBase(const Record& attribute) {
  constexpr unsigned kMaxWrappers = 32;
  const Record* base = &attribute;
  for (unsigned i = 0; i < kMaxWrappers && base->get("baseAttr").reference != nullptr; ++i) {
    base = base->get("baseAttr").reference;
  }
  return *base;
}

uint64_t getCaseValue(const Record& enumeration, const Record& each) {
  const auto value = static_cast<uint64_t>(each.get("value").number.value_or(0));
  const int64_t width = enumeration.get("bitwidth").number.value_or(64);
  return width > 0 && width < 64 ? value & ~(UINT64_MAX << static_cast<unsigned>(width)) : value;
}

std::shared_ptr<ir::EnumDefinition> readEnum(const Record& enumeration) {
  auto result = std::make_shared<ir::EnumDefinition>();
  result->separator = enumeration.getText("separator");
  for (const Value& item : enumeration.getItems("enumerants")) {
    result->cases.push_back(
        {item.record().getText("str"), getCaseValue(enumeration, item.record())});
  }
  // No flags at all are a valid set, even if there is no keyword for that.
  if (result->isFlags() && !result->admits(0)) result->cases.push_back({"", 0});
  return result;
}

bool isKeyword(const ir::EnumDefinition::Case& each) {
  return each.keyword.empty() || (ir::isIdentifierStart(each.keyword.front()) &&
                                  std::ranges::all_of(each.keyword, ir::isIdentifierPart));
}

/// Returns the record of the enum, if the attribute is one that custom syntax spells by keywords.
const Record* addEnum(const Record& base, AttributeConstraint& constraint) {
  if (constraint.arrayDepth != 0) return nullptr;
  const bool isNumber = constraint.kind == AttributeKind::kInteger && base.isa("EnumAttrInfo");
  const Record& enumeration = isNumber ? base : base.getRecord("enum");
  const auto definition = readEnum(enumeration);
  if (!enumeration.isa("EnumInfo") || !definition->readsItsKeywords()) return nullptr;
  if (!isNumber) {
    const std::string format = normalize(base.getText("assemblyFormat"));
    if (constraint.kind != AttributeKind::kDialect ||
        (format != "$value" && format != "`<`$value`>`") ||
        !std::ranges::all_of(definition->cases, isKeyword)) {
      return nullptr;
    }
    constraint.isBare = format == "$value";
  }
  constraint.enumeration = definition;
  return &enumeration;
}

/// A dialect's own printer nearly always hands an enum to the generated one.
const Record* addEnumWithOwnPrinter(const Record& base, AttributeConstraint& constraint) {
  AttributeConstraint usual = constraint;
  usual.kind = AttributeKind::kDialect;
  usual.dialect = base.getRecord("dialect").getText("name");
  usual.mnemonic = base.getText("mnemonic");
  usual.hasOwnPrinter = true;
  const Record* enumeration = addEnum(base, usual);
  if (enumeration != nullptr) constraint = std::move(usual);
  return enumeration;
}

const Record* addAnyEnum(const Record& base, AttributeConstraint& constraint) {
  const bool hasOwnPrinter = base.isa("EnumAttr") && constraint.kind == AttributeKind::kAny;
  return hasOwnPrinter ? addEnumWithOwnPrinter(base, constraint) : addEnum(base, constraint);
}

std::optional<uint64_t> readEnumValue(const Record& enumeration, std::string_view code) {
  if (code == "{}") return 0;
  uint64_t value = 0;
  for (const std::string_view flag : split(code, "|")) {
    const std::vector<Value>& cases = enumeration.getItems("enumerants");
    const auto found = std::ranges::find_if(cases, [&](const Value& each) {
      return mayReferTo(each.record().getText("symbol"), flag);
    });
    if (found == cases.end()) return std::nullopt;
    value |= getCaseValue(enumeration, found->record());
  }
  return value;
}

ir::Attribute readEnumDefault(ir::Context& context, const AttributeConstraint& constraint,
                              const Record& enumeration, std::string_view code) {
  const std::optional<uint64_t> value = readEnumValue(enumeration, code);
  return value ? getEnumAttribute(context, constraint, *value) : ir::Attribute();
}

/// A C++ literal as MLIR writes it, without a type.
std::string respell(std::string_view literal, bool isFloat) {
  if (const auto cast = match(literal, "static_cast<@>(^)")) literal = cast->subject;
  if (literal.starts_with('"') || literal == "true" || literal == "false") {
    return std::string(literal);
  }
  std::string number(literal.substr(0, literal.find_last_not_of(isFloat ? "fF" : "uUlL") + 1));
  if (isFloat && number.find('.') == std::string::npos) {
    number.insert(std::min(number.find_first_of("eE"), number.size()), ".0");
  }
  return number;
}

/// The text of the attribute that a C++ literal, or a list of them in braces, initialises.
std::string spellDefault(const AttributeConstraint& constraint, std::string_view code) {
  const ir::Type type = constraint.type.getFixedType();
  const bool isDense = constraint.kind == AttributeKind::kDenseArray && type;
  const auto spellOne = [&](std::string_view literal) {
    const std::string text = respell(literal, type.isa<ir::FloatType>());
    const bool showsType = type && !isDense && text != "true" && text != "false";
    return showsType ? fmt::format("{} : {}", text, ir::toString(type)) : text;
  };
  if (!isDense && constraint.arrayDepth == 0) {
    if (code == "{}" && constraint.kind == AttributeKind::kString) return R"("")";
    const bool isLiteral = type || code.starts_with('"') || code == "{}";
    return isLiteral && constraint.kind != AttributeKind::kAny ? spellOne(code) : "";
  }

  std::vector<std::string> elements;
  if (const auto list = match(code, "{^}")) {
    for (const std::string_view each : split(list->subject, ","))
      elements.push_back(spellOne(each));
  } else if (code != "{}") {
    return {};
  }
  if (!isDense) return fmt::format("[{}]", fmt::join(elements, ", "));
  return fmt::format("array<{}{}{}>", ir::toString(type), elements.empty() ? "" : ": ",
                     fmt::join(elements, ", "));
}

/// Null if only a C++ compiler could tell.
ir::Attribute readDefault(ir::Context& context, const AttributeConstraint& constraint,
                          const Record* enumeration, std::string_view code) {
  if (enumeration != nullptr) return readEnumDefault(context, constraint, *enumeration, code);
  const Result<ir::Attribute> parsed = ir::parseAttribute(context, spellDefault(constraint, code));
  return parsed.ok() && constraint.admits(*parsed) ? *parsed : ir::Attribute();
}

}  // namespace

ir::Attribute getEnumAttribute(ir::Context& context, const AttributeConstraint& constraint,
                               uint64_t value) {
  if (!constraint.enumeration->admits(value)) return {};
  if (constraint.kind == AttributeKind::kDialect) return constraint.getDialectEnum(context, value);
  const ir::Type type = constraint.type.getFixedType();
  if (!type || !type.isIntOrIndex()) return {};
  return ir::IntegerAttr::get(context, type, static_cast<int64_t>(value));
}

ir::Attribute readEnumConstant(ir::Context& context, Predicates& predicates,
                               const Record& attribute, std::string_view code) {
  const Record& base = getBase(attribute);
  AttributeConstraint constraint = approximateAttribute(predicates.translate(base));
  const Record* enumeration = addAnyEnum(base, constraint);
  if (enumeration == nullptr) return {};
  return readEnumDefault(context, constraint, *enumeration, normalize(code));
}

InherentAttribute readAttribute(ir::Context& context, Predicates& predicates, std::string_view name,
                                const Record& attribute) {
  AttributeConstraint constraint = approximateAttribute(predicates.translate(attribute));
  const Record& base = getBase(attribute);
  if (base.name == "SymbolNameAttr") constraint.kind = AttributeKind::kSymbolName;
  const Record* enumeration = addAnyEnum(base, constraint);

  InherentAttribute result{{ir::StringAttr::get(context, name), attribute.getBit("isOptional")}};
  // Upstream stores a default only if the attribute is not optional.
  const std::string& defaultValue = attribute.getText("defaultValue");
  if (!result.definition.optional && !defaultValue.empty()) {
    result.definition.defaultValue =
        readDefault(context, constraint, enumeration, normalize(defaultValue));
    result.definition.optional = !result.definition.defaultValue;
  }

  // Upstream leaves out a type exactly when it can build `valueType`, and a format here does so
  // exactly when the constraint has one type.
  const Record& valueType = attribute.getRecord("valueType");
  const bool hidesType = !valueType.getText("builderCall").empty() && valueType.name != "NoneType";
  const bool isNumber =
      constraint.kind == AttributeKind::kInteger || constraint.kind == AttributeKind::kFloat;
  if (constraint.arrayDepth == 0 && isNumber && !hidesType) constraint.type = {};
  result.hasKnownSyntax = (!hidesType || (isNumber && constraint.type.getFixedType())) &&
                          (enumeration != nullptr || !base.isa("EnumAttrInfo"));
  result.definition.constraint = std::move(constraint);
  return result;
}

}  // namespace pdlvm::ods
