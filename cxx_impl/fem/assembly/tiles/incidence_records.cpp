#include "fem/assembly/tiles/incidence_records.hpp"

#include "core/process/large_vectors.hpp"
#include "core/process/threads.hpp"
#include "core/sizes.hpp"
#include "fem/assembly/tiles/triangle_strip.hpp"

#include <algorithm>

namespace ferry::fem {
namespace {

using Kind = RecordFormat::Kind;
using Words = std::vector<uint32_t>;

constexpr int64_t tiles_per_thread = 256;
/// A work-item loads their nodes at once; more would take too many registers.
constexpr int32_t steps_per_record = 4;
// The flags of a step.
constexpr uint32_t keeps_oldest = 1;
constexpr uint32_t adds_element = 2;
constexpr int flag_bits = 2;

/// Writes the strip of one node after another.
class StripWriter {
public:
  StripWriter(const RecordFormat &format, const ElementGroup &group)
      : format_(format), group_(group) {}

  void write(std::span<const int32_t> row, std::span<const int32_t> entries, Words &words) {
    row_ = row;
    words.clear();
    write_strip(entries, words);
  }

private:
  int32_t slot_of(int32_t node) const {
    return static_cast<int32_t>(std::ranges::lower_bound(row_, node) - row_.begin());
  }

  /// Adds a record of zeros.
  uint32_t *append(Words &words) const {
    words.resize(words.size() + format_.words);
    return &words[words.size() - format_.words];
  }

  void pack(uint32_t *words, int32_t index, uint32_t value) const {
    const int32_t bit = index * format_.packed_bits;
    words[bit / 32] |= value << bit % 32;
  }

  void write_strip(std::span<const int32_t> entries, Words &words) {
    triangles_.clear();
    for (const int32_t entry : entries) {
      const auto other = [&](int32_t flip) { return slot_of(group_.nodes[entry ^ flip]); };
      triangles_.push_back({other(1), other(2), other(3)});
    }
    // The zeros that fill the last record are steps that add nothing.
    uint32_t *record = nullptr;
    for (int32_t index = 0;
         const TriangleStrip::Step &step : strip_.walk(triangles_, std::ssize(row_))) {
      record = index == 0 ? append(words) : record;
      const bool adds = step.triangle != TriangleStrip::Step::none;
      pack(record, index,
           step.corner << flag_bits | (adds ? adds_element : 0) |
               (step.keeps_oldest ? keeps_oldest : 0));
      record[format_.head_words + index] = adds ? entries[step.triangle] / 4 : 0;
      index = (index + 1) % steps_per_record;
    }
  }

