"""Includes, unsaved buffers, TableGen and the compilation database."""

import os

from tests.lsp.session import TOY, Session, apply_edits, path_of

HELPERS = "Constraint Helper(v: Value) { v is op<a.c>; }\n"
USER = '#include "helpers.pdll"\nPattern => erase op<a.b>(_: §Helper);\n'
TOY_USER = '#include "toy.td"\nPattern => erase op<a.b>(op<toy.add>.sum);\n'


class Includes(Session):
    def test_a_buffer_counts_until_it_is_closed(self):
        self.write("helpers.pdll", "")
        self.assertEqual(len(self.show(USER)), 1)
        self.show(HELPERS, self.uri("helpers.pdll"))
        self.assertEqual(self.messages(), [])
        self.client.notify("textDocument/didClose",
                           {"textDocument": {"uri": self.uri("helpers.pdll")}})
        self.assertEqual(self.messages(), ["unknown constraint `Helper`"])

    def test_a_buffer_needs_no_file(self):
        self.assertIn("cannot find", self.show(USER)[0]["message"])
        self.show(HELPERS, self.uri("helpers.pdll"))
        self.assertEqual(self.messages(), [])
        self.assertEqual(len(self.show("Pattern", "untitled:Untitled-1")), 1)

    def test_a_new_file_is_noticed_with_no_message(self):
        self.show(USER)
        os.rename(self.write("new", HELPERS), self.folder / "helpers.pdll")
        self.assertEqual(self.client.wait_for_diagnostics(self.main), [])

    def test_an_error_in_an_include_stands_at_the_include(self):
        self.write("helpers.pdll", '#include "inner.pdll"\n' + HELPERS)
        self.write("inner.pdll", "\ufeffPattern => erase oops;")
        (found,) = self.show(USER)
        self.assertEqual(self.describe({"uri": self.main, **found}), 'main.pdll:1:"helpers.pdll"')
        self.assertEqual(found["relatedInformation"][0]["location"], {
            "uri": self.uri("inner.pdll"),
            "range": {"start": {"line": 0, "character": 17}, "end": {"line": 0, "character": 21}}})

    def test_a_pipe_is_not_read(self):
        os.mkfifo(self.folder / "helpers.pdll")
        self.assertIn("not a regular file", self.show(USER)[0]["message"])

    def test_rename_reaches_files_that_are_not_open(self):
        self.write("helpers.pdll", HELPERS)
        self.write("deep/er/user.pdll", USER.replace("§", "").replace('"h', '"../../h'))
        self.write("stranger.pdll", HELPERS)
        changes = self.ask("rename", USER, newName="Aid")["changes"]
        self.assertEqual(set(changes), {self.main, self.uri("helpers.pdll"),
                                        self.uri("deep/er/user.pdll")})
        for uri, edits in changes.items():
            text = self.text if uri == self.main else path_of(uri).read_text()
            self.assertEqual(apply_edits(text, edits), text.replace("Helper", "Aid"))

    def test_a_file_may_lean_on_its_includer(self):
        self.write("helpers.pdll", HELPERS)
        self.write("sibling.pdll", "Pattern Taken => erase op<a.c>(_: Helper);")
        self.write("top.pdll", '#include "helpers.pdll"\n#include "main.pdll"\n'
                               '#include "sibling.pdll"\nPattern => erase elsewhere;')
        lean = "Pattern Own => erase op<a.b>(_: §Helper);"
        self.assertEqual(self.show(lean), [])
        self.assertEqual([each["message"] for each in self.show(lean + " Pattern => erase oops;")],
                         ["unknown name `oops`"])
        self.assertEqual(set(self.ask("rename", lean, newName="Aid")["changes"]),
                         {self.main, self.uri("helpers.pdll"), self.uri("sibling.pdll")})

    def test_rename_minds_the_other_includes_of_an_includer(self):
        self.write("sibling.pdll", "Pattern Taken => erase op<a.c>;")
        self.write("deep/top.pdll", '#include "../main.pdll"\n#include "../sibling.pdll"')
        response = self.call("rename", "Pattern §Own => erase op<a.b>;", newName="Taken")
        self.assertIn("top.pdll", response["error"]["message"])


