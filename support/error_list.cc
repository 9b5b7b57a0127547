#include "pdlvm/support/error_list.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <utility>

namespace pdlvm {

bool ErrorList::add(Diagnostic error) {
  const auto isSame = [&](const Diagnostic& other) {
    return other.position == error.position && other.message == error.message;
  };
  if (isFull() || std::ranges::any_of(errors_, isSame)) return !isFull();
  if (errors_.size() == kMaxErrors) {
    error = Diagnostic(error.position, fmt::format("stopping after {} errors", kMaxErrors));
  }
  errors_.push_back(std::move(error));
  return !isFull();
}

Status ErrorList::join(std::vector<Diagnostic> errors) {
  if (errors.empty()) return {};
  Diagnostic first = std::move(errors.front());
  errors.erase(errors.begin());
  std::ranges::move(errors, std::back_inserter(first.others));
  return first;
}

}  // namespace pdlvm
