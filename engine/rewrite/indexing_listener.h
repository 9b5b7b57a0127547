#pragma once

#include "pdlvm/engine/hosts/ir/ir_host.h"
#include "pdlvm/engine/rewrite/forwarding_listener.h"
#include "pdlvm/engine/vm/user_index.h"
#include "pdlvm/ir/walk.h"

namespace pdlvm {

/// The base of a driver that hears of every change, and so can keep an index of users current.
class IndexingListener : public ForwardingListener {
 public:
  using ForwardingListener::ForwardingListener;

  void notifyOperationInserted(ir::Operation* op, ir::InsertPoint previous) override {
    ForwardingListener::notifyOperationInserted(op, previous);
    if (users_.empty() || previous.isSet()) return;
    users_.update(op);
    ir::walkPreOrder(*op, [&](ir::Operation& each) { users_.update(&each); });
  }
  void notifyOperationModified(ir::Operation* op) override {
    ForwardingListener::notifyOperationModified(op);
    users_.update(op);
  }
  void notifyOperationErased(ir::Operation* op) override {
    ForwardingListener::notifyOperationErased(op);
    users_.remove(op);
  }

 protected:
  vm::UserIndex<IrHost>& users() { return users_; }

 private:
  vm::UserIndex<IrHost> users_;
};

}  // namespace pdlvm
