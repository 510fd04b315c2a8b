// The exchanges and local transforms of a distributed FFT, on buffers that have been checked.
#pragma once

#include "fft/plans/executor.hpp"
#include "mpi/grids/box_exchange.hpp"
#include "mpi/grids/decomposition.hpp"
#include "mpi/planning/fft_stages.hpp"

namespace ferry::mpi {

/// Creation, each run and destruction are collective.
class FftPipeline {
public:
  /// `whole` describes the whole array, which is not empty. The rest is as for plan_fft_stages().
  FftPipeline(const Decomposition &signal, const Decomposition &spectrum,
              const fft::Geometry &whole, const Order &order, FftMethod method, int64_t layers);

  /// Keeps `in`, unless it is `out`.
  void run(bool backward, const Buffer &in, const Buffer &out, double scale);

private:
  /// How the array is spread over the ranks between two steps.
  struct Distribution {
    const Tiling &tiling;
    Order order;
    Layout layout;
    ValueType type;
  };
  struct Transform {
    fft::Geometry geometry;
    fft::Executor executor;
  };
  enum Place : size_t { caller_in, caller_out, first_work, second_work };
  struct Step {
    std::unique_ptr<BoxExchange> exchange; ///< Null for a transform.
    size_t stage = 0;
    Place from = caller_in;
    Place to = caller_out;
  };

  std::vector<Step> plan_steps(const std::vector<Distribution> &distributions, bool backward,
                               const MessagePools &pools) const;
  /// Chooses the array that each step reads and the one that it writes.
  void place(std::vector<Step> &steps) const;
  void allocate_work(const std::vector<FftStage> &stages, ValueType spectrum_type);
  void transform(const Step &step, bool backward, const Buffer &from, const Buffer &to,
                 double scale);

  std::shared_ptr<Communicator> communicator_;
  std::vector<Transform> transforms_;
  std::array<Buffer, 2> work_;
  std::array<std::vector<Step>, 2> steps_; ///< Forward and backward.
};

} // namespace ferry::mpi
