#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "pdlvm/frontend/pdll/lexer.h"

/// What each token does, as far as its neighbours tell. That needs no tree, so it also works on
/// text that is half written.

namespace pdlvm::pdll {

enum class Role : uint8_t {
  /// A name, a literal, or a keyword that stands for a constraint.
  kWord,
  /// Also `for`, `in`, `if` and `is`, where they are no names.
  kKeyword,
  kComment,
  kPrefix,
  /// Any other punctuation that is no bracket.
  kInfix,
  kClose,

  // The opening brackets.
  /// After `op` or `Op`.
  kOpName,
  /// After `attr`, `type`, `Attr`, `Value` or `ValueRange`.
  kAngle,
  kOperands,
  /// An operation's regions and successors.
  kParts,
  kAttributes,
  kResultTypes,
  /// Arguments or parameters.
  kCall,
  kGroup,
  kList,
  kSubscript,
  kBlock,
};

struct Piece {
  static constexpr uint32_t kNone = UINT32_MAX;

  bool isOpening() const { return role >= Role::kOpName; }
  bool endsOperand() const { return role == Role::kWord || role == Role::kClose; }

  Token token;
  Role role = Role::kWord;
  /// The innermost bracket that is open before it. For a closing one, that which it closes.
  uint32_t open = kNone;
  /// The piece before it, comments aside.
  uint32_t previous = kNone;
  /// For the brackets of an operation, and its `->`: the `<` before its name.
  uint32_t opName = kNone;
};

std::vector<Piece> findRoles(std::string_view text);

}  // namespace pdlvm::pdll
