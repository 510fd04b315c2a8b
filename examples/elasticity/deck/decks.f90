!> What a deck says, in its own order and labels. Nothing is looked up yet, because a row may refer
!> to something that is defined further down.
module decks
  use, intrinsic :: iso_fortran_env, only: int64
  use deck_scopes, only: deck_scope
  use deck_sets, only: set_table
  use element_types, only: most_faces
  use lists, only: integer_list, real_list
  use models, only: mode_request
  use name_tables, only: name_table
  implicit none
  private

  !> Nodes, or elements.
  type, public :: labelled_items
    type(integer_list) :: labels, places
    type(set_table) :: sets
  end type

  !> Rows that give nodes or elements a value, such as the supports in one direction.
  type, public :: targeted_values
    type(integer_list) :: targets
    type(real_list) :: values
  end type

  !> A constant of each material that only some loads use. A fault in its card counts only then.
  type, public :: material_constants
    type(real_list) :: values
    type(integer_list) :: faults, fault_places  ! 0, or a number in fault_texts
    type(name_table) :: fault_texts
  end type

  !> The *MATERIAL cards, in order.
  type, public :: material_list
    type(integer_list) :: names, places
    type(real_list) :: moduli, ratios  ! a modulus of 0 until *ELASTIC gives one
    type(material_constants) :: densities, expansions  ! -1 and 0 until a card gives one
  end type

  !> The rows of the *SURFACE cards, chained from the last of each surface.
  type, public :: surface_list
    type(name_table) :: names, set_names
    type(integer_list) :: last_rows  ! by surface
    type(integer_list) :: previous_rows, places
    type(integer_list) :: faces         ! 0 if the row gives no face of a solid
    type(integer_list) :: labels, sets  ! one of the two is 0
  end type

  !> The *EQUATION cards. The lists after the first have an item for each term.
  type, public :: equation_list
    type(integer_list) :: last_terms, targets, freedoms
    type(real_list) :: coefficients
  end type

  !> The *TRANSFORM cards.
  type, public :: transform_list
    type(integer_list) :: targets, is_cylindrical
    type(real_list) :: points  ! six numbers each
  end type

  !> The *RIGID BODY cards, and the targets that they name, each set with the number of its card.
  type, public :: rigid_body_list
    type(integer_list) :: places, references, rotations  ! 0 for a node that is not given
    type(integer_list) :: node_sets, node_set_bodies, element_sets, element_set_bodies
  end type

  type, public :: input_deck
    integer(int64) :: place = 0  ! the main file
    type(deck_scope) :: scope
    type(labelled_items) :: nodes, elements
    type(real_list) :: coordinates
    type(integer_list) :: element_types, connectivity
    type(name_table) :: material_names
    type(material_list) :: materials
    type(integer_list) :: section_targets, section_material_names
    type(targeted_values) :: supports(6), loads(6), initial_temperatures, temperatures
    type(targeted_values) :: pressures(most_faces), gravity(3)
    ! The centrifugal acceleration at the origin, in column 0, and its gradient along each axis.
    type(targeted_values) :: centrifugal(3, 0:3)
    type(mode_request) :: modes
    integer(int64) :: frequency_place = 0
    type(surface_list) :: surfaces
    type(targeted_values) :: surface_pressures(most_faces), tractions(3, most_faces)
    type(equation_list) :: equations
    type(transform_list) :: transforms
    type(rigid_body_list) :: rigid_bodies
    type(integer_list) :: rotated_targets(4:6)  ! whose rows need their nodes to have that rotation
  end type

end module
