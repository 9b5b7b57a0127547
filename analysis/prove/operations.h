#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "pdlvm/analysis/prove/formula.h"
#include "pdlvm/support/arithmetic/calculate.h"

/// What the operations of `arith` and `math` compute, for one element.

namespace pdlvm::prove {

/// The numbers of the bits of `overflowFlags` and `fastmath`.
enum OverflowBit : uint8_t { kNoSignedWrap, kNoUnsignedWrap };
enum FastMathBit : uint8_t {
  kReassociate,
  kNoNans,
  kNoInfinities,
  kNoSignedZeros,
  kReciprocal,
  kContract,
  kApproximate
};
inline constexpr uint32_t kFlagsWidth = 7;

struct Datum {
  Term value;
  Term isPoison = Term::truth(false);
};

/// One execution of an operation.
struct Execution {
  const Term& operand(size_t index) const { return operands[index].value; }
  /// Whether to take the negative result, where either sign is right if `isFree`.
  Term chooseSign(const Term& isFree) {
    isOpen = isFree;
    if (!sign) sign = f.declareChoice({});
    return *sign;
  }

  Formula& f;
  std::vector<Datum> operands;
  std::vector<Sort> sorts;
  Term overflowFlags = Term::integer(kFlagsWidth, 0);
  bool isExact = false;
  /// The predicate of a comparison, or the rounding mode of a cast.
  int64_t mode = 0;
  /// The answer of `chooseSign`, if it has been given one.
  std::optional<Term> sign;

  /// These are what it gives. A result that is not poison here is if an operand is.
  std::vector<Datum> results;
  Term isUndefined = Term::truth(false);
  /// Whether another result would be as right.
  Term isOpen = Term::truth(false);
};

struct Semantics {
  std::string_view name;
  /// A letter for each operand, `:`, and one for each result. Equal letters have one type.
  std::string_view typing;
  void (*execute)(Execution&);
};

std::span<const Semantics> integerOperations();
std::span<const Semantics> floatOperations();
/// Null for an operation that has no meaning built in. `arith.constant` has no function.
const Semantics* findSemantics(std::string_view name);

/// Gives the results their poison, also by the `fastMath` flags `nnan` and `ninf`.
void execute(const Semantics& semantics, Execution& execution, const Term& fastMath);

// The standard library computes these in the same way.

Term compare(Formula& f, arithmetic::Comparison comparison, const Term& a, const Term& b);
/// `function` is `fp.add`, `fp.sub`, `fp.mul` or `fp.div`. It rounds to nearest.
Term calculateFloats(Formula& f, std::string_view function, const Term& a, const Term& b);
/// As `arith.minimumf` and `arith.maximumf`.
Term extremeOfFloats(Formula& f, bool isLeast, const Term& a, const Term& b);
/// As C's `fmod`.
Term remainderOfFloats(Formula& f, const Term& a, const Term& b);
/// It is poison if the whole part does not fit.
Datum floatToInteger(Formula& f, const Term& real, uint32_t width, bool isSigned);
Term overflowsInDivision(Formula& f, const Term& a, const Term& b);
/// Whether a shift is by the width or more.
Term shiftsTooFar(Formula& f, const Term& amount);

inline const Term kToNearest{"RNE"};

}  // namespace pdlvm::prove
