"""Rules that are trees, as C++ patterns for benchmarks/upstream/native.cc."""

from benchmarks.rules import Const, Op, Rule, RuleSet, Tree

PROLOGUE = """
#include <mlir/IR/PatternMatch.h>

using namespace mlir;

static Value make(PatternRewriter& rewriter, Location location, OperationName name,
                  ArrayRef<Value> operands, Type type, ArrayRef<NamedAttribute> attributes) {
  OperationState state(location, name, operands, type, attributes);
  return rewriter.create(state)->getResult(0);
}

static bool is(Operation* op, OperationName name, unsigned operands, Type type) {
  return op != nullptr && op->getName() == name && op->getNumOperands() == operands &&
         op->getNumResults() == 1 && op->getResult(0).getType() == type;
}

// Names, types and attributes are looked up once, when the pattern is made.
template <class Body>
struct Rule : RewritePattern {
  Rule(StringRef root, unsigned benefit, MLIRContext* context, Body body)
      : RewritePattern(root, benefit, context), body(body) {}
  LogicalResult matchAndRewrite(Operation* op, PatternRewriter& rewriter) const override {
    return success(body(op, rewriter));
  }
  Body body;
};

template <class Body>
static void add(RewritePatternSet& set, StringRef root, unsigned benefit, Body body) {
  set.add(std::unique_ptr<RewritePattern>(new Rule<Body>(root, benefit, set.getContext(), body)));
}
"""


def spell_rule(rule: Rule, benefit: int, constant: str) -> str:
    type_ = f"b.getIntegerType({rule.type[1:]})"
    captures = {type_: "type", 'b.getStringAttr("value")': "key"}
    lines: list[str] = []
    bound: set[str] = set()

    def capture(expression: str) -> str:
        return captures.setdefault(expression, f"c{len(captures)}")

    def name_of(tree: Op | Const) -> str:
        name = constant if isinstance(tree, Const) else tree.name
        return capture(f'OperationName("{name}", b.getContext())')

    def number_of(tree: Const) -> str:
        return capture(f"b.getIntegerAttr({type_}, {tree.value})")

    def match(tree: Op | Const, op: str) -> None:
        args = tree.args if isinstance(tree, Op) else ()
        lines.append(f"if (!is({op}, {name_of(tree)}, {len(args)}, type)) return false;")
        if isinstance(tree, Const):
            lines.append(f"if ({op}->getAttr(key) != {number_of(tree)}) return false;")
        for i, arg in enumerate(args):
            operand = f"{op}->getOperand({i})"
            if not isinstance(arg, str):
                lines.append(f"Operation* {op}{i} = {operand}.getDefiningOp();")
                match(arg, f"{op}{i}")
            elif arg in bound:
                lines.append(f"if ({operand} != {arg}) return false;")
            else:
                bound.add(arg)
                lines.append(f"Value {arg} = {operand};")

    def build(tree: Tree) -> str:
        if isinstance(tree, str):
            return tree
        operands = ", ".join(map(build, tree.args)) if isinstance(tree, Op) else ""
        attributes = f"NamedAttribute(key, {number_of(tree)})" if isinstance(tree, Const) else ""
        return (f"make(rewriter, op->getLoc(), {name_of(tree)}, {{{operands}}}, type, "
                f"{{{attributes}}})")

    match(rule.lhs, "op")
    lines += [f"rewriter.replaceOp(op, {build(rule.rhs)});", "return true;"]
    captured = ", ".join(f"{name} = {expression}" for expression, name in captures.items())
    body = "".join(f"    {line}\n" for line in lines)
    return (f'  add(set, "{rule.lhs.name}", {benefit}, [{captured}]'
            f"(Operation* op, PatternRewriter& rewriter) {{\n{body}  }});\n")


def spell_rules(rule_set: RuleSet) -> str:
    rules = "".join(spell_rule(rule, index + 1, rule_set.constant)
                    for index, rule in enumerate(rule_set.rules))
    return (f'{PROLOGUE}\nextern "C" void addRules(RewritePatternSet& set) {{\n'
            f"  Builder b(set.getContext());\n{rules}}}\n")
