#include "pdlvm/ir/dialects/function_like.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "pdlvm/ir/analysis/symbol_table.h"
#include "pdlvm/ir/format/printable.h"
#include "pdlvm/ir/text/op_parser.h"
#include "pdlvm/ir/text/op_printer.h"
#include "pdlvm/ir/text/op_syntax.h"
#include "pdlvm/support/escape.h"

namespace pdlvm::ir {
namespace {

/// The attributes that the signature spells.
constexpr std::array<std::string_view, 5> kSignatureAttributes = {
    "sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"};

/// A dictionary for each argument or result. Empty if the function has none at all.
std::span<const Attribute> getDictionaries(const Operation& op, std::string_view name) {
  const auto array = op.getAttrOfType<ArrayAttr>(name);
  return array ? array.getValue() : std::span<const Attribute>();
}

std::span<const NamedAttribute> getEntries(std::span<const Attribute> dictionaries, size_t index) {
  return (index < dictionaries.size() ? dictionaries[index].cast<DictionaryAttr>()
                                      : DictionaryAttr())
      .getValue();
}

bool areAllEmpty(std::span<const Attribute> dictionaries) {
  return std::ranges::all_of(
      dictionaries, [](Attribute each) { return each.cast<DictionaryAttr>().getValue().empty(); });
}

Status verifyDictionaries(const Operation& op, std::string_view name, size_t count) {
  if (!op.getAttr(name)) return {};
  const std::span<const Attribute> dictionaries = getDictionaries(op, name);
  if (dictionaries.size() != count) {
    return op.error(fmt::format("expects {} dictionaries in '{}', but has {}", count, name,
                                dictionaries.size()));
  }
  for (size_t i = 0; i < count; ++i) {
    for (const NamedAttribute& entry : getEntries(dictionaries, i)) {
      if (entry.name.getValue().find('.') != std::string_view::npos) continue;
      return op.error(
          fmt::format("can only have attributes with a dialect prefix in '{}', unlike {}", name,
                      quote(entry.name.getValue())));
    }
  }
  return {};
}

/// The arguments or the results in a signature.
struct Side {
  void parseEntry(OpParser& parser) {
    types.push_back(parser.parseType());
    dictionaries.push_back(parser.peek() == '{' ? parser.parseDictionary() : DictionaryAttr());
  }

  void addDictionaries(ParsedOp& op, std::string_view name) {
    if (areAllEmpty(dictionaries)) return;
    Context& context = op.name.getContext();
    std::ranges::replace(dictionaries, Attribute(), DictionaryAttr::get(context, {}));
    op.addAttribute(name, ArrayAttr::get(context, dictionaries));
  }

  std::vector<Type> types;
  std::vector<Attribute> dictionaries;
};

/// `private @name(%a: type {attributes}) -> (type {attributes}) attributes {...} {...}`.
class FunctionSyntax final : public OpSyntax {
 public:
  void parse(OpParser& parser, ParsedOp& op) const override {
    const std::vector<OpParser::Argument> arguments = parseHeader(parser, op);
    Region& body = op.addRegion();
    const SourceLoc at = parser.getCurrentLocation();
    if (parser.parseOptionalRegion(body, arguments) && body.empty()) {
      parser.fail(at, "expected non-empty function body");
    }
  }

  bool canPrint(const Operation& op) const override {
    if (!isPrintableAsDefined(op)) return false;
    for (const std::string_view name : {"arg_attrs", "res_attrs"}) {
      if (op.getAttr(name) && areAllEmpty(getDictionaries(op, name))) return false;
    }
    for (const std::string_view name : {"sym_name", "sym_visibility"}) {
      if (op.getAttr(name) && !op.getAttr(name).getType().isa<NoneType>()) return false;
    }
    // The entry block has no label, so it can be neither empty nor a successor.
    const Block* entry = op.getRegion(0).getFirstBlock();
    return entry == nullptr || (!entry->empty() && entry->hasNoPredecessors());
  }

  void print(OpPrinter& printer, const Operation& op) const override {
    printHeader(printer, op);
    if (op.getRegion(0).empty()) return;
    printer << ' ';
    printer.printRegion(op.getRegion(0), {.entryArguments = false});
  }

