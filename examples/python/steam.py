"""The Steam designer: smoke holes and pipes."""

from interpolation import Parameter, interpolate


def setup(level, stream):
    """Every value is an interpolation, even a fixed one, and they are drawn in the order written (STEAM-06)."""

    def value(low, high):
        return interpolate(Parameter((low, low), (high, high), (1, 100)), level, stream)

    hole_count = value(0, 3)  # STEAM-01
    pipe_count = value(0, 5)  # STEAM-02
    smoke_damage = value(30, 100)  # STEAM-05
    holes = [  # STEAM-03, STEAM-04
        {"row": row, "startTime": value(15, 30), "column": value(5, 5), "damage": smoke_damage}
        for row in range(1, hole_count + 1)
    ]
    pipe_damage = value(30, 100)  # STEAM-05
    pipes = [  # STEAM-03
        {"row": row, "entryColumn": value(6, 6), "exitColumn": value(4, 4), "damage": pipe_damage}
        for row in range(pipe_count)
    ]
    return {"smokeHoles": holes, "pipes": pipes}
