"""What the server says about one document."""

from tests.lsp.session import STD, TOY, Session, apply_edits, offset_of, spell

RULES = STD + """// Holds for zero.
// Of any type.
Constraint IsNull(value: Value) {
  IsZero(ConstantValue(value));
}

Pattern AddZero with benefit(2) {
  let root = op<arith.addi>(x: Value, zero: IsNull);
  let width = BitWidth(TypeOf(x));
  IsNull(zero);
  width > 1;
  replace root with x;
}
"""
WITH_TOY = '#include "toy.td"\n'


def before(word, text=RULES):
    return text.replace(word, "§" + word, 1)


class Diagnostics(Session):
    def test_each_error_has_its_span(self):
        found = self.show("""Pattern A {
  let a = op<t.a>(nothing);
  let b = ;
  op<t.c>(a, b, "😀", missing);
  erase a;
}
Pattern B => erase op<t.b>(attr<[{"😀"}]>, absent);
""")
        self.assertEqual([(spell(self.text, each["range"]), each["severity"]) for each in found],
                         [("nothing", 1), (";", 1), ("absent", 1)])

    def test_a_clean_file_has_none(self):
        self.assertEqual(self.show(RULES), [])

    def test_warnings_of_check_come_with_errors(self):
        found = self.show("Pattern A => erase op<t.a>;\nPattern B => erase op<t.a>;\nPattern C")
        self.assertEqual([(each["severity"], each.get("code")) for each in found],
                         [(1, None), (2, "shadowed")])
        self.assertEqual(self.describe(found[1]["relatedInformation"][0]["location"]),
                         "main.pdll:1:Pattern")

    def test_warnings_of_a_large_file_come_in_a_pause(self):
        text = "".join(f"Pattern => erase op<t.op{i % 300}>;\n" for i in range(301))
        self.assertEqual(self.show(text), [])
        self.assertEqual([each["code"] for each in self.client.wait_for_diagnostics(self.main)],
                         ["shadowed"])

    def test_quick_fixes(self):
        for right, wrong in [("IsNull(zero)", "IsNul(zero)"), ("replace root", "replace rot"),
                             ("arith.addi", "arith.addii"), ("BitWidth", "BitWidht"),
                             ("benefit", "benefti"), ("let width", "lte width"),
                             ("x: Value", "x: Vaule"), ("Pattern", "Patern")]:
            with self.subTest(wrong):
                actions = self.ask("codeAction", RULES.replace(right, wrong))
                edits = actions[0]["edit"]["changes"][self.main]
                self.assertEqual(apply_edits(self.text, edits), RULES)

    def test_a_quick_fix_finds_its_own_word(self):
        for text, wrong, right in [
            ("let res = op<arith.addi>; replace op<a.b>(res.§) with res;", "res", "result"),
            ("erase op<arith.cmpi>(predicat: Value, op<a.b> {predicat}) // predicat\n"
             "{§ = _: Attr};",
             "predicat", "predicate"),
            ("erase op<arith.cmpi> {predicate = .§};", "sltt", "slt"),
            ("let x: Op<§>; erase x;", "arith.addii", "arith.addi"),
            ("replace op<a.b>(x: Value) § x;", "wiht", "with"),
        ]:
            with self.subTest(wrong):
                text = f"Pattern {{ {text} }}"
                (action,) = self.ask("codeAction", text.replace("§", wrong))
                self.assertEqual(apply_edits(self.text, action["edit"]["changes"][self.main]),
                                 text.replace("§", right))


