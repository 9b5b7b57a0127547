#include "pdlvm/engine/conversion/setup/conversion_names.h"

#include <fmt/core.h>

#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/ir/walk.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/spelling.h"

namespace pdlvm {
namespace {

void addWithDialect(ir::NameSet& names, std::string_view op) {
  names.emplace(op);
  names.emplace(ir::dialectOf(op));
}

Suggestion suggestAmong(const ir::NameSet& names, std::string_view name) {
  Suggestion suggestion(name);
  for (const std::string& each : names) suggestion.consider(each);
  return suggestion;
}

}  // namespace

void ConversionNames::addPatterns(const bytecode::Program& program) {
  for (const bytecode::Unit& unit : program.units) {
    for (const std::string& name : unit.opNames) addWithDialect(inUse_, name);
  }
}

void ConversionNames::addOperation(std::string_view name) { addWithDialect(inUse_, name); }

void ConversionNames::addInput(const ir::Operation& module) {
  std::vector<bool> isAdded;
  ir::walkPreOrder(module, [&](const ir::Operation& op) {
    const ir::OperationName name = op.getName();
    if (name.id() >= isAdded.size()) isAdded.resize(name.id() + 1);
    if (!isAdded[name.id()]) addWithDialect(inUse_, name.str());
    isAdded[name.id()] = true;
  });
}

Status ConversionNames::check(const ConversionOptions& options, ir::Context& context) const {
  ir::NameSet known;
  for (const auto& [option, names] : {std::pair("legal", &options.legal),
                                      {"illegal", &options.illegal},
                                      {"recursively-legal", &options.recursivelyLegal}}) {
    for (const std::string& name : *names) {
      if (inUse_.contains(name)) continue;
      if (known.empty()) {
        for (const std::string& op : ir::listKnownOperations(context)) addWithDialect(known, op);
      }
      if (known.contains(name)) continue;
      Suggestion suggestion = suggestAmong(inUse_, name);
      if (!suggestion.isFound()) suggestion = suggestAmong(known, name);
      if (!suggestion.isFound()) continue;
      return Diagnostic(
          fmt::format("the {} name `{}` is not known, and is in neither the input nor a pattern{}",
                      option, oneLine(name), suggestion.text()));
    }
  }
  return {};
}

}  // namespace pdlvm
