#pragma once

#include <string_view>

#include "pdlvm/bytecode/program.h"
#include "pdlvm/ir/operation.h"

namespace pdlvm::fuzz {

/// What each sample starts from.
inline constexpr std::string_view kSample = R"(
  func.func @f(%a: i32, %c: i1, %x: f32, %t: tensor<2x4xi8>, %n: index) -> i32 {
    %zero = arith.constant 0 : i32
    %eight = arith.constant 8 : i32
    %half = arith.constant 0.5 : f32
    %ones = arith.constant dense<-1> : tensor<2x4xi8>
    %product = arith.muli %a, %eight overflow<nsw> : i32
    %sum = arith.addi %product, %zero : i32
    %less = arith.cmpi slt, %sum, %eight : i32
    %masked = arith.andi %t, %ones : tensor<2x4xi8>
    %scaled = arith.mulf %x, %half : f32
    %last = scf.for %i = %n to %n step %n iter_args(%each = %sum) -> i32 {
      %next = arith.subi %each, %a : i32
      scf.yield %next : i32
    }
    "t.use"(%masked, %scaled) ({
    ^bb0(%inner: i32):
      "t.use"(%inner, %last) : (i32, i32) -> ()
    }) : (tensor<2x4xi8>, f32) -> ()
    cf.cond_br %less, ^done(%last : i32), ^done(%a : i32)
  ^done(%result: i32):
    return %result : i32
  }
  "t.graph"() ({
  ^bb0(%x: i32):
  }) : () -> ()
)";

/// A new module, with more operations that are made of the names and constants that `program`
/// mentions. The caller erases it.
ir::Operation& makeSample(ir::Context& context, const bytecode::Program& program);

}  // namespace pdlvm::fuzz
