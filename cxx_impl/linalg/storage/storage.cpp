#include "linalg/storage/storage.hpp"

#include <algorithm>
#include <atomic>

namespace ferry::linalg {

Placement::Placement(Matrix &matrix, MatrixPart part, int32_t block_size, int64_t position_count)
    : structure_(matrix.structure()), pattern_(structure_.download_pattern()), part_(part),
      block_size_(block_size), row_starts_(matrix.csr().row_starts()),
      columns_(matrix.csr().columns()), is_placed_(columns_.size()),
      sources_(position_count, ValueMap::no_source) {}

void Placement::place(int64_t position, int64_t row, int64_t column) {
  const int32_t base = structure_.base;
  require(is_in_part(row, column), "the storage has a position for row ", row + base, ", column ",
          column + base, ", which is outside its part; check the part and the direction");
  const auto end = columns_.begin() + row_starts_[row + 1];
  const auto found = std::lower_bound(columns_.begin() + row_starts_[row], end, column);
  if (found != end && *found == column) {
    const int64_t entry = found - columns_.begin();
    require(std::atomic_ref(is_placed_[entry]).exchange(1, std::memory_order_relaxed) == 0,
            "the storage has two positions for row ", row + base, ", column ", column + base);
    sources_[position] = source_of(entry, row, column);
  }
}

int64_t Placement::source_of(int64_t entry, int64_t row, int64_t column) const {
  const Numbering &numbering = structure_.numbering;
  if (numbering.is_identity || !numbering.ties.empty()) {
    return entry;
  }
  if (numbering.is_prescribed[row] != 0) {
    return ValueMap::unit_source;
  }
  const int32_t components = pattern_.components;
  const int32_t unknown = numbering.unknowns_of(row).front();
  const auto [node, component] = std::div(numbering.unknowns_of(column).front(), components);
  const std::span<const int32_t> nodes = pattern_.row(unknown / components);
  const int64_t slot = std::ranges::lower_bound(nodes, node) - nodes.begin();
  return pattern_.first_value(unknown) + slot * components + component;
}

ValueMap Placement::finish() const {
  const int32_t base = structure_.base;
  for (int64_t row = 0; row < structure_.equation_count(); ++row) {
    for (int64_t entry = row_starts_[row]; entry < row_starts_[row + 1]; ++entry) {
      if (is_placed_[entry] == 0 && is_in_part(row, columns_[entry])) {
        fail(Status::argument, "the storage has no position for row ", row + base, ", column ",
             columns_[entry] + base, ", which the matrix has in ", name_of(part_));
      }
    }
  }
  return {*structure_.queue, sources_};
}

void Storage::store(Matrix &matrix, Update update, const Buffer &values) {
  require(matrix.shared_structure() == structure_,
          "matrix has another pattern than the one that storage was made for");
  matrix.require_no_couplings();
  values.require_holds(structure_->device(), ValueType::float64, map_.count(), "values");
  // An entry of a tied equation is a sum, which the CSR form takes.
  const bool has_ties = !structure_->numbering.ties.empty();
  map_.apply(*structure_->queue, has_ties ? matrix.values_as_csr() : matrix.values_for_reading(),
             update, values, matrix.prescribed_diagonal());
}

void Storage::store_host(Matrix &matrix, Update update, double *values, int64_t count) {
  const auto access = update == Update::add ? HostArray::Access::update : HostArray::Access::write;
  host_form_.run(*structure_->queue,
                 {{"values", "count", values, count, map_.count(), ValueType::float64, access}},
                 [&](std::span<const Buffer> buffers) { store(matrix, update, buffers[0]); });
}

} // namespace ferry::linalg
