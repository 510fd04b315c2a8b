// Hands the parts of a system to the rank that drives their card.
#pragma once

#include "linalg/merging/merged_parts.hpp"
#include "linalg/merging/merger.hpp"
#include "mpi/linalg/sharing.hpp"
#include "mpi/sharing/handover.hpp"

namespace ferry::mpi {

/// The first merge plans the merged matrix. Destruction is collective.
class RankMerger final : public linalg::Merger {
public:
  /// The partition outlives this. It is not collective.
  RankMerger(const std::shared_ptr<Communicator> &communicator, linalg::Partition &partition,
             Sharing sharing)
      : communicator_(communicator), partition_(partition), sharing_(std::move(sharing)),
        handover_(communicator) {}

  const std::shared_ptr<linalg::Partition> &drivers() const override { return drivers_; }
  bool merge(linalg::Matrix &part, linalg::MergedMatrix &merged) override;
  void gather(const Buffer &part, Copies copies, const Buffer &merged) override;
  void gather_rhs(linalg::Matrix &part, const Buffer &rhs, const Buffer &merged) override;
  void scatter(const Buffer &merged, int64_t vector_count, const Buffer &part) override;
  std::vector<double> drive(ProgressCallback progress, const Work &work) override;

private:
  /// What the ranks that have nodes agree in.
  struct Kind {
    int32_t components;
    int32_t dimensions;
    int32_t mode_count;
  };

  void plan(const linalg::Matrix &part, int32_t components);
  void merge_values(const linalg::Matrix &part, const Kind &kind, linalg::Matrix *merged);
  void merge_couplings(const linalg::Matrix &part, linalg::Matrix *merged);
  void merge_constraints(linalg::Matrix &part, linalg::Matrix *merged);
  Parcel parcel_of(const Buffer &part, int64_t vector_count, Parcel::Access access) const;

  std::shared_ptr<Communicator> communicator_;
  linalg::Partition &partition_;
  Sharing sharing_;
  Handover handover_;
  /// This rank's, from the plan on.
  std::optional<int64_t> equation_count_;
  // These two are on a driver alone.
  std::unique_ptr<linalg::MergedParts> parts_;
  std::shared_ptr<linalg::Partition> drivers_;
};

} // namespace ferry::mpi
