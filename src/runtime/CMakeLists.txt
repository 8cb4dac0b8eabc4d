accrue_add_part(runtime
  SOURCES buffer.cpp float_mode.cpp job.cpp machine.cpp memory_budget.cpp simd.cpp team.cpp
          version.cpp wording.cpp workers.cpp
  USES platform_core
  LINKS Threads::Threads)
target_compile_definitions(accrue_runtime PRIVATE ACCRUE_VERSION="${PROJECT_VERSION}")
