#include "pdlvm/ir/dialects/stablehlo/stablehlo.h"

#include <string>

#include "pdlvm/ir/dialects/op_table.h"
#include "pdlvm/ir/dialects/stablehlo/attribute_kinds.h"
#include "pdlvm/ir/dialects/stablehlo/directives.h"
#include "pdlvm/ir/dialects/stablehlo/rows.h"
#include "pdlvm/support/words.h"

namespace pdlvm::ir::stablehlo {
namespace {

bool hasName(const Row& row, std::string_view name) {
  for (std::string_view names = row.names; !names.empty();) {
    if (takeUntil(names, ' ') == name) return true;
  }
  return false;
}

bool removeSuffix(std::string_view& word, char suffix) {
  if (!word.ends_with(suffix)) return false;
  word.remove_suffix(1);
  return true;
}

/// Reads the words of a row's signature into a definition.
class SignatureReader {
 public:
  SignatureReader(Context& context, std::string_view dialect, OpDefinition& definition)
      : context_(context), dialect_(dialect), definition_(definition), op_(context, definition) {}

  void read(std::string_view signature) {
    while (!signature.empty()) {
      const std::string_view word = takeUntil(signature, ' ');
      if (word == "->") {
        isPastArrow_ = true;
      } else if (word.starts_with('{')) {
        addRegion(word.substr(1, word.size() - 2));
      } else if (word.find(':') < word.find('=')) {
        addAttribute(word);
      } else {
        addValues(word);
      }
    }
  }

 private:
  void addRegion(std::string_view name) {
    const Arity arity = removeSuffix(name, '*') ? Arity::kVariadic : Arity::kSingle;
    definition_.regions.push_back({std::string(name), arity, /*minBlocks=*/1, /*maxBlocks=*/1});
  }

  void addAttribute(std::string_view word) {
    const bool isOptional = removeSuffix(word, '?');
    const std::string_view name = takeUntil(word, ':');
    op_.attribute(name, getConstraint(context_, dialect_, word));
    definition_.attributes.back().optional = isOptional;
  }

  void addValues(std::string_view word) {
    const Arity arity = removeSuffix(word, '*') ? Arity::kVariadic : Arity::kSingle;
    const std::string_view name = takeUntil(word, '=');
    if (isPastArrow_) {
      op_.result(name, {}, arity);
    } else {
      op_.operand(name, {}, arity);
    }
    if (word.starts_with("i1:")) {
      op_.typeRule(name, TypeRule::Kind::kBoolOfCompatibleShape, word.substr(3));
    } else if (!word.empty()) {
      op_.typeRule(name, TypeRule::Kind::kCompatibleOrQuantized, word);
    }
  }

  Context& context_;
  std::string_view dialect_;
  OpDefinition& definition_;
  OpRow op_;
  bool isPastArrow_ = false;
};

}  // namespace

std::optional<OpDefinition> findDefinition(Context& context, std::string_view name) {
  std::string_view shortName = name;
  const std::string_view dialect = takeUntil(shortName, '.');
  for (const Row& row : getRows(dialect)) {
    if (!hasName(row, shortName)) continue;
    OpDefinition definition = {.name = std::string(name),
                               .traits = row.traits,
                               .origin = Origin::kStandard,
                               .upgrade = upgrade,
                               .hasEffect = row.hasEffect,
                               .verify = row.verify};
    SignatureReader(context, dialect, definition).read(row.signature);
    OpRow op(context, definition);
    if (!row.format.empty()) op.format(row.format, getDirectives());
    if (row.makeSyntax != nullptr) op.syntax(row.makeSyntax());
    if (row.traits.has(Trait::kConstantLike)) op.foldToValue();
    return definition;
  }
  return std::nullopt;
}

}  // namespace pdlvm::ir::stablehlo
