#include "pdlvm/frontend/matcher/lower.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "pdlvm/frontend/matcher/decision_tree.h"
#include "pdlvm/frontend/matcher/matcher_writer.h"
#include "pdlvm/frontend/matcher/rewriter_writer.h"

namespace pdlvm::matcher {
namespace {

constexpr std::string_view kRewriterModule = "rewriters";

/// Appends the rule's rewriter to `rewriters`, and describes the `record_match` that leads to it.
Record addRewriter(const rule::Rule& rule, const Questions& questions, ir::Block& rewriters,
                   InterpBuilder& builder) {
  ir::Context& context = builder.context();
  const auto string = [&](std::string_view text) { return ir::StringAttr::get(context, text); };
  const std::string symbol =
      fmt::format("{}_{}", rule.name ? rule.name.getValue() : "pattern", rule.index);
  RewriterBody body = writeRewriter(rule.rewrite, questions, builder);
  builder.appendTo(&rewriters);
  ir::Region& region = builder.addFunction(symbol, body.blocks.front())->getRegion(0);
  for (ir::Block* block : spanOf(body.blocks).subspan(1)) region.pushBack(block);

  Record record{rule.location, std::move(body.inputs), rule.match.operations};
  const std::array path = {string(kRewriterModule), string(symbol)};
  // MLIR's own type, where that holds it.
  const ir::Type benefitType = ir::IntegerType::get(context, rule.benefit <= INT16_MAX ? 16 : 64);
  record.properties = {
      {"rewriter", ir::SymbolRefAttr::get(context, path)},
      {"benefit", ir::IntegerAttr::get(context, benefitType, rule.benefit)},
      {"rootKind", rule.match.rootName},
      {"generatedOps",
       body.createdOps.empty() ? ir::ArrayAttr() : ir::ArrayAttr::get(context, body.createdOps)},
  };
  std::vector<ir::NamedAttribute> discardable = {{string("pdlvm.order"), builder.i32(rule.index)}};
  if (rule.name) discardable.push_back({string("pdlvm.name"), rule.name});
  if (rule.size != rule.match.operations.size()) {
    discardable.push_back({string("pdlvm.size"), builder.i32(rule.size)});
  }
  record.discardable = ir::DictionaryAttr::get(context, discardable);
  return record;
}

}  // namespace

ir::Operation* lowerRules(const rule::RuleSet& set, Reader reader) {
  InterpBuilder builder(set.questions.context());
  ir::Operation* module = builder.addModule("");
  builder.appendTo(&bodyOf(*module));
  ir::Block* entry = ir::Block::create(builder.context());
  entry->addArgument(builder.type(PdlType::kOperation), {});
  const ir::Operation* matcher = builder.addFunction("matcher", entry);
  ir::Block& rewriters = bodyOf(*builder.addModule(kRewriterModule));

  std::vector<Record> inSourceOrder;
  std::vector<const rule::Rule*> bestFirst;
  for (const rule::Rule& rule : set.rules) {
    inSourceOrder.push_back(addRewriter(rule, set.questions, rewriters, builder));
    bestFirst.push_back(&rule);
  }
  std::ranges::sort(bestFirst, {}, &rule::Rule::priority);
  std::vector<const rule::Match*> matches;
  std::vector<Record> records;
  for (const rule::Rule* rule : bestFirst) {
    matches.push_back(&rule->match);
    records.push_back(std::move(inSourceOrder[rule->index]));
  }
  builder.setLocation({});
  writeMatcher(buildDecisionTree(matches, set.questions), set.questions, records, *matcher, reader,
               builder);
  return module;
}

}  // namespace pdlvm::matcher
