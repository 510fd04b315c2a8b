// An FFT plan: its options, and the checks on the caller's arrays.
#pragma once

#include "fft/plans/executor.hpp"
#include "runtime/memory/host_form.hpp"

namespace ferry::fft {

class Fft {
public:
  static constexpr int32_t max_axes = 4;
  static constexpr int32_t max_plain_axes = 3;

  enum class Direction { forward, backward };
  /// In the order of ferry_scaling.
  enum class Scaling : int32_t { none, backward, forward };

  Fft(std::shared_ptr<Queue> queue, ValueType type, const Shape &shape)
      : Fft(std::move(queue), Geometry(type, shape)) {}
  Fft(std::shared_ptr<Queue> queue, Geometry geometry);

  ValueType signal_type() const { return geometry_.type; }
  ValueType spectrum_type() const { return geometry_.spectrum_type(); }
  const Geometry &geometry() const { return geometry_; }

  void set_batch(int64_t batch);
  void set_signal_layout(const Shape &shape, const Shape &offset);
  void set_spectrum_layout(const Shape &shape, const Shape &offset);
  void set_scaling(Scaling scaling) { scaling_ = scaling; }
  void set_overwrite(bool allowed) { may_overwrite_ = allowed; }

  /// Works in place if both buffers start at the same address.
  void run(Direction direction, const Buffer &in, const Buffer &out);
  void run_in_place(Direction direction, const Buffer &values);
  void run_host(Direction direction, const void *in, int64_t in_count, void *out,
                int64_t out_count);
  void run_in_place_host(Direction direction, void *values, int64_t count);

private:
  void set_geometry(Geometry geometry);
  void require_holds_both(const Buffer &buffer, const Operands &operands,
                          std::string_view name) const;
  void transform(Direction direction, const Buffer &in, const Buffer &out, const Operands &operands,
                 bool may_overwrite);

  std::shared_ptr<Queue> queue_;
  Geometry geometry_;
  Scaling scaling_ = Scaling::none;
  bool may_overwrite_ = false;
  Executor executor_;
  HostForm host_form_;
};

} // namespace ferry::fft
