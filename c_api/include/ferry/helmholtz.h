/**
 * @file
 * A direct solver for (shift - laplacian) p = f in a box with walls. It inverts the seven-point
 * stencil to rounding error, as the projection and the implicit diffusion of a flow code need.
 *
 * If the shift is 0 and there is no Dirichlet wall, the operator is singular. The solver then drops
 * the mean of f and returns the p whose mean is 0. Both means are weighted by volume.
 */
#ifndef FERRY_HELMHOLTZ_H
#define FERRY_HELMHOLTZ_H

#include "ferry/buffer.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A plan for one shape, type and set of walls. Its other settings may change between solves. */
typedef struct {
  int64_t id;
} ferry_helmholtz;

/** The boundary condition at one end of an axis. */
typedef int32_t ferry_wall;
enum {
  FERRY_WALL_PERIODIC = 7111000,  /**< The grid repeats. Both ends of the axis must say so. */
  FERRY_WALL_DIRICHLET = 7111001, /**< The wall's value is that of p. */
  FERRY_WALL_NEUMANN = 7111002    /**< The wall's value is the derivative of p along the axis. */
};

/** Where the n values along an axis lie. */
typedef int32_t ferry_centring;
enum {
  FERRY_CENTRED_CELLS = 7112000, /**< At the centres of n cells, half a cell from the walls. */
  FERRY_CENTRED_FACES = 7112001, /**< On the high faces of n cells; the last is on the wall. */
  FERRY_CENTRED_NODES = 7112002  /**< On all faces; the first and the last are on the walls. */
};

/**
 * Creates a plan. By default the values lie at the centres of the cells, and the shift and the
 * walls' values are 0.
 *
 * @param[in] queue The queue that will run the solves. Its device must support double precision.
 * @param[in] type FERRY_FLOAT or FERRY_DOUBLE.
 * @param[in] shape {length 3} The number of values along x, y and z.
 * @param[in] spacing {length 3} The widths of a cell along x, y and z.
 * @param[in] walls {length 6} The conditions at the low and the high end of x, then of y, then of
 * z.
 * @param[out] helmholtz The new plan.
 */
ferry_status ferry_helmholtz_create(ferry_queue queue, ferry_type type, const int64_t shape[3],
                                    const double spacing[3], const ferry_wall walls[6],
                                    ferry_helmholtz *helmholtz);

/**
 * Releases a plan. Work that is already queued still completes.
 *
 * @param[in,out] helmholtz The plan, which the call sets to null. A null handle is allowed.
 */
ferry_status ferry_helmholtz_destroy(ferry_helmholtz *helmholtz);

/**
 * Sets the shift. Changing it before every solve costs little.
 *
 * @param[in] helmholtz The plan.
 * @param[in] shift It must not be negative; 0 by default.
 */
ferry_status ferry_helmholtz_set_shift(ferry_helmholtz helmholtz, double shift);

/**
 * Says where the values lie. Where one lies on a Dirichlet wall, a solve ignores f and sets p to
 * the wall's value. An axis with FERRY_CENTRED_FACES cannot have a Neumann wall at its low end.
 *
 * @param[in] helmholtz The plan.
 * @param[in] centring {length 3} The choice for each of x, y and z.
 */
ferry_status ferry_helmholtz_set_centring(ferry_helmholtz helmholtz,
                                          const ferry_centring centring[3]);

/**
 * Gives the cells along z their own widths, in place of the spacing. A cell's centre is midway
 * between its faces. Set the centring first.
 *
 * @param[in] helmholtz The plan.
 * @param[in] faces {length count} The increasing z of all the cells' faces, both walls included.
 * @param[in] count The number of cells along z plus 1. That is shape[2] + 1, or shape[2] if z has
 *   walls and FERRY_CENTRED_NODES.
 */
ferry_status ferry_helmholtz_set_stretching(ferry_helmholtz helmholtz, const double *faces,
                                            int64_t count);

