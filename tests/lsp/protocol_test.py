"""The life of a session, and messages that are odd or wrong."""

import random
import subprocess

from benchmarks.lsp.client import Client, frame, position
from tests.lsp.session import PDLVM, Session, spell


class Protocol(Session):
    def code(self, response):
        return response["error"]["code"]

    def test_requests_out_of_turn(self):
        client = Client([PDLVM, "lsp"], self.folder)
        self.assertEqual(self.code(client.call("textDocument/hover", {})), -32002)
        client.initialize()
        self.assertEqual(self.code(client.call("initialize", {})), -32600)
        self.assertIsNone(client.call("shutdown")["result"])
        self.assertEqual(self.code(client.call("textDocument/hover", {})), -32600)
        client.notify("exit")
        self.assertEqual(client.finish(is_polite=False), 0)

    def test_an_exit_with_no_shutdown_fails(self):
        for data in frame({"method": "exit"}), b"", b"Content-Length: 9\r\n\r\n{":
            done = subprocess.run([PDLVM, "lsp"], input=data, capture_output=True)
            self.assertEqual(done.returncode, 1)

    def test_a_stream_that_cannot_be_followed(self):
        for data in b"Content-Length: -1\r\n\r\n", b"Content-Length: 99999999999\r\n", b"x" * 9999:
            done = subprocess.run([PDLVM, "lsp"], input=data, capture_output=True)
            self.assertEqual(done.returncode, 1)
            self.assertIn(b"Content-Length", done.stderr)

    def test_wrong_messages_get_errors(self):
        self.show("")
        for body, code in [(b"{", -32700), (b'"\xff"', -32700), (b"[" * 99999, -32700),
                           (b"[]", -32600), (b'{"id": 1}', -32600)]:
            self.client.send(b"content-length:%d\r\nContent-Type: x\r\n\r\n%s" % (len(body), body))
            self.assertEqual(self.code(self.client.receive()), code)
        self.assertEqual(self.code(self.client.call("no/such")), -32601)
        for params in [None, [], {"textDocument": {"uri": self.main}, "position": "here"},
                       {"textDocument": {"uri": self.uri("closed.pdll")}}]:
            self.assertEqual(self.code(self.client.call("textDocument/hover", params)), -32602)
        self.client.notify("$/unknown")
        self.assertIsNone(self.ask("hover", "", position={"line": 1e30, "character": -1}))

    def test_a_waiting_request_can_be_cancelled(self):
        self.show("")
        request = {"method": "textDocument/documentSymbol",
                   "params": {"textDocument": {"uri": self.main}}}
        self.client.send(frame({"id": "a", **request}) + frame({"id": "b", **request})
                         + frame({"method": "$/cancelRequest", "params": {"id": "b"}}))
        responses = {each["id"]: each for each in (self.client.receive(), self.client.receive())}
        self.assertEqual((responses["a"]["result"], self.code(responses["b"])), ([], -32800))

    def test_a_message_may_come_in_pieces(self):
        self.start()
        for byte in frame({"id": 7, "method": "é"}):
            self.client.send(bytes([byte]))
        self.assertEqual(self.client.receive()["error"]["message"], "unknown method é")

    def test_incremental_changes_count_in_utf16(self):
        rng = random.Random(1)
        head, tail = "Constraint C() [{", "}]; Pattern => erase oops;"
        middle = ""
        self.show(head + tail)
        for _ in range(60):
            changes = []
            for _ in range(rng.randint(1, 3)):
                start = rng.randint(0, len(middle))
                end = min(len(middle), start + rng.randint(0, 9))
                new = "".join(rng.choices("aé語😀\n", [20, 20, 20, 20, 1], k=rng.randint(0, 40)))
                span = [position(head + middle, len(head) + each) for each in (start, end)]
                changes.append({"range": {"start": span[0], "end": span[1]}, "text": new})
                middle = middle[:start] + new + middle[end:]
            self.client.change(self.main, *changes)
            (found,) = self.client.wait_for_diagnostics(self.main)
            self.assertEqual(spell(head + middle + tail, found["range"]), "oops")

    def test_each_kind_of_line_end(self):
        for end in "\n", "\r\n", "\r":
            (found,) = self.show(f"\ufeff// A.{end}Pattern {{{end}  erase oops;{end}}}")
            self.assertEqual(found["range"]["start"], {"line": 2, "character": 8})
