#include "pdlvm/analysis/prove/prover.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "pdlvm/compiler/compile_rules.h"
#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm::prove {
namespace {

/// Integers by width, then `index`, then floats.
auto rankOf(ir::Type type) {
  const Sort sort = Sort::of(type);
  return std::tuple(sort.isFloat(), sort.width, type.isa<ir::IndexType>(), sort.exponentWidth);
}

void addSorted(std::vector<ir::Type>& types, ir::Type type) {
  if (std::ranges::count(types, type) == 0)
    types.insert(std::ranges::upper_bound(types, rankOf(type), {}, rankOf), type);
}

/// Adds the element types that the constants among a rule's tests have, or are.
void addNamedTypes(const rule::Questions& questions, rule::Tests tests,
                   std::vector<ir::Type>& types, std::vector<ir::Type>& shaped) {
  const auto add = [&](ir::Attribute constant, bool isComparedAsIs) {
    const auto held = constant.dynCast<ir::TypeAttr>();
    const ir::Type own = constant && isComparedAsIs ? constant.getType() : ir::Type();
    const ir::Type type = held ? held.getValue() : own;
    if (!type || !hasSort(type)) return;
    addSorted(types, elementTypeOf(type));
    const auto container = type.dynCast<ir::ShapedType>();
    if (container && container.hasStaticShape() && !type.isa<ir::MemRefType>() &&
        std::ranges::count(shaped, type) == 0)
      shaped.push_back(type);
  };
  for (const rule::Test& test : tests) {
    const rule::Question& question = questions[test.question];
    if (question.kind == rule::Question::Kind::kConstant) {
      const rule::Position& subject = questions[question.subjects.front()];
      const auto list = test.answer.dynCast<ir::ArrayAttr>();
      const bool isValue = subject.step == rule::Position::Step::kAttribute &&
                           subject.attribute.cast<ir::StringAttr>().getValue() == "value";
      for (const ir::Attribute each : list ? list.getValue() : std::span(&test.answer, 1))
        add(each, isValue);
    }
    for (const rule::PositionId id : question.subjects) {
      if (questions[id].step == rule::Position::Step::kConstant)
        add(questions[id].attribute, false);
    }
    for (const std::vector<rule::Test>& body : questions.bodiesOf(question))
      addNamedTypes(questions, body, types, shaped);
  }
}

/// One of each kind of shape, besides the two that are always tried.
std::vector<ir::Type> listOddShapes(ir::Context& context) {
  const ir::Type element = ir::IntegerType::get(context, 1);
  constexpr int64_t kMatrix[] = {3, 4};
  constexpr int64_t kDynamic[] = {ir::kDynamic};
  constexpr size_t kFirst[] = {0};
  return {ir::VectorType::get(context, {}, element),
          ir::VectorType::get(context, kMatrix, element),
          ir::VectorType::get(context, std::span(kMatrix).last(1), element, kFirst),
          ir::RankedTensorType::get(context, kMatrix, element),
          ir::RankedTensorType::get(context, kDynamic, element),
          ir::UnrankedTensorType::get(context, element)};
}

class Prover {
 public:
  Prover(const rule::RuleSet& set, Tools& tools, const Trial& trial, const Solver& solver)
      : set_(set), tools_(tools), trial_(trial), solver_(solver) {}

  /// Nothing if the rule tells shapes apart, unless `hasOddShapes`.
  std::optional<Verdict> run(bool hasOddShapes) {
    explore();
    if (tools_.shapeUse != ShapeUse::kNone && !hasOddShapes) return std::nullopt;
    for (const auto& [rank, group] : groups_) {
      if (!verdict_.refutation) judge(group);
    }
    if (verdict_.refutation)
      return Verdict{Verdict::Kind::kRefuted, {}, {}, {}, std::move(verdict_.refutation)};
    std::erase_if(verdict_.types,
                  [&](ir::Type type) { return std::ranges::count(verdict_.timedOut, type) != 0; });
    if (tools_.shapeUse == ShapeUse::kSizes)
      doubt("it computes with shapes, and only a few have been tried");
    if (!hasWitness_ && (verdict_.timedOut.empty() || !verdict_.types.empty())) {
      doubt(verdict_.types.empty() ? "no input of the types that were tried matches it"
                                   : "no input has been found that it rewrites");
    }
    // Only a time-out leaves the other types proved.
    if (!verdict_.reason.empty()) verdict_.types.clear();
    if (!verdict_.timedOut.empty()) doubt("the solver has run out of time");
    if (verdict_.reason.empty()) verdict_.kind = Verdict::Kind::kProved;
    return std::move(verdict_);
  }

