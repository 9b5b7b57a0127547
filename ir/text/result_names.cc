#include "pdlvm/ir/text/result_names.h"

#include <algorithm>
#include <utility>

#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/ir/text/op_syntax.h"

namespace pdlvm::ir {
namespace {

/// Whether `name` may follow a `%`, and is like neither a number nor the name of an argument.
bool isUsable(std::string_view name) {
  if (name.empty() || isDigit(name.front()) || !std::ranges::all_of(name, isSuffixPart)) {
    return false;
  }
  return !(name.starts_with("arg") && name.size() > 3 && isDigit(name[3]));
}

/// Whether each result is in one group, which need not be so before verification.
bool areGroupsSound(const Operation& op, uint32_t numGroups) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < numGroups; ++i) count += getExtent(op, {Part::Kind::kResult, i}).size;
  return count == op.getNumResults();
}

}  // namespace

bool ResultNames::add(const Operation& op, uint32_t& nextNumber) {
  const OpDefinition* definition = op.getName().getDefinition();
  if (definition == nullptr) return false;
  const auto numGroups = static_cast<uint32_t>(definition->results.size());
  if (numGroups <= 1) {
    std::string text = definition->syntax ? definition->syntax->getResultName(op) : std::string();
    if (text.empty()) return false;
    addGroup(std::move(text), op.getNumResults());
    return true;
  }

  if (std::ranges::none_of(definition->results, isUsable, &ValueGroup::name) ||
      !areGroupsSound(op, numGroups)) {
    return false;
  }
  for (uint32_t i = 0; i < numGroups; ++i) {
    const std::string& name = definition->results[i].name;
    const uint32_t size = getExtent(op, {Part::Kind::kResult, i}).size;
    if (size != 0) addGroup(isUsable(name) ? name : std::to_string(nextNumber++), size);
  }
  return true;
}

void ResultNames::addGroup(std::string text, uint32_t size) {
  std::string& unique = texts_.emplace_back(std::move(text));
  const size_t stem = unique.size();
  while (!taken_.insert(unique).second) {
    unique.resize(stem);
    unique.append("_").append(std::to_string(nextSuffix_++));
  }
  for (uint32_t i = 0; i < size; ++i) names_.push_back({unique, i, size});
}

void ResultNames::resetTo(Mark mark) {
  names_.resize(mark.names);
  for (; texts_.size() > mark.texts; texts_.pop_back()) taken_.erase(texts_.back());
  nextSuffix_ = mark.nextSuffix;
}

}  // namespace pdlvm::ir
