// From a request's JSON to the game's types. The oracle keeps every number within its schema, so the casts are safe.
#pragma once

#include <string>
#include <vector>

#include "../../templates/cpp/json.hpp"
#include "catalog.hpp"
#include "health.hpp"
#include "random.hpp"
#include "rows.hpp"

// With T = float this is where an input is rounded to float32.
template <class T>
T field(const Json& object, const std::string& name) {
  return static_cast<T>(object[name].number);
}

template <class T>
T fieldOr(const Json& object, const std::string& name, T fallback) {
  return object.find(name) ? field<T>(object, name) : fallback;
}

// A field that may be absent. Then it is null, which has no entries, no text and no fields, and is false.
inline const Json& optionalField(const Json& object, const std::string& name) {
  static const Json absent;
  const Json* value = object.find(name);
  return value ? *value : absent;
}

inline Range readRange(const Json& range) { return {field<int>(range, "min"), field<int>(range, "max")}; }

inline Stream readTape(const Json& stream) {
  std::vector<uint32_t> tape;
  for (const Json& value : stream["tape"].items) tape.push_back(static_cast<uint32_t>(value.number));
  return Stream(tape, optionalField(stream, "repeat").boolean);
}

inline uint64_t readSkip(const Json& stream) { return fieldOr<uint64_t>(stream, "skip", 0); }

inline Stream readStream(const Json& input, const std::string& name) {
  const Json& stream = input["streams"][name];
  if (stream.find("tape")) return readTape(stream);
  const uint32_t seed = field<uint32_t>(stream, "seed");
  return name == "library" ? Stream::library(seed, readSkip(stream)) : Stream::game(seed, readSkip(stream));
}

inline std::vector<LevelStats> readLevelStats(const Json& table) {
  std::vector<LevelStats> rows;
  for (const Json& row : table.items)
    rows.push_back({field<float>(row, "HitPointsLevel"), field<float>(row, "AttackLevel")});
  return rows;
}

// No other setting bears on this adapter's operations.
inline Settings readSettings(const Json& input) {
  const Json& given = optionalField(input, "settings");
  Settings settings;
  settings.zombieLevelBase = fieldOr(given, "ZombieLevelBase", settings.zombieLevelBase);
  settings.zombieLevelAdd = fieldOr(given, "ZombieLevelAdd", settings.zombieLevelAdd);
  settings.leaderStrengthenRate = fieldOr(given, "LeaderStrengthenRate", settings.leaderStrengthenRate);
  if (const Json* table = given.find("ZombieLevelStats")) settings.zombieLevelStats = readLevelStats(*table);
  return settings;
}

inline Zombie readZombie(const Json& zombie) {
  return {field<int>(zombie, "marker"), field<float>(zombie, "body"), fieldOr(zombie, "helmet", 0.0f),
          optionalField(zombie, "state").text, fieldOr(zombie, "flags", REPORTS_HEALTH)};
}

// The first entry for a row is the one that counts.
inline Row readRow(const Json& history, int index) {
  Row row;
  for (const Json& entry : history.items) {
    if (field<int>(entry, "row") != index) continue;
    row.a = fieldOr(entry, "a", row.a);
    row.b = fieldOr(entry, "b", row.b);
    row.timestamp = fieldOr(entry, "timestamp", row.timestamp);
    break;
  }
  return row;
}

inline Board readBoard(const Json& input) {
  Board board;
  board.world = input["world"].text;
  board.time = fieldOr(input, "time", board.time);
  board.rowCount = fieldOr(input, "rowCount", board.rowCount);
  for (int index = 0; index < ROWS; index++) board.rows[index] = readRow(optionalField(input, "history"), index);
  for (const Json& row : optionalField(input, "disabledRows").items)
    board.rows.at(static_cast<size_t>(row.number)).enabled = false;
  return board;
}
