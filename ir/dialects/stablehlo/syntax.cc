#include "pdlvm/ir/dialects/stablehlo/syntax.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string>
#include <vector>

#include "pdlvm/ir/builtin/shaped_types.h"
#include "pdlvm/ir/definition/groups.h"
#include "pdlvm/ir/dialects/stablehlo/lists.h"
#include "pdlvm/ir/format/printable.h"
#include "pdlvm/ir/spelling/symbol_body.h"
#include "pdlvm/ir/text/op_parser.h"
#include "pdlvm/ir/text/op_printer.h"

namespace pdlvm::ir::stablehlo {
namespace {

using Argument = OpParser::Argument;
using Operands = std::vector<UnresolvedOperand>;

/// The properties and attributes of `op` apart from those that its syntax has `spelt`, by name.
std::vector<NamedAttribute> getOtherAttributes(const Operation& op,
                                               std::initializer_list<std::string_view> spelt) {
  const auto nameOf = [](const NamedAttribute& entry) { return entry.name.getValue(); };
  std::vector<NamedAttribute> others;
  for (const DictionaryAttr dictionary :
       {op.getProperties().cast<DictionaryAttr>(), op.getDiscardableAttrs()}) {
    for (const NamedAttribute& entry : dictionary.getValue()) {
      if (std::ranges::count(spelt, nameOf(entry)) == 0) others.push_back(entry);
    }
  }
  std::ranges::sort(others, {}, nameOf);
  return others;
}

std::span<const Value> getArguments(const Operation& op, uint32_t region = 0) {
  return op.getRegion(region).getFirstBlock()->getArguments();
}

template <class Left, class Right>
bool haveSameTypes(const Left& left, const Right& right) {
  return std::ranges::equal(left, right, {}, &Value::getType, &Value::getType);
}

/// `(%a, %b)`. Appends to `operands`.
void parseOperandTuple(OpParser& parser, Operands& operands) {
  parser.parseDelimitedList('(', ')', [&] { operands.push_back(parser.parseOperand()); });
}

/// `: (types) -> types`.
void parseSignature(OpParser& parser, const Operands& operands, ParsedOp& op) {
  parser.expect(':');
  const SourceLoc at = parser.getCurrentLocation();
  const FunctionType type = parser.parseSignature();
  parser.resolveOperands(operands, type.getInputs(), at, op.operands);
  op.types.assign(type.getResults().begin(), type.getResults().end());
}

void printSignature(OpPrinter& printer, const Operation& op) {
  printer << " : ";
  printer.printFunctionalType(op);
}

/// `{attributes} value`, or `() <{value = ...}> : () -> type` where the two types differ.
class ConstantSyntax final : public OpSyntax {
 public:
  void parse(OpParser& parser, ParsedOp& op) const override {
    if (parser.consumeIf('(')) {
      parser.expect(')');
      if (parser.consumeIf('<')) {
        op.properties = parser.parseDictionary();
        parser.expect('>');
      }
      parser.parseOptionalAttrDict(op.attributes);
      parseSignature(parser, {}, op);
      return;
    }
    parser.parseOptionalAttrDict(op.attributes);
    const SourceLoc at = parser.getCurrentLocation();
    const Attribute value = parser.parseAttribute();
    if (!value.getType().isa<ShapedType>()) parser.fail(at, "expected the elements of a tensor");
    op.addAttribute("value", value);
    op.types.push_back(value.getType());
  }

  bool canPrint(const Operation& op) const override { return isPrintableAsDefined(op); }

  void print(OpPrinter& printer, const Operation& op) const override {
    const Attribute value = op.getAttr("value");
    const bool isShort =
        value.getType() == op.getResult(0).getType() && value.getType().isa<ShapedType>();
    if (!isShort) printer << "() <" << op.getProperties() << '>';
    printer.printOptionalAttrDict(op.getDiscardableAttrs().getValue());
    if (isShort) {
      printer << ' ' << value;
    } else {
      printSignature(printer, op);
    }
  }

