#ifndef MONEY_TD
#define MONEY_TD

include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Money_Dialect : Dialect {
  let name = "money";
  let cppNamespace = "::money";
  let hasCanonicalizer = 1;
}

def Money_ExchangeOp : Op<Money_Dialect, "exchange", [Pure]> {
  let summary = "Changes an amount from one currency to another";
  let arguments = (ins I64:$amount, StrAttr:$from, StrAttr:$to);
  let results = (outs I64:$result);
  let assemblyFormat = "$amount `from` $from `to` $to attr-dict";
}

#endif  // MONEY_TD
