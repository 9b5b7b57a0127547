#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "pdlvm/ir/context.h"
#include "pdlvm/ir/definition/constraints.h"
#include "pdlvm/support/result.h"

/// Reads op definitions and constraints from TableGen files, through LLVM's own `llvm-tblgen`.

namespace pdlvm::ods {

struct Options {
  std::vector<std::string> includeDirectories;
  /// The path of `llvm-tblgen`. By default, the newest on the PATH.
  std::optional<std::string> tablegen;
  /// If not null, it gains the path of each file that is read, for a build system.
  std::set<std::string>* filesRead = nullptr;
  /// Imports each constraint under its name, even one that a built-in hook could check.
  bool hostCompilesCpp = false;
  /// What reads patterns in MLIR's binary format: a path, or `none`. By default, the newest
  /// `mlir-opt` on the PATH.
  std::optional<std::string> optTool;
  /// If not null, the texts that take the place of some `.td` files, by their canonical paths.
  const std::map<std::string, std::string>* unsavedFiles = nullptr;
  /// For each run of `llvm-tblgen`.
  std::optional<std::chrono::seconds> timeLimit;
};

/// A named `Attr`, `Type` or `OpInterface` record, which PDLL can use as a constraint.
struct Constraint {
  enum class Subject : uint8_t { kAttribute, kType, kOperation };

  std::string name;
  Subject subject = Subject::kType;
  SourcePosition position;
  /// The hook that checks it: one that is built in, or else an import under `name`.
  std::string hook;
  /// If not null, the built-in hook takes this after the subject.
  ir::Attribute predicate;
  /// For a host that compiles C++: a function body that tests `self`, and the type of `self`.
  std::string cppBody;
  std::string cppType;
  /// For an attribute that is an enum: how its cases are spelt and stored.
  std::optional<ir::AttributeConstraint> cases;
  std::string summary;
};

struct Operation {
  ir::OperationName name;
  SourcePosition position;
  std::string cppClass;
  std::string summary;
  std::string description;
};

struct Records {
  /// Of the file, as it was found.
  std::string path;
  /// Each has a definition in the context.
  std::vector<Operation> operations;
  std::vector<Constraint> constraints;
  /// Where the file has DRR rules.
  std::vector<SourcePosition> rules;
};

/// The attribute for `value` of the enum that `constraint` describes. Null if there is none.
ir::Attribute getEnumAttribute(ir::Context& context, const ir::AttributeConstraint& constraint,
                               uint64_t value);

/// Finds `file` as given, in the include directories or among MLIR's installed headers, and defines
/// its operations in `context`. A definition that the context has already stays in force, unless it
/// is only assumed. An error that has no place in a TableGen file has no position, for the caller
/// to supply.
Result<Records> load(ir::Context& context, const std::string& file, const Options& options);

}  // namespace pdlvm::ods
