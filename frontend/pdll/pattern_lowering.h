#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "pdlvm/frontend/pdll/ast.h"
#include "pdlvm/frontend/pdll/exact_number.h"
#include "pdlvm/frontend/pdll/pdll.h"
#include "pdlvm/frontend/writer/op_writer.h"
#include "pdlvm/support/function_ref.h"

namespace pdlvm::pdll {

using ir::PdlType;

/// What an expression lowers to. A tuple is its elements, and a function is nothing.
using Values = frontend::OpWriter::Operands;

/// Writes one checked pattern as a `pdl.pattern`, with its calls expanded in place.
class PatternLowering {
 public:
  PatternLowering(const Pattern& pattern, frontend::OpWriter& writer)
      : pattern_(pattern), writer_(writer), context_(writer.context()) {}

  /// Gives the warnings.
  std::vector<Diagnostic> run(const HostInference& hostInfers);
  size_t numExpressions() const { return numExpressions_; }

 private:
  /// A `pdl.attribute` that stands for a literal, or for what is computed from literals alone.
  struct Number {
    ir::Value value;
    ExactNumber exact;
    Position at;
    bool hasDefaultType;
  };

  /// No function is active twice at once, so each variable has one value at a time.
  using Variables = std::unordered_map<const Variable*, Values>;

  /// What is known of a `Region` or a `Block`.
  struct Part {
    /// The operation that has it, and its index there. Null until that operation is lowered.
    ir::Value owner;
    uint32_t index = 0;
    /// For a region that is written as a block.
    const BlockExpr* block = nullptr;
    Position at;
    /// If that is matched: its arguments, unless they are left out, and its terminator.
    ir::Value arguments;
    ir::Value terminator;
    /// If that is created: the variables that it sees. It is built once its operation exists.
    Variables variables;
    /// For the result of `Clone`.
    ir::Value original;
  };

  /// What a call does to the IR.
  enum class Effect : uint8_t { kNone, kBuilds, kChanges };

  static PdlType pdlTypeOf(const Type& type) {
    constexpr PdlType kTypes[] = {PdlType::kAttribute, PdlType::kOperation, PdlType::kType,
                                  PdlType::kTypeRange, PdlType::kValue,     PdlType::kValueRange};
    return kTypes[static_cast<size_t>(type.kind)];
  }

  bool isMatching() const { return rewrite_ == nullptr || isInCondition_; }
  static PdlType pdlTypeOf(ir::Value value) { return *ir::asPdlType(value.getType()); }
  ir::StringAttr string(std::string_view text) const { return ir::StringAttr::get(context_, text); }

  // lower.cc
  void locate(Position at);
  ir::Operation* add(Position at, const frontend::OpWriter::Spec& spec);
  ir::Value addValue(Position at, std::string_view name, PdlType type, ir::Value operand = {},
                     frontend::OpWriter::Property property = {});
  ir::Value resultGroup(Position at, ir::Value op, PdlType type, uint32_t index);
  ir::Value result(Position at, ir::Value op, uint32_t index);
  ir::Value range(Position at, Values elements, PdlType type);
  ir::Value constant(Position at, ir::Attribute value);
  ir::Value count(Position at, int64_t number);
  /// Adds an operation with one region, and fills that with what `lowerBody` writes.
  ir::Operation* addNested(Position at, frontend::OpWriter::Spec spec,
                           FunctionRef<void()> lowerBody);
  /// Anything of the variable's type.
  ir::Value wildcard(const Variable& variable);

  /// Gives what the block returns.
  Values lower(const Block& block);
  void lowerRewriting(const Statement& statement, ir::Value op);
  Values lower(const Expr& expr);
  /// Each expression is a single value once it is converted.
  void append(Values& values, const std::vector<Expr>& exprs);
  void descend(Position at);
  Values convert(Values values, const Type& from, const Type& to, Position at);
  Values lowerForm(const Literal& literal, const Expr& expr);
  Values lowerForm(const Reference& reference, const Expr& expr) const;
  Values lowerForm(const Variable& variable, const Expr& expr);
  Values lowerForm(const Member& member, const Expr& expr);
  Values lowerForm(const Tuple& tuple, const Expr& expr);
  /// A function is no value, and the checker leaves no EnumCase.
  template <class Form>
  static Values lowerForm(const Form& /*form*/, const Expr& /*expr*/) {
    return {};
  }

  // lower_calls.cc
  Values lowerForm(const Call& form, const Expr& expr);
  void applyConstraints(const Variable& variable, const Values& values);
  Values call(const Function& function, const Values& arguments, Position at, bool isNegated);
  Values callNegated(const Function& function, const Values& arguments, Position at);
  Values callHook(const Function& function, const Values& arguments, Position at, bool isNegated);
  /// `spec` is that of a call, but for its name.
  Values addCall(frontend::OpWriter::Spec spec, Effect effect, Position at);
  /// These two call what the language needs of the standard library, included or not.
  ir::Value compute(std::string_view function, Values arguments, PdlType result, Position at,
                    Effect effect = Effect::kNone);
  void perform(std::string_view function, Values arguments, Effect effect, Position at);
  ir::Value fitToParameter(ir::Value argument, const Function& function, size_t index, Position at);
  /// Whether the match could give a pure function what `value` is at this point of the rewrite.
  bool canJoinMatch(ir::Value value) const;
  /// Takes what `op` needs along.
  void moveToMatch(ir::Operation& op);

