#include "linalg/sparse/csr_input.hpp"

#include "core/process/threads.hpp"
#include "linalg/sparse/compressed_lines.hpp"

#include <algorithm>
#include <numeric>

namespace ferry::linalg {
namespace {

constexpr int64_t nodes_per_thread = 4096;

/// The caller's entries, and for a triangle also their mirror images.
class Entries {
public:
  Entries(const CompressedLines &rows, MatrixPart part, int32_t base)
      : rows_(rows), mirrored_starts_(rows.line_count() + 1) {
    if (part == MatrixPart::whole) {
      return;
    }
    for_each_off_diagonal([&](int64_t row, int64_t column, int64_t) {
      require(contains(part, row, column), "row ", row + base, " has the column ", column + base,
              ", which is outside ", name_of(part));
      ++mirrored_starts_[column + 1];
    });
    std::partial_sum(mirrored_starts_.begin(), mirrored_starts_.end(), mirrored_starts_.begin());
    mirrored_.resize(mirrored_starts_.back());
    std::vector<int64_t> next = mirrored_starts_;
    for_each_off_diagonal([&](int64_t row, int64_t column, int64_t position) {
      mirrored_[next[column]++] = {row, position};
    });
  }

  /// Calls `use(column, position)`, the position being that of the caller's value.
  template <class Use>
  void for_each_in(int64_t row, const Use &use) const {
    for (int64_t at = rows_.start(row), end = rows_.start(row + 1); at < end; ++at) {
      use(rows_.index(at), at);
    }
    for (int64_t at = mirrored_starts_[row]; at < mirrored_starts_[row + 1]; ++at) {
      use(mirrored_[at].first, mirrored_[at].second);
    }
  }

private:
  template <class Use>
  void for_each_off_diagonal(const Use &use) const {
    for (int64_t row = 0; row < rows_.line_count(); ++row) {
      for (int64_t at = rows_.start(row); at < rows_.start(row + 1); ++at) {
        if (rows_.index(at) != row) {
          use(row, rows_.index(at), at);
        }
      }
    }
  }

  const CompressedLines &rows_;
  std::vector<int64_t> mirrored_starts_;
  std::vector<std::pair<int64_t, int64_t>> mirrored_;
};

BlockPattern block_pattern(const Entries &entries, int64_t node_count, int32_t components) {
  const auto for_each_node = [&](const auto &use) {
    parallel_for(node_count, nodes_per_thread, [&](int64_t begin, int64_t end) {
      std::vector<int32_t> nodes;
      for (int64_t node = begin; node < end; ++node) {
        nodes.assign(1, static_cast<int32_t>(node));
        for (int64_t row = node * components; row < (node + 1) * components; ++row) {
          entries.for_each_in(row, [&](int64_t column, int64_t) {
            if (const auto other = static_cast<int32_t>(column) / components;
                other != nodes.back()) {
              nodes.push_back(other);
            }
          });
        }
        std::ranges::sort(nodes);
        nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
        use(node, nodes);
      }
    });
  };
  BlockPattern pattern{{components, std::vector<int64_t>(node_count + 1)}, {}};
  std::vector<int64_t> &starts = pattern.row_starts;
  for_each_node([&](int64_t node, const auto &nodes) { starts[node + 1] = std::ssize(nodes); });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  pattern.columns.resize(starts.back());
  for_each_node([&](int64_t node, const auto &nodes) {
    std::ranges::copy(nodes, pattern.columns.begin() + starts[node]);
  });
  return pattern;
}

/// The position of the caller's value for each of the matrix's.
std::vector<int64_t> value_sources(const Entries &entries, const BlockPattern &pattern,
                                   int32_t base) {
  const int32_t components = pattern.components;
  std::vector<int64_t> sources(pattern.columns.size() * components * components,
                               ValueMap::no_source);
  parallel_for(
      pattern.node_count() * components, nodes_per_thread, [&](int64_t begin, int64_t end) {
        for (int64_t row = begin; row < end; ++row) {
          const std::span<const int32_t> nodes = pattern.row(row / components);
          const int64_t first = pattern.first_value(row);
          entries.for_each_in(row, [&](int64_t column, int64_t position) {
            const auto [node, component] = std::div(static_cast<int32_t>(column), components);
            const int64_t slot = std::ranges::lower_bound(nodes, node) - nodes.begin();
            int64_t &source = sources[first + slot * components + component];
            require(source == ValueMap::no_source, "columns has row ", row + base, ", column ",
                    column + base, " twice; sum the two values into one entry");
            source = position;
          });
        }
      });
  return sources;
}

} // namespace

std::shared_ptr<Matrix> matrix_from_csr(std::shared_ptr<Queue> queue, MatrixPart part,
                                        int32_t components, int32_t base,
                                        const IntegerArray &row_starts,
                                        const IntegerArray &columns) {
  constexpr int64_t max_rows = std::numeric_limits<int32_t>::max() - 1;
  const int64_t row_count = std::max<int64_t>(row_starts.size() - 1, 0);
  queue->device().require_double("sparse matrices");
  require(part <= MatrixPart::upper, "part is ", name_of(part),
          "; a matrix needs its diagonal and at least one triangle");
  require(components >= 1 && components <= BlockPattern::max_components, "components is ",
          components, "; it must be from 1 to ", BlockPattern::max_components);
  require(base == 0 || base == 1, "base is ", base, "; it must be 0 or 1");
  require(row_count <= max_rows, "row_starts describes ", row_count, " rows; a matrix may have ",
          max_rows);
  require(row_count % components == 0, "row_starts describes ", row_count,
          " rows, which is no multiple of the ", components, " components");
  const CompressedLines rows(row_count, base, row_starts, "row_starts", columns, "columns");
  const Entries entries(rows, part, base);
  const BlockPattern pattern = block_pattern(entries, row_count / components, components);
  Matrix::Input input{ValueMap(*queue, value_sources(entries, pattern, base)), rows.entry_count()};

  std::vector<int32_t> equations(row_count);
  std::iota(equations.begin(), equations.end(), 0);
  Numbering numbering(std::move(equations), std::vector<int32_t>(row_count), pattern);
  const DevicePattern on_device = upload_pattern(*queue, pattern);
  return std::make_shared<Matrix>(
      std::make_shared<Structure>(std::move(queue), on_device, std::move(numbering), base),
      std::move(input));
}

} // namespace ferry::linalg
