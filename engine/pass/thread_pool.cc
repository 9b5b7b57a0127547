#include "pdlvm/engine/pass/thread_pool.h"

#include <algorithm>

namespace pdlvm {

ThreadPool::~ThreadPool() {
  {
    const std::scoped_lock lock(mutex_);
    isStopping_ = true;
  }
  changed_.notify_all();
  for (const pthread_t worker : workers_) pthread_join(worker, nullptr);
}

void ThreadPool::parallelFor(size_t count, FunctionRef<void(size_t)> body) {
  if (count == 0) return;
  Loop loop{body, count};
  std::unique_lock lock(mutex_);
  startWorkers(std::min(workers_.size() + count, numThreads_) - 1);
  open_.push_back(&loop);
  changed_.notify_all();

  // While others finish this loop, its caller helps with those that they have opened.
  while (loop.numFinished < count) {
    if (open_.empty()) {
      changed_.wait(lock);
    } else {
      runNext(loop.numStarted < count ? loop : *open_.back(), lock);
    }
  }
  if (loop.exception) std::rethrow_exception(loop.exception);
}

/// `std::thread` cannot choose the size of its stack.
void ThreadPool::startWorkers(size_t wanted) {
  if (workers_.size() >= wanted) return;
  workers_.reserve(wanted);
  pthread_attr_t attributes;
  if (pthread_attr_init(&attributes) != 0) return;
  const auto start = [](void* pool) -> void* {
    static_cast<ThreadPool*>(pool)->work();
    return nullptr;
  };
  if (pthread_attr_setstacksize(&attributes, kStackSize) == 0) {
    pthread_t worker{};
    while (workers_.size() < wanted && pthread_create(&worker, &attributes, start, this) == 0) {
      workers_.push_back(worker);
    }
  }
  pthread_attr_destroy(&attributes);
}

void ThreadPool::work() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return isStopping_ || !open_.empty(); });
    if (isStopping_) return;
    runNext(*open_.back(), lock);
  }
}

void ThreadPool::runNext(Loop& loop, std::unique_lock<std::mutex>& lock) {
  const size_t index = loop.numStarted++;
  if (loop.numStarted == loop.count) std::erase(open_, &loop);
  lock.unlock();
  std::exception_ptr exception;
  try {
    loop.body(index);
  } catch (...) {
    exception = std::current_exception();
  }
  lock.lock();
  if (!loop.exception) loop.exception = std::move(exception);
  if (++loop.numFinished == loop.count) changed_.notify_all();
}

}  // namespace pdlvm
