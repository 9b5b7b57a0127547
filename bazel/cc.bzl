"""The C++ rules for pdlvm's own folders.

They bring the language version along into other workspaces, which do not read our .bazelrc.
"""

# What derives from MLIR's classes must not need their type information, which most builds lack.
MLIR_COPTS = ["-fno-rtti"]

def _language():
    return [] if native.repository_name() == "@" else ["-std=c++20"]

def cc_library(copts = [], **kwargs):
    """A library whose `hdrs` are included as `pdlvm/FOLDER/FILE.h`, as the installed ones are."""
    if "hdrs" in kwargs and "strip_include_prefix" not in kwargs:
        kwargs["include_prefix"] = "pdlvm/" + native.package_name()
    native.cc_library(copts = _language() + copts, **kwargs)

def cc_binary(copts = [], **kwargs):
    native.cc_binary(copts = _language() + copts, **kwargs)
