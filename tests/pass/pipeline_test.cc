#include <optional>
#include <utility>
#include <vector>

#include "pdlvm/ir/block.h"
#include "tests/pass/harness.h"

namespace pdlvm::test {
namespace {

using Rows = std::vector<std::pair<std::string, std::string>>;

constexpr std::string_view kInput = R"(
  func.func @f() { return }
  module @m { func.func @inner() { return } }
  func.func @g() { return }
  %0 = arith.constant 0 : i32
  "unknown.op"() ({ func.func @hidden() { return } }) : () -> ()
)";

/// Has an option of each kind, and says how often it and its copies have been initialized.
class OptionsPass final : public PassWrapper<OptionsPass> {
 public:
  OptionsPass() : PassWrapper("options") {}

  void declareOptions(PassOptions& options) override {
    options.add("flag", flag_);
    options.add("list", list_);
    options.add("number", number_, /*least=*/1);
    options.addChoice("side", side_, {"left", "right"});
    options.add("text", text_);
  }

  Status initialize(ir::Context& /*context*/) override {
    ++*numInitializations_;
    return text_ == "refuse" ? Diagnostic("refused") : Status();
  }

  Status runOnOperation(ir::Operation& /*op*/, PassOutput& output) const override {
    output.print(std::to_string(*numInitializations_));
    for (const std::string& element : list_) output.print("<" + element + ">");
    return {};
  }

 private:
  enum class Side { kLeft, kRight };

  bool flag_ = false;
  std::vector<std::string> list_;
  std::optional<uint64_t> number_;
  Side side_ = Side::kLeft;
  std::string text_;
  std::shared_ptr<int> numInitializations_ = std::make_shared<int>(0);
};

/// `a`, `b`, `onFunc` and `onModule` print their name and that of the operation.
struct Pipelines : Harness {
  Pipelines() {
    const Rows passes = {
        {"a", ""}, {"b", ""}, {"onFunc", "func.func"}, {"onModule", "builtin.module"}};
    for (const auto& [argument, opName] : passes) {
      const auto say = [name = argument](ir::Operation& op, PassOutput& output) {
        output.print(fmt::format("{}:{} ", name, nameOf(op)));
        return Status();
      };
      addPass(argument, say, opName);
    }
    addPass("break", [](ir::Operation& op, PassOutput&) {
      op.getRegion(0).getFirstBlock()->getLastOp()->erase();
      return Status();
    });
    registry.registerPass(std::make_unique<OptionsPass>());
  }

  std::unique_ptr<Pass> make(std::string_view argument) const { return *registry.create(argument); }

  std::string reprint(std::string_view text) const {
    const Result<OpPassManager> pipeline = parsePassPipeline(text, registry);
    if (pipeline.ok()) return pipeline->printAsTextualPipeline();
    const Diagnostic& error = pipeline.error();
    return fmt::format("{}:{}: {}", error.position.line, error.position.column, error.message);
  }

  std::string runText(std::string_view text) {
    PassManager manager = build(text);
    return run(manager, input);
  }

  ir::Operation& input = parse(kInput);
};

TEST_CASE_FIXTURE(Pipelines, "pipelines print as text that parses to the same") {
  const Rows rows = {
      {"builtin.module()", "builtin.module()"},
      {" any ( a ,\n func.func ( b { } ) , x.y() ) ", "any(a,func.func(b),x.y())"},
      {"any(options)", R"(any(options{flag=false side=left text=""}))"},
      {"any(options{text=a=b flag side=right number=7 list=x,y})",
       "any(options{flag=true list={x,y} number=7 side=right text=a=b})"},
      {R"(any(options{text="a b)}" flag=1 flag=False}))",
       R"(any(options{flag=false side=left text="a b)}"}))"},
      {R"(any(options{text='say "a"' list={"a,b", {c d}} list=""  list=f(x,y)}))",
       R"x(any(options{flag=false list={"a,b","c d","f(x,y)"} side=left text='say "a"'}))x"},
      {R"(any(options{text={"a" 'b'}}))", R"(any(options{flag=false side=left text={"a" 'b'}}))"},
  };
  for (const auto& [text, printed] : rows) {
    CHECK(reprint(text) == printed);
    CHECK(reprint(printed) == printed);
  }
}

