#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "pdlvm/engine/builtins/arrays.h"

namespace pdlvm::builtins {

/// Making strings.
template <Host H>
class StringFunctions {
  using Arrays = ArrayFunctions<H>;
  using Attribute = H::Attribute;

 public:
  /// A number's digits, with no type. Nothing for a float that has no decimal spelling.
  static std::optional<std::string> spellNumber(Attribute number) {
    std::string text = H::print(number);
    if (text.starts_with("0x") && H::kindOf(H::attributeType(number)) == TypeKind::kFloat) {
      return std::nullopt;
    }
    return text.substr(0, text.find(" : "));
  }

  static Attribute make(Call<H> call, std::string_view text) {
    return call.charge(Attribute(H::internAttributeName(call.context(), text)), text.size());
  }

 private:
  static std::optional<std::string> spellPart(Attribute part) {
    if (const auto string = H::asName(part)) return std::string(string.getValue());
    if (const auto path = H::symbolPath(part); path.size() == 1) {
      return std::string(path.front().getValue());
    }
    if (Numbers<H>::readInt64(part) == kDynamicSize) return "?";
    if (H::isNumber(part)) return spellNumber(part);
    return H::asType(part) ? std::optional(H::print(part)) : std::nullopt;
  }

  static Attribute join(Call<H> call, Attribute parts, Attribute separator) {
    const std::optional<size_t> count = Arrays::sizeOf(parts);
    const auto between = H::asName(separator);
    if (!count || !between) return {};
    std::string text;
    for (size_t i = 0; i < *count; ++i) {
      const std::optional<std::string> part = spellPart(Arrays::elementOf(call, parts, i));
      if (!part) return {};
      if (i != 0) text += std::string_view(between.getValue());
      text += *part;
      if (text.size() > kMaxListSize) return {};
    }
    return make(call, text);
  }

 public:
  static constexpr Builtin kAll[] = {constraint<join>("Join")};
};

}  // namespace pdlvm::builtins
