#include "pdlvm/frontend/matcher/rewriter_writer.h"

#include <utility>
#include <variant>

namespace pdlvm::matcher {
namespace {

class RewriterWriter {
 public:
  RewriterWriter(const rule::Rewrite& rewrite, const rule::Questions& questions,
                 InterpBuilder& builder)
      : rewrite_(rewrite),
        questions_(questions),
        builder_(builder),
        entry_(ir::Block::create(builder.context())),
        body_{{entry_}},
        locals_(rewrite.locals.size()) {}

  RewriterBody run() {
    builder_.appendTo(entry_);
    builder_.setLocation(rewrite_.location);
    for (const rule::Action& action : rewrite_.actions) {
      builder_.setLocation(action.location);
      std::visit([&](const auto& what) { write(what); }, action.what);
    }
    builder_.add({"pdl_interp.finalize"});
    return std::move(body_);
  }

 private:
  struct Loop {
    ir::Value list;
    /// Where the code goes on.
    ir::Block* rest;
  };

  ir::Value& local(rule::LocalId id) { return locals_[static_cast<size_t>(id)]; }

  ir::Value valueOf(rule::Term term) {
    if (const auto* id = std::get_if<rule::LocalId>(&term)) return local(*id);
    const auto position = std::get<rule::PositionId>(term);
    if (const auto found = matched_.find(position); found != matched_.end()) return found->second;
    const ir::Value value = fetch(position);
    return matched_[position] = value;
  }

  ir::Value fetch(rule::PositionId id) {
    using Step = rule::Position::Step;
    const rule::Position& at = questions_[id];
    if (at.step == Step::kConstant) {
      const ir::Value value = builder_.constant(at.attribute, at.type);
      // It may be used again after the loop.
      return loops_.empty() ? value : moveToStart(value);
    }
    if (at.step != Step::kOperand) {
      body_.inputs.push_back(id);
      return entry_->addArgument(builder_.type(at.type), rewrite_.location);
    }
    // So that only the match that wins pays for reading it. That is done before any change.
    return moveToStart(
        builder_.readAt("pdl_interp.get_operand", valueOf(at.parent), at.type, at.index));
  }

  ir::Value moveToStart(ir::Value value) const {
    builder_.block()->remove(value.getDefiningOp());
    entry_->insertBefore(entry_->getFirstOp(), value.getDefiningOp());
    return value;
  }

  /// Adds `spec`, with `inputs` after its own operands, and a result for each of `results`.
  ir::Operation* add(InterpBuilder::Spec spec, const rule::Terms& inputs,
                     std::span<const rule::LocalId> results = {}) {
    for (const rule::Term input : inputs) spec.operands.push_back(valueOf(input));
    for (const rule::LocalId result : results) spec.results.push_back(rewrite_[result].type);
    ir::Operation* op = builder_.add(spec);
    for (uint32_t i = 0; i < results.size(); ++i) local(results[i]) = op->getResult(i);
    return op;
  }

  void write(const rule::Create& create) {
    ir::Context& context = builder_.context();
    const rule::Terms types = create.resultTypes.value_or(rule::Terms());
    rule::Terms inputs = create.operands;
    inputs.insert(inputs.end(), create.attributes.begin(), create.attributes.end());
    inputs.insert(inputs.end(), types.begin(), types.end());
    for (const auto& [source, index] : create.successors) {
      add({.name = "pdlvm.add_successor", .properties = {{"index", builder_.i32(index)}}},
          {source});
    }
    const ir::UnitAttr infers = create.resultTypes ? ir::UnitAttr() : ir::UnitAttr::get(context);
    ir::Operation* op =
        add({.name = "pdl_interp.create_operation",
             .properties = {{"name", create.name},
                            {"inputAttributeNames", create.attributeNames},
                            {"inferredResultTypes", infers},
                            builder_.segments(
                                {create.operands.size(), create.attributes.size(), types.size()})}},
            inputs, {&create.result, 1});
    if (create.numRegions) {
      op->setAttr(ir::StringAttr::get(context, kNumRegionsAttr), builder_.i32(*create.numRegions));
    }
    body_.createdOps.push_back(create.name);
  }

  void write(const rule::MoveRegion& move) {
    const auto index = [&](uint32_t number) {
      return builder_.constant(builder_.i32(number), PdlType::kAttribute);
    };
    builder_.add(
        {"pdl_interp.apply_rewrite",
         {valueOf(move.from), index(move.fromIndex), valueOf(move.to), index(move.toIndex)},
         {builder_.builtin("MoveRegion")}});
  }

  void write(const rule::Replace& replace) {
    add({"pdl_interp.replace", {valueOf(replace.op)}}, replace.values);
  }

  void write(const rule::Erase& erase) { add({"pdl_interp.erase"}, {erase.op}); }

  void write(const rule::Call& call) {
    add({.name = "pdl_interp.apply_rewrite", .properties = {{"name", call.hook}}}, call.arguments,
        spanOf(call.results));
  }

  void write(const rule::MakeRange& make) {
    add({"pdl_interp.create_range"}, make.parts, {&make.result, 1});
  }

  void write(const rule::GetResults& get) {
    local(get.result) =
        builder_.readAt(get.isGroup ? "pdl_interp.get_results" : "pdl_interp.get_result",
                        valueOf(get.op), rewrite_[get.result].type, get.index);
  }

  void write(const rule::GetType& get) { local(get.result) = builder_.typeOf(valueOf(get.value)); }

  void write(const rule::BeginMap& map) {
    const ir::Value range = valueOf(map.range);
    local(map.result) = builder_.read("pdlvm.reserve", range, rewrite_[map.result].type);
    ir::Block* rest = loops_.empty()
                          ? body_.blocks.emplace_back(ir::Block::create(builder_.context()))
                          : builder_.newBlock(*builder_.block()->getParent());
    const ir::Operation* loop = builder_.add(
        {.name = "pdl_interp.foreach", .operands = {range}, .successors = {rest}, .numRegions = 1});
    builder_.appendTo(builder_.newBlock(loop->getRegion(0)));
    local(map.element) =
        builder_.block()->addArgument(builder_.type(rewrite_[map.element].type), loop->getLoc());
    loops_.push_back({local(map.result), rest});
  }

  void write(const rule::EndMap& end) {
    add({"pdlvm.append", {loops_.back().list}}, {end.yielded});
    builder_.add({"pdl_interp.continue"});
    builder_.appendTo(loops_.back().rest);
    loops_.pop_back();
  }

  static constexpr std::string_view kNumRegionsAttr = "pdlvm.regions";

  const rule::Rewrite& rewrite_;
  const rule::Questions& questions_;
  InterpBuilder& builder_;
  ir::Block* entry_;
  RewriterBody body_;
  std::vector<Loop> loops_;
  std::vector<ir::Value> locals_;
  tsl::robin_map<rule::PositionId, ir::Value> matched_;
};

}  // namespace

RewriterBody writeRewriter(const rule::Rewrite& rewrite, const rule::Questions& questions,
                           InterpBuilder& builder) {
  return RewriterWriter(rewrite, questions, builder).run();
}

}  // namespace pdlvm::matcher
