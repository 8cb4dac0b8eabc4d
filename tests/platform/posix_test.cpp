// What takes POSIX's own calls to test.

#include <fcntl.h>
#include <gmock/gmock.h>
#include <malloc.h>
#include <pthread.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <thread>

#include "accrue/count/genome.hpp"
#include "accrue/recurrence/integer.hpp"
#include "io/files/output_file.hpp"
#include "platform/machine.hpp"
#include "platform/posix/variant.hpp"
#include "runtime/machine.hpp"
#include "runtime/workers.hpp"
#include "support/scratch.hpp"

namespace accrue {
namespace {

TEST(OutputFile, HasNoNameThatAKillCouldLeaveBehind) {
  const test::Scratch scratch;
  const int nameless = platform::open_nameless(scratch.path());
  if (nameless < 0) GTEST_SKIP() << "this file system has no nameless files";
  close(nameless);
  io::OutputFile file(scratch.path("f"));
  file.stream() << "half" << std::flush;
  EXPECT_THAT(scratch.list(), testing::IsEmpty());
}

TEST(OutputFile, AppendsThroughADescriptorThatIsOpenAlready) {
  test::Scratch scratch;
  const int log = open(scratch.write("log", "old ").c_str(), O_WRONLY | O_APPEND);
  io::OutputFile file("/dev/fd/" + std::to_string(log));
  file.stream() << "new";
  file.commit();
  close(log);
  EXPECT_EQ(scratch.read("log"), "old new");
}

TEST(OutputFile, ClearsWhatADeadWriterLeftButNotWhatALiveOneHolds) {
  test::Scratch scratch;
  // 76d32be0 is the CRC-32 of "f".
  const int live = open(scratch.write(".accrue-76d32be0-0", "live").c_str(), O_WRONLY);
  ASSERT_EQ(flock(live, LOCK_EX), 0);
  scratch.write(".accrue-76d32be0-1", "dead");
  io::OutputFile(scratch.path("f")).commit();
  EXPECT_THAT(scratch.list(), testing::ElementsAre(".accrue-76d32be0-0", "f"));
  close(live);
  io::OutputFile(scratch.path("f")).commit();
  EXPECT_THAT(scratch.list(), testing::ElementsAre("f"));
}

TEST(SavedIndexesDeathTest, LeaveOtherBusErrorsToTheHandlerThatWasThere) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto read_past_another_file = [] {
    std::signal(SIGBUS, [](int /*signal*/) { _exit(7); });
    const auto genome = count::Genome::read(ACCRUE_SOURCE_DIR "/tests/count/data/genome-v1.acx");
    void* page = mmap(nullptr, 4096, PROT_READ, MAP_SHARED, fileno(std::tmpfile()), 0);
    _exit(*static_cast<const volatile char*>(page));
  };
  EXPECT_EXIT(read_past_another_file(), testing::ExitedWithCode(7), "");
}

TEST(Workers, GoOnWithFewerIfNoThreadWillStart) {
  const auto work_without_threads = [] {
    pthread_attr_t absurd;
    pthread_attr_init(&absurd);
    pthread_attr_setstacksize(&absurd, std::size_t{1} << 60);
    pthread_setattr_default_np(&absurd);
    int done_here = 0;
    runtime::pretend_cores(3);
    runtime::Workers({}).for_each(100,
                                  [&](std::size_t, unsigned worker) { done_here += worker == 0; });
    std::_Exit(done_here);
  };
  EXPECT_EXIT(work_without_threads(), testing::ExitedWithCode(100), "");
}

TEST(Machine, KeepsToTheTightestControlGroup) {
  const auto limit_under = [](const std::string& groups, const std::string& files) {
    test::Scratch root;
    root.run("mkdir -p proc/self sys/fs/cgroup/{,memory/}a/b; cd sys/fs/cgroup;" + files);
    root.write("proc/self/cgroup", groups);
    return platform::control_group_memory(root.path());
  };
  EXPECT_EQ(limit_under("0::/a/b\n", "echo max >a/b/memory.max; echo 500 >a/memory.max"), 500);
  EXPECT_EQ(limit_under("0::/\n", "echo 700 >memory.max; echo 1 >a/memory.max"), 700);
  EXPECT_EQ(
      limit_under(
          "5:cpu:/\n4:memory:/a/b\n0::/\n",
          "cd memory; echo 900 >a/memory.limit_in_bytes; echo 800 >a/b/memory.limit_in_bytes"),
      800);
  EXPECT_EQ(limit_under("4:memory:/docker/1f\n", "echo 600 >memory/memory.limit_in_bytes"), 600);
  EXPECT_EQ(limit_under("0::/a\n", "echo max >a/memory.max"), UINT64_MAX);
}

TEST(Integer, LeavesNothingBehindOnAThreadThatEnds) {
  const auto use_on_threads = [](int threads) {
    while (threads-- > 0)
      std::thread([] { EXPECT_NE(recurrence::Integer(std::string(50, '7')), 0); }).join();
    return mallinfo2().uordblks + mallinfo2().hblkhd;
  };
  const std::size_t before = use_on_threads(2);
  EXPECT_LE(use_on_threads(20), before + 200'000);
}

}  // namespace
}  // namespace accrue
