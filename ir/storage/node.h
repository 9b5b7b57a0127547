#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

namespace pdlvm::ir {

/// What a node is. Each family is contiguous, so that membership is a range check.
enum class NodeKind : uint8_t {
  kIntegerType,
  kIndexType,
  kFloatType,
  kNoneType,
  kFunctionType,
  kTupleType,
  kComplexType,
  kVectorType,
  kRankedTensorType,
  kUnrankedTensorType,
  kMemRefType,
  kUnrankedMemRefType,
  kOpaqueType,

  kUnitAttr,
  kIntegerAttr,
  kFloatAttr,
  kStringAttr,
  kTypeAttr,
  kArrayAttr,
  kDictionaryAttr,
  kSymbolRefAttr,
  kDenseArrayAttr,
  kDenseElementsAttr,
  kDenseStringElementsAttr,
  kDenseResourceElementsAttr,
  kSparseElementsAttr,
  kAffineMapAttr,
  kIntegerSetAttr,
  kStridedLayoutAttr,
  kDistinctAttr,
  kOpaqueAttr,
  kUnknownLoc,
  kFileLineColLoc,
  kNameLoc,
  kCallSiteLoc,
  kFusedLoc,

  kAffineExpr,
};

class Node;

/// The value of a node: two nodes are the same object exactly when their keys are equal.
struct NodeKey {
  NodeKind kind;
  /// The type of a typed attribute.
  const Node* type = nullptr;
  /// An array of handles, some of which may be null: `std::as_bytes` of a span of them.
  std::span<const std::byte> children;
  std::span<const std::byte> payload;
};

/// The storage of every type, attribute and affine expression: immutable, interned by value and
/// owned by a Context. Its children and then its payload follow it in memory, 8-byte aligned.
class Node {
 public:
  NodeKind kind() const { return kind_; }
  /// Dense within the context, so that side tables can be plain vectors.
  uint32_t id() const { return id_; }
  const Node* type() const { return type_; }

  template <class H>
  std::span<const H> children() const {
    return {reinterpret_cast<const H*>(this + 1), childBytes_ / sizeof(H)};
  }

  template <class T>
  std::span<const T> payload() const {
    return {reinterpret_cast<const T*>(children<std::byte>().data() + childBytes_),
            payloadBytes_ / sizeof(T)};
  }

  std::string_view text() const { return {payload<char>().data(), payloadBytes_}; }

 private:
  friend class NodeTable;

  Node(const NodeKey& key, uint32_t id)
      : type_(key.type),
        childBytes_(key.children.size()),
        payloadBytes_(key.payload.size()),
        id_(id),
        kind_(key.kind) {}

  const Node* type_;
  size_t childBytes_;
  size_t payloadBytes_;
  uint32_t id_;
  NodeKind kind_;
};

/// The base of Type, Attribute and AffineExpr: a nullable pointer to a node. Subclasses add no
/// state, and say which kinds they view with `static bool classof(NodeKind)`.
class Handle {
 public:
  Handle() = default;
  explicit Handle(const Node* node) : node_(node) {}

  explicit operator bool() const { return node_ != nullptr; }
  friend bool operator==(Handle, Handle) = default;

  const Node* node() const { return node_; }
  NodeKind kind() const { return node_->kind(); }

  /// False for a null handle.
  template <class View>
  bool isa() const {
    return node_ != nullptr && View::classof(node_->kind());
  }
  template <class View>
  View dynCast() const {
    return isa<View>() ? View(node_) : View();
  }
  /// The handle must be null or a `View`.
  template <class View>
  View cast() const {
    assert((node_ == nullptr || isa<View>()) && "a cast to the wrong kind");
    return View(node_);
  }

 private:
  const Node* node_ = nullptr;
};

/// The base of a view of exactly one kind of node.
template <class Base, NodeKind Kind>
class ViewOf : public Base {
 public:
  using Base::Base;
  static constexpr NodeKind kKind = Kind;
  static bool classof(NodeKind kind) { return kind == Kind; }
};

struct HandleHash {
  size_t operator()(Handle handle) const { return handle ? handle.node()->id() : 0; }
};

}  // namespace pdlvm::ir
