#include "pdlvm/bytecode/file_format.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <cstring>
#include <span>
#include <type_traits>
#include <vector>

#include "pdlvm/bytecode/migration.h"
#include "pdlvm/support/pages.h"

namespace pdlvm::bytecode {
namespace {

/// No text starts with the first byte, and a transfer that converts line ends breaks the last two.
constexpr std::string_view kMagic = "\x89PDLBC\r\n";

/// Follows the magic number. Every version keeps this layout, so that damage is never mistaken
/// for a newer format.
struct Header {
  uint32_t version = 0;
  uint64_t payloadSize = 0;
  uint64_t checksum = 0;
};

uint64_t checksumOf(std::string_view payload, uint32_t version) {
  return XXH3_64bits_withSeed(payload.data(), payload.size(), version);
}

/// The layout of each record, for reading and writing alike.
template <class Stream, class T>
void transferFields(Stream& stream, T& x) {
  using Record = std::remove_const_t<T>;
  if constexpr (std::same_as<Record, Header>) {
    stream(x.version, x.payloadSize, x.checksum);
  } else if constexpr (std::same_as<Record, Function>) {
    stream(x.registers, x.numArguments, x.code);
  } else if constexpr (std::same_as<Record, Import>) {
    stream(x.role, x.name, x.arguments, x.results);
  } else if constexpr (std::same_as<Record, Pattern>) {
    stream(x.name, x.file, x.line, x.column, x.benefit, x.size, x.rank, x.rewriter, x.root,
           x.generatedOps, x.outline);
  } else if constexpr (std::same_as<Record, Outline>) {
    stream(x.root, x.definers[0], x.definers[1], x.definers[2], x.type, x.hasEqualOperands);
    if (stream.version() >= 2) stream(x.inner.operand, x.inner.innerOperand, x.inner.name);
  } else if constexpr (std::same_as<Record, Unit>) {
    stream(x.files, x.opNames, x.attributeNames, x.attributes, x.types, x.typeLists, x.definitions,
           x.imports, x.patterns, x.matcher, x.rewriters);
  } else {
    stream(x.units);
  }
}

template <class T>
concept Scalar = std::integral<T> || std::is_enum_v<T>;

template <class T>
concept Sequence = requires { typename T::value_type; };

class Writer {
 public:
  template <class... Fields>
  void operator()(const Fields&... fields) {
    (write(fields), ...);
  }

  static uint32_t version() { return kFormatVersion; }
  std::string take() { return std::move(bytes_); }

 private:
  template <class T>
  void write(const T& field) {
    if constexpr (Scalar<T>) {
      std::array<char, sizeof(T)> bytes{};
      for (size_t i = 0; i < sizeof(T); ++i) {
        bytes[i] = static_cast<char>(static_cast<uint64_t>(field) >> (8 * i));
      }
      bytes_.append(bytes.data(), bytes.size());
    } else if constexpr (Sequence<T>) {
      write(static_cast<uint32_t>(field.size()));
      if constexpr (Scalar<typename T::value_type> && std::endian::native == std::endian::little) {
        bytes_.append(reinterpret_cast<const char*>(field.data()), std::span(field).size_bytes());
      } else {
        for (const auto& element : field) write(element);
      }
    } else {
      transferFields(*this, field);
    }
  }

  std::string bytes_;
};

/// Once it has run past the end, it reads zeros and empty lists.
class Reader {
 public:
  Reader(std::string_view bytes, uint32_t version) : rest_(bytes), version_(version) {}

  template <class... Fields>
  void operator()(Fields&... fields) {
    (read(fields), ...);
  }

  /// A string, without a copy.
  std::string_view readInPlace() {
    uint32_t size = 0;
    read(size);
    return take(size);
  }

  uint32_t version() const { return version_; }
  bool ranPastEnd() const { return ranPastEnd_; }
  std::string_view rest() const { return rest_; }

 private:
  template <Scalar T>
  static T decode(const char* bytes) {
    uint64_t value = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < sizeof(T); ++i) {
      value |= uint64_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    }
    return static_cast<T>(value);
  }

