// Rules that pdlvm runs without C++.

include "tests/drr/dialect.td"

class Int<int n> : ConstantAttr<I64Attr, !cast<string>(n)>;

// Source patterns.

def Swap : Pat<(Root2Op Key<"swap">, $a, $b), (JoinOp $b, $a)>;
def Ignored : Pat<(Root4Op Key<"ignored">, $_, $b, $_, $d), (JoinOp $d, $b)>;
def Nested : Pat<(Root2Op Key<"nested">, (CastOp (NegOp $a)), (JoinOp $b, (SizeOp $c))),
                 (ListOp (variadic $c, $b, $a))>;
def Interleaved : Pat<(RootMixOp Key<"interleaved">, $a, $count, (CastOp $b), F32:$c),
                      (NoteOp (PickOp $c, (PickOp $a, $b)), $count)>;
def BoundOp : Pat<(Root1Op Key<"bound_op">, (CastOp:$cast (NegOp:$neg $_))), (JoinOp $cast, $neg)>;
def BoundResults : Pat<(Root1Op Key<"bound_results">, (PairOp:$pair $_)),
                       (JoinOp $pair__1, $pair__0)>;
def NestedMany : Pat<(Root1Op Key<"nested_many">, (ManyOp:$many $inputs)),
                     (GroupsOp $many, (SizeOp (ConstOp Int<0>)), $inputs)>;
def RepeatedValue : Pat<(Root2Op Key<"repeated_value">, $a, $a), (CastOp $a)>;
def RepeatedNested : Pat<(Root2Op Key<"repeated_nested">, (JoinOp $a, $b), (PickOp $b, $a)),
                         (JoinOp $b, $a)>;
def RepeatedThrice : Pat<(Root4Op Key<"repeated_thrice">, $a, $b, $a, (CastOp $a)),
                         (JoinOp $a, $b)>;
// mlir-tblgen writes one function for a part that several rules share.
def SharedFirst : Pat<(Root1Op Key<"shared_first">, (JoinOp (NegOp $x), I32:$y)), (JoinOp $x, $y)>;
def SharedSecond : Pat<(Root2Op Key<"shared_second">, $y, (JoinOp (NegOp $x), I32:$y)),
                       (JoinOp $y, $x)>;

// Types.

def OperandTypes : Pat<(Root2Op Key<"operand_types">, I32:$a, AnyFloat:$b), (JoinOp $a, $b)>;
def UnnamedType : Pat<(Root2Op Key<"unnamed_type">, $a, I64), (CastOp $a)>;
def ContainerType : Pat<(Root1Op Key<"container_type">, TensorOf<[F32]>:$a), (CastOp $a)>;
def TypeChoice : Pat<(Root1Op Key<"type_choice">, (CastOp AnyTypeOf<[I64, F32]>:$a)), (CastOp $a)>;
def ResultType : Pat<(Root1Op:$root Key<"result_type">, $a), (CastOp $a), [(F32 $root)]>;
def NumberedType : Pattern<(RootPairOp:$root Key<"numbered_type">, $a, $_), [(PairOp $a)],
                           [(I32 $root__1)]>;

// Attributes.

def AttrKind : Pat<(Root1Op Key<"attr_kind">, (NoteOp $a, I64Attr:$note)), (ScaleOp $a, $note)>;
def AttrBounds : Pat<(RootMixOp Key<"attr_bounds">, $a,
                                ConfinedAttr<I64Attr, [IntMinValue<1>, IntMaxValue<2>]>:$n, $_, $_),
                     (NoteOp $a, $n)>;
def AttrConstant : Pat<(RootMixOp Key<"attr_constant">, $a, Int<2>, $_, $_),
                       (NoteOp $a, ConstantAttr<I32Attr, "-5">)>;
def AttrString : Pat<(Root1Op Key<"attr_string">, (NoteOp $a, ConstantStrAttr<StrAttr, "p">:$note)),
                     (AttrsOp $a, $note, ConstantAttr<I32Attr, "9">, Int<8>, ConstUnitAttr)>;
def AttrFloat : Pat<(Root1Op Key<"attr_float">, (NoteOp $a, ConstF32Attr<"1.5">)),
                    (NoteOp $a, ConstF32Attr<"0.25f">)>;
def AttrBool : Pat<(Root1Op Key<"attr_bool">, (NoteOp $a, ConstBoolAttrTrue)),
                   (NoteOp $a, ConstBoolAttrFalse)>;
def AttrArray : Pat<(Root1Op Key<"attr_array">, $a),
                    (NoteOp $a, ConstantAttr<DenseI64ArrayAttr, "{1, 2}">)>;