  std::string getResultName(const Operation& op) const override {
    return getElementTypeOrSelf(op.getResult(0).getType()).isa<IntegerType>() ? "c" : "cst";
  }
};

/// `(%x = %y) : types attributes {...} cond {...} do {...}`. Both regions have the arguments.
class WhileLoopSyntax final : public OpSyntax {
 public:
  void parse(OpParser& parser, ParsedOp& op) const override {
    std::vector<Argument> arguments;
    Operands operands;
    parser.parseDelimitedList('(', ')', [&] {
      arguments.push_back(parser.parseArgument(OpParser::ArgumentForm::kNameOnly));
      parser.expect('=');
      operands.push_back(parser.parseOperand());
    });
    const SourceLoc at = parser.getCurrentLocation();
    if (parser.consumeIf(':')) parser.parseTypeList(op.types);
    parser.resolveOperands(operands, op.types, at, op.operands);
    for (size_t i = 0; i < arguments.size(); ++i) arguments[i].type = op.types[i];
    parser.parseOptionalAttrDictWithKeyword(op.attributes);
    for (const std::string_view keyword : {"cond", "do"}) {
      parser.expectKeyword(keyword);
      parser.parseRegion(op.addRegion(), arguments);
    }
  }

  bool canPrint(const Operation& op) const override {
    return isPrintableAsDefined(op) && haveSameTypes(op.getOperands(), op.getResults()) &&
           haveSameTypes(op.getOperands(), getArguments(op, 0)) &&
           haveSameTypes(op.getOperands(), getArguments(op, 1));
  }

  void print(OpPrinter& printer, const Operation& op) const override {
    printer << '(';
    printer.interleaveComma(getArguments(op), [&](Value argument) {
      printer << argument << " = " << op.getOperand(argument.getIndex());
    });
    printer << ')';
    if (op.getNumOperands() != 0) {
      printer << " : ";
      printer.printTypesOf(op.getOperands());
    }
    printer.printOptionalAttrDictWithKeyword(op.getDiscardableAttrs().getValue());
    printer.printNewline();
    printer << "cond ";
    printer.printRegion(op.getRegion(0), {.entryArguments = false});
    printer << " do ";
    printer.printRegion(op.getRegion(1), {.entryArguments = false});
  }
};

/// `(%input init: %value), ... across dimensions = [...] : type reducer(%a: t, %b: t) ... {...}`.
/// A body of one operation may be named in its place, as `applies stablehlo.add` before `across`.
class ReduceSyntax final : public OpSyntax {
 public:
  void parse(OpParser& parser, ParsedOp& op) const override {
    const Operands operands = parseInputs(parser);
    const SourceLoc at = parser.getCurrentLocation();
    const std::string_view applied =
        parser.consumeKeywordIf("applies") ? parser.parseKeyword() : "";
    parser.expectKeyword("across");
    parser.expectKeyword("dimensions");
    parser.expect('=');
    op.addAttribute("dimensions",
                    DenseArrayAttr::getI64(parser.getContext(), parseIntegers(parser)));
    parser.parseOptionalAttrDict(op.attributes);
    parseSignature(parser, operands, op);
    if (applied.empty()) {
      parseReducer(parser, op);
    } else if (operands.size() == 2 && getScalarType(parser.getContext(), op.operands[0])) {
      buildReducer(parser.getContext().getOperationName(applied), op);
    } else {
      parser.fail(at, "'applies' is for a reduction of one tensor");
    }
  }

  bool canPrint(const Operation& op) const override {
    return isPrintableAsDefined(op) && op.getNumOperands() != 0 &&
           getArguments(op).size() == op.getNumOperands();
  }

  void print(OpPrinter& printer, const Operation& op) const override {
    const uint32_t numInputs = op.getNumOperands() / 2;
    for (uint32_t i = 0; i < numInputs; ++i) {
      if (i != 0) printer << ", ";
      printer << '(' << op.getOperand(i) << " init: " << op.getOperand(numInputs + i) << ')';
    }
    const Operation* applied = findApplied(op);
    if (applied != nullptr && printer.printsLocations() && !hasOneLocation(op)) applied = nullptr;
    if (applied != nullptr) printer << " applies " << applied->getName().str();
    printer << " across dimensions = ";
    printIntegers(printer, integersOf(op.getAttr("dimensions")));
    printer.printOptionalAttrDict(op.getDiscardableAttrs().getValue());
    printSignature(printer, op);
    if (applied != nullptr) return;

    printer.printNewline();
    printer << " reducer";
    for (uint32_t i = 0; i < numInputs; ++i) {
      printer << '(';
      printer.printRegionArgument(getArguments(op)[i]);
      printer << ", ";
      printer.printRegionArgument(getArguments(op)[numInputs + i]);
      printer << ") ";
    }
    printer.printRegion(op.getRegion(0), {.entryArguments = false});
  }

