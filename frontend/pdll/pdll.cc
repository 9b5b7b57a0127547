#include "pdlvm/frontend/pdll/pdll.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <tuple>
#include <utility>

#include "pdlvm/frontend/ods/include_limits.h"
#include "pdlvm/frontend/pdll/analysis.h"
#include "pdlvm/frontend/pdll/checker.h"
#include "pdlvm/frontend/pdll/lower.h"
#include "pdlvm/frontend/pdll/native_bodies.h"
#include "pdlvm/frontend/pdll/parser.h"
#include "pdlvm/ir/dialects/pdl_ops.h"
#include "pdlvm/ir/verifier.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/predicate/adapter.h"

namespace pdlvm::pdll {
namespace {

/// Some mistakes are found only by the pdl dialect's verifier, in words that PDLL does not have.
Diagnostic inAuthorsTerms(ir::VerifyError error) {
  const std::string_view name = error.op->getName().str();
  const bool isWildcard = name.starts_with(ir::pdl_op::kOperand) || name == ir::pdl_op::kAttribute;
  std::string& message = error.diagnostic.message;
  if (isWildcard && error.op->getParentOp()->getName().str() == ir::pdl_op::kRewrite) {
    message = "a variable in a rewrite needs a value";
  } else if (error.diagnostic.code == ir::pdl_op::kUnboundVariable) {
    message = "this is never used by a matched operation, a constraint or the rewrite";
  } else if (error.diagnostic.code == ir::pdl_op::kUnknownResultTypes) {
    message = "this operation's result types cannot be inferred; give them with `-> (...)`";
  }
  return std::move(error.diagnostic);
}

std::string hookOfLibraryFunction(const std::string& name) {
  if (name == "TypeSatisfies") return std::string(predicate::kTypeSatisfiesHook);
  if (name == "AttrSatisfies") return std::string(predicate::kAttrSatisfiesHook);
  return std::string(kHookPrefix) + name;
}

/// A compiler has no use for the tree of a pattern that it has lowered.
enum class Trees : bool { kDrop, kKeep };

/// Takes each declaration through the phases as soon as it is parsed, so that errors come in the
/// order of the text, and a pattern's tree can be short-lived.
class Translator {
 public:
  Translator(ir::Context& context, FileProvider& files, const HostInference& hostInfers,
             Trees trees)
      : context_(context),
        files_(files),
        hostInfers_(hostInfers),
        trees_(trees),
        writer_(context),
        libraryChecker_(context, failures_),
        checker_(context, failures_) {}

  Analysis run(const Generated& generated) {
    for (const SourcePosition& each : generated.origins) origins_.push_back(keep(each));
    addRecords(generated.records);
    return run(generated.source);
  }

  Analysis run(const Source& source) {
    Translation& translation = result_.translation;
    translation.module = writer_.addModule("");
    writer_.appendTo(&ir::pdl_op::bodyOf(*translation.module));
    read(source);
    // As in upstream, the errors in the source itself go first.
    for (Diagnostic& error : loweringFailures_.list().errors()) failures_.add({std::move(error)});
    if (ir::verify(*translation.module)) removeInvalidPatterns();

    for (const Function* function : checker_.nativeFunctions()) {
      // The code of a constraint that is built in is never called.
      if (!function->nativeCode || function->hookConstant) continue;
      translation.nativeBodies.push_back(describeNativeBody(*function, checker_));
    }
    for (const Name& name : checker_.operationsInSignatures()) {
      translation.annotations.operationsInSignatures.push_back({name.text, name.at});
    }
    if (trees_ == Trees::kKeep) result_.operations = checker_.operations();
    result_.errors = std::move(failures_.list().errors());
    return std::move(result_);
  }

