#pragma once

#include <cstddef>
#include <vector>

/// Page faults are much of the cost of filling a large block, so its pages are not taken one by
/// one.

namespace pdlvm {

/// Maps the pages of a block that is about to be written. Does nothing for a small one.
void populatePages(void* start, size_t bytes);

/// As `reserve`, for a vector that is about to reach that size.
template <class T>
void reserveToFill(std::vector<T>& items, size_t size) {
  if (size <= items.capacity()) return;
  items.reserve(size);
  populatePages(items.data(), size * sizeof(T));
}

}  // namespace pdlvm
