#include "tests/fuzz/proof.h"

#include <algorithm>
#include <string>
#include <vector>

#include "pdlvm/analysis/prove/case.h"
#include "pdlvm/frontend/pdl/reader.h"
#include "pdlvm/ir/text/parser.h"
#include "tests/fuzz/promise.h"

namespace pdlvm::fuzz {
namespace {

void statePath(const rule::RuleSet& set, prove::Tools& tools, prove::Choices& choices) {
  try {
    const std::string text = prove::Case(set, tools, choices).spellDefinitions();
    promise(std::ranges::count(text, '(') == std::ranges::count(text, ')') &&
                text.find_first_of("\"|;") == std::string::npos,
            "a formula has none of the user's text", text);
  } catch (const prove::DeadEnd&) {  // NOLINT(bugprone-empty-catch): most paths end so.
  } catch (const prove::Unsupported& unsupported) {
    promise(!unsupported.reason.empty(), "an unknown rule has a reason", "");
  }
}

}  // namespace

void statePaths(ir::Context& context, const Compiler& compiler) {
  constexpr int kMaxPaths = 16;
  const std::vector<ir::Type> types = {ir::IntegerType::get(context, 1),
                                       ir::IntegerType::get(context, 4),
                                       *ir::parseType(context, "f16")};
  const Result<rule::RuleSet> noMeanings = pdl::readRules(context, {});
  prove::Tools tools{prove::Typings(context, types), prove::Library(context), *noMeanings};
  for (const std::vector<ir::Operation*>& unit : compiler.getPdlByUnit()) {
    for (ir::Operation* pattern : unit) {
      const Result<rule::RuleSet> set = pdl::readRules(context, {&pattern, 1});
      prove::Choices choices;
      for (int i = 0; set.ok() && i < kMaxPaths && (i == 0 || choices.advance()); ++i)
        statePath(*set, tools, choices);
    }
  }
}

}  // namespace pdlvm::fuzz
