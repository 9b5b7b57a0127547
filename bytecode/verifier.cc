#include "pdlvm/bytecode/verifier.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "pdlvm/bytecode/decode.h"
#include "pdlvm/bytecode/flow_verifier.h"
#include "pdlvm/support/pages.h"

namespace pdlvm::bytecode {
namespace {

bool areKinds(std::span<const Kind> kinds) {
  return std::ranges::all_of(kinds,
                             [](Kind kind) { return static_cast<unsigned>(kind) < kNumKinds; });
}

bool hasValidRegisters(const Function& function) {
  return areKinds(function.registers) && function.numArguments <= function.registers.size();
}

Problem checkTables(const Unit& unit) {
  for (const std::vector<uint32_t>& list : unit.typeLists) {
    if (std::ranges::any_of(list, [&](uint32_t type) { return type >= unit.types.size(); })) {
      return "a type list refers to no type";
    }
  }
  for (const Import& import : unit.imports) {
    if (import.role > HookRole::kRewrite || !areKinds(import.arguments) ||
        !areKinds(import.results)) {
      return "an import has an unknown role or kind";
    }
  }
  for (const Pattern& pattern : unit.patterns) {
    if (pattern.file >= unit.files.size()) return "a pattern refers to no source file";
    if (pattern.rewriter >= unit.rewriters.size()) return "a pattern refers to no rewriter";
    if (pattern.rank == kNoRank) return "a pattern has no rank";
    if (pattern.outline.type != Outline::kAny && pattern.outline.type >= unit.types.size()) {
      return "a pattern refers to no type";
    }
    if (pattern.outline.inner.operand >= Outline::kNumDefiners ||
        pattern.outline.inner.innerOperand >= Outline::kNumInnerOperands) {
      return "a pattern's outline has an operand that is out of range";
    }
    const auto isOpName = [&](uint32_t index) { return index < unit.opNames.size(); };
    const auto isAnyOrOpName = [&](uint32_t index) {
      return index == Outline::kAny || isOpName(index);
    };
    if ((pattern.root != Pattern::kAnyRoot && !isOpName(pattern.root)) ||
        !isAnyOrOpName(pattern.outline.root) || !isAnyOrOpName(pattern.outline.inner.name) ||
        !std::ranges::all_of(pattern.outline.definers, isAnyOrOpName) ||
        !std::ranges::all_of(pattern.generatedOps, isOpName)) {
      return "a pattern refers to no operation name";
    }
  }
  if (!hasValidRegisters(unit.matcher) || !std::ranges::all_of(unit.rewriters, hasValidRegisters)) {
    return "a function declares its registers wrongly";
  }
  if (unit.matcher.numArguments != 1 || unit.matcher.registers.front() != Kind::kOperation) {
    return "the matcher does not take one operation";
  }
  return nullptr;
}

/// Checks what can be seen in one instruction alone.
class InstructionVerifier {
 public:
  /// The unit's tables have been checked.
  explicit InstructionVerifier(const Unit& unit) : unit_(unit) {
    reserveToFill(matchKinds_, unit.patterns.size());
    for (const Pattern& pattern : unit.patterns) {
      const Function& rewriter = unit.rewriters[pattern.rewriter];
      matchKinds_.emplace_back(rewriter.registers.data(), rewriter.numArguments);
    }
  }

  /// Of the function that passed last.
  const InstructionNumbers& numbers() const { return numbers_; }

  std::optional<CodeProblem> check(const Function& function) {
    function_ = &function;
    const std::span<const uint32_t> code = function.code;
    if (code.size() > kMaxCodeSize) return CodeProblem{0, "a function has more than 2^28 words"};
    numbers_.reset(code.size());
    for (size_t offset = 0; offset < code.size();) {
      numbers_.add(offset);
      if (code[offset] >= kInstructions.size()) return CodeProblem{offset, kMalformed};
      size_t size = 0;
      const Problem problem = withOpcode(opcodeOf(&code[offset]), [&]<Opcode Op> {
        size = instructionSize(infoOf(Op), code.subspan(offset));
        return size != 0 ? checkInstruction<Op>(&code[offset]) : kMalformed;
      });
      if (problem) return CodeProblem{offset, problem};
      offset += size;
    }
    return std::nullopt;
  }

 private:
  static constexpr Problem kMalformed = "an instruction is unknown or cut short";

