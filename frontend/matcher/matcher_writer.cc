#include "pdlvm/frontend/matcher/matcher_writer.h"

#include <cstdint>

#include "pdlvm/frontend/matcher/test_writer.h"

namespace pdlvm::matcher {
namespace {

class MatcherWriter {
 public:
  MatcherWriter(const DecisionTree& tree, const Questions& questions,
                std::span<const Record> records, Reader reader, InterpBuilder& builder)
      : tree_(tree),
        questions_(questions),
        records_(records),
        builder_(builder),
        tests_(questions, reader, builder) {}

  void run(const ir::Operation& function) {
    ir::Block* entry = &bodyOf(function);
    ir::Block* exit =
        tree_.nodes.front().alternatives.empty() ? entry : builder_.newBlock(function.getRegion(0));
    builder_.appendTo(exit);
    builder_.add({"pdl_interp.finalize"});

    tests_.moveTo({entry, exit, nullptr});
    tests_.remember(PositionId::kRoot, entry->getArgument(0));
    pending_.push_back({0, tests_.getPlace()});
    while (!pending_.empty()) {
      const Pending next = pending_.back();
      pending_.pop_back();
      tests_.moveTo(next.place);
      writeNode(tree_.nodes[next.node]);
    }
  }

 private:
  struct Pending {
    size_t node;
    /// Its failure is where to go once all alternatives have been tried.
    TestWriter::Place place;
  };

  void writeNode(const DecisionTree::Node& node) {
    tests_.writeTests(node.common);
    auto [block, exit, scope] = tests_.getPlace();
    for (const DecisionTree::Alternative& alternative : node.alternatives) {
      builder_.appendTo(block);
      ir::Block* next = &alternative == &node.alternatives.back() ? exit : tests_.newBlock();
      tests_.moveTo({block, next, scope});
      writeAlternative(alternative);
      block = next;
    }
  }

  void writeAlternative(const DecisionTree::Alternative& alternative) {
    const std::span<const DecisionTree::Case> cases = alternative.cases;
    if (cases.empty()) {
      writeLeaf(alternative);
    } else if (cases.size() == 1) {
      tests_.writeTest(alternative.question, cases.front().answer);
      pending_.push_back({cases.front().node, tests_.getPlace()});
    } else {
      const ir::Operation* select = tests_.writeSwitch(questions_[alternative.question], cases);
      TestWriter::Place place = tests_.getPlace();
      for (uint32_t i = 0; i < cases.size(); ++i) {
        place.block = select->getSuccessor(1 + i);
        pending_.push_back({cases[i].node, place});
      }
    }
  }

  void writeLeaf(const DecisionTree::Alternative& leaf) {
    const Record& record = records_[leaf.pattern];
    builder_.setLocation(record.location);
    tests_.writeTests(leaf.tests);

    InterpBuilder::Spec spec{"pdl_interp.record_match", tests_.valuesAt(record.inputs),
                             record.properties};
    for (const PositionId op : record.operations) spec.operands.push_back(tests_.valueAt(op));
    spec.properties.push_back(builder_.segments({record.inputs.size(), record.operations.size()}));
    spec.successors = {tests_.getPlace().failure};
    builder_.add(spec)->setDiscardableAttrs(record.discardable);
    builder_.setLocation({});
  }

  const DecisionTree& tree_;
  const Questions& questions_;
  std::span<const Record> records_;
  InterpBuilder& builder_;
  TestWriter tests_;
  std::vector<Pending> pending_;
};

}  // namespace

void writeMatcher(const DecisionTree& tree, const Questions& questions,
                  std::span<const Record> records, const ir::Operation& function, Reader reader,
                  InterpBuilder& builder) {
  MatcherWriter(tree, questions, records, reader, builder).run(function);
}

}  // namespace pdlvm::matcher
