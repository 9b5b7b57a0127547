#include "pdlvm/frontend/format/format.h"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "pdlvm/frontend/format/gaps.h"
#include "pdlvm/frontend/format/line_breaker.h"
#include "pdlvm/frontend/pdll/parser.h"
#include "pdlvm/support/encoding.h"

namespace pdlvm::format {
namespace {

using pdll::Piece;
using pdll::Role;
using pdll::Token;

std::string_view withoutTrailingSpace(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t") + 1);
}

/// Cuts the text into runs of cells, between the line ends that blocks, statements and comments
/// force.
class Layouter {
 public:
  explicit Layouter(std::string_view text) : pieces_(pdll::findRoles(text)) {}

  std::string run() {
    for (size_t i = 0; i < pieces_.size(); ++i) {
      if (pieces_[i].role == Role::kComment) {
        addComment(i);
      } else {
        addToken(i);
      }
    }
    endLine();
    return std::move(out_);
  }

 private:
  static constexpr size_t kIndent = 2;
  static constexpr size_t kContinuation = 4;

  /// The statements of a block, or the declarations of the file.
  struct Scope {
    size_t indent = 0;
    /// How many brackets are open in the statement in hand.
    size_t depth = 0;
    bool isInStatement = false;
    bool hasArrow = false;
    bool isEmpty = true;
  };

  size_t lineBreaksBefore(size_t index) const {
    if (index == 0) return 1;
    const std::string_view before = pieces_[index - 1].token.text;
    return std::count(before.data() + before.size(), pieces_[index].token.text.data(), '\n');
  }

  bool closesBlock(size_t index) const {
    return pieces_[index].role == Role::kClose && pieces_[pieces_[index].open].role == Role::kBlock;
  }

  /// Of a line that starts with `piece`.
  size_t indentOf(const Piece& piece) const {
    constexpr size_t kDeepest = 8;
    const Scope& scope = scopes_.back();
    if (!scope.isInStatement || (piece.role == Role::kBlock && scope.depth == 0))
      return scope.indent;
    const size_t margin = scope.indent + (scope.hasArrow ? kIndent : 0);
    if (scope.depth == 0)
      return margin + (piece.token.is("=>") || piece.token.is("with") ? kIndent : kContinuation);
    return margin + kContinuation + (kIndent * std::min(scope.depth - 1, kDeepest));
  }

  void flush() {
    if (cells_.empty()) return;
    lastIndent_ = breakLines(cells_, out_);
    cells_.clear();
  }

  void endLine() {
    flush();
    if (!out_.empty() && out_.back() != '\n') out_ += '\n';
  }

  /// For a statement, or a comment between two.
  void startItem(size_t index) {
    endLine();
    if (!std::exchange(scopes_.back().isEmpty, false) && lineBreaksBefore(index) > 1) out_ += '\n';
  }

  void addComment(size_t index) {
    const std::string_view text = withoutTrailingSpace(pieces_[index].token.text);
    if (lineBreaksBefore(index) == 0) {
      flush();
      out_ += out_.ends_with('\n') ? "" : "  ";
      trailingColumn_ = out_.size() - (out_.rfind('\n') + 1);
    } else if (continuesTrailingComment(index)) {
      out_.append(trailingColumn_, ' ');
    } else {
      endLine();
      if (!scopes_.back().isInStatement) startItem(index);
      out_.append(indentOf(pieces_[index]), ' ');
      trailingColumn_ = 0;
    }
    out_.append(text).append("\n");
  }

  bool continuesTrailingComment(size_t index) const {
    if (trailingColumn_ == 0 || lineBreaksBefore(index) != 1) return false;
    const Piece& above = pieces_[index - 1];
    return above.role == Role::kComment && above.token.at.column == pieces_[index].token.at.column;
  }

