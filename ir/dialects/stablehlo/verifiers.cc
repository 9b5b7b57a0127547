#include "pdlvm/ir/dialects/stablehlo/verifiers.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/definition/type_inference.h"

namespace pdlvm::ir::stablehlo {
namespace {

using Shape = std::span<const int64_t>;

Shape shapeOf(Value value) { return value.getType().cast<ShapedType>().getShape(); }

Shape listOf(const Operation& op, std::string_view name) {
  return op.getAttrOfType<DenseArrayAttr>(name).getValues<int64_t>();
}

bool hasRanks(const Operation& op) {
  const auto isRanked = [](Value value) { return value.getType().isa<RankedTensorType>(); };
  return std::ranges::all_of(op.getOperands(), isRanked) && isRanked(op.getResult(0));
}

bool mayBeEqual(int64_t a, int64_t b) { return a == b || a == kDynamic || b == kDynamic; }

/// Whether each of `dims` is below `rank`, and none is there twice.
bool areDistinctDimensions(Shape dims, size_t rank) {
  std::vector<bool> isTaken(rank);
  for (const int64_t dim : dims) {
    if (static_cast<size_t>(dim) >= rank || isTaken[static_cast<size_t>(dim)]) return false;
    isTaken[static_cast<size_t>(dim)] = true;
  }
  return true;
}

Status verifyResultShape(const Operation& op, Shape wanted) {
  if (std::ranges::equal(shapeOf(op.getResult(0)), wanted, mayBeEqual)) return {};
  std::string sizes;
  for (const int64_t size : wanted) {
    sizes += fmt::format("{}{}", sizes.empty() ? "" : ", ",
                         size == kDynamic ? "?" : std::to_string(size));
  }
  return op.error(fmt::format("requires a result of the shape [{}]", sizes));
}

/// Moving elements about does not change their type.
Status verifyElementType(const Operation& op) {
  const Type wanted = getElementTypeOrSelf(op.getResult(0).getType());
  for (const Value operand : op.getOperands()) {
    if (!agrees(TypeRule::Kind::kCompatibleOrQuantized, getElementTypeOrSelf(operand.getType()),
                wanted)) {
      return op.error("requires its operands and its result to have one element type");
    }
  }
  return {};
}

}  // namespace

Status verifySameShape(const Operation& op) {
  return hasRanks(op) ? verifyResultShape(op, shapeOf(op.getOperand(0))) : Status();
}

Status verifyBroadcastInDim(const Operation& op) {
  if (!hasRanks(op)) return {};
  const Shape from = shapeOf(op.getOperand(0));
  const Shape to = shapeOf(op.getResult(0));
  const Shape dims = listOf(op, "broadcast_dimensions");
  if (dims.size() != from.size() || !areDistinctDimensions(dims, to.size())) {
    return op.error("requires a different dimension of the result for each one of the operand");
  }
  for (size_t i = 0; i < dims.size(); ++i) {
    const int64_t size = to[static_cast<size_t>(dims[i])];
    if (from[i] != 1 && !mayBeEqual(from[i], size)) {
      return op.error(
          fmt::format("cannot broadcast dimension {} from size {} to {}", i, from[i], size));
    }
  }
  return verifyElementType(op);
}

Status verifyConcatenate(const Operation& op) {
  if (op.getNumOperands() == 0) return op.error("expects at least 1 operand");
  if (!hasRanks(op)) return {};
  const auto dim = static_cast<size_t>(op.getAttrOfType<IntegerAttr>("dimension").getInt());
  const Shape first = shapeOf(op.getOperand(0));
  if (dim >= first.size()) return op.error("requires 'dimension' to be below the operands' rank");
  std::vector<int64_t> whole(first.begin(), first.end());
  whole[dim] = 0;
  for (const Value operand : op.getOperands()) {
    const Shape shape = shapeOf(operand);
    bool fits = shape.size() == whole.size();
    for (size_t i = 0; fits && i < shape.size(); ++i)
      fits = i == dim || mayBeEqual(shape[i], whole[i]);
    if (!fits)
      return op.error("requires its operands to differ in no size but that of 'dimension'");
    if (whole[dim] == kDynamic || shape[dim] == kDynamic ||
        __builtin_add_overflow(whole[dim], shape[dim], &whole[dim])) {
      whole[dim] = kDynamic;
    }
  }
  PDLVM_TRY(verifyResultShape(op, whole));
  return verifyElementType(op);
}

Status verifyReshape(const Operation& op) {
  if (!hasRanks(op)) return {};
  const std::optional<int64_t> from =
      op.getOperand(0).getType().cast<ShapedType>().getNumElements();
  const std::optional<int64_t> to = op.getResult(0).getType().cast<ShapedType>().getNumElements();
  if (from && to && *from != *to) {
    return op.error(fmt::format("has an operand of {} elements, but a result of {}", *from, *to));
  }
  return verifyElementType(op);
}

Status verifySlice(const Operation& op) {
  if (!hasRanks(op)) return {};
  const Shape shape = shapeOf(op.getOperand(0));
  const Shape starts = listOf(op, "start_indices");
  const Shape limits = listOf(op, "limit_indices");
  const Shape strides = listOf(op, "strides");
  if (starts.size() != shape.size() || limits.size() != shape.size() ||
      strides.size() != shape.size()) {
    return op.error("requires a start, a limit and a stride for each dimension");
  }
  std::vector<int64_t> sliced;
  for (size_t i = 0; i < shape.size(); ++i) {
    if (starts[i] < 0 || limits[i] < starts[i] || strides[i] <= 0 ||
        (shape[i] != kDynamic && limits[i] > shape[i])) {
      return op.error(fmt::format("has the invalid range {}:{}:{} in dimension {}", starts[i],
                                  limits[i], strides[i], i));
    }
    sliced.push_back(limits[i] == starts[i] ? 0 : ((limits[i] - starts[i] - 1) / strides[i]) + 1);
  }
  PDLVM_TRY(verifyResultShape(op, sliced));
  return verifyElementType(op);
}

Status verifyTranspose(const Operation& op) {
  if (!hasRanks(op)) return {};
  const Shape shape = shapeOf(op.getOperand(0));
  const Shape permutation = listOf(op, "permutation");
  if (permutation.size() != shape.size() || !areDistinctDimensions(permutation, shape.size())) {
    return op.error("requires 'permutation' to list each dimension of the operand once");
  }
  std::vector<int64_t> permuted;
  for (const int64_t dim : permutation) permuted.push_back(shape[static_cast<size_t>(dim)]);
  PDLVM_TRY(verifyResultShape(op, permuted));
  return verifyElementType(op);
}

}  // namespace pdlvm::ir::stablehlo