  /// Empty if there are not so many bytes left.
  std::string_view take(uint64_t size) {
    if (size > rest_.size()) {
      ranPastEnd_ = true;
      rest_ = {};
    }
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  template <class T>
  void read(T& field) {
    if constexpr (Scalar<T>) {
      const std::string_view bytes = take(sizeof(T));
      field = bytes.empty() ? T() : decode<T>(bytes.data());
    } else if constexpr (Sequence<T>) {
      uint32_t count = 0;
      read(count);
      readElements(field, count);
    } else {
      transferFields(*this, field);
    }
  }

  /// Never trusts `count` for an allocation: memory grows only with the bytes that are there.
  template <class List>
  void readElements(List& list, uint64_t count) {
    using Element = List::value_type;
    if constexpr (Scalar<Element>) {
      const std::string_view bytes = take(count * sizeof(Element));
      if constexpr (sizeof(Element) > 1) reserveToFill(list, bytes.size() / sizeof(Element));
      list.resize(bytes.size() / sizeof(Element));
      if constexpr (std::endian::native == std::endian::little) {
        if (!bytes.empty()) std::memcpy(list.data(), bytes.data(), bytes.size());
      } else {
        for (size_t i = 0; i < list.size(); ++i) {
          list[i] = decode<Element>(&bytes[i * sizeof(Element)]);
        }
      }
    } else {
      reserveToFill(list, std::min<uint64_t>(count, rest_.size() / sizeof(Element)));
      while (list.size() < count && !ranPastEnd_) read(list.emplace_back());
    }
  }

  std::string_view rest_;
  uint32_t version_;
  bool ranPastEnd_ = false;
};

Status checkIntegrity(const Header& header, std::string_view payload) {
  const bool isIntact = checksumOf(payload, header.version) == header.checksum;
  if (!isIntact && payload.size() < header.payloadSize) {
    return Diagnostic(fmt::format("the bytecode file is truncated: its last {} bytes are missing",
                                  header.payloadSize - payload.size()));
  }
  if (!isIntact || payload.size() != header.payloadSize || header.version == 0) {
    return Diagnostic("the bytecode file is corrupt: it does not match its checksum");
  }
  if (header.version > kFormatVersion) {
    return Diagnostic(fmt::format(
        "the bytecode file is too new: it has format version {}, and this pdlvm reads up to {}",
        header.version, kFormatVersion));
  }
  return {};
}

}  // namespace

bool looksLikeBytecode(std::string_view bytes) { return bytes.starts_with(kMagic.substr(0, 4)); }

std::string serialize(const Program& program) {
  Writer body;
  body(program);
  for (const Unit& unit : program.units) {
    // The format has no place for the indices.
    body(unit.debugIndices.empty() ? unit.debugSection : std::string());
  }
  const std::string payload = body.take();
  Writer head;
  head(Header{kFormatVersion, payload.size(), checksumOf(payload, kFormatVersion)});
  return std::string(kMagic).append(head.take()).append(payload);
}

Result<Program> deserialize(std::string_view bytes, DebugInfo debugInfo) {
  const std::string_view magic = bytes.substr(0, kMagic.size());
  if (!kMagic.starts_with(magic)) {
    return Diagnostic("this is not a bytecode file, or it is corrupt: its magic number is wrong");
  }
  Reader head(bytes.substr(magic.size()), kFormatVersion);
  Header header;
  head(header);
  if (head.ranPastEnd()) return Diagnostic("the bytecode file is truncated within its header");
  PDLVM_TRY(checkIntegrity(header, head.rest()));

  Reader reader(head.rest(), header.version);
  Program program;
  reader(program);
  for (Unit& unit : program.units) {
    const std::string_view section = header.version >= 2 ? reader.readInPlace() : "";
    if (debugInfo == DebugInfo::kKeep) unit.debugSection = section;
  }
  if (reader.ranPastEnd() || !reader.rest().empty()) {
    return Diagnostic("the bytecode file is corrupt: its tables do not add up to its size");
  }
  migrate(program, header.version);
  return program;
}

}  // namespace pdlvm::bytecode
