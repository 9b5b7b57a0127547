#include "pdlvm/bytecode/emit/emitter.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <unordered_map>

#include "pdlvm/bytecode/emit/allocate.h"
#include "pdlvm/bytecode/emit/bounds.h"
#include "pdlvm/bytecode/emit/fuse.h"
#include "pdlvm/bytecode/emit/outline.h"
#include "pdlvm/bytecode/emit/select.h"
#include "pdlvm/bytecode/priority.h"
#include "pdlvm/ir/analysis/symbol_table.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::bytecode {
namespace {

Function assemble(Listing listing) {
  allocateRegisters(listing);
  std::vector<uint32_t> offsets(listing.numLabels);
  size_t size = 0;
  for (const Line& line : listing.lines) {
    if (line.isLabel()) offsets[line.labelId()] = static_cast<uint32_t>(size);
    size += line.words().size();
  }

  Function function{std::move(listing.registers), listing.numArguments};
  function.code.reserve(size);
  for (Line& line : listing.lines) {
    line.forEach(Role::kTarget, [&](uint32_t& target) { target = offsets[target]; });
    function.code.insert(function.code.end(), line.words().begin(), line.words().end());
  }
  return function;
}

std::span<const ir::Value> argumentsOf(const ir::Operation& function) {
  return function.getRegion(0).getFirstBlock()->getArguments();
}

class UnitEmitter {
 public:
  explicit UnitEmitter(const ir::Operation& matcher)
      : matcher_(matcher), tables_(matcher.getContext(), unit_) {}

  Result<Unit> run() {
    const std::span<const ir::Value> arguments = argumentsOf(matcher_);
    if (arguments.size() != 1 || ir::asPdlType(arguments[0].getType()) != ir::PdlType::kOperation) {
      return matcher_.error("is the matcher, so it must take exactly one '!pdl.operation'");
    }
    Result<Listing> listing = selectInstructions(
        matcher_, tables_, [this](const ir::Operation& record) { return addPattern(record); });
    PDLVM_TRY(listing);
    addGeneratedOps();
    rankPatterns();
    restoreSourceOrder(*listing);
    computeOutlines(*listing, unit_.patterns);
    fuseInstructions(*listing);
    computeBounds(*listing, unit_.patterns);
    unit_.matcher = assemble(std::move(*listing));

    for (const ir::Operation* function : rewriters_) {
      Result<Listing> rewriter = selectInstructions(*function, tables_);
      PDLVM_TRY(rewriter);
      removeDeadLines(*rewriter);
      unit_.rewriters.push_back(assemble(std::move(*rewriter)));
    }
    return std::move(unit_);
  }

 private:
  const ir::Operation* lookUp(const ir::Operation& scope, ir::StringAttr name) {
    if (!scope.hasTrait(ir::Trait::kSymbolTable)) return nullptr;
    const auto [table, isNew] = symbolTables_.try_emplace(&scope);
    if (isNew) {
      for (ir::Operation& op : scope.getRegion(0).getFirstBlock()->getOps()) {
        if (const ir::StringAttr symbol = ir::getSymbolName(op)) table->second.insert(symbol, &op);
      }
    }
    return table->second.lookup(name);
  }

  Result<uint32_t> addRewriter(const ir::Operation& record, ir::SymbolRefAttr symbol) {
    const ir::Operation* function = matcher_.getParentOp();
    for (const ir::StringAttr name : symbol.getPath()) {
      if (function != nullptr) function = lookUp(*function, name);
    }
    if (function == nullptr || function->getName().str() != "pdl_interp.func") {
      return record.error(
          fmt::format("refers to {}, which is no 'pdl_interp.func'", ir::toString(symbol)));
    }
    if (!std::ranges::equal(ir::getOperandGroup(record, "inputs"), argumentsOf(*function), {},
                            &ir::Value::getType, &ir::Value::getType)) {
      return record.error("passes values that do not fit its rewriter's arguments")
          .addNote(function->getPosition(), "the rewriter is here");
    }
    const auto [found, isNew] = rewriterIndices_.try_emplace(function, rewriters_.size());
    if (isNew) rewriters_.push_back(function);
    return found->second;
  }

