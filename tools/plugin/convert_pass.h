#pragma once

#include <atomic>
#include <memory>
#include <string>

#include "pdlvm/engine/conversion/setup/conversion_options.h"
#include "tools/plugin/pattern_pass.h"

namespace pdlvm::plugin {

/// `pdlvm convert` as a pass, on MLIR's conversion driver.
class ConvertPass final : public PatternPass {
 public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ConvertPass)

  ConvertPass() : PatternPass(mlir::TypeID::get<ConvertPass>()) {}
  ConvertPass(const ConvertPass& other) : PatternPass(other), conversion_(other.conversion_) {}

  llvm::StringRef getName() const override { return "PdlvmConvert"; }
  llvm::StringRef getArgument() const override { return "pdlvm-convert"; }
  llvm::StringRef getDescription() const override {
    return "Rewrite with pattern files until the IR is legal, and convert its types";
  }

  mlir::LogicalResult initializeOptions(llvm::StringRef text, Fail fail) override;
  void getDependentDialects(mlir::DialectRegistry& registry) const override;

 protected:
  std::unique_ptr<Pass> clonePass() const override { return std::make_unique<ConvertPass>(*this); }

  mlir::LogicalResult initialize(mlir::MLIRContext* context) override;
  mlir::LogicalResult rewrite(MlirObserver* observer, MlirHistory& history) override;

 private:
  using Mode = ConversionOptions::Mode;
  using Unknown = ConversionOptions::Unknown;
  using Folding = mlir_versions::Folding;

  struct Conversion {
    explicit Conversion(mlir::MLIRContext& context) : target(context) {}

    mlir::TypeConverter converter;
    mlir::ConversionTarget target;
    mutable std::atomic<bool> hasCheckedNames = false;
  };

  ConversionOptions collectOptions() const;
  Status checkNames();
  mlir::LogicalResult convert(mlir::RewriterBase::Listener* listener);
  mlir::LogicalResult analyze(mlir::ConversionConfig config);

  ListOption<std::string> legal_{*this, "legal",
                                 cl::desc("Operations or dialects that may remain")};
  ListOption<std::string> illegal_{*this, "illegal",
                                   cl::desc("Operations or dialects that must go")};
  ListOption<std::string> recursivelyLegal_{
      *this, "recursively-legal",
      cl::desc("Operations or dialects that may remain with all that they hold")};
  Option<Unknown> unknown_{*this, "unknown", cl::desc("What all other operations are"),
                           cl::init(Unknown::kUnknown),
                           cl::values(clEnumValN(Unknown::kUnknown, "unknown", "Neither"),
                                      clEnumValN(Unknown::kLegal, "legal", "Legal"),
                                      clEnumValN(Unknown::kIllegal, "illegal", "Illegal"))};
  ListOption<std::string> types_{*this, "type", cl::desc("Rules FROM=TO,... that convert types")};
  Option<Mode> mode_{
      *this, "mode", cl::desc("What may remain"), cl::init(Mode::kPartial),
      cl::values(clEnumValN(Mode::kPartial, "partial", "Nothing illegal"),
                 clEnumValN(Mode::kFull, "full", "Only what is legal"),
                 clEnumValN(Mode::kAnalysis, "analysis", "Everything; only report"))};
  Option<Folding> folding_{*this, "folding", cl::desc("When to try folding an operation"),
                           cl::init(Folding::kBefore),
                           cl::values(clEnumValN(Folding::kBefore, "before", "Before the patterns"),
                                      clEnumValN(Folding::kAfter, "after", "After the patterns"),
                                      clEnumValN(Folding::kNever, "never", "Never"))};

  std::shared_ptr<const Conversion> conversion_;
};

}  // namespace pdlvm::plugin
