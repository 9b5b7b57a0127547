"""The C++ rules for pdlvm's own folders.

They bring the language version along into other workspaces, which do not read our .bazelrc.
"""

def _language():
    return [] if native.repository_name() == "@" else ["-std=c++20"]

def cc_library(copts = [], **kwargs):
    native.cc_library(copts = _language() + copts, **kwargs)

def cc_binary(copts = [], **kwargs):
    native.cc_binary(copts = _language() + copts, **kwargs)