  const RecordFormat &format_;
  const ElementGroup &group_;
  std::span<const int32_t> row_;
  std::vector<TriangleStrip::Triangle> triangles_;
  TriangleStrip strip_;
};

Words interleave(std::span<const Words> of_nodes) {
  size_t longest = 0;
  for (const Words &words : of_nodes) {
    longest = std::max(longest, words.size());
  }
  Words tile(of_nodes.size() * longest, IncidenceRecords::none);
  for (size_t node = 0; node < of_nodes.size(); ++node) {
    for (size_t word = 0; word < of_nodes[node].size(); ++word) {
      tile[node + word * of_nodes.size()] = of_nodes[node][word];
    }
  }
  return tile;
}

/// A strip is a search whose length is not known beforehand, which suits the host.
IncidenceRecords write_strips(Queue &queue, const RecordFormat &format,
                              std::span<const int32_t> tile_nodes,
                              const linalg::BlockPattern &pattern, const ElementGroup &group,
                              const HostIncidences &incidences) {
  std::vector<Words> tiles(tile_nodes.size() - 1);
  parallel_for(std::ssize(tiles), tiles_per_thread, [&](int64_t begin, int64_t end) {
    StripWriter writer(format, group);
    std::vector<Words> of_nodes;
    for (int64_t tile = begin; tile < end; ++tile) {
      of_nodes.resize(tile_nodes[tile + 1] - tile_nodes[tile]);
      for (int32_t node = tile_nodes[tile]; Words & words : of_nodes) {
        writer.write(pattern.row(node), incidences.of(node), words);
        ++node;
      }
      tiles[tile] = interleave(of_nodes);
    }
  });
  std::vector<int64_t> starts{0};
  for (const Words &tile : tiles) {
    starts.push_back(starts.back() + std::ssize(tile));
  }
  Words words = large_zeros<uint32_t>(starts.back());
  parallel_for(std::ssize(tiles), tiles_per_thread, [&](int64_t begin, int64_t end) {
    for (int64_t tile = begin; tile < end; ++tile) {
      std::ranges::copy(tiles[tile], words.begin() + starts[tile]);
    }
  });
  tiles.clear();
  return {upload(queue, starts), upload(queue, words)};
}

} // namespace

RecordFormat::RecordFormat(Kind kind, int32_t node_count, int64_t longest_row) : kind(kind) {
  // A spare slot keeps a word of steps from being IncidenceRecords::none.
  const int64_t values = kind == Kind::strip ? (longest_row + 1) << flag_bits : longest_row;
  while (packed_bits < 32 && values > int64_t{1} << packed_bits) {
    packed_bits *= 2;
  }
  const auto packed_words = [&](int64_t count) {
    return static_cast<int32_t>(divide_up(count * packed_bits, 32));
  };
  head_words = kind == Kind::strip ? packed_words(steps_per_record) : 1 + packed_words(node_count);
  words = head_words + (kind == Kind::strip ? steps_per_record : 0);
}

void RecordFormat::define_in(Source &source) const {
  source.define("HAS_STRIP_RECORDS", kind == Kind::strip)
      .define("HAS_HEX8_RECORDS", kind == Kind::hex8)
      .define("PACKED_BITS", packed_bits)
      .define("HEAD_WORDS", head_words)
      .define("RECORD_WORDS", words)
      .define("NO_RECORD", concat(IncidenceRecords::none, 'u'))
      .define("KEEPS_OLDEST", keeps_oldest)
      .define("ADDS_ELEMENT", adds_element)
      .define("FLAG_BITS", flag_bits);
}

IncidenceRecords write_records(VectorKernels &kernels, const RecordFormat &format,
                               const std::vector<int32_t> &tile_nodes,
                               const linalg::DevicePattern &pattern, const ElementGroup &group,
                               const Incidences &incidences) {
  Queue &queue = kernels.queue();
  if (format.kind == Kind::strip) {
    return write_strips(queue, format, tile_nodes,
                        {pattern, download<int32_t>(queue, pattern.columns)}, group,
                        incidences.to_host(queue));
  }
  const auto tile_count = static_cast<int32_t>(tile_nodes.size() - 1);
  std::vector<int64_t> starts{0};
  for (int32_t tile = 0; tile < tile_count; ++tile) {
    int64_t most = 0;
    for (int32_t node = tile_nodes[tile]; node < tile_nodes[tile + 1]; ++node) {
      most = std::max<int64_t>(most, incidences.count_of(node));
    }
    starts.push_back(starts.back() +
                     most * format.words * (tile_nodes[tile + 1] - tile_nodes[tile]));
  }
  const Buffer first_nodes = upload(queue, tile_nodes);
  IncidenceRecords records{upload(queue, starts),
                           Buffer(queue.device(), ValueType::int32, starts.back())};
  kernels.launch("write_records", pattern.node_count(), group.reference.node_count,
                 int32_t{format.kind == Kind::hex8}, format.packed_bits, tile_count, first_nodes,
                 records.tile_starts, incidences.connectivity, incidences.device_starts,
                 incidences.entries, pattern.device_row_starts, pattern.columns, records.words);
  queue.finish();
  return records;
}

} // namespace ferry::fem
