#include "pdlvm/bytecode/migration.h"

#include <algorithm>
#include <string>

namespace pdlvm::bytecode {

void migrate(Program& program, uint32_t version) {
  if (version != 1) return;
  // These failed on a dense constant, and a pattern may rely on that.
  constexpr std::string_view kElementwise[] = {"Abs",           "Add",
                                               "BitAnd",        "BitNot",
                                               "BitOr",         "BitXor",
                                               "CastInteger",   "CastIntegerU",
                                               "CompareFloats", "CompareIntegers",
                                               "Div",           "DivU",
                                               "Max",           "MaxU",
                                               "Min",           "MinU",
                                               "Mul",           "Neg",
                                               "Rem",           "RemU",
                                               "Shl",           "Shr",
                                               "ShrU",          "Sub"};
  constexpr std::string_view kPrefix = "pdlvm.";
  for (Unit& unit : program.units) {
    for (Import& import : unit.imports) {
      if (!import.name.starts_with(kPrefix)) continue;
      const std::string function = import.name.substr(kPrefix.size());
      if (std::ranges::count(kElementwise, function) != 0) {
        import.name = std::string(kScalarHookPrefix) + function;
      }
    }
  }
}

}  // namespace pdlvm::bytecode
