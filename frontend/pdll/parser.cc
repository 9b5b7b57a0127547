#include "pdlvm/frontend/pdll/parser.h"

#include <fmt/core.h>

namespace pdlvm::pdll {

void Parser::Nesting::deepen() {
  constexpr size_t kMaxDepth = 200;
  if (++parser_.depth_ > kMaxDepth) {
    parser_.failHere(fmt::format("expressions and blocks nest more than {} deep", kMaxDepth));
  }
}

bool Parser::takeIf(std::string_view spelling) {
  if (!token_.is(spelling)) return false;
  take();
  return true;
}

void Parser::expect(std::string_view spelling, std::string_view purpose) {
  if (!takeIf(spelling)) failHere(fmt::format("expected `{}` {}", spelling, purpose));
}

Name Parser::takeName() {
  const Token token = take();
  return {std::string(token.text), token.at};
}

}  // namespace pdlvm::pdll
