#include "pdlvm/frontend/matcher/decision_tree.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <queue>
#include <utility>

namespace pdlvm::matcher {
namespace {

using Alternative = DecisionTree::Alternative;

/// Past this many at one node, weighing them all again after each would take quadratic time.
constexpr size_t kManyQuestions = 64;

// A node asks the question with the highest weight times the number of patterns that ask it. A
// weight is roughly how many operations the question turns away for each that a count does.

/// Most operations root no pattern, or few, so the root's name goes before all else.
constexpr uint64_t kRootNameWeight = UINT32_MAX;
/// The root's type is at hand, and divides the code that an operation can reach. It counts this
/// much only among `kManyPatterns`: a small matcher is in the cache anyway, and does better with
/// fewer paths for the processor to learn.
constexpr uint64_t kRootTypeWeight = 32;
constexpr size_t kManyPatterns = 48;
constexpr uint64_t kNameWeight = 16;
constexpr uint64_t kAttributeWeight = 12;
/// For repeated variables, and for whether something is there.
constexpr uint64_t kStructureWeight = 6;
constexpr uint64_t kTypeWeight = 2;
constexpr uint64_t kLeastWeight = 1;

bool isRootType(const Position& position, const Questions& questions) {
  const Position& value = questions[position.parent];
  return position.step == Position::Step::kType && value.step == Position::Step::kResult &&
         value.parent == PositionId::kRoot;
}

/// How well a question is expected to tell a match from a miss.
uint64_t weightOf(const Question& question, size_t numAskers, const Questions& questions) {
  using enum Question::Kind;
  switch (question.kind) {
    case kName:
      return question.subjects.front() == PositionId::kRoot ? kRootNameWeight : kNameWeight;
    case kNameAmong:
      return kNameWeight;
    case kConstant: {
      const Position& subject = questions[question.subjects.front()];
      if (numAskers >= kManyPatterns && isRootType(subject, questions)) return kRootTypeWeight;
      return subject.type == ir::PdlType::kAttribute ? kAttributeWeight : kTypeWeight;
    }
    case kEqual:
    case kNotNull:
      return kStructureWeight;
    case kOperandCount:
    case kResultCount:
    case kMinOperands:
    case kMinResults:
    case kRegionCount:
    case kForEach:
    case kConstraint:
    case kNot:
    case kAny:
    case kList:
    case kMap:
    case kFilter:
      break;
  }
  return kLeastWeight;
}

class TreeBuilder {
 public:
  TreeBuilder(std::span<const rule::Match* const> patterns, const Questions& questions)
      : patterns_(patterns), questions_(questions), isPlaced_(patterns.size()) {
    for (const rule::Match* pattern : patterns) isPassed_.emplace_back(pattern->tests.size());
  }

  DecisionTree run() {
    std::vector<uint32_t> all(patterns_.size());
    std::iota(all.begin(), all.end(), 0);
    alive_.push_back(std::move(all));
    DecisionTree tree;
    // Depth first, so that a node's patterns are still in the cache for its children.
    std::vector<size_t> waiting = {0};
    while (!waiting.empty()) {
      const size_t index = waiting.back();
      waiting.pop_back();
      const size_t firstChild = alive_.size();
      DecisionTree::Node node = buildNode(std::exchange(alive_[index], {}));
      tree.nodes.resize(alive_.size());
      tree.nodes[index] = std::move(node);
      for (size_t child = firstChild; child < alive_.size(); ++child) waiting.push_back(child);
    }
    return tree;
  }

 private:
  struct Asker {
    uint32_t pattern;
    uint32_t test;
  };
  /// For each question, the patterns that are ready to ask it, best first.
  using Askers = std::map<QuestionId, std::vector<Asker>>;

  void addReadyTests(uint32_t pattern, Askers& askers) const {
    const std::vector<Test>& tests = patterns_[pattern]->tests;
    const std::vector<bool>& isPassed = isPassed_[pattern];
    const auto isClear = [&](uint32_t guard) { return guard == Test::kNoGuard || isPassed[guard]; };
    uint32_t stage = UINT32_MAX;
    for (uint32_t i = 0; i < tests.size() && tests[i].stage <= stage; ++i) {
      if (isPassed[i]) continue;
      stage = tests[i].stage;
      if (!std::ranges::all_of(tests[i].guards, isClear)) continue;
      std::vector<Asker>& list = askers[tests[i].question];
      if (list.empty() || list.back().pattern != pattern) list.push_back({pattern, i});
    }
  }