 private:
  /// Returns the arguments, if they have names.
  static std::vector<OpParser::Argument> parseHeader(OpParser& parser, ParsedOp& op) {
    Context& context = parser.getContext();
    const std::string_view word = parser.peekKeyword();
    if (word == "public" || word == "private" || word == "nested") {
      op.addAttribute("sym_visibility", StringAttr::get(context, parser.parseKeyword()));
    }
    op.addAttribute("sym_name", parser.parseSymbolName());

    Side inputs;
    std::vector<OpParser::Argument> arguments;
    parser.parseDelimitedList('(', ')', [&] {
      if (inputs.types.empty() ? parser.atOperand() : !arguments.empty()) {
        arguments.push_back(parser.parseArgument(OpParser::ArgumentForm::kTypedWithAttributes));
        inputs.types.push_back(arguments.back().type);
        inputs.dictionaries.push_back(arguments.back().attributes);
      } else {
        inputs.parseEntry(parser);
        parser.parseOptionalLocation();
      }
    });
    Side results;
    if (parser.consumeIf("->")) {
      if (parser.peek() == '(') {
        parser.parseDelimitedList('(', ')', [&] { results.parseEntry(parser); });
      } else {
        results.types.push_back(parser.parseType());
      }
    }
    const Type type = FunctionType::get(context, inputs.types, results.types);
    op.addAttribute("function_type", TypeAttr::get(context, type));
    inputs.addDictionaries(op, "arg_attrs");
    results.addDictionaries(op, "res_attrs");

    const SourceLoc at = parser.getCurrentLocation();
    const size_t numSpelt = op.attributes.size();
    parser.parseOptionalAttrDictWithKeyword(op.attributes);
    for (const NamedAttribute& entry : std::span(op.attributes).subspan(numSpelt)) {
      const std::string_view name = entry.name.getValue();
      if (name == "sym_name" || name == "sym_visibility" || name == "function_type") {
        parser.fail(at, fmt::format("'{}' belongs in the signature, not in 'attributes'", name));
      }
    }
    return arguments;
  }

  static void printHeader(OpPrinter& printer, const Operation& op) {
    printer << ' ';
    if (const auto visibility = op.getAttrOfType<StringAttr>("sym_visibility")) {
      printer << visibility.getValue() << ' ';
    }
    printer.printSymbolName(getSymbolName(op).getValue());

    const FunctionType type = getFunctionType(op);
    printList(printer, type.getInputs(), getDictionaries(op, "arg_attrs"),
              op.getRegion(0).getFirstBlock());
    if (!type.getResults().empty()) {
      printer << " -> ";
      if (op.getAttr("res_attrs")) {
        printList(printer, type.getResults(), getDictionaries(op, "res_attrs"), nullptr);
      } else {
        printer.printResultTypes(type.getResults());
      }
    }

    const auto properties = op.getProperties().cast<DictionaryAttr>().getValue();
    const auto others = op.getDiscardableAttrs().getValue();
    std::vector<NamedAttribute> all(properties.size() + others.size());
    const auto nameOf = [](const NamedAttribute& entry) { return entry.name.getValue(); };
    std::ranges::merge(properties, others, all.begin(), {}, nameOf, nameOf);
    printer.printOptionalAttrDictWithKeyword(all, kSignatureAttributes);
  }

  /// `entry`, if not null, gives the names.
  static void printList(OpPrinter& printer, std::span<const Type> types,
                        std::span<const Attribute> dictionaries, const Block* entry) {
    printer << '(';
    for (uint32_t i = 0; i < types.size(); ++i) {
      if (i != 0) printer << ", ";
      if (entry != nullptr) {
        printer.printRegionArgument(entry->getArgument(i), getEntries(dictionaries, i));
      } else {
        printer << types[i];
        printer.printOptionalAttrDict(getEntries(dictionaries, i));
      }
    }
    printer << ')';
  }
};

}  // namespace

OpRow addFunctionLike(OpTable& table, std::string_view name) {
  return table.add(name, {Trait::kIsolatedFromAbove, Trait::kSymbol})
      .attribute("sym_name", {AttributeKind::kSymbolName})
      .attribute("function_type",
                 {AttributeKind::kType, {{Container::kNone}, {TypeClass::kFunction}}})
      .optionalAttribute("arg_attrs", arrayOf(AttributeKind::kDictionary))
      .optionalAttribute("res_attrs", arrayOf(AttributeKind::kDictionary))
      .syntax(std::make_shared<FunctionSyntax>())
      .verify(verifyFunctionLike);
}

Status verifyFunctionLike(const Operation& op) {
  const FunctionType type = getFunctionType(op);
  PDLVM_TRY(verifyDictionaries(op, "arg_attrs", type.getInputs().size()));
  PDLVM_TRY(verifyDictionaries(op, "res_attrs", type.getResults().size()));
  if (const Block* entry = op.getRegion(0).getFirstBlock()) {
    if (std::ranges::equal(entry->getArguments(), type.getInputs(), {}, &Value::getType)) return {};
    return op.error("expects the arguments of its entry block to match its signature");
  }
  const auto visibility = op.getAttrOfType<StringAttr>("sym_visibility");
  if (visibility && visibility.getValue() != "public") return {};
  return op.error("has no body, so it cannot be public");
}

FunctionType getFunctionType(const Operation& op) {
  const auto type = op.getAttrOfType<TypeAttr>("function_type");
  return type ? type.getValue().dynCast<FunctionType>() : FunctionType();
}

}  // namespace pdlvm::ir