/**
 * Gives each wall a value that is the same all over it. This replaces any profiles.
 *
 * @param[in] helmholtz The plan.
 * @param[in] values {length 6} The values, in the order of the walls; 0 for a periodic wall.
 */
ferry_status ferry_helmholtz_set_wall_values(ferry_helmholtz helmholtz, const double values[6]);

/**
 * Gives one wall a profile, which is a value for each of its points. The plan keeps a copy.
 *
 * @param[in] helmholtz The plan.
 * @param[in] wall {index} The wall's position in the list of walls.
 * @param[in] values An array with the grid's shape along the other two axes, without ghost cells.
 */
ferry_status ferry_helmholtz_set_wall_profile(ferry_helmholtz helmholtz, int32_t wall,
                                              ferry_buffer values);

/**
 * Same as ferry_helmholtz_set_wall_profile(), but takes a host array.
 *
 * @param[in] helmholtz The plan.
 * @param[in] wall {index} The wall's position in the list of walls.
 * @param[in] values {length count; type ferry_helmholtz_get_type(helmholtz)} The profile.
 * @param[in] count The length of `values`.
 */
ferry_status ferry_helmholtz_set_wall_profile_host(ferry_helmholtz helmholtz, int32_t wall,
                                                   const void *values, int64_t count);

/**
 * Declares that f and p are boxes (rectangular sections) within larger arrays, such as arrays with
 * ghost cells. The values outside the box are neither used nor changed.
 *
 * @param[in] helmholtz The plan.
 * @param[in] shape {length 3} The shape of the larger arrays.
 * @param[in] offset {length 3; optional} The number of values before the box along each axis; 0 by
 *   default.
 */
ferry_status ferry_helmholtz_set_layout(ferry_helmholtz helmholtz, const int64_t shape[3],
                                        const int64_t offset[3]);

/**
 * Returns the type of a plan's grids.
 *
 * @param[in] helmholtz The plan.
 * @param[out] type The type.
 */
ferry_status ferry_helmholtz_get_type(ferry_helmholtz helmholtz, ferry_type *type);

/**
 * Queues a solve.
 *
 * @param[in] helmholtz The plan.
 * @param[in] f The right-hand side.
 * @param[in] p The solution. It may be the same buffer as `f`.
 */
ferry_status ferry_helmholtz_solve(ferry_helmholtz helmholtz, ferry_buffer f, ferry_buffer p);

/**
 * Same as ferry_helmholtz_solve(), but takes host arrays. In C, `f` and `p` may be the same
 * address.
 *
 * @param[in] helmholtz The plan.
 * @param[in] f {length f_count; type ferry_helmholtz_get_type(helmholtz)} The right-hand side.
 * @param[in] f_count The length of `f`.
 * @param[in,out] p {length p_count; type ferry_helmholtz_get_type(helmholtz)} The solution.
 * @param[in] p_count The length of `p`.
 */
ferry_status ferry_helmholtz_solve_host(ferry_helmholtz helmholtz, const void *f, int64_t f_count,
                                        void *p, int64_t p_count);

/**
 * Same as ferry_helmholtz_solve(), but the solution replaces the right-hand side.
 *
 * @param[in] helmholtz The plan.
 * @param[in] values The array that holds f, and then p.
 */
ferry_status ferry_helmholtz_solve_in_place(ferry_helmholtz helmholtz, ferry_buffer values);

/**
 * Same as ferry_helmholtz_solve_in_place(), but takes a host array.
 *
 * @param[in] helmholtz The plan.
 * @param[in,out] values {length count; type ferry_helmholtz_get_type(helmholtz)} The array that
 * holds f, and then p.
 * @param[in] count The length of `values`.
 */
ferry_status ferry_helmholtz_solve_in_place_host(ferry_helmholtz helmholtz, void *values,
                                                 int64_t count);

#ifdef __cplusplus
}
#endif

#endif
