#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pdlvm/ir/attributes.h"
#include "pdlvm/ir/definition/op_definition.h"
#include "pdlvm/ir/operation_name.h"
#include "pdlvm/ir/storage/node.h"
#include "pdlvm/ir/storage/pool.h"

namespace pdlvm::ir {

/// Owns all IR made in it, with its types, attributes and op definitions, and frees them together.
///
/// Threads may share a context while each works on its own operations. `define` is the
/// exception: nothing else may use the context while it runs.
class Context {
 public:
  /// Handles that hot paths would otherwise intern again and again.
  struct Common {
    NoneType noneType;
    StringAttr operandSegmentSizes;
    StringAttr resultSegmentSizes;
  };

  Context();
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  const Node* intern(const NodeKey& key);
  const Common& common() const { return common_; }

  OperationName getOperationName(std::string_view name);

  /// Returns false, and changes nothing, if the operation has a definition already that is more
  /// than assumed.
  bool define(OpDefinition definition);

  /// The names that have a definition so far. As for `define`, nothing else may use the context.
  std::vector<std::string_view> getDefinedNames() const;

  /// Makes the definition of an operation when its name is first used, or gives nothing. It may not
  /// ask the context for the name of an operation.
  using Catalog = std::optional<OpDefinition> (*)(Context& context, std::string_view name);
  /// As for `define`, nothing else may use the context meanwhile.
  void setCatalog(Catalog catalog);

  /// Gives the one spelling that stands for the body of a dialect's attribute, if it has several.
  using Speller = std::optional<std::string> (*)(std::string_view dialect, std::string_view body);
  void setSpeller(Speller speller) { speller_ = speller; }
  Speller getSpeller() const { return speller_; }

  /// Says that two types or attributes of a dialect are spellings of one value. From now on both
  /// are the older of the two, since IR may hold that already.
  void addSynonyms(Handle first, Handle second);
  /// What stands for `symbol` and its synonyms.
  Handle resolveSynonym(Handle symbol);

  /// The flags that `#dialect.mnemonic<...>` holds, if a definition has said so. Null otherwise.
  const EnumDefinition* findFlags(std::string_view dialect, std::string_view mnemonic) const;

  /// Drivers, conversions and `explain` call this at each operation, and fail once it gives true.
  /// As for `define`, nothing else may use the context while it is set.
  using InterruptCheck = std::function<bool()>;
  void setInterruptCheck(InterruptCheck check) { interruptCheck_ = std::move(check); }
  /// Null if there is none.
  const InterruptCheck* getInterruptCheck() const {
    return interruptCheck_ ? &interruptCheck_ : nullptr;
  }

  /// Numbers file names densely, for `Location::inFile`.
  uint32_t getFileId(StringAttr name);
  StringAttr getFileName(uint32_t id);

  /// The calling thread's allocator.
  Pool& pool() { return lastPool.context == serial_ ? *lastPool.pool : findPool(); }

 private:
  struct Tables;
  struct CachedPool {
    uint64_t context;
    Pool* pool;
  };

  Pool& findPool();

  static inline thread_local CachedPool lastPool{};

  /// Unlike its address, never shared with a context that came before.
  uint64_t serial_;
  std::unique_ptr<Tables> tables_;
  Common common_;
  Speller speller_ = nullptr;
  InterruptCheck interruptCheck_;
};

}  // namespace pdlvm::ir
