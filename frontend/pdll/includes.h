#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "pdlvm/frontend/ods/ods.h"
#include "pdlvm/frontend/pdll/ast.h"
#include "pdlvm/support/source_files.h"

namespace pdlvm::pdll {

inline constexpr std::string_view kStandardLibrary = "pdlvm/std.pdll";
/// The part of it that upstream could not parse. It comes with the other.
inline constexpr std::string_view kLibraryExtensions = "pdlvm/std_extensions.pdll";
/// Before the name of one of its functions, this gives that of the hook.
inline constexpr std::string_view kHookPrefix = "pdlvm.";

/// Before the name of a file that is built into pdlvm, this gives the name that positions have.
inline constexpr std::string_view kBundledPrefix = "<pdlvm>/";

/// The path of the file `name` in the folder of `includer`, if there is one other than that itself.
std::optional<std::string> findBeside(const std::string& name, std::string_view includer);

/// Where included files come from: the disk, unless an editor knows better.
class FileProvider {
 public:
  /// What it gives lasts as long as it and `sources` do.
  FileProvider(ir::Context& context, SourceFiles& sources, const ods::Options& options)
      : context_(context), sources_(sources), options_(options) {}
  FileProvider(const FileProvider&) = delete;
  FileProvider& operator=(const FileProvider&) = delete;
  virtual ~FileProvider() = default;

  /// Reads the PDLL file that an `#include` in `includer` names. It looks beside that file, then
  /// where upstream does, in the working directory and the include directories, and last among
  /// pdlvm's own.
  Source readInclude(const Name& file, std::string_view includer);
  /// The same for a TableGen file, whose operations are then defined.
  const ods::Records& readRecords(const Name& file, std::string_view includer);

 protected:
  /// Whether there is a text for this path, although there may be no file.
  virtual bool isUnsaved(const std::string& /*path*/) const { return false; }
  virtual Result<Source> load(const std::string& path) { return sources_.load(path); }
  virtual Result<const ods::Records*> loadRecords(const std::string& path,
                                                  const ods::Options& options);

 private:
  ir::Context& context_;
  SourceFiles& sources_;
  const ods::Options& options_;
  std::deque<ods::Records> records_;
};

/// Whether two names lead to one file.
bool isSameFile(std::string_view a, std::string_view b);

}  // namespace pdlvm::pdll
