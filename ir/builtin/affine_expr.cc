#include "pdlvm/ir/builtin/affine_expr.h"

#include <array>
#include <limits>
#include <numeric>
#include <utility>

#include "pdlvm/ir/storage/intern.h"

namespace pdlvm::ir {
namespace {

using enum AffineExprKind;

uint64_t magnitude(int64_t value) {
  return value < 0 ? 0 - static_cast<uint64_t>(value) : static_cast<uint64_t>(value);
}

int64_t wrappingAdd(int64_t a, int64_t b) {
  return static_cast<int64_t>(static_cast<uint64_t>(a) + static_cast<uint64_t>(b));
}

/// Whether `expr` is a `kind` operation with a constant on the right.
bool hasConstantRHS(AffineExpr expr, AffineExprKind kind) {
  return expr.is(kind) && expr.getRHS().isConstant();
}

bool isKnownMultiple(AffineExpr expr, int64_t factor) {
  return expr.getLargestKnownDivisor() % magnitude(factor) == 0;
}

bool divisionOverflows(int64_t a, int64_t b) {
  return a == std::numeric_limits<int64_t>::min() && b == -1;
}

uint64_t knownDivisor(AffineExprKind kind, AffineExpr lhs, AffineExpr rhs) {
  const uint64_t left = lhs.getLargestKnownDivisor();
  const uint64_t right = rhs.getLargestKnownDivisor();
  if (kind == kAdd || kind == kMod) return std::gcd(left, right);
  if (kind == kMul) {
    uint64_t product = 0;
    return __builtin_mul_overflow(left, right, &product) ? 1 : product;
  }
  return rhs.isConstant() && right != 0 && left % right == 0 ? left / right : 1;
}

/// Sums and products of two variables put dimensions first, and then lower positions.
bool areOutOfOrder(AffineExpr lhs, AffineExpr rhs) {
  if (lhs.is(kSymbol) && rhs.is(kDim)) return true;
  return (lhs.is(kDim) || lhs.is(kSymbol)) && rhs.is(lhs.getExprKind()) &&
         lhs.getValue() > rhs.getValue();
}

/// Constants go to the right of all else, and symbols to the right of dimensions.
bool belongsOnTheRight(AffineExpr lhs, AffineExpr rhs) {
  return lhs.isConstant() || (lhs.isSymbolicOrConstant() && !rhs.isSymbolicOrConstant());
}

}  // namespace

/// Each `simplify` function returns null if none of its rules applies.
class AffineExpr::Simplifier {
 public:
  explicit Simplifier(Context& context) : context_(context) {}

  AffineExpr make(AffineExprKind kind, AffineExpr lhs, AffineExpr rhs) {
    if (const AffineExpr simpler = simplify(kind, lhs, rhs)) return simpler;
    if ((kind == kAdd || kind == kMul) && areOutOfOrder(lhs, rhs)) std::swap(lhs, rhs);
    return getVerbatim(context_, kind, lhs, rhs);
  }

 private:
  AffineExpr constant(int64_t value) { return getConstant(context_, value); }
  AffineExpr add(AffineExpr a, AffineExpr b) { return make(kAdd, a, b); }
  AffineExpr mul(AffineExpr a, AffineExpr b) { return make(kMul, a, b); }

  AffineExpr simplify(AffineExprKind kind, AffineExpr lhs, AffineExpr rhs) {
    if (kind == kAdd) return simplifyAdd(lhs, rhs);
    if (kind == kMul) return simplifyMul(lhs, rhs);
    if (!rhs.isConstant() || rhs.getValue() == 0) return {};
    return kind == kMod ? simplifyMod(lhs, rhs) : simplifyDiv(kind, lhs, rhs);
  }

  AffineExpr simplifyAdd(AffineExpr lhs, AffineExpr rhs) {
    if (lhs.isConstant() && rhs.isConstant()) {
      int64_t sum = 0;
      if (__builtin_add_overflow(lhs.getValue(), rhs.getValue(), &sum)) return {};
      return constant(sum);
    }
    if (belongsOnTheRight(lhs, rhs)) return add(rhs, lhs);
    if (rhs.isConstant(0)) return lhs;

    const bool endsInConstant = hasConstantRHS(lhs, kAdd);
    if (endsInConstant && rhs.isConstant()) {
      return add(lhs.getLHS(), constant(wrappingAdd(lhs.getRHS().getValue(), rhs.getValue())));
    }
    const auto [leftTerm, leftFactor] = splitFactor(lhs);
    const auto [rightTerm, rightFactor] = splitFactor(rhs);
    if (leftTerm == rightTerm) return mul(leftTerm, constant(wrappingAdd(leftFactor, rightFactor)));
    if (endsInConstant) return add(add(lhs.getLHS(), rhs), lhs.getRHS());
    return recognizeMod(lhs, rhs);
  }

  static std::pair<AffineExpr, int64_t> splitFactor(AffineExpr expr) {
    if (hasConstantRHS(expr, kMul)) return {expr.getLHS(), expr.getRHS().getValue()};
    return {expr, 1};
  }

