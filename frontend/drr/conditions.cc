#include "pdlvm/frontend/drr/conditions.h"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "pdlvm/frontend/drr/hook.h"
#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/ir/predicate/predicate.h"
#include "pdlvm/ir/spelling/characters.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/number.h"

namespace pdlvm::drr {
namespace {

/// Tests of one value, and the same in PDLL.
constexpr auto kValueTests = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"^.hasOneUse()", "HasOneUse({})"},
    {"^.use_empty()", "IsUnused({})"},
    {"^.getUses().empty()", "IsUnused({})"},
    {"^.getUsers().empty()", "IsUnused({})"},
    {"isa<BlockArgument>(^)", "IsBlockArgument({})"},
    {"isa<OpResult>(^)", "not IsBlockArgument({})"},
});

const std::string& conditionOf(File& file, const ods::Record& constraint) {
  const std::string& code = file.predicates.getCondition(constraint);
  if (code.empty()) {
    throw Refusal{fmt::format(
        "'{}' has no predicate, or one that is longer than {} KiB or nests more than {} deep",
        oneLine(constraint.name), ods::Predicates::kMaxConditionSize >> 10U,
        ods::Predicates::kMaxDepth)};
  }
  return code;
}

std::string_view withoutBrackets(std::string_view code) {
  while (const auto inner = ods::match(code, "(^)")) code = inner->subject;
  return code;
}

std::string spellSuccess(const std::string& condition) {
  return fmt::format("return ::mlir::success(static_cast<bool>({}))",
                     withoutBrackets(ods::trimmed(condition)));
}

/// Gives the function's name.
std::string definePredicate(Scope& scope, const ods::Record& constraint, bool isOfType,
                            ir::Attribute predicate) {
  const char* subject = isOfType ? "Type" : "Attr";
  return scope.define(
      "Constraint", constraint, fmt::format("Is{}Wanted", subject),
      fmt::format("(self: {}){}", subject,
                  spellBody({fmt::format("{}Satisfies(self, {})", subject, spell(predicate))})));
}

bool isAttribute(const Symbol* symbol) {
  return symbol != nullptr && (symbol->kind == Symbol::Kind::kAttribute ||
                               symbol->kind == Symbol::Kind::kOptionalAttribute);
}

std::string spellPresence(const Symbol& optional) {
  return fmt::format("HasAttr({}, \"{}\")", optional.owner, optional.argument->name);
}

bool isReadableProperty(const Symbol* symbol) {
  return symbol != nullptr && symbol->kind == Symbol::Kind::kProperty && !symbol->mayBeAbsent;
}

std::string_view integerTypeOf(const Symbol& property) {
  return getIntegerType(*property.argument->constraint);
}

/// Reads the normalized C++ of a constraint on several entities.
class ConditionReader {
 public:
  ConditionReader(Scope& scope, const ods::Record& constraint, const std::optional<Symbol>& self,
                  const std::vector<Symbol>& arguments)
      : scope_(scope), constraint_(constraint), self_(self), arguments_(arguments) {}

  std::optional<std::string> read(std::string_view code, unsigned depth = 0) {
    constexpr unsigned kMaxDepth = 8;
    code = withoutBrackets(code);
    if (depth == kMaxDepth || ods::split(code, "?").size() > 1) return std::nullopt;
    if (std::optional<std::string> test = readTest(code)) return test;
    for (const char* junction : {"||", "&&"}) {
      const std::vector<std::string_view> pieces = ods::split(code, junction);
      if (pieces.size() == 1) continue;
      std::vector<std::string> parts;
      for (const std::string_view piece : pieces) {
        if (withoutBrackets(piece) == "true" && junction[0] == '&') continue;
        std::optional<std::string> part = read(piece, depth + 1);
        if (!part) return std::nullopt;
        parts.push_back(std::move(*part));
      }
      if (parts.size() < 2) return parts.empty() ? std::nullopt : std::optional(parts.front());
      const std::string joined = fmt::format("{}", fmt::join(parts, fmt::format(" {} ", junction)));
      return depth == 0 ? joined : "(" + joined + ")";
    }
    // In `!a == b` and `!a < 1`, only `a` is negated.
    const std::string_view rest = code.substr(std::min<size_t>(1, code.size()));
    if (!code.starts_with('!') || ods::split(rest, "=").size() > 1 ||
        (!rest.ends_with(')') && findSymbol(rest) == nullptr)) {
      return std::nullopt;
    }
    const std::optional<std::string> negated = read(rest, depth + 1);
    if (!negated) return std::nullopt;
    return negated->starts_with('(') ? "not " + *negated : fmt::format("not ({})", *negated);
  }

