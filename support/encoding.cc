#include "pdlvm/support/encoding.h"

#include <fmt/core.h>

#include <bit>

namespace pdlvm {
namespace {

struct InvisibleRange {
  uint32_t first;
  uint32_t last;
  std::string_view name;
};

constexpr InvisibleRange kInvisibleRanges[] = {
    {0x0000, 0x001F, "a control character"},  {0x007F, 0x009F, "a control character"},
    {0x00A0, 0x00A0, "a no-break space"},     {0x00AD, 0x00AD, "a soft hyphen"},
    {0x061C, 0x061C, "a direction mark"},     {0x1680, 0x1680, "a special space"},
    {0x180E, 0x180E, "a zero-width space"},   {0x2000, 0x200A, "a special space"},
    {0x200B, 0x200B, "a zero-width space"},   {0x200C, 0x200D, "a zero-width joiner or non-joiner"},
    {0x200E, 0x200F, "a direction mark"},     {0x2028, 0x2029, "a line or paragraph separator"},
    {0x202A, 0x202E, "a direction mark"},     {0x202F, 0x202F, "a narrow no-break space"},
    {0x205F, 0x205F, "a special space"},      {0x2060, 0x2064, "an invisible joiner or operator"},
    {0x2066, 0x2069, "a direction mark"},     {0x3000, 0x3000, "an ideographic space"},
    {0xFE00, 0xFE0F, "a variation selector"}, {0xFEFF, 0xFEFF, "a byte-order mark"},
};

/// Empty for a character that can be seen.
std::string_view nameIfInvisible(uint32_t code) {
  for (const auto& [first, last, name] : kInvisibleRanges) {
    if (first <= code && code <= last) return name;
  }
  return {};
}

}  // namespace

std::optional<Character> decodeCharacter(std::string_view text) {
  if (text.empty()) return std::nullopt;
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0x80) return Character{lead, 1};
  const auto length = static_cast<size_t>(std::countl_one(lead));
  if (lead < 0xC2 || lead > 0xF4 || length > text.size()) return std::nullopt;
  uint32_t code = lead & (0x7FU >> length);
  for (const char c : text.substr(1, length - 1)) {
    if (!isContinuationByte(c)) return std::nullopt;
    code = (code << 6U) | (static_cast<unsigned char>(c) & 0x3FU);
  }
  return Character{code, length};
}

bool isInvisible(uint32_t code) { return !nameIfInvisible(code).empty(); }

std::string describeStrayCharacter(std::string_view text) {
  if (text.empty() || (text.front() >= ' ' && text.front() <= '~')) return {};
  const std::optional<Character> character = decodeCharacter(text);
  if (!character) {
    return fmt::format("unexpected byte 0x{:02X}, which is not UTF-8",
                       static_cast<unsigned char>(text.front()));
  }
  const std::string_view name = nameIfInvisible(character->code);
  return fmt::format("unexpected character U+{:04X} ({})", character->code,
                     name.empty() ? text.substr(0, character->length) : name);
}

}  // namespace pdlvm