class Tablegen(Session):
    def setUp(self):
        super().setUp()
        # It must stand where an installation's tool does.
        self.log = self.write("runs", "")
        tool = self.write("llvm/bin/tblgen",
                          f'#!/bin/sh\necho >> "{self.log}"\nexec llvm-tblgen-22 "$@"\n')
        tool.chmod(0o755)
        (self.folder / "llvm/include").symlink_to("/usr/lib/llvm-22/include")
        self.write("toy.td", 'include "ops.td"\n')
        self.write("ops.td", TOY)
        self.start(f"--tablegen={tool}")

    def runs(self):
        return len(self.log.read_text())

    def test_it_is_read_once_and_again_when_it_changes(self):
        for more in "", "// An edit.", "Pattern {":
            self.show(TOY_USER + more)
        self.show(TOY_USER, self.uri("other.pdll"))
        self.client.open(self.uri("ops.td"), TOY)
        self.assertEqual((self.show(TOY_USER), self.runs()), ([], 1))
        self.write("ops.td", TOY.replace("$sum", "$total"))
        self.assertIn("has no member `sum`", self.messages()[0])
        self.assertEqual(self.runs(), 2)

    def test_so_is_one_that_has_an_error(self):
        self.write("toy.td", 'include "ops.td"\ndef Another : Op<Toy, "another">;\n')
        self.write("ops.td", 'include "mlir/IR/OpBase.td"')
        for more in "", "// An edit.":
            self.assertIn("Toy", self.show(TOY_USER + more)[0]["message"])
        self.assertEqual(self.runs(), 1)
        self.write("ops.td", TOY)
        self.assertEqual(self.messages(), [])

    def test_an_unsaved_one_counts(self):
        self.show(TOY_USER)
        self.client.open(self.uri("ops.td"), TOY.replace("$sum", "$total"))
        self.assertIn("has no member `sum`", self.messages()[0])
        self.client.change(self.uri("ops.td"), {"text": TOY + "def Broken : Nothing;"})
        self.assertIn("Nothing", self.messages()[0])
        self.client.change(self.uri("ops.td"), {"text": TOY})
        self.assertEqual(self.messages(), [])

    def test_its_operations_go_with_the_include(self):
        self.show(TOY_USER)
        self.assertIn("has no member `sum`", self.show(TOY_USER.split("\n")[1])[0]["message"])


class Directories(Session):
    def entry(self, file, *folders):
        includes = ";".join(str(self.folder / each) for each in folders)
        return f'--- !FileInfo:\n  filepath: "{self.folder / file}"\n  includes: "{includes}"\n'

    def setUp(self):
        super().setUp()
        self.write("right/helpers.pdll", HELPERS)
        self.write("wrong/helpers.pdll", "")

    def test_an_extra_directory_in_llvms_spelling(self):
        self.start("-pdll-extra-dir", str(self.folder / "right"), "-log=error")
        self.assertEqual(self.show(USER), [])

    def test_each_file_has_its_own_and_the_others_have_all(self):
        database = self.write("db.yml", self.entry("a.pdll", "none", "wrong")
                              + self.entry("main.pdll", "none", "right"))
        self.start(f"--pdll-compilation-database={database}")
        self.assertEqual(self.show(USER), [])
        self.assertEqual(self.show(USER, self.uri("unlisted.pdll"))[0]["message"],
                         "unknown constraint `Helper`")
        self.write("db.yml", self.entry("main.pdll", "wrong"))
        self.assertEqual(self.messages(), ["unknown constraint `Helper`"])

    def test_the_usual_database_is_found(self):
        self.write("build/pdll_compile_commands.yml", self.entry("main.pdll", "right"))
        self.assertEqual(self.show(USER), [])

    def test_a_broken_database_is_named(self):
        self.start("--pdll-compilation-database=" + str(self.write("db.yml", "a: b\n- [")))
        self.client.open(self.main, "")
        self.assertIn("db.yml:2: warning:", self.client.receive()["params"]["message"])
