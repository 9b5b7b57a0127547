#pragma once

#include "pdlvm/analysis/explain/inspector.h"
#include "pdlvm/engine/driver/applicator.h"
#include "pdlvm/engine/vm/queries.h"

namespace pdlvm::explain {

/// The part of an Inspector that follows from the concept of a host.
template <driver::DriverHost D>
class HostInspector : public Inspector {
  using H = D::Host;
  using Get = vm::Queries<H>;

 public:
  HostInspector(H::Context& context, const D::Patterns& patterns)
      : context_(context), applicator_(patterns), attempts_(patterns, nullptr) {}

  Word element(Word op, List list, uint32_t index) const override {
    return vm::toWord((list == List::kOperands ? Get::operand : Get::result)(asOp(op), index));
  }
  std::optional<bytecode::GroupRef::Extent> group(Word op, List list,
                                                  uint32_t reference) const override {
    return (list == List::kOperands ? Get::operandGroup : Get::resultGroup)(asOp(op), reference);
  }
  Word attribute(Word op, std::string_view name) const override {
    return Get::attribute(asOp(op), vm::toWord(H::internAttributeName(context_, name)));
  }
  Word definingOp(Word value) const override { return vm::toWord(Get::definingOp(asValue(value))); }
  Word typeOfValue(Word value) const override { return Get::type(asValue(value)); }
  Word typeOfAttribute(Word attribute) const override {
    return attribute != 0 ? vm::toWord(H::attributeType(asAttribute(attribute))) : 0;
  }
  std::vector<Word> users(Word value) const override {
    std::vector<Word> all;
    if (value != 0) H::forEachUser(asValue(value), [&](auto op) { all.push_back(vm::toWord(op)); });
    return all;
  }
  Word parseAttribute(std::string_view text) const override {
    return wordOf(H::parseAttribute(context_, text));
  }
  Word parseType(std::string_view text) const override {
    return wordOf(H::parseType(context_, text));
  }

  uint32_t count(Word op, List list) const override {
    return list == List::kOperands ? H::numOperands(asOp(op)) : H::numResults(asOp(op));
  }
  uint32_t numRegions(Word op) const override { return D::numRegions(asOp(op)); }
  std::string_view opName(Word op) const override { return D::nameOf(asOp(op)); }
  SourcePosition position(Word op) const override { return D::describe(asOp(op)).position; }

  void* host() override { return &attempts_.host(); }
  Result<std::vector<PatternId>> findMatches(Word op) override {
    std::vector<PatternId> matches = applicator_.findAll(asOp(op));
    if (applicator_.hasFailed()) return applicator_.takeError(asOp(op));
    return matches;
  }

 protected:
  static H::Operation asOp(Word word) { return vm::fromWord<typename H::Operation>(word); }
  static H::Value asValue(Word word) { return vm::fromWord<typename H::Value>(word); }
  static H::Attribute asAttribute(Word word) { return vm::fromWord<typename H::Attribute>(word); }

 private:
  static Word wordOf(const auto& parsed) { return parsed.ok() ? vm::toWord(*parsed) : 0; }

  H::Context& context_;
  driver::Applicator<D> applicator_;
  D::Attempts attempts_;
};

}  // namespace pdlvm::explain
