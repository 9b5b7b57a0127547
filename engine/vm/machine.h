#pragma once

#include <algorithm>
#include <array>
#include <new>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "pdlvm/engine/vm/dispatch.h"
#include "pdlvm/engine/vm/frame.h"
#include "pdlvm/engine/vm/queries.h"

namespace pdlvm::vm {

/// What one run of a matcher or a rewriter may spend. A step is an element of a range that it makes
/// or reads, or a short round of a loop; all else takes time that the size of the code bounds.
inline constexpr size_t kMaxSteps = 32'000'000;

/// The instructions that matchers and rewriters share. `bytecode/instruction_set.h` says what
/// each does.
///
/// After an error no steps are left. Ranges are then null, loops end and hooks are not called, so
/// the function soon runs to its end.
template <Host H>
class Machine {
 public:
  using Operation = H::Operation;
  using Value = H::Value;
  using Type = H::Type;
  using Attribute = H::Attribute;
  using Get = Queries<H>;

  static Target onJump(Target target) { return target; }

  Target onForeach(Out element, const Range* range, Target end, Target body) {
    return range != nullptr ? openLoop({loop_, element.slot(), body, end, range}) : end;
  }

  Target onForeachUser(Out element, Value value, Target end, Constants names, Target body) {
    if constexpr (HostUseCounts<H>) {
      if (frame_.users != nullptr && !isNull(value) &&
          H::countUses(value, kFewUses + 1) > kFewUses) {
        const auto& users = frame_.users->find(value, names);
        return openLoop({loop_, element.slot(), body, end, nullptr, 0, users.begin(), users.end()});
      }
    }
    const Word word = toWord(value);
    return onForeach(element, usersOf({&word, 1}), end, body);
  }

  static void onLoadAttribute(Out out, Word constant) { out.set(constant); }
  static void onLoadType(Out out, Word constant) { out.set(constant); }
  static void onLoadTypes(Out out, const Range* constant) { out.set(constant); }

  void onMakeRange(Out out, Cells parts) {
    if (hasNull(parts)) {
      out.set(Word{0});
      return;
    }
    size_t size = 0;
    for (const Cell part : parts) size += elementsOf(part).size();
    Range* range = Range::make(frame_.scratch, size);
    auto next = range->words().begin();
    for (const Cell part : parts) next = std::ranges::copy(elementsOf(part), next).out;
    out.set(range);
  }

  void onReserve(Out out, const Range* range) {
    const bool isPaid = range != nullptr && spend(range->size());
    out.set(isPaid ? Range::reserve(frame_.scratch, range->size()) : nullptr);
  }
  static Target onAppend(const Range* range, Word element, Target next) {
    if (range != nullptr) fromWord<Range*>(toWord(range))->append(element);
    return next;
  }

  static void onExtract(Out out, const Range* range, uint32_t index) {
    out.set(range != nullptr && index < range->size() ? range->words()[index] : 0);
  }

  static void onGetOperand(Out out, Operation op, uint32_t i) { out.set(Get::operand(op, i)); }
  static void onGetResult(Out out, Operation op, uint32_t i) { out.set(Get::result(op, i)); }

  void onGetOperands(Out out, Operation op, uint32_t group) {
    out.set(copyGroup<Get::operand>(op, Get::operandGroup(op, group)));
  }
  void onGetResults(Out out, Operation op, uint32_t group) {
    out.set(copyGroup<Get::result>(op, Get::resultGroup(op, group)));
  }
  static void onGetSoleOperand(Out out, Operation op, uint32_t group) {
    const auto found = Get::operandGroup(op, group);
    out.set(found && found->size == 1 ? H::operand(op, found->start) : Value());
  }
  static void onGetSoleResult(Out out, Operation op, uint32_t group) {
    const auto found = Get::resultGroup(op, group);
    out.set(found && found->size == 1 ? H::result(op, found->start) : Value());
  }

  static void onGetAttribute(Out out, Operation op, Word name) {
    out.set(Get::attribute(op, name));
  }
  static void onGetAttributeType(Out out, Attribute attribute) {
    out.set(isNull(attribute) ? Type() : H::attributeType(attribute));
  }

  static void onGetType(Out out, Value value) { out.set(Get::type(value)); }
  void onGetTypes(Out out, const Range* values) {
    if (values == nullptr || !spend(values->size())) {
      out.set(Word{0});
      return;
    }
    Range* types = Range::make(frame_.scratch, values->size());
    std::ranges::transform(values->words(), types->words().begin(),
                           [](Word value) { return Get::type(fromWord<Value>(value)); });
    out.set(types);
  }

