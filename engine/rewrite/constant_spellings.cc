#include "pdlvm/engine/rewrite/constant_spellings.h"

#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/tool/respell.h"

namespace pdlvm {

Status learnSpellings(ir::Context& context, const bytecode::Program& program,
                      const ir::OptTool& tool) {
  std::vector<std::string_view> ofDialects;
  for (const bytecode::Unit& unit : program.units) {
    for (const std::vector<std::string>* table : {&unit.types, &unit.attributes}) {
      for (const std::string& text : *table) {
        if (text.find_first_of("#!") != std::string::npos) ofDialects.push_back(text);
      }
    }
  }
  return ir::learnSpellings(context, ofDialects, tool);
}

}  // namespace pdlvm
