/**
 * @file
 * The Helmholtz solver of ferry/helmholtz.h for a distributed grid. Its results equal those of the
 * serial solver to rounding error.
 *
 * All ranks must pass the same settings. Values outside a rank's box are neither used nor changed.
 * A rank whose local array is empty may pass null buffers to a solve.
 */
#ifndef FERRY_MPI_HELMHOLTZ_H
#define FERRY_MPI_HELMHOLTZ_H

#include "ferry/helmholtz.h"
#include "ferry_mpi/decomposition.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A plan for one decomposition, type and set of walls. */
typedef struct {
  int64_t id;
} ferry_mpi_helmholtz;

/**
 * Creates a plan, with the defaults of ferry_helmholtz_create(). Collective.
 *
 * @param[in] decomposition The decomposition of the grid, including the position of this rank's box
 *   in its local arrays.
 * @param[in] type FERRY_FLOAT or FERRY_DOUBLE.
 * @param[in] spacing {length 3} The widths of a cell along x, y and z.
 * @param[in] walls {length 6} The conditions at the low and the high end of x, then of y, then of
 * z.
 * @param[out] helmholtz The new plan.
 */
ferry_status ferry_mpi_helmholtz_create(ferry_mpi_decomposition decomposition, ferry_type type,
                                        const double spacing[3], const ferry_wall walls[6],
                                        ferry_mpi_helmholtz *helmholtz);

/**
 * Releases a plan. Collective.
 *
 * @param[in,out] helmholtz The plan, which the call sets to null. A null handle is allowed.
 */
ferry_status ferry_mpi_helmholtz_destroy(ferry_mpi_helmholtz *helmholtz);

/**
 * Sets the shift. Changing it before every solve costs little. Collective.
 *
 * @param[in] helmholtz The plan.
 * @param[in] shift It must not be negative; 0 by default.
 */
ferry_status ferry_mpi_helmholtz_set_shift(ferry_mpi_helmholtz helmholtz, double shift);

/**
 * Says where the values lie, as ferry_helmholtz_set_centring() does. Collective.
 *
 * @param[in] helmholtz The plan.
 * @param[in] centring {length 3} The choice for each of x, y and z.
 */
ferry_status ferry_mpi_helmholtz_set_centring(ferry_mpi_helmholtz helmholtz,
                                              const ferry_centring centring[3]);

/**
 * Gives the cells along z their own widths, as ferry_helmholtz_set_stretching() does. Collective.
 *
 * @param[in] helmholtz The plan.
 * @param[in] faces {length count} The increasing z of all the faces of the global grid.
 * @param[in] count The global number of cells along z plus 1.
 */
ferry_status ferry_mpi_helmholtz_set_stretching(ferry_mpi_helmholtz helmholtz, const double *faces,
                                                int64_t count);

/**
 * Gives each wall a value that is the same all over it. This replaces any profiles. Collective.
 *
 * @param[in] helmholtz The plan.
 * @param[in] values {length 6} The values, in the order of the walls; 0 for a periodic wall.
 */
ferry_status ferry_mpi_helmholtz_set_wall_values(ferry_mpi_helmholtz helmholtz,
                                                 const double values[6]);

/**
 * Gives one wall a value for each of its points. Every rank passes the same array, for the whole
 * wall, and the plan keeps a copy. Collective.
 *
 * @param[in] helmholtz The plan.
 * @param[in] wall {index} The wall's position in the list of walls.
 * @param[in] values An array with the global shape along the other two axes, without ghost cells.
 */
ferry_status ferry_mpi_helmholtz_set_wall_profile(ferry_mpi_helmholtz helmholtz, int32_t wall,
                                                  ferry_buffer values);

/**
 * Same as ferry_mpi_helmholtz_set_wall_profile(), but takes a host array. Collective.
 *
 * @param[in] helmholtz The plan.
 * @param[in] wall {index} The wall's position in the list of walls.
 * @param[in] values {length count; type ferry_mpi_helmholtz_get_type(helmholtz)} The profile.
 * @param[in] count The length of `values`.
 */
ferry_status ferry_mpi_helmholtz_set_wall_profile_host(ferry_mpi_helmholtz helmholtz, int32_t wall,
                                                       const void *values, int64_t count);

/**
 * Returns the type of a plan's grids.
 *
 * @param[in] helmholtz The plan.
 * @param[out] type The type.
 */
ferry_status ferry_mpi_helmholtz_get_type(ferry_mpi_helmholtz helmholtz, ferry_type *type);

/**
 * Solves the equation. Any work that you queue after this call sees the result. Collective.
 *
 * @param[in] helmholtz The plan.
 * @param[in] f This rank's array of the right-hand side.
 * @param[in] p This rank's array of the solution. It may be the same buffer as `f`.
 */
ferry_status ferry_mpi_helmholtz_solve(ferry_mpi_helmholtz helmholtz, ferry_buffer f,
                                       ferry_buffer p);

/**
 * Same as ferry_mpi_helmholtz_solve(), but takes host arrays. In C, `f` and `p` may be the same
 * address. Collective.
 *
 * @param[in] helmholtz The plan.
 * @param[in] f {length f_count; type ferry_mpi_helmholtz_get_type(helmholtz)} This rank's array of
 * the right-hand side.
 * @param[in] f_count The length of `f`.
 * @param[in,out] p {length p_count; type ferry_mpi_helmholtz_get_type(helmholtz)} This rank's array
 * of the solution.
 * @param[in] p_count The length of `p`.
 */
ferry_status ferry_mpi_helmholtz_solve_host(ferry_mpi_helmholtz helmholtz, const void *f,
                                            int64_t f_count, void *p, int64_t p_count);

/**
 * Same as ferry_mpi_helmholtz_solve(), but the solution replaces the right-hand side. Collective.
 *
 * @param[in] helmholtz The plan.
 * @param[in] values This rank's array, which holds f, and then p.
 */
ferry_status ferry_mpi_helmholtz_solve_in_place(ferry_mpi_helmholtz helmholtz, ferry_buffer values);

/**
 * Same as ferry_mpi_helmholtz_solve_in_place(), but takes a host array. Collective.
 *
 * @param[in] helmholtz The plan.
 * @param[in,out] values {length count; type ferry_mpi_helmholtz_get_type(helmholtz)} This rank's
 * array, which holds f, and then p.
 * @param[in] count The length of `values`.
 */
ferry_status ferry_mpi_helmholtz_solve_in_place_host(ferry_mpi_helmholtz helmholtz, void *values,
                                                     int64_t count);

#ifdef __cplusplus
}
#endif

#endif
