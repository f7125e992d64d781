"""The way to answer a request with one of the protocol's error codes."""


class Refusal(Exception):
    def __init__(self, code, message):
        super().__init__(message)
        self.code = code
        self.message = message
