#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/operation.h"

namespace pdlvm {

enum class Legality : uint8_t {
  /// Nothing says. A partial conversion leaves such an operation if no pattern converts it.
  kUnknown,
  kIllegal,
  kLegal,
  /// So is all that it holds.
  kRecursivelyLegal,
};

/// Which operations may remain after a conversion. The rule for an operation's name decides if
/// there is one, else that for its dialect, else that for unknown operations. A later rule for the
/// same name takes the earlier one's place. Once filled, a target may be shared between threads.
class ConversionTarget {
 public:
  /// Whether this operation is legal. Nothing leaves it to an earlier callback for the same name,
  /// and in the end unknown.
  using Callback = std::function<std::optional<bool>(ir::Operation*)>;

  explicit ConversionTarget(ir::Context& context) : context_(&context) {}

  void addLegalOp(std::string_view name) { forOp(name).action = Action::kLegal; }
  void addIllegalOp(std::string_view name) { forOp(name).action = Action::kIllegal; }
  void addDynamicallyLegalOp(std::string_view name, Callback callback) {
    forOp(name).addCallback(std::move(callback));
  }

  void addLegalDialect(std::string_view name) { forDialect(name).action = Action::kLegal; }
  void addIllegalDialect(std::string_view name) { forDialect(name).action = Action::kIllegal; }
  void addDynamicallyLegalDialect(std::string_view name, Callback callback) {
    forDialect(name).addCallback(std::move(callback));
  }

  void markUnknownOpDynamicallyLegal(Callback callback) {
    unknown_.addCallback(std::move(callback));
  }

  /// Whenever such an operation is legal, so is all that it holds, unless `callback` says false.
  void markOpRecursivelyLegal(std::string_view name, Callback callback = {}) {
    forOp(name).makeRecursive(std::move(callback));
  }
  void markDialectRecursivelyLegal(std::string_view name, Callback callback = {}) {
    forDialect(name).makeRecursive(std::move(callback));
  }

  /// In an unreachable block, a partial conversion visits only the illegal operations and these:
  /// those, such as branches and calls, whose types must agree with something outside the block.
  void markOpConvertedIfUnreachable(std::string_view name) {
    forOp(name).isConvertedIfUnreachable = true;
  }

  Legality getLegality(ir::Operation* op) const { return judge(op, findRule(op->getName())); }
  bool isConvertedIfUnreachable(ir::OperationName name) const {
    return name.id() < ops_.size() && ops_[name.id()].isConvertedIfUnreachable;
  }

 private:
  friend class Legalizer;
  friend class PatternOrder;

  enum class Action : uint8_t { kNone, kLegal, kDynamic, kIllegal };

  struct Rule {
    void addCallback(Callback callback);
    void makeRecursive(Callback callback);

    Action action = Action::kNone;
    bool isRecursive = false;
    bool isConvertedIfUnreachable = false;
    /// Oldest first.
    std::vector<Callback> callbacks;
    std::vector<Callback> recursionCallbacks;
  };

  Rule& forOp(std::string_view name);
  Rule& forDialect(std::string_view name) { return dialects_[std::string(name)]; }
  /// The rule whose action holds for this name.
  const Rule& findRule(ir::OperationName name) const;
  Legality judge(ir::Operation* op, const Rule& rule) const;

  ir::Context* context_;
  /// By the name's id.
  std::vector<Rule> ops_;
  std::map<std::string, Rule, std::less<>> dialects_;
  Rule unknown_;
};

}  // namespace pdlvm
