// The messages of a plan that a rank starts before it knows whether the other ranks have accepted
// their arguments; see Ranks::agree_behind().
//
// If the agreement then fails, some ranks have started these messages and others have not. The
// latter may not even know the plan, since its handle may be what they refused. So each plan has a
// serial number that is the same on all ranks. The ranks that lag behind look it up and send blank
// messages, and then all ranks discard what they receive.
#pragma once

#include "mpi/comm/ranks.hpp"

namespace ferry::mpi {

class EarlyMessages {
public:
  /// Collective.
  explicit EarlyMessages(const Ranks &ranks)
      : ranks_(ranks), serial_(ranks.maximum(ranks.last_serial_) + 1) {
    ranks_.last_serial_ = serial_;
    ranks_.early_messages_[serial_] = this;
  }
  virtual ~EarlyMessages() { ranks_.early_messages_.erase(serial_); }
  EarlyMessages(const EarlyMessages &) = delete;
  EarlyMessages &operator=(const EarlyMessages &) = delete;

  int64_t serial() const { return serial_; }
  /// Keeps the messages apart from those of a plan that another rank has passed by mistake.
  int tag() const { return 0x1000 + static_cast<int>(serial_ % 0x1000); }

  /// Starts the messages with any contents, without waiting for another rank.
  virtual void send_blanks() = 0;
  /// Completes the messages, and writes nothing into the caller's arrays.
  virtual void discard() = 0;

private:
  const Ranks &ranks_;
  int64_t serial_;
};

} // namespace ferry::mpi
