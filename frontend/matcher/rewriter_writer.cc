#include "pdlvm/frontend/matcher/rewriter_writer.h"

#include <algorithm>

#include "pdlvm/frontend/matcher/pdl_ops.h"
#include "pdlvm/frontend/matcher/slots.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/definition/type_inference.h"

namespace pdlvm::matcher {
namespace {

using Op = const ir::Operation&;

/// Inference in C++ may read any required attribute, which a pattern is free to set afterwards.
bool canInferAtOnce(Op op, ir::OperationName created) {
  const ir::OpDefinition& definition = *created.getDefinition();
  const auto given = op.getAttrOfType<ir::ArrayAttr>("attributeValueNames").getValue();
  return ir::determinesResultTypes(definition) ||
         std::ranges::all_of(definition.attributes, [&](const ir::AttributeDefinition& each) {
           return each.optional || each.defaultValue || std::ranges::count(given, each.name) != 0;
         });
}

class RewriterWriter {
 public:
  RewriterWriter(Op rewrite, const Conditions& match, const Questions& questions,
                 InterpBuilder& builder)
      : rewrite_(rewrite),
        match_(match),
        questions_(questions),
        builder_(builder),
        body_{ir::Block::create(builder.context())} {}

  Result<RewriterBody> run() {
    builder_.appendTo(body_.block);
    builder_.setLocation(rewrite_.getLoc());
    if (rewrite_.getAttr("name")) {
      // Its operands are the root, if it names one, and then the arguments.
      writeCall(rewrite_);
    } else {
      for (Op op : bodyOf(rewrite_).getOps()) write(op);
    }
    builder_.add({"pdl_interp.finalize"});
    if (!unbound_) return std::move(body_);
    body_.block->erase();
    return unboundVariable(unbound_);
  }

 private:
  bool isFromMatch(ir::Value variable) const {
    return variable.getDefiningOp()->getParentOp() != &rewrite_;
  }
  bool hasValue(ir::Value variable) const {
    return values_.contains(variable) || isFromMatch(variable) || constantOf(variable);
  }

  ir::Value valueOf(ir::Value variable) {
    ir::Value& value = values_[variable];
    if (value) return value;
    if (const ir::Attribute constant = constantOf(variable)) {
      return value = builder_.constant(constant, pdlTypeOf(variable));
    }
    const auto found = match_.positions.find(variable);
    if (found == match_.positions.end()) {
      if (!unbound_) unbound_ = variable;
      return value = body_.block->addArgument(variable.getType(), variable.getLoc());
    }
    const Position& position = questions_[found->second];
    if (position.step != Position::Step::kOperand) return value = argumentFor(found->second);
    // So that only the match that wins pays for reading it. That is done before any change.
    value = builder_.readAt("pdl_interp.get_operand", argumentFor(position.parent), PdlType::kValue,
                            position.index);
    body_.block->remove(value.getDefiningOp());
    body_.block->insertBefore(body_.block->getFirstOp(), value.getDefiningOp());
    return value;
  }

  ir::Value argumentFor(PositionId position) {
    ir::Value& argument = arguments_[position];
    if (argument) return argument;
    body_.inputs.push_back(position);
    return argument = body_.block->addArgument(builder_.type(questions_[position].type),
                                               rewrite_.getLoc());
  }

  void appendValues(InterpBuilder::Operands& values, const Values& variables) {
    for (const ir::Value variable : variables) values.push_back(valueOf(variable));
  }

  ir::Value allResultsOf(ir::Value variable) {
    return builder_.read("pdl_interp.get_results", valueOf(variable), PdlType::kValueRange);
  }

  /// Constants are written where they are first used, and open types where they become known.
  void write(Op op) {
    builder_.setLocation(op.getLoc());
    if (is(op, "pdl.operation")) {
      writeCreate(op);
    } else if (is(op, "pdl.replace")) {
      writeReplace(op);
    } else if (is(op, "pdl.apply_native_rewrite")) {
      writeCall(op);
    } else if (is(op, "pdlvm.regions")) {
      writeMoves(op);
    } else if (is(op, "pdl.erase")) {
      writeLike(op, {"pdl_interp.erase"});
    } else if (is(op, "pdl.range")) {
      writeLike(op, {"pdl_interp.create_range"});
    } else if (selectsResults(op)) {
      const ir::Value results = readResults(valueOf(op.getOperand(0)), slotOf(op));
      values_[op.getResult(0)] = results;
    }
  }

  ir::Value readResults(ir::Value op, const Slot& slot) {
    return builder_.readAt(slot.isGroup ? "pdl_interp.get_results" : "pdl_interp.get_result", op,
                           isRange(slot.variable) ? PdlType::kValueRange : PdlType::kValue,
                           slot.index);
  }

  /// Adds `spec` with the operands and results of `op`.
  void writeLike(Op op, InterpBuilder::Spec spec) {
    appendValues(spec.operands, op.getOperands());
    for (const ir::Value result : op.getResults()) spec.results.push_back(pdlTypeOf(result));
    const ir::Operation* written = builder_.add(spec);
    for (uint32_t i = 0; i < op.getNumResults(); ++i) {
      values_[op.getResult(i)] = written->getResult(i);
    }
  }

  void writeCall(Op op) {
    writeLike(op,
              {.name = "pdl_interp.apply_rewrite", .properties = {{"name", op.getAttr("name")}}});
  }

