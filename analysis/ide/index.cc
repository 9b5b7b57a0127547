#include "pdlvm/analysis/ide/index.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "pdlvm/frontend/pdll/walk.h"
#include "pdlvm/support/overloaded.h"

namespace pdlvm::ide {

using pdll::Piece;
using pdll::Role;

class Index::Builder final : public pdll::Visitor {
 public:
  Builder(const Snapshot& snapshot, Index& index) : snapshot_(snapshot), index_(index) {}

  void add(const pdll::Position& at, size_t length, Symbol symbol, bool isDefinition = false) {
    const TextPtr text =
        length != 0 && !isBundled(at.file) ? snapshot_.findSource(at.file) : nullptr;
    if (!text) return;
    const size_t begin = text->toOffset(at.line, at.column);
    index_.byFile_[text].push_back({{begin, begin + length}, std::move(symbol), isDefinition});
  }

  /// Adds what the tree lacks. `found` is sorted, and stays so.
  void addByTokens(const Text& text, std::vector<Occurrence>& found) const {
    const std::vector<Piece> pieces = pdll::findRoles(text.contents());
    std::vector<Occurrence> more;
    for (uint32_t i = 0; i < pieces.size(); ++i) {
      const Piece& piece = pieces[i];
      if (!piece.token.isWord() || piece.previous == Piece::kNone) continue;
      const Range range = text.rangeOf(piece.token.text);
      const Occurrence* next = findFrom(found, range.begin);
      if (next != nullptr && next->range.begin == range.begin) continue;
      if (std::optional<Occurrence> occurrence = readWord(text, pieces, i))
        more.push_back(std::move(*occurrence));
    }
    const auto middle = found.insert(found.end(), more.begin(), more.end());
    std::ranges::inplace_merge(found, middle, {}, &Occurrence::range);
  }

 private:
  std::optional<Occurrence> readWord(const Text& text, std::span<const Piece> pieces,
                                     uint32_t index) const {
    const Piece& piece = pieces[index];
    const pdll::Token& before = pieces[piece.previous].token;
    const Range range = text.rangeOf(piece.token.text);
    if (before.is(".")) return std::nullopt;
    const Role within = piece.open != Piece::kNone ? pieces[piece.open].role : Role::kBlock;
    if (within == Role::kOpName) {
      const std::string_view name = readOpName(pieces, index - 1);
      if (name.find('.') == std::string_view::npos) return std::nullopt;
      return Occurrence{text.rangeOf(name), OperationSymbol{std::string(name)}};
    }
    if (within == Role::kAttributes && (before.is("{") || before.is(","))) {
      return Occurrence{range,
                        PartSymbol{std::string(readOpName(pieces, pieces[piece.open].opName)),
                                   std::string(piece.token.text)}};
    }
    // The checker leaves no trace of an enum's name, and none of a call that it has not reached.
    const auto function = index_.functions_.find(piece.token.text);
    if (function == index_.functions_.end() || isUsersOwn(function->second)) return std::nullopt;
    return Occurrence{range, function->second};
  }

  void visit(const pdll::Function& function) override {
    add(function.name.at, function.name.text.size(), &function, /*isDefinition=*/true);
    for (const pdll::Variable& each : function.parameters) index_.owners_[&each] = &function;
    for (const pdll::Variable& each : function.results) index_.owners_[&each] = &function;
  }

  void visit(const pdll::Variable& variable) override {
    add(variable.name.at, variable.name.text.size(), &variable, /*isDefinition=*/true);
  }

  void visit(const pdll::ConstraintUse& use) override {
    if (use.function != nullptr) add(use.at, use.name.size(), use.function);
  }

  void visit(const pdll::Expr& expr) override {
    if (const auto* reference = std::get_if<pdll::Reference>(&expr.form)) {
      if (reference->variable != nullptr) add(expr.at, reference->name.size(), reference->variable);
      if (reference->function != nullptr) add(expr.at, reference->name.size(), reference->function);
    } else if (const auto* member = std::get_if<pdll::Member>(&expr.form);
               member != nullptr && member->isGroup) {
      const std::string& op = member->object->type.opName;
      const std::vector<ir::ValueGroup>& groups = snapshot_.findOperation(op)->results;
      if (member->index < groups.size())
        add(member->nameAt, member->name.size(), PartSymbol{op, groups[member->index].name});
    }
  }

  const Snapshot& snapshot_;
  Index& index_;
};

Index::Index(const Snapshot& snapshot) : own_(&byFile_[snapshot.text()]) {
  const pdll::Analysis& analysis = snapshot.analysis();
  for (const Source& source : analysis.sources) {
    if (!isBundled(source.name)) byFile_.try_emplace(snapshot.findSource(source.name));
  }
  Builder builder(snapshot, *this);
  for (const pdll::Function& function : analysis.functions) {
    builder.walk(function);
    const auto [entry, isNew] = functions_.emplace(function.name.text, &function);
    if (!isNew && isBundled(entry->second->name.at.file)) entry->second = &function;
  }
  for (const pdll::Pattern& pattern : analysis.patterns) {
    builder.add(pattern.name.at, pattern.name.text.size(), &pattern, /*isDefinition=*/true);
    builder.walk(pattern);
  }
  for (auto& [text, occurrences] : byFile_) {
    std::ranges::stable_sort(occurrences, {}, &Occurrence::range);
    // A file can be included twice.
    occurrences.erase(std::ranges::unique(occurrences, {}, &Occurrence::range).begin(),
                      occurrences.end());
    builder.addByTokens(*text, occurrences);
  }
}

const Occurrence* Index::find(size_t offset) const {
  const auto after = std::ranges::upper_bound(
      *own_, offset, {}, [](const Occurrence& each) { return each.range.begin; });
  return after != own_->begin() && after[-1].range.touches(offset) ? &after[-1] : nullptr;
}

const pdll::Function* Index::findOwner(const pdll::Variable& variable) const {
  const auto found = owners_.find(&variable);
  return found != owners_.end() ? found->second : nullptr;
}

const Occurrence* findFrom(std::span<const Occurrence> occurrences, size_t offset) {
  const auto found = std::ranges::lower_bound(
      occurrences, offset, {}, [](const Occurrence& each) { return each.range.begin; });
  return found != occurrences.end() ? &*found : nullptr;
}

const pdll::Name* findName(const Symbol& symbol) {
  return std::visit(Overloaded{[](const auto* declaration) { return &declaration->name; },
                               [](const OperationSymbol&) -> const pdll::Name* { return nullptr; },
                               [](const PartSymbol&) -> const pdll::Name* { return nullptr; }},
                    symbol);
}

bool isUsersOwn(const Symbol& symbol) {
  const pdll::Name* name = findName(symbol);
  return name != nullptr && !isBundled(name->at.file) && !name->at.file.ends_with(".td");
}

std::string_view readOpName(std::span<const Piece> pieces, uint32_t open) {
  if (open == Piece::kNone || open + 1 == pieces.size()) return {};
  const char* begin = pieces[open + 1].token.text.data();
  const char* end = begin;
  for (const Piece& piece : pieces.subspan(open + 1)) {
    if (piece.token.text.data() != end || (!piece.token.isWord() && !piece.token.is("."))) break;
    end += piece.token.text.size();
  }
  return {begin, end};
}

}  // namespace pdlvm::ide
