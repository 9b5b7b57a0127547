#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pdlvm::pdll {

/// The type of a PDLL expression.
struct Type {
  enum class Kind : uint8_t {
    kAttr,
    kOp,
    kType,
    kTypeRange,
    kValue,
    kValueRange,
    kRegion,
    kBlock,
    kTuple,
    kConstraint,
    kRewrite,
  };

  Type(Kind kind = Kind::kTuple) : kind(kind) {}

  static Type op(std::string name) {
    Type type(Kind::kOp);
    type.opName = std::move(name);
    return type;
  }

  friend bool operator==(const Type&, const Type&) = default;

  bool isValueOrRange() const { return kind == Kind::kValue || kind == Kind::kValueRange; }
  bool isTypeOrRange() const { return kind == Kind::kType || kind == Kind::kTypeRange; }
  bool isFunction() const { return kind == Kind::kConstraint || kind == Kind::kRewrite; }
  /// Whether it stands for a place in an operation, and has no register of its own.
  bool isRegionOrBlock() const { return kind == Kind::kRegion || kind == Kind::kBlock; }

  /// What is both this and `other`, if anything can be: `Op` and `Op<a.b>` give `Op<a.b>`.
  std::optional<Type> refine(const Type& other) const;

  /// As the author would write it.
  std::string str() const;

  Kind kind;
  /// Empty for any operation.
  std::string opName;
  /// Of a tuple. There is a label for each element, which may be empty.
  std::vector<Type> elements;
  std::vector<std::string> labels;
};

}  // namespace pdlvm::pdll
