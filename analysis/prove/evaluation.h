#pragma once

#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/analysis/prove/graph.h"

namespace pdlvm::prove {

/// The terms that the values of a graph compute.
class Evaluation {
 public:
  explicit Evaluation(Graph& graph) : graph_(graph) {}

  /// What a computation gives, and what may go wrong on the way.
  struct Outcome {
    std::vector<Datum> results;
    Term isUndefined;
  };

  /// Evaluate the new IR first. What only the old IR has then gets no flags that have not been
  /// asked for, since they could only make it promise less.
  Outcome evaluateNew(const std::vector<Value*>& values) {
    return evaluate(values, /*isOld=*/false);
  }
  Outcome evaluateOld(const std::vector<Value*>& values) {
    return evaluate(values, /*isOld=*/true);
  }

  /// Whether an operation of the old IR alone has more than one right result.
  const Term& isOldOpen() const { return isOldOpen_; }

  /// The values that no known operation defines.
  const std::map<const Value*, Datum>& inputs() const { return inputs_; }
  void setInput(const Value& value, Datum datum) { inputs_[&value] = std::move(datum); }

  /// The bits of an operation's flags. It has none if it has no such attribute.
  Term getFlags(Op& op, std::string_view name, bool prefersNone);

 private:
  struct Executed {
    std::vector<Datum> results;
    /// Also of all that it depends on.
    Term isUndefined;
  };

  Outcome evaluate(const std::vector<Value*>& values, bool isOld);
  const Executed& execute(Op& op, bool isOld);
  Executed executeBuiltIn(Op& op, bool isOld);

  Graph& graph_;
  std::map<const Value*, Datum> inputs_;
  std::map<const Op*, Executed> executed_;
  /// The old IR may choose as it likes, so it chooses as the new IR last did.
  std::optional<Term> lastSign_;
  Term isOldOpen_ = Term::truth(false);
};

}  // namespace pdlvm::prove