 private:
  /// The text has them in pairs; the operation has all the inputs first.
  static Operands parseInputs(OpParser& parser) {
    Operands inputs;
    Operands initial;
    do {
      parser.expect('(');
      inputs.push_back(parser.parseOperand());
      parser.expectKeyword("init");
      parser.expect(':');
      initial.push_back(parser.parseOperand());
      parser.expect(')');
    } while (parser.consumeIf(',') || parser.peek() == '(');
    inputs.insert(inputs.end(), initial.begin(), initial.end());
    return inputs;
  }

  static void parseReducer(OpParser& parser, ParsedOp& op) {
    parser.expectKeyword("reducer");
    std::vector<Argument> arguments;
    std::vector<Argument> seconds;
    while (parser.consumeIf('(')) {
      arguments.push_back(parser.parseArgument(OpParser::ArgumentForm::kTyped));
      parser.expect(',');
      seconds.push_back(parser.parseArgument(OpParser::ArgumentForm::kTyped));
      parser.expect(')');
    }
    arguments.insert(arguments.end(), seconds.begin(), seconds.end());
    parser.parseRegion(op.addRegion(), arguments);
  }

  /// The type of one element of `input`, as a tensor. Null if `input` is none.
  static Type getScalarType(Context& context, Value input) {
    if (getContainer(input.getType()) != Container::kTensor) return {};
    return RankedTensorType::get(context, {}, getElementTypeOrSelf(input.getType()));
  }

  static void buildReducer(OperationName applied, ParsedOp& op) {
    Context& context = applied.getContext();
    const Type scalar = getScalarType(context, op.operands[0]);
    op.impliedBody = {applied, context.getOperationName("stablehlo.return"), scalar};
    op.impliedBody->build(op.addRegion(), op.location);
  }

  /// The short form has no place for other locations than the operation's own.
  static bool hasOneLocation(const Operation& op) {
    const LocationAttr own = op.getLoc().resolve(op.getContext());
    const auto isOwn = [&](const auto& each) {
      return each.getLoc().resolve(op.getContext()) == own;
    };
    const Block& body = *op.getRegion(0).getFirstBlock();
    return std::ranges::all_of(body.getArguments(), isOwn) && isOwn(*body.getFirstOp()) &&
           isOwn(*body.getLastOp());
  }

  /// The operation from which `buildReducer` would make just this body, or null.
  static const Operation* findApplied(const Operation& op) {
    const auto isBare = [](const Operation& each) {
      return !each.getProperties() && each.getDiscardableAttrs().getValue().empty() &&
             isPrintableAsDefined(each);
    };
    const Block& body = *op.getRegion(0).getFirstBlock();
    const Operation* applied = body.getFirstOp();
    const Operation* last = body.getLastOp();
    if (op.getNumOperands() != 2 || applied == nullptr || applied->getNextNode() != last ||
        applied->getName().getDialect() != "stablehlo" || !applied->hasTrait(Trait::kCommutative) ||
        last->getName().str() != "stablehlo.return" || !isBare(*applied) || !isBare(*last)) {
      return nullptr;
    }
    const Type scalar = getScalarType(op.getContext(), op.getOperand(0));
    const auto isScalar = [&](Value value) { return value.getType() == scalar; };
    const bool isPlain = std::ranges::equal(applied->getOperands(), body.getArguments()) &&
                         std::ranges::equal(last->getOperands(), applied->getResults()) &&
                         std::ranges::all_of(body.getArguments(), isScalar) &&
                         isScalar(applied->getResult(0));
    return isPlain ? applied : nullptr;
  }
};

/// `(%inputs) inits (%values) dimension=0 attributes {...} {...} : type`. There are as many carried
/// results as initial values.
class ScanSyntax final : public OpSyntax {
 public:
  void parse(OpParser& parser, ParsedOp& op) const override {
    Context& context = parser.getContext();
    Operands operands;
    parseOperandTuple(parser, operands);
    const auto numInputs = static_cast<int32_t>(operands.size());
    parser.expectKeyword("inits");
    parseOperandTuple(parser, operands);
    parser.expectKeyword("dimension");
    parser.expect('=');
    op.addAttribute("dimension", IntegerAttr::get(context, IntegerType::get(context, 64),
                                                  parser.parseInteger()));
    parser.parseOptionalAttrDictWithKeyword(op.attributes);
    parser.parseRegion(op.addRegion());
    parseSignature(parser, operands, op);

    const int32_t numCarries = static_cast<int32_t>(operands.size()) - numInputs;
    const int32_t numOutputs = static_cast<int32_t>(op.types.size()) - numCarries;
    op.addAttribute("operandSegmentSizes",
                    DenseArrayAttr::getI32(context, std::array{numInputs, numCarries}));
    op.addAttribute("resultSegmentSizes",
                    DenseArrayAttr::getI32(context, std::array{numOutputs, numCarries}));
  }

