"""Random scenarios: a target, converters and patterns for random IR.

Operations of the dialect `s` are to go, those of `m` are on the way, and those of `t` may stay.
"""

import random

from tests.conversion_differential.ir_generator import FLAGS, PLAIN_OPS, REGION_OPS, Module

CONVERSIONS = {
    "i64": ["i32", "i32", "i32 i32", "i8 f32", ""],
    "f64": ["f32", "f32", "i64", "f32 f32"],
    "i16": ["i8", ""],
    "i32": ["i8"],
}
# In these scripts NEW stands for some operation's name, and FLAG for an attribute's.
FOR_ANY = [
    "create NEW ; replace",
    "create NEW ; replace",
    "create NEW same ; replace",
    "create NEW ; chain NEW ; replace",
    "emit NEW ; create NEW ; replace",
    "create NEW ; hoist ; replace",
    "create NEW ; cancel z ; replace",
    "create NEW ; set z ; replace",
    "create t.gone ; erase ; create NEW ; replace",
    "forward ; replace",
    "drop ; replace",
    "erase",
    "set z",
    "update ; set z",
    "split ; create NEW ; replace",
    "create NEW ; replace ; at parent ; set w",
    "create NEW ; replace ; at root ; at next ; if y ; set z",
    "create NEW same ; replace-uses ; at root ; set z",
]
FOR_REGIONS = [
    "create NEW ; move-regions ; replace",
    "create NEW ; move-regions ; convert-regions ; replace",
    "create NEW ; move-regions ; convert-regions ; replace",
    "create NEW ; clone-regions ; convert-regions ; replace",
    "convert-regions ; create NEW ; move-regions ; replace",
    "convert-regions ; update ; set z",
    "signature FATES ; set z",
    "create NEW ; move-regions ; signature FATES ; replace",
    "clone ; set z ; replace",
    "inline ; replace",
    "replace-argument NEW ; set z",
    "add-block NEW ; set z",
    "erase-block ; set z",
    "create NEW ; replace",
    "erase",
]
# Patterns declare only what comes later here. Where upstream cuts a cycle of declared operations
# depends on their addresses.
STAGES = [*REGION_OPS, *PLAIN_OPS, "m.a", "m.b"]
FOR_TERMINATORS = ["create NEW ; replace", "update ; set z"]

PDL_REWRITES = [
    """%new_values = apply_native_rewrite "convertValues"(%values : !pdl.range<value>)
        : !pdl.range<value>
    %new_types = apply_native_rewrite "convertTypes"(%types : !pdl.range<type>) : !pdl.range<type>
    %new = operation "NEW"(%new_values : !pdl.range<value>) -> (%new_types : !pdl.range<type>)""",
    """%new = operation "NEW"(%values : !pdl.range<value>) -> (%types : !pdl.range<type>)""",
]


def goes_back(root: str, new: str) -> bool:
    return root in STAGES and new in STAGES[:STAGES.index(root)]


