#include "runtime/programs/binary_file.hpp"

#include "core/error.hpp"
#include "core/files/files.hpp"

#include <iomanip>
#include <nlohmann/json.hpp>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace ferry {
namespace device {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Parameter, type, bytes)

void to_json(nlohmann::json &record, const Signature &signature) {
  record = {{"name", signature.name},
            {"symbol", signature.symbol},
            {"parameters", signature.parameters},
            {"required_group", signature.required_group}};
}

void from_json(const nlohmann::json &record, Signature &signature) {
  signature = {record.at("name"), record.at("symbol"), record.at("parameters"),
               record.value("required_group", std::array<int64_t, 3>{})};
}

} // namespace device

namespace {

constexpr std::string_view first_line = "FERRY-PROGRAM 1\n";

std::string header_of(std::string_view body) {
  return concat(first_line, digest(body), '\n');
}

void save(const std::filesystem::path &path, const device::Binary &binary,
          const std::string &target, nlohmann::json record, std::string_view after_map) {
  record["target"] = target;
  record["log"] = binary.log;
  record["kernels"] = binary.kernels;
  std::string body;
  nlohmann::json::to_cbor(record, body);
  body += after_map;
  replace_file(path, header_of(body) + body);
}

std::string code_of(const nlohmann::json &record, std::string_view body) {
  if (record.contains("code_bytes")) {
    const size_t bytes = std::min(record.at("code_bytes").get<size_t>(), body.size());
    return std::string(body.substr(body.size() - bytes));
  }
  const auto &code = record.at("code").get_binary();
  return {code.begin(), code.end()};
}

} // namespace

void save_binary(const std::filesystem::path &path, const device::Binary &binary,
                 const std::string &target) {
  save(path, binary, target,
       {{"code", nlohmann::json::binary({binary.code.begin(), binary.code.end()})}}, "");
}

void save_cache_entry(const std::filesystem::path &path, const device::Binary &binary,
                      const std::string &key) {
  save(path, binary, key, {{"code_bytes", binary.code.size()}}, binary.code);
}

device::Binary load_binary(const std::filesystem::path &path, const std::string &target) {
  const std::string content = read_file(path);
  if (!content.starts_with(first_line)) {
    fail(Status::file, path, " is not a program that this or an earlier Ferry saved");
  }
  const std::string_view body =
      std::string_view(content).substr(std::min(content.size(), header_of("").size()));
  if (!content.starts_with(header_of(body))) {
    fail(Status::file, path, " is damaged or cut short; compile the source again");
  }
  try {
    const nlohmann::json record = nlohmann::json::from_cbor(body, /*strict=*/false);
    if (record.at("target") != target) {
      fail(Status::file, path, " was compiled for ", record.at("target").get<std::string>(),
           ", not for ", target);
    }
    return {code_of(record, body), record.at("log"), record.at("kernels")};
  } catch (const nlohmann::json::exception &error) {
    fail(Status::file, path, " is damaged: ", error.what());
  }
}

std::string digest(std::string_view bytes) {
  const XXH128_hash_t hash = XXH3_128bits(bytes.data(), bytes.size());
  return concat(std::hex, std::setfill('0'), std::setw(16), hash.high64, std::setw(16), hash.low64);
}

} // namespace ferry
