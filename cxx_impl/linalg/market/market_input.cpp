#include "linalg/market/market_input.hpp"

#include "core/process/host_memory_limits.hpp"
#include "linalg/market/market_reader.hpp"
#include "linalg/sparse/csr_input.hpp"

#include <algorithm>
#include <numeric>

namespace ferry::linalg {
namespace {

// About what the host needs at the peak, while the matrix is made.
constexpr int64_t market_bytes_per_row = 80;
constexpr int64_t market_bytes_per_entry = 40;

struct MarketEntry {
  int32_t row;
  int32_t column;
  double value;
};

struct MarketRows {
  std::vector<int64_t> starts;
  std::vector<int32_t> columns;
  std::vector<double> values;
};

/// Refuses a file from its header alone, before anything large is allocated.
void require_market_matrix(const MarketReader &reader, int32_t components) {
  constexpr int64_t max_rows = std::numeric_limits<int32_t>::max() - 1;
  const int64_t rows = reader.rows();
  if (rows != reader.columns()) {
    reader.refuse(concat("it is ", rows, " x ", reader.columns(),
                         ", but a matrix must be square; ferry_market_read_array reads vectors"));
  }
  if (rows > max_rows) {
    reader.refuse(concat("it has ", rows, " rows; a matrix may have ", max_rows));
  }
  require(rows % components == 0, "components is ", components, ", but the file's ", rows,
          " rows are no multiple of that");
  const int64_t bytes = rows * market_bytes_per_row + reader.max_entries() * market_bytes_per_entry;
  if (const int64_t available = available_memory(); bytes > available) {
    fail(Status::memory, "reading the file's ", rows, " rows needs about ", bytes,
         " bytes of host memory, but only ", available, " are available");
  }
}

/// The entries by rows, each row's in the order of the file.
std::vector<MarketEntry> read_by_rows(MarketReader &reader, std::vector<int64_t> &starts) {
  std::vector<MarketEntry> listed;
  listed.reserve(reader.max_entries());
  starts.assign(reader.rows() + 1, 0);
  reader.read([&](int64_t row, int64_t column, double value) {
    if (value != 0 || !reader.is_dense()) {
      listed.push_back({static_cast<int32_t>(row), static_cast<int32_t>(column), value});
      ++starts[row + 1];
    }
  });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<MarketEntry> by_rows(listed.size());
  std::vector<int64_t> next = starts;
  for (const MarketEntry &entry : listed) {
    by_rows[next[entry.row]++] = entry;
  }
  return by_rows;
}

/// Sorts each row, and sums the entries at one position in the order of the file.
MarketRows read_compressed_rows(MarketReader &reader, int32_t base) {
  std::vector<int64_t> starts;
  std::vector<MarketEntry> entries = read_by_rows(reader, starts);
  MarketRows rows{{0}, {}, {}};
  rows.columns.reserve(entries.size());
  rows.values.reserve(entries.size());
  for (int64_t row = 0; row < reader.rows(); ++row) {
    const std::span<MarketEntry> line(entries.data() + starts[row],
                                      entries.data() + starts[row + 1]);
    if (!std::ranges::is_sorted(line, {}, &MarketEntry::column)) {
      std::ranges::stable_sort(line, {}, &MarketEntry::column);
    }
    for (size_t place = 0; place < line.size(); ++place) {
      if (place > 0 && line[place].column == line[place - 1].column) {
        rows.values.back() += line[place].value;
      } else {
        rows.columns.push_back(line[place].column + base);
        rows.values.push_back(line[place].value);
      }
    }
    rows.starts.push_back(std::ssize(rows.columns));
  }
  return rows;
}

/// A matrix with the same values, which takes new ones for all of its own pattern.
std::shared_ptr<Matrix> with_whole_pattern(const Matrix &matrix) {
  const Structure &structure = matrix.structure();
  std::vector<int64_t> sources(structure.value_count());
  std::iota(sources.begin(), sources.end(), 0);
  auto whole = std::make_shared<Matrix>(
      matrix.shared_structure(),
      Matrix::Input{ValueMap(*structure.queue, sources), structure.value_count()});
  whole->set_values(matrix.values_for_reading());
  structure.queue->finish();
  return whole;
}

} // namespace

std::shared_ptr<Matrix> read_market_matrix(std::shared_ptr<Queue> queue,
                                           const std::filesystem::path &path, int32_t components,
                                           int32_t base) {
  require(components >= 1 && components <= BlockPattern::max_components, "components is ",
          components, "; it must be from 1 to ", BlockPattern::max_components);
  require(base == 0 || base == 1, "base is ", base, "; it must be 0 or 1");
  MarketReader reader(path);
  require_market_matrix(reader, components);
  const MarketRows rows = read_compressed_rows(reader, base);
  const int64_t count = std::ssize(rows.values);
  const std::shared_ptr<Matrix> matrix =
      matrix_from_csr(std::move(queue), MatrixPart::whole, components, base,
                      {ValueType::int64, rows.starts.data(), std::ssize(rows.starts), "rows"},
                      {ValueType::int32, rows.columns.data(), count, "columns"});
  matrix->set_values_host(rows.values.data(), count);
  return matrix->structure().value_count() == count ? matrix : with_whole_pattern(*matrix);
}

std::vector<double> read_market_array(const std::filesystem::path &path, int64_t rows,
                                      int64_t columns) {
  MarketReader reader(path);
  const bool is_turned = (rows == 1 || columns == 1) && reader.rows() == columns;
  if (reader.rows() != (is_turned ? columns : rows) ||
      reader.columns() != (is_turned ? rows : columns)) {
    fail(Status::argument, "rows and columns are ", rows, " x ", columns, ", but ", path, " is ",
         reader.rows(), " x ", reader.columns());
  }
  std::vector<double> values(rows * columns);
  reader.read([&](int64_t row, int64_t column, double value) {
    double &sum = values[column * reader.rows() + row];
    sum = sum == 0 ? value : sum + value; // Adding to 0 would lose the sign of -0.
  });
  return values;
}

} // namespace ferry::linalg
