#include "pdlvm/bytecode/emit/fusions.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <optional>
#include <string_view>
#include <utility>

#include "pdlvm/support/number.h"

namespace pdlvm::bytecode {
namespace {

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> parts;
  while (!text.empty()) {
    const size_t end = std::min(text.find_first_of(separators), text.size());
    if (end != 0) parts.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return parts;
}

/// Reads `[result =] mnemonic operand...`, and adds the names that are new to `variables`.
Fusion::Step parseStep(std::string_view text, std::vector<std::string_view>& variables) {
  std::vector<std::string_view> words = splitAt(text, " =");
  if (text.find('=') != std::string_view::npos) std::swap(words[0], words[1]);
  const auto* info = std::ranges::find(kInstructions, words.front(), &InstructionInfo::mnemonic);
  assert(info != kInstructions.end() && info->numOperands + 1 == words.size());

  Fusion::Step step{static_cast<Opcode>(info - kInstructions.begin())};
  for (const std::string_view word : std::span(words).subspan(1)) {
    if (const std::optional<uint32_t> number = parseNumber<uint32_t>(word)) {
      step.arguments.push_back({false, *number});
      continue;
    }
    const auto index =
        static_cast<uint32_t>(std::ranges::find(variables, word) - variables.begin());
    if (index == variables.size()) variables.push_back(word);
    step.arguments.push_back({true, index});
  }
  return step;
}

Fusion parseFusion(Opcode fused) {
  std::vector<std::string_view> variables;
  for (const Operand& operand : infoOf(fused).operands()) variables.push_back(operand.name);
  Fusion fusion{fused};
  for (const std::string_view step : splitAt(infoOf(fused).summary, "`;")) {
    fusion.steps.push_back(parseStep(step, variables));
  }
  assert(variables.size() <= Fusion::kMaxVariables);
  return fusion;
}

}  // namespace

std::span<const Fusion> fusionsEndingIn(Opcode last) {
  static const auto kByLast = [] {
    std::array<std::vector<Fusion>, kInstructions.size()> all;
    for (size_t i = 0; i < kInstructions.size(); ++i) {
      if (!kInstructions[i].has(kFused)) continue;
      Fusion fusion = parseFusion(static_cast<Opcode>(i));
      all[static_cast<size_t>(fusion.steps.back().opcode)].push_back(std::move(fusion));
    }
    return all;
  }();
  return kByLast[static_cast<size_t>(last)];
}

}  // namespace pdlvm::bytecode
