#include "pdlvm/ir/dialects/pdl_rules.h"

#include <fmt/core.h>
#include <tsl/robin_set.h>

#include <algorithm>
#include <vector>

#include "pdlvm/ir/block.h"
#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/definition/type_inference.h"
#include "pdlvm/ir/dialects/pdl_common.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/storage/pointer_hash.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm::ir::pdl {
namespace {

using OpSet = tsl::robin_set<const Operation*, PointerHash>;

bool selectsResults(const Operation* op) {
  return is(op, pdl_op::kResult) || is(op, pdl_op::kResults);
}

/// Whether `op` stands for an operation, or for some of the values that one uses.
bool isOperationOrOperand(const Operation* op) {
  return is(op, pdl_op::kOperation) || is(op, pdl_op::kOperand) || is(op, pdl_op::kOperands);
}

template <class Predicate>
bool hasUser(const Operation& op, Predicate matches) {
  for (const Value result : op.getResults()) {
    for (const OpOperand& use : result.getUses()) {
      if (matches(*use.getOwner())) return true;
    }
  }
  return false;
}

Diagnostic errorWithNote(const Operation& op, std::string_view message, const Operation& other,
                         std::string note) {
  return op.error(message).addNote(other.getPosition(), std::move(note));
}

/// In a matcher, a variable that nothing uses could never get a value.
Status verifyIsBound(const Operation& op) {
  // Taking an operation's result binds it only if that result is used in turn.
  const auto binds = [](const Operation& user) {
    return !selectsResults(&user) || !user.useEmpty();
  };
  if (!is(op.getParentOp(), pdl_op::kPattern) || hasUser(op, binds)) return {};
  Diagnostic error =
      op.error("expected a bindable user when defined in the matcher body of a `pdl.pattern`");
  error.code = pdl_op::kUnboundVariable;
  return error;
}

/// The part of a matcher that is linked to `start` by values and their users.
OpSet findComponent(const Operation& start) {
  OpSet seen(64);
  std::vector<const Operation*> pending;
  const auto reach = [&](const Operation* op) {
    const bool isInMatcher =
        op != nullptr && op->getBlock() == start.getBlock() && op->getNextNode() != nullptr;
    if (isInMatcher && seen.insert(op).second) pending.push_back(op);
  };
  reach(&start);
  while (!pending.empty()) {
    const Operation& op = *pending.back();
    pending.pop_back();
    if (is(&op, pdl_op::kOperation) || selectsResults(&op)) {
      for (const Value operand : getOperandGroup(op, 0)) reach(operand.getDefiningOp());
    }
    for (const Value result : op.getResults()) {
      for (const OpOperand& use : result.getUses()) reach(use.getOwner());
    }
  }
  return seen;
}

/// All the operations and values that the rewrite uses can be found from any one of them.
Status verifyIsConnected(const Operation& pattern, const Block& body) {
  const Operation* rewrite = body.getLastOp();
  const auto isInRewrite = [&](const Operation& user) {
    return &user == rewrite || user.getParentOp() == rewrite;
  };
  const Operation* first = nullptr;
  OpSet component;
  for (const Operation& op : body.getOps()) {
    if (!(isOperationOrOperand(&op) || selectsResults(&op)) || !hasUser(op, isInRewrite)) continue;
    if (first == nullptr) {
      first = &op;
      continue;
    }
    if (component.empty()) component = findComponent(*first);
    // What is reached in other ways than by operands, only reading the match can tell.
    if (!component.contains(&op) && !pdl_op::hasSubpatterns(body)) {
      return errorWithNote(pattern, "the operations must form a connected component", op,
                           "this is not connected to the rest");
    }
  }
  return {};
}

/// Checks that a rewrite can tell the result types of each operation that it creates.
class ResultTypeCheck {
 public:
  Status run(const Operation& op) {
    const OperationName name =
        op.getContext().getOperationName(op.getAttrOfType<StringAttr>("opName").getValue());
    // Any other operation may infer its types in the host that runs the pattern, even if its
    // definition does not say so.
    if (!isStandardOp(name) || canInferResultTypes(name) || replacesOlderOp(op)) return {};
    const Operation::OperandRange types = getOperandGroup(op, "typeValues");
    if (types.empty() && needsResults(*name.getDefinition())) {
      return error(op, fmt::format("'{}' has results, and does not infer their types", name.str()));
    }
    for (uint32_t i = 0; i < types.size(); ++i) {
      if (!isKnown(types[i].getDefiningOp(), op.getBlock())) {
        return error(op, fmt::format("result type #{} is not constrained", i));
      }
    }
    return {};
  }

 private:
  static Diagnostic error(const Operation& op, std::string note) {
    Diagnostic found = errorWithNote(
        op, "must have inferable or constrained result types when nested within `pdl.rewrite`", op,
        std::move(note));
    found.code = pdl_op::kUnknownResultTypes;
    return found;
  }

  static bool needsResults(const OpDefinition& definition) {
    return std::ranges::count(definition.results, Arity::kSingle, &ValueGroup::arity) != 0;
  }

