#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "pdlvm/engine/conversion/conversion_target.h"
#include "pdlvm/engine/rewrite/pattern_set.h"

namespace pdlvm {

/// The order in which a conversion tries patterns, as in MLIR: those whose results are the fewest
/// steps from legal come first, and only then does benefit count.
class PatternOrder {
 public:
  struct Candidate {
    PatternId id;
    /// For bytecode, its position among the matches.
    uint32_t match;
  };

  PatternOrder(const PatternSet& patterns, const ConversionTarget& target);

  /// Puts the patterns for one operation in order.
  void sort(std::span<Candidate> candidates) const;
  /// Something that the pattern creates and that nothing can make legal. Null if there is none.
  ir::OperationName findDeadEnd(PatternId id) const { return patterns_[id].deadEnd; }
  /// Null if it may be any.
  ir::OperationName getRoot(PatternId id) const { return patterns_[id].root; }
  bool createsOps(PatternId id) const { return !patterns_[id].generatedOps.empty(); }

 private:
  struct Pattern {
    ir::OperationName root;
    std::vector<ir::OperationName> generatedOps;
    uint32_t benefit = 0;
    /// The number of operations that it matches, if it is in bytecode.
    uint32_t size = 0;
    bool isNative = false;
    ir::OperationName deadEnd;
    uint32_t depth = 1;
    /// The number of patterns with the same root that do not come before it.
    uint32_t standing = 0;
  };

  /// The patterns for one root.
  struct Group {
    std::vector<PatternId> members;
    /// The least of its members'. 0 until it is known.
    uint32_t depth = 0;
    bool isVisited = false;
  };

  void list(const PatternSet& patterns);
  void findDeadEnds(const ConversionTarget& target);
  void computeDepths(Group& start);
  void rank(Group& group);
  void reviveDeadEnds();

  std::vector<Pattern> patterns_;
  /// By the root's id. It leaves out the patterns that can never help.
  std::unordered_map<uint32_t, Group> groups_;
  Group forAnyRoot_;
};

}  // namespace pdlvm
