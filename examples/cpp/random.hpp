// Streams of raw values, and the game's draws from them: features/generation/random.feature.
#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

#include "refusal.hpp"

// Raw values from MT19937 or from a tape, counted.
class Stream {
 public:
  static Stream game(uint32_t seed, uint64_t skip) {
    return Stream(seed == 0 ? 4357 : seed, skip, 0x7fffffff);  // RNG-01, RNG-02
  }
  static Stream library(uint32_t seed, uint64_t skip) { return Stream(seed, skip, 0xffffffff); }  // RNG-08
  Stream(std::vector<uint32_t> tape, bool repeat) : taped_(true), repeat_(repeat), tape_(std::move(tape)) {}

  uint32_t next() {
    const uint32_t value = taped_ ? nextOnTape() : static_cast<uint32_t>(twister_()) & mask_;
    draws_++;
    return value;
  }

  uint64_t draws() const { return draws_; }
  // The length of a tape that repeats, and 0 for any other stream.
  uint64_t loopLength() const { return repeat_ ? tape_.size() : 0; }

 private:
  Stream(uint32_t seed, uint64_t skip, uint32_t mask) : twister_(seed), mask_(mask) { twister_.discard(skip); }

  uint32_t nextOnTape() const {
    if (tape_.empty() || (!repeat_ && draws_ >= tape_.size())) throw Refusal("tape-exhausted", "the tape ran out");
    return tape_[draws_ % tape_.size()];
  }

  std::mt19937 twister_;
  uint32_t mask_ = 0;
  bool taped_ = false;
  bool repeat_ = false;
  std::vector<uint32_t> tape_;
  uint64_t draws_ = 0;
};

struct Range {
  int min, max;  // Both included.
};

// U(n). RNG-03
inline int drawBelow(Stream& stream, int bound) {
  if (bound < 1) throw Refusal("invalid-input", "there is nothing to draw from");
  return static_cast<int>(stream.next()) % bound;
}

// RNG-04
inline int drawFrom(Stream& stream, Range range) { return range.min + drawBelow(stream, range.max - range.min + 1); }

// R(x): the one calculation in double precision. RNG-05
inline float drawUpTo(Stream& stream, float max) { return static_cast<float>(stream.next() / 2147483647.0 * max); }

inline float drawBetween(Stream& stream, float min, float max) { return min + drawUpTo(stream, max - min); }