  static void onGetDef(Out out, Value value) { out.set(Get::definingOp(value)); }
  static void onGetRangeDef(Out out, const Range* values) {
    const bool hasFirst = values != nullptr && values->size() != 0;
    out.set(hasFirst ? Get::definingOp(fromWord<Value>(values->words().front())) : Operation());
  }

  void onGetUsers(Out out, Value value) {
    const Word word = toWord(value);
    out.set(usersOf({&word, 1}));
  }
  void onGetRangeUsers(Out out, const Range* values) {
    out.set(usersOf(values != nullptr ? values->words() : Words()));
  }

  static void onLessUsed(Out out, Value a, Value b) { out.set(Get::lessUsed(a, b)); }

  static bool onCheckNotNull(Word subject) { return subject != 0; }
  static bool onCheckEqual(Word a, Word b) { return a == b; }
  bool onCheckRangesEqual(const Range* a, const Range* b) {
    return a != nullptr && spend(a->size()) && areEqual(a, b);
  }
  static bool onCheckName(Operation op, Word key) { return Get::key(op) == key; }
  static bool onCheckOperandCount(Operation op, uint32_t count) {
    return !isNull(op) && H::numOperands(op) == count;
  }
  static bool onCheckResultCount(Operation op, uint32_t count) {
    return !isNull(op) && H::numResults(op) == count;
  }
  static bool onCheckMinOperands(Operation op, uint32_t count) {
    return !isNull(op) && H::numOperands(op) >= count;
  }
  static bool onCheckMinResults(Operation op, uint32_t count) {
    return !isNull(op) && H::numResults(op) >= count;
  }
  static bool onCheckAttribute(Attribute actual, Word wanted) { return toWord(actual) == wanted; }
  static bool onCheckType(Type actual, Word wanted) { return toWord(actual) == wanted; }
  bool onCheckTypes(const Range* actual, const Range* wanted) {
    return onCheckRangesEqual(wanted, actual);
  }

  [[gnu::always_inline]] bool onCheckHook(const LinkedHook* hook, uint32_t negated, Cells arguments,
                                          Cells results) {
    if (hook->cacheKey != 0) return checkCached(*hook, negated, arguments, results);
    if (!hook->takesOneHandle) return checkHook(*hook, negated, arguments, results);
    // As most constraints do. It can read that where it is.
    const Word& argument = registers_[arguments.front()];
    return argument != 0 && spend(1) &&
           invoke(*hook, {&argument, 1}, {}, negated != 0, arguments.data()) == (negated == 0);
  }

  Target onSwitchOperandCount(Operation op, Target otherwise, JumpTable table) const {
    return isNull(op) ? otherwise : branch(table, H::numOperands(op));
  }
  Target onSwitchResultCount(Operation op, Target otherwise, JumpTable table) const {
    return isNull(op) ? otherwise : branch(table, H::numResults(op));
  }
  // No key or constant is 0, so these tables send null to `else` by themselves.
  Target onSwitchName(Operation op, Target /*else*/, JumpTable table) const {
    return branch(table, Get::key(op));
  }
  Target onSwitchAttribute(Attribute attribute, Target /*else*/, JumpTable table) const {
    return branch(table, toWord(attribute));
  }
  Target onSwitchType(Type type, Target /*else*/, JumpTable table) const {
    return branch(table, toWord(type));
  }
  Target onSwitchTypes(const Range* types, Target otherwise, Pairs cases) {
    for (size_t i = 0; i < cases.size(); ++i) {
      if (onCheckTypes(types, fromWord<const Range*>(cases.first(i)))) {
        return code_ + cases.second(i);
      }
    }
    return otherwise;
  }

  static void onGetOperandDef(Out out, Operation op, uint32_t index) {
    out.set(Get::definer(op, index).op);
  }
  static bool onCheckOperandDef(Out out, Operation op, uint32_t index, Word key) {
    const auto definer = Get::definer(op, index);
    out.set(definer.op);
    return definer.key == key;
  }
  Target onSwitchOperandDef(Out out, Operation op, uint32_t index, Target otherwise,
                            JumpTable table) const {
    // A large matcher is not in the cache, and this load need not wait for the IR's.
    __builtin_prefetch(otherwise);
    const auto definer = Get::definer(op, index);
    out.set(definer.op);
    return branch(table, definer.key);
  }
  static bool onCheckOperandsEqual(Operation a, uint32_t i, Operation b, uint32_t j) {
    return toWord(Get::operand(a, i)) == toWord(Get::operand(b, j));
  }
  static bool onCheckOpAttribute(Operation op, Word name, Word wanted) {
    return Get::attribute(op, name) == wanted;
  }
  Target onSwitchOpAttribute(Operation op, Word name, Target /*else*/, JumpTable table) const {
    return branch(table, Get::attribute(op, name));
  }
  static void onGetResultType(Out out, Operation op, uint32_t index) {
    out.set(Get::type(Get::result(op, index)));
  }
  static bool onCheckResultType(Operation op, uint32_t index, Word wanted) {
    return Get::type(Get::result(op, index)) == wanted;
  }
  Target onSwitchResultType(Operation op, uint32_t index, Target /*else*/, JumpTable table) const {
    return branch(table, Get::type(Get::result(op, index)));
  }
  static bool onCheckCounts(Operation op, uint32_t operands, uint32_t results) {
    return onCheckOperandCount(op, operands) && H::numResults(op) == results;
  }
  static bool onCheckSignature(Operation op, uint32_t operands, Word type) {
    return onCheckCounts(op, operands, 1) && toWord(H::valueType(H::result(op, 0))) == type;
  }

