#include "pdlvm/frontend/ods/ods.h"

#include <fmt/core.h>

#include <utility>

#include "pdlvm/frontend/ods/attributes.h"
#include "pdlvm/frontend/ods/cpp_text.h"
#include "pdlvm/frontend/ods/op_reader.h"
#include "pdlvm/frontend/ods/predicates.h"
#include "pdlvm/frontend/ods/reading.h"
#include "pdlvm/frontend/ods/tablegen.h"
#include "pdlvm/ir/dialects/definition_text.h"
#include "pdlvm/ir/predicate/predicate.h"
#include "pdlvm/support/escape.h"
#include "pdlvm/support/predicate/adapter.h"

namespace pdlvm::ods {
namespace {

using Subject = Constraint::Subject;

/// By way of its encoding, so that it is checked, and is just what a bytecode file would give.
Result<ir::OpDefinition> readDefinition(ir::Context& context, OpReader& reader, const Record& op) {
  Result<ir::OpDefinition> definition = reader.read(op);
  PDLVM_TRY(definition);
  return ir::decodeDefinition(context, ir::encodeDefinition(context, *definition));
}

std::string makeBody(std::string_view condition) {
  if (condition.empty()) return {};
  return fmt::format("return ::mlir::success({});", substitute(condition, {.self = "self"}));
}

Constraint readConstraint(const Record& record, Subject subject, Predicates& predicates,
                          const Options& options) {
  Constraint constraint{record.name, subject, record.position, record.name};
  constraint.summary = record.getText("summary");
  if (subject == Subject::kOperation) {
    constraint.cppType = record.getText("cppNamespace") + "::" + record.getText("cppInterfaceName");
    constraint.cppBody = makeBody(fmt::format("::llvm::isa<{}>(self)", constraint.cppType));
    return constraint;
  }
  const bool isType = subject == Subject::kType;
  constraint.cppType = trimmed(record.getText(isType ? "cppType" : "storageType"));
  constraint.cppBody = makeBody(predicates.getCondition(record));
  if (options.hostCompilesCpp && !constraint.cppBody.empty()) return constraint;
  if (const ir::Attribute translated = predicates.translate(record); isValidPredicate(translated)) {
    constraint.hook = isType ? predicate::kTypeSatisfiesHook : predicate::kAttrSatisfiesHook;
    constraint.predicate = translated;
  }
  return constraint;
}

std::optional<ir::AttributeConstraint> readCases(ir::Context& context, Predicates& predicates,
                                                 const Record& record) {
  if (!record.isa("EnumAttrInfo") && !record.isa("EnumAttr")) return std::nullopt;
  const ir::AttributeConstraint constraint =
      readAttribute(context, predicates, record.name, record).definition.constraint;
  return constraint.enumeration ? std::optional(constraint) : std::nullopt;
}

}  // namespace

Result<Records> load(ir::Context& context, const std::string& file, const Options& options) {
  Result<RecordSet> records = runTablegen(file, options);
  PDLVM_TRY(records);
  Predicates predicates(context, *records);
  return readRecords(context, *records, predicates, options);
}

std::string getCppClass(const Record& op) {
  const size_t underscore = op.name.find('_');
  const bool hasPrefix = underscore != 0 && underscore < op.name.size() - 1;
  const std::string name = hasPrefix ? op.name.substr(underscore + 1) : op.name;
  const std::string& scope = op.getText("cppNamespace");
  return scope.empty() ? name : fmt::format("{}::{}", scope, name);
}

bool isNamedConstraint(const Record& record) {
  return !record.getBit("!anonymous") && !record.isa("DeclareInterfaceMethods") &&
         (record.isa("Attr") || record.isa("Type") || record.isa("OpInterface"));
}

Result<Records> readRecords(ir::Context& context, const RecordSet& records, Predicates& predicates,
                            const Options& options) {
  Records result{records.path()};
  for (const Record* rule : records.getAll("Pattern")) result.rules.push_back(rule->position);

  OpReader reader(context, records, predicates);
  for (const Record* op : records.getAll("Op")) {
    Result<ir::OpDefinition> definition = readDefinition(context, reader, *op);
    if (!definition.ok()) {
      return Diagnostic(op->position,
                        fmt::format("in '{}': {}", oneLine(op->name), definition.error().message));
    }
    result.operations.push_back({context.getOperationName(definition->name), op->position,
                                 getCppClass(*op), op->getText("summary"),
                                 op->getText("description")});
    context.define(std::move(*definition));
  }

  for (const auto& [className, subject] :
       {std::pair("Attr", Subject::kAttribute), std::pair("Type", Subject::kType),
        std::pair("OpInterface", Subject::kOperation)}) {
    for (const Record* record : records.getAll(className)) {
      if (!isNamedConstraint(*record)) continue;
      result.constraints.push_back(readConstraint(*record, subject, predicates, options));
      if (subject == Subject::kAttribute) {
        result.constraints.back().cases = readCases(context, predicates, *record);
      }
    }
  }
  return result;
}

}  // namespace pdlvm::ods
