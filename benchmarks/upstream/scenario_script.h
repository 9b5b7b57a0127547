#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "benchmarks/upstream/scenario.h"

namespace pdlvm::scenario {

/// One run of a scenario's pattern. `Side` has the types of upstream or of pdlvm, and the few calls
/// that they spell differently.
///
/// Steps work on a subject, which at first is the root, and hand on values, a group for each result
/// of the root. A step that does not fit the IR fails the pattern.
template <class Side>
class Script {
 public:
  using Op = Side::Operation;
  using Value = Side::Value;
  using Values = std::vector<Value>;
  using Groups = std::vector<Values>;
  using Types = std::vector<typename Side::Type>;

  Script(Op* root, Groups operands, const Side::Converter* converter, Side::Rewriter& rewriter)
      : root_(root),
        subject_(root),
        operands_(std::move(operands)),
        converter_(converter),
        rewriter_(rewriter) {}

  bool run(const std::vector<Words>& steps) {
    static const std::map<std::string, bool (Script::*)(const Words&)> kSteps = {
        {"if", &Script::has},
        {"unless", &Script::lacks},
        {"fail", &Script::fail},
        {"at", &Script::select},
        {"create", &Script::create},
        {"chain", &Script::chain},
        {"emit", &Script::emit},
        {"clone", &Script::clone},
        {"forward", &Script::forward},
        {"drop", &Script::drop},
        {"replace", &Script::replace},
        {"replace-uses", &Script::replaceUses},
        {"replace-argument", &Script::replaceArgument},
        {"erase", &Script::erase},
        {"set", &Script::set},
        {"unset", &Script::set},
        {"cancel", &Script::cancel},
        {"update", &Script::update},
        {"hoist", &Script::hoist},
        {"move-regions", &Script::takeRegions},
        {"clone-regions", &Script::takeRegions},
        {"convert-regions", &Script::convertRegions},
        {"signature", &Script::convertSignature},
        {"inline", &Script::inlineBody},
        {"split", &Script::split},
        {"add-block", &Script::addBlock},
        {"erase-block", &Script::eraseBlock},
    };
    return std::ranges::all_of(steps, [&](const Words& step) {
      const auto found = kSteps.find(step.at(0));
      if (found == kSteps.end()) reject("no step is called " + step[0]);
      return (this->*found->second)(step);
    });
  }

 private:
  using Block = Side::Block;

  /// `if ATTRIBUTE`, `unless ATTRIBUTE`, `fail`
  bool has(const Words& step) { return static_cast<bool>(subject_->getAttr(step.at(1))); }
  bool lacks(const Words& step) { return !has(step); }
  bool fail(const Words& /*step*/) { return false; }

  /// `at root|parent|next|inner` picks another subject.
  bool select(const Words& step) {
    if (step.at(1) == "root") subject_ = root_;
    if (step[1] == "parent") subject_ = subject_->getParentOp();
    if (step[1] == "next") subject_ = subject_->getNextNode();
    if (step[1] == "inner") {
      const auto blocks = body();
      const auto ops = blocks.empty() ? std::vector<Op*>() : Side::opsOf(blocks[0]);
      subject_ = ops.empty() ? nullptr : ops[0];
    }
    return subject_ != nullptr;
  }

  /// `create NAME [same]` makes the like of the root, with converted types unless `same`, and with
  /// empty regions. It becomes the subject.
  bool create(const Words& step) {
    Types types;
    std::vector<size_t> ends;
    for (Value result : root_->getResults()) {
      if (converter_ == nullptr || step.back() == "same") {
        types.push_back(result.getType());
      } else if (!Side::convertType(*converter_, result.getType(), types)) {
        return false;
      }
      ends.push_back(types.size());
    }
    subject_ = Side::createLike(rewriter_, step.at(1), root_, flatten(operands_), types);
    values_.assign(ends.size(), {});
    for (size_t group = 0, i = 0; group < ends.size(); ++group) {
      for (; i < ends[group]; ++i) values_[group].push_back(subject_->getResult(i));
    }
    return true;
  }

