#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "pdlvm/support/source_files.h"

namespace pdlvm::fuzz {

inline void promise(bool holds, std::string_view what, std::string_view evidence = {}) {
  if (!holds) throw std::logic_error(std::string(what).append("\n").append(evidence));
}

template <class Outcome>
void promiseSuccess(const Outcome& outcome, std::string_view what) {
  if (!outcome.ok()) promise(false, what, SourceFiles().render(outcome.error()));
}

}  // namespace pdlvm::fuzz
