#include "pdlvm/engine/conversion/materializer.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <unordered_set>

#include "pdlvm/engine/conversion/casts.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm {
namespace {

size_t depthOf(const ir::Block* block) {
  size_t depth = 0;
  for (const ir::Operation* op = block->getParentOp(); op != nullptr; op = op->getParentOp()) {
    ++depth;
  }
  return depth;
}

template <class Range>
std::string listTypes(const Range& values) {
  std::vector<std::string> types;
  types.reserve(values.size());
  for (const ir::Value value : values) types.push_back(value ? toString(value.getType()) : "null");
  return fmt::format("({})", fmt::join(types, ", "));
}

/// Other casts are passed over, as they are likely the driver's own.
const ir::Operation* findLiveUser(const ir::Operation& cast) {
  const ir::Operation* user = &cast;
  std::unordered_set<const ir::Operation*> seen;
  while (user->getName() == cast.getName() && !user->useEmpty() && seen.insert(user).second) {
    const auto results = user->getResults();
    const auto used = std::ranges::find_if_not(results, &ir::Value::useEmpty);
    user = (*used).getUses().begin()->getOwner();
  }
  return user;
}

Diagnostic unresolved(const ir::Operation& cast) {
  Diagnostic error(cast.getPosition(),
                   fmt::format("failed to legalize unresolved materialization from {} to {} that "
                               "remained live after conversion",
                               listTypes(cast.getOperands()), listTypes(cast.getResults())));
  const ir::Operation* user = findLiveUser(cast);
  return error.addNote(user->getPosition(),
                       fmt::format("this '{}' is a live user", user->getName().str()));
}

}  // namespace

Materializer::Materializer(ir::Context& context, OpRecords& records, ValueMapping& mapping,
                           RewriteLog& log)
    : context_(context),
      castName_(context.getOperationName(kUnrealizedCast)),
      records_(records),
      mapping_(mapping),
      log_(log) {}

/// Both have one user in common, so one of them dominates the other.
bool Materializer::isDefinedAfter(ir::Value a, ir::Value b) {
  const ir::Block* blockOfA = a.getParentBlock();
  const ir::Block* blockOfB = b.getParentBlock();
  if (blockOfA == nullptr || blockOfB == nullptr) return false;
  if (blockOfA == blockOfB) {
    if (a.isBlockArgument() || b.isBlockArgument()) return !a.isBlockArgument();
    return b.getDefiningOp()->isBeforeInBlock(a.getDefiningOp());
  }
  const ir::Region* region = blockOfA->getParent();
  if (region == nullptr || region != blockOfB->getParent()) {
    return depthOf(blockOfA) > depthOf(blockOfB);
  }
  if (blockOfA->isEntryBlock() || blockOfB->isEntryBlock()) return blockOfB->isEntryBlock();
  if (std::exchange(dominanceEpoch_, log_.getBlockEpoch()) != dominanceEpoch_) dominance_.clear();
  return dominance_.try_emplace(region, *region).first->second.dominates(blockOfB, blockOfA);
}

void Materializer::keepDominance(uint64_t epoch, const ir::Block* block,
                                 const ir::Block* converted) {
  if (dominanceEpoch_ != epoch) return;
  dominanceEpoch_ = log_.getBlockEpoch();
  const auto tree = dominance_.find(converted->getParent());
  if (tree != dominance_.end()) tree->second.replaceBlock(block, converted);
}

ir::InsertPoint Materializer::after(Values values) {
  ir::Value last = values.front();
  for (const ir::Value value : values.subspan(1)) {
    if (isDefinedAfter(value, last)) last = value;
  }
  ir::OpBuilder builder(context_);
  builder.setInsertionPointAfterValue(last);
  return builder.saveInsertionPoint();
}

ir::Operation* Materializer::build(Cast cast, ir::InsertPoint where, ir::Location location,
                                   Values inputs, Types types) {
  ir::OpBuilder builder(context_);
  builder.restoreInsertionPoint(where);
  cast.op = builder.create({castName_, location, inputs, types});
  casts_.push_back(cast);
  Values mapped;
  if (!inputs.empty()) {
    records_.get(cast.op).marks |= OpRecords::kTypeCast;
    mapped = mapping_.addCast(inputs, *cast.op);
  }
  log_.addCast(cast.op, mapped);
  return cast.op;
}