def EnumCases : Pat<(Root1Op Key<"enum_cases">, (EnumsOp $a, Fast, $color)),
                    (EnumsOp $a, Exact, $color)>;
def EnumConstants
    : Pat<(Root1Op Key<"enum_constants">,
                   (EnumsOp $a, ConstantEnumCase<Mode, "Exact">,
                            ConstantEnumCase<ColorAttr, "green">)),
          (EnumsOp $a, ConstantEnumCase<Mode, "Slow">, ConstantEnumCase<ColorAttr, "blue">)>;
def AttrsCopied : Pat<(Root2Op Key<"attrs_copied">, (AttrsOp $_, $label, $step, $limit, $flag), $b),
                      (AttrsOp $b, $label, $step, $limit, $flag)>;
def DefaultsMatched : Pat<(Root1Op Key<"defaults_matched">,
                                   (AttrsOp $a, $_, ConstantAttr<I32Attr, "2">, Int<3>, $_)),
                          (CastOp $a)>;
def DefaultMoved : Pat<(Root1Op Key<"default_moved">, (AttrsOp $a, $_, $_, $limit, $_)),
                       (NoteOp $a, $limit)>;
def OptionalPresent : Pat<(Root1Op Key<"optional_present">,
                                   (AttrsOp $a, StrAttr:$label, $_, $_, $_)),
                          (NoteOp $a, $label)>;
def OptionalAbsent : Pat<(Root1Op Key<"optional_absent">, (AttrsOp $a, IsNullAttr, $_, $_, $_)),
                         (CastOp $a)>;
def OptionalConstant : Pat<(Root1Op Key<"optional_constant">,
                                    (AttrsOp $a, ConstantStrAttr<StrAttr, "q">, $_, $_, $_)),
                           (CastOp $a)>;
def OptionalsEqual : Pat<(Root2Op Key<"optionals_equal">, (AttrsOp $a, $one, $_, $_, $_),
                                  (AttrsOp $b, $other, $_, $_, $_)),
                         (JoinOp $a, $b), [(SameValue $one, $other)]>;
def UnitPresent : Pat<(Root1Op Key<"unit_present">, (AttrsOp $a, $_, $_, $_, ConstUnitAttr)),
                      (CastOp $a)>;
def UnitAbsent : Pat<(Root1Op Key<"unit_absent">, (AttrsOp $a, $label, $step, $limit, IsNullAttr)),
                     (AttrsOp $a, $label, $step, $limit, ConstantAttr<UnitAttr, "false">)>;

// Constants.

def ConstantOp : Pat<(Root2Op Key<"constant_op">, $a, (ConstOp I32Attr:$value)),
                     (JoinOp (ConstOp $value), $a)>;
def ConstantLikeAny : Pat<(Root2Op Key<"constant_any">, $a, (ConstantLikeMatcher AnyAttr:$value)),
                          (NoteOp $a, $value)>;
def ConstantLikeOne : Pat<(Root2Op Key<"constant_one">,
                                   (ConstantLikeMatcher ConstantAttr<I32Attr, "1">), $b),
                          (CastOp $b)>;

// Properties.

def PropsCopied : Pat<(Root2Op Key<"props_copied">, (PropsOp $_, $size, $on, $text), $b),
                      (PropsOp $b, $size, $on, $text)>;
def PropInteger : Pat<(Root1Op Key<"prop_integer">,
                               (PropsOp $a, ConstantProp<I64Prop, "2">, $on, $text)),
                      (PropsOp $a, ConstantProp<I64Prop, "-7">, $on, $text)>;
def PropBool : Pat<(Root1Op Key<"prop_bool">,
                            (PropsOp $a, $size, ConstantProp<BoolProp, "true">, $text)),
                   (PropsOp $a, $size, ConstantProp<BoolProp, "false">, $text)>;
def PropString : Pat<(Root1Op Key<"prop_string">,
                              (PropsOp $a, $size, $on, ConstantProp<StringProp, "\"p\"">)),
                     (PropsOp $a, $size, $on, ConstantProp<StringProp, "\"new\"">)>;
def PropBounds
    : Pat<(Root1Op Key<"prop_bounds">,
                   (PropsOp $a, ConfinedProp<I64Prop, CPred<"$_self > 1">>:$size, $on, $text)),
          (PropsOp (NegOp $a), $size, $on, $text)>;
def PropsEqual : Pat<(Root2Op Key<"props_equal">, (PropsOp $a, $n, $_, $_),
                              (PropsOp $b, $m, $_, $_)),
                     (JoinOp $a, $b), [(SameValue $n, $m)]>;

