#include "pdlvm/analysis/ide/cursor.h"

#include <algorithm>
#include <set>

#include "pdlvm/analysis/ide/description.h"

namespace pdlvm::ide {

using pdll::Piece;
using pdll::Role;

Cursor::Cursor(const Snapshot& snapshot, size_t offset)
    : snapshot_(snapshot), word_{offset, offset} {
  const std::string_view contents = snapshot.text()->contents();
  while (word_.begin != 0 && isWordCharacter(contents[word_.begin - 1])) --word_.begin;
  text_.append(contents.substr(0, word_.begin)).append(kPlaceholder);
  pieces_ = pdll::findRoles(text_);
  findLocals();
}

bool Cursor::definesName(uint32_t index) const {
  const Piece& piece = pieces_[index];
  const Piece& previous = before(piece);
  if (!piece.token.isName() || piece.role != Role::kWord || previous.token.is(".")) return false;
  const bool isLocalFunction = piece.open != Piece::kNone &&
                               (previous.token.is("Constraint") || previous.token.is("Rewrite"));
  const auto isFor = [](const Piece& each) {
    return each.role == Role::kKeyword && each.token.text == "for";
  };
  const bool isLoopVariable =
      isFor(previous) || (previous.token.is(",") && isFor(before(before(previous))));
  return previous.token.is("let") || isLocalFunction || isLoopVariable ||
         pieces_[index + 1].token.is(":");
}

void Cursor::findLocals() {
  const auto startsFunction = [](const Piece& each) {
    return each.token.is("Constraint") || each.token.is("Rewrite");
  };
  // The blocks in which the search has gone back past a `;`.
  std::set<uint32_t> pastStatement;
  for (uint32_t index = here().previous; index != Piece::kNone; index = at(index).previous) {
    const Piece& piece = pieces_[index];
    const Piece& opening = at(piece.open);
    const bool endsStatement = piece.token.is(";");
    if (piece.open == Piece::kNone && (endsStatement || piece.token.is("Pattern"))) return;
    if (endsStatement) pastStatement.insert(piece.open);

    if (piece.role == Role::kClose && opening.role == Role::kBlock) {
      if (opening.open == Piece::kNone) return;
      // What a region binds may be used after it.
      const Piece& head = before(opening);
      if (!head.token.is("^") && !before(at(head.open)).token.is("^")) index = piece.open;
    } else if (definesName(index)) {
      const bool isParameter =
          opening.role == Role::kCall &&
          (startsFunction(before(opening)) || startsFunction(before(before(opening))));
      if (isParameter && pastStatement.contains(opening.open)) continue;
      const Occurrence* known = snapshot_.index().find(offsetOf(piece));
      locals_.emplace(piece.token.text,
                      known != nullptr && known->isDefinition ? &known->symbol : nullptr);
    }
  }
}

bool Cursor::canSee(const pdll::Function& function) const {
  const Text& text = *snapshot_.text();
  if (function.name.at.file != text.path()) return true;
  return text.rangeOf(function.span).end <= word_.begin;
}

const ir::OpDefinition* Cursor::findOperation(const Piece& bracket) const {
  const std::string_view name = readOpName(pieces_, bracket.opName);
  if (name.find('.') != std::string_view::npos || name.empty())
    return snapshot_.findOperation(name);
  const std::optional<pdll::Type> model = findType(at(bracket.opName + 1));
  return model ? snapshot_.findOperation(model->opName) : nullptr;
}

const pdll::Function* Cursor::findFunction(const Piece& word) const {
  if (const auto local = locals_.find(word.token.text); local != locals_.end()) {
    const auto* function = std::get_if<const pdll::Function*>(local->second);
    return function != nullptr ? *function : nullptr;
  }
  const auto& functions = snapshot_.index().functions();
  const auto found = functions.find(word.token.text);
  return found != functions.end() ? found->second : nullptr;
}

std::optional<pdll::Type> Cursor::findType(const Piece& last) const {
  if (last.role == Role::kClose) {
    const Piece& opening = at(last.open);
    if (opening.opName != Piece::kNone)
      return pdll::Type::op(std::string(readOpName(pieces_, opening.opName)));
    const pdll::Function* callee =
        opening.role == Role::kCall ? findFunction(before(opening)) : nullptr;
    return callee != nullptr ? std::optional(callee->resultType) : std::nullopt;
  }
  const bool isMember = before(last).token.is(".");
  const Piece& name = isMember ? before(before(last)) : last;
  const auto local = locals_.find(name.token.text);
  const auto* variable =
      local != locals_.end() ? std::get_if<const pdll::Variable*>(local->second) : nullptr;
  if (variable == nullptr || !isKnown((*variable)->type)) return std::nullopt;
  const pdll::Type& type = (*variable)->type;
  if (!isMember) return type;
  for (size_t i = 0; i < type.elements.size(); ++i) {
    if (type.labels[i] == last.token.text || std::to_string(i) == last.token.text)
      return type.elements[i];
  }
  return std::nullopt;
}

size_t Cursor::countCommas(uint32_t open) const {
  return std::count_if(pieces_.begin() + open, pieces_.end(),
                       [&](const Piece& each) { return each.open == open && each.token.is(","); });
}

}  // namespace pdlvm::ide
