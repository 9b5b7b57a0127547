"""The names, types and attributes that generated patterns and IR have in common.

They are few, so that patterns compete and one's result is another's input.

Every rewrite removes an operation, and creates only operations of later tiers, so rewriting ends.
An operation of any name may also be removed if it has the attribute MARK, which no rewrite sets.
"""

OPAQUE_TIERS = (("t.a", "t.b", "t.c"), ("t.d", "t.e"), ("t.f",))
# These take two operands of one type, and give a result of that type.
ARITH_TIERS = (("arith.addi", "arith.muli"), ("arith.subi",), ("arith.xori",))
OPAQUE = tuple(name for tier in OPAQUE_TIERS for name in tier)
ARITH = tuple(name for tier in ARITH_TIERS for name in tier)

# No pattern removes these by name.
CONSTANT = "arith.constant"
TWO_RESULT_ARITH = "arith.mulsi_extended"
NOTE = "t.note"
USE = "t.use"
# It has no regions or mark, and only a USE takes its results. Removing it thus takes away nothing
# that the removal of another operation could need.
SINK = "t.sink"

# The arith operations above accept them all.
TYPES = ("i32", "i32", "i64", "index")

KEYS = ("p", "q")
ATTRIBUTES = ("0 : i32", "1 : i32", "1 : i64", "1.5 : f32", '"s"', "unit", "[1, 2]", "i32")
MARK = "mark"
# Different on every operation of the input; forwarding it shows which of them was matched.
IDENTITY = "id"
# On created operations: the number of the pattern that made them.
CREATOR = "by"
