#!/usr/bin/env bash
# A workspace depends on pdlvm by the URL of a git repository, and sets no flag for it.
#
# Compiling the command again takes minutes, so unless the second argument is --from-source, the
# rules run the packaged one, and the build of the other is only analysed. The runtime is built from
# the repository in either case.
source tests/package/common.sh

checkout=$(dirname "$(realpath "$files/WORKSPACE")")
repository=$TEST_TMPDIR/repository
git init --quiet "$repository"
git -C "$checkout" --git-dir="$repository/.git" --work-tree=. add --all
git -C "$repository" -c user.name=Test -c user.email=test@example.com commit --quiet --message=Test

cat > WORKSPACE << 'END'
load("@bazel_tools//tools/build_defs/repo:git.bzl", "git_repository")

git_repository(
    name = "pdlvm",
    commit = "COMMIT",
    remote = "URL",
)

load("@pdlvm//bazel:workspace.bzl", "pdlvm_workspace")

pdlvm_workspace()
END
commit=$(git -C "$repository" rev-parse HEAD)
sed --in-place "s|COMMIT|$commit|; s|URL|file://$repository|" WORKSPACE

# What Bazel itself would download.
cp --recursive "$checkout/third_party/offline_rules" ..
for name in bazel_skylib remote_coverage_tools rules_cc rules_java rules_python; do
  echo "local_repository(name = '$name', path = '../offline_rules')" >> WORKSPACE
done

mkdir --parents toy/include
copy_example toy_host toy
cat > toy/BUILD.bazel << 'END'
load("@pdlvm//bazel:defs.bzl", "pdlvm_bytecode")

pdlvm_bytecode(
    name = "patterns",
    srcs = ["patterns.pdll"],
    includes = ["include"],
    deps = ["rules.pdll"] + glob(["include/*.td"]),
)

cc_binary(
    name = "toy",
    srcs = ["main.cc", "toy_host.h"],
    copts = ["-std=c++20"],
    data = [":patterns"],
    deps = ["@pdlvm//:runtime"],
)
END
mkdir header
copy_example mlir_tool header
ln --symbolic "$(llvm-config-22 --bindir)/llvm-tblgen" header
cat > header/BUILD.bazel << 'END'
load("@pdlvm//bazel:defs.bzl", "pdlvm_header")

pdlvm_header(
    name = "patterns",
    srcs = ["rules.pdll"],
    options = ["--cpp-function=populateShifts"],
    tablegen = "llvm-tblgen",
)
END
cat > toy/patterns.pdll << 'END'
#include "mlir/Transforms/DialectConversion.pdll"
#include "toy/rules.pdll"
#include "Toy.td"
Pattern => replace op<toy.mul>(x: Value, Constant(attr<"1">)) with op<toy.same>(x).output;
END
cat > toy/include/Toy.td << 'END'
include "mlir/IR/OpBase.td"
def Toy : Dialect { let name = "toy"; }
def Same : Op<Toy, "same"> {
  let arguments = (ins I64:$input);
  let results = (outs I64:$output);
}
END

# With no server, nothing outlives the test. The flags here and below only save time.
run_bazel() {
  bazel --batch --output_user_root="$TEST_TMPDIR/bazel" "$1" --nosandbox_debug \
    --host_compilation_mode=fastbuild "${@:2}"
}

# Whatever a user can reach has its labels right, and brings its language version.
targets=(//toy @pdlvm//:{pdlvm,c,cpp,runtime,mlir,plugin})
printf -v everything '%s + ' "${targets[@]}"
run_bazel aquery --output=text --noinclude_artifacts \
  "mnemonic('CppCompile|PdlvmCompile', deps(${everything% + }))" > actions
grep --quiet 'bazel-out/.*-exec-.*/external/pdlvm/pdlvm ' actions
compiles=$(grep --count 'Mnemonic: CppCompile' actions)
((compiles > 20)) || fail "only $compiles files are compiled"
prints grep --count -- -std=c++20 actions <<< "$compiles"

if [[ ${2-} != --from-source ]]; then
  cp "$PDLVM/bin/pdlvm" prebuilt
  echo 'exports_files(["prebuilt"])' > BUILD.bazel
  sed --in-place 's|name = "patterns",|& compiler = "//:prebuilt",|' {toy,header}/BUILD.bazel
fi
run_bazel build //toy //header:patterns @pdlvm//frontend/pdll:bundle
grep --quiet populateShifts bazel-bin/header/patterns.h
grep --quiet '{"mlir/Transforms/DialectConversion.pdll"' \
  bazel-bin/external/pdlvm/frontend/pdll/bundled_files.cc

cd bazel-bin/toy/toy.runfiles/__main__
prints toy/toy toy/patterns.pdlbc x 0 add 1 mul <<< 'toy.return(toy.same(toy.x))'
