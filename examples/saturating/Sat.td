// A small dialect of unsigned arithmetic that never wraps.

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Sat_Dialect : Dialect { let name = "sat"; }

class Sat_Op<string mnemonic> : Op<Sat_Dialect, mnemonic, [Pure, SameOperandsAndResultType]> {
  let arguments = (ins AnySignlessInteger:$lhs, AnySignlessInteger:$rhs);
  let results = (outs AnySignlessInteger:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
}

def AddOp : Sat_Op<"add"> { let summary = "The sum, or the greatest number if that is less"; }
def SubOp : Sat_Op<"sub"> { let summary = "The difference, or zero if that is more"; }
def DistanceOp : Sat_Op<"distance"> { let summary = "The greater less the lesser"; }
