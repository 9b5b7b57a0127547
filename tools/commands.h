#pragma once

#include "pdlvm/support/result.h"
#include "pdlvm/support/source_files.h"
#include "tools/options.h"

namespace pdlvm::tools {

// Each command reads its texts through `sources`, so that its error can be shown with its line.

Status runCompile(const CompileOptions& options, SourceFiles& sources);
Status runApply(const ApplyOptions& options, SourceFiles& sources);
Status runConvert(const ConvertOptions& options, SourceFiles& sources);
Status runOpt(const OptOptions& options, SourceFiles& sources);
Status runDump(const DumpOptions& options, SourceFiles& sources);
Status runExplain(const ExplainOptions& options, SourceFiles& sources);
Status runCheck(const CheckOptions& options, SourceFiles& sources);
Status runProve(const ProveOptions& options, SourceFiles& sources);
Status runFormat(const FormatOptions& options, SourceFiles& sources);

}  // namespace pdlvm::tools
