#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "pdlvm/engine/conversion/setup/conversion_options.h"
#include "pdlvm/engine/conversion/signature_ops.h"
#include "pdlvm/ir/operation_name.h"

/// What the options of a conversion say of legality, on any host. A `Target` has the members of
/// `ConversionTarget` that these functions call.

namespace pdlvm::named_legality {

inline bool isOpName(std::string_view name) { return name.find('.') != std::string_view::npos; }

inline bool contains(std::span<const std::string> names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

/// Whether the options make `op` illegal, by its own name or else by its dialect's.
inline bool isMadeIllegal(const ConversionOptions& options, std::string_view op) {
  if (contains(options.legal, op) || contains(options.recursivelyLegal, op)) return false;
  return contains(options.illegal, op) || contains(options.illegal, ir::dialectOf(op));
}

inline bool isMadeRecursivelyLegal(const ConversionOptions& options, std::string_view op) {
  if (contains(options.recursivelyLegal, op)) return true;
  return contains(options.recursivelyLegal, ir::dialectOf(op)) && !contains(options.legal, op) &&
         !contains(options.illegal, op);
}

template <class Target>
void addRules(const ConversionOptions& options, Target& target) {
  constexpr std::string_view kModule = "builtin.module";
  constexpr std::string_view kCast = "builtin.unrealized_conversion_cast";
  if (!isMadeIllegal(options, kModule)) target.addLegalOp(kModule);
  if (!isMadeIllegal(options, kCast)) {
    // A cast that changes no type is left unknown, so that it is folded away.
    target.addDynamicallyLegalOp(kCast, [](auto* cast) -> std::optional<bool> {
      const auto inputs = cast->getOperands();
      const auto outputs = cast->getResults();
      const auto haveOneType = [](auto a, auto b) { return a.getType() == b.getType(); };
      const bool isIdentity =
          std::equal(inputs.begin(), inputs.end(), outputs.begin(), outputs.end(), haveOneType);
      return isIdentity ? std::nullopt : std::optional(true);
    });
  }
  for (const auto* names : {&options.legal, &options.recursivelyLegal}) {
    for (const std::string& name : *names) {
      isOpName(name) ? target.addLegalOp(name) : target.addLegalDialect(name);
    }
  }
  for (const std::string& name : options.illegal) {
    isOpName(name) ? target.addIllegalOp(name) : target.addIllegalDialect(name);
  }
  if (options.unknown != ConversionOptions::Unknown::kUnknown) {
    const bool isLegal = options.unknown == ConversionOptions::Unknown::kLegal;
    target.markUnknownOpDynamicallyLegal([isLegal](auto*) { return isLegal; });
  }
}

/// Those that get rules of their own.
inline std::span<const SignatureOp> signatureOpsOf(const ConversionOptions& options) {
  return options.types.empty() ? std::span<const SignatureOp>() : kSignatureOps;
}

/// The rules for types hide what the options say of those operations' dialects.
template <class Target>
void restoreIllegal(const ConversionOptions& options, Target& target) {
  for (const SignatureOp& op : signatureOpsOf(options)) {
    if (isMadeIllegal(options, op.name)) target.addIllegalOp(op.name);
  }
}

/// Makes what a recursively legal operation holds legal one by one, so that the driver still visits
/// the signature operations in there: calls and returns must follow their functions.
template <class Target, class NameOf>
void addExemptions(const ConversionOptions& options, Target& target, NameOf nameOf) {
  const auto exemptOr = [options, nameOf](std::optional<bool> otherwise) {
    return [options, nameOf, otherwise](auto* op) -> std::optional<bool> {
      while ((op = op->getParentOp()) != nullptr) {
        if (isMadeRecursivelyLegal(options, nameOf(op))) return true;
      }
      return otherwise;
    };
  };
  for (const std::string& name : options.illegal) {
    if (!isOpName(name)) {
      target.addDynamicallyLegalDialect(name, exemptOr(false));
    } else if (options.types.empty() || !isSignatureOp(name)) {
      target.addDynamicallyLegalOp(name, exemptOr(false));
    }
  }
  for (const SignatureOp& row : signatureOpsOf(options)) {
    if (!isMadeIllegal(options, row.name)) continue;
    // Where it is exempt, the rule for its types decides.
    target.addDynamicallyLegalOp(row.name, [isExempt = exemptOr(false)](auto* op) {
      return isExempt(op).value_or(false) ? std::nullopt : std::optional(false);
    });
  }
  target.markUnknownOpDynamicallyLegal(exemptOr(std::nullopt));
}

}  // namespace pdlvm::named_legality
