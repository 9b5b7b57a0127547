#include "pdlvm/ir/text/aliases.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <unordered_set>
#include <utility>

#include "pdlvm/ir/builtin/affine_attributes.h"
#include "pdlvm/ir/builtin/location_attributes.h"
#include "pdlvm/ir/spelling/symbol_body.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm::ir {
namespace {

/// Anything shorter reads better where it is used, however often that is.
constexpr uint32_t kLargeText = 1024;
/// About what brackets and commas add to a node's text.
constexpr uint32_t kOverhead = 4;

std::string_view getPrefix(Handle value) {
  if (value.isa<AffineMapAttr>()) return "#map";
  if (value.isa<IntegerSetAttr>()) return "#set";
  if (value.isa<LocationAttr>()) return "#loc";
  return value.isa<Type>() ? "!type" : "#attr";
}

}  // namespace

PrintedBody getPrintedBody(Handle symbol, const FileMetadata* metadata) {
  if (metadata != nullptr) {
    const auto found = metadata->spellings.find(symbol);
    if (found != metadata->spellings.end()) return {found->second.text, found->second.parts, true};
  }
  // With metadata this is a pattern's constant, and so was written out. It stays that way, since
  // MLIR resolves no alias within the attribute of an unregistered dialect.
  return {symbol.node()->text(), getSymbolParts(symbol), metadata == nullptr};
}

Aliases::Aliases(const Operation& root, const PrintOptions& options) : metadata_(options.metadata) {
  for (const Value operand : root.getOperands()) {
    if (operand) use(operand.getType());
  }
  addAttributesOf(root, options.debugInfo);
  walkPreOrder(root, [&](const Operation& op) { addAttributesOf(op, options.debugInfo); });
  numLeading_ = entries_.size();
  if (options.debugInfo) {
    const auto useLocation = [&](const Operation& op) {
      use(op.getLoc().resolve(op.getContext())).isTrailing = true;
    };
    useLocation(root);
    walkPreOrder(root, useLocation);
  }
  decide();
  coverForwardReferences();
  assignNames();
}

void Aliases::addAttributesOf(const Operation& op, bool withLocations) {
  // No syntax takes an alias for an operation's own dictionaries.
  if (op.getProperties()) use(op.getProperties()).need = Need::kNever;
  if (op.getDiscardableAttrs()) use(op.getDiscardableAttrs()).need = Need::kNever;
  // A type is printed again wherever its value is used.
  for (const Value result : op.getResults()) use(result.getType()).uses = 2;
  for (const Region& region : op.getRegions()) {
    for (const Block& block : region.getBlocks()) {
      for (const Value argument : block.getArguments()) {
        use(argument.getType()).uses = 2;
        if (withLocations) use(argument.getLoc().resolve(op.getContext()));
      }
    }
  }
}

bool Aliases::hasEntry(Handle value) const {
  return value.node()->id() < entryById_.size() && entryById_[value.node()->id()] != 0;
}

[[gnu::always_inline]] inline Aliases::Entry& Aliases::use(Handle value) {
  if (!hasEntry(value)) [[unlikely]] {
    add(value);
  }
  Entry& entry = entryOf(value);
  if (entry.uses < 2) ++entry.uses;
  return entry;
}

template <class Visit>
void Aliases::forEachChild(Handle value, Visit visit) const {
  const Node& node = *value.node();
  if (isSymbol(value)) {
    const PrintedBody body = getPrintedBody(value, metadata_);
    for (const Handle part : body.parts) visit(part, body.sharesParts);
  } else if (!isAffineMapOrSet(value) && !value.isa<SymbolRefAttr>()) {
    // Only these hold a string as a value. To the others it is a name, which takes no alias.
    const bool holdsStrings = value.isa<ArrayAttr>() || value.isa<FusedLoc>();
    if (const auto dictionary = value.dynCast<DictionaryAttr>()) {
      for (const NamedAttribute& entry : dictionary.getValue()) visit(entry.value, false);
      return;
    }
    for (const Handle child : node.children<Handle>()) {
      if (child && (holdsStrings || !child.isa<StringAttr>())) visit(child, false);
    }
  }
  if (node.type() != nullptr) visit(Handle(node.type()), false);
}