  bool canPrint(const Operation& op) const override {
    return isPrintableAsDefined(op) &&
           getOperandGroup(op, "inits").size() == getResultGroup(op, "carries").size();
  }

  void print(OpPrinter& printer, const Operation& op) const override {
    printer << '(';
    printer.printOperands(getOperandGroup(op, "inputs"));
    printer << ") inits (";
    printer.printOperands(getOperandGroup(op, "inits"));
    printer << ") dimension=" << op.getAttrOfType<IntegerAttr>("dimension").getInt();
    printer.printOptionalAttrDictWithKeyword(
        getOtherAttributes(op, {"dimension", "operandSegmentSizes", "resultSegmentSizes"}));
    printer << ' ';
    printer.printRegion(op.getRegion(0), {.emptyBlock = true});
    printSignature(printer, op);
  }
};

/// `(%a) in_shardings=[...] out_shardings=[...] manual_axes={...} (%x: t) {...} {attributes} :
/// type`.
class ManualComputationSyntax final : public OpSyntax {
 public:
  void parse(OpParser& parser, ParsedOp& op) const override {
    Operands operands;
    parseOperandTuple(parser, operands);
    for (const Field& field : kFields) {
      parser.expectKeyword(field.name);
      parser.expect('=');
      const std::string body = fmt::format(
          "{}{}{}", field.prefix, parser.parseRawBody(field.brackets.front()), field.suffix);
      op.addAttribute(field.name, OpaqueAttr::get(parser.getContext(), "sdy", body));
    }
    std::vector<Argument> arguments;
    parser.expect('(');
    parser.parseArgumentList(arguments, OpParser::ArgumentForm::kTyped);
    parser.expect(')');
    parser.parseRegion(op.addRegion(), arguments);
    parser.parseOptionalAttrDict(op.attributes);
    parseSignature(parser, operands, op);
  }

  bool canPrint(const Operation& op) const override {
    return isPrintableAsDefined(op) && std::ranges::none_of(kFields, [&](const Field& field) {
             return strip(op, field).empty();
           });
  }

  void print(OpPrinter& printer, const Operation& op) const override {
    printer << '(';
    printer.printOperands(op.getOperands());
    printer << ')';
    for (const Field& field : kFields) printer << ' ' << field.name << '=' << strip(op, field);
    printer << " (";
    printer.interleaveComma(getArguments(op),
                            [&](Value each) { printer.printRegionArgument(each); });
    printer << ") ";
    printer.printRegion(op.getRegion(0), {.entryArguments = false});
    printer.printOptionalAttrDict(op.getDiscardableAttrs().getValue());
    printSignature(printer, op);
  }

 private:
  /// An attribute whose body is `prefix`, a list in `brackets`, and `suffix`.
  struct Field {
    std::string_view name;
    std::string_view prefix;
    std::string_view brackets;
    std::string_view suffix;
  };

  static constexpr Field kFields[] = {{"in_shardings", "sharding_per_value<", "[]", ">"},
                                      {"out_shardings", "sharding_per_value<", "[]", ">"},
                                      {"manual_axes", "manual_axes", "{}", ""}};

  /// The list with its brackets. Empty if the attribute has another form.
  static std::string_view strip(const Operation& op, const Field& field) {
    const auto attribute = op.getAttrOfType<OpaqueAttr>(field.name);
    std::string_view body = attribute.getBody();
    if (!body.starts_with(field.prefix) || !body.ends_with(field.suffix) ||
        !attribute.getType().isa<NoneType>() || !getSymbolParts(attribute).empty()) {
      return {};
    }
    body.remove_prefix(field.prefix.size());
    body.remove_suffix(std::min(field.suffix.size(), body.size()));
    return body.starts_with(field.brackets.front()) && isOneGroup(body) ? body : std::string_view();
  }
};

}  // namespace

std::shared_ptr<const OpSyntax> makeConstantSyntax() { return std::make_shared<ConstantSyntax>(); }
std::shared_ptr<const OpSyntax> makeManualComputationSyntax() {
  return std::make_shared<ManualComputationSyntax>();
}
std::shared_ptr<const OpSyntax> makeReduceSyntax() { return std::make_shared<ReduceSyntax>(); }
std::shared_ptr<const OpSyntax> makeScanSyntax() { return std::make_shared<ScanSyntax>(); }
std::shared_ptr<const OpSyntax> makeWhileSyntax() { return std::make_shared<WhileLoopSyntax>(); }

}  // namespace pdlvm::ir::stablehlo
