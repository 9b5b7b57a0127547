#include "pdlvm/analysis/check/sketch.h"

#include <algorithm>

namespace pdlvm::check {

Term Sketch::make(Form form) {
  const auto term = static_cast<Term>(nodes_.size());
  nodes_.push_back({.representative = term, .form = form});
  return term;
}

Term Sketch::constant(ir::Context& context, ir::Attribute value) {
  for (const auto& [known, term] : constants_) {
    if (known == value) return term;
  }
  const Term term = make(Form::kPresent);
  nodeOf(term).value = value;
  constants_.emplace_back(value, term);
  if (const ir::Type type = value.getType()) {
    addField(term, {Field::Kind::kType}, constant(context, ir::TypeAttr::get(context, type)));
  }
  return term;
}

Term Sketch::constantTypes(ir::Context& context, ir::ArrayAttr types) {
  Term list = make(Form::kEmptyList);
  for (size_t i = types.getValue().size(); i-- > 0;) {
    const Term value = make();
    addField(value, {Field::Kind::kType}, constant(context, types.getValue()[i]));
    const Term cell = make(Form::kCell);
    addField(cell, {Field::Kind::kHead}, value);
    addField(cell, {Field::Kind::kTail}, list);
    list = cell;
  }
  return list;
}

Term Sketch::get(Term term, const Field& field) {
  if (const std::optional<Term> known = lookup(term, field)) return *known;
  const Term part = make();
  addField(term, field, part);
  return part;
}

void Sketch::addField(Term term, const Field& field, Term target) {
  Node& node = nodeOf(term);
  edges_.push_back({field, target, node.firstEdge});
  node.firstEdge = static_cast<uint32_t>(edges_.size() - 1);
}

void Sketch::unify(Term a, Term b) {
  if (find(a) == find(b)) return;
  std::vector<std::pair<Term, Term>> pending = {{a, b}};
  while (!pending.empty() && !conflict_) {
    const Term first = find(pending.back().first);
    const Term second = find(pending.back().second);
    pending.pop_back();
    if (first == second) continue;
    if (valueOf(first) && valueOf(second)) {
      conflict_ = {valueOf(first), valueOf(second)};
    } else {
      merge(std::min(first, second), std::max(first, second), pending);
    }
  }
}

void Sketch::merge(Term kept, Term lost, std::vector<std::pair<Term, Term>>& pending) {
  const Node old = nodeOf(lost);
  // A list is nothing but its parts, so it is for those to say whether this is news.
  const bool areLikeLists = old.form >= Form::kEmptyList && old.form == formOf(kept);
  if (!areLikeLists) ++specificity_;
  require(kept, old.form);
  if (old.value) nodeOf(kept).value = old.value;
  nodeOf(lost).representative = kept;
  for (uint32_t next = old.firstEdge; next != kNoEdge; next = edges_[next].next) {
    const Edge edge = edges_[next];
    if (const std::optional<Term> own = lookup(kept, edge.field)) {
      pending.emplace_back(*own, edge.target);
    } else {
      addField(kept, edge.field, edge.target);
    }
  }
}

void Sketch::require(Term term, Form form) {
  const Form had = formOf(term);
  if (had == form || (form <= Form::kPresent && had > form)) return;
  if (had > Form::kPresent) {
    conflict_ = conflict_.value_or(Conflict());
    return;
  }
  ++specificity_;
  nodeOf(term).form = form;
  if (form != Form::kCell) return;
  get(term, {Field::Kind::kHead});
  get(term, {Field::Kind::kTail});
}

Term Sketch::drop(Term list, uint32_t count) {
  for (uint32_t i = 0; i < count && !conflict_; ++i) {
    require(list, Form::kCell);
    list = get(list, {Field::Kind::kTail});
  }
  return list;
}

Term Sketch::element(Term list, uint32_t index) {
  const Term cell = drop(list, index);
  require(cell, Form::kCell);
  return get(cell, {Field::Kind::kHead});
}

const Sketch::Call& Sketch::addCall(ir::Attribute hook, bool isNegated,
                                    std::vector<Term> arguments) {
  const auto areSame = [&](Term a, Term b) { return find(a) == find(b); };
  for (const Call& call : calls_) {
    if (call.hook == hook && std::ranges::equal(call.arguments, arguments, areSame)) return call;
  }
  ++specificity_;
  return calls_.emplace_back(Call{hook, isNegated, std::move(arguments), make()});
}

Term Sketch::find(Term term) const {
  while (nodes_[static_cast<size_t>(term)].representative != term) {
    term = nodes_[static_cast<size_t>(term)].representative;
  }
  return term;
}

std::optional<Term> Sketch::lookup(Term term, const Field& field) const {
  for (uint32_t next = nodeOf(term).firstEdge; next != kNoEdge; next = edges_[next].next) {
    if (edges_[next].field == field) return find(edges_[next].target);
  }
  return std::nullopt;
}

std::vector<std::pair<Field, Term>> Sketch::fieldsOf(Term term) const {
  std::vector<std::pair<Field, Term>> fields;
  for (uint32_t next = nodeOf(term).firstEdge; next != kNoEdge; next = edges_[next].next) {
    fields.emplace_back(edges_[next].field, find(edges_[next].target));
  }
  return fields;
}

Sketch::Prefix Sketch::prefixOf(Term list) const {
  Prefix prefix{.rest = find(list)};
  while (formOf(prefix.rest) == Form::kCell && prefix.elements.size() < nodes_.size()) {
    const std::optional<Term> head = lookup(prefix.rest, {Field::Kind::kHead});
    const std::optional<Term> tail = lookup(prefix.rest, {Field::Kind::kTail});
    if (!head || !tail) break;
    prefix.elements.push_back(*head);
    prefix.rest = *tail;
  }
  return prefix;
}

std::vector<Term> Sketch::terms() const {
  std::vector<Term> terms;
  for (uint32_t i = 0; i < nodes_.size(); ++i) {
    if (nodes_[i].representative == static_cast<Term>(i)) terms.push_back(static_cast<Term>(i));
  }
  return terms;
}

}  // namespace pdlvm::check
