#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/builtin/affine_expr.h"

namespace pdlvm::ir {

/// `affine_map<(d0)[s0] -> (d0 + s0)>`.
class AffineMapAttr : public ViewOf<Attribute, NodeKind::kAffineMapAttr> {
 public:
  using ViewOf::ViewOf;
  static AffineMapAttr get(Context& context, uint32_t numDims, uint32_t numSymbols,
                           std::span<const AffineExpr> results);
  uint32_t getNumDims() const { return node()->payload<uint32_t>()[0]; }
  uint32_t getNumSymbols() const { return node()->payload<uint32_t>()[1]; }
  std::span<const AffineExpr> getResults() const { return node()->children<AffineExpr>(); }
  /// Whether it has no symbols, and its results are its dimensions in order.
  bool isIdentity() const;
};

/// `affine_set<(d0)[s0] : (d0 - s0 >= 0)>`.
class IntegerSetAttr : public ViewOf<Attribute, NodeKind::kIntegerSetAttr> {
 public:
  /// `expr == 0` or `expr >= 0`.
  struct Constraint {
    AffineExpr expr;
    bool isEquality;
  };

  using ViewOf::ViewOf;
  static IntegerSetAttr get(Context& context, uint32_t numDims, uint32_t numSymbols,
                            std::span<const Constraint> constraints);
  uint32_t getNumDims() const { return node()->payload<uint32_t>()[0]; }
  uint32_t getNumSymbols() const { return node()->payload<uint32_t>()[1]; }
  size_t getNumConstraints() const { return node()->children<AffineExpr>().size(); }
  Constraint getConstraint(size_t index) const {
    return {node()->children<AffineExpr>()[index], node()->payload<uint32_t>()[2 + index] != 0};
  }
};

inline bool isAffineMapOrSet(Handle handle) {
  return handle.isa<AffineMapAttr>() || handle.isa<IntegerSetAttr>();
}

/// `strided<[4, 1], offset: ?>`. Each number may be `kDynamic`.
class StridedLayoutAttr : public ViewOf<Attribute, NodeKind::kStridedLayoutAttr> {
 public:
  using ViewOf::ViewOf;
  static StridedLayoutAttr get(Context& context, int64_t offset, std::span<const int64_t> strides);
  int64_t getOffset() const { return node()->payload<int64_t>().front(); }
  std::span<const int64_t> getStrides() const { return node()->payload<int64_t>().subspan(1); }
};

}  // namespace pdlvm::ir
