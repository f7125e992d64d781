"""An adapter for pvz2-oracle. Replace plan_waves with a call into your own game, then add operations."""

import json
import math
import sys
import traceback


class Unsupported(Exception):
    """Raise it for an input that you cannot handle yet. The case is then neither passed nor failed."""


def plan_waves(request):
    """`pvz2-oracle rules PLAN-03` explains the wave count, and so on for each rule named here."""
    level = request["level"]
    count = min(15, 6 + level // 5)  # PLAN-03
    groups = 1 if count < 7 else 2 if count < 12 else 3
    spacing = math.ceil(count / groups)  # PLAN-06
    waves = []
    for index in range(count):
        points = 100 + (30 + 5 * level) * index  # PLAN-04
        flag = (index + 1) % spacing == 0
        final = index == count - 1
        budget = points * 5 // 2 if flag or final else points  # PLAN-07, PLAN-08, PLAN-09
        waves.append({"basePoints": points, "budget": budget, "flag": flag, "final": final})
    return {"boss": level % 5 == 0, "flagSpacing": spacing, "waves": waves}  # PLAN-02


OPERATIONS = {
    "plan.waves": plan_waves,
}

# The optional inputs that you honour, such as "settings", "seed" and "tape".
ACCEPTS = []


def answer(op, request):
    if op == "hello":
        return {"protocol": 1, "name": "my-remake", "version": "0.1", "operations": list(OPERATIONS), "accepts": ACCEPTS}
    if op not in OPERATIONS:
        raise Unsupported(f"{op} is not implemented")
    return OPERATIONS[op](request)


def main():
    # Replies keep stdout to themselves: print() goes to stderr.
    replies, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin.buffer:
        message = json.loads(line)
        try:
            reply = {"output": answer(message["op"], message["input"])}
        except Unsupported as reason:
            reply = {"error": {"code": "unsupported", "message": str(reason)}}
        except Exception as error:
            traceback.print_exc()
            reply = {"error": {"code": "internal", "message": repr(error)}}
        print(json.dumps({"id": message["id"], **reply}), file=replies, flush=True)


if __name__ == "__main__":
    main()
