"""`cc_library` for pdlvm's own folders."""

def cc_library(copts = [], **kwargs):
    """Brings the language version along into a workspace that does not read our .bazelrc."""
    language = [] if native.repository_name() == "@" else ["-std=c++20"]
    native.cc_library(copts = language + copts, **kwargs)
