#include "cli/program.hpp"
#include "mpi/mpi_team.hpp"

int main(int argc, char** argv) {
  using accrue::cli::Exit;
  accrue::mpi::MpiTeam team(argc, argv);
  const Exit status = accrue::cli::run_program({argv + 1, argv + argc}, team,
                                               [&] { team.wait_for_turn_to_fail(); });
  // The others may be waiting for this rank.
  if (status == Exit::kError && team.size() > 1)
    accrue::mpi::MpiTeam::abort(static_cast<int>(status));
  return static_cast<int>(status);
}
