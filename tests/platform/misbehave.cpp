// A solution of the problem "sums" for windows_test.cpp, with the fault that FAULT names.

#include <process.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

namespace {

void solve(bool leaves_out_the_first) {
  std::size_t size = 0;
  int queries = 0;
  std::cin >> size >> queries;
  std::vector<long long> sums(size + 1);
  for (std::size_t at = 1; at <= size; ++at) {
    std::cin >> sums[at];
    sums[at] += sums[at - 1];
  }
  for (std::size_t first = 0, last = 0; queries-- > 0 && std::cin >> first >> last;)
    std::cout << sums[last] - sums[leaves_out_the_first ? first : first - 1] << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const std::string fault = argc > 1 ? argv[1] : std::getenv("FAULT");
  if (fault == "orphan" || fault == "orphan-and-sleep") {
    _spawnl(_P_DETACH, argv[0], "misbehave", "sleep", nullptr);
    std::fclose(std::fopen("started", "w"));
  }
  if (fault.ends_with("sleep")) std::this_thread::sleep_for(std::chrono::minutes(10));
  if (fault == "crash") *static_cast<volatile int*>(nullptr) = 0;
  while (fault == "flood") std::cout << std::string(1000, 'y');
  for (std::vector<std::string> hoard; fault == "hoard" && hoard.size() < 400;) {
    hoard.emplace_back(1 << 20, 'x');
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  solve(fault == "wrong");
  return fault == "status" ? 3 : 0;
}
