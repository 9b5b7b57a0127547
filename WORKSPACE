workspace(name = "pdlvm")

# Bazel would download these even for a plain C++ build. One local repository answers for all.
[
    local_repository(
        name = name,
        path = "third_party/offline_rules",
    )
    for name in [
        "bazel_skylib",
        "remote_coverage_tools",
        "rules_cc",
        "rules_java",
        "rules_python",
    ]
]

load("//bazel:workspace.bzl", "pdlvm_workspace")

pdlvm_workspace()

load("//third_party:python.bzl", "python_headers")

python_headers(name = "python_headers")
