#pragma once

#include <span>

#include "pdlvm/engine/mlir/linked_program.h"

namespace pdlvm {

/// One use of a program on one operation, under MLIR's drivers. It has a frame of its own, since a
/// hook may start another use.
///
/// Those drivers cannot be stopped. So a mistake is reported to the context, and its pattern
/// applies no more.
class ProgramCall {
 public:
  using Match = vm::Match<MlirHost>;

  ProgramCall(const LinkedProgram& program, mlir::Operation* op, mlir::PatternRewriter& rewriter);
  ProgramCall(const ProgramCall&) = delete;
  ProgramCall& operator=(const ProgramCall&) = delete;
  ~ProgramCall();

  const Match* findBest();
  std::span<const Match> findAll();

  /// Tries each way in which a pattern matches, among what `findAll` has given. Says whether the
  /// driver is to take the pattern for applied.
  bool apply(PatternId id, std::span<const Match> matches);

 private:
  enum class Outcome : uint8_t {
    /// Perhaps by a pattern that then made a mistake.
    kChanged,
    kDeclined,
    kFailed,
  };
  struct ThreadState;

  static ThreadState& getThreadState();

  Outcome rewrite(const Match& match);
  void reportMatchError();

  const LinkedProgram& program_;
  mlir::Operation* op_;
  MlirHost host_;
  ThreadState& thread_;
  vm::Frame<MlirHost>* frame_;
};

}  // namespace pdlvm