void Materializer::toTarget(ir::Value value, Types types, ir::Location location,
                            const TypeConverter* converter, std::vector<ir::Value>& results) {
  if (const Values found = mapping_.findWithTypes(value, types); found.size() == types.size()) {
    std::ranges::copy(found, std::back_inserter(results));
    return;
  }
  const Values inputs = mapping_.findLatestReplacement(value);
  const ir::Operation* cast =
      build({nullptr, converter, value.getType()}, after(inputs), location, inputs, types);
  results.insert(results.end(), cast->getResults().begin(), cast->getResults().end());
}

bool Materializer::isNeeded(ir::Value value) const {
  const auto isGoing = [&](const ir::OpOperand& use) { return records_.isGoing(use.getOwner()); };
  return mapping_.isTarget(value) || !std::ranges::all_of(value.getUses(), isGoing);
}

ir::Value Materializer::toSource(ir::Value value, const TypeConverter* converter) {
  mapping_.shorten(value);
  const ir::Type type = value.getType();
  const Values found = mapping_.findWithTypes(value, {&type, 1});
  if (found.front() != value) return found.front();

  if (!isNeeded(value)) return {};

  const Values inputs = mapping_.findLast(value);
  // A value with no replacement may still lead to casts of itself, which cannot stand for it.
  ir::Value origin = inputs.front();
  while (origin != value && !origin.isBlockArgument() &&
         records_.has(origin.getDefiningOp(), OpRecords::kTypeCast)) {
    origin = origin.getDefiningOp()->getOperand(0);
  }
  if (origin == value) return fromNothing(value, after({&value, 1}), converter);
  return build({nullptr, converter}, after(inputs), value.getLoc(), inputs, {&type, 1})
      ->getResult(0);
}

ir::Value Materializer::fromNothing(ir::Value value, ir::InsertPoint where,
                                    const TypeConverter* converter) {
  const ir::Type type = value.getType();
  return build({nullptr, converter}, where, value.getLoc(), {}, {&type, 1})->getResult(0);
}

void Materializer::forgetRetired() {
  std::erase_if(casts_, [](const Cast& cast) { return cast.op->isRetired(); });
}

Status Materializer::resolve(bool build, Rewriter::Listener* listener) {
  std::vector<Cast> casts = std::exchange(casts_, {});
  std::vector<ir::Operation*> ops(casts.size());
  std::ranges::transform(casts, ops.begin(), &Cast::op);
  ops = reconcileUnrealizedCasts(ops);

  // Those that remain are in the same order.
  auto remaining = ops.begin();
  std::erase_if(casts, [&](const Cast& cast) {
    if (remaining == ops.end() || *remaining != cast.op) return true;
    ++remaining;
    return false;
  });
  if (listener != nullptr) {
    for (ir::Operation* op : ops) listener->notifyOperationInserted(op, {});
  }
  if (!build) return {};
  Rewriter rewriter(context_, listener);
  for (const Cast& cast : casts) PDLVM_TRY(materialize(cast, rewriter));
  return {};
}

Status Materializer::materialize(const Cast& cast, Rewriter& rewriter) {
  ir::Operation* op = cast.op;
  // The callback for its one user may have done without it.
  if (op->useEmpty()) {
    rewriter.eraseOp(op);
    return {};
  }
  if (cast.converter == nullptr) return unresolved(*op);

  const std::vector<ir::Value> inputs = op->getOperands().toVector();
  std::vector<ir::Type> types(op->getNumResults());
  std::ranges::transform(op->getResults(), types.begin(), &ir::Value::getType);
  rewriter.setInsertionPoint(op);
  std::vector<ir::Value> values;
  if (cast.originalType) {
    values = cast.converter->materializeTargetConversion(rewriter, op->getLoc(), types, inputs,
                                                         cast.originalType);
  } else if (const ir::Value value = cast.converter->materializeSourceConversion(
                 rewriter, op->getLoc(), types.front(), inputs)) {
    values.push_back(value);
  }
  if (values.empty()) return unresolved(*op);

  const auto typeOf = [](ir::Value value) { return value ? value.getType() : ir::Type(); };
  if (!std::ranges::equal(values, types, {}, typeOf)) {
    return Diagnostic(op->getPosition(),
                      fmt::format("a materialization gave {}, not {}", listTypes(values),
                                  listTypes(op->getResults())));
  }
  rewriter.replaceOp(op, values);
  return rewriter.takeError();
}

}  // namespace pdlvm
