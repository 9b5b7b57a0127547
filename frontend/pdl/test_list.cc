#include "pdlvm/frontend/pdl/test_list.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace pdlvm::pdl {

PositionId TestList::step(const Position& position) {
  const PositionId id = questions_.intern(position);
  const Readiness parent = readiness_[position.parent];
  readiness_.try_emplace(id, parent);
  return id;
}

bool TestList::add(const Question& question, ir::Attribute answer) {
  Test test{questions_.intern(question), answer, location_};
  const auto [known, isNew] = answers_.try_emplace(test.question, answer);
  if (!isNew && known->second == answer) return false;

  for (size_t i = 0; i < question.subjects.size(); ++i) {
    const Readiness readiness = readiness_[question.subjects[i]];
    test.guards[i] = readiness.guard;
    test.stage = std::max(test.stage, readiness.stage);
  }
  tests_.push_back(test);
  isGuard_.push_back(false);
  return true;
}

void TestList::require(const Question& question, ir::Attribute answer) { add(question, answer); }

void TestList::requireGuard(const Question& question, ir::Attribute answer) {
  if (!add(question, answer)) return;
  isGuard_.back() = true;
  readiness_[question.subjects.front()].guard = static_cast<uint32_t>(tests_.size() - 1);
}

QuestionId TestList::requireLast(const Question& question) {
  tests_.push_back(
      {.question = questions_.intern(question), .location = location_, .stage = lastStage_ + 1});
  isGuard_.push_back(false);
  lastStage_ += 2;
  return tests_.back().question;
}

std::vector<Test> TestList::take() const {
  // Names fail most often, then attributes and repeated variables. Counts and types rarely do,
  // and stay together by operation, where the emitter can fuse them.
  const auto urgency = [&](size_t index) {
    const Question& question = questions_[tests_[index].question];
    if (isGuard_[index]) return 0;
    if (question.subjects.empty()) return 2;
    const ir::PdlType type = questions_[question.subjects.front()].type;
    return type == ir::PdlType::kAttribute || question.kind == Question::Kind::kEqual ? 1 : 2;
  };
  std::vector<uint32_t> order(tests_.size());
  std::iota(order.begin(), order.end(), 0);
  SmallVector<int, kUsualSize> urgencies;
  for (const uint32_t index : order) urgencies.push_back(urgency(index));
  std::ranges::sort(order, {},
                    [&](size_t i) { return std::tuple(tests_[i].stage, urgencies[i], i); });

  std::vector<uint32_t> newIndex(tests_.size());
  std::vector<Test> sorted;
  sorted.reserve(order.size());
  for (const uint32_t index : order) {
    newIndex[index] = static_cast<uint32_t>(sorted.size());
    for (uint32_t& guard : sorted.emplace_back(tests_[index]).guards) {
      if (guard != Test::kNoGuard) guard = newIndex[guard];
    }
  }
  return sorted;
}

}  // namespace pdlvm::pdl
