#include "pdlvm/bytecode/emit/fuse.h"

#include <algorithm>
#include <optional>
#include <ranges>
#include <utility>

namespace pdlvm::bytecode {
namespace {

using enum Opcode;

/// Folds into a line the reads that feed it.
class ReadFolder {
 public:
  explicit ReadFolder(const Listing& listing) : writers_(listing.registers.size()) {}

  void visit(Line& line) {
    if (line.isLabel()) return;
    if (std::optional<Line> folded = fold(line)) line = std::move(*folded);
    if (line.has(kPure)) writers_[line[0]] = &line;
  }

 private:
  const Line* writer(uint32_t reg, Opcode opcode) const {
    return writers_[reg] != nullptr && writers_[reg]->is(opcode) ? writers_[reg] : nullptr;
  }

  /// `line` as `fused`, with the two operands of `read` in place of its subject.
  static std::optional<Line> absorb(const Line& line, const Line* read, Opcode fused) {
    if (read == nullptr) return std::nullopt;
    return Line(fused).append(read->from(1)).append(line.from(1));
  }

  /// `line`, a read, as `fused`, with the two operands of `read` in place of its source.
  static std::optional<Line> extend(const Line& line, const Line* read, Opcode fused) {
    if (read == nullptr) return std::nullopt;
    return Line(fused, {line[0]}).append(read->from(1));
  }

  std::optional<Line> fold(const Line& line) const {
    switch (line.opcode()) {
      case kGetDef:
        return extend(line, writer(line[1], kGetOperand), kGetOperandDef);
      case kGetType:
        return extend(line, writer(line[1], kGetResult), kGetResultType);
      case kCheckEqual: {
        const Line* a = writer(line[0], kGetOperand);
        const Line* b = writer(line[1], kGetOperand);
        if (a == nullptr || b == nullptr) return std::nullopt;
        return Line(kCheckOperandsEqual).append(a->from(1)).append(b->from(1)).append(line[2]);
      }
      case kCheckAttribute:
        return absorb(line, writer(line[0], kGetAttribute), kCheckOpAttribute);
      case kSwitchAttribute:
        return absorb(line, writer(line[0], kGetAttribute), kSwitchOpAttribute);
      case kCheckType:
        return absorb(line, writer(line[0], kGetResultType), kCheckResultType);
      case kSwitchType:
        return absorb(line, writer(line[0], kGetResultType), kSwitchResultType);
      default:
        return std::nullopt;
    }
  }

  std::vector<const Line*> writers_;
};

/// `else` is the first target of every check and switch.
uint32_t elseOf(const Line& line) {
  std::optional<uint32_t> first;
  line.forEach(Role::kTarget, [&](uint32_t target) { first = first.value_or(target); });
  return first.value_or(0);
}

/// One line that does the work of two neighbours.
std::optional<Line> merge(const Line& first, const Line& second) {
  const bool mayLead = first.is(kGetOperandDef) || first.is(kCheckNotNull) ||
                       first.is(kCheckOperandCount) || first.is(kCheckCounts);
  if (!mayLead || !second.has(kNeedsSubject) || first[0] != second[0]) return std::nullopt;

  if (first.is(kGetOperandDef)) {
    if (!second.is(kCheckName) && !second.is(kSwitchName)) return std::nullopt;
    const Opcode fused = second.is(kCheckName) ? kCheckOperandDef : kSwitchOperandDef;
    return Line(fused).append(first.from(0)).append(second.from(1));
  }
  if (elseOf(first) != elseOf(second)) return std::nullopt;
  if (first.is(kCheckNotNull)) return second;
  if (first.is(kCheckOperandCount) && second.is(kCheckResultCount)) {
    return Line(kCheckCounts, {first[0], first[1]}).append(second.from(1));
  }
  if (first.is(kCheckCounts) && first[2] == 1 && second.is(kCheckResultType) && second[1] == 0) {
    return Line(kCheckSignature, {first[0], first[1]}).append(second.from(2));
  }
  return std::nullopt;
}

void mergeNeighbours(Listing& listing) {
  std::vector<Line>& lines = listing.lines;
  auto end = lines.begin();
  for (Line& line : lines) {
    for (; end != lines.begin(); --end) {
      std::optional<Line> merged = merge(*(end - 1), line);
      if (!merged) break;
      line = std::move(*merged);
    }
    if (&*end != &line) *end = std::move(line);
    ++end;
  }
  lines.erase(end, lines.end());
}

}  // namespace

void removeDeadLines(Listing& listing) {
  // Backward, so that a chain of unused reads goes in one pass. What is kept gathers at the end.
  std::vector<Line>& lines = listing.lines;
  auto kept = lines.end();
  std::vector<bool> isRead(listing.registers.size());
  std::vector<bool> isTarget(listing.numLabels);
  for (Line& line : std::views::reverse(lines)) {
    if (line.has(kPure) && !isRead[line[0]]) continue;
    if (line.is(kJump) && kept->isLabel() && kept->labelId() == line[0]) continue;
    line.forEach(Role::kIn, [&](uint32_t reg) { isRead[reg] = true; });
    line.forEach(Role::kTarget, [&](uint32_t label) { isTarget[label] = true; });
    if (&*--kept != &line) *kept = std::move(line);
  }
  std::erase_if(lines, [&, first = &*kept](const Line& line) {
    return &line < first || (line.isLabel() && !isTarget[line.labelId()]);
  });
}

void fuseInstructions(Listing& matcher) {
  ReadFolder folder(matcher);
  for (Line& line : matcher.lines) folder.visit(line);
  removeDeadLines(matcher);
  mergeNeighbours(matcher);
}

}  // namespace pdlvm::bytecode
