// As much JSON as the oracle's requests need, so that the adapter builds with a compiler alone.
// If your project has a JSON library, use that instead.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

struct Json {
  enum class Kind { Null, Boolean, Number, Text, List, Object };
  Kind kind = Kind::Null;
  bool boolean = false;
  double number = 0;
  std::string text;
  std::vector<Json> items;         // A list's entries, or an object's values.
  std::vector<std::string> names;  // An object's field names.

  Json() = default;
  Json(bool value) : kind(Kind::Boolean), boolean(value) {}
  template <class Number, class = std::enable_if_t<std::is_arithmetic<Number>::value>>
  Json(Number value) : kind(Kind::Number), number(static_cast<double>(value)) {}
  Json(std::string value) : kind(Kind::Text), text(std::move(value)) {}
  Json(const char* value) : Json(std::string(value)) {}

  static Json list() { return empty(Kind::List); }
  static Json object() { return empty(Kind::Object); }

  static Json parse(const std::string& line) {
    const char* at = line.c_str();
    return read(at);
  }

  Json& add(Json item) {
    items.push_back(std::move(item));
    return *this;
  }

  Json& set(std::string name, Json value) {
    names.push_back(std::move(name));
    return add(std::move(value));
  }

  // Null if the field is absent.
  const Json* find(const std::string& name) const {
    for (size_t i = 0; i < names.size(); i++)
      if (names[i] == name) return &items[i];
    return nullptr;
  }

  const Json& operator[](const std::string& name) const {
    if (const Json* field = find(name)) return *field;
    throw std::runtime_error("no field " + name);
  }

  std::string dump() const {
    if (kind == Kind::Null) return "null";
    if (kind == Kind::Boolean) return boolean ? "true" : "false";
    if (kind == Kind::Number) return formatted("%.17g", number);
    if (kind == Kind::Text) return quoted(text);
    std::string inner;
    for (size_t i = 0; i < items.size(); i++)
      inner += (i > 0 ? "," : "") + (kind == Kind::Object ? quoted(names[i]) + ":" : "") + items[i].dump();
    return kind == Kind::Object ? "{" + inner + "}" : "[" + inner + "]";
  }

 private:
  static Json empty(Kind kind) {
    Json value;
    value.kind = kind;
    return value;
  }

  template <class Value>
  static std::string formatted(const char* format, Value value) {
    char digits[32];
    std::snprintf(digits, sizeof digits, format, value);
    return digits;
  }

  static std::string quoted(const std::string& raw) {
    std::string out = "\"";
    for (const unsigned char c : raw) out += c < ' ' || c == '"' || c == '\\' ? formatted("\\u%04x", c) : std::string(1, c);
    return out + "\"";
  }

  static bool take(const char*& at, const std::string& token) {
    while (*at == ' ' || *at == '\t') at++;
    for (size_t i = 0; i < token.size(); i++)
      if (at[i] != token[i]) return false;
    at += token.size();
    return true;
  }

  static void expect(const char*& at, const std::string& token) {
    if (!take(at, token)) throw std::runtime_error("broken JSON: expected " + token);
  }

  static Json read(const char*& at) {
    if (take(at, "null")) return Json();
    if (take(at, "true")) return true;
    if (take(at, "false")) return false;
    if (take(at, "[")) return readEntries(at, list(), "]");
    if (take(at, "{")) return readEntries(at, object(), "}");
    if (*at == '"') return readText(at);
    char* end;
    const double value = std::strtod(at, &end);
    if (end == at) throw std::runtime_error("broken JSON: expected a value");
    at = end;
    return value;
  }

  static Json readEntries(const char*& at, Json value, const char* close) {
    while (!take(at, close)) {
      if (!value.items.empty()) expect(at, ",");
      if (value.kind == Kind::Object) {
        value.names.push_back(readText(at));
        expect(at, ":");
      }
      value.add(read(at));
    }
    return value;
  }

  static std::string readText(const char*& at) {
    expect(at, "\"");
    std::string out;
    while (*at && *at != '"') out += *at == '\\' && at[1] ? readEscape(++at) : *at++;
    expect(at, "\"");
    return out;
  }

  // The oracle writes UTF-8, and uses \u only for control characters.
  static char readEscape(const char*& at) {
    const char letter = *at++;
    const size_t known = std::string("bfnrt").find(letter);
    if (known != std::string::npos) return "\b\f\n\r\t"[known];
    if (letter != 'u') return letter;
    std::string digits;
    while (*at && digits.size() < 4) digits += *at++;
    return static_cast<char>(std::stoi(digits, nullptr, 16));
  }
};
