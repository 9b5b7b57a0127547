#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

#include "pdlvm/analysis/prove/formula.h"
#include "pdlvm/support/result.h"

namespace pdlvm::prove {

struct Answer {
  enum class Kind : uint8_t { kSatisfiable, kUnsatisfiable, kTimedOut };

  Kind kind;
  /// If it is satisfiable, the bits of each name that was wanted, highest first. A Boolean has one.
  Model model;
};

/// Is thrown if the solver cannot be run, or says something that is no answer.
struct SolverFailure {
  Diagnostic error;
};

/// A program that takes a file of SMT-LIB as its one argument. Threads may share it.
class Solver {
 public:
  static Result<Solver> find(const std::string& name, std::chrono::seconds timeLimit);

  std::chrono::seconds timeLimit() const { return timeLimit_; }

  /// `script` has declarations and assertions.
  Answer solve(std::string_view script, std::span<const std::string> wanted = {}) const;
  /// For the `definitions` of one formula, whose names have no prefix yet. Nor have the model's.
  Answer solveOne(std::string_view definitions, std::string_view goal,
                  std::span<const std::string> wanted) const;

 private:
  Solver(std::filesystem::path path, std::chrono::seconds timeLimit)
      : path_(std::move(path)), timeLimit_(timeLimit) {}

  [[noreturn]] void fail(std::string_view what) const;

  std::filesystem::path path_;
  std::chrono::seconds timeLimit_;
};

}  // namespace pdlvm::prove