 private:
  void read(const Source& source) {
    open_.push_back(source.name);
    result_.sources.push_back(source);
    // They are not for the files that it includes.
    const std::vector<Position> origins = std::exchange(origins_, {});
    Parser parser(source, failures_, origins);
    while (!failures_.list().isFull()) {
      numFailuresBefore_ = failures_.count();
      const size_t numErrors = failures_.list().errors().size();
      std::optional<Declaration> declaration = parser.parseDeclaration();
      if (!declaration) break;
      std::visit([this](auto& each) { this->add(std::move(each)); }, *declaration);
      if (std::holds_alternative<Include>(*declaration) || failures_.list().isFull()) continue;
      // All of a declaration is parsed before any of it is checked.
      std::ranges::stable_sort(std::span(failures_.list().errors()).subspan(numErrors), {},
                               [](const Diagnostic& each) {
                                 return std::tie(each.position.line, each.position.column);
                               });
    }
    open_.pop_back();
  }

  void add(Function function) {
    checker_.check(result_.functions.emplace_back(std::move(function)));
  }
  void add(const Broken& broken) { checker_.check(broken); }

  void add(Pattern parsed) {
    Pattern& pattern = result_.patterns.emplace_back(std::move(parsed));
    const size_t numNative = checker_.nativeFunctions().size();
    checker_.check(pattern);
    const bool isSound = failures_.count() == numFailuresBefore_;
    if (!loweringFailures_.list().isFull() && !(isSound && lower(pattern)))
      checkLiterals(pattern, context_, loweringFailures_);
    if (trees_ == Trees::kDrop && checker_.nativeFunctions().size() == numNative) pattern.body = {};
  }

  bool lower(const Pattern& pattern) {
    Translation& translation = result_.translation;
    try {
      std::ranges::move(lowerPattern(pattern, writer_, hostInfers_, excessExpressions_),
                        std::back_inserter(translation.warnings));
      if (pattern.isRecursive)
        translation.annotations.recursivePatterns.push_back(writer_.block()->getLastOp());
      return true;
    } catch (Failure& failure) {
      loweringFailures_.add(std::move(failure));
      return false;
    }
  }

  void removeInvalidPatterns() {
    for (ir::Operation* next = writer_.block()->getFirstOp(); next != nullptr;) {
      ir::Operation* pattern = std::exchange(next, next->getNextNode());
      std::optional<ir::VerifyError> error = ir::verify(*pattern);
      if (!error) continue;
      failures_.add({inAuthorsTerms(std::move(*error))});
      std::erase(result_.translation.annotations.recursivePatterns, pattern);
      pattern->erase();
    }
  }

  void add(const Include& include) {
    try {
      addFile(include.file);
    } catch (Failure& failure) {
      failures_.add(std::move(failure));
      checker_.noteMissingFile();
    }
  }

  void addFile(const Name& file) {
    if (hasTooManyIncludes_) failAsConsequence();
    hasTooManyIncludes_ =
        ++numIncludes_ > ods::kMaxIncludes || open_.size() > ods::kMaxIncludeDepth;
    if (hasTooManyIncludes_) fail(file.at, ods::describeIncludeLimits());
    const std::string_view includer = open_.back();
    if (file.text.ends_with(".td")) {
      const ods::Records& records = files_.readRecords(file, includer);
      result_.includes.push_back({file, records.path});
      if (!records.rules.empty()) {
        result_.translation.annotations.includesWithRules.push_back(
            {file.text, file.at, records.rules});
      }
      addRecords(records);
      return;
    }
    if (!file.text.ends_with(".pdll"))
      fail(file.at, "the name of an included file must end with `.pdll` or `.td`");
    const Source source = files_.readInclude(file, includer);
    for (const std::string_view outer : open_) {
      if (isSameFile(outer, source.name)) fail(file.at, quote(file.text) + " includes itself");
    }
    result_.includes.push_back({file, std::string(source.name)});
    if (file.text != kStandardLibrary) {
      read(source);
    } else if (!checker_.hasLibrary()) {
      addLibrary(source);
      addLibrary(files_.readInclude({std::string(kLibraryExtensions), file.at}, includer));
      checker_.useLibrary(libraryChecker_);
    }
  }

