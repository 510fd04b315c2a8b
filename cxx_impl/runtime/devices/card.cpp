#include "runtime/devices/card.hpp"

namespace ferry {

std::optional<device::CardId> card_id(const Device &device) {
  const auto *card = dynamic_cast<const device::Card *>(&device.driver());
  const bool is_cpu = device.properties().kind == device::Kind::cpu;
  return card == nullptr || is_cpu ? std::nullopt : card->card_id();
}

} // namespace ferry
