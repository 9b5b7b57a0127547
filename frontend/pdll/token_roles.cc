#include "pdlvm/frontend/pdll/token_roles.h"

#include <initializer_list>
#include <utility>

namespace pdlvm::pdll {
namespace {

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> words) {
  return isAmong(text, {words.begin(), words.end()});
}

class RoleFinder {
 public:
  std::vector<Piece> run(std::string_view text) {
    constexpr size_t kBytesPerToken = 3;
    pieces_.reserve(text.size() / kBytesPerToken);
    Lexer lexer({}, text);
    for (Token token = lexer.nextOrComment(); token.kind != Token::Kind::kEnd;
         token = lexer.nextOrComment())
      add(token);
    return std::move(pieces_);
  }

 private:
  const Piece& at(uint32_t index) const {
    return index == Piece::kNone ? nothing_ : pieces_[index];
  }

  void add(const Token& token) {
    const bool followsDot = at(previous_).token.is(".");
    if (token.kind == Token::Kind::kDirective ||
        (token.is("Pattern") && !followsDot && token.at.column == 1)) {
      open_ = Piece::kNone;
    }
    Piece piece{token, Role::kComment, open_, previous_};
    const auto index = static_cast<uint32_t>(pieces_.size());
    if (token.kind != Token::Kind::kComment) {
      piece.role = token.kind == Token::Kind::kPunctuation ? classifyPunctuation(piece)
                                                           : classifyWord(token);
      if (piece.role == Role::kOpName) piece.opName = index;
      previous_ = index;
    }
    if (piece.isOpening()) open_ = index;
    pieces_.push_back(piece);
  }

  Role classifyWord(const Token& token) const {
    const Piece& before = at(previous_);
    if (before.token.is(".") || at(open_).role == Role::kOpName) return Role::kWord;
    if (token.kind == Token::Kind::kIdentifier) {
      const bool followsOperand = before.endsOperand() && at(before.open).role != Role::kBlock;
      const bool isSoft = isOneOf(token.text, {"for", "in", "if", "is"});
      return isSoft && (before.role == Role::kWord || followsOperand) ? Role::kKeyword
                                                                      : Role::kWord;
    }
    const bool isWord =
        token.kind != Token::Kind::kKeyword || token.isName() ||
        isOneOf(token.text, {"_", "Attr", "Op", "Type", "TypeRange", "Value", "ValueRange"});
    return isWord && token.kind != Token::Kind::kDirective ? Role::kWord : Role::kKeyword;
  }

  /// The last bracket of the `op<...>` expression that ends just before, or else `nothing_`.
  const Piece& lastPartOfOp() const {
    const Piece& opening = at(previous_).role == Role::kClose ? at(at(previous_).open) : nothing_;
    return at(at(opening.opName).previous).token.is("op") ? opening : nothing_;
  }

  Role classifyOpening(Piece& piece) const {
    const Piece& before = at(previous_);
    const std::string_view text = piece.token.text;
    const Piece& last = lastPartOfOp();
    for (const auto& [bracket, role] :
         {std::pair("(", Role::kOperands), std::pair("[", Role::kParts),
          std::pair("{", Role::kAttributes)}) {
      if (text != bracket || !last.isOpening() || last.role >= role) continue;
      piece.opName = last.opName;
      return role;
    }
    if (text == "{") return Role::kBlock;
    if (text == "[") return before.endsOperand() ? Role::kSubscript : Role::kList;
    if (before.token.is("->") && before.opName != Piece::kNone) {
      piece.opName = before.opName;
      return Role::kResultTypes;
    }
    const bool isAnonymous = before.token.is("Constraint") || before.token.is("Rewrite") ||
                             (before.token.is("^") && before.role == Role::kPrefix);
    return before.endsOperand() || isAnonymous ? Role::kCall : Role::kGroup;
  }

  /// Whatever has been left open within the bracket ends with it. Only `}` looks beyond a brace.
  Role close(Piece& piece, std::string_view opening) {
    constexpr int kMostLeftOpen = 8;
    uint32_t index = open_;
    for (int i = 0; i < kMostLeftOpen && index != Piece::kNone; ++i, index = at(index).open) {
      if (at(index).token.text == opening) {
        piece.open = index;
        open_ = at(index).open;
        return Role::kClose;
      }
      if (at(index).token.is("{")) break;
    }
    return Role::kInfix;
  }

  Role classifyPunctuation(Piece& piece) {
    const Piece& before = at(previous_);
    const std::string_view text = piece.token.text;
    if (isOneOf(text, {"(", "[", "{"})) return classifyOpening(piece);
    if (piece.token.is(")")) return close(piece, "(");
    if (piece.token.is("]")) return close(piece, "[");
    if (piece.token.is("}")) return close(piece, "{");
    if (piece.token.is(">") && at(open_).token.is("<")) return close(piece, "<");
    if (piece.token.is("<") && before.token.kind == Token::Kind::kKeyword &&
        !at(before.previous).token.is(".")) {
      if (isOneOf(before.token.text, {"op", "Op"})) return Role::kOpName;
      if (isOneOf(before.token.text, {"attr", "type", "Attr", "Value", "ValueRange"}))
        return Role::kAngle;
    }
    if (piece.token.is("->")) piece.opName = lastPartOfOp().opName;
    while (piece.token.is(";") && open_ != Piece::kNone && at(open_).role != Role::kBlock)
      open_ = at(open_).open;
    return isOneOf(text, {"-", "~", "^", "."}) && !before.endsOperand() ? Role::kPrefix
                                                                        : Role::kInfix;
  }

  const Piece nothing_{.role = Role::kInfix};
  std::vector<Piece> pieces_;
  uint32_t open_ = Piece::kNone;
  uint32_t previous_ = Piece::kNone;
};

}  // namespace

std::vector<Piece> findRoles(std::string_view text) { return RoleFinder().run(text); }

}  // namespace pdlvm::pdll
