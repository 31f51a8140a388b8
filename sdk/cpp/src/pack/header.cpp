// The fixed first bytes of a pack, as resources/schemas/pack.fbs lays them out.
#include <array>

#include "pack/contents.hpp"

namespace polku::detail {
namespace {

constexpr std::uint32_t kPackVersion = 2;
constexpr std::string_view kIdentifier = "PLKU";
constexpr std::size_t kIdentifierAt = 4, kVersionAt = 8, kLengthAt = 12, kChecksumAt = 16, kHeaderBytes = 24;

std::uint32_t wordAt(const std::uint8_t* bytes) {
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | static_cast<std::uint32_t>(bytes[3]) << 24;
}

/// Table n advances zlib's CRC-32 over a byte and n zero bytes, so that four bytes take one step.
constexpr auto kCrcTables = [] {
  std::array<std::array<std::uint32_t, 256>, 4> tables{};
  for (std::uint32_t byte = 0; byte < 256; byte++) {
    std::uint32_t crc = byte;
    for (auto& table : tables) {
      for (int bit = 0; bit < 8; bit++) crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320 : 0);
      table[byte] = crc;
    }
  }
  return tables;
}();

std::uint32_t advanceCrc(std::uint32_t crc, const std::uint8_t* next, const std::uint8_t* end) {
  for (; end - next >= 4; next += 4) {
    crc ^= wordAt(next);
    crc = kCrcTables[3][crc & 0xff] ^ kCrcTables[2][(crc >> 8) & 0xff] ^ kCrcTables[1][(crc >> 16) & 0xff] ^
          kCrcTables[0][crc >> 24];
  }
  for (; next != end; next++) crc = kCrcTables[0][(crc ^ *next) & 0xff] ^ (crc >> 8);
  return crc;
}

std::uint32_t checksumOf(const std::vector<std::uint8_t>& bytes) {
  const std::uint8_t* start = bytes.data();
  return ~advanceCrc(advanceCrc(~0u, start, start + kChecksumAt), start + kChecksumAt + 4, start + bytes.size());
}

}  // namespace

Result<void> checkHeader(const std::vector<std::uint8_t>& bytes) {
  if (bytes.empty()) return Error{"The pack is empty."};
  for (std::size_t at = kIdentifierAt; at < std::min(bytes.size(), kVersionAt); at++) {
    if (bytes[at] == kIdentifier[at - kIdentifierAt]) continue;
    return Error{"This is not a Polku pack: bytes 4 to 7 are not \"PLKU\"."};
  }
  const std::string size = std::to_string(bytes.size());
  if (bytes.size() < kHeaderBytes) return Error{"The pack is cut short: it has only " + size + " bytes."};
  const std::uint32_t version = wordAt(&bytes[kVersionAt]), length = wordAt(&bytes[kLengthAt]);
  const bool isIntact = length == bytes.size() && wordAt(&bytes[kChecksumAt]) == checksumOf(bytes);
  if (version > kPackVersion) {
    return Error{std::string("The pack is ") + (isIntact ? "" : "damaged, or ") +
                 "from a newer version of Polku: its format is version " + std::to_string(version) +
                 ", and this one reads up to " + std::to_string(kPackVersion) + ". Update Polku."};
  }
  const std::string stated = std::to_string(length);
  if (bytes.size() < length) return Error{"The pack is cut short: it has " + size + " of " + stated + " bytes."};
  if (bytes.size() > length) return damaged("it has " + size + " bytes where its header says " + stated);
  if (!isIntact) return damaged("its checksum does not match");
  if (version < 1) return damaged("its format version is 0");
  return {};
}

}  // namespace polku::detail