 private:
  /// A case, as far as it is kept. Its choices can make it again.
  struct Query {
    Choices choices;
    std::string definitions;
    Case::Conditions conditions;
  };
  /// The cases whose largest type is the same.
  struct Group {
    std::vector<ir::Type> types;
    std::vector<Query> queries;
  };
  using Goal = std::string (*)(const Case::Conditions&);

  void doubt(std::string reason) {
    if (verdict_.reason.empty()) verdict_.reason = std::move(reason);
  }

  void explore() {
    constexpr size_t kMaxBytes = 64 << 20;
    constexpr size_t kMaxUnsupported = 2000;
    // Vectors and tensors mostly ask the same as their elements.
    std::unordered_set<std::string> seen;
    const auto deadline = std::chrono::steady_clock::now() + (2 * solver_.timeLimit());
    size_t numBytes = 0;
    size_t numUnsupported = 0;
    Choices choices;
    do {
      try {
        Case each(set_, tools_, choices);
        const Case::Conditions& conditions = each.conditions();
        std::vector<ir::Type> types;
        for (const ir::Type type : each.types()) addSorted(types, type);
        Group& group = groups_[rankOf(types.back())];
        for (const ir::Type type : types) addSorted(group.types, type);
        std::string definitions = each.spellDefinitions();
        if (seen.insert(fmt::format("{}{} {} {}", definitions, conditions.matches.text,
                                    conditions.fails.text, ir::toString(types.back())))
                .second) {
          numBytes += definitions.size();
          group.queries.push_back({choices, std::move(definitions), conditions});
        }
      } catch (const DeadEnd&) {  // NOLINT(bugprone-empty-catch): there is nothing to prove.
      } catch (Unsupported& unsupported) {
        doubt(std::move(unsupported.reason));
        ++numUnsupported;
      }
      const bool isLate = std::chrono::steady_clock::now() > deadline;
      if (isLate || numBytes > kMaxBytes) {
        doubt(fmt::format("it has too many cases; pass fewer --types{}",
                          isLate ? " or a longer --timeout" : ""));
        return;
      }
    } while (numUnsupported < kMaxUnsupported && choices.advance());
  }

  /// Whether the goal can hold in any of the cases. `found` is then one such.
  Answer::Kind findCase(std::span<const Query* const> queries, Goal goal,
                        const Query*& found) const {
    std::string script;
    std::vector<std::string> names;
    std::vector<const Query*> asked;
    for (const Query* query : queries) {
      const std::string wanted = goal(query->conditions);
      if (wanted == "true") {
        found = query;
        return Answer::Kind::kSatisfiable;
      }
      if (wanted == "false") continue;
      const std::string prefix = fmt::format("c{}", asked.size());
      script += withPrefix(fmt::format("{}(define-fun {} () Bool {})\n", query->definitions,
                                       Formula::kPrefix, wanted),
                           prefix);
      names.push_back(prefix);
      asked.push_back(query);
    }
    if (asked.empty()) return Answer::Kind::kUnsatisfiable;
    const Answer answer = solver_.solve(
        fmt::format("{}(assert (or false {}))\n", script, fmt::join(names, " ")), names);
    for (size_t i = names.size(); answer.kind == Answer::Kind::kSatisfiable && i-- != 0;) {
      if (answer.model.at(names[i]) == "1") found = asked[i];
    }
    return answer.kind == Answer::Kind::kSatisfiable && found == nullptr ? Answer::Kind::kTimedOut
                                                                         : answer.kind;
  }

  /// Shows `accept` an example for one case after another, until it is content. A case may take in
  /// IR that the VM would match in another way, so the first need not do.
  bool findExample(std::vector<const Query*> queries, Goal goal,
                   FunctionRef<bool(const Example&)> accept) {
    constexpr int kMaxTries = 8;
    for (int i = 0; i < kMaxTries; ++i) {
      const Query* query = nullptr;
      if (findCase(queries, goal, query) != Answer::Kind::kSatisfiable) return false;
      Choices choices = query->choices;
      choices.rewind();
      Case again(set_, tools_, choices);
      const Answer answer =
          solver_.solveOne(query->definitions, goal(query->conditions), again.listVariables());
      try {
        if (answer.kind == Answer::Kind::kSatisfiable && accept(again.makeExample(answer.model)))
          return true;
      } catch (Unsupported& unsupported) {
        doubt(std::move(unsupported.reason));
      }
      std::erase(queries, query);
    }
    return false;
  }

