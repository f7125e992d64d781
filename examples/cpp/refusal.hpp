// A request that gets one of the protocol's error codes in place of an output.
#pragma once

#include <stdexcept>
#include <string>

struct Refusal : std::runtime_error {
  Refusal(const char* code, const std::string& message) : std::runtime_error(message), code(code) {}
  const char* code;
};
