#pragma once

#include <cstdint>

#include "pdlvm/ir/storage/node.h"

namespace pdlvm::ir {

class Context;

enum class AffineExprKind : uint8_t {
  kAdd,
  kMul,
  kMod,
  kFloorDiv,
  kCeilDiv,
  kConstant,
  kDim,
  kSymbol,
};

/// An interned affine expression.
class AffineExpr : public ViewOf<Handle, NodeKind::kAffineExpr> {
 public:
  using ViewOf::ViewOf;

  static AffineExpr getConstant(Context& context, int64_t value);
  static AffineExpr getDim(Context& context, uint32_t position);
  static AffineExpr getSymbol(Context& context, uint32_t position);
  /// Makes the same local simplifications as MLIR's operators, so the result may be of any kind.
  static AffineExpr getBinary(Context& context, AffineExprKind kind, AffineExpr lhs,
                              AffineExpr rhs);

  AffineExprKind getExprKind() const { return static_cast<AffineExprKind>(facts().kind); }
  bool is(AffineExprKind kind) const { return getExprKind() == kind; }
  bool isBinary() const { return getExprKind() < AffineExprKind::kConstant; }
  bool isConstant() const { return is(AffineExprKind::kConstant); }
  bool isConstant(int64_t value) const { return isConstant() && getValue() == value; }

  /// The value of a constant, or the position of a dimension or a symbol.
  int64_t getValue() const { return facts().value; }
  AffineExpr getLHS() const { return node()->children<AffineExpr>()[0]; }
  AffineExpr getRHS() const { return node()->children<AffineExpr>()[1]; }

  /// Whether it mentions no dimension.
  bool isSymbolicOrConstant() const { return facts().usesDims == 0; }
  /// A number that divides every value of the expression; 0 if that value is always 0.
  uint64_t getLargestKnownDivisor() const { return facts().divisor; }

 private:
  class Simplifier;

  /// What would otherwise take a walk over the expression is worked out as it is made.
  struct Facts {
    uint32_t kind;
    uint32_t usesDims = 0;
    int64_t value = 0;
    uint64_t divisor = 1;
  };

  static AffineExpr getLeaf(Context& context, const Facts& facts);
  static AffineExpr getVerbatim(Context& context, AffineExprKind kind, AffineExpr lhs,
                                AffineExpr rhs);
  const Facts& facts() const { return node()->payload<Facts>().front(); }
};

}  // namespace pdlvm::ir
