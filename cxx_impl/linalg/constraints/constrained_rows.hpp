// The rows of A = T'(K + E)T that constraints or extra couplings change. A solver's set-up reads
// two things from each row of K, and this corrects both without forming A:
//
//   its diagonal block,   A[i][j] = sum over a, b of T[a][i] (K + E)[a][b] T[b][j],
//   and its couplings,    the same sum of absolute values over all j but i, which bounds the true
//   one.
#pragma once

#include "linalg/constraints/eliminations.hpp"
#include "linalg/operators/sparse_rows.hpp"
#include "linalg/sparse/structure.hpp"

#include <optional>

namespace ferry::linalg {

/// Its results replace those of the changed equations, in a vector whose ties are not yet summed.
class ConstrainedRows {
public:
  /// The structure outlives this. `values` are those of K.
  ConstrainedRows(const Structure &structure, Buffer values, const Eliminations &eliminations,
                  const ExtraCouplings &extra);

  void correct_block_column(int32_t block_size, int32_t column, const Buffer &entries) const;
  void correct_couplings(const Buffer &couplings) const { correct_block_column(0, 0, couplings); }

private:
  const Structure &structure_;
  Buffer values_;
  Kernel find_parts_;
  // See find_row_parts in kernels/linalg/sparse_rows.cl.
  Buffer sources_;
  Buffer targets_;
  Buffer factors_;
  Buffer extra_ranges_;
  Buffer extra_columns_;
  Buffer extra_values_;
  Buffer places_;
  Buffer starts_;
  Buffer independents_;
  Buffer coefficients_;
  Buffer row_sizes_;
  Buffer parts_;
  std::optional<DeviceSparseRows> sum_parts_;
};

} // namespace ferry::linalg
