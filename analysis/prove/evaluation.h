#pragma once

#include <map>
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
    return evaluate(values, /*prefersNoFlags=*/false);
  }
  Outcome evaluateOld(const std::vector<Value*>& values) {
    return evaluate(values, /*prefersNoFlags=*/true);
  }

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

  Outcome evaluate(const std::vector<Value*>& values, bool prefersNoFlags);
  const Executed& execute(Op& op, bool prefersNoFlags);
  Executed executeBuiltIn(Op& op, bool prefersNoFlags);

  Graph& graph_;
  std::map<const Value*, Datum> inputs_;
  std::map<const Op*, Executed> executed_;
};

}  // namespace pdlvm::prove
