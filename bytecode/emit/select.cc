#include "pdlvm/bytecode/emit/select.h"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "pdlvm/bytecode/emit/address_map.h"
#include "pdlvm/bytecode/emit/block_order.h"
#include "pdlvm/bytecode/flow_verifier.h"
#include "pdlvm/bytecode/group.h"
#include "pdlvm/ir/block.h"
#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/context.h"
#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/definition/type_inference.h"
#include "pdlvm/ir/dialects/pdl_types.h"
#include "pdlvm/ir/dialects/standard.h"

namespace pdlvm::bytecode {
namespace {

using enum Opcode;
using Op = const ir::Operation&;

static_assert(static_cast<int>(Kind::kValueRange) == static_cast<int>(ir::PdlType::kValueRange));

std::optional<Kind> kindOf(ir::Value value) {
  const std::optional<ir::PdlType> type = ir::asPdlType(value.getType());
  return type ? std::optional(static_cast<Kind>(*type)) : std::nullopt;
}

uint32_t numberOf(ir::Attribute number, uint32_t fallback = 0) {
  return number ? static_cast<uint32_t>(number.cast<ir::IntegerAttr>().getUInt()) : fallback;
}

uint64_t regionsOf(Op create) {
  const auto regions = create.getAttrOfType<ir::IntegerAttr>("pdlvm.regions");
  return regions ? regions.getUInt() : 0;
}

/// False only where every host infers the same types from data alone, as for `arith`.
bool mayNeedReplacedTypes(Op create) {
  const std::string_view name = create.getAttrOfType<ir::StringAttr>("name").getValue();
  const ir::OperationName created = create.getContext().getOperationName(name);
  if (!ir::isStandardOp(created)) return true;
  const ir::OpDefinition& definition = *created.getDefinition();
  const auto isLoose = [](const ir::TypeRule& rule) {
    return rule.kind == ir::TypeRule::Kind::kCompatibleOrQuantized ||
           rule.kind == ir::TypeRule::Kind::kBoolOfCompatibleShape;
  };
  return !ir::determinesResultTypes(definition) ||
         std::ranges::any_of(definition.typeRules, isLoose);
}

/// The operation that all the results of `create` replace, if it is known by then. May be null.
ir::Value findReplaced(Op create) {
  for (const ir::OpOperand& use : create.getResult(0).getUses()) {
    Op results = *use.getOwner();
    if (results.getName().str() != "pdl_interp.get_results" || results.getAttr("index")) continue;
    for (const ir::OpOperand& next : results.getResult(0).getUses()) {
      Op replace = *next.getOwner();
      if (replace.getName().str() != "pdl_interp.replace" || replace.getNumOperands() != 2 ||
          replace.getBlock() != create.getBlock()) {
        continue;
      }
      const ir::Operation* definer = replace.getOperand(0).getDefiningOp();
      const bool isLater = definer != nullptr && definer->getBlock() == create.getBlock() &&
                           !definer->isBeforeInBlock(&create);
      if (!isLater) return replace.getOperand(0);
    }
  }
  return {};
}

/// The `group` operand for a `get_operands` or a `get_results`. Nothing if its layout is malformed.
std::optional<uint32_t> groupOf(Op read) {
  const uint32_t index = numberOf(read.getAttr("index"), kAllGroups);
  if (!read.getAttr("pdlvm.variadic")) return index;
  const auto flags = read.getAttrOfType<ir::DenseArrayAttr>("pdlvm.variadic");
  if (!flags || !flags.getElementType().isSignlessInteger(1) || index >= flags.size() ||
      flags.size() > GroupRef::kMaxGroups) {
    return std::nullopt;
  }
  uint32_t variadic = 0;
  uint32_t count = 0;
  for (const uint8_t flag : flags.getValues<uint8_t>()) variadic |= (flag & 1U) << count++;
  return GroupRef::withLayout(index, count, variadic).word();
}

/// The names to which a loop's body limits its operations before it does anything else. None if it
/// does not.
std::vector<ir::Attribute> findAcceptedNames(const ir::Block& body) {
  Op first = *body.getFirstOp();
  const bool isSwitch = first.getName().str() == "pdl_interp.switch_operation_name";
  if ((!isSwitch && first.getName().str() != "pdl_interp.check_operation_name") ||
      first.getOperand(0) != body.getArgument(0) ||
      first.getSuccessor(isSwitch ? 0 : 1)->getFirstOp()->getName().str() !=
          "pdl_interp.continue") {
    return {};
  }
  if (!isSwitch) return {first.getAttr("name")};
  const auto names = first.getAttrOfType<ir::ArrayAttr>("caseValues").getValue();
  return {names.begin(), names.end()};
}

/// Whether the operation after its definition is all that uses `value`, as with most reads.
bool isPassedOn(ir::Value value) {
  const ir::Operation* definer = value.getDefiningOp();
  return definer != nullptr && definer->getNumResults() == 1 && value.hasOneUse() &&
         value.storage()->getFirstUse()->getOwner() == definer->getNextNode();
}

class Selector {
 public:
  Selector(Tables& tables, PatternResolver resolvePattern)
      : tables_(tables), resolvePattern_(resolvePattern) {}