class Completion(Session):
    def labels(self, text, **params):
        return [item["label"] for item in self.ask("completion", text, **params)["items"]]

    def test_built_in_operations(self):
        self.assertLessEqual({"arith", "stablehlo", "tosa"}, set(self.labels("Pattern { op<§")))
        self.assertIn("addi", self.labels("Pattern { let x = op<arith.§"))
        self.assertIn("dot_general", self.labels("Pattern { op<arith.addi | stablehlo.§>; }"))
        self.assertNotIn("addi", self.labels("Constraint C(x: Op<math.§"))

    def test_it_replaces_what_is_typed(self):
        items = self.ask("completion", "// 😀\nPattern => erase op<arith.mul§>;")["items"]
        edit = next(item["textEdit"] for item in items if item["label"] == "muli")
        self.assertEqual(apply_edits(self.text, [edit]), "// 😀\nPattern => erase op<arith.muli>;")

    def test_parts_of_an_operation(self):
        self.write("toy.td", TOY)
        for text, labels in [("op<toy.§", ["add"]), ("op<toy.add> {§", ["carry"]),
                             ("let a = op<toy.add>; a.§", ["sum", "0"]),
                             ("op<arith.cmpi>(x: Value, y: Value) {pre§", ["predicate"]),
                             ("let t = (first = op<a.b>, op<a.c>); t.§", ["first", "0", "1"])]:
            with self.subTest(text):
                self.assertEqual(self.labels(f"{WITH_TOY}Pattern {{ {text}"), labels)
        self.assertEqual(self.labels(WITH_TOY + "Pattern { op<toy.add>(a: Value, §")[:2],
                         ["rest: ValueRange", "a"])
        self.assertIn("slt", self.labels("Pattern { op<arith.cmpi> {predicate = .§"))

    def test_constraints(self):
        self.write("toy.td", TOY)
        labels = self.labels(WITH_TOY + RULES + "Pattern { let x: [Value, §")
        self.assertLessEqual({"Value", "IsNull", "Small", "HasOneUse"}, set(labels))
        self.assertFalse({"SameType", "SetAttr"} & set(labels))

    def test_names_in_scope(self):
        labels = self.labels("""Constraint Early(parameter: Value) { let inside: Value; }
Pattern {
  Constraint Local(own: Value) { let hidden: Value; };
  let root = op<a.b>(x: Value, broken: Value, ,);
  rewrite root with { let later = op<a.c>(§
  };
}
Constraint Late();""")
        self.assertLessEqual({"root", "x", "broken", "Early", "Local"}, set(labels))
        self.assertFalse({"parameter", "inside", "own", "hidden", "Late", "IsZero"} & set(labels))
        self.assertIn("IsZero", self.labels(STD + "Pattern { §"))

    def test_includes(self):
        self.write("toy.td", TOY)
        self.write("sub/a b.pdll", "")
        self.write("sub/notes.txt", "")
        self.assertLessEqual({"toy.td", "sub", "pdlvm", "mlir"}, set(self.labels('#include "§')))
        self.assertEqual(self.labels('#include "sub/§"'), ["a b.pdll"])
        self.assertEqual(self.labels('#include "pdlvm/§"'), ["std.pdll"])
        self.assertIn("ArithOps.td", self.labels('#include "mlir/Dialect/Arith/IR/§'))

    def test_nothing_where_nothing_fits(self):
        for text in "// op<§", 'Pattern { attr<"a.§', "Pattern { let §", "Rewrite R() [{ op<§":
            self.assertEqual(self.labels(text), [], text)
        self.assertEqual(self.labels("Pattern {§", context={"triggerKind": 2}), [])


