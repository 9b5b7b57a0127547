#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "pdlvm/engine/pass/pass_options.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/operation.h"
#include "pdlvm/ir/verifier.h"
#include "pdlvm/support/result.h"

namespace pdlvm {

/// Takes what passes have to say, other than an error. The one given to a `PassManager` is called
/// only on the thread that runs it, and in the same order however many threads do the work.
class PassOutput {
 public:
  virtual ~PassOutput() = default;

  virtual void emitWarning(Diagnostic warning) = 0;
  virtual void emitRemark(Diagnostic remark) = 0;
  /// Free text, such as a trace or a dump of the IR.
  virtual void print(std::string_view text) = 0;
};

/// A transformation of one operation that is isolated from above. Derive from `PassWrapper`.
///
/// Threads share one pass, so running it cannot change it: what is costly is made by `initialize`,
/// and working memory belongs to the call.
class Pass {
 public:
  virtual ~Pass() = default;

  /// The name in a pipeline's text.
  const std::string& getArgument() const { return argument_; }
  /// The only operation that the pass runs on. Empty if there is no such limit.
  const std::string& getOpName() const { return opName_; }
  virtual bool canScheduleOn(ir::OperationName name) const {
    return opName_.empty() || name.str() == opName_;
  }

  /// A copy of an initialized pass is initialized, so keep what is costly in a `shared_ptr`.
  virtual std::unique_ptr<Pass> clone() const = 0;

  virtual void declareOptions(PassOptions& /*options*/) {}

  /// Called once in each generation of a `PassManager`, after the options are set and while no
  /// other thread runs. It may define operations, as linking patterns does.
  virtual Status initialize(ir::Context& /*context*/) { return {}; }

  /// A pass that says so, once it is initialized, may read and add siblings of its operation. The
  /// nested pipeline that holds it then runs on one operation at a time.
  virtual bool needsSiblings() const { return false; }

  /// May change `op` and what it holds, but not erase it, and must not look at its siblings.
  virtual Status runOnOperation(ir::Operation& op, PassOutput& output) const = 0;

  /// Rewords what the verifier found after this pass, if it knows a culprit such as a pattern.
  virtual std::optional<Diagnostic> blame(const ir::VerifyError& /*broken*/) const {
    return std::nullopt;
  }

  /// The argument and the options, as in a pipeline's text.
  std::string printAsTextualPipeline() const;

 protected:
  explicit Pass(std::string argument, std::string opName = "")
      : argument_(std::move(argument)), opName_(std::move(opName)) {}
  Pass(const Pass&) = default;

 private:
  friend class OpPassManager;

  std::string argument_;
  std::string opName_;
  /// The generation in which it was initialized, which is known by its address.
  std::shared_ptr<const void> generation_;
};

/// The base of a pass that is cloned by its copy constructor.
template <class Derived>
class PassWrapper : public Pass {
 public:
  std::unique_ptr<Pass> clone() const final {
    return std::make_unique<Derived>(static_cast<const Derived&>(*this));
  }

 private:
  friend Derived;

  explicit PassWrapper(std::string argument, std::string opName = "")
      : Pass(std::move(argument), std::move(opName)) {}
  PassWrapper(const PassWrapper&) = default;
};

}  // namespace pdlvm
