#include "pdlvm/bytecode/emit/outline.h"

#include <optional>
#include <vector>

namespace pdlvm::bytecode {
namespace {

/// One forward pass, which knows at each line what has been checked on all ways there.
class OutlineFinder {
 public:
  explicit OutlineFinder(const Listing& matcher)
      : atLabel_(matcher.numLabels), operandOf_(matcher.registers.size(), kNoOperand) {}

  /// Nothing where control cannot get.
  const std::optional<Outline>& known() const { return known_; }

  void visit(const Line& line) {
    if (line.isLabel()) {
      if (known_) jump(line.labelId(), *known_);
      known_ = atLabel_[line.labelId()];
      return;
    }
    if (!known_) return;
    Outline& known = *known_;

    const bool readsDefiner = line.is(Opcode::kGetOperandDef) ||
                              line.is(Opcode::kCheckOperandDef) ||
                              line.is(Opcode::kSwitchOperandDef);
    if (readsDefiner && line[1] == kRoot && line[2] < Outline::kNumDefiners) {
      operandOf_[line[0]] = static_cast<uint8_t>(line[2]);
    }
    const auto named = [&](uint32_t name) { return withName(known, line[0], name); };
    const auto typed = [&](uint32_t type) {
      const bool isFirstResult = line.is(Opcode::kCheckSignature) || line[1] == 0;
      Outline outline = known;
      if (line[0] == kRoot && isFirstResult) outline.type = type;
      return outline;
    };
    if (line.is(Opcode::kSwitchName) || line.is(Opcode::kSwitchOperandDef)) {
      visitSwitch(known, line.from(readsDefiner ? 3 : 1), named);
    } else if (line.is(Opcode::kSwitchResultType)) {
      visitSwitch(known, line.from(2), typed);
    } else {
      line.forEach(Role::kTarget, [&](uint32_t label) { jump(label, known); });
    }

    if (line.is(Opcode::kCheckName)) known = named(line[1]);
    if (line.is(Opcode::kCheckOperandDef)) known = named(line[3]);
    if (line.is(Opcode::kCheckResultType) || line.is(Opcode::kCheckSignature)) {
      known = typed(line[2]);
    }
    if (line.is(Opcode::kCheckOperandsEqual) && line[0] == kRoot && line[2] == kRoot &&
        line[1] < 2 && line[3] == 1 - line[1]) {
      known.hasEqualOperands = true;
    }
    if (line.has(kEnds)) known_.reset();
  }

 private:
  static constexpr uint32_t kRoot = 0;
  static constexpr uint8_t kNoOperand = UINT8_MAX;

  /// `words` are `else`, the number of cases, and the cases.
  template <class Learn>
  void visitSwitch(const Outline& known, std::span<const uint32_t> words, Learn learn) {
    jump(words.front(), known);
    for (size_t i = 2; i < words.size(); i += 2) jump(words[i + 1], learn(words[i]));
  }

  Outline withName(Outline outline, uint32_t subject, uint32_t name) const {
    if (subject == kRoot) outline.root = name;
    if (operandOf_[subject] != kNoOperand) outline.definers[operandOf_[subject]] = name;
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
  /// For each register, the operand of the root whose definition it holds.
  std::vector<uint8_t> operandOf_;
};

}  // namespace

void computeOutlines(const Listing& matcher, std::span<Pattern> patterns) {
  OutlineFinder finder(matcher);
  for (const Line& line : matcher.lines) {
    if (line.is(Opcode::kRecord)) patterns[line[0]].outline = finder.known().value_or(Outline());
    finder.visit(line);
  }
}

}  // namespace pdlvm::bytecode
