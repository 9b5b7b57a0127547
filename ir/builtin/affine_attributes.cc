#include "pdlvm/ir/builtin/affine_attributes.h"

#include <algorithm>
#include <array>
#include <vector>

#include "pdlvm/ir/storage/intern.h"

namespace pdlvm::ir {

AffineMapAttr AffineMapAttr::get(Context& context, uint32_t numDims, uint32_t numSymbols,
                                 std::span<const AffineExpr> results) {
  const std::array payload = {numDims, numSymbols};
  return intern<AffineMapAttr>(context,
                               {.children = bytesOfAll(results), .payload = bytesOf(payload)});
}

bool AffineMapAttr::isIdentity() const {
  if (getNumSymbols() != 0 || getResults().size() != getNumDims()) return false;
  int64_t dim = 0;
  for (const AffineExpr result : getResults()) {
    if (!result.is(AffineExprKind::kDim) || result.getValue() != dim++) return false;
  }
  return true;
}

IntegerSetAttr IntegerSetAttr::get(Context& context, uint32_t numDims, uint32_t numSymbols,
                                   std::span<const Constraint> constraints) {
  std::vector<AffineExpr> exprs;
  std::vector<uint32_t> payload = {numDims, numSymbols};
  for (const Constraint& constraint : constraints) {
    exprs.push_back(constraint.expr);
    payload.push_back(constraint.isEquality ? 1 : 0);
  }
  return intern<IntegerSetAttr>(context,
                                {.children = bytesOfAll(exprs), .payload = bytesOfAll(payload)});
}

StridedLayoutAttr StridedLayoutAttr::get(Context& context, int64_t offset,
                                         std::span<const int64_t> strides) {
  std::vector<int64_t> payload(strides.size() + 1, offset);
  std::ranges::copy(strides, payload.begin() + 1);
  return intern<StridedLayoutAttr>(context, {.payload = bytesOfAll(payload)});
}

}  // namespace pdlvm::ir
