// Rules with C++, which run only from a generated header. They call the functions of helpers.h.

include "tests/drr/dialect.td"

class Call<string text, int returns = 1> : NativeCodeCall<text, returns>;

// Constraints.

def IsEven : AttrConstraint<CPred<"::drr::numberOf($_self) % 2 == 0">>;
def IsWide : TypeConstraint<CPred<"::drr::widthOf($_self) > 32">>;

def OwnType : Pat<(Root1Op Key<"own_type">, IsWide:$a), (CastOp $a)>;
def OwnAttr : Pat<(Root1Op Key<"own_attr">, (ScaleOp $a, IsEven:$n)), (NoteOp $a, $n)>;
def OwnProp : Pat<(Root1Op Key<"own_prop">,
                           (PropsOp $a, ConfinedProp<I64Prop, CPred<"$_self % 2 == 1">>, $_, $_)),
                  (CastOp $a)>;
def OwnTypeAfterwards : Pat<(Root1Op:$root Key<"own_type_afterwards">, $a), (CastOp $a),
                            [(IsWide $root)]>;
def OwnSelf : Pat<(Root1Op Key<"own_self">, $a), (CastOp $a),
                  [(Constraint<CPred<"::llvm::isa<::mlir::BlockArgument>($_self)">>:$a)]>;
// Each argument has the C++ class that mlir-tblgen gives it.
def ManyEntities
    : Pat<(RootMixOp Key<"many_entities">, (CastOp:$cast $a), $n, $b, $_), (CastOp $a),
          [(Constraint<CPred<"::drr::widthOf($0.getType()) + $1.getInt() > "
                       "::drr::widthOf($2.getType())">>
               $cast, $n, $b)]>;
def AsOpResult : Pat<(Root1Op Key<"as_op_result">, (CastOp:$cast $a)), (NegOp $a),
                     [(Constraint<CPred<"::drr::isFirst($0)">> $cast)]>;
def AsVariable : Pat<(Root1Op Key<"as_variable">, (ScaleOp $a, $n)),
                     (NoteOp $a, (Call<"::drr::byReference($0)"> $n))>;
def RangeSize : Pat<(RootListOp Key<"range_size">, $_, $rest), (ListOp $rest),
                    [(Constraint<CPred<"$0.size() > 1">> $rest)]>;
def PropAfterwards : Pat<(Root1Op Key<"prop_afterwards">, (PropsOp $a, $size, $on, $text)),
                         (CastOp $a),
                         [(Constraint<CPred<"$1 || $0 > int64_t($2.size())">> $size, $on, $text)]>;
def WithBuilder : Pat<(Root1Op Key<"with_builder">, $a), (CastOp $a),
                      [(Constraint<CPred<"$0.getType() == ::drr::wideType($_builder)">> $a)]>;
def AbsentAttr : Pat<(Root1Op Key<"absent_attr">, (AttrsOp $a, $label, $_, $limit, $_)),
                     (CastOp $a), [(Constraint<CPred<"!$0 && $1.getInt() == 3">> $label, $limit)]>;
def EitherOwnType : Pat<(Root2Op Key<"either_own_type">, (either IsWide:$a, $b)), (JoinOp $a, $b)>;

// Calls in source patterns.

def MatchValue : Pat<(Root1Op Key<"match_value">, (Call<"::drr::matchLast($_self, $0)"> $last)),
                     (CastOp $last)>;
def MatchTyped : Pat<(Root2Op Key<"match_typed">, $a,
                              (Call<"::drr::matchLast($_self, $0)"> I32:$last)),
                     (JoinOp $a, $last)>;
def MatchBoth : Pat<(Root1Op Key<"match_both">,
                             (Call<"::drr::matchNote($_self, &$0, &$1)"> $a, I64Attr:$note)),
                    (NoteOp (NegOp $a), $note)>;
def MatchNothing : Pat<(Root2Op Key<"match_nothing">,
                                (Call<"::mlir::success($_self->getNumOperands() == 2)">), $b),
                       (CastOp $b)>;
def MatchNested : Pat<(Root1Op Key<"match_nested">,
                               (JoinOp $a, (Call<"::drr::matchLast($_self, $0)"> $b))),
                      (JoinOp $b, $a), [(SameType $a, $b)]>;
