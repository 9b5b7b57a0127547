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
    enum Kind : uint8_t { kOther, kRoot, kOperand, kDefiner, kFirstResult, kFirstResultType };

    Kind kind = kOther;
    /// Of the root's operand.
    uint8_t index = 0;
  };

  Part partReadBy(const Line& line) const {
    using enum Opcode;
    const auto reads = [&](Opcode opcode, size_t source, Part::Kind kind) {
      return line.is(opcode) && parts_[line[source]].kind == kind;
    };
    if (reads(kGetOperand, indexOf(kGetOperand, "op"), Part::kRoot)) {
      const uint32_t index = line[indexOf(kGetOperand, "index")];
      if (index < Outline::kNumDefiners) return {Part::kOperand, static_cast<uint8_t>(index)};
    } else if (reads(kGetDef, indexOf(kGetDef, "value"), Part::kOperand)) {
      return {Part::kDefiner, parts_[line[indexOf(kGetDef, "value")]].index};
    } else if (reads(kGetResult, indexOf(kGetResult, "op"), Part::kRoot)) {
      if (line[indexOf(kGetResult, "index")] == 0) return {Part::kFirstResult};
    } else if (reads(kGetType, indexOf(kGetType, "value"), Part::kFirstResult)) {
      return {Part::kFirstResultType};
    }
    return {};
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
