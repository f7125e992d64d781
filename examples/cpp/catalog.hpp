// The little of `pvz2-oracle catalog` that this adapter needs.
#pragma once

#include <string>
#include <vector>

#include "refusal.hpp"

// A row of ZombieLevelStats.
struct LevelStats {
  float health, attack;
};

struct Settings {
  float zombieLevelBase = 0.9f;
  float zombieLevelAdd = 0.1f;
  float leaderStrengthenRate = 2;
  std::vector<LevelStats> zombieLevelStats = {{1, 1}, {2, 2}, {3, 3}, {4.5f, 4.5f}, {5, 5}};
};

struct Hitpoints {
  float body, helmet;
};

inline Hitpoints hitpointsOf(const std::string& type) {
  if (type == "mummy") return {270, 0};
  if (type == "mummy_armor1") return {270, 370};
  if (type == "pharaoh") return {405, 1200};
  throw Refusal("unsupported", "this example does not know the health of " + type);
}

// GridExtents.Y. Only two types are taller than one row.
inline int extentOf(const std::string& type) {
  if (type == "invisible_plane") return 3;
  return type == "skycity_twinsplane" ? 2 : 1;
}
