// An adapter for pvz2-oracle: the operations and the protocol. The rules are in the headers, which README.md lists.
#include <cfloat>
#include <functional>
#include <iostream>
#include <map>

#include "input.hpp"
#include "interpolation.hpp"
#include "shuffle.hpp"
#include "strength.hpp"

static_assert(FLT_EVAL_METHOD == 0, "Every operation on floats must round to float32.");

template <class Values>
Json listOf(const Values& values) {
  Json list = Json::list();
  for (const auto& value : values) list.add(value);
  return list;
}

// The results of calling `draw` as often as the input's `count` says.
template <class Draw>
Json drawn(const Json& input, Draw draw) {
  Json list = Json::list();
  for (int left = field<int>(input, "count"); left > 0; left--) list.add(draw());
  return list;
}

Json rngRaw(const Json& input, Stream& global) {
  return Json::object().set("values", drawn(input, [&] { return global.next(); }));
}

Json rngBelow(const Json& input, Stream& global) {
  Json values = Json::list();
  for (const Json& bound : input["bounds"].items) values.add(drawBelow(global, static_cast<int>(bound.number)));
  return Json::object().set("values", values);
}

Json rngRange(const Json& input, Stream& global) {
  const Range range = readRange(input);
  return Json::object().set("values", drawn(input, [&] { return drawFrom(global, range); }));
}

Json rngFloat(const Json& input, Stream& global) {
  const float min = fieldOr(input, "min", 0.0f);
  const float max = field<float>(input, "max");
  return Json::object().set("values", drawn(input, [&] { return drawBetween(global, min, max); }));
}

Json rngShuffle(const Json& input, Stream& library) {
  const std::vector<Json>& items = input["items"].items;
  const Json& stream = input["streams"]["library"];
  Order order = streamShuffle(items.size(), library);
  // Where std::random_shuffle can answer, it does, and std::shuffle has only counted the draws.
  if (fieldOr<uint32_t>(stream, "seed", 0) == LIBRARY_SEED) order = gameShuffle(items.size(), readSkip(stream));
  Json shuffled = Json::list();
  for (const size_t position : order) shuffled.add(items[position]);
  return Json::object().set("items", shuffled);
}

Json strengthRequest(const Json& input) {
  const ZombieLevels levels = requestZombieLevels(field<int>(input, "level"), readSettings(input));
  return Json::object()
      .set("value", levels.value)
      .set("lower", levels.lower)
      .set("upper", levels.upper)
      .set("threshold", levels.threshold);
}

Json strengthRoll(const Json& input, Stream& materializer) {
  const ZombieLevels levels = requestZombieLevels(field<int>(input, "level"), readSettings(input));
  return Json::object().set("levels", drawn(input, [&] { return rollZombieLevel(levels, materializer); }));
}

Json strengthStats(const Json& input) {
  const Settings settings = readSettings(input);
  const int zombieLevel = field<int>(input, "zombieLevel");
  Strength zombie = newStrength(hitpointsOf(input["type"].text), zombieLevel, settings);
  for (const Json& change : optionalField(input, "marks").items)
    if (change.text == "mark") markLeader(zombie, settings);  // An unmark changes nothing. STRENGTH-06
  return Json::object()
      .set("level", zombieLevel)
      .set("body", zombie.body)
      .set("helmet", zombie.helmet)
      .set("maxBody", zombie.body)
      .set("maxHelmet", zombie.helmet)
      .set("attack", zombie.attack);
}

Json interpValue(const Json& input, Stream& global) {
  const Range levels = readRange(input["levels"]), low = readRange(input["low"]), high = readRange(input["high"]);
  return Json::object().set("value", interpolate(field<int>(input, "level"), levels, low, high, global));
}

Json healthSnapshot(const Json& input) {
  std::vector<Zombie> zombies;
  for (const Json& zombie : input["zombies"].items) zombies.push_back(readZombie(zombie));
  const int32_t total = waveHealth(zombies, field<int>(input, "marker"));
  return Json::object().set("total", total).set("threshold", healthThreshold(total, field<float>(input, "fraction")));
}

