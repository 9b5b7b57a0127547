#include "pdlvm/engine/conversion/signature_patterns.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <functional>

#include "pdlvm/engine/conversion/signature_ops.h"
#include "pdlvm/engine/conversion/signature_rewrite.h"

namespace pdlvm {
namespace {

using Kind = SignatureOp::Kind;

/// The type of a function, or of the one that a constant names. Null if `op` is malformed.
ir::FunctionType findSignature(const ir::Operation& op) {
  if (op.getNumResults() == 1) return op.getResult(0).getType().dynCast<ir::FunctionType>();
  const auto type = op.getAttrOfType<ir::TypeAttr>("function_type");
  return type ? type.getValue().dynCast<ir::FunctionType>() : ir::FunctionType();
}

bool passesLegalTypes(const ir::Operation& op, uint32_t numControls,
                      const TypeConverter& converter) {
  for (uint32_t i = numControls; i < op.getNumOperands(); ++i) {
    if (!converter.isLegal(op.getOperand(i).getType())) return false;
  }
  return std::ranges::all_of(op.getResults(),
                             [&](ir::Value result) { return converter.isLegal(result.getType()); });
}

bool isConvertedHere(const ir::Operation* op) {
  return op != nullptr && isSignatureOp(op->getName().str());
}

bool isLegal(const SignatureOp& row, const ir::Operation& op, const TypeConverter& converter) {
  switch (row.kind) {
    case Kind::kFunction:
    case Kind::kFunctionConstant: {
      const ir::FunctionType type = findSignature(op);
      return !type || (converter.isSignatureLegal(type) && converter.isLegal(op));
    }
    case Kind::kIndirectCall:
      // While the callee keeps its type, so must the rest.
      return op.getNumOperands() == 0 || converter.isLegal(op.getOperand(0).getType());
    case Kind::kYield:
      return passesLegalTypes(op, 0, converter) || !isConvertedHere(op.getParentOp());
    default:
      return passesLegalTypes(op, row.numControls, converter);
  }
}

/// Whether the bounds of a loop become a type in which it can count.
bool convertsCounter(const RemappedOperands& operands) {
  if (operands.size() == 0 || operands[0].size() != 1) return false;
  const ir::Type type = operands[0].front().getType();
  return type.isa<ir::IndexType>() || type.isSignlessInteger();
}

bool convertSignatureOp(const SignatureOp& row, ir::Operation* op, const RemappedOperands& operands,
                        ConversionRewriter& rewriter) {
  const bool isLoop = row.kind == Kind::kCountedLoop;
  const uint32_t numControls = isLoop && convertsCounter(operands) ? 0 : row.numControls;
  const uint32_t numKeptArguments = isLoop && numControls != 0 ? 1 : 0;
  SignatureRewrite rewrite(op, operands, rewriter, numControls, numKeptArguments);

  switch (row.kind) {
    case Kind::kFunction:
    case Kind::kFunctionConstant: {
      const ir::FunctionType type = findSignature(*op);
      if (!type) return rewriter.notifyMatchFailure(op, "it has no function type");
      return row.kind == Kind::kFunction ? rewrite.updateFunction(type)
                                         : rewrite.recreateFunctionConstant(type);
    }
    case Kind::kCall:
    case Kind::kIndirectCall:
      return rewrite.recreateCall(row.kind == Kind::kIndirectCall);
    case Kind::kTerminator:
    case Kind::kYield:
      return rewrite.updateTerminator();
    default:
      return rewrite.recreate() != nullptr;
  }
}

void populate(std::string_view prefix, const TypeConverter& converter,
              ConversionPatternSet& patterns, ConversionTarget& target) {
  for (const SignatureOp& row : kSignatureOps) {
    if (!row.name.starts_with(prefix)) continue;
    patterns.add(ConversionPattern{
        .name = fmt::format("{} signature", row.name),
        .root = std::string(row.name),
        .benefit = 1,
        .converter = &converter,
        .matchAndRewrite = std::bind_front(convertSignatureOp, row),
    });
    target.addDynamicallyLegalOp(
        row.name, [&row, &converter](ir::Operation* op) { return isLegal(row, *op, converter); });
    target.markOpConvertedIfUnreachable(row.name);
  }
}

}  // namespace

void populateFuncTypeConversions(const TypeConverter& converter, ConversionPatternSet& patterns,
                                 ConversionTarget& target) {
  populate("func.", converter, patterns, target);
}

void populateCFTypeConversions(const TypeConverter& converter, ConversionPatternSet& patterns,
                               ConversionTarget& target) {
  populate("cf.", converter, patterns, target);
}

void populateSCFTypeConversions(const TypeConverter& converter, ConversionPatternSet& patterns,
                                ConversionTarget& target) {
  populate("scf.", converter, patterns, target);
}

}  // namespace pdlvm
