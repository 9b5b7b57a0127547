#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/engine/vm/machine.h"

namespace pdlvm::vm {

/// How a rewrite ended, if not in an error.
struct RewriteOutcome {
  /// The hook that failed, or null if the rewrite ran to its end. What the rewrite did until then
  /// is the caller's to undo.
  const LinkedHook* failedHook = nullptr;
};

/// Runs the rewriter of one match. An error's message continues the words "pattern X".
///
/// After each change, whatever was erased becomes null in every register and range. The other
/// instructions thus never see a dangling handle, and using one is the same error as using null.
template <Host H>
class RewriteMachine : public Machine<H> {
 public:
  using Operation = H::Operation;
  using Value = H::Value;

  static constexpr unsigned kForbidden = bytecode::kMatcherOnly;

  RewriteMachine(const Match<H>& match, H& host, Frame<H>& frame)
      : Machine<H>(match.pattern->rewriter, host, frame), match_(match) {}

  Result<RewriteOutcome> run() {
    std::fill_n(registers_, function_.registers.size(), 0);
    std::ranges::transform(match_.arguments, registers_,
                           [&](Cell reg) { return match_.registers[reg]; });
    frame_.scratch.reset();
    frame_.operations.clear();
    frame_.successors.clear();
    for (const Cell reg : match_.operations) {
      if (const Word op = match_.registers[reg]) {
        frame_.operations.push_back(fromWord<Operation>(op));
      }
    }
    host_.beginRewrite(match_.root, frame_.operations);
    frame_.hooks.root = toWord(match_.root);
    frame_.hooks.followUps.clear();
    dispatch<H>(*this, function_.code, function_.code, registers_);
    PDLVM_TRY(status_);
    for (const FollowUp& followUp : frame_.hooks.followUps) {
      if (outcome_.failedHook == nullptr && followUp.op != 0) PDLVM_TRY(followUp.run());
    }
    return outcome_;
  }

  Target onContinue() { return this->nextRound(); }

  Target onCreate(Out out, Word name, uint32_t regions, Cells operands, Pairs attributes,
                  Cells types, Target next) {
    if (!flatten(types, frame_.types, frame_.typeGroups)) return failOnNull("a result type");
    return create(out, name, regions, operands, attributes, Types::kGiven, next);
  }

  Target onCreateInferred(Out out, Word name, uint32_t regions, Cells operands, Pairs attributes,
                          Target next) {
    frame_.types.clear();
    frame_.typeGroups.clear();
    return create(out, name, regions, operands, attributes, Types::kInferred, next);
  }

  Target onCreateReplacement(Out out, Word name, uint32_t regions, Cells operands, Pairs attributes,
                             Operation replaced, Target next) {
    if (isNull(replaced)) return onCreateInferred(out, name, regions, operands, attributes, next);
    frame_.types.clear();
    frame_.typeGroups.clear();
    for (uint32_t i = 0; i < host_.numResults(replaced); ++i) {
      frame_.types.push_back(host_.valueType(host_.result(replaced, i)));
    }
    return create(out, name, regions, operands, attributes, Types::kInferredOrReplaced, next);
  }

  Target onAddSuccessor(Operation op, uint32_t index, Target next) {
    if (!HostSuccessors<H>)
      return fail("gives an operation a successor, which this host cannot do");
    if (!this->spend(kStepsPerPart)) return kStop;
    frame_.successors.push_back({op, index});
    return next;
  }

  Target onReplace(Operation op, Cells values, Target next) {
    if (isNull(op)) return failOnNull("the operation to replace");
    if (!flatten(values, frame_.values, frame_.valueGroups)) return failOnNull("a replacement");
    if (!isLast(next)) this->onGetResults(Out(&replaced_), op, bytecode::kAllGroups);
    if (!status_.ok()) return kStop;
    status_ = host_.replace(op, frame_.values);
    if (status_.ok() && !isLast(next) && host_.isErased(op)) forwardRanges();
    return afterChange(next);
  }

  Target onErase(Operation op, Target next) {
    if (isNull(op) || !status_.ok()) return failOnNull("the operation to erase");
    status_ = host_.erase(op);
    return afterChange(next);
  }

  Target onCallHook(const LinkedHook* hook, Cells arguments, Cells results, Target next) {
    if (this->hasNullFor(*hook, arguments)) return failOnNull("an argument of a hook");
    if (hook->cacheKey != 0 ? !this->checkCached(*hook, /*negated=*/0, arguments, results)
                            : !this->callHook(*hook, arguments, results)) {
      outcome_.failedHook = hook;
      return kStop;
    }
    return hook->hook.effects != Effects::kAny && status_.ok() ? next : afterChange(next);
  }

 private:
  using Kind = bytecode::Kind;
  using Machine<H>::frame_;
  using Machine<H>::function_;
  using Machine<H>::host_;
  using Machine<H>::registers_;
  using Machine<H>::status_;

  /// Where the result types of a new operation come from. Any that are known are in the frame.
  enum class Types : uint8_t { kGiven, kInferred, kInferredOrReplaced };

