#include "pdlvm/engine/pass/pass_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "pdlvm/engine/pass/option_text.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/number.h"
#include "pdlvm/support/spelling.h"

namespace pdlvm {
namespace {

Status appendElements(std::string_view text, std::vector<std::string>& list) {
  for (bool hasMore = !text.empty(); hasMore;) {
    const OptionScan comma = scanOptionText(text, ",");
    if (!comma.isBalanced) return Diagnostic("a list whose quotes and brackets match");
    list.emplace_back(unwrapOptionText(text.substr(0, comma.position)));
    hasMore = comma.position < text.size();
    if (hasMore) text.remove_prefix(comma.position + 1);
  }
  return {};
}

}  // namespace

void PassOptions::add(std::string name, bool& target) {
  const auto parse = [&target](std::string_view text) -> Status {
    target = text == "true" || text == "True" || text == "TRUE" || text == "1";
    if (target || text == "false" || text == "False" || text == "FALSE" || text == "0") return {};
    return Diagnostic("true or false");
  };
  options_[std::move(name)] = {.text = target ? "true" : "false", .parse = parse, .isFlag = true};
}

void PassOptions::add(std::string name, std::string& target) {
  const auto parse = [&target](std::string_view text) {
    target = text;
    return Status();
  };
  options_[std::move(name)] = {wrapOptionText(target), parse};
}

void PassOptions::add(std::string name, std::vector<std::string>& target) {
  std::vector<std::string> elements(target.size());
  std::ranges::transform(target, elements.begin(), wrapOptionText);
  const auto parse = [&target, isDefault = true](std::string_view text) mutable {
    if (std::exchange(isDefault, false)) target.clear();
    return appendElements(text, target);
  };
  options_[std::move(name)] = {
      target.empty() ? "" : fmt::format("{{{}}}", fmt::join(elements, ",")), parse};
}

void PassOptions::add(std::string name, std::optional<uint64_t>& target, uint64_t least) {
  const auto parse = [&target, least](std::string_view text) -> Status {
    const std::optional<uint64_t> number = parseNumber<uint64_t>(text);
    if (!number || *number < least) {
      return Diagnostic(
          fmt::format("a number from {} to {}", least, std::numeric_limits<uint64_t>::max()));
    }
    target = number;
    return {};
  };
  options_[std::move(name)] = {target ? std::to_string(*target) : "", parse};
}

void PassOptions::addChoice(std::string name, std::vector<std::string> spellings, size_t current,
                            std::function<void(size_t)> store) {
  Option& option = options_[std::move(name)];
  option.text = spellings[current];
  option.parse = [spellings = std::move(spellings),
                  store = std::move(store)](std::string_view text) -> Status {
    const auto found = std::ranges::find(spellings, text);
    if (found == spellings.end()) return Diagnostic(fmt::format("{}", fmt::join(spellings, "|")));
    store(found - spellings.begin());
    return {};
  };
}

Status PassOptions::set(std::string_view name, std::optional<std::string_view> value) {
  const auto found = options_.find(name);
  if (found == options_.end()) {
    Suggestion suggestion(name);
    for (const auto& [known, option] : options_) suggestion.consider(known);
    return Diagnostic(fmt::format("unknown option '{}'{}", oneLine(name), suggestion.text()));
  }
  const Option& option = found->second;
  if (!value && !option.isFlag) return Diagnostic(fmt::format("option '{}' needs a value", name));

  const std::string_view text = unwrapOptionText(value.value_or("true"));
  const Status parsed = option.parse(text);
  if (parsed.ok()) return {};
  return Diagnostic(
      fmt::format("option '{}' takes {}, not '{}'", name, parsed.error().message, oneLine(text)));
}

std::string PassOptions::print() const {
  std::vector<std::string> items;
  for (const auto& [name, option] : options_) {
    if (!option.text.empty()) items.push_back(fmt::format("{}={}", name, option.text));
  }
  return items.empty() ? "" : fmt::format("{{{}}}", fmt::join(items, " "));
}

}  // namespace pdlvm
