@chapter:13
Feature: Rows
  A zombie's row is drawn by weight from the `wave` stream. Rows are counted from 0. Each row has a timestamp and two
  counters: `a` counts the choices since it was last chosen, and `b` those since the time before.

  A draw of 1431655765 has alternating bits, and so lies well inside a float's range however it becomes a float. Under
  RNG-05, 1073741824 is the middle of the range, and on five equal rows chooses row 2.

  @ROW-01 @documented
  Rule: An instruction asks for a random, a repeated or a fixed row
    An instruction can ask for a random row, for the row of the zombie before it, or for a fixed row. Its `Row` is 5 for
    a random row, 6 to repeat the previous row, and 0..4 for that row. The gates of ROW-03 to ROW-06 apply to the random
    choice only.

    Source: 05-zombie-placement, "Eligibility supplies the base rows", revision a3bd049.

    @case:kinds
    Scenario: Random, repeated and fixed rows in one action, with only row 2 left for a random choice
      Given every draw is 1431655765
      And the disabled rows are set to 0, 1, 3 and 4
      When an action of mummy in egypt asks for the rows 4, 6, 5, 6, 1
      Then the rows given are 4, 4, 2, 2, 1

    @case:no-gate
    Scenario: A fixed row may be in the water, or disabled
      Given every draw is 1073741824
      And the disabled rows are set to 4
      When an action of pirate in pirate asks for the rows 0, 6, 4
      Then the rows given are 0, 0, 4

  @ROW-02 @inferred
  Rule: Fixed and repeated rows take no draw
    Fixed and repeated rows take no draw and leave the counters alone. "Previous" means within the same action, and is row 0
    for its first instruction.

    Rests on: Decompiler listings of another build.

    @case:no-draw
    Scenario: Nothing is drawn or counted, and a first repeat is row 0
      Given every draw is 1073741824
      When an action of mummy in egypt asks for the rows 6, 3, 6
      Then the rows given are 0, 3, 3
      And the wave stream gave 0 values
      And the a-counters are 0, 0, 0, 0, 0
      And the b-counters are 0, 0, 0, 0, 0

    @case:new-action
    Scenario: A second action does not repeat the first one's row
      Given every draw is 0
      When a wave in egypt spawns:
        | action | type  | row |
        | 1      | mummy | 3   |
        | 2      | mummy | 6   |
      Then the zombies on the board are:
        | id  | row |
        | 1.1 | 3   |
        | 2.1 | 0   |

  @ROW-03 @documented
  Rule: A row must exist and be enabled
    A random choice can take a row only if it exists on the board and is enabled. A row that passes this gate and those
    of ROW-04 to ROW-06 is eligible.

    Source: 05-zombie-placement, "Eligibility supplies the base rows", revision a3bd049.

    @case:gates
    Scenario: A board of four rows, one of them disabled
      Given the number of rows is set to 4
      And the disabled rows are set to 1
      When the rows are weighed for mummy in egypt
      Then the base weights are about 1, 0, 1, 1, 0

  @ROW-04 @documented
  Rule: A tall zombie needs rows above it
    A zombie that is several cells high cannot be drawn into the top rows. A row is eligible only if
    `row ≥ GridExtents.Y − 1`. That leaves rows 2..4 to `invisible_plane`, and rows 1..4 to `skycity_twinsplane`.

    Source: 05-zombie-placement, "Eligibility supplies the base rows", revision a3bd049.

    @case:extent
    Scenario Outline: <type> uses the rows <rows>
      Given any seed
      When rows are picked in skycity for 40 of <type>
      Then the rows used are <rows>

      Examples:
        | case  | type               | rows          |
        | one   | skycity            | 0, 1, 2, 3, 4 |
        | two   | skycity_twinsplane | 1, 2, 3, 4    |
        | three | invisible_plane    | 2, 3, 4       |

    @case:any-seed
    Scenario: No seed puts the invisible plane in a top row
      Given any seed
      When rows are picked in skycity for 40 of invisible_plane
      Then every row given is 2, 3 or 4

    @case:weights
    Scenario Outline: The base weights of <type>
      When the rows are weighed for <type> in skycity
      Then the base weights are <weights>

      Examples:
        | case  | type               | weights       |
        | two   | skycity_twinsplane | 0, 1, 1, 1, 1 |
        | three | invisible_plane    | 0, 0, 1, 1, 1 |

  @ROW-05 @documented
  Rule: Pirate's gate goes by name
    In the pirate world, a type's name decides whether it walks the planks or crosses the water. The planks are on rows
    1 and 3. `seagull` and `swashbuckler` use the other rows, `cannon` uses all five, and basic walkers use the planks.
    The gate goes by the exact name, not by whether a type flies.

    Source: 05-zombie-placement, "Eligibility supplies the base rows", revision a3bd049.

    @case:gate
    Scenario Outline: <type> uses the rows <rows>
      Given any seed
      When rows are picked in pirate for 40 of <type>
      Then the rows used are <rows>

      Examples:
        | case         | type          | rows          |
        | walker       | pirate        | 1, 3          |
        | cone         | pirate_armor1 | 1, 3          |
        | bucket       | pirate_armor2 | 1, 3          |
        | seagull      | seagull       | 0, 2, 4       |
        | swashbuckler | swashbuckler  | 0, 2, 4       |
        | cannon       | cannon        | 0, 1, 2, 3, 4 |

    @case:any-seed
    Scenario: No seed puts a walker in the water
      Given any seed
      When rows are picked in pirate for 40 of pirate
      Then every row given is 1 or 3

    @case:weights
    Scenario Outline: The base weights of <types>
      When the rows are weighed for <types> in pirate
      Then the base weights are <weights>

      Examples:
        | case   | types                                   | weights       |
        | planks | pirate, pirate_armor1 and pirate_armor2 | 0, 1, 0, 1, 0 |
        | water  | seagull and swashbuckler                | 1, 0, 1, 0, 1 |
        | cannon | cannon                                  | 1, 1, 1, 1, 1 |

  @ROW-06 @documented
  Rule: Future keeps the disco mech off the outer rows
    The future world keeps `disco_mech` off rows 0 and 4. No world but this and the pirate world has a gate of its own.

    Source: 05-zombie-placement, "Eligibility supplies the base rows", revision a3bd049.

    @case:gate
    Scenario Outline: <type> in <world> uses the rows <rows>
      Given any seed
      When rows are picked in <world> for 40 of <type>
      Then the rows used are <rows>

      Examples:
        | case      | world  | type          | rows          |
        | disco     | future | disco_mech    | 1, 2, 3       |
        | football  | future | football_mech | 0, 1, 2, 3, 4 |
        | elsewhere | egypt  | disco_mech    | 0, 1, 2, 3, 4 |
        | seagull   | modern | seagull       | 0, 1, 2, 3, 4 |

    @case:every-type
    Scenario Outline: Every other type of <case> may use all five rows
      When the rows are weighed for <types> in <case>
      Then the base weights are 1, 1, 1, 1, 1

      Examples:
        | case     | types                                                                                                                                                                                                                                                                                                                                                          |
        | beach    | beach, beach_armor1, beach_armor2, beach_fem_armor1, beach_fem_armor2, beach_snorkel, beach_surfer, beach_octopus, beach_fisherman, beach_gargantuar_danger                                                                                                                                                                                                    |
        | cowboy   | cowboy, chicken_farmer, piano, cowboy_armor1, cowboy_armor2, poncho, prospector, west_bull, cowboy_gargantuar_danger                                                                                                                                                                                                                                           |
        | dark     | dark, dark_armor1, dark_armor2, dark_armor3, dark_wizard, dark_juggler, dark_king, dark_imp_dragon, dark_gargantuar_danger                                                                                                                                                                                                                                     |
        | dino     | dino, dino_armor1, dino_armor2, dino_armor3, dino_imp, dino_gargantuar_danger, dino_bully                                                                                                                                                                                                                                                                      |
        | egypt    | mummy, camel_onehump, explorer, mummy_armor1, mummy_armor2, pharaoh, ra, tomb_raiser, egypt_gargantuar_danger                                                                                                                                                                                                                                                  |
        | eighties | eighties, eighties_armor1, eighties_armor2, eighties_punk, eighties_mc, eighties_glitter, eighties_imp, eighties_gargantuar_danger, eighties_breakdancer, eighties_arcade, eighties_boombox                                                                                                                                                                    |
        | future   | future, mech_cone, future_protector, future_armor1, future_armor2, football_mech, future_jetpack, future_gargantuar_danger                                                                                                                                                                                                                                     |
        | iceage   | iceage, iceage_armor1, iceage_armor2, iceage_armor3, iceage_hunter, iceage_imp, iceage_dodo, iceage_troglobite, iceage_weaselhoarder, iceage_gargantuar_danger                                                                                                                                                                                                 |
        | kongfu   | kongfu_basic, kongfu_basic_armor1, kongfu_basic_armor2, kongfu_qigong, kongfu_hammer, kongfu_monk_cone, kongfu_monk_bucket, kongfu_monk_basic, kongfu_torch, kongfu_basic_armor3, kongfu_drink, kongfu_strong_bronze, kongfu_magic_bronze, kongfu_agile_bronze, kongfu_monk_imp, kongfu_monk_drink, kongfu_monk_blade, kongfu_monk_torch, kongfu_monk_nunchaku |
        | lostcity | lostcity, lostcity_armor1, lostcity_armor2, lostcity_imp, lostcity_excavator, lostcity_jane, lostcity_bug, lostcity_bug_armor1, lostcity_bug_armor2, lostcity_impporter, lostcity_relichunter, lostcity_crystalskull, lostcity_gargantuar_danger                                                                                                               |
        | modern   | tutorial, tutorial_armor1, tutorial_armor2, tutorial_imp, tutorial_gargantuar_danger, modern_newspaper, modern_balloon, modern_allstar, modern_superfanimp                                                                                                                                                                                                     |
        | renai    | renai_worker, renai_armor1, renai_armor2, renai_perfumer, renai_ballet, renai_gliding, renai_gargantuar_danger                                                                                                                                                                                                                                                 |
        | skycity  | skycity, skycity_armor1, skycity_armor2, skycity_armor3, skycity_battleplane, skycity_gargantuar, skycity_electric, air_missile_launcher                                                                                                                                                                                                                       |
        | steam    | steam_worker, steam_armor1, steam_armor2, steam_imp, steam_gargantuar_danger, steam_stove, steam_gentleman, steam_coal_miner                                                                                                                                                                                                                                   |
        | tale     | fairy_tale, fairy_tale_armor1, fairy_tale_armor2, fairy_tale_imp, fairy_tale_witch, fairy_tale_gargantuar, fairy_tale_armed_gargantuar, fairy_tale_knight                                                                                                                                                                                                      |

    @case:weights
    Scenario: The disco mech has no weight in the outer rows
      When the rows are weighed for disco_mech in future
      Then the base weights are 0, 1, 1, 1, 0

  @ROW-07 @documented
  Rule: A row's base weight grows with the time since its timestamp
    A row is less likely to be chosen soon after its timestamp, and recovers over 45 seconds. With `d` the time since
    the timestamp, its base weight is 0 if it is ineligible, 0.01 for `0 < d < 5`, `d / 45` for `5 ≤ d < 45`, and
    otherwise 1. Weights are float32.

    Source: 05-zombie-placement, "Base weights, then choice history", revision a3bd049.

    @case:curve
    Scenario Outline: <what>
      Given the time is set to 100
      And the timestamps are set to <timestamps>
      When the rows are weighed for mummy in egypt
      Then the base weights are about <weights>

      Examples:
        | case  | what                        | timestamps                 | weights                     |
        | early | At −1, 0, 0.25, 4.75 and 5  | 101, 100, 99.75, 95.25, 95 | 1, 1, 0.01, 0.01, 0.1111111 |
        | late  | At 9, 22.5, 44.5, 45 and 90 | 91, 77.5, 55.5, 55, 10     | 0.2, 0.5, 0.9888889, 1, 1   |

  @ROW-08 @documented
  Rule: In Endless every eligible row has the base weight 1
    In ordinary Endless the rows' timestamps have no effect, as neither spawns nor mowers write them. They start at the
    largest float32, so ROW-07 gives each eligible row the base weight 1.

    Source: 05-zombie-placement, "Base weights, then choice history", revision a3bd049.

    @case:fresh
    Scenario: Twelve seconds into a level, no timestamp is recent
      Given the time is set to 12
      When the rows are weighed for mummy in egypt
      Then the base weights are about 1, 1, 1, 1, 1

    @case:not-written
    Scenario: A choice writes no timestamp
      Given every draw is 1073741824
      And the time is set to 12
      When an action of mummy in egypt asks for the rows 5, 5
      Then every timestamp is about 3.4028235e38
      And the number of timestamps is 5

    @case:spawned
    Scenario: A spawn writes no timestamp, in a random row or a fixed one
      Given any seed
      When a wave in egypt spawns:
        | type  | row     |
        | mummy | 5, 0, 3 |
      Then every timestamp is about 3.4028235e38
      And the number of timestamps is 5

    @case:mowed
    Scenario: Zombies are mowed down in four rows, and the next wave does not crowd into the fifth
      Had the mowers written timestamps, rows 0 to 3 would weigh 0.01 when wave 2 starts, three seconds later.
      Given any seed
      And a battle in egypt with the waves:
        | wave | type  | row                                                                                      |
        | 1    | mummy | 0, 1, 2, 3                                                                               |
        | 2    | mummy | 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5 |
        | 4    |       |                                                                                          |
      And the flag spacing is set to 4
      And dying takes 1 second
      And 1 second into wave 1, every zombie enters the state ZS_MowedDown
      When the battle runs for 20 seconds
      Then the rows of the zombies on the board include 0, 1, 2, 3 and 4

  @ROW-09 @documented
  Rule: The counters adjust each row's weight
    The longer a row has gone unchosen, the likelier it is to be chosen next. With `p` its share of the base weights,
    and `a` and `b` its counters (ROW-11), its adjusted weight is `p · clamp(p·(1.5a + 0.25b + 1.75) − 1, 0.01, 100)`,
    or 0 when `p < 1e-6`. This is the algebraic form, and is compared within 1e-5 relative.

    Source: 05-zombie-placement, "Base weights, then choice history", revision a3bd049.

    @case:formula
    Scenario: Five equal rows, from the lower clamp to the upper
      Given the a-counters are set to 0, 3, 10, 4, 1000
      And the b-counters are set to 0, 7, 4, 10, 0
      When the rows are weighed for mummy in egypt
      Then the adjusted weights are about 0.002, 0.12, 0.51, 0.21, 20

    @case:shares
    Scenario: On two planks each has a share of a half, and the water has no weight
      Given the a-counters are set to 9, 0, 9, 2, 9
      And the b-counters are set to 9, 1, 9, 2, 9
      When the rows are weighed for pirate in pirate
      Then the adjusted weights are about 0, 0.005, 0, 0.8125, 0

  @ROW-10 @inferred
  Rule: The adjustment rounds in a fixed order
    To get a row's adjusted weight right to the last bit, work it out in this order. In float32, `e = F(1/p)`,
    `x = F(F(a + 1 − e) / e)` and `y = F(F(b + 1 − 2e) / 2e)`. The factor to clamp, as in ROW-09, is
    `fma(fma(x, 2, 1), 0.75, F(fma(y, 2, 1) · 0.25))`, and the weight is `F(p · factor)`.

    Rests on: The site's reference model.

    @case:bits
    Scenario: The last bit differs from that of the algebraic form
      Given the a-counters are set to 2, 3, 5, 10, 0
      And the b-counters are set to 2, 7, 6, 4, 0
      When the rows are weighed for mummy in egypt
      Then the adjusted weights are 0.00999999978, 0.120000005, 0.230000004, 0.51000005, 0.00200000009

  @ROW-11 @documented
  Rule: The counters count choices
    Each row has two counters, which say how many choices ago it was last chosen, and chosen before that. Both start at
    0. After a choice, both go up by 1 in every row with a positive base weight. Then the chosen row's `a` is copied to
    its `b`, and its `a` becomes 0. That holds for a chosen row of weight 0 too. They count choices, not time.

    Source: 05-zombie-placement, "Base weights, then choice history", revision a3bd049.

    @case:first
    Scenario: The first choice, whichever row it takes
      Given every draw is 1431655765
      When an action of mummy in egypt asks for the rows 5
      Then the a-counters are 0, 1, 1, 1, 1, in any order
      And the b-counters are 1, 1, 1, 1, 1

    @case:later
    Scenario: An ineligible row stands still, and the chosen row's b takes its raised a
      A counter of 1000 gives row 1 all but a few ten-thousandths of the weight.
      Given every draw is 1431655765
      And the disabled rows are set to 2
      And the a-counters are set to 0, 1000, 5, 0, 0
      And the b-counters are set to 1, 7, 6, 1, 1
      When an action of mummy in egypt asks for the rows 5
      Then the row given is 1
      And the a-counters are 1, 0, 5, 1, 1
      And the b-counters are 2, 1001, 6, 2, 2

    @case:weightless @inferred
    Scenario: A draw of 0 chooses row 0, in the water, and its counters turn over without being raised
      Given every draw is 0
      And the a-counters are set to 3, 0, 0, 0, 0
      When an action of pirate in pirate asks for the rows 5
      Then the a-counters are 0, 1, 0, 1, 0
      And the b-counters are 3, 1, 0, 1, 0

  @ROW-12 @documented
  Rule: History first matters at the third choice
    With five equal rows, the first two choices are even, and the third avoids the rows just used. After two different
    rows, those have 5.88% each and the rest 29.41%. After the same row twice, it has 4.76% and the rest 23.81%.

    Source: 05-zombie-placement, "Base weights, then choice history", revision a3bd049.

    @case:shares
    Scenario Outline: <what>
      Given the a-counters are set to <a>
      And the b-counters are set to <b>
      When the rows are weighed for mummy in egypt
      Then the chances in percent are about <chances>

      Examples:
        | case      | what               | a             | b             | chances                          |
        | first     | The first choice   | 0, 0, 0, 0, 0 | 0, 0, 0, 0, 0 | 20, 20, 20, 20, 20               |
        | second    | After row 0        | 0, 1, 1, 1, 1 | 1, 1, 1, 1, 1 | 20, 20, 20, 20, 20               |
        | different | After rows 0 and 1 | 1, 0, 2, 2, 2 | 2, 2, 2, 2, 2 | 5.88, 5.88, 29.41, 29.41, 29.41  |
        | same      | After row 0 twice  | 0, 2, 2, 2, 2 | 1, 2, 2, 2, 2 | 4.76, 23.81, 23.81, 23.81, 23.81 |

    @case:third-pick @assumed
    Scenario: A draw at a tenth of the range takes row 0 twice, and then row 1
      Given every draw is 214748364
      When rows are picked in egypt for 3 of mummy
      Then the rows given are 0, 0, 1

    @case:long-run
    Scenario: Without history a fifth of the picks would repeat the last row; with it, hardly any do
      Given 1 try with any seeds
      When rows are picked in egypt for 2000 of mummy
      Then the rows used are 0, 1, 2, 3, 4
      And the number of repeats of the row before is below 200

  @ROW-13 @documented
  Rule: The first row whose running weight reaches the draw is chosen
    A row is chosen by one draw against the running total of the rows' adjusted weights. The first row whose running
    weight is at least the draw is chosen. Rows of weight 0 stay in the scan, so a draw of exactly 0 chooses row 0 even
    when it is ineligible.

    Source: 05-zombie-placement, "Base weights, then choice history", revision a3bd049.

    @case:zero @inferred
    Scenario Outline: A draw of <draw> for a pirate
      Given every draw is <draw>
      When rows are picked in pirate for 1 of pirate
      Then the rows given are <row>

      Examples:
        | case  | draw | row |
        | zero  | 0    | 0   |
        | small | 1000 | 1   |

    @case:tie @assumed
    Scenario: A draw of exactly the first plank's weight takes that plank
      Given every draw is 1073741824
      When rows are picked in pirate for 1 of pirate
      Then the rows given are 1

    @case:heaviest
    Scenario Outline: Row <case> has nearly all the weight, so the running weight reaches the draw there
      Given every draw is 1431655765
      And the a-counters are set to <counters>
      When an action of mummy in egypt asks for the rows 5
      Then the row given is <case>

      Examples:
        | case | counters         |
        | 0    | 1000, 0, 0, 0, 0 |
        | 1    | 0, 1000, 0, 0, 0 |
        | 2    | 0, 0, 1000, 0, 0 |
        | 3    | 0, 0, 0, 1000, 0 |
        | 4    | 0, 0, 0, 0, 1000 |

  @ROW-14 @assumed
  Rule: Shares and totals are float32
    The rows' shares, their totals and the draw are all float32. A row's share `p` is `F(weight / total)`. Totals are
    float32 sums in row order. The draw is `R(total adjusted weight)` from `wave`, and the last row is chosen if none
    qualifies. If no row is eligible, every weight and the draw are 0, which chooses row 0.

    Rests on: Our choice. The analysis gives the shares only in their algebraic form.

    @case:bits
    Scenario: Five uneven rows, to the last bit
      Given the time is set to 100
      And the timestamps are set to 95, 87, 77, 71, 69
      And the a-counters are set to 20, 20, 20, 20, 20
      And the b-counters are set to 20, 20, 20, 20, 20
      When the rows are weighed for mummy in egypt
      Then the adjusted weights are 0.0405597463, 0.480124563, 1.6780467, 2.74264836, 3.15515709

    @case:highest
    Scenario Outline: The highest draw takes the last row that <type> can use
      Given every draw is 2147483647
      When rows are picked in future for 1 of <type>
      Then the rows given are <row>
      And the wave stream gave 1 value

      Examples:
        | case  | type       | row |
        | all   | future     | 4   |
        | gated | disco_mech | 3   |

  @ROW-15 @documented
  Rule: History holds the row that was drawn
    The rows' counters record the row that a zombie was drawn into. No later move, such as a King's or the circle's,
    rewrites them.

    Source: 05-zombie-placement, "The circle has one shared lifetime", revision a3bd049.

    @case:king
    Scenario: A King is drawn into row 2, which has nearly all the weight, and leaves it, and the counters still say row 2
      Given every wave draw is 1431655765
      And every library draw is 0
      And the a-counters are set to 0, 0, 1000, 0, 0
      When a wave in dark spawns:
        | type      |
        | dark_king |
      Then the a-counters are 1, 1, 0, 1, 1
      And the b-counters are 1, 1, 1001, 1, 1

  @ROW-16 @inferred
  Rule: Every other type in Pirate uses the planks
    In the pirate world, every type but `seagull`, `swashbuckler` and `cannon` (ROW-05) uses the planks.

    Rests on: The site's reference model.

    @case:planks
    Scenario Outline: <type> uses the planks
      Given any seed
      When rows are picked in pirate for 40 of <type>
      Then the rows used are 1, 3

      Examples:
        | case    | type           |
        | captain | pirate_captain |
        | flyer   | future_jetpack |

    @case:pool
    Scenario: The rest of Pirate's pool has weight on the planks alone
      When the rows are weighed for barrelroller, pirate_captain and pirate_gargantuar_danger in pirate
      Then the base weights are 0, 1, 0, 1, 0
