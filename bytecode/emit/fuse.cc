#include "pdlvm/bytecode/emit/fuse.h"

#include <algorithm>
#include <array>
#include <optional>
#include <ranges>
#include <utility>

#include "pdlvm/bytecode/emit/fusions.h"

namespace pdlvm::bytecode {
namespace {

using enum Opcode;

/// Matches the steps of one fusion against lines.
class FusionMatch {
 public:
  explicit FusionMatch(const Fusion& fusion) : fusion_(fusion) {}

  /// Binds the step's variables. One that is bound already must agree.
  bool add(const Fusion::Step& step, const Line* line) {
    if (line == nullptr || !line->is(step.opcode)) return false;
    bool agrees = true;
    auto argument = step.arguments.begin();
    forEachOperand(line->words().data(), [&](const Operand&, std::span<const uint32_t> words) {
      const auto [isVariable, value] = *argument++;
      if (isVariable && variables_[value].data() == nullptr) {
        variables_[value] = words;
      } else {
        agrees &= isVariable ? std::ranges::equal(variables_[value], words) : words[0] == value;
      }
    });
    return agrees;
  }

  /// The register that a read must write.
  uint32_t resultOf(const Fusion::Step& read) const {
    return variables_[read.arguments.front().value].front();
  }

  Line fuse() const {
    Line line(fusion_.fused);
    const auto* words = variables_.begin();
    for (const Operand& operand : infoOf(fusion_.fused).operands()) {
      operand.isList ? line.appendList(*words++, operand.entryWords()) : line.append(*words++);
    }
    return line;
  }

 private:
  const Fusion& fusion_;
  std::array<std::span<const uint32_t>, Fusion::kMaxVariables> variables_;
};

/// The one line that does the work of `last`, and of the steps before it that `find(fusion, step,
/// match)` gives.
template <class Find>
std::optional<Line> fuseEndingIn(const Line& last, Find find) {
  if (last.isLabel()) return std::nullopt;
  for (const Fusion& fusion : fusionsEndingIn(last.opcode())) {
    FusionMatch match(fusion);
    const auto isFound = [&](const Fusion::Step& step) {
      return match.add(step, &step == &fusion.steps.back() ? &last : find(fusion, step, match));
    };
    if (std::ranges::all_of(std::views::reverse(fusion.steps), isFound)) return match.fuse();
  }
  return std::nullopt;
}

/// Folds into each line the reads that feed it.
void foldReads(Listing& listing) {
  std::vector<const Line*> writers(listing.registers.size());
  const auto findRead = [&](const Fusion& fusion, const Fusion::Step& step,
                            const FusionMatch& match) {
    return fusion.isRead(step) ? writers[match.resultOf(step)] : nullptr;
  };
  for (Line& line : listing.lines) {
    if (std::optional<Line> folded = fuseEndingIn(line, findRead)) line = std::move(*folded);
    if (line.has(kPure)) writers[line.result()] = &line;
  }
}

/// One line that does the work of two neighbours.
std::optional<Line> merge(const Line& first, const Line& second) {
  if (first.is(kCheckNotNull) && second.has(kNeedsSubject) && first.subject() == second.subject() &&
      first.firstTarget() == second.firstTarget()) {
    return second;
  }
  return fuseEndingIn(second,
                      [&](const Fusion& fusion, const Fusion::Step& step, const FusionMatch&) {
                        return fusion.isRead(step) ? nullptr : &first;
                      });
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
    if (line.has(kPure) && !isRead[line.result()]) continue;
    if (line.is(kJump) && kept->isLabel() && kept->labelId() == line.firstTarget()) continue;
    line.forEach(Role::kIn, [&](uint32_t reg) { isRead[reg] = true; });
    line.forEach(Role::kTarget, [&](uint32_t label) { isTarget[label] = true; });
    if (&*--kept != &line) *kept = std::move(line);
  }
  std::erase_if(lines, [&, first = &*kept](const Line& line) {
    return &line < first || (line.isLabel() && !isTarget[line.labelId()]);
  });
}

void fuseInstructions(Listing& matcher) {
  foldReads(matcher);
  removeDeadLines(matcher);
  mergeNeighbours(matcher);
}

}  // namespace pdlvm::bytecode