def MatchInEither : Pat<(Root2Op Key<"match_in_either">,
                                 (either (Call<"::drr::matchLast($_self, $0)"> F32:$f), $b)),
                        (JoinOp $f, $b)>;

// Calls in result patterns.

def Negate : Call<"::drr::negate($_builder, $_loc, $0)">;
def Sum : Call<"$_builder.getI64IntegerAttr($0.getInt() + $1.getInt())">;
def Number : Call<"$0.getInt()">;
def Split : Call<"::drr::split($_builder, $_loc, $0)", 2>;
def Mark : NativeCodeCallVoid<"::drr::mark($0, $1)">;

def CallAtTop : Pat<(Root1Op Key<"call_at_top">, (CastOp $a)), (Negate $a)>;
def CallChooses : Pat<(RootMixOp Key<"call_chooses">, $a, $n, $b, $_),
                      (Call<"$1.getInt() > 1 ? $0 : $2"> $a, $n, $b)>;
def CallForOperand : Pat<(Root2Op Key<"call_for_operand">, $a, $b),
                         (JoinOp (Negate $b), (Negate (SizeOp (Negate $a))))>;
def CallForAttr : Pat<(RootMixOp Key<"call_for_attr">, (ScaleOp $a, $n), $m, $_, $_),
                      (NoteOp $a, (Sum $n, (Sum $m, ConstantAttr<I64Attr, "10">)))>;
def CallForOp : Pat<(Root1Op Key<"call_for_op">, $a),
                    (CastOp (Call<"::drr::SizeOp::create($_builder, $_loc, $0)"> $a))>;
def CallAsLeaf : Pat<(Root1Op Key<"call_as_leaf">, (ScaleOp $a, $n)),
                     (NoteOp $a, Call<"$_builder.getArrayAttr({$_self, $_self})">:$n)>;
def CallBound : Pat<(Root1Op Key<"call_bound">, $a), (JoinOp (Negate:$neg $a), $neg)>;
def CallBoundAttr : Pattern<(RootMixOp Key<"call_bound_attr">, $a, $n, $_, $_),
                            [(NoteOp (NoteOp $a, (Sum:$sum $n, $n), (returnType $a)), $sum)]>;
def CallWithAll : Pat<(Root4Op Key<"call_with_all">, $a, $b, $c, $d),
                      (Call<"::drr::list($_builder, $_loc, {$0...})"> $d, $c, $b, $a)>;
def CallWithRest : Pat<(Root4Op Key<"call_with_rest">, $a, $b, $c, $_),
                       (Call<"::drr::list($_builder, $0.getLoc(), {$1...})"> $a, $b, $c)>;
def CallWithRange : Pat<(RootListOp Key<"call_with_range">, $_, $rest),
                        (Call<"::drr::list($_builder, $_loc, $0)"> $rest)>;
def CallForRange : Pat<(RootListOp Key<"call_for_range">, $a, $rest),
                       (ListOp (Call<"::drr::append($0, $1)"> $rest, $a))>;
def CallWithOp : Pat<(Root1Op:$root Key<"call_with_op">, (NoteOp:$note $a, $_)),
                     (NoteOp $a, (Call<"::drr::describe($_builder, $0, $1)"> $root, $note))>;
def CallWithResult : Pat<(Root1Op Key<"call_with_result">, (PairOp:$pair $_)), (Negate $pair__1)>;
def CallWithLocation : Pat<(Root2Op Key<"call_with_location">, $a, $b),
                           (JoinOp (Negate $a, (location "left")), (Negate $b, (location $a)))>;

def ReturnsAtTop : Pat<(RootPairOp Key<"returns_at_top">, $a, $_), (Split $a)>;
def ReturnsNumbered : Pattern<(Root1Op Key<"returns_numbered">, $a),
                              [(Split:$parts $a), (JoinOp $parts__1, $parts__0)]>;
def ReturnsNested : Pat<(Root1Op Key<"returns_nested">, $a),
                        (JoinOp (Split:$parts__1 $a), $parts__0)>;
def ReturnsBesideOp : Pattern<(RootTripleOp Key<"returns_beside_op">, $a),
                              [(Split $a), (CastOp $a)]>;