  void judge(const Group& group) {
    const ir::Type largest = group.types.back();
    const auto isOfSameKind = [&](ir::Type other) {
      return other.isa<ir::FloatType>() == largest.isa<ir::FloatType>();
    };
    std::vector<const Query*> queries;
    queries.reserve(group.queries.size());
    for (const Query& each : group.queries) queries.push_back(&each);

    const Goal matches = [](const Case::Conditions& each) { return each.matches.text; };
    const Query* found = nullptr;
    // A wider type would take longer still.
    Answer::Kind kind = std::ranges::any_of(verdict_.timedOut, isOfSameKind)
                            ? Answer::Kind::kTimedOut
                            : findCase(queries, matches, found);
    if (kind == Answer::Kind::kUnsatisfiable) return;
    if (kind == Answer::Kind::kSatisfiable)
      kind = findCase(queries, [](const Case::Conditions& each) { return each.fails.text; }, found);
    if (kind == Answer::Kind::kTimedOut) {
      verdict_.timedOut.push_back(largest);
    } else if (kind == Answer::Kind::kSatisfiable) {
      refute(queries, largest);
    } else {
      for (const ir::Type type : group.types) addSorted(verdict_.types, type);
      hasWitness_ = hasWitness_ || findExample(queries, matches, [&](const Example& example) {
                      return trial_.isRewritten(example);
                    });
    }
  }

  void refute(const std::vector<const Query*>& queries, ir::Type largest) {
    const Goal exactly = [](const Case::Conditions& each) { return each.failsExactly.text; };
    const Goal plainly = [](const Case::Conditions& each) {
      return fmt::format("(and {} {})", each.failsExactly.text, each.isPlain.text);
    };
    const auto confirm = [&](const Example& example) {
      return (verdict_.refutation = trial_.refute(example)).has_value();
    };
    if (findExample(queries, plainly, confirm) || findExample(queries, exactly, confirm)) return;
    const Query* found = nullptr;
    doubt(findCase(queries, exactly, found) == Answer::Kind::kUnsatisfiable
              ? "it adds or needs a freedom that has no exact meaning, such as a fastmath flag "
                "or the sign of a NaN"
              : fmt::format(
                    "it may be wrong at {}, but running the solver's example does not show that",
                    ir::toString(largest)));
  }

  const rule::RuleSet& set_;
  Tools& tools_;
  const Trial& trial_;
  const Solver& solver_;
  std::map<decltype(rankOf({})), Group> groups_;
  Verdict verdict_;
  /// Whether the VM has rewritten an example.
  bool hasWitness_ = false;
};

}  // namespace

Status linkRules(const rule::RuleSet& set, PatternSet& patterns) {
  Result<bytecode::Program> program = compileRules(set);
  PDLVM_TRY(program);
  return patterns.add(*program, {});
}

Verdict proveRule(const rule::RuleSet& set, std::span<const ir::Type> types,
                  const Meanings& meanings, const Solver& solver) {
  ir::Context& context = set.questions.context();
  try {
    std::vector<ir::Type> elements;
    std::vector<ir::Type> shaped;
    for (const ir::Type type : types) addSorted(elements, type);
    addNamedTypes(set.questions, set.rules.front().match.tests, elements, shaped);
    for (const rule::Rule& each : meanings.rules.rules)
      addNamedTypes(meanings.rules.questions, each.match.tests, elements, shaped);

    // If it cannot be linked, it calls a hook, and the prover says which.
    PatternSet rule(context);
    std::ignore = linkRules(set, rule);
    const Trial trial(rule, meanings.patterns, solver);
    const auto prove = [&](bool hasOddShapes) {
      Tools tools{Typings(context, elements, shaped), Library(context), meanings.rules};
      return Prover(set, tools, trial, solver).run(hasOddShapes);
    };
    if (std::optional<Verdict> verdict = prove(false)) return std::move(*verdict);
    std::ranges::copy(listOddShapes(context), std::back_inserter(shaped));
    return prove(true).value();
  } catch (Unsupported& unsupported) {
    return {.reason = std::move(unsupported.reason)};
  }
}

}  // namespace pdlvm::prove
