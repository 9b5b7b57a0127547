#include "engine/vm/linker.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "bytecode/decode.h"
#include "engine/vm/jump_table.h"
#include "support/escape.h"

namespace pdlvm::vm {
namespace {

using bytecode::Role;

class UnitLinker {
 public:
  UnitLinker(const HostTables& tables, LinkedUnit& linked) : tables_(tables), linked_(linked) {}

  void addTypeList(std::span<const uint32_t> types) {
    Range* range = Range::make(linked_.arena, types.size());
    std::ranges::transform(types, range->words().begin(),
                           [&](uint32_t type) { return tables_.types[type]; });
    typeLists_.push_back(toWord(range));
  }

  LinkedFunction link(const bytecode::Function& function) {
    const std::span<const uint32_t> code = function.code;
    Word* cells = copy<Word>(code);
    for (size_t at = 0; at < code.size(); at += bytecode::instructionSize(code.subspan(at))) {
      bytecode::forEachOperandUnrolled(&code[at], [&](const auto& operand, auto words) {
        linkOperand(operand, words, cells + (words.data() - code.data()), cells);
      });
      if (bytecode::opcodeOf(&code[at]) == bytecode::Opcode::kRecord) {
        linked_.patterns[code[at + 1]].record = cells + at;
      }
    }
    const std::span<const Kind> registers = function.registers;
    return {cells, {copy<Kind>(registers), registers.size()}, function.numArguments};
  }

 private:
  template <class To, class From>
  To* copy(std::span<const From> items) {
    auto* copies = static_cast<To*>(linked_.arena.allocate(items.size() * sizeof(To)));
    std::uninitialized_copy(items.begin(), items.end(), copies);
    return copies;
  }

  void linkOperand(const bytecode::Operand& operand, std::span<const uint32_t> words, Word* cells,
                   const Word* start) {
    if (operand.second.role == Role::kTarget && operand.first.role != Role::kTypeList) {
      // A switch ends with `else`, the count, and the cases.
      cells[-1] = toWord(buildTable(operand.first.role, words, *(words.data() - 2)));
      return;
    }
    // Registers and numbers stay as they were copied.
    if (operand.first.role < Role::kTarget) return;
    for (size_t i = 0; i < words.size(); ++i) {
      const bool isSecond = operand.entryWords() == 2 && i % 2 == 1;
      const Role role = (isSecond ? operand.second : operand.first).role;
      cells[i] = role == Role::kTarget ? toWord(start + words[i]) : resolve(role, words[i]);
    }
  }

  [[gnu::noinline]] const JumpTable* buildTable(Role role, std::span<const uint32_t> words,
                                                uint32_t fallback) {
    cases_.clear();
    for (size_t i = 0; i < words.size(); i += 2) {
      const Word key =
          role == Role::kOpName ? tables_.opNameKeys[words[i]] : resolve(role, words[i]);
      cases_.push_back({key, words[i + 1]});
    }
    return JumpTable::build(linked_.arena, cases_, fallback);
  }

  Word resolve(Role role, uint32_t word) const {
    switch (role) {
      case Role::kOpName:
        return tables_.opNames[word];
      case Role::kAttributeName:
        return tables_.attributeNames[word];
      case Role::kAttribute:
        return tables_.attributes[word];
      case Role::kType:
        return tables_.types[word];
      case Role::kTypeList:
        return typeLists_[word];
      case Role::kImport:
        return toWord(&linked_.hooks[word]);
      case Role::kPattern:
        return toWord(&linked_.patterns[word]);
      default:
        return word;
    }
  }

  const HostTables& tables_;
  LinkedUnit& linked_;
  std::vector<Word> typeLists_;
  std::vector<JumpTable::Case> cases_;
};

}  // namespace

const LinkedPattern* LinkedUnit::patternAfter(const Word* cell) const {
  const LinkedPattern* first = nullptr;
  for (const LinkedPattern& pattern : patterns) {
    const bool isAfter = pattern.record != nullptr && pattern.record >= cell;
    if (isAfter && (first == nullptr || pattern.record < first->record)) first = &pattern;
  }
  return first;
}

Status checkImports(const bytecode::Program& program, const HookTable& hooks) {
  Diagnostic error("the patterns need hooks that this host does not provide");
  std::set<bytecode::Import> seen;
  for (const bytecode::Unit& unit : program.units) {
    for (const bytecode::Import& import : unit.imports) {
      if (!seen.insert(import).second) continue;
      const auto wanted = [&] {
        return fmt::format("{} {}{}", nameOf(import.role), quote(import.name),
                           describeSignature(import.arguments, import.results));
      };
      const auto found = hooks.find({import.role, import.name});
      if (found == hooks.end()) {
        error.addNote({}, wanted() + " is missing");
      } else if (const Hook& hook = found->second;
                 hook.arguments != import.arguments || hook.results != import.results) {
        error.addNote({}, fmt::format("{} is registered as {}", wanted(),
                                      describeSignature(hook.arguments, hook.results)));
      }
    }
  }
  return error.notes.empty() ? Status() : Status(std::move(error));
}

Diagnostic unreadableConstant(std::string_view text, const Diagnostic& reason) {
  constexpr size_t kShown = 80;
  return Diagnostic(fmt::format("the host cannot read the constant {}{}: {}",
                                oneLine(text.substr(0, kShown)), text.size() > kShown ? "..." : "",
                                reason.message));
}

std::unique_ptr<LinkedUnit> linkUnit(const bytecode::Unit& unit, const HostTables& tables,
                                     const HookTable& hooks, uint32_t firstPatternIndex) {
  auto linked = std::make_unique<LinkedUnit>();
  linked->files = unit.files;
  UnitLinker linker(tables, *linked);
  for (const std::vector<uint32_t>& types : unit.typeLists) linker.addTypeList(types);
  for (const bytecode::Import& import : unit.imports) {
    linked->hooks.push_back({import.name, hooks.at({import.role, import.name})});
  }

  std::vector<LinkedFunction> rewriters;
  rewriters.reserve(unit.rewriters.size());
  for (const bytecode::Function& rewriter : unit.rewriters) {
    rewriters.push_back(linker.link(rewriter));
  }
  linked->patterns.reserve(unit.patterns.size());
  for (const bytecode::Pattern& pattern : unit.patterns) {
    const auto index = static_cast<uint32_t>(firstPatternIndex + linked->patterns.size());
    const bool hasRoot = pattern.root != bytecode::Pattern::kAnyRoot;
    Range* generated = Range::make(linked->arena, pattern.generatedOps.size());
    std::ranges::transform(pattern.generatedOps, generated->words().begin(),
                           [&](uint32_t name) { return tables.opNames[name]; });
    linked->patterns.push_back({pattern.rank, pattern.benefit, pattern.size, index,
                                rewriters[pattern.rewriter], pattern.name,
                                &linked->files[pattern.file], pattern.line, pattern.column,
                                hasRoot ? tables.opNames[pattern.root] : 0, generated->words()});
  }
  for (LinkedPattern& pattern : linked->patterns) {
    const LinkedFunction& rewriter = pattern.rewriter;
    pattern.takesRanges = std::ranges::any_of(rewriter.registers.first(rewriter.numArguments),
                                              [](Kind kind) { return isRange(kind); });
  }
  linked->matcher = linker.link(unit.matcher);
  linked->prefilter = Prefilter(unit, tables, linked->matcher.code);
  return linked;
}

}  // namespace pdlvm::vm
