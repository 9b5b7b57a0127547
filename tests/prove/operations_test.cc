#include "pdlvm/analysis/prove/operations.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#include "pdlvm/analysis/prove/typings.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/llvm_tools.h"
#include "tests/prove/samples.h"

namespace pdlvm::test {
namespace {

using prove::Term;

/// One operation, with its types and its predicate, on all samples.
struct Batch {
  std::string description;
  prove::Formula formula;
  /// Those that are defined, in the order in which MLIR prints them.
  std::vector<Term> results;
};

std::string runTool(std::string_view name, const std::vector<std::string>& arguments,
                    std::string_view input) {
  const Result<ProcessOutput> run =
      runProcess(findProgram(name).value_or(""), arguments, input, std::chrono::minutes(5));
  REQUIRE(run.ok());
  REQUIRE_MESSAGE(run->exitStatus == 0, run->standardError.substr(0, 2000));
  return run->standardOutput;
}

/// Collects operations in one program for MLIR, which folds what it can and runs the rest.
class Comparison : public ProofFixture {
 public:
  void add(const prove::Semantics& semantics, std::span<const ir::Type> typing, int64_t predicate) {
    const std::span<const ir::Type> operands = typing.first(semantics.typing.find(':'));
    const std::span<const ir::Type> results = typing.subspan(operands.size());
    const std::string signature = fmt::format(
        "{} : ({}) -> ({})",
        semantics.name.starts_with("arith.cmp") ? fmt::format("{{predicate = {}}}", predicate) : "",
        spell(operands), spell(results));
    Batch& batch = batches_.emplace_back(Batch{std::string(semantics.name) + signature});

    prove::Formula& f = batch.formula;
    const std::vector<std::vector<ir::Attribute>> samples = listSamples(operands);
    std::vector<std::vector<prove::Datum>> outcomes;
    std::vector<Term> areLeftOpen;
    for (const std::vector<ir::Attribute>& sample : samples) {
      prove::Execution execution{.f = f, .mode = predicate};
      for (const ir::Attribute each : sample)
        execution.operands.push_back({Term::of(context, each)});
      for (const ir::Type each : results) execution.sorts.push_back(prove::Sort::of(each));
      prove::execute(semantics, execution, Term::integer(prove::kFlagsWidth, 0));
      areLeftOpen.push_back(f.anyOf({execution.isUndefined, execution.results[0].isPoison}));
      outcomes.push_back(execution.results);
    }

    const std::vector<bool> isSkipped = evaluate(f, areLeftOpen);
    program_ += fmt::format("func.func @batch{}() {{\n", batches_.size());
    for (size_t i = 0; i < samples.size(); ++i) {
      if (isSkipped[i]) continue;
      std::vector<std::string> names;
      for (const ir::Attribute each : samples[i])
        names.push_back(define("arith.constant " + ir::toString(each)));
      const std::string name =
          define(fmt::format("\"{}\"({}) {}", semantics.name, fmt::join(names, ", "), signature),
                 results.size());
      for (size_t j = 0; j < results.size(); ++j) {
        print(fmt::format("{}#{}", name, j), results[j]);
        batch.results.push_back(outcomes[i][j].value);
      }
    }
    program_ += "return\n}\n";
    calls_ += fmt::format("call @batch{}() : () -> ()\n", batches_.size());
    CHECK_MESSAGE(!batch.results.empty(), batch.description);
  }

  /// Where an operation may give several results, MLIR's must be one of them.
  void check() {
    std::istringstream printed(runWithMlir());
    for (Batch& batch : batches_) {
      prove::Formula& f = batch.formula;
      for (const Term& result : batch.results) {
        uint64_t bits = 0;
        printed >> bits;
        f.assume(f.equal(
            result, Term::fromBits(result.sort, fmt::format("{:0{}b}", bits, result.width()))));
      }
      REQUIRE(printed.good());
      const Term agree = f.getAssumptions();
      CHECK_MESSAGE((agree.is(true) || solver.solveOne(f.spell(), agree.text, {}).kind ==
                                           prove::Answer::Kind::kSatisfiable),
                    batch.description);
    }
  }

  /// The terms have no variables.
  std::vector<bool> evaluate(prove::Formula f, const std::vector<Term>& conditions) const {
    std::vector<bool> truths(conditions.size());
    if (f.anyOf(conditions).is(false)) return truths;
    std::vector<Term> variables;
    for (const Term& each : conditions)
      f.assume(f.equal(variables.emplace_back(f.declare({})), each));
    const Term all = f.getAssumptions();
    const prove::Model model = solver.solveOne(f.spell(), all.text, f.listVariables()).model;
    for (size_t i = 0; i < truths.size(); ++i) truths[i] = f.readValue(variables[i], model) == "1";
    return truths;
  }

 private:
  static std::string spell(std::span<const ir::Type> types) {
    std::string list;
    for (const ir::Type each : types) list += (list.empty() ? "" : ", ") + ir::toString(each);
    return list;
  }

  std::string define(const std::string& operation, size_t numResults = 1) {
    program_ += fmt::format("%{}:{} = {}\n", ++numValues_, numResults, operation);
    return fmt::format("%{}", numValues_);
  }

  void print(std::string value, ir::Type type) {
    const uint32_t width = type.getBitWidth();
    if (!type.isSignlessInteger()) {
      value = define(fmt::format("arith.{} {} : {} to i{}",
                                 type.isa<ir::FloatType>() ? "bitcast" : "index_cast", value,
                                 ir::toString(type), width));
    }
    if (width < 64) value = define(fmt::format("arith.extui {} : i{} to i64", value, width));
    program_ += fmt::format("call @print({}) : (i64) -> ()\n", value);
  }

