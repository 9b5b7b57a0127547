#include "pdlvm/ir/text/line_cache.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "pdlvm/ir/text/spelling_cache.h"
#include "pdlvm/support/hash.h"

namespace pdlvm::ir {
namespace {

constexpr size_t kLongestLine = 256;
/// How far past the end of a line the functions below may look.
constexpr size_t kLookPast = 16;
constexpr unsigned kSlotBits = 12;

bool skip(const char*& at, std::string_view text) {
  const bool isThere = std::memcmp(at, text.data(), text.size()) == 0;
  at += isThere ? text.size() : 0;
  return isThere;
}

/// Reads one to seven digits with no needless zero. Their count cannot be predicted, so it takes
/// them all at once, as the bytes of a word.
std::optional<uint32_t> readNumber(const char*& at) {
  constexpr uint64_t kEachByte = 0x0101010101010101;
  uint64_t word = 0;
  std::memcpy(&word, at, sizeof(word));
  if constexpr (std::endian::native == std::endian::big) word = __builtin_bswap64(word);
  word ^= kEachByte * '0';
  const uint64_t aboveNine = (word | (word + (kEachByte * (0x80 - 10)))) & (kEachByte * 0x80);
  const auto count = static_cast<unsigned>(std::countr_zero(aboveNine)) / 8;
  if (count == 0 || count == 8 || (at[0] == '0' && isDigit(at[1]))) return std::nullopt;
  at += count;
  // Each step joins neighbours: digits to pairs, pairs to fours, and those to the whole.
  word <<= 8 * (8 - count);
  word = ((word * 10) + (word >> 8U)) & 0x00FF00FF00FF00FF;
  word = ((word * 100) + (word >> 16U)) & 0x0000FFFF0000FFFF;
  return static_cast<uint32_t>((word * 10'000) + (word >> 32U));
}

}  // namespace

[[gnu::flatten]] std::optional<LineCache::Line> LineCache::split(std::string_view text,
                                                                 const NameScopes& names) {
  const size_t length = text.substr(0, kLongestLine).find('\n');
  if (length == std::string_view::npos || length + kLookPast > text.size()) return std::nullopt;
  const char* at = text.data();
  const char* end = at + length;

  if (!skip(at, "%") || !readNumber(at)) return std::nullopt;
  Line line{.result = {text.data() + 1, at}};
  if (!skip(at, " = \"")) return std::nullopt;
  const size_t nameLength = std::string_view(at, end).find('"');
  if (nameLength == std::string_view::npos) return std::nullopt;
  line.name = {at - 1, nameLength + 2};
  at += nameLength + 1;

  if (!skip(at, "(")) return std::nullopt;
  operands_.clear();
  for (bool hasMore = skip(at, "%"); hasMore; hasMore = skip(at, ", %")) {
    const bool isArgument = skip(at, NameScopes::kValuePrefix);
    const std::optional<uint32_t> number = readNumber(at);
    const Value operand = number ? names.findNumberedValue(isArgument, *number) : Value();
    if (!operand) return std::nullopt;
    operands_.push_back(operand);
  }
  if (*at != ')') return std::nullopt;
  line.tail = {at, end[-1] == '\r' ? end - 1 : end};
  slot_ = scatter(SpellingHash()(line.name) + SpellingHash()(line.tail)) >> (64 - kSlotBits);
  return line;
}

Operation* LineCache::create(const Line& line, Location location) const {
  if (entries_.empty()) return nullptr;
  const Entry& entry = entries_[slot_];
  const std::string_view spelling = entry.spelling;
  if (!spelling.starts_with(line.name) || spelling.substr(line.name.size()) != line.tail ||
      !std::ranges::equal(operands_, entry.operands, {}, &Value::getType)) {
    return nullptr;
  }
  return Operation::create({.name = entry.name,
                            .location = location,
                            .operands = operands_,
                            .types = {&entry.result, 1},
                            .properties = entry.properties,
                            .attributes = entry.attributes});
}

void LineCache::remember(const Line& line, const Operation& op) {
  // With an escape, the name may go on past its second quote.
  if (op.getNumResults() != 1 || op.getNumRegions() + op.getNumSuccessors() != 0 ||
      line.name.find('\\') != std::string_view::npos) {
    return;
  }
  entries_.resize(size_t{1} << kSlotBits);
  Entry& entry = entries_[slot_];
  entry.spelling.assign(line.name).append(line.tail);
  entry.name = op.getName();
  entry.properties = op.getProperties();
  entry.attributes = op.getDiscardableAttrs();
  entry.result = op.getResult(0).getType();
  entry.operands.clear();
  for (const Value operand : op.getOperands()) entry.operands.push_back(operand.getType());
}

}  // namespace pdlvm::ir
