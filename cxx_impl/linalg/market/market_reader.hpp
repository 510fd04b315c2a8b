// Parses a Matrix Market file. It has a banner, comments that start with %, a line with the size,
// and then one entry a line:
//
//   %%MatrixMarket matrix coordinate real symmetric
//   2 2 2
//   1 1 4.0
//   2 1 -1.0
//
// In array format the entries are values alone, by columns. A symmetric or skew-symmetric matrix
// lists only its lower triangle. Boisvert, Pozo and Remington, "The Matrix Market exchange formats:
// initial design", NISTIR 5935, 1996.
#pragma once

#include "core/files/line_reader.hpp"

#include <functional>
#include <vector>

namespace ferry::linalg {

class MarketReader {
public:
  /// Reads the header.
  explicit MarketReader(const std::filesystem::path &path);

  int64_t rows() const { return rows_; }
  int64_t columns() const { return columns_; }
  /// Whether the file is in array format, which lists its zeros too and each position once.
  bool is_dense() const { return is_dense_; }
  /// A bound on the number of entries that read() gives, which even a wrong header cannot inflate.
  int64_t max_entries() const;

  /// Calls `use(row, column, value)` for each entry and mirror image, counting from 0.
  void read(const std::function<void(int64_t, int64_t, double)> &use);
  [[noreturn]] void refuse(std::string_view cause) const { lines_.refuse(cause); }

private:
  enum class Symmetry { general, symmetric, skew };
  struct Entry {
    int64_t row;
    int64_t column;
    double value;
  };

  void read_banner();
  void read_size();
  /// Splits the next line that is neither blank nor a comment. False at the end of the file.
  bool next_words();
  void split(std::string_view line);
  void require_words(size_t count, std::string_view meaning) const;
  Entry coordinate_entry();
  Entry array_entry();
  /// The row at which a column of an array starts.
  int64_t first_row(int64_t column) const;
  int64_t index(std::string_view word, std::string_view name, int64_t count) const;
  template <class Number>
  Number number(std::string_view word) const;

  LineReader lines_;
  std::vector<std::string_view> words_;
  bool is_vector_ = false; ///< The size and the entries have no columns.
  bool is_dense_ = false;
  bool is_pattern_ = false;
  Symmetry symmetry_ = Symmetry::general;
  int64_t rows_ = 0;
  int64_t columns_ = 0;
  int64_t listed_count_ = 0;
  /// The position of an array's next value.
  int64_t next_row_ = 0;
  int64_t next_column_ = 0;
  /// Whether the entries of a symmetric matrix lie below the diagonal, once one lies off it.
  std::optional<bool> is_lower_;
};

} // namespace ferry::linalg
