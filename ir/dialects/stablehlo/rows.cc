#include "pdlvm/ir/dialects/stablehlo/rows.h"

#include "pdlvm/ir/dialects/stablehlo/syntax.h"
#include "pdlvm/ir/dialects/stablehlo/verifiers.h"

namespace pdlvm::ir::stablehlo {
namespace {

using enum Trait;

constexpr Traits kInfers = {kInfersResultTypes};
constexpr Traits kPureInferring = {kPure, kInfersResultTypes};
constexpr Traits kCommuting = {kPure, kInfersResultTypes, kCommutative};
constexpr Traits kRunsRegions = {kRecursivelyPure, kInfersResultTypes};

/// As in StableHLO's own compiler, a call that does not say is taken to have an effect.
bool callHasEffect(const Operation& op) {
  const auto flag = op.getAttrOfType<IntegerAttr>("has_side_effect");
  return !flag || flag.getInt() != 0;
}

// The two ways in which most formats end.
#define PDLVM_FUNCTION_TYPE " attr-dict `:` functional-type(operands, results)"
#define PDLVM_ONE_TYPE(operands) \
  " attr-dict `:` custom<OneType>(ref(" operands "), type(operands), type(results))"

constexpr std::string_view kFunctional = "operands" PDLVM_FUNCTION_TYPE;
constexpr std::string_view kElementwise = "operands" PDLVM_ONE_TYPE("operands");
constexpr std::string_view kChloUnary = "$operand attr-dict `:` type($operand) `->` type($result)";
constexpr std::string_view kChloBinary = "operands attr-dict `:` type(operands) `->` type($result)";

// clang-format off
constexpr Row kStablehloRows[] = {
    // Elementwise.
    {"ceil count_leading_zeros floor negate not popcnt round_nearest_afz round_nearest_even sign",
     kPureInferring, "operand -> result=operand", kElementwise},
    {"cbrt cosine exponential exponential_minus_one log log_plus_one logistic rsqrt sine sqrt tan tanh",
     kPureInferring, "operand result_accuracy:any? -> result=operand", kElementwise},
    {"abs imag real", kPureInferring, "operand -> result", kElementwise, verifySameShape},
    {"uniform_dequantize", kPureInferring, "operand -> result", kElementwise, verifySameShape},
    {"convert uniform_quantize", {kPure}, "operand -> result", kElementwise, verifySameShape},
    {"is_finite", kPureInferring, "x -> y", kFunctional, verifySameShape},
    {"bitcast_convert", {kPure}, "operand -> result", kFunctional},
    {"add and maximum minimum multiply or xor", kCommuting, "lhs rhs=lhs -> result=lhs", kElementwise},
    {"atan2 divide power remainder shift_left shift_right_arithmetic shift_right_logical subtract",
     kPureInferring, "lhs rhs=lhs -> result=lhs", kElementwise},
    {"clamp", kPureInferring, "min operand max -> result=operand", kElementwise},
    {"compare", kPureInferring,
     "lhs rhs comparison_direction:comparison_direction compare_type:comparison_type? -> result=i1:lhs",
     "$comparison_direction `,` $lhs `,` $rhs (`,` $compare_type^)?" PDLVM_FUNCTION_TYPE},
    {"complex", kPureInferring, "lhs rhs=lhs -> result",
     "operands attr-dict `:` custom<ComplexTypes>(type(operands), type(results))", verifySameShape},
    {"reduce_precision", kPureInferring, "operand exponent_bits:i32 mantissa_bits:i32 -> output=operand",
     "$operand `,` `format` `=` custom<FloatFormat>($exponent_bits, $mantissa_bits)" PDLVM_ONE_TYPE("$operand")},
    {"select", kPureInferring, "pred on_true on_false=on_true -> result=on_true",
     "operands attr-dict `:` custom<SelectTypes>(type(operands), type(results))"},

    // Making values.
    {"constant", {kPure, kInfersResultTypes, kConstantLike}, "value:elements -> output=value", {},
     nullptr, makeConstantSyntax},
    {"iota", {kPure}, "iota_dimension:i64 -> output", "`dim` `=` $iota_dimension attr-dict `:` type($output)"},
    {"dynamic_iota", {kPure}, "output_shape iota_dimension:i64 -> result",
     "$output_shape `,` `dim` `=` $iota_dimension" PDLVM_FUNCTION_TYPE},
    {"partition_id replica_id", kPureInferring, "-> result", "attr-dict `:` type(results)"},
    {"rng", kInfers, "a b shape rng_distribution:rng_distribution -> result",
     "$a `,` $b `,` $shape `,` `distribution` `=` $rng_distribution" PDLVM_FUNCTION_TYPE},
    {"rng_bit_generator", {kPure}, "rng_algorithm:rng_algorithm initial_state -> output_state output",
     "$initial_state `,` `algorithm` `=` $rng_algorithm" PDLVM_FUNCTION_TYPE},

    // Shapes.
    {"broadcast", kPureInferring, "operand broadcast_sizes:dims -> result",
     "$operand `,` `sizes` `=` $broadcast_sizes" PDLVM_FUNCTION_TYPE},
    {"broadcast_in_dim", {kPure}, "operand broadcast_dimensions:dims -> result",
     "$operand `,` `dims` `=` $broadcast_dimensions" PDLVM_FUNCTION_TYPE, verifyBroadcastInDim},
    {"dynamic_broadcast_in_dim", {kPure},
     "operand output_dimensions broadcast_dimensions:dims known_expanding_dimensions:dims? "
     "known_nonexpanding_dimensions:dims? -> result",
     "$operand `,` $output_dimensions `,` `dims` `=` $broadcast_dimensions" PDLVM_FUNCTION_TYPE},
    {"concatenate", kPureInferring, "inputs* dimension:i64 -> result",
     "custom<OperandsAndComma>($inputs) `dim` `=` $dimension" PDLVM_FUNCTION_TYPE, verifyConcatenate},
    {"get_dimension_size", kPureInferring, "operand dimension:i64 -> result",
     "$operand `,` `dim` `=` $dimension" PDLVM_FUNCTION_TYPE},
    {"set_dimension_size", kPureInferring, "operand size dimension:i64 -> result",
     "$operand `,` $size `,` `dim` `=` $dimension" PDLVM_FUNCTION_TYPE},
    {"pad", kPureInferring,
     "operand padding_value edge_padding_low:dims edge_padding_high:dims interior_padding:dims -> result",
     "$operand `,` $padding_value `,` `low` `=` $edge_padding_low `,` `high` `=` $edge_padding_high `,` "
     "`interior` `=` $interior_padding" PDLVM_FUNCTION_TYPE},
    {"dynamic_pad", {kPure},
     "operand padding_value edge_padding_low edge_padding_high interior_padding -> result", kFunctional},
    {"reshape", {kPure}, "operand -> result", kFunctional, verifyReshape},
    {"dynamic_reshape", {kPure}, "operand output_shape -> result", kFunctional},
    {"reverse", kPureInferring, "operand dimensions:dims -> result=operand",
     "$operand `,` `dims` `=` $dimensions" PDLVM_ONE_TYPE("$operand")},
    {"transpose", kPureInferring, "operand permutation:dims -> result",
     "$operand `,` `dims` `=` $permutation" PDLVM_FUNCTION_TYPE, verifyTranspose},

    // Indexing.
    {"slice", kPureInferring, "operand start_indices:dims limit_indices:dims strides:dims -> result",
     "$operand custom<Ranges>($start_indices, $limit_indices, $strides)" PDLVM_FUNCTION_TYPE, verifySlice},
    {"dynamic_slice", kPureInferring, "operand start_indices* slice_sizes:dims -> result",
     "custom<OperandsAndComma>(operands) `sizes` `=` $slice_sizes" PDLVM_FUNCTION_TYPE},
    {"real_dynamic_slice", {kPure}, "operand start_indices limit_indices strides -> result", kFunctional},
    {"dynamic_update_slice", kPureInferring, "operand update start_indices* -> result=operand", kFunctional},
    {"gather", kPureInferring,
     "operand start_indices dimension_numbers:#gather slice_sizes:dims indices_are_sorted:bool? -> result"},
    {"dynamic_gather", kPureInferring,
     "operand start_indices slice_sizes dimension_numbers:#gather indices_are_sorted:bool? -> result"},
    {"scatter", kRunsRegions,
     "inputs* scatter_indices updates* scatter_dimension_numbers:#scatter indices_are_sorted:bool? "
     "unique_indices:bool? -> results* {update_computation}"},
    {"torch_index_select", {kPure}, "operand index dim:i64 batch_dims:i64 -> result"},

    // Linear algebra and neural networks.
    {"dot", {kPure}, "lhs rhs precision_config:precisions? -> result",
     "$lhs `,` $rhs (`,` `precision` `=` custom<Precisions>($precision_config)^)?" PDLVM_FUNCTION_TYPE},
    {"dot_general", {kPure},
     "lhs rhs dot_dimension_numbers:#dot precision_config:precisions? algorithm:#dot_algorithm? -> result",
     "$lhs `,` $rhs `,` custom<DotDimensions>($dot_dimension_numbers) "
     "(`,` custom<DotOptions>($precision_config, $algorithm)^)?" PDLVM_FUNCTION_TYPE},
    {"einsum", {kPure}, "lhs rhs einsum_config:string -> result",
     "$lhs `,` $rhs `,` `config` `=` $einsum_config" PDLVM_FUNCTION_TYPE},
    {"unary_einsum", {kPure}, "operand einsum_config:string -> result",
     "$operand `,` `config` `=` $einsum_config" PDLVM_FUNCTION_TYPE},
    {"convolution", {kPure},
     "lhs rhs window_strides:dims? padding:elements? lhs_dilation:dims? rhs_dilation:dims? "
     "window_reversal:bools? dimension_numbers:#conv feature_group_count:i64 batch_group_count:i64 "
     "precision_config:precisions? -> result",
     "`(` operands `)` `dim_numbers` `=` custom<ConvDimensions>($dimension_numbers) `,` `window` `=` `{` "
     "custom<Window>($window_strides, $padding, $lhs_dilation, $rhs_dilation, $window_reversal) `}`"
     PDLVM_FUNCTION_TYPE},
    {"dynamic_conv", {kPure},
     "lhs rhs padding window_strides:dims? lhs_dilation:dims? rhs_dilation:dims? window_reversal:bools? "
     "dimension_numbers:#conv feature_group_count:i64 batch_group_count:i64 "
     "precision_config:precisions? -> result"},
    {"cholesky", kPureInferring, "a lower:bool? -> result=a", "$a (`,` `lower` `=` $lower^)?" PDLVM_ONE_TYPE("$a")},
    {"triangular_solve", kPureInferring,
     "a b left_side:bool lower:bool unit_diagonal:bool transpose_a:transpose -> result=b"},
    {"fft", kPureInferring, "operand fft_type:fft_type fft_length:dims -> result",
     "$operand `,` `type` `=` $fft_type `,` `length` `=` $fft_length" PDLVM_FUNCTION_TYPE},
    {"batch_norm_grad", kPureInferring,
     "operand scale mean variance grad_output epsilon:f32 feature_index:i64 -> grad_operand grad_scale grad_offset"},
    {"batch_norm_inference", kPureInferring,
     "operand scale offset mean variance epsilon:f32 feature_index:i64 -> result=operand"},
    {"batch_norm_training", kPureInferring,
     "operand scale offset epsilon:f32 feature_index:i64 -> output batch_mean batch_var"},

    // Regions and calls.
    {"return", {kPure, kTerminator}, "results* ->", "$results attr-dict (`:` type($results)^)?"},
    {"if", kRunsRegions, "pred -> results* {true_branch} {false_branch}"},
    {"case", kRunsRegions, "index -> results* {branches*}"},
    {"while", kRunsRegions, "operand* -> results* {cond} {body}", {}, nullptr, makeWhileSyntax},
    {"map", kRunsRegions, "inputs* dimensions:dims -> result {computation}"},
    {"reduce", kRunsRegions, "inputs* init_values* dimensions:dims -> results* {body}", {}, nullptr, makeReduceSyntax},
    {"reduce_window", kRunsRegions,
     "inputs* init_values* window_dimensions:dims window_strides:dims? base_dilations:dims? "
     "window_dilations:dims? padding:elements? -> results* {body}"},
    {"select_and_scatter", kRunsRegions,
     "operand source init_value window_dimensions:dims? window_strides:dims? padding:elements? "
     "-> result {select} {scatter}"},
    {"sort", kRunsRegions, "inputs* dimension:i64? is_stable:bool? -> results* {comparator}"},
    {"composite", {},
     "inputs* name:string composite_attributes:dictionary? decomposition:symbol version:i32? "
     "-> results* {composite_regions*}",
     "$name $inputs (` ` `(` $composite_regions^ `)`)?" PDLVM_FUNCTION_TYPE},
    {"custom_call", {kPure},
     "inputs* call_target_name:string has_side_effect:bool? backend_config:any? api_version:api_version? "
     "called_computations:any? operand_layouts:any? result_layouts:any? output_operand_aliases:any? "
     "result_tilings:any? -> results*",
     "custom<CallTarget>($call_target_name) `(` $inputs `)`" PDLVM_FUNCTION_TYPE, nullptr, nullptr, callHasEffect},

    // Tuples and ordering.
    {"tuple", kPureInferring, "val* -> result", "$val attr-dict `:` custom<TupleTypes>(type($val), type($result))"},
    {"get_tuple_element", kPureInferring, "operand index:i32 -> result", "$operand `[` $index `]`" PDLVM_FUNCTION_TYPE},
    {"optimization_barrier", kPureInferring, "operand* -> result*",
     "attr-dict ($operand^ `:` custom<PairwiseTypes>(type($operand), type($result))) : (`(` `)`)?"},
    {"create_token", kPureInferring, "-> output", "attr-dict `:` type(results)"},
    {"after_all", kPureInferring, "inputs* -> result", kElementwise},

    // Communication.
    {"all_gather", {},
     "operands* all_gather_dim:i64 replica_groups:any channel_handle:#channel_handle? "
     "use_global_device_ids:unit? -> results*"},
    {"all_reduce", kInfers,
     "operands* replica_groups:any channel_handle:#channel_handle? use_global_device_ids:unit? "
     "-> results* {computation}"},
    {"all_to_all", kInfers,
     "operands* split_dimension:i64 concat_dimension:i64 split_count:i64 replica_groups:any "
     "channel_handle:#channel_handle? -> results*"},
    {"collective_broadcast", kInfers,
     "operands* replica_groups:any channel_handle:#channel_handle? has_dynamic_root:unit? -> results*"},
    {"collective_permute", kInfers,
     "operand source_target_pairs:elements channel_handle:#channel_handle? -> result=operand"},
    {"collective_reduce", kInfers,
     "operands* replica_groups:any channel_handle:#channel_handle? use_global_device_ids:unit? "
     "has_dynamic_root:unit? -> results* {computation}"},
    {"cross-replica-sum", kPureInferring, "operand replica_groups:elements -> result=operand"},
    {"reduce_scatter", {},
     "operand scatter_dimension:i64 replica_groups:any channel_handle:#channel_handle? "
     "use_global_device_ids:unit? -> result {computation}"},
    {"async_start", {kInfersResultTypes, kIsolatedFromAbove}, "operands* -> result {body}"},
    {"async_done", kInfers, "operand -> result"},
    {"infeed", {}, "token infeed_config:string? layout:any? -> results*"},
    {"outfeed", kInfers, "inputs* token outfeed_config:string? -> result=token"},
    {"recv", {}, "token channel_handle:#channel_handle is_host_transfer:bool? source_target_pairs:elements? -> results*"},
    {"send", kInfers,
     "inputs* token channel_handle:#channel_handle is_host_transfer:bool? source_target_pairs:elements? -> result=token"},
};

constexpr Row kChloRows[] = {
    {"_asin_acos_kernel acos acosh asin asinh atan atanh bessel_i1e conj cosh digamma erf erf_inv erfc "
     "lgamma sinh square tan", kPureInferring, "operand -> result=operand", kChloUnary},
    {"is_inf is_neg_inf is_pos_inf", kPureInferring, "operand -> result=i1:operand", kChloUnary},
    {"mulhi", kCommuting, "lhs rhs=lhs -> result=lhs", kChloBinary},
    {"next_after", kPureInferring, "x y=x -> result=x", kChloBinary},
    {"polygamma", kPureInferring, "n x=n -> result=n", kChloBinary},
    {"zeta", kPureInferring, "x q=x -> result=x", kChloBinary},
    // None is commutative, since `broadcast_dimensions` speaks of one side.
    {"broadcast_add broadcast_and broadcast_atan2 broadcast_complex broadcast_divide broadcast_maximum "
     "broadcast_minimum broadcast_multiply broadcast_next_after broadcast_or broadcast_polygamma "
     "broadcast_power broadcast_remainder broadcast_shift_left broadcast_shift_right_arithmetic "
     "broadcast_shift_right_logical broadcast_subtract broadcast_xor broadcast_zeta",
     kPureInferring, "lhs rhs broadcast_dimensions:dims? -> result", kFunctional},
    {"broadcast_compare", kPureInferring,
     "lhs rhs broadcast_dimensions:dims? comparison_direction:comparison_direction "
     "compare_type:comparison_type? -> result", kFunctional},
    {"broadcast_select", kPureInferring, "pred on_true on_false -> result", kFunctional},
    {"constant", {kPure, kInfersResultTypes, kConstantLike}, "value:elements -> output=value", "attr-dict $value"},
    {"constant_like", kPureInferring, "value:any operand -> result"},
    {"ragged_dot", {kPure},
     "lhs rhs group_sizes ragged_dot_dimension_numbers:#ragged_dot precision_config:precisions? -> result"},
    {"top_k", kPureInferring, "operand k:i64 is_stable:bool? -> values indices",
     "`(` $operand `,` `k` `=` $k `)` attr-dict `:` type($operand) `->` `(` type($values) `,` type($indices) `)`"},
    {"scan", {kRecursivelyPure, kInfersResultTypes, kIsolatedFromAbove, kAttrSizedOperands, kAttrSizedResults},
     "inputs* inits* dimension:i64 scan_dim_size:i64? is_reverse:bool? is_associative:bool? "
     "-> outputs* carries* {body}", {}, nullptr, makeScanSyntax},
};

/// Shardy's annotations guide a later phase, so none is dead when its result is unused.
constexpr Row kShardyRows[] = {
    {"mesh", {kSymbol}, "sym_name:name mesh:#mesh ->", "$sym_name `=` $mesh attr-dict"},
    {"reshard sharding_constraint", kInfers, "input sharding:#sharding -> result=input",
     "$input $sharding attr-dict `:` type($result)"},
    {"sharding_group", {}, "input group_id:i64 ->", "$input `group_id` `` `=` `` $group_id attr-dict `:` type($input)"},
    {"manual_computation", {kIsolatedFromAbove},
     "tensors* in_shardings:#sharding_per_value out_shardings:#sharding_per_value "
     "manual_axes:#manual_axes -> results* {body}", {}, nullptr, makeManualComputationSyntax},
    {"return", {kPure, kTerminator}, "results* ->", "attr-dict $results (`:` type($results)^)?"},
};
// clang-format on

#undef PDLVM_FUNCTION_TYPE
#undef PDLVM_ONE_TYPE

}  // namespace

std::span<const Row> getRows(std::string_view dialect) {
  if (dialect == "stablehlo") return kStablehloRows;
  if (dialect == "chlo") return kChloRows;
  if (dialect == "sdy") return kShardyRows;
  return {};
}

}  // namespace pdlvm::ir::stablehlo
