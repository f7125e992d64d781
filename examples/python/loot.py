"""The coins that fall due in a level, and the instructions that hold them."""

from collections import namedtuple

from float32 import f32, fma

Entry = namedtuple("Entry", "id loot count period")
TABLE = [  # LOOT-02
    Entry("Silver1", "silver", (1, 3), 1),
    Entry("Gold1", "gold", (1, 1), 20),
    Entry("Gold2", "gold", (1, 1), 20),
    Entry("Gold3", "gold", (1, 3), 30),
    Entry("Gold4", "gold", (1, 3), 30),
    Entry("Diamond1", "diamond", (1, 1), 30),
    Entry("Diamond2", "diamond", (1, 1), 40),
]


def all_records(saved):  # LOOT-02
    by_id = {record["id"]: record for record in reversed(saved)}  # Of two with one id, the first counts.
    fresh = {"played": 0, "nextDrop": None, "nextScheduling": 0}
    return [{"id": entry.id, **by_id.get(entry.id, fresh)} for entry in TABLE]


def emit(entry, record, stream):  # LOOT-03, the first step
    if record["nextDrop"] is None or record["nextDrop"] >= record["played"]:
        return []
    record["nextDrop"] = None
    return [entry.loot] * stream.between(*entry.count)


def schedule(entry, record, stream):  # LOOT-03, the second step
    if record["nextScheduling"] >= record["played"]:
        return False
    record["nextDrop"] = record["nextScheduling"] + stream.float_up_to(entry.period)
    record["nextScheduling"] += entry.period
    return True


def plan(wave_count, saved, stream):  # LOOT-04
    length = fma(wave_count - 10, f32(1 / 3), 4)
    records = all_records(saved)
    for record in records:
        record["played"] += length
    emitted, scheduled = [], True
    while scheduled:
        scheduled = False
        for entry, record in zip(TABLE, records):
            emitted += emit(entry, record, stream)
            scheduled |= schedule(entry, record, stream)
    return {"length": length, "emitted": emitted, "records": records}


def assign(count, costs, stream):  # LOOT-05, LOOT-06
    costs, holders = list(costs), []
    for _ in range(min(count, len(costs))):
        holder = stream.weighted_index(costs)
        costs[holder] = 0  # It has its loot, and takes no further part.
        holders.append(holder)
    return holders
