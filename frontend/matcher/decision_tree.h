#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "pdlvm/frontend/rule/rule.h"

namespace pdlvm::matcher {

using rule::Position;
using rule::PositionId;
using rule::Question;
using rule::QuestionId;
using rule::Questions;
using rule::Test;

/// The tests of all patterns, merged.
///
/// A node is a list of alternatives, all of which are tried. An alternative asks one question for
/// the patterns that care about it, and the rest go on to the next. So each pattern is in exactly
/// one place, and the tree grows linearly with the patterns.
struct DecisionTree {
  struct Case {
    ir::Attribute answer;
    size_t node;
  };

  struct Alternative {
    QuestionId question{};
    /// Empty in a leaf.
    std::vector<Case> cases;
    /// A leaf finishes one pattern, whose tests from here on no other shares.
    uint32_t pattern = 0;
    std::vector<Test> tests;
  };

  struct Node {
    /// Tests that all its patterns need, with one answer. Only large patterns have any here.
    std::vector<Test> common;
    std::vector<Alternative> alternatives;
  };

  /// The first is the root.
  std::vector<Node> nodes;
};

/// `patterns` is sorted best first. Alternatives are ordered by their best pattern, so that the
/// first match is often the winner and the VM can stop there.
DecisionTree buildDecisionTree(std::span<const rule::Match* const> patterns,
                               const Questions& questions);

}  // namespace pdlvm::matcher
