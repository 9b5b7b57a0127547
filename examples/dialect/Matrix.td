// A small dialect of matrix operations. pdlvm needs no C++ to parse, print or rewrite it.

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Matrix_Dialect : Dialect { let name = "matrix"; }

def Matrix : TensorOf<[F32, F64]>;
def SingleMatrix : TensorOf<[F32]>;

class Matrix_Op<string mnemonic, list<Trait> traits = []>
    : Op<Matrix_Dialect, mnemonic, !listconcat([Pure], traits)>;

def TransposeOp : Matrix_Op<"transpose"> {
  let arguments = (ins Matrix:$input);
  let results = (outs Matrix:$output);
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($output)";
}

def AddOp : Matrix_Op<"add", [Commutative, SameOperandsAndResultType]> {
  let arguments = (ins Matrix:$lhs, Matrix:$rhs);
  let results = (outs Matrix:$sum);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($sum)";
}

def ScaleOp : Matrix_Op<"scale", [SameOperandsAndResultType]> {
  let arguments = (ins Matrix:$input, F32Attr:$factor);
  let results = (outs Matrix:$output);
  let assemblyFormat = "$input `by` $factor attr-dict `:` type($output)";
}
