#include "pdlvm/frontend/drr/constants.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <vector>

#include "pdlvm/frontend/ods/attributes.h"
#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/ir/text/parser.h"

namespace pdlvm::drr {
namespace {

// The `spell` functions take normalized C++, and give MLIR's text, or else an empty one.

struct Spelling {
  std::string_view cpp;
  /// `{0}` is the first capture other than the subject.
  std::string_view text;
};

constexpr auto kTypeSpellings = std::to_array<Spelling>({
    {"$_builder.getI#Type()", "i{0}"},
    {"$_builder.getIntegerType(#)", "i{0}"},
    {"$_builder.getIntegerType(#,true)", "si{0}"},
    {"$_builder.getIntegerType(#,false)", "ui{0}"},
    {"$_builder.getIndexType()", "index"},
    {"$_builder.getF#Type()", "f{0}"},
    {"$_builder.getBF16Type()", "bf16"},
    {"$_builder.getType<BFloat16Type>()", "bf16"},
    {"$_builder.getNoneType()", "none"},
    {"$_builder.getType<NoneType>()", "none"},
});

/// The subject is a number, and the text is its type.
constexpr auto kNumberSpellings = std::to_array<Spelling>({
    {"$_builder.getI#IntegerAttr(^)", "i{0}"},
    {"$_builder.getSI32IntegerAttr(^)", "si32"},
    {"$_builder.getUI32IntegerAttr(^)", "ui32"},
    {"$_builder.getIndexAttr(^)", "index"},
    {"$_builder.getBoolAttr(^)", "i1"},
    {"$_builder.getF#FloatAttr(^)", "f{0}"},
});

/// The subject is a list in braces, and the text is the type of its elements, or empty for strings.
constexpr auto kArraySpellings = std::to_array<Spelling>({
    {"$_builder.getI#ArrayAttr(^)", "i{0}"},
    {"$_builder.getF#ArrayAttr(^)", "f{0}"},
    {"$_builder.getBoolArrayAttr(^)", "i1"},
    {"$_builder.getStrArrayAttr(^)", ""},
    {"$_builder.getArrayAttr(^)", ""},
});

constexpr auto kDenseArraySpellings = std::to_array<Spelling>({
    {"$_builder.getDenseI#ArrayAttr(^)", "i{0}"},
    {"$_builder.getDenseF#ArrayAttr(^)", "f{0}"},
});

/// Gives the text and the subject.
std::optional<std::pair<std::string, std::string_view>> findSpelling(
    std::span<const Spelling> spellings, std::string_view code) {
  for (const Spelling& spelling : spellings) {
    const std::optional<ods::Captures> captures = ods::match(code, spelling.cpp);
    if (!captures) continue;
    const std::string_view first = captures->others.empty() ? "" : captures->others.front();
    return std::pair(fmt::format(fmt::runtime(spelling.text), first), captures->subject);
  }
  return std::nullopt;
}

std::string spellType(std::string_view code) {
  const auto found = findSpelling(kTypeSpellings, code);
  return found ? found->first : "";
}

/// Without its type.
std::string spellLiteral(std::string_view code, std::string_view type) {
  const bool isFloat = type.find('f') != std::string_view::npos;
  if (!isFloat && (code == "true" || code == "false")) return code == "true" ? "1" : "0";
  // In a wider type, a literal that has been rounded to a float is another number.
  if (type == "f32" && code.ends_with('f')) code.remove_suffix(1);
  const std::string_view digits = code.substr(code.starts_with('-') ? 1 : 0);
  const bool isOctal = digits.size() > 1 && digits[0] == '0' && ir::isDigit(digits[1]);
  if (digits.empty() || isOctal ||
      digits.find_first_not_of(isFloat ? "0123456789.e-" : "0123456789") !=
          std::string_view::npos) {
    return {};
  }
  std::string text(code);
  if (isFloat && text.find('.') == std::string::npos) {
    // The integer -0 is the float +0.
    if (text == "-0") text = "0";
    text.insert(std::min(text.find('e'), text.size()), ".0");
  }
  return text;
}

std::string spellNumber(std::string_view code, std::string_view type) {
  const std::string literal = spellLiteral(code, type);
  return literal.empty() || type.empty() ? "" : fmt::format("{} : {}", literal, type);
}

/// C++ and MLIR read most escapes differently.
std::string spellString(std::string_view code) {
  const bool isPlain = code.size() >= 2 && code.front() == '"' &&
                       code.find_first_of("\"\\", 1) == code.size() - 1 && code.back() == '"';
  return isPlain ? std::string(code) : "";
}

template <class Spell>
std::optional<std::string> spellElements(std::string_view code, Spell spell) {
  if (code == "{}") return "";
  const std::optional<ods::Captures> list = ods::match(code, "{^}");
  if (!list) return std::nullopt;
  std::vector<std::string> elements;
  for (const std::string_view each : ods::split(list->subject, ",")) {
    if (elements.emplace_back(spell(each)).empty()) return std::nullopt;
  }
  return fmt::format("{}", fmt::join(elements, ", "));
}

std::string spellArray(std::string_view code) {
  if (const auto array = findSpelling(kArraySpellings, code)) {
    const auto elements = spellElements(array->second, [&](std::string_view each) {
      return array->first.empty() ? spellString(each) : spellNumber(each, array->first);
    });
    return elements ? fmt::format("[{}]", *elements) : "";
  }
  const auto array = findSpelling(kDenseArraySpellings, code);
  if (!array) return {};
  const auto elements = spellElements(
      array->second, [&](std::string_view each) { return spellLiteral(each, array->first); });
  if (!elements) return {};
  return fmt::format("array<{}{}{}>", array->first, elements->empty() ? "" : ": ", *elements);
}

std::string spellAttribute(std::string_view code) {
  if (code == "$_builder.getUnitAttr()" || code == "((true)?$_builder.getUnitAttr():nullptr)") {
    return "unit";
  }
  if (const auto number = findSpelling(kNumberSpellings, code)) {
    return spellNumber(number->second, number->first);
  }
  for (const char* form : {"$_builder.getIntegerAttr(%,^)", "IntegerAttr::get(%,^)",
                           "$_builder.getFloatAttr(%,^)", "FloatAttr::get(%,^)"}) {
    if (const auto call = ods::match(code, form)) {
      return spellNumber(call->subject, spellType(call->others[0]));
    }
  }
  if (const auto call = ods::match(code, "$_builder.getStringAttr(^)")) {
    return spellString(call->subject);
  }
  if (const auto call = ods::match(code, "SymbolRefAttr::get($_builder.getContext(),^)")) {
    return "@" + spellString(call->subject);
  }
  if (const auto call = ods::match(code, "TypeAttr::get(^)")) return spellType(call->subject);
  return spellArray(code);
}

/// `IntegerAttr()`, and the like. MLIR's functions start in lower case, and its classes do not.
bool isNullAttribute(std::string_view code) {
  if (code == "((false)?$_builder.getUnitAttr():nullptr)") return true;
  for (const char* form : {"@()", "@{}"}) {
    const std::optional<ods::Captures> call = ods::match(code, form);
    if (!call) continue;
    const std::string_view name = ods::split(call->others[0], "::").back();
    return name == "Attribute" || (name.ends_with("Attr") && name[0] >= 'A' && name[0] <= 'Z');
  }
  return false;
}

}  // namespace

std::optional<ir::Type> Constants::readType(std::string_view code) const {
  const Result<ir::Type> type = ir::parseType(context_, spellType(ods::normalize(code)));
  return type.ok() ? std::optional(*type) : std::nullopt;
}

std::optional<ir::Attribute> Constants::readAttribute(std::string_view code) const {
  const std::string normalized = ods::normalize(code);
  if (isNullAttribute(normalized)) return ir::Attribute();
  const Result<ir::Attribute> attribute = ir::parseAttribute(context_, spellAttribute(normalized));
  return attribute.ok() ? std::optional(*attribute) : std::nullopt;
}

std::optional<ir::Attribute> Constants::build(const ods::Record& attribute,
                                              std::string_view value) const {
  if (const ir::Attribute found = ods::readEnumConstant(context_, predicates_, attribute, value)) {
    return found;
  }
  return readAttribute(spellBuilderCall(attribute, value));
}

std::optional<ir::Attribute> Constants::buildProperty(const ods::Record& property,
                                                      std::string_view value) const {
  const std::string code = ods::normalize(value);
  const Result<ir::Attribute> attribute =
      ir::parseAttribute(context_, property.getText("storageType") == "std::string"
                                       ? spellString(code)
                                       : spellNumber(code, getIntegerType(property)));
  return attribute.ok() ? std::optional(*attribute) : std::nullopt;
}

std::string spellBuilderCall(const ods::Record& attribute, std::string_view value) {
  // Its other placeholders are for later.
  std::string code = attribute.getText("constBuilderCall");
  for (size_t at = 0; (at = code.find("$0", at)) != std::string::npos; at += value.size()) {
    code.replace(at, 2, value);
  }
  return code;
}

std::string_view getIntegerType(const ods::Record& property) {
  const std::string conversion = ods::normalize(property.getText("convertToAttribute"));
  if (conversion != "return convertToAttribute($_ctxt,$_storage);") return {};
  const std::string& type = property.getText("storageType");
  if (type == "bool") return "i1";
  if (type == "int32_t") return "i32";
  return type == "int64_t" ? "i64" : "";
}

}  // namespace pdlvm::drr