  // lower_numbers.cc
  ir::Value number(Position at, ExactNumber exact);
  /// Null unless `value` came from `number`.
  const ExactNumber* findNumber(ir::Value value) const;
  ir::Value typedNumber(Position at, ir::Attribute value);
  /// Null unless the library's `function` computes a number from literals alone.
  ir::Value foldNumbers(const Function& function, const Values& arguments, Position at);
  void giveOneType(const Function& adapter, ir::Value& lhs, ir::Value& rhs, Position at);
  ir::Value passToLibrary(ir::Value argument, const Variable& parameter, Position at);
  /// A number that is still used as it is has met no type, and so is an `i64` or an `f64`.
  void settleNumbers();

  // lower_operations.cc
  Values lowerForm(const OpExpr& op, const Expr& expr);
  ir::Value lowerOp(const OpExpr& op, Position at, bool isMatched);
  ir::Value remake(const OpExpr& op, Position at);
  void keepAttributes(ir::Value op, ir::ArrayAttr given, Position at);
  void appendList(Values& values, const OpExpr::List& list, PdlType type, Position at,
                  bool isMatched);
  void notePresence(ir::Value attribute, bool isOptional, Position at);
  std::vector<Diagnostic> warnOfMissingResults(const HostInference& hostInfers) const;

  // lower_regions.cc
  Values lowerForm(const BlockExpr& block, const Expr& expr);
  ir::Value addPart(std::string_view name, Part part);
  /// Gives `op` the regions and successors that `form` lists, which have lowered to `parts`.
  void attachParts(ir::Value op, const OpExpr& form, const Values& parts, Position at);
  void addMarker(std::string_view name, ir::Value op, Values parts, Position at);
  void attachRegions(ir::Value op, const Values& regions, Position at);
  void attachSuccessors(ir::Value op, const Values& successors, Position at);
  void matchBlock(ir::Value region);
  /// Does nothing for a region that is moved or empty.
  void fillRegion(ir::Value region, ir::Value op, uint32_t index);
  void buildBlock(const Part& part, ir::Value op, uint32_t index);
  /// Its operation and its index, which is how the library takes a region or a block.
  Values placeOf(ir::Value part, Position at);

  // lower_conditions.cc
  Values lowerForm(const Is& form, const Expr& expr);
  Values lowerForm(const Logical& logical, const Expr& expr);
  void addMatch(ir::Value subject, ir::Value pattern, Position at);

  // lower_lists.cc
  Values lowerForm(const ListExpr& list, const Expr& expr);
  Values lowerForm(const Subscript& subscript, const Expr& expr);
  Values lowerForm(const Comprehension& loop, const Expr& expr);
  ir::Value list(Position at, Values parts, PdlType type);
  /// A single value or type becomes a list of one. Anything else stays as it is.
  ir::Value asList(ir::Value value, Position at);
  ir::Value elementAt(ir::Value list, ir::Value index, Position at);
  /// Starts the body of a loop over `indices`, and gives the index.
  ir::Value beginRound(const Comprehension& loop, ir::Value source, ir::Value indices);
  void lowerCondition(const Expr& condition);
  /// Adds a `pdlvm.map` or a `pdlvm.filter` that collects what `lowerRound` gives.
  ir::Value collect(std::string_view name, PdlType type, Position at,
                    FunctionRef<ir::Value()> lowerRound);

  const Pattern& pattern_;
  frontend::OpWriter& writer_;
  ir::Context& context_;
  /// The `pdl.rewrite`, from where the match ends.
  ir::Operation* rewrite_ = nullptr;
  /// Whether the rewrite so far may have done more than create operations.
  bool hasChangedIr_ = false;
  /// Counts what the rewrite has done that no match could.
  size_t numEffects_ = 0;
  /// The loops that are open in the rewrite, and whether they hold a condition.
  size_t loopDepth_ = 0;
  bool hasConditionInLoop_ = false;
  bool isInCondition_ = false;
  /// With `keep_attrs`, the attributes to keep.
  ir::Value kept_;
  Variables variables_;
  std::unordered_map<ir::Value, Part, ir::ValueHash> parts_;
  /// Those of the match so far.
  std::vector<ir::Value> operations_;
  std::vector<Number> numbers_;
  std::unordered_map<ir::Value, size_t, ir::ValueHash> numberIndices_;
  /// For each attribute that is matched.
  std::unordered_map<ir::Value, bool, ir::ValueHash> isOptional_;
  /// The operations that are created with no list of result types, and their names.
  std::vector<std::pair<ir::Value, std::string_view>> untyped_;
  std::string_view file_;
  uint32_t fileId_ = 0;
  size_t numExpressions_ = 0;
  size_t depth_ = 0;
};

}  // namespace pdlvm::pdll