  /// `e - (e floordiv q) * q` is `e mod q`.
  AffineExpr recognizeMod(AffineExpr lhs, AffineExpr rhs) {
    if (!rhs.is(kMul)) return {};
    const AffineExpr term = rhs.getLHS();
    if (rhs.getRHS().isConstant(-1) && term.is(kMul)) {
      const AffineExpr quotient = term.getLHS();
      const bool matches =
          quotient.is(kFloorDiv) && quotient.getLHS() == lhs && quotient.getRHS() == term.getRHS();
      return matches ? make(kMod, lhs, term.getRHS()) : AffineExpr();
    }
    if (!term.is(kFloorDiv)) return {};
    const AffineExpr divisor = term.getRHS();
    if (term.getLHS() == lhs && divisor.isConstant() && divisor.getValue() > 0 &&
        rhs.getRHS().isConstant(-divisor.getValue())) {
      return make(kMod, lhs, divisor);
    }
    if (!lhs.is(kAdd)) return {};
    const AffineExpr tail = simplifyAdd(lhs.getRHS(), rhs);
    return tail ? add(lhs.getLHS(), tail) : AffineExpr();
  }

  AffineExpr simplifyMul(AffineExpr lhs, AffineExpr rhs) {
    if (lhs.isConstant() && rhs.isConstant()) {
      int64_t product = 0;
      if (__builtin_mul_overflow(lhs.getValue(), rhs.getValue(), &product)) return {};
      return constant(product);
    }
    if (!lhs.isSymbolicOrConstant() && !rhs.isSymbolicOrConstant()) return {};
    if (belongsOnTheRight(lhs, rhs)) return mul(rhs, lhs);
    if (rhs.isConstant(1)) return lhs;
    if (rhs.isConstant(0)) return rhs;
    if (!hasConstantRHS(lhs, kMul)) return {};
    if (!rhs.isConstant()) return mul(mul(lhs.getLHS(), rhs), lhs.getRHS());
    const AffineExpr factor = simplifyMul(lhs.getRHS(), rhs);
    return factor ? mul(lhs.getLHS(), factor) : AffineExpr();
  }

  /// `rhs` is a constant other than 0.
  AffineExpr simplifyDiv(AffineExprKind kind, AffineExpr lhs, AffineExpr rhs) {
    const int64_t divisor = rhs.getValue();
    if (lhs.isConstant()) {
      const int64_t value = lhs.getValue();
      if (divisionOverflows(value, divisor)) return {};
      const bool isNegative = (value < 0) != (divisor < 0);
      const bool roundsAway = value % divisor != 0 && isNegative == (kind == kFloorDiv);
      const int64_t away = isNegative ? -1 : 1;
      return constant((value / divisor) + (roundsAway ? away : 0));
    }
    if (divisor == 1) return lhs;
    if (hasConstantRHS(lhs, kMul)) {
      const int64_t factor = lhs.getRHS().getValue();
      if (!divisionOverflows(factor, divisor) && factor % divisor == 0) {
        return mul(lhs.getLHS(), constant(factor / divisor));
      }
    }
    if (kind == kFloorDiv && lhs.is(kAdd) &&
        (isKnownMultiple(lhs.getLHS(), divisor) || isKnownMultiple(lhs.getRHS(), divisor))) {
      return add(make(kind, lhs.getLHS(), rhs), make(kind, lhs.getRHS(), rhs));
    }
    return {};
  }

  /// `rhs` is a constant.
  AffineExpr simplifyMod(AffineExpr lhs, AffineExpr rhs) {
    const int64_t modulus = rhs.getValue();
    if (modulus < 1) return {};
    if (lhs.isConstant()) {
      const int64_t rest = lhs.getValue() % modulus;
      return constant(rest < 0 ? rest + modulus : rest);
    }
    if (isKnownMultiple(lhs, modulus)) return constant(0);
    if (lhs.is(kAdd)) {
      if (isKnownMultiple(lhs.getLHS(), modulus)) return make(kMod, lhs.getRHS(), rhs);
      if (isKnownMultiple(lhs.getRHS(), modulus)) return make(kMod, lhs.getLHS(), rhs);
    }
    if (hasConstantRHS(lhs, kMod)) {
      const int64_t inner = lhs.getRHS().getValue();
      if (inner >= 1 && inner % modulus == 0) return make(kMod, lhs.getLHS(), rhs);
    }
    return {};
  }

  Context& context_;
};

AffineExpr AffineExpr::getLeaf(Context& context, const Facts& facts) {
  return intern<AffineExpr>(context, {.payload = bytesOf(facts)});
}

AffineExpr AffineExpr::getConstant(Context& context, int64_t value) {
  return getLeaf(
      context,
      {.kind = static_cast<uint32_t>(kConstant), .value = value, .divisor = magnitude(value)});
}

AffineExpr AffineExpr::getDim(Context& context, uint32_t position) {
  return getLeaf(context, {.kind = static_cast<uint32_t>(kDim), .usesDims = 1, .value = position});
}

AffineExpr AffineExpr::getSymbol(Context& context, uint32_t position) {
  return getLeaf(context, {.kind = static_cast<uint32_t>(kSymbol), .value = position});
}

AffineExpr AffineExpr::getBinary(Context& context, AffineExprKind kind, AffineExpr lhs,
                                 AffineExpr rhs) {
  return Simplifier(context).make(kind, lhs, rhs);
}

AffineExpr AffineExpr::getVerbatim(Context& context, AffineExprKind kind, AffineExpr lhs,
                                   AffineExpr rhs) {
  const std::array children = {lhs, rhs};
  const Facts facts = {.kind = static_cast<uint32_t>(kind),
                       .usesDims = lhs.facts().usesDims | rhs.facts().usesDims,
                       .divisor = knownDivisor(kind, lhs, rhs)};
  return intern<AffineExpr>(context, {.children = bytesOf(children), .payload = bytesOf(facts)});
}

}  // namespace pdlvm::ir
