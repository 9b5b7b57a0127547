"""Lets the sanitizer builds compile a library's sources as one file."""

def joined(srcs, name = "joined"):
    """Gives `srcs`, or with `--define=join=1` their concatenation.

    Most of an unoptimised build goes into headers and templates that every file of a folder
    shares. So the names that a file keeps to itself must be unique in its folder.
    """
    sources = [each for each in srcs if each.endswith(".cc")]
    native.genrule(
        name = name,
        srcs = sources,
        outs = [name + ".cc"],
        cmd = 'for file in $(SRCS); do echo "#line 1 \\"$$file\\""; cat "$$file"; done > $@',
        tags = ["manual"],
    )
    return select({
        str(Label("//bazel:join")): [each for each in srcs if each not in sources] + [name],
        "//conditions:default": srcs,
    })
