!> Prints the model that a deck resolves to, so that the reader is tested without a device. It takes
!> the arguments of elasticity, and writes the coordinates in place of displacements, with
!> no stresses.
program print_model
  use, intrinsic :: iso_fortran_env, only: real64
  use command_line, only: check_outputs, file_paths, parse_arguments
  use deck_reader, only: read_model
  use load_histories, only: load_history
  use mechanisms, only: make_probe
  use models, only: peak_von_mises, static_model
  use output_files, only: publish_outputs
  use result_writers, only: write_table, write_vtk
  use rigid_bodies, only: check_supports
  implicit none
  character(*), parameter :: row = '(*(g0, :, 1x))'
  type(file_paths), save :: paths
  type(static_model), save :: model
  type(load_history), save :: history
  type(static_model), allocatable, save :: probe
  character(:), allocatable, save :: verdict
  integer :: node, direction, b, e, face

  call parse_arguments(paths)
  call read_model(paths%deck, model, history)
  call check_supports(model)
  call check_outputs(paths)
  if (allocated(paths%table)) call write_table(paths%table, model, model%coordinates)
  if (allocated(paths%vtk)) call write_vtk(paths%vtk, model, model%coordinates, &
    spread(spread(0.0_real64, 1, peak_von_mises), 2, model%element_count()))
  call publish_outputs()
  call make_probe(model, probe, verdict)

  do node = 1, model%node_count()
    associate (label => model%node_labels(node))
      print row, 'node', label, model%coordinates(:, node)
      if (abs(model%heating(node)) > 0) print row, 'heating', label, 1, model%heating(node)
      do direction = 1, 3
        if (model%is_prescribed(direction, node)) &
          print row, 'support', label, direction, model%prescribed_values(direction, node)
        if (abs(model%loads(direction, node)) > 0) &
          print row, 'load', label, direction, model%loads(direction, node)
      end do
    end associate
  end do
  if (allocated(probe)) print row, 'probe', probe%element_count()
  do b = 1, size(model%blocks)
    associate (block => model%blocks(b))
      do e = 1, size(block%labels)
        print row, 'element', block%labels(e), trim(block%element%name), &
          model%materials(:, block%materials(e)), model%node_labels(block%nodes(:, e))
        associate (label => block%labels(e), expansion => model%expansions(block%materials(e)))
          if (abs(expansion) > 0) print row, 'expansion', label, 1, expansion
          do face = 1, size(block%pressures, 1)
            if (abs(block%pressures(face, e)) > 0) &
              print row, 'pressure', label, face, block%pressures(face, e)
          end do
          do direction = 1, 3
            if (abs(block%body_loads(direction, e)) > 0) &
              print row, 'weight', label, direction, block%body_loads(direction, e)
          end do
        end associate
      end do
    end associate
  end do
end program
