#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "pdlvm/analysis/check/rule_facts.h"

namespace pdlvm::check {

/// Finds the rules that may match the same operation as another, without looking at those that want
/// a different constant in the same place. It is a trie over those constants.
class RivalIndex {
 public:
  /// Bounds the work for one rule in a set where all may overlap.
  static constexpr size_t kMaxRivals = 256;

  explicit RivalIndex(const rule::Questions& questions) : questions_(questions), nodes_(1) {}

  void add(const Rule& rule);
  /// Best first. If there are too many, it prefers those that ask what `rule` asks.
  std::vector<const Rule*> findRivals(const Rule& rule) const;

 private:
  /// A question with many answers, or a position that is compared with a number.
  using Key = std::pair<rule::QuestionId, rule::PositionId>;
  using Answers = std::map<Key, ir::Attribute>;

  struct Branch {
    std::unordered_map<ir::Attribute, size_t, ir::HandleHash> byAnswer;
    /// The same nodes, oldest first.
    std::vector<size_t> nodes;
  };

  struct Node {
    std::vector<const Rule*> rules;
    std::map<Key, Branch> branches;
  };

  Answers collectAnswers(const Rule& rule) const;

  const rule::Questions& questions_;
  std::deque<Node> nodes_;
};

}  // namespace pdlvm::check
