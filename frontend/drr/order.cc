#include "pdlvm/frontend/drr/order.h"

#include <algorithm>
#include <map>
#include <string_view>
#include <tuple>
#include <utility>

namespace pdlvm::drr {
namespace {

/// TableGen's order, in which the longer of two runs of digits is the greater.
bool isNamedBefore(const Rule& first, const Rule& second) {
  const std::string_view a = first.record->name;
  const std::string_view b = second.record->name;
  const auto countDigits = [](std::string_view text) {
    return std::min(text.find_first_not_of("0123456789"), text.size());
  };
  for (size_t i = 0; i < std::min(a.size(), b.size()); ++i) {
    const size_t left = countDigits(a.substr(i));
    const size_t right = countDigits(b.substr(i));
    if (left != 0 && right != 0 && left != right) return left < right;
    if (a[i] != b[i]) return static_cast<unsigned char>(a[i]) < static_cast<unsigned char>(b[i]);
  }
  return a.size() < b.size();
}

size_t depthOf(const Node& node) {
  size_t below = 0;
  for (const Node& child : node.children) below = std::max(below, depthOf(child));
  return below + (node.kind == Node::Kind::kOp ? 1 : 0);
}

}  // namespace

void sortForWriting(std::vector<Rule>& rules) {
  std::ranges::stable_sort(rules, {}, [](const Rule& rule) {
    return std::tie(rule.record->position.file, rule.record->position.line);
  });
  std::map<std::pair<std::string_view, uint32_t>, std::vector<size_t>> ties;
  for (size_t i = 0; i < rules.size(); ++i) {
    ties[{rules[i].source.op->definition.name, rules[i].benefit}].push_back(i);
  }
  for (const auto& [key, places] : ties) {
    std::vector<Rule> tied;
    for (const size_t place : places) tied.push_back(std::move(rules[place]));
    std::ranges::sort(tied, isNamedBefore);
    for (size_t i = 0; i < places.size(); ++i) rules[places[i]] = std::move(tied[i]);
  }
}

bool needsTablegenOrder(const Rule& rule) {
  return rule.numOps != rule.benefit || depthOf(rule.source) > 2;
}

}  // namespace pdlvm::drr