  /// `chain NAME` passes each value through an operation of its own.
  bool chain(const Words& step) {
    for (Values& group : values_) {
      for (Value& value : group) value = make(step.at(1), {value}, {value.getType()})->getResult(0);
    }
    return true;
  }

  /// `emit NAME` makes a user of the operands.
  bool emit(const Words& step) { return make(step.at(1), flatten(operands_), {}) != nullptr; }

  /// `clone` copies the root, and makes the copy the subject.
  bool clone(const Words& /*step*/) {
    subject_ = rewriter_.clone(*root_);
    values_.clear();
    for (Value result : subject_->getResults()) values_.push_back({result});
    return true;
  }

  /// `forward` hands on the first operands, and `drop` nothing for each result.
  bool forward(const Words& /*step*/) {
    if (operands_.size() < root_->getNumResults()) return false;
    values_.assign(operands_.begin(), operands_.begin() + root_->getNumResults());
    return true;
  }
  bool drop(const Words& /*step*/) {
    values_.assign(root_->getNumResults(), {});
    return true;
  }

  /// `replace` and `replace-uses` put the values in the place of the root's results.
  bool replace(const Words& /*step*/) {
    if (values_.size() != root_->getNumResults()) return false;
    Side::replace(rewriter_, root_, values_);
    return true;
  }
  bool replaceUses(const Words& /*step*/) {
    for (size_t i = 0; i < values_.size(); ++i) {
      rewriter_.replaceAllUsesWith(root_->getResult(i), values_[i]);
    }
    return true;
  }

  /// `replace-argument NAME` makes a value to stand for the first argument of the subject's body.
  bool replaceArgument(const Words& step) {
    const auto blocks = body();
    if (blocks.empty() || blocks[0]->getNumArguments() == 0) return false;
    const Value argument = blocks[0]->getArgument(0);
    rewriter_.replaceAllUsesWith(argument, makeAhead(step.at(1), argument.getType()));
    return true;
  }

  bool erase(const Words& /*step*/) {
    rewriter_.eraseOp(subject_);
    return true;
  }

  /// `set ATTRIBUTE`, `unset ATTRIBUTE`, and `cancel ATTRIBUTE`, which thinks better of a `set`.
  bool set(const Words& step) {
    rewriter_.modifyOpInPlace(subject_,
                              [&] { Side::setFlag(subject_, step.at(1), step[0] == "set"); });
    return true;
  }
  bool cancel(const Words& step) {
    rewriter_.startOpModification(subject_);
    Side::setFlag(subject_, step.at(1), true);
    rewriter_.cancelOpModification(subject_);
    return true;
  }

  /// `update` gives the root its remapped operands.
  bool update(const Words& /*step*/) {
    rewriter_.modifyOpInPlace(root_, [&] { root_->setOperands(flatten(operands_)); });
    return true;
  }

  /// `hoist` moves a subject that uses no values to the start of its block.
  bool hoist(const Words& /*step*/) {
    Op* first = Side::opsOf(subject_->getBlock())[0];
    if (subject_->getNumOperands() + subject_->getNumRegions() > 0) return false;
    if (first != subject_) rewriter_.moveOpBefore(subject_, first);
    return true;
  }

  /// `move-regions` and `clone-regions` fill the subject's regions from the root's.
  bool takeRegions(const Words& step) {
    for (unsigned i = 0; i < root_->getNumRegions(); ++i) {
      const auto take = step[0] == "move-regions" ? Side::moveRegion : Side::cloneRegion;
      take(rewriter_, root_->getRegion(i), subject_->getRegion(i));
    }
    return true;
  }

  bool convertRegions(const Words& /*step*/) {
    return converter_ && std::ranges::all_of(subject_->getRegions(), [&](auto& region) {
             return Side::convertRegionTypes(rewriter_, region, *converter_);
           });
  }

