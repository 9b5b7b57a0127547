#pragma once

#include <cstddef>
#include <span>

// g++ 12 cannot tell that a vector whose elements are inside it has at most N.
#pragma GCC diagnostic push
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wstringop-overread"
#endif
#include <boost/container/small_vector.hpp>
#pragma GCC diagnostic pop

namespace pdlvm {

/// A vector that holds up to `N` elements without allocating.
template <class T, size_t N>
using SmallVector = boost::container::small_vector<T, N>;

/// Boost's iterators do not tell `std::span` that they are contiguous.
template <class T, size_t N>
std::span<const T> spanOf(const SmallVector<T, N>& vector) {
  return {vector.data(), vector.size()};
}

}  // namespace pdlvm
