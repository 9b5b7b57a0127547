#include "bytecode/disassembler.h"

#include <fmt/format.h>

#include <iterator>
#include <vector>

#include "bytecode/decode.h"
#include "support/escape.h"

namespace pdlvm::bytecode {
namespace {

class Disassembler {
 public:
  Disassembler(const Unit& unit, std::string& out) : unit_(unit), out_(out) {}

  void printUnit() {
    for (const std::string& text : unit_.definitions) print("definition {}\n", oneLine(text));
    for (const Import& import : unit_.imports) {
      print("import {} {}{}\n", nameOf(import.role), quote(import.name),
            describeSignature(import.arguments, import.results));
    }
    std::vector<std::string> usersOfRewriter(unit_.rewriters.size());
    for (uint32_t i = 0; i < unit_.patterns.size(); ++i) {
      const Pattern& pattern = unit_.patterns[i];
      print("pattern {}: benefit {}, rank {}, rewriter {}  ; {}:{}:{}\n", patternName(i),
            pattern.benefit, pattern.rank, pattern.rewriter, oneLine(unit_.files[pattern.file]),
            pattern.line, pattern.column);
      usersOfRewriter[pattern.rewriter] += " " + patternName(i);
    }
    printFunction("matcher", unit_.matcher, "");
    for (size_t i = 0; i < unit_.rewriters.size(); ++i) {
      printFunction(fmt::format("rewriter {}", i), unit_.rewriters[i], "  ;" + usersOfRewriter[i]);
    }
  }

 private:
  template <class... Args>
  void print(fmt::format_string<Args...> format, Args&&... args) {
    fmt::format_to(std::back_inserter(out_), format, std::forward<Args>(args)...);
  }

  std::string patternName(uint32_t index) const {
    const std::string& name = unit_.patterns[index].name;
    return name.empty() ? fmt::format("#{}", index) : fmt::format("#{} {}", index, quote(name));
  }

  void printFunction(std::string_view title, const Function& function, std::string_view comment) {
    print("\n{}(", title);
    for (uint32_t i = 0; i < function.numArguments; ++i) {
      print("{}r{}: {}", i != 0 ? ", " : "", i, nameOf(function.registers[i]));
    }
    print("){}\n", comment);
    const std::span<const uint32_t> code = function.code;
    for (size_t offset = 0; offset < code.size(); offset += instructionSize(code.subspan(offset))) {
      print("{:>6}  ", fmt::format("@{}", offset));
      printInstruction(&code[offset]);
    }
  }

  void printInstruction(const uint32_t* words) {
    std::vector<std::string> results;
    std::vector<std::string> operands;
    std::string cases;
    forEachOperand(words, [&](const Operand& operand, std::span<const uint32_t> entries) {
      const std::vector<std::string> texts = describeEntries(operand, entries);
      if (operand.first.role == Role::kOut) {
        results = texts;
      } else if (operand.second.role == Role::kTarget) {
        for (const std::string& text : texts) cases += fmt::format("\n{:10}case {}", "", text);
      } else if (operand.isList) {
        operands.push_back(fmt::format("{} [{}]", operand.name, fmt::join(texts, ", ")));
      } else if (operand.first.role == Role::kNumber || operand.first.role == Role::kTarget) {
        operands.push_back(fmt::format("{} {}", operand.name, texts.front()));
      } else {
        operands.push_back(texts.front());
      }
    });
    if (!results.empty()) print("{} = ", fmt::join(results, ", "));
    print("{}{}{}{}\n", infoOf(opcodeOf(words)).mnemonic, operands.empty() ? "" : " ",
          fmt::join(operands, ", "), cases);
  }

  std::vector<std::string> describeEntries(const Operand& operand,
                                           std::span<const uint32_t> entries) const {
    std::vector<std::string> texts;
    for (size_t i = 0; i < entries.size(); i += operand.entryWords()) {
      texts.push_back(describe(operand.first.role, entries[i]));
      if (operand.entryWords() == 2) {
        texts.back() += operand.second.role == Role::kTarget ? " -> " : " = ";
        texts.back() += describe(operand.second.role, entries[i + 1]);
      }
    }
    return texts;
  }

  std::string describe(Role role, uint32_t word) const {
    switch (role) {
      case Role::kIn:
      case Role::kOut:
        return fmt::format("r{}", word);
      case Role::kTarget:
        return fmt::format("@{}", word);
      case Role::kOpName:
        return quote(unit_.opNames[word]);
      case Role::kAttributeName:
        return quote(unit_.attributeNames[word]);
      case Role::kAttribute:
        return oneLine(unit_.attributes[word]);
      case Role::kType:
        return oneLine(unit_.types[word]);
      case Role::kTypeList: {
        std::vector<std::string> types;
        for (const uint32_t type : unit_.typeLists[word]) {
          types.push_back(describe(Role::kType, type));
        }
        return fmt::format("[{}]", fmt::join(types, ", "));
      }
      case Role::kImport:
        return quote(unit_.imports[word].name);
      case Role::kPattern:
        return patternName(word);
      case Role::kNone:
      case Role::kNumber:
        break;
    }
    return word == UINT32_MAX ? "*" : fmt::format("{}", word);
  }

  const Unit& unit_;
  std::string& out_;
};

}  // namespace

std::string disassemble(const Program& program) {
  std::string out;
  for (size_t i = 0; i < program.units.size(); ++i) {
    out += fmt::format("{}unit {}\n", i != 0 ? "\n" : "", i);
    Disassembler(program.units[i], out).printUnit();
  }
  return out;
}

}  // namespace pdlvm::bytecode