  Result<Listing> run(Op function) {
    const ir::Region& body = function.getRegion(0);
    for (const ir::Value argument : body.getFirstBlock()->getArguments()) {
      PDLVM_TRY(define(argument, function));
    }
    listing_.numArguments = body.getFirstBlock()->getNumArguments();
    PDLVM_TRY(addRegion(body, 0));
    return std::move(listing_);
  }

 private:
  struct Binding {
    ir::Value value;
    uint32_t reg = 0;
  };

  using Rule = Line (*)(Selector&, Op);
  static const std::unordered_map<std::string_view, Rule>& rules();

  Status addRegion(const ir::Region& region, size_t loopDepth) {
    Result<std::vector<ir::Block*>> blocks = orderBlocks(region);
    PDLVM_TRY(blocks);
    // Most blocks make about two lines, and room that is never used costs nothing.
    if (loopDepth == 0) listing_.lines.reserve(16 + (4 * blocks->size()));
    for (ir::Block* block : *blocks) {
      if (!block->isEntryBlock() && block->getNumArguments() != 0) {
        return block->getFirstOp()->error("is in a block with arguments, which no branch can pass");
      }
      addLabel(*block);
      for (Op op : block->getOps()) {
        const bool isLoop = op.getName().str() == "pdl_interp.foreach";
        PDLVM_TRY(isLoop ? addLoop(op, loopDepth + 1) : addOp(op));
      }
    }
    return {};
  }

  /// Most blocks follow the one check that leads to them, and need neither a jump nor a label.
  void addLabel(const ir::Block& block) {
    const ir::Block* onward = std::exchange(onward_, nullptr);
    if (onward == &block && block.getFirstUse()->getNextUse() == nullptr) return;
    if (onward != nullptr) listing_.lines.push_back({kJump, {label(onward)}});
    listing_.lines.push_back(Line::label(label(&block)));
  }

  Status addLoop(Op op, size_t loopDepth) {
    if (loopDepth > kMaxLoopDepth) {
      return op.error(fmt::format("nests loops more than {} deep", kMaxLoopDepth));
    }
    const ir::Value element = op.getRegion(0).getFirstBlock()->getArgument(0);
    PDLVM_TRY(define(element, op));
    const uint32_t end = listing_.numLabels++;
    listing_.lines.push_back(openLoop(op, end));
    PDLVM_TRY(addRegion(op.getRegion(0), loopDepth));
    listing_.lines.push_back(Line::label(end));
    onward_ = op.getSuccessor(0);
    return {};
  }

  Line openLoop(Op op, uint32_t end) {
    const ir::Block& body = *op.getRegion(0).getFirstBlock();
    const uint32_t element = reg(body.getArgument(0));
    const bool followsGetUsers = op.getOperand(0).getDefiningOp() == op.getPrevNode() &&
                                 op.getPrevNode() != nullptr && listing_.lines.back().is(kGetUsers);
    if (!followsGetUsers || !resolvePattern_) return {kForeach, {element, in(op), end}};
    std::vector<uint32_t> names;
    for (const ir::Attribute name : findAcceptedNames(body)) names.push_back(tables_.opName(name));
    return Line(kForeachUser, {element, listing_.lines.back()[indexOf(kGetUsers, "value")], end})
        .appendList(names);
  }

