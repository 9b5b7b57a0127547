"""Rules that gather what Bazel has built. Neither compiles anything."""

def _static_library(ctx):
    merged = cc_common.merge_cc_infos(cc_infos = [dep[CcInfo] for dep in ctx.attr.deps])
    parts = [
        library.pic_static_library or library.static_library
        for linker_input in merged.linking_context.linker_inputs.to_list()
        for library in linker_input.libraries
    ]
    out = ctx.actions.declare_file("lib{}.a".format(ctx.attr.library))
    script = ["create " + out.path] + ["addlib " + part.path for part in parts] + ["save", "end"]
    ctx.actions.run_shell(
        command = "printf '%s\\n' \"$@\" | ar -DM",
        arguments = script,
        inputs = parts,
        outputs = [out],
        mnemonic = "MergeArchives",
        use_default_shell_env = True,
    )
    return [DefaultInfo(files = depset([out]))]

static_library = rule(
    doc = "libLIBRARY.a, with the objects of `deps` and of all that they depend on.",
    implementation = _static_library,
    attrs = {
        "deps": attr.label_list(providers = [CcInfo]),
        "library": attr.string(mandatory = True),
    },
)

def _path_in_workspace(file):
    return file.owner.package + "/" + file.owner.name

def _find_headers(ctx):
    """The files that `headers` names, by their places in the archive."""
    available = {
        _path_in_workspace(header): header
        for library in ctx.attr.libraries
        for header in library[CcInfo].compilation_context.headers.to_list()
    }
    for path in ctx.attr.headers:
        if path not in available:
            fail("None of the libraries has the header " + path)
    return {place: available[path] for path, place in ctx.attr.headers.items()}

def _name_within(target, file):
    """A group that is named after a folder keeps the layout of that folder."""
    folder = target.label.name + "/"
    return file.owner.name[len(folder):] if file.owner.name.startswith(folder) else file.basename

def _fill_in_version(ctx, template, name):
    out = ctx.actions.declare_file(ctx.label.name + ".files/" + name)
    ctx.actions.expand_template(
        template = template,
        output = out,
        substitutions = {"@VERSION@": ctx.attr.version},
    )
    return out

def _release_archive(ctx):
    contents = _find_headers(ctx)
    for target, place in ctx.attr.files.items():
        for file in target.files.to_list():
            name = _name_within(target, file)
            if name.endswith(".in"):
                name = name[:-len(".in")]
                file = _fill_in_version(ctx, file, name)
            contents[place + name if place.endswith("/") else place] = file

    arguments = ctx.actions.args()
    arguments.add_all([ctx.outputs.out, "pdlvm-" + ctx.attr.version])
    for place, file in contents.items():
        arguments.add_all(["copy", file, place])
    for place, target in ctx.attr.links.items():
        arguments.add_all(["link", target, place])
    ctx.actions.run(
        executable = ctx.executable._make_archive,
        arguments = [arguments],
        inputs = contents.values(),
        outputs = [ctx.outputs.out],
        mnemonic = "ReleaseArchive",
        use_default_shell_env = True,
    )

release_archive = rule(
    doc = "A .tar.gz file that holds one folder, pdlvm-VERSION.",
    implementation = _release_archive,
    attrs = {
        "files": attr.label_keyed_string_dict(
            doc = "The place of each. Within a place that ends in `/`, a file keeps its name. " +
                  "A file `X.in` becomes `X`, with @VERSION@ filled in.",
            allow_files = True,
        ),
        "headers": attr.string_dict(doc = "The place of each, by its path in the workspace."),
        "libraries": attr.label_list(doc = "Where the headers come from.", providers = [CcInfo]),
        "links": attr.string_dict(doc = "What each symbolic link points at."),
        "out": attr.output(mandatory = True),
        "version": attr.string(mandatory = True),
        "_make_archive": attr.label(
            default = Label("//packaging:make_archive.sh"),
            allow_single_file = True,
            executable = True,
            cfg = "exec",
        ),
    },
)
