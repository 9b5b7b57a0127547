#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/analysis/ide/index.h"

namespace pdlvm::ide {

/// What surrounds a place where the user is typing. The statement there seldom parses, so this goes
/// by the tokens before it, and asks the snapshot only what they name.
class Cursor {
 public:
  /// The names that have been defined within the declaration, and are in scope. One whose
  /// statement does not parse has no symbol.
  using Locals = std::map<std::string_view, const Symbol*>;

  Cursor(const Snapshot& snapshot, size_t offset);
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;
  ~Cursor() = default;

  /// The part of a name that has been typed.
  Range word() const { return word_; }
  /// Stands for that name, unless the cursor is within a comment or a string. Then it is that.
  const pdll::Piece& here() const { return pieces_.back(); }
  bool isInCode() const { return here().token.text == kPlaceholder; }
  /// For `Piece::kNone`, one that is nothing.
  const pdll::Piece& at(uint32_t index) const {
    return index == pdll::Piece::kNone ? nothing_ : pieces_[index];
  }
  const pdll::Piece& before(const pdll::Piece& piece) const { return at(piece.previous); }
  size_t offsetOf(const pdll::Piece& piece) const {
    return static_cast<size_t>(piece.token.text.data() - text_.data());
  }

  const Locals& locals() const { return locals_; }
  /// Whether it is defined before the cursor.
  bool canSee(const pdll::Function& function) const;

  /// The operation that one of its brackets belongs to, or null.
  const ir::OpDefinition* findOperation(const pdll::Piece& bracket) const;
  /// The function that a word names, or null.
  const pdll::Function* findFunction(const pdll::Piece& word) const;
  /// The type of the expression that ends with `last`, if it is easy to tell.
  std::optional<pdll::Type> findType(const pdll::Piece& last) const;
  /// The index of the item that the cursor is in, among those in the bracket at `open`.
  size_t countCommas(uint32_t open) const;

 private:
  static constexpr std::string_view kPlaceholder = "cursor";

  void findLocals();
  bool definesName(uint32_t index) const;

  const Snapshot& snapshot_;
  Range word_;
  std::string text_;
  std::vector<pdll::Piece> pieces_;
  const pdll::Piece nothing_{.role = pdll::Role::kInfix};
  Locals locals_;
};

}  // namespace pdlvm::ide
