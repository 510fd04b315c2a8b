// The pressure equation of a duct on a cube: periodic along x, with Neumann walls along y, and
// along z, which is stretched.
#pragma once

#include "harness/bench.hpp"

#include <array>
#include <cmath>

namespace bench {

class Channel {
public:
  using Helmholtz = Owned<ferry_helmholtz, ferry_helmholtz_destroy>;
  static constexpr std::array<double, 3> spacing{1, 1, 1};
  static constexpr std::array<ferry_wall, 6> walls{FERRY_WALL_PERIODIC, FERRY_WALL_PERIODIC,
                                                   FERRY_WALL_NEUMANN,  FERRY_WALL_NEUMANN,
                                                   FERRY_WALL_NEUMANN,  FERRY_WALL_NEUMANN};

  explicit Channel(Bench &bench)
      : side(bench.size(256, 16)), shape{side, side, side}, faces(stretched_faces(side)),
        f(apply(bench, bench.random(FERRY_DOUBLE, side * side * side))) {}

  Helmholtz serial_plan(const Bench &bench) const {
    Helmholtz plan(ferry_helmholtz_create, bench.queue(), FERRY_DOUBLE, shape.data(),
                   spacing.data(), walls.data());
    check(ferry_helmholtz_set_stretching(plan, faces.data(), side + 1));
    return plan;
  }

  Buffer apply(Bench &bench, ferry_buffer p) const {
    Buffer result = bench.zeros(FERRY_DOUBLE, length(p));
    bench.kernel_of_files({"walls.cl"}, "apply_channel")(length(p), p, bench.upload(faces), side,
                                                         result);
    return result;
  }

  int64_t side;
  std::array<int64_t, 3> shape;
  std::vector<double> faces;
  Buffer f; ///< The operator times random values, so that its mean is 0.

private:
  static std::vector<double> stretched_faces(int64_t cells) {
    std::vector<double> z;
    const auto height = static_cast<double>(cells);
    for (int64_t face = 0; face <= cells; ++face) {
      z.push_back(height / 2 * std::tanh(1.5 * (2 * static_cast<double>(face) / height - 1)));
    }
    return z;
  }
};

} // namespace bench
