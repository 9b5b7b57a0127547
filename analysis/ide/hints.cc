#include "pdlvm/analysis/ide/hints.h"

#include <algorithm>
#include <utility>

#include "pdlvm/analysis/ide/description.h"
#include "pdlvm/frontend/pdll/walk.h"

namespace pdlvm::ide {
namespace {

class HintFinder final : public pdll::Visitor {
 public:
  HintFinder(const Snapshot& snapshot, Range range)
      : snapshot_(snapshot), text_(*snapshot.text()), range_(range) {}

  std::vector<Hint> run() {
    const auto isShown = [&](const pdll::Position& at, std::string_view span) {
      return at.file == text_.path() && text_.rangeOf(span).begin <= range_.end &&
             range_.begin <= text_.rangeOf(span).end;
    };
    for (const pdll::Pattern& each : snapshot_.analysis().patterns) {
      if (isShown(each.at, each.span)) walk(each);
    }
    for (const pdll::Function& each : snapshot_.analysis().functions) {
      if (isShown(each.name.at, each.span)) walk(each);
    }
    std::erase_if(hints_, [&](const Hint& hint) { return !range_.touches(hint.offset); });
    std::ranges::stable_sort(hints_, {}, &Hint::offset);
    return std::move(hints_);
  }

 private:
  void visit(const pdll::Variable& variable) override {
    const pdll::Name& name = variable.name;
    const bool isEvident =
        !variable.constraints.empty() ||
        (variable.initializer && std::holds_alternative<pdll::OpExpr>(variable.initializer->form));
    if (isEvident || name.text.empty() || !isKnown(variable.type)) return;
    hints_.push_back({text_.toOffset(name.at.line, name.at.column) + name.text.size(),
                      ": " + variable.type.str(), /*isType=*/true});
  }

  void visit(const pdll::Expr& expr) override {
    if (const auto* call = std::get_if<pdll::Call>(&expr.form)) {
      // The library's name for a lone argument says nothing.
      if (!call->callee || call->function == nullptr ||
          (call->function->isBuiltin && call->arguments.size() == 1))
        return;
      const std::vector<pdll::Variable>& parameters = call->function->parameters;
      for (size_t i = 0; i < std::min(parameters.size(), call->arguments.size()); ++i)
        label(call->arguments[i], parameters[i].name.text);
    } else if (const auto* op = std::get_if<pdll::OpExpr>(&expr.form)) {
      const ir::OpDefinition* definition = snapshot_.findOperation(op->name.text);
      if (definition == nullptr) return;
      labelGroups(op->operands.items, definition->operands);
      labelGroups(op->types.items, definition->results);
    }
  }

  void labelGroups(const std::vector<pdll::Expr>& items,
                   const std::vector<ir::ValueGroup>& groups) {
    if (items.size() != groups.size()) return;
    for (size_t i = 0; i < items.size(); ++i) label(items[i], groups[i].name);
  }

  void label(const pdll::Expr& argument, const std::string& name) {
    if (name.empty() || argument.span.empty() ||
        findWord(argument.span.substr(0, name.size() + 1), name) == 0)
      return;
    hints_.push_back({text_.rangeOf(argument.span).begin, name + ":"});
  }

  const Snapshot& snapshot_;
  const Text& text_;
  Range range_;
  std::vector<Hint> hints_;
};

}  // namespace

std::vector<Hint> findHints(const Snapshot& snapshot, Range range) {
  return HintFinder(snapshot, range).run();
}

}  // namespace pdlvm::ide
