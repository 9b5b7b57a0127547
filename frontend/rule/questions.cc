#include "pdlvm/frontend/rule/questions.h"

#include <algorithm>
#include <iterator>
#include <string>

#include "pdlvm/support/hash.h"

namespace pdlvm::rule {
namespace {

template <class... Fields>
size_t mix(size_t hash, Fields... fields) {
  ((hash = scatter(hash ^ static_cast<size_t>(fields)), hash ^= hash >> 32U), ...);
  return hash;
}

template <class Id, class Ids, class T>
Id internIn(Ids& ids, std::vector<T>& all, const T& item) {
  const auto [found, isNew] = ids.try_emplace(item, static_cast<Id>(all.size()));
  if (isNew) all.push_back(item);
  return found->second;
}

}  // namespace

ir::StringAttr libraryHook(ir::Context& context, std::string_view function) {
  return ir::StringAttr::get(context, "pdlvm." + std::string(function));
}

PositionId Questions::intern(const Position& position) {
  return internIn<PositionId>(positionIds_, positions_, position);
}

QuestionId Questions::intern(const Question& question) {
  const auto id = internIn<QuestionId>(questionIds_, questions_, question);
  for (uint32_t i = 0; i < question.hookResults.size(); ++i) intern(describeResult(id, i));
  return id;
}

size_t Questions::Hash::operator()(const Position& position) const {
  return mix(ir::HandleHash()(position.attribute), 0, position.step, position.type, position.parent,
             position.index, position.call);
}

size_t Questions::Hash::operator()(const Question& question) const {
  size_t hash = mix(ir::HandleHash()(question.hookName), 0, question.kind, question.number,
                    question.firstBody);
  for (const PositionId subject : question.subjects) hash = mix(hash, subject);
  return hash;
}

Question Questions::withBodies(Question question, std::vector<std::vector<Test>> bodies) {
  question.firstBody = static_cast<uint32_t>(bodies_.size());
  question.numBodies = static_cast<uint32_t>(bodies.size());
  std::ranges::move(bodies, std::back_inserter(bodies_));
  return question;
}

}  // namespace pdlvm::rule
