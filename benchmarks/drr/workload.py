"""The trees of the workload `isel` as TableGen's rewrite rules, with a dialect and an input."""

import random
from dataclasses import replace
from pathlib import Path

from benchmarks.rules import Const, Op, Rule, RuleSet, Tree, isel, variables
from benchmarks.trees import TreeFunction
from benchmarks.workload import write_input

FUNCTION_SIZE = 250

DIALECT = """\
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Drr_Dialect : Dialect {
  let name = "drr";
  let cppNamespace = "::drr";
}

def Narrow : I32EnumAttrCase<"Narrow", 0>;
def Wide : I32EnumAttrCase<"Wide", 1>;
def Width : I32EnumAttr<"Width", "a width", [Narrow, Wide]> {
  let cppNamespace = "::drr";
}

class DrrOp<string mnemonic, dag inputs, list<Trait> traits = []>
    : Op<Drr_Dialect, mnemonic, traits # [NoMemoryEffect]> {
  let arguments = inputs;
  let results = (outs AnyInteger:$result);
}

def SameValue : Constraint<CPred<"$0 == $1">>;
def HasOneUse : Constraint<CPred<"$0.hasOneUse()">>;

def ConstOp : DrrOp<"const", (ins TypedAttrInterface:$value), [AllTypesMatch<["value", "result"]>]>;
def MoveOp : DrrOp<"move", (ins AnyInteger:$a), [SameOperandsAndResultType]>;
"""


def record_of(name: str) -> str:
    return name.removeprefix("drr.").capitalize()


def spell_dialect(rule_set: RuleSet) -> str:
    """One target operation for each number of operands stands for many, by its opcode."""
    def operands(count: int) -> list[str]:
        return [f"AnyInteger:$in{i}" for i in range(count)]

    lines = [f'def {record_of(name)} : DrrOp<"{name.removeprefix("drr.")}", '
             f'(ins {", ".join(operands(arity))}), [SameOperandsAndResultType]>;\n'
             for name, arity in rule_set.arity.items()]
    for count in sorted({len(variables(rule.lhs)) for rule in rule_set.rules}):
        inputs = ", ".join(["I64Attr:$opcode", "Width:$width", *operands(count)])
        lines.append(f'def Inst{count} : DrrOp<"inst{count}", (ins {inputs})>;\n')
    return DIALECT + "".join(lines)


def spell_rule(rule: Rule, index: int, rng: random.Random) -> str:
    type_ = rule.type.upper()
    bound: list[str] = []
    conditions: list[str] = []

    def match(tree: Tree, is_root: bool = False) -> str:
        if isinstance(tree, Const):
            return f'(ConstOp ConstantAttr<{type_}Attr, "{tree.value}">)'
        if isinstance(tree, str):
            # Within `either`, mlir-tblgen's own variables hide `v0` and `v1`.
            tree = tree.replace("v", "x")
            if tree not in bound:
                bound.append(tree)
                return f"{type_}:${tree}" if len(bound) == 1 else f"${tree}"
            # mlir-tblgen binds a repeated name wrongly if a rule has two equal parts.
            again = f"$again{len(conditions)}"
            conditions.append(f"(SameValue ${tree}, {again})")
            return again
        head, args = record_of(tree.name), ", ".join(map(match, tree.args))
        if len(tree.args) == 2 and rng.random() < 0.1:
            args = f"(either {args})"
        if not is_root and rng.random() < 0.1:
            name = f"$inner{len(conditions)}"
            conditions.append(f"(HasOneUse {name})")
            head += f":{name}"
        return f"({head} {args})"

    source = match(rule.lhs, is_root=True)
    args = [f'ConstantAttr<I64Attr, "{index}">', "Wide" if rule.type == "i64" else "Narrow",
            *(f"(MoveOp ${name})" if rng.random() < 0.1 else f"${name}" for name in bound)]
    return (f"def Rule{index} : Pat<{source},\n"
            f"  (Inst{len(bound)} {', '.join(args)}), [{', '.join(conditions)}]>;\n")


def in_dialect(tree: Op) -> Op:
    return Op(tree.name.replace("src.", "drr."),
              tuple(in_dialect(arg) if isinstance(arg, Op) else arg for arg in tree.args))


def write_workload(folder: Path, seed: int, rules: int, ops: int) -> None:
    """Writes dialect.td, rules.td and input.mlir."""
    rng = random.Random(seed)
    trees = isel(rules, rng)
    rule_set = RuleSet({name.replace("src.", "drr."): arity for name, arity in trees.arity.items()},
                       "drr.const",
                       [replace(rule, lhs=in_dialect(rule.lhs)) for rule in trees.rules])
    (folder / "dialect.td").write_text(spell_dialect(rule_set))
    spelled = (spell_rule(rule, index, rng) for index, rule in enumerate(rule_set.rules))
    (folder / "rules.td").write_text("".join([f'include "{folder}/dialect.td"\n\n', *spelled]))
    write_input(folder / "input.mlir", lambda: TreeFunction(rule_set, rng), ops, FUNCTION_SIZE)
