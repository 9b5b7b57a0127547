#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "pdlvm/engine/builtins/parameter_list.h"
#include "pdlvm/engine/builtins/strings.h"

namespace pdlvm::builtins {

/// The parameters of a dialect's attributes and types. A type comes and goes as an attribute.
template <Host H>
class ParameterFunctions {
  using Arrays = ArrayFunctions<H>;
  using Strings = StringFunctions<H>;
  using Attribute = H::Attribute;
  using Text = std::optional<std::string>;

  /// Each call reads them all, so this keeps a loop over them linear.
  static constexpr size_t kMaxParameters = 1000;

  /// `text` gets what the list points into.
  static std::optional<ParameterList> read(Call<H> call, Attribute attribute, std::string& text) {
    if (!H::isOfDialect(attribute)) return std::nullopt;
    text = H::print(attribute);
    std::optional<ParameterList> list = ParameterList::parse(text);
    if (!list || list->parameters().size() <= kMaxParameters) return list;
    call.fail("is given more than " + std::to_string(kMaxParameters) + " parameters to read");
    return std::nullopt;
  }

  /// The index that `key` gives, by name or by number. It is the size of the list for a name that
  /// is not there, and for the number after the last.
  static std::optional<size_t> find(const ParameterList& list, Attribute key) {
    const auto name = H::asName(key);
    if (!name) return Numbers<H>::readPlace(key, list.parameters().size());
    return isKeyword(name.getValue()) ? std::optional(list.find(name.getValue())) : std::nullopt;
  }

  /// As a parameter that takes the place of `old`, which may be empty. That shows whether the
  /// dialect wants a keyword or a string, and a number with a type or without.
  static Text spell(Call<H> call, Attribute value, std::string_view old) {
    if (const auto string = H::asName(value); string && isKeyword(old)) {
      return isKeyword(string.getValue()) ? Text(string.getValue()) : std::nullopt;
    }
    const bool hasTypes = old.find(':') != std::string_view::npos;
    if (H::isNumber(value) && !hasTypes) return Strings::spellNumber(value);
    const std::optional<size_t> size = Arrays::sizeOf(value);
    if (!size || hasTypes || old.starts_with("array<") || Arrays::holdsArrays(value)) {
      return H::print(value);
    }
    std::string text = "[";
    for (size_t i = 0; i < *size; ++i) {
      const Text element = spell(call, Arrays::elementOf(call, value, i), {});
      if (!element) return std::nullopt;
      text.append(i != 0 ? ", " : "").append(*element);
    }
    return text + "]";
  }

  static Attribute parse(Call<H> call, const std::string& text) {
    if (text.size() > kMaxListSize || !ParameterList::parse(text)) return {};
    const Result<Attribute> parsed = H::parseAttribute(call.context(), text);
    return parsed.ok() ? call.charge(*parsed, text.size()) : Attribute();
  }

  static Found<Attribute> mnemonic(Call<H> call, Attribute attribute) {
    std::string text;
    const std::optional<ParameterList> list = read(call, attribute, text);
    return list ? Strings::make(call, list->name()) : Attribute();
  }

  static Attribute numParameters(Call<H> call, Attribute attribute) {
    std::string text;
    const std::optional<ParameterList> list = read(call, attribute, text);
    return list ? Numbers<H>::makeCount(call, list->parameters().size()) : Attribute();
  }

  static Found<Attribute> parameter(Call<H> call, Attribute attribute, Attribute key) {
    std::string text;
    const std::optional<ParameterList> list = read(call, attribute, text);
    const std::optional<size_t> index = list ? find(*list, key) : std::nullopt;
    if (!list || !index) return std::nullopt;
    if (*index == list->parameters().size()) return Attribute();
    const std::string_view value = list->parameters()[*index].value;
    const Result<Attribute> parsed = H::parseAttribute(call.context(), value);
    return parsed.ok() ? *parsed : Strings::make(call, withoutSpacing(value));
  }

  static Attribute parameterOr(Call<H> call, Attribute attribute, Attribute key,
                               Attribute otherwise) {
    const Found<Attribute> found = parameter(call, attribute, key);
    if (!found) return {};
    return *found ? *found : otherwise;
  }

  static Attribute withParameter(Call<H> call, Attribute attribute, Attribute key,
                                 Attribute value) {
    std::string text;
    const std::optional<ParameterList> list = read(call, attribute, text);
    const std::optional<size_t> index = list ? find(*list, key) : std::nullopt;
    if (!list || !index) return {};
    const bool isNew = *index == list->parameters().size();
    const Text spelt = spell(call, value, isNew ? "" : list->parameters()[*index].value);
    if (!spelt) return {};
    if (!isNew) return parse(call, list->replace(*index, *spelt));
    const auto name = H::asName(key);
    return parse(call, list->append(name ? std::string_view(name.getValue()) : "", *spelt));
  }

  static Attribute assemble(Call<H> call, char sigil, Attribute name, Attribute parameters) {
    const auto mnemonic = H::asName(name);
    const std::optional<size_t> count = Arrays::sizeOf(parameters);
    if (!mnemonic || !isKeyword(mnemonic.getValue()) || !count) return {};
    std::string text = sigil + std::string(mnemonic.getValue());
    for (size_t i = 0; i < *count; ++i) {
      const Text spelt = spell(call, Arrays::elementOf(call, parameters, i), {});
      if (!spelt || text.size() > kMaxListSize) return {};
      text.append(i == 0 ? "<" : ", ").append(*spelt);
    }
    return parse(call, *count != 0 ? text + ">" : text);
  }

  static Attribute makeAttr(Call<H> call, Attribute name, Attribute parameters) {
    return assemble(call, '#', name, parameters);
  }

  static H::Type makeType(Call<H> call, Attribute name, Attribute parameters) {
    const Attribute made = assemble(call, '!', name, parameters);
    return made ? H::asType(made) : typename H::Type();
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<mnemonic>("Mnemonic"),           constraint<numParameters>("NumParameters"),
      constraint<parameter>("Parameter"),         constraint<parameterOr>("ParameterOr"),
      constraint<withParameter>("WithParameter"), constraint<makeAttr>("MakeAttr"),
      constraint<makeType>("MakeType"),
  };
};

}  // namespace pdlvm::builtins
