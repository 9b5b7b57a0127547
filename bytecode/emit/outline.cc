#include "pdlvm/bytecode/emit/outline.h"

#include <optional>
#include <vector>

namespace pdlvm::bytecode {
namespace {

/// One forward pass, which knows at each line what has been checked on all ways there.
class OutlineFinder {
 public:
  explicit OutlineFinder(const Listing& matcher)
      : atLabel_(matcher.numLabels), parts_(matcher.registers.size()) {
    parts_.front() = {Part::kRoot};
  }

  /// Nothing where control cannot get.
  const std::optional<Outline>& known() const { return known_; }

  void visit(const Line& line) {
    if (line.isLabel()) {
      if (known_) jump(line.labelId(), *known_);
      known_ = atLabel_[line.labelId()];
    } else if (line.has(kPure)) {
      parts_[line.result()] = partReadBy(line);
    } else if (known_) {
      visitBranch(line, *known_);
      if (line.has(kEnds)) known_.reset();
    }
  }

 private:
  /// What a register holds, as far as an outline cares.
  struct Part {
    enum Kind : uint8_t {
      kOther,
      kRoot,
      kOperand,
      kDefiner,
      kInnerOperand,
      kInnerDefiner,
      kFirstResult,
      kFirstResultType,
    };

    Kind kind = kOther;
    /// Of the root's operand, and of its definer's.
    uint8_t index = 0;
    uint8_t innerIndex = 0;
  };

  Part partReadBy(const Line& line) const {
    using enum Opcode;
    if (line.is(kGetOperand)) {
      return operandOf(parts_[line[indexOf(kGetOperand, "op")]],
                       line[indexOf(kGetOperand, "index")]);
    }
    if (line.is(kGetDef)) return definerOf(parts_[line[indexOf(kGetDef, "value")]]);
    if (line.is(kGetResult) && line[indexOf(kGetResult, "index")] == 0 &&
        parts_[line[indexOf(kGetResult, "op")]].kind == Part::kRoot) {
      return {Part::kFirstResult};
    }
    if (line.is(kGetType) && parts_[line[indexOf(kGetType, "value")]].kind == Part::kFirstResult) {
      return {Part::kFirstResultType};
    }
    return {};
  }

  static Part operandOf(Part op, uint32_t index) {
    if (op.kind == Part::kRoot && index < Outline::kNumDefiners) {
      return {Part::kOperand, static_cast<uint8_t>(index)};
    }
    if (op.kind == Part::kDefiner && index < Outline::kNumInnerOperands) {
      return {Part::kInnerOperand, op.index, static_cast<uint8_t>(index)};
    }
    return {};
  }

  static Part definerOf(Part value) {
    if (value.kind == Part::kOperand) return {Part::kDefiner, value.index};
    if (value.kind != Part::kInnerOperand) return {};
    return {Part::kInnerDefiner, value.index, value.innerIndex};
  }

  void visitBranch(const Line& line, Outline& known) {
    using enum Opcode;
    if (line.is(kSwitchName) || line.is(kSwitchType)) {
      jump(line.firstTarget(), known);
      const auto cases = operandWords(line.words().data(), indexOf(kSwitchName, "cases"));
      for (size_t i = 0; i < cases.size(); i += 2) {
        jump(cases[i + 1], withAnswer(known, line.subject(), cases[i]));
      }
      return;
    }
    line.forEach(Role::kTarget, [&](uint32_t label) { jump(label, known); });
    if (line.is(kCheckName)) {
      known = withAnswer(known, line.subject(), line[indexOf(kCheckName, "name")]);
    } else if (line.is(kCheckType)) {
      known = withAnswer(known, line.subject(), line[indexOf(kCheckType, "constant")]);
    } else if (line.is(kCheckSignature) && parts_[line.subject()].kind == Part::kRoot) {
      known.type = line[indexOf(kCheckSignature, "constant")];
    } else if (line.is(kCheckEqual)) {
      const Part a = parts_[line[indexOf(kCheckEqual, "a")]];
      const Part b = parts_[line[indexOf(kCheckEqual, "b")]];
      known.hasEqualOperands |=
          a.kind == Part::kOperand && b.kind == Part::kOperand && a.index + b.index == 1;
    }
  }

  /// Once the register `subject` is known to have the name or the type `answer`.
  Outline withAnswer(Outline outline, uint32_t subject, uint32_t answer) const {
    const Part part = parts_[subject];
    if (part.kind == Part::kRoot) outline.root = answer;
    if (part.kind == Part::kDefiner) outline.definers[part.index] = answer;
    if (part.kind == Part::kFirstResultType) outline.type = answer;
    if (part.kind == Part::kInnerDefiner) outline.inner = {part.index, part.innerIndex, answer};
    return outline;
  }

  void jump(uint32_t label, const Outline& outline) {
    std::optional<Outline>& common = atLabel_[label];
    if (!common) common = outline;
    if (common->root != outline.root) common->root = Outline::kAny;
    if (common->type != outline.type) common->type = Outline::kAny;
    for (size_t i = 0; i < Outline::kNumDefiners; ++i) {
      if (common->definers[i] != outline.definers[i]) common->definers[i] = Outline::kAny;
    }
    if (common->inner != outline.inner) common->inner = {};
    common->hasEqualOperands = common->hasEqualOperands && outline.hasEqualOperands;
  }

  std::optional<Outline> known_ = Outline();
  std::vector<std::optional<Outline>> atLabel_;
  /// By register.
  std::vector<Part> parts_;
};

}  // namespace

void computeOutlines(const Listing& matcher, std::span<Pattern> patterns) {
  OutlineFinder finder(matcher);
  for (const Line& line : matcher.lines) {
    if (line.is(Opcode::kRecord)) {
      patterns[line[indexOf(Opcode::kRecord, "pattern")]].outline =
          finder.known().value_or(Outline());
    }
    finder.visit(line);
  }
}

}  // namespace pdlvm::bytecode