Json rowsWeights(const Json& input) {
  const Board board = readBoard(input);
  const Weights base = baseWeights(board, input["type"].text);
  return Json::object().set("base", listOf(base)).set("adjusted", listOf(adjustedWeights(board, base)));
}

Json rowsPick(const Json& input, Stream& wave) {
  Board board = readBoard(input);
  Json rows = Json::list();
  for (const Json& type : input["types"].items) rows.add(pickRow(board, type.text, wave));
  return Json::object().set("rows", rows);
}

Json historyOf(const Board& board) {
  Json history = Json::list();
  for (int index = 0; index < ROWS; index++) {
    const Row& row = board.rows[index];
    history.add(Json::object().set("row", index).set("a", row.a).set("b", row.b).set("timestamp", row.timestamp));
  }
  return history;
}

Json rowsChoose(const Json& input, Stream& wave) {
  Board board = readBoard(input);
  Json rows = Json::list();
  int previous = 0;  // ROW-02
  for (const Json& zombie : input["zombies"].items) {
    previous = chooseRow(board, zombie["type"].text, fieldOr(zombie, "row", RANDOM_ROW), previous, wave);
    rows.add(previous);
  }
  return Json::object().set("rows", rows).set("history", historyOf(board));
}

using Operation = std::function<Json(const Json&)>;

// Hands an operation the stream of this name, and adds `draws` to its output.
Operation drawingFrom(const std::string& name, Json (*operation)(const Json&, Stream&)) {
  return [=](const Json& input) {
    Stream stream = readStream(input, name);
    Json output = operation(input, stream);
    output.set("draws", Json::object().set(name, stream.draws()));
    return output;
  };
}

const std::map<std::string, Operation> OPERATIONS = {
    {"rng.raw", drawingFrom("global", rngRaw)},
    {"rng.below", drawingFrom("global", rngBelow)},
    {"rng.range", drawingFrom("global", rngRange)},
    {"rng.float", drawingFrom("global", rngFloat)},
    {"rng.shuffle", drawingFrom("library", rngShuffle)},
    {"strength.request", strengthRequest},
    {"strength.roll", drawingFrom("materializer", strengthRoll)},
    {"strength.stats", strengthStats},
    {"interp.value", drawingFrom("global", interpValue)},
    {"health.snapshot", healthSnapshot},
    {"rows.weights", rowsWeights},
    {"rows.pick", drawingFrom("wave", rowsPick)},
    {"rows.choose", drawingFrom("wave", rowsChoose)},
};

Json hello() {
  Json operations = Json::list();
  for (const auto& operation : OPERATIONS) operations.add(operation.first);
  return Json::object()
      .set("protocol", 1)
      .set("name", "cpp-example")
      .set("version", "1.0")
      .set("operations", operations)
      .set("accepts", Json::list().add("seed").add("skip").add("tape").add("settings"));
}

Json answer(const std::string& op, const Json& input) {
  if (op == "hello") return hello();
  const auto operation = OPERATIONS.find(op);
  if (operation == OPERATIONS.end()) throw Refusal("unsupported", op + " is not implemented");
  return operation->second(input);
}

Json errorOf(const char* code, const char* message) { return Json::object().set("code", code).set("message", message); }

Json replyTo(const Json& request) {
  Json reply = Json::object().set("id", request["id"]);
  try {
    reply.set("output", answer(request["op"].text, request["input"]));
  } catch (const Refusal& refusal) {
    reply.set("error", errorOf(refusal.code, refusal.what()));
  } catch (const std::exception& error) {
    reply.set("error", errorOf("internal", error.what()));
  }
  return reply;
}

int main() {
  // std::endl flushes.
  for (std::string line; std::getline(std::cin, line);) std::cout << replyTo(Json::parse(line)).dump() << std::endl;
}
