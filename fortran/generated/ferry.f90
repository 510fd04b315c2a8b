! Generated from the C headers and fortran/support by `python3 -m fortran.generator`. Do not edit.
! Programs use the module `ferry`, at the end; the internal modules may change without notice.

module ferry_internal_c
  use, intrinsic :: iso_c_binding
  implicit none

  integer(c_int32_t), parameter :: FERRY_FIRST_DEPENDENT = 7102001
  integer(c_int32_t), parameter :: FERRY_ANY_DEPENDENT = 7102002
  integer(c_int32_t), parameter :: FERRY_SUCCESS = 0
  integer(c_int32_t), parameter :: FERRY_ERROR_ARGUMENT = 1
  integer(c_int32_t), parameter :: FERRY_ERROR_HANDLE = 2
  integer(c_int32_t), parameter :: FERRY_ERROR_STATE = 3
  integer(c_int32_t), parameter :: FERRY_ERROR_NO_DEVICE = 4
  integer(c_int32_t), parameter :: FERRY_ERROR_MEMORY = 5
  integer(c_int32_t), parameter :: FERRY_ERROR_UNSUPPORTED = 6
  integer(c_int32_t), parameter :: FERRY_ERROR_BUILD = 7
  integer(c_int32_t), parameter :: FERRY_ERROR_FILE = 8
  integer(c_int32_t), parameter :: FERRY_ERROR_DRIVER = 9
  integer(c_int32_t), parameter :: FERRY_ERROR_INTERNAL = 10
  integer(c_int32_t), parameter :: FERRY_ERROR_INVERTED_ELEMENT = 11
  integer(c_int32_t), parameter :: FERRY_ERROR_NOT_CONVERGED = 12
  integer(c_int32_t), parameter :: FERRY_ERROR_BREAKDOWN = 13
  integer(c_int32_t), parameter :: FERRY_ERROR_STOPPED = 14
  integer(c_int32_t), parameter :: FERRY_ERROR_MISMATCH = 15
  integer(c_int32_t), parameter :: FERRY_FLOAT = 7001001
  integer(c_int32_t), parameter :: FERRY_DOUBLE = 7001002
  integer(c_int32_t), parameter :: FERRY_FLOAT_COMPLEX = 7001003
  integer(c_int32_t), parameter :: FERRY_DOUBLE_COMPLEX = 7001004
  integer(c_int32_t), parameter :: FERRY_INT32 = 7001005
  integer(c_int32_t), parameter :: FERRY_INT64 = 7001006
  integer(c_int32_t), parameter :: FERRY_BACKEND_CUDA = 7002001
  integer(c_int32_t), parameter :: FERRY_BACKEND_OPENCL = 7002002
  integer(c_int32_t), parameter :: FERRY_BACKEND_HOST = 7002003
  integer(c_int32_t), parameter :: FERRY_CPU = 7003001
  integer(c_int32_t), parameter :: FERRY_GPU = 7003002
  integer(c_int32_t), parameter :: FERRY_ACCELERATOR = 7003003
  integer(c_int32_t), parameter :: FERRY_PLATFORM_NAME = 7004001
  integer(c_int32_t), parameter :: FERRY_PLATFORM_VENDOR = 7004002
  integer(c_int32_t), parameter :: FERRY_PLATFORM_VERSION = 7004003
  integer(c_int32_t), parameter :: FERRY_PLATFORM_BACKEND = 7004004
  integer(c_int32_t), parameter :: FERRY_PLATFORM_DEVICE_COUNT = 7004005
  integer(c_int32_t), parameter :: FERRY_DEVICE_NAME = 7005001
  integer(c_int32_t), parameter :: FERRY_DEVICE_VENDOR = 7005002
  integer(c_int32_t), parameter :: FERRY_DEVICE_DRIVER = 7005003
  integer(c_int32_t), parameter :: FERRY_DEVICE_SELECTOR = 7005004
  integer(c_int32_t), parameter :: FERRY_DEVICE_BACKEND = 7005005
  integer(c_int32_t), parameter :: FERRY_DEVICE_KIND = 7005006
  integer(c_int32_t), parameter :: FERRY_DEVICE_COMPUTE_UNITS = 7005007
  integer(c_int32_t), parameter :: FERRY_DEVICE_CLOCK_MHZ = 7005008
  integer(c_int32_t), parameter :: FERRY_DEVICE_MAX_GROUP_SIZE = 7005009
  integer(c_int32_t), parameter :: FERRY_DEVICE_LOCAL_BYTES = 7005010
  integer(c_int32_t), parameter :: FERRY_DEVICE_CACHE_BYTES = 7005011
  integer(c_int32_t), parameter :: FERRY_DEVICE_MEMORY_BYTES = 7005012
  integer(c_int32_t), parameter :: FERRY_DEVICE_MAX_BUFFER_BYTES = 7005013
  integer(c_int32_t), parameter :: FERRY_DEVICE_HAS_DOUBLE = 7005014
  integer(c_int32_t), parameter :: FERRY_DEVICE_SHARES_HOST_MEMORY = 7005015
  integer(c_int32_t), parameter :: FERRY_DIFFUSION = 7006001
  integer(c_int32_t), parameter :: FERRY_ELASTICITY = 7006002
  integer(c_int32_t), parameter :: FERRY_ANISOTROPIC_ELASTICITY = 7006003
  integer(c_int32_t), parameter :: FERRY_WEAK_FORM = 7006004
  integer(c_int32_t), parameter :: FERRY_INTEGRAND = 7006005
  integer(c_int32_t), parameter :: FERRY_SOLID = 7007001
  integer(c_int32_t), parameter :: FERRY_PLANE_STRAIN = 7007002
  integer(c_int32_t), parameter :: FERRY_PLANE_STRESS = 7007003
  integer(c_int32_t), parameter :: FERRY_AXISYMMETRIC = 7007004
  integer(c_int32_t), parameter :: FERRY_TET4 = 8000001
  integer(c_int32_t), parameter :: FERRY_TET10 = 8000002
  integer(c_int32_t), parameter :: FERRY_PRISM6 = 8000003
  integer(c_int32_t), parameter :: FERRY_HEX8 = 8000004
  integer(c_int32_t), parameter :: FERRY_HEX20 = 8000005
  integer(c_int32_t), parameter :: FERRY_TRI3 = 8000006
  integer(c_int32_t), parameter :: FERRY_TRI6 = 8000007
  integer(c_int32_t), parameter :: FERRY_QUAD4 = 8000008
  integer(c_int32_t), parameter :: FERRY_QUAD8 = 8000009
  integer(c_int32_t), parameter :: FERRY_STIFFNESS_MATRICES = 7008001
  integer(c_int32_t), parameter :: FERRY_MASS_MATRICES = 7008002
  integer(c_int32_t), parameter :: FERRY_LOAD_VECTORS = 7008003
  integer(c_int32_t), parameter :: FERRY_CONNECTIVITY = 7009001
  integer(c_int32_t), parameter :: FERRY_COORDINATES = 7009002
  integer(c_int32_t), parameter :: FERRY_EQUATIONS = 7009003
  integer(c_int32_t), parameter :: FERRY_ORDER_ABAQUS = 7010001
  integer(c_int32_t), parameter :: FERRY_ORDER_GMSH = 7010002
  integer(c_int32_t), parameter :: FERRY_ORDER_VTK = 7010003
  integer(c_int32_t), parameter :: FERRY_ORDER_ELMER = 7010004
  integer(c_int32_t), parameter :: FERRY_ORDER_FRONTISTR = 7010005
  integer(c_int32_t), parameter :: FERRY_ORDER_SMITH_GRIFFITHS = 7010006
  integer(c_int32_t), parameter :: FERRY_AXES_FIRST = 7011001
  integer(c_int32_t), parameter :: FERRY_NODES_FIRST = 7011002
  integer(c_int32_t), parameter :: FERRY_FIELD_COEFFICIENTS = 7012001
  integer(c_int32_t), parameter :: FERRY_FIELD_DENSITY = 7012002
  integer(c_int32_t), parameter :: FERRY_FIELD_BODY_LOAD = 7012003
  integer(c_int32_t), parameter :: FERRY_FIELD_EXPANSION = 7012004
  integer(c_int32_t), parameter :: FERRY_FIELD_TEMPERATURE = 7012005
  integer(c_int32_t), parameter :: FERRY_FIELD_PARAMETERS = 7012006
  integer(c_int32_t), parameter :: FERRY_FIELD_STATE = 7012007
  integer(c_int32_t), parameter :: FERRY_UNIFORM = 7013001
  integer(c_int32_t), parameter :: FERRY_BY_MATERIAL = 7013002
  integer(c_int32_t), parameter :: FERRY_BY_ELEMENT = 7013003
  integer(c_int32_t), parameter :: FERRY_BY_POINT = 7013004
  integer(c_int32_t), parameter :: FERRY_BY_NODE = 7013005
  integer(c_int32_t), parameter :: FERRY_FACE_PRESSURE = 7014001
  integer(c_int32_t), parameter :: FERRY_FACE_FLUX = 7014002
  integer(c_int32_t), parameter :: FERRY_FACE_CONVECTION = 7014003
  integer(c_int32_t), parameter :: FERRY_FACE_NEWTON_CONVECTION = 7014004
  integer(c_int32_t), parameter :: FERRY_POINT_POSITION = 7015001
  integer(c_int32_t), parameter :: FERRY_POINT_VOLUME = 7015002
  integer(c_int32_t), parameter :: FERRY_POINT_SOLUTION = 7015003
  integer(c_int32_t), parameter :: FERRY_POINT_GRADIENT = 7015004
  integer(c_int32_t), parameter :: FERRY_POINT_STRAIN = 7015005
  integer(c_int32_t), parameter :: FERRY_POINT_STRESS = 7015006
  integer(c_int32_t), parameter :: FERRY_POINT_STATE = 7015007
  integer(c_int32_t), parameter :: FERRY_AXIS_NONE = 7109000
  integer(c_int32_t), parameter :: FERRY_AXIS_FOURIER = 7109001
  integer(c_int32_t), parameter :: FERRY_AXIS_HALVED = 7109002
  integer(c_int32_t), parameter :: FERRY_AXIS_HALFCOMPLEX = 7109003
  integer(c_int32_t), parameter :: FERRY_AXIS_DCT1 = 7109004
  integer(c_int32_t), parameter :: FERRY_AXIS_DCT2 = 7109005
  integer(c_int32_t), parameter :: FERRY_AXIS_DCT3 = 7109006
  integer(c_int32_t), parameter :: FERRY_AXIS_DCT4 = 7109007
  integer(c_int32_t), parameter :: FERRY_AXIS_DST1 = 7109008
  integer(c_int32_t), parameter :: FERRY_AXIS_DST2 = 7109009
  integer(c_int32_t), parameter :: FERRY_AXIS_DST3 = 7109010
  integer(c_int32_t), parameter :: FERRY_AXIS_DST4 = 7109011
  integer(c_int32_t), parameter :: FERRY_SCALE_NONE = 7016000
  integer(c_int32_t), parameter :: FERRY_SCALE_BACKWARD = 7016001
  integer(c_int32_t), parameter :: FERRY_SCALE_FORWARD = 7016002
  integer(c_int32_t), parameter :: FERRY_CHI2 = 7017001
  integer(c_int32_t), parameter :: FERRY_POISSON_LIKELIHOOD = 7017002
  integer(c_int32_t), parameter :: FERRY_BERYLLIUM = 7018001
  integer(c_int32_t), parameter :: FERRY_GRAPHITE = 7018002
  integer(c_int32_t), parameter :: FERRY_ALUMINIUM = 7018003
  integer(c_int32_t), parameter :: FERRY_TITANIUM = 7018004
  integer(c_int32_t), parameter :: FERRY_COPPER = 7018005
  integer(c_int32_t), parameter :: FERRY_MOLYBDENUM = 7018006
  integer(c_int32_t), parameter :: FERRY_GOLD = 7018007
  integer(c_int32_t), parameter :: FERRY_WATER = 7018008
  integer(c_int32_t), parameter :: FERRY_STRAGGLING = 7019001
  integer(c_int32_t), parameter :: FERRY_SCATTERING = 7019002
  integer(c_int32_t), parameter :: FERRY_LARGE_ANGLES = 7019003
  integer(c_int32_t), parameter :: FERRY_RK4 = 7020001
  integer(c_int32_t), parameter :: FERRY_DORMAND_PRINCE = 7020002
  integer(c_int32_t), parameter :: FERRY_PARTICLE_X = 7021001
  integer(c_int32_t), parameter :: FERRY_PARTICLE_Y = 7021002
  integer(c_int32_t), parameter :: FERRY_PARTICLE_Z = 7021003
  integer(c_int32_t), parameter :: FERRY_PARTICLE_PX = 7021004
  integer(c_int32_t), parameter :: FERRY_PARTICLE_PY = 7021005
  integer(c_int32_t), parameter :: FERRY_PARTICLE_PZ = 7021006
  integer(c_int32_t), parameter :: FERRY_PARTICLE_EX = 7021007
  integer(c_int32_t), parameter :: FERRY_PARTICLE_EY = 7021008
  integer(c_int32_t), parameter :: FERRY_PARTICLE_EZ = 7021009
  integer(c_int32_t), parameter :: FERRY_PARTICLE_BX = 7021010
  integer(c_int32_t), parameter :: FERRY_PARTICLE_BY = 7021011
  integer(c_int32_t), parameter :: FERRY_PARTICLE_BZ = 7021012
  integer(c_int32_t), parameter :: FERRY_PARTICLE_WEIGHT = 7021013
  integer(c_int32_t), parameter :: FERRY_PARTICLE_ID = 7021014
  integer(c_int32_t), parameter :: FERRY_POISSON_OPEN = 7022000
  integer(c_int32_t), parameter :: FERRY_POISSON_PERIODIC = 7022001
  integer(c_int32_t), parameter :: FERRY_POISSON_SELF_EXACT = 7023000
  integer(c_int32_t), parameter :: FERRY_POISSON_SELF_NEIGHBOUR = 7023001
  integer(c_int32_t), parameter :: FERRY_GROWTH_BOUND = 7024001
  integer(c_int32_t), parameter :: FERRY_MIXED_MONOTONE = 7024002
  integer(c_int32_t), parameter :: FERRY_MONTE_CARLO = 7024003
  integer(c_int32_t), parameter :: FERRY_CG = 7025001
  integer(c_int32_t), parameter :: FERRY_BICGSTAB = 7025002
  integer(c_int32_t), parameter :: FERRY_GMRES = 7025003
  integer(c_int32_t), parameter :: FERRY_JACOBI = 7026001
  integer(c_int32_t), parameter :: FERRY_BLOCK_JACOBI = 7026002
  integer(c_int32_t), parameter :: FERRY_CHEBYSHEV = 7026003
  integer(c_int32_t), parameter :: FERRY_MULTIGRID = 7026004
  integer(c_int32_t), parameter :: FERRY_AUTOMATIC = 7026005
  integer(c_int32_t), parameter :: FERRY_WHOLE_MATRIX = 7027001
  integer(c_int32_t), parameter :: FERRY_LOWER_TRIANGLE = 7027002
  integer(c_int32_t), parameter :: FERRY_UPPER_TRIANGLE = 7027003
  integer(c_int32_t), parameter :: FERRY_BELOW_DIAGONAL = 7027004
  integer(c_int32_t), parameter :: FERRY_ABOVE_DIAGONAL = 7027005
  integer(c_int32_t), parameter :: FERRY_ON_DIAGONAL = 7027006
  integer(c_int32_t), parameter :: FERRY_BY_ROWS = 7028001
  integer(c_int32_t), parameter :: FERRY_BY_COLUMNS = 7028002
  integer(c_int32_t), parameter :: FERRY_TWIN_ARGUMENT = 7031001
  integer(c_int32_t), parameter :: FERRY_TWIN_GLOBAL = 7031002
  integer(c_int32_t), parameter :: FERRY_TWIN_LOCAL = 7031003
  integer(c_int32_t), parameter :: FERRY_TWIN_READ = 7032001
  integer(c_int32_t), parameter :: FERRY_TWIN_UPDATE = 7032002
  integer(c_int32_t), parameter :: FERRY_TWIN_OVERWRITE = 7032003
  integer(c_int32_t), parameter :: FERRY_TWIN_SUM = 7033001
  integer(c_int32_t), parameter :: FERRY_TWIN_PRODUCT = 7033002
  integer(c_int32_t), parameter :: FERRY_TWIN_MAX = 7033003
  integer(c_int32_t), parameter :: FERRY_TWIN_MIN = 7033004
  integer(c_int32_t), parameter :: FERRY_TWIN_AND = 7033005
  integer(c_int32_t), parameter :: FERRY_TWIN_OR = 7033006
  integer(c_int32_t), parameter :: FERRY_TWIN_XOR = 7033007
  integer(c_int32_t), parameter :: FERRY_ONE_NORM = 7104001
  integer(c_int32_t), parameter :: FERRY_TWO_NORM = 7104002
  integer(c_int32_t), parameter :: FERRY_MAX_NORM = 7104003

  type, bind(c) :: ferry_buffer
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_pinned
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_eigensolver
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_fem
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_fft
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_fit
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_program
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_kernel
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_slab
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_ode
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_particles
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_poisson
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_queue
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_event
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_reach
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_sequence
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_solver
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_matrix
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_storage
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_transpose
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_twin
    integer(c_int64_t) :: id = 0
  end type

  type, bind(c) :: ferry_vectors
    integer(c_int64_t) :: id = 0
  end type

  interface
    function c_buffer_create(queue, type, count, buffer) bind(c, name='ferry_buffer_create')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: type
      integer(c_int64_t), value :: count
      type(ferry_buffer), intent(inout) :: buffer
      integer(c_int32_t) :: c_buffer_create
    end function
    function c_buffer_create_and_write(queue, type, values, count, buffer) bind(c, &
        name='ferry_buffer_create_and_write')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: type
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      type(ferry_buffer), intent(inout) :: buffer
      integer(c_int32_t) :: c_buffer_create_and_write
    end function
    function c_buffer_wrap_host(queue, type, values, count, buffer) bind(c, &
        name='ferry_buffer_wrap_host')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: type
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      type(ferry_buffer), intent(inout) :: buffer
      integer(c_int32_t) :: c_buffer_wrap_host
    end function
    function c_buffer_wrap_native(queue, type, native, count, buffer) bind(c, &
        name='ferry_buffer_wrap_native')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: type
      type(c_ptr), value :: native
      integer(c_int64_t), value :: count
      type(ferry_buffer), intent(inout) :: buffer
      integer(c_int32_t) :: c_buffer_wrap_native
    end function
    function c_buffer_destroy(buffer) bind(c, name='ferry_buffer_destroy')
      import
      type(ferry_buffer), intent(inout) :: buffer
      integer(c_int32_t) :: c_buffer_destroy
    end function
    function c_buffer_read_and_destroy(queue, buffer, values, count) bind(c, &
        name='ferry_buffer_read_and_destroy')
      import
      type(ferry_queue), value :: queue
      type(ferry_buffer), intent(inout) :: buffer
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_buffer_read_and_destroy
    end function
    function c_buffer_get_type(buffer, type) bind(c, name='ferry_buffer_get_type')
      import
      type(ferry_buffer), value :: buffer
      integer(c_int32_t), intent(inout) :: type
      integer(c_int32_t) :: c_buffer_get_type
    end function
    function c_buffer_get_count(buffer, count) bind(c, name='ferry_buffer_get_count')
      import
      type(ferry_buffer), value :: buffer
      integer(c_int64_t), intent(inout) :: count
      integer(c_int32_t) :: c_buffer_get_count
    end function
    function c_buffer_set_shape(buffer, ndim, shape) bind(c, name='ferry_buffer_set_shape')
      import
      type(ferry_buffer), value :: buffer
      integer(c_int32_t), value :: ndim
      type(c_ptr), value :: shape
      integer(c_int32_t) :: c_buffer_set_shape
    end function
    function c_buffer_get_shape(buffer, ndim, shape) bind(c, name='ferry_buffer_get_shape')
      import
      type(ferry_buffer), value :: buffer
      integer(c_int32_t), intent(inout) :: ndim
      type(c_ptr), value :: shape
      integer(c_int32_t) :: c_buffer_get_shape
    end function
    function c_buffer_get_native(buffer, native) bind(c, name='ferry_buffer_get_native')
      import
      type(ferry_buffer), value :: buffer
      type(c_ptr), intent(inout) :: native
      integer(c_int32_t) :: c_buffer_get_native
    end function
    function c_buffer_fill(queue, buffer, offset, value, count) bind(c, name='ferry_buffer_fill')
      import
      type(ferry_queue), value :: queue
      type(ferry_buffer), value :: buffer
      integer(c_int64_t), value :: offset
      type(c_ptr), value :: value
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_buffer_fill
    end function
    function c_buffer_fill_box(queue, box_shape, buffer, buffer_shape, buffer_offset, value) &
        bind(c, name='ferry_buffer_fill_box')
      import
      type(ferry_queue), value :: queue
      type(c_ptr), value :: box_shape
      type(ferry_buffer), value :: buffer
      type(c_ptr), value :: buffer_shape
      type(c_ptr), value :: buffer_offset
      type(c_ptr), value :: value
      integer(c_int32_t) :: c_buffer_fill_box
    end function
    function c_buffer_copy(queue, in, in_offset, out, out_offset, count) bind(c, &
        name='ferry_buffer_copy')
      import
      type(ferry_queue), value :: queue
      type(ferry_buffer), value :: in
      integer(c_int64_t), value :: in_offset
      type(ferry_buffer), value :: out
      integer(c_int64_t), value :: out_offset
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_buffer_copy
    end function
    function c_buffer_copy_box(queue, box_shape, in, in_shape, in_offset, out, out_shape, &
        out_offset) bind(c, name='ferry_buffer_copy_box')
      import
      type(ferry_queue), value :: queue
      type(c_ptr), value :: box_shape
      type(ferry_buffer), value :: in
      type(c_ptr), value :: in_shape
      type(c_ptr), value :: in_offset
      type(ferry_buffer), value :: out
      type(c_ptr), value :: out_shape
      type(c_ptr), value :: out_offset
      integer(c_int32_t) :: c_buffer_copy_box
    end function
    function c_buffer_write(queue, buffer, offset, values, count) bind(c, name='ferry_buffer_write')
      import
      type(ferry_queue), value :: queue
      type(ferry_buffer), value :: buffer
      integer(c_int64_t), value :: offset
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_buffer_write
    end function
    function c_buffer_write_async(queue, buffer, offset, values, count) bind(c, &
        name='ferry_buffer_write_async')
      import
      type(ferry_queue), value :: queue
      type(ferry_buffer), value :: buffer
      integer(c_int64_t), value :: offset
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_buffer_write_async
    end function
    function c_buffer_read(queue, buffer, offset, values, count) bind(c, name='ferry_buffer_read')
      import
      type(ferry_queue), value :: queue
      type(ferry_buffer), value :: buffer
      integer(c_int64_t), value :: offset
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_buffer_read
    end function
    function c_buffer_read_async(queue, buffer, offset, values, count) bind(c, &
        name='ferry_buffer_read_async')
      import
      type(ferry_queue), value :: queue
      type(ferry_buffer), value :: buffer
      integer(c_int64_t), value :: offset
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_buffer_read_async
    end function
    function c_buffer_write_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values, &
        count, host_shape, host_offset) bind(c, name='ferry_buffer_write_box')
      import
      type(ferry_queue), value :: queue
      type(c_ptr), value :: box_shape
      type(ferry_buffer), value :: buffer
      type(c_ptr), value :: buffer_shape
      type(c_ptr), value :: buffer_offset
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      type(c_ptr), value :: host_shape
      type(c_ptr), value :: host_offset
      integer(c_int32_t) :: c_buffer_write_box
    end function
    function c_buffer_write_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, &
        values, count, host_shape, host_offset) bind(c, name='ferry_buffer_write_box_async')
      import
      type(ferry_queue), value :: queue
      type(c_ptr), value :: box_shape
      type(ferry_buffer), value :: buffer
      type(c_ptr), value :: buffer_shape
      type(c_ptr), value :: buffer_offset
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      type(c_ptr), value :: host_shape
      type(c_ptr), value :: host_offset
      integer(c_int32_t) :: c_buffer_write_box_async
    end function
    function c_buffer_read_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values, &
        count, host_shape, host_offset) bind(c, name='ferry_buffer_read_box')
      import
      type(ferry_queue), value :: queue
      type(c_ptr), value :: box_shape
      type(ferry_buffer), value :: buffer
      type(c_ptr), value :: buffer_shape
      type(c_ptr), value :: buffer_offset
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      type(c_ptr), value :: host_shape
      type(c_ptr), value :: host_offset
      integer(c_int32_t) :: c_buffer_read_box
    end function
    function c_buffer_read_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, &
        values, count, host_shape, host_offset) bind(c, name='ferry_buffer_read_box_async')
      import
      type(ferry_queue), value :: queue
      type(c_ptr), value :: box_shape
      type(ferry_buffer), value :: buffer
      type(c_ptr), value :: buffer_shape
      type(c_ptr), value :: buffer_offset
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      type(c_ptr), value :: host_shape
      type(c_ptr), value :: host_offset
      integer(c_int32_t) :: c_buffer_read_box_async
    end function
    function c_pinned_create(queue, type, count, values, pinned) bind(c, name='ferry_pinned_create')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: type
      integer(c_int64_t), value :: count
      type(c_ptr), intent(inout) :: values
      type(ferry_pinned), intent(inout) :: pinned
      integer(c_int32_t) :: c_pinned_create
    end function
    function c_pinned_wrap_host(queue, type, values, count, pinned) bind(c, &
        name='ferry_pinned_wrap_host')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: type
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      type(ferry_pinned), intent(inout) :: pinned
      integer(c_int32_t) :: c_pinned_wrap_host
    end function
    function c_pinned_destroy(pinned) bind(c, name='ferry_pinned_destroy')
      import
      type(ferry_pinned), intent(inout) :: pinned
      integer(c_int32_t) :: c_pinned_destroy
    end function
    function c_matrix_set_constraints(matrix, dependence, type, starts, starts_count, equations, &
        coefficients, term_count, values, count) bind(c, name='ferry_matrix_set_constraints')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: dependence
      integer(c_int32_t), value :: type
      type(c_ptr), value :: starts
      integer(c_int64_t), value :: starts_count
      type(c_ptr), value :: equations
      type(c_ptr), value :: coefficients
      integer(c_int64_t), value :: term_count
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_matrix_set_constraints
    end function
    function c_matrix_set_supports(matrix, type, nodes, values, count, directions, &
        directions_count) bind(c, name='ferry_matrix_set_supports')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: type
      type(c_ptr), value :: nodes
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      type(c_ptr), value :: directions
      integer(c_int64_t), value :: directions_count
      integer(c_int32_t) :: c_matrix_set_supports
    end function
    function c_matrix_set_couplings(matrix, type, rows, columns, values, count) bind(c, &
        name='ferry_matrix_set_couplings')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: type
      type(c_ptr), value :: rows
      type(c_ptr), value :: columns
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_matrix_set_couplings
    end function
    function c_matrix_create_like(model, matrix) bind(c, name='ferry_matrix_create_like')
      import
      type(ferry_matrix), value :: model
      type(ferry_matrix), intent(inout) :: matrix
      integer(c_int32_t) :: c_matrix_create_like
    end function
    function c_matrix_combine(result, alpha, a, beta, b) bind(c, name='ferry_matrix_combine')
      import
      type(ferry_matrix), value :: result
      real(c_double), value :: alpha
      type(ferry_matrix), value :: a
      real(c_double), value :: beta
      type(ferry_matrix), value :: b
      integer(c_int32_t) :: c_matrix_combine
    end function
    pure function c_last_error() bind(c, name='ferry_last_error')
      import
      type(c_ptr) :: c_last_error
    end function
    function c_set_last_error(message) bind(c, name='ferry_set_last_error')
      import
      character(kind=c_char), intent(in) :: message(*)
      integer(c_int32_t) :: c_set_last_error
    end function
    function c_set_extents(name, ndim, extents) bind(c, name='ferry_set_extents')
      import
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int32_t), value :: ndim
      type(c_ptr), value :: extents
      integer(c_int32_t) :: c_set_extents
    end function
    function c_get_version(major, minor, patch) bind(c, name='ferry_get_version')
      import
      integer(c_int32_t), intent(inout) :: major
      integer(c_int32_t), intent(inout) :: minor
      integer(c_int32_t), intent(inout) :: patch
      integer(c_int32_t) :: c_get_version
    end function
    function c_backend_get_problem(backend, problem) bind(c, name='ferry_backend_get_problem')
      import
      integer(c_int32_t), value :: backend
      type(c_ptr), intent(inout) :: problem
      integer(c_int32_t) :: c_backend_get_problem
    end function
    function c_platform_get_count(count) bind(c, name='ferry_platform_get_count')
      import
      integer(c_int32_t), intent(inout) :: count
      integer(c_int32_t) :: c_platform_get_count
    end function
    function c_platform_get_text(platform, property, text) bind(c, name='ferry_platform_get_text')
      import
      integer(c_int32_t), value :: platform
      integer(c_int32_t), value :: property
      type(c_ptr), intent(inout) :: text
      integer(c_int32_t) :: c_platform_get_text
    end function
    function c_platform_get_integer(platform, property, value) bind(c, &
        name='ferry_platform_get_integer')
      import
      integer(c_int32_t), value :: platform
      integer(c_int32_t), value :: property
      integer(c_int64_t), intent(inout) :: value
      integer(c_int32_t) :: c_platform_get_integer
    end function
    function c_device_get_count(count) bind(c, name='ferry_device_get_count')
      import
      integer(c_int32_t), intent(inout) :: count
      integer(c_int32_t) :: c_device_get_count
    end function
    function c_device_select(selector, device) bind(c, name='ferry_device_select')
      import
      character(kind=c_char), intent(in) :: selector(*)
      integer(c_int32_t), intent(inout) :: device
      integer(c_int32_t) :: c_device_select
    end function
    function c_device_get_platform(device, platform) bind(c, name='ferry_device_get_platform')
      import
      integer(c_int32_t), value :: device
      integer(c_int32_t), intent(inout) :: platform
      integer(c_int32_t) :: c_device_get_platform
    end function
    function c_device_get_text(device, property, text) bind(c, name='ferry_device_get_text')
      import
      integer(c_int32_t), value :: device
      integer(c_int32_t), value :: property
      type(c_ptr), intent(inout) :: text
      integer(c_int32_t) :: c_device_get_text
    end function
    function c_device_get_integer(device, property, value) bind(c, name='ferry_device_get_integer')
      import
      integer(c_int32_t), value :: device
      integer(c_int32_t), value :: property
      integer(c_int64_t), intent(inout) :: value
      integer(c_int32_t) :: c_device_get_integer
    end function
    function c_device_get_memory(device, total_bytes, free_bytes) bind(c, &
        name='ferry_device_get_memory')
      import
      integer(c_int32_t), value :: device
      integer(c_int64_t), intent(inout) :: total_bytes
      integer(c_int64_t), intent(inout) :: free_bytes
      integer(c_int32_t) :: c_device_get_memory
    end function
    function c_model_get_count(count) bind(c, name='ferry_model_get_count')
      import
      integer(c_int32_t), intent(inout) :: count
      integer(c_int32_t) :: c_model_get_count
    end function
    function c_model_get_devices(model, first_device, device_count) bind(c, &
        name='ferry_model_get_devices')
      import
      integer(c_int32_t), value :: model
      integer(c_int32_t), intent(inout) :: first_device
      integer(c_int32_t), intent(inout) :: device_count
      integer(c_int32_t) :: c_model_get_devices
    end function
    function c_eigensolver_create(stiffness, mass, eigensolver) bind(c, &
        name='ferry_eigensolver_create')
      import
      type(ferry_matrix), value :: stiffness
      type(ferry_matrix), value :: mass
      type(ferry_eigensolver), intent(inout) :: eigensolver
      integer(c_int32_t) :: c_eigensolver_create
    end function
    function c_eigensolver_create_lumped(stiffness, masses, eigensolver) bind(c, &
        name='ferry_eigensolver_create_lumped')
      import
      type(ferry_matrix), value :: stiffness
      type(ferry_buffer), value :: masses
      type(ferry_eigensolver), intent(inout) :: eigensolver
      integer(c_int32_t) :: c_eigensolver_create_lumped
    end function
    function c_eigensolver_create_lumped_host(stiffness, masses, count, eigensolver) bind(c, &
        name='ferry_eigensolver_create_lumped_host')
      import
      type(ferry_matrix), value :: stiffness
      type(c_ptr), value :: masses
      integer(c_int64_t), value :: count
      type(ferry_eigensolver), intent(inout) :: eigensolver
      integer(c_int32_t) :: c_eigensolver_create_lumped_host
    end function
    function c_eigensolver_destroy(eigensolver) bind(c, name='ferry_eigensolver_destroy')
      import
      type(ferry_eigensolver), intent(inout) :: eigensolver
      integer(c_int32_t) :: c_eigensolver_destroy
    end function
    function c_eigensolver_set_preconditioner(eigensolver, preconditioner) bind(c, &
        name='ferry_eigensolver_set_preconditioner')
      import
      type(ferry_eigensolver), value :: eigensolver
      integer(c_int32_t), value :: preconditioner
      integer(c_int32_t) :: c_eigensolver_set_preconditioner
    end function
    function c_eigensolver_set_tolerance(eigensolver, tolerance) bind(c, &
        name='ferry_eigensolver_set_tolerance')
      import
      type(ferry_eigensolver), value :: eigensolver
      real(c_double), value :: tolerance
      integer(c_int32_t) :: c_eigensolver_set_tolerance
    end function
    function c_eigensolver_set_max_iterations(eigensolver, count) bind(c, &
        name='ferry_eigensolver_set_max_iterations')
      import
      type(ferry_eigensolver), value :: eigensolver
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_eigensolver_set_max_iterations
    end function
    function c_eigensolver_set_progress(eigensolver, progress, data) bind(c, &
        name='ferry_eigensolver_set_progress')
      import
      type(ferry_eigensolver), value :: eigensolver
      type(c_funptr), value :: progress
      type(c_ptr), value :: data
      integer(c_int32_t) :: c_eigensolver_set_progress
    end function
    function c_eigensolver_solve(eigensolver, values, count) bind(c, name='ferry_eigensolver_solve')
      import
      type(ferry_eigensolver), value :: eigensolver
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_eigensolver_solve
    end function
    function c_eigensolver_get_vectors(eigensolver, vectors) bind(c, &
        name='ferry_eigensolver_get_vectors')
      import
      type(ferry_eigensolver), value :: eigensolver
      type(ferry_buffer), value :: vectors
      integer(c_int32_t) :: c_eigensolver_get_vectors
    end function
    function c_eigensolver_get_vectors_host(eigensolver, vectors, count) bind(c, &
        name='ferry_eigensolver_get_vectors_host')
      import
      type(ferry_eigensolver), value :: eigensolver
      type(c_ptr), value :: vectors
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_eigensolver_get_vectors_host
    end function
    function c_eigensolver_get_residuals(eigensolver, residuals, count) bind(c, &
        name='ferry_eigensolver_get_residuals')
      import
      type(ferry_eigensolver), value :: eigensolver
      type(c_ptr), value :: residuals
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_eigensolver_get_residuals
    end function
    function c_eigensolver_get_iteration_count(eigensolver, count) bind(c, &
        name='ferry_eigensolver_get_iteration_count')
      import
      type(ferry_eigensolver), value :: eigensolver
      integer(c_int64_t), intent(inout) :: count
      integer(c_int32_t) :: c_eigensolver_get_iteration_count
    end function
    function c_fem_create(queue, physics, node_count, base, fem) bind(c, name='ferry_fem_create')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: physics
      integer(c_int64_t), value :: node_count
      integer(c_int32_t), value :: base
      type(ferry_fem), intent(inout) :: fem
      integer(c_int32_t) :: c_fem_create
    end function
    function c_fem_create_general(queue, physics, space, components, node_count, base, fem) &
        bind(c, name='ferry_fem_create_general')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: physics
      integer(c_int32_t), value :: space
      integer(c_int32_t), value :: components
      integer(c_int64_t), value :: node_count
      integer(c_int32_t), value :: base
      type(ferry_fem), intent(inout) :: fem
      integer(c_int32_t) :: c_fem_create_general
    end function
    function c_fem_destroy(fem) bind(c, name='ferry_fem_destroy')
      import
      type(ferry_fem), intent(inout) :: fem
      integer(c_int32_t) :: c_fem_destroy
    end function
    function c_fem_add_elements(fem, element, gauss_points, type, connectivity, count) bind(c, &
        name='ferry_fem_add_elements')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: element
      integer(c_int32_t), value :: gauss_points
      integer(c_int32_t), value :: type
      type(c_ptr), value :: connectivity
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_add_elements
    end function
    function c_fem_set_element_labels(fem, type, labels, count) bind(c, &
        name='ferry_fem_set_element_labels')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: type
      type(c_ptr), value :: labels
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_set_element_labels
    end function
    function c_fem_set_element_materials(fem, type, materials, count) bind(c, &
        name='ferry_fem_set_element_materials')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: type
      type(c_ptr), value :: materials
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_set_element_materials
    end function
    function c_fem_set_materials(fem, properties, count) bind(c, name='ferry_fem_set_materials')
      import
      type(ferry_fem), value :: fem
      type(c_ptr), value :: properties
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_set_materials
    end function
    function c_fem_set_equations(fem, type, equations, count) bind(c, &
        name='ferry_fem_set_equations')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: type
      type(c_ptr), value :: equations
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_set_equations
    end function
    function c_fem_set_prescribed(fem, type, nodes, components, values, count) bind(c, &
        name='ferry_fem_set_prescribed')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: type
      type(c_ptr), value :: nodes
      type(c_ptr), value :: components
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_set_prescribed
    end function
    function c_fem_set_coordinates(fem, coordinates) bind(c, name='ferry_fem_set_coordinates')
      import
      type(ferry_fem), value :: fem
      type(ferry_buffer), value :: coordinates
      integer(c_int32_t) :: c_fem_set_coordinates
    end function
    function c_fem_set_coordinates_host(fem, coordinates, count) bind(c, &
        name='ferry_fem_set_coordinates_host')
      import
      type(ferry_fem), value :: fem
      type(c_ptr), value :: coordinates
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_set_coordinates_host
    end function
    function c_fem_create_matrix(fem, matrix) bind(c, name='ferry_fem_create_matrix')
      import
      type(ferry_fem), value :: fem
      type(ferry_matrix), intent(inout) :: matrix
      integer(c_int32_t) :: c_fem_create_matrix
    end function
    function c_fem_assemble(fem, matrix) bind(c, name='ferry_fem_assemble')
      import
      type(ferry_fem), value :: fem
      type(ferry_matrix), value :: matrix
      integer(c_int32_t) :: c_fem_assemble
    end function
    function c_fem_apply_prescribed(fem, matrix, rhs) bind(c, name='ferry_fem_apply_prescribed')
      import
      type(ferry_fem), value :: fem
      type(ferry_matrix), value :: matrix
      type(ferry_buffer), value :: rhs
      integer(c_int32_t) :: c_fem_apply_prescribed
    end function
    function c_fem_apply_prescribed_host(fem, matrix, rhs, count) bind(c, &
        name='ferry_fem_apply_prescribed_host')
      import
      type(ferry_fem), value :: fem
      type(ferry_matrix), value :: matrix
      type(c_ptr), value :: rhs
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_apply_prescribed_host
    end function
    function c_fem_set_integrand(fem, source, material_size, parameter_size, state_size) bind(c, &
        name='ferry_fem_set_integrand')
      import
      type(ferry_fem), value :: fem
      character(kind=c_char), intent(in) :: source(*)
      integer(c_int32_t), value :: material_size
      integer(c_int32_t), value :: parameter_size
      integer(c_int32_t), value :: state_size
      integer(c_int32_t) :: c_fem_set_integrand
    end function
    function c_fem_advance_state(fem) bind(c, name='ferry_fem_advance_state')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t) :: c_fem_advance_state
    end function
    function c_fem_define_element(fem, node_count, weights, weights_count, values, values_count, &
        gradients, gradients_count, element) bind(c, name='ferry_fem_define_element')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: node_count
      type(c_ptr), value :: weights
      integer(c_int64_t), value :: weights_count
      type(c_ptr), value :: values
      integer(c_int64_t), value :: values_count
      type(c_ptr), value :: gradients
      integer(c_int64_t), value :: gradients_count
      integer(c_int32_t), intent(inout) :: element
      integer(c_int32_t) :: c_fem_define_element
    end function
    function c_fem_get_element_arrays(fem, array, values) bind(c, &
        name='ferry_fem_get_element_arrays')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: array
      type(ferry_buffer), value :: values
      integer(c_int32_t) :: c_fem_get_element_arrays
    end function
    function c_fem_get_element_arrays_host(fem, array, values, count) bind(c, &
        name='ferry_fem_get_element_arrays_host')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: array
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_get_element_arrays_host
    end function
    function c_fem_assemble_element_matrices(fem, matrix, matrices) bind(c, &
        name='ferry_fem_assemble_element_matrices')
      import
      type(ferry_fem), value :: fem
      type(ferry_matrix), value :: matrix
      type(ferry_buffer), value :: matrices
      integer(c_int32_t) :: c_fem_assemble_element_matrices
    end function
    function c_fem_assemble_element_matrices_host(fem, matrix, matrices, count) bind(c, &
        name='ferry_fem_assemble_element_matrices_host')
      import
      type(ferry_fem), value :: fem
      type(ferry_matrix), value :: matrix
      type(c_ptr), value :: matrices
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_assemble_element_matrices_host
    end function
    function c_fem_add_element_vectors(fem, vectors, rhs) bind(c, &
        name='ferry_fem_add_element_vectors')
      import
      type(ferry_fem), value :: fem
      type(ferry_buffer), value :: vectors
      type(ferry_buffer), value :: rhs
      integer(c_int32_t) :: c_fem_add_element_vectors
    end function
    function c_fem_add_element_vectors_host(fem, vectors, vectors_count, rhs, rhs_count) bind(c, &
        name='ferry_fem_add_element_vectors_host')
      import
      type(ferry_fem), value :: fem
      type(c_ptr), value :: vectors
      integer(c_int64_t), value :: vectors_count
      type(c_ptr), value :: rhs
      integer(c_int64_t), value :: rhs_count
      integer(c_int32_t) :: c_fem_add_element_vectors_host
    end function
    function c_fem_set_leading_dimension(fem, array, leading_dimension) bind(c, &
        name='ferry_fem_set_leading_dimension')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: array
      integer(c_int64_t), value :: leading_dimension
      integer(c_int32_t) :: c_fem_set_leading_dimension
    end function
    function c_fem_set_node_order(fem, order) bind(c, name='ferry_fem_set_node_order')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: order
      integer(c_int32_t) :: c_fem_set_node_order
    end function
    function c_fem_set_node_permutation(fem, element, type, nodes, count) bind(c, &
        name='ferry_fem_set_node_permutation')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: element
      integer(c_int32_t), value :: type
      type(c_ptr), value :: nodes
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_set_node_permutation
    end function
    function c_fem_set_coordinates_xyz(fem, x, y, z) bind(c, name='ferry_fem_set_coordinates_xyz')
      import
      type(ferry_fem), value :: fem
      type(ferry_buffer), value :: x
      type(ferry_buffer), value :: y
      type(ferry_buffer), value :: z
      integer(c_int32_t) :: c_fem_set_coordinates_xyz
    end function
    function c_fem_set_coordinates_xyz_host(fem, x, x_count, y, y_count, z, z_count) bind(c, &
        name='ferry_fem_set_coordinates_xyz_host')
      import
      type(ferry_fem), value :: fem
      type(c_ptr), value :: x
      integer(c_int64_t), value :: x_count
      type(c_ptr), value :: y
      integer(c_int64_t), value :: y_count
      type(c_ptr), value :: z
      integer(c_int64_t), value :: z_count
      integer(c_int32_t) :: c_fem_set_coordinates_xyz_host
    end function
    function c_fem_set_element_coordinates_host(fem, layout, coordinates, count) bind(c, &
        name='ferry_fem_set_element_coordinates_host')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: layout
      type(c_ptr), value :: coordinates
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_set_element_coordinates_host
    end function
    function c_fem_set_element_equations(fem, type, equations, count) bind(c, &
        name='ferry_fem_set_element_equations')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: type
      type(c_ptr), value :: equations
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_set_element_equations
    end function
    function c_fem_set_field(fem, field, location, values) bind(c, name='ferry_fem_set_field')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: field
      integer(c_int32_t), value :: location
      type(ferry_buffer), value :: values
      integer(c_int32_t) :: c_fem_set_field
    end function
    function c_fem_set_field_host(fem, field, location, values, count) bind(c, &
        name='ferry_fem_set_field_host')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: field
      integer(c_int32_t), value :: location
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_set_field_host
    end function
    function c_fem_set_face_loads(fem, load, type, elements, faces, count, values, values_count) &
        bind(c, name='ferry_fem_set_face_loads')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: load
      integer(c_int32_t), value :: type
      type(c_ptr), value :: elements
      type(c_ptr), value :: faces
      integer(c_int64_t), value :: count
      type(c_ptr), value :: values
      integer(c_int64_t), value :: values_count
      integer(c_int32_t) :: c_fem_set_face_loads
    end function
    function c_fem_add_loads(fem, rhs) bind(c, name='ferry_fem_add_loads')
      import
      type(ferry_fem), value :: fem
      type(ferry_buffer), value :: rhs
      integer(c_int32_t) :: c_fem_add_loads
    end function
    function c_fem_add_loads_host(fem, rhs, count) bind(c, name='ferry_fem_add_loads_host')
      import
      type(ferry_fem), value :: fem
      type(c_ptr), value :: rhs
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_add_loads_host
    end function
    function c_fem_assemble_mass(fem, matrix) bind(c, name='ferry_fem_assemble_mass')
      import
      type(ferry_fem), value :: fem
      type(ferry_matrix), value :: matrix
      integer(c_int32_t) :: c_fem_assemble_mass
    end function
    function c_fem_get_lumped_mass(fem, masses) bind(c, name='ferry_fem_get_lumped_mass')
      import
      type(ferry_fem), value :: fem
      type(ferry_buffer), value :: masses
      integer(c_int32_t) :: c_fem_get_lumped_mass
    end function
    function c_fem_get_lumped_mass_host(fem, masses, count) bind(c, &
        name='ferry_fem_get_lumped_mass_host')
      import
      type(ferry_fem), value :: fem
      type(c_ptr), value :: masses
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_get_lumped_mass_host
    end function
    function c_fem_set_solution(fem, solution) bind(c, name='ferry_fem_set_solution')
      import
      type(ferry_fem), value :: fem
      type(ferry_buffer), value :: solution
      integer(c_int32_t) :: c_fem_set_solution
    end function
    function c_fem_set_solution_host(fem, solution, count) bind(c, &
        name='ferry_fem_set_solution_host')
      import
      type(ferry_fem), value :: fem
      type(c_ptr), value :: solution
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_set_solution_host
    end function
    function c_fem_get_point_count(fem, count) bind(c, name='ferry_fem_get_point_count')
      import
      type(ferry_fem), value :: fem
      integer(c_int64_t), intent(inout) :: count
      integer(c_int32_t) :: c_fem_get_point_count
    end function
    function c_fem_get_point_results(fem, result, values) bind(c, &
        name='ferry_fem_get_point_results')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: result
      type(ferry_buffer), value :: values
      integer(c_int32_t) :: c_fem_get_point_results
    end function
    function c_fem_get_point_results_host(fem, result, values, count) bind(c, &
        name='ferry_fem_get_point_results_host')
      import
      type(ferry_fem), value :: fem
      integer(c_int32_t), value :: result
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_get_point_results_host
    end function
    function c_fem_get_reactions(fem, matrix, reactions) bind(c, name='ferry_fem_get_reactions')
      import
      type(ferry_fem), value :: fem
      type(ferry_matrix), value :: matrix
      type(ferry_buffer), value :: reactions
      integer(c_int32_t) :: c_fem_get_reactions
    end function
    function c_fem_get_reactions_host(fem, matrix, reactions, count) bind(c, &
        name='ferry_fem_get_reactions_host')
      import
      type(ferry_fem), value :: fem
      type(ferry_matrix), value :: matrix
      type(c_ptr), value :: reactions
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fem_get_reactions_host
    end function
    function c_fft_create(queue, type, ndim, shape, fft) bind(c, name='ferry_fft_create')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: type
      integer(c_int32_t), value :: ndim
      type(c_ptr), value :: shape
      type(ferry_fft), intent(inout) :: fft
      integer(c_int32_t) :: c_fft_create
    end function
    function c_fft_create_by_axis(queue, type, ndim, shape, kinds, fft) bind(c, &
        name='ferry_fft_create_by_axis')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: type
      integer(c_int32_t), value :: ndim
      type(c_ptr), value :: shape
      type(c_ptr), value :: kinds
      type(ferry_fft), intent(inout) :: fft
      integer(c_int32_t) :: c_fft_create_by_axis
    end function
    function c_fft_destroy(fft) bind(c, name='ferry_fft_destroy')
      import
      type(ferry_fft), intent(inout) :: fft
      integer(c_int32_t) :: c_fft_destroy
    end function
    function c_fft_set_batch(fft, batch) bind(c, name='ferry_fft_set_batch')
      import
      type(ferry_fft), value :: fft
      integer(c_int64_t), value :: batch
      integer(c_int32_t) :: c_fft_set_batch
    end function
    function c_fft_set_signal_layout(fft, ndim, shape, offset) bind(c, &
        name='ferry_fft_set_signal_layout')
      import
      type(ferry_fft), value :: fft
      integer(c_int32_t), value :: ndim
      type(c_ptr), value :: shape
      type(c_ptr), value :: offset
      integer(c_int32_t) :: c_fft_set_signal_layout
    end function
    function c_fft_set_spectrum_layout(fft, ndim, shape, offset) bind(c, &
        name='ferry_fft_set_spectrum_layout')
      import
      type(ferry_fft), value :: fft
      integer(c_int32_t), value :: ndim
      type(c_ptr), value :: shape
      type(c_ptr), value :: offset
      integer(c_int32_t) :: c_fft_set_spectrum_layout
    end function
    function c_fft_set_scaling(fft, scaling) bind(c, name='ferry_fft_set_scaling')
      import
      type(ferry_fft), value :: fft
      integer(c_int32_t), value :: scaling
      integer(c_int32_t) :: c_fft_set_scaling
    end function
    function c_fft_set_overwrite(fft, enabled) bind(c, name='ferry_fft_set_overwrite')
      import
      type(ferry_fft), value :: fft
      integer(c_int32_t), value :: enabled
      integer(c_int32_t) :: c_fft_set_overwrite
    end function
    function c_fft_get_signal_type(fft, type) bind(c, name='ferry_fft_get_signal_type')
      import
      type(ferry_fft), value :: fft
      integer(c_int32_t), intent(inout) :: type
      integer(c_int32_t) :: c_fft_get_signal_type
    end function
    function c_fft_get_spectrum_type(fft, type) bind(c, name='ferry_fft_get_spectrum_type')
      import
      type(ferry_fft), value :: fft
      integer(c_int32_t), intent(inout) :: type
      integer(c_int32_t) :: c_fft_get_spectrum_type
    end function
    function c_fft_forward(fft, in, out) bind(c, name='ferry_fft_forward')
      import
      type(ferry_fft), value :: fft
      type(ferry_buffer), value :: in
      type(ferry_buffer), value :: out
      integer(c_int32_t) :: c_fft_forward
    end function
    function c_fft_forward_host(fft, in, in_count, out, out_count) bind(c, &
        name='ferry_fft_forward_host')
      import
      type(ferry_fft), value :: fft
      type(c_ptr), value :: in
      integer(c_int64_t), value :: in_count
      type(c_ptr), value :: out
      integer(c_int64_t), value :: out_count
      integer(c_int32_t) :: c_fft_forward_host
    end function
    function c_fft_forward_in_place(fft, values) bind(c, name='ferry_fft_forward_in_place')
      import
      type(ferry_fft), value :: fft
      type(ferry_buffer), value :: values
      integer(c_int32_t) :: c_fft_forward_in_place
    end function
    function c_fft_forward_in_place_host(fft, values, count) bind(c, &
        name='ferry_fft_forward_in_place_host')
      import
      type(ferry_fft), value :: fft
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fft_forward_in_place_host
    end function
    function c_fft_backward(fft, in, out) bind(c, name='ferry_fft_backward')
      import
      type(ferry_fft), value :: fft
      type(ferry_buffer), value :: in
      type(ferry_buffer), value :: out
      integer(c_int32_t) :: c_fft_backward
    end function
    function c_fft_backward_host(fft, in, in_count, out, out_count) bind(c, &
        name='ferry_fft_backward_host')
      import
      type(ferry_fft), value :: fft
      type(c_ptr), value :: in
      integer(c_int64_t), value :: in_count
      type(c_ptr), value :: out
      integer(c_int64_t), value :: out_count
      integer(c_int32_t) :: c_fft_backward_host
    end function
    function c_fft_backward_in_place(fft, values) bind(c, name='ferry_fft_backward_in_place')
      import
      type(ferry_fft), value :: fft
      type(ferry_buffer), value :: values
      integer(c_int32_t) :: c_fft_backward_in_place
    end function
    function c_fft_backward_in_place_host(fft, values, count) bind(c, &
        name='ferry_fft_backward_in_place_host')
      import
      type(ferry_fft), value :: fft
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fft_backward_in_place_host
    end function
    function c_fit_create(queue, names, model, fit) bind(c, name='ferry_fit_create')
      import
      type(ferry_queue), value :: queue
      character(kind=c_char), intent(in) :: names(*)
      character(kind=c_char), intent(in) :: model(*)
      type(ferry_fit), intent(inout) :: fit
      integer(c_int32_t) :: c_fit_create
    end function
    function c_fit_destroy(fit) bind(c, name='ferry_fit_destroy')
      import
      type(ferry_fit), intent(inout) :: fit
      integer(c_int32_t) :: c_fit_destroy
    end function
    function c_fit_add_histogram(fit, data, count, t0, bin_width, first_bin, end_bin, map, &
        map_count) bind(c, name='ferry_fit_add_histogram')
      import
      type(ferry_fit), value :: fit
      type(c_ptr), value :: data
      integer(c_int64_t), value :: count
      real(c_double), value :: t0
      real(c_double), value :: bin_width
      integer(c_int32_t), value :: first_bin
      integer(c_int32_t), value :: end_bin
      type(c_ptr), value :: map
      integer(c_int32_t), value :: map_count
      integer(c_int32_t) :: c_fit_add_histogram
    end function
    function c_fit_set_errors(fit, histogram, errors, count) bind(c, name='ferry_fit_set_errors')
      import
      type(ferry_fit), value :: fit
      integer(c_int32_t), value :: histogram
      type(c_ptr), value :: errors
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_fit_set_errors
    end function
    function c_fit_set_statistic(fit, statistic) bind(c, name='ferry_fit_set_statistic')
      import
      type(ferry_fit), value :: fit
      integer(c_int32_t), value :: statistic
      integer(c_int32_t) :: c_fit_set_statistic
    end function
    function c_fit_evaluate(fit, parameters, count, value) bind(c, name='ferry_fit_evaluate')
      import
      type(ferry_fit), value :: fit
      type(c_ptr), value :: parameters
      integer(c_int64_t), value :: count
      real(c_double), intent(inout) :: value
      integer(c_int32_t) :: c_fit_evaluate
    end function
    function c_fit_evaluate_sets(fit, parameters, count, values, set_count) bind(c, &
        name='ferry_fit_evaluate_sets')
      import
      type(ferry_fit), value :: fit
      type(c_ptr), value :: parameters
      integer(c_int64_t), value :: count
      type(c_ptr), value :: values
      integer(c_int64_t), value :: set_count
      integer(c_int32_t) :: c_fit_evaluate_sets
    end function
    function c_program_create(queue, source, options, program) bind(c, name='ferry_program_create')
      import
      type(ferry_queue), value :: queue
      character(kind=c_char), intent(in) :: source(*)
      character(kind=c_char), intent(in) :: options(*)
      type(ferry_program), intent(inout) :: program
      integer(c_int32_t) :: c_program_create
    end function
    function c_program_create_from_file(queue, path, options, program) bind(c, &
        name='ferry_program_create_from_file')
      import
      type(ferry_queue), value :: queue
      character(kind=c_char), intent(in) :: path(*)
      character(kind=c_char), intent(in) :: options(*)
      type(ferry_program), intent(inout) :: program
      integer(c_int32_t) :: c_program_create_from_file
    end function
    function c_program_create_from_binary(queue, path, program) bind(c, &
        name='ferry_program_create_from_binary')
      import
      type(ferry_queue), value :: queue
      character(kind=c_char), intent(in) :: path(*)
      type(ferry_program), intent(inout) :: program
      integer(c_int32_t) :: c_program_create_from_binary
    end function
    function c_program_destroy(program) bind(c, name='ferry_program_destroy')
      import
      type(ferry_program), intent(inout) :: program
      integer(c_int32_t) :: c_program_destroy
    end function
    function c_program_save_binary(program, path) bind(c, name='ferry_program_save_binary')
      import
      type(ferry_program), value :: program
      character(kind=c_char), intent(in) :: path(*)
      integer(c_int32_t) :: c_program_save_binary
    end function
    function c_program_get_log(program, log) bind(c, name='ferry_program_get_log')
      import
      type(ferry_program), value :: program
      type(c_ptr), intent(inout) :: log
      integer(c_int32_t) :: c_program_get_log
    end function
    function c_kernel_create(program, name, kernel) bind(c, name='ferry_kernel_create')
      import
      type(ferry_program), value :: program
      character(kind=c_char), intent(in) :: name(*)
      type(ferry_kernel), intent(inout) :: kernel
      integer(c_int32_t) :: c_kernel_create
    end function
    function c_kernel_destroy(kernel) bind(c, name='ferry_kernel_destroy')
      import
      type(ferry_kernel), intent(inout) :: kernel
      integer(c_int32_t) :: c_kernel_destroy
    end function
    function c_kernel_set_buffer(kernel, argument, buffer) bind(c, name='ferry_kernel_set_buffer')
      import
      type(ferry_kernel), value :: kernel
      integer(c_int32_t), value :: argument
      type(ferry_buffer), value :: buffer
      integer(c_int32_t) :: c_kernel_set_buffer
    end function
    function c_kernel_set_value(kernel, argument, type, value) bind(c, &
        name='ferry_kernel_set_value')
      import
      type(ferry_kernel), value :: kernel
      integer(c_int32_t), value :: argument
      integer(c_int32_t), value :: type
      type(c_ptr), value :: value
      integer(c_int32_t) :: c_kernel_set_value
    end function
    function c_kernel_launch(queue, kernel, ndim, shape, group_shape, offset) bind(c, &
        name='ferry_kernel_launch')
      import
      type(ferry_queue), value :: queue
      type(ferry_kernel), value :: kernel
      integer(c_int32_t), value :: ndim
      type(c_ptr), value :: shape
      type(c_ptr), value :: group_shape
      type(c_ptr), value :: offset
      integer(c_int32_t) :: c_kernel_launch
    end function
    function c_market_read_matrix(queue, path, components, base, matrix) bind(c, &
        name='ferry_market_read_matrix')
      import
      type(ferry_queue), value :: queue
      character(kind=c_char), intent(in) :: path(*)
      integer(c_int32_t), value :: components
      integer(c_int32_t), value :: base
      type(ferry_matrix), intent(inout) :: matrix
      integer(c_int32_t) :: c_market_read_matrix
    end function
    function c_market_write_matrix(matrix, path) bind(c, name='ferry_market_write_matrix')
      import
      type(ferry_matrix), value :: matrix
      character(kind=c_char), intent(in) :: path(*)
      integer(c_int32_t) :: c_market_write_matrix
    end function
    function c_market_get_shape(path, rows, columns) bind(c, name='ferry_market_get_shape')
      import
      character(kind=c_char), intent(in) :: path(*)
      integer(c_int64_t), intent(inout) :: rows
      integer(c_int64_t), intent(inout) :: columns
      integer(c_int32_t) :: c_market_get_shape
    end function
    function c_market_read_array(queue, path, rows, columns, values) bind(c, &
        name='ferry_market_read_array')
      import
      type(ferry_queue), value :: queue
      character(kind=c_char), intent(in) :: path(*)
      integer(c_int64_t), value :: rows
      integer(c_int64_t), value :: columns
      type(ferry_buffer), value :: values
      integer(c_int32_t) :: c_market_read_array
    end function
    function c_market_read_array_host(path, rows, columns, values, count) bind(c, &
        name='ferry_market_read_array_host')
      import
      character(kind=c_char), intent(in) :: path(*)
      integer(c_int64_t), value :: rows
      integer(c_int64_t), value :: columns
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_market_read_array_host
    end function
    function c_market_write_array(queue, path, rows, columns, values) bind(c, &
        name='ferry_market_write_array')
      import
      type(ferry_queue), value :: queue
      character(kind=c_char), intent(in) :: path(*)
      integer(c_int64_t), value :: rows
      integer(c_int64_t), value :: columns
      type(ferry_buffer), value :: values
      integer(c_int32_t) :: c_market_write_array
    end function
    function c_market_write_array_host(path, rows, columns, values, count) bind(c, &
        name='ferry_market_write_array_host')
      import
      character(kind=c_char), intent(in) :: path(*)
      integer(c_int64_t), value :: rows
      integer(c_int64_t), value :: columns
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_market_write_array_host
    end function
    function c_slab_create(material, z_low, z_high, slab) bind(c, name='ferry_slab_create')
      import
      integer(c_int32_t), value :: material
      real(c_double), value :: z_low
      real(c_double), value :: z_high
      type(ferry_slab), intent(inout) :: slab
      integer(c_int32_t) :: c_slab_create
    end function
    function c_slab_create_custom(atomic_number, atomic_mass, density, radiation_length, &
        excitation_energy, coefficients, z_low, z_high, slab) bind(c, &
        name='ferry_slab_create_custom')
      import
      real(c_double), value :: atomic_number
      real(c_double), value :: atomic_mass
      real(c_double), value :: density
      real(c_double), value :: radiation_length
      real(c_double), value :: excitation_energy
      type(c_ptr), value :: coefficients
      real(c_double), value :: z_low
      real(c_double), value :: z_high
      type(ferry_slab), intent(inout) :: slab
      integer(c_int32_t) :: c_slab_create_custom
    end function
    function c_slab_destroy(slab) bind(c, name='ferry_slab_destroy')
      import
      type(ferry_slab), intent(inout) :: slab
      integer(c_int32_t) :: c_slab_destroy
    end function
    function c_slab_set_effect(slab, effect, enabled) bind(c, name='ferry_slab_set_effect')
      import
      type(ferry_slab), value :: slab
      integer(c_int32_t), value :: effect
      integer(c_int32_t), value :: enabled
      integer(c_int32_t) :: c_slab_set_effect
    end function
    function c_slab_set_threshold(slab, energy) bind(c, name='ferry_slab_set_threshold')
      import
      type(ferry_slab), value :: slab
      real(c_double), value :: energy
      integer(c_int32_t) :: c_slab_set_threshold
    end function
    function c_slab_set_seed(slab, seed) bind(c, name='ferry_slab_set_seed')
      import
      type(ferry_slab), value :: slab
      integer(c_int64_t), value :: seed
      integer(c_int32_t) :: c_slab_set_seed
    end function
    function c_slab_step(slab, particles, dt, first_step, step_count) bind(c, &
        name='ferry_slab_step')
      import
      type(ferry_slab), value :: slab
      type(ferry_particles), value :: particles
      real(c_double), value :: dt
      integer(c_int64_t), value :: first_step
      integer(c_int64_t), value :: step_count
      integer(c_int32_t) :: c_slab_step
    end function
    function c_slab_count_fates(slab, particles, inside, out, stopped) bind(c, &
        name='ferry_slab_count_fates')
      import
      type(ferry_slab), value :: slab
      type(ferry_particles), value :: particles
      integer(c_int64_t), intent(inout) :: inside
      integer(c_int64_t), intent(inout) :: out
      integer(c_int64_t), intent(inout) :: stopped
      integer(c_int32_t) :: c_slab_count_fates
    end function
    function c_slab_partition(slab, particles, inside, out, stopped) bind(c, &
        name='ferry_slab_partition')
      import
      type(ferry_slab), value :: slab
      type(ferry_particles), value :: particles
      integer(c_int64_t), intent(inout) :: inside
      integer(c_int64_t), intent(inout) :: out
      integer(c_int64_t), intent(inout) :: stopped
      integer(c_int32_t) :: c_slab_partition
    end function
    function c_matrix_set_coordinates(matrix, dimensions, coordinates) bind(c, &
        name='ferry_matrix_set_coordinates')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: dimensions
      type(ferry_buffer), value :: coordinates
      integer(c_int32_t) :: c_matrix_set_coordinates
    end function
    function c_matrix_set_coordinates_host(matrix, dimensions, coordinates, count) bind(c, &
        name='ferry_matrix_set_coordinates_host')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: dimensions
      type(c_ptr), value :: coordinates
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_matrix_set_coordinates_host
    end function
    function c_matrix_set_near_null_space(matrix, vector_count, vectors) bind(c, &
        name='ferry_matrix_set_near_null_space')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: vector_count
      type(ferry_buffer), value :: vectors
      integer(c_int32_t) :: c_matrix_set_near_null_space
    end function
    function c_matrix_set_near_null_space_host(matrix, vector_count, vectors, count) bind(c, &
        name='ferry_matrix_set_near_null_space_host')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: vector_count
      type(c_ptr), value :: vectors
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_matrix_set_near_null_space_host
    end function
    function c_ode_create(queue, type, state_count, input_count, source, ode) bind(c, &
        name='ferry_ode_create')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: type
      integer(c_int64_t), value :: state_count
      integer(c_int64_t), value :: input_count
      character(kind=c_char), intent(in) :: source(*)
      type(ferry_ode), intent(inout) :: ode
      integer(c_int32_t) :: c_ode_create
    end function
    function c_ode_destroy(ode) bind(c, name='ferry_ode_destroy')
      import
      type(ferry_ode), intent(inout) :: ode
      integer(c_int32_t) :: c_ode_destroy
    end function
    function c_ode_get_type(ode, type) bind(c, name='ferry_ode_get_type')
      import
      type(ferry_ode), value :: ode
      integer(c_int32_t), intent(inout) :: type
      integer(c_int32_t) :: c_ode_get_type
    end function
    function c_ode_set_member_count(ode, count) bind(c, name='ferry_ode_set_member_count')
      import
      type(ferry_ode), value :: ode
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_ode_set_member_count
    end function
    function c_ode_set_parameters(ode, name, values) bind(c, name='ferry_ode_set_parameters')
      import
      type(ferry_ode), value :: ode
      character(kind=c_char), intent(in) :: name(*)
      type(ferry_buffer), value :: values
      integer(c_int32_t) :: c_ode_set_parameters
    end function
    function c_ode_set_parameters_host(ode, name, type, values, count) bind(c, &
        name='ferry_ode_set_parameters_host')
      import
      type(ferry_ode), value :: ode
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int32_t), value :: type
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_ode_set_parameters_host
    end function
    function c_ode_set_inputs(ode, values) bind(c, name='ferry_ode_set_inputs')
      import
      type(ferry_ode), value :: ode
      type(ferry_buffer), value :: values
      integer(c_int32_t) :: c_ode_set_inputs
    end function
    function c_ode_set_inputs_host(ode, values, count) bind(c, name='ferry_ode_set_inputs_host')
      import
      type(ferry_ode), value :: ode
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_ode_set_inputs_host
    end function
    function c_ode_set_integrator(ode, integrator) bind(c, name='ferry_ode_set_integrator')
      import
      type(ferry_ode), value :: ode
      integer(c_int32_t), value :: integrator
      integer(c_int32_t) :: c_ode_set_integrator
    end function
    function c_ode_set_step(ode, step) bind(c, name='ferry_ode_set_step')
      import
      type(ferry_ode), value :: ode
      real(c_double), value :: step
      integer(c_int32_t) :: c_ode_set_step
    end function
    function c_ode_set_step_limit(ode, limit) bind(c, name='ferry_ode_set_step_limit')
      import
      type(ferry_ode), value :: ode
      real(c_double), value :: limit
      integer(c_int32_t) :: c_ode_set_step_limit
    end function
    function c_ode_set_tolerances(ode, relative, absolute) bind(c, name='ferry_ode_set_tolerances')
      import
      type(ferry_ode), value :: ode
      real(c_double), value :: relative
      real(c_double), value :: absolute
      integer(c_int32_t) :: c_ode_set_tolerances
    end function
    function c_ode_set_max_steps(ode, count) bind(c, name='ferry_ode_set_max_steps')
      import
      type(ferry_ode), value :: ode
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_ode_set_max_steps
    end function
    function c_ode_set_progress(ode, interval, progress, data) bind(c, &
        name='ferry_ode_set_progress')
      import
      type(ferry_ode), value :: ode
      integer(c_int64_t), value :: interval
      type(c_funptr), value :: progress
      type(c_ptr), value :: data
      integer(c_int32_t) :: c_ode_set_progress
    end function
    function c_ode_set_bandwidth(ode, bandwidth) bind(c, name='ferry_ode_set_bandwidth')
      import
      type(ferry_ode), value :: ode
      integer(c_int64_t), value :: bandwidth
      integer(c_int32_t) :: c_ode_set_bandwidth
    end function
    function c_ode_add_queue(ode, queue) bind(c, name='ferry_ode_add_queue')
      import
      type(ferry_ode), value :: ode
      type(ferry_queue), value :: queue
      integer(c_int32_t) :: c_ode_add_queue
    end function
    function c_ode_set_weights(ode, weights, count) bind(c, name='ferry_ode_set_weights')
      import
      type(ferry_ode), value :: ode
      type(c_ptr), value :: weights
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_ode_set_weights
    end function
    function c_ode_measure_weights(ode, time, states, count) bind(c, &
        name='ferry_ode_measure_weights')
      import
      type(ferry_ode), value :: ode
      real(c_double), value :: time
      type(c_ptr), value :: states
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_ode_measure_weights
    end function
    function c_ode_get_share(ode, share, offset, count, bytes) bind(c, name='ferry_ode_get_share')
      import
      type(ferry_ode), value :: ode
      integer(c_int32_t), value :: share
      integer(c_int64_t), intent(inout) :: offset
      integer(c_int64_t), intent(inout) :: count
      integer(c_int64_t), intent(inout) :: bytes
      integer(c_int32_t) :: c_ode_get_share
    end function
    function c_ode_run(ode, times, time_count, in, out) bind(c, name='ferry_ode_run')
      import
      type(ferry_ode), value :: ode
      type(c_ptr), value :: times
      integer(c_int64_t), value :: time_count
      type(ferry_buffer), value :: in
      type(ferry_buffer), value :: out
      integer(c_int32_t) :: c_ode_run
    end function
    function c_ode_run_host(ode, times, time_count, in, in_count, out, out_count) bind(c, &
        name='ferry_ode_run_host')
      import
      type(ferry_ode), value :: ode
      type(c_ptr), value :: times
      integer(c_int64_t), value :: time_count
      type(c_ptr), value :: in
      integer(c_int64_t), value :: in_count
      type(c_ptr), value :: out
      integer(c_int64_t), value :: out_count
      integer(c_int32_t) :: c_ode_run_host
    end function
    function c_ode_advance(ode, start, end, states) bind(c, name='ferry_ode_advance')
      import
      type(ferry_ode), value :: ode
      real(c_double), value :: start
      real(c_double), value :: end
      type(ferry_buffer), value :: states
      integer(c_int32_t) :: c_ode_advance
    end function
    function c_ode_advance_host(ode, start, end, states, count) bind(c, &
        name='ferry_ode_advance_host')
      import
      type(ferry_ode), value :: ode
      real(c_double), value :: start
      real(c_double), value :: end
      type(c_ptr), value :: states
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_ode_advance_host
    end function
    function c_ode_get_step_count(ode, count) bind(c, name='ferry_ode_get_step_count')
      import
      type(ferry_ode), value :: ode
      integer(c_int64_t), intent(inout) :: count
      integer(c_int32_t) :: c_ode_get_step_count
    end function
    function c_solver_create_matrix_free(queue, count, method, solver) bind(c, &
        name='ferry_solver_create_matrix_free')
      import
      type(ferry_queue), value :: queue
      integer(c_int64_t), value :: count
      integer(c_int32_t), value :: method
      type(ferry_solver), intent(inout) :: solver
      integer(c_int32_t) :: c_solver_create_matrix_free
    end function
    function c_solver_set_operator(solver, apply, data) bind(c, name='ferry_solver_set_operator')
      import
      type(ferry_solver), value :: solver
      type(c_funptr), value :: apply
      type(c_ptr), value :: data
      integer(c_int32_t) :: c_solver_set_operator
    end function
    function c_solver_set_operator_host(solver, apply, data) bind(c, &
        name='ferry_solver_set_operator_host')
      import
      type(ferry_solver), value :: solver
      type(c_funptr), value :: apply
      type(c_ptr), value :: data
      integer(c_int32_t) :: c_solver_set_operator_host
    end function
    function c_solver_set_own_preconditioner(solver, apply, data) bind(c, &
        name='ferry_solver_set_own_preconditioner')
      import
      type(ferry_solver), value :: solver
      type(c_funptr), value :: apply
      type(c_ptr), value :: data
      integer(c_int32_t) :: c_solver_set_own_preconditioner
    end function
    function c_solver_set_own_preconditioner_host(solver, apply, data) bind(c, &
        name='ferry_solver_set_own_preconditioner_host')
      import
      type(ferry_solver), value :: solver
      type(c_funptr), value :: apply
      type(c_ptr), value :: data
      integer(c_int32_t) :: c_solver_set_own_preconditioner_host
    end function
    function c_solver_precondition(solver, in, out) bind(c, name='ferry_solver_precondition')
      import
      type(ferry_solver), value :: solver
      type(ferry_buffer), value :: in
      type(ferry_buffer), value :: out
      integer(c_int32_t) :: c_solver_precondition
    end function
    function c_solver_precondition_host(solver, in, in_count, out, out_count) bind(c, &
        name='ferry_solver_precondition_host')
      import
      type(ferry_solver), value :: solver
      type(c_ptr), value :: in
      integer(c_int64_t), value :: in_count
      type(c_ptr), value :: out
      integer(c_int64_t), value :: out_count
      integer(c_int32_t) :: c_solver_precondition_host
    end function
    function c_particles_create(queue, type, count, particles) bind(c, &
        name='ferry_particles_create')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: type
      integer(c_int64_t), value :: count
      type(ferry_particles), intent(inout) :: particles
      integer(c_int32_t) :: c_particles_create
    end function
    function c_particles_destroy(particles) bind(c, name='ferry_particles_destroy')
      import
      type(ferry_particles), intent(inout) :: particles
      integer(c_int32_t) :: c_particles_destroy
    end function
    function c_particles_get_type(particles, type) bind(c, name='ferry_particles_get_type')
      import
      type(ferry_particles), value :: particles
      integer(c_int32_t), intent(inout) :: type
      integer(c_int32_t) :: c_particles_get_type
    end function
    function c_particles_set_quantity(particles, quantity, buffer, offset, stride) bind(c, &
        name='ferry_particles_set_quantity')
      import
      type(ferry_particles), value :: particles
      integer(c_int32_t), value :: quantity
      type(ferry_buffer), value :: buffer
      integer(c_int64_t), value :: offset
      integer(c_int64_t), value :: stride
      integer(c_int32_t) :: c_particles_set_quantity
    end function
    function c_particles_set_quantities(particles, first, last, buffer, leading_dimension) bind(c, &
        name='ferry_particles_set_quantities')
      import
      type(ferry_particles), value :: particles
      integer(c_int32_t), value :: first
      integer(c_int32_t), value :: last
      type(ferry_buffer), value :: buffer
      integer(c_int64_t), value :: leading_dimension
      integer(c_int32_t) :: c_particles_set_quantities
    end function
    function c_particles_set_range(particles, offset, count) bind(c, &
        name='ferry_particles_set_range')
      import
      type(ferry_particles), value :: particles
      integer(c_int64_t), value :: offset
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_particles_set_range
    end function
    function c_particles_set_species(particles, charge, rest_energy) bind(c, &
        name='ferry_particles_set_species')
      import
      type(ferry_particles), value :: particles
      real(c_double), value :: charge
      real(c_double), value :: rest_energy
      integer(c_int32_t) :: c_particles_set_species
    end function
    function c_particles_set_uniform_field(particles, electric, magnetic) bind(c, &
        name='ferry_particles_set_uniform_field')
      import
      type(ferry_particles), value :: particles
      type(c_ptr), value :: electric
      type(c_ptr), value :: magnetic
      integer(c_int32_t) :: c_particles_set_uniform_field
    end function
    function c_particles_push(particles, dt) bind(c, name='ferry_particles_push')
      import
      type(ferry_particles), value :: particles
      real(c_double), value :: dt
      integer(c_int32_t) :: c_particles_push
    end function
    function c_particles_drift(particles, dt) bind(c, name='ferry_particles_drift')
      import
      type(ferry_particles), value :: particles
      real(c_double), value :: dt
      integer(c_int32_t) :: c_particles_drift
    end function
    function c_particles_kick(particles, dt) bind(c, name='ferry_particles_kick')
      import
      type(ferry_particles), value :: particles
      real(c_double), value :: dt
      integer(c_int32_t) :: c_particles_kick
    end function
    function c_particles_set_grid(particles, shape, origin, spacing) bind(c, &
        name='ferry_particles_set_grid')
      import
      type(ferry_particles), value :: particles
      type(c_ptr), value :: shape
      type(c_ptr), value :: origin
      type(c_ptr), value :: spacing
      integer(c_int32_t) :: c_particles_set_grid
    end function
    function c_particles_set_periodic(particles, enabled) bind(c, &
        name='ferry_particles_set_periodic')
      import
      type(ferry_particles), value :: particles
      integer(c_int32_t), value :: enabled
      integer(c_int32_t) :: c_particles_set_periodic
    end function
    function c_particles_deposit(particles, charge, rho) bind(c, name='ferry_particles_deposit')
      import
      type(ferry_particles), value :: particles
      real(c_double), value :: charge
      type(ferry_buffer), value :: rho
      integer(c_int32_t) :: c_particles_deposit
    end function
    function c_particles_deposit_host(particles, charge, rho, rho_count) bind(c, &
        name='ferry_particles_deposit_host')
      import
      type(ferry_particles), value :: particles
      real(c_double), value :: charge
      type(c_ptr), value :: rho
      integer(c_int64_t), value :: rho_count
      integer(c_int32_t) :: c_particles_deposit_host
    end function
    function c_particles_gather(particles, field, first) bind(c, name='ferry_particles_gather')
      import
      type(ferry_particles), value :: particles
      type(ferry_buffer), value :: field
      integer(c_int32_t), value :: first
      integer(c_int32_t) :: c_particles_gather
    end function
    function c_particles_gather_host(particles, field, field_count, first) bind(c, &
        name='ferry_particles_gather_host')
      import
      type(ferry_particles), value :: particles
      type(c_ptr), value :: field
      integer(c_int64_t), value :: field_count
      integer(c_int32_t), value :: first
      integer(c_int32_t) :: c_particles_gather_host
    end function
    function c_particles_get_outside_count(particles, count) bind(c, &
        name='ferry_particles_get_outside_count')
      import
      type(ferry_particles), value :: particles
      integer(c_int64_t), intent(inout) :: count
      integer(c_int32_t) :: c_particles_get_outside_count
    end function
    function c_particles_get_bounds(particles, low, high) bind(c, name='ferry_particles_get_bounds')
      import
      type(ferry_particles), value :: particles
      type(c_ptr), value :: low
      type(c_ptr), value :: high
      integer(c_int32_t) :: c_particles_get_bounds
    end function
    function c_particles_get_moments(particles, weight, mean, covariance) bind(c, &
        name='ferry_particles_get_moments')
      import
      type(ferry_particles), value :: particles
      real(c_double), intent(inout) :: weight
      type(c_ptr), value :: mean
      type(c_ptr), value :: covariance
      integer(c_int32_t) :: c_particles_get_moments
    end function
    function c_poisson_create(queue, type, shape, spacing, poisson) bind(c, &
        name='ferry_poisson_create')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: type
      type(c_ptr), value :: shape
      type(c_ptr), value :: spacing
      type(ferry_poisson), intent(inout) :: poisson
      integer(c_int32_t) :: c_poisson_create
    end function
    function c_poisson_destroy(poisson) bind(c, name='ferry_poisson_destroy')
      import
      type(ferry_poisson), intent(inout) :: poisson
      integer(c_int32_t) :: c_poisson_destroy
    end function
    function c_poisson_set_spacing(poisson, spacing) bind(c, name='ferry_poisson_set_spacing')
      import
      type(ferry_poisson), value :: poisson
      type(c_ptr), value :: spacing
      integer(c_int32_t) :: c_poisson_set_spacing
    end function
    function c_poisson_set_lorentz_factor(poisson, gamma) bind(c, &
        name='ferry_poisson_set_lorentz_factor')
      import
      type(ferry_poisson), value :: poisson
      real(c_double), value :: gamma
      integer(c_int32_t) :: c_poisson_set_lorentz_factor
    end function
    function c_poisson_set_image(poisson, factor, plane) bind(c, name='ferry_poisson_set_image')
      import
      type(ferry_poisson), value :: poisson
      real(c_double), value :: factor
      real(c_double), value :: plane
      integer(c_int32_t) :: c_poisson_set_image
    end function
    function c_poisson_set_boundary(poisson, boundary) bind(c, name='ferry_poisson_set_boundary')
      import
      type(ferry_poisson), value :: poisson
      integer(c_int32_t), value :: boundary
      integer(c_int32_t) :: c_poisson_set_boundary
    end function
    function c_poisson_set_self_term(poisson, self_term) bind(c, name='ferry_poisson_set_self_term')
      import
      type(ferry_poisson), value :: poisson
      integer(c_int32_t), value :: self_term
      integer(c_int32_t) :: c_poisson_set_self_term
    end function
    function c_poisson_get_type(poisson, type) bind(c, name='ferry_poisson_get_type')
      import
      type(ferry_poisson), value :: poisson
      integer(c_int32_t), intent(inout) :: type
      integer(c_int32_t) :: c_poisson_get_type
    end function
    function c_poisson_get_spectrum_type(poisson, type) bind(c, &
        name='ferry_poisson_get_spectrum_type')
      import
      type(ferry_poisson), value :: poisson
      integer(c_int32_t), intent(inout) :: type
      integer(c_int32_t) :: c_poisson_get_spectrum_type
    end function
    function c_poisson_solve(poisson, rho, phi) bind(c, name='ferry_poisson_solve')
      import
      type(ferry_poisson), value :: poisson
      type(ferry_buffer), value :: rho
      type(ferry_buffer), value :: phi
      integer(c_int32_t) :: c_poisson_solve
    end function
    function c_poisson_solve_host(poisson, rho, rho_count, phi, phi_count) bind(c, &
        name='ferry_poisson_solve_host')
      import
      type(ferry_poisson), value :: poisson
      type(c_ptr), value :: rho
      integer(c_int64_t), value :: rho_count
      type(c_ptr), value :: phi
      integer(c_int64_t), value :: phi_count
      integer(c_int32_t) :: c_poisson_solve_host
    end function
    function c_poisson_solve_fields(poisson, rho, electric, magnetic) bind(c, &
        name='ferry_poisson_solve_fields')
      import
      type(ferry_poisson), value :: poisson
      type(ferry_buffer), value :: rho
      type(ferry_buffer), value :: electric
      type(ferry_buffer), value :: magnetic
      integer(c_int32_t) :: c_poisson_solve_fields
    end function
    function c_poisson_solve_fields_host(poisson, rho, rho_count, electric, electric_count, &
        magnetic, magnetic_count) bind(c, name='ferry_poisson_solve_fields_host')
      import
      type(ferry_poisson), value :: poisson
      type(c_ptr), value :: rho
      integer(c_int64_t), value :: rho_count
      type(c_ptr), value :: electric
      integer(c_int64_t), value :: electric_count
      type(c_ptr), value :: magnetic
      integer(c_int64_t), value :: magnetic_count
      integer(c_int32_t) :: c_poisson_solve_fields_host
    end function
    function c_poisson_field(poisson, phi, field) bind(c, name='ferry_poisson_field')
      import
      type(ferry_poisson), value :: poisson
      type(ferry_buffer), value :: phi
      type(ferry_buffer), value :: field
      integer(c_int32_t) :: c_poisson_field
    end function
    function c_poisson_field_host(poisson, phi, phi_count, field, field_count) bind(c, &
        name='ferry_poisson_field_host')
      import
      type(ferry_poisson), value :: poisson
      type(c_ptr), value :: phi
      integer(c_int64_t), value :: phi_count
      type(c_ptr), value :: field
      integer(c_int64_t), value :: field_count
      integer(c_int32_t) :: c_poisson_field_host
    end function
    function c_poisson_green(poisson, shift, green) bind(c, name='ferry_poisson_green')
      import
      type(ferry_poisson), value :: poisson
      real(c_double), value :: shift
      type(ferry_buffer), value :: green
      integer(c_int32_t) :: c_poisson_green
    end function
    function c_poisson_green_host(poisson, shift, green, green_count) bind(c, &
        name='ferry_poisson_green_host')
      import
      type(ferry_poisson), value :: poisson
      real(c_double), value :: shift
      type(c_ptr), value :: green
      integer(c_int64_t), value :: green_count
      integer(c_int32_t) :: c_poisson_green_host
    end function
    function c_poisson_multiply(poisson, spectrum, factor, count, scale) bind(c, &
        name='ferry_poisson_multiply')
      import
      type(ferry_poisson), value :: poisson
      type(ferry_buffer), value :: spectrum
      type(ferry_buffer), value :: factor
      integer(c_int64_t), value :: count
      real(c_double), value :: scale
      integer(c_int32_t) :: c_poisson_multiply
    end function
    function c_poisson_multiply_host(poisson, spectrum, spectrum_count, factor, factor_count, &
        scale) bind(c, name='ferry_poisson_multiply_host')
      import
      type(ferry_poisson), value :: poisson
      type(c_ptr), value :: spectrum
      integer(c_int64_t), value :: spectrum_count
      type(c_ptr), value :: factor
      integer(c_int64_t), value :: factor_count
      real(c_double), value :: scale
      integer(c_int32_t) :: c_poisson_multiply_host
    end function
    function c_queue_open(selector, queue) bind(c, name='ferry_queue_open')
      import
      character(kind=c_char), intent(in) :: selector(*)
      type(ferry_queue), intent(inout) :: queue
      integer(c_int32_t) :: c_queue_open
    end function
    function c_queue_create(device, queue) bind(c, name='ferry_queue_create')
      import
      integer(c_int32_t), value :: device
      type(ferry_queue), intent(inout) :: queue
      integer(c_int32_t) :: c_queue_create
    end function
    function c_queue_wrap_opencl(native, queue) bind(c, name='ferry_queue_wrap_opencl')
      import
      type(c_ptr), value :: native
      type(ferry_queue), intent(inout) :: queue
      integer(c_int32_t) :: c_queue_wrap_opencl
    end function
    function c_queue_destroy(queue) bind(c, name='ferry_queue_destroy')
      import
      type(ferry_queue), intent(inout) :: queue
      integer(c_int32_t) :: c_queue_destroy
    end function
    function c_queue_get_device(queue, device) bind(c, name='ferry_queue_get_device')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), intent(inout) :: device
      integer(c_int32_t) :: c_queue_get_device
    end function
    function c_queue_get_native(queue, native) bind(c, name='ferry_queue_get_native')
      import
      type(ferry_queue), value :: queue
      type(c_ptr), intent(inout) :: native
      integer(c_int32_t) :: c_queue_get_native
    end function
    function c_queue_finish(queue) bind(c, name='ferry_queue_finish')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t) :: c_queue_finish
    end function
    function c_queue_wait_for_event(queue, event) bind(c, name='ferry_queue_wait_for_event')
      import
      type(ferry_queue), value :: queue
      type(ferry_event), value :: event
      integer(c_int32_t) :: c_queue_wait_for_event
    end function
    function c_event_create(queue, event) bind(c, name='ferry_event_create')
      import
      type(ferry_queue), value :: queue
      type(ferry_event), intent(inout) :: event
      integer(c_int32_t) :: c_event_create
    end function
    function c_event_destroy(event) bind(c, name='ferry_event_destroy')
      import
      type(ferry_event), intent(inout) :: event
      integer(c_int32_t) :: c_event_destroy
    end function
    function c_event_wait(event) bind(c, name='ferry_event_wait')
      import
      type(ferry_event), value :: event
      integer(c_int32_t) :: c_event_wait
    end function
    function c_event_is_done(event, done) bind(c, name='ferry_event_is_done')
      import
      type(ferry_event), value :: event
      integer(c_int32_t), intent(inout) :: done
      integer(c_int32_t) :: c_event_is_done
    end function
    function c_event_get_elapsed(start, stop, seconds) bind(c, name='ferry_event_get_elapsed')
      import
      type(ferry_event), value :: start
      type(ferry_event), value :: stop
      real(c_double), intent(inout) :: seconds
      integer(c_int32_t) :: c_event_get_elapsed
    end function
    function c_random_uniform(queue, seed, skip, low, high, buffer, offset, count) bind(c, &
        name='ferry_random_uniform')
      import
      type(ferry_queue), value :: queue
      integer(c_int64_t), value :: seed
      integer(c_int64_t), value :: skip
      real(c_double), value :: low
      real(c_double), value :: high
      type(ferry_buffer), value :: buffer
      integer(c_int64_t), value :: offset
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_random_uniform
    end function
    function c_random_uniform_host(queue, seed, skip, low, high, type, values, count) bind(c, &
        name='ferry_random_uniform_host')
      import
      type(ferry_queue), value :: queue
      integer(c_int64_t), value :: seed
      integer(c_int64_t), value :: skip
      real(c_double), value :: low
      real(c_double), value :: high
      integer(c_int32_t), value :: type
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_random_uniform_host
    end function
    function c_random_normal(queue, seed, skip, mean, sigma, buffer, offset, count) bind(c, &
        name='ferry_random_normal')
      import
      type(ferry_queue), value :: queue
      integer(c_int64_t), value :: seed
      integer(c_int64_t), value :: skip
      real(c_double), value :: mean
      real(c_double), value :: sigma
      type(ferry_buffer), value :: buffer
      integer(c_int64_t), value :: offset
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_random_normal
    end function
    function c_random_normal_host(queue, seed, skip, mean, sigma, type, values, count) bind(c, &
        name='ferry_random_normal_host')
      import
      type(ferry_queue), value :: queue
      integer(c_int64_t), value :: seed
      integer(c_int64_t), value :: skip
      real(c_double), value :: mean
      real(c_double), value :: sigma
      integer(c_int32_t), value :: type
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_random_normal_host
    end function
    function c_reach_create(ode, method, reach) bind(c, name='ferry_reach_create')
      import
      type(ferry_ode), value :: ode
      integer(c_int32_t), value :: method
      type(ferry_reach), intent(inout) :: reach
      integer(c_int32_t) :: c_reach_create
    end function
    function c_reach_destroy(reach) bind(c, name='ferry_reach_destroy')
      import
      type(ferry_reach), intent(inout) :: reach
      integer(c_int32_t) :: c_reach_destroy
    end function
    function c_reach_get_type(reach, type) bind(c, name='ferry_reach_get_type')
      import
      type(ferry_reach), value :: reach
      integer(c_int32_t), intent(inout) :: type
      integer(c_int32_t) :: c_reach_get_type
    end function
    function c_reach_set_input_box(reach, lower, upper, count) bind(c, &
        name='ferry_reach_set_input_box')
      import
      type(ferry_reach), value :: reach
      type(c_ptr), value :: lower
      type(c_ptr), value :: upper
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_reach_set_input_box
    end function
    function c_reach_set_state_jacobian(reach, base, type, rows, columns, lower, upper, count) &
        bind(c, name='ferry_reach_set_state_jacobian')
      import
      type(ferry_reach), value :: reach
      integer(c_int32_t), value :: base
      integer(c_int32_t), value :: type
      type(c_ptr), value :: rows
      type(c_ptr), value :: columns
      type(c_ptr), value :: lower
      type(c_ptr), value :: upper
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_reach_set_state_jacobian
    end function
    function c_reach_set_input_jacobian(reach, base, type, rows, columns, lower, upper, count) &
        bind(c, name='ferry_reach_set_input_jacobian')
      import
      type(ferry_reach), value :: reach
      integer(c_int32_t), value :: base
      integer(c_int32_t), value :: type
      type(c_ptr), value :: rows
      type(c_ptr), value :: columns
      type(c_ptr), value :: lower
      type(c_ptr), value :: upper
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_reach_set_input_jacobian
    end function
    function c_reach_set_jacobian_source(reach, source) bind(c, &
        name='ferry_reach_set_jacobian_source')
      import
      type(ferry_reach), value :: reach
      character(kind=c_char), intent(in) :: source(*)
      integer(c_int32_t) :: c_reach_set_jacobian_source
    end function
    function c_reach_set_decomposition(reach, source) bind(c, name='ferry_reach_set_decomposition')
      import
      type(ferry_reach), value :: reach
      character(kind=c_char), intent(in) :: source(*)
      integer(c_int32_t) :: c_reach_set_decomposition
    end function
    function c_reach_set_confidence(reach, epsilon, delta) bind(c, &
        name='ferry_reach_set_confidence')
      import
      type(ferry_reach), value :: reach
      real(c_double), value :: epsilon
      real(c_double), value :: delta
      integer(c_int32_t) :: c_reach_set_confidence
    end function
    function c_reach_set_sample_count(reach, count) bind(c, name='ferry_reach_set_sample_count')
      import
      type(ferry_reach), value :: reach
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_reach_set_sample_count
    end function
    function c_reach_get_sample_count(reach, count) bind(c, name='ferry_reach_get_sample_count')
      import
      type(ferry_reach), value :: reach
      integer(c_int64_t), intent(inout) :: count
      integer(c_int32_t) :: c_reach_get_sample_count
    end function
    function c_reach_set_seed(reach, seed) bind(c, name='ferry_reach_set_seed')
      import
      type(ferry_reach), value :: reach
      integer(c_int64_t), value :: seed
      integer(c_int32_t) :: c_reach_set_seed
    end function
    function c_reach_get_share(reach, share, offset, count, bytes) bind(c, &
        name='ferry_reach_get_share')
      import
      type(ferry_reach), value :: reach
      integer(c_int32_t), value :: share
      integer(c_int64_t), intent(inout) :: offset
      integer(c_int64_t), intent(inout) :: count
      integer(c_int64_t), intent(inout) :: bytes
      integer(c_int32_t) :: c_reach_get_share
    end function
    function c_reach_run(reach, times, time_count, lower, upper, lower_out, upper_out) bind(c, &
        name='ferry_reach_run')
      import
      type(ferry_reach), value :: reach
      type(c_ptr), value :: times
      integer(c_int64_t), value :: time_count
      type(ferry_buffer), value :: lower
      type(ferry_buffer), value :: upper
      type(ferry_buffer), value :: lower_out
      type(ferry_buffer), value :: upper_out
      integer(c_int32_t) :: c_reach_run
    end function
    function c_reach_run_host(reach, times, time_count, lower, upper, count, lower_out, upper_out, &
        out_count) bind(c, name='ferry_reach_run_host')
      import
      type(ferry_reach), value :: reach
      type(c_ptr), value :: times
      integer(c_int64_t), value :: time_count
      type(c_ptr), value :: lower
      type(c_ptr), value :: upper
      integer(c_int64_t), value :: count
      type(c_ptr), value :: lower_out
      type(c_ptr), value :: upper_out
      integer(c_int64_t), value :: out_count
      integer(c_int32_t) :: c_reach_run_host
    end function
    function c_sequence_begin(queue) bind(c, name='ferry_sequence_begin')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t) :: c_sequence_begin
    end function
    function c_sequence_end(queue, sequence) bind(c, name='ferry_sequence_end')
      import
      type(ferry_queue), value :: queue
      type(ferry_sequence), intent(inout) :: sequence
      integer(c_int32_t) :: c_sequence_end
    end function
    function c_sequence_destroy(sequence) bind(c, name='ferry_sequence_destroy')
      import
      type(ferry_sequence), intent(inout) :: sequence
      integer(c_int32_t) :: c_sequence_destroy
    end function
    function c_sequence_run(sequence, count) bind(c, name='ferry_sequence_run')
      import
      type(ferry_sequence), value :: sequence
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_sequence_run
    end function
    function c_solver_create(matrix, method, solver) bind(c, name='ferry_solver_create')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: method
      type(ferry_solver), intent(inout) :: solver
      integer(c_int32_t) :: c_solver_create
    end function
    function c_solver_destroy(solver) bind(c, name='ferry_solver_destroy')
      import
      type(ferry_solver), intent(inout) :: solver
      integer(c_int32_t) :: c_solver_destroy
    end function
    function c_solver_set_preconditioner(solver, preconditioner) bind(c, &
        name='ferry_solver_set_preconditioner')
      import
      type(ferry_solver), value :: solver
      integer(c_int32_t), value :: preconditioner
      integer(c_int32_t) :: c_solver_set_preconditioner
    end function
    function c_solver_keep_preconditioner(solver, enabled) bind(c, &
        name='ferry_solver_keep_preconditioner')
      import
      type(ferry_solver), value :: solver
      integer(c_int32_t), value :: enabled
      integer(c_int32_t) :: c_solver_keep_preconditioner
    end function
    function c_solver_get_preconditioner(solver, preconditioner) bind(c, &
        name='ferry_solver_get_preconditioner')
      import
      type(ferry_solver), value :: solver
      integer(c_int32_t), intent(inout) :: preconditioner
      integer(c_int32_t) :: c_solver_get_preconditioner
    end function
    function c_solver_set_tolerance(solver, tolerance) bind(c, name='ferry_solver_set_tolerance')
      import
      type(ferry_solver), value :: solver
      real(c_double), value :: tolerance
      integer(c_int32_t) :: c_solver_set_tolerance
    end function
    function c_solver_set_absolute_tolerance(solver, tolerance) bind(c, &
        name='ferry_solver_set_absolute_tolerance')
      import
      type(ferry_solver), value :: solver
      real(c_double), value :: tolerance
      integer(c_int32_t) :: c_solver_set_absolute_tolerance
    end function
    function c_solver_set_max_iterations(solver, count) bind(c, &
        name='ferry_solver_set_max_iterations')
      import
      type(ferry_solver), value :: solver
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_solver_set_max_iterations
    end function
    function c_solver_set_restart(solver, count) bind(c, name='ferry_solver_set_restart')
      import
      type(ferry_solver), value :: solver
      integer(c_int32_t), value :: count
      integer(c_int32_t) :: c_solver_set_restart
    end function
    function c_solver_set_chebyshev_degree(solver, degree) bind(c, &
        name='ferry_solver_set_chebyshev_degree')
      import
      type(ferry_solver), value :: solver
      integer(c_int32_t), value :: degree
      integer(c_int32_t) :: c_solver_set_chebyshev_degree
    end function
    function c_solver_set_initial_guess(solver, enabled) bind(c, &
        name='ferry_solver_set_initial_guess')
      import
      type(ferry_solver), value :: solver
      integer(c_int32_t), value :: enabled
      integer(c_int32_t) :: c_solver_set_initial_guess
    end function
    function c_solver_set_progress(solver, progress, data) bind(c, name='ferry_solver_set_progress')
      import
      type(ferry_solver), value :: solver
      type(c_funptr), value :: progress
      type(c_ptr), value :: data
      integer(c_int32_t) :: c_solver_set_progress
    end function
    function c_solver_solve(solver, rhs, solution) bind(c, name='ferry_solver_solve')
      import
      type(ferry_solver), value :: solver
      type(ferry_buffer), value :: rhs
      type(ferry_buffer), value :: solution
      integer(c_int32_t) :: c_solver_solve
    end function
    function c_solver_solve_host(solver, rhs, rhs_count, solution, solution_count) bind(c, &
        name='ferry_solver_solve_host')
      import
      type(ferry_solver), value :: solver
      type(c_ptr), value :: rhs
      integer(c_int64_t), value :: rhs_count
      type(c_ptr), value :: solution
      integer(c_int64_t), value :: solution_count
      integer(c_int32_t) :: c_solver_solve_host
    end function
    function c_solver_get_iteration_count(solver, count) bind(c, &
        name='ferry_solver_get_iteration_count')
      import
      type(ferry_solver), value :: solver
      integer(c_int64_t), intent(inout) :: count
      integer(c_int32_t) :: c_solver_get_iteration_count
    end function
    function c_solver_get_residual(solver, residual) bind(c, name='ferry_solver_get_residual')
      import
      type(ferry_solver), value :: solver
      real(c_double), intent(inout) :: residual
      integer(c_int32_t) :: c_solver_get_residual
    end function
    function c_solver_get_history(solver, residuals, count) bind(c, name='ferry_solver_get_history')
      import
      type(ferry_solver), value :: solver
      type(c_ptr), value :: residuals
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_solver_get_history
    end function
    function c_matrix_create_csr(queue, part, components, base, type, row_starts, &
        row_starts_count, columns, columns_count, matrix) bind(c, name='ferry_matrix_create_csr')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: part
      integer(c_int32_t), value :: components
      integer(c_int32_t), value :: base
      integer(c_int32_t), value :: type
      type(c_ptr), value :: row_starts
      integer(c_int64_t), value :: row_starts_count
      type(c_ptr), value :: columns
      integer(c_int64_t), value :: columns_count
      type(ferry_matrix), intent(inout) :: matrix
      integer(c_int32_t) :: c_matrix_create_csr
    end function
    function c_matrix_destroy(matrix) bind(c, name='ferry_matrix_destroy')
      import
      type(ferry_matrix), intent(inout) :: matrix
      integer(c_int32_t) :: c_matrix_destroy
    end function
    function c_matrix_get_row_count(matrix, count) bind(c, name='ferry_matrix_get_row_count')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int64_t), intent(inout) :: count
      integer(c_int32_t) :: c_matrix_get_row_count
    end function
    function c_matrix_get_entry_count(matrix, count) bind(c, name='ferry_matrix_get_entry_count')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int64_t), intent(inout) :: count
      integer(c_int32_t) :: c_matrix_get_entry_count
    end function
    function c_matrix_get_csr_pattern(matrix, type, row_starts, row_starts_count, columns, &
        columns_count) bind(c, name='ferry_matrix_get_csr_pattern')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: type
      type(c_ptr), value :: row_starts
      integer(c_int64_t), value :: row_starts_count
      type(c_ptr), value :: columns
      integer(c_int64_t), value :: columns_count
      integer(c_int32_t) :: c_matrix_get_csr_pattern
    end function
    function c_matrix_get_csr_values(matrix, values) bind(c, name='ferry_matrix_get_csr_values')
      import
      type(ferry_matrix), value :: matrix
      type(ferry_buffer), value :: values
      integer(c_int32_t) :: c_matrix_get_csr_values
    end function
    function c_matrix_get_csr_values_host(matrix, values, count) bind(c, &
        name='ferry_matrix_get_csr_values_host')
      import
      type(ferry_matrix), value :: matrix
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_matrix_get_csr_values_host
    end function
    function c_matrix_set_values(matrix, values) bind(c, name='ferry_matrix_set_values')
      import
      type(ferry_matrix), value :: matrix
      type(ferry_buffer), value :: values
      integer(c_int32_t) :: c_matrix_set_values
    end function
    function c_matrix_set_values_host(matrix, values, count) bind(c, &
        name='ferry_matrix_set_values_host')
      import
      type(ferry_matrix), value :: matrix
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_matrix_set_values_host
    end function
    function c_matrix_add_entries(matrix, type, rows, columns, values, count) bind(c, &
        name='ferry_matrix_add_entries')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: type
      type(c_ptr), value :: rows
      type(c_ptr), value :: columns
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_matrix_add_entries
    end function
    function c_matrix_multiply(matrix, in, out) bind(c, name='ferry_matrix_multiply')
      import
      type(ferry_matrix), value :: matrix
      type(ferry_buffer), value :: in
      type(ferry_buffer), value :: out
      integer(c_int32_t) :: c_matrix_multiply
    end function
    function c_matrix_multiply_host(matrix, in, in_count, out, out_count) bind(c, &
        name='ferry_matrix_multiply_host')
      import
      type(ferry_matrix), value :: matrix
      type(c_ptr), value :: in
      integer(c_int64_t), value :: in_count
      type(c_ptr), value :: out
      integer(c_int64_t), value :: out_count
      integer(c_int32_t) :: c_matrix_multiply_host
    end function
    function c_storage_create_compressed(matrix, compression, part, block_size, type, starts, &
        starts_count, indices, indices_count, storage) bind(c, &
        name='ferry_storage_create_compressed')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: compression
      integer(c_int32_t), value :: part
      integer(c_int32_t), value :: block_size
      integer(c_int32_t), value :: type
      type(c_ptr), value :: starts
      integer(c_int64_t), value :: starts_count
      type(c_ptr), value :: indices
      integer(c_int64_t), value :: indices_count
      type(ferry_storage), intent(inout) :: storage
      integer(c_int32_t) :: c_storage_create_compressed
    end function
    function c_storage_create_diagonal(matrix, compression, block_size, storage) bind(c, &
        name='ferry_storage_create_diagonal')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: compression
      integer(c_int32_t), value :: block_size
      type(ferry_storage), intent(inout) :: storage
      integer(c_int32_t) :: c_storage_create_diagonal
    end function
    function c_storage_create_skyline(matrix, part, type, diagonals, count, storage) bind(c, &
        name='ferry_storage_create_skyline')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: part
      integer(c_int32_t), value :: type
      type(c_ptr), value :: diagonals
      integer(c_int64_t), value :: count
      type(ferry_storage), intent(inout) :: storage
      integer(c_int32_t) :: c_storage_create_skyline
    end function
    function c_storage_create_listed(matrix, part, type, rows, columns, count, storage) bind(c, &
        name='ferry_storage_create_listed')
      import
      type(ferry_matrix), value :: matrix
      integer(c_int32_t), value :: part
      integer(c_int32_t), value :: type
      type(c_ptr), value :: rows
      type(c_ptr), value :: columns
      integer(c_int64_t), value :: count
      type(ferry_storage), intent(inout) :: storage
      integer(c_int32_t) :: c_storage_create_listed
    end function
    function c_storage_destroy(storage) bind(c, name='ferry_storage_destroy')
      import
      type(ferry_storage), intent(inout) :: storage
      integer(c_int32_t) :: c_storage_destroy
    end function
    function c_storage_overwrite(storage, matrix, values) bind(c, name='ferry_storage_overwrite')
      import
      type(ferry_storage), value :: storage
      type(ferry_matrix), value :: matrix
      type(ferry_buffer), value :: values
      integer(c_int32_t) :: c_storage_overwrite
    end function
    function c_storage_overwrite_host(storage, matrix, values, count) bind(c, &
        name='ferry_storage_overwrite_host')
      import
      type(ferry_storage), value :: storage
      type(ferry_matrix), value :: matrix
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_storage_overwrite_host
    end function
    function c_storage_add(storage, matrix, values) bind(c, name='ferry_storage_add')
      import
      type(ferry_storage), value :: storage
      type(ferry_matrix), value :: matrix
      type(ferry_buffer), value :: values
      integer(c_int32_t) :: c_storage_add
    end function
    function c_storage_add_host(storage, matrix, values, count) bind(c, &
        name='ferry_storage_add_host')
      import
      type(ferry_storage), value :: storage
      type(ferry_matrix), value :: matrix
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_storage_add_host
    end function
    function c_transpose_create(queue, type, ndim, shape, order, transpose) bind(c, &
        name='ferry_transpose_create')
      import
      type(ferry_queue), value :: queue
      integer(c_int32_t), value :: type
      integer(c_int32_t), value :: ndim
      type(c_ptr), value :: shape
      type(c_ptr), value :: order
      type(ferry_transpose), intent(inout) :: transpose
      integer(c_int32_t) :: c_transpose_create
    end function
    function c_transpose_destroy(transpose) bind(c, name='ferry_transpose_destroy')
      import
      type(ferry_transpose), intent(inout) :: transpose
      integer(c_int32_t) :: c_transpose_destroy
    end function
    function c_transpose_set_in_layout(transpose, ndim, shape, offset) bind(c, &
        name='ferry_transpose_set_in_layout')
      import
      type(ferry_transpose), value :: transpose
      integer(c_int32_t), value :: ndim
      type(c_ptr), value :: shape
      type(c_ptr), value :: offset
      integer(c_int32_t) :: c_transpose_set_in_layout
    end function
    function c_transpose_set_out_layout(transpose, ndim, shape, offset) bind(c, &
        name='ferry_transpose_set_out_layout')
      import
      type(ferry_transpose), value :: transpose
      integer(c_int32_t), value :: ndim
      type(c_ptr), value :: shape
      type(c_ptr), value :: offset
      integer(c_int32_t) :: c_transpose_set_out_layout
    end function
    function c_transpose_get_type(transpose, type) bind(c, name='ferry_transpose_get_type')
      import
      type(ferry_transpose), value :: transpose
      integer(c_int32_t), intent(inout) :: type
      integer(c_int32_t) :: c_transpose_get_type
    end function
    function c_transpose_run(transpose, in, out) bind(c, name='ferry_transpose_run')
      import
      type(ferry_transpose), value :: transpose
      type(ferry_buffer), value :: in
      type(ferry_buffer), value :: out
      integer(c_int32_t) :: c_transpose_run
    end function
    function c_transpose_run_host(transpose, in, in_count, out, out_count) bind(c, &
        name='ferry_transpose_run_host')
      import
      type(ferry_transpose), value :: transpose
      type(c_ptr), value :: in
      integer(c_int64_t), value :: in_count
      type(c_ptr), value :: out
      integer(c_int64_t), value :: out_count
      integer(c_int32_t) :: c_transpose_run_host
    end function
    function c_tuning_set_search(enabled) bind(c, name='ferry_tuning_set_search')
      import
      integer(c_int32_t), value :: enabled
      integer(c_int32_t) :: c_tuning_set_search
    end function
    function c_tuning_set_file(path) bind(c, name='ferry_tuning_set_file')
      import
      character(kind=c_char), intent(in) :: path(*)
      integer(c_int32_t) :: c_tuning_set_file
    end function
    function c_tuning_get_file(path) bind(c, name='ferry_tuning_get_file')
      import
      type(c_ptr), intent(inout) :: path
      integer(c_int32_t) :: c_tuning_get_file
    end function
    function c_tuning_save() bind(c, name='ferry_tuning_save')
      import
      integer(c_int32_t) :: c_tuning_save
    end function
    function c_kernel_tune_macro(kernel, macro, values, count) bind(c, &
        name='ferry_kernel_tune_macro')
      import
      type(ferry_kernel), value :: kernel
      character(kind=c_char), intent(in) :: macro(*)
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_kernel_tune_macro
    end function
    function c_kernel_tune_group(kernel, axis, macro, lengths, count) bind(c, &
        name='ferry_kernel_tune_group')
      import
      type(ferry_kernel), value :: kernel
      integer(c_int32_t), value :: axis
      character(kind=c_char), intent(in) :: macro(*)
      type(c_ptr), value :: lengths
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_kernel_tune_group
    end function
    function c_twin_create(queue, twin) bind(c, name='ferry_twin_create')
      import
      type(ferry_queue), value :: queue
      type(ferry_twin), intent(inout) :: twin
      integer(c_int32_t) :: c_twin_create
    end function
    function c_twin_destroy(twin) bind(c, name='ferry_twin_destroy')
      import
      type(ferry_twin), intent(inout) :: twin
      integer(c_int32_t) :: c_twin_destroy
    end function
    function c_twin_finish(twin) bind(c, name='ferry_twin_finish')
      import
      type(ferry_twin), value :: twin
      integer(c_int32_t) :: c_twin_finish
    end function
    function c_twin_add_array(twin, name, scope, type, values, count) bind(c, &
        name='ferry_twin_add_array')
      import
      type(ferry_twin), value :: twin
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int32_t), value :: scope
      integer(c_int32_t), value :: type
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_twin_add_array
    end function
    function c_twin_add_buffer(twin, name, buffer, address) bind(c, name='ferry_twin_add_buffer')
      import
      type(ferry_twin), value :: twin
      character(kind=c_char), intent(in) :: name(*)
      type(ferry_buffer), value :: buffer
      type(c_ptr), intent(inout) :: address
      integer(c_int32_t) :: c_twin_add_buffer
    end function
    function c_twin_remove_array(twin, type, values, count) bind(c, name='ferry_twin_remove_array')
      import
      type(ferry_twin), value :: twin
      integer(c_int32_t), value :: type
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_twin_remove_array
    end function
    function c_twin_use_on_host(twin, access, type, values, count) bind(c, &
        name='ferry_twin_use_on_host')
      import
      type(ferry_twin), value :: twin
      integer(c_int32_t), value :: access
      integer(c_int32_t), value :: type
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_twin_use_on_host
    end function
    function c_twin_use_globals_on_host(twin, access) bind(c, name='ferry_twin_use_globals_on_host')
      import
      type(ferry_twin), value :: twin
      integer(c_int32_t), value :: access
      integer(c_int32_t) :: c_twin_use_globals_on_host
    end function
    function c_twin_pass_array(twin, name, access, type, values, count) bind(c, &
        name='ferry_twin_pass_array')
      import
      type(ferry_twin), value :: twin
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int32_t), value :: access
      integer(c_int32_t), value :: type
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_twin_pass_array
    end function
    function c_twin_pass_reduction(twin, name, combine, type, values, count) bind(c, &
        name='ferry_twin_pass_reduction')
      import
      type(ferry_twin), value :: twin
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int32_t), value :: combine
      integer(c_int32_t), value :: type
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_twin_pass_reduction
    end function
    function c_twin_launch(twin, source, name, trips, constants, constants_count, integers, &
        integers_count, reals, reals_count) bind(c, name='ferry_twin_launch')
      import
      type(ferry_twin), value :: twin
      character(kind=c_char), intent(in) :: source(*)
      character(kind=c_char), intent(in) :: name(*)
      type(c_ptr), value :: trips
      type(c_ptr), value :: constants
      integer(c_int64_t), value :: constants_count
      type(c_ptr), value :: integers
      integer(c_int64_t), value :: integers_count
      type(c_ptr), value :: reals
      integer(c_int64_t), value :: reals_count
      integer(c_int32_t) :: c_twin_launch
    end function
    function c_twin_take_reduction(twin, type, values, count) bind(c, &
        name='ferry_twin_take_reduction')
      import
      type(ferry_twin), value :: twin
      integer(c_int32_t), value :: type
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      integer(c_int32_t) :: c_twin_take_reduction
    end function
    function c_twin_is_checking(twin, checking) bind(c, name='ferry_twin_is_checking')
      import
      type(ferry_twin), value :: twin
      integer(c_int32_t), intent(inout) :: checking
      integer(c_int32_t) :: c_twin_is_checking
    end function
    function c_twin_compare(twin, name, type, values, count, field, ndim, lower, extents) bind(c, &
        name='ferry_twin_compare')
      import
      type(ferry_twin), value :: twin
      character(kind=c_char), intent(in) :: name(*)
      integer(c_int32_t), value :: type
      type(c_ptr), value :: values
      integer(c_int64_t), value :: count
      type(c_ptr), value :: field
      integer(c_int32_t), value :: ndim
      type(c_ptr), value :: lower
      type(c_ptr), value :: extents
      integer(c_int32_t) :: c_twin_compare
    end function
    function c_vectors_create(queue, count, vectors) bind(c, name='ferry_vectors_create')
      import
      type(ferry_queue), value :: queue
      integer(c_int64_t), value :: count
      type(ferry_vectors), intent(inout) :: vectors
      integer(c_int32_t) :: c_vectors_create
    end function
    function c_vectors_destroy(vectors) bind(c, name='ferry_vectors_destroy')
      import
      type(ferry_vectors), intent(inout) :: vectors
      integer(c_int32_t) :: c_vectors_destroy
    end function
    function c_vectors_axpby(vectors, a, x, b, y) bind(c, name='ferry_vectors_axpby')
      import
      type(ferry_vectors), value :: vectors
      real(c_double), value :: a
      type(ferry_buffer), value :: x
      real(c_double), value :: b
      type(ferry_buffer), value :: y
      integer(c_int32_t) :: c_vectors_axpby
    end function
    function c_vectors_axpby_host(vectors, a, x, x_count, b, y, y_count) bind(c, &
        name='ferry_vectors_axpby_host')
      import
      type(ferry_vectors), value :: vectors
      real(c_double), value :: a
      type(c_ptr), value :: x
      integer(c_int64_t), value :: x_count
      real(c_double), value :: b
      type(c_ptr), value :: y
      integer(c_int64_t), value :: y_count
      integer(c_int32_t) :: c_vectors_axpby_host
    end function
    function c_vectors_dot(vectors, x, y, dot) bind(c, name='ferry_vectors_dot')
      import
      type(ferry_vectors), value :: vectors
      type(ferry_buffer), value :: x
      type(ferry_buffer), value :: y
      real(c_double), intent(inout) :: dot
      integer(c_int32_t) :: c_vectors_dot
    end function
    function c_vectors_dot_host(vectors, x, x_count, y, y_count, dot) bind(c, &
        name='ferry_vectors_dot_host')
      import
      type(ferry_vectors), value :: vectors
      type(c_ptr), value :: x
      integer(c_int64_t), value :: x_count
      type(c_ptr), value :: y
      integer(c_int64_t), value :: y_count
      real(c_double), intent(inout) :: dot
      integer(c_int32_t) :: c_vectors_dot_host
    end function
    function c_vectors_norm(vectors, kind, x, norm) bind(c, name='ferry_vectors_norm')
      import
      type(ferry_vectors), value :: vectors
      integer(c_int32_t), value :: kind
      type(ferry_buffer), value :: x
      real(c_double), intent(inout) :: norm
      integer(c_int32_t) :: c_vectors_norm
    end function
    function c_vectors_norm_host(vectors, kind, x, count, norm) bind(c, &
        name='ferry_vectors_norm_host')
      import
      type(ferry_vectors), value :: vectors
      integer(c_int32_t), value :: kind
      type(c_ptr), value :: x
      integer(c_int64_t), value :: count
      real(c_double), intent(inout) :: norm
      integer(c_int32_t) :: c_vectors_norm_host
    end function
  end interface
end module ferry_internal_c

! Strings between Fortran and C. No function here returns a deferred-length string, because
! gfortran keeps the length of such a result in a static variable that threads would share.
module ferry_internal_text
  use, intrinsic :: iso_c_binding
  implicit none
  private
  public :: take_text, copy_text, give_text, text_length, decimal

  interface
    pure function c_strlen(text) bind(c, name='strlen')
      import
      type(c_ptr), value :: text
      integer(c_size_t) :: c_strlen
    end function
  end interface

contains

  recursive subroutine take_text(text, terminated)
    character(len=*), intent(in) :: text
    character(kind=c_char, len=:), allocatable, intent(out) :: terminated
    terminated = trim(text)//c_null_char
  end subroutine take_text

  pure recursive integer(c_size_t) function text_length(address)
    type(c_ptr), intent(in) :: address
    text_length = c_strlen(address)
  end function text_length

  recursive subroutine copy_text(address, text)
    type(c_ptr), intent(in) :: address
    character(len=:), allocatable, intent(out) :: text
    integer(c_size_t) :: length
    length = c_strlen(address)
    allocate (character(len=length) :: text)
    call give_text(address, text)
  end subroutine copy_text

  ! Pads or cuts, as an assignment does.
  recursive subroutine give_text(address, text)
    type(c_ptr), intent(in) :: address
    character(len=*), intent(out) :: text
    character(kind=c_char), pointer :: letters(:)
    integer(c_size_t) :: i, length
    length = min(c_strlen(address), len(text, c_size_t))
    call c_f_pointer(address, letters, [length])
    text = ''
    do i = 1, length
      text(i:i) = letters(i)
    end do
  end subroutine give_text

  recursive function decimal(number)
    integer(c_int64_t), intent(in) :: number
    character(len=20) :: decimal
    write (decimal, '(i0)') number
  end function decimal
end module ferry_internal_text

! The outcome of one call: its first failure, and how the caller hears of it.
module ferry_internal_status
  use ferry_internal_c
  use ferry_internal_text
  implicit none
  private
  public :: call_state, fail, refuse, record_query, report

  type :: call_state
    character(len=63) :: name = ''
    integer(c_int32_t) :: status = FERRY_SUCCESS
  end type

contains

  recursive subroutine fail(state, status, problem)
    type(call_state), intent(inout) :: state
    integer(c_int32_t), intent(in) :: status
    character(len=*), intent(in) :: problem
    if (state%status /= FERRY_SUCCESS) return
    state%status = status
    call set_message(trim(state%name)//': '//problem)
  end subroutine fail

  recursive subroutine refuse(state, problem)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: problem
    call fail(state, FERRY_ERROR_ARGUMENT, problem)
  end subroutine refuse

  ! Takes the status of a C call that the caller did not write, and so should not read about.
  recursive subroutine record_query(state, status)
    type(call_state), intent(inout) :: state
    integer(c_int32_t), intent(in) :: status
    character(len=:), allocatable :: message
    if (status == FERRY_SUCCESS) return
    call copy_text(c_last_error(), message)
    call fail(state, status, trim(adjustl(message(index(message, ':') + 1:))))
  end subroutine record_query

  ! Follows `allocate`: success leaves errmsg alone, and failure without stat ends the program.
  recursive subroutine report(state, stat, errmsg)
    type(call_state), intent(in) :: state
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    character(len=:), allocatable :: message
    if (present(stat)) then
      select type (stat)
      type is (integer(c_int32_t))
        stat = state%status
      type is (integer(c_int64_t))
        stat = state%status
      class default
        message = trim(state%name)//': stat must be a 32- or 64-bit integer'
        error stop message
      end select
    end if
    if (state%status == FERRY_SUCCESS) return
    call copy_text(c_last_error(), message)
    if (.not. present(stat)) error stop message
    if (present(errmsg)) errmsg = message
  end subroutine report

  recursive subroutine set_message(message)
    character(len=*), intent(in) :: message
    if (c_set_last_error(message//c_null_char) /= FERRY_SUCCESS) error stop message
  end subroutine set_message
end module ferry_internal_status

! What gfortran's array descriptors hold and its intrinsic functions do not tell. This serves to
! notice arguments that it passes wrongly; with other compilers it is never called.
module ferry_internal_gfortran
  use, intrinsic :: iso_c_binding
  use, intrinsic :: iso_fortran_env, only: compiler_version
  implicit none
  private
  public :: is_gfortran, array_facts, facts_of

  character(len=*), parameter :: version = compiler_version()//repeat(' ', 14)
  logical, parameter :: is_gfortran = version(1:12) == 'GCC version ' .and. version(13:14) >= '12'

  type :: array_facts
    logical :: has_address = .false.
    ! The bounds of gfortran's temporaries start at 0, and it passes variables with bounds from 1.
    logical :: starts_at_zero = .false.
    integer(c_intptr_t) :: stride = 0  ! of the first axis, in bytes
  end type

  ! The descriptor of GCC 8 and later, as in libgfortran.h.
  type, bind(c) :: axis_descriptor
    integer(c_intptr_t) :: stride, lower_bound, upper_bound
  end type
  type, bind(c) :: descriptor
    type(c_ptr) :: base_address
    integer(c_size_t) :: offset, element_length
    integer(c_int) :: version
    integer(c_int8_t) :: rank, type
    integer(c_int16_t) :: attribute
    integer(c_intptr_t) :: span
    type(axis_descriptor) :: axes(15)  ! Only the first `rank` exist.
  end type

  abstract interface
    subroutine on_array(array, facts)
      import :: array_facts
      type(*), intent(in) :: array(..)
      type(array_facts), intent(inout) :: facts
    end subroutine on_array
  end interface

contains

  ! An assumed-rank array is passed as the address of its descriptor, so read_descriptor is called
  ! through the interface on_array.
  recursive function facts_of(array) result(facts)
    type(*), intent(in) :: array(..)
    type(array_facts) :: facts
    type(c_funptr), volatile :: address  ! Keeps the optimiser from seeing both interfaces at once.
    procedure(on_array), pointer :: reader
    facts = array_facts()
    if (rank(array) == 0) return
    address = c_funloc(read_descriptor)
    call c_f_procpointer(address, reader)
    call reader(array, facts)
  end function facts_of

  recursive subroutine read_descriptor(array, facts)
    type(descriptor), intent(in) :: array
    type(array_facts), intent(inout) :: facts
    integer :: axis
    facts%has_address = c_associated(array%base_address)
    facts%stride = array%axes(1)%stride*array%span
    facts%starts_at_zero = .true.
    do axis = 1, array%rank
      if (array%axes(axis)%lower_bound /= 0) facts%starts_at_zero = .false.
    end do
  end subroutine read_descriptor
end module ferry_internal_gfortran

! An array of any type and rank as C will see it, and the checks that C cannot make.
module ferry_internal_arrays
  use ferry_internal_c
  use ferry_internal_gfortran
  use ferry_internal_status
  use ferry_internal_text
  implicit none
  private
  public :: host_array, describe_unsized, allocate_copy, receive_array, give_extents
  public :: require_lent, require_keepable, require_type, require_count, require_same_count
  public :: type_name

  type :: host_array
    integer(c_int32_t) :: type = 0
    integer(c_int64_t) :: count = 0
    integer(c_int32_t) :: rank = 0  ! of the extents that C must check; 0 for a scalar or an empty array
    integer(c_int64_t) :: extents(15) = 0
    type(c_ptr) :: address = c_null_ptr
    logical :: assumed_size = .false.
    type(array_facts) :: facts  ! known only under gfortran
    logical :: contiguous = .true.
    integer(c_int8_t), allocatable :: copy(:)  ! a packed section or a converted list
    integer(c_int64_t), allocatable :: widened(:)
    type(c_ptr) :: narrow_address = c_null_ptr  ! the 32-bit values that `widened` stands in for
  end type

  ! Gives empty arrays an address, so that their pointers are associated. Never read or written.
  complex(c_double_complex), target :: nothing(1)

contains

  ! For an array whose size is negative, which marks an assumed size. But gfortran marks one by a
  ! last upper bound of -1, which an empty temporary has too, as its bounds start at 0. Only a(0:*)
  ! is then left in doubt, and C refuses that where it could be wrong to take it as empty.
  recursive subroutine describe_unsized(array)
    type(host_array), intent(inout) :: array
    array%assumed_size = .not. array%facts%starts_at_zero
    if (array%assumed_size) return
    array%count = 0
    if (array%facts%has_address) array%rank = 1
    array%extents(1) = -1
  end subroutine describe_unsized

  ! Lets the next C call compare the array's extents with its plan. The name ends in a null.
  recursive subroutine give_extents(state, name, array)
    type(call_state), intent(inout) :: state
    character(kind=c_char, len=*), intent(in) :: name
    type(host_array), intent(in), target :: array
    if (state%status /= FERRY_SUCCESS .or. array%rank == 0) return
    state%status = c_set_extents(name, array%rank, c_loc(array%extents))
  end subroutine give_extents

  recursive subroutine allocate_copy(array, bits_of_value)
    type(host_array), intent(inout), target :: array
    integer(c_int64_t), intent(in) :: bits_of_value
    integer :: failure
    allocate (array%copy(max(array%count, 1_c_int64_t)*(bits_of_value/8)), stat=failure)
    if (failure == 0) array%address = c_loc(array%copy)
  end subroutine allocate_copy

  ! Completes an array whose address C has just set.
  recursive subroutine receive_array(array, count)
    type(host_array), intent(inout) :: array
    integer(c_int64_t), intent(in) :: count
    array%count = count
    if (count == 0) array%address = c_loc(nothing)
  end subroutine receive_array

  recursive subroutine require_lent(state, name, array)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    type(host_array), intent(in) :: array
    if (array%assumed_size) then
      call refuse(state, name//' is an assumed-size array, whose length is unknown; '// &
                  'pass a section a(1:n), with n >= 0')
    else if (array%count > 0 .and. .not. c_associated(array%address)) then
      call fail(state, FERRY_ERROR_MEMORY, name//' is not allocated, or there is no memory for '// &
                'a contiguous copy of it')
    end if
  end subroutine require_lent

  recursive subroutine require_keepable(state, name, array)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    type(host_array), intent(in) :: array
    if (.not. array%contiguous) then
      call refuse(state, name//' is not contiguous, and this call keeps its address; '// &
                  'pass a whole array or a contiguous section')
    else if (array%facts%starts_at_zero .and. array%count > 0) then
      call refuse(state, name//' is a temporary copy, as of an expression or of a component '// &
                  'a%x, and this call keeps its address; pass a plain array')
    end if
    call require_lent(state, name, array)
  end subroutine require_keepable

  recursive subroutine require_type(state, name, array, wanted)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    type(host_array), intent(in) :: array
    integer(c_int32_t), intent(in) :: wanted
    if (array%type == wanted) return
    call refuse(state, name//' is '//trim(type_name(array%type))//' but must be '// &
                trim(type_name(wanted)))
  end subroutine require_type

  recursive subroutine require_count(state, name, array, count)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    type(host_array), intent(in) :: array
    integer(c_int64_t), intent(in) :: count
    if (array%count == count) return
    call refuse(state, name//' has '//trim(decimal(array%count))//' values but must have '// &
                trim(decimal(count)))
  end subroutine require_count

  recursive subroutine require_same_count(state, name, array, other_name, other)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name, other_name
    type(host_array), intent(in) :: array, other
    if (array%count /= other%count) then
      call refuse(state, name//' has '//trim(decimal(array%count))//' values but '//other_name// &
                  ' has '//trim(decimal(other%count))//'; their sizes must agree')
    else if (count(array%extents > 1) > 1 .and. &
             count(array%extents > 1) == count(other%extents > 1)) then
      if (all(pack(array%extents, array%extents > 1) == pack(other%extents, other%extents > 1))) &
        return
      call refuse(state, name//' has the shape '//trim(shape_text(array))//' but '//other_name// &
                  ' has '//trim(shape_text(other))//'; their values must correspond')
    end if
  end subroutine require_same_count

  recursive function shape_text(array)
    type(host_array), intent(in) :: array
    character(len=22*size(array%extents)) :: shape_text
    write (shape_text, '("(", *(i0, :, ", "))') array%extents(:array%rank)
    shape_text = trim(shape_text)//')'
  end function shape_text

  recursive function type_name(type)
    integer(c_int32_t), intent(in) :: type
    character(len=40) :: type_name
    select case (type)
    case (FERRY_FLOAT); type_name = 'real(real32) (FERRY_FLOAT)'
    case (FERRY_DOUBLE); type_name = 'real(real64) (FERRY_DOUBLE)'
    case (FERRY_FLOAT_COMPLEX); type_name = 'complex(real32) (FERRY_FLOAT_COMPLEX)'
    case (FERRY_DOUBLE_COMPLEX); type_name = 'complex(real64) (FERRY_DOUBLE_COMPLEX)'
    case (FERRY_INT32); type_name = 'integer(int32) (FERRY_INT32)'
    case (FERRY_INT64); type_name = 'integer(int64) (FERRY_INT64)'
    case default; type_name = 'type '//decimal(int(type, c_int64_t))
    end select
  end function type_name
end module ferry_internal_arrays

! Integers of either width on their way to and from the width that C declares.
module ferry_internal_integers
  use ferry_internal_arrays
  use ferry_internal_c
  use ferry_internal_gfortran
  use ferry_internal_status
  use ferry_internal_text
  implicit none
  private
  public :: take_integer, take_index, take_list, take_index_list, take_wide_index_list
  public :: expect_list, require_list_room, give_list
  public :: require_integer, require_room, give_integer
  public :: widest_type, widen, require_narrowable, narrow

  interface take_integer
    module procedure take_int32, take_int64
  end interface

contains

  recursive subroutine take_int64(state, name, number, value)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    class(*), intent(in) :: number
    integer(c_int64_t), intent(out) :: value
    select type (number)
    type is (integer(c_int32_t))
      value = number
    type is (integer(c_int64_t))
      value = number
    class default
      value = 0
      call refuse(state, name//' must be a 32- or 64-bit integer')
    end select
  end subroutine take_int64

  recursive subroutine take_int32(state, name, number, value)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    class(*), intent(in) :: number
    integer(c_int32_t), intent(out) :: value
    integer(c_int64_t) :: wide
    call take_int64(state, name, number, wide)
    call require_32_bits(state, name, wide, '')
    value = 0
    if (state%status == FERRY_SUCCESS) value = int(wide, c_int32_t)
  end subroutine take_int32

  recursive subroutine take_index(state, name, number, value)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    class(*), intent(in) :: number
    integer(c_int32_t), intent(out) :: value
    call take_int32(state, name, number, value)
    if (value >= 1) then
      value = value - 1_c_int32_t
    else
      call refuse(state, name//' holds '//trim(decimal(int(value, c_int64_t)))// &
                  ', but counts from 1 in Fortran')
    end if
  end subroutine take_index

  recursive subroutine take_list(state, name, list, array)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    class(*), intent(in) :: list(..)
    type(host_array), intent(inout), target :: array
    integer(c_int64_t), pointer :: values(:)
    integer(c_int64_t) :: i
    call start_list(state, name, list, 64_c_int64_t, array)
    if (state%status /= FERRY_SUCCESS) return
    call c_f_pointer(array%address, values, [array%count])
    select rank (list)
    rank (1)
      do i = 1, array%count
        call take_int64(state, name, list(i), values(i))
      end do
    end select
  end subroutine take_list

  recursive subroutine take_index_list(state, name, list, array)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    class(*), intent(in) :: list(..)
    type(host_array), intent(inout), target :: array
    integer(c_int32_t), pointer :: indices(:)
    integer(c_int64_t) :: i
    call start_list(state, name, list, 32_c_int64_t, array)
    if (state%status /= FERRY_SUCCESS) return
    call c_f_pointer(array%address, indices, [array%count])
    select rank (list)
    rank (1)
      do i = 1, array%count
        call take_index(state, name, list(i), indices(i))
      end do
    end select
  end subroutine take_index_list

  recursive subroutine take_wide_index_list(state, name, list, array)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    class(*), intent(in) :: list(..)
    type(host_array), intent(inout), target :: array
    integer(c_int64_t), pointer :: indices(:)
    call take_list(state, name, list, array)
    if (state%status /= FERRY_SUCCESS) return
    call c_f_pointer(array%address, indices, [array%count])
    if (all(indices >= 1)) then
      indices = indices - 1
    else
      call refuse(state, name//' holds '//trim(decimal(minval(indices)))// &
                  ', but counts from 1 in Fortran')
    end if
  end subroutine take_wide_index_list

  ! Makes room for the 64-bit values that C gives for a list.
  recursive subroutine expect_list(state, name, list, array)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    class(*), intent(in) :: list(..)
    type(host_array), intent(inout), target :: array
    call start_list(state, name, list, 64_c_int64_t, array)
    if (state%status /= FERRY_SUCCESS .or. array%count == 0) return
    select rank (list)
    rank (1)
      call require_integer(state, name, list(1))
    end select
  end subroutine expect_list

  recursive subroutine require_list_room(state, name, array, list)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    type(host_array), intent(in), target :: array
    class(*), intent(in) :: list(..)
    integer(c_int64_t), pointer :: values(:)
    integer(c_int64_t) :: i
    if (state%status /= FERRY_SUCCESS) return
    call c_f_pointer(array%address, values, [array%count])
    select rank (list)
    rank (1)
      do i = 1, array%count
        call require_room(state, name, values(i), list(i))
      end do
    end select
  end subroutine require_list_room

  recursive subroutine give_list(array, list)
    type(host_array), intent(in), target :: array
    class(*), intent(inout) :: list(..)
    integer(c_int64_t), pointer :: values(:)
    integer(c_int64_t) :: i
    call c_f_pointer(array%address, values, [array%count])
    select rank (list)
    rank (1)
      do i = 1, array%count
        call give_integer(values(i), list(i))
      end do
    end select
  end subroutine give_list

  recursive subroutine start_list(state, name, list, bits_of_value, array)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    class(*), intent(in) :: list(..)
    integer(c_int64_t), intent(in) :: bits_of_value
    type(host_array), intent(inout), target :: array
    array%count = size(list, kind=c_int64_t)
    array%assumed_size = array%count < 0
    if (rank(list) /= 1) then
      call refuse(state, name//' must be an array of rank 1')
    else if (is_gfortran .and. array%count > 0) then
      if (is_component(list)) call refuse(state, name//' is a component of an array of '// &
                                          'structures, which gfortran passes wrongly; write [a%n]')
    end if
    call allocate_copy(array, bits_of_value)
    call require_lent(state, name, array)
  end subroutine start_list

  ! gfortran passes the structures for a%n, and forgets their size once the type is selected.
  recursive logical function is_component(list)
    class(*), intent(in) :: list(..)
    type(array_facts) :: passed, seen
    passed = facts_of(list)
    seen = passed
    select rank (list)
    rank (1)
      select type (list)
      type is (integer(c_int32_t))
        seen = facts_of(list)
      type is (integer(c_int64_t))
        seen = facts_of(list)
      end select
    end select
    is_component = seen%stride /= passed%stride
  end function is_component

  recursive subroutine require_integer(state, name, output)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    class(*), intent(in) :: output
    select type (output)
    type is (integer(c_int32_t))
    type is (integer(c_int64_t))
    class default
      call refuse(state, name//' must be a 32- or 64-bit integer')
    end select
  end subroutine require_integer

  recursive subroutine require_room(state, name, value, output)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    integer(c_int64_t), intent(in) :: value
    class(*), intent(in) :: output
    select type (output)
    type is (integer(c_int32_t))
      call require_32_bits(state, name, value, '; pass a 64-bit variable')
    end select
  end subroutine require_room

  recursive subroutine give_integer(value, output)
    integer(c_int64_t), intent(in) :: value
    class(*), intent(inout) :: output
    select type (output)
    type is (integer(c_int32_t))
      output = int(value, c_int32_t)
    type is (integer(c_int64_t))
      output = value
    end select
  end subroutine give_integer

  recursive subroutine require_32_bits(state, name, value, cure)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name, cure
    integer(c_int64_t), intent(in) :: value
    integer(c_int64_t), parameter :: highest = huge(0_c_int32_t)
    if (value >= -highest - 1 .and. value <= highest) return
    call refuse(state, name//' = '//trim(decimal(value))//' does not fit in 32 bits'//cure)
  end subroutine require_32_bits

  recursive integer(c_int32_t) function widest_type(types)
    integer(c_int32_t), intent(in) :: types(:)
    widest_type = merge(FERRY_INT64, FERRY_INT32, any(types == FERRY_INT64))
  end function widest_type

  ! Puts a 64-bit copy in the place of a 32-bit array that shares its type with a 64-bit one.
  recursive subroutine widen(state, name, array, type)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    type(host_array), intent(inout), target :: array
    integer(c_int32_t), intent(in) :: type
    integer(c_int32_t), pointer :: values(:)
    integer :: failure
    if (state%status /= FERRY_SUCCESS .or. array%type == type .or. array%count == 0) return
    allocate (array%widened(array%count), stat=failure)
    if (failure /= 0) then
      call fail(state, FERRY_ERROR_MEMORY, 'no memory for a 64-bit copy of '//name)
      return
    end if
    call c_f_pointer(array%address, values, [array%count])
    array%widened(:) = values
    array%narrow_address = array%address
    array%address = c_loc(array%widened)
  end subroutine widen

  recursive subroutine require_narrowable(state, name, array)
    type(call_state), intent(inout) :: state
    character(len=*), intent(in) :: name
    type(host_array), intent(in) :: array
    if (.not. allocated(array%widened)) return
    call require_32_bits(state, name, maxval(array%widened), '; pass a 64-bit array')
    call require_32_bits(state, name, minval(array%widened), '; pass a 64-bit array')
  end subroutine require_narrowable

  recursive subroutine narrow(array)
    type(host_array), intent(in) :: array
    integer(c_int32_t), pointer :: values(:)
    if (.not. allocated(array%widened)) return
    call c_f_pointer(array%narrow_address, values, [array%count])
    values = int(array%widened, c_int32_t)
  end subroutine narrow
end module ferry_internal_integers

! Lets C call an ordinary Fortran procedure: C is given a relay as its callback, and the
! procedure's address as its data.
module ferry_internal_callbacks
  use ferry_internal_c
  implicit none
  private
  public :: ferry_progress, ferry_operator, ferry_host_operator
  public :: take_progress, take_operator, take_host_operator

  abstract interface
    ! The kinds are explicit, so that no compiler option changes them.
    function ferry_progress(step, value) result(halt)
      import :: c_int32_t, c_int64_t, c_double
      integer(c_int64_t), intent(in) :: step
      real(c_double), intent(in) :: value
      integer(c_int32_t) :: halt
    end function ferry_progress

    function ferry_operator(in, out) result(halt)
      import :: c_int32_t, ferry_buffer
      type(ferry_buffer), intent(in) :: in, out
      integer(c_int32_t) :: halt
    end function ferry_operator

    function ferry_host_operator(count, in, out) result(halt)
      import :: c_int32_t, c_int64_t, c_double
      integer(c_int64_t), intent(in) :: count
      real(c_double), intent(in) :: in(count)
      real(c_double), intent(out) :: out(count)
      integer(c_int32_t) :: halt
    end function ferry_host_operator
  end interface

  ! ifx makes a local procedure pointer static, so that threads would share it, but not a component.
  type :: callback
    procedure(ferry_progress), pointer, nopass :: progress
    procedure(ferry_operator), pointer, nopass :: on_buffers
    procedure(ferry_host_operator), pointer, nopass :: on_arrays
  end type

contains

  recursive subroutine take_progress(progress, relay, address)
    procedure(ferry_progress), optional :: progress
    type(c_funptr), intent(out) :: relay
    type(c_ptr), intent(out) :: address
    relay = c_null_funptr
    address = c_null_ptr
    if (.not. present(progress)) return
    relay = c_funloc(relay_progress)
    address = transfer(c_funloc(progress), address)
  end subroutine take_progress

  recursive function relay_progress(step, value, address) result(halt) &
      bind(c, name='ferry_internal_relay_progress')
    integer(c_int64_t), value :: step
    real(c_double), value :: value
    type(c_ptr), value :: address
    integer(c_int32_t) :: halt
    type(callback) :: own
    type(c_funptr) :: entry
    integer(c_int64_t) :: step_copy
    real(c_double) :: value_copy
    ! ifx passes a dummy with the value attribute on by value, where an address is due.
    step_copy = step
    value_copy = value
    entry = c_null_funptr
    call c_f_procpointer(transfer(address, entry), own%progress)
    halt = own%progress(step_copy, value_copy)
  end function relay_progress

  recursive subroutine take_operator(apply, relay, address)
    procedure(ferry_operator), optional :: apply
    type(c_funptr), intent(out) :: relay
    type(c_ptr), intent(out) :: address
    relay = c_null_funptr
    address = c_null_ptr
    if (.not. present(apply)) return
    relay = c_funloc(relay_operator)
    address = transfer(c_funloc(apply), address)
  end subroutine take_operator

  recursive function relay_operator(in, out, address) result(halt) &
      bind(c, name='ferry_internal_relay_operator')
    type(ferry_buffer), value :: in, out
    type(c_ptr), value :: address
    integer(c_int32_t) :: halt
    type(callback) :: own
    type(c_funptr) :: entry
    type(ferry_buffer) :: in_copy, out_copy
    in_copy = in
    out_copy = out
    entry = c_null_funptr
    call c_f_procpointer(transfer(address, entry), own%on_buffers)
    halt = own%on_buffers(in_copy, out_copy)
  end function relay_operator

  recursive subroutine take_host_operator(apply, relay, address)
    procedure(ferry_host_operator), optional :: apply
    type(c_funptr), intent(out) :: relay
    type(c_ptr), intent(out) :: address
    relay = c_null_funptr
    address = c_null_ptr
    if (.not. present(apply)) return
    relay = c_funloc(relay_host_operator)
    address = transfer(c_funloc(apply), address)
  end subroutine take_host_operator

  recursive function relay_host_operator(count, in, out, address) result(halt) &
      bind(c, name='ferry_internal_relay_host_operator')
    integer(c_int64_t), value :: count
    real(c_double), intent(in) :: in(count)
    real(c_double), intent(out) :: out(count)
    type(c_ptr), value :: address
    integer(c_int32_t) :: halt
    type(callback) :: own
    type(c_funptr) :: entry
    integer(c_int64_t) :: count_copy
    count_copy = count
    entry = c_null_funptr
    call c_f_procpointer(transfer(address, entry), own%on_arrays)
    halt = own%on_arrays(count_copy, in, out)
  end function relay_host_operator
end module ferry_internal_callbacks

! What an unlimited polymorphic argument of any rank holds: its type, shape and addresses.
module ferry_internal_twin_arguments
  use ferry_internal_c
  implicit none
  private
  public :: any_argument, inspect_argument, pack_argument, address_of, as_integer, is_logical

  integer, parameter :: highest_rank = 7
  ! Stands for a default logical among the ferry_type constants.
  integer(c_int32_t), parameter :: is_logical = -1

  type :: any_argument
    type(ferry_buffer) :: buffer
    logical :: is_buffer = .false.
    integer(c_int32_t) :: type = 0  ! 0 if Ferry has no such type, or the array is empty
    integer(c_int64_t) :: value_bytes = 0
    integer(c_int64_t) :: count = 0  ! negative if it is unknown
    integer :: rank = 0
    integer(c_int64_t) :: extents(highest_rank) = 1
    integer(c_intptr_t) :: first = 0
    integer(c_intptr_t) :: strides(highest_rank) = 0  ! in bytes
    logical :: is_contiguous = .true.
  end type

contains

  recursive function address_of(value)
    type(*), intent(in), target :: value
    type(c_ptr) :: address_of
    address_of = c_loc(value)
  end function address_of

  pure recursive function as_integer(address)
    type(c_ptr), intent(in) :: address
    integer(c_intptr_t) :: as_integer
    as_integer = transfer(address, as_integer)
  end function as_integer

  recursive subroutine inspect_argument(values, found)
    class(*), intent(in), target :: values(..)
    type(any_argument), intent(out) :: found
    integer(c_int64_t) :: at(highest_rank), dense
    integer :: axis
    found%rank = rank(values)
    found%count = -1
    if (found%rank > highest_rank) return
    do axis = 1, found%rank
      found%extents(axis) = size(values, axis, c_int64_t)
    end do
    if (any(found%extents < 0)) return
    found%count = product(found%extents)
    if (found%count == 0) return
    at = 0
    found%first = element_address(values, at, found)
    dense = found%value_bytes
    do axis = 1, found%rank
      if (found%extents(axis) == 1) cycle
      at = 0
      at(axis) = 1
      found%strides(axis) = element_address(values, at, found) - found%first
      if (found%strides(axis) /= dense) found%is_contiguous = .false.
      dense = dense*found%extents(axis)
    end do
  end subroutine inspect_argument

  ! `at` counts from 0.
  recursive function element_address(values, at, found) result(address)
    class(*), intent(in), target :: values(..)
    integer(c_int64_t), intent(in) :: at(highest_rank)
    type(any_argument), intent(inout) :: found
    integer(c_intptr_t) :: address
    integer(c_int64_t) :: i(highest_rank)
    address = 0
    select rank (values)
    rank (0)
      call inspect_value(values, found, address)
    rank (1)
      i(:1) = at(:1) + lbound(values)
      call inspect_value(values(i(1)), found, address)
    rank (2)
      i(:2) = at(:2) + lbound(values)
      call inspect_value(values(i(1), i(2)), found, address)
    rank (3)
      i(:3) = at(:3) + lbound(values)
      call inspect_value(values(i(1), i(2), i(3)), found, address)
    rank (4)
      i(:4) = at(:4) + lbound(values)
      call inspect_value(values(i(1), i(2), i(3), i(4)), found, address)
    rank (5)
      i(:5) = at(:5) + lbound(values)
      call inspect_value(values(i(1), i(2), i(3), i(4), i(5)), found, address)
    rank (6)
      i(:6) = at(:6) + lbound(values)
      call inspect_value(values(i(1), i(2), i(3), i(4), i(5), i(6)), found, address)
    rank (7)
      i = at + lbound(values)
      call inspect_value(values(i(1), i(2), i(3), i(4), i(5), i(6), i(7)), found, address)
    end select
  end function element_address

  recursive subroutine inspect_value(value, found, address)
    class(*), intent(in), target :: value
    type(any_argument), intent(inout) :: found
    integer(c_intptr_t), intent(out) :: address
    type(ferry_buffer), pointer :: buffer
    address = 0
    found%value_bytes = storage_size(value)/8
    ! SELECT TYPE cannot name a type that has the BIND attribute.
    if (found%rank == 0) found%is_buffer = have_one_type(value, found%buffer)
    if (found%is_buffer) then
      buffer => value
      found%buffer = buffer
    end if
    select type (value)
    type is (real(c_float))
      found%type = FERRY_FLOAT; address = as_integer(address_of(value))
    type is (real(c_double))
      found%type = FERRY_DOUBLE; address = as_integer(address_of(value))
    type is (complex(c_float_complex))
      found%type = FERRY_FLOAT_COMPLEX; address = as_integer(address_of(value))
    type is (complex(c_double_complex))
      found%type = FERRY_DOUBLE_COMPLEX; address = as_integer(address_of(value))
    type is (integer(c_int32_t))
      found%type = FERRY_INT32; address = as_integer(address_of(value))
    type is (integer(c_int64_t))
      found%type = FERRY_INT64; address = as_integer(address_of(value))
    type is (logical(c_int32_t))
      found%type = is_logical; address = as_integer(address_of(value))
    end select
  end subroutine inspect_value

  recursive logical function have_one_type(a, b)
    class(*), intent(in) :: a, b
    have_one_type = same_type_as(a, b)
  end function have_one_type

  ! Copies a strided argument to `words`, or back.
  recursive subroutine pack_argument(array, words, back)
    type(any_argument), intent(in) :: array
    integer(c_int32_t), intent(inout) :: words(array%value_bytes/4, array%count)
    logical, intent(in) :: back
    integer(c_int32_t), pointer :: value(:)
    integer(c_int64_t) :: at(highest_rank), element
    integer :: axis
    at = 0
    do element = 1, array%count
      call c_f_pointer(transfer(array%first + sum(at*array%strides), c_null_ptr), value, &
                       [size(words, 1)])
      if (back) value = words(:, element)
      if (.not. back) words(:, element) = value
      do axis = 1, array%rank
        at(axis) = at(axis) + 1
        if (at(axis) < array%extents(axis)) exit
        at(axis) = 0
      end do
    end do
  end subroutine pack_argument
end module ferry_internal_twin_arguments

! What the output of ferry-translate calls, on top of ferry/twin.h. After a failure the later calls
! on that frame do nothing, so the twin need only test `failed` before it goes on.
module ferry_twins
  use ferry_internal_c
  use ferry_internal_arrays, only: type_name
  use ferry_internal_status
  use ferry_internal_text
  use ferry_internal_twin_arguments
  implicit none
  private
  public :: ferry_queue, ferry_frame, ferry_size, ferry_trips
  public :: ferry_logical_values, FERRY_FLOAT, FERRY_DOUBLE, FERRY_FLOAT_COMPLEX
  public :: FERRY_DOUBLE_COMPLEX, FERRY_INT32, FERRY_INT64
  public :: FERRY_TWIN_GLOBAL, FERRY_TWIN_LOCAL, FERRY_TWIN_READ, FERRY_TWIN_UPDATE
  public :: FERRY_TWIN_OVERWRITE, FERRY_TWIN_SUM, FERRY_TWIN_PRODUCT, FERRY_TWIN_MAX
  public :: FERRY_TWIN_MIN, FERRY_TWIN_AND, FERRY_TWIN_OR, FERRY_TWIN_XOR

  integer(c_int32_t), parameter :: ferry_logical_values = is_logical

  ! A copy that lives as long as the frame: of a strided argument, or of a text.
  type :: owned_copy
    integer(c_int32_t), allocatable :: words(:)
    type(any_argument) :: original
    logical :: goes_back = .false.
    type(owned_copy), pointer :: next => null()
  end type

  type :: ferry_frame
    logical :: failed = .false.
    logical :: checking = .false.
    ! Of the argument that was last taken.
    type(c_ptr) :: address = c_null_ptr
    integer(c_int64_t) :: extents(7) = 0
    type(ferry_twin), private :: twin
    type(call_state), private :: state
    type(owned_copy), pointer, private :: copies => null()
    ! The first and last addresses of known arrays, which tell where an assumed-size array ends.
    integer(c_intptr_t), allocatable, private :: starts(:), ends(:)
  contains
    procedure :: begin, finish, give_up, take_argument, hold, release, use_on_host, use_globals
    procedure :: pass, pass_text, pass_reduction, launch, take_reduction, compare
  end type

  ! Gives empty arrays an address. Never read or written.
  complex(c_double_complex), target :: nothing(1)

contains

  recursive subroutine note(frame, status)
    class(ferry_frame), intent(inout) :: frame
    integer(c_int32_t), intent(in) :: status
    integer(c_int32_t) :: ignored
    call record_query(frame%state, status)
    if (frame%failed .or. frame%state%status == FERRY_SUCCESS) return
    frame%failed = .true.
    ! The twin now returns and frees its local arrays, which earlier loops may still be using.
    if (frame%twin%id /= 0) ignored = c_twin_destroy(frame%twin)
  end subroutine note

  recursive subroutine give_up(frame, problem)
    class(ferry_frame), intent(inout) :: frame
    character(len=*), intent(in) :: problem
    call refuse(frame%state, problem)
    call note(frame, FERRY_SUCCESS)
  end subroutine give_up

  recursive subroutine begin(frame, queue, name)
    class(ferry_frame), intent(inout) :: frame
    type(ferry_queue), intent(in) :: queue
    character(len=*), intent(in) :: name
    integer(c_int32_t) :: checking
    frame%state%name = name
    allocate (frame%starts(0), frame%ends(0))
    checking = 0
    call note(frame, c_twin_create(queue, frame%twin))
    if (.not. frame%failed) call note(frame, c_twin_is_checking(frame%twin, checking))
    frame%checking = checking /= 0
  end subroutine begin

  recursive subroutine finish(frame, stat, errmsg)
    class(ferry_frame), intent(inout) :: frame
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(owned_copy), pointer :: copy
    if (.not. frame%failed) call note(frame, c_twin_finish(frame%twin))
    call note(frame, c_twin_destroy(frame%twin))
    do while (associated(frame%copies))
      copy => frame%copies
      if (copy%goes_back .and. .not. frame%failed) call pack_argument(copy%original, copy%words, .true.)
      frame%copies => copy%next
      deallocate (copy)
    end do
    call report(frame%state, stat, errmsg)
  end subroutine finish

  ! Sets `address` and `extents` for an array or a buffer. `rank` is 0 unless the dummy argument takes
  ! its shape from the actual one.
  recursive subroutine take_argument(frame, name, values, type, rank, access)
    class(ferry_frame), intent(inout), target :: frame
    character(len=*), intent(in) :: name
    class(*), target :: values(..)
    integer(c_int32_t), intent(in) :: type, rank, access
    type(any_argument) :: found
    integer(c_int32_t) :: axes
    frame%address = c_loc(nothing)
    frame%extents = 0
    if (frame%failed) return
    call inspect_argument(values, found)
    if (found%is_buffer) then
      call note(frame, c_buffer_get_type(found%buffer, found%type))
      if (.not. frame%failed) call note(frame, c_buffer_get_count(found%buffer, found%count))
      if (frame%failed) call explain(frame, name)
      if (found%type == FERRY_INT32 .and. type == is_logical) found%type = is_logical
    end if
    if (frame%failed) then
      return
    else if (found%count < 0) then
      call give_up(frame, name//' is an assumed-size array, or has more than 7 axes; pass a '// &
                   'section such as a(1:n)')
    else if (found%type /= type .and. (found%count > 0 .or. found%is_buffer)) then
      call give_up(frame, name//' is '//trim(type_text(found%type))//' but must be '// &
                   trim(type_text(type))//', as an array or a ferry_buffer')
    else if (found%is_buffer) then
      axes = rank
      if (rank > 0) call note(frame, c_buffer_get_shape(found%buffer, axes, c_loc(frame%extents)))
      if (axes /= rank) call give_up(frame, name//' needs a buffer whose shape has '// &
                                     trim(decimal(int(rank, c_int64_t)))//' axes; create it '// &
                                     'from such an array, or call ferry_buffer_set_shape')
      if (.not. frame%failed) &
        call note(frame, c_twin_add_buffer(frame%twin, name//c_null_char, found%buffer, frame%address))
    else if (found%rank == 0) then
      call give_up(frame, name//' is a scalar; in place of a first element, pass a section a(i:)')
    else if (rank > 0 .and. rank /= found%rank) then
      call give_up(frame, name//' has '//trim(decimal(int(found%rank, c_int64_t)))// &
                   ' axes but must have '//trim(decimal(int(rank, c_int64_t))))
    else
      frame%extents = found%extents
      if (found%count > 0) frame%address = transfer(found%first, c_null_ptr)
      if (.not. found%is_contiguous) then
        call add_copy(frame, found%count*found%value_bytes/4)
        if (frame%failed) return
        frame%copies%original = found
        frame%copies%goes_back = access /= FERRY_TWIN_READ
        call pack_argument(found, frame%copies%words, .false.)
        frame%address = c_loc(frame%copies%words)
      end if
      call note(frame, c_twin_add_array(frame%twin, name//c_null_char, FERRY_TWIN_ARGUMENT, &
                                        stored_as(type), frame%address, found%count))
    end if
    if (rank == 0) frame%extents = [found%count, spread(1_c_int64_t, 1, 6)]
    if (.not. frame%failed) call remember(frame, frame%address, found%count*bytes_of(stored_as(type)))
  end subroutine take_argument

  ! Puts a text before the message of the failure, after the twin's name.
  recursive subroutine explain(frame, text)
    class(ferry_frame), intent(inout) :: frame
    character(len=*), intent(in) :: text
    character(len=:), allocatable :: message
    integer(c_int32_t) :: status
    call copy_text(c_last_error(), message)
    status = frame%state%status
    frame%state%status = FERRY_SUCCESS
    call fail(frame%state, status, text//message(index(message, ':'):))
  end subroutine explain

  recursive function type_text(type)
    integer(c_int32_t), intent(in) :: type
    character(len=40) :: type_text
    type_text = type_name(type)
    if (type == is_logical) type_text = 'logical (FERRY_INT32)'
    if (type == 0) type_text = 'of another type'
  end function type_text

  pure recursive function stored_as(type)
    integer(c_int32_t), intent(in) :: type
    integer(c_int32_t) :: stored_as
    stored_as = merge(FERRY_INT32, type, type == is_logical)
  end function stored_as

  pure recursive function bytes_of(type)
    integer(c_int32_t), intent(in) :: type
    integer(c_int64_t) :: bytes_of
    bytes_of = 8
    if (type == FERRY_FLOAT .or. type == FERRY_INT32) bytes_of = 4
    if (type == FERRY_DOUBLE_COMPLEX) bytes_of = 16
  end function bytes_of

  recursive subroutine add_copy(frame, words)
    class(ferry_frame), intent(inout) :: frame
    integer(c_int64_t), intent(in) :: words
    type(owned_copy), pointer :: copy
    integer :: failure
    allocate (copy)
    copy%next => frame%copies
    frame%copies => copy
    allocate (copy%words(words), stat=failure)
    if (failure /= 0) call fail(frame%state, FERRY_ERROR_MEMORY, 'there is no memory for a '// &
                                'contiguous copy of an argument')
    call note(frame, FERRY_SUCCESS)
  end subroutine add_copy

  recursive subroutine remember(frame, address, bytes)
    class(ferry_frame), intent(inout) :: frame
    type(c_ptr), intent(in) :: address
    integer(c_int64_t), intent(in) :: bytes
    integer(c_intptr_t) :: start
    start = as_integer(address)
    if (any(frame%starts <= start .and. start + bytes <= frame%ends)) return
    frame%starts = [frame%starts, start]
    frame%ends = [frame%ends, start + bytes]
  end subroutine remember

  ! Finds an array's address, and its length in values of `type`, of which an element holds `width`.
  ! A width of 0 marks the first element of an assumed-size array.
  recursive subroutine locate(frame, name, values, type, width, address, count)
    class(ferry_frame), intent(inout) :: frame
    character(len=*), intent(in) :: name
    type(*), target :: values(..)
    integer(c_int32_t), intent(in) :: type, width
    type(c_ptr), intent(out) :: address
    integer(c_int64_t), intent(out) :: count
    integer(c_intptr_t) :: start
    address = c_loc(nothing)
    count = 0
    if (frame%failed .or. size(values, kind=c_int64_t) <= 0) return
    if (rank(values) > 0) then
      if (.not. is_contiguous(values)) call give_up(frame, name//' is not contiguous')
    end if
    if (frame%failed) return
    address = c_loc(values)
    count = size(values, kind=c_int64_t)*width
    if (width > 0) return
    start = as_integer(address)
    count = max(0_c_intptr_t, maxval(frame%ends - start, frame%starts <= start))/bytes_of(type)
  end subroutine locate

  ! Makes an array known, or checks that the argument which it lies in is long enough.
  recursive subroutine hold(frame, name, values, type, width, scope)
    class(ferry_frame), intent(inout) :: frame
    character(len=*), intent(in) :: name
    type(*), target :: values(..)
    integer(c_int32_t), intent(in) :: type, width, scope
    type(c_ptr) :: address
    integer(c_int64_t) :: count
    call locate(frame, name, values, type, width, address, count)
    if (frame%failed .or. count == 0) return
    call note(frame, c_twin_add_array(frame%twin, name//c_null_char, scope, type, address, count))
    call remember(frame, address, count*bytes_of(type))
  end subroutine hold

  recursive subroutine release(frame, name, values, type, width)
    class(ferry_frame), intent(inout) :: frame
    character(len=*), intent(in) :: name
    type(*), target :: values(..)
    integer(c_int32_t), intent(in) :: type, width
    type(c_ptr) :: address
    integer(c_int64_t) :: count
    call locate(frame, name, values, type, width, address, count)
    if (frame%failed .or. count == 0) return
    call note(frame, c_twin_remove_array(frame%twin, type, address, count))
    frame%ends = pack(frame%ends, frame%starts /= as_integer(address))
    frame%starts = pack(frame%starts, frame%starts /= as_integer(address))
  end subroutine release

  recursive subroutine use_on_host(frame, name, values, type, width, access)
    class(ferry_frame), intent(inout) :: frame
    character(len=*), intent(in) :: name
    type(*), target :: values(..)
    integer(c_int32_t), intent(in) :: type, width, access
    type(c_ptr) :: address
    integer(c_int64_t) :: count
    call locate(frame, name, values, type, width, address, count)
    if (frame%failed .or. count == 0) return
    call note(frame, c_twin_use_on_host(frame%twin, access, type, address, count))
  end subroutine use_on_host

  recursive subroutine use_globals(frame, access)
    class(ferry_frame), intent(inout) :: frame
    integer(c_int32_t), intent(in) :: access
    if (.not. frame%failed) call note(frame, c_twin_use_globals_on_host(frame%twin, access))
  end subroutine use_globals

  recursive subroutine pass(frame, name, values, type, width, access)
    class(ferry_frame), intent(inout) :: frame
    character(len=*), intent(in) :: name
    type(*), target :: values(..)
    integer(c_int32_t), intent(in) :: type, width, access
    type(c_ptr) :: address
    integer(c_int64_t) :: count
    call locate(frame, name, values, type, width, address, count)
    if (frame%failed) return
    call note(frame, c_twin_pass_array(frame%twin, name//c_null_char, access, type, address, count))
  end subroutine pass

  recursive subroutine pass_text(frame, name, text)
    class(ferry_frame), intent(inout) :: frame
    character(len=*), intent(in) :: name, text
    integer(c_int32_t) :: words(len(text)/4 + 1)
    type(owned_copy), pointer :: copy
    if (frame%failed) return
    words = transfer(text//'    ', words, size(words))
    copy => frame%copies
    do while (associated(copy))
      if (copy%original%count == 0 .and. size(copy%words) == size(words)) then
        if (all(copy%words == words)) exit
      end if
      copy => copy%next
    end do
    if (.not. associated(copy)) then
      call add_copy(frame, size(words, kind=c_int64_t))
      if (frame%failed) return
      copy => frame%copies
      copy%words(:) = words
    end if
    call pass(frame, name, copy%words, FERRY_INT32, 1_c_int32_t, FERRY_TWIN_READ)
  end subroutine pass_text

  recursive subroutine pass_reduction(frame, name, values, type, combine)
    class(ferry_frame), intent(inout) :: frame
    character(len=*), intent(in) :: name
    type(*), target :: values(..)
    integer(c_int32_t), intent(in) :: type, combine
    type(c_ptr) :: address
    integer(c_int64_t) :: count
    call locate(frame, name, values, type, 1_c_int32_t, address, count)
    if (frame%failed) return
    call note(frame, c_twin_pass_reduction(frame%twin, name//c_null_char, combine, type, address, count))
  end subroutine pass_reduction

  ! `source` and `name` end in a null, so that a long source is not copied.
  recursive subroutine launch(frame, source, name, trips, constants, integers, reals)
    class(ferry_frame), intent(inout) :: frame
    character(len=*), intent(in) :: source, name
    integer(c_int64_t), intent(in), target :: trips(3)
    integer(c_int64_t), intent(in), target, contiguous :: constants(:), integers(:)
    real(c_double), intent(in), target, contiguous :: reals(:)
    type(c_ptr) :: lists(3)
    if (frame%failed) return
    lists = c_null_ptr
    if (size(constants) > 0) lists(1) = c_loc(constants)
    if (size(integers) > 0) lists(2) = c_loc(integers)
    if (size(reals) > 0) lists(3) = c_loc(reals)
    call note(frame, c_twin_launch(frame%twin, source, name, c_loc(trips), &
                                   lists(1), size(constants, kind=c_int64_t), &
                                   lists(2), size(integers, kind=c_int64_t), &
                                   lists(3), size(reals, kind=c_int64_t)))
  end subroutine launch

  recursive subroutine take_reduction(frame, name, values, type)
    class(ferry_frame), intent(inout) :: frame
    character(len=*), intent(in) :: name
    type(*), target :: values(..)
    integer(c_int32_t), intent(in) :: type
    type(c_ptr) :: address
    integer(c_int64_t) :: count
    call locate(frame, name, values, type, 1_c_int32_t, address, count)
    if (.not. frame%failed) call note(frame, c_twin_take_reduction(frame%twin, type, address, count))
  end subroutine take_reduction

  recursive subroutine compare(frame, name, values, type, width, field, lower, extents)
    class(ferry_frame), intent(inout) :: frame
    character(len=*), intent(in) :: name
    type(*), target :: values(..)
    integer(c_int32_t), intent(in) :: type, width
    integer(c_int64_t), intent(in), target :: field(3)
    integer(c_int64_t), intent(in), target, contiguous :: lower(:), extents(:)
    type(c_ptr) :: address
    integer(c_int64_t) :: count
    call locate(frame, name, values, type, width, address, count)
    if (frame%failed) return
    call note(frame, c_twin_compare(frame%twin, name//c_null_char, type, address, count, c_loc(field), &
                                    int(size(lower), c_int32_t), c_loc(lower), c_loc(extents)))
  end subroutine compare

  ! Many programs have a variable named `size`.
  pure recursive function ferry_size(values, axis)
    type(*), intent(in) :: values(..)
    integer(c_int32_t), intent(in) :: axis
    integer(c_int64_t) :: ferry_size
    ferry_size = max(0_c_int64_t, size(values, axis, c_int64_t))
  end function ferry_size

  pure recursive function ferry_trips(bounds)
    integer(c_int64_t), intent(in) :: bounds(3)  ! first, last, step
    integer(c_int64_t) :: ferry_trips
    ferry_trips = 0
    if (bounds(3) /= 0) ferry_trips = max(ferry_trips, (bounds(2) - bounds(1) + bounds(3))/bounds(3))
  end function ferry_trips
end module ferry_twins

module ferry_internal_typed
  use ferry_internal_c
  use ferry_internal_arrays
  use ferry_internal_gfortran
  implicit none
  private
  public :: describe, lend, take_back, point_at

  interface describe
    module procedure describe_r32, describe_r64, describe_c32, describe_c64, describe_i32, &
        describe_i64
  end interface

  interface lend
    module procedure lend_r32, lend_r64, lend_c32, lend_c64, lend_i32, lend_i64
  end interface

  interface take_back
    module procedure take_back_r32, take_back_r64, take_back_c32, take_back_c64, take_back_i32, &
        take_back_i64
  end interface

  interface point_at
    module procedure point_at_r32, point_at_r64, point_at_c32, point_at_c64, point_at_i32, &
        point_at_i64
  end interface

contains

  recursive subroutine describe_r32(values, array)
    real(c_float), intent(in), target :: values(..)
    type(host_array), intent(inout) :: array
    integer(c_int32_t) :: axis
    array%type = FERRY_FLOAT
    array%count = size(values, kind=c_int64_t)
    if (is_gfortran) array%facts = facts_of(values)
    if (array%count < 0) call describe_unsized(array)
    if (array%count <= 0) return
    array%rank = int(rank(values), c_int32_t)
    do axis = 1, array%rank
      array%extents(axis) = size(values, axis, c_int64_t)
    end do
    array%contiguous = is_contiguous(values)
    if (array%contiguous) array%address = c_loc(values)
  end subroutine describe_r32

  recursive subroutine lend_r32(values, array)
    real(c_float), intent(in), target :: values(..)
    type(host_array), intent(inout), target :: array
    real(c_float), pointer, contiguous :: packed(:)
    call describe(values, array)
    if (.not. array%contiguous) call allocate_copy(array, storage_size(values, c_int64_t))
    if (.not. allocated(array%copy)) return
    call c_f_pointer(c_loc(array%copy), packed, [array%count])
    select rank (values)
    rank (1); packed = reshape(values, [array%count])
    rank (2); packed = reshape(values, [array%count])
    rank (3); packed = reshape(values, [array%count])
    rank (4); packed = reshape(values, [array%count])
    rank (5); packed = reshape(values, [array%count])
    rank (6); packed = reshape(values, [array%count])
    rank (7); packed = reshape(values, [array%count])
    rank (8); packed = reshape(values, [array%count])
    rank (9); packed = reshape(values, [array%count])
    rank (10); packed = reshape(values, [array%count])
    rank (11); packed = reshape(values, [array%count])
    rank (12); packed = reshape(values, [array%count])
    rank (13); packed = reshape(values, [array%count])
    rank (14); packed = reshape(values, [array%count])
    rank (15); packed = reshape(values, [array%count])
    end select
  end subroutine lend_r32

  recursive subroutine take_back_r32(values, array)
    real(c_float), intent(inout) :: values(..)
    type(host_array), intent(in), target :: array
    real(c_float), pointer, contiguous :: packed(:)
    if (.not. allocated(array%copy)) return
    call c_f_pointer(c_loc(array%copy), packed, [array%count])
    select rank (values)
    rank (1); values = reshape(packed, shape(values, c_int64_t))
    rank (2); values = reshape(packed, shape(values, c_int64_t))
    rank (3); values = reshape(packed, shape(values, c_int64_t))
    rank (4); values = reshape(packed, shape(values, c_int64_t))
    rank (5); values = reshape(packed, shape(values, c_int64_t))
    rank (6); values = reshape(packed, shape(values, c_int64_t))
    rank (7); values = reshape(packed, shape(values, c_int64_t))
    rank (8); values = reshape(packed, shape(values, c_int64_t))
    rank (9); values = reshape(packed, shape(values, c_int64_t))
    rank (10); values = reshape(packed, shape(values, c_int64_t))
    rank (11); values = reshape(packed, shape(values, c_int64_t))
    rank (12); values = reshape(packed, shape(values, c_int64_t))
    rank (13); values = reshape(packed, shape(values, c_int64_t))
    rank (14); values = reshape(packed, shape(values, c_int64_t))
    rank (15); values = reshape(packed, shape(values, c_int64_t))
    end select
  end subroutine take_back_r32

  recursive subroutine point_at_r32(values, array)
    real(c_float), pointer, intent(inout) :: values(:)
    type(host_array), intent(in) :: array
    if (c_associated(array%address)) call c_f_pointer(array%address, values, [array%count])
  end subroutine point_at_r32

  recursive subroutine describe_r64(values, array)
    real(c_double), intent(in), target :: values(..)
    type(host_array), intent(inout) :: array
    integer(c_int32_t) :: axis
    array%type = FERRY_DOUBLE
    array%count = size(values, kind=c_int64_t)
    if (is_gfortran) array%facts = facts_of(values)
    if (array%count < 0) call describe_unsized(array)
    if (array%count <= 0) return
    array%rank = int(rank(values), c_int32_t)
    do axis = 1, array%rank
      array%extents(axis) = size(values, axis, c_int64_t)
    end do
    array%contiguous = is_contiguous(values)
    if (array%contiguous) array%address = c_loc(values)
  end subroutine describe_r64

  recursive subroutine lend_r64(values, array)
    real(c_double), intent(in), target :: values(..)
    type(host_array), intent(inout), target :: array
    real(c_double), pointer, contiguous :: packed(:)
    call describe(values, array)
    if (.not. array%contiguous) call allocate_copy(array, storage_size(values, c_int64_t))
    if (.not. allocated(array%copy)) return
    call c_f_pointer(c_loc(array%copy), packed, [array%count])
    select rank (values)
    rank (1); packed = reshape(values, [array%count])
    rank (2); packed = reshape(values, [array%count])
    rank (3); packed = reshape(values, [array%count])
    rank (4); packed = reshape(values, [array%count])
    rank (5); packed = reshape(values, [array%count])
    rank (6); packed = reshape(values, [array%count])
    rank (7); packed = reshape(values, [array%count])
    rank (8); packed = reshape(values, [array%count])
    rank (9); packed = reshape(values, [array%count])
    rank (10); packed = reshape(values, [array%count])
    rank (11); packed = reshape(values, [array%count])
    rank (12); packed = reshape(values, [array%count])
    rank (13); packed = reshape(values, [array%count])
    rank (14); packed = reshape(values, [array%count])
    rank (15); packed = reshape(values, [array%count])
    end select
  end subroutine lend_r64

  recursive subroutine take_back_r64(values, array)
    real(c_double), intent(inout) :: values(..)
    type(host_array), intent(in), target :: array
    real(c_double), pointer, contiguous :: packed(:)
    if (.not. allocated(array%copy)) return
    call c_f_pointer(c_loc(array%copy), packed, [array%count])
    select rank (values)
    rank (1); values = reshape(packed, shape(values, c_int64_t))
    rank (2); values = reshape(packed, shape(values, c_int64_t))
    rank (3); values = reshape(packed, shape(values, c_int64_t))
    rank (4); values = reshape(packed, shape(values, c_int64_t))
    rank (5); values = reshape(packed, shape(values, c_int64_t))
    rank (6); values = reshape(packed, shape(values, c_int64_t))
    rank (7); values = reshape(packed, shape(values, c_int64_t))
    rank (8); values = reshape(packed, shape(values, c_int64_t))
    rank (9); values = reshape(packed, shape(values, c_int64_t))
    rank (10); values = reshape(packed, shape(values, c_int64_t))
    rank (11); values = reshape(packed, shape(values, c_int64_t))
    rank (12); values = reshape(packed, shape(values, c_int64_t))
    rank (13); values = reshape(packed, shape(values, c_int64_t))
    rank (14); values = reshape(packed, shape(values, c_int64_t))
    rank (15); values = reshape(packed, shape(values, c_int64_t))
    end select
  end subroutine take_back_r64

  recursive subroutine point_at_r64(values, array)
    real(c_double), pointer, intent(inout) :: values(:)
    type(host_array), intent(in) :: array
    if (c_associated(array%address)) call c_f_pointer(array%address, values, [array%count])
  end subroutine point_at_r64

  recursive subroutine describe_c32(values, array)
    complex(c_float_complex), intent(in), target :: values(..)
    type(host_array), intent(inout) :: array
    integer(c_int32_t) :: axis
    array%type = FERRY_FLOAT_COMPLEX
    array%count = size(values, kind=c_int64_t)
    if (is_gfortran) array%facts = facts_of(values)
    if (array%count < 0) call describe_unsized(array)
    if (array%count <= 0) return
    array%rank = int(rank(values), c_int32_t)
    do axis = 1, array%rank
      array%extents(axis) = size(values, axis, c_int64_t)
    end do
    array%contiguous = is_contiguous(values)
    if (array%contiguous) array%address = c_loc(values)
  end subroutine describe_c32

  recursive subroutine lend_c32(values, array)
    complex(c_float_complex), intent(in), target :: values(..)
    type(host_array), intent(inout), target :: array
    complex(c_float_complex), pointer, contiguous :: packed(:)
    call describe(values, array)
    if (.not. array%contiguous) call allocate_copy(array, storage_size(values, c_int64_t))
    if (.not. allocated(array%copy)) return
    call c_f_pointer(c_loc(array%copy), packed, [array%count])
    select rank (values)
    rank (1); packed = reshape(values, [array%count])
    rank (2); packed = reshape(values, [array%count])
    rank (3); packed = reshape(values, [array%count])
    rank (4); packed = reshape(values, [array%count])
    rank (5); packed = reshape(values, [array%count])
    rank (6); packed = reshape(values, [array%count])
    rank (7); packed = reshape(values, [array%count])
    rank (8); packed = reshape(values, [array%count])
    rank (9); packed = reshape(values, [array%count])
    rank (10); packed = reshape(values, [array%count])
    rank (11); packed = reshape(values, [array%count])
    rank (12); packed = reshape(values, [array%count])
    rank (13); packed = reshape(values, [array%count])
    rank (14); packed = reshape(values, [array%count])
    rank (15); packed = reshape(values, [array%count])
    end select
  end subroutine lend_c32

  recursive subroutine take_back_c32(values, array)
    complex(c_float_complex), intent(inout) :: values(..)
    type(host_array), intent(in), target :: array
    complex(c_float_complex), pointer, contiguous :: packed(:)
    if (.not. allocated(array%copy)) return
    call c_f_pointer(c_loc(array%copy), packed, [array%count])
    select rank (values)
    rank (1); values = reshape(packed, shape(values, c_int64_t))
    rank (2); values = reshape(packed, shape(values, c_int64_t))
    rank (3); values = reshape(packed, shape(values, c_int64_t))
    rank (4); values = reshape(packed, shape(values, c_int64_t))
    rank (5); values = reshape(packed, shape(values, c_int64_t))
    rank (6); values = reshape(packed, shape(values, c_int64_t))
    rank (7); values = reshape(packed, shape(values, c_int64_t))
    rank (8); values = reshape(packed, shape(values, c_int64_t))
    rank (9); values = reshape(packed, shape(values, c_int64_t))
    rank (10); values = reshape(packed, shape(values, c_int64_t))
    rank (11); values = reshape(packed, shape(values, c_int64_t))
    rank (12); values = reshape(packed, shape(values, c_int64_t))
    rank (13); values = reshape(packed, shape(values, c_int64_t))
    rank (14); values = reshape(packed, shape(values, c_int64_t))
    rank (15); values = reshape(packed, shape(values, c_int64_t))
    end select
  end subroutine take_back_c32

  recursive subroutine point_at_c32(values, array)
    complex(c_float_complex), pointer, intent(inout) :: values(:)
    type(host_array), intent(in) :: array
    if (c_associated(array%address)) call c_f_pointer(array%address, values, [array%count])
  end subroutine point_at_c32

  recursive subroutine describe_c64(values, array)
    complex(c_double_complex), intent(in), target :: values(..)
    type(host_array), intent(inout) :: array
    integer(c_int32_t) :: axis
    array%type = FERRY_DOUBLE_COMPLEX
    array%count = size(values, kind=c_int64_t)
    if (is_gfortran) array%facts = facts_of(values)
    if (array%count < 0) call describe_unsized(array)
    if (array%count <= 0) return
    array%rank = int(rank(values), c_int32_t)
    do axis = 1, array%rank
      array%extents(axis) = size(values, axis, c_int64_t)
    end do
    array%contiguous = is_contiguous(values)
    if (array%contiguous) array%address = c_loc(values)
  end subroutine describe_c64

  recursive subroutine lend_c64(values, array)
    complex(c_double_complex), intent(in), target :: values(..)
    type(host_array), intent(inout), target :: array
    complex(c_double_complex), pointer, contiguous :: packed(:)
    call describe(values, array)
    if (.not. array%contiguous) call allocate_copy(array, storage_size(values, c_int64_t))
    if (.not. allocated(array%copy)) return
    call c_f_pointer(c_loc(array%copy), packed, [array%count])
    select rank (values)
    rank (1); packed = reshape(values, [array%count])
    rank (2); packed = reshape(values, [array%count])
    rank (3); packed = reshape(values, [array%count])
    rank (4); packed = reshape(values, [array%count])
    rank (5); packed = reshape(values, [array%count])
    rank (6); packed = reshape(values, [array%count])
    rank (7); packed = reshape(values, [array%count])
    rank (8); packed = reshape(values, [array%count])
    rank (9); packed = reshape(values, [array%count])
    rank (10); packed = reshape(values, [array%count])
    rank (11); packed = reshape(values, [array%count])
    rank (12); packed = reshape(values, [array%count])
    rank (13); packed = reshape(values, [array%count])
    rank (14); packed = reshape(values, [array%count])
    rank (15); packed = reshape(values, [array%count])
    end select
  end subroutine lend_c64

  recursive subroutine take_back_c64(values, array)
    complex(c_double_complex), intent(inout) :: values(..)
    type(host_array), intent(in), target :: array
    complex(c_double_complex), pointer, contiguous :: packed(:)
    if (.not. allocated(array%copy)) return
    call c_f_pointer(c_loc(array%copy), packed, [array%count])
    select rank (values)
    rank (1); values = reshape(packed, shape(values, c_int64_t))
    rank (2); values = reshape(packed, shape(values, c_int64_t))
    rank (3); values = reshape(packed, shape(values, c_int64_t))
    rank (4); values = reshape(packed, shape(values, c_int64_t))
    rank (5); values = reshape(packed, shape(values, c_int64_t))
    rank (6); values = reshape(packed, shape(values, c_int64_t))
    rank (7); values = reshape(packed, shape(values, c_int64_t))
    rank (8); values = reshape(packed, shape(values, c_int64_t))
    rank (9); values = reshape(packed, shape(values, c_int64_t))
    rank (10); values = reshape(packed, shape(values, c_int64_t))
    rank (11); values = reshape(packed, shape(values, c_int64_t))
    rank (12); values = reshape(packed, shape(values, c_int64_t))
    rank (13); values = reshape(packed, shape(values, c_int64_t))
    rank (14); values = reshape(packed, shape(values, c_int64_t))
    rank (15); values = reshape(packed, shape(values, c_int64_t))
    end select
  end subroutine take_back_c64

  recursive subroutine point_at_c64(values, array)
    complex(c_double_complex), pointer, intent(inout) :: values(:)
    type(host_array), intent(in) :: array
    if (c_associated(array%address)) call c_f_pointer(array%address, values, [array%count])
  end subroutine point_at_c64

  recursive subroutine describe_i32(values, array)
    integer(c_int32_t), intent(in), target :: values(..)
    type(host_array), intent(inout) :: array
    integer(c_int32_t) :: axis
    array%type = FERRY_INT32
    array%count = size(values, kind=c_int64_t)
    if (is_gfortran) array%facts = facts_of(values)
    if (array%count < 0) call describe_unsized(array)
    if (array%count <= 0) return
    array%rank = int(rank(values), c_int32_t)
    do axis = 1, array%rank
      array%extents(axis) = size(values, axis, c_int64_t)
    end do
    array%contiguous = is_contiguous(values)
    if (array%contiguous) array%address = c_loc(values)
  end subroutine describe_i32

  recursive subroutine lend_i32(values, array)
    integer(c_int32_t), intent(in), target :: values(..)
    type(host_array), intent(inout), target :: array
    integer(c_int32_t), pointer, contiguous :: packed(:)
    call describe(values, array)
    if (.not. array%contiguous) call allocate_copy(array, storage_size(values, c_int64_t))
    if (.not. allocated(array%copy)) return
    call c_f_pointer(c_loc(array%copy), packed, [array%count])
    select rank (values)
    rank (1); packed = reshape(values, [array%count])
    rank (2); packed = reshape(values, [array%count])
    rank (3); packed = reshape(values, [array%count])
    rank (4); packed = reshape(values, [array%count])
    rank (5); packed = reshape(values, [array%count])
    rank (6); packed = reshape(values, [array%count])
    rank (7); packed = reshape(values, [array%count])
    rank (8); packed = reshape(values, [array%count])
    rank (9); packed = reshape(values, [array%count])
    rank (10); packed = reshape(values, [array%count])
    rank (11); packed = reshape(values, [array%count])
    rank (12); packed = reshape(values, [array%count])
    rank (13); packed = reshape(values, [array%count])
    rank (14); packed = reshape(values, [array%count])
    rank (15); packed = reshape(values, [array%count])
    end select
  end subroutine lend_i32

  recursive subroutine take_back_i32(values, array)
    integer(c_int32_t), intent(inout) :: values(..)
    type(host_array), intent(in), target :: array
    integer(c_int32_t), pointer, contiguous :: packed(:)
    if (.not. allocated(array%copy)) return
    call c_f_pointer(c_loc(array%copy), packed, [array%count])
    select rank (values)
    rank (1); values = reshape(packed, shape(values, c_int64_t))
    rank (2); values = reshape(packed, shape(values, c_int64_t))
    rank (3); values = reshape(packed, shape(values, c_int64_t))
    rank (4); values = reshape(packed, shape(values, c_int64_t))
    rank (5); values = reshape(packed, shape(values, c_int64_t))
    rank (6); values = reshape(packed, shape(values, c_int64_t))
    rank (7); values = reshape(packed, shape(values, c_int64_t))
    rank (8); values = reshape(packed, shape(values, c_int64_t))
    rank (9); values = reshape(packed, shape(values, c_int64_t))
    rank (10); values = reshape(packed, shape(values, c_int64_t))
    rank (11); values = reshape(packed, shape(values, c_int64_t))
    rank (12); values = reshape(packed, shape(values, c_int64_t))
    rank (13); values = reshape(packed, shape(values, c_int64_t))
    rank (14); values = reshape(packed, shape(values, c_int64_t))
    rank (15); values = reshape(packed, shape(values, c_int64_t))
    end select
  end subroutine take_back_i32

  recursive subroutine point_at_i32(values, array)
    integer(c_int32_t), pointer, intent(inout) :: values(:)
    type(host_array), intent(in) :: array
    if (c_associated(array%address)) call c_f_pointer(array%address, values, [array%count])
  end subroutine point_at_i32

  recursive subroutine describe_i64(values, array)
    integer(c_int64_t), intent(in), target :: values(..)
    type(host_array), intent(inout) :: array
    integer(c_int32_t) :: axis
    array%type = FERRY_INT64
    array%count = size(values, kind=c_int64_t)
    if (is_gfortran) array%facts = facts_of(values)
    if (array%count < 0) call describe_unsized(array)
    if (array%count <= 0) return
    array%rank = int(rank(values), c_int32_t)
    do axis = 1, array%rank
      array%extents(axis) = size(values, axis, c_int64_t)
    end do
    array%contiguous = is_contiguous(values)
    if (array%contiguous) array%address = c_loc(values)
  end subroutine describe_i64

  recursive subroutine lend_i64(values, array)
    integer(c_int64_t), intent(in), target :: values(..)
    type(host_array), intent(inout), target :: array
    integer(c_int64_t), pointer, contiguous :: packed(:)
    call describe(values, array)
    if (.not. array%contiguous) call allocate_copy(array, storage_size(values, c_int64_t))
    if (.not. allocated(array%copy)) return
    call c_f_pointer(c_loc(array%copy), packed, [array%count])
    select rank (values)
    rank (1); packed = reshape(values, [array%count])
    rank (2); packed = reshape(values, [array%count])
    rank (3); packed = reshape(values, [array%count])
    rank (4); packed = reshape(values, [array%count])
    rank (5); packed = reshape(values, [array%count])
    rank (6); packed = reshape(values, [array%count])
    rank (7); packed = reshape(values, [array%count])
    rank (8); packed = reshape(values, [array%count])
    rank (9); packed = reshape(values, [array%count])
    rank (10); packed = reshape(values, [array%count])
    rank (11); packed = reshape(values, [array%count])
    rank (12); packed = reshape(values, [array%count])
    rank (13); packed = reshape(values, [array%count])
    rank (14); packed = reshape(values, [array%count])
    rank (15); packed = reshape(values, [array%count])
    end select
  end subroutine lend_i64

  recursive subroutine take_back_i64(values, array)
    integer(c_int64_t), intent(inout) :: values(..)
    type(host_array), intent(in), target :: array
    integer(c_int64_t), pointer, contiguous :: packed(:)
    if (.not. allocated(array%copy)) return
    call c_f_pointer(c_loc(array%copy), packed, [array%count])
    select rank (values)
    rank (1); values = reshape(packed, shape(values, c_int64_t))
    rank (2); values = reshape(packed, shape(values, c_int64_t))
    rank (3); values = reshape(packed, shape(values, c_int64_t))
    rank (4); values = reshape(packed, shape(values, c_int64_t))
    rank (5); values = reshape(packed, shape(values, c_int64_t))
    rank (6); values = reshape(packed, shape(values, c_int64_t))
    rank (7); values = reshape(packed, shape(values, c_int64_t))
    rank (8); values = reshape(packed, shape(values, c_int64_t))
    rank (9); values = reshape(packed, shape(values, c_int64_t))
    rank (10); values = reshape(packed, shape(values, c_int64_t))
    rank (11); values = reshape(packed, shape(values, c_int64_t))
    rank (12); values = reshape(packed, shape(values, c_int64_t))
    rank (13); values = reshape(packed, shape(values, c_int64_t))
    rank (14); values = reshape(packed, shape(values, c_int64_t))
    rank (15); values = reshape(packed, shape(values, c_int64_t))
    end select
  end subroutine take_back_i64

  recursive subroutine point_at_i64(values, array)
    integer(c_int64_t), pointer, intent(inout) :: values(:)
    type(host_array), intent(in) :: array
    if (c_associated(array%address)) call c_f_pointer(array%address, values, [array%count])
  end subroutine point_at_i64
end module ferry_internal_typed

module ferry
  use ferry_internal_c
  use ferry_internal_text
  use ferry_internal_status
  use ferry_internal_gfortran
  use ferry_internal_arrays
  use ferry_internal_integers
  use ferry_internal_callbacks
  use ferry_internal_typed
  implicit none
  private

  public :: FERRY_FIRST_DEPENDENT
  public :: FERRY_ANY_DEPENDENT
  public :: FERRY_SUCCESS
  public :: FERRY_ERROR_ARGUMENT
  public :: FERRY_ERROR_HANDLE
  public :: FERRY_ERROR_STATE
  public :: FERRY_ERROR_NO_DEVICE
  public :: FERRY_ERROR_MEMORY
  public :: FERRY_ERROR_UNSUPPORTED
  public :: FERRY_ERROR_BUILD
  public :: FERRY_ERROR_FILE
  public :: FERRY_ERROR_DRIVER
  public :: FERRY_ERROR_INTERNAL
  public :: FERRY_ERROR_INVERTED_ELEMENT
  public :: FERRY_ERROR_NOT_CONVERGED
  public :: FERRY_ERROR_BREAKDOWN
  public :: FERRY_ERROR_STOPPED
  public :: FERRY_ERROR_MISMATCH
  public :: FERRY_FLOAT
  public :: FERRY_DOUBLE
  public :: FERRY_FLOAT_COMPLEX
  public :: FERRY_DOUBLE_COMPLEX
  public :: FERRY_INT32
  public :: FERRY_INT64
  public :: FERRY_BACKEND_CUDA
  public :: FERRY_BACKEND_OPENCL
  public :: FERRY_BACKEND_HOST
  public :: FERRY_CPU
  public :: FERRY_GPU
  public :: FERRY_ACCELERATOR
  public :: FERRY_PLATFORM_NAME
  public :: FERRY_PLATFORM_VENDOR
  public :: FERRY_PLATFORM_VERSION
  public :: FERRY_PLATFORM_BACKEND
  public :: FERRY_PLATFORM_DEVICE_COUNT
  public :: FERRY_DEVICE_NAME
  public :: FERRY_DEVICE_VENDOR
  public :: FERRY_DEVICE_DRIVER
  public :: FERRY_DEVICE_SELECTOR
  public :: FERRY_DEVICE_BACKEND
  public :: FERRY_DEVICE_KIND
  public :: FERRY_DEVICE_COMPUTE_UNITS
  public :: FERRY_DEVICE_CLOCK_MHZ
  public :: FERRY_DEVICE_MAX_GROUP_SIZE
  public :: FERRY_DEVICE_LOCAL_BYTES
  public :: FERRY_DEVICE_CACHE_BYTES
  public :: FERRY_DEVICE_MEMORY_BYTES
  public :: FERRY_DEVICE_MAX_BUFFER_BYTES
  public :: FERRY_DEVICE_HAS_DOUBLE
  public :: FERRY_DEVICE_SHARES_HOST_MEMORY
  public :: FERRY_DIFFUSION
  public :: FERRY_ELASTICITY
  public :: FERRY_ANISOTROPIC_ELASTICITY
  public :: FERRY_WEAK_FORM
  public :: FERRY_INTEGRAND
  public :: FERRY_SOLID
  public :: FERRY_PLANE_STRAIN
  public :: FERRY_PLANE_STRESS
  public :: FERRY_AXISYMMETRIC
  public :: FERRY_TET4
  public :: FERRY_TET10
  public :: FERRY_PRISM6
  public :: FERRY_HEX8
  public :: FERRY_HEX20
  public :: FERRY_TRI3
  public :: FERRY_TRI6
  public :: FERRY_QUAD4
  public :: FERRY_QUAD8
  public :: FERRY_STIFFNESS_MATRICES
  public :: FERRY_MASS_MATRICES
  public :: FERRY_LOAD_VECTORS
  public :: FERRY_CONNECTIVITY
  public :: FERRY_COORDINATES
  public :: FERRY_EQUATIONS
  public :: FERRY_ORDER_ABAQUS
  public :: FERRY_ORDER_GMSH
  public :: FERRY_ORDER_VTK
  public :: FERRY_ORDER_ELMER
  public :: FERRY_ORDER_FRONTISTR
  public :: FERRY_ORDER_SMITH_GRIFFITHS
  public :: FERRY_AXES_FIRST
  public :: FERRY_NODES_FIRST
  public :: FERRY_FIELD_COEFFICIENTS
  public :: FERRY_FIELD_DENSITY
  public :: FERRY_FIELD_BODY_LOAD
  public :: FERRY_FIELD_EXPANSION
  public :: FERRY_FIELD_TEMPERATURE
  public :: FERRY_FIELD_PARAMETERS
  public :: FERRY_FIELD_STATE
  public :: FERRY_UNIFORM
  public :: FERRY_BY_MATERIAL
  public :: FERRY_BY_ELEMENT
  public :: FERRY_BY_POINT
  public :: FERRY_BY_NODE
  public :: FERRY_FACE_PRESSURE
  public :: FERRY_FACE_FLUX
  public :: FERRY_FACE_CONVECTION
  public :: FERRY_FACE_NEWTON_CONVECTION
  public :: FERRY_POINT_POSITION
  public :: FERRY_POINT_VOLUME
  public :: FERRY_POINT_SOLUTION
  public :: FERRY_POINT_GRADIENT
  public :: FERRY_POINT_STRAIN
  public :: FERRY_POINT_STRESS
  public :: FERRY_POINT_STATE
  public :: FERRY_AXIS_NONE
  public :: FERRY_AXIS_FOURIER
  public :: FERRY_AXIS_HALVED
  public :: FERRY_AXIS_HALFCOMPLEX
  public :: FERRY_AXIS_DCT1
  public :: FERRY_AXIS_DCT2
  public :: FERRY_AXIS_DCT3
  public :: FERRY_AXIS_DCT4
  public :: FERRY_AXIS_DST1
  public :: FERRY_AXIS_DST2
  public :: FERRY_AXIS_DST3
  public :: FERRY_AXIS_DST4
  public :: FERRY_SCALE_NONE
  public :: FERRY_SCALE_BACKWARD
  public :: FERRY_SCALE_FORWARD
  public :: FERRY_CHI2
  public :: FERRY_POISSON_LIKELIHOOD
  public :: FERRY_BERYLLIUM
  public :: FERRY_GRAPHITE
  public :: FERRY_ALUMINIUM
  public :: FERRY_TITANIUM
  public :: FERRY_COPPER
  public :: FERRY_MOLYBDENUM
  public :: FERRY_GOLD
  public :: FERRY_WATER
  public :: FERRY_STRAGGLING
  public :: FERRY_SCATTERING
  public :: FERRY_LARGE_ANGLES
  public :: FERRY_RK4
  public :: FERRY_DORMAND_PRINCE
  public :: FERRY_PARTICLE_X
  public :: FERRY_PARTICLE_Y
  public :: FERRY_PARTICLE_Z
  public :: FERRY_PARTICLE_PX
  public :: FERRY_PARTICLE_PY
  public :: FERRY_PARTICLE_PZ
  public :: FERRY_PARTICLE_EX
  public :: FERRY_PARTICLE_EY
  public :: FERRY_PARTICLE_EZ
  public :: FERRY_PARTICLE_BX
  public :: FERRY_PARTICLE_BY
  public :: FERRY_PARTICLE_BZ
  public :: FERRY_PARTICLE_WEIGHT
  public :: FERRY_PARTICLE_ID
  public :: FERRY_POISSON_OPEN
  public :: FERRY_POISSON_PERIODIC
  public :: FERRY_POISSON_SELF_EXACT
  public :: FERRY_POISSON_SELF_NEIGHBOUR
  public :: FERRY_GROWTH_BOUND
  public :: FERRY_MIXED_MONOTONE
  public :: FERRY_MONTE_CARLO
  public :: FERRY_CG
  public :: FERRY_BICGSTAB
  public :: FERRY_GMRES
  public :: FERRY_JACOBI
  public :: FERRY_BLOCK_JACOBI
  public :: FERRY_CHEBYSHEV
  public :: FERRY_MULTIGRID
  public :: FERRY_AUTOMATIC
  public :: FERRY_WHOLE_MATRIX
  public :: FERRY_LOWER_TRIANGLE
  public :: FERRY_UPPER_TRIANGLE
  public :: FERRY_BELOW_DIAGONAL
  public :: FERRY_ABOVE_DIAGONAL
  public :: FERRY_ON_DIAGONAL
  public :: FERRY_BY_ROWS
  public :: FERRY_BY_COLUMNS
  public :: FERRY_TWIN_ARGUMENT
  public :: FERRY_TWIN_GLOBAL
  public :: FERRY_TWIN_LOCAL
  public :: FERRY_TWIN_READ
  public :: FERRY_TWIN_UPDATE
  public :: FERRY_TWIN_OVERWRITE
  public :: FERRY_TWIN_SUM
  public :: FERRY_TWIN_PRODUCT
  public :: FERRY_TWIN_MAX
  public :: FERRY_TWIN_MIN
  public :: FERRY_TWIN_AND
  public :: FERRY_TWIN_OR
  public :: FERRY_TWIN_XOR
  public :: FERRY_ONE_NORM
  public :: FERRY_TWO_NORM
  public :: FERRY_MAX_NORM
  public :: ferry_buffer
  public :: ferry_pinned
  public :: ferry_eigensolver
  public :: ferry_fem
  public :: ferry_fft
  public :: ferry_fit
  public :: ferry_program
  public :: ferry_kernel
  public :: ferry_slab
  public :: ferry_ode
  public :: ferry_particles
  public :: ferry_poisson
  public :: ferry_queue
  public :: ferry_event
  public :: ferry_reach
  public :: ferry_sequence
  public :: ferry_solver
  public :: ferry_matrix
  public :: ferry_storage
  public :: ferry_transpose
  public :: ferry_twin
  public :: ferry_vectors
  public :: ferry_progress
  public :: ferry_operator
  public :: ferry_host_operator
  public :: ferry_buffer_create
  public :: ferry_buffer_create_and_write
  public :: ferry_buffer_wrap_host
  public :: ferry_buffer_wrap_native
  public :: ferry_buffer_destroy
  public :: ferry_buffer_read_and_destroy
  public :: ferry_buffer_get_type
  public :: ferry_buffer_get_count
  public :: ferry_buffer_set_shape
  public :: ferry_buffer_get_shape
  public :: ferry_buffer_get_native
  public :: ferry_buffer_fill
  public :: ferry_buffer_fill_box
  public :: ferry_buffer_copy
  public :: ferry_buffer_copy_box
  public :: ferry_buffer_write
  public :: ferry_buffer_write_async
  public :: ferry_buffer_read
  public :: ferry_buffer_read_async
  public :: ferry_buffer_write_box
  public :: ferry_buffer_write_box_async
  public :: ferry_buffer_read_box
  public :: ferry_buffer_read_box_async
  public :: ferry_pinned_create
  public :: ferry_pinned_wrap_host
  public :: ferry_pinned_destroy
  public :: ferry_matrix_set_constraints
  public :: ferry_matrix_set_supports
  public :: ferry_matrix_set_couplings
  public :: ferry_matrix_create_like
  public :: ferry_matrix_combine
  public :: ferry_last_error
  public :: ferry_set_last_error
  public :: ferry_set_extents
  public :: ferry_get_version
  public :: ferry_backend_get_problem
  public :: ferry_platform_get_count
  public :: ferry_platform_get_text
  public :: ferry_platform_get_integer
  public :: ferry_device_get_count
  public :: ferry_device_select
  public :: ferry_device_get_platform
  public :: ferry_device_get_text
  public :: ferry_device_get_integer
  public :: ferry_device_get_memory
  public :: ferry_model_get_count
  public :: ferry_model_get_devices
  public :: ferry_eigensolver_create
  public :: ferry_eigensolver_create_lumped
  public :: ferry_eigensolver_create_lumped_host
  public :: ferry_eigensolver_destroy
  public :: ferry_eigensolver_set_preconditioner
  public :: ferry_eigensolver_set_tolerance
  public :: ferry_eigensolver_set_max_iterations
  public :: ferry_eigensolver_set_progress
  public :: ferry_eigensolver_solve
  public :: ferry_eigensolver_get_vectors
  public :: ferry_eigensolver_get_vectors_host
  public :: ferry_eigensolver_get_residuals
  public :: ferry_eigensolver_get_iteration_count
  public :: ferry_fem_create
  public :: ferry_fem_create_general
  public :: ferry_fem_destroy
  public :: ferry_fem_add_elements
  public :: ferry_fem_set_element_labels
  public :: ferry_fem_set_element_materials
  public :: ferry_fem_set_materials
  public :: ferry_fem_set_equations
  public :: ferry_fem_set_prescribed
  public :: ferry_fem_set_coordinates
  public :: ferry_fem_set_coordinates_host
  public :: ferry_fem_create_matrix
  public :: ferry_fem_assemble
  public :: ferry_fem_apply_prescribed
  public :: ferry_fem_apply_prescribed_host
  public :: ferry_fem_set_integrand
  public :: ferry_fem_advance_state
  public :: ferry_fem_define_element
  public :: ferry_fem_get_element_arrays
  public :: ferry_fem_get_element_arrays_host
  public :: ferry_fem_assemble_element_matrices
  public :: ferry_fem_assemble_element_matrices_host
  public :: ferry_fem_add_element_vectors
  public :: ferry_fem_add_element_vectors_host
  public :: ferry_fem_set_leading_dimension
  public :: ferry_fem_set_node_order
  public :: ferry_fem_set_node_permutation
  public :: ferry_fem_set_coordinates_xyz
  public :: ferry_fem_set_coordinates_xyz_host
  public :: ferry_fem_set_element_coordinates_host
  public :: ferry_fem_set_element_equations
  public :: ferry_fem_set_field
  public :: ferry_fem_set_field_host
  public :: ferry_fem_set_face_loads
  public :: ferry_fem_add_loads
  public :: ferry_fem_add_loads_host
  public :: ferry_fem_assemble_mass
  public :: ferry_fem_get_lumped_mass
  public :: ferry_fem_get_lumped_mass_host
  public :: ferry_fem_set_solution
  public :: ferry_fem_set_solution_host
  public :: ferry_fem_get_point_count
  public :: ferry_fem_get_point_results
  public :: ferry_fem_get_point_results_host
  public :: ferry_fem_get_reactions
  public :: ferry_fem_get_reactions_host
  public :: ferry_fft_create
  public :: ferry_fft_create_by_axis
  public :: ferry_fft_destroy
  public :: ferry_fft_set_batch
  public :: ferry_fft_set_signal_layout
  public :: ferry_fft_set_spectrum_layout
  public :: ferry_fft_set_scaling
  public :: ferry_fft_set_overwrite
  public :: ferry_fft_get_signal_type
  public :: ferry_fft_get_spectrum_type
  public :: ferry_fft_forward
  public :: ferry_fft_forward_host
  public :: ferry_fft_forward_in_place
  public :: ferry_fft_forward_in_place_host
  public :: ferry_fft_backward
  public :: ferry_fft_backward_host
  public :: ferry_fft_backward_in_place
  public :: ferry_fft_backward_in_place_host
  public :: ferry_fit_create
  public :: ferry_fit_destroy
  public :: ferry_fit_add_histogram
  public :: ferry_fit_set_errors
  public :: ferry_fit_set_statistic
  public :: ferry_fit_evaluate
  public :: ferry_fit_evaluate_sets
  public :: ferry_program_create
  public :: ferry_program_create_from_file
  public :: ferry_program_create_from_binary
  public :: ferry_program_destroy
  public :: ferry_program_save_binary
  public :: ferry_program_get_log
  public :: ferry_kernel_create
  public :: ferry_kernel_destroy
  public :: ferry_kernel_set_buffer
  public :: ferry_kernel_set_value
  public :: ferry_kernel_launch
  public :: ferry_market_read_matrix
  public :: ferry_market_write_matrix
  public :: ferry_market_get_shape
  public :: ferry_market_read_array
  public :: ferry_market_read_array_host
  public :: ferry_market_write_array
  public :: ferry_market_write_array_host
  public :: ferry_slab_create
  public :: ferry_slab_create_custom
  public :: ferry_slab_destroy
  public :: ferry_slab_set_effect
  public :: ferry_slab_set_threshold
  public :: ferry_slab_set_seed
  public :: ferry_slab_step
  public :: ferry_slab_count_fates
  public :: ferry_slab_partition
  public :: ferry_matrix_set_coordinates
  public :: ferry_matrix_set_coordinates_host
  public :: ferry_matrix_set_near_null_space
  public :: ferry_matrix_set_near_null_space_host
  public :: ferry_ode_create
  public :: ferry_ode_destroy
  public :: ferry_ode_get_type
  public :: ferry_ode_set_member_count
  public :: ferry_ode_set_parameters
  public :: ferry_ode_set_parameters_host
  public :: ferry_ode_set_inputs
  public :: ferry_ode_set_inputs_host
  public :: ferry_ode_set_integrator
  public :: ferry_ode_set_step
  public :: ferry_ode_set_step_limit
  public :: ferry_ode_set_tolerances
  public :: ferry_ode_set_max_steps
  public :: ferry_ode_set_progress
  public :: ferry_ode_set_bandwidth
  public :: ferry_ode_add_queue
  public :: ferry_ode_set_weights
  public :: ferry_ode_measure_weights
  public :: ferry_ode_get_share
  public :: ferry_ode_run
  public :: ferry_ode_run_host
  public :: ferry_ode_advance
  public :: ferry_ode_advance_host
  public :: ferry_ode_get_step_count
  public :: ferry_solver_create_matrix_free
  public :: ferry_solver_set_operator
  public :: ferry_solver_set_operator_host
  public :: ferry_solver_set_own_preconditioner
  public :: ferry_solver_set_own_preconditioner_host
  public :: ferry_solver_precondition
  public :: ferry_solver_precondition_host
  public :: ferry_particles_create
  public :: ferry_particles_destroy
  public :: ferry_particles_get_type
  public :: ferry_particles_set_quantity
  public :: ferry_particles_set_quantities
  public :: ferry_particles_set_range
  public :: ferry_particles_set_species
  public :: ferry_particles_set_uniform_field
  public :: ferry_particles_push
  public :: ferry_particles_drift
  public :: ferry_particles_kick
  public :: ferry_particles_set_grid
  public :: ferry_particles_set_periodic
  public :: ferry_particles_deposit
  public :: ferry_particles_deposit_host
  public :: ferry_particles_gather
  public :: ferry_particles_gather_host
  public :: ferry_particles_get_outside_count
  public :: ferry_particles_get_bounds
  public :: ferry_particles_get_moments
  public :: ferry_poisson_create
  public :: ferry_poisson_destroy
  public :: ferry_poisson_set_spacing
  public :: ferry_poisson_set_lorentz_factor
  public :: ferry_poisson_set_image
  public :: ferry_poisson_set_boundary
  public :: ferry_poisson_set_self_term
  public :: ferry_poisson_get_type
  public :: ferry_poisson_get_spectrum_type
  public :: ferry_poisson_solve
  public :: ferry_poisson_solve_host
  public :: ferry_poisson_solve_fields
  public :: ferry_poisson_solve_fields_host
  public :: ferry_poisson_field
  public :: ferry_poisson_field_host
  public :: ferry_poisson_green
  public :: ferry_poisson_green_host
  public :: ferry_poisson_multiply
  public :: ferry_poisson_multiply_host
  public :: ferry_queue_open
  public :: ferry_queue_create
  public :: ferry_queue_wrap_opencl
  public :: ferry_queue_destroy
  public :: ferry_queue_get_device
  public :: ferry_queue_get_native
  public :: ferry_queue_finish
  public :: ferry_queue_wait_for_event
  public :: ferry_event_create
  public :: ferry_event_destroy
  public :: ferry_event_wait
  public :: ferry_event_is_done
  public :: ferry_event_get_elapsed
  public :: ferry_random_uniform
  public :: ferry_random_uniform_host
  public :: ferry_random_normal
  public :: ferry_random_normal_host
  public :: ferry_reach_create
  public :: ferry_reach_destroy
  public :: ferry_reach_get_type
  public :: ferry_reach_set_input_box
  public :: ferry_reach_set_state_jacobian
  public :: ferry_reach_set_input_jacobian
  public :: ferry_reach_set_jacobian_source
  public :: ferry_reach_set_decomposition
  public :: ferry_reach_set_confidence
  public :: ferry_reach_set_sample_count
  public :: ferry_reach_get_sample_count
  public :: ferry_reach_set_seed
  public :: ferry_reach_get_share
  public :: ferry_reach_run
  public :: ferry_reach_run_host
  public :: ferry_sequence_begin
  public :: ferry_sequence_end
  public :: ferry_sequence_destroy
  public :: ferry_sequence_run
  public :: ferry_solver_create
  public :: ferry_solver_destroy
  public :: ferry_solver_set_preconditioner
  public :: ferry_solver_keep_preconditioner
  public :: ferry_solver_get_preconditioner
  public :: ferry_solver_set_tolerance
  public :: ferry_solver_set_absolute_tolerance
  public :: ferry_solver_set_max_iterations
  public :: ferry_solver_set_restart
  public :: ferry_solver_set_chebyshev_degree
  public :: ferry_solver_set_initial_guess
  public :: ferry_solver_set_progress
  public :: ferry_solver_solve
  public :: ferry_solver_solve_host
  public :: ferry_solver_get_iteration_count
  public :: ferry_solver_get_residual
  public :: ferry_solver_get_history
  public :: ferry_matrix_create_csr
  public :: ferry_matrix_destroy
  public :: ferry_matrix_get_row_count
  public :: ferry_matrix_get_entry_count
  public :: ferry_matrix_get_csr_pattern
  public :: ferry_matrix_get_csr_values
  public :: ferry_matrix_get_csr_values_host
  public :: ferry_matrix_set_values
  public :: ferry_matrix_set_values_host
  public :: ferry_matrix_add_entries
  public :: ferry_matrix_multiply
  public :: ferry_matrix_multiply_host
  public :: ferry_storage_create_compressed
  public :: ferry_storage_create_diagonal
  public :: ferry_storage_create_skyline
  public :: ferry_storage_create_listed
  public :: ferry_storage_destroy
  public :: ferry_storage_overwrite
  public :: ferry_storage_overwrite_host
  public :: ferry_storage_add
  public :: ferry_storage_add_host
  public :: ferry_transpose_create
  public :: ferry_transpose_destroy
  public :: ferry_transpose_set_in_layout
  public :: ferry_transpose_set_out_layout
  public :: ferry_transpose_get_type
  public :: ferry_transpose_run
  public :: ferry_transpose_run_host
  public :: ferry_tuning_set_search
  public :: ferry_tuning_set_file
  public :: ferry_tuning_get_file
  public :: ferry_tuning_save
  public :: ferry_kernel_tune_macro
  public :: ferry_kernel_tune_group
  public :: ferry_twin_create
  public :: ferry_twin_destroy
  public :: ferry_twin_finish
  public :: ferry_twin_add_array
  public :: ferry_twin_add_buffer
  public :: ferry_twin_remove_array
  public :: ferry_twin_use_on_host
  public :: ferry_twin_use_globals_on_host
  public :: ferry_twin_pass_array
  public :: ferry_twin_pass_reduction
  public :: ferry_twin_launch
  public :: ferry_twin_take_reduction
  public :: ferry_twin_is_checking
  public :: ferry_twin_compare
  public :: ferry_vectors_create
  public :: ferry_vectors_destroy
  public :: ferry_vectors_axpby
  public :: ferry_vectors_axpby_host
  public :: ferry_vectors_dot
  public :: ferry_vectors_dot_host
  public :: ferry_vectors_norm
  public :: ferry_vectors_norm_host

  interface ferry_buffer_create_and_write
    module procedure buffer_create_and_write_r32, buffer_create_and_write_r64, &
        buffer_create_and_write_c32, buffer_create_and_write_c64, buffer_create_and_write_i32, &
        buffer_create_and_write_i64
  end interface

  interface ferry_buffer_wrap_host
    module procedure buffer_wrap_host_r32, buffer_wrap_host_r64, buffer_wrap_host_c32, &
        buffer_wrap_host_c64, buffer_wrap_host_i32, buffer_wrap_host_i64
  end interface

  interface ferry_buffer_read_and_destroy
    module procedure buffer_read_and_destroy_r32, buffer_read_and_destroy_r64, &
        buffer_read_and_destroy_c32, buffer_read_and_destroy_c64, buffer_read_and_destroy_i32, &
        buffer_read_and_destroy_i64
  end interface

  interface ferry_buffer_fill
    module procedure buffer_fill_r32, buffer_fill_r64, buffer_fill_c32, buffer_fill_c64, &
        buffer_fill_i32, buffer_fill_i64
  end interface

  interface ferry_buffer_fill_box
    module procedure buffer_fill_box_r32, buffer_fill_box_r64, buffer_fill_box_c32, &
        buffer_fill_box_c64, buffer_fill_box_i32, buffer_fill_box_i64
  end interface

  interface ferry_buffer_write
    module procedure buffer_write_r32, buffer_write_r64, buffer_write_c32, buffer_write_c64, &
        buffer_write_i32, buffer_write_i64
  end interface

  interface ferry_buffer_write_async
    module procedure buffer_write_async_r32, buffer_write_async_r64, buffer_write_async_c32, &
        buffer_write_async_c64, buffer_write_async_i32, buffer_write_async_i64
  end interface

  interface ferry_buffer_read
    module procedure buffer_read_r32, buffer_read_r64, buffer_read_c32, buffer_read_c64, &
        buffer_read_i32, buffer_read_i64
  end interface

  interface ferry_buffer_read_async
    module procedure buffer_read_async_r32, buffer_read_async_r64, buffer_read_async_c32, &
        buffer_read_async_c64, buffer_read_async_i32, buffer_read_async_i64
  end interface

  interface ferry_buffer_write_box
    module procedure buffer_write_box_r32, buffer_write_box_r64, buffer_write_box_c32, &
        buffer_write_box_c64, buffer_write_box_i32, buffer_write_box_i64
  end interface

  interface ferry_buffer_write_box_async
    module procedure buffer_write_box_async_r32, buffer_write_box_async_r64, &
        buffer_write_box_async_c32, buffer_write_box_async_c64, buffer_write_box_async_i32, &
        buffer_write_box_async_i64
  end interface

  interface ferry_buffer_read_box
    module procedure buffer_read_box_r32, buffer_read_box_r64, buffer_read_box_c32, &
        buffer_read_box_c64, buffer_read_box_i32, buffer_read_box_i64
  end interface

  interface ferry_buffer_read_box_async
    module procedure buffer_read_box_async_r32, buffer_read_box_async_r64, &
        buffer_read_box_async_c32, buffer_read_box_async_c64, buffer_read_box_async_i32, &
        buffer_read_box_async_i64
  end interface

  interface ferry_pinned_create
    module procedure pinned_create_r32, pinned_create_r64, pinned_create_c32, pinned_create_c64, &
        pinned_create_i32, pinned_create_i64
  end interface

  interface ferry_pinned_wrap_host
    module procedure pinned_wrap_host_r32, pinned_wrap_host_r64, pinned_wrap_host_c32, &
        pinned_wrap_host_c64, pinned_wrap_host_i32, pinned_wrap_host_i64
  end interface

  interface ferry_matrix_set_constraints
    module procedure matrix_set_constraints_i32_i32_r64_r64, &
        matrix_set_constraints_i32_i64_r64_r64, matrix_set_constraints_i64_i32_r64_r64, &
        matrix_set_constraints_i64_i64_r64_r64
  end interface

  interface ferry_matrix_set_supports
    module procedure matrix_set_supports_i32_r64_r64, matrix_set_supports_i64_r64_r64
  end interface

  interface ferry_matrix_set_couplings
    module procedure matrix_set_couplings_i32_i32_r64, matrix_set_couplings_i32_i64_r64, &
        matrix_set_couplings_i64_i32_r64, matrix_set_couplings_i64_i64_r64
  end interface

  interface ferry_eigensolver_create_lumped
    module procedure ferry_eigensolver_create_lumped, ferry_eigensolver_create_lumped_host
  end interface

  interface ferry_eigensolver_get_vectors
    module procedure ferry_eigensolver_get_vectors, ferry_eigensolver_get_vectors_host
  end interface

  interface ferry_fem_add_elements
    module procedure fem_add_elements_i32, fem_add_elements_i64
  end interface

  interface ferry_fem_set_element_labels
    module procedure fem_set_element_labels_i32, fem_set_element_labels_i64
  end interface

  interface ferry_fem_set_element_materials
    module procedure fem_set_element_materials_i32, fem_set_element_materials_i64
  end interface

  interface ferry_fem_set_equations
    module procedure fem_set_equations_i32, fem_set_equations_i64
  end interface

  interface ferry_fem_set_prescribed
    module procedure fem_set_prescribed_i32_i32_r64, fem_set_prescribed_i32_i64_r64, &
        fem_set_prescribed_i64_i32_r64, fem_set_prescribed_i64_i64_r64
  end interface

  interface ferry_fem_set_coordinates
    module procedure ferry_fem_set_coordinates, ferry_fem_set_coordinates_host
  end interface

  interface ferry_fem_apply_prescribed
    module procedure ferry_fem_apply_prescribed, ferry_fem_apply_prescribed_host
  end interface

  interface ferry_fem_get_element_arrays
    module procedure ferry_fem_get_element_arrays, ferry_fem_get_element_arrays_host
  end interface

  interface ferry_fem_assemble_element_matrices
    module procedure ferry_fem_assemble_element_matrices, ferry_fem_assemble_element_matrices_host
  end interface

  interface ferry_fem_add_element_vectors
    module procedure ferry_fem_add_element_vectors, ferry_fem_add_element_vectors_host
  end interface

  interface ferry_fem_set_node_permutation
    module procedure fem_set_node_permutation_i32, fem_set_node_permutation_i64
  end interface

  interface ferry_fem_set_coordinates_xyz
    module procedure ferry_fem_set_coordinates_xyz, ferry_fem_set_coordinates_xyz_host
  end interface

  interface ferry_fem_set_element_equations
    module procedure fem_set_element_equations_i32, fem_set_element_equations_i64
  end interface

  interface ferry_fem_set_field
    module procedure ferry_fem_set_field, ferry_fem_set_field_host
  end interface

  interface ferry_fem_set_face_loads
    module procedure fem_set_face_loads_i32_i32_r64, fem_set_face_loads_i32_i64_r64, &
        fem_set_face_loads_i64_i32_r64, fem_set_face_loads_i64_i64_r64
  end interface

  interface ferry_fem_add_loads
    module procedure ferry_fem_add_loads, ferry_fem_add_loads_host
  end interface

  interface ferry_fem_get_lumped_mass
    module procedure ferry_fem_get_lumped_mass, ferry_fem_get_lumped_mass_host
  end interface

  interface ferry_fem_set_solution
    module procedure ferry_fem_set_solution, ferry_fem_set_solution_host
  end interface

  interface ferry_fem_get_point_results
    module procedure ferry_fem_get_point_results, ferry_fem_get_point_results_host
  end interface

  interface ferry_fem_get_reactions
    module procedure ferry_fem_get_reactions, ferry_fem_get_reactions_host
  end interface

  interface ferry_fft_forward
    module procedure ferry_fft_forward, fft_forward_host_r32_r32, fft_forward_host_r32_r64, &
        fft_forward_host_r32_c32, fft_forward_host_r32_c64, fft_forward_host_r32_i32, &
        fft_forward_host_r32_i64, fft_forward_host_r64_r32, fft_forward_host_r64_r64, &
        fft_forward_host_r64_c32, fft_forward_host_r64_c64, fft_forward_host_r64_i32, &
        fft_forward_host_r64_i64, fft_forward_host_c32_r32, fft_forward_host_c32_r64, &
        fft_forward_host_c32_c32, fft_forward_host_c32_c64, fft_forward_host_c32_i32, &
        fft_forward_host_c32_i64, fft_forward_host_c64_r32, fft_forward_host_c64_r64, &
        fft_forward_host_c64_c32, fft_forward_host_c64_c64, fft_forward_host_c64_i32, &
        fft_forward_host_c64_i64, fft_forward_host_i32_r32, fft_forward_host_i32_r64, &
        fft_forward_host_i32_c32, fft_forward_host_i32_c64, fft_forward_host_i32_i32, &
        fft_forward_host_i32_i64, fft_forward_host_i64_r32, fft_forward_host_i64_r64, &
        fft_forward_host_i64_c32, fft_forward_host_i64_c64, fft_forward_host_i64_i32, &
        fft_forward_host_i64_i64
  end interface

  interface ferry_fft_forward_host
    module procedure fft_forward_host_r32_r32, fft_forward_host_r32_r64, fft_forward_host_r32_c32, &
        fft_forward_host_r32_c64, fft_forward_host_r32_i32, fft_forward_host_r32_i64, &
        fft_forward_host_r64_r32, fft_forward_host_r64_r64, fft_forward_host_r64_c32, &
        fft_forward_host_r64_c64, fft_forward_host_r64_i32, fft_forward_host_r64_i64, &
        fft_forward_host_c32_r32, fft_forward_host_c32_r64, fft_forward_host_c32_c32, &
        fft_forward_host_c32_c64, fft_forward_host_c32_i32, fft_forward_host_c32_i64, &
        fft_forward_host_c64_r32, fft_forward_host_c64_r64, fft_forward_host_c64_c32, &
        fft_forward_host_c64_c64, fft_forward_host_c64_i32, fft_forward_host_c64_i64, &
        fft_forward_host_i32_r32, fft_forward_host_i32_r64, fft_forward_host_i32_c32, &
        fft_forward_host_i32_c64, fft_forward_host_i32_i32, fft_forward_host_i32_i64, &
        fft_forward_host_i64_r32, fft_forward_host_i64_r64, fft_forward_host_i64_c32, &
        fft_forward_host_i64_c64, fft_forward_host_i64_i32, fft_forward_host_i64_i64
  end interface

  interface ferry_fft_forward_in_place
    module procedure ferry_fft_forward_in_place, fft_forward_in_place_host_r32, &
        fft_forward_in_place_host_r64, fft_forward_in_place_host_c32, &
        fft_forward_in_place_host_c64, fft_forward_in_place_host_i32, &
        fft_forward_in_place_host_i64
  end interface

  interface ferry_fft_forward_in_place_host
    module procedure fft_forward_in_place_host_r32, fft_forward_in_place_host_r64, &
        fft_forward_in_place_host_c32, fft_forward_in_place_host_c64, &
        fft_forward_in_place_host_i32, fft_forward_in_place_host_i64
  end interface

  interface ferry_fft_backward
    module procedure ferry_fft_backward, fft_backward_host_r32_r32, fft_backward_host_r32_r64, &
        fft_backward_host_r32_c32, fft_backward_host_r32_c64, fft_backward_host_r32_i32, &
        fft_backward_host_r32_i64, fft_backward_host_r64_r32, fft_backward_host_r64_r64, &
        fft_backward_host_r64_c32, fft_backward_host_r64_c64, fft_backward_host_r64_i32, &
        fft_backward_host_r64_i64, fft_backward_host_c32_r32, fft_backward_host_c32_r64, &
        fft_backward_host_c32_c32, fft_backward_host_c32_c64, fft_backward_host_c32_i32, &
        fft_backward_host_c32_i64, fft_backward_host_c64_r32, fft_backward_host_c64_r64, &
        fft_backward_host_c64_c32, fft_backward_host_c64_c64, fft_backward_host_c64_i32, &
        fft_backward_host_c64_i64, fft_backward_host_i32_r32, fft_backward_host_i32_r64, &
        fft_backward_host_i32_c32, fft_backward_host_i32_c64, fft_backward_host_i32_i32, &
        fft_backward_host_i32_i64, fft_backward_host_i64_r32, fft_backward_host_i64_r64, &
        fft_backward_host_i64_c32, fft_backward_host_i64_c64, fft_backward_host_i64_i32, &
        fft_backward_host_i64_i64
  end interface

  interface ferry_fft_backward_host
    module procedure fft_backward_host_r32_r32, fft_backward_host_r32_r64, &
        fft_backward_host_r32_c32, fft_backward_host_r32_c64, fft_backward_host_r32_i32, &
        fft_backward_host_r32_i64, fft_backward_host_r64_r32, fft_backward_host_r64_r64, &
        fft_backward_host_r64_c32, fft_backward_host_r64_c64, fft_backward_host_r64_i32, &
        fft_backward_host_r64_i64, fft_backward_host_c32_r32, fft_backward_host_c32_r64, &
        fft_backward_host_c32_c32, fft_backward_host_c32_c64, fft_backward_host_c32_i32, &
        fft_backward_host_c32_i64, fft_backward_host_c64_r32, fft_backward_host_c64_r64, &
        fft_backward_host_c64_c32, fft_backward_host_c64_c64, fft_backward_host_c64_i32, &
        fft_backward_host_c64_i64, fft_backward_host_i32_r32, fft_backward_host_i32_r64, &
        fft_backward_host_i32_c32, fft_backward_host_i32_c64, fft_backward_host_i32_i32, &
        fft_backward_host_i32_i64, fft_backward_host_i64_r32, fft_backward_host_i64_r64, &
        fft_backward_host_i64_c32, fft_backward_host_i64_c64, fft_backward_host_i64_i32, &
        fft_backward_host_i64_i64
  end interface

  interface ferry_fft_backward_in_place
    module procedure ferry_fft_backward_in_place, fft_backward_in_place_host_r32, &
        fft_backward_in_place_host_r64, fft_backward_in_place_host_c32, &
        fft_backward_in_place_host_c64, fft_backward_in_place_host_i32, &
        fft_backward_in_place_host_i64
  end interface

  interface ferry_fft_backward_in_place_host
    module procedure fft_backward_in_place_host_r32, fft_backward_in_place_host_r64, &
        fft_backward_in_place_host_c32, fft_backward_in_place_host_c64, &
        fft_backward_in_place_host_i32, fft_backward_in_place_host_i64
  end interface

  interface ferry_kernel_set_value
    module procedure kernel_set_value_r32, kernel_set_value_r64, kernel_set_value_c32, &
        kernel_set_value_c64, kernel_set_value_i32, kernel_set_value_i64
  end interface

  interface ferry_market_read_array
    module procedure ferry_market_read_array, ferry_market_read_array_host
  end interface

  interface ferry_market_write_array
    module procedure ferry_market_write_array, ferry_market_write_array_host
  end interface

  interface ferry_matrix_set_coordinates
    module procedure ferry_matrix_set_coordinates, ferry_matrix_set_coordinates_host
  end interface

  interface ferry_matrix_set_near_null_space
    module procedure ferry_matrix_set_near_null_space, ferry_matrix_set_near_null_space_host
  end interface

  interface ferry_ode_set_parameters
    module procedure ferry_ode_set_parameters, ode_set_parameters_host_r32, &
        ode_set_parameters_host_r64, ode_set_parameters_host_c32, ode_set_parameters_host_c64, &
        ode_set_parameters_host_i32, ode_set_parameters_host_i64
  end interface

  interface ferry_ode_set_parameters_host
    module procedure ode_set_parameters_host_r32, ode_set_parameters_host_r64, &
        ode_set_parameters_host_c32, ode_set_parameters_host_c64, ode_set_parameters_host_i32, &
        ode_set_parameters_host_i64
  end interface

  interface ferry_ode_set_inputs
    module procedure ferry_ode_set_inputs, ode_set_inputs_host_r32, ode_set_inputs_host_r64, &
        ode_set_inputs_host_c32, ode_set_inputs_host_c64, ode_set_inputs_host_i32, &
        ode_set_inputs_host_i64
  end interface

  interface ferry_ode_set_inputs_host
    module procedure ode_set_inputs_host_r32, ode_set_inputs_host_r64, ode_set_inputs_host_c32, &
        ode_set_inputs_host_c64, ode_set_inputs_host_i32, ode_set_inputs_host_i64
  end interface

  interface ferry_ode_measure_weights
    module procedure ode_measure_weights_r32, ode_measure_weights_r64, ode_measure_weights_c32, &
        ode_measure_weights_c64, ode_measure_weights_i32, ode_measure_weights_i64
  end interface

  interface ferry_ode_run
    module procedure ferry_ode_run, ode_run_host_r64_r32_r32, ode_run_host_r64_r32_r64, &
        ode_run_host_r64_r32_c32, ode_run_host_r64_r32_c64, ode_run_host_r64_r32_i32, &
        ode_run_host_r64_r32_i64, ode_run_host_r64_r64_r32, ode_run_host_r64_r64_r64, &
        ode_run_host_r64_r64_c32, ode_run_host_r64_r64_c64, ode_run_host_r64_r64_i32, &
        ode_run_host_r64_r64_i64, ode_run_host_r64_c32_r32, ode_run_host_r64_c32_r64, &
        ode_run_host_r64_c32_c32, ode_run_host_r64_c32_c64, ode_run_host_r64_c32_i32, &
        ode_run_host_r64_c32_i64, ode_run_host_r64_c64_r32, ode_run_host_r64_c64_r64, &
        ode_run_host_r64_c64_c32, ode_run_host_r64_c64_c64, ode_run_host_r64_c64_i32, &
        ode_run_host_r64_c64_i64, ode_run_host_r64_i32_r32, ode_run_host_r64_i32_r64, &
        ode_run_host_r64_i32_c32, ode_run_host_r64_i32_c64, ode_run_host_r64_i32_i32, &
        ode_run_host_r64_i32_i64, ode_run_host_r64_i64_r32, ode_run_host_r64_i64_r64, &
        ode_run_host_r64_i64_c32, ode_run_host_r64_i64_c64, ode_run_host_r64_i64_i32, &
        ode_run_host_r64_i64_i64
  end interface

  interface ferry_ode_run_host
    module procedure ode_run_host_r64_r32_r32, ode_run_host_r64_r32_r64, ode_run_host_r64_r32_c32, &
        ode_run_host_r64_r32_c64, ode_run_host_r64_r32_i32, ode_run_host_r64_r32_i64, &
        ode_run_host_r64_r64_r32, ode_run_host_r64_r64_r64, ode_run_host_r64_r64_c32, &
        ode_run_host_r64_r64_c64, ode_run_host_r64_r64_i32, ode_run_host_r64_r64_i64, &
        ode_run_host_r64_c32_r32, ode_run_host_r64_c32_r64, ode_run_host_r64_c32_c32, &
        ode_run_host_r64_c32_c64, ode_run_host_r64_c32_i32, ode_run_host_r64_c32_i64, &
        ode_run_host_r64_c64_r32, ode_run_host_r64_c64_r64, ode_run_host_r64_c64_c32, &
        ode_run_host_r64_c64_c64, ode_run_host_r64_c64_i32, ode_run_host_r64_c64_i64, &
        ode_run_host_r64_i32_r32, ode_run_host_r64_i32_r64, ode_run_host_r64_i32_c32, &
        ode_run_host_r64_i32_c64, ode_run_host_r64_i32_i32, ode_run_host_r64_i32_i64, &
        ode_run_host_r64_i64_r32, ode_run_host_r64_i64_r64, ode_run_host_r64_i64_c32, &
        ode_run_host_r64_i64_c64, ode_run_host_r64_i64_i32, ode_run_host_r64_i64_i64
  end interface

  interface ferry_ode_advance
    module procedure ferry_ode_advance, ode_advance_host_r32, ode_advance_host_r64, &
        ode_advance_host_c32, ode_advance_host_c64, ode_advance_host_i32, ode_advance_host_i64
  end interface

  interface ferry_ode_advance_host
    module procedure ode_advance_host_r32, ode_advance_host_r64, ode_advance_host_c32, &
        ode_advance_host_c64, ode_advance_host_i32, ode_advance_host_i64
  end interface

  interface ferry_solver_precondition
    module procedure ferry_solver_precondition, ferry_solver_precondition_host
  end interface

  interface ferry_particles_deposit
    module procedure ferry_particles_deposit, particles_deposit_host_r32, &
        particles_deposit_host_r64, particles_deposit_host_c32, particles_deposit_host_c64, &
        particles_deposit_host_i32, particles_deposit_host_i64
  end interface

  interface ferry_particles_deposit_host
    module procedure particles_deposit_host_r32, particles_deposit_host_r64, &
        particles_deposit_host_c32, particles_deposit_host_c64, particles_deposit_host_i32, &
        particles_deposit_host_i64
  end interface

  interface ferry_particles_gather
    module procedure ferry_particles_gather, particles_gather_host_r32, particles_gather_host_r64, &
        particles_gather_host_c32, particles_gather_host_c64, particles_gather_host_i32, &
        particles_gather_host_i64
  end interface

  interface ferry_particles_gather_host
    module procedure particles_gather_host_r32, particles_gather_host_r64, &
        particles_gather_host_c32, particles_gather_host_c64, particles_gather_host_i32, &
        particles_gather_host_i64
  end interface

  interface ferry_poisson_solve
    module procedure ferry_poisson_solve, poisson_solve_host_r32_r32, poisson_solve_host_r32_r64, &
        poisson_solve_host_r32_c32, poisson_solve_host_r32_c64, poisson_solve_host_r32_i32, &
        poisson_solve_host_r32_i64, poisson_solve_host_r64_r32, poisson_solve_host_r64_r64, &
        poisson_solve_host_r64_c32, poisson_solve_host_r64_c64, poisson_solve_host_r64_i32, &
        poisson_solve_host_r64_i64, poisson_solve_host_c32_r32, poisson_solve_host_c32_r64, &
        poisson_solve_host_c32_c32, poisson_solve_host_c32_c64, poisson_solve_host_c32_i32, &
        poisson_solve_host_c32_i64, poisson_solve_host_c64_r32, poisson_solve_host_c64_r64, &
        poisson_solve_host_c64_c32, poisson_solve_host_c64_c64, poisson_solve_host_c64_i32, &
        poisson_solve_host_c64_i64, poisson_solve_host_i32_r32, poisson_solve_host_i32_r64, &
        poisson_solve_host_i32_c32, poisson_solve_host_i32_c64, poisson_solve_host_i32_i32, &
        poisson_solve_host_i32_i64, poisson_solve_host_i64_r32, poisson_solve_host_i64_r64, &
        poisson_solve_host_i64_c32, poisson_solve_host_i64_c64, poisson_solve_host_i64_i32, &
        poisson_solve_host_i64_i64
  end interface

  interface ferry_poisson_solve_host
    module procedure poisson_solve_host_r32_r32, poisson_solve_host_r32_r64, &
        poisson_solve_host_r32_c32, poisson_solve_host_r32_c64, poisson_solve_host_r32_i32, &
        poisson_solve_host_r32_i64, poisson_solve_host_r64_r32, poisson_solve_host_r64_r64, &
        poisson_solve_host_r64_c32, poisson_solve_host_r64_c64, poisson_solve_host_r64_i32, &
        poisson_solve_host_r64_i64, poisson_solve_host_c32_r32, poisson_solve_host_c32_r64, &
        poisson_solve_host_c32_c32, poisson_solve_host_c32_c64, poisson_solve_host_c32_i32, &
        poisson_solve_host_c32_i64, poisson_solve_host_c64_r32, poisson_solve_host_c64_r64, &
        poisson_solve_host_c64_c32, poisson_solve_host_c64_c64, poisson_solve_host_c64_i32, &
        poisson_solve_host_c64_i64, poisson_solve_host_i32_r32, poisson_solve_host_i32_r64, &
        poisson_solve_host_i32_c32, poisson_solve_host_i32_c64, poisson_solve_host_i32_i32, &
        poisson_solve_host_i32_i64, poisson_solve_host_i64_r32, poisson_solve_host_i64_r64, &
        poisson_solve_host_i64_c32, poisson_solve_host_i64_c64, poisson_solve_host_i64_i32, &
        poisson_solve_host_i64_i64
  end interface

  interface ferry_poisson_solve_fields
    module procedure ferry_poisson_solve_fields, poisson_solve_fields_host_r32_r32_r32, &
        poisson_solve_fields_host_r64_r64_r64, poisson_solve_fields_host_c32_c32_c32, &
        poisson_solve_fields_host_c64_c64_c64, poisson_solve_fields_host_i32_i32_i32, &
        poisson_solve_fields_host_i64_i64_i64
  end interface

  interface ferry_poisson_solve_fields_host
    module procedure poisson_solve_fields_host_r32_r32_r32, poisson_solve_fields_host_r64_r64_r64, &
        poisson_solve_fields_host_c32_c32_c32, poisson_solve_fields_host_c64_c64_c64, &
        poisson_solve_fields_host_i32_i32_i32, poisson_solve_fields_host_i64_i64_i64
  end interface

  interface ferry_poisson_field
    module procedure ferry_poisson_field, poisson_field_host_r32_r32, poisson_field_host_r32_r64, &
        poisson_field_host_r32_c32, poisson_field_host_r32_c64, poisson_field_host_r32_i32, &
        poisson_field_host_r32_i64, poisson_field_host_r64_r32, poisson_field_host_r64_r64, &
        poisson_field_host_r64_c32, poisson_field_host_r64_c64, poisson_field_host_r64_i32, &
        poisson_field_host_r64_i64, poisson_field_host_c32_r32, poisson_field_host_c32_r64, &
        poisson_field_host_c32_c32, poisson_field_host_c32_c64, poisson_field_host_c32_i32, &
        poisson_field_host_c32_i64, poisson_field_host_c64_r32, poisson_field_host_c64_r64, &
        poisson_field_host_c64_c32, poisson_field_host_c64_c64, poisson_field_host_c64_i32, &
        poisson_field_host_c64_i64, poisson_field_host_i32_r32, poisson_field_host_i32_r64, &
        poisson_field_host_i32_c32, poisson_field_host_i32_c64, poisson_field_host_i32_i32, &
        poisson_field_host_i32_i64, poisson_field_host_i64_r32, poisson_field_host_i64_r64, &
        poisson_field_host_i64_c32, poisson_field_host_i64_c64, poisson_field_host_i64_i32, &
        poisson_field_host_i64_i64
  end interface

  interface ferry_poisson_field_host
    module procedure poisson_field_host_r32_r32, poisson_field_host_r32_r64, &
        poisson_field_host_r32_c32, poisson_field_host_r32_c64, poisson_field_host_r32_i32, &
        poisson_field_host_r32_i64, poisson_field_host_r64_r32, poisson_field_host_r64_r64, &
        poisson_field_host_r64_c32, poisson_field_host_r64_c64, poisson_field_host_r64_i32, &
        poisson_field_host_r64_i64, poisson_field_host_c32_r32, poisson_field_host_c32_r64, &
        poisson_field_host_c32_c32, poisson_field_host_c32_c64, poisson_field_host_c32_i32, &
        poisson_field_host_c32_i64, poisson_field_host_c64_r32, poisson_field_host_c64_r64, &
        poisson_field_host_c64_c32, poisson_field_host_c64_c64, poisson_field_host_c64_i32, &
        poisson_field_host_c64_i64, poisson_field_host_i32_r32, poisson_field_host_i32_r64, &
        poisson_field_host_i32_c32, poisson_field_host_i32_c64, poisson_field_host_i32_i32, &
        poisson_field_host_i32_i64, poisson_field_host_i64_r32, poisson_field_host_i64_r64, &
        poisson_field_host_i64_c32, poisson_field_host_i64_c64, poisson_field_host_i64_i32, &
        poisson_field_host_i64_i64
  end interface

  interface ferry_poisson_green
    module procedure ferry_poisson_green, poisson_green_host_r32, poisson_green_host_r64, &
        poisson_green_host_c32, poisson_green_host_c64, poisson_green_host_i32, &
        poisson_green_host_i64
  end interface

  interface ferry_poisson_green_host
    module procedure poisson_green_host_r32, poisson_green_host_r64, poisson_green_host_c32, &
        poisson_green_host_c64, poisson_green_host_i32, poisson_green_host_i64
  end interface

  interface ferry_poisson_multiply
    module procedure ferry_poisson_multiply, poisson_multiply_host_r32_r32, &
        poisson_multiply_host_r32_r64, poisson_multiply_host_r32_c32, &
        poisson_multiply_host_r32_c64, poisson_multiply_host_r32_i32, &
        poisson_multiply_host_r32_i64, poisson_multiply_host_r64_r32, &
        poisson_multiply_host_r64_r64, poisson_multiply_host_r64_c32, &
        poisson_multiply_host_r64_c64, poisson_multiply_host_r64_i32, &
        poisson_multiply_host_r64_i64, poisson_multiply_host_c32_r32, &
        poisson_multiply_host_c32_r64, poisson_multiply_host_c32_c32, &
        poisson_multiply_host_c32_c64, poisson_multiply_host_c32_i32, &
        poisson_multiply_host_c32_i64, poisson_multiply_host_c64_r32, &
        poisson_multiply_host_c64_r64, poisson_multiply_host_c64_c32, &
        poisson_multiply_host_c64_c64, poisson_multiply_host_c64_i32, &
        poisson_multiply_host_c64_i64, poisson_multiply_host_i32_r32, &
        poisson_multiply_host_i32_r64, poisson_multiply_host_i32_c32, &
        poisson_multiply_host_i32_c64, poisson_multiply_host_i32_i32, &
        poisson_multiply_host_i32_i64, poisson_multiply_host_i64_r32, &
        poisson_multiply_host_i64_r64, poisson_multiply_host_i64_c32, &
        poisson_multiply_host_i64_c64, poisson_multiply_host_i64_i32, &
        poisson_multiply_host_i64_i64
  end interface

  interface ferry_poisson_multiply_host
    module procedure poisson_multiply_host_r32_r32, poisson_multiply_host_r32_r64, &
        poisson_multiply_host_r32_c32, poisson_multiply_host_r32_c64, &
        poisson_multiply_host_r32_i32, poisson_multiply_host_r32_i64, &
        poisson_multiply_host_r64_r32, poisson_multiply_host_r64_r64, &
        poisson_multiply_host_r64_c32, poisson_multiply_host_r64_c64, &
        poisson_multiply_host_r64_i32, poisson_multiply_host_r64_i64, &
        poisson_multiply_host_c32_r32, poisson_multiply_host_c32_r64, &
        poisson_multiply_host_c32_c32, poisson_multiply_host_c32_c64, &
        poisson_multiply_host_c32_i32, poisson_multiply_host_c32_i64, &
        poisson_multiply_host_c64_r32, poisson_multiply_host_c64_r64, &
        poisson_multiply_host_c64_c32, poisson_multiply_host_c64_c64, &
        poisson_multiply_host_c64_i32, poisson_multiply_host_c64_i64, &
        poisson_multiply_host_i32_r32, poisson_multiply_host_i32_r64, &
        poisson_multiply_host_i32_c32, poisson_multiply_host_i32_c64, &
        poisson_multiply_host_i32_i32, poisson_multiply_host_i32_i64, &
        poisson_multiply_host_i64_r32, poisson_multiply_host_i64_r64, &
        poisson_multiply_host_i64_c32, poisson_multiply_host_i64_c64, &
        poisson_multiply_host_i64_i32, poisson_multiply_host_i64_i64
  end interface

  interface ferry_random_uniform
    module procedure ferry_random_uniform, random_uniform_host_r32, random_uniform_host_r64, &
        random_uniform_host_c32, random_uniform_host_c64, random_uniform_host_i32, &
        random_uniform_host_i64
  end interface

  interface ferry_random_uniform_host
    module procedure random_uniform_host_r32, random_uniform_host_r64, random_uniform_host_c32, &
        random_uniform_host_c64, random_uniform_host_i32, random_uniform_host_i64
  end interface

  interface ferry_random_normal
    module procedure ferry_random_normal, random_normal_host_r32, random_normal_host_r64, &
        random_normal_host_c32, random_normal_host_c64, random_normal_host_i32, &
        random_normal_host_i64
  end interface

  interface ferry_random_normal_host
    module procedure random_normal_host_r32, random_normal_host_r64, random_normal_host_c32, &
        random_normal_host_c64, random_normal_host_i32, random_normal_host_i64
  end interface

  interface ferry_reach_set_state_jacobian
    module procedure reach_set_state_jacobian_i32_i32_r64_r64, &
        reach_set_state_jacobian_i32_i64_r64_r64, reach_set_state_jacobian_i64_i32_r64_r64, &
        reach_set_state_jacobian_i64_i64_r64_r64
  end interface

  interface ferry_reach_set_input_jacobian
    module procedure reach_set_input_jacobian_i32_i32_r64_r64, &
        reach_set_input_jacobian_i32_i64_r64_r64, reach_set_input_jacobian_i64_i32_r64_r64, &
        reach_set_input_jacobian_i64_i64_r64_r64
  end interface

  interface ferry_reach_run
    module procedure ferry_reach_run, reach_run_host_r64_r32_r32_r32_r32, &
        reach_run_host_r64_r64_r64_r64_r64, reach_run_host_r64_c32_c32_c32_c32, &
        reach_run_host_r64_c64_c64_c64_c64, reach_run_host_r64_i32_i32_i32_i32, &
        reach_run_host_r64_i64_i64_i64_i64
  end interface

  interface ferry_reach_run_host
    module procedure reach_run_host_r64_r32_r32_r32_r32, reach_run_host_r64_r64_r64_r64_r64, &
        reach_run_host_r64_c32_c32_c32_c32, reach_run_host_r64_c64_c64_c64_c64, &
        reach_run_host_r64_i32_i32_i32_i32, reach_run_host_r64_i64_i64_i64_i64
  end interface

  interface ferry_solver_solve
    module procedure ferry_solver_solve, ferry_solver_solve_host
  end interface

  interface ferry_matrix_create_csr
    module procedure matrix_create_csr_i32_i32, matrix_create_csr_i32_i64, &
        matrix_create_csr_i64_i32, matrix_create_csr_i64_i64
  end interface

  interface ferry_matrix_get_csr_pattern
    module procedure matrix_get_csr_pattern_i32_i32, matrix_get_csr_pattern_i32_i64, &
        matrix_get_csr_pattern_i64_i32, matrix_get_csr_pattern_i64_i64
  end interface

  interface ferry_matrix_get_csr_values
    module procedure ferry_matrix_get_csr_values, ferry_matrix_get_csr_values_host
  end interface

  interface ferry_matrix_set_values
    module procedure ferry_matrix_set_values, ferry_matrix_set_values_host
  end interface

  interface ferry_matrix_add_entries
    module procedure matrix_add_entries_i32_i32_r64, matrix_add_entries_i32_i64_r64, &
        matrix_add_entries_i64_i32_r64, matrix_add_entries_i64_i64_r64
  end interface

  interface ferry_matrix_multiply
    module procedure ferry_matrix_multiply, ferry_matrix_multiply_host
  end interface

  interface ferry_storage_create_compressed
    module procedure storage_create_compressed_i32_i32, storage_create_compressed_i32_i64, &
        storage_create_compressed_i64_i32, storage_create_compressed_i64_i64
  end interface

  interface ferry_storage_create_skyline
    module procedure storage_create_skyline_i32, storage_create_skyline_i64
  end interface

  interface ferry_storage_create_listed
    module procedure storage_create_listed_i32_i32, storage_create_listed_i32_i64, &
        storage_create_listed_i64_i32, storage_create_listed_i64_i64
  end interface

  interface ferry_storage_overwrite
    module procedure ferry_storage_overwrite, ferry_storage_overwrite_host
  end interface

  interface ferry_storage_add
    module procedure ferry_storage_add, ferry_storage_add_host
  end interface

  interface ferry_transpose_run
    module procedure ferry_transpose_run, transpose_run_host_r32_r32, transpose_run_host_r32_r64, &
        transpose_run_host_r32_c32, transpose_run_host_r32_c64, transpose_run_host_r32_i32, &
        transpose_run_host_r32_i64, transpose_run_host_r64_r32, transpose_run_host_r64_r64, &
        transpose_run_host_r64_c32, transpose_run_host_r64_c64, transpose_run_host_r64_i32, &
        transpose_run_host_r64_i64, transpose_run_host_c32_r32, transpose_run_host_c32_r64, &
        transpose_run_host_c32_c32, transpose_run_host_c32_c64, transpose_run_host_c32_i32, &
        transpose_run_host_c32_i64, transpose_run_host_c64_r32, transpose_run_host_c64_r64, &
        transpose_run_host_c64_c32, transpose_run_host_c64_c64, transpose_run_host_c64_i32, &
        transpose_run_host_c64_i64, transpose_run_host_i32_r32, transpose_run_host_i32_r64, &
        transpose_run_host_i32_c32, transpose_run_host_i32_c64, transpose_run_host_i32_i32, &
        transpose_run_host_i32_i64, transpose_run_host_i64_r32, transpose_run_host_i64_r64, &
        transpose_run_host_i64_c32, transpose_run_host_i64_c64, transpose_run_host_i64_i32, &
        transpose_run_host_i64_i64
  end interface

  interface ferry_transpose_run_host
    module procedure transpose_run_host_r32_r32, transpose_run_host_r32_r64, &
        transpose_run_host_r32_c32, transpose_run_host_r32_c64, transpose_run_host_r32_i32, &
        transpose_run_host_r32_i64, transpose_run_host_r64_r32, transpose_run_host_r64_r64, &
        transpose_run_host_r64_c32, transpose_run_host_r64_c64, transpose_run_host_r64_i32, &
        transpose_run_host_r64_i64, transpose_run_host_c32_r32, transpose_run_host_c32_r64, &
        transpose_run_host_c32_c32, transpose_run_host_c32_c64, transpose_run_host_c32_i32, &
        transpose_run_host_c32_i64, transpose_run_host_c64_r32, transpose_run_host_c64_r64, &
        transpose_run_host_c64_c32, transpose_run_host_c64_c64, transpose_run_host_c64_i32, &
        transpose_run_host_c64_i64, transpose_run_host_i32_r32, transpose_run_host_i32_r64, &
        transpose_run_host_i32_c32, transpose_run_host_i32_c64, transpose_run_host_i32_i32, &
        transpose_run_host_i32_i64, transpose_run_host_i64_r32, transpose_run_host_i64_r64, &
        transpose_run_host_i64_c32, transpose_run_host_i64_c64, transpose_run_host_i64_i32, &
        transpose_run_host_i64_i64
  end interface

  interface ferry_twin_add_array
    module procedure twin_add_array_r32, twin_add_array_r64, twin_add_array_c32, &
        twin_add_array_c64, twin_add_array_i32, twin_add_array_i64
  end interface

  interface ferry_twin_remove_array
    module procedure twin_remove_array_r32, twin_remove_array_r64, twin_remove_array_c32, &
        twin_remove_array_c64, twin_remove_array_i32, twin_remove_array_i64
  end interface

  interface ferry_twin_use_on_host
    module procedure twin_use_on_host_r32, twin_use_on_host_r64, twin_use_on_host_c32, &
        twin_use_on_host_c64, twin_use_on_host_i32, twin_use_on_host_i64
  end interface

  interface ferry_twin_pass_array
    module procedure twin_pass_array_r32, twin_pass_array_r64, twin_pass_array_c32, &
        twin_pass_array_c64, twin_pass_array_i32, twin_pass_array_i64
  end interface

  interface ferry_twin_pass_reduction
    module procedure twin_pass_reduction_r32, twin_pass_reduction_r64, twin_pass_reduction_c32, &
        twin_pass_reduction_c64, twin_pass_reduction_i32, twin_pass_reduction_i64
  end interface

  interface ferry_twin_take_reduction
    module procedure twin_take_reduction_r32, twin_take_reduction_r64, twin_take_reduction_c32, &
        twin_take_reduction_c64, twin_take_reduction_i32, twin_take_reduction_i64
  end interface

  interface ferry_twin_compare
    module procedure twin_compare_r32, twin_compare_r64, twin_compare_c32, twin_compare_c64, &
        twin_compare_i32, twin_compare_i64
  end interface

  interface ferry_vectors_axpby
    module procedure ferry_vectors_axpby, ferry_vectors_axpby_host
  end interface

  interface ferry_vectors_dot
    module procedure ferry_vectors_dot, ferry_vectors_dot_host
  end interface

  interface ferry_vectors_norm
    module procedure ferry_vectors_norm, ferry_vectors_norm_host
  end interface

contains

  recursive subroutine ferry_buffer_create(queue, type, count, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: type
    class(*), intent(in) :: count
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_buffer_create'
    call take_integer(state, 'type', type, type_c)
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_create(queue, type_c, count_c, &
        buffer)
    call report(state, stat, errmsg)
  end subroutine ferry_buffer_create

  recursive subroutine do_buffer_create_and_write(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(host_array), intent(inout), target :: values
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_buffer_create_and_write'
    call require_lent(state, 'values', values)
    type_c = values%type
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_create_and_write(queue, type_c, &
        values%address, count_c, buffer)
    call report(state, stat, errmsg)
  end subroutine do_buffer_create_and_write

  recursive subroutine buffer_create_and_write_r32(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    real(c_float), intent(in), target :: values(..)
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_create_and_write(queue, values_c, buffer, stat, errmsg)
  end subroutine buffer_create_and_write_r32

  recursive subroutine buffer_create_and_write_r64(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    real(c_double), intent(in), target :: values(..)
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_create_and_write(queue, values_c, buffer, stat, errmsg)
  end subroutine buffer_create_and_write_r64

  recursive subroutine buffer_create_and_write_c32(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    complex(c_float_complex), intent(in), target :: values(..)
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_create_and_write(queue, values_c, buffer, stat, errmsg)
  end subroutine buffer_create_and_write_c32

  recursive subroutine buffer_create_and_write_c64(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    complex(c_double_complex), intent(in), target :: values(..)
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_create_and_write(queue, values_c, buffer, stat, errmsg)
  end subroutine buffer_create_and_write_c64

  recursive subroutine buffer_create_and_write_i32(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    integer(c_int32_t), intent(in), target :: values(..)
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_create_and_write(queue, values_c, buffer, stat, errmsg)
  end subroutine buffer_create_and_write_i32

  recursive subroutine buffer_create_and_write_i64(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    integer(c_int64_t), intent(in), target :: values(..)
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_create_and_write(queue, values_c, buffer, stat, errmsg)
  end subroutine buffer_create_and_write_i64

  recursive subroutine do_buffer_wrap_host(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(host_array), intent(inout), target :: values
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_buffer_wrap_host'
    call require_keepable(state, 'values', values)
    type_c = values%type
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_wrap_host(queue, type_c, &
        values%address, count_c, buffer)
    call report(state, stat, errmsg)
  end subroutine do_buffer_wrap_host

  recursive subroutine buffer_wrap_host_r32(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    real(c_float), intent(inout), target, asynchronous :: values(..)
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_wrap_host(queue, values_c, buffer, stat, errmsg)
  end subroutine buffer_wrap_host_r32

  recursive subroutine buffer_wrap_host_r64(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    real(c_double), intent(inout), target, asynchronous :: values(..)
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_wrap_host(queue, values_c, buffer, stat, errmsg)
  end subroutine buffer_wrap_host_r64

  recursive subroutine buffer_wrap_host_c32(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    complex(c_float_complex), intent(inout), target, asynchronous :: values(..)
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_wrap_host(queue, values_c, buffer, stat, errmsg)
  end subroutine buffer_wrap_host_c32

  recursive subroutine buffer_wrap_host_c64(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    complex(c_double_complex), intent(inout), target, asynchronous :: values(..)
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_wrap_host(queue, values_c, buffer, stat, errmsg)
  end subroutine buffer_wrap_host_c64

  recursive subroutine buffer_wrap_host_i32(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    integer(c_int32_t), intent(inout), target, asynchronous :: values(..)
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_wrap_host(queue, values_c, buffer, stat, errmsg)
  end subroutine buffer_wrap_host_i32

  recursive subroutine buffer_wrap_host_i64(queue, values, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    integer(c_int64_t), intent(inout), target, asynchronous :: values(..)
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_wrap_host(queue, values_c, buffer, stat, errmsg)
  end subroutine buffer_wrap_host_i64

  recursive subroutine ferry_buffer_wrap_native(queue, type, native, count, buffer, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: type
    type(c_ptr), intent(in) :: native
    class(*), intent(in) :: count
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_buffer_wrap_native'
    call take_integer(state, 'type', type, type_c)
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_wrap_native(queue, type_c, native, &
        count_c, buffer)
    call report(state, stat, errmsg)
  end subroutine ferry_buffer_wrap_native

  recursive subroutine ferry_buffer_destroy(buffer, stat, errmsg)
    type(ferry_buffer), intent(inout) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_buffer_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_destroy(buffer)
    call report(state, stat, errmsg)
  end subroutine ferry_buffer_destroy

  recursive subroutine do_buffer_read_and_destroy(queue, buffer, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(inout) :: buffer
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: values_type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_buffer_read_and_destroy'
    call require_lent(state, 'values', values)
    values_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_buffer_get_type(buffer, &
        values_type_c))
    call require_type(state, 'values', values, values_type_c)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_read_and_destroy(queue, buffer, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_buffer_read_and_destroy

  recursive subroutine buffer_read_and_destroy_r32(queue, buffer, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(inout) :: buffer
    real(c_float), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read_and_destroy(queue, buffer, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_and_destroy_r32

  recursive subroutine buffer_read_and_destroy_r64(queue, buffer, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(inout) :: buffer
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read_and_destroy(queue, buffer, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_and_destroy_r64

  recursive subroutine buffer_read_and_destroy_c32(queue, buffer, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(inout) :: buffer
    complex(c_float_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read_and_destroy(queue, buffer, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_and_destroy_c32

  recursive subroutine buffer_read_and_destroy_c64(queue, buffer, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(inout) :: buffer
    complex(c_double_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read_and_destroy(queue, buffer, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_and_destroy_c64

  recursive subroutine buffer_read_and_destroy_i32(queue, buffer, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(inout) :: buffer
    integer(c_int32_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read_and_destroy(queue, buffer, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_and_destroy_i32

  recursive subroutine buffer_read_and_destroy_i64(queue, buffer, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(inout) :: buffer
    integer(c_int64_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read_and_destroy(queue, buffer, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_and_destroy_i64

  recursive subroutine ferry_buffer_get_type(buffer, type, stat, errmsg)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(inout) :: type
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    state%name = 'ferry_buffer_get_type'
    type_c = 0
    call require_integer(state, 'type', type)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_get_type(buffer, type_c)
    call require_room(state, 'type', int(type_c, c_int64_t), type)
    if (state%status == FERRY_SUCCESS) call give_integer(int(type_c, c_int64_t), type)
    call report(state, stat, errmsg)
  end subroutine ferry_buffer_get_type

  recursive subroutine ferry_buffer_get_count(buffer, count, stat, errmsg)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(inout) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_buffer_get_count'
    count_c = 0
    call require_integer(state, 'count', count)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_get_count(buffer, count_c)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    call report(state, stat, errmsg)
  end subroutine ferry_buffer_get_count

  recursive subroutine ferry_buffer_set_shape(buffer, shape, stat, errmsg)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: shape(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: ndim_c
    type(host_array), target :: shape_c
    state%name = 'ferry_buffer_set_shape'
    call take_list(state, 'shape', shape, shape_c)
    call take_integer(state, 'ndim', shape_c%count, ndim_c)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_set_shape(buffer, ndim_c, &
        shape_c%address)
    call report(state, stat, errmsg)
  end subroutine ferry_buffer_set_shape

  recursive subroutine ferry_buffer_get_shape(buffer, ndim, shape, stat, errmsg)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(inout) :: ndim
    class(*), intent(inout) :: shape(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: ndim_c
    type(host_array), target :: shape_c
    state%name = 'ferry_buffer_get_shape'
    ndim_c = 0
    call require_integer(state, 'ndim', ndim)
    call expect_list(state, 'shape', shape, shape_c)
    call require_count(state, 'shape', shape_c, 7_c_int64_t)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_get_shape(buffer, ndim_c, &
        shape_c%address)
    call require_room(state, 'ndim', int(ndim_c, c_int64_t), ndim)
    call require_list_room(state, 'shape', shape_c, shape)
    if (state%status == FERRY_SUCCESS) call give_integer(int(ndim_c, c_int64_t), ndim)
    if (state%status == FERRY_SUCCESS) call give_list(shape_c, shape)
    call report(state, stat, errmsg)
  end subroutine ferry_buffer_get_shape

  recursive subroutine ferry_buffer_get_native(buffer, native, stat, errmsg)
    type(ferry_buffer), intent(in) :: buffer
    type(c_ptr), intent(inout) :: native
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_buffer_get_native'
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_get_native(buffer, native)
    call report(state, stat, errmsg)
  end subroutine ferry_buffer_get_native

  recursive subroutine do_buffer_fill(queue, buffer, offset, value, count, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    type(host_array), intent(inout), target :: value
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: offset_c
    integer(c_int32_t) :: value_type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_buffer_fill'
    call take_integer(state, 'offset', offset, offset_c)
    value_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_buffer_get_type(buffer, &
        value_type_c))
    call require_type(state, 'value', value, value_type_c)
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_fill(queue, buffer, offset_c, &
        value%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_buffer_fill

  recursive subroutine buffer_fill_r32(queue, buffer, offset, value, count, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    real(c_float), intent(in), target :: value
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_buffer_fill(queue, buffer, offset, value_c, count, stat, errmsg)
  end subroutine buffer_fill_r32

  recursive subroutine buffer_fill_r64(queue, buffer, offset, value, count, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    real(c_double), intent(in), target :: value
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_buffer_fill(queue, buffer, offset, value_c, count, stat, errmsg)
  end subroutine buffer_fill_r64

  recursive subroutine buffer_fill_c32(queue, buffer, offset, value, count, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    complex(c_float_complex), intent(in), target :: value
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_buffer_fill(queue, buffer, offset, value_c, count, stat, errmsg)
  end subroutine buffer_fill_c32

  recursive subroutine buffer_fill_c64(queue, buffer, offset, value, count, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    complex(c_double_complex), intent(in), target :: value
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_buffer_fill(queue, buffer, offset, value_c, count, stat, errmsg)
  end subroutine buffer_fill_c64

  recursive subroutine buffer_fill_i32(queue, buffer, offset, value, count, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    integer(c_int32_t), intent(in), target :: value
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_buffer_fill(queue, buffer, offset, value_c, count, stat, errmsg)
  end subroutine buffer_fill_i32

  recursive subroutine buffer_fill_i64(queue, buffer, offset, value, count, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    integer(c_int64_t), intent(in), target :: value
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_buffer_fill(queue, buffer, offset, value_c, count, stat, errmsg)
  end subroutine buffer_fill_i64

  recursive subroutine do_buffer_fill_box(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      value, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    type(host_array), intent(inout), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(host_array), target :: box_shape_c
    type(host_array), target :: buffer_shape_c
    type(host_array), target :: buffer_offset_c
    integer(c_int32_t) :: value_type_c
    state%name = 'ferry_buffer_fill_box'
    call take_list(state, 'box_shape', box_shape, box_shape_c)
    call require_count(state, 'box_shape', box_shape_c, 3_c_int64_t)
    call take_list(state, 'buffer_shape', buffer_shape, buffer_shape_c)
    call require_count(state, 'buffer_shape', buffer_shape_c, 3_c_int64_t)
    call take_list(state, 'buffer_offset', buffer_offset, buffer_offset_c)
    call require_count(state, 'buffer_offset', buffer_offset_c, 3_c_int64_t)
    value_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_buffer_get_type(buffer, &
        value_type_c))
    call require_type(state, 'value', value, value_type_c)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_fill_box(queue, &
        box_shape_c%address, buffer, buffer_shape_c%address, buffer_offset_c%address, &
        value%address)
    call report(state, stat, errmsg)
  end subroutine do_buffer_fill_box

  recursive subroutine buffer_fill_box_r32(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      value, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    real(c_float), intent(in), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_buffer_fill_box(queue, box_shape, buffer, buffer_shape, buffer_offset, value_c, stat, &
        errmsg)
  end subroutine buffer_fill_box_r32

  recursive subroutine buffer_fill_box_r64(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      value, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    real(c_double), intent(in), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_buffer_fill_box(queue, box_shape, buffer, buffer_shape, buffer_offset, value_c, stat, &
        errmsg)
  end subroutine buffer_fill_box_r64

  recursive subroutine buffer_fill_box_c32(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      value, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    complex(c_float_complex), intent(in), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_buffer_fill_box(queue, box_shape, buffer, buffer_shape, buffer_offset, value_c, stat, &
        errmsg)
  end subroutine buffer_fill_box_c32

  recursive subroutine buffer_fill_box_c64(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      value, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    complex(c_double_complex), intent(in), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_buffer_fill_box(queue, box_shape, buffer, buffer_shape, buffer_offset, value_c, stat, &
        errmsg)
  end subroutine buffer_fill_box_c64

  recursive subroutine buffer_fill_box_i32(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      value, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    integer(c_int32_t), intent(in), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_buffer_fill_box(queue, box_shape, buffer, buffer_shape, buffer_offset, value_c, stat, &
        errmsg)
  end subroutine buffer_fill_box_i32

  recursive subroutine buffer_fill_box_i64(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      value, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    integer(c_int64_t), intent(in), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_buffer_fill_box(queue, box_shape, buffer, buffer_shape, buffer_offset, value_c, stat, &
        errmsg)
  end subroutine buffer_fill_box_i64

  recursive subroutine ferry_buffer_copy(queue, in, in_offset, out, out_offset, count, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: in
    class(*), intent(in) :: in_offset
    type(ferry_buffer), intent(in) :: out
    class(*), intent(in) :: out_offset
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: in_offset_c
    integer(c_int64_t) :: out_offset_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_buffer_copy'
    call take_integer(state, 'in_offset', in_offset, in_offset_c)
    call take_integer(state, 'out_offset', out_offset, out_offset_c)
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_copy(queue, in, in_offset_c, out, &
        out_offset_c, count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_buffer_copy

  recursive subroutine ferry_buffer_copy_box(queue, box_shape, in, in_shape, in_offset, out, &
      out_shape, out_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: in
    class(*), intent(in) :: in_shape(..)
    class(*), intent(in) :: in_offset(..)
    type(ferry_buffer), intent(in) :: out
    class(*), intent(in) :: out_shape(..)
    class(*), intent(in) :: out_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(host_array), target :: box_shape_c
    type(host_array), target :: in_shape_c
    type(host_array), target :: in_offset_c
    type(host_array), target :: out_shape_c
    type(host_array), target :: out_offset_c
    state%name = 'ferry_buffer_copy_box'
    call take_list(state, 'box_shape', box_shape, box_shape_c)
    call require_count(state, 'box_shape', box_shape_c, 3_c_int64_t)
    call take_list(state, 'in_shape', in_shape, in_shape_c)
    call require_count(state, 'in_shape', in_shape_c, 3_c_int64_t)
    call take_list(state, 'in_offset', in_offset, in_offset_c)
    call require_count(state, 'in_offset', in_offset_c, 3_c_int64_t)
    call take_list(state, 'out_shape', out_shape, out_shape_c)
    call require_count(state, 'out_shape', out_shape_c, 3_c_int64_t)
    call take_list(state, 'out_offset', out_offset, out_offset_c)
    call require_count(state, 'out_offset', out_offset_c, 3_c_int64_t)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_copy_box(queue, &
        box_shape_c%address, in, in_shape_c%address, in_offset_c%address, out, &
        out_shape_c%address, out_offset_c%address)
    call report(state, stat, errmsg)
  end subroutine ferry_buffer_copy_box

  recursive subroutine do_buffer_write(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: offset_c
    integer(c_int32_t) :: values_type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_buffer_write'
    call take_integer(state, 'offset', offset, offset_c)
    call require_lent(state, 'values', values)
    values_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_buffer_get_type(buffer, &
        values_type_c))
    call require_type(state, 'values', values, values_type_c)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_write(queue, buffer, offset_c, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_buffer_write

  recursive subroutine buffer_write_r32(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    real(c_float), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_write(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_write_r32

  recursive subroutine buffer_write_r64(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_write(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_write_r64

  recursive subroutine buffer_write_c32(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    complex(c_float_complex), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_write(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_write_c32

  recursive subroutine buffer_write_c64(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    complex(c_double_complex), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_write(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_write_c64

  recursive subroutine buffer_write_i32(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    integer(c_int32_t), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_write(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_write_i32

  recursive subroutine buffer_write_i64(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    integer(c_int64_t), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_write(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_write_i64

  recursive subroutine do_buffer_write_async(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: offset_c
    integer(c_int32_t) :: values_type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_buffer_write_async'
    call take_integer(state, 'offset', offset, offset_c)
    call require_keepable(state, 'values', values)
    values_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_buffer_get_type(buffer, &
        values_type_c))
    call require_type(state, 'values', values, values_type_c)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_write_async(queue, buffer, &
        offset_c, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_buffer_write_async

  recursive subroutine buffer_write_async_r32(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    real(c_float), intent(in), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_write_async(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_write_async_r32

  recursive subroutine buffer_write_async_r64(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    real(c_double), intent(in), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_write_async(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_write_async_r64

  recursive subroutine buffer_write_async_c32(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    complex(c_float_complex), intent(in), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_write_async(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_write_async_c32

  recursive subroutine buffer_write_async_c64(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    complex(c_double_complex), intent(in), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_write_async(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_write_async_c64

  recursive subroutine buffer_write_async_i32(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    integer(c_int32_t), intent(in), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_write_async(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_write_async_i32

  recursive subroutine buffer_write_async_i64(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    integer(c_int64_t), intent(in), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_write_async(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_write_async_i64

  recursive subroutine do_buffer_read(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: offset_c
    integer(c_int32_t) :: values_type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_buffer_read'
    call take_integer(state, 'offset', offset, offset_c)
    call require_lent(state, 'values', values)
    values_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_buffer_get_type(buffer, &
        values_type_c))
    call require_type(state, 'values', values, values_type_c)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_read(queue, buffer, offset_c, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_buffer_read

  recursive subroutine buffer_read_r32(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    real(c_float), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read(queue, buffer, offset, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_r32

  recursive subroutine buffer_read_r64(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read(queue, buffer, offset, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_r64

  recursive subroutine buffer_read_c32(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    complex(c_float_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read(queue, buffer, offset, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_c32

  recursive subroutine buffer_read_c64(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    complex(c_double_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read(queue, buffer, offset, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_c64

  recursive subroutine buffer_read_i32(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    integer(c_int32_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read(queue, buffer, offset, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_i32

  recursive subroutine buffer_read_i64(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    integer(c_int64_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read(queue, buffer, offset, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_i64

  recursive subroutine do_buffer_read_async(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: offset_c
    integer(c_int32_t) :: values_type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_buffer_read_async'
    call take_integer(state, 'offset', offset, offset_c)
    call require_keepable(state, 'values', values)
    values_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_buffer_get_type(buffer, &
        values_type_c))
    call require_type(state, 'values', values, values_type_c)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_read_async(queue, buffer, offset_c, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_buffer_read_async

  recursive subroutine buffer_read_async_r32(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    real(c_float), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_read_async(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_read_async_r32

  recursive subroutine buffer_read_async_r64(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    real(c_double), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_read_async(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_read_async_r64

  recursive subroutine buffer_read_async_c32(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    complex(c_float_complex), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_read_async(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_read_async_c32

  recursive subroutine buffer_read_async_c64(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    complex(c_double_complex), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_read_async(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_read_async_c64

  recursive subroutine buffer_read_async_i32(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    integer(c_int32_t), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_read_async(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_read_async_i32

  recursive subroutine buffer_read_async_i64(queue, buffer, offset, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    integer(c_int64_t), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_read_async(queue, buffer, offset, values_c, stat, errmsg)
  end subroutine buffer_read_async_i64

  recursive subroutine do_buffer_write_box(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    type(host_array), intent(inout), target :: values
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(host_array), target :: box_shape_c
    type(host_array), target :: buffer_shape_c
    type(host_array), target :: buffer_offset_c
    integer(c_int32_t) :: values_type_c
    integer(c_int64_t) :: count_c
    type(host_array), target :: host_shape_c
    type(host_array), target :: host_offset_c
    state%name = 'ferry_buffer_write_box'
    call take_list(state, 'box_shape', box_shape, box_shape_c)
    call require_count(state, 'box_shape', box_shape_c, 3_c_int64_t)
    call take_list(state, 'buffer_shape', buffer_shape, buffer_shape_c)
    call require_count(state, 'buffer_shape', buffer_shape_c, 3_c_int64_t)
    call take_list(state, 'buffer_offset', buffer_offset, buffer_offset_c)
    call require_count(state, 'buffer_offset', buffer_offset_c, 3_c_int64_t)
    call require_lent(state, 'values', values)
    values_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_buffer_get_type(buffer, &
        values_type_c))
    call require_type(state, 'values', values, values_type_c)
    call take_list(state, 'host_shape', host_shape, host_shape_c)
    call require_count(state, 'host_shape', host_shape_c, 3_c_int64_t)
    call take_list(state, 'host_offset', host_offset, host_offset_c)
    call require_count(state, 'host_offset', host_offset_c, 3_c_int64_t)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_write_box(queue, &
        box_shape_c%address, buffer, buffer_shape_c%address, buffer_offset_c%address, &
        values%address, count_c, host_shape_c%address, host_offset_c%address)
    call report(state, stat, errmsg)
  end subroutine do_buffer_write_box

  recursive subroutine buffer_write_box_r32(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    real(c_float), intent(in), target :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_write_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
  end subroutine buffer_write_box_r32

  recursive subroutine buffer_write_box_r64(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_write_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
  end subroutine buffer_write_box_r64

  recursive subroutine buffer_write_box_c32(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    complex(c_float_complex), intent(in), target :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_write_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
  end subroutine buffer_write_box_c32

  recursive subroutine buffer_write_box_c64(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    complex(c_double_complex), intent(in), target :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_write_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
  end subroutine buffer_write_box_c64

  recursive subroutine buffer_write_box_i32(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    integer(c_int32_t), intent(in), target :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_write_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
  end subroutine buffer_write_box_i32

  recursive subroutine buffer_write_box_i64(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    integer(c_int64_t), intent(in), target :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_write_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
  end subroutine buffer_write_box_i64

  recursive subroutine do_buffer_write_box_async(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    type(host_array), intent(inout), target :: values
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(host_array), target :: box_shape_c
    type(host_array), target :: buffer_shape_c
    type(host_array), target :: buffer_offset_c
    integer(c_int32_t) :: values_type_c
    integer(c_int64_t) :: count_c
    type(host_array), target :: host_shape_c
    type(host_array), target :: host_offset_c
    state%name = 'ferry_buffer_write_box_async'
    call take_list(state, 'box_shape', box_shape, box_shape_c)
    call require_count(state, 'box_shape', box_shape_c, 3_c_int64_t)
    call take_list(state, 'buffer_shape', buffer_shape, buffer_shape_c)
    call require_count(state, 'buffer_shape', buffer_shape_c, 3_c_int64_t)
    call take_list(state, 'buffer_offset', buffer_offset, buffer_offset_c)
    call require_count(state, 'buffer_offset', buffer_offset_c, 3_c_int64_t)
    call require_keepable(state, 'values', values)
    values_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_buffer_get_type(buffer, &
        values_type_c))
    call require_type(state, 'values', values, values_type_c)
    call take_list(state, 'host_shape', host_shape, host_shape_c)
    call require_count(state, 'host_shape', host_shape_c, 3_c_int64_t)
    call take_list(state, 'host_offset', host_offset, host_offset_c)
    call require_count(state, 'host_offset', host_offset_c, 3_c_int64_t)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_write_box_async(queue, &
        box_shape_c%address, buffer, buffer_shape_c%address, buffer_offset_c%address, &
        values%address, count_c, host_shape_c%address, host_offset_c%address)
    call report(state, stat, errmsg)
  end subroutine do_buffer_write_box_async

  recursive subroutine buffer_write_box_async_r32(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    real(c_float), intent(in), target, asynchronous :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_write_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, &
        values_c, host_shape, host_offset, stat, errmsg)
  end subroutine buffer_write_box_async_r32

  recursive subroutine buffer_write_box_async_r64(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    real(c_double), intent(in), target, asynchronous :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_write_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, &
        values_c, host_shape, host_offset, stat, errmsg)
  end subroutine buffer_write_box_async_r64

  recursive subroutine buffer_write_box_async_c32(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    complex(c_float_complex), intent(in), target, asynchronous :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_write_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, &
        values_c, host_shape, host_offset, stat, errmsg)
  end subroutine buffer_write_box_async_c32

  recursive subroutine buffer_write_box_async_c64(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    complex(c_double_complex), intent(in), target, asynchronous :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_write_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, &
        values_c, host_shape, host_offset, stat, errmsg)
  end subroutine buffer_write_box_async_c64

  recursive subroutine buffer_write_box_async_i32(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    integer(c_int32_t), intent(in), target, asynchronous :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_write_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, &
        values_c, host_shape, host_offset, stat, errmsg)
  end subroutine buffer_write_box_async_i32

  recursive subroutine buffer_write_box_async_i64(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    integer(c_int64_t), intent(in), target, asynchronous :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_write_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, &
        values_c, host_shape, host_offset, stat, errmsg)
  end subroutine buffer_write_box_async_i64

  recursive subroutine do_buffer_read_box(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    type(host_array), intent(inout), target :: values
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(host_array), target :: box_shape_c
    type(host_array), target :: buffer_shape_c
    type(host_array), target :: buffer_offset_c
    integer(c_int32_t) :: values_type_c
    integer(c_int64_t) :: count_c
    type(host_array), target :: host_shape_c
    type(host_array), target :: host_offset_c
    state%name = 'ferry_buffer_read_box'
    call take_list(state, 'box_shape', box_shape, box_shape_c)
    call require_count(state, 'box_shape', box_shape_c, 3_c_int64_t)
    call take_list(state, 'buffer_shape', buffer_shape, buffer_shape_c)
    call require_count(state, 'buffer_shape', buffer_shape_c, 3_c_int64_t)
    call take_list(state, 'buffer_offset', buffer_offset, buffer_offset_c)
    call require_count(state, 'buffer_offset', buffer_offset_c, 3_c_int64_t)
    call require_lent(state, 'values', values)
    values_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_buffer_get_type(buffer, &
        values_type_c))
    call require_type(state, 'values', values, values_type_c)
    call take_list(state, 'host_shape', host_shape, host_shape_c)
    call require_count(state, 'host_shape', host_shape_c, 3_c_int64_t)
    call take_list(state, 'host_offset', host_offset, host_offset_c)
    call require_count(state, 'host_offset', host_offset_c, 3_c_int64_t)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_read_box(queue, &
        box_shape_c%address, buffer, buffer_shape_c%address, buffer_offset_c%address, &
        values%address, count_c, host_shape_c%address, host_offset_c%address)
    call report(state, stat, errmsg)
  end subroutine do_buffer_read_box

  recursive subroutine buffer_read_box_r32(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    real(c_float), intent(inout), target :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_box_r32

  recursive subroutine buffer_read_box_r64(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_box_r64

  recursive subroutine buffer_read_box_c32(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    complex(c_float_complex), intent(inout), target :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_box_c32

  recursive subroutine buffer_read_box_c64(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    complex(c_double_complex), intent(inout), target :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_box_c64

  recursive subroutine buffer_read_box_i32(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    integer(c_int32_t), intent(inout), target :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_box_i32

  recursive subroutine buffer_read_box_i64(queue, box_shape, buffer, buffer_shape, buffer_offset, &
      values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    integer(c_int64_t), intent(inout), target :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_buffer_read_box(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
    call take_back(values, values_c)
  end subroutine buffer_read_box_i64

  recursive subroutine do_buffer_read_box_async(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    type(host_array), intent(inout), target :: values
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(host_array), target :: box_shape_c
    type(host_array), target :: buffer_shape_c
    type(host_array), target :: buffer_offset_c
    integer(c_int32_t) :: values_type_c
    integer(c_int64_t) :: count_c
    type(host_array), target :: host_shape_c
    type(host_array), target :: host_offset_c
    state%name = 'ferry_buffer_read_box_async'
    call take_list(state, 'box_shape', box_shape, box_shape_c)
    call require_count(state, 'box_shape', box_shape_c, 3_c_int64_t)
    call take_list(state, 'buffer_shape', buffer_shape, buffer_shape_c)
    call require_count(state, 'buffer_shape', buffer_shape_c, 3_c_int64_t)
    call take_list(state, 'buffer_offset', buffer_offset, buffer_offset_c)
    call require_count(state, 'buffer_offset', buffer_offset_c, 3_c_int64_t)
    call require_keepable(state, 'values', values)
    values_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_buffer_get_type(buffer, &
        values_type_c))
    call require_type(state, 'values', values, values_type_c)
    call take_list(state, 'host_shape', host_shape, host_shape_c)
    call require_count(state, 'host_shape', host_shape_c, 3_c_int64_t)
    call take_list(state, 'host_offset', host_offset, host_offset_c)
    call require_count(state, 'host_offset', host_offset_c, 3_c_int64_t)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_buffer_read_box_async(queue, &
        box_shape_c%address, buffer, buffer_shape_c%address, buffer_offset_c%address, &
        values%address, count_c, host_shape_c%address, host_offset_c%address)
    call report(state, stat, errmsg)
  end subroutine do_buffer_read_box_async

  recursive subroutine buffer_read_box_async_r32(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    real(c_float), intent(inout), target, asynchronous :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_read_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
  end subroutine buffer_read_box_async_r32

  recursive subroutine buffer_read_box_async_r64(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    real(c_double), intent(inout), target, asynchronous :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_read_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
  end subroutine buffer_read_box_async_r64

  recursive subroutine buffer_read_box_async_c32(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    complex(c_float_complex), intent(inout), target, asynchronous :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_read_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
  end subroutine buffer_read_box_async_c32

  recursive subroutine buffer_read_box_async_c64(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    complex(c_double_complex), intent(inout), target, asynchronous :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_read_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
  end subroutine buffer_read_box_async_c64

  recursive subroutine buffer_read_box_async_i32(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    integer(c_int32_t), intent(inout), target, asynchronous :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_read_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
  end subroutine buffer_read_box_async_i32

  recursive subroutine buffer_read_box_async_i64(queue, box_shape, buffer, buffer_shape, &
      buffer_offset, values, host_shape, host_offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: box_shape(..)
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: buffer_shape(..)
    class(*), intent(in) :: buffer_offset(..)
    integer(c_int64_t), intent(inout), target, asynchronous :: values(..)
    class(*), intent(in) :: host_shape(..)
    class(*), intent(in) :: host_offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_buffer_read_box_async(queue, box_shape, buffer, buffer_shape, buffer_offset, values_c, &
        host_shape, host_offset, stat, errmsg)
  end subroutine buffer_read_box_async_i64

  recursive subroutine do_pinned_create(queue, count, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: count
    type(host_array), intent(inout), target :: values
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_pinned_create'
    call take_integer(state, 'count', count, count_c)
    type_c = values%type
    if (state%status == FERRY_SUCCESS) state%status = c_pinned_create(queue, type_c, count_c, &
        values%address, pinned)
    if (state%status == FERRY_SUCCESS) call receive_array(values, int(count_c, c_int64_t))
    call report(state, stat, errmsg)
  end subroutine do_pinned_create

  recursive subroutine pinned_create_r32(queue, count, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: count
    real(c_float), pointer, intent(inout) :: values(:)
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    values_c%type = FERRY_FLOAT
    call do_pinned_create(queue, count, values_c, pinned, stat, errmsg)
    call point_at(values, values_c)
  end subroutine pinned_create_r32

  recursive subroutine pinned_create_r64(queue, count, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: count
    real(c_double), pointer, intent(inout) :: values(:)
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    values_c%type = FERRY_DOUBLE
    call do_pinned_create(queue, count, values_c, pinned, stat, errmsg)
    call point_at(values, values_c)
  end subroutine pinned_create_r64

  recursive subroutine pinned_create_c32(queue, count, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: count
    complex(c_float_complex), pointer, intent(inout) :: values(:)
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    values_c%type = FERRY_FLOAT_COMPLEX
    call do_pinned_create(queue, count, values_c, pinned, stat, errmsg)
    call point_at(values, values_c)
  end subroutine pinned_create_c32

  recursive subroutine pinned_create_c64(queue, count, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: count
    complex(c_double_complex), pointer, intent(inout) :: values(:)
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    values_c%type = FERRY_DOUBLE_COMPLEX
    call do_pinned_create(queue, count, values_c, pinned, stat, errmsg)
    call point_at(values, values_c)
  end subroutine pinned_create_c64

  recursive subroutine pinned_create_i32(queue, count, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: count
    integer(c_int32_t), pointer, intent(inout) :: values(:)
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    values_c%type = FERRY_INT32
    call do_pinned_create(queue, count, values_c, pinned, stat, errmsg)
    call point_at(values, values_c)
  end subroutine pinned_create_i32

  recursive subroutine pinned_create_i64(queue, count, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: count
    integer(c_int64_t), pointer, intent(inout) :: values(:)
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    values_c%type = FERRY_INT64
    call do_pinned_create(queue, count, values_c, pinned, stat, errmsg)
    call point_at(values, values_c)
  end subroutine pinned_create_i64

  recursive subroutine do_pinned_wrap_host(queue, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(host_array), intent(inout), target :: values
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_pinned_wrap_host'
    call require_keepable(state, 'values', values)
    type_c = values%type
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_pinned_wrap_host(queue, type_c, &
        values%address, count_c, pinned)
    call report(state, stat, errmsg)
  end subroutine do_pinned_wrap_host

  recursive subroutine pinned_wrap_host_r32(queue, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    real(c_float), intent(inout), target, asynchronous :: values(..)
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_pinned_wrap_host(queue, values_c, pinned, stat, errmsg)
  end subroutine pinned_wrap_host_r32

  recursive subroutine pinned_wrap_host_r64(queue, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    real(c_double), intent(inout), target, asynchronous :: values(..)
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_pinned_wrap_host(queue, values_c, pinned, stat, errmsg)
  end subroutine pinned_wrap_host_r64

  recursive subroutine pinned_wrap_host_c32(queue, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    complex(c_float_complex), intent(inout), target, asynchronous :: values(..)
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_pinned_wrap_host(queue, values_c, pinned, stat, errmsg)
  end subroutine pinned_wrap_host_c32

  recursive subroutine pinned_wrap_host_c64(queue, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    complex(c_double_complex), intent(inout), target, asynchronous :: values(..)
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_pinned_wrap_host(queue, values_c, pinned, stat, errmsg)
  end subroutine pinned_wrap_host_c64

  recursive subroutine pinned_wrap_host_i32(queue, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    integer(c_int32_t), intent(inout), target, asynchronous :: values(..)
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_pinned_wrap_host(queue, values_c, pinned, stat, errmsg)
  end subroutine pinned_wrap_host_i32

  recursive subroutine pinned_wrap_host_i64(queue, values, pinned, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    integer(c_int64_t), intent(inout), target, asynchronous :: values(..)
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_pinned_wrap_host(queue, values_c, pinned, stat, errmsg)
  end subroutine pinned_wrap_host_i64

  recursive subroutine ferry_pinned_destroy(pinned, stat, errmsg)
    type(ferry_pinned), intent(inout) :: pinned
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_pinned_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_pinned_destroy(pinned)
    call report(state, stat, errmsg)
  end subroutine ferry_pinned_destroy

  recursive subroutine do_matrix_set_constraints(matrix, dependence, starts, equations, &
      coefficients, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: dependence
    type(host_array), intent(inout), target :: starts
    type(host_array), intent(inout), target :: equations
    type(host_array), intent(inout), target :: coefficients
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: dependence_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: starts_count_c
    integer(c_int64_t) :: term_count_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_matrix_set_constraints'
    call take_integer(state, 'dependence', dependence, dependence_c)
    call require_lent(state, 'starts', starts)
    call require_lent(state, 'equations', equations)
    call require_lent(state, 'coefficients', coefficients)
    call require_lent(state, 'values', values)
    type_c = widest_type([starts%type, equations%type])
    call widen(state, 'starts', starts, type_c)
    call widen(state, 'equations', equations, type_c)
    call take_integer(state, 'starts_count', starts%count, starts_count_c)
    call take_integer(state, 'term_count', equations%count, term_count_c)
    call require_same_count(state, 'coefficients', coefficients, 'equations', equations)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'starts'//c_null_char, starts)
    call give_extents(state, 'equations'//c_null_char, equations)
    call give_extents(state, 'coefficients'//c_null_char, coefficients)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_set_constraints(matrix, &
        dependence_c, type_c, starts%address, starts_count_c, equations%address, &
        coefficients%address, term_count_c, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_matrix_set_constraints

  recursive subroutine matrix_set_constraints_i32_i32_r64_r64(matrix, dependence, starts, &
      equations, coefficients, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: dependence
    integer(c_int32_t), intent(in), target :: starts(..)
    integer(c_int32_t), intent(in), target :: equations(..)
    real(c_double), intent(in), target :: coefficients(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: starts_c, equations_c, coefficients_c, values_c
    call lend(starts, starts_c)
    call lend(equations, equations_c)
    call lend(coefficients, coefficients_c)
    call lend(values, values_c)
    call do_matrix_set_constraints(matrix, dependence, starts_c, equations_c, coefficients_c, &
        values_c, stat, errmsg)
  end subroutine matrix_set_constraints_i32_i32_r64_r64

  recursive subroutine matrix_set_constraints_i32_i64_r64_r64(matrix, dependence, starts, &
      equations, coefficients, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: dependence
    integer(c_int32_t), intent(in), target :: starts(..)
    integer(c_int64_t), intent(in), target :: equations(..)
    real(c_double), intent(in), target :: coefficients(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: starts_c, equations_c, coefficients_c, values_c
    call lend(starts, starts_c)
    call lend(equations, equations_c)
    call lend(coefficients, coefficients_c)
    call lend(values, values_c)
    call do_matrix_set_constraints(matrix, dependence, starts_c, equations_c, coefficients_c, &
        values_c, stat, errmsg)
  end subroutine matrix_set_constraints_i32_i64_r64_r64

  recursive subroutine matrix_set_constraints_i64_i32_r64_r64(matrix, dependence, starts, &
      equations, coefficients, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: dependence
    integer(c_int64_t), intent(in), target :: starts(..)
    integer(c_int32_t), intent(in), target :: equations(..)
    real(c_double), intent(in), target :: coefficients(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: starts_c, equations_c, coefficients_c, values_c
    call lend(starts, starts_c)
    call lend(equations, equations_c)
    call lend(coefficients, coefficients_c)
    call lend(values, values_c)
    call do_matrix_set_constraints(matrix, dependence, starts_c, equations_c, coefficients_c, &
        values_c, stat, errmsg)
  end subroutine matrix_set_constraints_i64_i32_r64_r64

  recursive subroutine matrix_set_constraints_i64_i64_r64_r64(matrix, dependence, starts, &
      equations, coefficients, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: dependence
    integer(c_int64_t), intent(in), target :: starts(..)
    integer(c_int64_t), intent(in), target :: equations(..)
    real(c_double), intent(in), target :: coefficients(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: starts_c, equations_c, coefficients_c, values_c
    call lend(starts, starts_c)
    call lend(equations, equations_c)
    call lend(coefficients, coefficients_c)
    call lend(values, values_c)
    call do_matrix_set_constraints(matrix, dependence, starts_c, equations_c, coefficients_c, &
        values_c, stat, errmsg)
  end subroutine matrix_set_constraints_i64_i64_r64_r64

  recursive subroutine do_matrix_set_supports(matrix, nodes, values, directions, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    type(host_array), intent(inout), target :: nodes
    type(host_array), intent(inout), target :: values
    type(host_array), intent(inout), target :: directions
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    integer(c_int64_t) :: directions_count_c
    state%name = 'ferry_matrix_set_supports'
    call require_lent(state, 'nodes', nodes)
    call require_lent(state, 'values', values)
    call require_lent(state, 'directions', directions)
    type_c = nodes%type
    call take_integer(state, 'count', nodes%count, count_c)
    call require_same_count(state, 'values', values, 'nodes', nodes)
    call take_integer(state, 'directions_count', directions%count, directions_count_c)
    call give_extents(state, 'nodes'//c_null_char, nodes)
    call give_extents(state, 'values'//c_null_char, values)
    call give_extents(state, 'directions'//c_null_char, directions)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_set_supports(matrix, type_c, &
        nodes%address, values%address, count_c, directions%address, directions_count_c)
    call report(state, stat, errmsg)
  end subroutine do_matrix_set_supports

  recursive subroutine matrix_set_supports_i32_r64_r64(matrix, nodes, values, directions, stat, &
      errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int32_t), intent(in), target :: nodes(..)
    real(c_double), intent(in), target :: values(..)
    real(c_double), intent(in), target :: directions(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: nodes_c, values_c, directions_c
    call lend(nodes, nodes_c)
    call lend(values, values_c)
    call lend(directions, directions_c)
    call do_matrix_set_supports(matrix, nodes_c, values_c, directions_c, stat, errmsg)
  end subroutine matrix_set_supports_i32_r64_r64

  recursive subroutine matrix_set_supports_i64_r64_r64(matrix, nodes, values, directions, stat, &
      errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int64_t), intent(in), target :: nodes(..)
    real(c_double), intent(in), target :: values(..)
    real(c_double), intent(in), target :: directions(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: nodes_c, values_c, directions_c
    call lend(nodes, nodes_c)
    call lend(values, values_c)
    call lend(directions, directions_c)
    call do_matrix_set_supports(matrix, nodes_c, values_c, directions_c, stat, errmsg)
  end subroutine matrix_set_supports_i64_r64_r64

  recursive subroutine do_matrix_set_couplings(matrix, rows, columns, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    type(host_array), intent(inout), target :: rows
    type(host_array), intent(inout), target :: columns
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_matrix_set_couplings'
    call require_lent(state, 'rows', rows)
    call require_lent(state, 'columns', columns)
    call require_lent(state, 'values', values)
    type_c = widest_type([rows%type, columns%type])
    call widen(state, 'rows', rows, type_c)
    call widen(state, 'columns', columns, type_c)
    call take_integer(state, 'count', rows%count, count_c)
    call require_same_count(state, 'columns', columns, 'rows', rows)
    call require_same_count(state, 'values', values, 'rows', rows)
    call give_extents(state, 'rows'//c_null_char, rows)
    call give_extents(state, 'columns'//c_null_char, columns)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_set_couplings(matrix, type_c, &
        rows%address, columns%address, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_matrix_set_couplings

  recursive subroutine matrix_set_couplings_i32_i32_r64(matrix, rows, columns, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int32_t), intent(in), target :: rows(..)
    integer(c_int32_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, values_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(values, values_c)
    call do_matrix_set_couplings(matrix, rows_c, columns_c, values_c, stat, errmsg)
  end subroutine matrix_set_couplings_i32_i32_r64

  recursive subroutine matrix_set_couplings_i32_i64_r64(matrix, rows, columns, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int32_t), intent(in), target :: rows(..)
    integer(c_int64_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, values_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(values, values_c)
    call do_matrix_set_couplings(matrix, rows_c, columns_c, values_c, stat, errmsg)
  end subroutine matrix_set_couplings_i32_i64_r64

  recursive subroutine matrix_set_couplings_i64_i32_r64(matrix, rows, columns, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int64_t), intent(in), target :: rows(..)
    integer(c_int32_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, values_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(values, values_c)
    call do_matrix_set_couplings(matrix, rows_c, columns_c, values_c, stat, errmsg)
  end subroutine matrix_set_couplings_i64_i32_r64

  recursive subroutine matrix_set_couplings_i64_i64_r64(matrix, rows, columns, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int64_t), intent(in), target :: rows(..)
    integer(c_int64_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, values_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(values, values_c)
    call do_matrix_set_couplings(matrix, rows_c, columns_c, values_c, stat, errmsg)
  end subroutine matrix_set_couplings_i64_i64_r64

  recursive subroutine ferry_matrix_create_like(model, matrix, stat, errmsg)
    type(ferry_matrix), intent(in) :: model
    type(ferry_matrix), intent(inout) :: matrix
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_matrix_create_like'
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_create_like(model, matrix)
    call report(state, stat, errmsg)
  end subroutine ferry_matrix_create_like

  recursive subroutine ferry_matrix_combine(result, alpha, a, beta, b, stat, errmsg)
    type(ferry_matrix), intent(in) :: result
    real(c_double), intent(in) :: alpha
    type(ferry_matrix), intent(in) :: a
    real(c_double), intent(in) :: beta
    type(ferry_matrix), intent(in) :: b
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_matrix_combine'
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_combine(result, alpha, a, beta, b)
    call report(state, stat, errmsg)
  end subroutine ferry_matrix_combine

  recursive function ferry_last_error() result(text)
    character(len=text_length(c_last_error())) :: text
    call give_text(c_last_error(), text)
  end function ferry_last_error

  recursive subroutine ferry_set_last_error(message, stat, errmsg)
    character(len=*), intent(in) :: message
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: message_c
    state%name = 'ferry_set_last_error'
    call take_text(message, message_c)
    if (state%status == FERRY_SUCCESS) state%status = c_set_last_error(message_c)
    call report(state, stat, errmsg)
  end subroutine ferry_set_last_error

  recursive subroutine ferry_set_extents(name, extents, stat, errmsg)
    character(len=*), intent(in) :: name
    class(*), intent(in) :: extents(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: name_c
    integer(c_int32_t) :: ndim_c
    type(host_array), target :: extents_c
    state%name = 'ferry_set_extents'
    call take_text(name, name_c)
    call take_list(state, 'extents', extents, extents_c)
    call take_integer(state, 'ndim', extents_c%count, ndim_c)
    if (state%status == FERRY_SUCCESS) state%status = c_set_extents(name_c, ndim_c, &
        extents_c%address)
    call report(state, stat, errmsg)
  end subroutine ferry_set_extents

  recursive subroutine ferry_get_version(major, minor, patch, stat, errmsg)
    class(*), intent(inout) :: major
    class(*), intent(inout) :: minor
    class(*), intent(inout) :: patch
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: major_c
    integer(c_int32_t) :: minor_c
    integer(c_int32_t) :: patch_c
    state%name = 'ferry_get_version'
    major_c = 0
    call require_integer(state, 'major', major)
    minor_c = 0
    call require_integer(state, 'minor', minor)
    patch_c = 0
    call require_integer(state, 'patch', patch)
    if (state%status == FERRY_SUCCESS) state%status = c_get_version(major_c, minor_c, patch_c)
    call require_room(state, 'major', int(major_c, c_int64_t), major)
    call require_room(state, 'minor', int(minor_c, c_int64_t), minor)
    call require_room(state, 'patch', int(patch_c, c_int64_t), patch)
    if (state%status == FERRY_SUCCESS) call give_integer(int(major_c, c_int64_t), major)
    if (state%status == FERRY_SUCCESS) call give_integer(int(minor_c, c_int64_t), minor)
    if (state%status == FERRY_SUCCESS) call give_integer(int(patch_c, c_int64_t), patch)
    call report(state, stat, errmsg)
  end subroutine ferry_get_version

  recursive subroutine ferry_backend_get_problem(backend, problem, stat, errmsg)
    class(*), intent(in) :: backend
    character(len=*), intent(inout) :: problem
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: backend_c
    type(c_ptr) :: problem_c
    state%name = 'ferry_backend_get_problem'
    call take_integer(state, 'backend', backend, backend_c)
    if (state%status == FERRY_SUCCESS) state%status = c_backend_get_problem(backend_c, problem_c)
    if (state%status == FERRY_SUCCESS) call give_text(problem_c, problem)
    call report(state, stat, errmsg)
  end subroutine ferry_backend_get_problem

  recursive subroutine ferry_platform_get_count(count, stat, errmsg)
    class(*), intent(inout) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: count_c
    state%name = 'ferry_platform_get_count'
    count_c = 0
    call require_integer(state, 'count', count)
    if (state%status == FERRY_SUCCESS) state%status = c_platform_get_count(count_c)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    call report(state, stat, errmsg)
  end subroutine ferry_platform_get_count

  recursive subroutine ferry_platform_get_text(platform, property, text, stat, errmsg)
    class(*), intent(in) :: platform
    class(*), intent(in) :: property
    character(len=*), intent(inout) :: text
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: platform_c
    integer(c_int32_t) :: property_c
    type(c_ptr) :: text_c
    state%name = 'ferry_platform_get_text'
    call take_index(state, 'platform', platform, platform_c)
    call take_integer(state, 'property', property, property_c)
    if (state%status == FERRY_SUCCESS) state%status = c_platform_get_text(platform_c, property_c, &
        text_c)
    if (state%status == FERRY_SUCCESS) call give_text(text_c, text)
    call report(state, stat, errmsg)
  end subroutine ferry_platform_get_text

  recursive subroutine ferry_platform_get_integer(platform, property, value, stat, errmsg)
    class(*), intent(in) :: platform
    class(*), intent(in) :: property
    class(*), intent(inout) :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: platform_c
    integer(c_int32_t) :: property_c
    integer(c_int64_t) :: value_c
    state%name = 'ferry_platform_get_integer'
    call take_index(state, 'platform', platform, platform_c)
    call take_integer(state, 'property', property, property_c)
    value_c = 0
    call require_integer(state, 'value', value)
    if (state%status == FERRY_SUCCESS) state%status = c_platform_get_integer(platform_c, &
        property_c, value_c)
    call require_room(state, 'value', int(value_c, c_int64_t), value)
    if (state%status == FERRY_SUCCESS) call give_integer(int(value_c, c_int64_t), value)
    call report(state, stat, errmsg)
  end subroutine ferry_platform_get_integer

  recursive subroutine ferry_device_get_count(count, stat, errmsg)
    class(*), intent(inout) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: count_c
    state%name = 'ferry_device_get_count'
    count_c = 0
    call require_integer(state, 'count', count)
    if (state%status == FERRY_SUCCESS) state%status = c_device_get_count(count_c)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    call report(state, stat, errmsg)
  end subroutine ferry_device_get_count

  recursive subroutine ferry_device_select(selector, device, stat, errmsg)
    character(len=*), intent(in) :: selector
    class(*), intent(inout) :: device
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: selector_c
    integer(c_int32_t) :: device_c
    state%name = 'ferry_device_select'
    call take_text(selector, selector_c)
    device_c = 0
    call require_integer(state, 'device', device)
    if (state%status == FERRY_SUCCESS) state%status = c_device_select(selector_c, device_c)
    call require_room(state, 'device', int(device_c, c_int64_t) + 1, device)
    if (state%status == FERRY_SUCCESS) call give_integer(int(device_c, c_int64_t) + 1, device)
    call report(state, stat, errmsg)
  end subroutine ferry_device_select

  recursive subroutine ferry_device_get_platform(device, platform, stat, errmsg)
    class(*), intent(in) :: device
    class(*), intent(inout) :: platform
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: device_c
    integer(c_int32_t) :: platform_c
    state%name = 'ferry_device_get_platform'
    call take_index(state, 'device', device, device_c)
    platform_c = 0
    call require_integer(state, 'platform', platform)
    if (state%status == FERRY_SUCCESS) state%status = c_device_get_platform(device_c, platform_c)
    call require_room(state, 'platform', int(platform_c, c_int64_t) + 1, platform)
    if (state%status == FERRY_SUCCESS) call give_integer(int(platform_c, c_int64_t) + 1, platform)
    call report(state, stat, errmsg)
  end subroutine ferry_device_get_platform

  recursive subroutine ferry_device_get_text(device, property, text, stat, errmsg)
    class(*), intent(in) :: device
    class(*), intent(in) :: property
    character(len=*), intent(inout) :: text
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: device_c
    integer(c_int32_t) :: property_c
    type(c_ptr) :: text_c
    state%name = 'ferry_device_get_text'
    call take_index(state, 'device', device, device_c)
    call take_integer(state, 'property', property, property_c)
    if (state%status == FERRY_SUCCESS) state%status = c_device_get_text(device_c, property_c, &
        text_c)
    if (state%status == FERRY_SUCCESS) call give_text(text_c, text)
    call report(state, stat, errmsg)
  end subroutine ferry_device_get_text

  recursive subroutine ferry_device_get_integer(device, property, value, stat, errmsg)
    class(*), intent(in) :: device
    class(*), intent(in) :: property
    class(*), intent(inout) :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: device_c
    integer(c_int32_t) :: property_c
    integer(c_int64_t) :: value_c
    state%name = 'ferry_device_get_integer'
    call take_index(state, 'device', device, device_c)
    call take_integer(state, 'property', property, property_c)
    value_c = 0
    call require_integer(state, 'value', value)
    if (state%status == FERRY_SUCCESS) state%status = c_device_get_integer(device_c, property_c, &
        value_c)
    call require_room(state, 'value', int(value_c, c_int64_t), value)
    if (state%status == FERRY_SUCCESS) call give_integer(int(value_c, c_int64_t), value)
    call report(state, stat, errmsg)
  end subroutine ferry_device_get_integer

  recursive subroutine ferry_device_get_memory(device, total_bytes, free_bytes, stat, errmsg)
    class(*), intent(in) :: device
    class(*), intent(inout) :: total_bytes
    class(*), intent(inout) :: free_bytes
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: device_c
    integer(c_int64_t) :: total_bytes_c
    integer(c_int64_t) :: free_bytes_c
    state%name = 'ferry_device_get_memory'
    call take_index(state, 'device', device, device_c)
    total_bytes_c = 0
    call require_integer(state, 'total_bytes', total_bytes)
    free_bytes_c = 0
    call require_integer(state, 'free_bytes', free_bytes)
    if (state%status == FERRY_SUCCESS) state%status = c_device_get_memory(device_c, total_bytes_c, &
        free_bytes_c)
    call require_room(state, 'total_bytes', int(total_bytes_c, c_int64_t), total_bytes)
    call require_room(state, 'free_bytes', int(free_bytes_c, c_int64_t), free_bytes)
    if (state%status == FERRY_SUCCESS) call give_integer(int(total_bytes_c, c_int64_t), total_bytes)
    if (state%status == FERRY_SUCCESS) call give_integer(int(free_bytes_c, c_int64_t), free_bytes)
    call report(state, stat, errmsg)
  end subroutine ferry_device_get_memory

  recursive subroutine ferry_model_get_count(count, stat, errmsg)
    class(*), intent(inout) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: count_c
    state%name = 'ferry_model_get_count'
    count_c = 0
    call require_integer(state, 'count', count)
    if (state%status == FERRY_SUCCESS) state%status = c_model_get_count(count_c)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    call report(state, stat, errmsg)
  end subroutine ferry_model_get_count

  recursive subroutine ferry_model_get_devices(model, first_device, device_count, stat, errmsg)
    class(*), intent(in) :: model
    class(*), intent(inout) :: first_device
    class(*), intent(inout) :: device_count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: model_c
    integer(c_int32_t) :: first_device_c
    integer(c_int32_t) :: device_count_c
    state%name = 'ferry_model_get_devices'
    call take_index(state, 'model', model, model_c)
    first_device_c = 0
    call require_integer(state, 'first_device', first_device)
    device_count_c = 0
    call require_integer(state, 'device_count', device_count)
    if (state%status == FERRY_SUCCESS) state%status = c_model_get_devices(model_c, first_device_c, &
        device_count_c)
    call require_room(state, 'first_device', int(first_device_c, c_int64_t) + 1, first_device)
    call require_room(state, 'device_count', int(device_count_c, c_int64_t), device_count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(first_device_c, c_int64_t) + 1, &
        first_device)
    if (state%status == FERRY_SUCCESS) call give_integer(int(device_count_c, c_int64_t), &
        device_count)
    call report(state, stat, errmsg)
  end subroutine ferry_model_get_devices

  recursive subroutine ferry_eigensolver_create(stiffness, mass, eigensolver, stat, errmsg)
    type(ferry_matrix), intent(in) :: stiffness
    type(ferry_matrix), intent(in) :: mass
    type(ferry_eigensolver), intent(inout) :: eigensolver
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_eigensolver_create'
    if (state%status == FERRY_SUCCESS) state%status = c_eigensolver_create(stiffness, mass, &
        eigensolver)
    call report(state, stat, errmsg)
  end subroutine ferry_eigensolver_create

  recursive subroutine ferry_eigensolver_create_lumped(stiffness, masses, eigensolver, stat, errmsg)
    type(ferry_matrix), intent(in) :: stiffness
    type(ferry_buffer), intent(in) :: masses
    type(ferry_eigensolver), intent(inout) :: eigensolver
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_eigensolver_create_lumped'
    if (state%status == FERRY_SUCCESS) state%status = c_eigensolver_create_lumped(stiffness, &
        masses, eigensolver)
    call report(state, stat, errmsg)
  end subroutine ferry_eigensolver_create_lumped

  recursive subroutine do_eigensolver_create_lumped_host(stiffness, masses, eigensolver, stat, &
      errmsg)
    type(ferry_matrix), intent(in) :: stiffness
    type(host_array), intent(inout), target :: masses
    type(ferry_eigensolver), intent(inout) :: eigensolver
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_eigensolver_create_lumped_host'
    call require_lent(state, 'masses', masses)
    call take_integer(state, 'count', masses%count, count_c)
    call give_extents(state, 'masses'//c_null_char, masses)
    if (state%status == FERRY_SUCCESS) state%status = c_eigensolver_create_lumped_host(stiffness, &
        masses%address, count_c, eigensolver)
    call report(state, stat, errmsg)
  end subroutine do_eigensolver_create_lumped_host

  recursive subroutine ferry_eigensolver_create_lumped_host(stiffness, masses, eigensolver, stat, &
      errmsg)
    type(ferry_matrix), intent(in) :: stiffness
    real(c_double), intent(in), target :: masses(..)
    type(ferry_eigensolver), intent(inout) :: eigensolver
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: masses_c
    call lend(masses, masses_c)
    call do_eigensolver_create_lumped_host(stiffness, masses_c, eigensolver, stat, errmsg)
  end subroutine ferry_eigensolver_create_lumped_host

  recursive subroutine ferry_eigensolver_destroy(eigensolver, stat, errmsg)
    type(ferry_eigensolver), intent(inout) :: eigensolver
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_eigensolver_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_eigensolver_destroy(eigensolver)
    call report(state, stat, errmsg)
  end subroutine ferry_eigensolver_destroy

  recursive subroutine ferry_eigensolver_set_preconditioner(eigensolver, preconditioner, stat, &
      errmsg)
    type(ferry_eigensolver), intent(in) :: eigensolver
    class(*), intent(in) :: preconditioner
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: preconditioner_c
    state%name = 'ferry_eigensolver_set_preconditioner'
    call take_integer(state, 'preconditioner', preconditioner, preconditioner_c)
    if (state%status == FERRY_SUCCESS) state%status = &
        c_eigensolver_set_preconditioner(eigensolver, preconditioner_c)
    call report(state, stat, errmsg)
  end subroutine ferry_eigensolver_set_preconditioner

  recursive subroutine ferry_eigensolver_set_tolerance(eigensolver, tolerance, stat, errmsg)
    type(ferry_eigensolver), intent(in) :: eigensolver
    real(c_double), intent(in) :: tolerance
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_eigensolver_set_tolerance'
    if (state%status == FERRY_SUCCESS) state%status = c_eigensolver_set_tolerance(eigensolver, &
        tolerance)
    call report(state, stat, errmsg)
  end subroutine ferry_eigensolver_set_tolerance

  recursive subroutine ferry_eigensolver_set_max_iterations(eigensolver, count, stat, errmsg)
    type(ferry_eigensolver), intent(in) :: eigensolver
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_eigensolver_set_max_iterations'
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = &
        c_eigensolver_set_max_iterations(eigensolver, count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_eigensolver_set_max_iterations

  recursive subroutine ferry_eigensolver_set_progress(eigensolver, progress, stat, errmsg)
    type(ferry_eigensolver), intent(in) :: eigensolver
    procedure(ferry_progress), optional :: progress
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(c_funptr) :: progress_c
    type(c_ptr) :: data_c
    state%name = 'ferry_eigensolver_set_progress'
    call take_progress(progress, progress_c, data_c)
    if (state%status == FERRY_SUCCESS) state%status = c_eigensolver_set_progress(eigensolver, &
        progress_c, data_c)
    call report(state, stat, errmsg)
  end subroutine ferry_eigensolver_set_progress

  recursive subroutine do_eigensolver_solve(eigensolver, values, stat, errmsg)
    type(ferry_eigensolver), intent(in) :: eigensolver
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_eigensolver_solve'
    call require_lent(state, 'values', values)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_eigensolver_solve(eigensolver, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_eigensolver_solve

  recursive subroutine ferry_eigensolver_solve(eigensolver, values, stat, errmsg)
    type(ferry_eigensolver), intent(in) :: eigensolver
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_eigensolver_solve(eigensolver, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine ferry_eigensolver_solve

  recursive subroutine ferry_eigensolver_get_vectors(eigensolver, vectors, stat, errmsg)
    type(ferry_eigensolver), intent(in) :: eigensolver
    type(ferry_buffer), intent(in) :: vectors
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_eigensolver_get_vectors'
    if (state%status == FERRY_SUCCESS) state%status = c_eigensolver_get_vectors(eigensolver, &
        vectors)
    call report(state, stat, errmsg)
  end subroutine ferry_eigensolver_get_vectors

  recursive subroutine do_eigensolver_get_vectors_host(eigensolver, vectors, stat, errmsg)
    type(ferry_eigensolver), intent(in) :: eigensolver
    type(host_array), intent(inout), target :: vectors
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_eigensolver_get_vectors_host'
    call require_lent(state, 'vectors', vectors)
    call take_integer(state, 'count', vectors%count, count_c)
    call give_extents(state, 'vectors'//c_null_char, vectors)
    if (state%status == FERRY_SUCCESS) state%status = c_eigensolver_get_vectors_host(eigensolver, &
        vectors%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_eigensolver_get_vectors_host

  recursive subroutine ferry_eigensolver_get_vectors_host(eigensolver, vectors, stat, errmsg)
    type(ferry_eigensolver), intent(in) :: eigensolver
    real(c_double), intent(inout), target :: vectors(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: vectors_c
    call lend(vectors, vectors_c)
    call do_eigensolver_get_vectors_host(eigensolver, vectors_c, stat, errmsg)
    call take_back(vectors, vectors_c)
  end subroutine ferry_eigensolver_get_vectors_host

  recursive subroutine do_eigensolver_get_residuals(eigensolver, residuals, stat, errmsg)
    type(ferry_eigensolver), intent(in) :: eigensolver
    type(host_array), intent(inout), target :: residuals
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_eigensolver_get_residuals'
    call require_lent(state, 'residuals', residuals)
    call take_integer(state, 'count', residuals%count, count_c)
    call give_extents(state, 'residuals'//c_null_char, residuals)
    if (state%status == FERRY_SUCCESS) state%status = c_eigensolver_get_residuals(eigensolver, &
        residuals%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_eigensolver_get_residuals

  recursive subroutine ferry_eigensolver_get_residuals(eigensolver, residuals, stat, errmsg)
    type(ferry_eigensolver), intent(in) :: eigensolver
    real(c_double), intent(inout), target :: residuals(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: residuals_c
    call lend(residuals, residuals_c)
    call do_eigensolver_get_residuals(eigensolver, residuals_c, stat, errmsg)
    call take_back(residuals, residuals_c)
  end subroutine ferry_eigensolver_get_residuals

  recursive subroutine ferry_eigensolver_get_iteration_count(eigensolver, count, stat, errmsg)
    type(ferry_eigensolver), intent(in) :: eigensolver
    class(*), intent(inout) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_eigensolver_get_iteration_count'
    count_c = 0
    call require_integer(state, 'count', count)
    if (state%status == FERRY_SUCCESS) state%status = &
        c_eigensolver_get_iteration_count(eigensolver, count_c)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    call report(state, stat, errmsg)
  end subroutine ferry_eigensolver_get_iteration_count

  recursive subroutine ferry_fem_create(queue, physics, node_count, base, fem, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: physics
    class(*), intent(in) :: node_count
    class(*), intent(in) :: base
    type(ferry_fem), intent(inout) :: fem
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: physics_c
    integer(c_int64_t) :: node_count_c
    integer(c_int32_t) :: base_c
    state%name = 'ferry_fem_create'
    call take_integer(state, 'physics', physics, physics_c)
    call take_integer(state, 'node_count', node_count, node_count_c)
    call take_integer(state, 'base', base, base_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_create(queue, physics_c, node_count_c, &
        base_c, fem)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_create

  recursive subroutine ferry_fem_create_general(queue, physics, space, components, node_count, &
      base, fem, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: physics
    class(*), intent(in) :: space
    class(*), intent(in) :: components
    class(*), intent(in) :: node_count
    class(*), intent(in) :: base
    type(ferry_fem), intent(inout) :: fem
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: physics_c
    integer(c_int32_t) :: space_c
    integer(c_int32_t) :: components_c
    integer(c_int64_t) :: node_count_c
    integer(c_int32_t) :: base_c
    state%name = 'ferry_fem_create_general'
    call take_integer(state, 'physics', physics, physics_c)
    call take_integer(state, 'space', space, space_c)
    call take_integer(state, 'components', components, components_c)
    call take_integer(state, 'node_count', node_count, node_count_c)
    call take_integer(state, 'base', base, base_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_create_general(queue, physics_c, &
        space_c, components_c, node_count_c, base_c, fem)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_create_general

  recursive subroutine ferry_fem_destroy(fem, stat, errmsg)
    type(ferry_fem), intent(inout) :: fem
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_destroy(fem)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_destroy

  recursive subroutine do_fem_add_elements(fem, element, gauss_points, connectivity, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: element
    class(*), intent(in) :: gauss_points
    type(host_array), intent(inout), target :: connectivity
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: element_c
    integer(c_int32_t) :: gauss_points_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_add_elements'
    call take_integer(state, 'element', element, element_c)
    call take_integer(state, 'gauss_points', gauss_points, gauss_points_c)
    call require_lent(state, 'connectivity', connectivity)
    type_c = connectivity%type
    call take_integer(state, 'count', connectivity%count, count_c)
    call give_extents(state, 'connectivity'//c_null_char, connectivity)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_add_elements(fem, element_c, &
        gauss_points_c, type_c, connectivity%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_add_elements

  recursive subroutine fem_add_elements_i32(fem, element, gauss_points, connectivity, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: element
    class(*), intent(in) :: gauss_points
    integer(c_int32_t), intent(in), target :: connectivity(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: connectivity_c
    call lend(connectivity, connectivity_c)
    call do_fem_add_elements(fem, element, gauss_points, connectivity_c, stat, errmsg)
  end subroutine fem_add_elements_i32

  recursive subroutine fem_add_elements_i64(fem, element, gauss_points, connectivity, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: element
    class(*), intent(in) :: gauss_points
    integer(c_int64_t), intent(in), target :: connectivity(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: connectivity_c
    call lend(connectivity, connectivity_c)
    call do_fem_add_elements(fem, element, gauss_points, connectivity_c, stat, errmsg)
  end subroutine fem_add_elements_i64

  recursive subroutine do_fem_set_element_labels(fem, labels, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(host_array), intent(inout), target :: labels
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_set_element_labels'
    call require_lent(state, 'labels', labels)
    type_c = labels%type
    call take_integer(state, 'count', labels%count, count_c)
    call give_extents(state, 'labels'//c_null_char, labels)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_element_labels(fem, type_c, &
        labels%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_set_element_labels

  recursive subroutine fem_set_element_labels_i32(fem, labels, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    integer(c_int32_t), intent(in), target :: labels(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: labels_c
    call lend(labels, labels_c)
    call do_fem_set_element_labels(fem, labels_c, stat, errmsg)
  end subroutine fem_set_element_labels_i32

  recursive subroutine fem_set_element_labels_i64(fem, labels, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    integer(c_int64_t), intent(in), target :: labels(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: labels_c
    call lend(labels, labels_c)
    call do_fem_set_element_labels(fem, labels_c, stat, errmsg)
  end subroutine fem_set_element_labels_i64

  recursive subroutine do_fem_set_element_materials(fem, materials, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(host_array), intent(inout), target :: materials
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_set_element_materials'
    call require_lent(state, 'materials', materials)
    type_c = materials%type
    call take_integer(state, 'count', materials%count, count_c)
    call give_extents(state, 'materials'//c_null_char, materials)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_element_materials(fem, type_c, &
        materials%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_set_element_materials

  recursive subroutine fem_set_element_materials_i32(fem, materials, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    integer(c_int32_t), intent(in), target :: materials(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: materials_c
    call lend(materials, materials_c)
    call do_fem_set_element_materials(fem, materials_c, stat, errmsg)
  end subroutine fem_set_element_materials_i32

  recursive subroutine fem_set_element_materials_i64(fem, materials, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    integer(c_int64_t), intent(in), target :: materials(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: materials_c
    call lend(materials, materials_c)
    call do_fem_set_element_materials(fem, materials_c, stat, errmsg)
  end subroutine fem_set_element_materials_i64

  recursive subroutine do_fem_set_materials(fem, properties, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(host_array), intent(inout), target :: properties
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_set_materials'
    call require_lent(state, 'properties', properties)
    call take_integer(state, 'count', properties%count, count_c)
    call give_extents(state, 'properties'//c_null_char, properties)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_materials(fem, properties%address, &
        count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_set_materials

  recursive subroutine ferry_fem_set_materials(fem, properties, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    real(c_double), intent(in), target :: properties(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: properties_c
    call lend(properties, properties_c)
    call do_fem_set_materials(fem, properties_c, stat, errmsg)
  end subroutine ferry_fem_set_materials

  recursive subroutine do_fem_set_equations(fem, equations, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(host_array), intent(inout), target :: equations
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_set_equations'
    call require_lent(state, 'equations', equations)
    type_c = equations%type
    call take_integer(state, 'count', equations%count, count_c)
    call give_extents(state, 'equations'//c_null_char, equations)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_equations(fem, type_c, &
        equations%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_set_equations

  recursive subroutine fem_set_equations_i32(fem, equations, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    integer(c_int32_t), intent(in), target :: equations(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: equations_c
    call lend(equations, equations_c)
    call do_fem_set_equations(fem, equations_c, stat, errmsg)
  end subroutine fem_set_equations_i32

  recursive subroutine fem_set_equations_i64(fem, equations, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    integer(c_int64_t), intent(in), target :: equations(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: equations_c
    call lend(equations, equations_c)
    call do_fem_set_equations(fem, equations_c, stat, errmsg)
  end subroutine fem_set_equations_i64

  recursive subroutine do_fem_set_prescribed(fem, nodes, components, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(host_array), intent(inout), target :: nodes
    type(host_array), intent(inout), target :: components
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_set_prescribed'
    call require_lent(state, 'nodes', nodes)
    call require_lent(state, 'components', components)
    call require_lent(state, 'values', values)
    type_c = widest_type([nodes%type, components%type])
    call widen(state, 'nodes', nodes, type_c)
    call widen(state, 'components', components, type_c)
    call take_integer(state, 'count', nodes%count, count_c)
    call require_same_count(state, 'components', components, 'nodes', nodes)
    call require_same_count(state, 'values', values, 'nodes', nodes)
    call give_extents(state, 'nodes'//c_null_char, nodes)
    call give_extents(state, 'components'//c_null_char, components)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_prescribed(fem, type_c, &
        nodes%address, components%address, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_set_prescribed

  recursive subroutine fem_set_prescribed_i32_i32_r64(fem, nodes, components, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    integer(c_int32_t), intent(in), target :: nodes(..)
    integer(c_int32_t), intent(in), target :: components(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: nodes_c, components_c, values_c
    call lend(nodes, nodes_c)
    call lend(components, components_c)
    call lend(values, values_c)
    call do_fem_set_prescribed(fem, nodes_c, components_c, values_c, stat, errmsg)
  end subroutine fem_set_prescribed_i32_i32_r64

  recursive subroutine fem_set_prescribed_i32_i64_r64(fem, nodes, components, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    integer(c_int32_t), intent(in), target :: nodes(..)
    integer(c_int64_t), intent(in), target :: components(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: nodes_c, components_c, values_c
    call lend(nodes, nodes_c)
    call lend(components, components_c)
    call lend(values, values_c)
    call do_fem_set_prescribed(fem, nodes_c, components_c, values_c, stat, errmsg)
  end subroutine fem_set_prescribed_i32_i64_r64

  recursive subroutine fem_set_prescribed_i64_i32_r64(fem, nodes, components, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    integer(c_int64_t), intent(in), target :: nodes(..)
    integer(c_int32_t), intent(in), target :: components(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: nodes_c, components_c, values_c
    call lend(nodes, nodes_c)
    call lend(components, components_c)
    call lend(values, values_c)
    call do_fem_set_prescribed(fem, nodes_c, components_c, values_c, stat, errmsg)
  end subroutine fem_set_prescribed_i64_i32_r64

  recursive subroutine fem_set_prescribed_i64_i64_r64(fem, nodes, components, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    integer(c_int64_t), intent(in), target :: nodes(..)
    integer(c_int64_t), intent(in), target :: components(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: nodes_c, components_c, values_c
    call lend(nodes, nodes_c)
    call lend(components, components_c)
    call lend(values, values_c)
    call do_fem_set_prescribed(fem, nodes_c, components_c, values_c, stat, errmsg)
  end subroutine fem_set_prescribed_i64_i64_r64

  recursive subroutine ferry_fem_set_coordinates(fem, coordinates, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_buffer), intent(in) :: coordinates
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_set_coordinates'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_coordinates(fem, coordinates)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_set_coordinates

  recursive subroutine do_fem_set_coordinates_host(fem, coordinates, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(host_array), intent(inout), target :: coordinates
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_set_coordinates_host'
    call require_lent(state, 'coordinates', coordinates)
    call take_integer(state, 'count', coordinates%count, count_c)
    call give_extents(state, 'coordinates'//c_null_char, coordinates)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_coordinates_host(fem, &
        coordinates%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_set_coordinates_host

  recursive subroutine ferry_fem_set_coordinates_host(fem, coordinates, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    real(c_double), intent(in), target :: coordinates(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: coordinates_c
    call lend(coordinates, coordinates_c)
    call do_fem_set_coordinates_host(fem, coordinates_c, stat, errmsg)
  end subroutine ferry_fem_set_coordinates_host

  recursive subroutine ferry_fem_create_matrix(fem, matrix, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_matrix), intent(inout) :: matrix
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_create_matrix'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_create_matrix(fem, matrix)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_create_matrix

  recursive subroutine ferry_fem_assemble(fem, matrix, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_assemble'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_assemble(fem, matrix)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_assemble

  recursive subroutine ferry_fem_apply_prescribed(fem, matrix, rhs, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_matrix), intent(in) :: matrix
    type(ferry_buffer), intent(in) :: rhs
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_apply_prescribed'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_apply_prescribed(fem, matrix, rhs)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_apply_prescribed

  recursive subroutine do_fem_apply_prescribed_host(fem, matrix, rhs, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_matrix), intent(in) :: matrix
    type(host_array), intent(inout), target :: rhs
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_apply_prescribed_host'
    call require_lent(state, 'rhs', rhs)
    call take_integer(state, 'count', rhs%count, count_c)
    call give_extents(state, 'rhs'//c_null_char, rhs)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_apply_prescribed_host(fem, matrix, &
        rhs%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_apply_prescribed_host

  recursive subroutine ferry_fem_apply_prescribed_host(fem, matrix, rhs, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_matrix), intent(in) :: matrix
    real(c_double), intent(inout), target :: rhs(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rhs_c
    call lend(rhs, rhs_c)
    call do_fem_apply_prescribed_host(fem, matrix, rhs_c, stat, errmsg)
    call take_back(rhs, rhs_c)
  end subroutine ferry_fem_apply_prescribed_host

  recursive subroutine ferry_fem_set_integrand(fem, source, material_size, parameter_size, &
      state_size, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    character(len=*), intent(in) :: source
    class(*), intent(in) :: material_size
    class(*), intent(in) :: parameter_size
    class(*), intent(in) :: state_size
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: source_c
    integer(c_int32_t) :: material_size_c
    integer(c_int32_t) :: parameter_size_c
    integer(c_int32_t) :: state_size_c
    state%name = 'ferry_fem_set_integrand'
    call take_text(source, source_c)
    call take_integer(state, 'material_size', material_size, material_size_c)
    call take_integer(state, 'parameter_size', parameter_size, parameter_size_c)
    call take_integer(state, 'state_size', state_size, state_size_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_integrand(fem, source_c, &
        material_size_c, parameter_size_c, state_size_c)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_set_integrand

  recursive subroutine ferry_fem_advance_state(fem, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_advance_state'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_advance_state(fem)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_advance_state

  recursive subroutine do_fem_define_element(fem, node_count, weights, values, gradients, element, &
      stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: node_count
    type(host_array), intent(inout), target :: weights
    type(host_array), intent(inout), target :: values
    type(host_array), intent(inout), target :: gradients
    class(*), intent(inout) :: element
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: node_count_c
    integer(c_int64_t) :: weights_count_c
    integer(c_int64_t) :: values_count_c
    integer(c_int64_t) :: gradients_count_c
    integer(c_int32_t) :: element_c
    state%name = 'ferry_fem_define_element'
    call take_integer(state, 'node_count', node_count, node_count_c)
    call require_lent(state, 'weights', weights)
    call require_lent(state, 'values', values)
    call require_lent(state, 'gradients', gradients)
    element_c = 0
    call require_integer(state, 'element', element)
    call take_integer(state, 'weights_count', weights%count, weights_count_c)
    call take_integer(state, 'values_count', values%count, values_count_c)
    call take_integer(state, 'gradients_count', gradients%count, gradients_count_c)
    call give_extents(state, 'weights'//c_null_char, weights)
    call give_extents(state, 'values'//c_null_char, values)
    call give_extents(state, 'gradients'//c_null_char, gradients)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_define_element(fem, node_count_c, &
        weights%address, weights_count_c, values%address, values_count_c, gradients%address, &
        gradients_count_c, element_c)
    call require_room(state, 'element', int(element_c, c_int64_t), element)
    if (state%status == FERRY_SUCCESS) call give_integer(int(element_c, c_int64_t), element)
    call report(state, stat, errmsg)
  end subroutine do_fem_define_element

  recursive subroutine ferry_fem_define_element(fem, node_count, weights, values, gradients, &
      element, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: node_count
    real(c_double), intent(in), target :: weights(..)
    real(c_double), intent(in), target :: values(..)
    real(c_double), intent(in), target :: gradients(..)
    class(*), intent(inout) :: element
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: weights_c, values_c, gradients_c
    call lend(weights, weights_c)
    call lend(values, values_c)
    call lend(gradients, gradients_c)
    call do_fem_define_element(fem, node_count, weights_c, values_c, gradients_c, element, stat, &
        errmsg)
  end subroutine ferry_fem_define_element

  recursive subroutine ferry_fem_get_element_arrays(fem, array, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: array
    type(ferry_buffer), intent(in) :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: array_c
    state%name = 'ferry_fem_get_element_arrays'
    call take_integer(state, 'array', array, array_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_get_element_arrays(fem, array_c, values)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_get_element_arrays

  recursive subroutine do_fem_get_element_arrays_host(fem, array, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: array
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: array_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_get_element_arrays_host'
    call take_integer(state, 'array', array, array_c)
    call require_lent(state, 'values', values)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_get_element_arrays_host(fem, array_c, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_get_element_arrays_host

  recursive subroutine ferry_fem_get_element_arrays_host(fem, array, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: array
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fem_get_element_arrays_host(fem, array, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine ferry_fem_get_element_arrays_host

  recursive subroutine ferry_fem_assemble_element_matrices(fem, matrix, matrices, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_matrix), intent(in) :: matrix
    type(ferry_buffer), intent(in) :: matrices
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_assemble_element_matrices'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_assemble_element_matrices(fem, matrix, &
        matrices)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_assemble_element_matrices

  recursive subroutine do_fem_assemble_element_matrices_host(fem, matrix, matrices, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_matrix), intent(in) :: matrix
    type(host_array), intent(inout), target :: matrices
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_assemble_element_matrices_host'
    call require_lent(state, 'matrices', matrices)
    call take_integer(state, 'count', matrices%count, count_c)
    call give_extents(state, 'matrices'//c_null_char, matrices)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_assemble_element_matrices_host(fem, &
        matrix, matrices%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_assemble_element_matrices_host

  recursive subroutine ferry_fem_assemble_element_matrices_host(fem, matrix, matrices, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_matrix), intent(in) :: matrix
    real(c_double), intent(in), target :: matrices(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: matrices_c
    call lend(matrices, matrices_c)
    call do_fem_assemble_element_matrices_host(fem, matrix, matrices_c, stat, errmsg)
  end subroutine ferry_fem_assemble_element_matrices_host

  recursive subroutine ferry_fem_add_element_vectors(fem, vectors, rhs, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_buffer), intent(in) :: vectors
    type(ferry_buffer), intent(in) :: rhs
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_add_element_vectors'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_add_element_vectors(fem, vectors, rhs)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_add_element_vectors

  recursive subroutine do_fem_add_element_vectors_host(fem, vectors, rhs, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(host_array), intent(inout), target :: vectors
    type(host_array), intent(inout), target :: rhs
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: vectors_count_c
    integer(c_int64_t) :: rhs_count_c
    state%name = 'ferry_fem_add_element_vectors_host'
    call require_lent(state, 'vectors', vectors)
    call require_lent(state, 'rhs', rhs)
    call take_integer(state, 'vectors_count', vectors%count, vectors_count_c)
    call take_integer(state, 'rhs_count', rhs%count, rhs_count_c)
    call give_extents(state, 'vectors'//c_null_char, vectors)
    call give_extents(state, 'rhs'//c_null_char, rhs)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_add_element_vectors_host(fem, &
        vectors%address, vectors_count_c, rhs%address, rhs_count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_add_element_vectors_host

  recursive subroutine ferry_fem_add_element_vectors_host(fem, vectors, rhs, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    real(c_double), intent(in), target :: vectors(..)
    real(c_double), intent(inout), target :: rhs(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: vectors_c, rhs_c
    call lend(vectors, vectors_c)
    call lend(rhs, rhs_c)
    call do_fem_add_element_vectors_host(fem, vectors_c, rhs_c, stat, errmsg)
    call take_back(rhs, rhs_c)
  end subroutine ferry_fem_add_element_vectors_host

  recursive subroutine ferry_fem_set_leading_dimension(fem, array, leading_dimension, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: array
    class(*), intent(in) :: leading_dimension
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: array_c
    integer(c_int64_t) :: leading_dimension_c
    state%name = 'ferry_fem_set_leading_dimension'
    call take_integer(state, 'array', array, array_c)
    call take_integer(state, 'leading_dimension', leading_dimension, leading_dimension_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_leading_dimension(fem, array_c, &
        leading_dimension_c)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_set_leading_dimension

  recursive subroutine ferry_fem_set_node_order(fem, order, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: order
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: order_c
    state%name = 'ferry_fem_set_node_order'
    call take_integer(state, 'order', order, order_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_node_order(fem, order_c)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_set_node_order

  recursive subroutine do_fem_set_node_permutation(fem, element, nodes, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: element
    type(host_array), intent(inout), target :: nodes
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: element_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_set_node_permutation'
    call take_integer(state, 'element', element, element_c)
    call require_lent(state, 'nodes', nodes)
    type_c = nodes%type
    call take_integer(state, 'count', nodes%count, count_c)
    call give_extents(state, 'nodes'//c_null_char, nodes)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_node_permutation(fem, element_c, &
        type_c, nodes%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_set_node_permutation

  recursive subroutine fem_set_node_permutation_i32(fem, element, nodes, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: element
    integer(c_int32_t), intent(in), target :: nodes(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: nodes_c
    call lend(nodes, nodes_c)
    call do_fem_set_node_permutation(fem, element, nodes_c, stat, errmsg)
  end subroutine fem_set_node_permutation_i32

  recursive subroutine fem_set_node_permutation_i64(fem, element, nodes, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: element
    integer(c_int64_t), intent(in), target :: nodes(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: nodes_c
    call lend(nodes, nodes_c)
    call do_fem_set_node_permutation(fem, element, nodes_c, stat, errmsg)
  end subroutine fem_set_node_permutation_i64

  recursive subroutine ferry_fem_set_coordinates_xyz(fem, x, y, z, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_buffer), intent(in) :: x
    type(ferry_buffer), intent(in) :: y
    type(ferry_buffer), intent(in) :: z
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_set_coordinates_xyz'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_coordinates_xyz(fem, x, y, z)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_set_coordinates_xyz

  recursive subroutine do_fem_set_coordinates_xyz_host(fem, x, y, z, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(host_array), intent(inout), target :: x
    type(host_array), intent(inout), target :: y
    type(host_array), intent(inout), target :: z
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: x_count_c
    integer(c_int64_t) :: y_count_c
    integer(c_int64_t) :: z_count_c
    state%name = 'ferry_fem_set_coordinates_xyz_host'
    call require_lent(state, 'x', x)
    call require_lent(state, 'y', y)
    call require_lent(state, 'z', z)
    call take_integer(state, 'x_count', x%count, x_count_c)
    call take_integer(state, 'y_count', y%count, y_count_c)
    call take_integer(state, 'z_count', z%count, z_count_c)
    call give_extents(state, 'x'//c_null_char, x)
    call give_extents(state, 'y'//c_null_char, y)
    call give_extents(state, 'z'//c_null_char, z)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_coordinates_xyz_host(fem, &
        x%address, x_count_c, y%address, y_count_c, z%address, z_count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_set_coordinates_xyz_host

  recursive subroutine ferry_fem_set_coordinates_xyz_host(fem, x, y, z, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    real(c_double), intent(in), target :: x(..)
    real(c_double), intent(in), target :: y(..)
    real(c_double), intent(in), target :: z(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: x_c, y_c, z_c
    call lend(x, x_c)
    call lend(y, y_c)
    call lend(z, z_c)
    call do_fem_set_coordinates_xyz_host(fem, x_c, y_c, z_c, stat, errmsg)
  end subroutine ferry_fem_set_coordinates_xyz_host

  recursive subroutine do_fem_set_element_coordinates_host(fem, layout, coordinates, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: layout
    type(host_array), intent(inout), target :: coordinates
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: layout_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_set_element_coordinates_host'
    call take_integer(state, 'layout', layout, layout_c)
    call require_lent(state, 'coordinates', coordinates)
    call take_integer(state, 'count', coordinates%count, count_c)
    call give_extents(state, 'coordinates'//c_null_char, coordinates)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_element_coordinates_host(fem, &
        layout_c, coordinates%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_set_element_coordinates_host

  recursive subroutine ferry_fem_set_element_coordinates_host(fem, layout, coordinates, stat, &
      errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: layout
    real(c_double), intent(in), target :: coordinates(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: coordinates_c
    call lend(coordinates, coordinates_c)
    call do_fem_set_element_coordinates_host(fem, layout, coordinates_c, stat, errmsg)
  end subroutine ferry_fem_set_element_coordinates_host

  recursive subroutine do_fem_set_element_equations(fem, equations, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(host_array), intent(inout), target :: equations
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_set_element_equations'
    call require_lent(state, 'equations', equations)
    type_c = equations%type
    call take_integer(state, 'count', equations%count, count_c)
    call give_extents(state, 'equations'//c_null_char, equations)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_element_equations(fem, type_c, &
        equations%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_set_element_equations

  recursive subroutine fem_set_element_equations_i32(fem, equations, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    integer(c_int32_t), intent(in), target :: equations(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: equations_c
    call lend(equations, equations_c)
    call do_fem_set_element_equations(fem, equations_c, stat, errmsg)
  end subroutine fem_set_element_equations_i32

  recursive subroutine fem_set_element_equations_i64(fem, equations, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    integer(c_int64_t), intent(in), target :: equations(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: equations_c
    call lend(equations, equations_c)
    call do_fem_set_element_equations(fem, equations_c, stat, errmsg)
  end subroutine fem_set_element_equations_i64

  recursive subroutine ferry_fem_set_field(fem, field, location, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: field
    class(*), intent(in) :: location
    type(ferry_buffer), intent(in) :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: field_c
    integer(c_int32_t) :: location_c
    state%name = 'ferry_fem_set_field'
    call take_integer(state, 'field', field, field_c)
    call take_integer(state, 'location', location, location_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_field(fem, field_c, location_c, &
        values)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_set_field

  recursive subroutine do_fem_set_field_host(fem, field, location, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: field
    class(*), intent(in) :: location
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: field_c
    integer(c_int32_t) :: location_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_set_field_host'
    call take_integer(state, 'field', field, field_c)
    call take_integer(state, 'location', location, location_c)
    call require_lent(state, 'values', values)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_field_host(fem, field_c, &
        location_c, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_set_field_host

  recursive subroutine ferry_fem_set_field_host(fem, field, location, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: field
    class(*), intent(in) :: location
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fem_set_field_host(fem, field, location, values_c, stat, errmsg)
  end subroutine ferry_fem_set_field_host

  recursive subroutine do_fem_set_face_loads(fem, load, elements, faces, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: load
    type(host_array), intent(inout), target :: elements
    type(host_array), intent(inout), target :: faces
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: load_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    integer(c_int64_t) :: values_count_c
    state%name = 'ferry_fem_set_face_loads'
    call take_integer(state, 'load', load, load_c)
    call require_lent(state, 'elements', elements)
    call require_lent(state, 'faces', faces)
    call require_lent(state, 'values', values)
    type_c = widest_type([elements%type, faces%type])
    call widen(state, 'elements', elements, type_c)
    call widen(state, 'faces', faces, type_c)
    call take_integer(state, 'count', elements%count, count_c)
    call require_same_count(state, 'faces', faces, 'elements', elements)
    call take_integer(state, 'values_count', values%count, values_count_c)
    call give_extents(state, 'elements'//c_null_char, elements)
    call give_extents(state, 'faces'//c_null_char, faces)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_face_loads(fem, load_c, type_c, &
        elements%address, faces%address, count_c, values%address, values_count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_set_face_loads

  recursive subroutine fem_set_face_loads_i32_i32_r64(fem, load, elements, faces, values, stat, &
      errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: load
    integer(c_int32_t), intent(in), target :: elements(..)
    integer(c_int32_t), intent(in), target :: faces(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: elements_c, faces_c, values_c
    call lend(elements, elements_c)
    call lend(faces, faces_c)
    call lend(values, values_c)
    call do_fem_set_face_loads(fem, load, elements_c, faces_c, values_c, stat, errmsg)
  end subroutine fem_set_face_loads_i32_i32_r64

  recursive subroutine fem_set_face_loads_i32_i64_r64(fem, load, elements, faces, values, stat, &
      errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: load
    integer(c_int32_t), intent(in), target :: elements(..)
    integer(c_int64_t), intent(in), target :: faces(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: elements_c, faces_c, values_c
    call lend(elements, elements_c)
    call lend(faces, faces_c)
    call lend(values, values_c)
    call do_fem_set_face_loads(fem, load, elements_c, faces_c, values_c, stat, errmsg)
  end subroutine fem_set_face_loads_i32_i64_r64

  recursive subroutine fem_set_face_loads_i64_i32_r64(fem, load, elements, faces, values, stat, &
      errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: load
    integer(c_int64_t), intent(in), target :: elements(..)
    integer(c_int32_t), intent(in), target :: faces(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: elements_c, faces_c, values_c
    call lend(elements, elements_c)
    call lend(faces, faces_c)
    call lend(values, values_c)
    call do_fem_set_face_loads(fem, load, elements_c, faces_c, values_c, stat, errmsg)
  end subroutine fem_set_face_loads_i64_i32_r64

  recursive subroutine fem_set_face_loads_i64_i64_r64(fem, load, elements, faces, values, stat, &
      errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: load
    integer(c_int64_t), intent(in), target :: elements(..)
    integer(c_int64_t), intent(in), target :: faces(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: elements_c, faces_c, values_c
    call lend(elements, elements_c)
    call lend(faces, faces_c)
    call lend(values, values_c)
    call do_fem_set_face_loads(fem, load, elements_c, faces_c, values_c, stat, errmsg)
  end subroutine fem_set_face_loads_i64_i64_r64

  recursive subroutine ferry_fem_add_loads(fem, rhs, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_buffer), intent(in) :: rhs
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_add_loads'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_add_loads(fem, rhs)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_add_loads

  recursive subroutine do_fem_add_loads_host(fem, rhs, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(host_array), intent(inout), target :: rhs
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_add_loads_host'
    call require_lent(state, 'rhs', rhs)
    call take_integer(state, 'count', rhs%count, count_c)
    call give_extents(state, 'rhs'//c_null_char, rhs)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_add_loads_host(fem, rhs%address, &
        count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_add_loads_host

  recursive subroutine ferry_fem_add_loads_host(fem, rhs, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    real(c_double), intent(inout), target :: rhs(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rhs_c
    call lend(rhs, rhs_c)
    call do_fem_add_loads_host(fem, rhs_c, stat, errmsg)
    call take_back(rhs, rhs_c)
  end subroutine ferry_fem_add_loads_host

  recursive subroutine ferry_fem_assemble_mass(fem, matrix, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_assemble_mass'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_assemble_mass(fem, matrix)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_assemble_mass

  recursive subroutine ferry_fem_get_lumped_mass(fem, masses, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_buffer), intent(in) :: masses
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_get_lumped_mass'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_get_lumped_mass(fem, masses)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_get_lumped_mass

  recursive subroutine do_fem_get_lumped_mass_host(fem, masses, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(host_array), intent(inout), target :: masses
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_get_lumped_mass_host'
    call require_lent(state, 'masses', masses)
    call take_integer(state, 'count', masses%count, count_c)
    call give_extents(state, 'masses'//c_null_char, masses)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_get_lumped_mass_host(fem, &
        masses%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_get_lumped_mass_host

  recursive subroutine ferry_fem_get_lumped_mass_host(fem, masses, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    real(c_double), intent(inout), target :: masses(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: masses_c
    call lend(masses, masses_c)
    call do_fem_get_lumped_mass_host(fem, masses_c, stat, errmsg)
    call take_back(masses, masses_c)
  end subroutine ferry_fem_get_lumped_mass_host

  recursive subroutine ferry_fem_set_solution(fem, solution, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_buffer), intent(in) :: solution
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_set_solution'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_solution(fem, solution)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_set_solution

  recursive subroutine do_fem_set_solution_host(fem, solution, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(host_array), intent(inout), target :: solution
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_set_solution_host'
    call require_lent(state, 'solution', solution)
    call take_integer(state, 'count', solution%count, count_c)
    call give_extents(state, 'solution'//c_null_char, solution)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_set_solution_host(fem, &
        solution%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_set_solution_host

  recursive subroutine ferry_fem_set_solution_host(fem, solution, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    real(c_double), intent(in), target :: solution(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: solution_c
    call lend(solution, solution_c)
    call do_fem_set_solution_host(fem, solution_c, stat, errmsg)
  end subroutine ferry_fem_set_solution_host

  recursive subroutine ferry_fem_get_point_count(fem, count, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(inout) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_get_point_count'
    count_c = 0
    call require_integer(state, 'count', count)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_get_point_count(fem, count_c)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_get_point_count

  recursive subroutine ferry_fem_get_point_results(fem, result, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: result
    type(ferry_buffer), intent(in) :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: result_c
    state%name = 'ferry_fem_get_point_results'
    call take_integer(state, 'result', result, result_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_get_point_results(fem, result_c, values)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_get_point_results

  recursive subroutine do_fem_get_point_results_host(fem, result, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: result
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: result_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_get_point_results_host'
    call take_integer(state, 'result', result, result_c)
    call require_lent(state, 'values', values)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_get_point_results_host(fem, result_c, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_get_point_results_host

  recursive subroutine ferry_fem_get_point_results_host(fem, result, values, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    class(*), intent(in) :: result
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fem_get_point_results_host(fem, result, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine ferry_fem_get_point_results_host

  recursive subroutine ferry_fem_get_reactions(fem, matrix, reactions, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_matrix), intent(in) :: matrix
    type(ferry_buffer), intent(in) :: reactions
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fem_get_reactions'
    if (state%status == FERRY_SUCCESS) state%status = c_fem_get_reactions(fem, matrix, reactions)
    call report(state, stat, errmsg)
  end subroutine ferry_fem_get_reactions

  recursive subroutine do_fem_get_reactions_host(fem, matrix, reactions, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_matrix), intent(in) :: matrix
    type(host_array), intent(inout), target :: reactions
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fem_get_reactions_host'
    call require_lent(state, 'reactions', reactions)
    call take_integer(state, 'count', reactions%count, count_c)
    call give_extents(state, 'reactions'//c_null_char, reactions)
    if (state%status == FERRY_SUCCESS) state%status = c_fem_get_reactions_host(fem, matrix, &
        reactions%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fem_get_reactions_host

  recursive subroutine ferry_fem_get_reactions_host(fem, matrix, reactions, stat, errmsg)
    type(ferry_fem), intent(in) :: fem
    type(ferry_matrix), intent(in) :: matrix
    real(c_double), intent(inout), target :: reactions(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: reactions_c
    call lend(reactions, reactions_c)
    call do_fem_get_reactions_host(fem, matrix, reactions_c, stat, errmsg)
    call take_back(reactions, reactions_c)
  end subroutine ferry_fem_get_reactions_host

  recursive subroutine ferry_fft_create(queue, type, shape, fft, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: type
    class(*), intent(in) :: shape(..)
    type(ferry_fft), intent(inout) :: fft
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int32_t) :: ndim_c
    type(host_array), target :: shape_c
    state%name = 'ferry_fft_create'
    call take_integer(state, 'type', type, type_c)
    call take_list(state, 'shape', shape, shape_c)
    call take_integer(state, 'ndim', shape_c%count, ndim_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fft_create(queue, type_c, ndim_c, &
        shape_c%address, fft)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_create

  recursive subroutine ferry_fft_create_by_axis(queue, type, shape, kinds, fft, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: type
    class(*), intent(in) :: shape(..)
    class(*), intent(in) :: kinds(..)
    type(ferry_fft), intent(inout) :: fft
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int32_t) :: ndim_c
    type(host_array), target :: shape_c
    type(host_array), target :: kinds_c
    state%name = 'ferry_fft_create_by_axis'
    call take_integer(state, 'type', type, type_c)
    call take_list(state, 'shape', shape, shape_c)
    call take_list(state, 'kinds', kinds, kinds_c)
    call take_integer(state, 'ndim', shape_c%count, ndim_c)
    call require_same_count(state, 'kinds', kinds_c, 'shape', shape_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fft_create_by_axis(queue, type_c, ndim_c, &
        shape_c%address, kinds_c%address, fft)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_create_by_axis

  recursive subroutine ferry_fft_destroy(fft, stat, errmsg)
    type(ferry_fft), intent(inout) :: fft
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fft_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_fft_destroy(fft)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_destroy

  recursive subroutine ferry_fft_set_batch(fft, batch, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    class(*), intent(in) :: batch
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: batch_c
    state%name = 'ferry_fft_set_batch'
    call take_integer(state, 'batch', batch, batch_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fft_set_batch(fft, batch_c)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_set_batch

  recursive subroutine ferry_fft_set_signal_layout(fft, shape, offset, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    class(*), intent(in) :: shape(..)
    class(*), intent(in), optional :: offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: ndim_c
    type(host_array), target :: shape_c
    type(host_array), target :: offset_c
    state%name = 'ferry_fft_set_signal_layout'
    call take_list(state, 'shape', shape, shape_c)
    if (present(offset)) then
      call take_list(state, 'offset', offset, offset_c)
    end if
    call take_integer(state, 'ndim', shape_c%count, ndim_c)
    if (present(offset)) then
      call require_same_count(state, 'offset', offset_c, 'shape', shape_c)
    end if
    if (state%status == FERRY_SUCCESS) state%status = c_fft_set_signal_layout(fft, ndim_c, &
        shape_c%address, offset_c%address)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_set_signal_layout

  recursive subroutine ferry_fft_set_spectrum_layout(fft, shape, offset, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    class(*), intent(in) :: shape(..)
    class(*), intent(in), optional :: offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: ndim_c
    type(host_array), target :: shape_c
    type(host_array), target :: offset_c
    state%name = 'ferry_fft_set_spectrum_layout'
    call take_list(state, 'shape', shape, shape_c)
    if (present(offset)) then
      call take_list(state, 'offset', offset, offset_c)
    end if
    call take_integer(state, 'ndim', shape_c%count, ndim_c)
    if (present(offset)) then
      call require_same_count(state, 'offset', offset_c, 'shape', shape_c)
    end if
    if (state%status == FERRY_SUCCESS) state%status = c_fft_set_spectrum_layout(fft, ndim_c, &
        shape_c%address, offset_c%address)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_set_spectrum_layout

  recursive subroutine ferry_fft_set_scaling(fft, scaling, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    class(*), intent(in) :: scaling
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: scaling_c
    state%name = 'ferry_fft_set_scaling'
    call take_integer(state, 'scaling', scaling, scaling_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fft_set_scaling(fft, scaling_c)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_set_scaling

  recursive subroutine ferry_fft_set_overwrite(fft, enabled, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    class(*), intent(in) :: enabled
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: enabled_c
    state%name = 'ferry_fft_set_overwrite'
    call take_integer(state, 'enabled', enabled, enabled_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fft_set_overwrite(fft, enabled_c)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_set_overwrite

  recursive subroutine ferry_fft_get_signal_type(fft, type, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    class(*), intent(inout) :: type
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    state%name = 'ferry_fft_get_signal_type'
    type_c = 0
    call require_integer(state, 'type', type)
    if (state%status == FERRY_SUCCESS) state%status = c_fft_get_signal_type(fft, type_c)
    call require_room(state, 'type', int(type_c, c_int64_t), type)
    if (state%status == FERRY_SUCCESS) call give_integer(int(type_c, c_int64_t), type)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_get_signal_type

  recursive subroutine ferry_fft_get_spectrum_type(fft, type, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    class(*), intent(inout) :: type
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    state%name = 'ferry_fft_get_spectrum_type'
    type_c = 0
    call require_integer(state, 'type', type)
    if (state%status == FERRY_SUCCESS) state%status = c_fft_get_spectrum_type(fft, type_c)
    call require_room(state, 'type', int(type_c, c_int64_t), type)
    if (state%status == FERRY_SUCCESS) call give_integer(int(type_c, c_int64_t), type)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_get_spectrum_type

  recursive subroutine ferry_fft_forward(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    type(ferry_buffer), intent(in) :: in
    type(ferry_buffer), intent(in) :: out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fft_forward'
    if (state%status == FERRY_SUCCESS) state%status = c_fft_forward(fft, in, out)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_forward

  recursive subroutine do_fft_forward_host(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    type(host_array), intent(inout), target :: in
    type(host_array), intent(inout), target :: out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: in_type_c
    integer(c_int64_t) :: in_count_c
    integer(c_int32_t) :: out_type_c
    integer(c_int64_t) :: out_count_c
    state%name = 'ferry_fft_forward_host'
    call require_lent(state, 'in', in)
    in_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_fft_get_signal_type(fft, &
        in_type_c))
    call require_type(state, 'in', in, in_type_c)
    call require_lent(state, 'out', out)
    out_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_fft_get_spectrum_type(fft, &
        out_type_c))
    call require_type(state, 'out', out, out_type_c)
    call take_integer(state, 'in_count', in%count, in_count_c)
    call take_integer(state, 'out_count', out%count, out_count_c)
    call give_extents(state, 'in'//c_null_char, in)
    call give_extents(state, 'out'//c_null_char, out)
    if (state%status == FERRY_SUCCESS) state%status = c_fft_forward_host(fft, in%address, &
        in_count_c, out%address, out_count_c)
    call report(state, stat, errmsg)
  end subroutine do_fft_forward_host

  recursive subroutine fft_forward_host_r32_r32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_r32_r32

  recursive subroutine fft_forward_host_r32_r64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_r32_r64

  recursive subroutine fft_forward_host_r32_c32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_r32_c32

  recursive subroutine fft_forward_host_r32_c64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_r32_c64

  recursive subroutine fft_forward_host_r32_i32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_r32_i32

  recursive subroutine fft_forward_host_r32_i64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_r32_i64

  recursive subroutine fft_forward_host_r64_r32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_r64_r32

  recursive subroutine fft_forward_host_r64_r64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_r64_r64

  recursive subroutine fft_forward_host_r64_c32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_r64_c32

  recursive subroutine fft_forward_host_r64_c64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_r64_c64

  recursive subroutine fft_forward_host_r64_i32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_r64_i32

  recursive subroutine fft_forward_host_r64_i64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_r64_i64

  recursive subroutine fft_forward_host_c32_r32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_c32_r32

  recursive subroutine fft_forward_host_c32_r64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_c32_r64

  recursive subroutine fft_forward_host_c32_c32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_c32_c32

  recursive subroutine fft_forward_host_c32_c64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_c32_c64

  recursive subroutine fft_forward_host_c32_i32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_c32_i32

  recursive subroutine fft_forward_host_c32_i64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_c32_i64

  recursive subroutine fft_forward_host_c64_r32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_c64_r32

  recursive subroutine fft_forward_host_c64_r64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_c64_r64

  recursive subroutine fft_forward_host_c64_c32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_c64_c32

  recursive subroutine fft_forward_host_c64_c64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_c64_c64

  recursive subroutine fft_forward_host_c64_i32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_c64_i32

  recursive subroutine fft_forward_host_c64_i64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_c64_i64

  recursive subroutine fft_forward_host_i32_r32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_i32_r32

  recursive subroutine fft_forward_host_i32_r64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_i32_r64

  recursive subroutine fft_forward_host_i32_c32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_i32_c32

  recursive subroutine fft_forward_host_i32_c64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_i32_c64

  recursive subroutine fft_forward_host_i32_i32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_i32_i32

  recursive subroutine fft_forward_host_i32_i64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_i32_i64

  recursive subroutine fft_forward_host_i64_r32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_i64_r32

  recursive subroutine fft_forward_host_i64_r64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_i64_r64

  recursive subroutine fft_forward_host_i64_c32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_i64_c32

  recursive subroutine fft_forward_host_i64_c64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_i64_c64

  recursive subroutine fft_forward_host_i64_i32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_i64_i32

  recursive subroutine fft_forward_host_i64_i64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_forward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_forward_host_i64_i64

  recursive subroutine ferry_fft_forward_in_place(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    type(ferry_buffer), intent(in) :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fft_forward_in_place'
    if (state%status == FERRY_SUCCESS) state%status = c_fft_forward_in_place(fft, values)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_forward_in_place

  recursive subroutine do_fft_forward_in_place_host(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: values_type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fft_forward_in_place_host'
    call require_lent(state, 'values', values)
    values_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_fft_get_signal_type(fft, &
        values_type_c))
    call require_type(state, 'values', values, values_type_c)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_fft_forward_in_place_host(fft, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fft_forward_in_place_host

  recursive subroutine fft_forward_in_place_host_r32(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fft_forward_in_place_host(fft, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine fft_forward_in_place_host_r32

  recursive subroutine fft_forward_in_place_host_r64(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fft_forward_in_place_host(fft, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine fft_forward_in_place_host_r64

  recursive subroutine fft_forward_in_place_host_c32(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fft_forward_in_place_host(fft, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine fft_forward_in_place_host_c32

  recursive subroutine fft_forward_in_place_host_c64(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fft_forward_in_place_host(fft, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine fft_forward_in_place_host_c64

  recursive subroutine fft_forward_in_place_host_i32(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fft_forward_in_place_host(fft, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine fft_forward_in_place_host_i32

  recursive subroutine fft_forward_in_place_host_i64(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fft_forward_in_place_host(fft, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine fft_forward_in_place_host_i64

  recursive subroutine ferry_fft_backward(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    type(ferry_buffer), intent(in) :: in
    type(ferry_buffer), intent(in) :: out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fft_backward'
    if (state%status == FERRY_SUCCESS) state%status = c_fft_backward(fft, in, out)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_backward

  recursive subroutine do_fft_backward_host(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    type(host_array), intent(inout), target :: in
    type(host_array), intent(inout), target :: out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: in_type_c
    integer(c_int64_t) :: in_count_c
    integer(c_int32_t) :: out_type_c
    integer(c_int64_t) :: out_count_c
    state%name = 'ferry_fft_backward_host'
    call require_lent(state, 'in', in)
    in_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_fft_get_spectrum_type(fft, &
        in_type_c))
    call require_type(state, 'in', in, in_type_c)
    call require_lent(state, 'out', out)
    out_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_fft_get_signal_type(fft, &
        out_type_c))
    call require_type(state, 'out', out, out_type_c)
    call take_integer(state, 'in_count', in%count, in_count_c)
    call take_integer(state, 'out_count', out%count, out_count_c)
    call give_extents(state, 'in'//c_null_char, in)
    call give_extents(state, 'out'//c_null_char, out)
    if (state%status == FERRY_SUCCESS) state%status = c_fft_backward_host(fft, in%address, &
        in_count_c, out%address, out_count_c)
    call report(state, stat, errmsg)
  end subroutine do_fft_backward_host

  recursive subroutine fft_backward_host_r32_r32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_r32_r32

  recursive subroutine fft_backward_host_r32_r64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_r32_r64

  recursive subroutine fft_backward_host_r32_c32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_r32_c32

  recursive subroutine fft_backward_host_r32_c64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_r32_c64

  recursive subroutine fft_backward_host_r32_i32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_r32_i32

  recursive subroutine fft_backward_host_r32_i64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_r32_i64

  recursive subroutine fft_backward_host_r64_r32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_r64_r32

  recursive subroutine fft_backward_host_r64_r64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_r64_r64

  recursive subroutine fft_backward_host_r64_c32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_r64_c32

  recursive subroutine fft_backward_host_r64_c64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_r64_c64

  recursive subroutine fft_backward_host_r64_i32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_r64_i32

  recursive subroutine fft_backward_host_r64_i64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_r64_i64

  recursive subroutine fft_backward_host_c32_r32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_c32_r32

  recursive subroutine fft_backward_host_c32_r64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_c32_r64

  recursive subroutine fft_backward_host_c32_c32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_c32_c32

  recursive subroutine fft_backward_host_c32_c64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_c32_c64

  recursive subroutine fft_backward_host_c32_i32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_c32_i32

  recursive subroutine fft_backward_host_c32_i64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_c32_i64

  recursive subroutine fft_backward_host_c64_r32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_c64_r32

  recursive subroutine fft_backward_host_c64_r64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_c64_r64

  recursive subroutine fft_backward_host_c64_c32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_c64_c32

  recursive subroutine fft_backward_host_c64_c64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_c64_c64

  recursive subroutine fft_backward_host_c64_i32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_c64_i32

  recursive subroutine fft_backward_host_c64_i64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_c64_i64

  recursive subroutine fft_backward_host_i32_r32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_i32_r32

  recursive subroutine fft_backward_host_i32_r64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_i32_r64

  recursive subroutine fft_backward_host_i32_c32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_i32_c32

  recursive subroutine fft_backward_host_i32_c64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_i32_c64

  recursive subroutine fft_backward_host_i32_i32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_i32_i32

  recursive subroutine fft_backward_host_i32_i64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_i32_i64

  recursive subroutine fft_backward_host_i64_r32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_i64_r32

  recursive subroutine fft_backward_host_i64_r64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_i64_r64

  recursive subroutine fft_backward_host_i64_c32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_i64_c32

  recursive subroutine fft_backward_host_i64_c64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_i64_c64

  recursive subroutine fft_backward_host_i64_i32(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_i64_i32

  recursive subroutine fft_backward_host_i64_i64(fft, in, out, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_fft_backward_host(fft, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine fft_backward_host_i64_i64

  recursive subroutine ferry_fft_backward_in_place(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    type(ferry_buffer), intent(in) :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fft_backward_in_place'
    if (state%status == FERRY_SUCCESS) state%status = c_fft_backward_in_place(fft, values)
    call report(state, stat, errmsg)
  end subroutine ferry_fft_backward_in_place

  recursive subroutine do_fft_backward_in_place_host(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: values_type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fft_backward_in_place_host'
    call require_lent(state, 'values', values)
    values_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_fft_get_signal_type(fft, &
        values_type_c))
    call require_type(state, 'values', values, values_type_c)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_fft_backward_in_place_host(fft, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fft_backward_in_place_host

  recursive subroutine fft_backward_in_place_host_r32(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_float), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fft_backward_in_place_host(fft, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine fft_backward_in_place_host_r32

  recursive subroutine fft_backward_in_place_host_r64(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fft_backward_in_place_host(fft, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine fft_backward_in_place_host_r64

  recursive subroutine fft_backward_in_place_host_c32(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_float_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fft_backward_in_place_host(fft, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine fft_backward_in_place_host_c32

  recursive subroutine fft_backward_in_place_host_c64(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    complex(c_double_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fft_backward_in_place_host(fft, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine fft_backward_in_place_host_c64

  recursive subroutine fft_backward_in_place_host_i32(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int32_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fft_backward_in_place_host(fft, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine fft_backward_in_place_host_i32

  recursive subroutine fft_backward_in_place_host_i64(fft, values, stat, errmsg)
    type(ferry_fft), intent(in) :: fft
    integer(c_int64_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_fft_backward_in_place_host(fft, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine fft_backward_in_place_host_i64

  recursive subroutine ferry_fit_create(queue, names, model, fit, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    character(len=*), intent(in) :: names
    character(len=*), intent(in) :: model
    type(ferry_fit), intent(inout) :: fit
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: names_c
    character(kind=c_char, len=:), allocatable :: model_c
    state%name = 'ferry_fit_create'
    call take_text(names, names_c)
    call take_text(model, model_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fit_create(queue, names_c, model_c, fit)
    call report(state, stat, errmsg)
  end subroutine ferry_fit_create

  recursive subroutine ferry_fit_destroy(fit, stat, errmsg)
    type(ferry_fit), intent(inout) :: fit
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_fit_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_fit_destroy(fit)
    call report(state, stat, errmsg)
  end subroutine ferry_fit_destroy

  recursive subroutine do_fit_add_histogram(fit, data, t0, bin_width, first_bin, end_bin, map, &
      stat, errmsg)
    type(ferry_fit), intent(in) :: fit
    type(host_array), intent(inout), target :: data
    real(c_double), intent(in) :: t0
    real(c_double), intent(in) :: bin_width
    class(*), intent(in) :: first_bin
    class(*), intent(in) :: end_bin
    class(*), intent(in) :: map(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    integer(c_int32_t) :: first_bin_c
    integer(c_int32_t) :: end_bin_c
    type(host_array), target :: map_c
    integer(c_int32_t) :: map_count_c
    state%name = 'ferry_fit_add_histogram'
    call require_lent(state, 'data', data)
    call take_index(state, 'first_bin', first_bin, first_bin_c)
    call take_index(state, 'end_bin', end_bin, end_bin_c)
    call take_index_list(state, 'map', map, map_c)
    call take_integer(state, 'count', data%count, count_c)
    call take_integer(state, 'map_count', map_c%count, map_count_c)
    call give_extents(state, 'data'//c_null_char, data)
    if (state%status == FERRY_SUCCESS) state%status = c_fit_add_histogram(fit, data%address, &
        count_c, t0, bin_width, first_bin_c, end_bin_c, map_c%address, map_count_c)
    call report(state, stat, errmsg)
  end subroutine do_fit_add_histogram

  recursive subroutine ferry_fit_add_histogram(fit, data, t0, bin_width, first_bin, end_bin, map, &
      stat, errmsg)
    type(ferry_fit), intent(in) :: fit
    real(c_double), intent(in), target :: data(..)
    real(c_double), intent(in) :: t0
    real(c_double), intent(in) :: bin_width
    class(*), intent(in) :: first_bin
    class(*), intent(in) :: end_bin
    class(*), intent(in) :: map(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: data_c
    call lend(data, data_c)
    call do_fit_add_histogram(fit, data_c, t0, bin_width, first_bin, end_bin, map, stat, errmsg)
  end subroutine ferry_fit_add_histogram

  recursive subroutine do_fit_set_errors(fit, histogram, errors, stat, errmsg)
    type(ferry_fit), intent(in) :: fit
    class(*), intent(in) :: histogram
    type(host_array), intent(inout), target :: errors
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: histogram_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fit_set_errors'
    call take_index(state, 'histogram', histogram, histogram_c)
    call require_lent(state, 'errors', errors)
    call take_integer(state, 'count', errors%count, count_c)
    call give_extents(state, 'errors'//c_null_char, errors)
    if (state%status == FERRY_SUCCESS) state%status = c_fit_set_errors(fit, histogram_c, &
        errors%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_fit_set_errors

  recursive subroutine ferry_fit_set_errors(fit, histogram, errors, stat, errmsg)
    type(ferry_fit), intent(in) :: fit
    class(*), intent(in) :: histogram
    real(c_double), intent(in), target :: errors(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: errors_c
    call lend(errors, errors_c)
    call do_fit_set_errors(fit, histogram, errors_c, stat, errmsg)
  end subroutine ferry_fit_set_errors

  recursive subroutine ferry_fit_set_statistic(fit, statistic, stat, errmsg)
    type(ferry_fit), intent(in) :: fit
    class(*), intent(in) :: statistic
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: statistic_c
    state%name = 'ferry_fit_set_statistic'
    call take_integer(state, 'statistic', statistic, statistic_c)
    if (state%status == FERRY_SUCCESS) state%status = c_fit_set_statistic(fit, statistic_c)
    call report(state, stat, errmsg)
  end subroutine ferry_fit_set_statistic

  recursive subroutine do_fit_evaluate(fit, parameters, value, stat, errmsg)
    type(ferry_fit), intent(in) :: fit
    type(host_array), intent(inout), target :: parameters
    real(c_double), intent(inout) :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_fit_evaluate'
    call require_lent(state, 'parameters', parameters)
    call take_integer(state, 'count', parameters%count, count_c)
    call give_extents(state, 'parameters'//c_null_char, parameters)
    if (state%status == FERRY_SUCCESS) state%status = c_fit_evaluate(fit, parameters%address, &
        count_c, value)
    call report(state, stat, errmsg)
  end subroutine do_fit_evaluate

  recursive subroutine ferry_fit_evaluate(fit, parameters, value, stat, errmsg)
    type(ferry_fit), intent(in) :: fit
    real(c_double), intent(in), target :: parameters(..)
    real(c_double), intent(inout) :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: parameters_c
    call lend(parameters, parameters_c)
    call do_fit_evaluate(fit, parameters_c, value, stat, errmsg)
  end subroutine ferry_fit_evaluate

  recursive subroutine do_fit_evaluate_sets(fit, parameters, values, stat, errmsg)
    type(ferry_fit), intent(in) :: fit
    type(host_array), intent(inout), target :: parameters
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    integer(c_int64_t) :: set_count_c
    state%name = 'ferry_fit_evaluate_sets'
    call require_lent(state, 'parameters', parameters)
    call require_lent(state, 'values', values)
    call take_integer(state, 'count', parameters%count, count_c)
    call take_integer(state, 'set_count', values%count, set_count_c)
    call give_extents(state, 'parameters'//c_null_char, parameters)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_fit_evaluate_sets(fit, parameters%address, &
        count_c, values%address, set_count_c)
    call report(state, stat, errmsg)
  end subroutine do_fit_evaluate_sets

  recursive subroutine ferry_fit_evaluate_sets(fit, parameters, values, stat, errmsg)
    type(ferry_fit), intent(in) :: fit
    real(c_double), intent(in), target :: parameters(..)
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: parameters_c, values_c
    call lend(parameters, parameters_c)
    call lend(values, values_c)
    call do_fit_evaluate_sets(fit, parameters_c, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine ferry_fit_evaluate_sets

  recursive subroutine ferry_program_create(queue, source, options, program, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    character(len=*), intent(in) :: source
    character(len=*), intent(in) :: options
    type(ferry_program), intent(inout) :: program
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: source_c
    character(kind=c_char, len=:), allocatable :: options_c
    state%name = 'ferry_program_create'
    call take_text(source, source_c)
    call take_text(options, options_c)
    if (state%status == FERRY_SUCCESS) state%status = c_program_create(queue, source_c, options_c, &
        program)
    call report(state, stat, errmsg)
  end subroutine ferry_program_create

  recursive subroutine ferry_program_create_from_file(queue, path, options, program, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    character(len=*), intent(in) :: path
    character(len=*), intent(in) :: options
    type(ferry_program), intent(inout) :: program
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: path_c
    character(kind=c_char, len=:), allocatable :: options_c
    state%name = 'ferry_program_create_from_file'
    call take_text(path, path_c)
    call take_text(options, options_c)
    if (state%status == FERRY_SUCCESS) state%status = c_program_create_from_file(queue, path_c, &
        options_c, program)
    call report(state, stat, errmsg)
  end subroutine ferry_program_create_from_file

  recursive subroutine ferry_program_create_from_binary(queue, path, program, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    character(len=*), intent(in) :: path
    type(ferry_program), intent(inout) :: program
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: path_c
    state%name = 'ferry_program_create_from_binary'
    call take_text(path, path_c)
    if (state%status == FERRY_SUCCESS) state%status = c_program_create_from_binary(queue, path_c, &
        program)
    call report(state, stat, errmsg)
  end subroutine ferry_program_create_from_binary

  recursive subroutine ferry_program_destroy(program, stat, errmsg)
    type(ferry_program), intent(inout) :: program
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_program_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_program_destroy(program)
    call report(state, stat, errmsg)
  end subroutine ferry_program_destroy

  recursive subroutine ferry_program_save_binary(program, path, stat, errmsg)
    type(ferry_program), intent(in) :: program
    character(len=*), intent(in) :: path
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: path_c
    state%name = 'ferry_program_save_binary'
    call take_text(path, path_c)
    if (state%status == FERRY_SUCCESS) state%status = c_program_save_binary(program, path_c)
    call report(state, stat, errmsg)
  end subroutine ferry_program_save_binary

  recursive subroutine ferry_program_get_log(program, log, stat, errmsg)
    type(ferry_program), intent(in) :: program
    character(len=*), intent(inout) :: log
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(c_ptr) :: log_c
    state%name = 'ferry_program_get_log'
    if (state%status == FERRY_SUCCESS) state%status = c_program_get_log(program, log_c)
    if (state%status == FERRY_SUCCESS) call give_text(log_c, log)
    call report(state, stat, errmsg)
  end subroutine ferry_program_get_log

  recursive subroutine ferry_kernel_create(program, name, kernel, stat, errmsg)
    type(ferry_program), intent(in) :: program
    character(len=*), intent(in) :: name
    type(ferry_kernel), intent(inout) :: kernel
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: name_c
    state%name = 'ferry_kernel_create'
    call take_text(name, name_c)
    if (state%status == FERRY_SUCCESS) state%status = c_kernel_create(program, name_c, kernel)
    call report(state, stat, errmsg)
  end subroutine ferry_kernel_create

  recursive subroutine ferry_kernel_destroy(kernel, stat, errmsg)
    type(ferry_kernel), intent(inout) :: kernel
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_kernel_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_kernel_destroy(kernel)
    call report(state, stat, errmsg)
  end subroutine ferry_kernel_destroy

  recursive subroutine ferry_kernel_set_buffer(kernel, argument, buffer, stat, errmsg)
    type(ferry_kernel), intent(in) :: kernel
    class(*), intent(in) :: argument
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: argument_c
    state%name = 'ferry_kernel_set_buffer'
    call take_index(state, 'argument', argument, argument_c)
    if (state%status == FERRY_SUCCESS) state%status = c_kernel_set_buffer(kernel, argument_c, &
        buffer)
    call report(state, stat, errmsg)
  end subroutine ferry_kernel_set_buffer

  recursive subroutine do_kernel_set_value(kernel, argument, value, stat, errmsg)
    type(ferry_kernel), intent(in) :: kernel
    class(*), intent(in) :: argument
    type(host_array), intent(inout), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: argument_c
    integer(c_int32_t) :: type_c
    state%name = 'ferry_kernel_set_value'
    call take_index(state, 'argument', argument, argument_c)
    type_c = value%type
    if (state%status == FERRY_SUCCESS) state%status = c_kernel_set_value(kernel, argument_c, &
        type_c, value%address)
    call report(state, stat, errmsg)
  end subroutine do_kernel_set_value

  recursive subroutine kernel_set_value_r32(kernel, argument, value, stat, errmsg)
    type(ferry_kernel), intent(in) :: kernel
    class(*), intent(in) :: argument
    real(c_float), intent(in), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_kernel_set_value(kernel, argument, value_c, stat, errmsg)
  end subroutine kernel_set_value_r32

  recursive subroutine kernel_set_value_r64(kernel, argument, value, stat, errmsg)
    type(ferry_kernel), intent(in) :: kernel
    class(*), intent(in) :: argument
    real(c_double), intent(in), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_kernel_set_value(kernel, argument, value_c, stat, errmsg)
  end subroutine kernel_set_value_r64

  recursive subroutine kernel_set_value_c32(kernel, argument, value, stat, errmsg)
    type(ferry_kernel), intent(in) :: kernel
    class(*), intent(in) :: argument
    complex(c_float_complex), intent(in), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_kernel_set_value(kernel, argument, value_c, stat, errmsg)
  end subroutine kernel_set_value_c32

  recursive subroutine kernel_set_value_c64(kernel, argument, value, stat, errmsg)
    type(ferry_kernel), intent(in) :: kernel
    class(*), intent(in) :: argument
    complex(c_double_complex), intent(in), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_kernel_set_value(kernel, argument, value_c, stat, errmsg)
  end subroutine kernel_set_value_c64

  recursive subroutine kernel_set_value_i32(kernel, argument, value, stat, errmsg)
    type(ferry_kernel), intent(in) :: kernel
    class(*), intent(in) :: argument
    integer(c_int32_t), intent(in), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_kernel_set_value(kernel, argument, value_c, stat, errmsg)
  end subroutine kernel_set_value_i32

  recursive subroutine kernel_set_value_i64(kernel, argument, value, stat, errmsg)
    type(ferry_kernel), intent(in) :: kernel
    class(*), intent(in) :: argument
    integer(c_int64_t), intent(in), target :: value
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: value_c
    call describe(value, value_c)
    call do_kernel_set_value(kernel, argument, value_c, stat, errmsg)
  end subroutine kernel_set_value_i64

  recursive subroutine ferry_kernel_launch(queue, kernel, shape, group_shape, offset, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_kernel), intent(in) :: kernel
    class(*), intent(in) :: shape(..)
    class(*), intent(in), optional :: group_shape(..)
    class(*), intent(in), optional :: offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: ndim_c
    type(host_array), target :: shape_c
    type(host_array), target :: group_shape_c
    type(host_array), target :: offset_c
    state%name = 'ferry_kernel_launch'
    call take_list(state, 'shape', shape, shape_c)
    if (present(group_shape)) then
      call take_list(state, 'group_shape', group_shape, group_shape_c)
    end if
    if (present(offset)) then
      call take_list(state, 'offset', offset, offset_c)
    end if
    call take_integer(state, 'ndim', shape_c%count, ndim_c)
    if (present(group_shape)) then
      call require_same_count(state, 'group_shape', group_shape_c, 'shape', shape_c)
    end if
    if (present(offset)) then
      call require_same_count(state, 'offset', offset_c, 'shape', shape_c)
    end if
    if (state%status == FERRY_SUCCESS) state%status = c_kernel_launch(queue, kernel, ndim_c, &
        shape_c%address, group_shape_c%address, offset_c%address)
    call report(state, stat, errmsg)
  end subroutine ferry_kernel_launch

  recursive subroutine ferry_market_read_matrix(queue, path, components, base, matrix, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    character(len=*), intent(in) :: path
    class(*), intent(in) :: components
    class(*), intent(in) :: base
    type(ferry_matrix), intent(inout) :: matrix
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: path_c
    integer(c_int32_t) :: components_c
    integer(c_int32_t) :: base_c
    state%name = 'ferry_market_read_matrix'
    call take_text(path, path_c)
    call take_integer(state, 'components', components, components_c)
    call take_integer(state, 'base', base, base_c)
    if (state%status == FERRY_SUCCESS) state%status = c_market_read_matrix(queue, path_c, &
        components_c, base_c, matrix)
    call report(state, stat, errmsg)
  end subroutine ferry_market_read_matrix

  recursive subroutine ferry_market_write_matrix(matrix, path, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    character(len=*), intent(in) :: path
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: path_c
    state%name = 'ferry_market_write_matrix'
    call take_text(path, path_c)
    if (state%status == FERRY_SUCCESS) state%status = c_market_write_matrix(matrix, path_c)
    call report(state, stat, errmsg)
  end subroutine ferry_market_write_matrix

  recursive subroutine ferry_market_get_shape(path, rows, columns, stat, errmsg)
    character(len=*), intent(in) :: path
    class(*), intent(inout) :: rows
    class(*), intent(inout) :: columns
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: path_c
    integer(c_int64_t) :: rows_c
    integer(c_int64_t) :: columns_c
    state%name = 'ferry_market_get_shape'
    call take_text(path, path_c)
    rows_c = 0
    call require_integer(state, 'rows', rows)
    columns_c = 0
    call require_integer(state, 'columns', columns)
    if (state%status == FERRY_SUCCESS) state%status = c_market_get_shape(path_c, rows_c, columns_c)
    call require_room(state, 'rows', int(rows_c, c_int64_t), rows)
    call require_room(state, 'columns', int(columns_c, c_int64_t), columns)
    if (state%status == FERRY_SUCCESS) call give_integer(int(rows_c, c_int64_t), rows)
    if (state%status == FERRY_SUCCESS) call give_integer(int(columns_c, c_int64_t), columns)
    call report(state, stat, errmsg)
  end subroutine ferry_market_get_shape

  recursive subroutine ferry_market_read_array(queue, path, rows, columns, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    character(len=*), intent(in) :: path
    class(*), intent(in) :: rows
    class(*), intent(in) :: columns
    type(ferry_buffer), intent(in) :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: path_c
    integer(c_int64_t) :: rows_c
    integer(c_int64_t) :: columns_c
    state%name = 'ferry_market_read_array'
    call take_text(path, path_c)
    call take_integer(state, 'rows', rows, rows_c)
    call take_integer(state, 'columns', columns, columns_c)
    if (state%status == FERRY_SUCCESS) state%status = c_market_read_array(queue, path_c, rows_c, &
        columns_c, values)
    call report(state, stat, errmsg)
  end subroutine ferry_market_read_array

  recursive subroutine do_market_read_array_host(path, rows, columns, values, stat, errmsg)
    character(len=*), intent(in) :: path
    class(*), intent(in) :: rows
    class(*), intent(in) :: columns
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: path_c
    integer(c_int64_t) :: rows_c
    integer(c_int64_t) :: columns_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_market_read_array_host'
    call take_text(path, path_c)
    call take_integer(state, 'rows', rows, rows_c)
    call take_integer(state, 'columns', columns, columns_c)
    call require_lent(state, 'values', values)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_market_read_array_host(path_c, rows_c, &
        columns_c, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_market_read_array_host

  recursive subroutine ferry_market_read_array_host(path, rows, columns, values, stat, errmsg)
    character(len=*), intent(in) :: path
    class(*), intent(in) :: rows
    class(*), intent(in) :: columns
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_market_read_array_host(path, rows, columns, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine ferry_market_read_array_host

  recursive subroutine ferry_market_write_array(queue, path, rows, columns, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    character(len=*), intent(in) :: path
    class(*), intent(in) :: rows
    class(*), intent(in) :: columns
    type(ferry_buffer), intent(in) :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: path_c
    integer(c_int64_t) :: rows_c
    integer(c_int64_t) :: columns_c
    state%name = 'ferry_market_write_array'
    call take_text(path, path_c)
    call take_integer(state, 'rows', rows, rows_c)
    call take_integer(state, 'columns', columns, columns_c)
    if (state%status == FERRY_SUCCESS) state%status = c_market_write_array(queue, path_c, rows_c, &
        columns_c, values)
    call report(state, stat, errmsg)
  end subroutine ferry_market_write_array

  recursive subroutine do_market_write_array_host(path, rows, columns, values, stat, errmsg)
    character(len=*), intent(in) :: path
    class(*), intent(in) :: rows
    class(*), intent(in) :: columns
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: path_c
    integer(c_int64_t) :: rows_c
    integer(c_int64_t) :: columns_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_market_write_array_host'
    call take_text(path, path_c)
    call take_integer(state, 'rows', rows, rows_c)
    call take_integer(state, 'columns', columns, columns_c)
    call require_lent(state, 'values', values)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_market_write_array_host(path_c, rows_c, &
        columns_c, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_market_write_array_host

  recursive subroutine ferry_market_write_array_host(path, rows, columns, values, stat, errmsg)
    character(len=*), intent(in) :: path
    class(*), intent(in) :: rows
    class(*), intent(in) :: columns
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_market_write_array_host(path, rows, columns, values_c, stat, errmsg)
  end subroutine ferry_market_write_array_host

  recursive subroutine ferry_slab_create(material, z_low, z_high, slab, stat, errmsg)
    class(*), intent(in) :: material
    real(c_double), intent(in) :: z_low
    real(c_double), intent(in) :: z_high
    type(ferry_slab), intent(inout) :: slab
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: material_c
    state%name = 'ferry_slab_create'
    call take_integer(state, 'material', material, material_c)
    if (state%status == FERRY_SUCCESS) state%status = c_slab_create(material_c, z_low, z_high, slab)
    call report(state, stat, errmsg)
  end subroutine ferry_slab_create

  recursive subroutine do_slab_create_custom(atomic_number, atomic_mass, density, &
      radiation_length, excitation_energy, coefficients, z_low, z_high, slab, stat, errmsg)
    real(c_double), intent(in) :: atomic_number
    real(c_double), intent(in) :: atomic_mass
    real(c_double), intent(in) :: density
    real(c_double), intent(in) :: radiation_length
    real(c_double), intent(in) :: excitation_energy
    type(host_array), intent(inout), target :: coefficients
    real(c_double), intent(in) :: z_low
    real(c_double), intent(in) :: z_high
    type(ferry_slab), intent(inout) :: slab
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_slab_create_custom'
    call require_lent(state, 'coefficients', coefficients)
    call require_count(state, 'coefficients', coefficients, 4_c_int64_t)
    if (state%status == FERRY_SUCCESS) state%status = c_slab_create_custom(atomic_number, &
        atomic_mass, density, radiation_length, excitation_energy, coefficients%address, z_low, &
        z_high, slab)
    call report(state, stat, errmsg)
  end subroutine do_slab_create_custom

  recursive subroutine ferry_slab_create_custom(atomic_number, atomic_mass, density, &
      radiation_length, excitation_energy, coefficients, z_low, z_high, slab, stat, errmsg)
    real(c_double), intent(in) :: atomic_number
    real(c_double), intent(in) :: atomic_mass
    real(c_double), intent(in) :: density
    real(c_double), intent(in) :: radiation_length
    real(c_double), intent(in) :: excitation_energy
    real(c_double), intent(in), target :: coefficients(..)
    real(c_double), intent(in) :: z_low
    real(c_double), intent(in) :: z_high
    type(ferry_slab), intent(inout) :: slab
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: coefficients_c
    call lend(coefficients, coefficients_c)
    call do_slab_create_custom(atomic_number, atomic_mass, density, radiation_length, &
        excitation_energy, coefficients_c, z_low, z_high, slab, stat, errmsg)
  end subroutine ferry_slab_create_custom

  recursive subroutine ferry_slab_destroy(slab, stat, errmsg)
    type(ferry_slab), intent(inout) :: slab
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_slab_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_slab_destroy(slab)
    call report(state, stat, errmsg)
  end subroutine ferry_slab_destroy

  recursive subroutine ferry_slab_set_effect(slab, effect, enabled, stat, errmsg)
    type(ferry_slab), intent(in) :: slab
    class(*), intent(in) :: effect
    class(*), intent(in) :: enabled
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: effect_c
    integer(c_int32_t) :: enabled_c
    state%name = 'ferry_slab_set_effect'
    call take_integer(state, 'effect', effect, effect_c)
    call take_integer(state, 'enabled', enabled, enabled_c)
    if (state%status == FERRY_SUCCESS) state%status = c_slab_set_effect(slab, effect_c, enabled_c)
    call report(state, stat, errmsg)
  end subroutine ferry_slab_set_effect

  recursive subroutine ferry_slab_set_threshold(slab, energy, stat, errmsg)
    type(ferry_slab), intent(in) :: slab
    real(c_double), intent(in) :: energy
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_slab_set_threshold'
    if (state%status == FERRY_SUCCESS) state%status = c_slab_set_threshold(slab, energy)
    call report(state, stat, errmsg)
  end subroutine ferry_slab_set_threshold

  recursive subroutine ferry_slab_set_seed(slab, seed, stat, errmsg)
    type(ferry_slab), intent(in) :: slab
    class(*), intent(in) :: seed
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: seed_c
    state%name = 'ferry_slab_set_seed'
    call take_integer(state, 'seed', seed, seed_c)
    if (state%status == FERRY_SUCCESS) state%status = c_slab_set_seed(slab, seed_c)
    call report(state, stat, errmsg)
  end subroutine ferry_slab_set_seed

  recursive subroutine ferry_slab_step(slab, particles, dt, first_step, step_count, stat, errmsg)
    type(ferry_slab), intent(in) :: slab
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in) :: dt
    class(*), intent(in) :: first_step
    class(*), intent(in) :: step_count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: first_step_c
    integer(c_int64_t) :: step_count_c
    state%name = 'ferry_slab_step'
    call take_integer(state, 'first_step', first_step, first_step_c)
    call take_integer(state, 'step_count', step_count, step_count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_slab_step(slab, particles, dt, &
        first_step_c, step_count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_slab_step

  recursive subroutine ferry_slab_count_fates(slab, particles, inside, out, stopped, stat, errmsg)
    type(ferry_slab), intent(in) :: slab
    type(ferry_particles), intent(in) :: particles
    class(*), intent(inout) :: inside
    class(*), intent(inout) :: out
    class(*), intent(inout) :: stopped
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: inside_c
    integer(c_int64_t) :: out_c
    integer(c_int64_t) :: stopped_c
    state%name = 'ferry_slab_count_fates'
    inside_c = 0
    call require_integer(state, 'inside', inside)
    out_c = 0
    call require_integer(state, 'out', out)
    stopped_c = 0
    call require_integer(state, 'stopped', stopped)
    if (state%status == FERRY_SUCCESS) state%status = c_slab_count_fates(slab, particles, &
        inside_c, out_c, stopped_c)
    call require_room(state, 'inside', int(inside_c, c_int64_t), inside)
    call require_room(state, 'out', int(out_c, c_int64_t), out)
    call require_room(state, 'stopped', int(stopped_c, c_int64_t), stopped)
    if (state%status == FERRY_SUCCESS) call give_integer(int(inside_c, c_int64_t), inside)
    if (state%status == FERRY_SUCCESS) call give_integer(int(out_c, c_int64_t), out)
    if (state%status == FERRY_SUCCESS) call give_integer(int(stopped_c, c_int64_t), stopped)
    call report(state, stat, errmsg)
  end subroutine ferry_slab_count_fates

  recursive subroutine ferry_slab_partition(slab, particles, inside, out, stopped, stat, errmsg)
    type(ferry_slab), intent(in) :: slab
    type(ferry_particles), intent(in) :: particles
    class(*), intent(inout) :: inside
    class(*), intent(inout) :: out
    class(*), intent(inout) :: stopped
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: inside_c
    integer(c_int64_t) :: out_c
    integer(c_int64_t) :: stopped_c
    state%name = 'ferry_slab_partition'
    inside_c = 0
    call require_integer(state, 'inside', inside)
    out_c = 0
    call require_integer(state, 'out', out)
    stopped_c = 0
    call require_integer(state, 'stopped', stopped)
    if (state%status == FERRY_SUCCESS) state%status = c_slab_partition(slab, particles, inside_c, &
        out_c, stopped_c)
    call require_room(state, 'inside', int(inside_c, c_int64_t), inside)
    call require_room(state, 'out', int(out_c, c_int64_t), out)
    call require_room(state, 'stopped', int(stopped_c, c_int64_t), stopped)
    if (state%status == FERRY_SUCCESS) call give_integer(int(inside_c, c_int64_t), inside)
    if (state%status == FERRY_SUCCESS) call give_integer(int(out_c, c_int64_t), out)
    if (state%status == FERRY_SUCCESS) call give_integer(int(stopped_c, c_int64_t), stopped)
    call report(state, stat, errmsg)
  end subroutine ferry_slab_partition

  recursive subroutine ferry_matrix_set_coordinates(matrix, dimensions, coordinates, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: dimensions
    type(ferry_buffer), intent(in) :: coordinates
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: dimensions_c
    state%name = 'ferry_matrix_set_coordinates'
    call take_integer(state, 'dimensions', dimensions, dimensions_c)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_set_coordinates(matrix, &
        dimensions_c, coordinates)
    call report(state, stat, errmsg)
  end subroutine ferry_matrix_set_coordinates

  recursive subroutine do_matrix_set_coordinates_host(matrix, dimensions, coordinates, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: dimensions
    type(host_array), intent(inout), target :: coordinates
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: dimensions_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_matrix_set_coordinates_host'
    call take_integer(state, 'dimensions', dimensions, dimensions_c)
    call require_lent(state, 'coordinates', coordinates)
    call take_integer(state, 'count', coordinates%count, count_c)
    call give_extents(state, 'coordinates'//c_null_char, coordinates)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_set_coordinates_host(matrix, &
        dimensions_c, coordinates%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_matrix_set_coordinates_host

  recursive subroutine ferry_matrix_set_coordinates_host(matrix, dimensions, coordinates, stat, &
      errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: dimensions
    real(c_double), intent(in), target :: coordinates(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: coordinates_c
    call lend(coordinates, coordinates_c)
    call do_matrix_set_coordinates_host(matrix, dimensions, coordinates_c, stat, errmsg)
  end subroutine ferry_matrix_set_coordinates_host

  recursive subroutine ferry_matrix_set_near_null_space(matrix, vector_count, vectors, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: vector_count
    type(ferry_buffer), intent(in) :: vectors
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: vector_count_c
    state%name = 'ferry_matrix_set_near_null_space'
    call take_integer(state, 'vector_count', vector_count, vector_count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_set_near_null_space(matrix, &
        vector_count_c, vectors)
    call report(state, stat, errmsg)
  end subroutine ferry_matrix_set_near_null_space

  recursive subroutine do_matrix_set_near_null_space_host(matrix, vector_count, vectors, stat, &
      errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: vector_count
    type(host_array), intent(inout), target :: vectors
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: vector_count_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_matrix_set_near_null_space_host'
    call take_integer(state, 'vector_count', vector_count, vector_count_c)
    call require_lent(state, 'vectors', vectors)
    call take_integer(state, 'count', vectors%count, count_c)
    call give_extents(state, 'vectors'//c_null_char, vectors)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_set_near_null_space_host(matrix, &
        vector_count_c, vectors%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_matrix_set_near_null_space_host

  recursive subroutine ferry_matrix_set_near_null_space_host(matrix, vector_count, vectors, stat, &
      errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: vector_count
    real(c_double), intent(in), target :: vectors(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: vectors_c
    call lend(vectors, vectors_c)
    call do_matrix_set_near_null_space_host(matrix, vector_count, vectors_c, stat, errmsg)
  end subroutine ferry_matrix_set_near_null_space_host

  recursive subroutine ferry_ode_create(queue, type, state_count, input_count, source, ode, stat, &
      errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: type
    class(*), intent(in) :: state_count
    class(*), intent(in) :: input_count
    character(len=*), intent(in) :: source
    type(ferry_ode), intent(inout) :: ode
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: state_count_c
    integer(c_int64_t) :: input_count_c
    character(kind=c_char, len=:), allocatable :: source_c
    state%name = 'ferry_ode_create'
    call take_integer(state, 'type', type, type_c)
    call take_integer(state, 'state_count', state_count, state_count_c)
    call take_integer(state, 'input_count', input_count, input_count_c)
    call take_text(source, source_c)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_create(queue, type_c, state_count_c, &
        input_count_c, source_c, ode)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_create

  recursive subroutine ferry_ode_destroy(ode, stat, errmsg)
    type(ferry_ode), intent(inout) :: ode
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_ode_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_ode_destroy(ode)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_destroy

  recursive subroutine ferry_ode_get_type(ode, type, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    class(*), intent(inout) :: type
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    state%name = 'ferry_ode_get_type'
    type_c = 0
    call require_integer(state, 'type', type)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_get_type(ode, type_c)
    call require_room(state, 'type', int(type_c, c_int64_t), type)
    if (state%status == FERRY_SUCCESS) call give_integer(int(type_c, c_int64_t), type)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_get_type

  recursive subroutine ferry_ode_set_member_count(ode, count, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_ode_set_member_count'
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_set_member_count(ode, count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_set_member_count

  recursive subroutine ferry_ode_set_parameters(ode, name, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    character(len=*), intent(in) :: name
    type(ferry_buffer), intent(in) :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: name_c
    state%name = 'ferry_ode_set_parameters'
    call take_text(name, name_c)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_set_parameters(ode, name_c, values)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_set_parameters

  recursive subroutine do_ode_set_parameters_host(ode, name, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    character(len=*), intent(in) :: name
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: name_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_ode_set_parameters_host'
    call take_text(name, name_c)
    call require_lent(state, 'values', values)
    type_c = values%type
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_set_parameters_host(ode, name_c, &
        type_c, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_ode_set_parameters_host

  recursive subroutine ode_set_parameters_host_r32(ode, name, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    character(len=*), intent(in) :: name
    real(c_float), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_ode_set_parameters_host(ode, name, values_c, stat, errmsg)
  end subroutine ode_set_parameters_host_r32

  recursive subroutine ode_set_parameters_host_r64(ode, name, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    character(len=*), intent(in) :: name
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_ode_set_parameters_host(ode, name, values_c, stat, errmsg)
  end subroutine ode_set_parameters_host_r64

  recursive subroutine ode_set_parameters_host_c32(ode, name, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    character(len=*), intent(in) :: name
    complex(c_float_complex), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_ode_set_parameters_host(ode, name, values_c, stat, errmsg)
  end subroutine ode_set_parameters_host_c32

  recursive subroutine ode_set_parameters_host_c64(ode, name, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    character(len=*), intent(in) :: name
    complex(c_double_complex), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_ode_set_parameters_host(ode, name, values_c, stat, errmsg)
  end subroutine ode_set_parameters_host_c64

  recursive subroutine ode_set_parameters_host_i32(ode, name, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    character(len=*), intent(in) :: name
    integer(c_int32_t), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_ode_set_parameters_host(ode, name, values_c, stat, errmsg)
  end subroutine ode_set_parameters_host_i32

  recursive subroutine ode_set_parameters_host_i64(ode, name, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    character(len=*), intent(in) :: name
    integer(c_int64_t), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_ode_set_parameters_host(ode, name, values_c, stat, errmsg)
  end subroutine ode_set_parameters_host_i64

  recursive subroutine ferry_ode_set_inputs(ode, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    type(ferry_buffer), intent(in) :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_ode_set_inputs'
    if (state%status == FERRY_SUCCESS) state%status = c_ode_set_inputs(ode, values)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_set_inputs

  recursive subroutine do_ode_set_inputs_host(ode, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: values_type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_ode_set_inputs_host'
    call require_lent(state, 'values', values)
    values_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_ode_get_type(ode, values_type_c))
    call require_type(state, 'values', values, values_type_c)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_set_inputs_host(ode, values%address, &
        count_c)
    call report(state, stat, errmsg)
  end subroutine do_ode_set_inputs_host

  recursive subroutine ode_set_inputs_host_r32(ode, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_float), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_ode_set_inputs_host(ode, values_c, stat, errmsg)
  end subroutine ode_set_inputs_host_r32

  recursive subroutine ode_set_inputs_host_r64(ode, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_ode_set_inputs_host(ode, values_c, stat, errmsg)
  end subroutine ode_set_inputs_host_r64

  recursive subroutine ode_set_inputs_host_c32(ode, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    complex(c_float_complex), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_ode_set_inputs_host(ode, values_c, stat, errmsg)
  end subroutine ode_set_inputs_host_c32

  recursive subroutine ode_set_inputs_host_c64(ode, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    complex(c_double_complex), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_ode_set_inputs_host(ode, values_c, stat, errmsg)
  end subroutine ode_set_inputs_host_c64

  recursive subroutine ode_set_inputs_host_i32(ode, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    integer(c_int32_t), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_ode_set_inputs_host(ode, values_c, stat, errmsg)
  end subroutine ode_set_inputs_host_i32

  recursive subroutine ode_set_inputs_host_i64(ode, values, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    integer(c_int64_t), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_ode_set_inputs_host(ode, values_c, stat, errmsg)
  end subroutine ode_set_inputs_host_i64

  recursive subroutine ferry_ode_set_integrator(ode, integrator, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    class(*), intent(in) :: integrator
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: integrator_c
    state%name = 'ferry_ode_set_integrator'
    call take_integer(state, 'integrator', integrator, integrator_c)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_set_integrator(ode, integrator_c)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_set_integrator

  recursive subroutine ferry_ode_set_step(ode, step, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: step
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_ode_set_step'
    if (state%status == FERRY_SUCCESS) state%status = c_ode_set_step(ode, step)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_set_step

  recursive subroutine ferry_ode_set_step_limit(ode, limit, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: limit
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_ode_set_step_limit'
    if (state%status == FERRY_SUCCESS) state%status = c_ode_set_step_limit(ode, limit)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_set_step_limit

  recursive subroutine ferry_ode_set_tolerances(ode, relative, absolute, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: relative
    real(c_double), intent(in) :: absolute
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_ode_set_tolerances'
    if (state%status == FERRY_SUCCESS) state%status = c_ode_set_tolerances(ode, relative, absolute)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_set_tolerances

  recursive subroutine ferry_ode_set_max_steps(ode, count, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_ode_set_max_steps'
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_set_max_steps(ode, count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_set_max_steps

  recursive subroutine ferry_ode_set_progress(ode, interval, progress, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    class(*), intent(in) :: interval
    procedure(ferry_progress), optional :: progress
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: interval_c
    type(c_funptr) :: progress_c
    type(c_ptr) :: data_c
    state%name = 'ferry_ode_set_progress'
    call take_integer(state, 'interval', interval, interval_c)
    call take_progress(progress, progress_c, data_c)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_set_progress(ode, interval_c, &
        progress_c, data_c)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_set_progress

  recursive subroutine ferry_ode_set_bandwidth(ode, bandwidth, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    class(*), intent(in) :: bandwidth
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: bandwidth_c
    state%name = 'ferry_ode_set_bandwidth'
    call take_integer(state, 'bandwidth', bandwidth, bandwidth_c)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_set_bandwidth(ode, bandwidth_c)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_set_bandwidth

  recursive subroutine ferry_ode_add_queue(ode, queue, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    type(ferry_queue), intent(in) :: queue
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_ode_add_queue'
    if (state%status == FERRY_SUCCESS) state%status = c_ode_add_queue(ode, queue)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_add_queue

  recursive subroutine do_ode_set_weights(ode, weights, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    type(host_array), intent(inout), target :: weights
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_ode_set_weights'
    call require_lent(state, 'weights', weights)
    call take_integer(state, 'count', weights%count, count_c)
    call give_extents(state, 'weights'//c_null_char, weights)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_set_weights(ode, weights%address, &
        count_c)
    call report(state, stat, errmsg)
  end subroutine do_ode_set_weights

  recursive subroutine ferry_ode_set_weights(ode, weights, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: weights(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: weights_c
    call lend(weights, weights_c)
    call do_ode_set_weights(ode, weights_c, stat, errmsg)
  end subroutine ferry_ode_set_weights

  recursive subroutine do_ode_measure_weights(ode, time, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: time
    type(host_array), intent(inout), target :: states
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: states_type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_ode_measure_weights'
    call require_lent(state, 'states', states)
    states_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_ode_get_type(ode, states_type_c))
    call require_type(state, 'states', states, states_type_c)
    call take_integer(state, 'count', states%count, count_c)
    call give_extents(state, 'states'//c_null_char, states)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_measure_weights(ode, time, &
        states%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_ode_measure_weights

  recursive subroutine ode_measure_weights_r32(ode, time, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: time
    real(c_float), intent(in), target :: states(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: states_c
    call lend(states, states_c)
    call do_ode_measure_weights(ode, time, states_c, stat, errmsg)
  end subroutine ode_measure_weights_r32

  recursive subroutine ode_measure_weights_r64(ode, time, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: time
    real(c_double), intent(in), target :: states(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: states_c
    call lend(states, states_c)
    call do_ode_measure_weights(ode, time, states_c, stat, errmsg)
  end subroutine ode_measure_weights_r64

  recursive subroutine ode_measure_weights_c32(ode, time, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: time
    complex(c_float_complex), intent(in), target :: states(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: states_c
    call lend(states, states_c)
    call do_ode_measure_weights(ode, time, states_c, stat, errmsg)
  end subroutine ode_measure_weights_c32

  recursive subroutine ode_measure_weights_c64(ode, time, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: time
    complex(c_double_complex), intent(in), target :: states(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: states_c
    call lend(states, states_c)
    call do_ode_measure_weights(ode, time, states_c, stat, errmsg)
  end subroutine ode_measure_weights_c64

  recursive subroutine ode_measure_weights_i32(ode, time, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: time
    integer(c_int32_t), intent(in), target :: states(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: states_c
    call lend(states, states_c)
    call do_ode_measure_weights(ode, time, states_c, stat, errmsg)
  end subroutine ode_measure_weights_i32

  recursive subroutine ode_measure_weights_i64(ode, time, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: time
    integer(c_int64_t), intent(in), target :: states(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: states_c
    call lend(states, states_c)
    call do_ode_measure_weights(ode, time, states_c, stat, errmsg)
  end subroutine ode_measure_weights_i64

  recursive subroutine ferry_ode_get_share(ode, share, offset, count, bytes, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    class(*), intent(in) :: share
    class(*), intent(inout) :: offset
    class(*), intent(inout) :: count
    class(*), intent(inout) :: bytes
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: share_c
    integer(c_int64_t) :: offset_c
    integer(c_int64_t) :: count_c
    integer(c_int64_t) :: bytes_c
    state%name = 'ferry_ode_get_share'
    call take_index(state, 'share', share, share_c)
    offset_c = 0
    call require_integer(state, 'offset', offset)
    count_c = 0
    call require_integer(state, 'count', count)
    bytes_c = 0
    call require_integer(state, 'bytes', bytes)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_get_share(ode, share_c, offset_c, &
        count_c, bytes_c)
    call require_room(state, 'offset', int(offset_c, c_int64_t), offset)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    call require_room(state, 'bytes', int(bytes_c, c_int64_t), bytes)
    if (state%status == FERRY_SUCCESS) call give_integer(int(offset_c, c_int64_t), offset)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(bytes_c, c_int64_t), bytes)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_get_share

  recursive subroutine do_ode_run(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    type(host_array), intent(inout), target :: times
    type(ferry_buffer), intent(in) :: in
    type(ferry_buffer), intent(in) :: out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: time_count_c
    state%name = 'ferry_ode_run'
    call require_lent(state, 'times', times)
    call take_integer(state, 'time_count', times%count, time_count_c)
    call give_extents(state, 'times'//c_null_char, times)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_run(ode, times%address, time_count_c, &
        in, out)
    call report(state, stat, errmsg)
  end subroutine do_ode_run

  recursive subroutine ferry_ode_run(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    type(ferry_buffer), intent(in) :: in
    type(ferry_buffer), intent(in) :: out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c
    call lend(times, times_c)
    call do_ode_run(ode, times_c, in, out, stat, errmsg)
  end subroutine ferry_ode_run

  recursive subroutine do_ode_run_host(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    type(host_array), intent(inout), target :: times
    type(host_array), intent(inout), target :: in
    type(host_array), intent(inout), target :: out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: time_count_c
    integer(c_int32_t) :: in_type_c
    integer(c_int64_t) :: in_count_c
    integer(c_int32_t) :: out_type_c
    integer(c_int64_t) :: out_count_c
    state%name = 'ferry_ode_run_host'
    call require_lent(state, 'times', times)
    call require_lent(state, 'in', in)
    in_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_ode_get_type(ode, in_type_c))
    call require_type(state, 'in', in, in_type_c)
    call require_lent(state, 'out', out)
    out_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_ode_get_type(ode, out_type_c))
    call require_type(state, 'out', out, out_type_c)
    call take_integer(state, 'time_count', times%count, time_count_c)
    call take_integer(state, 'in_count', in%count, in_count_c)
    call take_integer(state, 'out_count', out%count, out_count_c)
    call give_extents(state, 'times'//c_null_char, times)
    call give_extents(state, 'in'//c_null_char, in)
    call give_extents(state, 'out'//c_null_char, out)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_run_host(ode, times%address, &
        time_count_c, in%address, in_count_c, out%address, out_count_c)
    call report(state, stat, errmsg)
  end subroutine do_ode_run_host

  recursive subroutine ode_run_host_r64_r32_r32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    real(c_float), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_r32_r32

  recursive subroutine ode_run_host_r64_r32_r64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    real(c_float), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_r32_r64

  recursive subroutine ode_run_host_r64_r32_c32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    real(c_float), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_r32_c32

  recursive subroutine ode_run_host_r64_r32_c64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    real(c_float), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_r32_c64

  recursive subroutine ode_run_host_r64_r32_i32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    real(c_float), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_r32_i32

  recursive subroutine ode_run_host_r64_r32_i64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    real(c_float), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_r32_i64

  recursive subroutine ode_run_host_r64_r64_r32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    real(c_double), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_r64_r32

  recursive subroutine ode_run_host_r64_r64_r64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    real(c_double), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_r64_r64

  recursive subroutine ode_run_host_r64_r64_c32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    real(c_double), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_r64_c32

  recursive subroutine ode_run_host_r64_r64_c64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    real(c_double), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_r64_c64

  recursive subroutine ode_run_host_r64_r64_i32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    real(c_double), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_r64_i32

  recursive subroutine ode_run_host_r64_r64_i64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    real(c_double), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_r64_i64

  recursive subroutine ode_run_host_r64_c32_r32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    complex(c_float_complex), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_c32_r32

  recursive subroutine ode_run_host_r64_c32_r64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    complex(c_float_complex), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_c32_r64

  recursive subroutine ode_run_host_r64_c32_c32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    complex(c_float_complex), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_c32_c32

  recursive subroutine ode_run_host_r64_c32_c64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    complex(c_float_complex), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_c32_c64

  recursive subroutine ode_run_host_r64_c32_i32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    complex(c_float_complex), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_c32_i32

  recursive subroutine ode_run_host_r64_c32_i64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    complex(c_float_complex), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_c32_i64

  recursive subroutine ode_run_host_r64_c64_r32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    complex(c_double_complex), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_c64_r32

  recursive subroutine ode_run_host_r64_c64_r64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    complex(c_double_complex), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_c64_r64

  recursive subroutine ode_run_host_r64_c64_c32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    complex(c_double_complex), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_c64_c32

  recursive subroutine ode_run_host_r64_c64_c64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    complex(c_double_complex), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_c64_c64

  recursive subroutine ode_run_host_r64_c64_i32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    complex(c_double_complex), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_c64_i32

  recursive subroutine ode_run_host_r64_c64_i64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    complex(c_double_complex), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_c64_i64

  recursive subroutine ode_run_host_r64_i32_r32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    integer(c_int32_t), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_i32_r32

  recursive subroutine ode_run_host_r64_i32_r64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    integer(c_int32_t), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_i32_r64

  recursive subroutine ode_run_host_r64_i32_c32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    integer(c_int32_t), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_i32_c32

  recursive subroutine ode_run_host_r64_i32_c64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    integer(c_int32_t), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_i32_c64

  recursive subroutine ode_run_host_r64_i32_i32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    integer(c_int32_t), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_i32_i32

  recursive subroutine ode_run_host_r64_i32_i64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    integer(c_int32_t), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_i32_i64

  recursive subroutine ode_run_host_r64_i64_r32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    integer(c_int64_t), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_i64_r32

  recursive subroutine ode_run_host_r64_i64_r64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    integer(c_int64_t), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_i64_r64

  recursive subroutine ode_run_host_r64_i64_c32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    integer(c_int64_t), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_i64_c32

  recursive subroutine ode_run_host_r64_i64_c64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    integer(c_int64_t), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_i64_c64

  recursive subroutine ode_run_host_r64_i64_i32(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    integer(c_int64_t), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_i64_i32

  recursive subroutine ode_run_host_r64_i64_i64(ode, times, in, out, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in), target :: times(..)
    integer(c_int64_t), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, in_c, out_c
    call lend(times, times_c)
    call lend(in, in_c)
    call lend(out, out_c)
    call do_ode_run_host(ode, times_c, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ode_run_host_r64_i64_i64

  recursive subroutine ferry_ode_advance(ode, start, end, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: start
    real(c_double), intent(in) :: end
    type(ferry_buffer), intent(in) :: states
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_ode_advance'
    if (state%status == FERRY_SUCCESS) state%status = c_ode_advance(ode, start, end, states)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_advance

  recursive subroutine do_ode_advance_host(ode, start, end, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: start
    real(c_double), intent(in) :: end
    type(host_array), intent(inout), target :: states
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: states_type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_ode_advance_host'
    call require_lent(state, 'states', states)
    states_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_ode_get_type(ode, states_type_c))
    call require_type(state, 'states', states, states_type_c)
    call take_integer(state, 'count', states%count, count_c)
    call give_extents(state, 'states'//c_null_char, states)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_advance_host(ode, start, end, &
        states%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_ode_advance_host

  recursive subroutine ode_advance_host_r32(ode, start, end, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: start
    real(c_double), intent(in) :: end
    real(c_float), intent(inout), target :: states(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: states_c
    call lend(states, states_c)
    call do_ode_advance_host(ode, start, end, states_c, stat, errmsg)
    call take_back(states, states_c)
  end subroutine ode_advance_host_r32

  recursive subroutine ode_advance_host_r64(ode, start, end, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: start
    real(c_double), intent(in) :: end
    real(c_double), intent(inout), target :: states(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: states_c
    call lend(states, states_c)
    call do_ode_advance_host(ode, start, end, states_c, stat, errmsg)
    call take_back(states, states_c)
  end subroutine ode_advance_host_r64

  recursive subroutine ode_advance_host_c32(ode, start, end, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: start
    real(c_double), intent(in) :: end
    complex(c_float_complex), intent(inout), target :: states(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: states_c
    call lend(states, states_c)
    call do_ode_advance_host(ode, start, end, states_c, stat, errmsg)
    call take_back(states, states_c)
  end subroutine ode_advance_host_c32

  recursive subroutine ode_advance_host_c64(ode, start, end, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: start
    real(c_double), intent(in) :: end
    complex(c_double_complex), intent(inout), target :: states(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: states_c
    call lend(states, states_c)
    call do_ode_advance_host(ode, start, end, states_c, stat, errmsg)
    call take_back(states, states_c)
  end subroutine ode_advance_host_c64

  recursive subroutine ode_advance_host_i32(ode, start, end, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: start
    real(c_double), intent(in) :: end
    integer(c_int32_t), intent(inout), target :: states(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: states_c
    call lend(states, states_c)
    call do_ode_advance_host(ode, start, end, states_c, stat, errmsg)
    call take_back(states, states_c)
  end subroutine ode_advance_host_i32

  recursive subroutine ode_advance_host_i64(ode, start, end, states, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    real(c_double), intent(in) :: start
    real(c_double), intent(in) :: end
    integer(c_int64_t), intent(inout), target :: states(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: states_c
    call lend(states, states_c)
    call do_ode_advance_host(ode, start, end, states_c, stat, errmsg)
    call take_back(states, states_c)
  end subroutine ode_advance_host_i64

  recursive subroutine ferry_ode_get_step_count(ode, count, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    class(*), intent(inout) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_ode_get_step_count'
    count_c = 0
    call require_integer(state, 'count', count)
    if (state%status == FERRY_SUCCESS) state%status = c_ode_get_step_count(ode, count_c)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    call report(state, stat, errmsg)
  end subroutine ferry_ode_get_step_count

  recursive subroutine ferry_solver_create_matrix_free(queue, count, method, solver, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: count
    class(*), intent(in) :: method
    type(ferry_solver), intent(inout) :: solver
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    integer(c_int32_t) :: method_c
    state%name = 'ferry_solver_create_matrix_free'
    call take_integer(state, 'count', count, count_c)
    call take_integer(state, 'method', method, method_c)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_create_matrix_free(queue, count_c, &
        method_c, solver)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_create_matrix_free

  recursive subroutine ferry_solver_set_operator(solver, apply, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    procedure(ferry_operator), optional :: apply
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(c_funptr) :: apply_c
    type(c_ptr) :: data_c
    state%name = 'ferry_solver_set_operator'
    call take_operator(apply, apply_c, data_c)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_set_operator(solver, apply_c, data_c)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_set_operator

  recursive subroutine ferry_solver_set_operator_host(solver, apply, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    procedure(ferry_host_operator), optional :: apply
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(c_funptr) :: apply_c
    type(c_ptr) :: data_c
    state%name = 'ferry_solver_set_operator_host'
    call take_host_operator(apply, apply_c, data_c)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_set_operator_host(solver, apply_c, &
        data_c)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_set_operator_host

  recursive subroutine ferry_solver_set_own_preconditioner(solver, apply, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    procedure(ferry_operator), optional :: apply
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(c_funptr) :: apply_c
    type(c_ptr) :: data_c
    state%name = 'ferry_solver_set_own_preconditioner'
    call take_operator(apply, apply_c, data_c)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_set_own_preconditioner(solver, &
        apply_c, data_c)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_set_own_preconditioner

  recursive subroutine ferry_solver_set_own_preconditioner_host(solver, apply, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    procedure(ferry_host_operator), optional :: apply
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(c_funptr) :: apply_c
    type(c_ptr) :: data_c
    state%name = 'ferry_solver_set_own_preconditioner_host'
    call take_host_operator(apply, apply_c, data_c)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_set_own_preconditioner_host(solver, &
        apply_c, data_c)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_set_own_preconditioner_host

  recursive subroutine ferry_solver_precondition(solver, in, out, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    type(ferry_buffer), intent(in) :: in
    type(ferry_buffer), intent(in) :: out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_solver_precondition'
    if (state%status == FERRY_SUCCESS) state%status = c_solver_precondition(solver, in, out)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_precondition

  recursive subroutine do_solver_precondition_host(solver, in, out, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    type(host_array), intent(inout), target :: in
    type(host_array), intent(inout), target :: out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: in_count_c
    integer(c_int64_t) :: out_count_c
    state%name = 'ferry_solver_precondition_host'
    call require_lent(state, 'in', in)
    call require_lent(state, 'out', out)
    call take_integer(state, 'in_count', in%count, in_count_c)
    call take_integer(state, 'out_count', out%count, out_count_c)
    call give_extents(state, 'in'//c_null_char, in)
    call give_extents(state, 'out'//c_null_char, out)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_precondition_host(solver, &
        in%address, in_count_c, out%address, out_count_c)
    call report(state, stat, errmsg)
  end subroutine do_solver_precondition_host

  recursive subroutine ferry_solver_precondition_host(solver, in, out, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    real(c_double), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_solver_precondition_host(solver, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ferry_solver_precondition_host

  recursive subroutine ferry_particles_create(queue, type, count, particles, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: type
    class(*), intent(in) :: count
    type(ferry_particles), intent(inout) :: particles
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_particles_create'
    call take_integer(state, 'type', type, type_c)
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_create(queue, type_c, count_c, &
        particles)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_create

  recursive subroutine ferry_particles_destroy(particles, stat, errmsg)
    type(ferry_particles), intent(inout) :: particles
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_particles_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_particles_destroy(particles)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_destroy

  recursive subroutine ferry_particles_get_type(particles, type, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    class(*), intent(inout) :: type
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    state%name = 'ferry_particles_get_type'
    type_c = 0
    call require_integer(state, 'type', type)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_get_type(particles, type_c)
    call require_room(state, 'type', int(type_c, c_int64_t), type)
    if (state%status == FERRY_SUCCESS) call give_integer(int(type_c, c_int64_t), type)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_get_type

  recursive subroutine ferry_particles_set_quantity(particles, quantity, buffer, offset, stride, &
      stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    class(*), intent(in) :: quantity
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    class(*), intent(in) :: stride
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: quantity_c
    integer(c_int64_t) :: offset_c
    integer(c_int64_t) :: stride_c
    state%name = 'ferry_particles_set_quantity'
    call take_integer(state, 'quantity', quantity, quantity_c)
    call take_integer(state, 'offset', offset, offset_c)
    call take_integer(state, 'stride', stride, stride_c)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_set_quantity(particles, &
        quantity_c, buffer, offset_c, stride_c)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_set_quantity

  recursive subroutine ferry_particles_set_quantities(particles, first, last, buffer, &
      leading_dimension, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    class(*), intent(in) :: first
    class(*), intent(in) :: last
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: leading_dimension
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: first_c
    integer(c_int32_t) :: last_c
    integer(c_int64_t) :: leading_dimension_c
    state%name = 'ferry_particles_set_quantities'
    call take_integer(state, 'first', first, first_c)
    call take_integer(state, 'last', last, last_c)
    call take_integer(state, 'leading_dimension', leading_dimension, leading_dimension_c)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_set_quantities(particles, &
        first_c, last_c, buffer, leading_dimension_c)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_set_quantities

  recursive subroutine ferry_particles_set_range(particles, offset, count, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    class(*), intent(in) :: offset
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: offset_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_particles_set_range'
    call take_integer(state, 'offset', offset, offset_c)
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_set_range(particles, offset_c, &
        count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_set_range

  recursive subroutine ferry_particles_set_species(particles, charge, rest_energy, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in) :: charge
    real(c_double), intent(in) :: rest_energy
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_particles_set_species'
    if (state%status == FERRY_SUCCESS) state%status = c_particles_set_species(particles, charge, &
        rest_energy)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_set_species

  recursive subroutine do_particles_set_uniform_field(particles, electric, magnetic, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    type(host_array), intent(inout), target :: electric
    type(host_array), intent(inout), target :: magnetic
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_particles_set_uniform_field'
    call require_lent(state, 'electric', electric)
    call require_count(state, 'electric', electric, 3_c_int64_t)
    call require_lent(state, 'magnetic', magnetic)
    call require_count(state, 'magnetic', magnetic, 3_c_int64_t)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_set_uniform_field(particles, &
        electric%address, magnetic%address)
    call report(state, stat, errmsg)
  end subroutine do_particles_set_uniform_field

  recursive subroutine ferry_particles_set_uniform_field(particles, electric, magnetic, stat, &
      errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in), target :: electric(..)
    real(c_double), intent(in), target :: magnetic(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: electric_c, magnetic_c
    call lend(electric, electric_c)
    call lend(magnetic, magnetic_c)
    call do_particles_set_uniform_field(particles, electric_c, magnetic_c, stat, errmsg)
  end subroutine ferry_particles_set_uniform_field

  recursive subroutine ferry_particles_push(particles, dt, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in) :: dt
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_particles_push'
    if (state%status == FERRY_SUCCESS) state%status = c_particles_push(particles, dt)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_push

  recursive subroutine ferry_particles_drift(particles, dt, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in) :: dt
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_particles_drift'
    if (state%status == FERRY_SUCCESS) state%status = c_particles_drift(particles, dt)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_drift

  recursive subroutine ferry_particles_kick(particles, dt, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in) :: dt
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_particles_kick'
    if (state%status == FERRY_SUCCESS) state%status = c_particles_kick(particles, dt)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_kick

  recursive subroutine do_particles_set_grid(particles, shape, origin, spacing, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    class(*), intent(in) :: shape(..)
    type(host_array), intent(inout), target :: origin
    type(host_array), intent(inout), target :: spacing
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(host_array), target :: shape_c
    state%name = 'ferry_particles_set_grid'
    call take_list(state, 'shape', shape, shape_c)
    call require_count(state, 'shape', shape_c, 3_c_int64_t)
    call require_lent(state, 'origin', origin)
    call require_count(state, 'origin', origin, 3_c_int64_t)
    call require_lent(state, 'spacing', spacing)
    call require_count(state, 'spacing', spacing, 3_c_int64_t)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_set_grid(particles, &
        shape_c%address, origin%address, spacing%address)
    call report(state, stat, errmsg)
  end subroutine do_particles_set_grid

  recursive subroutine ferry_particles_set_grid(particles, shape, origin, spacing, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    class(*), intent(in) :: shape(..)
    real(c_double), intent(in), target :: origin(..)
    real(c_double), intent(in), target :: spacing(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: origin_c, spacing_c
    call lend(origin, origin_c)
    call lend(spacing, spacing_c)
    call do_particles_set_grid(particles, shape, origin_c, spacing_c, stat, errmsg)
  end subroutine ferry_particles_set_grid

  recursive subroutine ferry_particles_set_periodic(particles, enabled, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    class(*), intent(in) :: enabled
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: enabled_c
    state%name = 'ferry_particles_set_periodic'
    call take_integer(state, 'enabled', enabled, enabled_c)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_set_periodic(particles, enabled_c)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_set_periodic

  recursive subroutine ferry_particles_deposit(particles, charge, rho, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in) :: charge
    type(ferry_buffer), intent(in) :: rho
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_particles_deposit'
    if (state%status == FERRY_SUCCESS) state%status = c_particles_deposit(particles, charge, rho)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_deposit

  recursive subroutine do_particles_deposit_host(particles, charge, rho, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in) :: charge
    type(host_array), intent(inout), target :: rho
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: rho_type_c
    integer(c_int64_t) :: rho_count_c
    state%name = 'ferry_particles_deposit_host'
    call require_lent(state, 'rho', rho)
    rho_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_particles_get_type(particles, &
        rho_type_c))
    call require_type(state, 'rho', rho, rho_type_c)
    call take_integer(state, 'rho_count', rho%count, rho_count_c)
    call give_extents(state, 'rho'//c_null_char, rho)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_deposit_host(particles, charge, &
        rho%address, rho_count_c)
    call report(state, stat, errmsg)
  end subroutine do_particles_deposit_host

  recursive subroutine particles_deposit_host_r32(particles, charge, rho, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in) :: charge
    real(c_float), intent(inout), target :: rho(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c
    call lend(rho, rho_c)
    call do_particles_deposit_host(particles, charge, rho_c, stat, errmsg)
    call take_back(rho, rho_c)
  end subroutine particles_deposit_host_r32

  recursive subroutine particles_deposit_host_r64(particles, charge, rho, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in) :: charge
    real(c_double), intent(inout), target :: rho(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c
    call lend(rho, rho_c)
    call do_particles_deposit_host(particles, charge, rho_c, stat, errmsg)
    call take_back(rho, rho_c)
  end subroutine particles_deposit_host_r64

  recursive subroutine particles_deposit_host_c32(particles, charge, rho, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in) :: charge
    complex(c_float_complex), intent(inout), target :: rho(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c
    call lend(rho, rho_c)
    call do_particles_deposit_host(particles, charge, rho_c, stat, errmsg)
    call take_back(rho, rho_c)
  end subroutine particles_deposit_host_c32

  recursive subroutine particles_deposit_host_c64(particles, charge, rho, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in) :: charge
    complex(c_double_complex), intent(inout), target :: rho(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c
    call lend(rho, rho_c)
    call do_particles_deposit_host(particles, charge, rho_c, stat, errmsg)
    call take_back(rho, rho_c)
  end subroutine particles_deposit_host_c64

  recursive subroutine particles_deposit_host_i32(particles, charge, rho, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in) :: charge
    integer(c_int32_t), intent(inout), target :: rho(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c
    call lend(rho, rho_c)
    call do_particles_deposit_host(particles, charge, rho_c, stat, errmsg)
    call take_back(rho, rho_c)
  end subroutine particles_deposit_host_i32

  recursive subroutine particles_deposit_host_i64(particles, charge, rho, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in) :: charge
    integer(c_int64_t), intent(inout), target :: rho(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c
    call lend(rho, rho_c)
    call do_particles_deposit_host(particles, charge, rho_c, stat, errmsg)
    call take_back(rho, rho_c)
  end subroutine particles_deposit_host_i64

  recursive subroutine ferry_particles_gather(particles, field, first, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    type(ferry_buffer), intent(in) :: field
    class(*), intent(in) :: first
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: first_c
    state%name = 'ferry_particles_gather'
    call take_integer(state, 'first', first, first_c)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_gather(particles, field, first_c)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_gather

  recursive subroutine do_particles_gather_host(particles, field, first, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    type(host_array), intent(inout), target :: field
    class(*), intent(in) :: first
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: field_type_c
    integer(c_int64_t) :: field_count_c
    integer(c_int32_t) :: first_c
    state%name = 'ferry_particles_gather_host'
    call require_lent(state, 'field', field)
    field_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_particles_get_type(particles, &
        field_type_c))
    call require_type(state, 'field', field, field_type_c)
    call take_integer(state, 'first', first, first_c)
    call take_integer(state, 'field_count', field%count, field_count_c)
    call give_extents(state, 'field'//c_null_char, field)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_gather_host(particles, &
        field%address, field_count_c, first_c)
    call report(state, stat, errmsg)
  end subroutine do_particles_gather_host

  recursive subroutine particles_gather_host_r32(particles, field, first, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_float), intent(in), target :: field(..)
    class(*), intent(in) :: first
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: field_c
    call lend(field, field_c)
    call do_particles_gather_host(particles, field_c, first, stat, errmsg)
  end subroutine particles_gather_host_r32

  recursive subroutine particles_gather_host_r64(particles, field, first, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(in), target :: field(..)
    class(*), intent(in) :: first
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: field_c
    call lend(field, field_c)
    call do_particles_gather_host(particles, field_c, first, stat, errmsg)
  end subroutine particles_gather_host_r64

  recursive subroutine particles_gather_host_c32(particles, field, first, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    complex(c_float_complex), intent(in), target :: field(..)
    class(*), intent(in) :: first
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: field_c
    call lend(field, field_c)
    call do_particles_gather_host(particles, field_c, first, stat, errmsg)
  end subroutine particles_gather_host_c32

  recursive subroutine particles_gather_host_c64(particles, field, first, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    complex(c_double_complex), intent(in), target :: field(..)
    class(*), intent(in) :: first
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: field_c
    call lend(field, field_c)
    call do_particles_gather_host(particles, field_c, first, stat, errmsg)
  end subroutine particles_gather_host_c64

  recursive subroutine particles_gather_host_i32(particles, field, first, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    integer(c_int32_t), intent(in), target :: field(..)
    class(*), intent(in) :: first
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: field_c
    call lend(field, field_c)
    call do_particles_gather_host(particles, field_c, first, stat, errmsg)
  end subroutine particles_gather_host_i32

  recursive subroutine particles_gather_host_i64(particles, field, first, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    integer(c_int64_t), intent(in), target :: field(..)
    class(*), intent(in) :: first
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: field_c
    call lend(field, field_c)
    call do_particles_gather_host(particles, field_c, first, stat, errmsg)
  end subroutine particles_gather_host_i64

  recursive subroutine ferry_particles_get_outside_count(particles, count, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    class(*), intent(inout) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_particles_get_outside_count'
    count_c = 0
    call require_integer(state, 'count', count)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_get_outside_count(particles, &
        count_c)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    call report(state, stat, errmsg)
  end subroutine ferry_particles_get_outside_count

  recursive subroutine do_particles_get_bounds(particles, low, high, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    type(host_array), intent(inout), target :: low
    type(host_array), intent(inout), target :: high
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_particles_get_bounds'
    call require_lent(state, 'low', low)
    call require_count(state, 'low', low, 3_c_int64_t)
    call require_lent(state, 'high', high)
    call require_count(state, 'high', high, 3_c_int64_t)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_get_bounds(particles, &
        low%address, high%address)
    call report(state, stat, errmsg)
  end subroutine do_particles_get_bounds

  recursive subroutine ferry_particles_get_bounds(particles, low, high, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(inout), target :: low(..)
    real(c_double), intent(inout), target :: high(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: low_c, high_c
    call lend(low, low_c)
    call lend(high, high_c)
    call do_particles_get_bounds(particles, low_c, high_c, stat, errmsg)
    call take_back(low, low_c)
    call take_back(high, high_c)
  end subroutine ferry_particles_get_bounds

  recursive subroutine do_particles_get_moments(particles, weight, mean, covariance, stat, errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(inout) :: weight
    type(host_array), intent(inout), target :: mean
    type(host_array), intent(inout), target :: covariance
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_particles_get_moments'
    call require_lent(state, 'mean', mean)
    call require_count(state, 'mean', mean, 6_c_int64_t)
    call require_lent(state, 'covariance', covariance)
    call require_count(state, 'covariance', covariance, 36_c_int64_t)
    if (state%status == FERRY_SUCCESS) state%status = c_particles_get_moments(particles, weight, &
        mean%address, covariance%address)
    call report(state, stat, errmsg)
  end subroutine do_particles_get_moments

  recursive subroutine ferry_particles_get_moments(particles, weight, mean, covariance, stat, &
      errmsg)
    type(ferry_particles), intent(in) :: particles
    real(c_double), intent(inout) :: weight
    real(c_double), intent(inout), target :: mean(..)
    real(c_double), intent(inout), target :: covariance(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: mean_c, covariance_c
    call lend(mean, mean_c)
    call lend(covariance, covariance_c)
    call do_particles_get_moments(particles, weight, mean_c, covariance_c, stat, errmsg)
    call take_back(mean, mean_c)
    call take_back(covariance, covariance_c)
  end subroutine ferry_particles_get_moments

  recursive subroutine do_poisson_create(queue, type, shape, spacing, poisson, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: type
    class(*), intent(in) :: shape(..)
    type(host_array), intent(inout), target :: spacing
    type(ferry_poisson), intent(inout) :: poisson
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    type(host_array), target :: shape_c
    state%name = 'ferry_poisson_create'
    call take_integer(state, 'type', type, type_c)
    call take_list(state, 'shape', shape, shape_c)
    call require_count(state, 'shape', shape_c, 3_c_int64_t)
    call require_lent(state, 'spacing', spacing)
    call require_count(state, 'spacing', spacing, 3_c_int64_t)
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_create(queue, type_c, &
        shape_c%address, spacing%address, poisson)
    call report(state, stat, errmsg)
  end subroutine do_poisson_create

  recursive subroutine ferry_poisson_create(queue, type, shape, spacing, poisson, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: type
    class(*), intent(in) :: shape(..)
    real(c_double), intent(in), target :: spacing(..)
    type(ferry_poisson), intent(inout) :: poisson
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spacing_c
    call lend(spacing, spacing_c)
    call do_poisson_create(queue, type, shape, spacing_c, poisson, stat, errmsg)
  end subroutine ferry_poisson_create

  recursive subroutine ferry_poisson_destroy(poisson, stat, errmsg)
    type(ferry_poisson), intent(inout) :: poisson
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_poisson_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_destroy(poisson)
    call report(state, stat, errmsg)
  end subroutine ferry_poisson_destroy

  recursive subroutine do_poisson_set_spacing(poisson, spacing, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    type(host_array), intent(inout), target :: spacing
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_poisson_set_spacing'
    call require_lent(state, 'spacing', spacing)
    call require_count(state, 'spacing', spacing, 3_c_int64_t)
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_set_spacing(poisson, &
        spacing%address)
    call report(state, stat, errmsg)
  end subroutine do_poisson_set_spacing

  recursive subroutine ferry_poisson_set_spacing(poisson, spacing, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: spacing(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spacing_c
    call lend(spacing, spacing_c)
    call do_poisson_set_spacing(poisson, spacing_c, stat, errmsg)
  end subroutine ferry_poisson_set_spacing

  recursive subroutine ferry_poisson_set_lorentz_factor(poisson, gamma, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in) :: gamma
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_poisson_set_lorentz_factor'
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_set_lorentz_factor(poisson, gamma)
    call report(state, stat, errmsg)
  end subroutine ferry_poisson_set_lorentz_factor

  recursive subroutine ferry_poisson_set_image(poisson, factor, plane, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in) :: factor
    real(c_double), intent(in) :: plane
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_poisson_set_image'
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_set_image(poisson, factor, plane)
    call report(state, stat, errmsg)
  end subroutine ferry_poisson_set_image

  recursive subroutine ferry_poisson_set_boundary(poisson, boundary, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    class(*), intent(in) :: boundary
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: boundary_c
    state%name = 'ferry_poisson_set_boundary'
    call take_integer(state, 'boundary', boundary, boundary_c)
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_set_boundary(poisson, boundary_c)
    call report(state, stat, errmsg)
  end subroutine ferry_poisson_set_boundary

  recursive subroutine ferry_poisson_set_self_term(poisson, self_term, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    class(*), intent(in) :: self_term
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: self_term_c
    state%name = 'ferry_poisson_set_self_term'
    call take_integer(state, 'self_term', self_term, self_term_c)
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_set_self_term(poisson, self_term_c)
    call report(state, stat, errmsg)
  end subroutine ferry_poisson_set_self_term

  recursive subroutine ferry_poisson_get_type(poisson, type, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    class(*), intent(inout) :: type
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    state%name = 'ferry_poisson_get_type'
    type_c = 0
    call require_integer(state, 'type', type)
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_get_type(poisson, type_c)
    call require_room(state, 'type', int(type_c, c_int64_t), type)
    if (state%status == FERRY_SUCCESS) call give_integer(int(type_c, c_int64_t), type)
    call report(state, stat, errmsg)
  end subroutine ferry_poisson_get_type

  recursive subroutine ferry_poisson_get_spectrum_type(poisson, type, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    class(*), intent(inout) :: type
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    state%name = 'ferry_poisson_get_spectrum_type'
    type_c = 0
    call require_integer(state, 'type', type)
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_get_spectrum_type(poisson, type_c)
    call require_room(state, 'type', int(type_c, c_int64_t), type)
    if (state%status == FERRY_SUCCESS) call give_integer(int(type_c, c_int64_t), type)
    call report(state, stat, errmsg)
  end subroutine ferry_poisson_get_spectrum_type

  recursive subroutine ferry_poisson_solve(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    type(ferry_buffer), intent(in) :: rho
    type(ferry_buffer), intent(in) :: phi
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_poisson_solve'
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_solve(poisson, rho, phi)
    call report(state, stat, errmsg)
  end subroutine ferry_poisson_solve

  recursive subroutine do_poisson_solve_host(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    type(host_array), intent(inout), target :: rho
    type(host_array), intent(inout), target :: phi
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: rho_type_c
    integer(c_int64_t) :: rho_count_c
    integer(c_int32_t) :: phi_type_c
    integer(c_int64_t) :: phi_count_c
    state%name = 'ferry_poisson_solve_host'
    call require_lent(state, 'rho', rho)
    rho_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_poisson_get_type(poisson, &
        rho_type_c))
    call require_type(state, 'rho', rho, rho_type_c)
    call require_lent(state, 'phi', phi)
    phi_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_poisson_get_type(poisson, &
        phi_type_c))
    call require_type(state, 'phi', phi, phi_type_c)
    call take_integer(state, 'rho_count', rho%count, rho_count_c)
    call take_integer(state, 'phi_count', phi%count, phi_count_c)
    call give_extents(state, 'rho'//c_null_char, rho)
    call give_extents(state, 'phi'//c_null_char, phi)
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_solve_host(poisson, rho%address, &
        rho_count_c, phi%address, phi_count_c)
    call report(state, stat, errmsg)
  end subroutine do_poisson_solve_host

  recursive subroutine poisson_solve_host_r32_r32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(in), target :: rho(..)
    real(c_float), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_r32_r32

  recursive subroutine poisson_solve_host_r32_r64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(in), target :: rho(..)
    real(c_double), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_r32_r64

  recursive subroutine poisson_solve_host_r32_c32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(in), target :: rho(..)
    complex(c_float_complex), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_r32_c32

  recursive subroutine poisson_solve_host_r32_c64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(in), target :: rho(..)
    complex(c_double_complex), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_r32_c64

  recursive subroutine poisson_solve_host_r32_i32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(in), target :: rho(..)
    integer(c_int32_t), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_r32_i32

  recursive subroutine poisson_solve_host_r32_i64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(in), target :: rho(..)
    integer(c_int64_t), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_r32_i64

  recursive subroutine poisson_solve_host_r64_r32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: rho(..)
    real(c_float), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_r64_r32

  recursive subroutine poisson_solve_host_r64_r64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: rho(..)
    real(c_double), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_r64_r64

  recursive subroutine poisson_solve_host_r64_c32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: rho(..)
    complex(c_float_complex), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_r64_c32

  recursive subroutine poisson_solve_host_r64_c64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: rho(..)
    complex(c_double_complex), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_r64_c64

  recursive subroutine poisson_solve_host_r64_i32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: rho(..)
    integer(c_int32_t), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_r64_i32

  recursive subroutine poisson_solve_host_r64_i64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: rho(..)
    integer(c_int64_t), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_r64_i64

  recursive subroutine poisson_solve_host_c32_r32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(in), target :: rho(..)
    real(c_float), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_c32_r32

  recursive subroutine poisson_solve_host_c32_r64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(in), target :: rho(..)
    real(c_double), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_c32_r64

  recursive subroutine poisson_solve_host_c32_c32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(in), target :: rho(..)
    complex(c_float_complex), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_c32_c32

  recursive subroutine poisson_solve_host_c32_c64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(in), target :: rho(..)
    complex(c_double_complex), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_c32_c64

  recursive subroutine poisson_solve_host_c32_i32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(in), target :: rho(..)
    integer(c_int32_t), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_c32_i32

  recursive subroutine poisson_solve_host_c32_i64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(in), target :: rho(..)
    integer(c_int64_t), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_c32_i64

  recursive subroutine poisson_solve_host_c64_r32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(in), target :: rho(..)
    real(c_float), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_c64_r32

  recursive subroutine poisson_solve_host_c64_r64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(in), target :: rho(..)
    real(c_double), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_c64_r64

  recursive subroutine poisson_solve_host_c64_c32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(in), target :: rho(..)
    complex(c_float_complex), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_c64_c32

  recursive subroutine poisson_solve_host_c64_c64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(in), target :: rho(..)
    complex(c_double_complex), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_c64_c64

  recursive subroutine poisson_solve_host_c64_i32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(in), target :: rho(..)
    integer(c_int32_t), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_c64_i32

  recursive subroutine poisson_solve_host_c64_i64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(in), target :: rho(..)
    integer(c_int64_t), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_c64_i64

  recursive subroutine poisson_solve_host_i32_r32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(in), target :: rho(..)
    real(c_float), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_i32_r32

  recursive subroutine poisson_solve_host_i32_r64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(in), target :: rho(..)
    real(c_double), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_i32_r64

  recursive subroutine poisson_solve_host_i32_c32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(in), target :: rho(..)
    complex(c_float_complex), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_i32_c32

  recursive subroutine poisson_solve_host_i32_c64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(in), target :: rho(..)
    complex(c_double_complex), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_i32_c64

  recursive subroutine poisson_solve_host_i32_i32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(in), target :: rho(..)
    integer(c_int32_t), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_i32_i32

  recursive subroutine poisson_solve_host_i32_i64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(in), target :: rho(..)
    integer(c_int64_t), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_i32_i64

  recursive subroutine poisson_solve_host_i64_r32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(in), target :: rho(..)
    real(c_float), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_i64_r32

  recursive subroutine poisson_solve_host_i64_r64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(in), target :: rho(..)
    real(c_double), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_i64_r64

  recursive subroutine poisson_solve_host_i64_c32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(in), target :: rho(..)
    complex(c_float_complex), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_i64_c32

  recursive subroutine poisson_solve_host_i64_c64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(in), target :: rho(..)
    complex(c_double_complex), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_i64_c64

  recursive subroutine poisson_solve_host_i64_i32(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(in), target :: rho(..)
    integer(c_int32_t), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_i64_i32

  recursive subroutine poisson_solve_host_i64_i64(poisson, rho, phi, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(in), target :: rho(..)
    integer(c_int64_t), intent(inout), target :: phi(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, phi_c
    call lend(rho, rho_c)
    call lend(phi, phi_c)
    call do_poisson_solve_host(poisson, rho_c, phi_c, stat, errmsg)
    call take_back(phi, phi_c)
  end subroutine poisson_solve_host_i64_i64

  recursive subroutine ferry_poisson_solve_fields(poisson, rho, electric, magnetic, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    type(ferry_buffer), intent(in) :: rho
    type(ferry_buffer), intent(in) :: electric
    type(ferry_buffer), intent(in) :: magnetic
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_poisson_solve_fields'
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_solve_fields(poisson, rho, &
        electric, magnetic)
    call report(state, stat, errmsg)
  end subroutine ferry_poisson_solve_fields

  recursive subroutine do_poisson_solve_fields_host(poisson, rho, electric, magnetic, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    type(host_array), intent(inout), target :: rho
    type(host_array), intent(inout), target :: electric
    type(host_array), intent(inout), target :: magnetic
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: rho_type_c
    integer(c_int64_t) :: rho_count_c
    integer(c_int32_t) :: electric_type_c
    integer(c_int64_t) :: electric_count_c
    integer(c_int32_t) :: magnetic_type_c
    integer(c_int64_t) :: magnetic_count_c
    state%name = 'ferry_poisson_solve_fields_host'
    call require_lent(state, 'rho', rho)
    rho_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_poisson_get_type(poisson, &
        rho_type_c))
    call require_type(state, 'rho', rho, rho_type_c)
    call require_lent(state, 'electric', electric)
    electric_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_poisson_get_type(poisson, &
        electric_type_c))
    call require_type(state, 'electric', electric, electric_type_c)
    call require_lent(state, 'magnetic', magnetic)
    magnetic_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_poisson_get_type(poisson, &
        magnetic_type_c))
    call require_type(state, 'magnetic', magnetic, magnetic_type_c)
    call take_integer(state, 'rho_count', rho%count, rho_count_c)
    call take_integer(state, 'electric_count', electric%count, electric_count_c)
    call take_integer(state, 'magnetic_count', magnetic%count, magnetic_count_c)
    call give_extents(state, 'rho'//c_null_char, rho)
    call give_extents(state, 'electric'//c_null_char, electric)
    call give_extents(state, 'magnetic'//c_null_char, magnetic)
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_solve_fields_host(poisson, &
        rho%address, rho_count_c, electric%address, electric_count_c, magnetic%address, &
        magnetic_count_c)
    call report(state, stat, errmsg)
  end subroutine do_poisson_solve_fields_host

  recursive subroutine poisson_solve_fields_host_r32_r32_r32(poisson, rho, electric, magnetic, &
      stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(in), target :: rho(..)
    real(c_float), intent(inout), target :: electric(..)
    real(c_float), intent(inout), target :: magnetic(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, electric_c, magnetic_c
    call lend(rho, rho_c)
    call lend(electric, electric_c)
    call lend(magnetic, magnetic_c)
    call do_poisson_solve_fields_host(poisson, rho_c, electric_c, magnetic_c, stat, errmsg)
    call take_back(electric, electric_c)
    call take_back(magnetic, magnetic_c)
  end subroutine poisson_solve_fields_host_r32_r32_r32

  recursive subroutine poisson_solve_fields_host_r64_r64_r64(poisson, rho, electric, magnetic, &
      stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: rho(..)
    real(c_double), intent(inout), target :: electric(..)
    real(c_double), intent(inout), target :: magnetic(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, electric_c, magnetic_c
    call lend(rho, rho_c)
    call lend(electric, electric_c)
    call lend(magnetic, magnetic_c)
    call do_poisson_solve_fields_host(poisson, rho_c, electric_c, magnetic_c, stat, errmsg)
    call take_back(electric, electric_c)
    call take_back(magnetic, magnetic_c)
  end subroutine poisson_solve_fields_host_r64_r64_r64

  recursive subroutine poisson_solve_fields_host_c32_c32_c32(poisson, rho, electric, magnetic, &
      stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(in), target :: rho(..)
    complex(c_float_complex), intent(inout), target :: electric(..)
    complex(c_float_complex), intent(inout), target :: magnetic(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, electric_c, magnetic_c
    call lend(rho, rho_c)
    call lend(electric, electric_c)
    call lend(magnetic, magnetic_c)
    call do_poisson_solve_fields_host(poisson, rho_c, electric_c, magnetic_c, stat, errmsg)
    call take_back(electric, electric_c)
    call take_back(magnetic, magnetic_c)
  end subroutine poisson_solve_fields_host_c32_c32_c32

  recursive subroutine poisson_solve_fields_host_c64_c64_c64(poisson, rho, electric, magnetic, &
      stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(in), target :: rho(..)
    complex(c_double_complex), intent(inout), target :: electric(..)
    complex(c_double_complex), intent(inout), target :: magnetic(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, electric_c, magnetic_c
    call lend(rho, rho_c)
    call lend(electric, electric_c)
    call lend(magnetic, magnetic_c)
    call do_poisson_solve_fields_host(poisson, rho_c, electric_c, magnetic_c, stat, errmsg)
    call take_back(electric, electric_c)
    call take_back(magnetic, magnetic_c)
  end subroutine poisson_solve_fields_host_c64_c64_c64

  recursive subroutine poisson_solve_fields_host_i32_i32_i32(poisson, rho, electric, magnetic, &
      stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(in), target :: rho(..)
    integer(c_int32_t), intent(inout), target :: electric(..)
    integer(c_int32_t), intent(inout), target :: magnetic(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, electric_c, magnetic_c
    call lend(rho, rho_c)
    call lend(electric, electric_c)
    call lend(magnetic, magnetic_c)
    call do_poisson_solve_fields_host(poisson, rho_c, electric_c, magnetic_c, stat, errmsg)
    call take_back(electric, electric_c)
    call take_back(magnetic, magnetic_c)
  end subroutine poisson_solve_fields_host_i32_i32_i32

  recursive subroutine poisson_solve_fields_host_i64_i64_i64(poisson, rho, electric, magnetic, &
      stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(in), target :: rho(..)
    integer(c_int64_t), intent(inout), target :: electric(..)
    integer(c_int64_t), intent(inout), target :: magnetic(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rho_c, electric_c, magnetic_c
    call lend(rho, rho_c)
    call lend(electric, electric_c)
    call lend(magnetic, magnetic_c)
    call do_poisson_solve_fields_host(poisson, rho_c, electric_c, magnetic_c, stat, errmsg)
    call take_back(electric, electric_c)
    call take_back(magnetic, magnetic_c)
  end subroutine poisson_solve_fields_host_i64_i64_i64

  recursive subroutine ferry_poisson_field(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    type(ferry_buffer), intent(in) :: phi
    type(ferry_buffer), intent(in) :: field
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_poisson_field'
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_field(poisson, phi, field)
    call report(state, stat, errmsg)
  end subroutine ferry_poisson_field

  recursive subroutine do_poisson_field_host(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    type(host_array), intent(inout), target :: phi
    type(host_array), intent(inout), target :: field
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: phi_type_c
    integer(c_int64_t) :: phi_count_c
    integer(c_int32_t) :: field_type_c
    integer(c_int64_t) :: field_count_c
    state%name = 'ferry_poisson_field_host'
    call require_lent(state, 'phi', phi)
    phi_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_poisson_get_type(poisson, &
        phi_type_c))
    call require_type(state, 'phi', phi, phi_type_c)
    call require_lent(state, 'field', field)
    field_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_poisson_get_type(poisson, &
        field_type_c))
    call require_type(state, 'field', field, field_type_c)
    call take_integer(state, 'phi_count', phi%count, phi_count_c)
    call take_integer(state, 'field_count', field%count, field_count_c)
    call give_extents(state, 'phi'//c_null_char, phi)
    call give_extents(state, 'field'//c_null_char, field)
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_field_host(poisson, phi%address, &
        phi_count_c, field%address, field_count_c)
    call report(state, stat, errmsg)
  end subroutine do_poisson_field_host

  recursive subroutine poisson_field_host_r32_r32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(in), target :: phi(..)
    real(c_float), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_r32_r32

  recursive subroutine poisson_field_host_r32_r64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(in), target :: phi(..)
    real(c_double), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_r32_r64

  recursive subroutine poisson_field_host_r32_c32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(in), target :: phi(..)
    complex(c_float_complex), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_r32_c32

  recursive subroutine poisson_field_host_r32_c64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(in), target :: phi(..)
    complex(c_double_complex), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_r32_c64

  recursive subroutine poisson_field_host_r32_i32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(in), target :: phi(..)
    integer(c_int32_t), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_r32_i32

  recursive subroutine poisson_field_host_r32_i64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(in), target :: phi(..)
    integer(c_int64_t), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_r32_i64

  recursive subroutine poisson_field_host_r64_r32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: phi(..)
    real(c_float), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_r64_r32

  recursive subroutine poisson_field_host_r64_r64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: phi(..)
    real(c_double), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_r64_r64

  recursive subroutine poisson_field_host_r64_c32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: phi(..)
    complex(c_float_complex), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_r64_c32

  recursive subroutine poisson_field_host_r64_c64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: phi(..)
    complex(c_double_complex), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_r64_c64

  recursive subroutine poisson_field_host_r64_i32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: phi(..)
    integer(c_int32_t), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_r64_i32

  recursive subroutine poisson_field_host_r64_i64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in), target :: phi(..)
    integer(c_int64_t), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_r64_i64

  recursive subroutine poisson_field_host_c32_r32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(in), target :: phi(..)
    real(c_float), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_c32_r32

  recursive subroutine poisson_field_host_c32_r64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(in), target :: phi(..)
    real(c_double), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_c32_r64

  recursive subroutine poisson_field_host_c32_c32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(in), target :: phi(..)
    complex(c_float_complex), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_c32_c32

  recursive subroutine poisson_field_host_c32_c64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(in), target :: phi(..)
    complex(c_double_complex), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_c32_c64

  recursive subroutine poisson_field_host_c32_i32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(in), target :: phi(..)
    integer(c_int32_t), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_c32_i32

  recursive subroutine poisson_field_host_c32_i64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(in), target :: phi(..)
    integer(c_int64_t), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_c32_i64

  recursive subroutine poisson_field_host_c64_r32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(in), target :: phi(..)
    real(c_float), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_c64_r32

  recursive subroutine poisson_field_host_c64_r64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(in), target :: phi(..)
    real(c_double), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_c64_r64

  recursive subroutine poisson_field_host_c64_c32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(in), target :: phi(..)
    complex(c_float_complex), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_c64_c32

  recursive subroutine poisson_field_host_c64_c64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(in), target :: phi(..)
    complex(c_double_complex), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_c64_c64

  recursive subroutine poisson_field_host_c64_i32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(in), target :: phi(..)
    integer(c_int32_t), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_c64_i32

  recursive subroutine poisson_field_host_c64_i64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(in), target :: phi(..)
    integer(c_int64_t), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_c64_i64

  recursive subroutine poisson_field_host_i32_r32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(in), target :: phi(..)
    real(c_float), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_i32_r32

  recursive subroutine poisson_field_host_i32_r64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(in), target :: phi(..)
    real(c_double), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_i32_r64

  recursive subroutine poisson_field_host_i32_c32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(in), target :: phi(..)
    complex(c_float_complex), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_i32_c32

  recursive subroutine poisson_field_host_i32_c64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(in), target :: phi(..)
    complex(c_double_complex), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_i32_c64

  recursive subroutine poisson_field_host_i32_i32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(in), target :: phi(..)
    integer(c_int32_t), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_i32_i32

  recursive subroutine poisson_field_host_i32_i64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(in), target :: phi(..)
    integer(c_int64_t), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_i32_i64

  recursive subroutine poisson_field_host_i64_r32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(in), target :: phi(..)
    real(c_float), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_i64_r32

  recursive subroutine poisson_field_host_i64_r64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(in), target :: phi(..)
    real(c_double), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_i64_r64

  recursive subroutine poisson_field_host_i64_c32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(in), target :: phi(..)
    complex(c_float_complex), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_i64_c32

  recursive subroutine poisson_field_host_i64_c64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(in), target :: phi(..)
    complex(c_double_complex), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_i64_c64

  recursive subroutine poisson_field_host_i64_i32(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(in), target :: phi(..)
    integer(c_int32_t), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_i64_i32

  recursive subroutine poisson_field_host_i64_i64(poisson, phi, field, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(in), target :: phi(..)
    integer(c_int64_t), intent(inout), target :: field(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: phi_c, field_c
    call lend(phi, phi_c)
    call lend(field, field_c)
    call do_poisson_field_host(poisson, phi_c, field_c, stat, errmsg)
    call take_back(field, field_c)
  end subroutine poisson_field_host_i64_i64

  recursive subroutine ferry_poisson_green(poisson, shift, green, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in) :: shift
    type(ferry_buffer), intent(in) :: green
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_poisson_green'
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_green(poisson, shift, green)
    call report(state, stat, errmsg)
  end subroutine ferry_poisson_green

  recursive subroutine do_poisson_green_host(poisson, shift, green, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in) :: shift
    type(host_array), intent(inout), target :: green
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: green_type_c
    integer(c_int64_t) :: green_count_c
    state%name = 'ferry_poisson_green_host'
    call require_lent(state, 'green', green)
    green_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_poisson_get_type(poisson, &
        green_type_c))
    call require_type(state, 'green', green, green_type_c)
    call take_integer(state, 'green_count', green%count, green_count_c)
    call give_extents(state, 'green'//c_null_char, green)
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_green_host(poisson, shift, &
        green%address, green_count_c)
    call report(state, stat, errmsg)
  end subroutine do_poisson_green_host

  recursive subroutine poisson_green_host_r32(poisson, shift, green, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in) :: shift
    real(c_float), intent(inout), target :: green(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: green_c
    call lend(green, green_c)
    call do_poisson_green_host(poisson, shift, green_c, stat, errmsg)
    call take_back(green, green_c)
  end subroutine poisson_green_host_r32

  recursive subroutine poisson_green_host_r64(poisson, shift, green, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in) :: shift
    real(c_double), intent(inout), target :: green(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: green_c
    call lend(green, green_c)
    call do_poisson_green_host(poisson, shift, green_c, stat, errmsg)
    call take_back(green, green_c)
  end subroutine poisson_green_host_r64

  recursive subroutine poisson_green_host_c32(poisson, shift, green, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in) :: shift
    complex(c_float_complex), intent(inout), target :: green(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: green_c
    call lend(green, green_c)
    call do_poisson_green_host(poisson, shift, green_c, stat, errmsg)
    call take_back(green, green_c)
  end subroutine poisson_green_host_c32

  recursive subroutine poisson_green_host_c64(poisson, shift, green, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in) :: shift
    complex(c_double_complex), intent(inout), target :: green(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: green_c
    call lend(green, green_c)
    call do_poisson_green_host(poisson, shift, green_c, stat, errmsg)
    call take_back(green, green_c)
  end subroutine poisson_green_host_c64

  recursive subroutine poisson_green_host_i32(poisson, shift, green, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in) :: shift
    integer(c_int32_t), intent(inout), target :: green(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: green_c
    call lend(green, green_c)
    call do_poisson_green_host(poisson, shift, green_c, stat, errmsg)
    call take_back(green, green_c)
  end subroutine poisson_green_host_i32

  recursive subroutine poisson_green_host_i64(poisson, shift, green, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(in) :: shift
    integer(c_int64_t), intent(inout), target :: green(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: green_c
    call lend(green, green_c)
    call do_poisson_green_host(poisson, shift, green_c, stat, errmsg)
    call take_back(green, green_c)
  end subroutine poisson_green_host_i64

  recursive subroutine ferry_poisson_multiply(poisson, spectrum, factor, count, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    type(ferry_buffer), intent(in) :: spectrum
    type(ferry_buffer), intent(in) :: factor
    class(*), intent(in) :: count
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_poisson_multiply'
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_multiply(poisson, spectrum, &
        factor, count_c, scale)
    call report(state, stat, errmsg)
  end subroutine ferry_poisson_multiply

  recursive subroutine do_poisson_multiply_host(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    type(host_array), intent(inout), target :: spectrum
    type(host_array), intent(inout), target :: factor
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: spectrum_type_c
    integer(c_int64_t) :: spectrum_count_c
    integer(c_int32_t) :: factor_type_c
    integer(c_int64_t) :: factor_count_c
    state%name = 'ferry_poisson_multiply_host'
    call require_lent(state, 'spectrum', spectrum)
    spectrum_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, &
        c_poisson_get_spectrum_type(poisson, spectrum_type_c))
    call require_type(state, 'spectrum', spectrum, spectrum_type_c)
    call require_lent(state, 'factor', factor)
    factor_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, &
        c_poisson_get_spectrum_type(poisson, factor_type_c))
    call require_type(state, 'factor', factor, factor_type_c)
    call take_integer(state, 'spectrum_count', spectrum%count, spectrum_count_c)
    call take_integer(state, 'factor_count', factor%count, factor_count_c)
    call give_extents(state, 'spectrum'//c_null_char, spectrum)
    call give_extents(state, 'factor'//c_null_char, factor)
    if (state%status == FERRY_SUCCESS) state%status = c_poisson_multiply_host(poisson, &
        spectrum%address, spectrum_count_c, factor%address, factor_count_c, scale)
    call report(state, stat, errmsg)
  end subroutine do_poisson_multiply_host

  recursive subroutine poisson_multiply_host_r32_r32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(inout), target :: spectrum(..)
    real(c_float), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_r32_r32

  recursive subroutine poisson_multiply_host_r32_r64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(inout), target :: spectrum(..)
    real(c_double), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_r32_r64

  recursive subroutine poisson_multiply_host_r32_c32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(inout), target :: spectrum(..)
    complex(c_float_complex), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_r32_c32

  recursive subroutine poisson_multiply_host_r32_c64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(inout), target :: spectrum(..)
    complex(c_double_complex), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_r32_c64

  recursive subroutine poisson_multiply_host_r32_i32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(inout), target :: spectrum(..)
    integer(c_int32_t), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_r32_i32

  recursive subroutine poisson_multiply_host_r32_i64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_float), intent(inout), target :: spectrum(..)
    integer(c_int64_t), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_r32_i64

  recursive subroutine poisson_multiply_host_r64_r32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(inout), target :: spectrum(..)
    real(c_float), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_r64_r32

  recursive subroutine poisson_multiply_host_r64_r64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(inout), target :: spectrum(..)
    real(c_double), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_r64_r64

  recursive subroutine poisson_multiply_host_r64_c32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(inout), target :: spectrum(..)
    complex(c_float_complex), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_r64_c32

  recursive subroutine poisson_multiply_host_r64_c64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(inout), target :: spectrum(..)
    complex(c_double_complex), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_r64_c64

  recursive subroutine poisson_multiply_host_r64_i32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(inout), target :: spectrum(..)
    integer(c_int32_t), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_r64_i32

  recursive subroutine poisson_multiply_host_r64_i64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    real(c_double), intent(inout), target :: spectrum(..)
    integer(c_int64_t), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_r64_i64

  recursive subroutine poisson_multiply_host_c32_r32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(inout), target :: spectrum(..)
    real(c_float), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_c32_r32

  recursive subroutine poisson_multiply_host_c32_r64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(inout), target :: spectrum(..)
    real(c_double), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_c32_r64

  recursive subroutine poisson_multiply_host_c32_c32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(inout), target :: spectrum(..)
    complex(c_float_complex), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_c32_c32

  recursive subroutine poisson_multiply_host_c32_c64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(inout), target :: spectrum(..)
    complex(c_double_complex), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_c32_c64

  recursive subroutine poisson_multiply_host_c32_i32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(inout), target :: spectrum(..)
    integer(c_int32_t), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_c32_i32

  recursive subroutine poisson_multiply_host_c32_i64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_float_complex), intent(inout), target :: spectrum(..)
    integer(c_int64_t), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_c32_i64

  recursive subroutine poisson_multiply_host_c64_r32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(inout), target :: spectrum(..)
    real(c_float), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_c64_r32

  recursive subroutine poisson_multiply_host_c64_r64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(inout), target :: spectrum(..)
    real(c_double), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_c64_r64

  recursive subroutine poisson_multiply_host_c64_c32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(inout), target :: spectrum(..)
    complex(c_float_complex), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_c64_c32

  recursive subroutine poisson_multiply_host_c64_c64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(inout), target :: spectrum(..)
    complex(c_double_complex), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_c64_c64

  recursive subroutine poisson_multiply_host_c64_i32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(inout), target :: spectrum(..)
    integer(c_int32_t), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_c64_i32

  recursive subroutine poisson_multiply_host_c64_i64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    complex(c_double_complex), intent(inout), target :: spectrum(..)
    integer(c_int64_t), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_c64_i64

  recursive subroutine poisson_multiply_host_i32_r32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(inout), target :: spectrum(..)
    real(c_float), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_i32_r32

  recursive subroutine poisson_multiply_host_i32_r64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(inout), target :: spectrum(..)
    real(c_double), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_i32_r64

  recursive subroutine poisson_multiply_host_i32_c32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(inout), target :: spectrum(..)
    complex(c_float_complex), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_i32_c32

  recursive subroutine poisson_multiply_host_i32_c64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(inout), target :: spectrum(..)
    complex(c_double_complex), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_i32_c64

  recursive subroutine poisson_multiply_host_i32_i32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(inout), target :: spectrum(..)
    integer(c_int32_t), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_i32_i32

  recursive subroutine poisson_multiply_host_i32_i64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int32_t), intent(inout), target :: spectrum(..)
    integer(c_int64_t), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_i32_i64

  recursive subroutine poisson_multiply_host_i64_r32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(inout), target :: spectrum(..)
    real(c_float), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_i64_r32

  recursive subroutine poisson_multiply_host_i64_r64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(inout), target :: spectrum(..)
    real(c_double), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_i64_r64

  recursive subroutine poisson_multiply_host_i64_c32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(inout), target :: spectrum(..)
    complex(c_float_complex), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_i64_c32

  recursive subroutine poisson_multiply_host_i64_c64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(inout), target :: spectrum(..)
    complex(c_double_complex), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_i64_c64

  recursive subroutine poisson_multiply_host_i64_i32(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(inout), target :: spectrum(..)
    integer(c_int32_t), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_i64_i32

  recursive subroutine poisson_multiply_host_i64_i64(poisson, spectrum, factor, scale, stat, errmsg)
    type(ferry_poisson), intent(in) :: poisson
    integer(c_int64_t), intent(inout), target :: spectrum(..)
    integer(c_int64_t), intent(in), target :: factor(..)
    real(c_double), intent(in) :: scale
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: spectrum_c, factor_c
    call lend(spectrum, spectrum_c)
    call lend(factor, factor_c)
    call do_poisson_multiply_host(poisson, spectrum_c, factor_c, scale, stat, errmsg)
    call take_back(spectrum, spectrum_c)
  end subroutine poisson_multiply_host_i64_i64

  recursive subroutine ferry_queue_open(selector, queue, stat, errmsg)
    character(len=*), intent(in) :: selector
    type(ferry_queue), intent(inout) :: queue
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: selector_c
    state%name = 'ferry_queue_open'
    call take_text(selector, selector_c)
    if (state%status == FERRY_SUCCESS) state%status = c_queue_open(selector_c, queue)
    call report(state, stat, errmsg)
  end subroutine ferry_queue_open

  recursive subroutine ferry_queue_create(device, queue, stat, errmsg)
    class(*), intent(in) :: device
    type(ferry_queue), intent(inout) :: queue
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: device_c
    state%name = 'ferry_queue_create'
    call take_index(state, 'device', device, device_c)
    if (state%status == FERRY_SUCCESS) state%status = c_queue_create(device_c, queue)
    call report(state, stat, errmsg)
  end subroutine ferry_queue_create

  recursive subroutine ferry_queue_wrap_opencl(native, queue, stat, errmsg)
    type(c_ptr), intent(in) :: native
    type(ferry_queue), intent(inout) :: queue
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_queue_wrap_opencl'
    if (state%status == FERRY_SUCCESS) state%status = c_queue_wrap_opencl(native, queue)
    call report(state, stat, errmsg)
  end subroutine ferry_queue_wrap_opencl

  recursive subroutine ferry_queue_destroy(queue, stat, errmsg)
    type(ferry_queue), intent(inout) :: queue
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_queue_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_queue_destroy(queue)
    call report(state, stat, errmsg)
  end subroutine ferry_queue_destroy

  recursive subroutine ferry_queue_get_device(queue, device, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(inout) :: device
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: device_c
    state%name = 'ferry_queue_get_device'
    device_c = 0
    call require_integer(state, 'device', device)
    if (state%status == FERRY_SUCCESS) state%status = c_queue_get_device(queue, device_c)
    call require_room(state, 'device', int(device_c, c_int64_t) + 1, device)
    if (state%status == FERRY_SUCCESS) call give_integer(int(device_c, c_int64_t) + 1, device)
    call report(state, stat, errmsg)
  end subroutine ferry_queue_get_device

  recursive subroutine ferry_queue_get_native(queue, native, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(c_ptr), intent(inout) :: native
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_queue_get_native'
    if (state%status == FERRY_SUCCESS) state%status = c_queue_get_native(queue, native)
    call report(state, stat, errmsg)
  end subroutine ferry_queue_get_native

  recursive subroutine ferry_queue_finish(queue, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_queue_finish'
    if (state%status == FERRY_SUCCESS) state%status = c_queue_finish(queue)
    call report(state, stat, errmsg)
  end subroutine ferry_queue_finish

  recursive subroutine ferry_queue_wait_for_event(queue, event, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_event), intent(in) :: event
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_queue_wait_for_event'
    if (state%status == FERRY_SUCCESS) state%status = c_queue_wait_for_event(queue, event)
    call report(state, stat, errmsg)
  end subroutine ferry_queue_wait_for_event

  recursive subroutine ferry_event_create(queue, event, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_event), intent(inout) :: event
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_event_create'
    if (state%status == FERRY_SUCCESS) state%status = c_event_create(queue, event)
    call report(state, stat, errmsg)
  end subroutine ferry_event_create

  recursive subroutine ferry_event_destroy(event, stat, errmsg)
    type(ferry_event), intent(inout) :: event
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_event_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_event_destroy(event)
    call report(state, stat, errmsg)
  end subroutine ferry_event_destroy

  recursive subroutine ferry_event_wait(event, stat, errmsg)
    type(ferry_event), intent(in) :: event
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_event_wait'
    if (state%status == FERRY_SUCCESS) state%status = c_event_wait(event)
    call report(state, stat, errmsg)
  end subroutine ferry_event_wait

  recursive subroutine ferry_event_is_done(event, done, stat, errmsg)
    type(ferry_event), intent(in) :: event
    class(*), intent(inout) :: done
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: done_c
    state%name = 'ferry_event_is_done'
    done_c = 0
    call require_integer(state, 'done', done)
    if (state%status == FERRY_SUCCESS) state%status = c_event_is_done(event, done_c)
    call require_room(state, 'done', int(done_c, c_int64_t), done)
    if (state%status == FERRY_SUCCESS) call give_integer(int(done_c, c_int64_t), done)
    call report(state, stat, errmsg)
  end subroutine ferry_event_is_done

  recursive subroutine ferry_event_get_elapsed(start, stop, seconds, stat, errmsg)
    type(ferry_event), intent(in) :: start
    type(ferry_event), intent(in) :: stop
    real(c_double), intent(inout) :: seconds
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_event_get_elapsed'
    if (state%status == FERRY_SUCCESS) state%status = c_event_get_elapsed(start, stop, seconds)
    call report(state, stat, errmsg)
  end subroutine ferry_event_get_elapsed

  recursive subroutine ferry_random_uniform(queue, seed, skip, low, high, buffer, offset, count, &
      stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: low
    real(c_double), intent(in) :: high
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: seed_c
    integer(c_int64_t) :: skip_c
    integer(c_int64_t) :: offset_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_random_uniform'
    call take_integer(state, 'seed', seed, seed_c)
    call take_integer(state, 'skip', skip, skip_c)
    call take_integer(state, 'offset', offset, offset_c)
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_random_uniform(queue, seed_c, skip_c, low, &
        high, buffer, offset_c, count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_random_uniform

  recursive subroutine do_random_uniform_host(queue, seed, skip, low, high, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: low
    real(c_double), intent(in) :: high
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: seed_c
    integer(c_int64_t) :: skip_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_random_uniform_host'
    call take_integer(state, 'seed', seed, seed_c)
    call take_integer(state, 'skip', skip, skip_c)
    call require_lent(state, 'values', values)
    type_c = values%type
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_random_uniform_host(queue, seed_c, skip_c, &
        low, high, type_c, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_random_uniform_host

  recursive subroutine random_uniform_host_r32(queue, seed, skip, low, high, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: low
    real(c_double), intent(in) :: high
    real(c_float), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_random_uniform_host(queue, seed, skip, low, high, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine random_uniform_host_r32

  recursive subroutine random_uniform_host_r64(queue, seed, skip, low, high, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: low
    real(c_double), intent(in) :: high
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_random_uniform_host(queue, seed, skip, low, high, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine random_uniform_host_r64

  recursive subroutine random_uniform_host_c32(queue, seed, skip, low, high, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: low
    real(c_double), intent(in) :: high
    complex(c_float_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_random_uniform_host(queue, seed, skip, low, high, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine random_uniform_host_c32

  recursive subroutine random_uniform_host_c64(queue, seed, skip, low, high, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: low
    real(c_double), intent(in) :: high
    complex(c_double_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_random_uniform_host(queue, seed, skip, low, high, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine random_uniform_host_c64

  recursive subroutine random_uniform_host_i32(queue, seed, skip, low, high, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: low
    real(c_double), intent(in) :: high
    integer(c_int32_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_random_uniform_host(queue, seed, skip, low, high, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine random_uniform_host_i32

  recursive subroutine random_uniform_host_i64(queue, seed, skip, low, high, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: low
    real(c_double), intent(in) :: high
    integer(c_int64_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_random_uniform_host(queue, seed, skip, low, high, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine random_uniform_host_i64

  recursive subroutine ferry_random_normal(queue, seed, skip, mean, sigma, buffer, offset, count, &
      stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: mean
    real(c_double), intent(in) :: sigma
    type(ferry_buffer), intent(in) :: buffer
    class(*), intent(in) :: offset
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: seed_c
    integer(c_int64_t) :: skip_c
    integer(c_int64_t) :: offset_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_random_normal'
    call take_integer(state, 'seed', seed, seed_c)
    call take_integer(state, 'skip', skip, skip_c)
    call take_integer(state, 'offset', offset, offset_c)
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_random_normal(queue, seed_c, skip_c, mean, &
        sigma, buffer, offset_c, count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_random_normal

  recursive subroutine do_random_normal_host(queue, seed, skip, mean, sigma, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: mean
    real(c_double), intent(in) :: sigma
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: seed_c
    integer(c_int64_t) :: skip_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_random_normal_host'
    call take_integer(state, 'seed', seed, seed_c)
    call take_integer(state, 'skip', skip, skip_c)
    call require_lent(state, 'values', values)
    type_c = values%type
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_random_normal_host(queue, seed_c, skip_c, &
        mean, sigma, type_c, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_random_normal_host

  recursive subroutine random_normal_host_r32(queue, seed, skip, mean, sigma, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: mean
    real(c_double), intent(in) :: sigma
    real(c_float), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_random_normal_host(queue, seed, skip, mean, sigma, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine random_normal_host_r32

  recursive subroutine random_normal_host_r64(queue, seed, skip, mean, sigma, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: mean
    real(c_double), intent(in) :: sigma
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_random_normal_host(queue, seed, skip, mean, sigma, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine random_normal_host_r64

  recursive subroutine random_normal_host_c32(queue, seed, skip, mean, sigma, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: mean
    real(c_double), intent(in) :: sigma
    complex(c_float_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_random_normal_host(queue, seed, skip, mean, sigma, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine random_normal_host_c32

  recursive subroutine random_normal_host_c64(queue, seed, skip, mean, sigma, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: mean
    real(c_double), intent(in) :: sigma
    complex(c_double_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_random_normal_host(queue, seed, skip, mean, sigma, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine random_normal_host_c64

  recursive subroutine random_normal_host_i32(queue, seed, skip, mean, sigma, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: mean
    real(c_double), intent(in) :: sigma
    integer(c_int32_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_random_normal_host(queue, seed, skip, mean, sigma, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine random_normal_host_i32

  recursive subroutine random_normal_host_i64(queue, seed, skip, mean, sigma, values, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: seed
    class(*), intent(in) :: skip
    real(c_double), intent(in) :: mean
    real(c_double), intent(in) :: sigma
    integer(c_int64_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_random_normal_host(queue, seed, skip, mean, sigma, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine random_normal_host_i64

  recursive subroutine ferry_reach_create(ode, method, reach, stat, errmsg)
    type(ferry_ode), intent(in) :: ode
    class(*), intent(in) :: method
    type(ferry_reach), intent(inout) :: reach
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: method_c
    state%name = 'ferry_reach_create'
    call take_integer(state, 'method', method, method_c)
    if (state%status == FERRY_SUCCESS) state%status = c_reach_create(ode, method_c, reach)
    call report(state, stat, errmsg)
  end subroutine ferry_reach_create

  recursive subroutine ferry_reach_destroy(reach, stat, errmsg)
    type(ferry_reach), intent(inout) :: reach
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_reach_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_reach_destroy(reach)
    call report(state, stat, errmsg)
  end subroutine ferry_reach_destroy

  recursive subroutine ferry_reach_get_type(reach, type, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(inout) :: type
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    state%name = 'ferry_reach_get_type'
    type_c = 0
    call require_integer(state, 'type', type)
    if (state%status == FERRY_SUCCESS) state%status = c_reach_get_type(reach, type_c)
    call require_room(state, 'type', int(type_c, c_int64_t), type)
    if (state%status == FERRY_SUCCESS) call give_integer(int(type_c, c_int64_t), type)
    call report(state, stat, errmsg)
  end subroutine ferry_reach_get_type

  recursive subroutine do_reach_set_input_box(reach, lower, upper, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    type(host_array), intent(inout), target :: lower
    type(host_array), intent(inout), target :: upper
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_reach_set_input_box'
    call require_lent(state, 'lower', lower)
    call require_lent(state, 'upper', upper)
    call take_integer(state, 'count', lower%count, count_c)
    call require_same_count(state, 'upper', upper, 'lower', lower)
    call give_extents(state, 'lower'//c_null_char, lower)
    call give_extents(state, 'upper'//c_null_char, upper)
    if (state%status == FERRY_SUCCESS) state%status = c_reach_set_input_box(reach, lower%address, &
        upper%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_reach_set_input_box

  recursive subroutine ferry_reach_set_input_box(reach, lower, upper, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    real(c_double), intent(in), target :: lower(..)
    real(c_double), intent(in), target :: upper(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: lower_c, upper_c
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call do_reach_set_input_box(reach, lower_c, upper_c, stat, errmsg)
  end subroutine ferry_reach_set_input_box

  recursive subroutine do_reach_set_state_jacobian(reach, base, rows, columns, lower, upper, stat, &
      errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(in) :: base
    type(host_array), intent(inout), target :: rows
    type(host_array), intent(inout), target :: columns
    type(host_array), intent(inout), target :: lower
    type(host_array), intent(inout), target :: upper
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: base_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_reach_set_state_jacobian'
    call take_integer(state, 'base', base, base_c)
    call require_lent(state, 'rows', rows)
    call require_lent(state, 'columns', columns)
    call require_lent(state, 'lower', lower)
    call require_lent(state, 'upper', upper)
    type_c = widest_type([rows%type, columns%type])
    call widen(state, 'rows', rows, type_c)
    call widen(state, 'columns', columns, type_c)
    call take_integer(state, 'count', rows%count, count_c)
    call require_same_count(state, 'columns', columns, 'rows', rows)
    call require_same_count(state, 'lower', lower, 'rows', rows)
    call require_same_count(state, 'upper', upper, 'rows', rows)
    call give_extents(state, 'rows'//c_null_char, rows)
    call give_extents(state, 'columns'//c_null_char, columns)
    call give_extents(state, 'lower'//c_null_char, lower)
    call give_extents(state, 'upper'//c_null_char, upper)
    if (state%status == FERRY_SUCCESS) state%status = c_reach_set_state_jacobian(reach, base_c, &
        type_c, rows%address, columns%address, lower%address, upper%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_reach_set_state_jacobian

  recursive subroutine reach_set_state_jacobian_i32_i32_r64_r64(reach, base, rows, columns, lower, &
      upper, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(in) :: base
    integer(c_int32_t), intent(in), target :: rows(..)
    integer(c_int32_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: lower(..)
    real(c_double), intent(in), target :: upper(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, lower_c, upper_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call do_reach_set_state_jacobian(reach, base, rows_c, columns_c, lower_c, upper_c, stat, errmsg)
  end subroutine reach_set_state_jacobian_i32_i32_r64_r64

  recursive subroutine reach_set_state_jacobian_i32_i64_r64_r64(reach, base, rows, columns, lower, &
      upper, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(in) :: base
    integer(c_int32_t), intent(in), target :: rows(..)
    integer(c_int64_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: lower(..)
    real(c_double), intent(in), target :: upper(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, lower_c, upper_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call do_reach_set_state_jacobian(reach, base, rows_c, columns_c, lower_c, upper_c, stat, errmsg)
  end subroutine reach_set_state_jacobian_i32_i64_r64_r64

  recursive subroutine reach_set_state_jacobian_i64_i32_r64_r64(reach, base, rows, columns, lower, &
      upper, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(in) :: base
    integer(c_int64_t), intent(in), target :: rows(..)
    integer(c_int32_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: lower(..)
    real(c_double), intent(in), target :: upper(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, lower_c, upper_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call do_reach_set_state_jacobian(reach, base, rows_c, columns_c, lower_c, upper_c, stat, errmsg)
  end subroutine reach_set_state_jacobian_i64_i32_r64_r64

  recursive subroutine reach_set_state_jacobian_i64_i64_r64_r64(reach, base, rows, columns, lower, &
      upper, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(in) :: base
    integer(c_int64_t), intent(in), target :: rows(..)
    integer(c_int64_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: lower(..)
    real(c_double), intent(in), target :: upper(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, lower_c, upper_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call do_reach_set_state_jacobian(reach, base, rows_c, columns_c, lower_c, upper_c, stat, errmsg)
  end subroutine reach_set_state_jacobian_i64_i64_r64_r64

  recursive subroutine do_reach_set_input_jacobian(reach, base, rows, columns, lower, upper, stat, &
      errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(in) :: base
    type(host_array), intent(inout), target :: rows
    type(host_array), intent(inout), target :: columns
    type(host_array), intent(inout), target :: lower
    type(host_array), intent(inout), target :: upper
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: base_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_reach_set_input_jacobian'
    call take_integer(state, 'base', base, base_c)
    call require_lent(state, 'rows', rows)
    call require_lent(state, 'columns', columns)
    call require_lent(state, 'lower', lower)
    call require_lent(state, 'upper', upper)
    type_c = widest_type([rows%type, columns%type])
    call widen(state, 'rows', rows, type_c)
    call widen(state, 'columns', columns, type_c)
    call take_integer(state, 'count', rows%count, count_c)
    call require_same_count(state, 'columns', columns, 'rows', rows)
    call require_same_count(state, 'lower', lower, 'rows', rows)
    call require_same_count(state, 'upper', upper, 'rows', rows)
    call give_extents(state, 'rows'//c_null_char, rows)
    call give_extents(state, 'columns'//c_null_char, columns)
    call give_extents(state, 'lower'//c_null_char, lower)
    call give_extents(state, 'upper'//c_null_char, upper)
    if (state%status == FERRY_SUCCESS) state%status = c_reach_set_input_jacobian(reach, base_c, &
        type_c, rows%address, columns%address, lower%address, upper%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_reach_set_input_jacobian

  recursive subroutine reach_set_input_jacobian_i32_i32_r64_r64(reach, base, rows, columns, lower, &
      upper, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(in) :: base
    integer(c_int32_t), intent(in), target :: rows(..)
    integer(c_int32_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: lower(..)
    real(c_double), intent(in), target :: upper(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, lower_c, upper_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call do_reach_set_input_jacobian(reach, base, rows_c, columns_c, lower_c, upper_c, stat, errmsg)
  end subroutine reach_set_input_jacobian_i32_i32_r64_r64

  recursive subroutine reach_set_input_jacobian_i32_i64_r64_r64(reach, base, rows, columns, lower, &
      upper, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(in) :: base
    integer(c_int32_t), intent(in), target :: rows(..)
    integer(c_int64_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: lower(..)
    real(c_double), intent(in), target :: upper(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, lower_c, upper_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call do_reach_set_input_jacobian(reach, base, rows_c, columns_c, lower_c, upper_c, stat, errmsg)
  end subroutine reach_set_input_jacobian_i32_i64_r64_r64

  recursive subroutine reach_set_input_jacobian_i64_i32_r64_r64(reach, base, rows, columns, lower, &
      upper, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(in) :: base
    integer(c_int64_t), intent(in), target :: rows(..)
    integer(c_int32_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: lower(..)
    real(c_double), intent(in), target :: upper(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, lower_c, upper_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call do_reach_set_input_jacobian(reach, base, rows_c, columns_c, lower_c, upper_c, stat, errmsg)
  end subroutine reach_set_input_jacobian_i64_i32_r64_r64

  recursive subroutine reach_set_input_jacobian_i64_i64_r64_r64(reach, base, rows, columns, lower, &
      upper, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(in) :: base
    integer(c_int64_t), intent(in), target :: rows(..)
    integer(c_int64_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: lower(..)
    real(c_double), intent(in), target :: upper(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, lower_c, upper_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call do_reach_set_input_jacobian(reach, base, rows_c, columns_c, lower_c, upper_c, stat, errmsg)
  end subroutine reach_set_input_jacobian_i64_i64_r64_r64

  recursive subroutine ferry_reach_set_jacobian_source(reach, source, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    character(len=*), intent(in) :: source
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: source_c
    state%name = 'ferry_reach_set_jacobian_source'
    call take_text(source, source_c)
    if (state%status == FERRY_SUCCESS) state%status = c_reach_set_jacobian_source(reach, source_c)
    call report(state, stat, errmsg)
  end subroutine ferry_reach_set_jacobian_source

  recursive subroutine ferry_reach_set_decomposition(reach, source, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    character(len=*), intent(in) :: source
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: source_c
    state%name = 'ferry_reach_set_decomposition'
    call take_text(source, source_c)
    if (state%status == FERRY_SUCCESS) state%status = c_reach_set_decomposition(reach, source_c)
    call report(state, stat, errmsg)
  end subroutine ferry_reach_set_decomposition

  recursive subroutine ferry_reach_set_confidence(reach, epsilon, delta, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    real(c_double), intent(in) :: epsilon
    real(c_double), intent(in) :: delta
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_reach_set_confidence'
    if (state%status == FERRY_SUCCESS) state%status = c_reach_set_confidence(reach, epsilon, delta)
    call report(state, stat, errmsg)
  end subroutine ferry_reach_set_confidence

  recursive subroutine ferry_reach_set_sample_count(reach, count, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_reach_set_sample_count'
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_reach_set_sample_count(reach, count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_reach_set_sample_count

  recursive subroutine ferry_reach_get_sample_count(reach, count, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(inout) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_reach_get_sample_count'
    count_c = 0
    call require_integer(state, 'count', count)
    if (state%status == FERRY_SUCCESS) state%status = c_reach_get_sample_count(reach, count_c)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    call report(state, stat, errmsg)
  end subroutine ferry_reach_get_sample_count

  recursive subroutine ferry_reach_set_seed(reach, seed, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(in) :: seed
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: seed_c
    state%name = 'ferry_reach_set_seed'
    call take_integer(state, 'seed', seed, seed_c)
    if (state%status == FERRY_SUCCESS) state%status = c_reach_set_seed(reach, seed_c)
    call report(state, stat, errmsg)
  end subroutine ferry_reach_set_seed

  recursive subroutine ferry_reach_get_share(reach, share, offset, count, bytes, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    class(*), intent(in) :: share
    class(*), intent(inout) :: offset
    class(*), intent(inout) :: count
    class(*), intent(inout) :: bytes
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: share_c
    integer(c_int64_t) :: offset_c
    integer(c_int64_t) :: count_c
    integer(c_int64_t) :: bytes_c
    state%name = 'ferry_reach_get_share'
    call take_index(state, 'share', share, share_c)
    offset_c = 0
    call require_integer(state, 'offset', offset)
    count_c = 0
    call require_integer(state, 'count', count)
    bytes_c = 0
    call require_integer(state, 'bytes', bytes)
    if (state%status == FERRY_SUCCESS) state%status = c_reach_get_share(reach, share_c, offset_c, &
        count_c, bytes_c)
    call require_room(state, 'offset', int(offset_c, c_int64_t), offset)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    call require_room(state, 'bytes', int(bytes_c, c_int64_t), bytes)
    if (state%status == FERRY_SUCCESS) call give_integer(int(offset_c, c_int64_t), offset)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(bytes_c, c_int64_t), bytes)
    call report(state, stat, errmsg)
  end subroutine ferry_reach_get_share

  recursive subroutine do_reach_run(reach, times, lower, upper, lower_out, upper_out, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    type(host_array), intent(inout), target :: times
    type(ferry_buffer), intent(in) :: lower
    type(ferry_buffer), intent(in) :: upper
    type(ferry_buffer), intent(in) :: lower_out
    type(ferry_buffer), intent(in) :: upper_out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: time_count_c
    state%name = 'ferry_reach_run'
    call require_lent(state, 'times', times)
    call take_integer(state, 'time_count', times%count, time_count_c)
    call give_extents(state, 'times'//c_null_char, times)
    if (state%status == FERRY_SUCCESS) state%status = c_reach_run(reach, times%address, &
        time_count_c, lower, upper, lower_out, upper_out)
    call report(state, stat, errmsg)
  end subroutine do_reach_run

  recursive subroutine ferry_reach_run(reach, times, lower, upper, lower_out, upper_out, stat, &
      errmsg)
    type(ferry_reach), intent(in) :: reach
    real(c_double), intent(in), target :: times(..)
    type(ferry_buffer), intent(in) :: lower
    type(ferry_buffer), intent(in) :: upper
    type(ferry_buffer), intent(in) :: lower_out
    type(ferry_buffer), intent(in) :: upper_out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c
    call lend(times, times_c)
    call do_reach_run(reach, times_c, lower, upper, lower_out, upper_out, stat, errmsg)
  end subroutine ferry_reach_run

  recursive subroutine do_reach_run_host(reach, times, lower, upper, lower_out, upper_out, stat, &
      errmsg)
    type(ferry_reach), intent(in) :: reach
    type(host_array), intent(inout), target :: times
    type(host_array), intent(inout), target :: lower
    type(host_array), intent(inout), target :: upper
    type(host_array), intent(inout), target :: lower_out
    type(host_array), intent(inout), target :: upper_out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: time_count_c
    integer(c_int32_t) :: lower_type_c
    integer(c_int32_t) :: upper_type_c
    integer(c_int64_t) :: count_c
    integer(c_int32_t) :: lower_out_type_c
    integer(c_int32_t) :: upper_out_type_c
    integer(c_int64_t) :: out_count_c
    state%name = 'ferry_reach_run_host'
    call require_lent(state, 'times', times)
    call require_lent(state, 'lower', lower)
    lower_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_reach_get_type(reach, &
        lower_type_c))
    call require_type(state, 'lower', lower, lower_type_c)
    call require_lent(state, 'upper', upper)
    upper_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_reach_get_type(reach, &
        upper_type_c))
    call require_type(state, 'upper', upper, upper_type_c)
    call require_lent(state, 'lower_out', lower_out)
    lower_out_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_reach_get_type(reach, &
        lower_out_type_c))
    call require_type(state, 'lower_out', lower_out, lower_out_type_c)
    call require_lent(state, 'upper_out', upper_out)
    upper_out_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_reach_get_type(reach, &
        upper_out_type_c))
    call require_type(state, 'upper_out', upper_out, upper_out_type_c)
    call take_integer(state, 'time_count', times%count, time_count_c)
    call take_integer(state, 'count', lower%count, count_c)
    call require_same_count(state, 'upper', upper, 'lower', lower)
    call take_integer(state, 'out_count', lower_out%count, out_count_c)
    call require_same_count(state, 'upper_out', upper_out, 'lower_out', lower_out)
    call give_extents(state, 'times'//c_null_char, times)
    call give_extents(state, 'lower'//c_null_char, lower)
    call give_extents(state, 'upper'//c_null_char, upper)
    call give_extents(state, 'lower_out'//c_null_char, lower_out)
    call give_extents(state, 'upper_out'//c_null_char, upper_out)
    if (state%status == FERRY_SUCCESS) state%status = c_reach_run_host(reach, times%address, &
        time_count_c, lower%address, upper%address, count_c, lower_out%address, upper_out%address, &
        out_count_c)
    call report(state, stat, errmsg)
  end subroutine do_reach_run_host

  recursive subroutine reach_run_host_r64_r32_r32_r32_r32(reach, times, lower, upper, lower_out, &
      upper_out, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    real(c_double), intent(in), target :: times(..)
    real(c_float), intent(in), target :: lower(..)
    real(c_float), intent(in), target :: upper(..)
    real(c_float), intent(inout), target :: lower_out(..)
    real(c_float), intent(inout), target :: upper_out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, lower_c, upper_c, lower_out_c, upper_out_c
    call lend(times, times_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call lend(lower_out, lower_out_c)
    call lend(upper_out, upper_out_c)
    call do_reach_run_host(reach, times_c, lower_c, upper_c, lower_out_c, upper_out_c, stat, errmsg)
    call take_back(lower_out, lower_out_c)
    call take_back(upper_out, upper_out_c)
  end subroutine reach_run_host_r64_r32_r32_r32_r32

  recursive subroutine reach_run_host_r64_r64_r64_r64_r64(reach, times, lower, upper, lower_out, &
      upper_out, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    real(c_double), intent(in), target :: times(..)
    real(c_double), intent(in), target :: lower(..)
    real(c_double), intent(in), target :: upper(..)
    real(c_double), intent(inout), target :: lower_out(..)
    real(c_double), intent(inout), target :: upper_out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, lower_c, upper_c, lower_out_c, upper_out_c
    call lend(times, times_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call lend(lower_out, lower_out_c)
    call lend(upper_out, upper_out_c)
    call do_reach_run_host(reach, times_c, lower_c, upper_c, lower_out_c, upper_out_c, stat, errmsg)
    call take_back(lower_out, lower_out_c)
    call take_back(upper_out, upper_out_c)
  end subroutine reach_run_host_r64_r64_r64_r64_r64

  recursive subroutine reach_run_host_r64_c32_c32_c32_c32(reach, times, lower, upper, lower_out, &
      upper_out, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    real(c_double), intent(in), target :: times(..)
    complex(c_float_complex), intent(in), target :: lower(..)
    complex(c_float_complex), intent(in), target :: upper(..)
    complex(c_float_complex), intent(inout), target :: lower_out(..)
    complex(c_float_complex), intent(inout), target :: upper_out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, lower_c, upper_c, lower_out_c, upper_out_c
    call lend(times, times_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call lend(lower_out, lower_out_c)
    call lend(upper_out, upper_out_c)
    call do_reach_run_host(reach, times_c, lower_c, upper_c, lower_out_c, upper_out_c, stat, errmsg)
    call take_back(lower_out, lower_out_c)
    call take_back(upper_out, upper_out_c)
  end subroutine reach_run_host_r64_c32_c32_c32_c32

  recursive subroutine reach_run_host_r64_c64_c64_c64_c64(reach, times, lower, upper, lower_out, &
      upper_out, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    real(c_double), intent(in), target :: times(..)
    complex(c_double_complex), intent(in), target :: lower(..)
    complex(c_double_complex), intent(in), target :: upper(..)
    complex(c_double_complex), intent(inout), target :: lower_out(..)
    complex(c_double_complex), intent(inout), target :: upper_out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, lower_c, upper_c, lower_out_c, upper_out_c
    call lend(times, times_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call lend(lower_out, lower_out_c)
    call lend(upper_out, upper_out_c)
    call do_reach_run_host(reach, times_c, lower_c, upper_c, lower_out_c, upper_out_c, stat, errmsg)
    call take_back(lower_out, lower_out_c)
    call take_back(upper_out, upper_out_c)
  end subroutine reach_run_host_r64_c64_c64_c64_c64

  recursive subroutine reach_run_host_r64_i32_i32_i32_i32(reach, times, lower, upper, lower_out, &
      upper_out, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    real(c_double), intent(in), target :: times(..)
    integer(c_int32_t), intent(in), target :: lower(..)
    integer(c_int32_t), intent(in), target :: upper(..)
    integer(c_int32_t), intent(inout), target :: lower_out(..)
    integer(c_int32_t), intent(inout), target :: upper_out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, lower_c, upper_c, lower_out_c, upper_out_c
    call lend(times, times_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call lend(lower_out, lower_out_c)
    call lend(upper_out, upper_out_c)
    call do_reach_run_host(reach, times_c, lower_c, upper_c, lower_out_c, upper_out_c, stat, errmsg)
    call take_back(lower_out, lower_out_c)
    call take_back(upper_out, upper_out_c)
  end subroutine reach_run_host_r64_i32_i32_i32_i32

  recursive subroutine reach_run_host_r64_i64_i64_i64_i64(reach, times, lower, upper, lower_out, &
      upper_out, stat, errmsg)
    type(ferry_reach), intent(in) :: reach
    real(c_double), intent(in), target :: times(..)
    integer(c_int64_t), intent(in), target :: lower(..)
    integer(c_int64_t), intent(in), target :: upper(..)
    integer(c_int64_t), intent(inout), target :: lower_out(..)
    integer(c_int64_t), intent(inout), target :: upper_out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: times_c, lower_c, upper_c, lower_out_c, upper_out_c
    call lend(times, times_c)
    call lend(lower, lower_c)
    call lend(upper, upper_c)
    call lend(lower_out, lower_out_c)
    call lend(upper_out, upper_out_c)
    call do_reach_run_host(reach, times_c, lower_c, upper_c, lower_out_c, upper_out_c, stat, errmsg)
    call take_back(lower_out, lower_out_c)
    call take_back(upper_out, upper_out_c)
  end subroutine reach_run_host_r64_i64_i64_i64_i64

  recursive subroutine ferry_sequence_begin(queue, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_sequence_begin'
    if (state%status == FERRY_SUCCESS) state%status = c_sequence_begin(queue)
    call report(state, stat, errmsg)
  end subroutine ferry_sequence_begin

  recursive subroutine ferry_sequence_end(queue, sequence, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_sequence), intent(inout) :: sequence
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_sequence_end'
    if (state%status == FERRY_SUCCESS) state%status = c_sequence_end(queue, sequence)
    call report(state, stat, errmsg)
  end subroutine ferry_sequence_end

  recursive subroutine ferry_sequence_destroy(sequence, stat, errmsg)
    type(ferry_sequence), intent(inout) :: sequence
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_sequence_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_sequence_destroy(sequence)
    call report(state, stat, errmsg)
  end subroutine ferry_sequence_destroy

  recursive subroutine ferry_sequence_run(sequence, count, stat, errmsg)
    type(ferry_sequence), intent(in) :: sequence
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_sequence_run'
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_sequence_run(sequence, count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_sequence_run

  recursive subroutine ferry_solver_create(matrix, method, solver, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: method
    type(ferry_solver), intent(inout) :: solver
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: method_c
    state%name = 'ferry_solver_create'
    call take_integer(state, 'method', method, method_c)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_create(matrix, method_c, solver)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_create

  recursive subroutine ferry_solver_destroy(solver, stat, errmsg)
    type(ferry_solver), intent(inout) :: solver
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_solver_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_solver_destroy(solver)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_destroy

  recursive subroutine ferry_solver_set_preconditioner(solver, preconditioner, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    class(*), intent(in) :: preconditioner
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: preconditioner_c
    state%name = 'ferry_solver_set_preconditioner'
    call take_integer(state, 'preconditioner', preconditioner, preconditioner_c)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_set_preconditioner(solver, &
        preconditioner_c)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_set_preconditioner

  recursive subroutine ferry_solver_keep_preconditioner(solver, enabled, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    class(*), intent(in) :: enabled
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: enabled_c
    state%name = 'ferry_solver_keep_preconditioner'
    call take_integer(state, 'enabled', enabled, enabled_c)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_keep_preconditioner(solver, &
        enabled_c)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_keep_preconditioner

  recursive subroutine ferry_solver_get_preconditioner(solver, preconditioner, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    class(*), intent(inout) :: preconditioner
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: preconditioner_c
    state%name = 'ferry_solver_get_preconditioner'
    preconditioner_c = 0
    call require_integer(state, 'preconditioner', preconditioner)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_get_preconditioner(solver, &
        preconditioner_c)
    call require_room(state, 'preconditioner', int(preconditioner_c, c_int64_t), preconditioner)
    if (state%status == FERRY_SUCCESS) call give_integer(int(preconditioner_c, c_int64_t), &
        preconditioner)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_get_preconditioner

  recursive subroutine ferry_solver_set_tolerance(solver, tolerance, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    real(c_double), intent(in) :: tolerance
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_solver_set_tolerance'
    if (state%status == FERRY_SUCCESS) state%status = c_solver_set_tolerance(solver, tolerance)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_set_tolerance

  recursive subroutine ferry_solver_set_absolute_tolerance(solver, tolerance, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    real(c_double), intent(in) :: tolerance
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_solver_set_absolute_tolerance'
    if (state%status == FERRY_SUCCESS) state%status = c_solver_set_absolute_tolerance(solver, &
        tolerance)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_set_absolute_tolerance

  recursive subroutine ferry_solver_set_max_iterations(solver, count, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_solver_set_max_iterations'
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_set_max_iterations(solver, count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_set_max_iterations

  recursive subroutine ferry_solver_set_restart(solver, count, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    class(*), intent(in) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: count_c
    state%name = 'ferry_solver_set_restart'
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_set_restart(solver, count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_set_restart

  recursive subroutine ferry_solver_set_chebyshev_degree(solver, degree, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    class(*), intent(in) :: degree
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: degree_c
    state%name = 'ferry_solver_set_chebyshev_degree'
    call take_integer(state, 'degree', degree, degree_c)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_set_chebyshev_degree(solver, &
        degree_c)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_set_chebyshev_degree

  recursive subroutine ferry_solver_set_initial_guess(solver, enabled, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    class(*), intent(in) :: enabled
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: enabled_c
    state%name = 'ferry_solver_set_initial_guess'
    call take_integer(state, 'enabled', enabled, enabled_c)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_set_initial_guess(solver, enabled_c)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_set_initial_guess

  recursive subroutine ferry_solver_set_progress(solver, progress, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    procedure(ferry_progress), optional :: progress
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(c_funptr) :: progress_c
    type(c_ptr) :: data_c
    state%name = 'ferry_solver_set_progress'
    call take_progress(progress, progress_c, data_c)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_set_progress(solver, progress_c, &
        data_c)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_set_progress

  recursive subroutine ferry_solver_solve(solver, rhs, solution, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    type(ferry_buffer), intent(in) :: rhs
    type(ferry_buffer), intent(in) :: solution
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_solver_solve'
    if (state%status == FERRY_SUCCESS) state%status = c_solver_solve(solver, rhs, solution)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_solve

  recursive subroutine do_solver_solve_host(solver, rhs, solution, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    type(host_array), intent(inout), target :: rhs
    type(host_array), intent(inout), target :: solution
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: rhs_count_c
    integer(c_int64_t) :: solution_count_c
    state%name = 'ferry_solver_solve_host'
    call require_lent(state, 'rhs', rhs)
    call require_lent(state, 'solution', solution)
    call take_integer(state, 'rhs_count', rhs%count, rhs_count_c)
    call take_integer(state, 'solution_count', solution%count, solution_count_c)
    call give_extents(state, 'rhs'//c_null_char, rhs)
    call give_extents(state, 'solution'//c_null_char, solution)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_solve_host(solver, rhs%address, &
        rhs_count_c, solution%address, solution_count_c)
    call report(state, stat, errmsg)
  end subroutine do_solver_solve_host

  recursive subroutine ferry_solver_solve_host(solver, rhs, solution, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    real(c_double), intent(in), target :: rhs(..)
    real(c_double), intent(inout), target :: solution(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rhs_c, solution_c
    call lend(rhs, rhs_c)
    call lend(solution, solution_c)
    call do_solver_solve_host(solver, rhs_c, solution_c, stat, errmsg)
    call take_back(solution, solution_c)
  end subroutine ferry_solver_solve_host

  recursive subroutine ferry_solver_get_iteration_count(solver, count, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    class(*), intent(inout) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_solver_get_iteration_count'
    count_c = 0
    call require_integer(state, 'count', count)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_get_iteration_count(solver, count_c)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_get_iteration_count

  recursive subroutine ferry_solver_get_residual(solver, residual, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    real(c_double), intent(inout) :: residual
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_solver_get_residual'
    if (state%status == FERRY_SUCCESS) state%status = c_solver_get_residual(solver, residual)
    call report(state, stat, errmsg)
  end subroutine ferry_solver_get_residual

  recursive subroutine do_solver_get_history(solver, residuals, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    type(host_array), intent(inout), target :: residuals
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_solver_get_history'
    call require_lent(state, 'residuals', residuals)
    call take_integer(state, 'count', residuals%count, count_c)
    call give_extents(state, 'residuals'//c_null_char, residuals)
    if (state%status == FERRY_SUCCESS) state%status = c_solver_get_history(solver, &
        residuals%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_solver_get_history

  recursive subroutine ferry_solver_get_history(solver, residuals, stat, errmsg)
    type(ferry_solver), intent(in) :: solver
    real(c_double), intent(inout), target :: residuals(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: residuals_c
    call lend(residuals, residuals_c)
    call do_solver_get_history(solver, residuals_c, stat, errmsg)
    call take_back(residuals, residuals_c)
  end subroutine ferry_solver_get_history

  recursive subroutine do_matrix_create_csr(queue, part, components, base, row_starts, columns, &
      matrix, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: part
    class(*), intent(in) :: components
    class(*), intent(in) :: base
    type(host_array), intent(inout), target :: row_starts
    type(host_array), intent(inout), target :: columns
    type(ferry_matrix), intent(inout) :: matrix
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: part_c
    integer(c_int32_t) :: components_c
    integer(c_int32_t) :: base_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: row_starts_count_c
    integer(c_int64_t) :: columns_count_c
    state%name = 'ferry_matrix_create_csr'
    call take_integer(state, 'part', part, part_c)
    call take_integer(state, 'components', components, components_c)
    call take_integer(state, 'base', base, base_c)
    call require_lent(state, 'row_starts', row_starts)
    call require_lent(state, 'columns', columns)
    type_c = widest_type([row_starts%type, columns%type])
    call widen(state, 'row_starts', row_starts, type_c)
    call widen(state, 'columns', columns, type_c)
    call take_integer(state, 'row_starts_count', row_starts%count, row_starts_count_c)
    call take_integer(state, 'columns_count', columns%count, columns_count_c)
    call give_extents(state, 'row_starts'//c_null_char, row_starts)
    call give_extents(state, 'columns'//c_null_char, columns)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_create_csr(queue, part_c, &
        components_c, base_c, type_c, row_starts%address, row_starts_count_c, columns%address, &
        columns_count_c, matrix)
    call report(state, stat, errmsg)
  end subroutine do_matrix_create_csr

  recursive subroutine matrix_create_csr_i32_i32(queue, part, components, base, row_starts, &
      columns, matrix, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: part
    class(*), intent(in) :: components
    class(*), intent(in) :: base
    integer(c_int32_t), intent(in), target :: row_starts(..)
    integer(c_int32_t), intent(in), target :: columns(..)
    type(ferry_matrix), intent(inout) :: matrix
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: row_starts_c, columns_c
    call lend(row_starts, row_starts_c)
    call lend(columns, columns_c)
    call do_matrix_create_csr(queue, part, components, base, row_starts_c, columns_c, matrix, &
        stat, errmsg)
  end subroutine matrix_create_csr_i32_i32

  recursive subroutine matrix_create_csr_i32_i64(queue, part, components, base, row_starts, &
      columns, matrix, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: part
    class(*), intent(in) :: components
    class(*), intent(in) :: base
    integer(c_int32_t), intent(in), target :: row_starts(..)
    integer(c_int64_t), intent(in), target :: columns(..)
    type(ferry_matrix), intent(inout) :: matrix
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: row_starts_c, columns_c
    call lend(row_starts, row_starts_c)
    call lend(columns, columns_c)
    call do_matrix_create_csr(queue, part, components, base, row_starts_c, columns_c, matrix, &
        stat, errmsg)
  end subroutine matrix_create_csr_i32_i64

  recursive subroutine matrix_create_csr_i64_i32(queue, part, components, base, row_starts, &
      columns, matrix, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: part
    class(*), intent(in) :: components
    class(*), intent(in) :: base
    integer(c_int64_t), intent(in), target :: row_starts(..)
    integer(c_int32_t), intent(in), target :: columns(..)
    type(ferry_matrix), intent(inout) :: matrix
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: row_starts_c, columns_c
    call lend(row_starts, row_starts_c)
    call lend(columns, columns_c)
    call do_matrix_create_csr(queue, part, components, base, row_starts_c, columns_c, matrix, &
        stat, errmsg)
  end subroutine matrix_create_csr_i64_i32

  recursive subroutine matrix_create_csr_i64_i64(queue, part, components, base, row_starts, &
      columns, matrix, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: part
    class(*), intent(in) :: components
    class(*), intent(in) :: base
    integer(c_int64_t), intent(in), target :: row_starts(..)
    integer(c_int64_t), intent(in), target :: columns(..)
    type(ferry_matrix), intent(inout) :: matrix
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: row_starts_c, columns_c
    call lend(row_starts, row_starts_c)
    call lend(columns, columns_c)
    call do_matrix_create_csr(queue, part, components, base, row_starts_c, columns_c, matrix, &
        stat, errmsg)
  end subroutine matrix_create_csr_i64_i64

  recursive subroutine ferry_matrix_destroy(matrix, stat, errmsg)
    type(ferry_matrix), intent(inout) :: matrix
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_matrix_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_destroy(matrix)
    call report(state, stat, errmsg)
  end subroutine ferry_matrix_destroy

  recursive subroutine ferry_matrix_get_row_count(matrix, count, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(inout) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_matrix_get_row_count'
    count_c = 0
    call require_integer(state, 'count', count)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_get_row_count(matrix, count_c)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    call report(state, stat, errmsg)
  end subroutine ferry_matrix_get_row_count

  recursive subroutine ferry_matrix_get_entry_count(matrix, count, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(inout) :: count
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_matrix_get_entry_count'
    count_c = 0
    call require_integer(state, 'count', count)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_get_entry_count(matrix, count_c)
    call require_room(state, 'count', int(count_c, c_int64_t), count)
    if (state%status == FERRY_SUCCESS) call give_integer(int(count_c, c_int64_t), count)
    call report(state, stat, errmsg)
  end subroutine ferry_matrix_get_entry_count

  recursive subroutine do_matrix_get_csr_pattern(matrix, row_starts, columns, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    type(host_array), intent(inout), target :: row_starts
    type(host_array), intent(inout), target :: columns
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: row_starts_count_c
    integer(c_int64_t) :: columns_count_c
    state%name = 'ferry_matrix_get_csr_pattern'
    call require_lent(state, 'row_starts', row_starts)
    call require_lent(state, 'columns', columns)
    type_c = widest_type([row_starts%type, columns%type])
    call widen(state, 'row_starts', row_starts, type_c)
    call widen(state, 'columns', columns, type_c)
    call take_integer(state, 'row_starts_count', row_starts%count, row_starts_count_c)
    call take_integer(state, 'columns_count', columns%count, columns_count_c)
    call give_extents(state, 'row_starts'//c_null_char, row_starts)
    call give_extents(state, 'columns'//c_null_char, columns)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_get_csr_pattern(matrix, type_c, &
        row_starts%address, row_starts_count_c, columns%address, columns_count_c)
    call require_narrowable(state, 'row_starts', row_starts)
    call require_narrowable(state, 'columns', columns)
    if (state%status == FERRY_SUCCESS) call narrow(row_starts)
    if (state%status == FERRY_SUCCESS) call narrow(columns)
    call report(state, stat, errmsg)
  end subroutine do_matrix_get_csr_pattern

  recursive subroutine matrix_get_csr_pattern_i32_i32(matrix, row_starts, columns, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int32_t), intent(inout), target :: row_starts(..)
    integer(c_int32_t), intent(inout), target :: columns(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: row_starts_c, columns_c
    call lend(row_starts, row_starts_c)
    call lend(columns, columns_c)
    call do_matrix_get_csr_pattern(matrix, row_starts_c, columns_c, stat, errmsg)
    call take_back(row_starts, row_starts_c)
    call take_back(columns, columns_c)
  end subroutine matrix_get_csr_pattern_i32_i32

  recursive subroutine matrix_get_csr_pattern_i32_i64(matrix, row_starts, columns, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int32_t), intent(inout), target :: row_starts(..)
    integer(c_int64_t), intent(inout), target :: columns(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: row_starts_c, columns_c
    call lend(row_starts, row_starts_c)
    call lend(columns, columns_c)
    call do_matrix_get_csr_pattern(matrix, row_starts_c, columns_c, stat, errmsg)
    call take_back(row_starts, row_starts_c)
    call take_back(columns, columns_c)
  end subroutine matrix_get_csr_pattern_i32_i64

  recursive subroutine matrix_get_csr_pattern_i64_i32(matrix, row_starts, columns, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int64_t), intent(inout), target :: row_starts(..)
    integer(c_int32_t), intent(inout), target :: columns(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: row_starts_c, columns_c
    call lend(row_starts, row_starts_c)
    call lend(columns, columns_c)
    call do_matrix_get_csr_pattern(matrix, row_starts_c, columns_c, stat, errmsg)
    call take_back(row_starts, row_starts_c)
    call take_back(columns, columns_c)
  end subroutine matrix_get_csr_pattern_i64_i32

  recursive subroutine matrix_get_csr_pattern_i64_i64(matrix, row_starts, columns, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int64_t), intent(inout), target :: row_starts(..)
    integer(c_int64_t), intent(inout), target :: columns(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: row_starts_c, columns_c
    call lend(row_starts, row_starts_c)
    call lend(columns, columns_c)
    call do_matrix_get_csr_pattern(matrix, row_starts_c, columns_c, stat, errmsg)
    call take_back(row_starts, row_starts_c)
    call take_back(columns, columns_c)
  end subroutine matrix_get_csr_pattern_i64_i64

  recursive subroutine ferry_matrix_get_csr_values(matrix, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    type(ferry_buffer), intent(in) :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_matrix_get_csr_values'
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_get_csr_values(matrix, values)
    call report(state, stat, errmsg)
  end subroutine ferry_matrix_get_csr_values

  recursive subroutine do_matrix_get_csr_values_host(matrix, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_matrix_get_csr_values_host'
    call require_lent(state, 'values', values)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_get_csr_values_host(matrix, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_matrix_get_csr_values_host

  recursive subroutine ferry_matrix_get_csr_values_host(matrix, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_matrix_get_csr_values_host(matrix, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine ferry_matrix_get_csr_values_host

  recursive subroutine ferry_matrix_set_values(matrix, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    type(ferry_buffer), intent(in) :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_matrix_set_values'
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_set_values(matrix, values)
    call report(state, stat, errmsg)
  end subroutine ferry_matrix_set_values

  recursive subroutine do_matrix_set_values_host(matrix, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_matrix_set_values_host'
    call require_lent(state, 'values', values)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_set_values_host(matrix, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_matrix_set_values_host

  recursive subroutine ferry_matrix_set_values_host(matrix, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_matrix_set_values_host(matrix, values_c, stat, errmsg)
  end subroutine ferry_matrix_set_values_host

  recursive subroutine do_matrix_add_entries(matrix, rows, columns, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    type(host_array), intent(inout), target :: rows
    type(host_array), intent(inout), target :: columns
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_matrix_add_entries'
    call require_lent(state, 'rows', rows)
    call require_lent(state, 'columns', columns)
    call require_lent(state, 'values', values)
    type_c = widest_type([rows%type, columns%type])
    call widen(state, 'rows', rows, type_c)
    call widen(state, 'columns', columns, type_c)
    call take_integer(state, 'count', rows%count, count_c)
    call require_same_count(state, 'columns', columns, 'rows', rows)
    call require_same_count(state, 'values', values, 'rows', rows)
    call give_extents(state, 'rows'//c_null_char, rows)
    call give_extents(state, 'columns'//c_null_char, columns)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_add_entries(matrix, type_c, &
        rows%address, columns%address, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_matrix_add_entries

  recursive subroutine matrix_add_entries_i32_i32_r64(matrix, rows, columns, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int32_t), intent(in), target :: rows(..)
    integer(c_int32_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, values_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(values, values_c)
    call do_matrix_add_entries(matrix, rows_c, columns_c, values_c, stat, errmsg)
  end subroutine matrix_add_entries_i32_i32_r64

  recursive subroutine matrix_add_entries_i32_i64_r64(matrix, rows, columns, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int32_t), intent(in), target :: rows(..)
    integer(c_int64_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, values_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(values, values_c)
    call do_matrix_add_entries(matrix, rows_c, columns_c, values_c, stat, errmsg)
  end subroutine matrix_add_entries_i32_i64_r64

  recursive subroutine matrix_add_entries_i64_i32_r64(matrix, rows, columns, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int64_t), intent(in), target :: rows(..)
    integer(c_int32_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, values_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(values, values_c)
    call do_matrix_add_entries(matrix, rows_c, columns_c, values_c, stat, errmsg)
  end subroutine matrix_add_entries_i64_i32_r64

  recursive subroutine matrix_add_entries_i64_i64_r64(matrix, rows, columns, values, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    integer(c_int64_t), intent(in), target :: rows(..)
    integer(c_int64_t), intent(in), target :: columns(..)
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c, values_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call lend(values, values_c)
    call do_matrix_add_entries(matrix, rows_c, columns_c, values_c, stat, errmsg)
  end subroutine matrix_add_entries_i64_i64_r64

  recursive subroutine ferry_matrix_multiply(matrix, in, out, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    type(ferry_buffer), intent(in) :: in
    type(ferry_buffer), intent(in) :: out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_matrix_multiply'
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_multiply(matrix, in, out)
    call report(state, stat, errmsg)
  end subroutine ferry_matrix_multiply

  recursive subroutine do_matrix_multiply_host(matrix, in, out, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    type(host_array), intent(inout), target :: in
    type(host_array), intent(inout), target :: out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: in_count_c
    integer(c_int64_t) :: out_count_c
    state%name = 'ferry_matrix_multiply_host'
    call require_lent(state, 'in', in)
    call require_lent(state, 'out', out)
    call take_integer(state, 'in_count', in%count, in_count_c)
    call take_integer(state, 'out_count', out%count, out_count_c)
    call give_extents(state, 'in'//c_null_char, in)
    call give_extents(state, 'out'//c_null_char, out)
    if (state%status == FERRY_SUCCESS) state%status = c_matrix_multiply_host(matrix, in%address, &
        in_count_c, out%address, out_count_c)
    call report(state, stat, errmsg)
  end subroutine do_matrix_multiply_host

  recursive subroutine ferry_matrix_multiply_host(matrix, in, out, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    real(c_double), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_matrix_multiply_host(matrix, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine ferry_matrix_multiply_host

  recursive subroutine do_storage_create_compressed(matrix, compression, part, block_size, starts, &
      indices, storage, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: compression
    class(*), intent(in) :: part
    class(*), intent(in) :: block_size
    type(host_array), intent(inout), target :: starts
    type(host_array), intent(inout), target :: indices
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: compression_c
    integer(c_int32_t) :: part_c
    integer(c_int32_t) :: block_size_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: starts_count_c
    integer(c_int64_t) :: indices_count_c
    state%name = 'ferry_storage_create_compressed'
    call take_integer(state, 'compression', compression, compression_c)
    call take_integer(state, 'part', part, part_c)
    call take_integer(state, 'block_size', block_size, block_size_c)
    call require_lent(state, 'starts', starts)
    call require_lent(state, 'indices', indices)
    type_c = widest_type([starts%type, indices%type])
    call widen(state, 'starts', starts, type_c)
    call widen(state, 'indices', indices, type_c)
    call take_integer(state, 'starts_count', starts%count, starts_count_c)
    call take_integer(state, 'indices_count', indices%count, indices_count_c)
    call give_extents(state, 'starts'//c_null_char, starts)
    call give_extents(state, 'indices'//c_null_char, indices)
    if (state%status == FERRY_SUCCESS) state%status = c_storage_create_compressed(matrix, &
        compression_c, part_c, block_size_c, type_c, starts%address, starts_count_c, &
        indices%address, indices_count_c, storage)
    call report(state, stat, errmsg)
  end subroutine do_storage_create_compressed

  recursive subroutine storage_create_compressed_i32_i32(matrix, compression, part, block_size, &
      starts, indices, storage, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: compression
    class(*), intent(in) :: part
    class(*), intent(in) :: block_size
    integer(c_int32_t), intent(in), target :: starts(..)
    integer(c_int32_t), intent(in), target :: indices(..)
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: starts_c, indices_c
    call lend(starts, starts_c)
    call lend(indices, indices_c)
    call do_storage_create_compressed(matrix, compression, part, block_size, starts_c, indices_c, &
        storage, stat, errmsg)
  end subroutine storage_create_compressed_i32_i32

  recursive subroutine storage_create_compressed_i32_i64(matrix, compression, part, block_size, &
      starts, indices, storage, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: compression
    class(*), intent(in) :: part
    class(*), intent(in) :: block_size
    integer(c_int32_t), intent(in), target :: starts(..)
    integer(c_int64_t), intent(in), target :: indices(..)
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: starts_c, indices_c
    call lend(starts, starts_c)
    call lend(indices, indices_c)
    call do_storage_create_compressed(matrix, compression, part, block_size, starts_c, indices_c, &
        storage, stat, errmsg)
  end subroutine storage_create_compressed_i32_i64

  recursive subroutine storage_create_compressed_i64_i32(matrix, compression, part, block_size, &
      starts, indices, storage, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: compression
    class(*), intent(in) :: part
    class(*), intent(in) :: block_size
    integer(c_int64_t), intent(in), target :: starts(..)
    integer(c_int32_t), intent(in), target :: indices(..)
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: starts_c, indices_c
    call lend(starts, starts_c)
    call lend(indices, indices_c)
    call do_storage_create_compressed(matrix, compression, part, block_size, starts_c, indices_c, &
        storage, stat, errmsg)
  end subroutine storage_create_compressed_i64_i32

  recursive subroutine storage_create_compressed_i64_i64(matrix, compression, part, block_size, &
      starts, indices, storage, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: compression
    class(*), intent(in) :: part
    class(*), intent(in) :: block_size
    integer(c_int64_t), intent(in), target :: starts(..)
    integer(c_int64_t), intent(in), target :: indices(..)
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: starts_c, indices_c
    call lend(starts, starts_c)
    call lend(indices, indices_c)
    call do_storage_create_compressed(matrix, compression, part, block_size, starts_c, indices_c, &
        storage, stat, errmsg)
  end subroutine storage_create_compressed_i64_i64

  recursive subroutine ferry_storage_create_diagonal(matrix, compression, block_size, storage, &
      stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: compression
    class(*), intent(in) :: block_size
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: compression_c
    integer(c_int32_t) :: block_size_c
    state%name = 'ferry_storage_create_diagonal'
    call take_integer(state, 'compression', compression, compression_c)
    call take_integer(state, 'block_size', block_size, block_size_c)
    if (state%status == FERRY_SUCCESS) state%status = c_storage_create_diagonal(matrix, &
        compression_c, block_size_c, storage)
    call report(state, stat, errmsg)
  end subroutine ferry_storage_create_diagonal

  recursive subroutine do_storage_create_skyline(matrix, part, diagonals, storage, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: part
    type(host_array), intent(inout), target :: diagonals
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: part_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_storage_create_skyline'
    call take_integer(state, 'part', part, part_c)
    call require_lent(state, 'diagonals', diagonals)
    type_c = diagonals%type
    call take_integer(state, 'count', diagonals%count, count_c)
    call give_extents(state, 'diagonals'//c_null_char, diagonals)
    if (state%status == FERRY_SUCCESS) state%status = c_storage_create_skyline(matrix, part_c, &
        type_c, diagonals%address, count_c, storage)
    call report(state, stat, errmsg)
  end subroutine do_storage_create_skyline

  recursive subroutine storage_create_skyline_i32(matrix, part, diagonals, storage, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: part
    integer(c_int32_t), intent(in), target :: diagonals(..)
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: diagonals_c
    call lend(diagonals, diagonals_c)
    call do_storage_create_skyline(matrix, part, diagonals_c, storage, stat, errmsg)
  end subroutine storage_create_skyline_i32

  recursive subroutine storage_create_skyline_i64(matrix, part, diagonals, storage, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: part
    integer(c_int64_t), intent(in), target :: diagonals(..)
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: diagonals_c
    call lend(diagonals, diagonals_c)
    call do_storage_create_skyline(matrix, part, diagonals_c, storage, stat, errmsg)
  end subroutine storage_create_skyline_i64

  recursive subroutine do_storage_create_listed(matrix, part, rows, columns, storage, stat, errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: part
    type(host_array), intent(inout), target :: rows
    type(host_array), intent(inout), target :: columns
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: part_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_storage_create_listed'
    call take_integer(state, 'part', part, part_c)
    call require_lent(state, 'rows', rows)
    call require_lent(state, 'columns', columns)
    type_c = widest_type([rows%type, columns%type])
    call widen(state, 'rows', rows, type_c)
    call widen(state, 'columns', columns, type_c)
    call take_integer(state, 'count', rows%count, count_c)
    call require_same_count(state, 'columns', columns, 'rows', rows)
    call give_extents(state, 'rows'//c_null_char, rows)
    call give_extents(state, 'columns'//c_null_char, columns)
    if (state%status == FERRY_SUCCESS) state%status = c_storage_create_listed(matrix, part_c, &
        type_c, rows%address, columns%address, count_c, storage)
    call report(state, stat, errmsg)
  end subroutine do_storage_create_listed

  recursive subroutine storage_create_listed_i32_i32(matrix, part, rows, columns, storage, stat, &
      errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: part
    integer(c_int32_t), intent(in), target :: rows(..)
    integer(c_int32_t), intent(in), target :: columns(..)
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call do_storage_create_listed(matrix, part, rows_c, columns_c, storage, stat, errmsg)
  end subroutine storage_create_listed_i32_i32

  recursive subroutine storage_create_listed_i32_i64(matrix, part, rows, columns, storage, stat, &
      errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: part
    integer(c_int32_t), intent(in), target :: rows(..)
    integer(c_int64_t), intent(in), target :: columns(..)
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call do_storage_create_listed(matrix, part, rows_c, columns_c, storage, stat, errmsg)
  end subroutine storage_create_listed_i32_i64

  recursive subroutine storage_create_listed_i64_i32(matrix, part, rows, columns, storage, stat, &
      errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: part
    integer(c_int64_t), intent(in), target :: rows(..)
    integer(c_int32_t), intent(in), target :: columns(..)
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call do_storage_create_listed(matrix, part, rows_c, columns_c, storage, stat, errmsg)
  end subroutine storage_create_listed_i64_i32

  recursive subroutine storage_create_listed_i64_i64(matrix, part, rows, columns, storage, stat, &
      errmsg)
    type(ferry_matrix), intent(in) :: matrix
    class(*), intent(in) :: part
    integer(c_int64_t), intent(in), target :: rows(..)
    integer(c_int64_t), intent(in), target :: columns(..)
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: rows_c, columns_c
    call lend(rows, rows_c)
    call lend(columns, columns_c)
    call do_storage_create_listed(matrix, part, rows_c, columns_c, storage, stat, errmsg)
  end subroutine storage_create_listed_i64_i64

  recursive subroutine ferry_storage_destroy(storage, stat, errmsg)
    type(ferry_storage), intent(inout) :: storage
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_storage_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_storage_destroy(storage)
    call report(state, stat, errmsg)
  end subroutine ferry_storage_destroy

  recursive subroutine ferry_storage_overwrite(storage, matrix, values, stat, errmsg)
    type(ferry_storage), intent(in) :: storage
    type(ferry_matrix), intent(in) :: matrix
    type(ferry_buffer), intent(in) :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_storage_overwrite'
    if (state%status == FERRY_SUCCESS) state%status = c_storage_overwrite(storage, matrix, values)
    call report(state, stat, errmsg)
  end subroutine ferry_storage_overwrite

  recursive subroutine do_storage_overwrite_host(storage, matrix, values, stat, errmsg)
    type(ferry_storage), intent(in) :: storage
    type(ferry_matrix), intent(in) :: matrix
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_storage_overwrite_host'
    call require_lent(state, 'values', values)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_storage_overwrite_host(storage, matrix, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_storage_overwrite_host

  recursive subroutine ferry_storage_overwrite_host(storage, matrix, values, stat, errmsg)
    type(ferry_storage), intent(in) :: storage
    type(ferry_matrix), intent(in) :: matrix
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_storage_overwrite_host(storage, matrix, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine ferry_storage_overwrite_host

  recursive subroutine ferry_storage_add(storage, matrix, values, stat, errmsg)
    type(ferry_storage), intent(in) :: storage
    type(ferry_matrix), intent(in) :: matrix
    type(ferry_buffer), intent(in) :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_storage_add'
    if (state%status == FERRY_SUCCESS) state%status = c_storage_add(storage, matrix, values)
    call report(state, stat, errmsg)
  end subroutine ferry_storage_add

  recursive subroutine do_storage_add_host(storage, matrix, values, stat, errmsg)
    type(ferry_storage), intent(in) :: storage
    type(ferry_matrix), intent(in) :: matrix
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_storage_add_host'
    call require_lent(state, 'values', values)
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_storage_add_host(storage, matrix, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_storage_add_host

  recursive subroutine ferry_storage_add_host(storage, matrix, values, stat, errmsg)
    type(ferry_storage), intent(in) :: storage
    type(ferry_matrix), intent(in) :: matrix
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_storage_add_host(storage, matrix, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine ferry_storage_add_host

  recursive subroutine ferry_transpose_create(queue, type, shape, order, transpose, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: type
    class(*), intent(in) :: shape(..)
    class(*), intent(in) :: order(..)
    type(ferry_transpose), intent(inout) :: transpose
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int32_t) :: ndim_c
    type(host_array), target :: shape_c
    type(host_array), target :: order_c
    state%name = 'ferry_transpose_create'
    call take_integer(state, 'type', type, type_c)
    call take_list(state, 'shape', shape, shape_c)
    call take_index_list(state, 'order', order, order_c)
    call take_integer(state, 'ndim', shape_c%count, ndim_c)
    call require_same_count(state, 'order', order_c, 'shape', shape_c)
    if (state%status == FERRY_SUCCESS) state%status = c_transpose_create(queue, type_c, ndim_c, &
        shape_c%address, order_c%address, transpose)
    call report(state, stat, errmsg)
  end subroutine ferry_transpose_create

  recursive subroutine ferry_transpose_destroy(transpose, stat, errmsg)
    type(ferry_transpose), intent(inout) :: transpose
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_transpose_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_transpose_destroy(transpose)
    call report(state, stat, errmsg)
  end subroutine ferry_transpose_destroy

  recursive subroutine ferry_transpose_set_in_layout(transpose, shape, offset, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    class(*), intent(in) :: shape(..)
    class(*), intent(in), optional :: offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: ndim_c
    type(host_array), target :: shape_c
    type(host_array), target :: offset_c
    state%name = 'ferry_transpose_set_in_layout'
    call take_list(state, 'shape', shape, shape_c)
    if (present(offset)) then
      call take_list(state, 'offset', offset, offset_c)
    end if
    call take_integer(state, 'ndim', shape_c%count, ndim_c)
    if (present(offset)) then
      call require_same_count(state, 'offset', offset_c, 'shape', shape_c)
    end if
    if (state%status == FERRY_SUCCESS) state%status = c_transpose_set_in_layout(transpose, ndim_c, &
        shape_c%address, offset_c%address)
    call report(state, stat, errmsg)
  end subroutine ferry_transpose_set_in_layout

  recursive subroutine ferry_transpose_set_out_layout(transpose, shape, offset, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    class(*), intent(in) :: shape(..)
    class(*), intent(in), optional :: offset(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: ndim_c
    type(host_array), target :: shape_c
    type(host_array), target :: offset_c
    state%name = 'ferry_transpose_set_out_layout'
    call take_list(state, 'shape', shape, shape_c)
    if (present(offset)) then
      call take_list(state, 'offset', offset, offset_c)
    end if
    call take_integer(state, 'ndim', shape_c%count, ndim_c)
    if (present(offset)) then
      call require_same_count(state, 'offset', offset_c, 'shape', shape_c)
    end if
    if (state%status == FERRY_SUCCESS) state%status = c_transpose_set_out_layout(transpose, &
        ndim_c, shape_c%address, offset_c%address)
    call report(state, stat, errmsg)
  end subroutine ferry_transpose_set_out_layout

  recursive subroutine ferry_transpose_get_type(transpose, type, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    class(*), intent(inout) :: type
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    state%name = 'ferry_transpose_get_type'
    type_c = 0
    call require_integer(state, 'type', type)
    if (state%status == FERRY_SUCCESS) state%status = c_transpose_get_type(transpose, type_c)
    call require_room(state, 'type', int(type_c, c_int64_t), type)
    if (state%status == FERRY_SUCCESS) call give_integer(int(type_c, c_int64_t), type)
    call report(state, stat, errmsg)
  end subroutine ferry_transpose_get_type

  recursive subroutine ferry_transpose_run(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    type(ferry_buffer), intent(in) :: in
    type(ferry_buffer), intent(in) :: out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_transpose_run'
    if (state%status == FERRY_SUCCESS) state%status = c_transpose_run(transpose, in, out)
    call report(state, stat, errmsg)
  end subroutine ferry_transpose_run

  recursive subroutine do_transpose_run_host(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    type(host_array), intent(inout), target :: in
    type(host_array), intent(inout), target :: out
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: in_type_c
    integer(c_int64_t) :: in_count_c
    integer(c_int32_t) :: out_type_c
    integer(c_int64_t) :: out_count_c
    state%name = 'ferry_transpose_run_host'
    call require_lent(state, 'in', in)
    in_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_transpose_get_type(transpose, &
        in_type_c))
    call require_type(state, 'in', in, in_type_c)
    call require_lent(state, 'out', out)
    out_type_c = 0
    if (state%status == FERRY_SUCCESS) call record_query(state, c_transpose_get_type(transpose, &
        out_type_c))
    call require_type(state, 'out', out, out_type_c)
    call take_integer(state, 'in_count', in%count, in_count_c)
    call take_integer(state, 'out_count', out%count, out_count_c)
    call give_extents(state, 'in'//c_null_char, in)
    call give_extents(state, 'out'//c_null_char, out)
    if (state%status == FERRY_SUCCESS) state%status = c_transpose_run_host(transpose, in%address, &
        in_count_c, out%address, out_count_c)
    call report(state, stat, errmsg)
  end subroutine do_transpose_run_host

  recursive subroutine transpose_run_host_r32_r32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    real(c_float), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_r32_r32

  recursive subroutine transpose_run_host_r32_r64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    real(c_float), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_r32_r64

  recursive subroutine transpose_run_host_r32_c32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    real(c_float), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_r32_c32

  recursive subroutine transpose_run_host_r32_c64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    real(c_float), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_r32_c64

  recursive subroutine transpose_run_host_r32_i32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    real(c_float), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_r32_i32

  recursive subroutine transpose_run_host_r32_i64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    real(c_float), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_r32_i64

  recursive subroutine transpose_run_host_r64_r32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    real(c_double), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_r64_r32

  recursive subroutine transpose_run_host_r64_r64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    real(c_double), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_r64_r64

  recursive subroutine transpose_run_host_r64_c32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    real(c_double), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_r64_c32

  recursive subroutine transpose_run_host_r64_c64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    real(c_double), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_r64_c64

  recursive subroutine transpose_run_host_r64_i32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    real(c_double), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_r64_i32

  recursive subroutine transpose_run_host_r64_i64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    real(c_double), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_r64_i64

  recursive subroutine transpose_run_host_c32_r32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    complex(c_float_complex), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_c32_r32

  recursive subroutine transpose_run_host_c32_r64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    complex(c_float_complex), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_c32_r64

  recursive subroutine transpose_run_host_c32_c32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    complex(c_float_complex), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_c32_c32

  recursive subroutine transpose_run_host_c32_c64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    complex(c_float_complex), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_c32_c64

  recursive subroutine transpose_run_host_c32_i32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    complex(c_float_complex), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_c32_i32

  recursive subroutine transpose_run_host_c32_i64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    complex(c_float_complex), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_c32_i64

  recursive subroutine transpose_run_host_c64_r32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    complex(c_double_complex), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_c64_r32

  recursive subroutine transpose_run_host_c64_r64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    complex(c_double_complex), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_c64_r64

  recursive subroutine transpose_run_host_c64_c32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    complex(c_double_complex), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_c64_c32

  recursive subroutine transpose_run_host_c64_c64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    complex(c_double_complex), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_c64_c64

  recursive subroutine transpose_run_host_c64_i32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    complex(c_double_complex), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_c64_i32

  recursive subroutine transpose_run_host_c64_i64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    complex(c_double_complex), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_c64_i64

  recursive subroutine transpose_run_host_i32_r32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    integer(c_int32_t), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_i32_r32

  recursive subroutine transpose_run_host_i32_r64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    integer(c_int32_t), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_i32_r64

  recursive subroutine transpose_run_host_i32_c32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    integer(c_int32_t), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_i32_c32

  recursive subroutine transpose_run_host_i32_c64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    integer(c_int32_t), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_i32_c64

  recursive subroutine transpose_run_host_i32_i32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    integer(c_int32_t), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_i32_i32

  recursive subroutine transpose_run_host_i32_i64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    integer(c_int32_t), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_i32_i64

  recursive subroutine transpose_run_host_i64_r32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    integer(c_int64_t), intent(in), target :: in(..)
    real(c_float), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_i64_r32

  recursive subroutine transpose_run_host_i64_r64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    integer(c_int64_t), intent(in), target :: in(..)
    real(c_double), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_i64_r64

  recursive subroutine transpose_run_host_i64_c32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    integer(c_int64_t), intent(in), target :: in(..)
    complex(c_float_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_i64_c32

  recursive subroutine transpose_run_host_i64_c64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    integer(c_int64_t), intent(in), target :: in(..)
    complex(c_double_complex), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_i64_c64

  recursive subroutine transpose_run_host_i64_i32(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    integer(c_int64_t), intent(in), target :: in(..)
    integer(c_int32_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_i64_i32

  recursive subroutine transpose_run_host_i64_i64(transpose, in, out, stat, errmsg)
    type(ferry_transpose), intent(in) :: transpose
    integer(c_int64_t), intent(in), target :: in(..)
    integer(c_int64_t), intent(inout), target :: out(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: in_c, out_c
    call lend(in, in_c)
    call lend(out, out_c)
    call do_transpose_run_host(transpose, in_c, out_c, stat, errmsg)
    call take_back(out, out_c)
  end subroutine transpose_run_host_i64_i64

  recursive subroutine ferry_tuning_set_search(enabled, stat, errmsg)
    class(*), intent(in) :: enabled
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: enabled_c
    state%name = 'ferry_tuning_set_search'
    call take_integer(state, 'enabled', enabled, enabled_c)
    if (state%status == FERRY_SUCCESS) state%status = c_tuning_set_search(enabled_c)
    call report(state, stat, errmsg)
  end subroutine ferry_tuning_set_search

  recursive subroutine ferry_tuning_set_file(path, stat, errmsg)
    character(len=*), intent(in) :: path
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: path_c
    state%name = 'ferry_tuning_set_file'
    call take_text(path, path_c)
    if (state%status == FERRY_SUCCESS) state%status = c_tuning_set_file(path_c)
    call report(state, stat, errmsg)
  end subroutine ferry_tuning_set_file

  recursive subroutine ferry_tuning_get_file(path, stat, errmsg)
    character(len=*), intent(inout) :: path
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    type(c_ptr) :: path_c
    state%name = 'ferry_tuning_get_file'
    if (state%status == FERRY_SUCCESS) state%status = c_tuning_get_file(path_c)
    if (state%status == FERRY_SUCCESS) call give_text(path_c, path)
    call report(state, stat, errmsg)
  end subroutine ferry_tuning_get_file

  recursive subroutine ferry_tuning_save(stat, errmsg)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_tuning_save'
    if (state%status == FERRY_SUCCESS) state%status = c_tuning_save()
    call report(state, stat, errmsg)
  end subroutine ferry_tuning_save

  recursive subroutine ferry_kernel_tune_macro(kernel, macro, values, stat, errmsg)
    type(ferry_kernel), intent(in) :: kernel
    character(len=*), intent(in) :: macro
    class(*), intent(in) :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: macro_c
    type(host_array), target :: values_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_kernel_tune_macro'
    call take_text(macro, macro_c)
    call take_list(state, 'values', values, values_c)
    call take_integer(state, 'count', values_c%count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_kernel_tune_macro(kernel, macro_c, &
        values_c%address, count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_kernel_tune_macro

  recursive subroutine ferry_kernel_tune_group(kernel, axis, macro, lengths, stat, errmsg)
    type(ferry_kernel), intent(in) :: kernel
    class(*), intent(in) :: axis
    character(len=*), intent(in) :: macro
    class(*), intent(in) :: lengths(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: axis_c
    character(kind=c_char, len=:), allocatable :: macro_c
    type(host_array), target :: lengths_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_kernel_tune_group'
    call take_index(state, 'axis', axis, axis_c)
    call take_text(macro, macro_c)
    call take_list(state, 'lengths', lengths, lengths_c)
    call take_integer(state, 'count', lengths_c%count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_kernel_tune_group(kernel, axis_c, macro_c, &
        lengths_c%address, count_c)
    call report(state, stat, errmsg)
  end subroutine ferry_kernel_tune_group

  recursive subroutine ferry_twin_create(queue, twin, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    type(ferry_twin), intent(inout) :: twin
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_twin_create'
    if (state%status == FERRY_SUCCESS) state%status = c_twin_create(queue, twin)
    call report(state, stat, errmsg)
  end subroutine ferry_twin_create

  recursive subroutine ferry_twin_destroy(twin, stat, errmsg)
    type(ferry_twin), intent(inout) :: twin
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_twin_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_twin_destroy(twin)
    call report(state, stat, errmsg)
  end subroutine ferry_twin_destroy

  recursive subroutine ferry_twin_finish(twin, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_twin_finish'
    if (state%status == FERRY_SUCCESS) state%status = c_twin_finish(twin)
    call report(state, stat, errmsg)
  end subroutine ferry_twin_finish

  recursive subroutine do_twin_add_array(twin, name, scope, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: scope
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: name_c
    integer(c_int32_t) :: scope_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_twin_add_array'
    call take_text(name, name_c)
    call take_integer(state, 'scope', scope, scope_c)
    call require_keepable(state, 'values', values)
    type_c = values%type
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_twin_add_array(twin, name_c, scope_c, &
        type_c, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_twin_add_array

  recursive subroutine twin_add_array_r32(twin, name, scope, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: scope
    real(c_float), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_add_array(twin, name, scope, values_c, stat, errmsg)
  end subroutine twin_add_array_r32

  recursive subroutine twin_add_array_r64(twin, name, scope, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: scope
    real(c_double), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_add_array(twin, name, scope, values_c, stat, errmsg)
  end subroutine twin_add_array_r64

  recursive subroutine twin_add_array_c32(twin, name, scope, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: scope
    complex(c_float_complex), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_add_array(twin, name, scope, values_c, stat, errmsg)
  end subroutine twin_add_array_c32

  recursive subroutine twin_add_array_c64(twin, name, scope, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: scope
    complex(c_double_complex), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_add_array(twin, name, scope, values_c, stat, errmsg)
  end subroutine twin_add_array_c64

  recursive subroutine twin_add_array_i32(twin, name, scope, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: scope
    integer(c_int32_t), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_add_array(twin, name, scope, values_c, stat, errmsg)
  end subroutine twin_add_array_i32

  recursive subroutine twin_add_array_i64(twin, name, scope, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: scope
    integer(c_int64_t), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_add_array(twin, name, scope, values_c, stat, errmsg)
  end subroutine twin_add_array_i64

  recursive subroutine ferry_twin_add_buffer(twin, name, buffer, address, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    type(ferry_buffer), intent(in) :: buffer
    type(c_ptr), intent(inout) :: address
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: name_c
    state%name = 'ferry_twin_add_buffer'
    call take_text(name, name_c)
    if (state%status == FERRY_SUCCESS) state%status = c_twin_add_buffer(twin, name_c, buffer, &
        address)
    call report(state, stat, errmsg)
  end subroutine ferry_twin_add_buffer

  recursive subroutine do_twin_remove_array(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_twin_remove_array'
    call require_keepable(state, 'values', values)
    type_c = values%type
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_twin_remove_array(twin, type_c, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_twin_remove_array

  recursive subroutine twin_remove_array_r32(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    real(c_float), intent(in), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_remove_array(twin, values_c, stat, errmsg)
  end subroutine twin_remove_array_r32

  recursive subroutine twin_remove_array_r64(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    real(c_double), intent(in), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_remove_array(twin, values_c, stat, errmsg)
  end subroutine twin_remove_array_r64

  recursive subroutine twin_remove_array_c32(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    complex(c_float_complex), intent(in), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_remove_array(twin, values_c, stat, errmsg)
  end subroutine twin_remove_array_c32

  recursive subroutine twin_remove_array_c64(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    complex(c_double_complex), intent(in), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_remove_array(twin, values_c, stat, errmsg)
  end subroutine twin_remove_array_c64

  recursive subroutine twin_remove_array_i32(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    integer(c_int32_t), intent(in), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_remove_array(twin, values_c, stat, errmsg)
  end subroutine twin_remove_array_i32

  recursive subroutine twin_remove_array_i64(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    integer(c_int64_t), intent(in), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_remove_array(twin, values_c, stat, errmsg)
  end subroutine twin_remove_array_i64

  recursive subroutine do_twin_use_on_host(twin, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    class(*), intent(in) :: access
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: access_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_twin_use_on_host'
    call take_integer(state, 'access', access, access_c)
    call require_keepable(state, 'values', values)
    type_c = values%type
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_twin_use_on_host(twin, access_c, type_c, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_twin_use_on_host

  recursive subroutine twin_use_on_host_r32(twin, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    class(*), intent(in) :: access
    real(c_float), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_use_on_host(twin, access, values_c, stat, errmsg)
  end subroutine twin_use_on_host_r32

  recursive subroutine twin_use_on_host_r64(twin, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    class(*), intent(in) :: access
    real(c_double), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_use_on_host(twin, access, values_c, stat, errmsg)
  end subroutine twin_use_on_host_r64

  recursive subroutine twin_use_on_host_c32(twin, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    class(*), intent(in) :: access
    complex(c_float_complex), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_use_on_host(twin, access, values_c, stat, errmsg)
  end subroutine twin_use_on_host_c32

  recursive subroutine twin_use_on_host_c64(twin, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    class(*), intent(in) :: access
    complex(c_double_complex), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_use_on_host(twin, access, values_c, stat, errmsg)
  end subroutine twin_use_on_host_c64

  recursive subroutine twin_use_on_host_i32(twin, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    class(*), intent(in) :: access
    integer(c_int32_t), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_use_on_host(twin, access, values_c, stat, errmsg)
  end subroutine twin_use_on_host_i32

  recursive subroutine twin_use_on_host_i64(twin, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    class(*), intent(in) :: access
    integer(c_int64_t), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_use_on_host(twin, access, values_c, stat, errmsg)
  end subroutine twin_use_on_host_i64

  recursive subroutine ferry_twin_use_globals_on_host(twin, access, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    class(*), intent(in) :: access
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: access_c
    state%name = 'ferry_twin_use_globals_on_host'
    call take_integer(state, 'access', access, access_c)
    if (state%status == FERRY_SUCCESS) state%status = c_twin_use_globals_on_host(twin, access_c)
    call report(state, stat, errmsg)
  end subroutine ferry_twin_use_globals_on_host

  recursive subroutine do_twin_pass_array(twin, name, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: access
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: name_c
    integer(c_int32_t) :: access_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_twin_pass_array'
    call take_text(name, name_c)
    call take_integer(state, 'access', access, access_c)
    call require_keepable(state, 'values', values)
    type_c = values%type
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_twin_pass_array(twin, name_c, access_c, &
        type_c, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_twin_pass_array

  recursive subroutine twin_pass_array_r32(twin, name, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: access
    real(c_float), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_pass_array(twin, name, access, values_c, stat, errmsg)
  end subroutine twin_pass_array_r32

  recursive subroutine twin_pass_array_r64(twin, name, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: access
    real(c_double), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_pass_array(twin, name, access, values_c, stat, errmsg)
  end subroutine twin_pass_array_r64

  recursive subroutine twin_pass_array_c32(twin, name, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: access
    complex(c_float_complex), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_pass_array(twin, name, access, values_c, stat, errmsg)
  end subroutine twin_pass_array_c32

  recursive subroutine twin_pass_array_c64(twin, name, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: access
    complex(c_double_complex), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_pass_array(twin, name, access, values_c, stat, errmsg)
  end subroutine twin_pass_array_c64

  recursive subroutine twin_pass_array_i32(twin, name, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: access
    integer(c_int32_t), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_pass_array(twin, name, access, values_c, stat, errmsg)
  end subroutine twin_pass_array_i32

  recursive subroutine twin_pass_array_i64(twin, name, access, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: access
    integer(c_int64_t), intent(inout), target, asynchronous :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_pass_array(twin, name, access, values_c, stat, errmsg)
  end subroutine twin_pass_array_i64

  recursive subroutine do_twin_pass_reduction(twin, name, combine, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: combine
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: name_c
    integer(c_int32_t) :: combine_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_twin_pass_reduction'
    call take_text(name, name_c)
    call take_integer(state, 'combine', combine, combine_c)
    call require_lent(state, 'values', values)
    type_c = values%type
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_twin_pass_reduction(twin, name_c, &
        combine_c, type_c, values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_twin_pass_reduction

  recursive subroutine twin_pass_reduction_r32(twin, name, combine, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: combine
    real(c_float), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_twin_pass_reduction(twin, name, combine, values_c, stat, errmsg)
  end subroutine twin_pass_reduction_r32

  recursive subroutine twin_pass_reduction_r64(twin, name, combine, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: combine
    real(c_double), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_twin_pass_reduction(twin, name, combine, values_c, stat, errmsg)
  end subroutine twin_pass_reduction_r64

  recursive subroutine twin_pass_reduction_c32(twin, name, combine, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: combine
    complex(c_float_complex), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_twin_pass_reduction(twin, name, combine, values_c, stat, errmsg)
  end subroutine twin_pass_reduction_c32

  recursive subroutine twin_pass_reduction_c64(twin, name, combine, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: combine
    complex(c_double_complex), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_twin_pass_reduction(twin, name, combine, values_c, stat, errmsg)
  end subroutine twin_pass_reduction_c64

  recursive subroutine twin_pass_reduction_i32(twin, name, combine, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: combine
    integer(c_int32_t), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_twin_pass_reduction(twin, name, combine, values_c, stat, errmsg)
  end subroutine twin_pass_reduction_i32

  recursive subroutine twin_pass_reduction_i64(twin, name, combine, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    class(*), intent(in) :: combine
    integer(c_int64_t), intent(in), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_twin_pass_reduction(twin, name, combine, values_c, stat, errmsg)
  end subroutine twin_pass_reduction_i64

  recursive subroutine do_twin_launch(twin, source, name, trips, constants, integers, reals, stat, &
      errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: source
    character(len=*), intent(in) :: name
    class(*), intent(in) :: trips(..)
    class(*), intent(in) :: constants(..)
    class(*), intent(in) :: integers(..)
    type(host_array), intent(inout), target :: reals
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: source_c
    character(kind=c_char, len=:), allocatable :: name_c
    type(host_array), target :: trips_c
    type(host_array), target :: constants_c
    integer(c_int64_t) :: constants_count_c
    type(host_array), target :: integers_c
    integer(c_int64_t) :: integers_count_c
    integer(c_int64_t) :: reals_count_c
    state%name = 'ferry_twin_launch'
    call take_text(source, source_c)
    call take_text(name, name_c)
    call take_list(state, 'trips', trips, trips_c)
    call require_count(state, 'trips', trips_c, 3_c_int64_t)
    call take_list(state, 'constants', constants, constants_c)
    call take_list(state, 'integers', integers, integers_c)
    call require_lent(state, 'reals', reals)
    call take_integer(state, 'constants_count', constants_c%count, constants_count_c)
    call take_integer(state, 'integers_count', integers_c%count, integers_count_c)
    call take_integer(state, 'reals_count', reals%count, reals_count_c)
    call give_extents(state, 'reals'//c_null_char, reals)
    if (state%status == FERRY_SUCCESS) state%status = c_twin_launch(twin, source_c, name_c, &
        trips_c%address, constants_c%address, constants_count_c, integers_c%address, &
        integers_count_c, reals%address, reals_count_c)
    call report(state, stat, errmsg)
  end subroutine do_twin_launch

  recursive subroutine ferry_twin_launch(twin, source, name, trips, constants, integers, reals, &
      stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: source
    character(len=*), intent(in) :: name
    class(*), intent(in) :: trips(..)
    class(*), intent(in) :: constants(..)
    class(*), intent(in) :: integers(..)
    real(c_double), intent(in), target :: reals(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: reals_c
    call lend(reals, reals_c)
    call do_twin_launch(twin, source, name, trips, constants, integers, reals_c, stat, errmsg)
  end subroutine ferry_twin_launch

  recursive subroutine do_twin_take_reduction(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    type(host_array), intent(inout), target :: values
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_twin_take_reduction'
    call require_lent(state, 'values', values)
    type_c = values%type
    call take_integer(state, 'count', values%count, count_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_twin_take_reduction(twin, type_c, &
        values%address, count_c)
    call report(state, stat, errmsg)
  end subroutine do_twin_take_reduction

  recursive subroutine twin_take_reduction_r32(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    real(c_float), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_twin_take_reduction(twin, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine twin_take_reduction_r32

  recursive subroutine twin_take_reduction_r64(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    real(c_double), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_twin_take_reduction(twin, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine twin_take_reduction_r64

  recursive subroutine twin_take_reduction_c32(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    complex(c_float_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_twin_take_reduction(twin, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine twin_take_reduction_c32

  recursive subroutine twin_take_reduction_c64(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    complex(c_double_complex), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_twin_take_reduction(twin, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine twin_take_reduction_c64

  recursive subroutine twin_take_reduction_i32(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    integer(c_int32_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_twin_take_reduction(twin, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine twin_take_reduction_i32

  recursive subroutine twin_take_reduction_i64(twin, values, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    integer(c_int64_t), intent(inout), target :: values(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call lend(values, values_c)
    call do_twin_take_reduction(twin, values_c, stat, errmsg)
    call take_back(values, values_c)
  end subroutine twin_take_reduction_i64

  recursive subroutine ferry_twin_is_checking(twin, checking, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    class(*), intent(inout) :: checking
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: checking_c
    state%name = 'ferry_twin_is_checking'
    checking_c = 0
    call require_integer(state, 'checking', checking)
    if (state%status == FERRY_SUCCESS) state%status = c_twin_is_checking(twin, checking_c)
    call require_room(state, 'checking', int(checking_c, c_int64_t), checking)
    if (state%status == FERRY_SUCCESS) call give_integer(int(checking_c, c_int64_t), checking)
    call report(state, stat, errmsg)
  end subroutine ferry_twin_is_checking

  recursive subroutine do_twin_compare(twin, name, values, field, lower, extents, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    type(host_array), intent(inout), target :: values
    class(*), intent(in) :: field(..)
    class(*), intent(in) :: lower(..)
    class(*), intent(in) :: extents(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    character(kind=c_char, len=:), allocatable :: name_c
    integer(c_int32_t) :: type_c
    integer(c_int64_t) :: count_c
    type(host_array), target :: field_c
    integer(c_int32_t) :: ndim_c
    type(host_array), target :: lower_c
    type(host_array), target :: extents_c
    state%name = 'ferry_twin_compare'
    call take_text(name, name_c)
    call require_keepable(state, 'values', values)
    call take_list(state, 'field', field, field_c)
    call require_count(state, 'field', field_c, 3_c_int64_t)
    call take_list(state, 'lower', lower, lower_c)
    call take_list(state, 'extents', extents, extents_c)
    type_c = values%type
    call take_integer(state, 'count', values%count, count_c)
    call take_integer(state, 'ndim', lower_c%count, ndim_c)
    call require_same_count(state, 'extents', extents_c, 'lower', lower_c)
    call give_extents(state, 'values'//c_null_char, values)
    if (state%status == FERRY_SUCCESS) state%status = c_twin_compare(twin, name_c, type_c, &
        values%address, count_c, field_c%address, ndim_c, lower_c%address, extents_c%address)
    call report(state, stat, errmsg)
  end subroutine do_twin_compare

  recursive subroutine twin_compare_r32(twin, name, values, field, lower, extents, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    real(c_float), intent(in), target, asynchronous :: values(..)
    class(*), intent(in) :: field(..)
    class(*), intent(in) :: lower(..)
    class(*), intent(in) :: extents(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_compare(twin, name, values_c, field, lower, extents, stat, errmsg)
  end subroutine twin_compare_r32

  recursive subroutine twin_compare_r64(twin, name, values, field, lower, extents, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    real(c_double), intent(in), target, asynchronous :: values(..)
    class(*), intent(in) :: field(..)
    class(*), intent(in) :: lower(..)
    class(*), intent(in) :: extents(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_compare(twin, name, values_c, field, lower, extents, stat, errmsg)
  end subroutine twin_compare_r64

  recursive subroutine twin_compare_c32(twin, name, values, field, lower, extents, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    complex(c_float_complex), intent(in), target, asynchronous :: values(..)
    class(*), intent(in) :: field(..)
    class(*), intent(in) :: lower(..)
    class(*), intent(in) :: extents(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_compare(twin, name, values_c, field, lower, extents, stat, errmsg)
  end subroutine twin_compare_c32

  recursive subroutine twin_compare_c64(twin, name, values, field, lower, extents, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    complex(c_double_complex), intent(in), target, asynchronous :: values(..)
    class(*), intent(in) :: field(..)
    class(*), intent(in) :: lower(..)
    class(*), intent(in) :: extents(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_compare(twin, name, values_c, field, lower, extents, stat, errmsg)
  end subroutine twin_compare_c64

  recursive subroutine twin_compare_i32(twin, name, values, field, lower, extents, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    integer(c_int32_t), intent(in), target, asynchronous :: values(..)
    class(*), intent(in) :: field(..)
    class(*), intent(in) :: lower(..)
    class(*), intent(in) :: extents(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_compare(twin, name, values_c, field, lower, extents, stat, errmsg)
  end subroutine twin_compare_i32

  recursive subroutine twin_compare_i64(twin, name, values, field, lower, extents, stat, errmsg)
    type(ferry_twin), intent(in) :: twin
    character(len=*), intent(in) :: name
    integer(c_int64_t), intent(in), target, asynchronous :: values(..)
    class(*), intent(in) :: field(..)
    class(*), intent(in) :: lower(..)
    class(*), intent(in) :: extents(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: values_c
    call describe(values, values_c)
    call do_twin_compare(twin, name, values_c, field, lower, extents, stat, errmsg)
  end subroutine twin_compare_i64

  recursive subroutine ferry_vectors_create(queue, count, vectors, stat, errmsg)
    type(ferry_queue), intent(in) :: queue
    class(*), intent(in) :: count
    type(ferry_vectors), intent(inout) :: vectors
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: count_c
    state%name = 'ferry_vectors_create'
    call take_integer(state, 'count', count, count_c)
    if (state%status == FERRY_SUCCESS) state%status = c_vectors_create(queue, count_c, vectors)
    call report(state, stat, errmsg)
  end subroutine ferry_vectors_create

  recursive subroutine ferry_vectors_destroy(vectors, stat, errmsg)
    type(ferry_vectors), intent(inout) :: vectors
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_vectors_destroy'
    if (state%status == FERRY_SUCCESS) state%status = c_vectors_destroy(vectors)
    call report(state, stat, errmsg)
  end subroutine ferry_vectors_destroy

  recursive subroutine ferry_vectors_axpby(vectors, a, x, b, y, stat, errmsg)
    type(ferry_vectors), intent(in) :: vectors
    real(c_double), intent(in) :: a
    type(ferry_buffer), intent(in) :: x
    real(c_double), intent(in) :: b
    type(ferry_buffer), intent(in) :: y
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_vectors_axpby'
    if (state%status == FERRY_SUCCESS) state%status = c_vectors_axpby(vectors, a, x, b, y)
    call report(state, stat, errmsg)
  end subroutine ferry_vectors_axpby

  recursive subroutine do_vectors_axpby_host(vectors, a, x, b, y, stat, errmsg)
    type(ferry_vectors), intent(in) :: vectors
    real(c_double), intent(in) :: a
    type(host_array), intent(inout), target :: x
    real(c_double), intent(in) :: b
    type(host_array), intent(inout), target :: y
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: x_count_c
    integer(c_int64_t) :: y_count_c
    state%name = 'ferry_vectors_axpby_host'
    call require_lent(state, 'x', x)
    call require_lent(state, 'y', y)
    call take_integer(state, 'x_count', x%count, x_count_c)
    call take_integer(state, 'y_count', y%count, y_count_c)
    call give_extents(state, 'x'//c_null_char, x)
    call give_extents(state, 'y'//c_null_char, y)
    if (state%status == FERRY_SUCCESS) state%status = c_vectors_axpby_host(vectors, a, x%address, &
        x_count_c, b, y%address, y_count_c)
    call report(state, stat, errmsg)
  end subroutine do_vectors_axpby_host

  recursive subroutine ferry_vectors_axpby_host(vectors, a, x, b, y, stat, errmsg)
    type(ferry_vectors), intent(in) :: vectors
    real(c_double), intent(in) :: a
    real(c_double), intent(in), target :: x(..)
    real(c_double), intent(in) :: b
    real(c_double), intent(inout), target :: y(..)
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: x_c, y_c
    call lend(x, x_c)
    call lend(y, y_c)
    call do_vectors_axpby_host(vectors, a, x_c, b, y_c, stat, errmsg)
    call take_back(y, y_c)
  end subroutine ferry_vectors_axpby_host

  recursive subroutine ferry_vectors_dot(vectors, x, y, dot, stat, errmsg)
    type(ferry_vectors), intent(in) :: vectors
    type(ferry_buffer), intent(in) :: x
    type(ferry_buffer), intent(in) :: y
    real(c_double), intent(inout) :: dot
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    state%name = 'ferry_vectors_dot'
    if (state%status == FERRY_SUCCESS) state%status = c_vectors_dot(vectors, x, y, dot)
    call report(state, stat, errmsg)
  end subroutine ferry_vectors_dot

  recursive subroutine do_vectors_dot_host(vectors, x, y, dot, stat, errmsg)
    type(ferry_vectors), intent(in) :: vectors
    type(host_array), intent(inout), target :: x
    type(host_array), intent(inout), target :: y
    real(c_double), intent(inout) :: dot
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int64_t) :: x_count_c
    integer(c_int64_t) :: y_count_c
    state%name = 'ferry_vectors_dot_host'
    call require_lent(state, 'x', x)
    call require_lent(state, 'y', y)
    call take_integer(state, 'x_count', x%count, x_count_c)
    call take_integer(state, 'y_count', y%count, y_count_c)
    call give_extents(state, 'x'//c_null_char, x)
    call give_extents(state, 'y'//c_null_char, y)
    if (state%status == FERRY_SUCCESS) state%status = c_vectors_dot_host(vectors, x%address, &
        x_count_c, y%address, y_count_c, dot)
    call report(state, stat, errmsg)
  end subroutine do_vectors_dot_host

  recursive subroutine ferry_vectors_dot_host(vectors, x, y, dot, stat, errmsg)
    type(ferry_vectors), intent(in) :: vectors
    real(c_double), intent(in), target :: x(..)
    real(c_double), intent(in), target :: y(..)
    real(c_double), intent(inout) :: dot
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: x_c, y_c
    call lend(x, x_c)
    call lend(y, y_c)
    call do_vectors_dot_host(vectors, x_c, y_c, dot, stat, errmsg)
  end subroutine ferry_vectors_dot_host

  recursive subroutine ferry_vectors_norm(vectors, kind, x, norm, stat, errmsg)
    type(ferry_vectors), intent(in) :: vectors
    class(*), intent(in) :: kind
    type(ferry_buffer), intent(in) :: x
    real(c_double), intent(inout) :: norm
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: kind_c
    state%name = 'ferry_vectors_norm'
    call take_integer(state, 'kind', kind, kind_c)
    if (state%status == FERRY_SUCCESS) state%status = c_vectors_norm(vectors, kind_c, x, norm)
    call report(state, stat, errmsg)
  end subroutine ferry_vectors_norm

  recursive subroutine do_vectors_norm_host(vectors, kind, x, norm, stat, errmsg)
    type(ferry_vectors), intent(in) :: vectors
    class(*), intent(in) :: kind
    type(host_array), intent(inout), target :: x
    real(c_double), intent(inout) :: norm
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(call_state) :: state
    integer(c_int32_t) :: kind_c
    integer(c_int64_t) :: count_c
    state%name = 'ferry_vectors_norm_host'
    call take_integer(state, 'kind', kind, kind_c)
    call require_lent(state, 'x', x)
    call take_integer(state, 'count', x%count, count_c)
    call give_extents(state, 'x'//c_null_char, x)
    if (state%status == FERRY_SUCCESS) state%status = c_vectors_norm_host(vectors, kind_c, &
        x%address, count_c, norm)
    call report(state, stat, errmsg)
  end subroutine do_vectors_norm_host

  recursive subroutine ferry_vectors_norm_host(vectors, kind, x, norm, stat, errmsg)
    type(ferry_vectors), intent(in) :: vectors
    class(*), intent(in) :: kind
    real(c_double), intent(in), target :: x(..)
    real(c_double), intent(inout) :: norm
    class(*), intent(inout), optional :: stat
    character(len=*), intent(inout), optional :: errmsg
    type(host_array), target :: x_c
    call lend(x, x_c)
    call do_vectors_norm_host(vectors, kind, x_c, norm, stat, errmsg)
  end subroutine ferry_vectors_norm_host
end module ferry