def VoidAuxiliary : Pattern<(Root1Op Key<"void_auxiliary">, $a),
                            [(NegOp:$neg $a), (Mark $neg, ConstantAttr<I32Attr, "1">),
                             (CastOp $neg)]>;
def VoidSupplemental : Pattern<(Root1Op Key<"void_supplemental">, (ScaleOp $a, $n)),
                               [(CastOp:$cast $a)], [], [(Mark $cast, $n)]>;
def VoidAlone
    : Pat<(RootSinkOp Key<"void_alone">, $a),
          (NativeCodeCallVoid<"::drr::UseOp::create($_builder, $_loc, "
                              "::mlir::ValueRange{$0, $0})">
              $a)>;

// Values that are no part of the IR, and attributes that are null.

def NumberToCall : Pat<(Root1Op Key<"number_to_call">, (ScaleOp $a, $n)),
                       (NoteOp $a, (Call<"$_builder.getI32IntegerAttr($0 * 3)"> (Number $n)))>;
def NumberUsedTwice
    : Pat<(Root1Op Key<"number_used_twice">, (ScaleOp $a, $n)),
          (NoteOp $a,
                  (Call<"$_builder.getDenseI64ArrayAttr({$0, $1})"> (Number:$number $n), $number))>;
def StringToCall
    : Pat<(Root1Op Key<"string_to_call">:$key, $a),
          (NoteOp $a, (Call<"$_builder.getStringAttr($0)"> (Call<"$0.str() + \"!\""> $key)))>;
def CallForProps : Pat<(Root1Op Key<"call_for_props">, (PropsOp $a, $size, $on, $text)),
                       (PropsOp $a, (Call<"$0 + 1"> $size), (Call<"!$0"> $on),
                                (Call<"$0.drop_front($0.size() / 2)"> $text))>;
def PropToAttr : Pat<(Root1Op Key<"prop_to_attr">, (PropsOp $a, $size, $_, $_)),
                     (NoteOp $a, (Call<"$_builder.getIndexAttr($0)"> $size))>;
def NullGiven : Pat<(Root1Op Key<"null_given">, $a),
                    (AttrsOp $a, (Call<"::mlir::StringAttr()">), (Call<"::mlir::IntegerAttr()">),
                             (Call<"::mlir::IntegerAttr()">), (Call<"::mlir::UnitAttr()">))>;
def NullTaken
    : Pat<(Root1Op Key<"null_taken">, (AttrsOp $a, $label, $_, $_, $flag)),
          (NoteOp $a, (Call<"$_builder.getBoolArrayAttr({bool($0), bool($1)})"> $label, $flag))>;
def NullOperand : Pat<(Root1Op Key<"null_operand">, $a),
                      (CastOp (MaybeOp $a, (Call<"::mlir::Value()">)))>;

// Types.

def TypeFromCall
    : Pat<(Root2Op Key<"type_from_call">, $a, $b),
          (CastOp (CastOp $a,
                          (returnType (Call<"$_builder.getTupleType("
                                            "{$0.getType(), $1.getType()})">
                                          $a, $b))))>;
def TypeFromText : Pat<(Root1Op Key<"type_from_text">, $a),
                       (CastOp (CastOp $a, (returnType "::drr::wideType($_builder)")))>;
def TypesMixed
    : Pattern<(Root1Op Key<"types_mixed">, $a),
              [(ManyOp:$many (variadic $a),
                             (returnType $a, "::drr::wideType($_builder)",
                                         (Call<"$_builder.getTupleType($0.getType())"> $a))),
               (ListOp $many)]>;

// An operation's own builders.

def BuilderOfAttr : Pat<(RootMixOp Key<"builder_of_attr">, $a, $n, $_, $_),
                        (CastOp (ScaleOp $a, $n))>;
def BuilderOfNumber : Pat<(RootMixOp Key<"builder_of_number">, $a, $n, $_, $_),
                          (CastOp (ScaleOp $a, (Number $n)))>;
def BuilderAuxiliary : Pattern<(Root1Op Key<"builder_auxiliary">, $a),
                               [(ScaleOp:$scale $a, ConstantAttr<I64Attr, "5">, (location "scale")),
                                (JoinOp $scale, (NegOp $scale))]>;
def BuilderInfers : Pat<(Root1Op Key<"builder_infers">, $a), (CastOp (WrapOp (WrapOp $a)))>;