  /// A region that the match did not bind stays empty.
  void writeMoves(Op regions) {
    const auto indexOf = [&](const ir::OpOperand& use) {
      return builder_.constant(builder_.i32(use.getOperandNumber() - 1), PdlType::kAttribute);
    };
    for (const ir::OpOperand& target : regions.getOpOperands().subspan(1)) {
      for (const ir::OpOperand& source : target.get().getUses()) {
        if (&source == &target) continue;
        builder_.add({"pdl_interp.apply_rewrite",
                      {valueOf(source.getOwner()->getOperand(0)), indexOf(source),
                       valueOf(regions.getOperand(0)), indexOf(target)},
                      {builder_.builtin("MoveRegion")}});
      }
    }
  }

  void writeReplace(Op op) {
    const ir::Value replaced = op.getOperand(0);
    InterpBuilder::Operands operands = {valueOf(replaced)};
    appendValues(operands, ir::getOperandGroup(op, "replValues"));
    for (const ir::Value replacement : ir::getOperandGroup(op, "replOperation")) {
      Op source = *replaced.getDefiningOp();
      const bool hasNoResults = is(source, "pdl.operation") && resultTypesOf(source).empty();
      if (!hasNoResults) operands.push_back(allResultsOf(replacement));
    }
    builder_.add({operands.size() == 1 ? "pdl_interp.erase" : "pdl_interp.replace", operands});
  }

  /// The operation that `created` replaces, if that exists by the time `created` is made.
  ir::Value findReplacedOp(Op created) const {
    for (const ir::OpOperand& use : created.getResult(0).getUses()) {
      if (!is(*use.getOwner(), "pdl.replace") || use.getOperandNumber() == 0) continue;
      const ir::Value replaced = use.getOwner()->getOperand(0);
      if (hasValue(replaced)) return replaced;
    }
    return {};
  }

  /// Spells the types out if the definition fixes them all, so that no host has to infer them.
  bool appendFixedTypes(const ir::OpDefinition& definition, InterpBuilder::Operands& operands) {
    const auto isFixed = [](const ir::ValueGroup& group) {
      return group.arity == ir::Arity::kSingle && group.type.getFixedType();
    };
    if (!std::ranges::all_of(definition.results, isFixed)) return false;
    for (const ir::ValueGroup& group : definition.results) {
      const auto type = ir::TypeAttr::get(builder_.context(), group.type.getFixedType());
      operands.push_back(builder_.constant(type, PdlType::kType));
    }
    return true;
  }

  /// Explicit types, else inference, else the replaced operation's. Returns false to infer.
  bool appendResultTypes(Op op, InterpBuilder::Operands& operands) {
    const Values types = resultTypesOf(op);
    const auto isKnown = [&](ir::Value type) { return hasValue(type); };
    if (!types.empty() && std::all_of(types.begin(), types.end(), isKnown)) {
      appendValues(operands, types);
      return true;
    }
    const std::string_view name = op.getAttrOfType<ir::StringAttr>("opName").getValue();
    const ir::OperationName created = builder_.context().getOperationName(name);
    const ir::Value replaced = findReplacedOp(op);
    if (ir::canInferResultTypes(created) && (!replaced || canInferAtOnce(op, created))) {
      return appendFixedTypes(*created.getDefinition(), operands);
    }
    if (replaced) {
      operands.push_back(builder_.typeOf(allResultsOf(replaced)));
      return true;
    }
    // With open types on an unknown operation, only the host can tell.
    return types.empty();
  }

  void writeCreate(Op op) {
    InterpBuilder::Operands operands;
    appendValues(operands, operandsOf(op));
    appendValues(operands, attributesOf(op));
    const size_t typesStart = operands.size();
    const bool infers = !appendResultTypes(op, operands);
    const ir::Value created =
        builder_
            .add({
                .name = "pdl_interp.create_operation",
                .operands = operands,
                .properties = {{"name", op.getAttr("opName")},
                               {"inputAttributeNames", op.getAttr("attributeValueNames")},
                               {"inferredResultTypes",
                                infers ? ir::UnitAttr::get(builder_.context()) : ir::UnitAttr()},
                               builder_.segments({operandsOf(op).size(), attributesOf(op).size(),
                                                  operands.size() - typesStart})},
                .results = {PdlType::kOperation},
            })
            ->getResult(0);
    if (const ir::Operation* regions = findUser(op.getResult(0), "pdlvm.regions")) {
      created.getDefiningOp()->setAttr(ir::StringAttr::get(builder_.context(), "pdlvm.regions"),
                                       builder_.i32(regions->getNumOperands() - 1));
    }
    values_[op.getResult(0)] = created;
    body_.createdOps.push_back(op.getAttr("opName"));

    forEachSlot(op, List::kResultTypes, [&](const Slot& slot) {
      if (hasValue(slot.variable)) return;
      const ir::Value type = builder_.typeOf(readResults(created, slot));
      values_[slot.variable] = type;
    });
  }

  Op rewrite_;
  const Conditions& match_;
  const Questions& questions_;
  InterpBuilder& builder_;
  RewriterBody body_;
  tsl::robin_map<ir::Value, ir::Value, ir::ValueHash> values_;
  tsl::robin_map<PositionId, ir::Value> arguments_;
  ir::Value unbound_;
};

}  // namespace

Result<RewriterBody> writeRewriter(const ir::Operation& rewrite, const Conditions& match,
                                   const Questions& questions, InterpBuilder& builder) {
  return RewriterWriter(rewrite, match, questions, builder).run();
}

}  // namespace pdlvm::matcher
