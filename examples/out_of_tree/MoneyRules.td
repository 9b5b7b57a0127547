include "Money.td"
include "mlir/IR/PatternBase.td"

def HasLowerCase : AttrConstraint<CPred<
    "llvm::any_of(llvm::cast<mlir::StringAttr>($_self).getValue(), llvm::isLower)">>;
def InUpperCase : NativeCodeCall<"$_builder.getStringAttr($0.getValue().upper())">;

def CapitalizeCurrency : Pat<(Money_ExchangeOp $amount, $from, HasLowerCase:$to),
                             (Money_ExchangeOp $amount, $from, (InUpperCase $to))>;
