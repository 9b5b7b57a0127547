#include "pdlvm/frontend/matcher/lower.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <deque>
#include <numeric>

#include "pdlvm/frontend/matcher/decision_tree.h"
#include "pdlvm/frontend/matcher/matcher_writer.h"
#include "pdlvm/frontend/matcher/pdl_ops.h"
#include "pdlvm/frontend/matcher/rewriter_writer.h"

namespace pdlvm::matcher {
namespace {

constexpr std::string_view kRewriterModule = "rewriters";

class Lowering {
 public:
  explicit Lowering(ir::Context& context) : context_(context), builder_(context) {
    module_ = builder_.addModule("");
    builder_.appendTo(&bodyOf(*module_));
    ir::Block* entry = ir::Block::create(context);
    entry->addArgument(builder_.type(PdlType::kOperation), {});
    matcher_ = builder_.addFunction("matcher", entry);
    rewriters_ = &bodyOf(*builder_.addModule(kRewriterModule));
  }

  ir::Operation* module() const { return module_; }

  Status addPattern(const ir::Operation& pattern) {
    Result<Conditions> conditions = extractConditions(pattern, questions_);
    PDLVM_TRY(conditions);

    const size_t order = patterns_.size();
    const auto name = pattern.getAttrOfType<ir::StringAttr>("sym_name");
    const std::string symbol = fmt::format("{}_{}", name ? name.getValue() : "pattern", order);
    Result<RewriterBody> written =
        writeRewriter(rewriteOf(pattern), *conditions, questions_, builder_);
    PDLVM_TRY(written);
    RewriterBody& body = *written;
    builder_.appendTo(rewriters_);
    builder_.addFunction(symbol, body.block);

    Record record{pattern.getLoc(), std::move(body.inputs), conditions->operations};
    const std::array path = {string(kRewriterModule), string(symbol)};
    const auto benefit = pattern.getAttrOfType<ir::IntegerAttr>("benefit");
    record.properties = {
        {"rewriter", ir::SymbolRefAttr::get(context_, path)},
        {"benefit", benefit},
        {"rootKind", conditions->rootName},
        {"generatedOps",
         body.createdOps.empty() ? ir::ArrayAttr() : ir::ArrayAttr::get(context_, body.createdOps)},
    };
    std::vector<ir::NamedAttribute> discardable = {
        {string("pdlvm.order"), builder_.i32(static_cast<uint32_t>(order))}};
    if (name) discardable.push_back({string("pdlvm.name"), name});
    record.discardable = ir::DictionaryAttr::get(context_, discardable);

    // The next pattern can use its memory while that is in the cache.
    conditions->positions = decltype(conditions->positions)();
    patterns_.push_back({benefit.getUInt(), std::move(*conditions), std::move(record)});
    return {};
  }

  void finish(Reader reader) {
    std::vector<size_t> bestFirst(patterns_.size());
    std::iota(bestFirst.begin(), bestFirst.end(), 0);
    std::ranges::stable_sort(bestFirst, std::greater(), [&](size_t i) {
      return std::pair(patterns_[i].benefit, patterns_[i].conditions.operations.size());
    });
    std::vector<const Conditions*> conditions;
    std::vector<Record> records;
    for (const size_t i : bestFirst) {
      conditions.push_back(&patterns_[i].conditions);
      records.push_back(std::move(patterns_[i].record));
    }
    builder_.setLocation({});
    writeMatcher(buildDecisionTree(conditions, questions_), questions_, records, *matcher_, reader,
                 builder_);
  }

 private:
  struct Pattern {
    uint64_t benefit;
    Conditions conditions;
    Record record;
  };

  ir::StringAttr string(std::string_view text) const { return ir::StringAttr::get(context_, text); }

  ir::Context& context_;
  InterpBuilder builder_;
  Questions questions_;
  std::deque<Pattern> patterns_;
  ir::Operation* module_;
  ir::Operation* matcher_;
  ir::Block* rewriters_;
};

}  // namespace

Result<ir::Operation*> lowerPatterns(ir::Context& context, std::span<ir::Operation* const> patterns,
                                     Reader reader) {
  Lowering lowering(context);
  for (const ir::Operation* pattern : patterns) {
    if (Status added = lowering.addPattern(*pattern); !added.ok()) {
      lowering.module()->erase();
      return std::move(added.error());
    }
  }
  lowering.finish(reader);
  return lowering.module();
}

}  // namespace pdlvm::matcher