  Result<uint32_t> addPattern(const ir::Operation& record) {
    const auto symbol = record.getAttrOfType<ir::SymbolRefAttr>("rewriter");
    Result<uint32_t> rewriter = addRewriter(record, symbol);
    PDLVM_TRY(rewriter);

    const auto order = record.getAttrOfType<ir::IntegerAttr>("pdlvm.order");
    const ir::StringAttr name =
        order ? record.getAttrOfType<ir::StringAttr>("pdlvm.name") : symbol.getPath().back();
    const auto size = record.getAttrOfType<ir::IntegerAttr>("pdlvm.size");
    const uint32_t numMatched = order ? ir::getOperandGroup(record, "matchedOps").size() : 0;
    const SourcePosition position = record.getPosition();
    Pattern& pattern = unit_.patterns.emplace_back(Pattern{
        .name = std::string(name ? name.getValue() : ""),
        .file = tables_.file(position.file),
        .line = position.line,
        .column = position.column,
        .benefit =
            static_cast<uint32_t>(record.getAttrOfType<ir::IntegerAttr>("benefit").getUInt()),
        .size = size ? static_cast<uint32_t>(size.getUInt()) : numMatched,
        .rewriter = *rewriter,
    });
    if (const ir::Attribute root = record.getAttr("rootKind")) pattern.root = tables_.opName(root);
    generatedOps_.push_back(record.getAttrOfType<ir::ArrayAttr>("generatedOps"));
    orders_.push_back(order ? order.getUInt() : 0);
    return static_cast<uint32_t>(unit_.patterns.size() - 1);
  }

  /// Only after the matcher's own names. A host numbers them in this order, and a switch on
  /// numbers that lie close together is a small array.
  void addGeneratedOps() {
    for (size_t i = 0; i < generatedOps_.size(); ++i) {
      if (!generatedOps_[i]) continue;
      for (const ir::Attribute op : generatedOps_[i].getValue()) {
        unit_.patterns[i].generatedOps.push_back(tables_.opName(op));
      }
    }
  }

  void rankPatterns() {
    std::vector<Pattern>& patterns = unit_.patterns;
    const auto key = [&](size_t i) {
      return Priority{patterns[i].benefit, patterns[i].size, orders_[i]};
    };
    std::vector<size_t> best(patterns.size());
    std::iota(best.begin(), best.end(), 0);
    std::ranges::sort(best, {}, key);
    for (size_t i = 1; i < best.size(); ++i) {
      const bool isTie = key(best[i]) == key(best[i - 1]);
      patterns[best[i]].rank = patterns[best[i - 1]].rank + (isTie ? 0 : 1);
    }
  }

  /// Patterns were added as the matcher reaches them, but people look for them in their own order.
  void restoreSourceOrder(Listing& matcher) {
    std::vector<uint32_t> order(orders_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](uint32_t i) { return orders_[i]; });
    std::vector<Pattern> sorted;
    std::vector<uint32_t> newIndex(order.size());
    for (const uint32_t old : order) {
      newIndex[old] = static_cast<uint32_t>(sorted.size());
      sorted.push_back(std::move(unit_.patterns[old]));
    }
    unit_.patterns = std::move(sorted);
    for (Line& line : matcher.lines) {
      line.forEach(Role::kPattern, [&](uint32_t& pattern) { pattern = newIndex[pattern]; });
    }
  }

  const ir::Operation& matcher_;
  Unit unit_;
  Tables tables_;
  /// Each pattern's place in the source, in the order in which they were added.
  std::vector<uint64_t> orders_;
  std::vector<ir::ArrayAttr> generatedOps_;
  std::vector<const ir::Operation*> rewriters_;
  std::unordered_map<const ir::Operation*, uint32_t> rewriterIndices_;
  std::unordered_map<const ir::Operation*, ir::SymbolTable> symbolTables_;
};

}  // namespace

Result<Unit> emitUnit(const ir::Operation& matcher) { return UnitEmitter(matcher).run(); }

}  // namespace pdlvm::bytecode
