#include "pdlvm/analysis/check/feeding.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>
#include <unordered_map>

#include "pdlvm/frontend/matcher/pdl_ops.h"

namespace pdlvm::check {
namespace {

/// What a rewrite does, as far as names go.
struct Effect {
  bool removesRoot = false;
  /// It may then create anything.
  bool callsUserHook = false;
  std::vector<ir::Attribute> created;
};

Effect findEffect(const Rule& rule) {
  const ir::Operation& rewrite = matcher::rewriteOf(*rule.pattern);
  if (rewrite.getAttr("name")) return {.callsUserHook = true};
  Effect effect;
  for (const ir::Operation& op : matcher::bodyOf(rewrite).getOps()) {
    if (matcher::is(op, "pdl.operation")) {
      effect.created.push_back(op.getAttr("opName"));
    } else if (matcher::is(op, "pdl.replace") || matcher::is(op, "pdl.erase")) {
      effect.removesRoot |= op.getOperand(0) == matcher::namedRootOf(rewrite);
    } else if (matcher::is(op, "pdl.apply_native_rewrite")) {
      effect.callsUserHook |= !matcher::isLibraryHook(op.getAttr("name"));
    }
  }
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
    isSuspect[rule.index] = !effect.removesRoot || effect.callsUserHook;
    boost::add_edge(vertexOf(rule.root), rule.index, graph);
    for (const ir::Attribute name : effect.created) {
      boost::add_edge(rule.index, vertexOf(name), graph);
      boost::add_edge(rule.index, vertexOf({}), graph);
    }
  }

  std::vector<size_t> components(boost::num_vertices(graph));
  boost::strong_components(graph, components.data());
  for (const Rule& rule : rules) {
    if (components[rule.index] == components[vertices.at(rule.root)]) isSuspect[rule.index] = true;
  }
  return isSuspect;
}

}  // namespace pdlvm::check