class Reading(Session):
    def hover(self, text):
        return self.ask("hover", text)["contents"]["value"]

    def definition(self, text):
        return [self.describe(each) for each in self.ask("definition", text)]

    def test_hover(self):
        self.write("toy.td", TOY)
        self.assertEqual(self.hover(before("IsNull(zero)")),
                         "```pdll\nConstraint IsNull(value: Value)\n```\n\n"
                         "Holds for zero.\nOf any type.")
        self.assertEqual(self.hover(before("width >")), "```pdll\nwidth: Attr\n```")
        self.assertRegex(self.hover(before("BitWidth")), r"-> Attr\n```\n\n\w+")
        self.assertIn("op<arith.addi>(lhs: Value, rhs: Value)", self.hover(before("addi")))
        self.assertIn("Adds two toys\n\nThe sum wraps.\n\n- Operand `left`",
                      self.hover(WITH_TOY + "Pattern => erase op<to§y.add>;"))
        self.assertIn("a small integer", self.hover(WITH_TOY + "Constraint C(t: Sm§all);"))
        self.assertIsNone(self.ask("hover", before("  replace")))

    def test_definition(self):
        self.write("toy.td", TOY)
        self.write("outer.td", 'include "toy.td"')
        self.assertEqual(self.definition(before("x));")), ["main.pdll:9:x"])
        self.assertEqual(self.definition(before("IsNull);")), ["main.pdll:4:IsNull"])
        self.assertRegex(self.definition(before("TypeOf"))[0], r"std.pdll:\d+:TypeOf$")
        for text, place in [("op<toy.a§dd>", "4:Toy_AddOp"), ("op<toy.add> {§carry}", "9:carry"),
                            ("op<a.b>(op<toy.add>.§sum)", "10:sum"),
                            ("op<a.b> -> (_: §Small)", "3:Small")]:
            self.assertEqual(self.definition(f'#include "outer.td"\nPattern => erase {text};'),
                             ["toy.td:" + place])

    def test_references(self):
        for has_definition, lines in (True, [4, 9, 11]), (False, [9, 11]):
            found = self.ask("references", before("IsNull"),
                             context={"includeDeclaration": has_definition})
            self.assertEqual([self.describe(each) for each in found],
                             [f"main.pdll:{line}:IsNull" for line in lines])
        self.assertEqual(len(self.ask("documentHighlight", before("root"))), 2)

    def test_signature_help(self):
        for text, active in [("GetAttrOr(op<a.b>(x, y), [1, 2], §", "default: Attr"),
                             ("IsNull(§", "value: Value"), ("op<arith.addi>(a, §", "rhs: Value"),
                             ("op<arith.addi> -> (§", "result: Type")]:
            found = self.ask("signatureHelp", RULES + "Pattern { " + text)
            signature = found["signatures"][0]
            start, end = signature["parameters"][found["activeParameter"]]["label"]
            self.assertEqual(signature["label"][start:end], active)
        self.assertIsNone(self.ask("signatureHelp", RULES + "Pattern { IsNull(x); §"))

    def test_inlay_hints(self):
        edits = [{"range": {"start": hint["position"], "end": hint["position"]},
                  "newText": f"«{hint['label']}»"} for hint in self.ask("inlayHint", RULES)]
        self.assertEqual(apply_edits(RULES, edits).splitlines()[8:11], [
            "  let root = op<arith.addi>(«lhs:»x: Value, «rhs:»zero: IsNull);",
            "  let width«: Attr» = BitWidth(TypeOf(x));", "  IsNull(«value:»zero);"])

    def test_symbols_and_links(self):
        symbols = self.ask("documentSymbol", RULES + "Pattern => erase op<a.b>;")
        self.assertEqual([(each["name"], spell(self.text, each["range"])[-3:]) for each in symbols],
                         [("IsNull", ";\n}"), ("AddZero", ";\n}"), ("<pattern>", "b>;")])
        self.write("toy.td", TOY)
        (link,) = self.ask("documentLink", WITH_TOY)
        self.assertEqual((spell(WITH_TOY, link["range"]), link["target"]),
                         ('"toy.td"', self.uri("toy.td")))

    def test_semantic_tokens(self):
        legend = self.start()["capabilities"]["semanticTokensProvider"]["legend"]
        data = self.ask("semanticTokens/full", "// 😀\n" + RULES)["data"]
        kinds, line, column = {}, 0, 0
        for i in range(0, len(data), 5):
            line, column = line + data[i], data[i + 1] + (0 if data[i] else column)
            start, end = (offset_of(self.text, {"line": line, "character": each})
                          for each in (column, column + data[i + 2]))
            kinds[self.text[start:end]] = legend["tokenTypes"][data[i + 3]]
        expected = {"// 😀": "comment", "let": "keyword", "Value": "type", "value": "parameter",
                    "root": "variable", "IsZero": "function", "arith.addi": "struct",
                    "AddZero": "class", "2": "number", "op": "keyword"}
        self.assertEqual({word: kinds[word] for word in expected}, expected)

    def test_view_output(self):
        self.show(RULES)
        for kind, text in ("mlir", "pdl.pattern @AddZero"), ("cpp", "populateGeneratedPDLL"):
            response = self.client.call("pdll/viewOutput", {"uri": self.main, "kind": kind})
            self.assertIn(text, response["result"]["output"])


class Changing(Session):
    def test_rename_keeps_to_its_scope(self):
        other = "Pattern => erase op<a.x>(x: Value) {x};\n"
        edits = self.ask("rename", before("x:") + other, newName="left")["changes"][self.main]
        self.assertEqual(apply_edits(self.text, edits),
                         RULES.replace("(x", "(left").replace("with x", "with left") + other)

    def test_rename_refuses_to_change_a_meaning(self):
        for text, name, reason in [
            (before("x:"), "zero", "already means"), (before("x:"), "TypeOf", "already means"),
            (before("IsNull"), "TypeOf", "already means"), (before("x:"), "let", "cannot be"),
            (before("x:"), "a b", "cannot be"), (before("TypeOf"), "T", "your own"),
            (before("x:").replace("width > 1", "oops(x)"), "y", "an error hides"),
            ("Constraint C(§v: Value) [{ return f(v); }];", "w", "C++ uses"),
            ("Constraint C(§v: Value) [{ int n = 1; }];", "n", "already means"),
            ("Pattern { let r = op<a.b>(§x: Value, y: Value); erase oops(y); }", "y", "already"),
            (STD + "Constraint §Own(v: Value);\nPattern => erase op<a.b>(_: HasOneUse);",
             "HasOneUse", "already means"),
        ]:
            with self.subTest(name):
                self.assertIn(reason, self.call("rename", text, newName=name)["error"]["message"])

    def test_formatting(self):
        messy = "// 😀 \r\nPattern  A{erase op< a.b >;}"
        self.assertEqual(apply_edits(messy, self.ask("formatting", messy)),
                         "// 😀\r\nPattern A {\r\n  erase op<a.b>;\r\n}\r\n")
        self.assertEqual(self.ask("formatting", RULES), [])
        self.assertIsNone(self.ask("formatting", "Pattern  A {"))