TEST_CASE_FIXTURE(Pipelines, "lists are split outside quotes and brackets") {
  const Rows rows = {
      {"a,b", "<a><b>"},         {"{a, b}", "<a><b>"}, {"'a,b'", "<a><b>"},
      {"{a},{b,c}", "<a><b,c>"}, {"{{a,b}}", "<a,b>"}, {"a list=b", "<a><b>"},
      {"[a,b],c", "<[a,b]><c>"}, {"a,,b", "<a><><b>"}, {"{}", ""},
  };
  for (const auto& [value, elements] : rows) {
    CHECK(runText("any(options{list=" + value + "})").substr(1) == elements);
  }
}

TEST_CASE_FIXTURE(Pipelines, "errors in a pipeline's text have a position") {
  const std::string unwrapped =
      "1:1: expected the pipeline to be wrapped in its anchor, as in 'builtin.module(...)'";
  const Rows rows = {
      {"", unwrapped},
      {"a,b", unwrapped},
      {"any(a", "1:6: expected ',' or ')'"},
      {"any(a,)", "1:7: expected a pass or an operation's name"},
      {"any(a))", "1:7: expected the end of the pipeline"},
      {"any(a,\n  optoins)", "2:3: unknown pass 'optoins'; did you mean `options`?"},
      {"any(options{flag", "1:17: expected an option or '}'"},
      {"any(options{flags})", "1:13: pass 'options': unknown option 'flags'; did you mean `flag`?"},
      {"any(options{text})", "1:13: pass 'options': option 'text' needs a value"},
      {"any(options{flag=no})",
       "1:13: pass 'options': option 'flag' takes true or false, not 'no'"},
      {"any(options{side=up})", "1:13: pass 'options': option 'side' takes left|right, not 'up'"},
      {"any(options{number=0})",
       "1:13: pass 'options': option 'number' takes a number from 1 to 18446744073709551615, not "
       "'0'"},
      {"any(options{list='a['})",
       "1:13: pass 'options': option 'list' takes a list whose quotes and brackets match, not "
       "'a['"},
      {"any(options{text='a})", "1:18: unmatched ' in the value of 'text'"},
      {"any(options{text=a(})", "1:19: unmatched ( in the value of 'text'"},
  };
  for (const auto& [text, error] : rows) CHECK(reprint(text) == error);
}

