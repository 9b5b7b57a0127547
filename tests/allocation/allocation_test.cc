#include <doctest/doctest.h>

#include <cstdlib>
#include <new>
#include <span>

#include "pdlvm/engine/rewrite/pattern_applicator.h"
#include "pdlvm/ir/walk.h"
#include "tests/fixture/fixture.h"

namespace {

size_t numAllocations = 0;

void* counted(void* block) {
  if (block == nullptr) throw std::bad_alloc();
  ++numAllocations;
  return block;
}

}  // namespace

// Not inline, or the compiler takes `free` for a mismatch.
[[gnu::noinline]] void* operator new(size_t size) { return counted(std::malloc(size + 1)); }
[[gnu::noinline]] void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++numAllocations;
  return std::malloc(size + 1);
}
[[gnu::noinline]] void* operator new(size_t size, std::align_val_t alignment) {
  const auto unit = static_cast<size_t>(alignment);
  return counted(std::aligned_alloc(unit, ((size / unit) + 1) * unit));
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, size_t /*size*/) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, std::align_val_t /*alignment*/) noexcept {
  std::free(block);
}
[[gnu::noinline]] void operator delete(void* block, size_t /*size*/,
                                       std::align_val_t /*alignment*/) noexcept {
  std::free(block);
}

namespace pdlvm::test {
namespace {

TEST_CASE("once its frame has grown, matching allocates nothing") {
  Fixture f;
  f.hooks.addConstraint("IsShort", [](std::span<const ir::Value> list) { return list.size() < 3; });
  f.load(R"(
    Constraint IsShort(list: ValueRange);
    Pattern => replace op<t.a>(op<t.in>) -> (types: TypeRange) with op<t.b> -> (types);
    Pattern { let list: ValueRange; IsShort(list); replace op<t.b>(list) with op<t.a>(list); }
    Pattern { let x: Value; let a = op<t.a>(x); rewrite op<t.c>(x) with { erase a; }; })");
  f.parse(R"(
    %0 = "t.in"() : () -> i8
    %1 = "t.a"(%0) : (i8) -> i8
    %2 = "t.b"(%0, %1) : (i8, i8) -> i8
    "t.c"(%0) : (i8) -> ())");

  PatternApplicator applicator(f.patterns);
  const auto allocationsOfOnePass = [&] {
    const size_t before = numAllocations;
    size_t numMatches = 0;
    ir::walkPreOrder(*f.module, [&](ir::Operation& op) {
      if (applicator.findBest(&op)) ++numMatches;
    });
    const size_t after = numAllocations;
    CHECK_EQ(numMatches, 3);
    return after - before;
  };
  CHECK_GT(allocationsOfOnePass(), 0);
  CHECK_EQ(allocationsOfOnePass(), 0);
}

}  // namespace
}  // namespace pdlvm::test
