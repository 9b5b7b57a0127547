#pragma once

#include <cstddef>
#include <vector>

#include "pdlvm/support/result.h"

namespace pdlvm {

/// The errors of a job that goes on after one.
class ErrorList {
 public:
  static constexpr size_t kMaxErrors = 100;

  /// Leaves out an error that it has already. Returns false once the job should give up.
  bool add(Diagnostic error);
  bool isFull() const { return errors_.size() > kMaxErrors; }

  std::vector<Diagnostic>& errors() { return errors_; }
  /// The first error, with the rest as its `others`.
  static Status join(std::vector<Diagnostic> errors);

 private:
  std::vector<Diagnostic> errors_;
};

}  // namespace pdlvm
