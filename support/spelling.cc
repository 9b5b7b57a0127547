#include "support/spelling.h"

#include <algorithm>
#include <numeric>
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

}  // namespace

Suggestion::Suggestion(std::string_view misspelt)
    : misspelt_(misspelt), distance_((misspelt.size() + 1) / 3) {}

void Suggestion::consider(std::string_view candidate) {
  if (candidate.empty() || std::max(candidate.size(), misspelt_.size()) > kLongestName) return;
  const size_t distance = editDistance(misspelt_, candidate);
  if (distance < distance_ || (distance == distance_ && (best_.empty() || candidate < best_))) {
    best_ = candidate;
    distance_ = distance;
  }
}

std::string Suggestion::text() const {
  return best_.empty() ? "" : "; did you mean `" + best_ + "`?";
}

}  // namespace pdlvm
