"""No Python program can crash the process, or keep it from stopping."""

import copy
import gc
import pickle
import random
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pdlvm
import pytest
from support import IR, on_product, transform

ENDLESS = pdlvm.Rules.from_source(
    "Pattern with recursion => replace op<arith.muli>(a: Value, b: Value) "
    "with op<arith.muli>(b, a);")


def test_a_handle_ends_with_its_hook():
    kept = []
    on_product(lambda op: kept.extend([op, op.result, op.parent.regions[0][0]])).apply(IR)
    op, value, block = kept
    for use in (lambda: op.name, lambda: str(op), lambda: value.type, lambda: block.ops,
                op.erase, lambda: copy.copy(value).users,
                lambda: on_product(lambda new: new.replace_with(value), "Rewrite").apply(IR)):
        with pytest.raises(pdlvm.ExpiredError):
            use()
    assert repr(op) == "<expired Op>"


def test_a_handle_ends_with_its_op():
    def hook(op):
        result = op.result
        op.replace_with(op.operands[0])
        for use in lambda: op.operands, lambda: result.users, lambda: pdlvm.create("t.a", [result]):
            with pytest.raises(pdlvm.ExpiredError):
                use()

    assert "muli" not in on_product(hook, "Rewrite").apply(IR)


def test_a_handle_stays_on_its_thread():
    with ThreadPoolExecutor(1) as pool, pytest.raises(pdlvm.ExpiredError, match="another thread"):
        on_product(lambda op: pool.submit(lambda: op.name).result()).apply(IR)


def test_types_and_attributes_outlive_their_run():
    kept = []
    transform("dense<[1, 2]> : tensor<2xi8>", lambda a: kept.append(a) or a)
    gc.collect()
    assert transform("0", lambda _: [kept[0], kept[0].type]) == (
        "[dense<[1, 2]> : tensor<2xi8>, tensor<2xi8>]")


def test_handles_cannot_be_forged_or_duplicated():
    for kind in pdlvm.Op, pdlvm.Value, pdlvm.Type, pdlvm.Attribute, pdlvm.DenseAttribute:
        with pytest.raises(TypeError):
            kind(1)
    for duplicate in copy.deepcopy, pickle.dumps:
        with pytest.raises((TypeError, ValueError)):
            duplicate(ENDLESS)


def test_attributes_nest_only_so_deep():
    nested = pdlvm.Attribute.get(1)
    with pytest.raises(ValueError, match="1000 deep"):
        for _ in range(1001):
            nested = pdlvm.Attribute.get({"a": nested})


def test_only_a_rewrite_changes_the_ir():
    for hook in pdlvm.Op.erase, lambda op: pdlvm.create("t.a"):
        with pytest.raises(RuntimeError, match="only the hook of a Rewrite"):
            on_product(hook).apply(IR)
    with pytest.raises(RuntimeError):
        pdlvm.create("t.a")


def test_a_refused_change_ends_the_run_even_if_it_is_caught():
    def hook(op):
        with suppress(pdlvm.Error):
            op.erase()

    with pytest.raises(pdlvm.Error, match="<input>:3:8: error: .*use"):
        on_product(hook, "Rewrite").trace(IR)


@pytest.mark.parametrize("method", ["apply", "convert", "trace"])
def test_random_hooks(method):
    def hook(root):
        ops, values = [root], list(root.operands)
        for _ in range(rng.randint(1, 8)):
            op, value = rng.choice(ops), rng.choice(values)
            with suppress(pdlvm.ExpiredError, pdlvm.Error, ValueError, IndexError):
                rng.choice([
                    lambda: ops.append(op.parent or op),
                    lambda: ops.extend(op.regions[0][0].ops),
                    lambda: ops.extend(value.users),
                    lambda: values.extend(op.results + op.operands),
                    lambda: ops.append(pdlvm.create("t.new", [value], types=[value.type])),
                    lambda: ops.append(pdlvm.create("arith.addi", [value] * rng.randint(0, 3))),
                    lambda: op.replace_with(rng.choices(values, k=len(op.results))),
                    lambda: op.__setitem__(rng.choice(["value", "function_type", "x"]), 1),
                    lambda: op.__delitem__(rng.choice(["value", "sym_name", "function_type"])),
                    lambda: (str(op), repr(value), value.constant),
                    op.erase,
                ])()
        return rng.random() < 0.8

    rules = on_product(hook, "Rewrite")
    options = {"illegal": "arith.muli", "unknown": "legal"} if method == "convert" else {
        "max_rewrites": 5}
    outcomes = set()
    for seed in range(1500):
        rng = random.Random(seed)
        try:
            result = getattr(rules, method)(IR, **options)
            pdlvm.Rules({}).apply(getattr(result, "result", result))
            outcomes.add("done")
        except pdlvm.Error:
            outcomes.add("refused")
    assert outcomes == {"done", "refused"}


def test_threads_share_rules():
    rules = on_product(lambda op: op.operands[1].constant % 2)
    texts = [IR.replace("8", str(n)) for n in range(200)]
    with ThreadPoolExecutor(4) as pool:
        assert ["muli" in each for each in pool.map(rules.apply, texts)] == [True, False] * 100


def test_a_signal_stops_a_run_that_lets_other_threads_go_on():
    # The timer's thread can only send it if the run has released the lock.
    threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        ENDLESS.apply(IR, max_rewrites=1 << 60)


@pytest.mark.parametrize("hooks", ["", "H(root);"])
def test_python_can_exit_during_a_run(hooks):
    script = f"""
import pdlvm, threading, time
rules = pdlvm.Rules.from_source('''Constraint H(op: Op); Pattern with recursion {{
  let root = op<arith.muli>(a: Value, b: Value); {hooks}
  replace root with op<arith.muli>(b, a); }}''', {{"H": lambda op: time.sleep(0.001) or True}})
threading.Thread(target=lambda: rules.apply({IR!r}, max_rewrites=1 << 60), daemon=True).start()
time.sleep(0.2)
"""
    assert subprocess.run([sys.executable, "-c", script], timeout=60).returncode == 0
