"""Compiles a library's sources as one file, under `--config=joined`."""

def joined(srcs, name = "joined"):
    """Gives `srcs`, or in a joined build, their concatenation in place of the C++ files.

    Most of a build from nothing goes into headers and templates that every file of a folder
    shares. The price is that a name which a file keeps to itself must be unique in its folder.
    """
    sources = [each for each in srcs if each.endswith(".cc")]
    native.genrule(
        name = name,
        srcs = sources,
        outs = [name + ".cc"],
        cmd = 'for file in $(SRCS); do echo "#line 1 \\"$$file\\""; cat "$$file"; done > $@',
    )
    return [each for each in srcs if each not in sources] + select({
        "//bazel:joined": [name],
        "//conditions:default": sources,
    })
