#include "pdlvm/engine/mlir/pattern_index.h"

#include <algorithm>
#include <map>
#include <utility>

#include "pdlvm/engine/mlir/driver_patterns.h"

namespace pdlvm {
namespace {

using driver_patterns::ProgramPattern;

std::map<const LinkedProgram*, size_t> countStandIns(const mlir::FrozenRewritePatternSet& set) {
  std::map<const LinkedProgram*, size_t> counts;
  for (const auto& [name, patterns] : set.getOpSpecificNativePatterns()) {
    for (const mlir::RewritePattern* each : patterns) ++counts[ProgramPattern::programOf(*each)];
  }
  for (const mlir::RewritePattern& each : set.getMatchAnyOpNativePatterns()) {
    ++counts[ProgramPattern::programOf(each)];
  }
  counts.erase(nullptr);
  return counts;
}

}  // namespace

MlirPatternIndex::MlirPatternIndex(mlir::MLIRContext* context, mlir::FrozenRewritePatternSet set)
    : context_(context), set_(std::move(set)) {
  const std::map<const LinkedProgram*, size_t> counts = countStandIns(set_);
  for (const auto& [program, count] : counts) {
    programs_.push_back(program);
    if (counts.size() == 1 && count == program->numStandIns) program_ = program;
  }
  static const vm::Vm<MlirHost> kNoPatterns;
  vm_ = program_ != nullptr ? &program_->vm() : &kNoPatterns;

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
  const bool runsDirectly = program_ != nullptr && ProgramPattern::programOf(pattern) == program_;
  if (runsDirectly || pattern.getBenefit().isImpossibleToMatch()) return;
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

bool MlirPatternIndex::hasFailedProgram() const {
  return std::ranges::any_of(programs_, &LinkedProgram::hasFailed);
}

bool MlirPatternIndex::runsUserCode() const {
  return hasNative() || (program_ != nullptr && program_->callsUserHooks);
}

}  // namespace pdlvm
