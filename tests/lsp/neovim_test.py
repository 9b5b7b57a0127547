"""A real editor, set up by the lines in the manual."""

import os
import re
import subprocess
from pathlib import Path

from tests.lsp.session import PDLVM, Session


class Neovim(Session):
    def test_it_completes_jumps_renames_and_formats(self):
        manual = Path("docs/editor.md").read_text()
        setup = self.write("init.lua", re.search(r"```lua\n(.*?)```", manual, re.S)[1])
        helpers = self.write("helpers.pdll", "// One.\nConstraint IsConstantOne(v: Value);\n")
        main = self.write("main.pdll", """#include "helpers.pdll"
Pattern Times{let root=op<arith.muli>(x:Value,y:Value){note=attr<"\\"😀é\\"">};IsConst(y);
replace root with x;}
""")
        (self.folder / "bin").mkdir()
        (self.folder / "bin/pdlvm").symlink_to(PDLVM)
        script = self.write("edit.lua", Path("tests/lsp/neovim.lua").read_text())
        environment = {**os.environ, "HOME": str(self.folder),
                       "PATH": f"{self.folder}/bin:{os.environ['PATH']}"}
        subprocess.run(["nvim", "--headless", "-n", "-i", "NONE", "-u", setup.name, main.name,
                        "-c", f"luafile {script.name}"], cwd=self.folder, env=environment,
                       stdin=subprocess.DEVNULL, check=True, timeout=280)
        self.assertEqual(helpers.read_text(), "// One.\nConstraint IsUnit(v: Value);\n")
        self.assertEqual(main.read_text(), """#include "helpers.pdll"
Pattern Times {
  let root = op<arith.muli>(x: Value, y: Value) {note = attr<"\\"😀é\\"">};
  IsUnit(y);
  replace root with x;
}
""")