  DecisionTree::Node buildNode(std::span<const uint32_t> alive) {
    if (alive.size() == 1) return {.alternatives = {makeLeaf(alive.front())}};
    DecisionTree::Node node;
    Askers askers;
    do {
      askers.clear();
      for (const uint32_t pattern : alive) addReadyTests(pattern, askers);
    } while (askers.size() > kManyQuestions && takeCommonTests(askers, alive.size(), node.common));

    for (const uint32_t pattern : alive) isPlaced_[pattern] = false;
    std::map<uint32_t, Alternative> byBestPattern = shareQuestions(askers);
    for (const uint32_t pattern : alive) {
      if (!isPlaced_[pattern]) byBestPattern.emplace(pattern, makeLeaf(pattern));
    }
    for (auto& [pattern, alternative] : byBestPattern) {
      node.alternatives.push_back(std::move(alternative));
    }
    return node;
  }

  /// Passes every test on which all the patterns agree. Returns whether there was any.
  bool takeCommonTests(const Askers& askers, size_t numAlive, std::vector<Test>& common) {
    const size_t before = common.size();
    for (const auto& [question, list] : askers) {
      const Test& first = testOf(list.front());
      const auto agrees = [&](Asker asker) { return testOf(asker).answer == first.answer; };
      if (list.size() != numAlive || !std::ranges::all_of(list, agrees)) continue;
      common.push_back(first);
      for (const auto [pattern, test] : list) isPassed_[pattern][test] = true;
    }
    return common.size() != before;
  }

  const Test& testOf(Asker asker) const { return patterns_[asker.pattern]->tests[asker.test]; }

  /// Greedily takes the question that settles most, for as long as two patterns share one.
  std::map<uint32_t, Alternative> shareQuestions(Askers& askers) {
    const auto scoreOf = [&](QuestionId question) {
      const size_t numAskers = askers[question].size();
      return numAskers * weightOf(questions_[question], numAskers, questions_);
    };
    // Scores only fall, so a stale one is put back when it comes to the top. Of equal scores the
    // oldest question wins.
    std::priority_queue<std::pair<uint64_t, uint32_t>> queue;
    for (const auto& [question, list] : askers) {
      if (list.size() > 1) queue.emplace(scoreOf(question), ~static_cast<uint32_t>(question));
    }

    std::map<uint32_t, Alternative> alternatives;
    while (!queue.empty()) {
      const auto [score, key] = queue.top();
      queue.pop();
      const auto question = static_cast<QuestionId>(~key);
      std::vector<Asker>& list = askers[question];
      std::erase_if(list, [&](const Asker& asker) { return isPlaced_[asker.pattern]; });
      if (list.size() < 2) continue;
      if (scoreOf(question) < score) {
        queue.emplace(scoreOf(question), key);
      } else {
        alternatives.emplace(list.front().pattern, makeBranch(question, list));
      }
    }
    return alternatives;
  }

  Alternative makeBranch(QuestionId question, std::span<const Asker> askers) {
    Alternative branch{.question = question};
    tsl::robin_map<ir::Attribute, size_t, ir::HandleHash> nodes;
    for (const auto [pattern, test] : askers) {
      const ir::Attribute answer = patterns_[pattern]->tests[test].answer;
      const auto [node, isNew] = nodes.try_emplace(answer, alive_.size());
      if (isNew) {
        branch.cases.push_back({answer, alive_.size()});
        alive_.emplace_back();
      }
      alive_[node->second].push_back(pattern);
      isPassed_[pattern][test] = true;
      isPlaced_[pattern] = true;
    }
    return branch;
  }

  Alternative makeLeaf(uint32_t pattern) const {
    Alternative leaf{.pattern = pattern};
    const std::vector<Test>& tests = patterns_[pattern]->tests;
    for (size_t i = 0; i < tests.size(); ++i) {
      if (!isPassed_[pattern][i]) leaf.tests.push_back(tests[i]);
    }
    return leaf;
  }

  std::span<const rule::Match* const> patterns_;
  const Questions& questions_;
  /// For each node, built or waiting, the patterns that are still alive there.
  std::vector<std::vector<uint32_t>> alive_;
  /// For each pattern, the tests on the path to its current node.
  std::vector<std::vector<bool>> isPassed_;
  /// Whether a pattern has its alternative in the node being built.
  std::vector<bool> isPlaced_;
};

}  // namespace

DecisionTree buildDecisionTree(std::span<const rule::Match* const> patterns,
                               const Questions& questions) {
  return TreeBuilder(patterns, questions).run();
}

}  // namespace pdlvm::matcher
