// List shuffles (RNG-08). libc++ does all the shuffling, in one of two ways:
// - gameShuffle is the real std::random_shuffle. Its generator is hidden, so it serves seed 5489 alone, with any skip.
// - streamShuffle is std::shuffle: the same loop over the same uniform_int_distribution, on a generator of our own.
//   It serves other seeds and tapes, and counts the draws.
#pragma once

#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "random.hpp"

#ifndef _LIBCPP_VERSION
#error "Build with -stdlib=libc++: other C++ libraries shuffle differently."
#endif

constexpr uint32_t LIBRARY_SEED = 5489;

// For each position of a shuffled list, the position that its entry came from.
using Order = std::vector<size_t>;

// A stream in the form that the standard library draws from.
struct LibraryGenerator {
  using result_type = uint32_t;
  static constexpr result_type min() { return 0; }
  static constexpr result_type max() { return 0xffffffff; }

  result_type operator()() {
    if (limit > 0 && stream.draws() >= limit) throw Refusal("limit-exceeded", "the shuffle never ends on this tape");
    return stream.next();
  }

  Stream& stream;
  uint64_t limit;  // 0 for none.
};

inline Order streamShuffle(size_t count, Stream& library) {
  Order order(count);
  std::iota(order.begin(), order.end(), 0);
  // A position that throws away a whole loop of the tape will do so for ever.
  std::shuffle(order.begin(), order.end(), LibraryGenerator{library, count * library.loopLength()});
  return order;
}

// std::random_shuffle is deprecated in C++14, and gone from C++17.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
inline void randomShuffleAfter(uint64_t skip, size_t* first, size_t* last) {
  int pair[2] = {};
  for (uint64_t i = 0; i < skip; i++) std::random_shuffle(pair, pair + 2);  // Two entries take exactly one value.
  std::random_shuffle(first, last);
}
#pragma clang diagnostic pop

// The hidden generator cannot be reset. Only forked children use it, so each finds it as the game does at its start.
inline Order gameShuffle(size_t count, uint64_t skip) {
  if (count == 0) return {};
  const size_t bytes = count * sizeof(size_t);
  void* memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::runtime_error("no memory to share with the shuffling child");
  size_t* shared = static_cast<size_t*>(memory);
  std::iota(shared, shared + count, 0);
  const pid_t child = fork();
  if (child == 0) {
    randomShuffleAfter(skip, shared, shared + count);
    _exit(0);
  }
  int status = 0;
  const bool finished = child > 0 && waitpid(child, &status, 0) == child && status == 0;
  Order order(shared, shared + count);
  munmap(memory, bytes);
  if (!finished) throw std::runtime_error("the shuffling child failed");
  return order;
}
