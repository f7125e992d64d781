@chapter:7
Feature: Eighties: Jam
  In the eighties world, some waves get music, and some of their zombies are swapped for ones that go with it. Each such
  wave is an event, and its kind is its music.

  For a try at each end of every range, the global draws repeat 0, 6, 12, 18, 24 in one and 5, 11, 17, 23, 29 in the
  other. That pins every range of two or three values, whatever the order of draws.

  @JAM-01 @documented
  Rule: Jam runs after the rosters are filled, and draws only from global
    Jam, the designer of the music, is part of generating an eighties level. It starts once every wave has been filled,
    with its leader and its zombie levels, and every one of its draws is from the `global` stream.

    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.

    @case:rosters-first
    Scenario: The global stream changes neither a wave's size nor the use of the other streams
      Given the designer stream has seed 7
      And the materializer stream has seed 7
      And 6 tries with the game's generator
      When eighties level 36 is generated
      Then the roster sizes are the same in every try
      And the designer stream gave as many values in every try
      And the materializer stream gave as many values in every try

    @case:global-only
    Scenario: The other streams change neither the music nor its wave
      Given the global draws repeat 0, 6, 12, 18, 24
      And 10 tries with the game's generator
      When eighties level 1 is generated
      Then the event waves are the same in every try
      And the music names are the same in every try

  @JAM-02 @documented
  Rule: Four kinds of music, and metal from level 7
    A level's music is chosen among pop, punk, rap and 8-bit, and from level 7 on also metal. These candidates are
    `jam_pop`, `jam_punk`, `jam_rap`, `jam_8bit` and `jam_metal`. The game also has `jam_ballad`, which is never a
    candidate.

    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.

    @case:candidates
    Scenario Outline: The candidates at level <level>
      Given any seed
      When the music of level <level> is planned
      Then the music candidates are <candidates>, in any order

      Examples:
        | case | level | candidates                                      |
        | 1    | 1     | jam_pop, jam_punk, jam_rap, jam_8bit            |
        | 6    | 6     | jam_pop, jam_punk, jam_rap, jam_8bit            |
        | 7    | 7     | jam_pop, jam_punk, jam_rap, jam_8bit, jam_metal |
        | 149  | 149   | jam_pop, jam_punk, jam_rap, jam_8bit, jam_metal |

    @case:heard
    Scenario Outline: The music that is heard at level <level>
      Given a wave filled with 1 basic zombie
      And 30 tries with the game's generator
      When Jam runs at level <level> over 20 such waves
      Then over all tries, the music name takes just the values <music>

      Examples:
        | case | level | music                                           |
        | 6    | 6     | jam_pop, jam_punk, jam_rap, jam_8bit            |
        | 7    | 7     | jam_pop, jam_punk, jam_rap, jam_8bit, jam_metal |

    @case:whole-level
    Scenario: No level 6 has metal or a ballad
      Given 20 tries with any seeds
      When eighties level 6 is generated
      Then every music name is jam_pop, jam_punk, jam_rap or jam_8bit

  @JAM-03 @documented
  Rule: A level uses a subset of two to five kinds of music
    A level uses only some kinds of music, and more of them as the level rises. The size of this subset is 2 → 5 over
    levels 1..15, and at most the number of candidates.

    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.

    @case:size
    Scenario Outline: Level <level> has a subset of <size>
      Given any seed
      When the music of level <level> is planned
      Then the subset size is <size>

      Examples:
        | case | level | size |
        | 1    | 1     | 2    |
        | 5    | 5     | 2    |
        | 6    | 6     | 3    |
        | 10   | 10    | 3    |
        | 11   | 11    | 4    |
        | 14   | 14    | 4    |
        | 15   | 15    | 5    |
        | 149  | 149   | 5    |

    @case:capped
    Scenario: A subset cannot outgrow its candidates
      Given any seed
      When a subset of 5 is built from jam_pop, jam_punk and jam_rap
      Then the subset entries are jam_pop, jam_punk and jam_rap, in any order

  @JAM-04 @documented
  Rule: The subset is drawn from all the candidates, and a duplicate wastes its draw
    The level's kinds of music are drawn one by one, and a kind that comes up again is ignored. Until the subset is
    full, draw `U(number of candidates)` as an index into the whole list of candidates, which never shrinks. Add that
    candidate to the subset unless it is there already. Either way the draw is spent.

    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.

    @case:duplicates
    Scenario: Two duplicates are dropped
      Given the global draws are 1, 1, 3, 5, 0
      When a subset of 3 is built from jam_pop, jam_punk, jam_rap and jam_8bit
      Then the subset entries are jam_punk, jam_8bit and jam_pop, in any order

    @case:spent
    Scenario: A duplicate's draw is spent
      Given the global draws repeat 2, 2, 2, 0
      When a subset of 2 is built from jam_pop, jam_punk, jam_rap and jam_8bit
      Then the global stream gave 4 values

    @case:music
    Scenario: A level's music is not complete until the 25th draw, the first that differs
      Given the global draws repeat 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1
      When the music of level 1 is planned
      Then the subset size is 2
      And the global stream gave at least 25 values

    @case:duplicates-in-a-level
    Scenario: A level's subset is not full until the 25th draw, the first that differs
      Given every draw is 0
      And the setting MinWaveCount is 5
      And the global draws repeat 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1
      When eighties level 1 is generated
      Then the global stream gave at least 25 values

  @JAM-05 @documented
  Rule: Each event draws its music from the subset
    Each wave with music plays a random one of the level's kinds. It is entry `U(subset size)` of the subset. Nothing is
    removed, so two events in a row can have the same music.

    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.

    @case:from-subset
    Scenario: However many events level 1 has, they use at most two kinds of music
      Given a wave filled with 1 basic zombie
      And 3 tries with any seeds
      When Jam runs at level 1 over 60 such waves
      Then the number of different music names is 1 or 2

    @case:repeats
    Scenario: An even draw always gives the same one of two kinds of music
      Given a wave filled with 1 basic zombie
      And the global draws repeat 0, 6, 12, 18, 24
      When Jam runs at level 1 over 20 such waves
      Then the last event's wave is 20
      And the number of different music names is 1

    @case:drawn-anew
    Scenario: Over many events the whole subset is heard
      Given a wave filled with 1 basic zombie
      And the global stream has seed 7
      When Jam runs at level 1 over 100 such waves
      Then the number of different music names is 2

  @JAM-06 @documented
  Rule: Events start earlier and come closer together as the level rises
    Music comes every few waves, sooner and more often at higher levels. The first event's wave index is 3..4 → 1..2
    over levels 1..15. The next index is the last one plus a gap of 4..5 → 2..3 over levels 1..15, drawn anew each time.
    Events go on while the index is below `N`. The flag spacing plays no part.

    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.

    @case:schedule
    Scenario Outline: The earliest and the latest events of level <level>, over <waves> waves
      Given a try at each end of every range
      And a wave filled with 1 basic zombie
      When Jam runs at level <level> over <waves> such waves
      Then the event waves are <earliest> in one try and <latest> in the other

      Examples:
        | case  | level | waves | earliest               | latest          |
        | 1     | 1     | 15    | 4, 8, 12               | 5, 10, 15       |
        | 2     | 2     | 15    | 3, 6, 9, 12, 15        | 4, 8, 12        |
        | 8     | 8     | 15    | 3, 6, 9, 12, 15        | 4, 8, 12        |
        | 9     | 9     | 15    | 2, 4, 6, 8, 10, 12, 14 | 3, 6, 9, 12, 15 |
        | 149   | 149   | 15    | 2, 4, 6, 8, 10, 12, 14 | 3, 6, 9, 12, 15 |
        | short | 1     | 4     | 4                      | none            |

    @case:new-gaps
    Scenario: Each gap is drawn anew
      Given a wave filled with 1 basic zombie
      And the global stream has seed 7
      When Jam runs at level 16 over 100 such waves
      Then over all tries, the event gap takes just the values 2 and 3

    @case:whole-level
    Scenario: Every level 46 has music from wave 2 or 3 to its end
      Given 5 tries with any seeds
      When eighties level 46 is generated
      Then the first event's wave is 2 or 3
      And every event gap is 2 or 3
      And the last event's wave is 13, 14 or 15

  @JAM-07 @documented
  Rule: An event has one replacement type, which goes with its music
    Each kind of music brings its own type of zombie. The replacement is `eighties_glitter` for `jam_pop`,
    `eighties_punk` for `jam_punk`, `eighties_arcade` for `jam_8bit` and `eighties_gargantuar_danger` for `jam_metal`.
    For `jam_rap` it is `eighties_mc` or `eighties_breakdancer`, chosen once for the whole event and not for each
    zombie.

    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.

    @case:types
    Scenario: Each music brings its own type, and rap either of two
      Given a wave filled with 1 basic zombie
      And 6 tries with the game's generator
      When Jam runs at level 16 over 100 such waves
      Then each wave with music has a type that goes with it:
        | music     | types                             |
        | jam_pop   | eighties_glitter                  |
        | jam_punk  | eighties_punk                     |
        | jam_rap   | eighties_mc, eighties_breakdancer |
        | jam_8bit  | eighties_arcade                   |
        | jam_metal | eighties_gargantuar_danger        |
      And over all tries, the replacement type takes just the values eighties_glitter, eighties_punk, eighties_mc, eighties_breakdancer, eighties_arcade and eighties_gargantuar_danger

    @case:one-type
    Scenario: No event mixes two types
      Given a wave filled with 8 basic zombies
      And 3 tries with any seeds
      When Jam runs at level 51 over 30 such waves
      Then each wave holds the replacements that its event names, and no others

    @case:whole-level
    Scenario: In a whole level, a wave with music holds its type
      Given 10 tries with any seeds
      When eighties level 16 is generated
      Then each wave with music has a type that goes with it:
        | music     | types                             |
        | jam_pop   | eighties_glitter                  |
        | jam_punk  | eighties_punk                     |
        | jam_rap   | eighties_mc, eighties_breakdancer |
        | jam_8bit  | eighties_arcade                   |
        | jam_metal | eighties_gargantuar_danger        |

  @JAM-08 @documented
  Rule: An event replaces one to seven instructions
    Music replaces more of its wave's zombies as the level rises. The number replaced is 1..2 → 5..7 over levels 1..50,
    drawn for each event, and at most the number of instructions in the wave. These level bounds are not those of the
    schedule (JAM-06).

    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.

    @case:number
    Scenario Outline: Level <level> replaces <least> to <most> of <size> instructions
      Given a try at each end of every range
      And a wave filled with <size> basic zombies
      When Jam runs at level <level> over 6 such waves
      Then every number replaced is <least> in one try and <most> in the other
      And each wave holds the replacements that its event names, and no others

      Examples:
        | case   | level | size | least | most |
        | 1      | 1     | 8    | 1     | 2    |
        | 13     | 13    | 8    | 1     | 3    |
        | 14     | 14    | 8    | 2     | 3    |
        | 49     | 49    | 8    | 4     | 6    |
        | 50     | 50    | 8    | 5     | 7    |
        | 149    | 149   | 8    | 5     | 7    |
        | capped | 51    | 6    | 5     | 6    |
        | empty  | 51    | 0    | 0     | 0    |

  @JAM-09 @documented
  Rule: A removal moves the last instruction into the gap
    Jam takes random instructions out of the wave, and appends their replacements at the end. Each removal draws an
    index, `U(instructions left)`, and notes the level of the instruction there. The last instruction left then moves
    into that place, and the list is one shorter. After all the removals, one new instruction of the replacement type is
    appended for each noted level.

    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.

    Background:
      Given a wave filled with:
        | type            | level |
        | eighties        | 1     |
        | eighties_armor1 | 2     |
        | eighties_armor2 | 3     |
        | eighties_imp    | 4     |

    @case:swap
    Scenario: The last instruction takes the place of the first
      Given every global draw is 0
      When Jam replaces 1 of them with eighties_punk
      Then the instructions are:
        | type            | level | leader |
        | eighties_imp    | 4     | no     |
        | eighties_armor1 | 2     | no     |
        | eighties_armor2 | 3     | no     |
        | eighties_punk   | 1     | no     |

    @case:two
    Scenario Outline: Two removals with a draw of <draw>
      Given every global draw is <draw>
      When Jam replaces 2 of them with eighties_punk
      Then the instruction types are <kept>, eighties_punk, eighties_punk
      And the zombie levels are 1, 2, 3 and 4, in any order

      Examples:
        | case       | draw | kept                             |
        | same-place | 0    | eighties_armor2, eighties_armor1 |
        | fewer-left | 4    | eighties_imp, eighties_armor2    |
        | middle     | 1    | eighties, eighties_armor2        |
        | last       | 11   | eighties, eighties_armor1        |

  @JAM-10 @documented
  Rule: A new instruction inherits only a level
    A replacement takes the level of a removed instruction and nothing else, so it is never a leader. The instructions
    that stay keep all their fields. The wave keeps its number of instructions, and has each level as often as before.

    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.

    Background:
      Given a wave filled with:
        | type            | level | leader |
        | eighties        | 3     | no     |
        | eighties        | 4     | no     |
        | eighties_armor1 | 4     | yes    |

    @case:leader-lost
    Scenario: A replaced leader is lost
      Given any seed
      When Jam replaces 7 of them with eighties_glitter
      Then the instruction types are eighties_glitter, eighties_glitter, eighties_glitter
      And the zombie levels are 3, 4 and 4, in any order
      And the number of leaders is 0

    @case:leader-kept
    Scenario: A leader that only moves is still a leader
      Given every global draw is 0
      When Jam replaces 1 of them with eighties_glitter
      Then the instructions are:
        | type             | level | leader |
        | eighties_armor1  | 4     | yes    |
        | eighties         | 4     | no     |
        | eighties_glitter | 3     | no     |

  @JAM-11 @documented
  Rule: The budget is not checked again
    Jam's replacements are made whatever they cost, so a wave can end up costing more than its budget. The budget itself
    stays as planned.

    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.

    @case:over-budget
    Scenario: Metal puts a Gargantuar into a wave that could not buy one
      Given 30 tries with the game's generator
      When eighties level 16 is generated
      Then in at least 1 try, the lowest budget of a wave with an ordinary Gargantuar is below 1500
      And the budgets are 100, 210, 320, 430, 1350, 650, 760, 870, 2450

  @JAM-12 @documented
  Rule: What follows Jam sees the wave as Jam left it
    Jam does not change a wave's plant-food quota. The choice of carriers (FOOD-04), the assignment of loot (LOOT-05)
    and the health snapshot (HEALTH-01) all come later, and use the new order, types and costs.

    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.

    @case:quota
    Scenario: Wave 4 keeps its plant food, with music or without
      Given a try at each end of every range
      When eighties level 9 is generated
      Then the event waves are 2, 4, 6 in one try and 3, 6 in the other
      And the plant-food waves are 4

    @case:loot
    Scenario: Loot is drawn to replacements that a mod makes very costly
      Given a mod gives eighties_glitter the WavePointCost 1000000
      And a mod gives eighties_punk the WavePointCost 1000000
      And a mod gives eighties_mc the WavePointCost 1000000
      And a mod gives eighties_breakdancer the WavePointCost 1000000
      And a mod gives eighties_arcade the WavePointCost 1000000
      And these loot records, with no other entry due:
        | entry | D |
        | Gold1 | 1 |
      And 9 tries with the game's generator
      When eighties level 1 is generated
      Then in at least 5 tries, the loot holder's type is eighties_glitter, eighties_punk, eighties_mc, eighties_breakdancer or eighties_arcade

    @case:battle
    Scenario: A battle takes a wave with music as it stands, for its types, plant food, loot and health
      The imp has 270 health and cannot carry plant food. Each punk has 350.

      Given any seed
      And a battle in eighties with the waves:
        | wave | type          | loot |
        | 1    | eighties_imp  |      |
        | 1    | eighties_punk |      |
        | 1    | eighties_punk | gold |
      And wave 1 brings the music jam_punk
      And wave 1 brings the plant-food quota 1
      And zombies live for 1 second
      And the game runs at 4 updates a second
      When the battle runs for 30 seconds
      Then the events are:
        | event   | type          |
        | created | eighties_imp  |
        | created | eighties_punk |
        | created | eighties_punk |
      And the zombie dropping plantfood is 1.2
      And the zombie dropping gold is 1.3
      And the wave's initial health is 970

    @case:played
    Scenario: A generated level is played with Jam's replacements, and not with the zombies that it bought
      The level buys only its basic type, which a mod makes so tall that it must take row 4 (ROW-04), like the flag
      type. So a zombie in another row is a replacement.
      Given any seed
      And the setting ZombieTypeCount is 0
      And a mod gives eighties the ExtentY 5
      And a mod gives eighties_flag the ExtentY 5
      And zombies live for 1 second
      And the game runs at 10 updates a second
      When eighties is played from a stored progress of 50, and the server's replies are none
      Then the rows given in the first level include 0, 1, 2 and 3

  @JAM-13 @documented
  Rule: The music is announced after the whole batch is placed
    Generation adds the music to the notifications of the wave's roster action. In battle, that action creates and
    places all its zombies, and only then announces the music. The replacements were made long before.

    Source: 03-world-modifiers, "Eighties: schedule music and replace instructions", revision a3bd049.

    @case:after-batch
    Scenario: Three zombies, then the music
      Given any seed
      And the music is set to jam_pop
      When a wave in eighties spawns:
        | type             |
        | eighties         |
        | eighties         |
        | eighties_glitter |
      Then the events are:
        | event  | music   |
        | placed |         |
        | placed |         |
        | placed |         |
        | music  | jam_pop |

    @case:battle
    Scenario: A battle announces its wave's music
      Given any seed
      And a battle in eighties with the waves:
        | wave | type        |
        | 1    | eighties    |
        | 1    | eighties_mc |
      And wave 1 brings the music jam_rap
      And zombies live for 1 second
      And the game runs at 4 updates a second
      When the battle runs for 30 seconds
      Then the event music comes about 0 seconds into wave 1
      And the events are:
        | event  | music   |
        | placed |         |
        | placed |         |
        | music  | jam_rap |

  @JAM-14 @inferred
  Rule: The order of Jam's draws
    Jam draws its schedule and its subset first, and then each event's details in a fixed order. It starts as INTERP-05
    says: the first event's wave, the subset's size, the subset. Each event then draws its music, its replacement type,
    the number replaced, each removal, and the gap. The type is entry `U(number of types)` of the music's types, so it
    takes a draw even when there is only one. The candidates are in the order `jam_pop`, `jam_punk`, `jam_rap`,
    `jam_8bit`, `jam_metal`, and rap's types in the order `eighties_mc`, `eighties_breakdancer`. The new instructions
    take the noted levels in the order of removal.

    Rests on: The site's reference model.

    @case:event
    Scenario Outline: One event of <music>, draw by draw
      The draws are: first wave (2), subset size (2), subset (5), music, type, number (2), removals (2), gap (2).

      Given a wave filled with:
        | type            | level |
        | eighties        | 1     |
        | eighties_armor1 | 2     |
        | eighties_armor2 | 3     |
      And the global draws are 0, 0, 0, 0, 2, 4, 0, 1, 3, <draws>, 0, 0, 2, 0, 0, 0
      When Jam runs at level 15 over 3 such waves
      Then the music names are <music>
      And wave 2 holds:
        | type            | level | leader |
        | eighties_armor1 | 2     | no     |
        | <type>          | 3     | no     |
        | <type>          | 1     | no     |
      And the global stream gave 17 values

      Examples:
        | case        | draws | music     | type                       |
        | mc          | 0, 0  | jam_rap   | eighties_mc                |
        | breakdancer | 0, 1  | jam_rap   | eighties_breakdancer       |
        | metal       | 1, 0  | jam_metal | eighties_gargantuar_danger |

    @case:candidates
    Scenario: The order of the candidates
      Given the global draws are 0, 0, 0, 1, 2, 3, 4
      When the music of level 15 is planned
      Then the subset entries are jam_pop, jam_punk, jam_rap, jam_8bit, jam_metal
