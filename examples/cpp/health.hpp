// A wave's health, and the threshold that brings the next wave on: features/battle/health.feature.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

constexpr uint32_t REPORTS_HEALTH = 0x2;

struct Zombie {
  int marker;
  float body, helmet;
  std::string state;
  uint32_t flags;
};

// A bare cast is undefined from 2³¹ on, and gives INT32_MIN on x86. Health is never negative. HEALTH-09
inline int32_t truncateHealth(float health) {
  return health >= 2147483648.0f ? INT32_MAX : static_cast<int32_t>(health);
}

// HEALTH-04
inline bool stateCounts(const std::string& state) {
  static const std::set<std::string> excluded = {
      "ZS_Die",        "ZS_Electrocute", "ZS_Ash",           "ZS_MowedDown",
      "ZS_FlickedOff", "ZS_Plantify",    "ZS_CthulhuRevive", "ZS_Annihilation",
  };
  return excluded.count(state) == 0;
}

// HEALTH-02, HEALTH-08
inline int32_t reportedHealth(const Zombie& zombie) {
  return zombie.flags & REPORTS_HEALTH ? truncateHealth(zombie.body + zombie.helmet) : 0;
}

// HEALTH-03, HEALTH-08
inline int32_t waveHealth(const std::vector<Zombie>& zombies, int marker) {
  float total = 0;
  for (const Zombie& zombie : zombies)
    if (zombie.marker == marker && stateCounts(zombie.state)) total += static_cast<float>(reportedHealth(zombie));
  return truncateHealth(total);
}

// HEALTH-05
inline int32_t healthThreshold(int32_t total, float fraction) {
  return truncateHealth(static_cast<float>(total) * fraction);
}
