#include "pdlvm/ir/text/line_cache.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <functional>
#include <span>

namespace pdlvm::ir {
namespace {

/// How far past the end of a line the functions below may look.
constexpr size_t kLookPast = 16;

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

/// Reads what follows a `%`, on a line that is known to end. Empty if it is no usual name.
std::string_view readName(const char*& at) {
  const char* start = at;
  if (isDigit(*at)) return readNumber(at) ? std::string_view(start, at) : std::string_view();
  while (isSuffixPart(*at)) ++at;
  return {start, at};
}

/// The same, and null unless it is the name of a value.
Value readValue(const char*& at, const NameScopes& names) {
  const char* start = at;
  const bool isArgument = skip(at, NameScopes::kValuePrefix);
  if (const std::optional<uint32_t> number = readNumber(at); number && !isSuffixPart(*at))
    return names.findNumberedValue(isArgument, *number);
  at = start;
  return isDigit(*at) ? Value() : names.findNamedValue(readName(at));
}

std::string_view withoutLocation(std::string_view line) {
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line.ends_with(')') && !line.ends_with("()") ? line.substr(0, line.find(" loc(")) : line;
}

bool hasRepeats(std::span<const Value> values) {
  return std::ranges::any_of(values,
                             [&](Value each) { return std::ranges::count(values, each) > 1; });
}

bool areOneValue(std::span<const Value> values) {
  return std::ranges::adjacent_find(values, std::not_equal_to()) == values.end();
}

}  // namespace

void LineCache::addToKey(std::string_view text) {
  std::memcpy(&key_[keySize_], text.data(), text.size());
  keySize_ += text.size();
}

/// Custom syntax ends where an optional part is missing, so it depends on the token that follows.
bool LineCache::addNextToken(std::string_view text) {
  const char* start = std::ranges::find_if_not(text, isSpace);
  const std::string_view next = std::string_view(start, text.end()).substr(0, kLongestToken);
  if (next.empty()) return false;
  const bool isWord = isIdentifierStart(next.front());
  addToKey("\n");
  addToKey({start, isWord ? std::ranges::find_if_not(next, isIdentifierPart) : start + 1});
  return isWord || next.front() == '%' || next.front() == '}' || next.front() == '"';
}

[[gnu::flatten]] std::optional<LineCache::Line> LineCache::split(std::string_view text,
                                                                 const NameScopes& names) {
  const size_t length = text.substr(0, kLongestLine).find('\n');
  if (length == std::string_view::npos || length + kLookPast > text.size()) return std::nullopt;
  const std::string_view whole = withoutLocation(text.substr(0, length));
  if (whole.ends_with('{')) return std::nullopt;
  const char* at = whole.data();
  Line line{.end = whole.data() + whole.size()};
  if (skip(at, "%")) {
    line.result = readName(at);
    if (line.result.empty() || !skip(at, " = ") || at >= line.end) return std::nullopt;
  }
  line.start = at;

  keySize_ = 0;
  operands_.clear();
  // The generic form has its operands in one list.
  const bool isGeneric = *at == '"';
  for (size_t gap = 0; (!isGeneric || operands_.empty()) &&
                       (gap = std::string_view(at, line.end).find('%')) != std::string::npos;) {
    addToKey({at, gap + 1});
    at += gap + 1;
    while (operands_.emplace_back(readValue(at, names)) && skip(at, ", %")) addToKey(", %");
    if (!operands_.back() || *at == '#') return std::nullopt;
  }
  addToKey({at, line.end});
  if (!isGeneric && !addNextToken({line.end, text.end()})) return std::nullopt;
  hash_ = SpellingHash()(key());
  return line;
}

const LineCache::Entry* LineCache::find(std::string_view defaultDialect) const {
  const Entry* entry = entries_.find(hash_);
  const bool isSame = entry != nullptr && entry->key == key() &&
                      (key_.front() == '"' || entry->defaultDialect == defaultDialect) &&
                      std::ranges::equal(operands_, entry->operands, {},
                                         [](Value each) { return each.getType(); }) &&
                      (!entry->needsOneValue || areOneValue(operands_));
  return isSame ? entry : nullptr;
}

Operation* LineCache::create(const Entry& entry, Location location) const {
  Operation* op = Operation::create({.name = entry.name,
                                     .location = location,
                                     .operands = operands_,
                                     .types = {&entry.result, entry.result ? 1U : 0U},
                                     .properties = entry.properties,
                                     .attributes = entry.attributes,
                                     .numRegions = entry.body ? 1U : 0U});
  if (entry.body) entry.body->build(op->getRegion(0), location);
  return op;
}

void LineCache::remember(const Line& line, const Operation& op,
                         const std::optional<ImpliedBody>& body, std::string_view defaultDialect,
                         const Charge& charge) {
  if (op.getNumResults() != (line.result.empty() ? 0 : 1) || op.getNumRegions() != (body ? 1 : 0) ||
      op.getNumSuccessors() != 0 || !std::ranges::equal(op.getOperands(), operands_)) {
    return;
  }
  // What looked like an operand may be a part of the name.
  if (*line.start == '"' && !key().substr(1).starts_with(op.getName().str())) return;
  // Custom syntax may spell the operands in another order, which does not show if two are the same.
  const bool hidesOrder = *line.start != '"' && hasRepeats(operands_);
  if (hidesOrder && !areOneValue(operands_)) return;
  Entry& entry = entries_.claim(hash_);
  entry.key = key();
  entry.name = op.getName();
  entry.defaultDialect = defaultDialect;
  entry.properties = op.getProperties();
  entry.attributes = op.getDiscardableAttrs();
  entry.result = op.getNumResults() != 0 ? op.getResult(0).getType() : Type();
  entry.operands.resize(operands_.size());
  std::ranges::transform(operands_, entry.operands.begin(), &Value::getType);
  entry.needsOneValue = hidesOrder;
  entry.body = body;
  entry.charge = charge;
}

}  // namespace pdlvm::ir
