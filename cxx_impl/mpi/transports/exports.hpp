// Buffers that this process has opened to others through IPC.
#pragma once

#include "runtime/memory/buffer.hpp"

namespace ferry::mpi {

/// Keeps a buffer's memory alive while other processes may have it open.
struct Export {
  Buffer buffer;
  device::MemoryKey key;
  int64_t serial; ///< Positive, and unique within the process.
};

/// Returns null if the buffer cannot be exported. All plans share one Export for a buffer, so
/// is_last_copy() on it shows that the caller has destroyed the buffer.
std::shared_ptr<const Export> export_buffer(const Buffer &buffer);

/// Opens memory that another process has exported, or fails.
std::shared_ptr<device::Memory> open_export(Device &device, const device::MemoryKey &key);

/// Keeps exported buffers alive for good. After MPI_Finalize there is no way to learn when the
/// peers have closed them.
void keep_until_exit(std::span<const std::shared_ptr<const Export>> exports);

} // namespace ferry::mpi
