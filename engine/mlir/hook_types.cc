#include "pdlvm/engine/mlir/hook_types.h"

#include <algorithm>
#include <memory>

#include "pdlvm/engine/hosts/mlir/mlir_host.h"
#include "pdlvm/engine/vm/hook.h"

namespace pdlvm::mlir_hooks {
namespace {

template <class T>
llvm::ArrayRef<T> toList(vm::Word range, Arena& arena) {
  const vm::Words words = vm::fromWord<const vm::Range*>(range)->words();
  auto* elements = static_cast<T*>(arena.allocate(words.size_bytes()));
  for (size_t i = 0; i < words.size(); ++i)
    std::construct_at(elements + i, vm::fromWord<T>(words[i]));
  return {elements, words.size()};
}

template <class T>
vm::Word toRange(llvm::ArrayRef<T> elements, Arena& arena) {
  vm::Range* range = vm::Range::make(arena, elements.size());
  std::ranges::transform(elements, range->words().begin(), vm::toWord<T>);
  return vm::toWord(range);
}

}  // namespace

mlir::PatternRewriter& Call::rewriter() const {
  return static_cast<MlirHost*>(call_.host)->rewriter();
}

void Call::read(mlir::Operation*& op) {
  op = vm::fromWord<mlir::Operation*>(call_.arguments[numRead_++]);
}
void Call::read(mlir::Value& value) {
  value = vm::fromWord<mlir::Value>(call_.arguments[numRead_++]);
}
void Call::read(mlir::Type& type) { type = vm::fromWord<mlir::Type>(call_.arguments[numRead_++]); }
void Call::read(mlir::Attribute& attribute) {
  attribute = vm::fromWord<mlir::Attribute>(call_.arguments[numRead_++]);
}
void Call::read(llvm::ArrayRef<mlir::Value>& values) {
  values = toList<mlir::Value>(call_.arguments[numRead_++], call_.arena);
}
void Call::read(llvm::ArrayRef<mlir::Type>& types) {
  types = toList<mlir::Type>(call_.arguments[numRead_++], call_.arena);
}

void Call::write(mlir::Operation* op) { call_.results[numWritten_++] = vm::toWord(op); }
void Call::write(mlir::Value value) { call_.results[numWritten_++] = vm::toWord(value); }
void Call::write(mlir::Type type) { call_.results[numWritten_++] = vm::toWord(type); }
void Call::write(mlir::Attribute attribute) {
  call_.results[numWritten_++] = vm::toWord(attribute);
}
void Call::write(llvm::ArrayRef<mlir::Value> values) {
  call_.results[numWritten_++] = toRange(values, call_.arena);
}
void Call::write(llvm::ArrayRef<mlir::Type> types) {
  call_.results[numWritten_++] = toRange(types, call_.arena);
}

bool Call::stop(std::string_view message) const { return call_.stop(message); }

}  // namespace pdlvm::mlir_hooks
