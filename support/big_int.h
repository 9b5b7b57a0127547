#pragma once

#include <boost/multiprecision/cpp_int.hpp>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <vector>

#include "pdlvm/support/wide_int.h"

/// Boost's integers do the arithmetic that 128 bits are too few for. Their header is slow to
/// compile, so other headers hold a `WideInt`.

namespace pdlvm {

using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

inline BigInt toBigInt(WideInt value) {
  const bool isNegative = value.isNegative();
  if (isNegative) value.negate();
  BigInt magnitude;
  import_bits(magnitude, value.getWords().begin(), value.getWords().end(), 64, /*msv_first=*/false);
  return isNegative ? -magnitude : magnitude;
}

inline WideInt toWideInt(const BigInt& value) {
  std::vector<uint64_t> words;
  export_bits(value, std::back_inserter(words), 64, /*msv_first=*/false);
  words.push_back(0);
  WideInt wide(words);
  if (value < 0) wide.negate();
  return wide;
}

}  // namespace pdlvm
