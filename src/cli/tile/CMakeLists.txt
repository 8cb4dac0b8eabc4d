target_sources(accrue_commands PRIVATE
  count.cpp find.cpp group.cpp list.cpp recurrence.cpp sample.cpp show.cpp solution_output.cpp
  terms.cpp)
