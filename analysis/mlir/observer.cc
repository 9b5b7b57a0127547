#include "pdlvm/analysis/mlir/observer.h"

#include <fmt/core.h>

#include <optional>
#include <utility>
#include <vector>

#include "pdlvm/analysis/mlir/line_printer.h"
#include "pdlvm/analysis/trace/statistics.h"
#include "pdlvm/analysis/trace/tracer.h"
#include "pdlvm/engine/driver/applicator.h"
#include "pdlvm/engine/hosts/mlir/versions.h"
#include "pdlvm/engine/mlir/driver_host.h"
#include "pdlvm/engine/mlir/paired_listener.h"

namespace pdlvm {

/// What outlasts a run.
struct MlirObservation {
  explicit MlirObservation(MlirDriver observed) : driver(std::move(observed)) {
    for (PatternId id = 0; id < patterns.size(); ++id) ids[&patterns.asPattern(id)] = id;
  }

  MlirDriver driver;
  const MlirPatternIndex& patterns = driver.getIndex();
  driver::Applicator<MlirDriverHost> matcher{patterns};
  llvm::DenseMap<const mlir::Pattern*, PatternId> ids;
  llvm::raw_ostream* trace = nullptr;
  std::optional<trace::Statistics> statistics;
};

namespace {

using mlir::RewriterBase;

/// Finds the attempts that are worth telling among all that a driver announces, and counts them.
/// MLIR's own drivers announce every stand-in, whether it matches or not.
class AttemptListener : public RewriterBase::ForwardingListener {
 protected:
  struct Attempt {
    /// Nothing unless the pattern is in C++, or has matched.
    std::optional<PatternId> pattern;
    std::vector<PatternId> matches;
  };

  AttemptListener(MlirObservation& observation, RewriterBase::Listener* next)
      : ForwardingListener(next), observation_(observation) {}

  const MlirObservation& observation() const { return observation_; }
  bool isNative(PatternId id) const { return observation_.patterns.findNative(id) != nullptr; }

  const Attempt& begin(const mlir::Pattern& pattern, mlir::Operation* op) {
    ForwardingListener::notifyPatternBegin(pattern, op);
    Attempt& attempt = open_.emplace_back();
    const auto found = observation_.ids.find(&pattern);
    if (found == observation_.ids.end()) return attempt;
    attempt.matches = observation_.matcher.findAll(op);
    // The driver reports it.
    if (observation_.matcher.hasFailed()) static_cast<void>(observation_.matcher.takeError(op));
    if (isNative(found->second) || llvm::is_contained(attempt.matches, found->second)) {
      attempt.pattern = found->second;
    }
    return attempt;
  }

  /// A C++ pattern that fails has nearly always just not matched, so that gives nothing.
  std::optional<PatternId> end(const mlir::Pattern& pattern, mlir::LogicalResult status) {
    ForwardingListener::notifyPatternEnd(pattern, status);
    Attempt attempt = open_.pop_back_val();
    if (!attempt.pattern || (isNative(*attempt.pattern) && status.failed())) return std::nullopt;
    if (observation_.statistics) {
      observation_.statistics->beginAttempt(*attempt.pattern, std::move(attempt.matches));
      observation_.statistics->endAttempt(*attempt.pattern, status.succeeded());
    }
    return attempt.pattern;
  }

  static std::string spell(mlir::Location location,
                           llvm::function_ref<void(mlir::Diagnostic&)> reason) {
    mlir::Diagnostic diagnostic(location, mlir::DiagnosticSeverity::Remark);
    reason(diagnostic);
    return diagnostic.str();
  }

 private:
  MlirObservation& observation_;
  /// A conversion's attempts nest.
  llvm::SmallVector<Attempt, 4> open_;
};

/// One run of the greedy or the walk driver.
class RewriteListener final : public AttemptListener {
 public:
  RewriteListener(MlirObservation& observation, mlir::Operation* root, RewriterBase::Listener* next)
      : AttemptListener(observation, next), write_{observation.trace} {
    if (observation.trace == nullptr) return;
    tracer_.emplace(printer_.emplace(root), write_).beginRun(root);
  }
  RewriteListener(const RewriteListener&) = delete;
  RewriteListener& operator=(const RewriteListener&) = delete;
  ~RewriteListener() override {
    if (tracer_) tracer_->endRun();
  }

