@chapter:9
Feature: Modern
  In the modern world, some waves open portals. Each such wave is an event, and its kind is its portal family. This
  chapter plans them; the chapter on portals runs them. Rows and columns are zero-based.

  For a try at each end of every range, the global draws repeat 0, 6, 12, 18, 24 in one and 5, 11, 17, 23, 29 in the
  other. That pins every range of two or three values, whatever the order of draws.

  @MODERN-01 @documented
  Rule: A level uses a subset of one to four portal families
    A level uses only some of the ten portal families, and more of them as the level rises. The families are `eighties`,
    `dino`, `lostcity`, `iceage`, `beach`, `dark`, `future`, `west`, `egypt` and `pirate`, all of equal weight. The
    subset's size is 1 → 4 over levels 1..30, and its families are chosen without replacement.

    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.

    @case:size
    Scenario Outline: Level <level> has a subset of <size>
      Given any seed
      When the portals of level <level> are planned over 6 waves
      Then the subset size is <size>

      Examples:
        | case | level | size |
        | 1    | 1     | 1    |
        | 10   | 10    | 1    |
        | 11   | 11    | 2    |
        | 20   | 20    | 2    |
        | 21   | 21    | 3    |
        | 29   | 29    | 3    |
        | 30   | 30    | 4    |
        | 149  | 149   | 4    |

    @case:families
    Scenario: Ten picks give each family once
      Given 3 tries with any seeds
      When a subset of 10 portal families is chosen
      Then the subset entries are eighties, dino, lostcity, iceage, beach, dark, future, west, egypt and pirate, in any order

    @case:no-replacement
    Scenario: The same draw again picks another family
      Given every designer draw is 0
      When a subset of 4 portal families is chosen
      Then the subset entries are all different

    @case:whole-level
    Scenario: Every level 9 has a single family
      Given 5 tries with any seeds
      When modern level 9 is generated
      Then the number of different portal families is 1

    @case:varies
    Scenario: It is not always the same four families
      Given 5 tries with any seeds
      When a subset of 4 portal families is chosen
      Then over all tries, the number of different subset entries is at least 5

  @MODERN-02 @documented
  Rule: Events start earlier and come closer together as the level rises
    Portals open every few waves, sooner and more often at higher levels. The first event's wave index is 4 → 2..3 over
    levels 1..30. The next index is the last one plus a gap of 4 → 2 over levels 1..30, interpolated anew each time.
    Events go on while the index is below `N`.

    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.

    @case:schedule
    Scenario Outline: The earliest and the latest events of level <level>, over <waves> waves
      Given a try at each end of every range
      When the portals of level <level> are planned over <waves> waves
      Then the event waves are <earliest> in one try and <latest> in the other

      Examples:
        | case  | level | waves | earliest   | latest      |
        | 1     | 1     | 13    | 5, 9, 13   | 5, 9, 13    |
        | 2     | 2     | 12    | 4, 7, 10   | 4, 7, 10    |
        | 15    | 15    | 10    | 4, 7, 10   | 4, 7, 10    |
        | 16    | 16    | 10    | 3, 5, 7, 9 | 4, 6, 8, 10 |
        | 149   | 149   | 10    | 3, 5, 7, 9 | 4, 6, 8, 10 |
        | short | 31    | 3     | 3          | none        |

    @case:whole-level
    Scenario: Every level 46 has portals in every second wave, from wave 3 or 4 to its end
      Given 5 tries with any seeds
      When modern level 46 is generated
      Then the first event's wave is 3 or 4
      And every event gap is 2
      And the last event's wave is 14 or 15

  @MODERN-03 @documented
  Rule: An event opens one to four portals of one family
    A wave's portals are all of one family from the level's subset, and at higher levels they are more and nearer the
    house. Their number is 1 → 3..4 over levels 1..30. Each portal's column is 8 → 5..6 over levels 1..30.

    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.

    @case:portals
    Scenario Outline: The numbers and columns of portals at level <level>
      Given a try at each end of every range
      When the portals of level <level> are planned over 10 waves
      Then every number of portals in an event is <least> in one try and <most> in the other
      And every portal column is <left> in one try and <right> in the other

      Examples:
        | case | level | least | most | left | right |
        | 1    | 1     | 1     | 1    | 8    | 8     |
        | 2    | 2     | 1     | 1    | 7    | 7     |
        | 10   | 10    | 1     | 1    | 7    | 7     |
        | 11   | 11    | 1     | 2    | 6    | 7     |
        | 29   | 29    | 2     | 3    | 5    | 6     |
        | 30   | 30    | 3     | 4    | 5    | 6     |
        | 149  | 149   | 3     | 4    | 5    | 6     |

    @case:from-subset
    Scenario: Events use both families of the subset, and no other
      Given every stream has seed 7
      When the portals of level 16 are planned over 60 waves
      Then over all tries, the event's index in the subset takes just the values 0 and 1

    @case:whole-level
    Scenario: No wave of level 31 mixes two families
      Given 5 tries with any seeds
      When modern level 31 is generated
      Then every number of kinds in an event is 1
      And every number of portals in an event is 3 or 4
      And every portal column is 5 or 6

    @case:battle
    Scenario: In a battle, each portal of a wave is created
      Given any seed
      And a battle in modern with the waves:
        | wave | type     |
        | 1    | tutorial |
        | 3    |          |
      And wave 1 opens an egypt portal in row 0, column 5
      And wave 1 opens an egypt portal in row 2, column 6
      And wave 1 opens an egypt portal in row 4, column 6
      When the battle runs for 14 seconds
      Then the event portal-created comes about 0, 0 and 0 seconds into wave 1

  @MODERN-04 @documented
  Rule: Portal rows are drawn without replacement
    Each portal takes a row out of a list that starts as the rows 0..4. The list is refilled, so that no event goes
    short of portals. MODERN-08 says when.

    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.

    @case:different
    Scenario: The same draw again picks another row, and the rows never run out
      Given every draw is 0
      When the portals of level 31 are planned over 12 waves
      Then the first event's rows are all different
      And every number of portals in an event is 3 or 4

    @case:whole-level
    Scenario: The first portals of level 31 stand in different rows
      Given 8 tries with any seeds
      When modern level 31 is generated
      Then the first event's rows are all different

  @MODERN-05 @documented
  Rule: Families and rows draw from designer, and interpolations from global
    Modern draws its choices from one stream, and its numbers from another. The subset's families, each event's family
    and each portal's row are drawn from `designer`. Every interpolation draws from `global`: the first wave, the
    subset's size, the gaps, the numbers of portals, the columns and the values of MODERN-06.

    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.

    @case:designer
    Scenario: At level 1, the global stream changes neither families nor rows
      Given the designer stream has seed 7
      And 8 tries with the game's generator
      When the portals of level 1 are planned over 13 waves
      Then the portal families are the same in every try
      And the portal rows are the same in every try

    @case:global
    Scenario: The designer stream changes the rows, and neither waves nor columns
      Given the global stream has seed 7
      And 8 tries with the game's generator
      When the portals of level 31 are planned over 12 waves
      Then the event waves are the same in every try
      And the portal columns are the same in every try
      And over all tries, the portal row takes just the values 0, 1, 2, 3 and 4

    @case:designer-in-a-level
    Scenario: In a generated level 1, the global stream changes neither families nor rows
      Given every draw is 0
      And every designer draw is 7
      And a try for each of the steady global draws 0, 1, 2 and 3
      When modern level 1 is generated
      Then the portal families are the same in every try
      And the portal rows are the same in every try

  @MODERN-06 @documented
  Rule: Three more values are interpolated, and dropped
    The designer works out three values for a portal that nothing uses, and spends draws on them all the same. They are
    a zombie count (1..2 → 3..4), a list start (0 → 0) and a list end (0 → 3), over levels 1..30. They spend six draws
    from `global` for a portal, and change nothing about it: it always emits its family's whole list.

    Source: 03-world-modifiers, "Modern: an event creates portals with their own queues", revision a3bd049.

    @case:spent
    Scenario: A lone portal still spends the six draws
      The first wave, the subset's size, the number of portals and the column take eight draws. The gap may add two.

      Given every draw is 0
      When the portals of level 1 are planned over 5 waves
      Then the portal columns are 8
      And the global stream gave 14 or 16 values

    @case:every-event
    Scenario: Ten lone portals spend sixty draws, so that a gap cannot stand in for a missing value
      The first wave and the subset's size take 4 draws. Each event takes 2 for its number of portals, 2 for the
      column and the 6. Nine gaps lie between the events, and a tenth may follow them: 4 + 100 + 18, or 2 more.
      Given every draw is 0
      When the portals of level 1 are planned over 41 waves
      Then the number of portal columns is 10
      And the global stream gave 122 or 124 values

    @case:whole-level
    Scenario: Three lone portals of a generated level spend eighteen draws
      The first wave and the subset's size take 4 draws, and each event 10. Two gaps lie between the events, and a third
      may follow them: 4 + 30 + 4, or 2 more.
      Given the setting MinWaveCount is 13
      And every draw is 0
      When modern level 1 is generated
      Then the global stream gave 38 or 40 values

  @MODERN-07 @inferred
  Rule: A family is picked by a float draw, from the end of the list
    Each of the level's families is picked by one float draw, and small draws select the end of the list. The draw is
    `f = R(1)`, from `designer`. With `n` families left, it takes the entry at index `max(0, n − 1 − ⌊F(f·n)⌋)`, and
    removes it with the order of the rest kept.

    Rests on: Decompiler listings of another build.

    @case:one-draw
    Scenario: Each pick takes one draw, the last family's too
      Given every designer draw is 0
      When a subset of 10 portal families is chosen
      Then the designer stream gave 10 values

    @case:pick @assumed
    Scenario Outline: Draws of <draw> pick <families>
      Given every designer draw is <draw>
      When a subset of <size> portal families is chosen
      Then the subset entries are <families>

      Examples:
        | case       | draw       | size | families            |
        | zero       | 0          | 2    | pirate, egypt       |
        | below-half | 1073741000 | 1    | dark                |
        | half       | 1073741824 | 3    | beach, dark, iceage |
        | rounded-up | 1503238553 | 1    | lostcity            |
        | one        | 2147483647 | 2    | eighties, dino      |

  @MODERN-08 @inferred
  Rule: The order of Modern's draws
    The Modern designer draws its schedule and its subset first, and then each event's details in a fixed order. It
    starts as INTERP-05 says: the first event's wave, the subset's size, the subset. Each event then draws its family,
    entry `U(subset size)` of the subset, and its number of portals. Then each portal in turn draws its row, its column,
    and the three dropped values of MODERN-06 in the order given there. The gap comes last. The list of rows behaves as
    the dinosaurs' does (DINO-04, DINO-06): it lasts from event to event, it is reset to 0, 1, 2, 3, 4 before an event
    that needs more rows than it holds, and a row is entry `U(rows left)`, removed with the order kept.

    Rests on: Decompiler listings of another build.

    @case:event
    Scenario: One event, draw by draw
      The designer draws are: subset (4), family, rows (3). The global draws are: first wave (2), subset size (2),
      number (2), then column (2) and dropped values (6) for each portal, and the gap (2).

      Given the designer draws are 0, 0, 0, 0, 2, 3, 0, 1
      And the global draws are 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0
      When the portals of level 30 are planned over 3 waves
      Then the event's index in the subset is 2
      And the portal rows are 3, 0, 2
      And the portal columns are 6, 5, 6
      And the designer stream gave 8 values
      And the global stream gave 32 values

    @case:rows
    Scenario Outline: The rows of level <level>, always taking the first one left
      Given every draw is 0
      When the portals of level <level> are planned over <waves> waves
      Then the portal rows are <rows>

      Examples:
        | case  | level | waves | rows             |
        | lasts | 1     | 25    | 0, 1, 2, 3, 4, 0 |
        | reset | 30    | 5     | 0, 1, 2, 0, 1, 2 |

  @MODERN-09 @assumed
  Rule: The order of the families
    Before any is picked, the portal families stand in a fixed order. It is `eighties`, `dino`, `lostcity`, `iceage`,
    `beach`, `dark`, `future`, `west`, `egypt`, `pirate`.

    Rests on: Our choice. The analysis names the families in this order, but does not say that the game keeps them so.

    @case:order
    Scenario: The largest draws take the families from the front
      Given every designer draw is 2147483647
      When a subset of 10 portal families is chosen
      Then the subset entries are eighties, dino, lostcity, iceage, beach, dark, future, west, egypt, pirate
