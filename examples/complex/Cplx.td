// Complex numbers of two f32s. `lower.pdll` turns them into plain arithmetic.

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Cplx_Dialect : Dialect {
  let name = "cplx";
  let useDefaultTypePrinterParser = 1;
}

def Number : TypeDef<Cplx_Dialect, "Number"> { let mnemonic = "number"; }

class Cplx_Op<string mnemonic> : Op<Cplx_Dialect, mnemonic, [Pure]>;

def MakeOp : Cplx_Op<"make"> {
  let arguments = (ins F32:$re, F32:$im);
  let results = (outs Number:$result);
  let assemblyFormat = "$re `,` $im attr-dict";
}

class PartOp<string mnemonic> : Cplx_Op<mnemonic> {
  let arguments = (ins Number:$input);
  let results = (outs F32:$part);
  let assemblyFormat = "$input attr-dict";
}
def ReOp : PartOp<"re">;
def ImOp : PartOp<"im">;

class BinaryOp<string mnemonic> : Cplx_Op<mnemonic> {
  let arguments = (ins Number:$lhs, Number:$rhs);
  let results = (outs Number:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict";
}
def AddOp : BinaryOp<"add">;
def MulOp : BinaryOp<"mul">;
