#include "runtime/devices/device.hpp"

#include "core/error.hpp"
#include "core/log.hpp"
#include "runtime/devices/lazy_queue.hpp"
#include "runtime/devices/postponed_failure.hpp"
#include "runtime/devices/queue.hpp"
#include "runtime/profile/profiled_queue.hpp"
#include "runtime/programs/program.hpp"

namespace ferry {

std::string Device::label() const {
  return concat(position_.selector, " (", properties().name,
                position_.in_callers_context ? ", in a context of the caller's)" : ")");
}

std::shared_ptr<device::Queue> Device::create_queue() {
  if (properties().kind == device::Kind::cpu) {
    return register_queue(driver_.create_queue());
  }
  return lazy_queue([this] { return register_queue(driver_.create_queue()); });
}

std::shared_ptr<Queue> Device::wrap_opencl_queue(void *native) {
  auto [driver, queue] = driver_.wrap_opencl_queue(native);
  if (driver == nullptr) {
    return nullptr;
  }
  Device *owner = this;
  if (driver != &driver_) {
    const std::lock_guard lock(by_context_mutex_);
    std::unique_ptr<Device> &in_context = by_context_[driver];
    if (!in_context) {
      Position position = position_;
      position.in_callers_context = true;
      in_context = std::make_unique<Device>(*driver, backend_, position);
    }
    owner = in_context.get();
  }
  return std::make_shared<Queue>(*owner, owner->register_queue(std::move(queue)));
}

std::shared_ptr<device::Queue> Device::register_queue(std::unique_ptr<device::Queue> opened) {
  log_at(LogLevel::info, "Opened a queue on ", label());
  std::shared_ptr<device::Queue> queue =
      PostponedFailure::wrap(profile::instrument(std::move(opened), label()));
  const std::lock_guard lock(queues_mutex_);
  std::erase_if(queues_, [](const auto &other) { return other.expired(); });
  queues_.push_back(queue);
  return queue;
}

void Device::finish_queues() {
  std::unique_lock lock(queues_mutex_);
  const auto queues = queues_;
  lock.unlock();
  for (const auto &candidate : queues) {
    if (const auto queue = candidate.lock()) {
      queue->finish();
    }
  }
}

std::shared_ptr<const Program> Device::program(const std::string &source) {
  return programs_.find_or_build(
      source, [&] { return Program::compile(*this, source, "Ferry's kernel", {}); });
}

void Device::require_double(std::string_view purpose) const {
  if (!properties().has_double) {
    fail(Status::unsupported, label(), " has no double precision, which ", purpose, " needs");
  }
}

} // namespace ferry
