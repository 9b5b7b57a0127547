"""What the tests of the server share. In a test's text, `§` marks the cursor."""

import os
import re
import tempfile
import unittest
from pathlib import Path
from urllib.parse import unquote

from benchmarks.lsp.client import Client, position

PDLVM = Path(os.environ.get("PDLVM", "bazel-bin/pdlvm")).absolute()
STD = '#include "pdlvm/std.pdll"\n'

TOY = """include "mlir/IR/OpBase.td"
def Toy : Dialect { let name = "toy"; }
def Small : Type<CPred<"$_self.isInteger(8)">, "a small integer">;
def Toy_AddOp : Op<Toy, "add"> {
  let summary = "Adds two toys";
  let description = [{
    The sum wraps.
  }];
  let arguments = (ins AnyType:$left, Variadic<AnyType>:$rest, I32Attr:$carry);
  let results = (outs AnyType:$sum);
}
"""


def offset_of(text, at):
    starts = [0] + [end.end() for end in re.finditer(r"\r\n|\r|\n", text)]
    start = starts[at["line"]]
    return start + len(text[start:].encode("utf-16-le")[:2 * at["character"]].decode("utf-16-le"))


def spell(text, span):
    return text[offset_of(text, span["start"]):offset_of(text, span["end"])]


def apply_edits(text, edits):
    places = [(offset_of(text, edit["range"]["start"]), offset_of(text, edit["range"]["end"]),
               edit["newText"]) for edit in edits]
    for start, end, new in sorted(places, reverse=True):
        text = text[:start] + new + text[end:]
    return text


def path_of(uri):
    return Path(unquote(uri.removeprefix("file://")))


class Session(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="pdlvm é ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name).resolve()
        self.main = self.uri("main.pdll")
        self.client = None

    def tearDown(self):
        if self.client:
            self.assertEqual(self.client.finish(), 0)

    def start(self, *flags):
        self.client = Client([PDLVM, "lsp", *flags], self.folder)
        return self.client.initialize()

    def uri(self, name):
        return (self.folder / name).as_uri()

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def show(self, text, uri=None):
        """Makes `text` the buffer's, and gives its diagnostics."""
        if not self.client:
            self.start()
        uri = uri or self.main
        self.text = text.replace("§", "")
        self.cursor = position(text, max(text.find("§"), 0))
        if uri in self.client.versions:
            self.client.change(uri, {"text": self.text})
        else:
            self.client.open(uri, self.text)
        return self.client.wait_for_diagnostics(uri)

    def call(self, method, text, **params):
        self.show(text)
        whole = {"start": position("", 0), "end": position(self.text, len(self.text))}
        return self.client.call(f"textDocument/{method}", {
            "textDocument": {"uri": self.main}, "position": self.cursor, "range": whole, **params})

    def ask(self, method, text, **params):
        response = self.call(method, text, **params)
        self.assertIn("result", response)
        return response["result"]

    def messages(self, uri=None):
        """The diagnostics come before the answer to any request."""
        uri = uri or self.main
        self.client.call("textDocument/documentLink", {"textDocument": {"uri": uri}})
        return [each["message"] for each in self.client.diagnostics[uri]]

    def describe(self, location):
        """`file:line:text`, with lines from 1."""
        path = path_of(location["uri"])
        text = self.text if location["uri"] == self.main else path.read_text()
        span = location["range"]
        return f"{path.name}:{span['start']['line'] + 1}:{spell(text, span)}"
