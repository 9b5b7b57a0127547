#include "pdlvm/frontend/pdl/rewrite_reader.h"

#include <algorithm>
#include <utility>

#include "pdlvm/frontend/pdl/op_access.h"
#include "pdlvm/frontend/pdl/slots.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/definition/type_inference.h"

namespace pdlvm::pdl {
namespace {

using rule::LocalId;
using rule::Term;
using rule::Terms;
using Op = const ir::Operation&;

/// Inference in C++ may read any required attribute, which a pattern is free to set afterwards.
bool canInferAtOnce(const rule::Create& create, const ir::OpDefinition& definition) {
  return ir::determinesResultTypes(definition) ||
         std::ranges::all_of(definition.attributes, [&](const ir::AttributeDefinition& each) {
           return each.optional || each.defaultValue ||
                  std::ranges::count(create.attributeNames.getValue(), each.name) != 0;
         });
}

class RewriteReader {
 public:
  RewriteReader(Op source, const BoundMatch& match, rule::Questions& questions)
      : source_(source), match_(match), questions_(questions) {}

  Result<rule::Rewrite> run() {
    location_ = rewrite_.location = source_.getLoc();
    if (source_.getAttr("name")) {
      // Its operands are the root, if it names one, and then the arguments.
      readCall(source_);
    } else {
      for (Op op : bodyOf(source_).getOps()) read(op);
    }
    if (misplaced_ != nullptr)
      return misplaced_->error("is a condition, which a rewrite cannot have");
    if (unbound_) return unboundVariable(unbound_);
    return std::move(rewrite_);
  }

 private:
  bool hasValue(ir::Value variable) const {
    return locals_.contains(variable) || !source_.isAncestor(variable.getDefiningOp()) ||
           constantOf(variable);
  }

  Term constant(ir::Attribute value, PdlType type) {
    return questions_.intern(rule::Position{rule::Position::Step::kConstant, type, {}, 0, value});
  }

  Term termOf(ir::Value variable) {
    if (const auto local = locals_.find(variable); local != locals_.end()) return local->second;
    if (const ir::Attribute value = constantOf(variable)) {
      return constant(value, pdlTypeOf(variable));
    }
    const auto matched = match_.positions.find(variable);
    if (matched != match_.positions.end()) return matched->second;
    if (!unbound_) unbound_ = variable;
    return {};
  }

  Terms termsOf(const Values& variables) {
    Terms terms;
    for (const ir::Value variable : variables) terms.push_back(termOf(variable));
    return terms;
  }

  /// A result of the next action to be added.
  LocalId newLocal(PdlType type) {
    rewrite_.locals.push_back({type, static_cast<uint32_t>(rewrite_.actions.size())});
    return static_cast<LocalId>(rewrite_.locals.size() - 1);
  }
  LocalId define(ir::Value variable) { return locals_[variable] = newLocal(pdlTypeOf(variable)); }

  template <class Kind>
  const Kind& add(Kind action) {
    rewrite_.actions.push_back({std::move(action), location_});
    return std::get<Kind>(rewrite_.actions.back().what);
  }

  LocalId getResults(Term op, const Slot& slot) {
    const PdlType type = isRange(slot.variable) ? PdlType::kValueRange : PdlType::kValue;
    return add(rule::GetResults{op, slot.isGroup, slot.index, newLocal(type)}).result;
  }

  LocalId getAllResults(ir::Value op) {
    return add(rule::GetResults{termOf(op), true, bytecode::kAllGroups,
                                newLocal(PdlType::kValueRange)})
        .result;
  }

  LocalId getType(LocalId value) {
    const PdlType type = isRange(rewrite_[value].type) ? PdlType::kTypeRange : PdlType::kType;
    return add(rule::GetType{value, newLocal(type)}).result;
  }

