#include "pdlvm/analysis/ide/completion.h"

#include <algorithm>
#include <filesystem>
#include <initializer_list>
#include <set>
#include <utility>

#include "pdlvm/analysis/ide/cursor.h"
#include "pdlvm/frontend/ods/tablegen.h"
#include "pdlvm/ir/dialects/known_names.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::ide {
namespace {

using pdll::Piece;
using pdll::Role;

class Completer {
 public:
  using enum Completion::Kind;

  Completer(const Snapshot& snapshot, size_t offset)
      : snapshot_(snapshot), cursor_(snapshot, offset), result_{cursor_.word()} {}

  Completions run(bool hasAsked) {
    const Piece& here = cursor_.here();
    const Piece& previous = cursor_.before(here);
    const Piece& opening = cursor_.at(here.open);
    if (!cursor_.isInCode()) {
      addOutsideCode();
    } else if (opening.role == Role::kOpName) {
      addOperations();
    } else if (previous.token.is(".")) {
      addAfterDot(previous);
    } else if (startsItem() && opening.role == Role::kAttributes) {
      addAttributes(opening);
    } else if (expectsConstraint()) {
      addConstraints();
    } else if (hasAsked && !expectsNewName()) {
      addAnything();
    }
    return std::move(result_);
  }

 private:
  void add(Completion item) {
    if (labels_.insert(item.label).second) result_.items.push_back(std::move(item));
  }
  void addKeywords(std::initializer_list<const char*> words) {
    for (const char* word : words) add({word, kKeyword});
  }
  void addFunction(const pdll::Function& function) {
    add({function.name.text, function.isRewrite ? kFunction : kConstraint,
         getSignature(function).label, getDocumentation(snapshot_, &function)});
  }

  /// The user's own come first.
  std::vector<const pdll::Function*> listFunctions() const {
    std::vector<const pdll::Function*> functions;
    for (const auto& [name, symbol] : cursor_.locals()) {
      if (const auto* function = std::get_if<const pdll::Function*>(symbol))
        functions.push_back(*function);
    }
    for (const auto& [name, function] : snapshot_.index().functions()) {
      if (cursor_.canSee(*function)) functions.push_back(function);
    }
    std::ranges::stable_partition(functions,
                                  [](const pdll::Function* each) { return isUsersOwn(each); });
    return functions;
  }

  bool startsItem() const {
    const Piece& here = cursor_.here();
    return here.open != Piece::kNone &&
           (here.previous == here.open || cursor_.before(here).token.is(","));
  }

  bool expectsConstraint() const {
    const Piece& previous = cursor_.before(cursor_.here());
    const Piece& opening = cursor_.at(cursor_.here().open);
    const Piece& head = startsItem() ? cursor_.before(opening) : previous;
    return head.token.is(":") || (head.token.is("->") && head.opName == Piece::kNone);
  }

  bool expectsNewName() const {
    const auto startsFunction = [](const Piece& each) {
      return each.token.is("Constraint") || each.token.is("Rewrite");
    };
    const Piece& previous = cursor_.before(cursor_.here());
    const Piece& callee = cursor_.before(cursor_.at(cursor_.here().open));
    return previous.token.is("let") || previous.token.is("Pattern") || startsFunction(previous) ||
           (startsItem() && (startsFunction(callee) || startsFunction(cursor_.before(callee))));
  }

  void addOutsideCode() {
    const Piece& here = cursor_.here();
    const size_t start = cursor_.offsetOf(here);
    if (here.token.kind == pdll::Token::Kind::kDirective) {
      result_.replaced.begin = start;
      addKeywords({"#include"});
    } else if (here.token.text.starts_with('"') && cursor_.before(here).token.text == "#include") {
      const std::string_view typed = (*snapshot_.text())[{start + 1, cursor_.word().end}];
      const std::string_view folder = typed.substr(0, typed.rfind('/') + 1);
      result_.replaced.begin = start + 1 + folder.size();
      addFiles(folder);
    }
  }

