// Zombie levels, and what they do to a zombie: features/generation/strength.feature.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "catalog.hpp"
#include "random.hpp"

struct ZombieLevels {
  float value;
  int lower, upper;
  float threshold;  // A draw below it gives the upper level.
};

inline int clampZombieLevel(float level) { return static_cast<int>(std::min(std::max(level, 1.0f), 10.0f)); }

inline ZombieLevels requestZombieLevels(int level, const Settings& settings) {
  const float x = std::fmaf(static_cast<float>(level), settings.zombieLevelAdd, settings.zombieLevelBase);
  const float value = std::min(10.0f, std::trunc(10.0f * x) / 10.0f);  // STRENGTH-01
  const int lower = clampZombieLevel(std::floor(value));               // STRENGTH-02
  const int upper = clampZombieLevel(std::ceil(value));
  return {value, lower, upper, 100.0f * (value - static_cast<float>(lower))};  // STRENGTH-03
}

inline int rollZombieLevel(const ZombieLevels& levels, Stream& materializer) {
  if (levels.lower == levels.upper) return levels.lower;  // STRENGTH-02
  const float draw = static_cast<float>(drawBelow(materializer, 100));
  return draw < levels.threshold ? levels.upper : levels.lower;  // STRENGTH-03
}

struct Strength {
  float body, helmet, attack;
  bool strengthened;
};

inline Strength newStrength(const Hitpoints& type, int zombieLevel, const Settings& settings) {
  const std::vector<LevelStats>& table = settings.zombieLevelStats;
  const size_t row = static_cast<size_t>(zombieLevel - 1);
  const LevelStats stats = row < table.size() ? table[row] : LevelStats{1, 1};         // STRENGTH-04
  return {type.body * stats.health, type.helmet * stats.health, stats.attack, false};  // STRENGTH-05
}

// STRENGTH-06
inline void markLeader(Strength& zombie, const Settings& settings) {
  if (zombie.strengthened) return;
  zombie.body *= settings.leaderStrengthenRate;
  zombie.helmet *= settings.leaderStrengthenRate;
  zombie.strengthened = true;
}
