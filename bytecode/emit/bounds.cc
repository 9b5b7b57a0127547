#include "pdlvm/bytecode/emit/bounds.h"

#include <algorithm>

namespace pdlvm::bytecode {
namespace {

/// One backward pass. `bestAtLoop` has the best rank reachable from each `foreach`, by its end
/// label, as the pass before found it; this one updates it.
void propagate(Listing& matcher, std::span<const Pattern> patterns,
               std::vector<uint32_t>& bestAtLoop, std::span<const uint32_t> loopOfLine) {
  std::vector<uint32_t> bestAtLabel(matcher.numLabels, kNoRank);
  uint32_t best = kNoRank;
  for (size_t i = matcher.lines.size(); i-- > 0;) {
    Line& line = matcher.lines[i];
    if (line.isLabel()) {
      bestAtLabel[line.labelId()] = best;
      continue;
    }
    const bool goesBack = line.is(Opcode::kContinue) || line.is(Opcode::kContinueOuter);
    if (line.has(kEnds)) best = goesBack ? bestAtLoop[loopOfLine[i]] : kNoRank;
    line.forEach(Role::kTarget, [&](uint32_t label) { best = std::min(best, bestAtLabel[label]); });
    if (line.is(Opcode::kRecord)) {
      line.operand(indexOf(Opcode::kRecord, "bound")).front() = best;
      best = std::min(best, patterns[line[indexOf(Opcode::kRecord, "pattern")]].rank);
    }
    if (line.has(kLoops)) bestAtLoop[line.loopEnd()] = best;
  }
}

}  // namespace

void computeBounds(Listing& matcher, std::span<const Pattern> patterns) {
  // From anywhere in a nest of loops, all of the outermost one may run again.
  std::vector<uint32_t> outermostLoop(matcher.lines.size());
  bool hasLoop = false;
  bool isInLoop = false;
  uint32_t loopEnd = 0;
  for (size_t i = 0; i < matcher.lines.size(); ++i) {
    const Line& line = matcher.lines[i];
    if (line.isLabel() && line.labelId() == loopEnd) isInLoop = false;
    if (line.has(kLoops) && !isInLoop) {
      hasLoop = isInLoop = true;
      loopEnd = line.loopEnd();
    }
    outermostLoop[i] = loopEnd;
  }
  // The first pass learns what each loop leads to, and the second tells its `continue` lines.
  std::vector<uint32_t> bestAtLoop(matcher.numLabels, kNoRank);
  propagate(matcher, patterns, bestAtLoop, outermostLoop);
  if (hasLoop) propagate(matcher, patterns, bestAtLoop, outermostLoop);
}

}  // namespace pdlvm::bytecode