  void notifyPatternBegin(const mlir::Pattern& pattern, mlir::Operation* op) override {
    begin(pattern, op);
    if (tracer_) tracer_->beginAttempt(op);
  }
  void notifyPatternEnd(const mlir::Pattern& pattern, mlir::LogicalResult status) override {
    const std::optional<PatternId> id = end(pattern, status);
    if (!tracer_) return;
    if (id) {
      tracer_->endAttempt(observation().patterns.label(*id), status.succeeded());
    } else if (status.succeeded()) {
      tracer_->endAttempt(pattern.getDebugName(), true);
    } else {
      tracer_->dropAttempt();
    }
  }
  void notifyMatchFailure(mlir::Location location,
                          llvm::function_ref<void(mlir::Diagnostic&)> reason) override {
    if (tracer_) tracer_->noteFailure(spell(location, reason));
    AttemptListener::notifyMatchFailure(location, reason);
  }
  void notifyOperationInserted(mlir::Operation* op,
                               mlir::OpBuilder::InsertPoint previous) override {
    if (tracer_) tracer_->noteInserted(op, !previous.isSet());
    AttemptListener::notifyOperationInserted(op, previous);
  }
  void notifyOperationModified(mlir::Operation* op) override {
    if (tracer_) tracer_->noteModified(op);
    AttemptListener::notifyOperationModified(op);
  }
  void notifyOperationReplaced(mlir::Operation* op, mlir::ValueRange values) override {
    if (tracer_) tracer_->noteReplaced(op, llvm::to_vector(values));
    AttemptListener::notifyOperationReplaced(op, values);
  }
  void notifyOperationReplaced(mlir::Operation* op, mlir::Operation* replacement) override {
    if (tracer_)
      tracer_->noteReplaced(op, llvm::SmallVector<mlir::Value>(replacement->getResults()));
    AttemptListener::notifyOperationReplaced(op, replacement);
  }
  void notifyOperationErased(mlir::Operation* op) override {
    if (tracer_) tracer_->noteErased(op);
    AttemptListener::notifyOperationErased(op);
  }
  void notifyBlockErased(mlir::Block* block) override {
    if (printer_) printer_->forget(block);
    AttemptListener::notifyBlockErased(block);
  }

 private:
  struct Write {
    void operator()(std::string_view text) const { *stream << text; }

    llvm::raw_ostream* stream;
  };

  Write write_;
  std::optional<trace::MlirLinePrinter> printer_;
  std::optional<trace::Tracer<MlirDriverHost, trace::MlirLinePrinter>> tracer_;
};

/// One conversion, whose trace is the tree of the patterns that were tried.
class ConversionListener final : public AttemptListener {
 public:
  ConversionListener(MlirObservation& observation, RewriterBase::Listener* next)
      : AttemptListener(observation, next) {}

  void notifyPatternBegin(const mlir::Pattern& pattern, mlir::Operation* op) override {
    const bool isTold = begin(pattern, op).pattern && observation().trace != nullptr;
    nodes_.push_back({.heading = isTold ? describe(op) : ""});
  }
  void notifyMatchFailure(mlir::Location location,
                          llvm::function_ref<void(mlir::Diagnostic&)> reason) override {
    if (!nodes_.empty()) nodes_.back().reason = ": " + oneLine(spell(location, reason));
    AttemptListener::notifyMatchFailure(location, reason);
  }
  void notifyPatternEnd(const mlir::Pattern& pattern, mlir::LogicalResult status) override {
    const std::optional<PatternId> id = end(pattern, status);
    const Node node = nodes_.pop_back_val();
    if (observation().trace == nullptr || (!id && node.children.empty())) return;
    const std::string indent(4 * nodes_.size(), ' ');
    const std::string text =
        fmt::format("{0}{1}\n{0}  pattern '{2}'\n{3}{0}    => {4}\n", indent, node.heading,
                    oneLine(pattern.getDebugName()), node.children,
                    status.succeeded() ? "applied" : "failed" + node.reason);
    if (nodes_.empty()) {
      *observation().trace << text;
    } else {
      nodes_.back().children += text;
    }
  }

 private:
  struct Node {
    std::string heading;
    std::string children;
    std::string reason;
  };

  static std::string describe(mlir::Operation* op) {
    const driver::Root root = MlirDriverHost::describe(op);
    return fmt::format("'{}'{}", oneLine(root.name), trace::spellPlace(root.position));
  }

  llvm::SmallVector<Node, 4> nodes_;
};

}  // namespace

MlirObserver::MlirObserver(MlirDriver driver)
    : state_(std::make_unique<MlirObservation>(std::move(driver))) {}

MlirObserver::~MlirObserver() = default;

void MlirObserver::enableTrace(llvm::raw_ostream& stream) { state_->trace = &stream; }

void MlirObserver::enableStatistics() {
  const MlirPatternIndex& patterns = state_->driver.getIndex();
  state_->statistics.emplace(patterns, patterns.getProgram().size());
}

GreedyOutcome MlirObserver::applyGreedily(mlir::Operation* op,
                                          const mlir::GreedyRewriteConfig& config,
                                          const MlirRunOptions& options) {
  mlir_versions::GreedySettings settings = mlir_versions::read(config);
  RewriteListener own(*state_, op, settings.listener);
  settings.listener = &own;
  return state_->driver.applyGreedily(op, mlir_versions::makeConfig(settings), options);
}

mlir::LogicalResult MlirObserver::walk(mlir::Operation* op, RewriterBase::Listener* listener,
                                       const MlirRunOptions& options) {
  RewriteListener own(*state_, op, listener);
  return state_->driver.walk(op, &own, options);
}

mlir::LogicalResult MlirObserver::convert(
    llvm::function_ref<mlir::LogicalResult(RewriterBase::Listener*)> run,
    RewriterBase::Listener* listener) {
  ConversionListener own(*state_, listener);
  PairedListener paired(&own);
  return run(&paired);
}

std::string MlirObserver::renderStatistics() const {
  const std::optional<trace::Statistics>& statistics = state_->statistics;
  return statistics ? statistics->render() : "";
}

}  // namespace pdlvm
