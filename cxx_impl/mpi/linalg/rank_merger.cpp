#include "mpi/linalg/rank_merger.hpp"

#include "linalg/constraints/constraint_input.hpp"
#include "linalg/vectors/device_minima.hpp"
#include "mpi/linalg/gather_lists.hpp"
#include "mpi/linalg/progress_relay.hpp"
#include "mpi/linalg/rank_partition.hpp"
#include "mpi/linalg/sparse_all_to_all.hpp"
#include "mpi/sharing/driving.hpp"

#include <limits>
#include <numeric>

namespace ferry::mpi {
namespace {

namespace merge_role = linalg::merge_role;

/// An extra coupling, or a term of a constraint, by a rank's equations.
struct MatrixEntry {
  int32_t row;
  int32_t column;
  double value;
};

int32_t dimensions_of(const linalg::NodeGeometry &geometry) {
  return geometry.dimensions > 0 && *geometry.coordinates ? geometry.dimensions : 0;
}

Buffer zeros_on(Queue &queue, int64_t count) {
  Buffer buffer(queue.device(), ValueType::float64, count);
  fill_with_zeros(queue, buffer);
  return buffer;
}

/// Each ghost learns the number of its equation on the owner. Collective.
std::vector<linalg::MatrixOfRank::Ghost> name_ghosts(const Ranks &ranks, const Sharing &sharing) {
  const IntegerMessages originals = sparse_all_to_all(ranks, ranks.agree([&] {
    IntegerMessages messages;
    for (const auto &[peer, list] : sharing.owned) {
      messages[peer].assign(list.begin(), list.end());
    }
    return messages;
  }));
  return ranks.agree([&] {
    std::vector<linalg::MatrixOfRank::Ghost> ghosts;
    for (const auto &[owner, list] : sharing.ghosts) {
      for (size_t index = 0; index < list.size(); ++index) {
        ghosts.push_back({list[index], {owner, static_cast<int32_t>(originals.at(owner)[index])}});
      }
    }
    return ghosts;
  });
}

/// Gives a driver the structures of its members' matrices. Collective.
std::vector<linalg::MatrixOfRank>
gather_structures(const Communicator &all, const linalg::Matrix &part, const Sharing &sharing) {
  using linalg::MatrixOfRank;
  const linalg::Structure &s = part.structure();
  MatrixOfRank own;
  own.ghosts = name_ghosts(all, sharing);
  std::vector<MatrixOfRank> matrices;
  all.agree([&] {
    own.pattern = s.download_pattern();
    own.given_equations = s.numbering.given_equations;
    own.is_prescribed = s.numbering.is_prescribed;
    if (const Buffer &ends = part.geometry().edge_ends) {
      own.edge_ends = download<int32_t>(*s.queue, ends);
    }
    for (const auto &[peer, list] : sharing.owned) {
      for (const int32_t equation : list) {
        own.exports.push_back({peer, equation});
      }
    }
    for (const int rank : all.group().member_ranks()) {
      matrices.emplace_back().rank = rank;
    }
  });
  const auto gather = [&](const auto &list_of) {
    auto lists = gather_lists(all, std::move(list_of(own)));
    for (size_t member = 0; member < lists.size(); ++member) {
      list_of(matrices[member]) = std::move(lists[member]);
    }
  };
  gather([](MatrixOfRank & matrix) -> auto & { return matrix.pattern.row_starts; });
  gather([](MatrixOfRank & matrix) -> auto & { return matrix.pattern.columns; });
  gather(std::mem_fn(&MatrixOfRank::given_equations));
  gather(std::mem_fn(&MatrixOfRank::is_prescribed));
  gather(std::mem_fn(&MatrixOfRank::edge_ends));
  gather(std::mem_fn(&MatrixOfRank::ghosts));
  gather(std::mem_fn(&MatrixOfRank::exports));
  return matrices;
}

} // namespace

bool RankMerger::merge(linalg::Matrix &part, linalg::MergedMatrix &merged) {
  const linalg::Structure &s = part.structure();
  // One reduction gives the bounds of these over the ranks. A rank without nodes has no kind.
  enum Fact : size_t { components, dimensions, modes, number, changes, too_large, fact_count };
  const std::array<int64_t, fact_count> own{s.components,
                                            dimensions_of(part.geometry()),
                                            part.geometry().mode_count,
                                            merged.merge_number,
                                            part.layout_revision() != merged.layout_revision ||
                                                    part.constraints().imposed() != merged.imposed
                                                ? 2
                                                : int64_t{part.revision() != merged.revision},
                                            int64_t{merged.too_large_at == part.revision()}};
  std::array<double, 2 * fact_count> bounds{};
  for (size_t fact = 0; fact < fact_count; ++fact) {
    const bool counts = fact > modes || (fact == components ? s.node_count() : s.value_count()) > 0;
    constexpr double none = std::numeric_limits<double>::infinity();
    bounds[2 * fact] = counts ? static_cast<double>(own[fact]) : none;
    bounds[2 * fact + 1] = counts ? -static_cast<double>(own[fact]) : none;
  }
  partition_.minimum(bounds);
  const auto most = [&](Fact fact) { return -bounds[2 * fact + 1]; };
  const auto differs = [&](Fact fact) { return bounds[2 * fact] != most(fact); };
  if (differs(components) || differs(dimensions) || differs(modes) || bounds[2 * too_large] > 0) {
    return false;
  }
  const Kind kind{static_cast<int32_t>(most(components)), static_cast<int32_t>(most(dimensions)),
                  static_cast<int32_t>(most(modes))};

  // The merged matrix is valid only if all ranks last handed over these very matrices together.
  const bool is_new = differs(number) || most(number) == 0;
  merged.merge_number = 0;
  if (!equation_count_) {
    plan(part, kind.components);
  }
  if (is_new || most(changes) > 0) {
    partition_.agree([&] {
      part.require_values();
      if (parts_ && !merged.matrix) {
        merged.matrix = std::make_shared<linalg::Matrix>(parts_->structure(),
                                                         std::make_shared<linalg::Lifting>());
      }
    });
    merge_values(part, kind, merged.matrix.get());
  }
  if (is_new || most(changes) > 1) {
    merge_couplings(part, merged.matrix.get());
    merge_constraints(part, merged.matrix.get());
  }
  merged.revision = part.revision();
  merged.layout_revision = part.layout_revision();
  merged.imposed = part.constraints().imposed();
  merged.merge_number = partition_.count_solve();
  return true;
}

void RankMerger::plan(const linalg::Matrix &part, int32_t components) {
  const Communicator &all = *communicator_;
  const CardGroup &group = all.group();
  const linalg::Structure &s = part.structure();
  const auto origins = group.members().gather_all(linalg::Structure::Origin{all.rank(), s.base});
  const auto sizes = group.members().gather_all(std::max(s.unknown_count(), s.equation_count()));
  all.agree([&] {
    if (std::reduce(sizes.begin(), sizes.end()) >= std::numeric_limits<int32_t>::max()) {
      fail(Status::memory, "the ranks on ", all.device().label(), " have 2^31 unknowns or more");
    }
  });
  std::vector<linalg::MatrixOfRank> matrices = gather_structures(all, part, sharing_);
  Sharing among_cards;
  mpi::drive(all, [&] {
    linalg::MergePlan plan(std::move(matrices), components, sharing_.is_summed,
                           [&](int rank) { return group.group_of(rank); });
    among_cards = std::move(plan.sharing);
    parts_ = std::make_unique<linalg::MergedParts>(all.shared_queue(), std::move(plan), origins);
  });
  mpi::drive(all, [&] {
    drivers_ =
        group.group_count() == 1
            ? std::make_shared<linalg::Partition>()
            : std::make_shared<RankPartition>(all.drivers(), parts_->structure(), among_cards);
  });
  equation_count_ = s.equation_count();
}

void RankMerger::merge_values(const linalg::Matrix &part, const Kind &kind,
                              linalg::Matrix *merged) {
  const linalg::Structure &s = part.structure();
  const linalg::NodeGeometry &geometry = part.geometry();
  Queue &queue = *s.queue;
  // A rank without entries may have any geometry.
  const bool has_coordinates = kind.dimensions > 0 && dimensions_of(geometry) == kind.dimensions;
  const bool has_modes = geometry.mode_count == kind.mode_count;
  std::array parcels{
      Parcel{.count = s.value_count(), .buffer = part.values_for_reading()},
      Parcel{.count = has_coordinates ? s.node_count() * kind.dimensions : 0,
             .buffer = has_coordinates ? *geometry.coordinates : Buffer()},
      parcel_of(geometry.modes, has_modes ? kind.mode_count : 0, Parcel::Access::read)};
  const auto work = [&](std::span<const Joined> joined) {
    const linalg::Structure &whole = merged->structure();
    const Buffer coordinates = zeros_on(queue, whole.node_count() * kind.dimensions);
    const Buffer modes = zeros_on(queue, whole.equation_count() * kind.mode_count);
    fill_with_zeros(queue, merged->values());
    for (int member = 0; member < parts_->count(); ++member) {
      const auto has = [&](const Joined &of) { return of.first[member + 1] > of.first[member]; };
      const auto of = [&](const Joined &in) { return linalg::Run{in.buffer, in.first[member]}; };
      parts_->add_values(member, of(joined[0]), merged->values());
      if (has(joined[1])) {
        parts_->add_coordinates(member, of(joined[1]), kind.dimensions, coordinates);
      }
      if (has(joined[2])) {
        parts_->add_vectors(member, of(joined[2]), kind.mode_count, merge_role::primary, modes);
      }
    }
    merged->set_geometry({.dimensions = kind.dimensions,
                          .coordinates = std::make_shared<Buffer>(coordinates),
                          .modes = modes,
                          .mode_count = kind.mode_count,
                          .edge_ends = parts_->edge_ends()});
    merged->set_content(linalg::Matrix::Content::general);
  };
  // The joined values are as large as the matrix, so the handover must not keep them.
  handover_.run(parcels, work, [&] {
    if (parts_) {
      parcels[0].destination = Buffer(s.device(), ValueType::float64, parts_->value_count());
    }
  });
}

void RankMerger::merge_couplings(const linalg::Matrix &part, linalg::Matrix *merged) {
  const auto lists = gather_lists(*communicator_, communicator_->agree([&] {
    const linalg::ExtraCouplings &own = part.extra_couplings();
    const std::vector<int32_t> &equations = part.structure().numbering.given_equations;
    std::vector<MatrixEntry> entries;
    for (size_t index = 0; index < own.rows.size(); ++index) {
      if (const int32_t row = equations[own.rows[index]];
          partition_.sums_copies() || partition_.owns(row)) {
        entries.push_back({row, equations[own.columns[index]], own.values[index]});
      }
    }
    return entries;
  }));
  mpi::drive(*communicator_, [&] {
    linalg::ExtraCouplings all;
    for (int member = 0; member < parts_->count(); ++member) {
      const std::vector<int32_t> &places = parts_->equation_places(member);
      for (const auto &[row, column, value] : lists[member]) {
        all.rows.push_back(places[row]);
        all.columns.push_back(places[column]);
        all.values.push_back(value);
      }
    }
    const int64_t count = std::ssize(all.rows);
    merged->set_couplings(linalg::read_couplings(
        merged->structure(), {ValueType::int32, all.rows.data(), count, "rows"},
        {ValueType::int32, all.columns.data(), count, "columns"}, all.values.data()));
  });
}

void RankMerger::merge_constraints(linalg::Matrix &part, linalg::Matrix *merged) {
  // This refuses constraints on which the ranks disagree, so any rank's row serves for all.
  partition_.together([&] { linalg::ReducedSystem(part, partition_).update(); });
  // Each row opens with its constant, on the diagonal.
  const auto lists = gather_lists(*communicator_, communicator_->agree([&] {
    std::vector<MatrixEntry> entries;
    if (const auto &imposed = part.constraints().imposed()) {
      const auto &[terms, constants] = imposed->resolution;
      for (size_t place = 0; place < terms.rows.size(); ++place) {
        entries.push_back({terms.rows[place], terms.rows[place], constants[place]});
        for (int64_t entry = terms.starts[place]; entry < terms.starts[place + 1]; ++entry) {
          entries.push_back({terms.rows[place], terms.columns[entry], terms.values[entry]});
        }
      }
    }
    return entries;
  }));
  mpi::drive(*communicator_, [&] {
    linalg::ConstraintList all{
        .dependence = linalg::Dependence::first, .left_sides = {}, .values = {}};
    std::vector<bool> is_listed(merged->structure().equation_count());
    for (int member = 0; member < parts_->count(); ++member) {
      const std::vector<int32_t> &places = parts_->equation_places(member);
      bool is_repeated = false;
      for (const auto &[row, column, value] : lists[member]) {
        if (row == column) {
          is_repeated = is_listed[places[row]];
          is_listed[places[row]] = true;
        }
        if (is_repeated) {
          continue;
        }
        if (row == column) {
          all.left_sides.add_row(static_cast<int32_t>(all.values.size()));
          all.values.push_back(value);
        }
        all.left_sides.add_entry(places[column], row == column ? 1 : -value);
      }
    }
    merged->constraints().set_constraints(merged->shared_structure(), std::move(all));
  });
}

Parcel RankMerger::parcel_of(const Buffer &part, int64_t vector_count,
                             Parcel::Access access) const {
  return {.count = equation_count_.value_or(0) * vector_count, .access = access, .buffer = part};
}

void RankMerger::gather(const Buffer &part, Copies copies, const Buffer &merged) {
  const int32_t role = copies == Copies::parts_of_a_sum ? merge_role::term : merge_role::primary;
  handover_.run(
      std::array{parcel_of(part, 1, Parcel::Access::read)}, [&](std::span<const Joined> joined) {
        fill_with_zeros(communicator_->queue(), merged);
        for (int member = 0; member < parts_->count(); ++member) {
          parts_->add_vectors(member, {joined[0].buffer, joined[0].first[member]}, 1, role, merged);
        }
      });
}

void RankMerger::gather_rhs(linalg::Matrix &part, const Buffer &rhs, const Buffer &merged) {
  const linalg::Lifting &lifting = part.lifting();
  const std::vector<char> accepts = communicator_->group().members().gather_all(
      static_cast<char>(lifting.accepts_values_on_supports(part)));
  const auto work = [&](std::span<const Joined> joined) {
    fill_with_zeros(communicator_->queue(), merged);
    const linalg::DeviceMinima load_on_support(communicator_->queue());
    for (int member = 0; member < parts_->count(); ++member) {
      parts_->add_vectors(member, {joined[0].buffer, joined[0].first[member]}, 1, merge_role::term,
                          merged, accepts[member] != 0 ? 0 : merge_role::support,
                          load_on_support.buffer());
    }
    if (const std::optional<int32_t> equation = load_on_support.read()[0]) {
      linalg::Lifting::refuse_load_on_support(*parts_->structure(), *equation);
    }
  };
  partition_.agree([&] { lifting.require_applied(part, rhs); });
  partition_.together([&] { lifting.require_same_on_all_ranks(part, partition_); });
  handover_.run(std::array{parcel_of(rhs, 1, Parcel::Access::read)}, work);
}

void RankMerger::scatter(const Buffer &merged, int64_t vector_count, const Buffer &part) {
  handover_.run(std::array{parcel_of(part, vector_count, Parcel::Access::write)},
                [&](std::span<const Joined> joined) {
                  for (int member = 0; member < parts_->count(); ++member) {
                    parts_->take_vectors(member, merged, vector_count,
                                         {joined[0].buffer, joined[0].first[member]});
                  }
                });
}

std::vector<double> RankMerger::drive(ProgressCallback progress, const Work &work) {
  const Ranks &members = communicator_->group().members();
  std::vector<double> result;
  ProgressRelay relay(members, progress);
  relay.listen();
  mpi::drive(*communicator_, [&] {
    const std::exception_ptr failure = failure_of([&] { result = work(relay.callback()); });
    relay.end();
    if (failure) {
      std::rethrow_exception(failure);
    }
  });
  size_t count = result.size();
  members.broadcast(&count, sizeof count, 0);
  communicator_->agree([&] { result.resize(count); });
  members.broadcast(result.data(), static_cast<int>(count * sizeof(double)), 0);
  return result;
}

} // namespace ferry::mpi
