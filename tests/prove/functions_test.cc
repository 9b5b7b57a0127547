#include "pdlvm/analysis/prove/functions.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <vector>

#include "pdlvm/analysis/prove/library.h"
#include "pdlvm/ir/text/printer.h"
#include "tests/prove/samples.h"

namespace pdlvm::test {
namespace {

/// Gathers calls of one function, and asks the solver for one whose formula and VM disagree.
class Calls : public ProofFixture {
 public:
  /// `predicate` and `target` are for the functions that take them.
  void add(const prove::Function& function, const std::vector<ir::Attribute>& numbers,
           int64_t predicate, ir::Type target) {
    std::vector<std::string> paths;
    std::vector<std::string> faults;
    prove::Choices choices;
    do {
      prove::Graph graph(context, typings_, choices);
      std::vector<prove::Operand> known;
      std::vector<prove::Operand> open;
      auto next = numbers.begin();
      for (size_t i = 0; i < function.samples.size(); ++i) {
        if (function.samples[i] == '-') {
          const ir::Attribute given =
              ir::IntegerAttr::get(context, ir::IntegerType::get(context, 64), predicate);
          open.push_back(
              known.emplace_back(i == 0 ? prove::Operand(graph.addKnown(given)) : target));
        } else {
          known.emplace_back(graph.addKnown(*next));
          open.emplace_back(graph.addNumber(next->getType(), prove::Term::of(context, *next)));
          ++next;
        }
      }
      const prove::Term differs = compare(graph, function.name, known, open);
      // Which NaN it is decides, and to a formula all are one.
      if (graph.formula().hasChoices()) return;
      const prove::Term isTaken = graph.formula().getAssumptions();
      const prove::Term isFault = graph.formula().allOf({isTaken, differs});
      const std::string prefix = fmt::format("p{}", numPaths_++);
      if (isTaken.is(false)) continue;
      script_ += prove::withPrefix(graph.formula().spell(), prefix);
      paths.push_back(prove::withPrefix(isTaken.text, prefix));
      faults.push_back(prove::withPrefix(isFault.text, prefix));
    } while (choices.advance());
    if (paths == std::vector<std::string>{"true"} && faults.front() == "false") return;

    names_.push_back(fmt::format("call{}", names_.size()));
    script_ += fmt::format("(define-fun {} () Bool (or (not (or false {})) {} false))\n",
                           names_.back(), fmt::join(paths, " "), fmt::join(faults, " "));
    std::string& text = descriptions_.emplace_back(function.name);
    for (const ir::Attribute each : numbers) text += ", " + ir::toString(each);
    text += fmt::format(" ({}, {})", predicate, ir::toString(target));
  }

  /// Empty if they agree on all that has been added since the last time.
  std::string takeDisagreement() {
    REQUIRE(std::exchange(numAnswered_, 0) > 0);
    const prove::Answer answer = solver.solve(
        fmt::format("{}(assert (or false {}))\n", script_, fmt::join(names_, " ")), names_);
    REQUIRE(answer.kind != prove::Answer::Kind::kTimedOut);
    std::string found;
    for (size_t i = 0; i < answer.model.size() && found.size() < 1000; ++i) {
      if (answer.model.at(names_[i]) == "1") found += descriptions_[i] + '\n';
    }
    script_.clear();
    names_.clear();
    descriptions_.clear();
    return found;
  }

 private:
  prove::Term compare(prove::Graph& graph, std::string_view name,
                      std::span<const prove::Operand> known, std::span<const prove::Operand> open) {
    const bool isTest =
        name.starts_with("Is") || name.size() == 2 || (name.size() == 3 && name.ends_with('U'));
    const std::vector<ir::PdlType> results(isTest ? 0 : 1, ir::PdlType::kAttribute);
    const prove::Library::Reply reply =
        library_.call(graph, name, known, results, prove::Asking::kDecide, prove::Truth::kYes);
    const prove::Computation computed = library_.compute(graph, name, open, results);
    prove::Formula& f = graph.formula();
    if (reply.truth == prove::Truth::kNoAnswer) return computed.isDefined;
    ++numAnswered_;
    std::vector<prove::Term> agreements = {computed.isDefined, reply.truth == prove::Truth::kYes
                                                                   ? computed.holds
                                                                   : f.negate(computed.holds)};
    if (!reply.results.empty()) {
      const ir::Attribute result = std::get<prove::Attr*>(reply.results.front())->known;
      agreements.push_back(computed.result != nullptr && computed.result->type == result.getType()
                               ? f.equal(computed.result->term, prove::Term::of(context, result))
                               : prove::Term::truth(false));
    }
    return f.negate(f.allOf(agreements));
  }

  prove::Typings typings_{context, {}};
  prove::Library library_{context};
  std::string script_;
  std::vector<std::string> names_;
  std::vector<std::string> descriptions_;
  size_t numPaths_ = 0;
  size_t numAnswered_ = 0;
};

TEST_CASE_FIXTURE(Calls, "each function of the library computes what it does in the VM") {
  const std::vector<ir::Type> types =
      parseTypes({"i1", "i4", "i64", "index", "f16", "f64", "vector<2xi4>", "tensor<2xf16>"});
  for (const prove::Function& function : prove::listFunctions()) {
    const auto numNumbers = function.samples.size() - std::ranges::count(function.samples, '-');
    const int64_t numPredicates = function.name == "CompareFloats" ? 16 : 10;
    const bool takesTwoTypes = function.samples.back() == '-' ||
                               function.name.ends_with("InTypeOf") || function.name == "Eq" ||
                               function.name == "Add";
    for (const ir::Type first : types) {
      for (const ir::Type last : takesTwoTypes ? types : std::vector{first}) {
        std::vector<ir::Type> typing(numNumbers, last);
        typing.front() = first;
        for (const std::vector<ir::Attribute>& numbers : listSamples(typing)) {
          for (int64_t i = 0; i < (function.samples.front() == '-' ? numPredicates : 1); ++i)
            add(function, numbers, i, last);
        }
      }
    }
    CHECK(takeDisagreement() == "");
  }
}

}  // namespace
}  // namespace pdlvm::test
