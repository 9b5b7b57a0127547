#include "pdlvm/frontend/ods/predicates.h"

#include <fmt/format.h>

#include <vector>

#include "pdlvm/frontend/ods/cpp_idioms.h"
#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/number.h"

namespace pdlvm::ods {
namespace {

constexpr unsigned kMaxSteps = 16;

constexpr const char* kTrue = R"(["and"])";
constexpr const char* kFalse = R"(["or"])";
constexpr const char* kUnknown = R"(["unknown"])";

/// Gives up, with an empty result, where the text would grow absurd.
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (size_t at = 0; !from.empty() && (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
    if (result.size() > Predicates::kMaxConditionSize) return {};
  }
  return result.append(text);
}

std::string instantiate(const Idiom& idiom, const Captures& captures) {
  std::string text(idiom.predicate);
  for (size_t i = 0; i < captures.others.size(); ++i) {
    text = replaceAll(text, fmt::format("{{{}}}", i), captures.others[i]);
  }
  return text;
}

std::string qualify(const Record& scope, const std::string& name) {
  return normalize(scope.getText("cppNamespace") + "::" + name);
}

/// Joins predicates with `and` or `or`, leaving out those that make no difference.
std::string join(std::string_view word, std::vector<std::string> operands) {
  const std::string neutral = fmt::format(R"(["{}"])", word);
  std::erase(operands, neutral);
  if (operands.size() <= 1) return operands.empty() ? neutral : operands.front();
  return fmt::format(R"(["{}", {}])", word, fmt::join(operands, ", "));
}

/// The predicate of an enum's case, whose value may be written signed or unsigned.
std::optional<std::string> readCase(std::string_view widthText, std::string_view valueText) {
  const std::optional<unsigned> width = parseNumber<unsigned>(widthText);
  const std::optional<int64_t> value = parseNumber<int64_t>(valueText);
  if (!width || !value || *width == 0 || *width > 64) return std::nullopt;
  const unsigned unused = 64 - *width;
  const auto shifted = static_cast<int64_t>(static_cast<uint64_t>(*value) << unused);
  return fmt::format(R"(["==", {}])", shifted >> unused);
}

/// The predicate of a set of flags, from `1u|2u`.
std::optional<std::string> readFlags(std::string_view code) {
  uint64_t mask = 0;
  for (const std::string_view flag : split(code, "|")) {
    const std::optional<uint64_t> bits = parseNumber<uint64_t>(flag.substr(0, flag.find('u')));
    if (!bits) return std::nullopt;
    mask |= *bits;
  }
  return fmt::format(R"(["only_bits", {}])", static_cast<int64_t>(mask));
}

}  // namespace

Predicates::Predicates(ir::Context& context, const RecordSet& records) : context_(context) {
  for (const Record* each : records.getAll("AttrOrTypeDef")) {
    const Record& dialect = each->getRecord("dialect");
    if (dialect.getText("name") == "builtin") continue;
    for (const Value& item : each->getItems("traits")) {
      const std::string& trait = item.record().getText("trait");
      extendedClasses_.insert(trait.substr(0, trait.find("::")));
    }
    const bool startsWithMnemonic = dialect.getBit(
        each->isa("TypeDef") ? "useDefaultTypePrinterParser" : "useDefaultAttributePrinterParser");
    if (startsWithMnemonic && !each->getText("mnemonic").empty()) {
      definitions_[qualify(dialect, each->getText("cppClassName"))] = each;
    }
  }
  // It would make attributes of other kinds typed, but those count as typed in any case.
  extendedClasses_.erase("TypedAttr");
  for (const Record* each : records.getAll("EnumAttrInfo")) {
    if (!each->getBit("genSpecializedAttr")) continue;
    enumClasses_[qualify(*each, each->getText("specializedAttrClassName"))] = each;
  }
}

const Record* Predicates::findDefinition(std::string_view cppClass) const {
  const auto found = definitions_.find(normalize(cppClass));
  return found != definitions_.end() ? found->second : nullptr;
}

const std::string& Predicates::getCondition(const Record& constraint) {
  return expand(constraint.getRecord("predicate"), 0);
}

const std::string& Predicates::expand(const Record& predicate, unsigned depth) {
  const auto [entry, isNew] = conditions_.try_emplace(&predicate);
  if (isNew && depth < kMaxDepth) {
    std::string text =
        predicate.isa("CombinedPred") ? combine(predicate, depth) : predicate.getText("predExpr");
    if (text.size() <= kMaxConditionSize) entry->second = std::move(text);
  }
  return entry->second;
}

std::string Predicates::combine(const Record& predicate, unsigned depth) {
  std::vector<std::string_view> operands;
  for (const Value& child : predicate.getItems("children")) {
    if (operands.emplace_back(expand(child.record(), depth + 1)).empty()) return {};
  }
  const std::string& kind = predicate.getRecord("kind").name;
  if (kind == "PredCombinerAnd" || kind == "PredCombinerOr") {
    const bool isAnd = kind == "PredCombinerAnd";
    if (operands.empty()) return isAnd ? "true" : "false";
    return fmt::format("({})", fmt::join(operands, isAnd ? " && " : " || "));
  }
  if (operands.size() != 1) return {};
  if (kind == "PredCombinerNot") return fmt::format("!({})", operands.front());
  if (kind == "PredCombinerSubstLeaves") {
    return replaceAll(operands.front(), predicate.getText("pattern"),
                      predicate.getText("replacement"));
  }
  if (kind != "PredCombinerConcat") return {};
  return fmt::format("({}{}{})", predicate.getText("prefix"), operands.front(),
                     predicate.getText("suffix"));
}

ir::Attribute Predicates::translate(const Record& constraint) {
  ir::Attribute& known = translations_[&constraint.getRecord("predicate")];
  if (!known) known = translate(normalize(getCondition(constraint)));
  return known;
}

ir::Attribute Predicates::translate(std::string_view code) {
  const std::string text = readCondition(code, "$_self", 0);
  // Captures are not checked before this: `isF7()` becomes a type that does not exist.
  const Result<ir::Attribute> parsed = ir::parseAttribute(context_, text);
  return parsed.ok() ? *parsed : *ir::parseAttribute(context_, kUnknown);
}

std::string Predicates::readCondition(std::string_view code, std::string_view self,
                                      unsigned depth) {
  if (code.starts_with(' ')) code.remove_prefix(1);
  // `?:` binds more loosely than the operators that are understood.
  if (depth >= kMaxDepth || split(code, "?").size() > 1) return kUnknown;
  if (code == "true" || code == self) return kTrue;
  if (code == "false") return kFalse;
  if (std::optional<std::string> compound = readCompound(code, self, depth + 1)) return *compound;
  return readTest(code, self, depth + 1).value_or(kUnknown);
}

std::optional<std::string> Predicates::readCompound(std::string_view code, std::string_view self,
                                                    unsigned depth) {
  for (const auto& [symbol, word] : {std::pair("||", "or"), std::pair("&&", "and")}) {
    const std::vector<std::string_view> pieces = split(code, symbol);
    if (pieces.size() == 1) continue;
    std::vector<std::string> operands;
    operands.reserve(pieces.size());
    for (const std::string_view piece : pieces) {
      operands.push_back(readCondition(piece, self, depth));
    }
    return join(word, std::move(operands));
  }
  if (const auto inner = match(code, "(^)")) return readCondition(inner->subject, self, depth);
  if (const auto flags = match(code, "!(cast<IntegerAttr>(^).getValue().getZExtValue()&(~(%)))")) {
    const std::optional<std::string> test = readFlags(flags->others[0]);
    return test ? readPart(flags->subject, self, *test) : std::nullopt;
  }
  // In `!a == b` and `!a < 1`, only `a` is negated.
  if (code.starts_with('!') && split(code, "=").size() == 1 &&
      (code.ends_with(')') || code.substr(1) == self)) {
    return fmt::format(R"(["not", {}])", readCondition(code.substr(1), self, depth));
  }
  if (const auto call = match(code, "[](@ @){return%;}(^)")) {
    return readPart(call->subject, self, readCondition(call->others[2], call->others[1], depth));
  }
  for (const char* form : {"all_of(^,[](@ @){return%;})", "all_of(^,[&](@ @){return%;})"}) {
    if (const auto loop = match(code, form)) {
      const std::string body = readCondition(loop->others[2], loop->others[1], depth);
      return readPart(loop->subject, self, fmt::format(R"(["each", {}])", body));
    }
  }
  return std::nullopt;
}

std::optional<std::string> Predicates::readTest(std::string_view code, std::string_view self,
                                                unsigned depth) {
  const auto apply = [&](const Captures& captures, const std::optional<std::string>& test) {
    return test ? readPart(captures.subject, self, *test) : std::nullopt;
  };
  for (const char* form : {"isa<%>(^)", "^.hasTrait<@>()"}) {
    const std::optional<Captures> cast = match(code, form);
    if (!cast) continue;
    std::vector<std::string> alternatives;
    for (const std::string_view name : split(cast->others[0], ",")) {
      alternatives.push_back(readClass(name, depth).value_or(kUnknown));
    }
    return apply(*cast, join("or", std::move(alternatives)));
  }
  if (const auto equal = match(code, "cast<IntegerAttr>(^).getValue().eq(APInt(#,#))")) {
    return apply(*equal, readCase(equal->others[0], equal->others[1]));
  }
  for (const Idiom& idiom : kTests) {
    const std::optional<Captures> captures = match(code, idiom.cpp);
    if (captures) return apply(*captures, instantiate(idiom, *captures));
  }
  return std::nullopt;
}

std::optional<std::string> Predicates::readClass(std::string_view name, unsigned depth) {
  if (const Record* definition = findDefinition(name)) {
    const std::string& dialect = definition->getRecord("dialect").getText("name");
    const std::string& mnemonic = definition->getText("mnemonic");
    if (definition->isa("TypeDef") && definition->getItems("parameters").empty() &&
        definition->getText("assemblyFormat").empty() &&
        !definition->getBit("hasCustomAssemblyFormat")) {
      return fmt::format(R"(["is", !{}<{}>])", dialect, mnemonic);
    }
    return fmt::format(R"(["dialect", {}, {}])", quote(dialect), quote(mnemonic));
  }
  if (const auto found = enumClasses_.find(name); found != enumClasses_.end()) {
    const std::string code = normalize(getCondition(found->second->getRecord("baseAttrClass")));
    // A class that is defined by itself must not be followed for ever.
    auto entry = enumClasses_.extract(found);
    std::string predicate = readCondition(code, "$_self", depth);
    enumClasses_.insert(std::move(entry));
    return predicate;
  }
  return readBuiltinClass(name);
}

std::optional<std::string> Predicates::readBuiltinClass(std::string_view name) const {
  if (extendedClasses_.contains(name)) return std::nullopt;
  for (const Idiom& idiom : kClasses) {
    if (const auto captures = match(name, idiom.cpp)) return instantiate(idiom, *captures);
  }
  return std::nullopt;
}

std::optional<std::string> Predicates::readPart(std::string_view code, std::string_view self,
                                                std::string predicate) const {
  const auto step = [&] {
    for (const Idiom& idiom : kSteps) {
      if (const std::optional<Captures> captures = match(code, idiom.cpp)) {
        predicate = replaceAll(instantiate(idiom, *captures), "{p}", predicate);
        code = captures->subject;
        return true;
      }
    }
    if (const auto last = match(code, "^.getDimSize(%.getRank()+#)");
        last && last->others[0] == last->subject && last->others[1].starts_with('-')) {
      predicate = fmt::format(R"(["shape", ["at", {}, {}]])", last->others[1], predicate);
      code = last->subject;
      return true;
    }
    // The methods of any other class may mean anything.
    const std::optional<Captures> cast = match(code, "cast<@>(^)");
    if (!cast || !readBuiltinClass(cast->others[0])) return false;
    code = cast->subject;
    return true;
  };
  for (unsigned i = 0; code != self; ++i) {
    if (i == kMaxSteps || !step()) return std::nullopt;
  }
  return predicate;
}

}  // namespace pdlvm::ods