class Generator:
    def __init__(self, seed: int) -> None:
        self.rng = random.Random(seed)
        # Bytecode patterns have one value for each operand and result.
        self.has_pdl = self.chance(0.3)
        # For bytecode, whose ties break differently here, and for patterns of several steps, whose
        # ties upstream breaks by address.
        self.unique_benefits = self.rng.sample(range(4, 44), 40)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def options(self) -> list[str]:
        return [f"mode {self.rng.choice(['partial'] * 4 + ['full', 'analysis'])}",
                f"fold {self.rng.choice(['before', 'before', 'after', 'never'])}"]

    def converter(self, index: int) -> list[str]:
        rng, lines = self.rng, []
        for old, choices in CONVERSIONS.items():
            new = rng.choice([new for new in choices if not self.has_pdl or len(new.split()) == 1])
            if self.chance(0.1 if old == "i32" else 0.6):
                lines.append(f"refuse {index} {old}" if self.chance(0.05)
                             else f"type {index} {old} {new}")
        for kind in "source", "target":
            if self.chance(0.9):
                lines.append(f"{kind} {index} t.{kind}{index}")
            if self.chance(0.2):
                lines.append(f"{kind} {index} t.special {rng.choice(['i32', 'i64'])}")
        return lines

    def target(self, is_full: bool) -> list[str]:
        rng = self.rng
        tests = ["has z"] * 4 + ["yes-if z", "no-if x", "lacks x", "types 0"]
        lines = ["legal t", "legal builtin.module", "illegal bad.op"]
        for name in "func", "cf", "scf", "arith", "builtin":
            if self.chance(0.97 if is_full else 0.5):
                lines.append(f"legal {name}")
        if self.chance(0.3):
            lines.append(f"dynamic * {rng.choice(tests)}")
        for name in ["s", "m", *PLAIN_OPS, *REGION_OPS, "m.a", "m.b", "arith.addi"]:
            if self.chance(0.25 if "." in name else 0.6):
                if self.chance(0.3):
                    lines.append(f"{rng.choice(['illegal', 'illegal', 'legal'])} {name}")
                else:
                    lines += [f"dynamic {name} {test}"
                              for test in rng.sample(tests, rng.choice([1, 1, 2]))]
                if name in REGION_OPS and not lines[-1].startswith("illegal") and self.chance(0.4):
                    lines.append(f"recursive {name} {rng.choice(['', 'has y', 'no-if y'])}")
        if self.chance(0.7):
            lines.append("signatures 0 func cf scf")
        else:
            lines += [f"signatures 0 {name}" for name in ("func", "scf") if self.chance(0.4)]
        return lines

    def new_name(self, root: str) -> str:
        same_kind = REGION_OPS if root in REGION_OPS else [*PLAIN_OPS, "m.a", "m.a", "m.b", "m.b"]
        if root in ("s.br", "s.yield"):
            same_kind = [root]
        return self.rng.choice(["t.new", "t.new2", "t.new3", "bad.op",
                                *self.rng.choices(same_kind, k=2)])

    def pattern(self, root: str, script: str) -> str:
        rng, generated, words = self.rng, [], []
        if root == "*" or self.chance(0.25):
            script = f"{'if' if root == '*' else rng.choice(['if', 'unless'])} FLAG ; {script}"
        if self.chance(0.1):
            script += " ; fail"
        for word in script.split():
            if word == "NEW":
                generated.append(word := self.new_name(root))
            elif word == "FATES":
                double = "keep" if self.has_pdl else "double"
                fates = rng.choices(["keep", "convert", double, "drop", "t.stand_in"], k=2)
                word = " ".join(["add"] * self.chance(0.3) + fates)
            words.append(rng.choice(FLAGS) if word == "FLAG" else word)
        traits, benefit = ["plain"] * self.chance(0.05), rng.randint(1, 3)
        if not traits and self.chance(0.7) and not any(goes_back(root, new) for new in generated):
            traits = generated
            if not all(new.startswith("t.") for new in generated):
                benefit = self.unique_benefits.pop()
        converter = rng.choice("0000001-")
        return " ".join(["pattern", root, str(benefit), converter, *traits, ":", *words])

    def patterns(self) -> list[str]:
        rng, lines = self.rng, []
        roots = [([*PLAIN_OPS, "m.a", "m.b"], FOR_ANY), (REGION_OPS, FOR_REGIONS),
                 (["s.br", "s.yield"], FOR_TERMINATORS)]
        for names, scripts in roots:
            for root in names:
                lines += [self.pattern(root, rng.choice(scripts)) for _ in range(rng.randint(0, 2))]
                if self.chance(0.7):
                    lines.append(f"pattern {root} 0 0 : create t.new ; move-regions ; replace")
        if self.chance(0.2):
            lines.append(self.pattern("*", "create NEW ; move-regions ; replace"))
        if self.chance(0.3):
            lines.append("pattern arith.addi 1 0 : create t.new_add ; replace")
        if self.chance(0.2):
            lines.append("pattern s.a 3 0 recursive : if x ; create s.a ; unset x ; replace")
        rng.shuffle(lines)
        return lines

    def programs(self) -> list[str]:
        rng, lines = self.rng, []
        for converter in rng.sample("01-", 2):
            lines.append(f"pdl {converter}")
            for _ in range(rng.randint(1, 3)):
                root = rng.choice([*PLAIN_OPS, "m.a", "m.b"])
                new = self.new_name(root)
                lines.append(f"""pdl.pattern : benefit({self.unique_benefits.pop()}) {{
  %values = operands
  %types = types
  %root = operation "{root}"(%values : !pdl.range<value>) -> (%types : !pdl.range<type>)
  rewrite %root {{
    {rng.choice(PDL_REWRITES).replace("NEW", "t.new" if goes_back(root, new) else new)}
    replace %root with %new
  }}
}}""")
            lines.append("end")
        return lines


def generate(seed: int) -> str:
    generator = Generator(seed)
    lines = generator.options()
    # In upstream, but not here, an analysis fails for want of a materialization.
    if "mode analysis" in lines or generator.chance(0.3):
        lines.append("keep-casts")
    lines += generator.converter(0) + generator.converter(1)
    lines += generator.target("mode full" in lines) + generator.patterns()
    if generator.has_pdl:
        lines += generator.programs()
    module = Module(generator.rng)
    return "\n".join([*lines, "ir", *module.lines, ""])