// Constraints on several entities.

def TypesEqual : Pat<(Root2Op Key<"types_equal">, $a, (CastOp:$cast $b)), (JoinOp $a, $b),
                     [(SameType $a, $cast), (SameType $b, $a)]>;
def ValuesEqual : Pat<(Root2Op Key<"values_equal">, $a, (CastOp $b)), (CastOp $a),
                      [(SameValue $a, $b)]>;
def AttrsEqual : Pat<(RootMixOp Key<"attrs_equal">, (ScaleOp $a, $n), $m, $_, $_), (CastOp $a),
                     [(SameValue $n, $m)]>;
def ValuesDiffer : Pat<(Root2Op Key<"values_differ">, $a, $b), (JoinOp $b, $a),
                       [(Constraint<Neg<SameValue.predicate>> $a, $b)]>;
def EitherConstraint
    : Pat<(Root2Op:$root Key<"either_constraint">, $a, $b), (JoinOp $b, $a),
          [(Constraint<Or<[CPred<"$0 == $1">, CPred<"$0.getType() == $2.getType()">]>>
               $a, $b, $root)]>;
def OneUse : Pat<(Root1Op Key<"one_use">, (CastOp:$cast $a)), (CastOp $a), [(HasOneUse $cast)]>;
def NoUse : Pattern<(RootPairOp:$root Key<"no_use">, $a, $b), [(CastOp $a), (replaceWithValue $b)],
                    [(HasNoUseOf:$root__1)]>;

// `either` commits to the first order that fits the structure, whatever the constraints then say.

def EitherOp : Pat<(Root2Op Key<"either_op">, (either (CastOp $a), $b)), (JoinOp $a, $b)>;
def EitherOps : Pat<(Root2Op Key<"either_ops">, (either (CastOp $a), (NegOp $b))), (JoinOp $a, $b)>;
def EitherTypes : Pat<(Root2Op Key<"either_types">, (either I32:$a, F32:$b)), (JoinOp $a, $b)>;
def EitherMiddle : Pat<(Root4Op Key<"either_middle">, $a, (either (NegOp $b), I32:$c), $d),
                       (ListOp (variadic $a, $b, $c, $d))>;
def EitherTwice : Pat<(Root2Op Key<"either_twice">, (JoinOp (either $a, (NegOp $b))),
                               (JoinOp (either (CastOp $c), $d))),
                      (ListOp (variadic $a, $b, $c, $d))>;
def EitherLast : Pat<(RootMixOp Key<"either_last">, $a, $_, (either (NegOp $b), $c)),
                     (ListOp (variadic $a, $b, $c))>;
def EitherInside : Pat<(Root1Op Key<"either_inside">, (JoinOp (either (ConstOp $value), $a))),
                       (NoteOp $a, $value)>;
def EitherNested : Pat<(Root2Op Key<"either_nested">,
                                (either (JoinOp (either (NegOp $a), $b)), $c)),
                       (ListOp (variadic $a, $b, $c))>;
def EitherRepeated : Pat<(Root2Op Key<"either_repeated">, (either (CastOp $a), $a)), (CastOp $a)>;
def EitherRepeatedOutside : Pat<(Root4Op Key<"either_repeated_outside">, (either $a, $b), $a, $_),
                                (JoinOp $a, $b)>;
def EitherConstrained : Pat<(Root2Op:$root Key<"either_constrained">,
                                           (either (CastOp $a), (CastOp $b))),
                            (JoinOp $a, $b), [(SameType $a, $root)]>;
def EitherAttr : Pat<(Root2Op Key<"either_attr">,
                              (either (NoteOp $a, I64Attr:$n), (NoteOp $b, $_))),
                     (NoteOp (PickOp $a, $b), $n)>;

// Variadic and optional operands.

def RangeCopied : Pat<(RootListOp Key<"range_copied">, $_, $rest), (ListOp $rest)>;
def RangeExact : Pat<(RootListOp Key<"range_exact">, $a, (variadic $b, $c)),
                     (ListOp (variadic $c, $a, $b))>;
def RangeEmpty : Pat<(RootListOp Key<"range_empty">, $a, (variadic)), (CastOp $a)>;
def RangeNamed : Pat<(RootListOp Key<"range_named">, $a, (variadic:$all (CastOp $b), $c)),
                     (GroupsOp $all, $a, (variadic $c, $b))>;
def RangeRepeated : Pat<(RootListOp Key<"range_repeated">, $a, (variadic $b, $a, $b)),
                        (JoinOp $a, $b)>;
