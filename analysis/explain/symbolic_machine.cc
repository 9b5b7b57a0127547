#include "pdlvm/analysis/explain/symbolic_machine.h"

#include <string_view>

#include "pdlvm/bytecode/decode.h"
#include "pdlvm/ir/text/parser.h"

namespace pdlvm::explain {

using bytecode::Opcode;
using ir::PdlType;
using matcher::Position;
using matcher::PositionId;
using matcher::Question;

namespace {

/// Evaluating a position takes stack in proportion to its depth.
constexpr uint32_t kMaxPositionDepth = 4000;

// How the matcher goes through the orders of a commutative operation's operands.
constexpr std::string_view kDistinctOperandsHook = "pdlvm.DistinctOperands";
constexpr std::string_view kOtherOperandHook = "pdlvm.OtherOperand";

}  // namespace

SymbolicMachine::SymbolicMachine(const bytecode::Unit& unit, ir::Context& context,
                                 matcher::Questions& questions)
    : unit_(unit),
      context_(context),
      questions_(questions),
      registers_(unit.matcher.registers.size()) {
  for (const std::string& text : unit.attributes) {
    attributes_.push_back(*ir::parseAttribute(context, text));
  }
  for (const std::string& text : unit.types) {
    types_.push_back(ir::TypeAttr::get(context, *ir::parseType(context, text)));
  }
  for (const std::vector<uint32_t>& list : unit.typeLists) {
    std::vector<ir::Attribute> types;
    types.reserve(list.size());
    for (const uint32_t type : list) types.push_back(types_[type]);
    typeLists_.push_back(ir::ArrayAttr::get(context, types));
  }
  registers_.front() = Symbol{PositionId::kRoot};
}

std::vector<matcher::Test> SymbolicMachine::testsFor(const uint32_t* words,
                                                     const bytecode::Edge& edge) {
  using Kind = bytecode::Edge::Kind;
  const bytecode::InstructionInfo& info = infoOf(bytecode::opcodeOf(words));
  const bool isSwitchDefault = edge.kind == Kind::kElse && info.has(bytecode::kEnds);
  if (edge.kind == Kind::kLoopEnd || isSwitchDefault || info.numOperands == 0) return {};

  // A check has its constant just before its `else`.
  require(words, edge.kind == Kind::kCase ? edge.key : words[info.numOperands - 1]);
  std::vector<matcher::Test> tests = std::exchange(required_, {});
  if (edge.kind != Kind::kElse || tests.empty()) return tests;
  return {{questions_.intern(questions_.negate(std::move(tests)))}};
}

void SymbolicMachine::require(const uint32_t* words, uint32_t key) {
  const auto in = [&](size_t word) { return registers_[words[word]]; };
  switch (bytecode::opcodeOf(words)) {
    case Opcode::kForeach:
    case Opcode::kForeachUser:
      require(Ask::kForEach, resultOf(words));
      return;
    case Opcode::kCheckNotNull:
      require(Ask::kNotNull, in(1));
      return;
    case Opcode::kCheckEqual:
    case Opcode::kCheckRangesEqual:
      requireEqual(in(1), in(2));
      return;
    case Opcode::kCheckOperandsEqual:
      requireEqual(operandOf(words + 1), operandOf(words + 3));
      return;
    case Opcode::kCheckName:
    case Opcode::kSwitchName:
      require(Ask::kName, in(1), string(unit_.opNames[key]));
      return;
    case Opcode::kCheckOperandDef:
    case Opcode::kSwitchOperandDef:
      require(Ask::kName, resultOf(words), string(unit_.opNames[key]));
      return;
    case Opcode::kCheckOperandCount:
    case Opcode::kSwitchOperandCount:
      require(Ask::kOperandCount, in(1), count(key));
      return;
    case Opcode::kCheckResultCount:
    case Opcode::kSwitchResultCount:
      require(Ask::kResultCount, in(1), count(key));
      return;
    case Opcode::kCheckMinOperands:
      require(Ask::kMinOperands, in(1), {}, key);
      return;
    case Opcode::kCheckMinResults:
      require(Ask::kMinResults, in(1), {}, key);
      return;
    case Opcode::kCheckAttribute:
    case Opcode::kSwitchAttribute:
      require(Ask::kConstant, in(1), attributes_[key]);
      return;
    case Opcode::kCheckOpAttribute:
    case Opcode::kSwitchOpAttribute:
      require(Ask::kConstant, attributeOf(words + 1), attributes_[key]);
      return;
    case Opcode::kCheckType:
    case Opcode::kSwitchType:
      require(Ask::kConstant, in(1), types_[key]);
      return;
    case Opcode::kCheckResultType:
    case Opcode::kSwitchResultType:
      require(Ask::kConstant, resultTypeOf(words[1], words[2]), types_[key]);
      return;
    case Opcode::kCheckTypes:
    case Opcode::kSwitchTypes:
      require(Ask::kConstant, in(1), typeLists_[key]);
      return;
    case Opcode::kCheckCounts:
      require(Ask::kOperandCount, in(1), count(words[2]));
      require(Ask::kResultCount, in(1), count(key));
      return;
    case Opcode::kCheckSignature:
      require(Ask::kOperandCount, in(1), count(words[2]));
      require(Ask::kResultCount, in(1), count(1));
      require(Ask::kConstant, resultTypeOf(words[1], 0), types_[key]);
      return;
    case Opcode::kCheckHook:
      if (const std::optional<Question> call = callOf(words)) {
        required_.push_back({questions_.intern(*call)});
      }
      return;
    default:
      return;
  }
}

void SymbolicMachine::require(Ask kind, const Register& subject, ir::Attribute answer,
                              uint32_t number) {
  if (!subject || subject->element) return;
  required_.push_back({questions_.intern(Question{kind, {subject->position}, number}), answer});
}

void SymbolicMachine::requireEqual(const Register& a, const Register& b) {
  if (!a || !b || a->element || b->element) return;
  required_.push_back({questions_.intern(Question{Ask::kEqual, {a->position, b->position}})});
}

std::optional<Question> SymbolicMachine::callOf(const uint32_t* words) const {
  const bytecode::Import& hook = unit_.imports[words[1]];
  Question call{.kind = Ask::kConstraint, .number = words[2], .hookName = string(hook.name)};
  for (const uint32_t argument : bytecode::operandWords(words, 2)) {
    const Register& symbol = registers_[argument];
    if (!symbol || symbol->element) return std::nullopt;
    call.subjects.push_back(symbol->position);
  }
  for (const bytecode::Kind kind : hook.results) {
    call.hookResults.push_back(static_cast<PdlType>(kind));
  }
  return call;
}

void SymbolicMachine::write(const uint32_t* words) {
  const bool isCall = bytecode::opcodeOf(words) == Opcode::kCheckHook;
  // All are worked out first, as a result may take the register of an argument.
  std::vector<std::pair<uint32_t, Register>> results;
  bytecode::forEachWord(words, bytecode::Role::kOut, [&](uint32_t reg) {
    const auto index = static_cast<uint32_t>(results.size());
    results.emplace_back(reg, isCall ? resultOfCall(words, index) : resultOf(words));
  });
  for (const auto& [reg, symbol] : results) {
    overwritten_.emplace_back(reg, std::exchange(registers_[reg], symbol));
  }
}

void SymbolicMachine::undoWritesAfter(size_t count) {
  for (; overwritten_.size() > count; overwritten_.pop_back()) {
    registers_[overwritten_.back().first] = overwritten_.back().second;
  }
}

SymbolicMachine::Register SymbolicMachine::resultOf(const uint32_t* words) {
  const auto type = static_cast<PdlType>(unit_.matcher.registers[words[1]]);
  const auto source = [&] { return registers_[words[2]]; };
  switch (bytecode::opcodeOf(words)) {
    case Opcode::kLoadAttribute:
      return constant(attributes_[words[2]], type);
    case Opcode::kLoadType:
      return constant(types_[words[2]], type);
    case Opcode::kLoadTypes:
      return constant(typeLists_[words[2]], type);
    case Opcode::kExtract:
      return words[3] == 0 ? step(source(), Step::kFirst, type) : Register();
    case Opcode::kGetOperand:
      return operandOf(words + 2);
    case Opcode::kGetResult:
      return step(source(), Step::kResult, type, words[3]);
    case Opcode::kGetOperands:
    case Opcode::kGetSoleOperand:
      return step(source(), Step::kOperandGroup, type, words[3]);
    case Opcode::kGetResults:
    case Opcode::kGetSoleResult:
      return step(source(), Step::kResultGroup, type, words[3]);
    case Opcode::kGetAttribute:
      return attributeOf(words + 2);
    case Opcode::kGetAttributeType:
    case Opcode::kGetType:
    case Opcode::kGetTypes:
      return step(source(), Step::kType, type);
    case Opcode::kGetResultType:
      return step(step(source(), Step::kResult, PdlType::kValue, words[3]), Step::kType, type);
    case Opcode::kGetDef:
    case Opcode::kGetRangeDef:
      return definitionOf(source());
    case Opcode::kGetOperandDef:
    case Opcode::kCheckOperandDef:
    case Opcode::kSwitchOperandDef:
      return definitionOf(operandOf(words + 2));
    case Opcode::kGetUsers: {
      Register users = source();
      if (users) users->element = Step::kUser;
      return users;
    }
    case Opcode::kLessUsed:
      return source();
    case Opcode::kForeachUser:
      return step(source(), Step::kUser, type, words[3]);
    case Opcode::kForeach: {
      const Register range = source();
      if (!range || !range->element) return {};
      // The end of the loop tells it from other loops over the same range.
      return step(Symbol{range->position, range->depth}, *range->element, type, words[3]);
    }
    default:
      return {};
  }
}

SymbolicMachine::Register SymbolicMachine::resultOfCall(const uint32_t* words, uint32_t index) {
  const std::optional<Question> call = callOf(words);
  if (!call) return {};
  const PdlType type = call->hookResults[index];
  const Position result{Step::kHookResult, type, {}, index, {}, questions_.intern(*call)};
  const PositionId position = questions_.intern(result);

  const std::string_view name = unit_.imports[words[1]].name;
  const auto& arguments = call->subjects;
  if (name == kDistinctOperandsHook && type == PdlType::kValueRange && arguments.size() == 1 &&
      questions_[arguments[0]].type == PdlType::kOperation) {
    Register operands = registers_[bytecode::operandWords(words, 2).front()];
    if (operands) operands->element = Step::kEitherOperand;
    return operands;
  }
  if (name == kOtherOperandHook && type == PdlType::kValue && arguments.size() == 2 &&
      questions_[arguments[1]].step == Step::kEitherOperand &&
      questions_[arguments[1]].parent == arguments[0]) {
    return step(registers_[bytecode::operandWords(words, 2).back()], Step::kOtherOperand, type);
  }
  return Symbol{position};
}

SymbolicMachine::Register SymbolicMachine::step(const Register& from, Step step, PdlType type,
                                                uint32_t index, ir::Attribute name) {
  if (!from || from->element || from->depth >= kMaxPositionDepth) return {};
  return Symbol{questions_.intern(Position{step, type, from->position, index, name}),
                from->depth + 1};
}

SymbolicMachine::Register SymbolicMachine::operandOf(const uint32_t* opAndIndex) {
  return step(registers_[opAndIndex[0]], Step::kOperand, PdlType::kValue, opAndIndex[1]);
}

SymbolicMachine::Register SymbolicMachine::definitionOf(const Register& value) {
  return step(value, Step::kDefiningOp, PdlType::kOperation);
}

SymbolicMachine::Register SymbolicMachine::attributeOf(const uint32_t* opAndName) {
  return step(registers_[opAndName[0]], Step::kAttribute, PdlType::kAttribute, 0,
              string(unit_.attributeNames[opAndName[1]]));
}

SymbolicMachine::Register SymbolicMachine::resultTypeOf(uint32_t op, uint32_t index) {
  return step(step(registers_[op], Step::kResult, PdlType::kValue, index), Step::kType,
              PdlType::kType);
}

SymbolicMachine::Register SymbolicMachine::constant(ir::Attribute value, PdlType type) {
  return Symbol{questions_.intern(Position{Step::kConstant, type, {}, 0, value})};
}

ir::Attribute SymbolicMachine::string(std::string_view text) const {
  return ir::StringAttr::get(context_, text);
}

ir::Attribute SymbolicMachine::count(uint32_t number) const {
  return ir::IntegerAttr::get(context_, ir::IntegerType::get(context_, 64), number);
}

}  // namespace pdlvm::explain
