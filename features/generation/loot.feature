@chapter:12
Feature: Loot
  Coins are scheduled across levels, in saved records, and each level hands the ones that fall due to its zombies. A
  request for a level plans loot only if it passes the records in. An entry with no record starts afresh. Every draw is
  from the `global` stream.

  In a table of saved records, `C` is 0, `D` is none and `S` is 1000 unless stated, and so are those of the entries left
  out. Loot holders are zero-based.

  @LOOT-01 @documented
  Rule: Loot is planned last, and a level counts by its number of waves
    Loot is planned last of all, and a level with more waves moves the schedule further on. It comes after the Jam,
    Dinosaur or Modern designer, with draws from `global`, if the level's instructions cost anything, as those of a
    generated level always do. A level counts for `λ = (N − 10) / 3 + 4` planning units, with no rounding to a whole
    number.

    Source: 07-plant-food-and-loot, "General loot advances saved per-entry schedules", revision a3bd049.

    @case:length
    Scenario Outline: <waves> waves count for <units> units
      Given a player with no loot records yet
      And any seed
      When loot is planned for a level of <waves> waves
      Then the planning length is about <units>

      Examples:
        | case | waves | units    |
        | 6    | 6     | 2.666667 |
        | 10   | 10    | 4        |
        | 15   | 15    | 5.666667 |

    @case:last
    Scenario Outline: Planning loot changes nothing else in a level of <world>
      Given a try without loot, and one with it
      And every stream has seed 7
      When <world> level 21 is generated
      Then the waves are the same in every try
      And the amount of loot differs between the tries

      Examples:
        | case     | world    |
        | eighties | eighties |
        | dino     | dino     |
        | modern   | modern   |

  @LOOT-02 @documented
  Rule: Seven entries, each with a saved record
    Coins and diamonds come from seven entries of a table, each on a schedule of its own. They apply once the player has
    passed `tutorial4`. As (id, loot, count, period), in table order, they are (`Silver1`, silver, 1..3, 1), (`Gold1`,
    gold, 1, 20), (`Gold2`, gold, 1, 20), (`Gold3`, gold, 1..3, 30), (`Gold4`, gold, 1..3, 30), (`Diamond1`, diamond, 1,
    30) and (`Diamond2`, diamond, 1, 40). Each keeps its own record from level to level: the length played `C`
    (`played`, at first 0), the next drop `D` (`nextDrop`, at first none) and the next scheduling point `S`
    (`nextScheduling`, at first 0).

    Source: 07-plant-food-and-loot, "General loot advances saved per-entry schedules", revision a3bd049.

    @case:periods
    Scenario: A first level of ten waves
      Given a player with no loot records yet
      And any seed
      When loot is planned for a level of 10 waves
      Then the loot records include:
        | entry    | C | S  |
        | Silver1  | 4 | 4  |
        | Gold1    | 4 | 20 |
        | Gold2    | 4 | 20 |
        | Gold3    | 4 | 30 |
        | Gold4    | 4 | 30 |
        | Diamond1 | 4 | 30 |
        | Diamond2 | 4 | 40 |

    @case:drop
    Scenario Outline: A drop of <entry> gives <amounts> <loot>
      Given these loot records, with no other entry due:
        | entry   | D |
        | <entry> | 1 |
      And <tries> tries with the game's generator
      When loot is planned for a level of 10 waves
      Then every loot kind is <loot>
      And over all tries, the amount of loot takes just the values <amounts>

      Examples:
        | case     | entry    | loot    | amounts | tries |
        | silver1  | Silver1  | silver  | 1, 2, 3 | 40    |
        | gold1    | Gold1    | gold    | 1       | 5     |
        | gold2    | Gold2    | gold    | 1       | 5     |
        | gold3    | Gold3    | gold    | 1, 2, 3 | 40    |
        | gold4    | Gold4    | gold    | 1, 2, 3 | 40    |
        | diamond1 | Diamond1 | diamond | 1       | 5     |
        | diamond2 | Diamond2 | diamond | 1       | 5     |

    @case:saved
    Scenario: A whole level carries each record on separately
      Given these loot records, with no other entry due:
        | entry | C  | D  | S  |
        | Gold1 | 8  | 15 | 20 |
        | Gold2 | 30 | 31 | 40 |
      And 2 tries with any seeds
      When egypt level 21 is generated
      Then the loot kinds are gold
      And the loot records include:
        | entry | C  | D    | S  |
        | Gold1 | 12 | 15   | 20 |
        | Gold2 | 34 | none | 40 |

  @LOOT-03 @documented
  Rule: An entry emits what is due, then schedules its next drop
    An entry drops once in each of its periods, at a random point, and a level gets the drops that its length has
    passed. Planning adds `λ` to `C`. Then an entry takes two steps. First, if it has a `D` and `D < C`, it draws a
    count from its range, emits that many of its loot, and clears `D`. Second, if `S < C`, it draws a phase within its
    period, sets `D` to `S` plus the phase, and then adds the period to `S`. The steps repeat while something was
    scheduled. Both comparisons are strict.

    Source: 07-plant-food-and-loot, "General loot advances saved per-entry schedules", revision a3bd049.

    @case:strict
    Scenario Outline: With C at 10, a drop at <D> gives <loot>
      Given these loot records, with no other entry due:
        | entry | C | D   | S  |
        | Gold1 | 6 | <D> | 20 |
      And any seed
      When loot is planned for a level of 10 waves
      Then the loot kinds are <loot>
      And the loot records include:
        | entry | C  | D       | S  |
        | Gold1 | 10 | <after> | 20 |

      Examples:
        | case    | D    | loot | after |
        | below   | 9.5  | gold | none  |
        | equal   | 10   | none | 10    |
        | no-drop | none | none | none  |

    @case:scheduling
    Scenario Outline: With C at 10, a scheduling point of <S> becomes <after>
      Given these loot records, with no other entry due:
        | entry | C | S   |
        | Gold1 | 6 | <S> |
      And any seed
      When loot is planned for a level of 10 waves
      Then the loot records include:
        | entry | S       |
        | Gold1 | <after> |

      Examples:
        | case  | S   | after |
        | below | 9.5 | 29.5  |
        | equal | 10  | 10    |

    @case:phase
    Scenario: The phase counts from the old scheduling point, not from the length played
      Given these loot records, with no other entry due:
        | entry | C  | S  |
        | Gold1 | 26 | 20 |
      And 15 tries with any seeds
      When loot is planned for a level of 10 waves
      Then the loot records include:
        | entry | D                |
        | Gold1 | none or 30 to 40 |

    @case:repeats
    Scenario: An entry that is five periods behind catches up within one level
      Given these loot records, with no other entry due:
        | entry | C  | S  |
        | Gold1 | 97 | 20 |
      And any seed
      When loot is planned for a level of 10 waves
      Then the amount of loot is 4 or 5
      And the loot records include:
        | entry | C   | S   |
        | Gold1 | 101 | 120 |

    @case:strict-in-a-level
    Scenario: A generated level of 10 waves that ends on a drop's point does not bring it
      Given these loot records, with no other entry due:
        | entry | C | D  | S  |
        | Gold1 | 6 | 10 | 20 |
      And any seed
      When egypt level 21 is generated
      Then the loot kinds are none

  @LOOT-04 @inferred
  Rule: The entries are swept together, in table order
    The entries take their steps together, in sweeps down the table, and not each to its end. Exactly,
    `λ = fma(N − 10, F(1/3), 4)`. It is added to every `C` once, before any step. A sweep gives each entry, in table
    order, its two steps of LOOT-03. Whole sweeps repeat until one schedules nothing. A count from `a` to `b` is
    `a + U(b − a + 1)`, so a count of 1 still takes its draw. The phase is `R(period)`, a float32. `C`, `D` and `S` are
    doubles, and their sums are not rounded to float32.

    Rests on: Decompiler listings of another build, and the site's reference model for the precision.

    @case:length
    Scenario Outline: <waves> waves count for <units> units, to the last bit
      Given a player with no loot records yet
      And any seed
      When loot is planned for a level of <waves> waves
      Then the planning length is <units>

      Examples:
        | case | waves | units     |
        | 6    | 6     | 2.6666665 |
        | 5    | 5     | 2.3333333 |
        | 15   | 15    | 5.6666665 |

    @case:sweeps
    Scenario: Silver's two drops stand on either side of a gold
      Sweep 1 schedules both entries. Sweep 2 emits 2 silver, schedules more, and emits the gold. Sweep 3 emits 1 silver.

      Given these loot records, with no other entry due:
        | entry   | S |
        | Silver1 | 2 |
        | Gold1   | 0 |
      And the global draws are 0, 0, 1, 0, 0, 0
      When loot is planned for a level of 10 waves
      Then the loot kinds are silver, silver, gold, silver
      And the global stream gave 6 values

    @case:table-order
    Scenario: All seven entries are due at once
      Given these loot records, with no other entry due:
        | entry    | D |
        | Silver1  | 3 |
        | Gold1    | 3 |
        | Gold2    | 2 |
        | Gold3    | 2 |
        | Gold4    | 1 |
        | Diamond1 | 1 |
        | Diamond2 | 0 |
      And the global draws are 1, 0, 0, 2, 0, 1, 1
      When loot is planned for a level of 10 waves
      Then the loot kinds are silver, silver, gold, gold, gold, gold, gold, gold, diamond, diamond
      And the global stream gave 7 values

    @case:doubles
    Scenario: A phase of half the period is added in double precision
      Given these loot records, with no other entry due:
        | entry    | C        | S        |
        | Diamond2 | 16777217 | 16777219 |
      And every global draw is 1073741824
      When loot is planned for a level of 10 waves
      Then the loot records include:
        | entry    | C        | D        | S        |
        | Diamond2 | 16777221 | 16777239 | 16777259 |

  @LOOT-05 @documented
  Rule: Each loot goes to one instruction, by cost
    Each emitted loot is given to one instruction that has none yet, and costlier zombies are likelier to get it. The
    chances are in proportion to `WavePointCost`. Every instruction of the level takes part, leaders and flag zombies
    included; a portal's children do not. Assignment stops when no instruction is left, and changes nothing else about
    an instruction.

    Source: 07-plant-food-and-loot, "Cost weights individual instructions", revision a3bd049.

    @case:once-each
    Scenario: Five loot for three instructions
      Given 5 tries with any seeds
      When 5 loot is assigned among instructions that cost 100, 1500 and 200
      Then the loot holders are 0, 1 and 2, in any order

    @case:by-cost
    Scenario: An instruction with a tenth of the cost gets about a tenth of the loot
      Given 150 tries with the game's generator
      When 1 loot is assigned among instructions that cost 100 and 900
      Then in 1 to 36 tries, the loot holder is 0

    @case:whole-level
    Scenario: With loot to spare, every instruction of a level with portals holds one
      Given these loot records, with no other entry due:
        | entry   | C   | S |
        | Silver1 | 100 | 0 |
      And 3 tries with any seeds
      When modern level 6 is generated
      Then every instruction's amount of loot is 1

  @LOOT-06 @inferred
  Rule: A holder is found by a running total of costs
    Loot is handed out after all the planning, in the order emitted, by one draw each. Draw
    `U(total cost of the instructions that have no loot)`, and take the first of them whose running cost exceeds the
    draw. The scan goes by wave, then by action (the roster, then the flag zombie), then by instruction. Once no
    instruction is left, the remaining loot is lost and takes no draw.

    Rests on: The site's reference model for the draw, and decompiler listings of another build for the order of the
    scan.

    @case:scan
    Scenario Outline: Draws of <draws> choose <holders>
      Given the global draws are <draws>
      When <count> loot is assigned among instructions that cost 100, 300 and 200
      Then the loot holders are <holders>

      Examples:
        | case           | count | draws    | holders |
        | below          | 1     | 99       | 0       |
        | equal          | 1     | 100      | 1       |
        | last           | 1     | 599      | 2       |
        | wraps          | 1     | 600      | 0       |
        | tagged-skipped | 2     | 100, 100 | 1, 2    |
        | smaller-total  | 2     | 100, 300 | 1, 0    |
        | none-left      | 9     | 0, 0, 0  | 0, 1, 2 |

    @case:whole-level
    Scenario: Loot goes out in the order emitted, and a flag zombie comes after its wave's roster
      With only the basic type, the waves hold 1, 1, 1, 2, 2 and 6 mummies of cost 100, and then the flag zombie.
      The first three global draws are the counts.

      Given the setting ZombieTypeCount is 0
      And these loot records, with no other entry due:
        | entry    | D |
        | Silver1  | 1 |
        | Gold1    | 1 |
        | Diamond1 | 1 |
      And every draw is 0
      And the global draws are 0, 0, 0, 1300, 1299, 400
      When egypt level 1 is generated
      Then the loot assigned is:
        | loot    | wave | index |
        | silver  | 6    | flag  |
        | gold    | 6    | 5     |
        | diamond | 4    | 1     |

  @LOOT-07 @documented
  Rule: A diamond drops as a gold coin
    A zombie that was given a diamond drops only a gold coin. In battle, a zombie's loot is a code: 1 for silver, 2 for
    gold and 3 for a diamond. At its loot check (FOOD-06), code 1 drops `coin_silver`. Codes 2 and 3 both drop
    `coin_gold`. Codes 4 to 13 drop nothing, nor does 0, for no loot.

    Source: 07-plant-food-and-loot, "Cost weights individual instructions", revision a3bd049.

    @case:code
    Scenario Outline: Code <code> drops <drop>
      Given the loot code is set to <code>
      When the zombie goes through death
      Then the drops are <drop>

      Examples:
        | case | code | drop        |
        | 0    | 0    | none        |
        | 1    | 1    | coin_silver |
        | 2    | 2    | coin_gold   |
        | 3    | 3    | coin_gold   |
        | 4    | 4    | none        |
        | 5 | 5 | none |
        | 6 | 6 | none |
        | 7 | 7 | none |
        | 8 | 8 | none |
        | 9 | 9 | none |
        | 10 | 10 | none |
        | 11 | 11 | none |
        | 12 | 12 | none |
        | 13   | 13   | none        |

    @case:battle
    Scenario Outline: In a battle, the zombie that was given <loot> drops <drop>
      Given any seed
      And a battle in eighties with the waves:
        | wave | type     | loot   |
        | 1    | eighties |        |
        | 1    | eighties | <loot> |
      And zombies live for 1 second
      And the game runs at 4 updates a second
      When the battle runs for 30 seconds
      Then the zombie dropping <drop> is 1.2

      Examples:
        | case    | loot    | drop   |
        | silver  | silver  | silver |
        | diamond | diamond | gold   |