  /// It has a checker of its own, so that its names and the user's never meet.
  void addLibrary(const Source& source) {
    result_.sources.push_back(source);
    Parser parser(source, failures_);
    while (std::optional<Declaration> declaration = parser.parseDeclaration()) {
      auto* function = std::get_if<Function>(&*declaration);
      if (function == nullptr) fail({source.name}, "the standard library may hold only functions");
      function->isBuiltin = !function->body;
      function->hook = hookOfLibraryFunction(function->name.text);
      libraryChecker_.check(result_.functions.emplace_back(std::move(*function)));
    }
  }

  void addRecords(const ods::Records& records) {
    for (const ods::Operation& op : records.operations) {
      checker_.addOperation(op);
      result_.translation.annotations.includedOperations.push_back(op.name);
    }
    for (const ods::Constraint& constraint : records.constraints) {
      if (!checker_.isDefined(constraint.name)) add(declare(constraint));
    }
  }

  Position keep(const SourcePosition& place) {
    return {*result_.fileNames.insert(place.file).first, place.line, place.column};
  }

  Function declare(const ods::Constraint& constraint) {
    const Position at = keep(constraint.position);
    constexpr Type::Kind kSubjects[] = {Type::Kind::kAttr, Type::Kind::kType, Type::Kind::kOp};
    Function function{.name = {constraint.name, at},
                      .nativeCode = constraint.cppBody,
                      .nativeCodeAt = at,
                      .hook = constraint.hook,
                      .hookConstant = constraint.predicate,
                      .cppType = constraint.cppType,
                      .cases = constraint.cases,
                      .summary = constraint.summary};
    Variable& self = function.parameters.emplace_back(Variable{{{}, at}});
    self.constraints.push_back({at, kSubjects[static_cast<size_t>(constraint.subject)]});
    return function;
  }

  ir::Context& context_;
  FileProvider& files_;
  const HostInference& hostInfers_;
  Trees trees_;
  frontend::OpWriter writer_;
  Analysis result_;
  Failures failures_;
  Failures loweringFailures_;
  /// Before the declaration in hand.
  size_t numFailuresBefore_ = 0;
  std::vector<Position> origins_;
  Checker libraryChecker_;
  Checker checker_;
  /// The file being read, after those that led to it.
  std::vector<std::string_view> open_;
  size_t numIncludes_ = 0;
  bool hasTooManyIncludes_ = false;
  size_t excessExpressions_ = 0;
};

template <class Input>
Result<Translation> translateInput(ir::Context& context, const Input& input, SourceFiles& sources,
                                   const ods::Options& options, const HostInference& hostInfers) {
  FileProvider files(context, sources, options);
  Analysis analysis = Translator(context, files, hostInfers, Trees::kDrop).run(input);
  PDLVM_TRY(ErrorList::join(std::move(analysis.errors)));
  return std::move(analysis.translation);
}

}  // namespace

bool looksLikePdll(std::string_view text) {
  const Token first = Lexer({}, text).next();
  return first.is("Pattern") || first.is("Constraint") || first.is("Rewrite") ||
         first.text == "#include";
}

Result<Translation> translate(ir::Context& context, const Source& source, SourceFiles& sources,
                              const ods::Options& options, const HostInference& hostInfers) {
  return translateInput(context, source, sources, options, hostInfers);
}

Result<Translation> translate(ir::Context& context, const Generated& generated,
                              SourceFiles& sources, const ods::Options& options,
                              const HostInference& hostInfers) {
  return translateInput(context, generated, sources, options, hostInfers);
}

Analysis analyze(ir::Context& context, const Source& source, FileProvider& files) {
  const HostInference none;
  return Translator(context, files, none, Trees::kKeep).run(source);
}

}  // namespace pdlvm::pdll