 protected:
  /// An open loop. It lives in the frame's scratch arena.
  struct Loop {
    Loop* outer;
    Word* element;
    Target body;
    Target end;
    /// If this is null, the elements are those from `user` to `endOfUsers`.
    const Range* range;
    size_t next = 0;
    UserIndex<H>::Users::const_iterator user{};
    UserIndex<H>::Users::const_iterator endOfUsers{};
    /// Where the scratch arena stood when the loop opened.
    Arena::Mark mark{};
  };

  Machine(const LinkedFunction& function, H& host, Frame<H>& frame)
      : function_(function), host_(host), frame_(frame), registers_(frame.registers.data()) {}

  /// Keeps the first error. `message` continues the words "pattern X", and `cell` is where it
  /// arose.
  [[gnu::cold]] void giveUp(std::string message, const Cell* cell = nullptr) {
    stepsLeft_ = 0;
    if (!status_.ok()) return;
    status_ = Diagnostic(std::move(message));
    errorCell_ = cell;
  }

  bool spend(size_t steps) {
    if (steps >= stepsLeft_) [[unlikely]] {
      return runOut();
    }
    stepsLeft_ -= steps;
    return true;
  }

  Target openLoop(const Loop& loop) {
    if (!spend(sizeof(Loop) / sizeof(Word))) return loop.end;
    loop_ = new (frame_.scratch.allocate(sizeof(Loop))) Loop(loop);
    loop_->mark = frame_.scratch.mark();
    return nextRound();
  }

  Target nextRound() {
    // Only nested loops can multiply the work, and a round seldom runs much of a long body.
    constexpr size_t kCellsPerStep = 20;
    constexpr size_t kMostSteps = 64;
    Loop& loop = *loop_;
    const auto cells = static_cast<size_t>(loop.outer != nullptr ? loop.end - loop.body : 0);
    const bool isOverRange = loop.range != nullptr;
    if ((isOverRange ? loop.next == loop.range->size() : loop.user == loop.endOfUsers) ||
        !spend(std::min(1 + (cells / kCellsPerStep), kMostSteps))) {
      loop_ = loop.outer;
      return loop.end;
    }
    *loop.element = isOverRange ? loop.range->words()[loop.next++] : toWord(*loop.user++);
    return loop.body;
  }

  /// The elements of a range that is not null, or else the register itself.
  Words elementsOf(Cell reg) const {
    if (!isRange(function_.registers[reg])) return {&registers_[reg], 1};
    return fromWord<const Range*>(registers_[reg])->words();
  }

  /// Also true if there are no steps left for reading them.
  [[gnu::always_inline]] bool hasNull(Cells list) {
    for (const Cell reg : list) {
      if (registers_[reg] == 0) return true;
      if (isRange(function_.registers[reg]) && holdsNull(elementsOf(reg))) return true;
    }
    return !spend(1 + list.size());
  }
  bool hasNullFor(const LinkedHook& linked, Cells arguments) {
    if (!linked.hook.indexesRange) return hasNull(arguments);
    return std::ranges::any_of(arguments, [&](Cell reg) { return registers_[reg] == 0; }) ||
           !spend(1);
  }
  [[gnu::noinline]] bool holdsNull(Words elements) {
    return !spend(elements.size()) || std::ranges::count(elements, 0) != 0;
  }

