#pragma once

#include <pthread.h>

#include <condition_variable>
#include <cstddef>
#include <exception>
#include <mutex>
#include <vector>

#include "pdlvm/support/function_ref.h"

namespace pdlvm {

/// Runs loops on several threads, the caller's among them. A worker is started only once there is
/// work for it, and if the system refuses one, the others do its share.
class ThreadPool {
 public:
  /// What the limits on the depth of IR allow for, and what a main thread usually has.
  static constexpr size_t kStackSize = size_t{8} << 20U;

  /// `numThreads` counts the caller.
  explicit ThreadPool(size_t numThreads) : numThreads_(numThreads) {}
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  size_t getNumThreads() const { return numThreads_; }

  /// Calls `body` with each index below `count`, starting them in order, and waits for all. `body`
  /// may run a loop of its own. If a call throws, one such exception reaches the caller.
  void parallelFor(size_t count, FunctionRef<void(size_t)> body);

 private:
  struct Loop {
    FunctionRef<void(size_t)> body;
    size_t count;
    size_t numStarted = 0;
    size_t numFinished = 0;
    std::exception_ptr exception;
  };

  void startWorkers(size_t wanted);
  void work();
  /// Lets go of `lock` for the length of the call.
  void runNext(Loop& loop, std::unique_lock<std::mutex>& lock);

  const size_t numThreads_;
  /// Guards all below, and the loops.
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<pthread_t> workers_;
  /// The loops with an index that is not started.
  std::vector<Loop*> open_;
  bool isStopping_ = false;
};

}  // namespace pdlvm
