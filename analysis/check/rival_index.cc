#include "pdlvm/analysis/check/rival_index.h"

#include <algorithm>
#include <ranges>
#include <string_view>

namespace pdlvm::check {
namespace {

/// Whether it means the same in every rule. Within a loop, two rules may mean different rounds.
bool isFixedPosition(rule::PositionId id, const rule::Questions& questions) {
  using enum rule::Position::Step;
  std::vector<rule::PositionId> pending = {id};
  // Calls that share their arguments could lead to one position in very many ways.
  constexpr size_t kMostSteps = 4096;
  for (size_t steps = 0; !pending.empty(); ++steps) {
    const rule::Position& position = questions[pending.back()];
    pending.pop_back();
    if (position.step == kUser || position.step == kEitherOperand || steps == kMostSteps)
      return false;
    if (position.step == kHookResult) {
      const auto& arguments = questions[position.call].subjects;
      pending.insert(pending.end(), arguments.begin(), arguments.end());
    } else if (position.step != kRoot && position.step != kConstant) {
      pending.push_back(position.parent);
    }
  }
  return true;
}

bool isCallOf(const rule::Question& question, std::string_view hook) {
  return question.kind == rule::Question::Kind::kConstraint && question.number == 0 &&
         question.subjects.size() == 2 && question.hookName.getValue() == hook;
}

/// The constant at `id`, perhaps after it has taken another's type. Null if there is none.
ir::Attribute findLiteral(rule::PositionId id, const rule::Questions& questions) {
  using enum rule::Position::Step;
  if (questions[id].step == kHookResult &&
      isCallOf(questions[questions[id].call], "pdlvm.InTypeOf")) {
    id = questions[questions[id].call].subjects.front();
  }
  return questions[id].step == kConstant ? questions[id].attribute : ir::Attribute();
}

}  // namespace

RivalIndex::Answers RivalIndex::collectAnswers(const Rule& rule) const {
  Answers answers;
  for (const rule::Test& test : rule.match.tests) {
    const rule::Question& question = questions_[test.question];
    if (test.answer && isFixedPosition(question.subjects.front(), questions_)) {
      answers.emplace(Key(test.question, rule::PositionId::kRoot), test.answer);
    }
    if (!isCallOf(question, "pdlvm.Eq")) continue;
    for (size_t side = 0; side < 2; ++side) {
      const ir::Attribute literal = findLiteral(question.subjects[side], questions_);
      const rule::PositionId other = question.subjects[1 - side];
      if (literal && isFixedPosition(other, questions_)) {
        answers.emplace(Key(rule::QuestionId{UINT32_MAX}, other), literal);
      }
    }
  }
  return answers;
}

void RivalIndex::add(const Rule& rule) {
  size_t node = 0;
  for (const auto& [key, answer] : collectAnswers(rule)) {
    Branch& branch = nodes_[node].branches[key];
    const auto [next, isNew] = branch.byAnswer.try_emplace(answer, nodes_.size());
    if (isNew) {
      branch.nodes.push_back(nodes_.size());
      nodes_.emplace_back();
    }
    node = next->second;
  }
  nodes_[node].rules.push_back(&rule);
}

std::vector<const Rule*> RivalIndex::findRivals(const Rule& rule) const {
  const Answers answers = collectAnswers(rule);
  std::vector<const Rule*> rivals;
  // The nodes that agree with `rule` go to the front, and those of which it says nothing to the
  // back.
  std::deque<size_t> pending = {0};
  while (!pending.empty() && rivals.size() < kMaxRivals) {
    const Node& node = nodes_[pending.front()];
    pending.pop_front();
    for (const Rule* rival : node.rules | std::views::take(kMaxRivals)) rivals.push_back(rival);
    for (const auto& [key, branch] : node.branches | std::views::take(kMaxRivals)) {
      if (answers.contains(key)) continue;
      for (const size_t next : branch.nodes | std::views::take(kMaxRivals)) pending.push_back(next);
    }
    for (const auto& [key, answer] : answers) {
      const auto branch = node.branches.find(key);
      if (branch == node.branches.end()) continue;
      const auto next = branch->second.byAnswer.find(answer);
      if (next != branch->second.byAnswer.end()) pending.push_front(next->second);
    }
  }
  std::ranges::sort(rivals, {}, &Rule::priority);
  return rivals;
}

}  // namespace pdlvm::check