def OptionalCopied : Pat<(Root2Op Key<"optional_copied">, (MaybeOp $_, $maybe), $b),
                         (CastOp (MaybeOp $b, $maybe))>;
def OptionalGiven : Pat<(Root2Op Key<"optional_given">, $a, $b), (CastOp (MaybeOp $b, (NegOp $a)))>;
def RangeOfNewOps : Pat<(Root2Op Key<"range_of_new_ops">, $a, $b),
                        (ListOp (variadic (NegOp $a), $b, (SizeOp $b)))>;
def GroupsSwapped : Pat<(Root2Op Key<"groups_swapped">, (GroupsOp $front, $_, $back), $b),
                        (GroupsOp $back, $b, $front)>;
def GroupsExact : Pat<(Root1Op Key<"groups_exact">,
                               (GroupsOp (variadic $a), $_, (variadic $b, (NegOp $c)))),
                      (GroupsOp (variadic $c, $b), $a, (variadic))>;

// Results.

def WithValue : Pat<(Root1Op Key<"with_value">, (CastOp $a)), (replaceWithValue $a)>;
def WithBoundOp : Pat<(Root1Op Key<"with_bound_op">, (CastOp:$cast $_)), (replaceWithValue $cast)>;
def PairByPair : Pat<(RootPairOp Key<"pair_by_pair">, $a, $_), (PairOp $a)>;
def PairByOps : Pattern<(RootPairOp Key<"pair_by_ops">, $a, $b), [(CastOp $b), (JoinOp $a, $b)]>;
def PairByValues : Pattern<(RootPairOp Key<"pair_by_values">, $a, $b),
                           [(replaceWithValue $b), (replaceWithValue $a)]>;
def TripleByPacks : Pattern<(RootTripleOp Key<"triple_by_packs">, $a), [(CastOp $a), (PairOp $a)]>;
def TripleShuffled
    : Pattern<(RootTripleOp Key<"triple_shuffled">, $a),
              [(PairOp:$pair $a, (returnType $a, "$_builder.getI32Type()")),
               (replaceWithValue $pair__1), (CastOp $pair__1), (replaceWithValue $pair__0)]>;
def NestedNumbered : Pat<(Root2Op Key<"nested_numbered">, $a, $b),
                         (JoinOp (PairOp:$pair__1 $a, (returnType $a, $b)), $pair__0)>;
def ManyByMany : Pat<(RootManyOp Key<"many_by_many">, $inputs), (ManyOp $inputs)>;
def Auxiliary : Pattern<(Root2Op Key<"auxiliary">, $a, $b),
                        [(NegOp:$neg $a), (UseOp (variadic $b, $a)), (SizeOp:$size $neg),
                         (JoinOp $size, $neg)]>;
def AuxiliaryPair : Pattern<(Root1Op Key<"auxiliary_pair">, $a),
                            [(PairOp:$pair $a, (returnType $a, $a)), (JoinOp $pair__1, $pair__0)]>;
def Erased : Pattern<(RootSinkOp Key<"erased">, (NegOp $_)), []>;
def SinkBySink : Pat<(RootSinkOp Key<"sink_by_sink">, $a), (UseOp (variadic $a, (NegOp $a)))>;
def Supplemental : Pattern<(Root1Op Key<"supplemental">, $a), [(CastOp:$cast $a)], [],
                           [(UseOp (variadic $cast, $a))]>;

// The types of new operations.

def Inferred : Pat<(Root2Op Key<"inferred">, $a, $b),
                   (JoinOp (NegOp (SizeOp $a)), (PickOp (ConstOp Int<4>), (NegOp $b)))>;
def InferredAtTop : Pat<(Root1Op Key<"inferred_at_top">, $a), (NegOp $a)>;
def TypeOfValue : Pat<(Root2Op Key<"type_of_value">, $a, $b),
                      (CastOp (CastOp $a, (returnType $b)))>;
def TypeOfRoot : Pat<(Root1Op:$root Key<"type_of_root">, $a),
                     (CastOp (CastOp $a, (returnType $root)))>;
def TypeOfNewOp : Pat<(Root1Op Key<"type_of_new_op">, $a),
                      (JoinOp (SizeOp:$size $a), (CastOp $a, (returnType $size)))>;
def TypeAsText : Pat<(Root1Op Key<"type_as_text">, $a),
                     (CastOp (CastOp $a, (returnType "$_builder.getF64Type()")))>;
def TypeAsCall : Pat<(Root1Op Key<"type_as_call">, $a),
                     (CastOp (CastOp $a, (returnType (NativeCodeCall<"$_builder.getI32Type()">))))>;
