#include "pdlvm/analysis/check/feeding.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>
#include <unordered_map>

#include "pdlvm/analysis/check/rule_facts.h"
#include "pdlvm/support/overloaded.h"

namespace pdlvm::check {
namespace {

/// What a rewrite does, as far as names go.
struct Effect {
  bool removesRoot = false;
  bool createsAnything = false;
  std::vector<ir::Attribute> created;
};

bool copiesOperations(const rule::Call& call) {
  return isCallOf(call, {"Remake", "CloneRegion", "CloneRegions", "InlineCopy"});
}

Effect findEffect(const Rule& rule) {
  Effect effect;
  const rule::Term root = rule::PositionId::kRoot;
  const Overloaded note = {
      [&](const rule::Create& create) { effect.created.push_back(create.name); },
      [&](const rule::Replace& replace) { effect.removesRoot |= replace.op == root; },
      [&](const rule::Erase& erase) { effect.removesRoot |= erase.op == root; },
      [&](const rule::Call& call) {
        effect.createsAnything |= !rule::isLibraryHook(call.hook) || copiesOperations(call);
      },
      [](const rule::MoveRegion&) {},
      [](const rule::MakeRange&) {},
      [](const rule::GetResults&) {},
      [](const rule::GetType&) {},
      [](const rule::BeginMap&) {},
      [](const rule::EndMap&) {},
  };
  for (const rule::Action& action : rule.rewrite.actions) std::visit(note, action.what);
  return effect;
}

}  // namespace

std::vector<bool> findPossiblyEndless(std::span<const Rule> rules) {
  // The rules come first, and then the names. A rule leads to what it creates, and a name to the
  // rules for it. The null name stands for any.
  boost::adjacency_list<> graph(rules.size());
  std::unordered_map<ir::Attribute, size_t, ir::HandleHash> vertices;
  const auto vertexOf = [&](ir::Attribute name) {
    const auto [found, isNew] = vertices.try_emplace(name);
    if (isNew) found->second = boost::add_vertex(graph);
    return found->second;
  };
  std::vector<bool> isSuspect(rules.size());
  for (const Rule& rule : rules) {
    const Effect effect = findEffect(rule);
    isSuspect[rule.index] = !effect.removesRoot || effect.createsAnything;
    boost::add_edge(vertexOf(rule.match.rootName), rule.index, graph);
    for (const ir::Attribute name : effect.created) {
      boost::add_edge(rule.index, vertexOf(name), graph);
      boost::add_edge(rule.index, vertexOf({}), graph);
    }
  }

  std::vector<size_t> components(boost::num_vertices(graph));
  boost::strong_components(graph, components.data());
  for (const Rule& rule : rules) {
    if (components[rule.index] == components[vertices.at(rule.match.rootName)])
      isSuspect[rule.index] = true;
  }
  return isSuspect;
}

}  // namespace pdlvm::check
