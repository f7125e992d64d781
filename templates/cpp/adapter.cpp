// An adapter for pvz2-oracle. Replace planWaves with a call into your own game, then add operations.
#include <algorithm>
#include <iostream>

#include "json.hpp"

// Throw it for an input that you cannot handle yet. The case is then neither passed nor failed.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// `pvz2-oracle rules PLAN-03` explains the wave count, and so on for each rule named here.
Json planWaves(const Json& input) {
  const int level = static_cast<int>(input["level"].number);
  const int count = std::min(15, 6 + level / 5);  // PLAN-03
  const int groups = count < 7 ? 1 : count < 12 ? 2 : 3;
  const int spacing = (count + groups - 1) / groups;  // PLAN-06
  Json waves = Json::list();
  for (int index = 0; index < count; index++) {
    const int points = 100 + (30 + 5 * level) * index;  // PLAN-04
    const bool flag = (index + 1) % spacing == 0;
    const bool final = index == count - 1;
    const int budget = flag || final ? points * 5 / 2 : points;  // PLAN-07, PLAN-08, PLAN-09
    waves.add(Json::object().set("basePoints", points).set("budget", budget).set("flag", flag).set("final", final));
  }
  return Json::object().set("boss", level % 5 == 0).set("flagSpacing", spacing).set("waves", waves);  // PLAN-02
}

const std::vector<std::pair<std::string, Json (*)(const Json&)>> OPERATIONS = {
    {"plan.waves", planWaves},
};

Json hello() {
  Json operations = Json::list();
  for (const auto& operation : OPERATIONS) operations.add(operation.first);
  // The optional inputs that you honour, such as "settings", "seed" and "tape".
  const Json accepts = Json::list();
  return Json::object()
      .set("protocol", 1)
      .set("name", "my-remake")
      .set("version", "0.1")
      .set("operations", operations)
      .set("accepts", accepts);
}

Json answer(const std::string& op, const Json& input) {
  if (op == "hello") return hello();
  for (const auto& operation : OPERATIONS)
    if (operation.first == op) return operation.second(input);
  throw Unsupported(op + " is not implemented");
}

int main() {
  for (std::string line; std::getline(std::cin, line);) {
    const Json request = Json::parse(line);
    Json reply = Json::object().set("id", request["id"]);
    try {
      reply.set("output", answer(request["op"].text, request["input"]));
    } catch (const std::exception& error) {
      const char* code = dynamic_cast<const Unsupported*>(&error) ? "unsupported" : "internal";
      reply.set("error", Json::object().set("code", code).set("message", error.what()));
    }
    // std::endl flushes. Send your own logs to std::cerr.
    std::cout << reply.dump() << std::endl;
  }
}
