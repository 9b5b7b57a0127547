"""Rules that compile patterns."""

def _include_folders(ctx):
    """Each of `includes`, and then the workspace's root, among sources and generated files."""
    package = [ctx.label.workspace_root, ctx.label.package]
    for_sources = [package + [folder] for folder in ctx.attr.includes] + [package[:1]]
    folders = []
    for parts in for_sources:
        for root in [".", ctx.bin_dir.path]:
            folders.append("/".join([root] + [part for part in parts if part]))
    return folders

def _compile(ctx):
    tools = [ctx.executable.compiler or ctx.executable._compiler]

    # Without `./`, a tool in the workspace's root would be looked for on the PATH.
    arguments = ctx.actions.args()
    arguments.add(tools[0], format = "./%s")
    arguments.add("compile")
    arguments.add_all(ctx.files.srcs)
    arguments.add_all(_include_folders(ctx), before_each = "-I")
    arguments.add("--emit", ctx.attr._emit)
    arguments.add_all(ctx.attr.options)
    arguments.add("-o", ctx.outputs.out)
    if ctx.executable.tablegen:
        arguments.add("--tablegen", ctx.executable.tablegen, format = "./%s")
        tools.append(ctx.executable.tablegen)
    ctx.actions.run_shell(
        command = 'exec "$@"',
        arguments = [arguments],
        inputs = ctx.files.srcs + ctx.files.deps,
        tools = tools,
        outputs = [ctx.outputs.out],
        mnemonic = "PdlvmCompile",
        progress_message = "Compiling patterns to " + ctx.outputs.out.short_path,
        # For the PATH, where pdlvm looks for llvm-tblgen.
        use_default_shell_env = True,
    )
    return [DefaultInfo(runfiles = ctx.runfiles([ctx.outputs.out]))]

def _compile_rule(doc, emit, out):
    return rule(
        doc = doc,
        implementation = _compile,
        attrs = {
            "srcs": attr.label_list(
                doc = "The pattern files, in order.",
                allow_files = [".pdll", ".td", ".mlir", ".pdlbc"],
                allow_empty = False,
                mandatory = True,
            ),
            "deps": attr.label_list(
                doc = "The .pdll and .td files that they include, directly or not.",
                allow_files = True,
            ),
            "includes": attr.string_list(
                doc = "Folders to search for those, relative to the package.",
            ),
            "options": attr.string_list(doc = "More arguments for `pdlvm compile`."),
            "tablegen": attr.label(
                doc = "The llvm-tblgen to run. By default, the newest on the PATH.",
                allow_files = True,
                executable = True,
                cfg = "exec",
            ),
            "compiler": attr.label(
                doc = """A pdlvm to run instead of building one for the execution platform: a
                prebuilt one, or the one that the build makes for its target anyway.""",
                allow_files = True,
                executable = True,
                cfg = "target",
            ),
            "_compiler": attr.label(default = Label("//:pdlvm"), executable = True, cfg = "exec"),
            "_emit": attr.string(default = emit),
        },
        outputs = {"out": out},
    )

pdlvm_bytecode = _compile_rule("Compiles patterns to NAME.pdlbc.", "bytecode", "%{name}.pdlbc")

pdlvm_header = _compile_rule("Compiles patterns to NAME.h, for the MLIR host.", "cpp", "%{name}.h")
