#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pdlvm/support/result.h"

/// TableGen's records. Whatever is missing, unset or of another type than expected reads as empty,
/// so no shape of record is an error here.

namespace pdlvm::ods {

/// Of lists and dags inside each other. What lies deeper reads as unset.
inline constexpr unsigned kMaxValueDepth = 128;

struct Record;

struct Value {
  /// The record that it refers to, or else the empty one.
  const Record& record() const;

  std::string text;
  bool isText = false;
  bool isDag = false;
  std::optional<int64_t> number;
  /// For a dag, its operator.
  const Record* reference = nullptr;
  /// The elements of a list, or the arguments of a dag.
  std::vector<Value> items;
  /// The name that it has as an argument of a dag. That of a dag's own operator is its `text`.
  std::string label;
};

struct Record {
  bool isa(std::string_view className) const;

  const Value& get(std::string_view field) const;
  const std::string& getText(std::string_view field) const { return get(field).text; }
  const Record& getRecord(std::string_view field) const { return get(field).record(); }
  const std::vector<Value>& getItems(std::string_view field) const { return get(field).items; }
  bool getBit(std::string_view field) const { return get(field).number.value_or(0) != 0; }

  /// Empty only for the record that stands for none.
  std::string name;
  SourcePosition position;
  /// For what a `defm` defines, its `def` and the `defm`s between them.
  std::vector<SourcePosition> inMulticlasses;
  std::map<std::string, Value, std::less<>> fields;
};

/// All the records of a file, by name. They refer to each other, so they can only be moved.
class RecordSet {
 public:
  /// Reads the output of `llvm-tblgen --dump-json` for the file at `path`.
  static Result<RecordSet> fromJson(std::string_view json, const std::string& path);

  RecordSet(RecordSet&&) = default;
  RecordSet& operator=(RecordSet&&) = default;

  const std::string& path() const { return path_; }
  bool contains(std::string_view name) const { return records_.contains(name); }
  std::vector<const Record*> getAll(std::string_view className) const;

 private:
  RecordSet() = default;

  std::string path_;
  std::map<std::string, Record, std::less<>> records_;
};

}  // namespace pdlvm::ods
