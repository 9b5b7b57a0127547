// The operations of the test. graph.py has sample values for each name of an attribute, and knows
// which operations have a rule for their result's type.

#ifndef TESTS_DRR_DIALECT_TD
#define TESTS_DRR_DIALECT_TD

include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Drr_Dialect : Dialect {
  let name = "drr";
  let cppNamespace = "::drr";
  let useDefaultAttributePrinterParser = 1;
}

// An enum that is stored as an integer, and one that is an attribute of the dialect.
def Slow : I32EnumAttrCase<"Slow", 0>;
def Fast : I32EnumAttrCase<"Fast", 1>;
def Exact : I32EnumAttrCase<"Exact", 4>;
def Mode : I32EnumAttr<"Mode", "a mode", [Slow, Fast, Exact]> {
  let cppNamespace = "::drr";
}

def Color : I32Enum<"Color", "a color", [I32EnumCase<"Red", 0, "red">,
                                         I32EnumCase<"Green", 1, "green">,
                                         I32EnumCase<"Blue", 2, "blue">]> {
  let cppNamespace = "::drr";
}
def ColorAttr : EnumAttr<Drr_Dialect, Color, "color"> {
  let assemblyFormat = "`<` $value `>`";
}

class DrrOp<string mnemonic, dag inputs, dag outputs = (outs AnyType:$result),
            list<Trait> traits = []> : Op<Drr_Dialect, mnemonic, traits> {
  let arguments = inputs;
  let results = outputs;
}

class PureOp<string mnemonic, dag inputs, dag outputs = (outs AnyType:$result),
             list<Trait> traits = []>
    : DrrOp<mnemonic, inputs, outputs, traits # [NoMemoryEffect]>;

// The roots of most rules. Their keys keep rules apart that are not meant to compete. A key
// comes first, since mlir-tblgen reads the wrong argument for an attribute after an `either`.

class Key<string text> : ConstantStrAttr<StrAttr, text>;

def Root1Op : PureOp<"root1", (ins StrAttr:$key, AnyType:$a)>;
def Root2Op : PureOp<"root2", (ins StrAttr:$key, AnyType:$a, AnyType:$b)>;
def Root4Op : PureOp<"root4", (ins StrAttr:$key, AnyType:$a, AnyType:$b, AnyType:$c, AnyType:$d)>;
def RootMixOp : PureOp<"root_mix", (ins StrAttr:$key, AnyType:$a, I64Attr:$count, AnyType:$b,
                                        AnyType:$c)>;
def RootListOp : PureOp<"root_list", (ins StrAttr:$key, AnyType:$a, Variadic<AnyType>:$rest)>;
def RootPairOp : PureOp<"root_pair", (ins StrAttr:$key, AnyType:$a, AnyType:$b),
                        (outs AnyType:$first, AnyType:$second)>;
def RootTripleOp : PureOp<"root_triple", (ins StrAttr:$key, AnyType:$a),
                          (outs AnyType:$first, AnyType:$second, AnyType:$third)>;
def RootManyOp : PureOp<"root_many", (ins StrAttr:$key, Variadic<AnyType>:$inputs),
                        (outs Variadic<AnyType>:$outputs)>;
def RootSinkOp : DrrOp<"root_sink", (ins StrAttr:$key, AnyType:$a), (outs)>;

// Operations whose types are free.

def CastOp : PureOp<"cast", (ins AnyType:$a)>;
def JoinOp : PureOp<"join", (ins AnyType:$a, AnyType:$b)>;
def PairOp : PureOp<"pair", (ins AnyType:$a), (outs AnyType:$first, AnyType:$second)>;
def ListOp : PureOp<"list", (ins Variadic<AnyType>:$inputs)>;
def ManyOp : PureOp<"many", (ins Variadic<AnyType>:$inputs), (outs Variadic<AnyType>:$outputs)>;
def GroupsOp : PureOp<"groups", (ins Variadic<AnyType>:$front, Optional<AnyType>:$middle,
                                     Variadic<AnyType>:$back),
                      (outs AnyType:$result), [AttrSizedOperandSegments]>;
def UseOp : DrrOp<"use", (ins Variadic<AnyType>:$inputs), (outs)>;

def NoteOp : PureOp<"note", (ins AnyType:$a, AnyAttr:$note)>;
def EnumsOp : PureOp<"enums", (ins AnyType:$a, Mode:$mode, ColorAttr:$color)>;
def AttrsOp : PureOp<"attrs", (ins AnyType:$a, OptionalAttr<StrAttr>:$label,
                                   DefaultValuedAttr<I32Attr, "2">:$step,
                                   DefaultValuedOptionalAttr<I64Attr, "3">:$limit,
                                   UnitAttr:$flag)>;
def PropsOp : PureOp<"props", (ins AnyType:$a, I64Prop:$size, BoolProp:$on, StringProp:$text)>;

// Operations whose types follow from their definitions.

def NegOp : PureOp<"neg", (ins AnyType:$a), (outs AnyType:$result), [SameOperandsAndResultType]>;
def SizeOp : PureOp<"size", (ins AnyType:$a), (outs I32:$result)>;
def MaybeOp : PureOp<"maybe", (ins AnyType:$a, Optional<AnyType>:$b), (outs I32:$result)>;
def PickOp : PureOp<"pick", (ins AnyType:$a, AnyType:$b), (outs AnyType:$result),
                    [AllTypesMatch<["b", "result"]>]>;
def ConstOp : PureOp<"const", (ins TypedAttrInterface:$value), (outs AnyType:$result),
                     [ConstantLike, AllTypesMatch<["value", "result"]>]> {
  let hasFolder = 1;
  let extraClassDefinition = [{
    ::mlir::OpFoldResult $cppClass::fold(FoldAdaptor) { return getValue(); }
  }];
}

// Operations whose types only C++ knows.

def ScaleOp : PureOp<"scale", (ins AnyType:$a, I64Attr:$count)> {
  let builders = [
    OpBuilder<(ins "::mlir::Value":$a, "::mlir::IntegerAttr":$count), [{
      build($_builder, $_state, $_builder.getIntegerType(count.getInt() + 9), a, count);
      $_state.addAttribute("built_from", $_builder.getStringAttr("attribute"));
    }]>,
    OpBuilder<(ins "::mlir::Value":$a, "int64_t":$count), [{
      build($_builder, $_state, $_builder.getIndexType(), a, $_builder.getI64IntegerAttr(count));
      $_state.addAttribute("built_from", $_builder.getStringAttr("number"));
    }]>,
  ];
}

def WrapOp : PureOp<"wrap", (ins AnyType:$a), (outs AnyType:$result), [InferTypeOpAdaptor]> {
  let extraClassDefinition = [{
    ::llvm::LogicalResult $cppClass::inferReturnTypes(
        ::mlir::MLIRContext* context, std::optional<::mlir::Location>, Adaptor adaptor,
        ::llvm::SmallVectorImpl<::mlir::Type>& types) {
      types.push_back(::mlir::TupleType::get(context, {adaptor.getA().getType()}));
      return ::mlir::success();
    }
  }];
}

def SameType : Constraint<CPred<"$0.getType() == $1.getType()">, "have one type">;
def SameValue : Constraint<CPred<"$0 == $1">, "are equal">;
def HasOneUse : Constraint<CPred<"$0.hasOneUse()">, "has one use">;

#endif  // TESTS_DRR_DIALECT_TD
