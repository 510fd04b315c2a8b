// A plan of a 3-D FFT across ranks: its options, and the checks on the callers' arrays.
#pragma once

#include "fft/plans/fft.hpp"
#include "mpi/fft/fft_pipeline.hpp"
#include "mpi/sharing/merged_grids.hpp"

namespace ferry::mpi {

/// Every member but the getters is collective, and an error on one rank is raised on all.
class DistributedFft : public NumberedPlan {
public:
  /// `spectrum` has its axes in `order`. `whole` has the signal's type, shape and kinds.
  DistributedFft(const Decomposition &signal, const Decomposition &spectrum,
                 const fft::Geometry &whole, const Order &order,
                 FftMethod method = FftMethod::automatic);
  /// The same plan on changed boxes.
  DistributedFft moved(const BoxChange &change) const;

  Communicator &communicator() const { return signal_.communicator(); }
  const Decomposition &signal() const { return signal_; }
  const Decomposition &spectrum() const { return spectrum_; }
  ValueType signal_type() const { return whole_.type; }
  ValueType spectrum_type() const { return whole_.spectrum_type(); }

  void set_method(FftMethod method);
  void set_scaling(fft::Fft::Scaling scaling);

  /// A rank whose array has no values may pass a buffer without memory.
  void run(fft::Fft::Direction direction, const Buffer &in, const Buffer &out);
  void run_host(fft::Fft::Direction direction, const void *in, int64_t in_count, void *out,
                int64_t out_count);

private:
  void plan_merging();
  /// The pipeline of the drivers if `is_merged`, and otherwise that of all ranks.
  std::unique_ptr<FftPipeline> make_pipeline(bool is_merged, FftMethod method) const;
  void run_pipeline(bool is_merged, bool backward, std::span<const Buffer> buffers);

  Decomposition signal_;
  Decomposition spectrum_;
  fft::Geometry whole_;
  Order order_;
  FftMethod method_ = FftMethod::automatic;
  fft::Fft::Scaling scaling_ = fft::Fft::Scaling::none;
  std::unique_ptr<MergedGrids> merged_; ///< Null unless one rank drives each card.
  std::unique_ptr<FftPipeline> drivers_pipeline_;
  /// Null for an empty array. A merged plan makes it only if a call needs it.
  std::unique_ptr<FftPipeline> pipeline_;
  std::array<HostForm, 2> host_forms_; ///< Forward and backward.
};

} // namespace ferry::mpi
