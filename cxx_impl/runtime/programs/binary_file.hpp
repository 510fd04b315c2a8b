// The file that holds a compiled program, whether the caller saved it or the cache did:
//
//   FERRY-PROGRAM 1\n   the format's version
//   <32 hex digits>\n   XXH3-128 of the rest
//   <CBOR map>          target, code, log, kernels
//
// In an entry of the cache, the code follows the map, which has its length as `code_bytes`. Every
// run reads many entries, and the CBOR reader takes one byte at a time.
#pragma once

#include "device/program.hpp"

#include <filesystem>

namespace ferry {

/// `target` names the back end and device model that can run the code.
void save_binary(const std::filesystem::path &path, const device::Binary &binary,
                 const std::string &target);
void save_cache_entry(const std::filesystem::path &path, const device::Binary &binary,
                      const std::string &key);
/// Reads both. Fails with Status::file unless the file is intact and was saved for that target.
device::Binary load_binary(const std::filesystem::path &path, const std::string &target);

/// The XXH3-128 hash of the bytes, as 32 hexadecimal digits.
std::string digest(std::string_view bytes);

} // namespace ferry