  /// Constants become terms where they are used, and open types where they become known.
  void read(Op op) {
    location_ = op.getLoc();
    if (is(op, pdl_op::kOperation)) {
      readCreate(op);
    } else if (is(op, pdl_op::kReplace)) {
      readReplace(op);
    } else if (is(op, pdl_op::kApplyNativeRewrite) || is(op, pdl_op::kApplyNativeConstraint)) {
      readCall(op);
    } else if (is(op, pdl_op::kRegions)) {
      readMoves(op);
    } else if (is(op, pdl_op::kErase)) {
      add(rule::Erase{termOf(op.getOperand(0))});
    } else if (is(op, pdl_op::kMap)) {
      readMap(op);
    } else if (is(op, pdl_op::kRange) || is(op, pdl_op::kList)) {
      add(rule::MakeRange{termsOf(op.getOperands()), define(op.getResult(0))});
    } else if (selectsResults(op)) {
      locals_.emplace(op.getResult(0), getResults(termOf(op.getOperand(0)), slotOf(op)));
    } else if (misplaced_ == nullptr && (op.getNumRegions() != 0 || is(op, pdl_op::kMatch))) {
      misplaced_ = &op;
    }
  }

  void readMap(Op op) {
    Op element = *bodyOf(op).getFirstOp();
    add(rule::BeginMap{termOf(element.getOperand(0)), define(element.getResult(0)),
                       define(op.getResult(0))});
    // An open type that the body infers has no value after it.
    auto outer = locals_;
    for (Op each : bodyOf(op).getOps()) read(each);
    add(rule::EndMap{termOf(bodyOf(op).getLastOp()->getOperand(0))});
    locals_ = std::move(outer);
  }

  std::vector<rule::Successor> readSuccessors(Op list) {
    std::vector<rule::Successor> successors;
    for (const ir::OpOperand& given : list.getOpOperands().dropFront()) {
      for (const ir::OpOperand& source : given.get().getUses()) {
        if (source_.isAncestor(source.getOwner())) continue;
        successors.push_back(
            {termOf(source.getOwner()->getOperand(0)), source.getOperandNumber() - 1});
      }
    }
    return successors;
  }

  void readCall(Op op) {
    rule::Call call{op.getAttrOfType<ir::StringAttr>("name"), termsOf(op.getOperands())};
    for (const ir::Value result : op.getResults()) call.results.push_back(define(result));
    add(std::move(call));
  }

  /// A region that the match did not bind stays empty.
  void readMoves(Op regions) {
    for (const ir::OpOperand& target : regions.getOpOperands().dropFront()) {
      for (const ir::OpOperand& source : target.get().getUses()) {
        if (&source == &target) continue;
        add(rule::MoveRegion{termOf(source.getOwner()->getOperand(0)),
                             source.getOperandNumber() - 1, termOf(regions.getOperand(0)),
                             target.getOperandNumber() - 1});
      }
    }
  }

  void readReplace(Op op) {
    const ir::Value replaced = op.getOperand(0);
    rule::Replace replace{termOf(replaced), termsOf(ir::getOperandGroup(op, "replValues"))};
    for (const ir::Value replacement : ir::getOperandGroup(op, "replOperation")) {
      Op source = *replaced.getDefiningOp();
      const bool hasNoResults = is(source, pdl_op::kOperation) && resultTypesOf(source).empty();
      if (!hasNoResults) replace.values.emplace_back(getAllResults(replacement));
    }
    if (replace.values.empty()) {
      add(rule::Erase{replace.op});
    } else {
      add(std::move(replace));
    }
  }

  /// The operation that `created` replaces, if that exists by the time `created` is made.
  ir::Value findReplacedOp(Op created) const {
    for (const ir::OpOperand& use : created.getResult(0).getUses()) {
      if (!is(*use.getOwner(), pdl_op::kReplace) || use.getOperandNumber() == 0) continue;
      const ir::Value replaced = use.getOwner()->getOperand(0);
      if (hasValue(replaced)) return replaced;
    }
    return {};
  }

