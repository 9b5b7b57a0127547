// Prints `ir/dialects/upstream/table.txt`, from the `.td` files of the installed MLIR.
#include <fmt/format.h>

#include <array>
#include <cstdio>
#include <exception>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/ir/dialects/definition_text.h"
#include "pdlvm/ir/dialects/standard.h"
#include "pdlvm/ir/dialects/upstream/table.h"
#include "pdlvm/ir/text/parser.h"
#include "pdlvm/ir/text/printer.h"

namespace pdlvm {
namespace {

/// Under `mlir/Dialect`.
constexpr auto kFiles = std::to_array<std::string_view>({
    "AMDGPU/IR/AMDGPU.td",
    "Affine/IR/AffineOps.td",
    "Async/IR/AsyncOps.td",
    "Bufferization/IR/BufferizationOps.td",
    "Complex/IR/ComplexOps.td",
    "EmitC/IR/EmitC.td",
    "GPU/IR/GPUOps.td",
    "Index/IR/IndexOps.td",
    "LLVMIR/LLVMIntrinsicOps.td",
    "LLVMIR/LLVMOps.td",
    "LLVMIR/NVVMOps.td",
    "LLVMIR/ROCDLOps.td",
    "Linalg/IR/LinalgOps.td",
    "Linalg/IR/LinalgRelayoutOps.td",
    "Linalg/IR/LinalgStructuredOps.td",
    "MLProgram/IR/MLProgramOps.td",
    "MemRef/IR/MemRefOps.td",
    "NVGPU/IR/NVGPUOps.td",
    "Ptr/IR/PtrOps.td",
    "Quant/IR/QuantOps.td",
    "SCF/IR/SCFOps.td",
    "SPIRV/IR/SPIRVOps.td",
    "Shape/IR/ShapeOps.td",
    "SparseTensor/IR/SparseTensorOps.td",
    "Tensor/IR/TensorOps.td",
    "Tosa/IR/TosaOps.td",
    "UB/IR/UBOps.td",
    "Vector/IR/VectorOps.td",
});

/// Leaves only facts: the custom syntax is MLIR's own text, and its own tool reads that. An
/// operation that is moved to another parent is still the same operation.
ir::OpDefinition keepFacts(ir::OpDefinition definition) {
  definition.format.clear();
  definition.defaultDialect.clear();
  definition.parents.clear();
  for (std::vector<ir::ValueGroup>* groups : {&definition.operands, &definition.results}) {
    for (ir::ValueGroup& group : *groups) {
      group.type.dialect.clear();
      group.type.mnemonic.clear();
    }
  }
  return definition;
}

/// Gives each list and dictionary that occurs more than once a row of its own.
class TableWriter {
 public:
  void add(const std::string& name, ir::Attribute definition) {
    if (definitions_.try_emplace(name, definition).second) count(definition);
  }

  Result<std::string> finish() {
    for (const auto& [name, definition] : definitions_) rows_[name] = spell(definition);
    std::string table;
    for (const auto& [key, text] : rows_) table += fmt::format("{} {}\n", key, text);
    for (const auto& [name, definition] : definitions_) {
      if (ir::upstream::readRow(table, name) != ir::toString(definition)) {
        return Diagnostic(fmt::format("the row of '{}' does not read back", name));
      }
    }
    return table;
  }

 private:
  struct Part {
    unsigned uses = 0;
    std::string key;
  };

  void count(ir::Attribute value) {
    if (!value.isa<ir::ArrayAttr>() && !value.isa<ir::DictionaryAttr>()) return;
    if (++parts_[value].uses > 1) return;
    for (const ir::Attribute child : value.node()->children<ir::Attribute>()) count(child);
  }

  std::string spell(ir::Attribute value) {
    std::vector<std::string> items;
    if (value.isa<ir::DictionaryAttr>()) {
      for (const auto& [key, entry] : value.cast<ir::DictionaryAttr>().getValue()) {
        items.push_back(fmt::format("{} = {}", key.getValue(), refer(entry)));
      }
      return fmt::format("{{{}}}", fmt::join(items, ", "));
    }
    const auto array = value.dynCast<ir::ArrayAttr>();
    if (!array || array.getValue().empty() || !array.getValue().front().isa<ir::DictionaryAttr>()) {
      return ir::toString(value);
    }
    for (const ir::Attribute element : array.getValue()) items.push_back(refer(element));
    return fmt::format("[{}]", fmt::join(items, ", "));
  }

  std::string refer(ir::Attribute value) {
    Part& part = parts_[value];
    if (part.uses < 2) return spell(value);
    if (part.key.empty()) {
      part.key = fmt::format("#{}", numShared_++);
      rows_[part.key] = spell(value);
    }
    return part.key;
  }

  std::map<std::string, ir::Attribute> definitions_;
  std::unordered_map<ir::Attribute, Part, ir::HandleHash> parts_;
  std::map<std::string, std::string> rows_;
  unsigned numShared_ = 0;
};

Result<std::string> makeTable() {
  ir::Context context;
  ir::registerStandardDialects(context);
  TableWriter writer;
  for (const std::string_view file : kFiles) {
    Result<ods::Records> records = ods::load(context, fmt::format("mlir/Dialect/{}", file), {});
    PDLVM_TRY(records);
    for (const ods::Operation& op : records->operations) {
      if (ir::isStandardOp(op.name)) continue;
      const ir::OpDefinition facts = keepFacts(*op.name.getDefinition());
      Result<ir::Attribute> encoded =
          ir::parseAttribute(context, ir::encodeDefinition(context, facts));
      PDLVM_TRY(encoded);
      writer.add(facts.name, *encoded);
    }
  }
  return writer.finish();
}

}  // namespace
}  // namespace pdlvm

int main() try {
  const pdlvm::Result<std::string> table = pdlvm::makeTable();
  if (table.ok()) {
    fmt::print("{}", *table);
  } else {
    fmt::print(stderr, "error: {}\n", table.error().message);
  }
  return table.ok() ? 0 : 1;
} catch (const std::exception& error) {
  return std::fputs(error.what(), stderr) >= 0 ? 1 : 2;
}
