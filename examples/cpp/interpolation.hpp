// The designers' parameters, which grow with the level: features/generation/interpolation.feature.
#pragma once

#include <algorithm>
#include <cmath>

#include "random.hpp"

// α of INTERP-01.
inline float progressAt(int level, Range levels) {
  if (levels.max <= levels.min) throw Refusal("invalid-input", "the level bounds must rise");
  const float alpha = static_cast<float>(level - levels.min) / static_cast<float>(levels.max - levels.min);
  return std::min(std::max(alpha, 0.0f), 1.0f);
}

inline int interpolate(int level, Range levels, Range low, Range high, Stream& global) {
  // Two statements, because C++ leaves the order of a call's arguments open. INTERP-02, INTERP-04
  const float a = static_cast<float>(drawFrom(global, low));
  const float b = static_cast<float>(drawFrom(global, high));
  return static_cast<int>(std::fmaf(progressAt(level, levels), b - a, a));  // INTERP-01
}