 private:
  const Symbol* findSymbol(std::string_view code) const {
    code = withoutBrackets(code);
    if (code == "$_self") return self_ ? &*self_ : nullptr;
    const auto index = code.starts_with('$') ? parseNumber<size_t>(code.substr(1)) : std::nullopt;
    return index && *index < arguments_.size() ? &arguments_[*index] : nullptr;
  }

  std::optional<std::string> readValue(std::string_view code) const {
    const Symbol* symbol = findSymbol(code);
    return symbol != nullptr ? findValue(*symbol) : std::nullopt;
  }

  std::optional<std::string> readType(std::string_view code) const {
    const auto call = ods::match(withoutBrackets(code), "^.getType()");
    const std::optional<std::string> value = call ? readValue(call->subject) : std::nullopt;
    return value ? std::optional(fmt::format("TypeOf({})", *value)) : std::nullopt;
  }

  std::optional<std::string> readComparison(std::string_view code,
                                            std::string_view relation) const {
    const std::vector<std::string_view> sides = ods::split(code, relation);
    if (sides.size() != 2) return std::nullopt;
    for (const auto read : {&ConditionReader::readValue, &ConditionReader::readType}) {
      const std::optional<std::string> left = (this->*read)(sides[0]);
      const std::optional<std::string> right = (this->*read)(sides[1]);
      if (left && right) return fmt::format("{} {} {}", *left, relation, *right);
    }
    const Symbol* left = findSymbol(sides[0]);
    const std::optional<std::string> same =
        left != nullptr ? readEquality(*left, sides[1]) : std::nullopt;
    return same && relation == "!=" ? fmt::format("not ({})", *same) : same;
  }

  /// Of an attribute or a property. It uses `is`, since `==` would compare two floats as numbers.
  std::optional<std::string> readEquality(const Symbol& symbol, std::string_view code) const {
    const Symbol* other = findSymbol(code);
    std::optional<ir::Attribute> constant;
    if (isAttribute(&symbol) && isAttribute(other)) {
      std::string same = fmt::format("{} is {}", spellLookUp(symbol), spellLookUp(*other));
      if (symbol.kind == Symbol::Kind::kAttribute || other->kind == Symbol::Kind::kAttribute)
        return same;
      return fmt::format("({} || not {} && not {})", same, spellPresence(symbol),
                         spellPresence(*other));
    }
    if (isAttribute(&symbol)) {
      constant = scope_.file.constants.readAttribute(code);
    } else if (isReadableProperty(&symbol) && isReadableProperty(other)) {
      if (integerTypeOf(symbol).empty() || integerTypeOf(symbol) != integerTypeOf(*other))
        return std::nullopt;
      return fmt::format("{} is {}", symbol.text, other->text);
    } else if (isReadableProperty(&symbol)) {
      constant = scope_.file.constants.buildProperty(*symbol.argument->constraint, code);
    }
    if (!constant || !*constant) return std::nullopt;
    return fmt::format("{} is {}", spellLookUp(symbol), spell(*constant));
  }

  std::optional<std::string> readTest(std::string_view code) {
    const Symbol* symbol = findSymbol(code);
    if (symbol != nullptr && symbol->kind == Symbol::Kind::kOptionalAttribute) {
      return spellPresence(*symbol);
    }
    if (isReadableProperty(symbol) && integerTypeOf(*symbol) == "i1") {
      return symbol->text + " is attr<\"true\">";
    }
    for (const auto& [cpp, pdll] : kValueTests) {
      const std::optional<ods::Captures> call = ods::match(code, cpp);
      const std::optional<std::string> value = call ? readValue(call->subject) : std::nullopt;
      if (value) return fmt::format(fmt::runtime(pdll), *value);
    }
    for (const char* relation : {"==", "!="}) {
      if (std::optional<std::string> comparison = readComparison(code, relation)) return comparison;
    }
    return readPredicate(code);
  }

