#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "pdlvm/ir/operation.h"

/// How the operands, results, regions and successors of a defined operation fall into groups.

namespace pdlvm::ir {

/// A run of positions in one of an operation's lists.
struct Extent {
  uint32_t start = 0;
  uint32_t size = 0;
};

/// Where group `index` lies among `count` items, when the groups that are not single are of equal
/// size. Nothing if there is no such group, or if `count` items cannot be split so.
template <class Group>
std::optional<Extent> splitEvenly(const std::vector<Group>& groups, uint32_t count,
                                  uint32_t index) {
  if (index >= groups.size()) return std::nullopt;
  if (count == groups.size()) return Extent{index, 1};
  uint32_t flexible = 0;
  uint32_t flexibleBefore = 0;
  for (uint32_t i = 0; i < groups.size(); ++i) {
    if (i == index) flexibleBefore = flexible;
    if (groups[i].arity != Arity::kSingle) ++flexible;
  }
  const auto singles = static_cast<uint32_t>(groups.size()) - flexible;
  if (flexible == 0 || count < singles || (count - singles) % flexible != 0) return std::nullopt;
  const uint32_t share = (count - singles) / flexible;
  return Extent{index - flexibleBefore + flexibleBefore * share,
                groups[index].arity == Arity::kSingle ? 1 : share};
}

/// Where operand or result group `part` lies among the `count` values of an operation that has
/// these properties. Nothing if there is no such group, or if the sizes do not add up.
std::optional<Extent> findGroup(OperationName name, Attribute properties, Part part,
                                uint32_t count);

/// The same for a group of any kind in an existing operation.
std::optional<Extent> findGroup(const Operation& op, Part part);

/// As `findGroup`, but empty where that finds nothing. The usual case is inline: there is one
/// value in each group.
inline Extent getExtent(const Operation& op, Part part) {
  const OpDefinition* definition = op.getName().getDefinition();
  if (definition != nullptr && part.kind <= Part::Kind::kResult) {
    const bool isOperand = part.kind == Part::Kind::kOperand;
    const size_t numGroups = (isOperand ? definition->operands : definition->results).size();
    if (numGroups == (isOperand ? op.getNumOperands() : op.getNumResults()) &&
        part.index < numGroups &&
        !op.getName().hasTrait(isOperand ? Trait::kAttrSizedOperands : Trait::kAttrSizedResults)) {
      return {part.index, 1};
    }
  }
  return findGroup(op, part).value_or(Extent());
}

/// The operand or the result at `position`, as `kind` says.
inline Value getValue(const Operation& op, Part::Kind kind, uint32_t position) {
  return kind == Part::Kind::kOperand ? op.getOperand(position) : op.getResult(position);
}

/// The group or attribute of that name.
std::optional<Part> findPart(const OpDefinition& definition, std::string_view name);
std::string_view getName(const OpDefinition& definition, Part part);
/// An attribute that may be absent counts as optional.
Arity getArity(const OpDefinition& definition, Part part);

/// These are empty where `findGroup` finds nothing, which it never does in verified IR.
Operation::OperandRange getOperandGroup(const Operation& op, uint32_t index);
Operation::OperandRange getOperandGroup(const Operation& op, std::string_view name);
Operation::ResultRange getResultGroup(const Operation& op, uint32_t index);
Operation::ResultRange getResultGroup(const Operation& op, std::string_view name);

/// For each group, whether it holds exactly one value.
inline std::vector<bool> findSingles(std::span<const ValueGroup> groups) {
  std::vector<bool> isSingle;
  for (const ValueGroup& group : groups) isSingle.push_back(group.arity == Arity::kSingle);
  return isSingle;
}

}  // namespace pdlvm::ir
