#pragma once

#include <cstdint>
#include <string_view>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/definition/op_definition.h"

namespace pdlvm::ir {

/// The part of an operation's name before its first dot.
inline std::string_view dialectOf(std::string_view op) { return op.substr(0, op.find('.')); }

/// An interned operation name, with the operation's definition if the context has one.
class OperationName {
 public:
  struct Info {
    uint32_t id;
    /// A copy of the definition's, one load closer.
    Traits traits;
    /// Whether the definition's origin is `kAssumed`.
    bool isAssumed = false;
    Context* context;
    std::string_view text;
    const OpDefinition* definition = nullptr;
    /// The properties of an operation that is given none of its inherent attributes.
    DictionaryAttr defaultProperties;
    /// The defaults of an assumed definition. They are never stored in an operation, since another
    /// version of MLIR might not read them.
    DictionaryAttr assumedDefaults;
  };

  OperationName() = default;
  explicit OperationName(const Info* info) : info_(info) {}

  explicit operator bool() const { return info_ != nullptr; }
  friend bool operator==(OperationName, OperationName) = default;

  /// Dense within the context, so that a switch on names can be a plain array. Never 0.
  uint32_t id() const { return info_->id; }
  std::string_view str() const { return info_->text; }
  /// The text before the first dot.
  std::string_view getDialect() const { return dialectOf(str()); }
  Context& getContext() const { return *info_->context; }

  /// Null for an unknown operation.
  const OpDefinition* getDefinition() const { return info_->definition; }
  DictionaryAttr getDefaultProperties() const { return info_->defaultProperties; }
  bool isAssumed() const { return info_->isAssumed; }
  DictionaryAttr getAssumedDefaults() const { return info_->assumedDefaults; }
  bool hasTrait(Trait trait) const { return info_->traits.has(trait); }
  bool mightHaveTrait(Trait trait) const { return getDefinition() == nullptr || hasTrait(trait); }

 private:
  const Info* info_ = nullptr;
};

}  // namespace pdlvm::ir