[[gnu::noinline]] void Aliases::add(Handle value) {
  // A chain of aliases may be of any length, so this does not recurse.
  std::vector<std::pair<Handle, bool>> pending = {{value, false}};
  while (!pending.empty()) {
    const auto [next, hasChildrenDone] = pending.back();
    if (!hasChildrenDone && !hasEntry(next)) {
      pending.back().second = true;
      const auto first = std::ssize(pending);
      forEachChild(next, [&](Handle child, bool) { pending.emplace_back(child, false); });
      std::reverse(pending.begin() + first, pending.end());
      continue;
    }
    pending.pop_back();
    if (hasEntry(next)) continue;

    const bool isNamed = metadata_ != nullptr && metadata_->aliases.contains(next);
    Entry entry = {.value = next,
                   .need = isNamed || isAffineMapOrSet(next) ? Need::kAlways : Need::kOpen};
    size_t size = kOverhead + next.node()->text().size();
    forEachChild(next, [&](Handle child, bool needsAlias) {
      Entry& inner = entryOf(child);
      if (needsAlias && inner.need == Need::kOpen) inner.need = Need::kAlways;
      size += inner.need == Need::kAlways ? kOverhead : inner.size;
    });
    entry.size = static_cast<uint32_t>(std::min<size_t>(size, kLargeText));
    entries_.push_back(std::move(entry));
    entryById_.resize(std::max<size_t>(entryById_.size(), next.node()->id() + 1));
    entryById_[next.node()->id()] = static_cast<uint32_t>(entries_.size());
  }
}

void Aliases::decide() {
  for (Entry& entry : std::views::reverse(entries_)) {
    const Handle value = entry.value;
    if (entry.need == Need::kOpen) {
      // Custom syntax mostly spells a signature piece by piece.
      const bool mayBeWhole = !value.isa<FunctionType>() && !value.isa<TypeAttr>();
      const bool isLocation = value.isa<LocationAttr>() && !value.isa<UnknownLoc>();
      const bool isWorthIt = isLocation || (entry.size == kLargeText && mayBeWhole);
      entry.need = entry.uses > 1 && isWorthIt ? Need::kAlways : Need::kNever;
    }
    const uint8_t timesSpelt = entry.need == Need::kAlways ? 1 : entry.uses;
    forEachChild(value, [&](Handle child, bool) {
      uint8_t& uses = entryOf(child).uses;
      uses = std::min<uint8_t>(uses + timesSpelt, 2);
    });
  }
}

/// An alias that is defined later may stand for the whole location of an operation, but not for a
/// part of it. So a location with an alias in it needs one itself.
void Aliases::coverForwardReferences() {
  for (Entry& entry : std::span(entries_).subspan(numLeading_)) {
    forEachChild(entry.value, [&](Handle child, bool) {
      entry.containsAlias |= entryOf(child).containsAlias || entryOf(child).need == Need::kAlways;
    });
    if (entry.isTrailing && entry.containsAlias) entry.need = Need::kAlways;
  }
}

void Aliases::assignNames() {
  std::unordered_set<std::string_view> taken;
  for (Entry& entry : entries_) {
    if (entry.need != Need::kAlways || metadata_ == nullptr) continue;
    const auto given = metadata_->aliases.find(entry.value);
    if (given != metadata_->aliases.end()) entry.name = *taken.insert(given->second).first;
  }
  std::map<std::string_view, uint32_t> counts;
  for (Entry& entry : entries_) {
    if (entry.need != Need::kAlways || !entry.name.empty()) continue;
    const std::string_view prefix = getPrefix(entry.value);
    do {
      const uint32_t number = counts[prefix]++;
      entry.name = std::string(prefix) + (number != 0 ? std::to_string(number) : "");
    } while (taken.contains(entry.name));
  }
}

std::vector<Handle> Aliases::getNamed(size_t first, size_t last) const {
  std::vector<Handle> named;
  for (size_t i = first; i < last; ++i) {
    if (!entries_[i].name.empty()) named.push_back(entries_[i].value);
  }
  return named;
}

}  // namespace pdlvm::ir
