"""Names what a pattern exercises, so that the test can tell that each thing still fires."""

import re
from collections import Counter
from collections.abc import Sequence

from tests.differential import pattern as pdl


def shape(groups: Sequence[pdl.Node]) -> str:
    return "".join("s" if isinstance(g, (pdl.Operand, pdl.Result, pdl.Type)) else "r"
                   for g in groups)


def match_features(match: pdl.Match) -> dict[str, bool]:
    nodes = pdl.reachable(*match.roots)
    ops = [node for node in nodes if isinstance(node, pdl.Operation)]
    attributes = [node for node in nodes if isinstance(node, pdl.Attribute)]
    uses = Counter(used for node in nodes for used in pdl.inputs(node))
    repeated = {type(node) for node, count in uses.items() if count > 1}
    trees = [pdl.reachable(root) for root in match.roots]
    links = {type(node) for node in nodes if sum(node in tree for tree in trees) > 1}
    several = len(match.roots) > 1

    features = {
        "several results": any(len(op.types) > 1 for op in ops),
        "single result group": any(isinstance(n, pdl.Result) and n.is_group for n in nodes),
        "range result group": any(isinstance(n, pdl.Results) and bool(n.group) for n in nodes),
        "all results": any(isinstance(n, pdl.Results) and n.group is None for n in nodes),
        "constant attribute": any(attribute.constant for attribute in attributes),
        "typed attribute": any(attribute.type for attribute in attributes),
        "shared attribute": pdl.Attribute in repeated,
        "constant type": any(isinstance(n, pdl.Type) and bool(n.constant) for n in nodes),
        "constant types": any(isinstance(n, pdl.Types) and bool(n.constant) for n in nodes),
        "shared type": pdl.Type in repeated,
        "unnamed root": any(root.name is None for root in match.roots),
        "unnamed producer": any(op.name is None and op not in match.roots for op in ops),
        "repeated value": pdl.Operand in repeated,
        "repeated range": pdl.Operands in repeated,
        "shared producer": pdl.Operation in repeated,
        "several roots, one named": several and match.named_root is not None,
        "several roots, none named": several and match.named_root is None,
        "three roots": len(match.roots) > 2,
        "root with a matched user": any(uses[root] for root in match.roots),
        "roots linked by a value": pdl.Operand in links,
        "roots linked by a range": pdl.Operands in links,
        "roots linked by a producer": pdl.Operation in links,
    }
    for place, groups in (("before", "^rs"), ("between", "srs"), ("after", "sr$")):
        features[f"range {place} operands"] = any(re.search(groups, shape(o.operands)) for o in ops)
        features[f"range {place} results"] = any(re.search(groups, shape(o.types)) for o in ops)
    return features


def rewrite_features(pattern: pdl.Pattern) -> dict[str, bool]:
    matched = pdl.reachable(*pattern.match.roots)
    effects = [step for step in pattern.rewrite if not isinstance(step, pdl.ValueRange)]
    used = pdl.reachable(*(node for step in effects for node in pdl.statement_inputs(step)))
    built = [node for node in used if node not in matched]
    created = [node for node in built if isinstance(node, pdl.Operation)]
    untyped = [op for op in created if not op.types]
    inferred = [op for op in untyped if str(op.name).startswith("arith.")]
    last = pattern.rewrite[-1]
    new = last.replacement if isinstance(last, pdl.Replace) else []
    values = new if isinstance(new, list) else []
    return {
        "erase": isinstance(last, pdl.Erase),
        "two removals": sum(isinstance(s, (pdl.Erase, pdl.Replace)) for s in pattern.rewrite) > 1,
        "replace with values": "s" in shape(values),
        "replace with a range": "r" in shape(values),
        "replace with a new op": new in created,
        "replace with a matched op": new in matched,
        "pdl.range of values": any(isinstance(node, pdl.ValueRange) for node in built),
        "pdl.range of types": any(isinstance(node, pdl.TypeRange) for node in built),
        "forwarded attribute": any(a in matched for op in created for a in op.attributes.values()),
        "inferred result types": bool(inferred),
        "result types of the replaced op":
            new in untyped and new not in inferred and bool(pattern.match.victim.types),
    }


def features(pattern: pdl.Pattern) -> dict[str, bool]:
    """Every feature, and whether the pattern has it."""
    return match_features(pattern.match) | rewrite_features(pattern)
