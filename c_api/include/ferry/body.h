/**
 * @file
 * Nonlinear solids: plasticity, large strain and your own material routines, on the device.
 *
 * A body is such a solid. It takes its mesh, equation numbers, prescribed unknowns, material
 * numbers and loads from a finite-element plan. It keeps two states. The committed state is the
 * last one that you accepted, and starts undeformed. An update runs the material once at each Gauss
 * point, from the committed state to a new displacement, and gives a trial state, which you commit
 * or roll back. Forces, tangents and results belong to the present state: the trial state if there
 * is one, and otherwise the committed state.
 *
 * Unless a call says otherwise, a vector holds doubles, one for each equation of the plan.
 */
#ifndef FERRY_BODY_H
#define FERRY_BODY_H

#include "ferry/fem.h"
#include "ferry/solver.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A nonlinear solid: its materials, and its state at every Gauss point. */
typedef struct {
  int64_t id;
} ferry_body;

/** Whether equilibrium holds in the undeformed body or in the deformed one. */
typedef int32_t ferry_kinematics;
enum {
  FERRY_SMALL_STRAIN = 7050001, /**< Strains and rotations are small. */
  FERRY_LARGE_STRAIN = 7050002  /**< Both may be large, and pressure follows the faces. */
};

/** How linear bricks and quadrilaterals find their strains. Other elements are always plain. */
typedef int32_t ferry_formulation;
enum {
  FERRY_PLAIN_ELEMENTS = 7051001, /**< From the shape functions alone. */
  FERRY_MEAN_DILATATION =
      7051002, /**< B-bar, or F-bar at large strain; for plasticity and rubber. */
  FERRY_INCOMPATIBLE_MODES = 7051003 /**< With nine inner modes in each brick; for bending. */
};

/** What a body keeps of the materials' tangents. */
typedef int32_t ferry_tangent;
enum {
  FERRY_SYMMETRIC_TANGENT = 7052001,   /**< The symmetric part, as FERRY_CG needs. */
  FERRY_UNSYMMETRIC_TANGENT = 7052002, /**< The whole tangent. */
  FERRY_NO_TANGENT = 7052003           /**< Nothing, for explicit dynamics. */
};

/**
 * Creates a body on the mesh of a plan. Give each material a law before the first update. Once a
 * state has been committed, the plan's elements and their material numbers cannot change.
 *
 * @param[in] fem A plan for FERRY_ELASTICITY. Its own table of materials is not used.
 * @param[in] kinematics Small or large strain.
 * @param[out] body The new body.
 */
ferry_status ferry_body_create(ferry_fem fem, ferry_kinematics kinematics, ferry_body *body);

/**
 * Releases a body.
 *
 * @param[in,out] body The body, which the call sets to null. A null handle is allowed.
 */
ferry_status ferry_body_destroy(ferry_body *body);

/**
 * Chooses the formulation of FERRY_HEX8 and FERRY_QUAD4. A FERRY_HEX8 with one Gauss point always
 * has the mean strain and hourglass control. This cannot change once a state has been committed.
 *
 * @param[in] body The body.
 * @param[in] formulation The choice. The default is FERRY_PLAIN_ELEMENTS.
 */
ferry_status ferry_body_set_formulation(ferry_body body, ferry_formulation formulation);

/**
 * Sets the stiffness of the hourglass control in bricks with one Gauss point.
 *
 * @param[in] body The body.
 * @param[in] factor From 0 to 1; 0.05 by default. At 1, an elastic cube bends as it should.
 */
ferry_status ferry_body_set_hourglass_factor(ferry_body body, double factor);

/**
 * Chooses what the body keeps of the tangents. The choice changes how fast Newton's method
 * converges, but not its answer. It cannot change once a state has been committed.
 *
 * @param[in] body The body.
 * @param[in] tangent The choice. The default is FERRY_SYMMETRIC_TANGENT.
 */
ferry_status ferry_body_set_tangent(ferry_body body, ferry_tangent tangent);

/**
 * Sets the factor by which ferry_body_add_loads() multiplies the plan's loads. The tangent takes
 * the pressures with the same factor. A ferry_newton does not use it.
 *
 * @param[in] body The body.
 * @param[in] factor Any finite number; 1 by default.
 */
ferry_status ferry_body_set_load_factor(ferry_body body, double factor);

/**
 * Finds the trial state for a displacement, and waits for it. An unknown without an equation gets
 * its prescribed value. If a material fails or asks for a smaller increment, or an element turns
 * inside out, the error names the element and the point, and the body has no trial state.
 *
 * @param[in] body The body.
 * @param[in] displacement The whole displacement from the undeformed body.
 * @param[in] dt The time since the committed state, at least 0.
 */
ferry_status ferry_body_update(ferry_body body, ferry_buffer displacement, double dt);

/**
 * Same as ferry_body_update(), but takes a host array in place of a buffer.
 *
 * @param[in] body The body.
 * @param[in] displacement {length count} The whole displacement from the undeformed body.
 * @param[in] count The length of `displacement`, which is at least the number of equations.
 * @param[in] dt The time since the committed state, at least 0.
 */
