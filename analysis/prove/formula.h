#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/context.h"

/// Terms of SMT-LIB. No text of a user's ever stands in one.

namespace pdlvm::prove {

/// Is thrown where the prover cannot follow a rule.
struct Unsupported {
  std::string reason;
};

struct Sort {
  /// Of a number, or of the elements of a vector or a tensor. Throws `Unsupported` for other types.
  static Sort of(ir::Type type);

  bool isFloat() const { return exponentWidth != 0; }
  std::string spell() const;

  /// 0 for a Boolean.
  uint32_t width = 0;
  uint32_t exponentWidth = 0;
};

struct Term {
  static Term truth(bool holds) { return {holds ? "true" : "false"}; }
  /// `value`, sign-extended or truncated.
  static Term integer(uint32_t width, int64_t value);
  static Term powerOfTwo(uint32_t width, uint32_t exponent);
  /// An integer, a float, or a splat of one. Throws `Unsupported` for anything else.
  static Term of(ir::Context& context, ir::Attribute constant);
  /// `bits` are 0s and 1s, highest first.
  static Term fromBits(Sort sort, std::string_view bits);

  bool is(bool value) const { return text == truth(value).text; }
  uint32_t width() const { return sort.width; }

  /// A literal, or a name that starts with `Formula::kPrefix`.
  std::string text;
  Sort sort;
};

/// The number or the splat of `type` that has these bits. A dynamic shape has no splat, and gets
/// its element.
ir::Attribute makeConstant(ir::Context& context, ir::Type type, std::string_view bits);

ir::Type elementTypeOf(ir::Type type);
/// Whether `Sort::of` takes it.
bool hasSort(ir::Type type);

/// The bits of variables, highest first, by their names.
using Model = std::map<std::string, std::string>;

/// Some variables, terms over them, and what is assumed of them.
class Formula {
 public:
  /// Stands for whatever keeps these names apart from another formula's.
  static constexpr char kPrefix = '$';

  Term declare(Sort sort);
  /// A variable for what an operation leaves open.
  Term declareChoice(Sort sort);
  bool hasChoices() const { return hasChoices_; }
  /// The names that a model should have.
  std::vector<std::string> listVariables() const;
  /// The bits of a literal, or of a term from `declare`. Throws `Unsupported` for any other.
  std::string readValue(const Term& term, const Model& model) const;

  Term make(Sort sort, std::string_view function, std::initializer_list<Term> arguments);
  /// Of the sort of the first argument.
  Term apply(std::string_view function, std::initializer_list<Term> arguments) {
    return make(arguments.begin()->sort, function, arguments);
  }
  Term test(std::string_view function, std::initializer_list<Term> arguments) {
    return make({}, function, arguments);
  }

  Term negate(const Term& term);
  Term allOf(const std::vector<Term>& terms) { return join("and", terms, true); }
  Term anyOf(const std::vector<Term>& terms) { return join("or", terms, false); }
  Term select(const Term& condition, const Term& yes, const Term& no);
  /// Of floats, the two zeros differ, and all NaNs are the same.
  Term equal(const Term& a, const Term& b);
  Term equal(const Term& a, int64_t b) { return equal(a, Term::integer(a.width(), b)); }

  Term hasBit(const Term& bits, uint32_t index);
  /// Extends or truncates.
  Term resize(const Term& bits, uint32_t width, bool isSigned);
  Term toBit(const Term& condition) {
    return select(condition, Term::integer(1, 1), Term::integer(1, 0));
  }
  /// SMT-LIB's `to_fp` or `to_fp_unsigned`.
  Term toFloat(Sort sort, std::string_view function, std::initializer_list<Term> arguments);
  Term fromBits(Sort sort, const Term& bits);
  /// Of a float. A NaN that has been computed may have those of any.
  Term getBits(const Term& real);
  /// Whether those are settled.
  bool hasBits(const Term& real) const;
  void setBits(const Term& real, const Term& bits) { bits_.emplace(real.text, bits); }

  /// That a variable equals a literal becomes its definition, which a solver makes more of.
  void assume(const Term& condition);
  Term getAssumptions() { return allOf(assumptions_); }

  /// The declarations and the definitions.
  std::string spell() const;

 private:
  struct Variable {
    std::string name;
    Sort sort;
    /// Empty unless it has been assumed.
    std::string value;
  };

  Term join(std::string_view function, const std::vector<Term>& terms, bool neutral);
  Term define(Sort sort, const std::string& expression);

  /// By the text of the term that stands for it.
  std::map<std::string, Variable> variables_;
  /// For an equation of such a term and a literal: that term, and the literal's bits.
  std::map<std::string, std::pair<std::string, std::string>> equations_;
  /// Of the floats whose bits have a term.
  std::map<std::string, Term> bits_;
  std::map<std::string, std::string> names_;
  std::string definitions_;
  std::vector<Term> assumptions_;
  bool hasChoices_ = false;
};

/// `text` with `prefix` in the names of its formula.
std::string withPrefix(std::string_view text, std::string_view prefix);

}  // namespace pdlvm::prove
