#include "pdlvm/ir/dialects/linalg_bodies.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/context.h"

namespace pdlvm::ir {
namespace {

/// One scalar operation, by the kind of its operands. A name is empty where there is none.
struct ScalarOp {
  std::string_view ofFloats;
  std::string_view ofIntegers;
};

/// What a named operation computes from one element of each input, and that of its output.
struct NamedBody {
  enum class Form : uint8_t { kFirstInput, kApply, kSquare, kMultiplyAdd };

  std::string_view name;
  uint32_t numInputs;
  Form form;
  ScalarOp op;
};

using enum NamedBody::Form;

constexpr ScalarOp kScalarAdd = {"arith.addf", "arith.addi"};
constexpr ScalarOp kScalarMul = {"arith.mulf", "arith.muli"};

constexpr NamedBody kNamedBodies[] = {
    {"linalg.broadcast", 1, kFirstInput},
    {"linalg.copy", 1, kFirstInput},
    {"linalg.fill", 1, kFirstInput},
    {"linalg.transpose", 1, kFirstInput},
    {"linalg.abs", 1, kApply, {"math.absf"}},
    {"linalg.ceil", 1, kApply, {"math.ceil"}},
    {"linalg.erf", 1, kApply, {"math.erf"}},
    {"linalg.exp", 1, kApply, {"math.exp"}},
    {"linalg.floor", 1, kApply, {"math.floor"}},
    {"linalg.log", 1, kApply, {"math.log"}},
    {"linalg.negf", 1, kApply, {"arith.negf"}},
    {"linalg.round", 1, kApply, {"math.round"}},
    {"linalg.rsqrt", 1, kApply, {"math.rsqrt"}},
    {"linalg.sqrt", 1, kApply, {"math.sqrt"}},
    {"linalg.tanh", 1, kApply, {"math.tanh"}},
    {"linalg.square", 1, kSquare, {"arith.mulf"}},
    {"linalg.add", 2, kApply, kScalarAdd},
    {"linalg.sub", 2, kApply, {"arith.subf", "arith.subi"}},
    {"linalg.mul", 2, kApply, kScalarMul},
    {"linalg.div", 2, kApply, {"arith.divf", "arith.divsi"}},
    {"linalg.div_unsigned", 2, kApply, {{}, "arith.divui"}},
    {"linalg.max", 2, kApply, {"arith.maximumf", "arith.maxsi"}},
    {"linalg.min", 2, kApply, {"arith.minimumf", "arith.minsi"}},
    {"linalg.powf", 2, kApply, {"math.powf"}},
    {"linalg.batch_matmul", 2, kMultiplyAdd, kScalarMul},
    {"linalg.batch_matvec", 2, kMultiplyAdd, kScalarMul},
    {"linalg.batch_vecmat", 2, kMultiplyAdd, kScalarMul},
    {"linalg.dot", 2, kMultiplyAdd, kScalarMul},
    {"linalg.matmul", 2, kMultiplyAdd, kScalarMul},
    {"linalg.matvec", 2, kMultiplyAdd, kScalarMul},
    {"linalg.vecmat", 2, kMultiplyAdd, kScalarMul},
};

Type scalarTypeOf(Value value) {
  const Type type = value.getType();
  return type.isa<ShapedType>() && !type.isa<VectorType>()
             ? type.cast<ShapedType>().getElementType()
             : type;
}

/// Empty if it has none for that type. MLIR has other operations for `i1`.
std::string_view chooseFor(const ScalarOp& op, Type type) {
  if (type.isa<FloatType>()) return op.ofFloats;
  const bool isPlainInteger = type.isa<IntegerType>() && type.getBitWidth() > 1 &&
                              type.isSignlessInteger(type.getBitWidth());
  return isPlainInteger ? op.ofIntegers : "";
}

}  // namespace

bool isNamedLinalgOp(OperationName name) {
  constexpr std::string_view kWithOwnBody[] = {"linalg.generic", "linalg.map", "linalg.reduce"};
  return name && name.getDefinition() != nullptr && !name.getDefinition()->regions.empty() &&
         name.getDialect() == "linalg" && std::ranges::count(kWithOwnBody, name.str()) == 0;
}

bool buildNamedLinalgBody(OpBuilder& builder, Operation& op) {
  const auto* body = std::ranges::find(kNamedBodies, op.getName().str(), &NamedBody::name);
  if (body == std::end(kNamedBodies) || op.getNumOperands() != body->numInputs + 1) return false;
  std::vector<Type> types;
  for (const Value operand : op.getOperands()) types.push_back(scalarTypeOf(operand));
  const Type type = types.back();
  if (std::ranges::count(types, type) != std::ssize(types) ||
      (body->form != kFirstInput && chooseFor(body->op, type).empty())) {
    return false;
  }

  const OpBuilder::InsertionGuard guard(builder);
  const Block* block =
      builder.createBlock(&op.getRegion(0), types, std::vector(types.size(), op.getLoc()));
  const auto add = [&](std::string_view name, const std::vector<Value>& operands, size_t results) {
    return builder.create(
        {op.getContext().getOperationName(name), op.getLoc(), operands, {&type, results}});
  };
  const auto apply = [&](const ScalarOp& scalar, const std::vector<Value>& operands) {
    return add(chooseFor(scalar, type), operands, 1)->getResult(0);
  };
  std::vector<Value> inputs(block->getArguments().begin(), block->getArguments().end());
  const Value output = inputs.back();
  inputs.pop_back();
  if (body->form == kSquare) inputs.push_back(inputs.front());
  Value result = body->form == kFirstInput ? inputs.front() : apply(body->op, inputs);
  if (body->form == kMultiplyAdd) result = apply(kScalarAdd, {output, result});
  add("linalg.yield", {result}, 0);
  return true;
}

}  // namespace pdlvm::ir
