#include "pdlvm/engine/pass/op_pass_manager.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "pdlvm/support/escape.h"

namespace pdlvm {

OpPassManager::OpPassManager(const OpPassManager& other)
    : anchor_(other.anchor_), nesting_(other.nesting_) {
  for (const Stage& stage : other.stages_) {
    Stage& copy = stages_.emplace_back();
    if (stage.pass) copy.pass = stage.pass->clone();
    for (const auto& [anchor, pipeline] : stage.nested) {
      copy.nested[anchor] = std::make_unique<OpPassManager>(*pipeline);
    }
  }
}

OpPassManager& OpPassManager::nest(std::string_view anchor) {
  std::unique_ptr<OpPassManager>& pipeline = stages_.emplace_back().nested[std::string(anchor)];
  pipeline = std::make_unique<OpPassManager>(anchor, nesting_);
  return *pipeline;
}

void OpPassManager::addPass(std::unique_ptr<Pass> pass) {
  const std::string& wanted = pass->getOpName();
  const bool isMisplaced = !wanted.empty() && !isOpAgnostic() && wanted != anchor_;
  OpPassManager& home = isMisplaced && nesting_ == Nesting::kImplicit ? nest(wanted) : *this;
  home.stages_.push_back({.pass = std::move(pass)});
}

Status OpPassManager::mergeInto(OpPassManager& other) {
  if (other.anchor_ != anchor_) {
    return Diagnostic(fmt::format("cannot merge a pipeline on '{}' into one on '{}'",
                                  oneLine(anchor_), oneLine(other.anchor_)));
  }
  other.takeStages(*this);
  return {};
}

void OpPassManager::takeStages(OpPassManager& other) {
  std::vector<Stage> taken = std::exchange(other.stages_, {});
  std::ranges::move(taken, std::back_inserter(stages_));
}

Status OpPassManager::finalize(ir::Context& context) {
  joinNestedPipelines(context);
  for (const Stage& stage : stages_) {
    for (const auto& [anchor, pipeline] : stage.nested) PDLVM_TRY(pipeline->finalize(context));
    if (!stage.pass || isOpAgnostic()) continue;
    if (stage.pass->canScheduleOn(context.getOperationName(anchor_))) continue;
    const std::string& wanted = stage.pass->getOpName();
    return Diagnostic(fmt::format(
        "cannot schedule pass '{}' on '{}'{}", stage.pass->getArgument(), oneLine(anchor_),
        wanted.empty() || wanted == anchor_ ? "" : fmt::format("; nest it in '{}(...)'", wanted)));
  }
  return {};
}

void OpPassManager::joinNestedPipelines(ir::Context& context) {
  for (Stage& stage : std::exchange(stages_, {})) {
    if (stage.pass || stages_.empty() || stages_.back().pass ||
        anyOverlaps(stage.nested, stages_.back().nested, context) ||
        anyOverlaps(stages_.back().nested, stage.nested, context)) {
      stages_.push_back(std::move(stage));
      continue;
    }
    NestedPipelines& joined = stages_.back().nested;
    joined.merge(stage.nested);
    // What is left has an anchor that was there already.
    for (const auto& [anchor, pipeline] : stage.nested) joined[anchor]->takeStages(*pipeline);
  }
}

/// Whether `first` has an `any` pipeline that could take an operation from one of `second`.
bool OpPassManager::anyOverlaps(const NestedPipelines& first, const NestedPipelines& second,
                                ir::Context& context) {
  const auto any = first.find(kAnyOpAnchorName);
  return any != first.end() && std::ranges::any_of(second, [&](const auto& entry) {
           return entry.second->isOpAgnostic() ||
                  any->second->canScheduleOn(context.getOperationName(entry.first));
         });
}

bool OpPassManager::canScheduleOn(ir::OperationName name) const {
  if (!isOpAgnostic()) return name.str() == anchor_;
  return name.hasTrait(ir::Trait::kIsolatedFromAbove) &&
         std::ranges::all_of(stages_, [&](const Stage& stage) {
           return !stage.pass || stage.pass->canScheduleOn(name);
         });
}

std::string OpPassManager::printAsTextualPipeline() const {
  std::vector<std::string> elements;
  for (const Stage& stage : stages_) {
    if (stage.pass) elements.push_back(stage.pass->printAsTextualPipeline());
    for (const auto& [anchor, pipeline] : stage.nested) {
      elements.push_back(pipeline->printAsTextualPipeline());
    }
  }
  return fmt::format("{}({})", anchor_, fmt::join(elements, ","));
}

Status OpPassManager::initializePasses(ir::Context& context,
                                       const std::shared_ptr<const void>& generation) {
  for (const Stage& stage : stages_) {
    for (const auto& [anchor, pipeline] : stage.nested) {
      PDLVM_TRY(pipeline->initializePasses(context, generation));
    }
    if (!stage.pass || stage.pass->generation_ == generation) continue;
    PDLVM_TRY(stage.pass->initialize(context));
    stage.pass->generation_ = generation;
  }
  return {};
}

}  // namespace pdlvm