  void addFiles(std::string_view folder) {
    namespace fs = std::filesystem;
    std::vector<fs::path> bases = {fs::path(snapshot_.text()->path()).parent_path()};
    const std::vector<std::string>& given = snapshot_.options().includeDirectories;
    bases.insert(bases.end(), given.begin(), given.end());
    // Of all that LLVM installs, only MLIR's files are of use.
    if (folder.empty()) add({"mlir", kFolder});
    if (folder.starts_with("mlir/")) {
      if (const auto installed = ods::findInstalledIncludes(snapshot_.options()))
        bases.emplace_back(*installed);
    }
    std::set<std::pair<Completion::Kind, std::string>> entries;
    for (const fs::path& base : bases) {
      std::error_code error;
      for (fs::directory_iterator each(base / folder, error), end; !error && each != end;
           each.increment(error)) {
        const fs::path& path = each->path();
        if (path.filename().native().starts_with('.') || path == snapshot_.text()->path()) continue;
        if (std::error_code ignored; each->is_directory(ignored))
          entries.emplace(kFolder, path.filename());
        if (path.extension() == ".pdll" || path.extension() == ".td")
          entries.emplace(kFile, path.filename());
      }
    }
    if (pdll::kStandardLibrary.starts_with(folder)) {
      const std::string_view rest = pdll::kStandardLibrary.substr(folder.size());
      const size_t slash = rest.find('/');
      entries.emplace(slash == std::string_view::npos ? kFile : kFolder, rest.substr(0, slash));
    }
    for (const auto& [kind, name] : entries) add({name, kind});
  }

  /// The dialects, or what can follow the part of a name that ends with a dot.
  void addOperations() {
    const Piece* start = &cursor_.here();
    while (cursor_.before(*start).token.is(".") &&
           cursor_.before(cursor_.before(*start)).token.isWord()) {
      start = &cursor_.before(cursor_.before(*start));
    }
    const std::string_view prefix =
        (*snapshot_.text())[{cursor_.offsetOf(*start), cursor_.word().begin}];
    for (const std::string& name : ir::listKnownOperations(snapshot_.context())) {
      if (prefix.empty()) {
        add({std::string(ir::dialectOf(name)), kDialect});
      } else if (name.starts_with(prefix)) {
        const ir::OpDefinition* op = snapshot_.findOperation(name);
        const auto& included = snapshot_.analysis().operations;
        add({name.substr(prefix.size()), kOperation, op != nullptr ? getSignature(*op).label : "",
             included.contains(name) ? included.at(name)->summary : ""});
      }
    }
  }

  void addAttributes(const Piece& opening) {
    const ir::OpDefinition* op = cursor_.findOperation(opening);
    if (op == nullptr) return;
    for (const ir::AttributeDefinition& each : op->attributes) {
      add({std::string(each.name.getValue()), kField, "Attr", describeAttribute(each)});
    }
  }

  void addCases(const ir::AttributeConstraint& constraint) {
    if (!constraint.enumeration) return;
    for (const ir::EnumDefinition::Case& each : constraint.enumeration->cases) {
      const bool isWord = std::ranges::all_of(each.keyword, isWordCharacter);
      add({isWord ? each.keyword : quote(each.keyword), kEnumCase});
    }
  }

  void addAfterDot(const Piece& dot) {
    const Piece& last = cursor_.before(dot);
    if (dot.role == Role::kPrefix) {
      addCasesOfAttribute(dot);
    } else if (const std::optional<pdll::Type> type = cursor_.findType(last)) {
      addMembers(*type);
    } else if (const pdll::Function* function = cursor_.findFunction(last);
               function != nullptr && function->cases) {
      addCases(*function->cases);
    }
  }

  void addCasesOfAttribute(const Piece& dot) {
    const Piece& opening = cursor_.at(dot.open);
    const ir::OpDefinition* op =
        opening.role == Role::kAttributes ? cursor_.findOperation(opening) : nullptr;
    if (op == nullptr) return;
    const Piece* key = &dot;
    while (key->previous != dot.open && !cursor_.before(*key).token.is(","))
      key = &cursor_.before(*key);
    for (const ir::AttributeDefinition& each : op->attributes) {
      if (each.name.getValue() == key->token.text) addCases(each.constraint);
    }
  }

  void addMembers(const pdll::Type& type) {
    for (size_t i = 0; i < type.elements.size(); ++i) {
      if (!type.labels[i].empty()) add({type.labels[i], kField, type.elements[i].str()});
      add({std::to_string(i), kField, type.elements[i].str()});
    }
    const ir::OpDefinition* op = snapshot_.findOperation(type.opName);
    for (size_t i = 0; op != nullptr && i < op->results.size(); ++i) {
      const ir::ValueGroup& group = op->results[i];
      if (!group.name.empty())
        add({group.name, kField, declareGroup(group, false), group.type.describe()});
      add({std::to_string(i), kField, declareGroup(group, false), group.type.describe()});
    }
  }

