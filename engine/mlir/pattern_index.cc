#include "pdlvm/engine/mlir/pattern_index.h"

#include <algorithm>
#include <cassert>
#include <map>
#include <utility>

#include "pdlvm/bytecode/removal.h"

namespace pdlvm {
namespace {

/// By the id of the pattern, with null for one that a filter has taken out of the set.
using StandInTable = std::vector<const StandIn*>;

/// By the id of the program, which is the order in which they were made.
std::map<uint64_t, StandInTable> collectStandIns(const mlir::FrozenRewritePatternSet& set) {
  std::map<uint64_t, StandInTable> tables;
  const auto add = [&](const mlir::RewritePattern& pattern) {
    const StandIn* standIn = StandIn::of(pattern);
    if (standIn == nullptr || standIn->role() != StandIn::Role::kConversion) return;
    StandInTable& table = tables[standIn->program()->id()];
    table.resize(standIn->program()->size());
    table[standIn->id()] = standIn;
  };
  for (const auto& [name, patterns] : set.getOpSpecificNativePatterns()) {
    for (const mlir::RewritePattern* each : patterns) add(*each);
  }
  for (const mlir::RewritePattern& each : set.getMatchAnyOpNativePatterns()) add(each);
  return tables;
}

void linkRemaining(const StandInTable& table, LinkedProgram& target, mlir::MLIRContext& context) {
  const auto isThere = [](const StandIn* standIn) { return standIn != nullptr; };
  auto next = table.begin();
  for (LinkedProgram::Part part : (*std::ranges::find_if(table, isThere))->program()->parts()) {
    for (bytecode::Unit& unit : part.program.units) {
      std::vector<bool> isKept(unit.patterns.size());
      for (auto&& each : isKept) each = isThere(*next++);
      bytecode::keepPatterns(unit, isKept);
    }
    [[maybe_unused]] const Status linked = target.add(std::move(part), context);
    assert(linked.ok() && "it has been linked before");
  }
}

}  // namespace

/// A set has one whole program, unless it has been filtered or put together from several.
void MlirPatternIndex::findProgram() {
  const std::map<uint64_t, StandInTable> tables = collectStandIns(set_);
  for (const auto& [id, table] : tables) llvm::append_range(standIns_, table);
  if (std::erase(standIns_, nullptr) == 0 && tables.size() == 1) {
    program_ = standIns_.front()->program();
    return;
  }
  auto program = std::make_shared<LinkedProgram>();
  for (const auto& [id, table] : tables) linkRemaining(table, *program, *context_);
  program_ = std::move(program);
}

MlirPatternIndex::MlirPatternIndex(mlir::MLIRContext* context, mlir::FrozenRewritePatternSet set)
    : context_(context), set_(std::move(set)) {
  findProgram();
  for (const mlir::RewritePattern& pattern : set_.getMatchAnyOpNativePatterns()) {
    addNative(pattern, /*hasRoot=*/false, nativeForAll_);
  }
  sort(nativeForAll_);
  for (const auto& [name, patterns] : set_.getOpSpecificNativePatterns()) {
    std::vector<PatternId>& list = nativeByRoot_[name] = nativeForAll_;
    for (const mlir::RewritePattern* pattern : patterns)
      addNative(*pattern, /*hasRoot=*/true, list);
    sort(list);
  }
}

void MlirPatternIndex::addNative(const mlir::RewritePattern& pattern, bool hasRoot,
                                 std::vector<PatternId>& list) {
  if (StandIn::of(pattern) != nullptr || pattern.getBenefit().isImpossibleToMatch()) return;
  list.push_back(static_cast<PatternId>(size()));
  native_.push_back(
      {&pattern, bytecode::Priority::ofNative(pattern.getBenefit().getBenefit(), hasRoot, size()),
       pattern.getDebugName().str()});
}

void MlirPatternIndex::sort(std::vector<PatternId>& list) const {
  std::ranges::sort(list, {}, [&](PatternId id) { return priorityOfNative(id); });
}

const std::string& MlirPatternIndex::getName(PatternId id) const {
  return findNative(id) != nullptr ? nativeAt(id).name : program_->getName(id);
}

SourcePosition MlirPatternIndex::getPosition(PatternId id) const {
  return findNative(id) != nullptr ? SourcePosition() : program_->getPosition(id);
}

bool MlirPatternIndex::hasFailedStandIn() const {
  return std::ranges::any_of(
      standIns_, [](const StandIn* each) { return each->program()->hasFailed(each->id()); });
}

bool MlirPatternIndex::mayLeaveFunction() const {
  return hasNative() || std::ranges::any_of(program_->parts(), [](const LinkedProgram::Part& part) {
           return part.callsUserHooks || part.reach != bytecode::Reach::kLocal;
         });
}

}  // namespace pdlvm
