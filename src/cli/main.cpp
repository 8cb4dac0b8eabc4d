#include "cli/program.hpp"

int main(int argc, char** argv) {
  return static_cast<int>(
      accrue::cli::run_program({argv + 1, argv + argc}, accrue::runtime::no_team()));
}