  void addToken(size_t index) {
    constexpr size_t kCostOfLine = 15;
    constexpr size_t kCostOfDepth = 10;
    const Piece& piece = pieces_[index];
    Cell cell{.text = piece.token.text, .indent = indentOf(piece)};
    if (closesBlock(index)) {
      if (index != piece.open + 1) endLine();
      cell.indent = scopes_.back().indent - kIndent;
      scopes_.pop_back();
    } else if (!std::exchange(scopes_.back().isInStatement, true)) {
      startItem(index);
    } else {
      cell.hasSpace = needsSpaceBefore(pieces_, index);
      cell.breakCost = costOfBreakBefore(pieces_, index);
      cell.partsClauses = cell.breakCost && startsClause(pieces_, index);
      if (cell.breakCost) *cell.breakCost += kCostOfLine + (kCostOfDepth * scopes_.back().depth);
    }
    cells_.push_back(cell);

    Scope& scope = scopes_.back();
    if (piece.role == Role::kBlock) {
      openBlock(index);
    } else if (piece.isOpening()) {
      ++scope.depth;
    } else if (piece.role == Role::kClose && !closesBlock(index)) {
      --scope.depth;
    } else if (endsStatement(index)) {
      scope.isInStatement = scope.hasArrow = false;
    } else if (piece.token.is("=>") && scope.depth == 0) {
      scope.hasArrow = true;
    }
  }

  void openBlock(size_t index) {
    if (!closesBlock(index + 1)) flush();
    // Within brackets, a block belongs to the line that opens it.
    const size_t outer = scopes_.back().depth == 0 ? scopes_.back().indent : lastIndent_;
    scopes_.push_back({.indent = outer + kIndent});
  }

  bool endsStatement(size_t index) const {
    const Piece& piece = pieces_[index];
    if (piece.token.is(";")) return true;
    if (scopes_.size() != 1 || piece.previous == Piece::kNone) return false;
    // After `=>`, a declaration goes on to its `;`.
    if (closesBlock(index)) return scopes_.back().depth == 0 && !scopes_.back().hasArrow;
    return pieces_[piece.previous].token.kind == Token::Kind::kDirective;
  }

  std::vector<Piece> pieces_;
  std::vector<Scope> scopes_{1};
  std::vector<Cell> cells_;
  size_t lastIndent_ = 0;
  /// Of the last comment, if that follows code on its line. Otherwise 0.
  size_t trailingColumn_ = 0;
  std::string out_;
};

Status checkSyntax(const Source& source) {
  pdll::Failures failures;
  pdll::Parser parser(source, failures);
  while (!failures.list().isFull() && parser.parseDeclaration()) {
  }
  return ErrorList::join(std::move(failures.list().errors()));
}

/// The first token of `before` that `after` does not have in the same place.
std::optional<Token> findChangedToken(std::string_view before, std::string_view after) {
  const std::vector<Token> old = pdll::tokenize(before);
  const auto textOf = [](const Token& token) { return withoutTrailingSpace(token.text); };
  const auto changed = std::ranges::mismatch(old, pdll::tokenize(after), {}, textOf, textOf).in1;
  return changed != old.end() ? std::optional(*changed) : std::nullopt;
}

/// Changes the line ends between tokens, and not those within one.
std::string withCarriageReturns(std::string_view text) {
  std::string result;
  const char* done = text.data();
  const auto copyGapUpTo = [&](const char* end) {
    for (; done != end; ++done) result += *done == '\n' ? "\r\n" : std::string(1, *done);
  };
  for (const Token& token : pdll::tokenize(text)) {
    copyGapUpTo(token.text.data());
    result += token.text;
    done += token.text.size();
  }
  copyGapUpTo(text.data() + text.size());
  return result;
}

}  // namespace

Result<std::string> formatPdll(const Source& source) {
  PDLVM_TRY(checkSyntax(source));
  const std::string_view text = withoutByteOrderMark(source.text);
  std::string formatted = Layouter(text).run();
  // Two tokens can run together, as those of `1 .5` would.
  if (const std::optional<Token> token = findChangedToken(text, formatted)) {
    return Diagnostic({std::string(source.name), token->at.line, token->at.column},
                      "this would mean something else without the white space after it");
  }
  if (text.substr(0, text.find('\n')).ends_with('\r')) formatted = withCarriageReturns(formatted);
  return std::string(source.text.substr(0, source.text.size() - text.size())) + formatted;
}

}  // namespace pdlvm::format
