// What the back ends' devices add if several processes can open the same hardware.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

namespace ferry::device {

/// A card's UUID, or its place on the PCI bus. It is the same in all processes of a machine,
/// whichever devices each of them sees.
using CardId = std::array<std::byte, 16>;

class Card {
public:
  virtual ~Card() = default;
  /// Empty if the driver does not tell. It creates no context.
  virtual std::optional<CardId> card_id() const = 0;
};

} // namespace ferry::device
