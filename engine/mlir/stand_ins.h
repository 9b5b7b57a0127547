#pragma once

#include <mlir/IR/PatternMatch.h>

#include <cstdint>
#include <memory>

#include "pdlvm/engine/mlir/linked_program.h"

/// MLIR's drivers know only `mlir::RewritePattern`s. They order, skip, filter, log and roll back by
/// those, so each pattern in bytecode has *stand-ins* with its name and benefit.
///
/// A driver *visits* an operation by offering it to each pattern for its name in turn. The first
/// stand-in of a visit runs the matcher, and leaves a note by which the others can decline at once.
/// A note never holds a match: whoever rewrites has just matched.

namespace pdlvm {

class StandIn : public mlir::RewritePattern {
 public:
  /// The two kinds of driver break ties of benefit in opposite ways, so each has its own stand-ins.
  enum class Role : uint8_t {
    /// For the greedy and the walk driver.
    kRewrite,
    kConversion,
    /// Applies nothing, and only notices that a conversion begins a visit.
    kVisitMarker,
  };

  using AnyRoot = MatchAnyOpTypeTag;

  /// Null for any other pattern.
  static const StandIn* of(const mlir::Pattern& pattern);

  const std::shared_ptr<LinkedProgram>& program() const { return program_; }
  PatternId id() const { return id_; }
  Role role() const { return role_; }

 protected:
  /// `root` is the name of an operation, or an `AnyRoot`.
  template <class Root>
  StandIn(Root root, int benefit, mlir::MLIRContext* context,
          std::shared_ptr<LinkedProgram> program, PatternId id, Role role);

 private:
  std::shared_ptr<LinkedProgram> program_;
  PatternId id_;
  Role role_;
};

/// The debug label that all stand-ins have. Each also has its pattern's file as one.
inline constexpr char kStandInLabel[] = "pdlvm";

/// The program of the stand-ins in `set`, or else a new one.
std::shared_ptr<LinkedProgram> findOrMakeProgram(mlir::RewritePatternSet& set);

/// Replaces the stand-ins that `program` has in `set` with a full set of them.
void installStandIns(mlir::RewritePatternSet& set, const std::shared_ptr<LinkedProgram>& program);

}  // namespace pdlvm
