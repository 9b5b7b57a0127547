#include "pdlvm/analysis/ide/fixes.h"

#include "pdlvm/analysis/ide/description.h"
#include "pdlvm/frontend/pdll/walk.h"

namespace pdlvm::ide {
namespace {

/// A diagnostic often stands at the start of an expression, and the word is further on in that.
class WordFinder final : public pdll::Visitor {
 public:
  WordFinder(const SourcePosition& at, const std::string& word) : at_(at), word_(word) {}

  const std::optional<pdll::Position>& found() const { return found_; }

 private:
  bool isHere(const pdll::Position& at) const {
    return at.line == at_.line && at.column == at_.column;
  }
  void consider(const std::string& text, const pdll::Position& at) {
    if (text == word_) found_ = at;
  }

  void visit(const pdll::Variable& variable) override {
    if (!isHere(variable.name.at)) return;
    for (const pdll::ConstraintUse& use : variable.constraints) {
      if (use.core) consider(use.core->opName, use.opNameAt);
    }
  }

  void visit(const pdll::ConstraintUse& use) override {
    if (use.core && isHere(use.at)) consider(use.core->opName, use.opNameAt);
  }

  void visit(const pdll::Expr& expr) override {
    const auto* op = std::get_if<pdll::OpExpr>(&expr.form);
    for (size_t i = 0; op != nullptr && i < op->attributeNames.size(); ++i) {
      if (isHere(expr.at) || isHere(op->attributeValues[i].at))
        consider(op->attributeNames[i].text, op->attributeNames[i].at);
    }
    if (!isHere(expr.at)) return;
    if (op != nullptr) {
      consider(op->name.text, op->name.at);
      for (const pdll::Name& name : op->alternatives) consider(name.text, name.at);
    }
    // In a chain, the innermost that has no type is the one that has failed.
    const auto* member = std::get_if<pdll::Member>(&expr.form);
    if (member != nullptr && !isKnown(expr.type)) consider(member->name, member->nameAt);
    if (const auto* enumCase = std::get_if<pdll::EnumCase>(&expr.form)) {
      consider(enumCase->keyword, {expr.at.file, expr.at.line, expr.at.column + 1});
    }
  }

  const SourcePosition& at_;
  const std::string& word_;
  std::optional<pdll::Position> found_;
};

}  // namespace

std::optional<Edit> findFix(const Snapshot& snapshot, const Diagnostic& diagnostic) {
  if (!diagnostic.correction) return std::nullopt;
  const auto& [written, meant] = *diagnostic.correction;
  const Text& text = *snapshot.text();
  size_t offset = text.toOffset(diagnostic.position.line, diagnostic.position.column);

  WordFinder finder(diagnostic.position, written);
  for (const pdll::Pattern& each : snapshot.analysis().patterns) {
    if (each.at.file == text.path() && text.rangeOf(each.span).touches(offset)) finder.walk(each);
  }
  for (const pdll::Function& each : snapshot.analysis().functions) {
    if (each.name.at.file == text.path() && text.rangeOf(each.span).touches(offset))
      finder.walk(each);
  }
  if (finder.found()) offset = text.toOffset(finder.found()->line, finder.found()->column);
  if (findWord(text.contents().substr(offset, written.size() + 1), written) != 0)
    return std::nullopt;
  return Edit{{offset, offset + written.size()}, meant};
}

}  // namespace pdlvm::ide
