#include "mpi/transports/exports.hpp"

#include "core/error.hpp"
#include "core/weak_cache.hpp"

#include <mutex>

namespace ferry::mpi {

std::shared_ptr<const Export> export_buffer(const Buffer &buffer) {
  static WeakCache<const device::Memory *, const Export> exports;
  static int64_t last_serial = 0; // Guarded by the cache's lock.
  return exports.find_or_make(&buffer.memory(), [&] {
    const auto key = buffer.device().driver().export_memory(buffer.memory());
    return key ? std::make_shared<const Export>(Export{buffer, *key, ++last_serial}) : nullptr;
  });
}

std::shared_ptr<device::Memory> open_export(Device &device, const device::MemoryKey &key) {
  std::shared_ptr<device::Memory> memory = device.driver().import_memory(key);
  if (!memory) {
    fail(Status::unsupported, device.label(), " cannot open the memory of another process");
  }
  return memory;
}

void keep_until_exit(std::span<const std::shared_ptr<const Export>> exports) {
  static std::mutex mutex;
  static auto *const kept = new std::vector<std::shared_ptr<const Export>>;
  const std::lock_guard lock(mutex);
  kept->insert(kept->end(), exports.begin(), exports.end());
}

} // namespace ferry::mpi