TEST_CASE_FIXTURE(Pipelines, "the depth of a pipeline's text is limited") {
  const auto nested = [](size_t depth) {
    std::string text;
    for (size_t i = 0; i < depth; ++i) text += "any(";
    return text + std::string(depth, ')');
  };
  CHECK(reprint(nested(kMaxPipelineDepth)) == nested(kMaxPipelineDepth));
  CHECK(reprint(nested(100'000)) == "1:401: pipelines are nested more than 100 deep");
}

TEST_CASE_FIXTURE(Pipelines, "passes run on the operations that their pipeline is anchored on") {
  const Rows rows = {
      {"builtin.module(a,func.func(b),a)", "a:top b:f b:g a:top "},
      {"builtin.module(builtin.module(func.func(a)))", "a:inner "},
      {"any(any(a))", "a:f a:m a:g "},
      {"any(any(a,onFunc))", "a:f onFunc:f a:g onFunc:g "},
      {"any(any(onFunc,onModule))", ""},
      {"any(func.func(a),func.func(b))", "a:f b:f a:g b:g "},
      {"any(func.func(a),builtin.module(b))", "a:f b:m a:g "},
      {"any(func.func(a),any(b))", "a:f a:g b:f b:m b:g "},
      {"any(func.func(a),any(onModule))", "a:f onModule:m a:g "},
      {"builtin.module(onFunc)",
       "error: cannot schedule pass 'onFunc' on 'builtin.module'; nest it in 'func.func(...)'"},
      {"func.func(a)",
       "error: 'builtin.module' op cannot run this pipeline, which is anchored on 'func.func'"},
      {"any(arith.constant(a))",
       "error: 'arith.constant' op cannot anchor a pipeline, since it is not isolated from above"},
      {"any(unknown.op(a))",
       "error: 'unknown.op' op cannot anchor a pipeline, since it has no definition"},
      {"any(a,options{text=refuse})", "error: refused"},
  };
  for (const auto& [text, transcript] : rows) CHECK(runText(text) == transcript);

  Harness other;
  PassManager manager = build("any(a)");
  CHECK(run(manager, other.parse("")) ==
        "error: 'builtin.module' op is not in the pass manager's context");
}

TEST_CASE_FIXTURE(Pipelines, "finalizing joins adjacent nested pipelines") {
  const Rows rows = {
      {"any(x.f(a),x.g(a),x.f(b))", "any(x.f(a,b),x.g(a))"},
      {"any(x.f(a),b,x.f(a))", "any(x.f(a),b,x.f(a))"},
      {"any(x.f(x.g(a)),x.f(x.g(b)))", "any(x.f(x.g(a,b)))"},
      {"any(any(a),any(b))", "any(any(a),any(b))"},
      {"any(func.func(a),any(b),func.func(a))", "any(func.func(a),any(b),func.func(a))"},
      {"any(func.func(a),any(onModule),func.func(b))", "any(any(onModule),func.func(a,b))"},
  };
  for (const auto& [text, joined] : rows) {
    PassManager manager = build(text);
    REQUIRE(manager.finalize(context).ok());
    CHECK(manager.printAsTextualPipeline() == joined);
  }
}

TEST_CASE_FIXTURE(Pipelines, "implicit nesting gives a pass the pipeline that it needs") {
  OpPassManager pipeline("builtin.module", OpPassManager::Nesting::kImplicit);
  pipeline.addPass(make("onModule"));
  pipeline.addPass(make("onFunc"));
  CHECK(parsePassPipeline("onFunc,builtin.module(onFunc)", registry, pipeline).ok());
  CHECK(!parsePassPipeline("a,unknown", registry, pipeline).ok());
  pipeline.setNesting(OpPassManager::Nesting::kExplicit);
  pipeline.addPass(make("onFunc"));
  CHECK(pipeline.printAsTextualPipeline() ==
        "builtin.module(onModule,func.func(onFunc),func.func(onFunc),"
        "builtin.module(func.func(onFunc)),onFunc)");
}

TEST_CASE_FIXTURE(Pipelines, "pipelines can be copied, merged and cleared") {
  OpPassManager first("builtin.module");
  first.addNestedPass("func.func", make("a"));
  OpPassManager& inner = first.nestAny();
  OpPassManager second = first;
  inner.addPass(make("b"));
  CHECK(second.printAsTextualPipeline() == "builtin.module(func.func(a),any())");

  CHECK(!first.mergeInto(inner).ok());
  CHECK(first.mergeInto(second).ok());
  CHECK(first.empty());
  first = second;
  second.clear();
  CHECK(second.empty());
  CHECK(first.size() == 4);
  CHECK(first.printAsTextualPipeline() == "builtin.module(func.func(a),any(),func.func(a),any(b))");
}

TEST_CASE_FIXTURE(Pipelines, "a pass is initialized once in a generation") {
  PassManager manager = build("any(func.func(options))");
  CHECK(run(manager, input) == "11");
  CHECK(run(manager, input) == "11");
  PassManager copy = manager;
  CHECK(run(copy, input) == "11");

  manager.addPass(make("options"));
  CHECK(run(manager, input) == "222");
  manager.startNewGeneration();
  CHECK(run(manager, input) == "444");
  PassManager other(context, manager);
  CHECK(run(other, input) == "666");
}

TEST_CASE_FIXTURE(Pipelines, "the verifier runs between passes, unless it is turned off") {
  PassManager manager = build("any(func.func(a,break,b))");
  CHECK(run(manager, input) ==
        "a:f error: pass 'break' broke the IR: 'func.func' op has an empty block, which needs a "
        "terminator");
  manager.enableVerifier(false);
  CHECK(run(manager, parse(kInput)) == "a:f b:f a:g b:g ");
}

TEST_CASE_FIXTURE(Pipelines, "the verifier checks what a nested pipeline cannot see") {
  addPass("rename", [&](ir::Operation& op, PassOutput&) {
    op.setAttr(ir::StringAttr::get(context, "sym_name"), ir::StringAttr::get(context, "same"));
    return Status();
  });
  CHECK(runText("any(func.func(rename))") ==
        "error: the pipeline on 'func.func' broke the IR: 'func.func' op redefines the symbol "
        "\"same\"");
}

TEST_CASE_FIXTURE(Pipelines, "timing has a row for each pass and nested pipeline") {
  PassManager manager = build("any(a,func.func(a,b),x.absent(a))");
  CHECK(manager.run(input).ok());
  CHECK(manager.getTimings().empty());

  manager.enableTiming();
  CHECK(manager.run(input).ok());
  std::string rows;
  for (const PassTiming& row : manager.getTimings()) {
    rows += fmt::format("{}{}{} ", row.depth, row.name, row.seconds > 0 ? "+" : "");
  }
  CHECK(rows == "0a+ 0func.func(...)+ 1a+ 1b+ 0x.absent(...) 1a ");
}

}  // namespace
}  // namespace pdlvm::test
