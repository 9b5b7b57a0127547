#include "pdlvm/frontend/pdll/pdll.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <iterator>
#include <unordered_set>

#include "pdlvm/frontend/ods/include_limits.h"
#include "pdlvm/frontend/pdll/checker.h"
#include "pdlvm/frontend/pdll/includes.h"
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
  } else if (message.find("bindable user") != std::string::npos) {
    message = "this is never used by a matched operation, a constraint or the rewrite";
  } else if (message.find("inferable") != std::string::npos) {
    message = "this operation's result types cannot be inferred; give them with `-> (...)`";
  }
  return std::move(error.diagnostic);
}

std::string hookOfLibraryFunction(const std::string& name) {
  if (name == "TypeSatisfies") return std::string(predicate::kTypeSatisfiesHook);
  if (name == "AttrSatisfies") return std::string(predicate::kAttrSatisfiesHook);
  return std::string(kHookPrefix) + name;
}

/// Takes each declaration through the phases as soon as it is parsed, so that errors come in the
/// order of the text, and a pattern's tree is small and short-lived.
class Translator {
 public:
  Translator(ir::Context& context, SourceFiles& sources, const ods::Options& options,
             const HostInference& hostInfers)
      : context_(context),
        sources_(sources),
        options_(options),
        hostInfers_(hostInfers),
        writer_(context),
        libraryChecker_(context),
        checker_(context) {}

  Translation run(const Generated& generated) {
    for (const SourcePosition& each : generated.origins) origins_.push_back(keep(each));
    addRecords(generated.records);
    return run(generated.source);
  }

  Translation run(const Source& source) {
    Translation translation{writer_.addModule("")};
    writer_.appendTo(translation.module->getRegion(0).getFirstBlock());
    read(source);
    if (loweringError_) throw Failure{std::move(*loweringError_)};
    if (std::optional<ir::VerifyError> error = ir::verify(*translation.module)) {
      throw Failure{inAuthorsTerms(std::move(*error))};
    }
    for (const Function* function : checker_.nativeFunctions()) {
      // The code of a constraint that is built in is never called.
      if (!function->nativeCode || function->hookConstant) continue;
      translation.nativeBodies.push_back(describeNativeBody(*function, checker_));
    }
    for (const Name& name : checker_.operationsInSignatures()) {
      annotations_.operationsInSignatures.push_back({name.text, name.at});
    }
    translation.warnings = std::move(warnings_);
    translation.annotations = std::move(annotations_);
    return translation;
  }

 private:
  void read(const Source& source) {
    open_.push_back(source.name);
    // They are not for the files that it includes.
    const std::vector<Position> origins = std::exchange(origins_, {});
    Parser parser(source.name, source.text, origins);
    while (std::optional<Declaration> declaration = parser.parseDeclaration()) {
      std::visit([this](auto& each) { this->add(std::move(each)); }, *declaration);
    }
    open_.pop_back();
  }

  void add(Function function) { checker_.check(functions_.emplace_back(std::move(function))); }

  /// It has a checker of its own, so that its names and the user's never meet.
  void addLibrary(const Source& source) {
    Parser parser(source.name, source.text);
    while (std::optional<Declaration> declaration = parser.parseDeclaration()) {
      auto* function = std::get_if<Function>(&*declaration);
      if (function == nullptr) fail({source.name}, "the standard library may hold only functions");
      function->isBuiltin = !function->body;
      function->hook = hookOfLibraryFunction(function->name.text);
      libraryChecker_.check(functions_.emplace_back(std::move(*function)));
    }
  }

  void add(Pattern parsed) {
    Pattern& pattern = patterns_.emplace_back(std::move(parsed));
    const size_t numNative = checker_.nativeFunctions().size();
    checker_.check(pattern);
    try {
      if (!loweringError_) {
        std::ranges::move(lowerPattern(pattern, writer_, hostInfers_, excessExpressions_),
                          std::back_inserter(warnings_));
        if (pattern.isRecursive) {
          annotations_.recursivePatterns.push_back(writer_.block()->getLastOp());
        }
      }
    } catch (Failure& failure) {
      // As in upstream, a later error in the source itself goes first.
      loweringError_ = std::move(failure.diagnostic);
    }
    if (checker_.nativeFunctions().size() == numNative) pattern.body = {};
  }

