#include "runtime/devices/lazy_queue.hpp"

#include <atomic>
#include <mutex>

namespace ferry {
namespace {

class LazyQueue final : public device::Queue {
public:
  using Memory = device::Memory;
  using Region = device::Region;

  explicit LazyQueue(std::function<std::shared_ptr<device::Queue>()> open)
      : open_(std::move(open)) {}

  void write(const void *from, const Memory &to, const Region &region) override {
    opened().write(from, to, region);
  }
  void read(const Memory &from, void *to, const Region &region) override {
    opened().read(from, to, region);
  }
  void copy(const Memory &from, const Memory &to, const Region &region) override {
    opened().copy(from, to, region);
  }
  void fill(const Memory &memory, int64_t offset, int64_t bytes, uint32_t word) override {
    opened().fill(memory, offset, bytes, word);
  }
  void launch(device::Kernel &kernel, const device::Range &range,
              std::span<const device::Argument> arguments) override {
    opened().launch(kernel, range, arguments);
  }
  std::unique_ptr<device::Event> record() override { return opened().record(); }
  void wait_for(const device::Event &event) override { opened().wait_for(event); }
  void finish() override {
    if (is_open_) {
      queue_->finish();
    }
  }
  std::unique_ptr<device::Graph> create_graph(std::span<const device::Command> commands) override {
    return opened().create_graph(commands);
  }
  void *native() const override { return opened().native(); }

private:
  device::Queue &opened() const {
    if (!is_open_) {
      const std::lock_guard lock(mutex_);
      if (!queue_) {
        queue_ = open_();
      }
      is_open_ = true;
    }
    return *queue_;
  }

  std::function<std::shared_ptr<device::Queue>()> open_;
  mutable std::mutex mutex_;
  mutable std::atomic<bool> is_open_ = false;
  mutable std::shared_ptr<device::Queue> queue_;
};

} // namespace

std::shared_ptr<device::Queue> lazy_queue(std::function<std::shared_ptr<device::Queue>()> open) {
  return std::make_shared<LazyQueue>(std::move(open));
}

} // namespace ferry