  /// About the words of memory that an operation and each of its parts take.
  static constexpr size_t kStepsPerOperation = 32;
  static constexpr size_t kStepsPerPart = 4;

  static bool isLast(Target next) { return *next == *kStop; }

  [[gnu::cold]] Target fail(std::string message) {
    this->giveUp(std::move(message));
    return kStop;
  }
  [[gnu::cold]] Target failOnNull(std::string_view what) {
    return fail("uses something null or erased as " + std::string(what));
  }

  /// Returns false if there is a null among them.
  template <class T>
  bool flatten(Cells list, std::vector<T>& elements, std::vector<int32_t>& groups) {
    elements.clear();
    groups.clear();
    for (const Cell reg : list) {
      if (registers_[reg] == 0) return false;
      const Words words = this->elementsOf(reg);
      if (!this->spend(words.size())) return false;
      groups.push_back(static_cast<int32_t>(words.size()));
      for (const Word word : words) {
        if (word == 0) return false;
        elements.push_back(fromWord<T>(word));
      }
    }
    return true;
  }

  Target create(Out out, Word name, uint32_t regions, Cells operands, Pairs attributes, Types types,
                Target next) {
    if (!flatten(operands, frame_.values, frame_.valueGroups)) return failOnNull("an operand");
    if (std::max(frame_.values.size(), frame_.types.size()) > kMaxListSize) {
      return fail("creates an operation with more than " + std::to_string(kMaxListSize) +
                  " operands or results");
    }
    const size_t numParts = frame_.values.size() + frame_.types.size() + regions;
    if (!this->spend(kStepsPerOperation + (kStepsPerPart * numParts))) return kStop;
    frame_.attributes.clear();
    for (size_t i = 0; i < attributes.size(); ++i) {
      if (const Word value = registers_[attributes.second(i)]) {
        frame_.attributes.push_back({fromWord<typename H::AttributeName>(attributes.first(i)),
                                     fromWord<typename H::Attribute>(value)});
      }
    }
    NewOperation<H> wanted = {fromWord<typename H::OperationName>(name),
                              frame_.values,
                              frame_.attributes,
                              frame_.types,
                              frame_.valueGroups,
                              frame_.typeGroups,
                              types != Types::kGiven,
                              regions,
                              std::nullopt,
                              frame_.successors};
    for (const auto& successor : frame_.successors) {
      if (isNull(successor.op)) return failOnNull("the source of a successor");
    }
    if (types == Types::kInferredOrReplaced) wanted.replacedTypes = std::exchange(wanted.types, {});
    Result<Operation> created = host_.create(wanted);
    frame_.successors.clear();
    if (!created.ok()) {
      status_ = std::move(created.error());
      return kStop;
    }
    out.set(*created);
    return next;
  }

  /// Calls `visit(kind, word)` for each operation and value that the function can still reach.
  /// Their ranges are this rewrite's own copies, so it may change them.
  template <class Visit>
  void forEachHandle(Visit visit) {
    const auto visitAll = [&](Kind kind, Word& word) {
      if (word == 0 || (elementOf(kind) != Kind::kOperation && elementOf(kind) != Kind::kValue)) {
        return;
      }
      if (!isRange(kind)) return visit(kind, word);
      if (!this->spend(fromWord<Range*>(word)->size())) return;
      for (Word& element : fromWord<Range*>(word)->words()) {
        if (element != 0) visit(kind, element);
      }
    };
    for (size_t i = 0; i < function_.registers.size(); ++i) {
      visitAll(function_.registers[i], registers_[i]);
    }
    for (FollowUp& followUp : frame_.hooks.followUps) visitAll(Kind::kOperation, followUp.op);
    for (auto& successor : frame_.successors) {
      Word op = toWord(successor.op);
      visitAll(Kind::kOperation, op);
      successor.op = fromWord<Operation>(op);
    }
    for (auto* loop = this->loop_; loop != nullptr; loop = loop->outer) {
      Word range = toWord(loop->range);
      visitAll(rangeOf(function_.registers[loop->element - registers_]), range);
    }
  }

  /// In upstream a range of operands is a live view, which shows a replacement at once.
  void forwardRanges() {
    const Words replaced = fromWord<const Range*>(replaced_)->words();
    forEachHandle([&](Kind kind, Word& word) {
      if (kind != Kind::kValueRange || !host_.isErased(fromWord<Value>(word))) return;
      if (!this->spend(replaced.size() / 8)) return;
      const auto found = std::ranges::find(replaced, word);
      if (found != replaced.end()) word = toWord(frame_.values[found - replaced.begin()]);
    });
  }

  Target afterChange(Target next) {
    if (!status_.ok() || isLast(next)) return kStop;
    forEachHandle([&](Kind kind, Word& word) {
      const bool isErased = elementOf(kind) == Kind::kValue
                                ? host_.isErased(fromWord<Value>(word))
                                : host_.isErased(fromWord<Operation>(word));
      if (isErased) word = 0;
    });
    return status_.ok() ? next : kStop;
  }

  const Match<H>& match_;
  RewriteOutcome outcome_;
  /// The results of the operation being replaced, as a Range.
  Word replaced_ = 0;
};

}  // namespace pdlvm::vm
