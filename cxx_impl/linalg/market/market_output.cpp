#include "linalg/market/market_output.hpp"

#include "core/files/atomic_file.hpp"

#include <algorithm>
#include <bit>
#include <charconv>

namespace ferry::linalg {
namespace {

class MarketWriter {
public:
  /// `kind` is the banner's format, field and symmetry.
  MarketWriter(const std::filesystem::path &path, std::string_view kind)
      : draft_(path), text_(concat("%%MatrixMarket matrix ", kind, '\n')) {}

  /// Each number gets the shortest text that is read back as the same number.
  template <class... Numbers>
  void write_line(Numbers... numbers) {
    (append(numbers), ...);
    text_.back() = '\n';
    if (text_.size() >= chunk_bytes) {
      flush();
    }
  }

  void commit() {
    flush();
    draft_.commit(written_);
  }

private:
  static constexpr size_t chunk_bytes = size_t{1} << 20;

  template <class Number>
  void append(Number number) {
    std::array<char, 32> letters{};
    text_.append(letters.data(), std::to_chars(letters.begin(), letters.end(), number).ptr);
    text_ += ' ';
  }

  void flush() {
    draft_.file().write_at(written_, std::as_bytes(std::span(text_)));
    written_ += std::ssize(text_);
    text_.clear();
  }

  AtomicFile draft_;
  std::string text_;
  int64_t written_ = 0;
};

/// Whether each entry has a mirror image with the same bits.
bool is_exactly_symmetric(std::span<const int64_t> starts, std::span<const int32_t> columns,
                          std::span<const double> values) {
  // The rows are sorted, so the images of a column's entries come one after another in its row.
  std::vector<int64_t> next(starts.begin(), starts.end());
  for (int64_t row = 0; row + 1 < std::ssize(starts); ++row) {
    for (int64_t entry = starts[row]; entry < starts[row + 1]; ++entry) {
      const int64_t image = next[columns[entry]]++;
      if (image == starts[columns[entry] + 1] || columns[image] != row ||
          std::bit_cast<uint64_t>(values[image]) != std::bit_cast<uint64_t>(values[entry])) {
        return false;
      }
    }
  }
  return true;
}

} // namespace

void write_market_matrix(Matrix &matrix, const std::filesystem::path &path) {
  const std::vector<int64_t> &starts = matrix.csr().row_starts();
  std::vector<double> values(matrix.csr().entry_count());
  matrix.get_csr_values_host(values.data(), std::ssize(values));
  const std::vector<int32_t> columns = matrix.csr().columns();
  const int64_t rows = matrix.structure().equation_count();
  const bool is_symmetric = is_exactly_symmetric(starts, columns, values);
  // The pattern has the whole diagonal.
  const int64_t count = is_symmetric ? (std::ssize(values) + rows) / 2 : std::ssize(values);

  MarketWriter writer(path, is_symmetric ? "coordinate real symmetric" : "coordinate real general");
  writer.write_line(rows, rows, count);
  for (int64_t row = 0; row < rows; ++row) {
    for (int64_t entry = starts[row]; entry < starts[row + 1]; ++entry) {
      if (!is_symmetric || columns[entry] <= row) {
        writer.write_line(row + 1, columns[entry] + 1, values[entry]);
      }
    }
  }
  writer.commit();
}

void write_market_array(const std::filesystem::path &path, int64_t rows, int64_t columns,
                        const double *values) {
  MarketWriter writer(path, "array real general");
  writer.write_line(rows, columns);
  for (const double value : std::span(values, rows * columns)) {
    writer.write_line(value);
  }
  writer.commit();
}

} // namespace ferry::linalg