  void addConstraints() {
    addKeywords({"Value", "ValueRange", "Attr", "Type", "TypeRange", "Op", "Region", "Block"});
    for (const pdll::Function* function : listFunctions()) {
      if (!function->isRewrite && function->parameters.size() == 1) addFunction(*function);
    }
  }

  /// The definition of a variable for the group that is next in an operation's list.
  void addGroup() {
    const uint32_t open = cursor_.here().open;
    const Piece& opening = cursor_.at(open);
    const bool isType = opening.role == Role::kResultTypes;
    const ir::OpDefinition* op = startsItem() && (isType || opening.role == Role::kOperands)
                                     ? cursor_.findOperation(opening)
                                     : nullptr;
    if (op == nullptr) return;
    const std::vector<ir::ValueGroup>& groups = isType ? op->results : op->operands;
    const size_t index = cursor_.countCommas(open);
    if (index < groups.size() && !cursor_.locals().contains(groups[index].name)) {
      add({declareGroup(groups[index], isType), kField, isType ? "result" : "operand",
           groups[index].type.describe()});
    }
  }

  void addAnything() {
    const Piece& here = cursor_.here();
    const Piece& previous = cursor_.before(here);
    if (here.open == Piece::kNone && addAtTopLevel()) return;
    if (previous.endsOperand() && !previous.token.is("}")) {
      addKeywords({"with", "is", "for", "in", "if"});
      return;
    }
    addGroup();
    for (const auto& [name, symbol] : cursor_.locals()) {
      const auto* variable = std::get_if<const pdll::Variable*>(symbol);
      if (symbol != nullptr && variable == nullptr) continue;
      add({std::string(name), kVariable,
           variable != nullptr && isKnown((*variable)->type) ? (*variable)->type.str() : ""});
    }
    if (previous.role == Role::kBlock || previous.token.is(";") || previous.token.is("=>")) {
      addKeywords({"let", "replace", "erase", "rewrite", "return"});
    }
    addKeywords({"op", "attr", "type", "not", "commutative", "any", "all"});
    for (const pdll::Function* function : listFunctions()) addFunction(*function);
  }

  /// Returns false after `=>`, where a statement stands.
  bool addAtTopLevel() {
    const Piece* piece = &cursor_.before(cursor_.here());
    if (piece->token.text.empty() || piece->token.is(";") || piece->token.is("}") ||
        cursor_.before(*piece).token.text == "#include") {
      addKeywords({"Pattern", "Constraint", "Rewrite", "#include"});
      return true;
    }
    bool hasWith = false;
    for (; !piece->token.is("Pattern"); piece = &cursor_.before(*piece)) {
      if (piece->token.is("=>") || piece->token.text.empty()) return false;
      hasWith = hasWith || piece->token.is("with");
    }
    if (hasWith) addKeywords({"benefit", "recursion", "keep_attrs", "tablegen_order"});
    if (!hasWith) addKeywords({"with"});
    return true;
  }

  const Snapshot& snapshot_;
  Cursor cursor_;
  Completions result_;
  std::set<std::string> labels_;
};

}  // namespace

Completions complete(const Snapshot& snapshot, size_t offset, bool hasAsked) {
  return Completer(snapshot, offset).run(hasAsked);
}

std::optional<CallInProgress> findCallInProgress(const Snapshot& snapshot, size_t offset) {
  const Cursor cursor(snapshot, offset);
  for (uint32_t open = cursor.here().open; open != Piece::kNone; open = cursor.at(open).open) {
    const Piece& opening = cursor.at(open);
    if (opening.role == Role::kBlock) break;
    if (opening.role == Role::kCall) {
      const Piece& keyword = cursor.before(cursor.before(opening));
      const pdll::Function* function = cursor.findFunction(cursor.before(opening));
      if (function == nullptr || keyword.token.is("Constraint") || keyword.token.is("Rewrite"))
        break;
      Signature signature = getSignature(*function);
      return CallInProgress{std::move(signature.label), std::move(signature.parameters),
                            cursor.countCommas(open), getDocumentation(snapshot, function)};
    }
    if (opening.role == Role::kOperands || opening.role == Role::kResultTypes) {
      const ir::OpDefinition* op = cursor.findOperation(opening);
      if (op == nullptr) break;
      Signature signature = getSignature(*op);
      return CallInProgress{
          std::move(signature.label),
          std::move(opening.role == Role::kOperands ? signature.parameters : signature.results),
          cursor.countCommas(open), getDocumentation(snapshot, OperationSymbol{op->name})};
    }
  }
  return std::nullopt;
}

}  // namespace pdlvm::ide
