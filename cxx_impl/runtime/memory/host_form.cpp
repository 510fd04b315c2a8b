#include "runtime/memory/host_form.hpp"

#include "core/error.hpp"
#include "runtime/devices/recorder.hpp"
#include "runtime/memory/transfer.hpp"

namespace ferry {
namespace {

using Access = HostArray::Access;

} // namespace

void require_apart(std::span<const HostArray> arrays) {
  for (const HostArray &written : arrays) {
    for (const HostArray &other : arrays) {
      require(&other == &written || written.access == Access::read ||
                  !overlap(written.data, byte_count(written.type, written.needed), other.data,
                           byte_count(other.type, other.needed)),
              written.name, " overlaps ", other.name, "; give it an array of its own");
    }
  }
}

void HostArray::check() const {
  require(count >= needed, name, " has ", count, " values (", count_name, "), but ", needed,
          " are needed");
  require(data != nullptr || needed == 0, name, " is null");
}

void HostForm::run(Queue &queue, std::initializer_list<HostArray> arrays,
                   const Operation &operation) {
  for (const HostArray &array : arrays) {
    array.check();
  }
  require_apart(arrays);
  if (queue.is_recording()) {
    Recorder::refuse();
  }
  std::vector<Buffer> buffers;
  try {
    for (const HostArray &array : arrays) {
      buffers.push_back(stage(queue, array, buffers.size()));
    }
    operation(buffers);
    auto buffer = buffers.begin();
    for (const HostArray &array : arrays) {
      if (array.access != Access::read && !buffer->wraps_host()) {
        const Layout run = run_of(array.needed);
        read_async(queue, *buffer, run, const_cast<void *>(array.data), run);
      }
      ++buffer;
    }
  } catch (...) {
    // The caller may free the arrays as soon as this returns.
    ignoring_errors([&] { queue.finish(); });
    throw;
  }
  queue.finish();
}

Buffer HostForm::stage(Queue &queue, const HostArray &array, size_t position) {
  Device &device = queue.device();
  const bool aligned = reinterpret_cast<uintptr_t>(array.data) % traits(array.type).bytes == 0;
  if (device.properties().shares_host_memory && aligned) {
    return Buffer::wrap_host(device, array.type, const_cast<void *>(array.data), array.needed);
  }
  copies_.resize(std::max(copies_.size(), position + 1));
  Buffer &copy = copies_[position];
  if (!copy || copy.type() != array.type || copy.count() < array.needed) {
    copy = {};
    copy = Buffer(device, array.type, array.needed);
  }
  if (array.access != Access::write) {
    const Layout run = run_of(array.needed);
    write_async(queue, array.data, run, copy, run);
  }
  return copy;
}

} // namespace ferry