  Status addOp(Op op) {
    const auto rule = rules().find(op.getName().str());
    if (rule == rules().end()) return op.error("cannot be compiled to bytecode");
    previous_ = std::exchange(latest_, {});
    for (const ir::Value result : op.getResults()) PDLVM_TRY(define(result, op));

    Line line = rule->second(*this, op);
    if (line.has(kRewriterOnly) && resolvePattern_) {
      return op.error("changes the IR, which a matcher may not do");
    }
    if (line.has(kMatcherOnly) && !resolvePattern_) {
      return op.error("belongs in the matcher, not in a rewriter");
    }
    if (op.getName().str() == "pdl_interp.create_operation" && regionsOf(op) > kMaxRegions) {
      return op.error(fmt::format("creates more than {} regions", kMaxRegions));
    }
    if (op.getDiscardableAttrs() && !groupOf(op)) {
      return op.error(
          fmt::format("needs `pdlvm.variadic` to be an array<i1> that has an entry for "
                      "its index, and at most {}",
                      GroupRef::kMaxGroups));
    }
    if (line.is(kRecord)) {
      Result<uint32_t> pattern = resolvePattern_(op);
      PDLVM_TRY(pattern);
      line.operand(indexOf(kRecord, "pattern")).front() = *pattern;
    }
    const bool isCheck = op.getNumSuccessors() != 0 && !line.has(kEnds);
    listing_.lines.push_back(std::move(line));
    if (isCheck) onward_ = op.getSuccessor(0);
    return {};
  }

  Status define(ir::Value value, Op owner) {
    const std::optional<Kind> kind = kindOf(value);
    if (!kind) return owner.error("has a value whose type is not from the pdl dialect");
    const auto reg = static_cast<uint32_t>(listing_.registers.size());
    if (isPassedOn(value)) {
      latest_ = {value, reg};
    } else {
      registers_.emplace(value.storage(), reg);
    }
    listing_.registers.push_back(*kind);
    return {};
  }

  uint32_t reg(ir::Value value) const {
    if (value == latest_.value) return latest_.reg;
    return value == previous_.value ? previous_.reg : registers_.at(value.storage());
  }
  uint32_t in(Op op, uint32_t index = 0) const { return reg(op.getOperand(index)); }
  uint32_t out(Op op) const { return reg(op.getResult(0)); }
  bool holdsRange(uint32_t reg) const { return isRange(listing_.registers[reg]); }

  template <class Values>
  std::vector<uint32_t> regs(const Values& values) const {
    std::vector<uint32_t> list;
    for (const ir::Value value : values) list.push_back(reg(value));
    return list;
  }

  uint32_t label(const ir::Block* block) {
    const auto [found, isNew] = labels_.try_emplace(block, listing_.numLabels);
    if (isNew) ++listing_.numLabels;
    return found->second;
  }
  uint32_t target(Op op, uint32_t successor) { return label(op.getSuccessor(successor)); }

  Line read(Op op, Opcode opcode) const { return {opcode, {out(op), in(op)}}; }
  Line readEither(Op op, Opcode single, Opcode range) const {
    return read(op, holdsRange(in(op)) ? range : single);
  }
  Line readAt(Op op, Opcode opcode) const {
    return read(op, opcode).append(numberOf(op.getAttr("index")));
  }
  Line readGroup(Op op, Opcode single, Opcode range) const {
    return read(op, holdsRange(out(op)) ? range : single).append(groupOf(op).value_or(0));
  }

  Line check(Op op, Opcode opcode, uint32_t expected) {
    return {opcode, {in(op), expected, target(op, 1)}};
  }
  Line checkCount(Op op, Opcode exactly, Opcode atLeast) {
    return check(op, op.getAttr("compareAtLeast") ? atLeast : exactly,
                 numberOf(op.getAttr("count")));
  }

  Line checkOperandsAnd(Op op, Opcode opcode, uint32_t expected) {
    return {opcode, {in(op), numberOf(op.getAttr("num_operands")), expected, target(op, 1)}};
  }

  template <class KeyAt>
  Line branchOn(Op op, Opcode opcode, KeyAt keyAt) {
    Line line(opcode, {in(op), target(op, 0), op.getNumSuccessors() - 1});
    for (uint32_t i = 1; i < op.getNumSuccessors(); ++i) {
      line.append(keyAt(i - 1)).append(target(op, i));
    }
    return line;
  }
  Line switchOn(Op op, Opcode opcode, uint32_t (Tables::*indexOf)(ir::Attribute)) {
    const auto keys = op.getAttrOfType<ir::ArrayAttr>("caseValues").getValue();
    return branchOn(op, opcode, [&](uint32_t i) { return (tables_.*indexOf)(keys[i]); });
  }
  Line switchOnCount(Op op, Opcode opcode) {
    const auto keys = op.getAttrOfType<ir::DenseElementsAttr>("caseValues");
    return branchOn(op, opcode,
                    [&](uint32_t i) { return numberOf(keys.getValue(op.getContext(), i)); });
  }

