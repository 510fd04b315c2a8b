// The sparsity pattern of meshes that are large enough to be planned on several threads.
#include "box_mesh.h"

enum { NODES = 120000, BRICKS = 150000, TETRAHEDRA = 20000 };

/// Each element's nodes are near each other, and may repeat. Every tenth node stays unused.
static int32_t *draw_elements(int64_t count, int nodes_each) {
  int32_t *nodes = allocate(count * nodes_each, sizeof *nodes);
  for (int64_t element = 0; element < count; ++element) {
    const int64_t first = random_integer(0, NODES - 32);
    for (int place = 0; place < nodes_each; ++place) {
      const int64_t node = first + random_integer(0, 30);
      nodes[element * nodes_each + place] = (int32_t)(node % 10 == 0 ? node + 1 : node);
    }
  }
  return nodes;
}

/// Bit 32 + d of a node's word is set if it shares an element with the node d after it.
static void couple(const int32_t *nodes, int64_t count, int nodes_each, uint64_t *bands) {
  for (int64_t entry = 0; entry < count * nodes_each; ++entry) {
    for (int place = 0; place < nodes_each; ++place) {
      const int32_t other = nodes[entry - entry % nodes_each + place];
      bands[nodes[entry]] |= (uint64_t)1 << (32 + other - nodes[entry]);
    }
  }
}

static void check_pattern(ferry_matrix matrix, const uint64_t *bands) {
  int64_t count;
  OK(ferry_matrix_get_entry_count(matrix, &count));
  int32_t *starts = allocate(NODES + 1, sizeof *starts);
  int32_t *columns = allocate(count, sizeof *columns);
  OK(ferry_matrix_get_csr_pattern(matrix, FERRY_INT32, starts, NODES + 1, columns, count));
  for (int node = 0; node < NODES; ++node) {
    int32_t at = starts[node];
    for (int bit = 0; bit < 64; ++bit) {
      if (bands[node] >> bit & 1) {
        assert_true(at < starts[node + 1]);
        assert_int_equal(columns[at++], node + bit - 32);
      }
    }
    assert_int_equal(at, starts[node + 1]);
  }
  free(columns);
  free(starts);
}

TEST(two_nodes_are_coupled_if_an_element_has_both) {
  seed_random(1);
  int32_t *bricks = draw_elements(BRICKS, 8);
  int32_t *tetrahedra = draw_elements(TETRAHEDRA, 10);
  uint64_t *bands = allocate(NODES, sizeof *bands);
  couple(bricks, BRICKS, 8, bands);
  couple(tetrahedra, TETRAHEDRA, 10, bands);

  ferry_fem fem;
  ferry_matrix matrix;
  OK(ferry_fem_create(queue, FERRY_DIFFUSION, NODES, 0, &fem));
  OK(ferry_fem_add_elements(fem, FERRY_HEX8, 8, FERRY_INT32, bricks, (int64_t)8 * BRICKS));
  OK(ferry_fem_add_elements(fem, FERRY_TET10, 4, FERRY_INT32, tetrahedra,
                            (int64_t)10 * TETRAHEDRA));
  OK(ferry_fem_create_matrix(fem, &matrix));
  check_pattern(matrix, bands);
  OK(ferry_matrix_destroy(&matrix));
  OK(ferry_fem_destroy(&fem));
  free(bands);
  free(tetrahedra);
  free(bricks);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(two_nodes_are_coupled_if_an_element_has_both),
  };
  return RUN_ON_DEVICE(tests);
}