  /// `signature FATE...` says of each argument of the subject's entry block whether to `keep`,
  /// `convert`, `double` or `drop` it, or names the operation that takes its place. The last fate
  /// holds for the rest. A first word `add` appends a new argument.
  bool convertSignature(const Words& step) {
    const auto blocks = body();
    if (blocks.empty()) return false;
    const bool adds = step.at(1) == "add";
    typename Side::Signature signature(blocks[0]->getNumArguments());
    for (unsigned i = 0; i < blocks[0]->getNumArguments(); ++i) {
      const std::string& fate = step[std::min<size_t>(i + (adds ? 2 : 1), step.size() - 1)];
      const auto type = blocks[0]->getArgument(i).getType();
      Types types;
      if (fate == "convert") {
        if (!converter_ || !Side::convertType(*converter_, type, types)) return false;
      } else if (fate == "keep" || fate == "double") {
        types.assign(fate == "keep" ? 1 : 2, type);
      } else if (fate != "drop") {
        signature.remapInput(i, Values{makeAhead(fate, type)});
      }
      if (!types.empty()) signature.addInputs(i, types);
    }
    if (adds) signature.addInputs(Types{rewriter_.getIndexType()});
    rewriter_.applySignatureConversion(blocks[0], signature, converter_);
    return true;
  }

  /// `inline` moves the root's one block before it, and hands on what its terminator takes.
  bool inlineBody(const Words& /*step*/) {
    const auto blocks = body();
    const Values arguments = flatten(operands_);
    if (blocks.size() != 1 || blocks[0]->getNumArguments() != arguments.size()) return false;
    Op* terminator = Side::opsOf(blocks[0]).back();
    if (terminator->getNumOperands() != root_->getNumResults()) return false;
    rewriter_.inlineBlockBefore(blocks[0], root_, arguments);
    values_.clear();
    for (Value operand : terminator->getOperands()) values_.push_back({operand});
    rewriter_.eraseOp(terminator);
    return true;
  }

  /// `split NAME` begins a block at the root and branches to it; `split` merges the two again.
  bool split(const Words& step) {
    Block* head = root_->getBlock();
    Block* tail = Side::splitBefore(rewriter_, root_);
    if (step.size() == 1) {
      rewriter_.mergeBlocks(tail, head);
    } else {
      rewriter_.setInsertionPointToEnd(head);
      Side::create(rewriter_, step[1], root_->getLoc(), {}, {}, {tail});
    }
    rewriter_.setInsertionPoint(root_);
    return true;
  }

  /// `add-block NAME` appends a block to the subject's body, with that user of its argument.
  bool addBlock(const Words& step) {
    if (subject_->getNumRegions() == 0) return false;
    Block* block = Side::createBlock(rewriter_, subject_->getRegion(0), rewriter_.getI64Type(),
                                     root_->getLoc());
    make(step.at(1), {block->getArgument(0)}, {});
    rewriter_.setInsertionPoint(root_);
    return true;
  }

  /// `erase-block` erases the last block of the subject's body, if nothing leads to it.
  bool eraseBlock(const Words& /*step*/) {
    const auto blocks = body();
    if (blocks.empty() || !blocks.back()->hasNoPredecessors()) return false;
    rewriter_.eraseBlock(blocks.back());
    return true;
  }

  std::vector<Block*> body() const {
    if (subject_->getNumRegions() == 0) return {};
    return Side::blocksOf(subject_->getRegion(0));
  }

  Op* make(const std::string& name, const Values& operands, const Types& types) {
    return Side::create(rewriter_, name, root_->getLoc(), operands, types, {});
  }

  /// A value from nowhere, before the subject.
  Value makeAhead(const std::string& name, Side::Type type) {
    rewriter_.setInsertionPoint(subject_);
    const Value value = make(name, {}, {type})->getResult(0);
    rewriter_.setInsertionPoint(root_);
    return value;
  }

  static Values flatten(const Groups& groups) {
    Values all;
    for (const Values& group : groups) all.insert(all.end(), group.begin(), group.end());
    return all;
  }

  Op* root_;
  Op* subject_;
  Groups operands_;
  Groups values_;
  const Side::Converter* converter_;
  Side::Rewriter& rewriter_;
};

}  // namespace pdlvm::scenario