  Line call(Op op, HookRole role) {
    const std::vector<uint32_t> arguments = regs(op.getOperands());
    const std::vector<uint32_t> results = regs(op.getResults());
    Import import{role, std::string(op.getAttrOfType<ir::StringAttr>("name").getValue())};
    for (const uint32_t reg : arguments) import.arguments.push_back(listing_.registers[reg]);
    for (const uint32_t reg : results) import.results.push_back(listing_.registers[reg]);

    const uint32_t hook = tables_.import(import);
    if (role == HookRole::kRewrite) {
      return Line(kCallHook, {hook}).appendList(arguments).appendList(results);
    }
    Line line(kCheckHook, {hook, numberOf(op.getAttr("isNegated"))});
    return line.appendList(arguments).appendList(results).append(target(op, 1));
  }

  Line create(Op op) {
    std::vector<uint32_t> attributes;
    const auto names = op.getAttrOfType<ir::ArrayAttr>("inputAttributeNames").getValue();
    for (const ir::Value value : ir::getOperandGroup(op, "inputAttributes")) {
      attributes.push_back(tables_.attributeName(names[attributes.size() / 2]));
      attributes.push_back(reg(value));
    }
    const bool infers = static_cast<bool>(op.getAttr("inferredResultTypes"));
    const ir::Value replaced = infers && mayNeedReplacedTypes(op) ? findReplaced(op) : ir::Value();
    const Opcode inferring = replaced ? kCreateReplacement : kCreateInferred;
    Line line(infers ? inferring : kCreate,
              {out(op), tables_.opName(op.getAttr("name")), static_cast<uint32_t>(regionsOf(op))});
    line.appendList(regs(ir::getOperandGroup(op, "inputOperands"))).appendList(attributes, 2);
    if (!infers) line.appendList(regs(ir::getOperandGroup(op, "inputResultTypes")));
    if (replaced) line.append(reg(replaced));
    return line;
  }

  /// The pattern and the bound are filled in later.
  Line record(Op op) {
    Line line(kRecord, {0});
    line.appendList(regs(ir::getOperandGroup(op, "inputs")));
    line.appendList(regs(ir::getOperandGroup(op, "matchedOps")));
    return line.append(0).append(target(op, 0));
  }

