// A halo exchange: a plan that fills the ghost cells around each rank's box with the values of the
// ranks that own those points. planning/schedule.hpp describes the method.
//
// A rank sends its messages at once. The agreement on the arguments completes behind them, before
// any ghost cell is written. On buffers, a second agreement reports the failures of the devices.
// Where ranks share a card, MergedHalo exchanges their buffers.
#pragma once

#include "mpi/grids/box_exchange.hpp"
#include "mpi/grids/decomposition.hpp"
#include "mpi/grids/host_exchange.hpp"
#include "mpi/sharing/merged_halo.hpp"

namespace ferry::mpi {

/// Creation, each run and destruction are collective. An argument that one rank refuses fails the
/// call on all ranks.
class Halo : public NumberedPlan {
public:
  Halo(const Decomposition &decomposition, ValueType type, const Triple &width,
       const Triple &periodic);
  /// The same plan on changed boxes.
  Halo moved(const BoxChange &change) const;

  Communicator &communicator() const { return decomposition_.communicator(); }
  const Decomposition &decomposition() const { return decomposition_; }
  ValueType type() const { return type_; }

  void start(const Buffer &values);
  void wait();
  void run(const Buffer &values);
  void run_host(void *values, int64_t count);

private:
  class DeviceExchange final : public EarlyMessages {
  public:
    DeviceExchange(const Decomposition &decomposition, ValueType type, const Schedule &schedule);
    void send_blanks() override { boxes.send_blanks(); }
    void discard() override { boxes.discard(); }

    BoxExchange boxes;
  };

  bool is_started() const;
  void plan_on_device();

  Decomposition decomposition_;
  ValueType type_;
  Triple width_;
  Triple periodic_;
  TransportOptions options_;
  Schedule schedule_;
  std::unique_ptr<HostExchange> on_host_;
  // Made by the first run on buffers, so that a program with host arrays needs no kernels. The
  // second replaces the first for good if a driver cannot open a buffer.
  std::unique_ptr<MergedHalo> merged_;
  std::unique_ptr<DeviceExchange> on_device_;
};

} // namespace ferry::mpi