def AttrAsCall : Pat<(Root1Op Key<"attr_as_call">, $a),
                     (NoteOp $a, (NativeCodeCall<"$_builder.getI32IntegerAttr(1)">))>;

// Locations.

def LocationOfOp : Pat<(Root1Op Key<"location_of_op">, (CastOp:$cast $a)),
                       (JoinOp (NegOp $a), $a, (location $cast))>;
def LocationOfValue : Pat<(Root2Op Key<"location_of_value">, $a, $b), (CastOp $a, (location $b))>;
def LocationNamed : Pat<(Root1Op Key<"location_named">, $a), (CastOp $a, (location "a name"))>;
def LocationFused : Pat<(Root2Op:$root Key<"location_fused">, (CastOp:$cast $a), $b),
                        (CastOp $a, (location $cast, $b, $root))>;
def LocationTagged : Pat<(Root2Op:$root Key<"location_tagged">, (NegOp:$neg $a), $_),
                         (CastOp $a, (location "a tag", $root, $neg))>;
def LocationOfNewOp : Pat<(Root1Op Key<"location_of_new_op">, $a),
                          (CastOp (NegOp:$neg $a, (location "inner")), (location $neg))>;
def LocationAndType : Pat<(Root2Op Key<"location_and_type">, $a, $b),
                          (CastOp (CastOp $a, (returnType $b), (location $a)))>;

// The benefit is the number of operations, and then names decide.

def BenefitSmall : Pat<(Root1Op Key<"benefit">, $a), (NoteOp $a, Int<1>)>;
def BenefitTall : Pat<(Root1Op Key<"benefit">, (CastOp $a)), (NoteOp $a, Int<2>)>;
def BenefitWithBonus : Pat<(Root1Op Key<"benefit">, F32:$a), (NoteOp $a, Int<3>), [], [],
                           (addBenefit 2)>;
def BenefitLowered : Pat<(Root1Op Key<"lowered">, (JoinOp (NegOp $a), $_)), (NoteOp $a, Int<4>), [],
                         [], (addBenefit -2)>;
def BenefitOvertaking : Pat<(Root1Op Key<"lowered">, (JoinOp $a, I32:$_)), (NoteOp $a, Int<5>)>;
def Tie9 : Pat<(Root2Op Key<"tie">, I32:$a, $_), (NoteOp $a, Int<9>)>;
def Tie10 : Pat<(Root2Op Key<"tie">, $a, $_), (NoteOp $a, Int<10>)>;
def Tie1 : Pat<(Root2Op Key<"tie">, $a, I32:$_), (NoteOp $a, Int<1>)>;
def : Pat<(Root2Op Key<"anonymous">, I32:$a, $_), (NoteOp $a, Int<1>)>;
def : Pat<(Root2Op Key<"anonymous">, $a, I32:$_), (NoteOp $a, Int<2>)>;
// What `either`, `variadic` and a constant count for.
def WeightOfEither : Pat<(Root2Op Key<"weight">, (either (CastOp $a), I32:$_)),
                         (NoteOp $a, Int<1>)>;
def WeightOfConstant : Pat<(Root2Op Key<"weight">, $a, (ConstantLikeMatcher AnyAttr:$_)),
                           (NoteOp $a, Int<2>)>;
def WeightOfVariadic : Pat<(Root2Op Key<"weight">, $a, (ListOp (variadic $_))),
                           (NoteOp $a, Int<3>)>;
def WeightOfBonus : Pat<(Root2Op Key<"weight">, F32:$a, $_), (NoteOp $a, Int<4>), [], [],
                        (addBenefit 1)>;

// Rules that feed others.

def ChainStart : Pat<(Root1Op Key<"chain">, $a), (Root2Op Key<"chain">, (NegOp $a), $a)>;
def ChainEnd : Pat<(Root2Op Key<"chain">, (NegOp $a), $a), (JoinOp $a, $a)>;
def Recursive : Pat<(Root1Op Key<"recursive">, (CastOp $a)), (Root1Op Key<"recursive">, $a)>;

multiclass ForType<Type type, int n> {
  def Instance : Pat<(Root1Op Key<"multiclass">, type:$a), (NoteOp $a, Int<n>)>;
}
defm Integer : ForType<I64, 1>;
defm Float : ForType<F32, 2>;

// An attribute has a type too.
def TypeOfAttribute : Pat<(Root1Op Key<"type_of_attribute">, (ScaleOp $a, $n)),
                          (CastOp (CastOp $a, (returnType $n)))>;
def TypedAttribute : Pat<(Root1Op Key<"typed_attribute">, (ConstOp $value)),
                         (CastOp (ConstOp $value)), [(I32 $value)]>;
