#pragma once

#include <span>
#include <vector>

#include "pdlvm/frontend/matcher/decision_tree.h"
#include "pdlvm/frontend/matcher/interp_builder.h"
#include "pdlvm/frontend/matcher/lower.h"

namespace pdlvm::matcher {

/// The `pdl_interp.record_match` that ends one pattern.
struct Record {
  ir::Location location;
  std::vector<PositionId> inputs;
  std::vector<PositionId> operations;
  SmallVector<InterpBuilder::Property, 4> properties;
  ir::DictionaryAttr discardable;
};

/// Writes `tree` as the body of `function`, whose entry block is empty and takes the root.
/// `records` is indexed by the tree's pattern numbers.
void writeMatcher(const DecisionTree& tree, const Questions& questions,
                  std::span<const Record> records, const ir::Operation& function, Reader reader,
                  InterpBuilder& builder);

}  // namespace pdlvm::matcher
