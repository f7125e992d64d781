@chapter:8
Feature: Dinosaur
  In the dino world, some waves bring dinosaurs as well as their zombies. Each such wave is an event, and its kind is
  its dinosaur type. Rows are zero-based.

  For a try at each end of every range, the global draws repeat 0, 6, 12, 18, 24 in one and 5, 11, 17, 23, 29 in the
  other. That pins every range of two or three values, whatever the order of draws.

  @DINO-01 @documented
  Rule: A level uses a subset of two to five dinosaur types
    A level uses only some of the five dinosaur types, and more of them as the level rises. The candidates are `raptor`,
    `stego`, `ptero`, `tyranno` and `ankylo`. The subset's size is 2 → 5 over levels 1..20. It is built as in JAM-04:
    draw `U(5)` as an index into all five, drop a duplicate, and go on until it is full.

    Source: 03-world-modifiers, "Dinosaur: append events alongside the roster", revision a3bd049.

    @case:size
    Scenario Outline: Level <level> has a subset of <size>
      Given 3 tries with any seeds
      When the dinosaurs of level <level> are planned over 6 waves
      Then the subset size is <size>
      And the subset entries are all different

      Examples:
        | case | level | size |
        | 1    | 1     | 2    |
        | 7    | 7     | 2    |
        | 8    | 8     | 3    |
        | 13   | 13    | 3    |
        | 14   | 14    | 4    |
        | 19   | 19    | 4    |
        | 20   | 20    | 5    |
        | 149  | 149   | 5    |

    @case:candidates
    Scenario: All five types are candidates from level 1 on
      Given 40 tries with the game's generator
      When the dinosaurs of level 1 are planned over 6 waves
      Then over all tries, the subset entry takes just the values raptor, stego, ptero, tyranno and ankylo

    @case:whole-level
    Scenario: No level 13 has more than three types
      Given 10 tries with any seeds
      When dino level 13 is generated
      Then every dinosaur type is raptor, stego, ptero, tyranno or ankylo
      And the number of different dinosaur types is 1, 2 or 3

    @case:duplicates
    Scenario: The subset is not full until the 25th draw, the first that differs
      Given the global draws repeat 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1
      When the dinosaurs of level 1 are planned over 4 waves
      Then the subset size is 2
      And the global stream gave at least 25 values

    @case:duplicates-in-a-level
    Scenario: A level's subset is not full until the 25th draw, the first that differs
      Given every draw is 0
      And the setting MinWaveCount is 5
      And the global draws repeat 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1
      When dino level 1 is generated
      Then the global stream gave at least 25 values

  @DINO-02 @documented
  Rule: Events start earlier and come closer together as the level rises
    Dinosaurs come every few waves, sooner and more often at higher levels. The first event's wave index is 3..4 → 2..3
    over levels 1..20. The next index is the last one plus a gap of 3..4 → 1..2 over levels 1..20, drawn anew each time.
    Events go on while the index is below `N`.

    Source: 03-world-modifiers, "Dinosaur: append events alongside the roster", revision a3bd049.

    @case:schedule
    Scenario Outline: The earliest and the latest events of level <level>, over <waves> waves
      Given a try at each end of every range
      When the dinosaurs of level <level> are planned over <waves> waves
      Then the event waves are <earliest> in one try and <latest> in the other

      Examples:
        | case  | level | waves | earliest         | latest   |
        | 1     | 1     | 10    | 4, 7, 10         | 5, 9     |
        | 2     | 2     | 10    | 3, 5, 7, 9       | 4, 7, 10 |
        | 10    | 10    | 10    | 3, 5, 7, 9       | 4, 7, 10 |
        | 11    | 11    | 6     | 3, 4, 5, 6       | 4, 6     |
        | 149   | 149   | 8     | 3, 4, 5, 6, 7, 8 | 4, 6, 8  |
        | short | 1     | 4     | 4                | none     |

    @case:whole-level
    Scenario: Every level 46 has dinosaurs from wave 3 or 4 to its end
      Given 5 tries with any seeds
      When dino level 46 is generated
      Then the first event's wave is 3 or 4
      And every event gap is 1 or 2
      And the last event's wave is 14 or 15

  @DINO-03 @documented
  Rule: An event brings one to four dinosaurs of one type
    A wave's dinosaurs are all of one type, a random one of the level's. It is entry `U(subset size)` of the subset.
    Their number is 1..2 → 3..4 over levels 1..20.

    Source: 03-world-modifiers, "Dinosaur: append events alongside the roster", revision a3bd049.

    @case:number
    Scenario Outline: Level <level> brings <least> or <most> at a time
      Given a try at each end of every range
      When the dinosaurs of level <level> are planned over 10 waves
      Then every number of dinosaurs in an event is <least> in one try and <most> in the other

      Examples:
        | case | level | least | most |
        | 1    | 1     | 1     | 2    |
        | 10   | 10    | 1     | 2    |
        | 11   | 11    | 2     | 3    |
        | 19   | 19    | 2     | 3    |
        | 20   | 20    | 3     | 4    |
        | 149  | 149   | 3     | 4    |

    @case:from-subset
    Scenario: Events use both types of the subset, and no other
      Given the global stream has seed 7
      When the dinosaurs of level 1 are planned over 100 waves
      Then over all tries, the event's index in the subset takes just the values 0 and 1

    @case:whole-level
    Scenario: No wave of level 21 mixes two types
      Given 5 tries with any seeds
      When dino level 21 is generated
      Then every number of kinds in an event is 1
      And every number of dinosaurs in an event is 3 or 4

  @DINO-04 @documented
  Rule: Rows come from a list that lasts from event to event
    Each dinosaur takes a row out of a list that starts as the rows 0..4. The list is kept from one event to the next.
    Before an event draws its rows, the list is refilled if it holds fewer rows than that event needs.

    Source: 03-world-modifiers, "Dinosaur: append events alongside the roster", revision a3bd049.

    @case:lasts
    Scenario Outline: Events of <counts> dinosaurs use each row once
      Given 8 tries with any seeds
      When rows are drawn for events of <counts> dinosaurs
      Then the dinosaur rows are 0, 1, 2, 3 and 4, in any order

      Examples:
        | case        | counts        |
        | singles     | 1, 1, 1, 1, 1 |
        | just-enough | 2 and 3       |

    @case:refill
    Scenario: The refill comes before the event, so the row left over may stay unused
      Given 40 tries with the game's generator
      When rows are drawn for events of 4 and 2 dinosaurs
      Then over all tries, the number of different dinosaur rows takes just the values 4 and 5

    @case:whole-level @inferred
    Scenario: The dinosaurs of level 21 come in three or four different rows
      That no later event has a row twice depends on how the list is refilled (DINO-06).
      Given 5 tries with any seeds
      When dino level 21 is generated
      Then the first event's rows are all different
      And every number of rows in an event is 3 or 4

    @case:first-event
    Scenario: The first dinosaurs of level 21 come in different rows
      Given 5 tries with any seeds
      When dino level 21 is generated
      Then the first event's rows are all different

  @DINO-05 @documented
  Rule: Dinosaurs are extra, and draw only from global
    Dinosaurs are actions of their own, added after the rosters are filled. They replace no zombie and cost nothing from
    the budget. Every draw for them is from the `global` stream.

    Source: 03-world-modifiers, "Dinosaur: append events alongside the roster", revision a3bd049.

    @case:extra
    Scenario: Other dinosaurs leave the same rosters and budgets
      Given the designer stream has seed 7
      And the materializer stream has seed 7
      And 6 tries with the game's generator
      When dino level 16 is generated
      Then the dinosaurs differ between the tries
      But the rosters are the same in every try
      And the budgets are 100, 210, 320, 430, 1350, 650, 760, 870, 2450

    @case:global-only
    Scenario: Other rosters leave the same dinosaurs
      Given the global stream has seed 7
      And 4 tries with the game's generator
      When dino level 16 is generated
      Then the event waves are the same in every try
      And the dinosaur types are the same in every try
      And the dinosaur rows are the same in every try

    @case:battle
    Scenario: In a battle, each dinosaur of a wave comes, and so does its zombie
      Given any seed
      And a battle in dino with the waves:
        | wave | type |
        | 1    | dino |
        | 3    |      |
      And wave 1 brings a stego in row 0
      And wave 1 brings a stego in row 2
      And wave 1 brings a stego in row 4
      When the battle runs for 14 seconds
      Then the event dinosaur comes about 0, 0 and 0 seconds into wave 1
      And the event created comes about 0 seconds into wave 1

  @DINO-06 @inferred
  Rule: The order of the dinosaurs' draws
    The Dinosaur designer draws its schedule and its subset first, and then each event's details in a fixed order. It
    starts as INTERP-05 says: the first event's wave, the subset's size, the subset. Each event then draws its type, its
    number of dinosaurs, one row for each, and the gap. A row is entry `U(rows left)` of the list, and is removed with
    the order of the rest kept; a last row still takes its draw. A refill drops what was left and makes the list 0, 1,
    2, 3, 4. The candidates are in the order `raptor`, `stego`, `ptero`, `tyranno`, `ankylo`.

    Rests on: Decompiler listings of another build.

    @case:events
    Scenario: Two events, draw by draw
      The draws are: first wave (2), subset size (2), subset (5); type, number (2), rows (3), gap (2); type,
      number (2), rows (4), gap (2).

      Given the global draws are 0, 0, 0, 0, 3, 0, 4, 1, 2, 2, 0, 0, 1, 1, 2, 0, 0, 4, 0, 1, 4, 0, 1, 0, 0, 0
      When the dinosaurs of level 20 are planned over 4 waves
      Then the subset entries are tyranno, raptor, ankylo, stego, ptero
      And the event waves are 3 and 4
      And the dinosaur types are ankylo and ptero
      And the dinosaur rows are 1, 2, 4, 4, 0, 2, 1
      And the global stream gave 26 values

    @case:rows
    Scenario Outline: Events of <counts> dinosaurs, always taking the first row left
      Given every global draw is 0
      When rows are drawn for events of <counts> dinosaurs
      Then the dinosaur rows are <rows>
      And the global stream gave 6 values

      Examples:
        | case     | counts     | rows             |
        | reset    | 2, 2 and 2 | 0, 1, 2, 3, 0, 1 |
        | last-row | 5 and 1    | 0, 1, 2, 3, 4, 0 |
