target_sources(accrue_commands PRIVATE
  chosen_problem.cpp explain.cpp export.cpp gen.cpp group.cpp list.cpp solve.cpp statement.cpp
  stress.cpp translate.cpp validate.cpp)
target_link_libraries(accrue_commands PRIVATE accrue_practice)