  /// Where the code speaks of one attribute, or of the type of one value.
  std::optional<std::string> readPredicate(std::string_view code) {
    const Symbol* subject = nullptr;
    std::string rewritten;
    for (size_t at = 0; (at = code.find('$')) != std::string_view::npos;) {
      size_t end = at + 1;
      while (end < code.size() && (ir::isIdentifierStart(code[end]) || ir::isDigit(code[end])))
        ++end;
      const Symbol* symbol = findSymbol(code.substr(at, end - at));
      if (symbol == nullptr) {
        rewritten += code.substr(0, end);
      } else if (std::exchange(subject, symbol) != symbol &&
                 rewritten.find("$_self") != std::string::npos) {
        return std::nullopt;
      } else if (!findValue(*symbol)) {
        rewritten.append(code.substr(0, at)).append("$_self");
      } else {
        const bool isBracketed =
            at != 0 && code[at - 1] == '(' && code.substr(end).starts_with(").getType()") &&
            (at < 2 || std::string_view("(,!&|=").find(code[at - 2]) != std::string_view::npos);
        const std::string_view call = isBracketed ? ").getType()" : ".getType()";
        if (!code.substr(end).starts_with(call)) return std::nullopt;
        rewritten.append(code.substr(0, isBracketed ? at - 1 : at)).append("$_self");
        end += call.size();
      }
      code.remove_prefix(end);
    }
    const std::optional<std::string> argument =
        subject != nullptr ? spellSubject(*subject, rewritten.append(code)) : std::nullopt;
    if (!argument) return std::nullopt;
    const ir::Attribute predicate = scope_.file.predicates.translate(std::string_view(rewritten));
    if (!ir::isValidPredicate(predicate)) return std::nullopt;
    const bool isOfType = findValue(*subject).has_value();
    return fmt::format("{}({})", definePredicate(scope_, constraint_, isOfType, predicate),
                       *argument);
  }

  /// What a predicate for `code` is to be applied to.
  static std::optional<std::string> spellSubject(const Symbol& symbol, std::string_view code) {
    if (const std::optional<std::string> value = findValue(symbol))
      return fmt::format("TypeOf({})", *value);
    const bool isCompound = ods::split(code, "||").size() > 1 ||
                            ods::split(code, "&&").size() > 1 || code.starts_with('!');
    // A predicate takes its subject to be there, and true. So the parts must be asked one by one.
    if (symbol.kind == Symbol::Kind::kOptionalAttribute && !isCompound) {
      return spellLookUp(symbol);
    }
    const bool isNumber = isReadableProperty(&symbol) && !isCompound && code != "$_self" &&
                          (integerTypeOf(symbol) == "i32" || integerTypeOf(symbol) == "i64");
    return isNumber || symbol.kind == Symbol::Kind::kAttribute ? std::optional(symbol.text)
                                                               : std::nullopt;
  }

  Scope& scope_;
  const ods::Record& constraint_;
  const std::optional<Symbol>& self_;
  const std::vector<Symbol>& arguments_;
};

}  // namespace

ir::Type findOnlyType(File& file, const ods::Record& constraint) {
  const auto words = file.predicates.translate(constraint).cast<ir::ArrayAttr>().getValue();
  if (words.size() != 2 || words[0].cast<ir::StringAttr>().getValue() != "is") return {};
  const auto held = words[1].dynCast<ir::TypeAttr>();
  return held ? held.getValue() : ir::Type();
}

std::string nameConstraint(Scope& scope, const ods::Record& constraint) {
  File& file = scope.file;
  const ir::Attribute predicate = file.predicates.translate(constraint);
  if (predicate == file.predicates.translate(std::string_view("true"))) return {};
  const std::string& condition = conditionOf(file, constraint);
  const bool isOfType = constraint.isa("TypeConstraint");
  if (file.imports(constraint)) {
    file.usedRecords.insert(&constraint);
    return constraint.name;
  }
  if (ir::isValidPredicate(predicate))
    return definePredicate(scope, constraint, isOfType, predicate);
  return scope.define(
      "Constraint", constraint, isOfType ? "IsTypeWanted" : "IsAttrWanted",
      fmt::format(
          "(self: {}){}", isOfType ? "Type" : "Attr",
          file.output.spellCppBody({spellSuccess(ods::substitute(condition, {.self = "self"}))})));
}

std::string writeCondition(Scope& scope, const ods::Record& constraint,
                           const std::optional<Symbol>& self,
                           const std::vector<Symbol>& arguments) {
  const std::string& code = conditionOf(scope.file, constraint);
  const Output::Mark mark = scope.file.output.mark();
  const std::string normalized = ods::normalize(code);
  ConditionReader reader(scope, constraint, self, arguments);
  if (std::optional<std::string> condition = reader.read(normalized)) return *condition;
  scope.file.output.rewind(mark);

  Hook hook(scope, /*keepsNames=*/false);
  ods::Placeholders values;
  if (self) values.self = hook.pass(*self, code);
  for (const Symbol& argument : arguments) values.arguments.push_back(hook.pass(argument, code));
  // A constraint needs an argument.
  if (!self && arguments.empty()) hook.pass(scope.root, "Op");
  hook.add(spellSuccess(ods::substitute(code, values)));
  return hook.finish("Constraint", constraint, "Holds");
}

}  // namespace pdlvm::drr
