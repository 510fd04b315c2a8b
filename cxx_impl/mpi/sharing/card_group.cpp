#include "mpi/sharing/card_group.hpp"

#include "core/log.hpp"
#include "mpi/comm/communicator.hpp"
#include "mpi/sharing/shared_memory.hpp"
#include "runtime/devices/card.hpp"

#include <algorithm>
#include <charconv>

namespace ferry::mpi {
namespace {

/// The sizes that FERRY_MPI_GROUP_SIZE lists; empty if it is not set.
std::vector<int> forced_group_sizes() {
  const std::string text = environment("FERRY_MPI_GROUP_SIZE");
  std::vector<int> sizes;
  for (size_t first = 0; !text.empty() && first <= text.size();) {
    const size_t comma = std::min(text.find(',', first), text.size());
    const std::string_view word = trim(std::string_view(text).substr(first, comma - first));
    const char *end = word.data() + word.size();
    int &size = sizes.emplace_back(0);
    require(std::from_chars(word.data(), end, size).ptr == end && size > 0,
            "FERRY_MPI_GROUP_SIZE is \"", text,
            "\"; it must be a positive number of ranks, or several with commas between them");
    first = comma + 1;
  }
  return sizes;
}

/// The group of the rank at `position` among those of one device. The last size is repeated.
int forced_group(const std::vector<int> &sizes, int position) {
  int group = 0;
  for (; group + 1 < std::ssize(sizes) && position >= sizes[group]; ++group) {
    position -= sizes[group];
  }
  return group + position / sizes[group];
}

/// Ranks with equal descriptions use the same device, unless it stands alone.
struct DeviceInUse {
  device::CardId card{};
  device::Backend backend{};
  int32_t index = 0; ///< It stands in for an unknown card.
  int32_t stands_alone = 0;

  bool operator==(const DeviceInUse &) const = default;
};

Ranks find_members(const Ranks &all, const Ranks &node, const Device &device) {
  const auto [sizes, card] =
      all.agree([&] { return std::pair(forced_group_sizes(), card_id(device)); });
  const DeviceInUse own{card.value_or(device::CardId{}), device.backend(),
                        card ? 0 : device.position().index, !card && sizes.empty() ? 1 : 0};
  const std::vector<DeviceInUse> devices = node.gather_all(own);
  const auto first = static_cast<int>(std::ranges::find(devices, own) - devices.begin());
  const Ranks users = node.split(own.stands_alone != 0 ? node.rank() : first);
  const Ranks wanted = users.split(sizes.empty() ? 0 : forced_group(sizes, users.rank()));
  bool shares_memory = true;
  try {
    if (wanted.size() > 1) {
      const SharedMemory probe(wanted, 1);
    }
  } catch (const Error &error) {
    log_at(LogLevel::info, "The ranks on ", device.label(), " will take turns: ", error.what());
    shares_memory = false;
  }
  return wanted.split(shares_memory ? 0 : wanted.rank());
}

} // namespace

CardGroup::CardGroup(const Ranks &all, const Ranks &node, const std::shared_ptr<Queue> &queue)
    : members_(find_members(all, node, queue->device())),
      member_ranks_(members_.gather_all(all.rank())), group_of_(all.gather_all(member_ranks_[0])) {
  // A driver comes before its members, so its group has a number when they are reached.
  for (int rank = 0; rank < all.size(); ++rank) {
    const int driver = group_of_[rank];
    if (driver == rank) {
      drivers_.push_back(rank);
    }
    group_of_[rank] = driver == rank ? group_count() - 1 : group_of_[driver];
  }
  if (!any_is_shared()) {
    return;
  }
  Ranks alike = all.split(is_driver() ? 0 : 1);
  all.agree([&] {
    if (is_driver()) {
      among_drivers_ =
          std::make_shared<Communicator>(std::move(alike), queue, Communicator::Merging::never);
      log_at(LogLevel::info, "Rank ", all.rank(), " drives ", queue->device().label(), " for ",
             members_.size(), " ranks");
    }
  });
}

bool CardGroup::opens_buffers(const std::function<void()> &open) const {
  if (!opens_buffers_) {
    bool has_failed = false;
    members_.agree([&] {
      try {
        if (is_driver()) {
          open();
        }
      } catch (const Error &error) {
        if (error.status() == Status::memory) {
          throw; // That says nothing about the next try.
        }
        log_at(LogLevel::info, "Buffers will reach their driver through the host: ", error.what());
        has_failed = true;
      }
    });
    opens_buffers_ = !members_.any(has_failed);
  }
  return *opens_buffers_;
}

} // namespace ferry::mpi