  /// The result types, if the definition fixes them all. Then no host has to infer them.
  std::optional<Terms> findFixedTypes(const ir::OpDefinition& definition) {
    Terms types;
    for (const ir::ValueGroup& group : definition.results) {
      const ir::Type fixed = group.type.getFixedType();
      if (group.arity != ir::Arity::kSingle || !fixed) return std::nullopt;
      types.push_back(constant(ir::TypeAttr::get(questions_.context(), fixed), PdlType::kType));
    }
    return types;
  }

  /// Explicit types, else inference, else the replaced operation's.
  std::optional<Terms> findResultTypes(Op op, const rule::Create& create) {
    const Values types = resultTypesOf(op);
    const auto isKnown = [&](ir::Value type) { return hasValue(type); };
    if (!types.empty() && std::all_of(types.begin(), types.end(), isKnown)) return termsOf(types);

    const ir::OperationName name = questions_.context().getOperationName(create.name.getValue());
    const ir::Value replaced = findReplacedOp(op);
    if (ir::canInferResultTypes(name) &&
        (!replaced || canInferAtOnce(create, *name.getDefinition()))) {
      return findFixedTypes(*name.getDefinition());
    }
    if (replaced) return Terms{getType(getAllResults(replaced))};
    // With open types on an unknown operation, only the host can tell.
    return types.empty() ? std::optional(Terms()) : std::nullopt;
  }

  /// Gives a flat list of single operands one entry for each group that has a segment size. A host
  /// may not know enough of the operation to do that.
  void groupOperands(Op op, rule::Create& create) {
    const ir::OperationName name = questions_.context().getOperationName(create.name.getValue());
    const Values operands = operandsOf(op);
    if (!name.hasTrait(ir::Trait::kAttrSizedOperands) ||
        std::any_of(operands.begin(), operands.end(),
                    [](ir::Value each) { return isRange(each); })) {
      return;
    }
    const std::optional<std::vector<int32_t>> sizes = bytecode::computeSegmentSizes(
        std::vector<int32_t>(operands.size(), 1), ir::findSingles(name.getDefinition()->operands));
    if (!sizes) return;
    const Terms flat = std::exchange(create.operands, {});
    auto next = flat.begin();
    for (const int32_t size : *sizes) {
      Terms parts(next, next + size);
      next += size;
      create.operands.push_back(
          size == 1
              ? parts.front()
              : add(rule::MakeRange{std::move(parts), newLocal(PdlType::kValueRange)}).result);
    }
  }

  void readCreate(Op op) {
    rule::Create create{.name = op.getAttrOfType<ir::StringAttr>("opName"),
                        .operands = termsOf(operandsOf(op)),
                        .attributeNames = op.getAttrOfType<ir::ArrayAttr>("attributeValueNames"),
                        .attributes = termsOf(attributesOf(op))};
    groupOperands(op, create);
    create.resultTypes = findResultTypes(op, create);
    if (const ir::Operation* regions = findUser(op.getResult(0), pdl_op::kRegions)) {
      create.numRegions = regions->getNumOperands() - 1;
    }
    if (const ir::Operation* successors = findUser(op.getResult(0), pdl_op::kSuccessors)) {
      create.successors = readSuccessors(*successors);
    }
    const LocalId created = create.result = define(op.getResult(0));
    add(std::move(create));

    forEachSlot(op, List::kResultTypes, [&](const Slot& slot) {
      if (!hasValue(slot.variable)) {
        locals_.emplace(slot.variable, getType(getResults(created, slot)));
      }
    });
  }

  Op source_;
  const BoundMatch& match_;
  rule::Questions& questions_;
  rule::Rewrite rewrite_;
  ir::Location location_;
  tsl::robin_map<ir::Value, LocalId, ir::ValueHash> locals_;
  ir::Value unbound_;
  const ir::Operation* misplaced_ = nullptr;
};

}  // namespace

Result<rule::Rewrite> readRewrite(const ir::Operation& rewrite, const BoundMatch& match,
                                  rule::Questions& questions) {
  return RewriteReader(rewrite, match, questions).run();
}

}  // namespace pdlvm::pdl
