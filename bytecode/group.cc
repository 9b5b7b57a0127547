#include "pdlvm/bytecode/group.h"

#include <algorithm>
#include <numeric>

namespace pdlvm::bytecode {

std::optional<std::vector<int32_t>> computeSegmentSizes(std::span<const int32_t> given,
                                                        const std::vector<bool>& isSingle) {
  if (given.size() == isSingle.size()) return std::vector(given.begin(), given.end());
  std::vector<int32_t> sizes(isSingle.begin(), isSingle.end());
  const int32_t spare =
      std::reduce(given.begin(), given.end()) - std::reduce(sizes.begin(), sizes.end());
  if (spare == 0) return sizes;
  if (spare < 0 || std::ranges::count(sizes, 0) != 1) return std::nullopt;
  std::ranges::replace(sizes, 0, spare);
  return sizes;
}

}  // namespace pdlvm::bytecode
