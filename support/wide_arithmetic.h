#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

#include "pdlvm/support/wide_int.h"

/// Exact arithmetic: a result takes as many bits as it needs.

namespace pdlvm {

WideInt wide(int64_t value);

bool operator==(const WideInt& lhs, const WideInt& rhs);
std::strong_ordering operator<=>(const WideInt& lhs, const WideInt& rhs);

WideInt operator&(const WideInt& lhs, const WideInt& rhs);
WideInt operator|(const WideInt& lhs, const WideInt& rhs);
WideInt operator^(const WideInt& lhs, const WideInt& rhs);
WideInt operator<<(const WideInt& value, size_t count);
/// Rounds down.
WideInt operator>>(const WideInt& value, size_t count);

WideInt operator+(const WideInt& lhs, const WideInt& rhs);
WideInt operator-(const WideInt& lhs, const WideInt& rhs);
/// Takes quadratic time, as does `divide`.
WideInt operator*(const WideInt& lhs, const WideInt& rhs);

struct Division {
  WideInt quotient;
  WideInt remainder;
};

/// Rounds towards zero. `divisor` is not zero.
Division divide(const WideInt& dividend, const WideInt& divisor);

}  // namespace pdlvm