  Tables& tables_;
  PatternResolver resolvePattern_;
  Listing listing_;
  /// Where the last line goes on to, if it does. Its jump waits for the next block.
  const ir::Block* onward_ = nullptr;
  /// The results of this operation and of the one before, if they are only passed on.
  Binding latest_;
  Binding previous_;
  /// For all other values.
  AddressMap<uint32_t> registers_;
  AddressMap<uint32_t> labels_;
};

const std::unordered_map<std::string_view, Selector::Rule>& Selector::rules() {
  // clang-format off
#define PDLVM_RULE(name, ...) \
  {"pdl_interp." name, []([[maybe_unused]] Selector& s, [[maybe_unused]] Op op) -> Line { return __VA_ARGS__; }}
  static const std::unordered_map<std::string_view, Rule> kRules = {
    PDLVM_RULE("apply_constraint", s.call(op, HookRole::kConstraint)),
    PDLVM_RULE("apply_rewrite", s.call(op, HookRole::kRewrite)),
    PDLVM_RULE("are_equal", s.check(op, s.holdsRange(s.in(op)) ? kCheckRangesEqual : kCheckEqual, s.in(op, 1))),
    PDLVM_RULE("branch", {kJump, {s.target(op, 0)}}),
    PDLVM_RULE("check_attribute", s.check(op, kCheckAttribute, s.tables_.attribute(op.getAttr("constantValue")))),
    PDLVM_RULE("check_operand_count", s.checkCount(op, kCheckOperandCount, kCheckMinOperands)),
    PDLVM_RULE("check_operation_name", s.check(op, kCheckName, s.tables_.opName(op.getAttr("name")))),
    PDLVM_RULE("check_result_count", s.checkCount(op, kCheckResultCount, kCheckMinResults)),
    PDLVM_RULE("check_type", s.check(op, kCheckType, s.tables_.type(op.getAttr("type")))),
    PDLVM_RULE("check_types", s.check(op, kCheckTypes, s.tables_.typeList(op.getAttr("types")))),
    PDLVM_RULE("continue", {kContinue}),
    PDLVM_RULE("create_attribute", {kLoadAttribute, {s.out(op), s.tables_.attribute(op.getAttr("value"))}}),
    PDLVM_RULE("create_operation", s.create(op)),
    PDLVM_RULE("create_range", Line(kMakeRange, {s.out(op)}).appendList(s.regs(op.getOperands()))),
    PDLVM_RULE("create_type", {kLoadType, {s.out(op), s.tables_.type(op.getAttr("value"))}}),
    PDLVM_RULE("create_types", {kLoadTypes, {s.out(op), s.tables_.typeList(op.getAttr("value"))}}),
    PDLVM_RULE("erase", {kErase, {s.in(op)}}),
    PDLVM_RULE("extract", s.readAt(op, kExtract)),
    PDLVM_RULE("finalize", {kFinalize}),
    PDLVM_RULE("get_attribute", s.read(op, kGetAttribute).append(s.tables_.attributeName(op.getAttr("name")))),
    PDLVM_RULE("get_attribute_type", s.read(op, kGetAttributeType)),
    PDLVM_RULE("get_defining_op", s.readEither(op, kGetDef, kGetRangeDef)),
    PDLVM_RULE("get_operand", s.readAt(op, kGetOperand)),
    PDLVM_RULE("get_operands", s.readGroup(op, kGetSoleOperand, kGetOperands)),
    PDLVM_RULE("get_result", s.readAt(op, kGetResult)),
    PDLVM_RULE("get_results", s.readGroup(op, kGetSoleResult, kGetResults)),
    PDLVM_RULE("get_users", s.readEither(op, kGetUsers, kGetRangeUsers)),
    PDLVM_RULE("get_value_type", s.readEither(op, kGetType, kGetTypes)),
    PDLVM_RULE("is_not_null", {kCheckNotNull, {s.in(op), s.target(op, 1)}}),
    PDLVM_RULE("record_match", s.record(op)),
    PDLVM_RULE("replace", Line(kReplace, {s.in(op)}).appendList(s.regs(ir::getOperandGroup(op, "replValues")))),
    PDLVM_RULE("switch_attribute", s.switchOn(op, kSwitchAttribute, &Tables::attribute)),
    PDLVM_RULE("switch_operand_count", s.switchOnCount(op, kSwitchOperandCount)),
    PDLVM_RULE("switch_operation_name", s.switchOn(op, kSwitchName, &Tables::opName)),
    PDLVM_RULE("switch_result_count", s.switchOnCount(op, kSwitchResultCount)),
    PDLVM_RULE("switch_type", s.switchOn(op, kSwitchType, &Tables::type)),
    PDLVM_RULE("switch_types", s.switchOn(op, kSwitchTypes, &Tables::typeList)),
    {"pdlvm.check_counts", [](Selector& s, Op op) { return s.checkOperandsAnd(op, kCheckCounts, numberOf(op.getAttr("num_results"))); }},
    {"pdlvm.check_signature", [](Selector& s, Op op) { return s.checkOperandsAnd(op, kCheckSignature, s.tables_.type(op.getAttr("type"))); }},
    {"pdlvm.less_used", [](Selector& s, Op op) { return s.read(op, kLessUsed).append(s.in(op, 1)); }},
    {"pdlvm.list", [](Selector& s, Op op) { return Line(kMakeRange, {s.out(op)}).appendList(s.regs(op.getOperands())); }},
    {"pdlvm.reserve", [](Selector& s, Op op) { return s.read(op, kReserve); }},
    {"pdlvm.append", [](Selector& s, Op op) { return Line(kAppend, {s.in(op), s.in(op, 1)}); }},
    {"pdlvm.add_successor", [](Selector& s, Op op) { return Line(kAddSuccessor, {s.in(op), numberOf(op.getAttr("index"))}); }},
    {"pdlvm.continue_outer", [](Selector&, Op op) { return Line(kContinueOuter, {numberOf(op.getAttr("count"))}); }},
  };
#undef PDLVM_RULE
  // clang-format on
  return kRules;
}

}  // namespace

Result<Listing> selectInstructions(const ir::Operation& function, Tables& tables,
                                   PatternResolver resolvePattern) {
  return Selector(tables, resolvePattern).run(function);
}

}  // namespace pdlvm::bytecode
