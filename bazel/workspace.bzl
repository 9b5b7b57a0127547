"""What a WORKSPACE that depends on pdlvm calls."""

load("//third_party:mlir.bzl", "installed_mlir")

def pdlvm_workspace():
    """Declares the system's MLIR as `@mlir`, unless the workspace has a repository of that name.

    Bazel looks for it only when a target needs it: the MLIR host and the plugin do.
    """
    if not native.existing_rule("mlir"):
        installed_mlir(name = "mlir")
