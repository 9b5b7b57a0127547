#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/engine/pass/pass.h"

namespace pdlvm {

/// A pipeline: passes and nested pipelines that run in order on one operation, its anchor.
/// A copy is deep.
class OpPassManager {
 public:
  /// What `addPass` does with a pass for another operation than the anchor.
  enum class Nesting { kExplicit, kImplicit };

  /// Anchors a pipeline on each isolated operation that all of its passes can be scheduled on.
  static constexpr std::string_view kAnyOpAnchorName = "any";

  explicit OpPassManager(std::string_view anchor = kAnyOpAnchorName,
                         Nesting nesting = Nesting::kExplicit)
      : anchor_(anchor), nesting_(nesting) {}
  OpPassManager(const OpPassManager& other);
  OpPassManager(OpPassManager&&) = default;
  OpPassManager& operator=(const OpPassManager& other) { return *this = OpPassManager(other); }
  OpPassManager& operator=(OpPassManager&&) = default;
  ~OpPassManager() = default;

  const std::string& getOpAnchorName() const { return anchor_; }
  Nesting getNesting() const { return nesting_; }
  void setNesting(Nesting nesting) { nesting_ = nesting; }

  /// Adds a pipeline for the operations of this name that the anchor holds directly. The reference
  /// lasts until the pipeline is cleared or finalized.
  OpPassManager& nest(std::string_view anchor);
  OpPassManager& nestAny() { return nest(kAnyOpAnchorName); }

  /// With implicit nesting, a pass for another operation gets a nested pipeline. With explicit
  /// nesting it stays here, and finalizing rejects it.
  void addPass(std::unique_ptr<Pass> pass);
  void addNestedPass(std::string_view anchor, std::unique_ptr<Pass> pass) {
    nest(anchor).addPass(std::move(pass));
  }

  /// Moves all passes to the end of `other`, which must have the same anchor.
  Status mergeInto(OpPassManager& other);
  void clear() { stages_.clear(); }

  /// Counts passes and nested pipelines. Those that finalizing has joined count as one.
  size_t size() const { return stages_.size(); }
  bool empty() const { return stages_.empty(); }

  /// Joins adjacent nested pipelines, so that an operation goes through all of them before the
  /// next is begun, and rejects a pass that cannot be scheduled on its anchor.
  Status finalize(ir::Context& context);

  bool canScheduleOn(ir::OperationName name) const;

  /// Text that `parsePassPipeline` reads back.
  std::string printAsTextualPipeline() const;

 protected:
  /// Initializes the passes that belong to another generation, or to none.
  Status initializePasses(ir::Context& context, const std::shared_ptr<const void>& generation);

 private:
  friend class PipelineRunner;

  /// By anchor. No operation can be scheduled on two of them.
  using NestedPipelines = std::map<std::string, std::unique_ptr<OpPassManager>, std::less<>>;

  /// A pass, or else pipelines for the operations inside the anchor.
  struct Stage {
    std::unique_ptr<Pass> pass;
    NestedPipelines nested;
  };

  bool isOpAgnostic() const { return anchor_ == kAnyOpAnchorName; }
  void takeStages(OpPassManager& other);
  void joinNestedPipelines(ir::Context& context);
  static bool anyOverlaps(const NestedPipelines& first, const NestedPipelines& second,
                          ir::Context& context);

  std::string anchor_;
  Nesting nesting_;
  std::vector<Stage> stages_;
};

}  // namespace pdlvm
