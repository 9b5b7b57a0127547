#pragma once

#include <fmt/core.h>
#include <tsl/robin_map.h>

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/engine/driver/host.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/function_ref.h"
#include "pdlvm/support/hash.h"

namespace pdlvm::trace {

/// What follows an operation's name.
inline std::string spellPlace(const SourcePosition& at) {
  return at.line == 0 ? "" : fmt::format(" at {}:{}:{}", oneLine(at.file), at.line, at.column);
}

/// Prints operations of the host `H` on one line each, with names that stay while the IR changes.
template <class P, class H>
concept OpPrinter = requires(P printer, H::Operation op, H::Value value) {
  { printer.print(op) } -> std::same_as<std::string>;
  /// Gives the second value the name of the first, unless it has one of its own.
  printer.passOnName(value, value);
  /// For what is being erased, whose memory will be used again.
  printer.forget(op);
  { printer.isConstant(op) } -> std::same_as<bool>;
};

/// Writes each step of a driver as a heading and a diff. A listener of the host calls it.
///
/// A listener hears of a change in place only afterwards, so this keeps each operation's last line.
template <driver::DriverHost D, OpPrinter<typename D::Host> Printer>
class Tracer {
 public:
  using H = D::Host;
  using Operation = H::Operation;
  using Write = FunctionRef<void(std::string_view)>;

  Tracer(Printer& printer, Write write) : printer_(printer), write_(write) {}

  /// Around each run of a driver. Its rewrites count from 1.
  void beginRun(Operation root) {
    numRewrites_ = 0;
    records_ = {};
    D::forEachNested(root, [&](Operation op) {
      records_[op] = {printer_.print(op), spellPlace(D::describe(op).position)};
    });
  }
  void endRun() { finishOwnStep(); }

  void beginAttempt(Operation op) {
    finishOwnStep();
    step_ = Step::kPattern;
    setRoot(op);
    failureReason_.clear();
  }

  void endAttempt(std::string_view pattern, bool applied) {
    const std::string attempt = fmt::format("{} on {}", pattern, rootLabel_);
    finishStep(applied ? fmt::format("#{} {}", ++numRewrites_, attempt)
                       : fmt::format("failed {}{}", attempt, failureReason_));
  }

  /// Ends an attempt that has changed nothing, and is not worth a line.
  void dropAttempt() { step_ = Step::kNone; }

  void noteFailure(std::string_view reason) {
    // A hook's own reason comes before the driver's.
    if (failureReason_.empty()) failureReason_ = ": " + oneLine(reason);
  }

  void noteInserted(Operation op, bool isNew) {
    beginOwnStep(Step::kFold);
    noteChange(op, isNew ? Change::kCreated : Change::kMoved);
  }

  void noteModified(Operation op) {
    beginOwnStep(Step::kFold);
    noteChange(op, Change::kModified);
    if (step_ == Step::kFold && !replaced_) {
      setRoot(op);
      finishStep("fold " + rootLabel_);
    }
  }

  void noteReplaced(Operation op, std::span<const typename H::Value> replacements) {
    beginOwnStep(Step::kFold);
    if (step_ == Step::kFold) setRoot(op);
    replaced_ = op;
    replacements_.assign(replacements.begin(), replacements.end());
  }

  void noteErased(Operation op) {
    if (!replaced_) beginOwnStep(Step::kDeadCode);
    // What it held was erased just before it, and its `{...}` stands for that.
    while (!erased_.empty() && erased_.back().parent == op) erased_.pop_back();
    if (!isCreated(op)) {
      std::string& line = records_[op].line;
      erased_.push_back({D::parentOp(op), line.empty() ? printer_.print(op) : std::move(line)});
    }
    records_.erase(op);

    const bool isReplaced = op == replaced_;
    if (isReplaced) {
      // A new value that takes over the name leaves the users' lines as they are.
      for (uint32_t i = 0; i < H::numResults(op); ++i) {
        printer_.passOnName(H::result(op, i), replacements_[i]);
      }
      replaced_ = {};
    }
    printer_.forget(op);
    if (isReplaced && step_ == Step::kFold) {
      finishStep((printer_.isConstant(op) ? "merge " : "fold ") + rootLabel_);
    }
  }

 private:
  /// Outside a pattern's attempt, the driver is folding or removing dead code.
  enum class Step : uint8_t { kNone, kPattern, kFold, kDeadCode };

  /// What the current step has done to an operation. A later one hides an earlier one.
  enum class Change : uint8_t { kNone, kModified, kMoved, kCreated };

  struct Record {
    /// As it was before the current step.
    std::string line;
    /// Where it was in the input, or else where the root that it was created for was. Its own
    /// location may be a fusion as long as the chain of rewrites that led to it.
    std::string origin;
    Change change = Change::kNone;
  };

  struct ErasedOp {
    Operation parent;
    std::string line;
  };

  struct Hash {
    size_t operator()(Operation op) const { return scatter(vm::toWord(op)) >> 32U; }
  };

  /// Nothing announces the driver's own steps, so the first event of each has to.
  void beginOwnStep(Step step) {
    if (step_ == Step::kPattern || step_ == step) return;
    finishOwnStep();
    step_ = step;
  }

  /// A fold has a last event, but a run of dead operations ends only when something else happens.
  void finishOwnStep() {
    if (step_ == Step::kDeadCode) finishStep("dead");
  }

  void setRoot(Operation op) {
    rootOrigin_ = records_[op].origin;
    rootLabel_ = oneLine(D::nameOf(op)) + rootOrigin_;
  }

  void finishStep(std::string_view heading) {
    write_(fmt::format("{}\n{}", heading, takeDiff()));
    step_ = Step::kNone;
    replaced_ = {};
  }

  void noteChange(Operation op, Change change) {
    Record& record = records_[op];
    if (record.change == Change::kNone) changed_.push_back(op);
    record.change = std::max(record.change, change);
  }

  bool isCreated(Operation op) const {
    const auto found = records_.find(op);
    return found != records_.end() && found->second.change == Change::kCreated;
  }

  /// What was erased, then what was created, then what changed in place.
  std::string takeDiff() {
    std::string diff;
    std::string inPlace;
    for (const ErasedOp& op : erased_) diff += fmt::format("  - {}\n", op.line);
    std::erase_if(changed_, [&](Operation op) { return !records_.contains(op); });
    for (const Operation op : changed_) {
      Record& record = records_[op];
      const std::string before = std::exchange(record.line, printer_.print(op));
      if (record.change == Change::kCreated) {
        record.origin = rootOrigin_;
        if (!isCreated(D::parentOp(op))) diff += fmt::format("  + {}\n", record.line);
      } else if (record.change == Change::kMoved || record.line != before) {
        if (!before.empty()) inPlace += fmt::format("  - {}\n", before);
        inPlace += fmt::format("  + {}\n", record.line);
      }
    }
    for (const Operation op : changed_) records_[op].change = Change::kNone;
    erased_.clear();
    changed_.clear();
    return diff + inPlace;
  }

  Printer& printer_;
  Write write_;
  tsl::robin_map<Operation, Record, Hash> records_;
  uint64_t numRewrites_ = 0;

  // The current step.
  Step step_ = Step::kNone;
  std::string rootLabel_;
  std::string rootOrigin_;
  std::string failureReason_;
  std::vector<ErasedOp> erased_;
  /// Those that have since been erased have no record.
  std::vector<Operation> changed_;
  Operation replaced_{};
  std::vector<typename H::Value> replacements_;
};

}  // namespace pdlvm::trace
