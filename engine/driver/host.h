#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "pdlvm/engine/driver/attempt.h"

/// What the drivers need of an IR, beyond what the VM does. A driver host `D` is a bundle of types
/// and static functions. `D::Host` is the VM's host, and `D::Listener` the IR's own listener.

namespace pdlvm::driver {

/// Programs and C++ patterns.
template <class D>
concept HostPatterns =
    std::derived_from<typename D::Patterns, PatternCatalog> &&
    requires(const D::Patterns patterns, D::Host::OperationName name, PatternId id) {
      { patterns.vm() } -> std::same_as<const vm::Vm<typename D::Host>&>;
      { patterns.hasNative() } -> std::same_as<bool>;
      /// The C++ patterns for operations of this name, best first.
      { patterns.nativeFor(name) } -> std::same_as<std::span<const PatternId>>;
      { patterns.priorityOfNative(id) } -> std::same_as<bytecode::Priority>;
    };

/// Runs one attempt after another, and tells the listener of each.
template <class D>
concept HostAttempts = Transaction<typename D::Attempts> &&
                       std::constructible_from<typename D::Attempts, const typename D::Patterns&,
                                               typename D::Attempts::Listener*> &&
                       requires(D::Attempts attempts, D::Host::Operation op, PatternId id,
                                std::string_view reason, Result<bool> (*attempt)()) {
                         /// Whether the listener hears of an attempt that is then undone.
                         { D::Attempts::kAnnouncesUndone } -> std::convertible_to<bool>;
                         /// For matching at any time, and for rewriting within an attempt.
                         { attempts.host() } -> std::same_as<typename D::Host&>;
                         /// Gives what `attempt` does, and tells the listener before and after.
                         { attempts.run(id, op, attempt) } -> std::same_as<Result<bool>>;
                         { attempts.runNative(id, op) } -> std::same_as<Result<bool>>;
                         attempts.noteFailure(reason);
                         /// After `finish`: what `run` was given.
                         { attempts.root() } -> std::same_as<Root>;
                         /// From now on, `verify` checks what an attempt can have broken inside
                         /// `op`.
                         attempts.verifyEachRewriteIn(op);
                         { attempts.verify(id) } -> std::same_as<Status>;
                       };

/// A scope is a part of the IR that a driver settles by itself.
template <class D>
concept HostTraversal = requires(D::Scope scope, D::Host::Operation op, D::Host::Value value,
                                 bool (*test)(typename D::Host::Operation),
                                 void (*visit)(typename D::Host::Operation)) {
  /// Calls the first function before an operation's contents, which it may skip by giving false,
  /// and the second after them. The second may erase the operation.
  D::walk(scope, test, visit);
  /// Those that control can reach, in post-order.
  D::walkReachable(scope, visit);
  D::forEachNested(op, visit);
  /// Both may be null.
  { D::parentScope(op) } -> std::same_as<typename D::Scope>;
  { D::parentOp(op) } -> std::same_as<typename D::Host::Operation>;
  { D::numRegions(op) } -> std::convertible_to<uint32_t>;
  /// Stops at the first user for which the function holds.
  { D::anyUser(value, test) } -> std::same_as<bool>;
  { D::nameOf(op) } -> std::same_as<std::string_view>;
  { D::describe(op) } -> std::same_as<Root>;
  /// What says whether a run on `op` is to end early. May be null.
  { D::findInterruptCheck(op) } -> std::same_as<const std::function<bool()>*>;
};

/// Makes the greedy driver's own changes, which no pattern is to be blamed for. Those that give a
/// `bool` say whether they changed anything.
template <class D>
concept HostCleanUp = requires(D::CleanUp cleanUp, D::Scope scope, D::Host::Operation op,
                               bool isFirstIteration, bool hasChanged) {
  /// An iteration starts with a walk, which shows it each operation.
  cleanUp.beginWalk(scope, isFirstIteration);
  cleanUp.visit(op);
  /// During that walk. False if `op` is a constant that has been replaced by an earlier one.
  { cleanUp.admitConstant(op) } -> std::same_as<bool>;
  cleanUp.endWalk();
  { cleanUp.eraseUnreachableBlocks() } -> std::same_as<Result<bool>>;
  { cleanUp.isDead(op) } -> std::same_as<bool>;
  { cleanUp.erase(op) } -> std::same_as<Status>;
  { cleanUp.fold(op) } -> std::same_as<Result<bool>>;
  /// Ends an iteration. It is told whether that has changed anything so far.
  { cleanUp.simplifyRegions(hasChanged) } -> std::same_as<bool>;
  /// Before `op` is erased, by anything.
  cleanUp.forget(op);
};

/// `D::Slots` serves `Worklist`. `D::Events<Driver>` is an attempts' listener that passes all it
/// hears on to the user's, and calls the driver's `noteInserted`, `noteModified` and `noteErased`.
template <class D>
concept DriverHost = vm::Host<typename D::Host> && HostPatterns<D> && HostAttempts<D> &&
                     HostTraversal<D> && HostCleanUp<D>;

}  // namespace pdlvm::driver
