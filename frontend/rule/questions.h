#pragma once

#include <tsl/robin_map.h>

#include <array>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/location.h"
#include "pdlvm/support/small_vector.h"

/// What a rule's match can look at and ask. Both are interned, so patterns that ask the same thing
/// of the same place hold the same id, and can share the test.
///
/// For example, `op<arith.addi>(op<arith.muli>, x: Value)` asks `kName` of the root, and `kName` of
/// the position "the `kDefiningOp` of `kOperand` 0 of the root", among other things.
///
/// Switches over the two enums have no `default`, so that a new case fails to compile wherever it
/// is not handled. Their numbers are part of the file format's debug section: add cases at the end.

namespace pdlvm::rule {

enum class PositionId : uint32_t { kRoot };
enum class QuestionId : uint32_t {};

/// A path from the root operation to some entity of the IR.
struct Position {
  enum class Step : uint8_t {
    kRoot,
    kOperand,
    kResult,
    /// For these two, `index` is the word of a `bytecode::GroupRef`.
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
    /// Each of the first two operands of a commutative operation in turn, or one if they are equal.
    /// `index` is 1 if the operation may have more.
    kEitherOperand,
    /// The operand that its parent, a `kEitherOperand`, leaves over.
    kOtherOperand,
    /// The constant `attribute`, with no parent.
    kConstant,
    /// Result `index` of the question `call`, with no parent.
    kHookResult,
    /// Each element of a range in turn. `index` keeps two loops over one range apart.
    kElement,
  };

  /// False for the positions that no step from another leads to.
  bool hasParent() const {
    return step != Step::kRoot && step != Step::kConstant && step != Step::kHookResult;
  }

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
    /// Opens the loop that gives a `kUser`, `kEitherOperand` or `kElement` position its value.
    kForEach,
    kConstraint,
    /// The tests of its body cannot all pass, in any round of their loops.
    kNot,
    /// The operation has one of the names in the constant that is its second subject.
    kNameAmong,
    /// The tests of one of its bodies pass.
    kAny,

    // These give a range.
    /// Its subjects, joined.
    kList,
    /// For each element that its first subject stands for, its body must pass, and its second
    /// subject is collected.
    kMap,
    /// The same, but an element for which the body fails is left out.
    kFilter,
  };

  Kind kind = Kind::kNotNull;
  /// Two for `kEqual`, the arguments for `kConstraint`, none for `kNot` and `kAny`, and one unless
  /// the kind says otherwise. A search for a user goes on with the other values that it may start
  /// from.
  SmallVector<PositionId, 2> subjects;
  /// A count, or whether a constraint is negated.
  uint32_t number = 0;
  ir::StringAttr hookName;
  std::vector<ir::PdlType> hookResults;
  /// Its *bodies* are lists of tests, whose positions nothing outside it uses. See `Questions`.
  uint32_t firstBody = 0;
  uint32_t numBodies = 0;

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

using Tests = std::span<const Test>;

/// The count that a test of the number of operands, results or regions asks for.
inline uint64_t expectedCount(const Question& question, const Test& test) {
  return test.answer ? test.answer.cast<ir::IntegerAttr>().getUInt() : question.number;
}

/// Whether every host has a hook of this name built in.
inline bool isLibraryHook(ir::StringAttr name) { return name.getValue().starts_with("pdlvm."); }

/// The hook of a function of the standard library.
ir::StringAttr libraryHook(ir::Context& context, std::string_view function);

class Questions {
 public:
  explicit Questions(ir::Context& context) : context_(&context) { intern(Position()); }

  /// That of the attributes and locations.
  ir::Context& context() const { return *context_; }

  PositionId intern(const Position& position);
  QuestionId intern(const Question& question);
  /// `position` has been interned.
  PositionId idOf(const Position& position) const { return positionIds_.at(position); }

  /// The position of each result of a question is interned with it.
  PositionId resultOf(QuestionId call, uint32_t index) const {
    return idOf(describeResult(call, index));
  }

  /// `question` with these bodies. No two patterns share it.
  Question withBodies(Question question, std::vector<std::vector<Test>> bodies);
  std::span<const std::vector<Test>> bodiesOf(const Question& question) const {
    return std::span(bodies_).subspan(question.firstBody, question.numBodies);
  }
  /// For a question that has one.
  Tests bodyOf(const Question& question) const { return bodiesOf(question).front(); }

  const Position& operator[](PositionId id) const { return positions_[static_cast<size_t>(id)]; }
  const Question& operator[](QuestionId id) const { return questions_[static_cast<size_t>(id)]; }

 private:
  Position describeResult(QuestionId call, uint32_t index) const {
    return {Position::Step::kHookResult, (*this)[call].hookResults[index], {}, index, {}, call};
  }

  struct Hash {
    size_t operator()(const Position& position) const;
    size_t operator()(const Question& question) const;
  };

  ir::Context* context_;
  std::vector<Position> positions_;
  std::vector<Question> questions_;
  std::vector<std::vector<Test>> bodies_;
  tsl::robin_map<Position, PositionId, Hash> positionIds_;
  tsl::robin_map<Question, QuestionId, Hash> questionIds_;
};

}  // namespace pdlvm::rule
