#include "solvers/multigrid/row_exchange.hpp"

#include "runtime/memory/transfer.hpp"

#include <algorithm>
#include <bit>

namespace ferry::solvers::multigrid {

// Whole nodes are sent, so each receiver is told which row of its message is that of each unknown.
RowExchange::RowExchange(Context &context, int32_t block_size, const linalg::IndexLists &sent,
                         const linalg::IndexLists &received, int64_t node_count)
    : context_(context) {
  const int64_t size = block_size;
  const linalg::IntegerMessages places = context.partition().peers()->deliver(context.agree([&] {
    linalg::IntegerMessages messages;
    std::vector<Entry> entries;
    int64_t first = 0;
    for (const auto &[peer, unknowns] : sent) {
      std::map<int64_t, int64_t> slots;
      for (const int32_t unknown : unknowns) {
        const int64_t slot = slots.emplace(unknown / size, std::ssize(slots)).first->second;
        messages[peer].push_back(slot * size + unknown % size);
        entries.push_back({first * size + messages[peer].back(), unknown, 1});
      }
      first += node_counts_[peer] = std::ssize(slots);
    }
    selection_ = matrix_of_entries(context.queue(), first, block_size, std::move(entries));
    return messages;
  }));
  context.agree([&] {
    std::vector<Entry> entries;
    int64_t first = 0;
    for (const auto &[peer, rows] : places) {
      const std::vector<int32_t> &unknowns = received.at(peer);
      for (size_t index = 0; index < rows.size(); ++index) {
        entries.push_back({unknowns[index], first * size + rows[index], 1});
      }
      first += std::ranges::max(rows) / size + 1;
    }
    placement_ = matrix_of_entries(context.queue(), node_count, block_size, std::move(entries));
  });
}

BlockMatrix RowExchange::operator()(Products &products, const BlockMatrix &matrix,
                                    const BlockMatrix *addend) const {
  const int64_t block_values = int64_t{products.sizes().fine} * products.sizes().coarse;
  const linalg::IntegerMessages messages = context_.partition().peers()->deliver(
      context_.agree([&] { return pack(products.multiply(selection_, matrix), block_values); }));
  return context_.agree([&] {
    return products.multiply(placement_, unpack(messages, block_values), addend != nullptr ? 1 : 0,
                             addend);
  });
}

// Each row is sent as its length, its columns and the bits of its values.
linalg::IntegerMessages RowExchange::pack(const BlockMatrix &rows, int64_t block_values) const {
  const auto starts = download<int64_t>(context_.queue(), rows.pattern.starts);
  const auto columns = download<int32_t>(context_.queue(), rows.pattern.columns);
  const auto values = download<double>(context_.queue(), rows.values);
  linalg::IntegerMessages messages;
  int64_t row = 0;
  for (const auto &[peer, count] : node_counts_) {
    std::vector<int64_t> &message = messages[peer];
    for (const int64_t end = row + count; row < end; ++row) {
      message.push_back(starts[row + 1] - starts[row]);
      message.insert(message.end(), columns.begin() + starts[row],
                     columns.begin() + starts[row + 1]);
      std::transform(values.begin() + starts[row] * block_values,
                     values.begin() + starts[row + 1] * block_values, std::back_inserter(message),
                     std::bit_cast<int64_t, double>);
    }
  }
  return messages;
}

BlockMatrix RowExchange::unpack(const linalg::IntegerMessages &messages,
                                int64_t block_values) const {
  std::vector<int64_t> starts{0};
  std::vector<int32_t> columns;
  std::vector<double> values;
  for (const auto &[peer, message] : messages) {
    for (auto next = message.begin(); next != message.end();) {
      const int64_t length = *next++;
      starts.push_back(starts.back() + length);
      std::transform(next, next + length, std::back_inserter(columns),
                     [](int64_t column) { return static_cast<int32_t>(column); });
      next += length;
      std::transform(next, next + length * block_values, std::back_inserter(values),
                     std::bit_cast<double, int64_t>);
      next += length * block_values;
    }
  }
  Queue &queue = context_.queue();
  return {{upload(queue, starts), upload(queue, columns)}, upload(queue, values)};
}

} // namespace ferry::solvers::multigrid