  void add(const Include& include) {
    const Name& file = include.file;
    if (++numIncludes_ > ods::kMaxIncludes || open_.size() > ods::kMaxIncludeDepth) {
      fail(file.at, ods::describeIncludeLimits());
    }
    const std::string_view includer = open_.back();
    if (file.text.ends_with(".td")) {
      addRecords(file, includer);
    } else if (file.text == kStandardLibrary) {
      if (checker_.hasLibrary()) return;
      for (const std::string_view part : {kStandardLibrary, kLibraryExtensions}) {
        addLibrary(readInclude({std::string(part), file.at}, includer, options_, sources_));
      }
      checker_.useLibrary(libraryChecker_);
    } else if (file.text.ends_with(".pdll")) {
      const Source source = readInclude(file, includer, options_, sources_);
      for (const std::string_view outer : open_) {
        if (isSameFile(outer, source.name)) fail(file.at, quote(file.text) + " includes itself");
      }
      read(source);
    } else {
      fail(file.at, "the name of an included file must end with `.pdll` or `.td`");
    }
  }

  void addRecords(const Name& file, std::string_view includer) {
    ods::Options options = options_;
    // For the files that it includes in turn.
    const std::filesystem::path folder = std::filesystem::path(includer).parent_path();
    if (!folder.empty()) options.includeDirectories.push_back(folder.string());
    Result<ods::Records> records =
        ods::load(context_, findBeside(file.text, includer).value_or(file.text), options);
    if (!records.ok()) {
      Diagnostic error(file.at, records.error().message);
      if (records.error().position.line != 0)
        error.addNote(records.error().position, "reported here");
      error.notes.insert(error.notes.end(), records.error().notes.begin(),
                         records.error().notes.end());
      throw Failure{std::move(error)};
    }
    if (!records->rules.empty()) {
      annotations_.includesWithRules.push_back({file.text, file.at, records->rules});
    }
    addRecords(*records);
  }

  void addRecords(const ods::Records& records) {
    for (const ods::Operation& op : records.operations) {
      checker_.addOperation(op);
      annotations_.includedOperations.push_back(op.name);
    }
    for (const ods::Constraint& constraint : records.constraints) {
      if (!checker_.isDefined(constraint.name)) add(declare(constraint));
    }
  }

  Position keep(const SourcePosition& place) {
    return {*fileNames_.insert(place.file).first, place.line, place.column};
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
                      .cases = constraint.cases};
    Variable& self = function.parameters.emplace_back(Variable{{{}, at}});
    self.constraints.push_back({at, kSubjects[static_cast<size_t>(constraint.subject)]});
    return function;
  }

  ir::Context& context_;
  SourceFiles& sources_;
  const ods::Options& options_;
  const HostInference& hostInfers_;
  frontend::OpWriter writer_;
  std::deque<Function> functions_;
  std::deque<Pattern> patterns_;
  std::unordered_set<std::string> fileNames_;
  std::vector<Position> origins_;
  Checker libraryChecker_;
  Checker checker_;
  std::optional<Diagnostic> loweringError_;
  std::vector<Diagnostic> warnings_;
  Annotations annotations_;
  /// The file being read, after those that led to it.
  std::vector<std::string_view> open_;
  size_t numIncludes_ = 0;
  size_t excessExpressions_ = 0;
};

}  // namespace

bool looksLikePdll(std::string_view text) {
  try {
    const Token first = Lexer({}, text).next();
    return first.is("Pattern") || first.is("Constraint") || first.is("Rewrite") ||
           first.text == "#include";
  } catch (const Failure&) {
    return false;
  }
}

Result<Translation> translate(ir::Context& context, const Source& source, SourceFiles& sources,
                              const ods::Options& options, const HostInference& hostInfers) {
  try {
    return Translator(context, sources, options, hostInfers).run(source);
  } catch (Failure& failure) {
    return std::move(failure.diagnostic);
  }
}

Result<Translation> translate(ir::Context& context, const Generated& generated,
                              SourceFiles& sources, const ods::Options& options,
                              const HostInference& hostInfers) {
  try {
    return Translator(context, sources, options, hostInfers).run(generated);
  } catch (Failure& failure) {
    return std::move(failure.diagnostic);
  }
}

}  // namespace pdlvm::pdll