  std::string runWithMlir() const {
    constexpr std::string_view kPrint = R"(
      llvm.mlir.global constant @format("%llu\n\00")
      llvm.func @printf(!llvm.ptr, ...) -> i32
      func.func @print(%bits: i64) {
        %format = llvm.mlir.addressof @format : !llvm.ptr
        llvm.call @printf(%format, %bits) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i64) -> i32
        return
      })";
    const std::string lowered = runTool(
        "mlir-opt-22",
        {"--canonicalize", "--convert-math-to-funcs", "--convert-scf-to-cf",
         "--convert-arith-to-llvm", "--convert-to-llvm", "--reconcile-unrealized-casts"},
        fmt::format("{}\n{}func.func @main() {{\n{}return\n}}\n", kPrint, program_, calls_));
    return runTool("mlir-runner-22", {"--entry-point-result=void"}, lowered);
  }

  std::vector<Batch> batches_;
  std::string program_;
  std::string calls_;
  size_t numValues_ = 0;
};

TEST_CASE_FIXTURE(Comparison, "each operation computes what it does in MLIR") {
  prove::Typings typings(context, parseTypes({"i1", "i4", "i64", "index", "f16", "f32", "f64"}));
  const std::map<std::string_view, int64_t> numPredicates = {{"arith.cmpi", 10},
                                                             {"arith.cmpf", 16}};
  std::vector<prove::Semantics> all = {*prove::findSemantics("arith.select")};
  for (const auto table : {prove::integerOperations(), prove::floatOperations()})
    all.insert(all.end(), table.begin(), table.end());
  for (const prove::Semantics& each : all) {
    const auto found = numPredicates.find(each.name);
    REQUIRE(!typings.listFor(each).empty());
    for (const std::vector<ir::Type>& typing : typings.listFor(each)) {
      if (!std::ranges::all_of(typing, &ir::Type::isIntOrIndexOrFloat)) continue;
      for (int64_t i = 0; i < (found != numPredicates.end() ? found->second : 1); ++i)
        add(each, typing, i);
    }
  }
  check();
}

/// MLIR's tools give some value for poison, so its documentation is the judge here.
TEST_CASE_FIXTURE(Comparison, "a broken promise is poison, and a bad division is undefined") {
  struct Promise {
    std::string_view name;
    uint32_t overflowFlags;
    bool isExact;
    /// Of the operands as signed numbers, and then as unsigned ones.
    bool (*isBroken)(int, int, int, int);
  };
  constexpr uint32_t kNsw = 1U << prove::kNoSignedWrap;
  constexpr uint32_t kNuw = 1U << prove::kNoUnsignedWrap;
  static constexpr auto kWraps = [](int exact) { return exact < -8 || exact > 7; };
  static constexpr auto kIsBad = [](int a, int b, int, int) { return b == 0 || kWraps(a / b); };
  static constexpr auto kLosesBits = [](int, int, int u, int v) {
    return v > 3 || u % (1 << v) != 0;
  };
  const std::vector<Promise> promises = {
      {"arith.addi", kNsw, false, [](int a, int b, int, int) { return kWraps(a + b); }},
      {"arith.addi", kNuw, false, [](int, int, int u, int v) { return u + v > 15; }},
      {"arith.subi", kNsw, false, [](int a, int b, int, int) { return kWraps(a - b); }},
      {"arith.subi", kNuw, false, [](int, int, int u, int v) { return u < v; }},
      {"arith.muli", kNsw, false, [](int a, int b, int, int) { return kWraps(a * b); }},
      {"arith.muli", kNuw, false, [](int, int, int u, int v) { return u * v > 15; }},
      {"arith.shli", 0, false, [](int, int, int, int v) { return v > 3; }},
      {"arith.shli", kNsw, false,
       [](int a, int, int, int v) { return v > 3 || kWraps(a * (1 << v)); }},
      {"arith.shli", kNuw, false, [](int, int, int u, int v) { return v > 3 || u << v > 15; }},
      {"arith.shrsi", 0, true, kLosesBits},
      {"arith.shrui", 0, true, kLosesBits},
      {"arith.divui", 0, true, [](int, int, int u, int v) { return v == 0 || u % v != 0; }},
      {"arith.divsi", 0, true,
       [](int a, int b, int, int) { return kIsBad(a, b, 0, 0) || a % b != 0; }},
      {"arith.divsi", 0, false, kIsBad},
      {"arith.remsi", 0, false, kIsBad},
      {"arith.ceildivsi", 0, false, kIsBad},
      {"arith.floordivsi", 0, false, kIsBad},
      {"arith.remui", 0, false, [](int, int b, int, int) { return b == 0; }},
  };
  for (const Promise& promise : promises) {
    prove::Formula f;
    std::vector<Term> found;
    std::vector<bool> expected;
    for (int pair = 0; pair < 256; ++pair) {
      const int a = (pair / 16) - 8;
      const int b = (pair % 16) - 8;
      prove::Execution execution{f,
                                 {{Term::integer(4, a)}, {Term::integer(4, b)}},
                                 {{4}},
                                 Term::integer(prove::kFlagsWidth, promise.overflowFlags),
                                 promise.isExact};
      prove::findSemantics(promise.name)->execute(execution);
      found.push_back(f.anyOf({execution.isUndefined, execution.results[0].isPoison}));
      expected.push_back(promise.isBroken(a, b, a & 15, b & 15));
    }
    CHECK_MESSAGE(evaluate(f, found) == expected, std::string(promise.name));
  }
}

}  // namespace
}  // namespace pdlvm::test
