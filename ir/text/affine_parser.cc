#include "pdlvm/ir/text/affine_parser.h"

#include <fmt/core.h>

#include <limits>
#include <optional>
#include <unordered_map>
#include <vector>

#include "pdlvm/ir/text/limits.h"

namespace pdlvm::ir {
namespace {

using enum AffineExprKind;

/// Reads the names of dimensions and symbols, and then expressions in them.
class AffineParser {
 public:
  explicit AffineParser(AttributeParser& parser) : parser_(parser), context_(parser.getContext()) {
    parser_.parseDelimitedList(
        '(', ')', [&] { declare(AffineExpr::getDim(context_, numDims_++)); },
        "in dimensional identifier list");
    if (parser_.peek() != '[') return;
    parser_.parseDelimitedList(
        '[', ']', [&] { declare(AffineExpr::getSymbol(context_, numSymbols_++)); },
        "in symbol list");
  }

  AffineMapAttr parseResults() {
    std::vector<AffineExpr> results;
    parser_.parseDelimitedList(
        '(', ')', [&] { results.push_back(parseExpr()); }, "in affine map range");
    return AffineMapAttr::get(context_, numDims_, numSymbols_, results);
  }

  IntegerSetAttr parseConstraints() {
    std::vector<IntegerSetAttr::Constraint> constraints;
    parser_.parseDelimitedList(
        '(', ')', [&] { constraints.push_back(parseConstraint()); },
        "in integer set constraint list");
    if (constraints.empty()) constraints.push_back({AffineExpr::getConstant(context_, 0), true});
    return IntegerSetAttr::get(context_, numDims_, numSymbols_, constraints);
  }

 private:
  void declare(AffineExpr variable) {
    const std::string_view name = parser_.peekKeyword();
    if (name.empty()) parser_.failExpected("bare identifier");
    if (!variables_.emplace(name, variable).second) {
      parser_.fail(fmt::format("redefinition of identifier '{}'", name));
    }
    parser_.parseKeyword();
  }

  IntegerSetAttr::Constraint parseConstraint() {
    const AffineExpr lhs = parseExpr();
    const char relation = parser_.peek();
    const bool isRelation = relation == '>' || relation == '<' || relation == '=';
    if (!isRelation || !parser_.consumeIf(relation) || !parser_.consumeIf('=')) {
      parser_.fail("expected '== affine-expr' or '>= affine-expr' at end of affine constraint");
    }
    const AffineExpr rhs = parseSum();
    return {relation == '<' ? subtract(rhs, lhs) : subtract(lhs, rhs), relation == '='};
  }

  AffineExpr parseExpr() {
    operators_ = 0;
    return parseSum();
  }

  AffineExpr parseSum() {
    AffineExpr sum = parseProduct();
    while (true) {
      if (parser_.consumeIf('+')) {
        sum = AffineExpr::getBinary(context_, kAdd, sum, parseProduct());
      } else if (parser_.consumeIf('-')) {
        sum = subtract(sum, parseProduct());
      } else {
        return sum;
      }
      countOperator();
    }
  }

  std::optional<AffineExprKind> parseProductOperator() {
    if (parser_.consumeIf('*')) return kMul;
    if (parser_.consumeKeywordIf("mod")) return kMod;
    if (parser_.consumeKeywordIf("floordiv")) return kFloorDiv;
    if (parser_.consumeKeywordIf("ceildiv")) return kCeilDiv;
    return std::nullopt;
  }

  AffineExpr parseProduct() {
    AffineExpr product = parseOperand();
    while (true) {
      const SourceLoc at = parser_.getCurrentLocation();
      const std::string_view keyword = parser_.peekKeyword();
      const std::optional<AffineExprKind> kind = parseProductOperator();
      if (!kind) return product;
      countOperator();
      const AffineExpr rhs = parseOperand();
      if (!rhs.isSymbolicOrConstant() && (*kind != kMul || !product.isSymbolicOrConstant())) {
        parser_.fail(at, fmt::format("non-affine expression: {}{} has to be either a constant or "
                                     "symbolic",
                                     *kind == kMul ? "at least one of the multiply operands"
                                                   : "right operand of ",
                                     keyword));
      }
      product = AffineExpr::getBinary(context_, *kind, product, rhs);
    }
  }

  AffineExpr parseOperand() {
    const SourceLoc at = parser_.getCurrentLocation();
    if (parser_.consumeIf('-')) {
      countOperator();
      return negate(parseOperand());
    }
    if (parser_.consumeIf('(')) {
      countOperator();
      const AffineExpr inner = parseSum();
      parser_.expect(')');
      return inner;
    }
    if (isDigit(parser_.peek())) {
      const uint64_t value = parser_.parseUnsigned();
      if (value > std::numeric_limits<int64_t>::max()) {
        parser_.fail(at, "constant too large for index");
      }
      return AffineExpr::getConstant(context_, static_cast<int64_t>(value));
    }
    const std::string_view name = parser_.parseOptionalKeyword();
    if (name.empty()) parser_.fail("expected affine expression");
    const auto found = variables_.find(name);
    if (found == variables_.end()) parser_.fail(at, "use of undeclared identifier");
    return found->second;
  }

  AffineExpr negate(AffineExpr expr) {
    return AffineExpr::getBinary(context_, kMul, expr, AffineExpr::getConstant(context_, -1));
  }
  AffineExpr subtract(AffineExpr a, AffineExpr b) {
    return AffineExpr::getBinary(context_, kAdd, a, negate(b));
  }

  void countOperator() {
    if (++operators_ > kMaxAffineOperators) {
      parser_.fail(
          fmt::format("an affine expression may have at most {} operators", kMaxAffineOperators));
    }
  }

  AttributeParser& parser_;
  Context& context_;
  std::unordered_map<std::string_view, AffineExpr> variables_;
  uint32_t numDims_ = 0;
  uint32_t numSymbols_ = 0;
  uint32_t operators_ = 0;
};

}  // namespace

AffineMapAttr parseAffineMap(AttributeParser& parser) {
  parser.expect('<', "in affine map");
  AffineParser affine(parser);
  parser.expect("->", "in affine map");
  const AffineMapAttr map = affine.parseResults();
  parser.expect('>', "in affine map");
  return map;
}

IntegerSetAttr parseIntegerSet(AttributeParser& parser) {
  parser.expect('<', "in integer set");
  AffineParser affine(parser);
  parser.expect(':', "in integer set");
  const IntegerSetAttr set = affine.parseConstraints();
  parser.expect('>', "in integer set");
  return set;
}

}  // namespace pdlvm::ir
