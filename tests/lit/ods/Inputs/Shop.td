// A dialect with one operation for each thing that a definition can say.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Shop_Dialect : Dialect {
  let name = "shop";
  let cppNamespace = "::shop";
  let useDefaultTypePrinterParser = 1;
  let useDefaultAttributePrinterParser = 1;
}

class Shop_Op<string mnemonic, list<Trait> traits = []> : Op<Shop_Dialect, mnemonic, traits>;

def Shop_Box : TypeDef<Shop_Dialect, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "::mlir::Type":$content);
  let assemblyFormat = "`<` $content `>`";
}
def Shop_Ticket : TypeDef<Shop_Dialect, "Ticket"> { let mnemonic = "ticket"; }

def Shop_Order : I64EnumAttr<"Order", "", [I64EnumAttrCase<"Less", 0, "less">,
                                           I64EnumAttrCase<"More", 1, "more">]> {
  let cppNamespace = "::shop";
}
def Shop_Size : I32Enum<"Size", "", [I32EnumCase<"Small", 0, "small">,
                                     I32EnumCase<"Large", 1, "large">]>;
def Shop_SizeAttr : EnumAttr<Shop_Dialect, Shop_Size, "size">;
def Shop_Care : I32BitEnum<"Care", "", [I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"dry", 0>,
                                        I32BitEnumCaseBit<"cold", 1>]>;
def Shop_CareAttr : EnumAttr<Shop_Dialect, Shop_Care, "care"> {
  let assemblyFormat = "`<` $value `>`";
}

def Shop_AddOp : Shop_Op<"add", [Pure, Commutative, SameOperandsAndResultType]> {
  let arguments = (ins SignlessIntegerLike:$lhs, SignlessIntegerLike:$rhs);
  let results = (outs SignlessIntegerLike:$sum);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($sum)";
}

def Shop_CompareOp : Shop_Op<"compare", [Pure, SameTypeOperands]> {
  let arguments = (ins Shop_Order:$order, AnyInteger:$lhs, AnyInteger:$rhs);
  let results = (outs I1:$holds);
  let assemblyFormat = "$order $lhs `,` $rhs attr-dict `:` type($lhs)";
}

def Shop_PackOp : Shop_Op<"pack", [Pure]> {
  let arguments = (ins AnyType:$content, Shop_SizeAttr:$size,
                       DefaultValuedAttr<Shop_CareAttr, "Care::none">:$care, UnitAttr:$gift);
  let results = (outs Shop_Box:$box, Shop_Ticket:$ticket);
  let assemblyFormat = [{
    $size $content (`care` `` $care^)? (`gift` $gift^)? attr-dict `:` type($content) `->` type($box)
  }];
}

def Shop_LabelOp : Shop_Op<"label"> {
  let arguments = (ins StrAttr:$text, DenseF32ArrayAttr:$margins, DenseBoolArrayAttr:$sides,
                       DefaultValuedAttr<I32Attr, "1">:$copies,
                       DefaultValuedAttr<F64Attr, "2">:$scale,
                       DefaultValuedStrAttr<StrAttr, "mono">:$font,
                       DefaultValuedAttr<DenseI64ArrayAttr, "{3, 4}">:$origin,
                       DefaultValuedAttr<I64Attr, "computeWidth()">:$width,
                       DefaultValuedOptionalAttr<BoolAttr, "false">:$bold);
  let assemblyFormat = "$text $margins $sides attr-dict";
}

def Shop_SplitOp : Shop_Op<"split", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<Index>:$left, Optional<F32>:$weight, Variadic<Index>:$right);
  let assemblyFormat = "`[` $left `]` (`by` $weight^)? `[` $right `]` attr-dict";
}

def Shop_AllocOp : Shop_Op<"alloc"> {
  let results = (outs Res<AnyMemRef, "", [MemAlloc]>:$shelf);
  let assemblyFormat = "attr-dict `:` type($shelf)";
}

def Shop_LoadOp : Shop_Op<"load", [
    TypesMatchWith<"", "shelf", "item", "::llvm::cast<MemRefType>($_self).getElementType()">]> {
  let arguments = (ins Arg<AnyMemRef, "", [MemRead]>:$shelf);
  let results = (outs AnyType:$item);
  let assemblyFormat = "$shelf attr-dict `:` type($shelf)";
}

def Shop_TakeOp : Shop_Op<"take"> {
  let arguments = (ins Arg<AnyMemRef, "", [MemRead, MemWrite]>:$shelf);
  let results = (outs I32:$item);
  let assemblyFormat = "$shelf attr-dict `:` type($shelf)";
}

def Shop_AisleOp : Shop_Op<"aisle", [RecursiveMemoryEffects,
                                     SingleBlockImplicitTerminator<"EndOp">]> {
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$body attr-dict";
}

def Shop_EndOp : Shop_Op<"end", [Pure, Terminator, HasParent<"AisleOp">]> {
  let assemblyFormat = "attr-dict";
}

def Shop_SpecialOp : Shop_Op<"special"> {
  let arguments = (ins I32Attr:$price);
  let assemblyFormat = "custom<Price>($price) attr-dict";
}

def Shop_Row : 1DTensorOf<[I32, F32]>;
def Shop_Few : ConfinedAttr<I64Attr, [IntMinValue<1>, IntMaxValue<3>]>;
def Shop_Fresh : Type<CPred<"isFresh($_self)">, "fresh type">;