  /// If the hook fails, its results are null.
  bool callHook(const LinkedHook& linked, Cells arguments, Cells results, bool isNegated = false) {
    const size_t count = arguments.size();
    std::array<Word, 8> few{};
    std::span<Word> words(few.data(), std::min(count + results.size(), few.size()));
    if (count + results.size() > few.size()) [[unlikely]] {
      words = Range::make(frame_.scratch, count + results.size())->words();
      std::ranges::fill(words, 0);
    }
    for (size_t i = 0; i < count; ++i) words[i] = registers_[arguments[i]];
    const bool succeeded =
        invoke(linked, words.first(count), words.subspan(count), isNegated, arguments.data());
    for (size_t i = 0; i < results.size(); ++i) {
      const Word result = registers_[results[i]] = succeeded ? words[count + i] : 0;
      if (result != 0) spend(elementsOf(results[i]).size());
    }
    return succeeded;
  }

  const LinkedFunction& function_;
  H& host_;
  Frame<H>& frame_;
  Word* registers_;
  Loop* loop_ = nullptr;
  Status status_;
  const Cell* errorCell_ = nullptr;

  /// As `checkHook`, for a hook with a `cacheKey`.
  bool checkCached(const LinkedHook& hook, uint32_t negated, Cells arguments, Cells results) {
    CallCache::Call call{hook.cacheKey + (negated != 0 ? 1 : 0)};
    for (size_t i = 0; i < arguments.size(); ++i) call.arguments[i] = registers_[arguments[i]];
    CallCache::Entry& entry = frame_.calls.slotFor(call);
    if (entry.call == call && !results.empty()) registers_[results.front()] = entry.answer;
    if (entry.call == call) return entry.answer != 0 && spend(1);
    const bool holds = checkHook(hook, negated, arguments, results);
    if (status_.ok() && !frame_.hooks.ignoresErrors && (results.empty() || negated == 0))
      entry = {call, results.empty() ? Word{holds} : registers_[results.front()]};
    return holds;
  }

 private:
  [[gnu::noinline]] bool checkHook(const LinkedHook& hook, uint32_t negated, Cells arguments,
                                   Cells results) {
    if (!hasNullFor(hook, arguments))
      return callHook(hook, arguments, results, negated != 0) == (negated == 0);
    for (const Cell result : results) registers_[result] = 0;
    return false;
  }

  [[gnu::always_inline]] bool invoke(const LinkedHook& linked, Words arguments,
                                     std::span<Word> results, bool isNegated, const Cell* cell) {
    const bool succeeded = invokeHook(
        linked.hook, {&host_, arguments, results, frame_.scratch, frame_.hooks, isNegated});
    if (!frame_.hooks.error.empty()) [[unlikely]] {
      giveUpOn(linked, cell);
      return isNegated;
    }
    return succeeded;
  }

  [[gnu::cold, gnu::noinline]] void giveUpOn(const LinkedHook& linked, const Cell* cell) {
    const std::string what = std::exchange(frame_.hooks.error, {});
    if (!frame_.hooks.ignoresErrors) giveUp(describeHookError(linked.name, what), cell);
  }

  [[gnu::cold]] bool runOut() {
    if (status_.ok()) {
      giveUp("takes more than " + std::to_string(kMaxSteps) + " steps on one operation",
             loop_ != nullptr ? loop_->body : code_);
    }
    return false;
  }

  [[gnu::always_inline]] Target branch(JumpTable table, Word key) const {
    // A large matcher is not in the cache. This much usually covers the case's own switches and
    // their cases, which would otherwise be fetched one after another.
    constexpr size_t kLinesAhead = 9;
    constexpr size_t kCellsPerLine = 64 / sizeof(Cell);
    const Target target = code_ + table.lookUp(key);
#pragma GCC unroll 9
    for (size_t i = 1; i <= kLinesAhead; ++i) __builtin_prefetch(target + (i * kCellsPerLine));
    return target;
  }

  template <Value (*At)(Operation, uint32_t)>
  const Range* copyGroup(Operation op, std::optional<typename Get::Group> group) {
    if (!group || !spend(group->size)) return nullptr;
    Range* range = Range::make(frame_.scratch, group->size);
    for (uint32_t i = 0; i < group->size; ++i) range->words()[i] = toWord(At(op, group->start + i));
    return range;
  }

  const Range* usersOf(Words values) {
    size_t count = 0;
    for (const Word value : values) {
      const size_t before = count;
      if (!spend(1)) return nullptr;
      if (value != 0) H::forEachUser(fromWord<Value>(value), [&](Operation) { ++count; });
      if (!spend(count - before)) return nullptr;
    }
    Range* users = Range::make(frame_.scratch, count);
    auto next = users->words().begin();
    const auto add = [&](Operation user) { *next++ = toWord(user); };
    for (const Word value : values) {
      if (value != 0) H::forEachUser(fromWord<Value>(value), add);
    }
    return users;
  }

  const Cell* code_ = function_.code;
  size_t stepsLeft_ = kMaxSteps;
};

}  // namespace pdlvm::vm
