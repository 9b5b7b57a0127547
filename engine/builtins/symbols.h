#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/engine/builtins/builtin.h"
#include "pdlvm/engine/vm/symbol_index.h"

namespace pdlvm::builtins {

/// Finding symbols, and declaring functions.
template <Host H>
class SymbolFunctions {
  using Attribute = H::Attribute;
  using Name = H::AttributeName;
  using Operation = H::Operation;
  using Type = H::Type;
  using Wanted = vm::NewOperation<typename H::VmHost>;

  static Name intern(Call<H> call, std::string_view text) {
    return H::internAttributeName(call.context(), text);
  }

  static bool isTable(Operation op) {
    return H::isSymbolTable(op) && H::numRegions(op) == 1 && !H::isRegionEmpty(op, 0);
  }

  static Operation nearestTable(Operation op) {
    while (op && !isTable(op)) op = H::parentOp(op);
    return op;
  }

  static Operation findIn(Call<H> call, Operation table, Name name) {
    const Name key = intern(call, "sym_name");
    const auto nameOf = [&](vm::Word op) {
      return vm::toWord(H::attribute(vm::fromWord<Operation>(op), key));
    };
    if (vm::SymbolIndex* index = call.state().symbols) {
      const auto forEachChild = [&](auto visit) {
        for (Operation op = H::firstOp({table, 0}); op; op = H::nextOp(op)) visit(vm::toWord(op));
      };
      return vm::fromWord<Operation>(
          index->find(vm::toWord(table), vm::toWord(name), forEachChild, nameOf));
    }
    Operation op = H::firstOp({table, 0});
    while (op && nameOf(vm::toWord(op)) != vm::toWord(name)) op = H::nextOp(op);
    return op;
  }

  /// Of a string or a symbol reference. Empty for anything else.
  static std::vector<Name> pathOf(Attribute symbol) {
    const Name name = H::asName(symbol);
    return name ? std::vector{name} : H::symbolPath(symbol);
  }

  static Found<Operation> lookUpSymbol(Call<H> call, Operation from, Attribute symbol) {
    const std::vector<Name> path = pathOf(symbol);
    if (path.empty()) return std::nullopt;
    Operation found = nearestTable(from);
    for (const Name name : path) {
      found = found && isTable(found) ? findIn(call, found, name) : Operation();
    }
    return found;
  }

  static Attribute symbolRef(Call<H> call, Attribute name) {
    const Name string = H::asName(name);
    return string && !string.getValue().empty() ? H::makeSymbolRef(call.context(), string)
                                                : Attribute();
  }

  static Attribute symbolName(Call<H> /*call*/, Attribute symbol) {
    const std::vector<Name> path = H::symbolPath(symbol);
    return path.empty() ? Attribute() : Attribute(path.back());
  }

  static Attribute declareFunction(Call<H> call, Attribute name, Type type) {
    const Attribute reference = symbolRef(call, name);
    const Operation table = nearestTable(H::insertionRegion(call.rewriter()).op);
    if (!reference || !H::asFunction(type) || !table) return {};
    const Name typeKey = intern(call, "function_type");
    const Attribute signature = H::makeTypeAttribute(call.context(), type);
    if (const Operation known = findIn(call, table, H::asName(name))) {
      const Attribute own = H::attribute(known, typeKey);
      if (own == signature) return reference;
      call.fail("cannot declare " + H::print(reference) + " as " + H::print(signature) +
                ", since that is " + (own ? "a function of type " + H::print(own) : "no function"));
      return {};
    }

    const std::array<typename Wanted::NamedAttribute, 3> attributes = {{
        {intern(call, "sym_name"), name},
        {typeKey, signature},
        {intern(call, "sym_visibility"), intern(call, "private")},
    }};
    const Result<Operation> created =
        H::createAtStart(call.host(), {table, 0},
                         Wanted{.name = H::internOperationName(call.context(), "func.func"),
                                .attributes = attributes,
                                .numRegions = 1});
    if (!created.ok()) {
      call.fail(created.error().message);
      return {};
    }
    // The driver may hear of it only when the rewrite is over.
    if (vm::SymbolIndex* index = call.state().symbols) {
      index->update(vm::toWord(*created), vm::toWord(table));
    }
    return reference;
  }

 public:
  static constexpr Builtin kAll[] = {
      constraint<lookUpSymbol>("LookUpSymbol"),
      constraint<symbolRef>("SymbolRef"),
      constraint<symbolName>("SymbolName"),
      rewrite<declareFunction>("DeclareFunction"),
  };
};

}  // namespace pdlvm::builtins
