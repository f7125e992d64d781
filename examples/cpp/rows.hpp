// Rows' weights, and the choice of a zombie's row: features/battle/rows.feature.
#pragma once

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <numeric>
#include <string>

#include "catalog.hpp"
#include "random.hpp"

constexpr int ROWS = 5;
constexpr int RANDOM_ROW = 5;  // ROW-01
constexpr int PREVIOUS_ROW = 6;

struct Row {
  bool enabled = true;
  int a = 0, b = 0;           // ROW-11
  float timestamp = FLT_MAX;  // ROW-08
};

struct Board {
  std::string world;
  float time = 0;
  int rowCount = ROWS;
  std::array<Row, ROWS> rows;
};

using Weights = std::array<float, ROWS>;

inline bool worldAdmits(const std::string& world, const std::string& type, int row) {
  if (world == "future" && type == "disco_mech") return row != 0 && row != 4;  // ROW-06
  if (world != "pirate" || type == "cannon") return true;
  const bool plank = row == 1 || row == 3;
  return type == "seagull" || type == "swashbuckler" ? !plank : plank;  // ROW-05, ROW-16
}

inline bool eligible(const Board& board, const std::string& type, int row) {
  if (row >= board.rowCount || !board.rows[row].enabled) return false;  // ROW-03
  if (row < extentOf(type) - 1) return false;                           // ROW-04
  return worldAdmits(board.world, type, row);
}

// ROW-07
inline float baseWeight(float elapsed) {
  if (elapsed <= 0 || elapsed >= 45) return 1;
  return elapsed < 5 ? 0.01f : elapsed / 45.0f;
}

inline Weights baseWeights(const Board& board, const std::string& type) {
  Weights base = {};
  for (int row = 0; row < ROWS; row++)
    if (eligible(board, type, row)) base[row] = baseWeight(board.time - board.rows[row].timestamp);
  return base;
}

// The 0.0f makes this a float32 sum. ROW-14
inline float totalOf(const Weights& weights) { return std::accumulate(weights.begin(), weights.end(), 0.0f); }

// ROW-09, rounded in the order of ROW-10.
inline float adjustedWeight(float share, const Row& row) {
  if (share < 1e-6f) return 0;
  const float expected = 1.0f / share;
  const float x = (static_cast<float>(row.a + 1) - expected) / expected;
  const float y = (static_cast<float>(row.b + 1) - 2.0f * expected) / (2.0f * expected);
  const float factor = std::fmaf(std::fmaf(x, 2, 1), 0.75f, std::fmaf(y, 2, 1) * 0.25f);
  return share * std::min(std::max(factor, 0.01f), 100.0f);
}

inline Weights adjustedWeights(const Board& board, const Weights& base) {
  const float total = totalOf(base);
  Weights adjusted = {};
  for (int row = 0; row < ROWS; row++)
    if (base[row] > 0) adjusted[row] = adjustedWeight(base[row] / total, board.rows[row]);  // ROW-14
  return adjusted;
}

// ROW-13, ROW-14
inline int drawRow(const Weights& adjusted, Stream& wave) {
  const float draw = drawUpTo(wave, totalOf(adjusted));
  float running = 0;
  for (int row = 0; row < ROWS; row++) {
    running += adjusted[row];
    if (running >= draw) return row;
  }
  return ROWS - 1;
}

// ROW-11
inline void countChoice(Board& board, const Weights& base, int chosen) {
  for (int row = 0; row < ROWS; row++) {
    if (base[row] <= 0) continue;
    board.rows[row].a++;
    board.rows[row].b++;
  }
  board.rows[chosen].b = board.rows[chosen].a;
  board.rows[chosen].a = 0;
}

inline int pickRow(Board& board, const std::string& type, Stream& wave) {
  const Weights base = baseWeights(board, type);
  const int chosen = drawRow(adjustedWeights(board, base), wave);
  countChoice(board, base, chosen);
  return chosen;
}

// ROW-01, ROW-02
inline int chooseRow(Board& board, const std::string& type, int asked, int previous, Stream& wave) {
  if (asked == RANDOM_ROW) return pickRow(board, type, wave);
  return asked == PREVIOUS_ROW ? previous : asked;
}
