#pragma once

#include <fmt/core.h>
#include <mlir/Transforms/DialectConversion.h>

#include <atomic>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "pdlvm/engine/driver/attempt.h"
#include "pdlvm/engine/hosts/mlir/checked_rewriter.h"
#include "pdlvm/engine/hosts/mlir/mlir_host.h"
#include "pdlvm/engine/mlir/diagnostics.h"
#include "pdlvm/engine/vm/vm.h"
#include "pdlvm/support/escape.h"

namespace pdlvm {

/// A program on one MLIR context, which all its `mlir::RewritePattern`s share between threads.
class LinkedProgram : public PatternCatalog {
 public:
  using Match = vm::Match<MlirHost>;

  enum class Outcome {
    /// The IR has changed, though perhaps by a pattern that then reported an error.
    kChanged,
    /// A hook failed, and another candidate may be tried.
    kDeclined,
    kFailed,
  };

  /// One use of the program, with a frame of its own: a hook may start another.
  class Call {
   public:
    Call(LinkedProgram& program, mlir::Operation* op, mlir::PatternRewriter& rewriter)
        : program_(program), op_(op), host_(rewriter), frames_(threadFrames()) {
      if (frames_.numInUse == frames_.all.size()) frames_.all.push_back(std::make_unique<Frame>());
      frame_ = frames_.all[frames_.numInUse++].get();
    }
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() { --frames_.numInUse; }

    const Match* findBest() {
      const Match* best = program_.vm_.findBest(op_, host_, *frame_);
      if (frame_->error) reportError();
      return best;
    }
    std::span<const Match> findAll() {
      const std::span<const Match> all = program_.vm_.findAll(op_, host_, *frame_);
      if (frame_->error) reportError();
      return all;
    }

    /// `best` is what `findBest` has just given. Calls `visit` with each match, best first, until
    /// it returns true.
    template <class Visit>
    void forEachMatch(const Match& best, Visit visit) {
      driver::Matches<MlirHost> matches(program_.vm_, &best, host_, *frame_);
      while (matches.front() != nullptr && !visit(*matches.front())) matches.pop();
      if (frame_->error) reportError();
    }

    Outcome rewrite(const Match& match) {
      return program_.rewrite(match, host_.rewriter(), *frame_);
    }

   private:
    using Frame = vm::Frame<MlirHost>;

    struct Frames {
      std::vector<std::unique_ptr<Frame>> all;
      size_t numInUse = 0;
    };

    static Frames& threadFrames() {
      thread_local Frames frames;
      return frames;
    }

    [[gnu::cold]] void reportError() {
      const driver::Root root{op_->getName().getStringRef(), positionOf(op_->getLoc())};
      program_.fail(*op_->getContext(), driver::blameMatcher(program_, frame_->error, root));
    }

    LinkedProgram& program_;
    mlir::Operation* op_;
    MlirHost host_;
    Frames& frames_;
    Frame* frame_;
  };

  explicit LinkedProgram(const mlir::TypeConverter* converter) : converter_(converter) {}

  Status link(const bytecode::Program& program, mlir::MLIRContext& context,
              const vm::Hooks<MlirHost>& hooks) {
    PDLVM_TRY(vm_.link(program, context, hooks));
    for (const vm::LinkedPattern* pattern : patterns()) {
      names_.push_back(pattern->name.empty() ? placeOf(*pattern) : oneLine(pattern->name));
    }
    return {};
  }

  const vm::Vm<MlirHost>& vm() const { return vm_; }
  std::span<const vm::LinkedPattern* const> patterns() const { return vm_.patterns(); }
  size_t size() const override { return patterns().size(); }
  const std::string& getName(PatternId id) const override { return patterns()[id]->name; }
  SourcePosition getPosition(PatternId id) const override { return patterns()[id]->position(); }
  /// For MLIR's logs and filters, which need one for every pattern.
  const std::string& nameOf(const vm::LinkedPattern& pattern) const {
    return names_[pattern.index];
  }

  /// Only a hook of the user's can see or change what lies outside the function around its root.
  bool callsUserHooks = false;
  /// How many `mlir::RewritePattern`s stand for it. A frozen set with fewer has filtered some out.
  size_t numStandIns = 0;

  /// No other program has had it.
  uint64_t id() const { return id_; }

  bool hasFailed() const { return hasFailed_.load(std::memory_order_relaxed); }
  void stop() { hasFailed_ = true; }
  void clearFailure() { hasFailed_ = false; }

 private:
  static std::string placeOf(const vm::LinkedPattern& pattern) {
    if (pattern.line == 0) return fmt::format("#{}", pattern.index);
    return fmt::format("{}:{}", oneLine(*pattern.file), pattern.line);
  }

  static uint64_t nextId() {
    static std::atomic<uint64_t> last = 0;
    return ++last;
  }

  Outcome rewrite(const Match& match, mlir::PatternRewriter& driver, vm::Frame<MlirHost>& frame) {
    const mlir::OperationName rootName = match.root->getName();
    const mlir::Location rootLocation = match.root->getLoc();
    CheckedRewriter rewriter(driver, converter_);
    MlirHost host(rewriter);

    // It makes ours the converter by which the driver remaps values.
    mlir::PDLConversionConfig config(converter_);
    const bool isConversion = asConversion(driver) != nullptr;
    if (isConversion) config.notifyRewriteBegin(driver);
    Result<vm::RewriteOutcome> outcome = vm_.rewrite(match, host, frame);
    if (isConversion) config.notifyRewriteEnd(driver);

    const Result<bool> isApplied = driver::conclude(rewriter, std::move(outcome));
    if (isApplied.ok()) return *isApplied ? Outcome::kChanged : Outcome::kDeclined;
    fail(*driver.getContext(),
         driver::blamePattern(*this, match.index, isApplied.error().message,
                              {rootName.getStringRef(), positionOf(rootLocation)}));
    return rewriter.isUndone() ? Outcome::kFailed : Outcome::kChanged;
  }

  [[gnu::cold]] void fail(mlir::MLIRContext& context, const Diagnostic& error) {
    hasFailed_ = true;
    report(context, error);
  }

  vm::Vm<MlirHost> vm_;
  const mlir::TypeConverter* converter_;
  std::vector<std::string> names_;
  uint64_t id_ = nextId();
  std::atomic<bool> hasFailed_ = false;
};

}  // namespace pdlvm
