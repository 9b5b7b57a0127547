"""Every request gets an answer, whatever has become of the text. SEEDS=A:B runs more."""

import os
import random
import re
from pathlib import Path

from benchmarks.lsp.client import position
from tests.lsp.session import Session, apply_edits

METHODS = ["codeAction", "completion", "definition", "documentHighlight", "documentLink",
           "documentSymbol", "formatting", "hover", "inlayHint", "prepareRename", "references",
           "rename", "semanticTokens/full", "signatureHelp"]
SCRAPS = [*'(){}[]<>.,;:"^=|\\#_\0é😀', "[{", "}]", "//", "/*", "=>", "->", "op<", "Pattern ",
          "Constraint ", "let ", " for ", " is ", "not ", "#include ", "(" * 300, "^{" * 300]
REFUSED = -32803


def mutate(text, rng):
    tokens = re.findall(r"\w+|\s+|.", text) or [""]
    at, other = rng.randrange(len(tokens)), rng.randrange(len(tokens))
    match rng.randrange(6):
        case 0:
            return text[:rng.randint(0, len(text))]
        case 1:
            del tokens[at:at + rng.choice([1, 2, 5, 50])]
        case 2:
            tokens.insert(at, rng.choice(SCRAPS))
        case 3:
            tokens[at:at] = tokens[other:other + rng.choice([1, 3, 30])]
        case _:
            words = [i for i, token in enumerate(tokens) if token.isidentifier()] or [0]
            tokens[rng.choice(words)] = tokens[rng.choice(words)]
    return "".join(tokens)


class Mutation(Session):
    def test_examples(self):
        paths = sorted(Path("examples").absolute().rglob("*.pdll"))
        self.start()
        answered = set()
        for seed in range(*map(int, os.environ.get("SEEDS", "0:60").split(":"))):
            rng = random.Random(seed)
            path = rng.choice(paths)
            # Most lean on what the file that includes them has included.
            helpers = path.with_name("helpers.pdll")
            text = '#include "pdlvm/std.pdll"\n' + re.sub(r"#include .*", "", path.read_text())
            if helpers.exists() and helpers != path:
                text = text.replace("\n", f'\n#include "{helpers}"\n', 1)
            for _ in range(rng.randint(1, 3)):
                text = mutate(text, rng)
            with self.subTest(seed=seed):
                self.show(text)
                answered |= self.ask_everything(text, rng)
        self.assertEqual(answered, set(METHODS))

    def ask_everything(self, text, rng):
        answered = set()
        for method in METHODS:
            for offset in len(text), rng.randint(0, len(text)), rng.randint(0, len(text)):
                at = position(text, offset)
                response = self.client.call(f"textDocument/{method}", {
                    "textDocument": {"uri": self.main}, "position": at, "newName": "renamed",
                    "range": {"start": position(text, 0), "end": at}})
                if "error" in response:
                    self.assertEqual((method[-5:], response["error"]["code"]), ("ename", REFUSED))
                elif response["result"]:
                    answered.add(method)
                if method == "formatting" and response["result"]:
                    formatted = apply_edits(text, response["result"])
                    self.assertEqual("".join(formatted.split()), "".join(text.split()))
        return answered
