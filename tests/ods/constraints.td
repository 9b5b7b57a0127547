include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def D : Dialect {
  let name = "d";
  let useDefaultTypePrinterParser = 1;
}
def Box : TypeDef<D, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "int":$size);
  let assemblyFormat = "`<` $size `>`";
}

def Tensors : TensorOf<[I32, AnyFloat]>;
def Matrices : 2DTensorOf<[F32]>;
def Static : StaticShapeMemRefOf<[Index]>;
def Lanes : VectorOfLengthAndType<[4, 8], [I8]>;
def Trailing : VectorWithTrailingDimScalableOfSizeAndType<[4], [F32]>;
def Either : AnyTypeOf<[I1, MemRefOf<[Complex<F32>]>]>;
def Flat : TupleOf<[I32]>;
def Nested : NestedTupleOf<[I32]>;
def NotIndex : Type<Neg<Index.predicate>>;

def Yes : ConfinedAttr<BoolAttr, [ConstBoolAttrTrue]>;
def Range : ConfinedAttr<I32Attr, [IntMinValue<-1>, IntMaxValue<4>, IntNEQValue<2>]>;
def Alignment : IntValidAlignment<I8Attr>;
def OneBit : ConfinedAttr<APIntAttr, [IntPowerOf2]>;
def Listed : ConfinedAttr<I64Attr, [IntIsOneOf<[1, 5]>]>;
def Pair : ConfinedAttr<I64ArrayAttr, [ArrayCount<2>, IntArrayNthElemMinValue<1, 3>]>;
def Rising : ConfinedAttr<DenseI64ArrayAttr, [DenseArrayStrictlySorted<DenseI64ArrayAttr>,
                                             DenseArrayNonNegative<DenseI64ArrayAttr>]>;
def Window : RankedI64ElementsAttr<[2]>;
def Weights : RankedF32ElementsAttr<[1, 2]>;
def FloatTypeAttr : TypeAttrOf<AnyFloat>;
def TextOrUnit : AnyAttrOf<[StrAttr, UnitAttr]>;
def Choice : I32EnumAttr<"Choice", "", [I32EnumAttrCase<"A", 0>, I32EnumAttrCase<"B", 7>]>;
def Flags : I32BitEnumAttr<"Flags", "", [I32BitEnumAttrCaseBit<"A", 0>,
                                         I32BitEnumAttrCaseBit<"B", 2>]>;

def Native : Type<CPred<"isGood($_self)">>;
def PartlyNative : TensorOf<[I32, Native]>;
def ForeignMethod : Type<CPred<"::llvm::cast<::d::BoxType>($_self).getElementType().isF32()">>;
def Conditional : Type<CPred<"$_self.isF32() || true ? false : true">>;
def NegatedOperand : Type<CPred<"!::llvm::cast<::mlir::ShapedType>($_self).getRank() == 1">>;
def NoSuchType : Type<CPred<"$_self.isF7()">>;
def FloatElements : ConfinedAttr<DenseF32ArrayAttr, [DenseArrayNonNegative<DenseF32ArrayAttr>]>;
