"""A client of the Language Server Protocol, for the benchmark and the tests."""

import json
import os
import select
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

Json = Any
# A server that says nothing for this many seconds has hung.
PATIENCE = 120


def position(text: str, offset: int) -> Json:
    """`text` has no lone carriage return."""
    line = text[text.rfind("\n", 0, offset) + 1:offset]
    return {"line": text.count("\n", 0, offset), "character": len(line.encode("utf-16-le")) // 2}


def frame(message: Json) -> bytes:
    body = json.dumps({"jsonrpc": "2.0", **message}, ensure_ascii=False).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


class Client:
    def __init__(self, command: Sequence[str | Path], folder: Path) -> None:
        self.process = subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self.input, self.output = self.process.stdin, self.process.stdout
        self.folder = folder
        self.unread = b""
        self.last_id = 0
        self.versions: dict[str, int] = {}
        # The latest for each URI.
        self.diagnostics: dict[str, Json] = {}

    def send(self, data: bytes) -> None:
        self.input.write(data)
        self.input.flush()

    def receive(self) -> Json:
        while True:
            header, separator, rest = self.unread.partition(b"\r\n\r\n")
            if separator and len(rest) >= (length := int(header.split()[1])):
                break
            if not select.select([self.output], [], [], PATIENCE)[0]:
                raise TimeoutError("the server hangs")
            if not (more := os.read(self.output.fileno(), 1 << 20)):
                raise EOFError(f"the server has ended with status {self.process.wait()}")
            self.unread += more
        message, self.unread = json.loads(rest[:length]), rest[length:]
        if message.get("method") == "textDocument/publishDiagnostics":
            self.diagnostics[message["params"]["uri"]] = message["params"]["diagnostics"]
        return message

    def wait_for(self, is_wanted: Callable[[Json], bool]) -> Json:
        while not is_wanted(message := self.receive()):
            pass
        return message

    def notify(self, method: str, params: Json = None) -> None:
        self.send(frame({"method": method, "params": params}))

    def call(self, method: str, params: Json = None) -> Json:
        """Gives the whole response, which may be an error."""
        self.last_id += 1
        self.send(frame({"id": self.last_id, "method": method, "params": params}))
        return self.wait_for(lambda message: bool(message.get("id") == self.last_id))

    def initialize(self) -> Json:
        response = self.call("initialize", {"processId": None, "rootUri": self.folder.as_uri(),
                                            "capabilities": {}})
        self.notify("initialized", {})
        return response["result"]

    def open(self, uri: str, text: str) -> None:
        self.versions[uri] = 1
        self.notify("textDocument/didOpen", {
            "textDocument": {"uri": uri, "languageId": "pdll", "version": 1, "text": text}})

    def change(self, uri: str, *changes: Json) -> None:
        self.versions[uri] += 1
        self.notify("textDocument/didChange", {
            "textDocument": {"uri": uri, "version": self.versions[uri]}, "contentChanges": changes})

    def wait_for_diagnostics(self, uri: str) -> Json:
        """Gives the next that are for the document's latest version."""
        def is_wanted(message: Json) -> bool:
            params = message.get("params", {})
            return bool(params.get("uri") == uri and params.get("version") == self.versions[uri])

        return self.wait_for(is_wanted)["params"]["diagnostics"]

    def finish(self, is_polite: bool = True) -> int:
        """Gives the server's exit status."""
        if is_polite:
            self.call("shutdown")
            self.notify("exit")
        self.input.close()
        status = self.process.wait(PATIENCE)
        self.output.close()
        return status
