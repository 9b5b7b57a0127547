#include "pdlvm/analysis/prove/formula.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "pdlvm/ir/builtin/elements_attributes.h"
#include "pdlvm/ir/text/printer.h"
#include "pdlvm/support/wide_int.h"

namespace pdlvm::prove {
namespace {

constexpr uint32_t kMaxWidth = 1024;

/// Past the last word, the sign repeats.
std::string spellWords(std::span<const uint64_t> words, uint32_t width) {
  std::string bits;
  for (uint32_t i = width; i-- != 0;) {
    const uint64_t bit = i / 64 < words.size() ? words[i / 64] >> (i % 64) : words.back() >> 63U;
    bits += (bit & 1U) != 0 ? '1' : '0';
  }
  return bits;
}

std::string spellIndices(Sort sort) {
  return fmt::format("{} {}", sort.exponentWidth, sort.width - sort.exponentWidth);
}

/// Empty unless it is the literal of a number.
std::string bitsOfLiteral(const Term& term) {
  const size_t start = term.text.find("#b");
  return start == std::string::npos ? "" : term.text.substr(start, 2 + term.width());
}

}  // namespace

ir::Type elementTypeOf(ir::Type type) {
  const auto shaped = type.dynCast<ir::ShapedType>();
  return shaped ? shaped.getElementType() : type;
}

bool hasSort(ir::Type type) {
  const ir::Type element = elementTypeOf(type);
  if (const auto real = element.dynCast<ir::FloatType>()) {
    const FloatFormat& format = real.getFormat();
    return format.specials == FloatFormat::Specials::kIeee &&
           format.width == 1 + format.exponentBits + format.fractionBits;
  }
  return (element.isSignlessInteger() || element.isa<ir::IndexType>()) &&
         element.getBitWidth() != 0 && element.getBitWidth() <= kMaxWidth;
}

Sort Sort::of(ir::Type type) {
  if (!hasSort(type))
    throw Unsupported{fmt::format("the type `{}` has no meaning", ir::toString(type))};
  const auto real = elementTypeOf(type).dynCast<ir::FloatType>();
  return {elementTypeOf(type).getBitWidth(),
          real ? static_cast<uint32_t>(real.getFormat().exponentBits) : 0};
}

std::string Sort::spell() const {
  if (isFloat()) return fmt::format("(_ FloatingPoint {})", spellIndices(*this));
  return width == 0 ? "Bool" : fmt::format("(_ BitVec {})", width);
}

Term Term::fromBits(Sort sort, std::string_view bits) {
  return {sort.isFloat() ? fmt::format("((_ to_fp {}) #b{})", spellIndices(sort), bits)
                         : fmt::format("#b{}", bits),
          sort};
}

Term Term::integer(uint32_t width, int64_t value) {
  const auto word = static_cast<uint64_t>(value);
  return fromBits({width}, spellWords({&word, 1}, width));
}

Term Term::powerOfTwo(uint32_t width, uint32_t exponent) {
  std::string bits(width, '0');
  bits[width - 1 - exponent] = '1';
  return fromBits({width}, bits);
}

Term Term::of(ir::Context& context, ir::Attribute constant) {
  if (const auto dense = constant.dynCast<ir::DenseElementsAttr>(); dense && dense.isSplat())
    constant = dense.getValue(context, 0);
  if (const auto integer = constant.dynCast<ir::IntegerAttr>()) {
    const Sort sort = Sort::of(integer.getType());
    return fromBits(sort, spellWords(integer.getWords(), sort.width));
  }
  const auto real = constant.dynCast<ir::FloatAttr>();
  if (!real)
    throw Unsupported{fmt::format("`{}` is not a number or a splat", ir::toString(constant))};
  const Sort sort = Sort::of(real.getType());
  return fromBits(sort, spellWords(real.getBits(), sort.width));
}

ir::Attribute makeConstant(ir::Context& context, ir::Type type, std::string_view bits) {
  std::vector<uint64_t> words((bits.size() / 64) + 2);
  for (size_t i = 0; i < bits.size(); ++i) {
    if (bits[bits.size() - 1 - i] == '1') words[i / 64] |= uint64_t{1} << (i % 64);
  }
  const ir::Type element = elementTypeOf(type);
  const ir::Attribute number =
      element.isa<ir::FloatType>()
          ? ir::Attribute(ir::FloatAttr::getFromBits(context, element, {words[0], words[1]}))
          : ir::IntegerAttr::get(context, element, WideInt(words));
  const auto shaped = type.dynCast<ir::ShapedType>();
  if (!shaped || !shaped.hasStaticShape()) return number;
  return ir::DenseElementsAttr::get(context, shaped, std::span(&number, 1));
}

Term Formula::declare(Sort sort) {
  // A float is declared by its bits, so that a model gives those.
  const Term bits{fmt::format("{}v{}", kPrefix, variables_.size()), {sort.width}};
  Term term = sort.isFloat() ? fromBits(sort, bits) : bits;
  variables_[term.text] = {bits.text, bits.sort};
  return term;
}

Term Formula::declareChoice(Sort sort) {
  hasChoices_ = true;
  return declare(sort);
}

std::vector<std::string> Formula::listVariables() const {
  std::vector<std::string> names;
  names.reserve(variables_.size());
  for (const auto& [term, variable] : variables_) names.push_back(variable.name);
  return names;
}

std::string Formula::readValue(const Term& term, const Model& model) const {
  if (const auto found = variables_.find(term.text); found != variables_.end())
    return model.at(found->second.name);
  const std::string literal = bitsOfLiteral(term);
  if (literal.empty()) throw Unsupported{"it matches an attribute that it has computed"};
  return literal.substr(2);
}

Term Formula::define(Sort sort, const std::string& expression) {
  const auto [entry, isNew] =
      names_.try_emplace(expression, fmt::format("{}t{}", kPrefix, names_.size()));
  if (isNew) {
    definitions_ +=
        fmt::format("(define-fun {} () {} {})\n", entry->second, sort.spell(), expression);
  }
  return {entry->second, sort};
}

Term Formula::make(Sort sort, std::string_view function, std::initializer_list<Term> arguments) {
  std::string expression = fmt::format("({}", function);
  for (const Term& argument : arguments) expression.append(" ").append(argument.text);
  return define(sort, expression + ')');
}

Term Formula::negate(const Term& term) {
  return term.is(true) || term.is(false) ? Term::truth(term.is(false)) : test("not", {term});
}

Term Formula::join(std::string_view function, const std::vector<Term>& terms, bool neutral) {
  std::vector<std::string> parts;
  for (const Term& term : terms) {
    if (term.is(!neutral)) return term;
    if (!term.is(neutral) && std::ranges::count(parts, term.text) == 0) parts.push_back(term.text);
  }
  if (parts.size() < 2) return parts.empty() ? Term::truth(neutral) : Term{parts.front()};
  std::ranges::sort(parts);
  std::string expression = fmt::format("({}", function);
  for (const std::string& part : parts) expression.append(" ").append(part);
  return define({}, expression + ')');
}

Term Formula::select(const Term& condition, const Term& yes, const Term& no) {
  if (condition.is(false) || yes.text == no.text) return no;
  return condition.is(true) ? yes : make(yes.sort, "ite", {condition, yes, no});
}

Term Formula::equal(const Term& a, const Term& b) {
  if (a.text == b.text) return Term::truth(true);
  const std::string left = bitsOfLiteral(a);
  const std::string right = bitsOfLiteral(b);
  if (!left.empty() && !right.empty() && !a.sort.isFloat()) return Term::truth(false);
  Term equation = test("=", {a, b});
  if (left.empty() != right.empty())
    equations_[equation.text] = {left.empty() ? a.text : b.text, left + right};
  return equation;
}

Term Formula::hasBit(const Term& bits, uint32_t index) {
  if (const std::string literal = bitsOfLiteral(bits); !literal.empty())
    return Term::truth(literal[literal.size() - 1 - index] == '1');
  return equal(make({1}, fmt::format("(_ extract {0} {0})", index), {bits}), 1);
}

Term Formula::resize(const Term& bits, uint32_t width, bool isSigned) {
  if (width == bits.width()) return bits;
  if (width < bits.width())
    return make({width}, fmt::format("(_ extract {} 0)", width - 1), {bits});
  return make({width},
              fmt::format("(_ {}_extend {})", isSigned ? "sign" : "zero", width - bits.width()),
              {bits});
}

Term Formula::toFloat(Sort sort, std::string_view function, std::initializer_list<Term> arguments) {
  return make(sort, fmt::format("(_ {} {})", function, spellIndices(sort)), arguments);
}

Term Formula::fromBits(Sort sort, const Term& bits) {
  Term real = toFloat(sort, "to_fp", {bits});
  bits_[real.text] = bits;
  return real;
}

bool Formula::hasBits(const Term& real) const {
  return bits_.contains(real.text) || !bitsOfLiteral(real).empty();
}

Term Formula::getBits(const Term& real) {
  if (const std::string literal = bitsOfLiteral(real); !literal.empty())
    return {literal, {real.width()}};
  if (!bits_.contains(real.text)) {
    const Term bits = bits_[real.text] = declareChoice({real.width()});
    assume(equal(fromBits(real.sort, bits), real));
  }
  return bits_.at(real.text);
}

void Formula::assume(const Term& condition) {
  if (const auto equation = equations_.find(condition.text); equation != equations_.end()) {
    const auto variable = variables_.find(equation->second.first);
    if (variable != variables_.end() && variable->second.value.empty()) {
      variable->second.value = equation->second.second;
      return;
    }
  }
  assumptions_.push_back(condition);
}

std::string Formula::spell() const {
  std::string text;
  for (const auto& [term, each] : variables_) {
    text +=
        each.value.empty()
            ? fmt::format("(declare-const {} {})\n", each.name, each.sort.spell())
            : fmt::format("(define-fun {} () {} {})\n", each.name, each.sort.spell(), each.value);
  }
  return text + definitions_;
}

std::string withPrefix(std::string_view text, std::string_view prefix) {
  std::string result;
  for (size_t at = 0; (at = text.find(Formula::kPrefix)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(prefix);
    text.remove_prefix(at + 1);
  }
  return result.append(text);
}

}  // namespace pdlvm::prove
