#include "pdlvm/ir/location.h"

#include <tsl/robin_set.h>

#include <algorithm>
#include <bit>
#include <memory>
#include <new>
#include <string>
#include <unordered_set>
#include <vector>

#include "pdlvm/ir/builtin/location_attributes.h"
#include "pdlvm/ir/context.h"

namespace pdlvm::ir {

template <class T>
const T* Location::address() const {
  return std::bit_cast<const T*>(static_cast<uintptr_t>(bits_ - tag()));
}

Location Location::inLargeFile(Context& context, const Point& point) {
  const auto* stored = new (context.pool().allocate(sizeof(Point))) Point(point);
  return {kPoint, reinterpret_cast<uintptr_t>(stored)};
}

Location Location::fuse(Context& context, std::span<const Location> parts) {
  if (parts.empty()) return {};
  const auto isFirst = [&](Location part) { return part.bits_ == parts.front().bits_; };
  if (std::ranges::all_of(parts, isFirst)) return parts.front();

  void* memory = context.pool().allocate(sizeof(uint64_t) + parts.size_bytes());
  auto* count = new (memory) uint64_t(parts.size());
  std::uninitialized_copy(parts.begin(), parts.end(), reinterpret_cast<Location*>(count + 1));
  return {kFusion, reinterpret_cast<uintptr_t>(count)};
}

Location::Point Location::point() const {
  if (tag() == kPoint) return *address<Point>();
  const auto field = [&](unsigned shift, unsigned width) {
    return static_cast<uint32_t>((bits_ >> (kTagBits + shift)) % (uint64_t{1} << width));
  };
  return {field(kColumnBits + kLineBits, kFileBits), field(kColumnBits, kLineBits),
          field(0, kColumnBits)};
}

std::span<const Location> Location::parts() const {
  const auto* count = address<uint64_t>();
  return {reinterpret_cast<const Location*>(count + 1), *count};
}

LocationAttr Location::resolveLeaf(Context& context) const {
  if (bits_ == 0) return UnknownLoc::get(context);
  if (tag() == kAttribute) return LocationAttr(address<Node>());
  const auto [file, line, column] = point();
  return FileLineColLoc::get(context, context.getFileName(file), {line, column});
}

LocationAttr Location::resolve(Context& context) const {
  if (tag() != kFusion) return resolveLeaf(context);

  std::vector<LocationAttr> leaves;
  std::unordered_set<uint64_t> seen;
  std::vector<Location> pending = {*this};
  while (!pending.empty()) {
    const Location next = pending.back();
    pending.pop_back();
    if (!seen.insert(next.bits_).second) continue;
    if (next.tag() == kFusion) {
      const std::span<const Location> inner = next.parts();
      pending.insert(pending.end(), inner.rbegin(), inner.rend());
    } else {
      leaves.push_back(next.resolveLeaf(context));
    }
  }
  return FusedLoc::get(context, leaves);
}

SourcePosition Location::getPosition(Context& context) const {
  if (tag() == kPacked || tag() == kPoint) {
    const auto [file, line, column] = point();
    return {std::string(context.getFileName(file).getValue()), line, column};
  }
  tsl::robin_set<LocationAttr, HandleHash> seen;
  std::vector<LocationAttr> pending = {resolve(context)};
  while (!pending.empty()) {
    const LocationAttr next = pending.back();
    pending.pop_back();
    if (const auto file = next.dynCast<FileLineColLoc>()) {
      return {std::string(file.getFilename().getValue()), file.getRange().line,
              file.getRange().column};
    }
    if (!seen.insert(next).second) continue;
    if (const auto name = next.dynCast<NameLoc>()) {
      pending.push_back(name.getChildLoc());
    } else if (const auto call = next.dynCast<CallSiteLoc>()) {
      pending.insert(pending.end(), {call.getCaller(), call.getCallee()});
    } else if (const auto fused = next.dynCast<FusedLoc>()) {
      const std::span<const LocationAttr> inner = fused.getLocations();
      pending.insert(pending.end(), inner.rbegin(), inner.rend());
    }
  }
  return {};
}

}  // namespace pdlvm::ir
