// The members of MatchWriter for attributes and properties.
#include <fmt/core.h>

#include <optional>
#include <string>

#include "pdlvm/frontend/drr/conditions.h"
#include "pdlvm/frontend/drr/hook.h"
#include "pdlvm/frontend/drr/literals.h"
#include "pdlvm/frontend/drr/match_writer.h"
#include "pdlvm/frontend/ods/cpp_text.h"

namespace pdlvm::drr {

std::string MatchWriter::writeAttribute(const Node& leaf, const Slot& slot) {
  const ods::Record& declared = *slot.argument->constraint;
  if (leaf.record != nullptr && !leaf.isa("AttrConstraint") && !leaf.isa("EnumCase")) {
    throw Refusal{fmt::format("'{}' is not a constraint on an attribute", leaf.record->name)};
  }
  const std::string& defaultCode = declared.getText("defaultValue");
  const std::optional<ir::Attribute> fallback =
      defaultCode.empty() ? ir::Attribute() : scope_.file.constants.build(declared, defaultCode);
  const std::optional<ir::Attribute> wanted = readConstant(scope_.file, leaf, slot.argument);
  const std::string key = spellAttributeName(slot.argument->name);
  Symbol symbol{Symbol::Kind::kAttribute, {}, slot.op, slot.argument, slot.owner};

  if (wanted && *wanted && fallback && wanted != fallback) {
    symbol.text = spell(*wanted);
    if (bindsNames_) scope_.bind(leaf, symbol);
    return fmt::format("{} = {}", key,
                       spellConstant(scope_.file, *slot.op, *slot.argument, *wanted));
  }
  if (wanted && !*wanted) {
    // Upstream fails where the attribute is absent, and none that is there equals a null one.
    later([this, slot] {
      add(fmt::format("not HasAttr({}, \"{}\")", slot.owner, slot.argument->name));
    });
  }
  const bool hasDefault = !fallback || *fallback;
  const bool isOptional =
      !hasDefault && (declared.getBit("isOptional") || !defaultCode.empty()) && admitsAbsence(leaf);
  symbol.text = isUsed(leaf) || hasDefault ? nameFor(leaf, slot.argument->name) : "_";
  if (isOptional) symbol.kind = Symbol::Kind::kOptionalAttribute;
  if (bindsNames_) scope_.bind(leaf, symbol);
  if (hasDefault) {
    later([this, &leaf, symbol, fallback] {
      add(fmt::format("let {} = {}", symbol.text,
                      fallback ? readOr(symbol, *fallback) : readOrBuild(symbol)));
      requireAttribute(symbol, leaf);
    });
    return {};
  }
  if (isOptional) {
    later([this, &leaf, symbol] { requireInPlace(symbol, leaf); });
    return isUsed(leaf) ? fmt::format("{}? = {}: Attr", key, symbol.text) : "";
  }
  const std::string test = leaf.record == nullptr || leaf.record == &declared || wanted
                               ? ""
                               : nameConstraint(scope_, *leaf.record);
  return fmt::format("{} = {}: {}", key, symbol.text, test.empty() ? "Attr" : test);
}

bool MatchWriter::admitsAbsence(const Node& leaf) const {
  if (leaf.record == nullptr) return true;
  const std::string& code = scope_.file.predicates.getCondition(*leaf.record);
  return code.find("!$_self") != std::string::npos || code.find("$_self") == std::string::npos;
}

std::string MatchWriter::readOr(const Symbol& symbol, ir::Attribute fallback) {
  return fmt::format("GetAttrOr({}, \"{}\", {})", symbol.owner, symbol.argument->name,
                     spell(fallback));
}

std::string MatchWriter::readOrBuild(const Symbol& symbol) {
  const ods::Record& declared = *symbol.argument->constraint;
  Hook hook(scope_, /*keepsNames=*/false);
  hook.add(fmt::format("::mlir::Attribute value = {}->getAttr(\"{}\")",
                       hook.pass(symbol.owner, "Op"), symbol.argument->name));
  hook.add("if (!value) value = " +
           ods::substitute(spellBuilderCall(declared, declared.getText("defaultValue")), {}));
  hook.add("return value");
  return hook.finish("Constraint", spellAccessor("Get", symbol.argument->name) + "OrDefault",
                     "Attr");
}

void MatchWriter::requireAttribute(const Symbol& symbol, const Node& leaf) {
  if (leaf.record == nullptr) return;
  const std::optional<ir::Attribute> wanted = readConstant(scope_.file, leaf, symbol.argument);
  if (wanted && *wanted) {
    add(fmt::format("{} is {}", symbol.text, spell(*wanted)));
  } else if (const std::string test = nameConstraint(scope_, *leaf.record); !test.empty()) {
    add(fmt::format("{}({})", test, symbol.text));
  }
}

void MatchWriter::requireInPlace(const Symbol& symbol, const Node& leaf) {
  if (leaf.record == nullptr || leaf.record == symbol.argument->constraint) return;
  const std::string code = ods::normalize(scope_.file.predicates.getCondition(*leaf.record));
  if (code != "(true)" && code != "true") add(writeCondition(scope_, *leaf.record, symbol, {}));
}

std::string MatchWriter::writeProperty(const Node& leaf, const Slot& slot) {
  const ods::Record& declared = *slot.argument->constraint;
  if (leaf.record != nullptr && !leaf.isa("PropConstraint")) {
    throw Refusal{fmt::format("'{}' is not a constraint on a property", leaf.record->name)};
  }
  const std::string& defaultCode = declared.getText("defaultValue");
  const std::optional<ir::Attribute> fallback =
      scope_.file.constants.buildProperty(declared, defaultCode);
  const Symbol symbol{.kind = Symbol::Kind::kProperty,
                      .text = nameFor(leaf, slot.argument->name),
                      .op = slot.op,
                      .argument = slot.argument,
                      .owner = slot.owner,
                      .mayBeAbsent = !defaultCode.empty() && !fallback};
  if (bindsNames_) scope_.bind(leaf, symbol);
  later([this, &leaf, symbol, fallback] {
    if (fallback) add(fmt::format("let {} = {}", symbol.text, readOr(symbol, *fallback)));
    requireInPlace(symbol, leaf);
  });
  if (fallback) return {};
  return fmt::format("{}{} = {}: Attr", spellAttributeName(slot.argument->name),
                     symbol.mayBeAbsent ? "?" : "", symbol.text);
}

}  // namespace pdlvm::drr
