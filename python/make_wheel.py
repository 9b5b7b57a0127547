"""Pack the wheel. Its bytes depend on nothing but the files and the platform."""

import argparse
import os
import platform
import stat
import subprocess
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipInfo

from wheel.wheelfile import WheelFile  # type: ignore[import]

METADATA = """\
Metadata-Version: 2.1
Name: pdlvm
Version: {version}
Summary: Rewrite MLIR and StableHLO with PDLL patterns, and hooks in Python
License: Apache-2.0
Requires-Python: >=3.10
Description-Content-Type: text/markdown

{description}"""

WHEEL = "Wheel-Version: 1.0\nGenerator: pdlvm\nRoot-Is-Purelib: false\nTag: {tag}\n"

# A wheel can hold no link.
LANGUAGE_SERVER = '#!/bin/sh\nexec "${0%-lsp}" lsp "$@"\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "folder", "command", "license", "description":
        parser.add_argument(f"--{name}", type=Path, required=True)
    parser.add_argument("package", nargs="+", type=Path, help="the files of the package")
    args = parser.parse_args()

    version = subprocess.check_output([args.command, "--version"], text=True).split()[1]
    glibc = platform.libc_ver()[1].replace(".", "_")
    tag = f"cp310-abi3-manylinux_{glibc}_{platform.machine()}"
    name = f"pdlvm-{version}"
    description = args.description.read_text()
    files = {f"pdlvm/{path.name}": path.read_bytes() for path in sorted(args.package)} | {
        f"{name}.data/scripts/pdlvm": args.command.read_bytes(),
        f"{name}.data/scripts/pdlvm-lsp": LANGUAGE_SERVER.encode(),
        f"{name}.dist-info/LICENSE": args.license.read_bytes(),
        f"{name}.dist-info/METADATA":
            METADATA.format(version=version, description=description).encode(),
        f"{name}.dist-info/WHEEL": WHEEL.format(tag=tag).encode(),
    }

    os.environ["SOURCE_DATE_EPOCH"] = "946684800"
    args.folder.mkdir(parents=True, exist_ok=True)
    with WheelFile(args.folder / f"{name}-{tag}.whl", "w") as wheel:
        for place, contents in files.items():
            entry = ZipInfo(place, (2000, 1, 1, 0, 0, 0))
            entry.external_attr = (stat.S_IFREG | (0o755 if "/scripts/" in place else 0o644)) << 16
            entry.compress_type = ZIP_DEFLATED
            wheel.writestr(entry, contents)


if __name__ == "__main__":
    main()
