#include "pdlvm/bytecode/disassembler.h"

#include <fmt/format.h>

#include <iterator>
#include <vector>

#include "pdlvm/bytecode/decode.h"
#include "pdlvm/bytecode/instruction_text.h"
#include "pdlvm/support/escape.h"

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
    return describeWord(unit_, Role::kPattern, index);
  }

  void printFunction(std::string_view title, const Function& function, std::string_view comment) {
    print("\n{}(", title);
    for (uint32_t i = 0; i < function.numArguments; ++i) {
      print("{}r{}: {}", i != 0 ? ", " : "", i, nameOf(function.registers[i]));
    }
    print("){}\n", comment);
    forEachInstruction(function.code, [&](uint32_t offset, const uint32_t* words) {
      print("{:>6}  {}\n", fmt::format("@{}", offset),
            describeInstruction(unit_, words, Targets::kShown));
    });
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
