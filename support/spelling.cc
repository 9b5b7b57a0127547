#include "pdlvm/support/spelling.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

namespace pdlvm {
namespace {

/// Longer names get no suggestion, which bounds the cost of each comparison.
constexpr size_t kLongestName = 100;

bool isSameLetter(char a, char b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return lower(a) == lower(b);
}

/// Insertions, deletions, changes and swaps of neighbours. A change of case is free.
size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<size_t> twoAbove(b.size() + 1);
  std::vector<size_t> above(b.size() + 1);
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (size_t i = 1; i <= a.size(); ++i) {
    std::swap(twoAbove, above);
    std::swap(above, row);
    row[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t change = isSameLetter(a[i - 1], b[j - 1]) ? 0 : 1;
      row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
      if (i > 1 && j > 1 && isSameLetter(a[i - 1], b[j - 2]) && isSameLetter(a[i - 2], b[j - 1])) {
        row[j] = std::min(row[j], twoAbove[j - 2] + 1);
      }
    }
  }
  return row.back();
}

/// Removes the parts between dots that both names start or end with.
void removeCommonParts(std::string_view& a, std::string_view& b) {
  for (size_t dot = a.find('.');
       dot != std::string_view::npos && b.starts_with(a.substr(0, dot + 1)); dot = a.find('.')) {
    a.remove_prefix(dot + 1);
    b.remove_prefix(dot + 1);
  }
  for (size_t dot = a.rfind('.'); dot != std::string_view::npos && b.ends_with(a.substr(dot));
       dot = a.rfind('.')) {
    b.remove_suffix(a.size() - dot);
    a = a.substr(0, dot);
  }
}

/// Nothing if `candidate` is not close.
std::optional<size_t> costOfMeaning(std::string_view written, std::string_view candidate) {
  constexpr size_t kCharactersPerEdit = 3;
  const size_t wholeSize = written.size();
  removeCommonParts(written, candidate);
  const auto hasDot = [](std::string_view name) {
    return name.find('.') != std::string_view::npos;
  };
  if (hasDot(written) && hasDot(candidate)) return std::nullopt;
  size_t mostEdits = written.size() / kCharactersPerEdit;
  // The parts that agree vouch for a short one, and a whole part is not left out by mistake.
  if (written.size() == 2 && wholeSize > 2) mostEdits = 1;
  if (hasDot(written)) mostEdits = std::min<size_t>(mostEdits, 1);
  const size_t distance = editDistance(written, candidate);
  if (distance <= mostEdits) return distance;
  const bool isStart = mostEdits != 0 && candidate.starts_with(written) && !hasDot(candidate);
  return isStart ? std::optional(distance) : std::nullopt;
}

}  // namespace

void Suggestion::consider(std::string_view candidate) {
  if (candidate.empty() || std::max(candidate.size(), misspelt_.size()) > kLongestName) return;
  const std::optional<size_t> cost = costOfMeaning(misspelt_, candidate);
  if (cost && (*cost < cost_ || (*cost == cost_ && candidate < best_))) {
    best_ = candidate;
    cost_ = *cost;
  }
}

Diagnostic Suggestion::addTo(Diagnostic diagnostic) const {
  diagnostic.message += text();
  if (isFound()) diagnostic.correction = {std::string(misspelt_), best_};
  return diagnostic;
}

std::string Suggestion::text() const {
  return best_.empty() ? "" : "; did you mean `" + best_ + "`?";
}

}  // namespace pdlvm
