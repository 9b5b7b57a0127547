#include "pdlvm/ir/text/name_scopes.h"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "pdlvm/ir/text/printer.h"

namespace pdlvm::ir {
namespace {

[[noreturn]] void failWithNote(SourcePosition position, std::string message,
                               SourcePosition notePosition, std::string note) {
  Diagnostic error(std::move(position), std::move(message));
  error.addNote(std::move(notePosition), std::move(note));
  throw SyntaxError(std::move(error));
}

bool isAmongSeveral(Value value) {
  return !value.isBlockArgument() && value.getDefiningOp()->getNumResults() > 1;
}

Value getInGroup(Value first, uint32_t number) {
  return number == 0 ? first : first.getDefiningOp()->getResult(first.getIndex() + number);
}

}  // namespace

NameScopes::NameScopes(Context& context, Scanner& scanner, size_t textSize)
    : context_(context),
      scanner_(scanner),
      values_(kValuePrefix, textSize),
      blocks_("bb", textSize) {
  constexpr size_t kBytesPerValue = 64;
  constexpr size_t kMostExpected = size_t{1} << 16U;
  const size_t expected = std::min(textSize / kBytesPerValue, kMostExpected);
  values_.reserve(expected);
  valueLog_.reserve(expected);
}

void NameScopes::enterRegion() { scopes_.push_back({valueLog_.size(), blockLog_.size()}); }

void NameScopes::leaveRegion() {
  const Scope scope = scopes_.back();
  scopes_.pop_back();
  for (const uint32_t id : std::span(valueLog_).subspan(scope.values)) values_[id] = {};
  valueLog_.resize(scope.values);

  for (const auto& [id, outer] : std::span(blockLog_).subspan(scope.blocks)) {
    if (blocks_[id].firstUse != nullptr) {
      scanner_.fail(blocks_[id].firstUse, "reference to an undefined block");
    }
    blocks_[id] = outer;
  }
  blockLog_.resize(scope.blocks);
}

void NameScopes::finish() {
  if (forwardUses_.empty()) return;
  const auto first =
      std::ranges::min_element(forwardUses_, {}, [](const auto& entry) { return entry.second.at; });
  scanner_.fail(first->second.at, "use of undeclared SSA value name");
}

Value NameScopes::useUncommonValue(uint32_t id, const UnresolvedOperand& operand, Type type) {
  Value value;
  SourceLoc priorUse = nullptr;
  if (const Value first = values_[id]) {
    if (operand.number >= (isAmongSeveral(first) ? groupSizes_[id] : 1)) {
      scanner_.fail(operand.getLoc(), "reference to invalid result number");
    }
    value = getInGroup(first, operand.number);
  } else {
    ForwardUse& use = forwardUses_[{id, operand.number}];
    if (!use.standIn) use = {Value(&standIns_.emplace_back(type)), operand.getLoc()};
    value = use.standIn;
    priorUse = use.at;
  }
  if (value.getType() == type) return value;
  failWithNote(
      scanner_.getPosition(operand.getLoc()),
      fmt::format("use of value '%{}' expects different type than prior uses: '{}' vs '{}'",
                  operand.name, toString(type), toString(value.getType())),
      priorUse != nullptr ? scanner_.getPosition(priorUse) : value.getLoc().getPosition(context_),
      "prior use here");
}

void NameScopes::defineValues(std::string_view name, Value first, uint32_t count) {
  const uint32_t id = values_.idOf(name);
  Value& binding = values_[id];
  if (binding) {
    failWithNote(scanner_.getPosition(name.data() - 1),
                 fmt::format("redefinition of SSA value '%{}'", name),
                 binding.getLoc().getPosition(context_), "previously defined here");
  }
  binding = first;
  if (isAmongSeveral(first)) groupSizes_[id] = count;
  valueLog_.push_back(id);
  if (!forwardUses_.empty()) resolveForwardUses(id, name, count);
}

void NameScopes::resolveForwardUses(uint32_t id, std::string_view name, uint32_t count) {
  auto entry = forwardUses_.lower_bound({id, 0});
  const auto end = forwardUses_.lower_bound({id, count});
  while (entry != end) {
    const uint32_t number = entry->first.second;
    const auto [standIn, usedAt] = entry->second;
    const Value value = getInGroup(values_[id], number);
    if (value.getType() != standIn.getType()) {
      failWithNote(scanner_.getPosition(name.data() - 1),
                   fmt::format("definition of SSA value '%{}#{}' has type '{}'", name, number,
                               toString(value.getType())),
                   scanner_.getPosition(usedAt),
                   fmt::format("previously used here with type '{}'", toString(standIn.getType())));
    }
    standIn.replaceAllUsesWith(value);
    entry = forwardUses_.erase(entry);
  }
}

NameScopes::BlockBinding& NameScopes::bindBlock(std::string_view name) {
  const uint32_t id = blocks_.idOf(name);
  BlockBinding& binding = blocks_[id];
  if (binding.depth != scopes_.size()) {
    blockLog_.emplace_back(id, binding);
    binding = {Block::create(context_), name.data() - 1, scopes_.size()};
  }
  return binding;
}

Block* NameScopes::useBlock(std::string_view name) { return bindBlock(name).block; }

Block* NameScopes::defineBlock(std::string_view name) {
  BlockBinding& binding = bindBlock(name);
  if (binding.firstUse == nullptr) {
    scanner_.fail(name.data() - 1, fmt::format("redefinition of block '^{}'", name));
  }
  binding.firstUse = nullptr;
  return binding.block;
}

}  // namespace pdlvm::ir
