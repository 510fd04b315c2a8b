#include "fem/planning_source.hpp"

#include "fem/assembly/teams/team_division.hpp"
#include "fem/assembly/tiles/incidence_records.hpp"
#include "fem/mesh/pattern.hpp"

namespace ferry::fem {

Source planning_source() {
  return Source()
      .define("NODES_PER_ITEM", nodes_per_pattern_item)
      .define("NO_RECORD", concat(IncidenceRecords::none, 'u'))
      .define("PLACE_BITS", TeamDivision::place_bits)
      .define("FIRST_TURN", TeamDivision::first_turn)
      .include("fem/mesh/pattern.cl")
      .include("fem/assembly/tiles/write_records.cl")
      .include("fem/assembly/teams/write_places.cl");
}

} // namespace ferry::fem