ferry_status ferry_body_update_host(ferry_body body, const double *displacement, int64_t count,
                                    double dt);

/**
 * Tells whether to try a smaller increment after an update has failed.
 *
 * @param[in] body The body.
 * @param[out] ratio The factor by which to multiply the increment, such as the least PNEWDT. It is
 * 1 if the latest update succeeded, or if a smaller increment will not help.
 */
ferry_status ferry_body_get_step_ratio(ferry_body body, double *ratio);

/**
 * Makes the trial state the committed one, and advances the time by that of the update.
 *
 * @param[in] body The body, with a trial state.
 */
ferry_status ferry_body_commit(ferry_body body);

/**
 * Discards the trial state, if there is one.
 *
 * @param[in] body The body.
 */
ferry_status ferry_body_roll_back(ferry_body body);

/**
 * Rolls back, and starts the next step of the analysis, if the present one has a committed
 * increment. This matters only to a UMAT or a VUMAT that reads the number or the time of the step.
 * A ferry_newton does not call it.
 *
 * @param[in] body The body.
 */
ferry_status ferry_body_begin_step(ferry_body body);

/**
 * Queues the integration of the internal force. In equilibrium it equals the loads, and on a
 * prescribed equation the loads plus the reaction.
 *
 * @param[in] body The body.
 * @param[in] force The result.
 */
ferry_status ferry_body_get_internal_force(ferry_body body, ferry_buffer force);

/**
 * Same as ferry_body_get_internal_force(), but takes a host array in place of a buffer.
 *
 * @param[in] body The body.
 * @param[in,out] force {length count} The result.
 * @param[in] count The length of `force`, which is at least the number of equations.
 */
ferry_status ferry_body_get_internal_force_host(ferry_body body, double *force, int64_t count);

/**
 * Queues the integration of the plan's loads, times the load factor. They are added to `rhs`,
 * except in prescribed equations. At large strain, pressures act on the deformed faces; body loads
 * and tractions keep their size and direction.
 *
 * @param[in] body The body.
 * @param[in] rhs The vector to which the loads are added.
 */
ferry_status ferry_body_add_loads(ferry_body body, ferry_buffer rhs);

/**
 * Same as ferry_body_add_loads(), but takes a host array in place of a buffer.
 *
 * @param[in] body The body.
 * @param[in,out] rhs {length count} The vector to which the loads are added.
 * @param[in] count The length of `rhs`, which is at least the number of equations.
 */
ferry_status ferry_body_add_loads_host(ferry_body body, double *rhs, int64_t count);

/**
 * Queues the assembly of the tangent, which replaces the matrix's values. The tangent is the
 * derivative of the internal force less the loads, as of the latest update. A right-hand side for
 * this matrix is a residual, so it needs no ferry_fem_apply_prescribed().
 *
 * @param[in] body The body, which has not been rolled back since its latest update.
 * @param[in] matrix A matrix that was created from the body's plan.
 */
ferry_status ferry_body_assemble(ferry_body body, ferry_matrix matrix);

/**
 * Queues the product of the tangent with a vector, without a matrix. Prescribed equations count as
 * any others here. Plain elements with FERRY_LAW_HOOKE at small strain need no update before it.
 *
 * @param[in] body The body, which has not been rolled back since its latest update.
 * @param[in] in The vector.
 * @param[in] out The product. It must not overlap `in`.
 */
ferry_status ferry_body_multiply(ferry_body body, ferry_buffer in, ferry_buffer out);

/**
 * Same as ferry_body_multiply(), but takes host arrays in place of buffers.
 *
 * @param[in] body The body.
 * @param[in] in {length in_count} The vector.
 * @param[in] in_count The length of `in`, which is at least the number of equations.
 * @param[in,out] out {length out_count} The product.
 * @param[in] out_count The length of `out`, which is at least the number of equations.
 */
ferry_status ferry_body_multiply_host(ferry_body body, const double *in, int64_t in_count,
                                      double *out, int64_t out_count);

/**
 * Makes later solves use ferry_body_multiply() in place of the product with the solver's matrix,
 * as ferry_solver_set_operator() does with a function. That call also removes it again.
 *
 * @param[in] solver A solver with as many equations as the body's plan, on the same queue.
 * @param[in] body The body.
 */
ferry_status ferry_solver_set_body(ferry_solver solver, ferry_body body);

/**
 * Returns a time step with which the central difference method is stable. It is a lower bound for
 * the elastic moduli and the present shape, and is usually about half of the true limit.
 *
 * @param[in] body The body.
 * @param[in] masses The mass of each equation, as from ferry_fem_get_lumped_mass().
 * @param[out] step The time step.
 */
ferry_status ferry_body_get_stable_step(ferry_body body, ferry_buffer masses, double *step);

/**
 * Same as ferry_body_get_stable_step(), but takes a host array in place of a buffer.
 *
 * @param[in] body The body.
 * @param[in] masses {length count} The mass of each equation.
 * @param[in] count The length of `masses`, which is at least the number of equations.
 * @param[out] step The time step.
 */
ferry_status ferry_body_get_stable_step_host(ferry_body body, const double *masses, int64_t count,
                                             double *step);

#ifdef __cplusplus
}
#endif

#endif
