#pragma once

#include <tsl/robin_map.h>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/location.h"
#include "pdlvm/support/small_vector.h"

/// What a matcher can look at and ask. Both are interned, so patterns that ask the same thing of
/// the same place hold the same id, and can share the test.

namespace pdlvm::matcher {

enum class PositionId : uint32_t { kRoot };
enum class QuestionId : uint32_t {};

/// A path from the root operation to some entity of the IR.
struct Position {
  enum class Step : uint8_t {
    kRoot,
    kOperand,
    kResult,
    kOperandGroup,
    kResultGroup,
    /// Named by `attribute`.
    kAttribute,
    kDefiningOp,
    /// Of an attribute, a value or a range of values.
    kType,
    /// The first of a range of values.
    kFirst,
    /// Each user of a value in turn. `index` keeps two searches from one value apart.
    kUser,
    /// Each distinct operand of a commutative operation in turn.
    kEitherOperand,
    /// The operand that its parent, a `kEitherOperand`, leaves over.
    kOtherOperand,
    /// The constant `attribute`, with no parent.
    kConstant,
    /// Result `index` of the constraint `call`, with no parent.
    kHookResult,
  };

  Step step = Step::kRoot;
  ir::PdlType type = ir::PdlType::kOperation;
  PositionId parent = PositionId::kRoot;
  uint32_t index = 0;
  ir::Attribute attribute;
  QuestionId call{};

  friend bool operator==(const Position&, const Position&) = default;
};

struct Question {
  enum class Kind : uint8_t {
    // These have many answers, and become a switch where patterns differ.
    /// Also fails on a null operation.
    kName,
    kOperandCount,
    kResultCount,
    /// Which attribute, type or list of types the position holds.
    kConstant,

    // These hold or fail.
    kNotNull,
    kMinOperands,
    kMinResults,
    kRegionCount,
    kEqual,
    /// Opens the loop that gives a `kUser` or a `kEitherOperand` position its value.
    kForEach,
    kConstraint,
    /// The tests of a `not` cannot all pass, in any round of their loops.
    kNot,
  };

  Kind kind = Kind::kNotNull;
  /// Two for `kEqual`, the arguments for `kConstraint`, none for `kNot`, and otherwise one. A
  /// search for a user goes on with the other values that it may start from.
  SmallVector<PositionId, 2> subjects;
  /// A count, whether a constraint is negated, or the argument for `Questions::negated`.
  uint32_t number = 0;
  ir::Attribute hookName;
  std::vector<ir::PdlType> hookResults;

  friend bool operator==(const Question&, const Question&) = default;
};

/// One thing that must be true for a pattern to match.
struct Test {
  static constexpr uint32_t kNoGuard = UINT32_MAX;

  QuestionId question;
  /// Null if the question only holds or fails.
  ir::Attribute answer;
  /// Of the part of the pattern that asks.
  ir::Location location;
  /// A test waits for all tests of earlier stages. Each loop and each constraint is a stage of
  /// its own, so loops open as late as possible, and hooks see only what passed the rest.
  uint32_t stage = 0;
  /// Earlier tests that prove the subjects' paths free of nulls, and so must pass first.
  std::array<uint32_t, 2> guards = {kNoGuard, kNoGuard};
};

class Questions {
 public:
  Questions() { intern(Position()); }

  PositionId intern(const Position& position);
  QuestionId intern(const Question& question);
  /// `position` has been interned.
  PositionId idOf(const Position& position) const { return positionIds_.at(position); }

  /// The question whether `tests` fail. No two patterns share it.
  Question negate(std::vector<Test> tests);
  std::span<const Test> negated(uint32_t number) const { return negations_[number]; }

  const Position& operator[](PositionId id) const { return positions_[static_cast<size_t>(id)]; }
  const Question& operator[](QuestionId id) const { return questions_[static_cast<size_t>(id)]; }

 private:
  struct Hash {
    size_t operator()(const Position& position) const;
    size_t operator()(const Question& question) const;
  };

  std::vector<Position> positions_;
  std::vector<Question> questions_;
  std::vector<std::vector<Test>> negations_;
  tsl::robin_map<Position, PositionId, Hash> positionIds_;
  tsl::robin_map<Question, QuestionId, Hash> questionIds_;
};

}  // namespace pdlvm::matcher