  template <Opcode Op>
  Problem checkInstruction(const uint32_t* words) const {
    const InstructionInfo& info = infoOf(Op);
    const bool isMatcher = function_ == &unit_.matcher;
    if (isMatcher && info.has(kRewriterOnly)) return "a matcher may not change the IR";
    if (!isMatcher && info.has(kMatcherOnly)) return "a rewriter may not record a match";

    Problem problem = nullptr;
    std::optional<Kind> element;
    forEachFieldOf<Op>(words, [&](const Field& field, uint32_t word) {
      if (word >= (field.kinds != 0 ? function_->registers.size() : limitOf(field.role))) {
        problem = "an operand is out of range";
      } else if (field.kinds != 0) {
        const Kind kind = function_->registers[word];
        const bool isMixed = info.has(kUniform) && element && element != elementOf(kind);
        if ((field.kinds & setOf(kind)) == 0 || isMixed) problem = "a register has the wrong kind";
        element = elementOf(kind);
      }
    });
    return problem ? problem : checkMeaning(Op, words);
  }

  uint64_t limitOf(Role role) const {
    switch (role) {
      case Role::kTarget:
        return function_->code.size();
      case Role::kOpName:
        return unit_.opNames.size();
      case Role::kAttributeName:
        return unit_.attributeNames.size();
      case Role::kAttribute:
        return unit_.attributes.size();
      case Role::kType:
        return unit_.types.size();
      case Role::kTypeList:
        return unit_.typeLists.size();
      case Role::kImport:
        return unit_.imports.size();
      case Role::kPattern:
        return unit_.patterns.size();
      default:
        return UINT64_MAX;
    }
  }

  [[gnu::noinline]] bool haveKinds(std::span<const uint32_t> registers,
                                   std::span<const Kind> kinds) const {
    return std::ranges::equal(registers, kinds, {},
                              [&](uint32_t index) { return function_->registers[index]; });
  }

  [[gnu::noinline]] Problem checkCall(const uint32_t* words, HookRole role,
                                      size_t firstList) const {
    const Import& import = unit_.imports[words[1]];
    const bool fits = import.role == role &&
                      haveKinds(operandWords(words, firstList), import.arguments) &&
                      haveKinds(operandWords(words, firstList + 1), import.results);
    return fits ? nullptr : "a call does not fit the hook's signature";
  }

  Problem checkMeaning(Opcode opcode, const uint32_t* words) const {
    switch (opcode) {
      case Opcode::kCheckHook:
        return checkCall(words, HookRole::kConstraint, 2);
      case Opcode::kCallHook:
        return checkCall(words, HookRole::kRewrite, 1);
      case Opcode::kCreate:
      case Opcode::kCreateInferred:
      case Opcode::kCreateReplacement:
        return words[3] <= kMaxRegions ? nullptr : "a created operation has too many regions";
      case Opcode::kRecord:
        return haveKinds(operandWords(words, 1), matchKinds_[words[1]])
                   ? nullptr
                   : "a match does not fit its rewriter's arguments";
      default:
        return nullptr;
    }
  }

  const Unit& unit_;
  /// What each pattern's rewriter takes, close together: the matcher names patterns in no order.
  std::vector<std::span<const Kind>> matchKinds_;
  const Function* function_ = nullptr;
  InstructionNumbers numbers_;
};

Diagnostic refusal(std::string_view reason) {
  return Diagnostic(fmt::format("the bytecode is corrupt: {}", reason));
}

}  // namespace

Status verify(const Program& program) {
  // Each has a matcher to run for every operation, and takes far more memory linked than stored.
  constexpr size_t kMaxUnits = 10'000;
  if (program.units.size() > kMaxUnits) {
    return refusal(fmt::format("it has more than {} units", kMaxUnits));
  }
  FlowVerifier flow;
  for (const Unit& unit : program.units) {
    if (Problem problem = checkTables(unit)) return refusal(problem);
    InstructionVerifier instructions(unit);
    const auto check = [&](const Function& function) {
      const std::optional<CodeProblem> problem = instructions.check(function);
      return problem ? problem : flow.check(function, instructions.numbers());
    };
    if (const auto problem = check(unit.matcher)) {
      return refusal(fmt::format("{} (matcher, offset {})", problem->what, problem->offset));
    }
    for (size_t i = 0; i < unit.rewriters.size(); ++i) {
      if (const auto problem = check(unit.rewriters[i])) {
        return refusal(
            fmt::format("{} (rewriter {}, offset {})", problem->what, i, problem->offset));
      }
    }
  }
  return {};
}

}  // namespace pdlvm::bytecode
