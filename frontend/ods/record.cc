// The JSON library is slow to compile, so no other file includes it.
#include "pdlvm/frontend/ods/record.h"

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

namespace pdlvm::ods {
namespace {

using Json = nlohmann::json;
using RecordMap = std::map<std::string, Record, std::less<>>;

std::string textOf(const Json& json) { return json.is_string() ? json.get<std::string>() : ""; }

Value readValue(const Json& json, const RecordMap& records, unsigned depth) {
  Value value{.text = textOf(json), .isText = json.is_string()};
  if (depth == kMaxValueDepth) return value;
  if (json.is_number_integer()) {
    value.number = json.get<int64_t>();
  } else if (json.is_boolean()) {
    value.number = json.get<bool>() ? 1 : 0;
  } else if (json.is_array()) {
    for (const Json& item : json) value.items.push_back(readValue(item, records, depth + 1));
  } else if (const auto def = json.find("def"); def != json.end()) {
    const auto found = records.find(textOf(*def));
    if (found != records.end()) value.reference = &found->second;
  } else if (const auto arguments = json.find("args"); arguments != json.end()) {
    value.isDag = true;
    if (json.contains("name")) value.text = textOf(json["name"]);
    if (json.contains("operator")) {
      value.reference = readValue(json["operator"], records, depth + 1).reference;
    }
    for (const Json& pair : *arguments) {
      if (!pair.is_array() || pair.size() != 2) continue;
      value.items.emplace_back(readValue(pair[0], records, depth + 1)).label = textOf(pair[1]);
    }
  }
  return value;
}

/// TableGen gives `name:line`, without the file's folder.
SourcePosition readPosition(const std::string& place, const std::string& path) {
  const size_t colon = place.rfind(':');
  if (colon == std::string::npos) return {};
  SourcePosition position{place.substr(0, colon)};
  std::from_chars(place.data() + colon + 1, place.data() + place.size(), position.line);
  if (path.ends_with("/" + position.file)) position.file = path;
  return position;
}

}  // namespace

const Record& Value::record() const {
  static const Record kNone;
  return reference != nullptr ? *reference : kNone;
}

bool Record::isa(std::string_view className) const {
  const std::vector<Value>& classes = getItems("!superclasses");
  return std::ranges::find(classes, className, &Value::text) != classes.end();
}

const Value& Record::get(std::string_view field) const {
  static const Value kUnset;
  const auto found = fields.find(field);
  return found != fields.end() ? found->second : kUnset;
}

Result<RecordSet> RecordSet::fromJson(std::string_view json, const std::string& path) {
  const Json root = Json::parse(json, nullptr, /*allow_exceptions=*/false);
  if (!root.contains("!tablegen_json_version")) {
    return Diagnostic("this is not TableGen's JSON");
  }
  RecordSet set;
  set.path_ = path;
  for (const auto& entry : root.items()) {
    if (entry.value().contains("!name")) set.records_[entry.key()].name = entry.key();
  }
  for (auto& [name, record] : set.records_) {
    for (const auto& field : root[name].items()) {
      if (field.key() == "!fields") continue;
      record.fields[field.key()] = readValue(field.value(), set.records_, 0);
    }
    const std::vector<Value>& places = record.getItems("!locs");
    for (const Value& place : places) {
      (&place == &places.back() ? record.position : record.inMulticlasses.emplace_back()) =
          readPosition(place.text, path);
    }
  }
  return set;
}

std::vector<const Record*> RecordSet::getAll(std::string_view className) const {
  std::vector<const Record*> found;
  for (const auto& [name, record] : records_) {
    if (record.isa(className)) found.push_back(&record);
  }
  return found;
}

}  // namespace pdlvm::ods