  /// If so, it takes the types of the operation that it replaces.
  static bool replacesOlderOp(const Operation& op) {
    return std::ranges::any_of(op.getResult(0).getUses(), [&](const OpOperand& use) {
      if (!is(use.getOwner(), pdl_op::kReplace) || use.getOperandNumber() == 0) return false;
      const Value old = use.getOwner()->getOperand(0);
      const Operation* source = old ? old.getDefiningOp() : nullptr;
      return source != nullptr &&
             (source->getBlock() != op.getBlock() || source->isBeforeInBlock(&op));
    });
  }

  bool isKnown(const Operation* source, const Block* rewrite) {
    if (is(source, pdl_op::kApplyNativeRewrite) || is(source, pdl_op::kApplyNativeConstraint) ||
        is(source, pdl_op::kList) || is(source, pdl_op::kMap) || matched_.contains(source)) {
      return true;
    }
    if (!is(source, pdl_op::kType) && !is(source, pdl_op::kTypes)) return false;
    if (source->getAttr(is(source, pdl_op::kType) ? "constantType" : "constantTypes")) return true;
    const auto matches = [&](const Operation& user) {
      return user.getBlock() != rewrite &&
             (isOperationOrOperand(&user) || is(&user, pdl_op::kMatch) || is(&user, pdl_op::kList));
    };
    return hasUser(*source, matches) && matched_.insert(source).second;
  }

  /// The types that the matcher binds, so that no list of uses is searched twice.
  OpSet matched_;
};

}  // namespace

Status verifyNativeConstraint(const Operation& op) {
  if (op.getNumOperands() == 0) return op.error("expected at least one argument");
  if (op.getAttrOfType<StringAttr>("name").getValue().starts_with("pdlvm.")) return {};
  for (const Value result : op.getResults()) {
    if (asPdlType(result.getType()) == PdlType::kOperation) {
      return op.error("cannot return an operation");
    }
  }
  return {};
}

Status verifyNativeRewrite(const Operation& op) {
  if (op.getNumOperands() + op.getNumResults() != 0) return {};
  return op.error("expected at least one argument or result");
}

Status verifyAttribute(const Operation& op) {
  if (op.getAttr("value")) {
    if (op.getNumOperands() == 0) return {};
    return op.error("expected only one of [`type`, `value`] to be set");
  }
  if (!pdl_op::isInRewrite(op)) return verifyIsBound(op);
  return op.error("expected constant value when specified within a `pdl.rewrite`");
}

Status verifyVariable(const Operation& op) {
  const std::vector<AttributeDefinition>& constants = op.getName().getDefinition()->attributes;
  return !constants.empty() && op.getAttr(constants.front().name) ? Status() : verifyIsBound(op);
}

Status verifyOperation(const Operation& op) {
  if (!op.getAttr("opName") && pdl_op::isInRewrite(op)) {
    return op.error("must have an operation name when nested within a `pdl.rewrite`");
  }
  PDLVM_TRY(verifyAttributeNames(op, "attributeValueNames", "attributeValues"));
  return verifyIsBound(op);
}

Status verifyReplace(const Operation& op) {
  if (getOperandGroup(op, "replOperation").empty() || getOperandGroup(op, "replValues").empty()) {
    return {};
  }
  return op.error("expected a replacement operation or replacement values, but not both");
}

Status verifyResults(const Operation& op) {
  if (op.getAttr("index") || asPdlType(op.getResult(0).getType()) == PdlType::kValueRange)
    return {};
  return op.error("expected `pdl.range<value>` result type when no index is specified");
}

Status verifyPatternBody(const Operation& pattern) {
  const Block& body = *pattern.getRegion(0).getFirstBlock();
  if (!is(body.getLastOp(), pdl_op::kRewrite)) {
    return errorWithNote(pattern, "expected body to terminate with `pdl.rewrite`",
                         *body.getLastOp(), "it ends here");
  }
  const Operation* stranger = nullptr;
  walkPreOrder(pattern, [&](const Operation& op) {
    const std::string_view dialect = op.getName().getDialect();
    const bool belongs = op.getName().getDefinition() != nullptr &&
                         (dialect == "pdl" || dialect == "pdlvm") &&
                         op.getName() != pattern.getName();
    if (!belongs && stranger == nullptr) stranger = &op;
  });
  if (stranger != nullptr) {
    return errorWithNote(pattern, "expected only `pdl` operations within the pattern body",
                         *stranger, "this one cannot be part of a pattern");
  }
  if (std::ranges::none_of(body.getOps(),
                           [](const Operation& op) { return is(&op, pdl_op::kOperation); })) {
    return pattern.error("the pattern must contain at least one `pdl.operation`");
  }
  return verifyIsConnected(pattern, body);
}

Status verifyRewriteBody(const Operation& rewrite) {
  const Block* body = rewrite.getRegion(0).getFirstBlock();
  if (rewrite.getAttr("name")) {
    if (body == nullptr) return {};
    return rewrite.error("expected rewrite region to be empty when rewrite is external");
  }
  if (body == nullptr) {
    return rewrite.error(
        "expected rewrite region to be non-empty if external name is not specified");
  }
  ResultTypeCheck resultTypes;
  for (const Operation& op : body->getOps()) {
    if (is(&op, pdl_op::kOperation)) PDLVM_TRY(resultTypes.run(op));
  }
  if (getOperandGroup(rewrite, "externalArgs").empty()) return {};
  return rewrite.error("expected no external arguments when the rewrite is specified inline");
}

}  // namespace pdlvm::ir::pdl
