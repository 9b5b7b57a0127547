#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "pdlvm/engine/builtins/builtin.h"

namespace pdlvm::builtins {

/// Reading and changing the attributes of an operation.
template <Host H>
class AttributeFunctions {
  using Attribute = H::Attribute;
  using Name = H::AttributeName;
  using Operation = H::Operation;

  /// Segment sizes follow from the operands and results, so nothing may change them alone.
  static bool isChangeable(Name name) {
    if (!name) return false;
    const std::string_view text = name.getValue();
    return !text.empty() && text != "operandSegmentSizes" && text != "resultSegmentSizes" &&
           text != "operand_segment_sizes" && text != "result_segment_sizes";
  }

  static void change(Call<H> call, Operation op, const NamedAttribute<H>& entry) {
    if (H::attribute(op, entry.name) != entry.value) {
      H::setAttributes(call.rewriter(), op, {&entry, 1});
    }
  }

  static Found<Attribute> getAttr(Call<H> /*call*/, Operation op, Attribute name) {
    const Name key = H::asName(name);
    return key ? Found<Attribute>(H::attribute(op, key)) : std::nullopt;
  }

  static Verdict hasAttr(Call<H> call, Operation op, Attribute name) {
    const Found<Attribute> found = getAttr(call, op, name);
    return found ? Verdict(static_cast<bool>(*found)) : std::nullopt;
  }

  static Attribute getAttrOr(Call<H> call, Operation op, Attribute name, Attribute otherwise) {
    const Found<Attribute> found = getAttr(call, op, name);
    if (!found) return {};
    return *found ? *found : otherwise;
  }

  static bool setAttr(Call<H> call, Operation op, Attribute name, Attribute value) {
    const Name key = H::asName(name);
    if (!isChangeable(key) || (H::inherentDefault(op, key) && !H::admits(op, key, value))) {
      return false;
    }
    change(call, op, {key, value});
    return true;
  }

  /// An attribute that has a default goes back to that.
  static bool removeAttr(Call<H> call, Operation op, Attribute name) {
    const Name key = H::asName(name);
    if (!isChangeable(key)) return false;
    if (!H::attribute(op, key)) return true;
    const std::optional<Attribute> initial = H::inherentDefault(op, key);
    if (initial && !*initial && H::isRequired(op, key)) return false;
    change(call, op, {key, initial.value_or(Attribute())});
    return true;
  }

  static bool shouldCopy(Operation from, Operation to, Name name, Attribute value,
                         bool isInherent) {
    const Attribute held = H::attribute(to, name);
    if (held == value || !isChangeable(name)) return false;
    if (const std::optional<Attribute> initial = H::inherentDefault(to, name)) {
      return (!held || held == *initial) && H::admits(to, name, value);
    }
    if (held || !isInherent) return !held;
    // An unknown operation may hold anything, but a default would tell it nothing.
    return !H::hasDefinition(to) && H::inherentDefault(from, name) != value;
  }

  static bool copyAttrs(Call<H> call, Operation from, Operation to) {
    std::vector<NamedAttribute<H>> copies;
    H::forEachAttribute(from, [&](Name name, Attribute value, bool isInherent) {
      if (shouldCopy(from, to, name, value, isInherent)) copies.push_back({name, value});
    });
    if (!copies.empty()) H::setAttributes(call.rewriter(), to, copies);
    return true;
  }

  /// Whether an inherent attribute of this name only permits or promises something, as in `arith`,
  /// `math` and `llvm`.
  static bool isFlag(Name name) {
    constexpr std::string_view kFlags[] = {"fastmath", "fastmathFlags", "overflowFlags",
                                           "isExact",  "isDisjoint",    "nonNeg"};
    return std::ranges::count(kFlags, std::string_view(name.getValue())) != 0;
  }

  /// The flags and the discardable attributes, as names and values in turn. They are read before
  /// the rewrite, which may erase their operation.
  static Attribute attrsToKeep(Call<H> call, Operation op) {
    std::vector<Attribute> kept;
    H::forEachAttribute(op, [&](Name name, Attribute value, bool isInherent) {
      if (!isInherent || isFlag(name)) kept.insert(kept.end(), {name, value});
    });
    return H::makeArray(call.context(), kept);
  }

  /// `given` has the names of the attributes that the pattern sets itself.
  static bool keepAttrs(Call<H> call, Operation op, Attribute kept, Attribute given) {
    const auto entries = H::asArray(kept);
    const auto own = H::asArray(given);
    if (!entries || !own) return false;
    std::vector<NamedAttribute<H>> copies;
    for (size_t i = 0; i + 1 < entries->size(); i += 2) {
      const Name name = H::asName((*entries)[i]);
      const Attribute value = (*entries)[i + 1];
      if (!isChangeable(name) || std::ranges::count(*own, (*entries)[i]) != 0) continue;
      const bool isInherent = H::inherentDefault(op, name).has_value();
      const bool fits = isFlag(name) ? isInherent && H::admits(op, name, value) : !isInherent;
      if (fits && H::attribute(op, name) != value) copies.push_back({name, value});
    }
    if (!copies.empty()) H::setAttributes(call.rewriter(), op, copies);
    return true;
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<hasAttr>("HasAttr"),         constraint<getAttr>("GetAttr"),
      constraint<getAttrOr>("GetAttrOr"),     rewrite<setAttr>("SetAttr"),
      rewrite<removeAttr>("RemoveAttr"),      rewrite<copyAttrs>("CopyAttrs"),
      constraint<attrsToKeep>("AttrsToKeep"), rewrite<keepAttrs>("KeepAttrs"),
  };
};

}  // namespace pdlvm::builtins
