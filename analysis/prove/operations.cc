#include "pdlvm/analysis/prove/operations.h"

#include <algorithm>

namespace pdlvm::prove {
namespace {

/// It ignores poison in the operand that it does not choose.
void executeSelect(Execution& e) {
  const Term isTrue = e.f.hasBit(e.operand(0), 0);
  const Term isChosenPoison = e.f.select(isTrue, e.operands[1].isPoison, e.operands[2].isPoison);
  e.results = {{e.f.select(isTrue, e.operand(1), e.operand(2)),
                e.f.anyOf({e.operands[0].isPoison, isChosenPoison})}};
}

constexpr Semantics kOtherOperations[] = {{"arith.constant", ":a", nullptr},
                                          {"arith.select", "baa:a", executeSelect}};

Term breaksPromise(Formula& f, const Term& fastMath, const Term& value) {
  if (!value.sort.isFloat()) return Term::truth(false);
  const auto breaks = [&](FastMathBit bit, std::string_view test) {
    const Term isPromised = f.hasBit(fastMath, bit);
    return isPromised.is(false) ? isPromised : f.allOf({isPromised, f.test(test, {value})});
  };
  return f.anyOf({breaks(kNoNans, "fp.isNaN"), breaks(kNoInfinities, "fp.isInfinite")});
}

}  // namespace

const Semantics* findSemantics(std::string_view name) {
  for (const std::span<const Semantics> table :
       {std::span<const Semantics>(kOtherOperations), integerOperations(), floatOperations()}) {
    const auto found = std::ranges::find(table, name, &Semantics::name);
    if (found != table.end()) return &*found;
  }
  return nullptr;
}

void execute(const Semantics& semantics, Execution& execution, const Term& fastMath) {
  semantics.execute(execution);
  if (semantics.execute == executeSelect) return;
  Formula& f = execution.f;
  for (Datum& result : execution.results) {
    std::vector<Term> causes = {result.isPoison, breaksPromise(f, fastMath, result.value)};
    for (const Datum& operand : execution.operands)
      causes.insert(causes.end(), {operand.isPoison, breaksPromise(f, fastMath, operand.value)});
    result.isPoison = f.anyOf(causes);
  }
}

Term compare(Formula& f, arithmetic::Comparison comparison, const Term& a, const Term& b) {
  const bool isFloat = a.sort.isFloat();
  const char* lessOfIntegers =
      comparison.reading == arithmetic::Reading::kUnsigned ? "bvult" : "bvslt";
  const char* less = isFloat ? "fp.lt" : lessOfIntegers;
  const auto admits = [&](arithmetic::Orderings ordering) {
    return (comparison.admitted & ordering) != 0;
  };
  if (!isFloat && admits(arithmetic::kLess) && admits(arithmetic::kGreater) &&
      !admits(arithmetic::kEqual))
    return f.negate(f.equal(a, b));

  std::vector<Term> ways;
  if (admits(arithmetic::kLess)) ways.push_back(f.test(less, {a, b}));
  if (admits(arithmetic::kGreater)) ways.push_back(f.test(less, {b, a}));
  if (admits(arithmetic::kEqual)) ways.push_back(isFloat ? f.test("fp.eq", {a, b}) : f.equal(a, b));
  if (admits(arithmetic::kUnordered) && isFloat)
    ways.insert(ways.end(), {f.test("fp.isNaN", {a}), f.test("fp.isNaN", {b})});
  return f.anyOf(ways);
}

}  // namespace pdlvm::prove
