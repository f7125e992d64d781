@chapter:13
Feature: Rows
  A zombie's row is drawn by weight from the `wave` stream. Rows are counted from 0. Each row has a timestamp and two
  counters: `a` counts the choices since it was last chosen, and `b` those since the time before.

  A draw of 1 is just above the bottom of a float's range, and chooses the first eligible row. One of 1073741824 is its
  middle (RNG-05), and on five equal rows chooses row 2. `F`, `fma` and `R` are as the chapter on randomness defines them.

  @ROW-01 @documented
  Rule: An instruction asks for a random, a repeated or a fixed row
    An instruction's `Row` of 5 asks for a random row, 6 repeats the previous row, and 0..4 is that row. The gates of ROW-03
    to ROW-06 apply to the random choice only.

    @case:kinds
    Scenario: Random, repeated and fixed rows in one action
      Given every draw is 1
      When an action of mummy in egypt asks for the rows 4, 6, 5, 6, 1
      Then the rows given are 4, 4, 0, 0, 1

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
    A row is eligible only if it exists on the board and is enabled.

    @case:gates
    Scenario: A board of four rows, one of them disabled
      Given the number of rows is set to 4
      And the disabled rows are set to 1
      When the rows are weighed for mummy in egypt
      Then the base weights are about 1, 0, 1, 1, 0

  @ROW-04 @documented
  Rule: A tall zombie needs rows above it
    A row is eligible only if `row ≥ GridExtents.Y − 1`. That leaves rows 2..4 to `invisible_plane`, and rows 1..4 to
    `skycity_twinsplane`.

    @case:extent
    Scenario Outline: <type> uses the rows <rows>
      Given the wave draws repeat 100000500, 2100009800, 400001900, 1800008400, 700003300, 1400006500, 1100005100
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

  @ROW-05 @documented
  Rule: Pirate's gate goes by name
    Pirate has planks on rows 1 and 3. `seagull` and `swashbuckler` use the other rows, `cannon` uses all five, and basic
    walkers use the planks. The gate goes by the exact name, not by whether a type flies.

    @case:gate
    Scenario Outline: <type> uses the rows <rows>
      Given the wave draws repeat 100000500, 2100009800, 400001900, 1800008400, 700003300, 1400006500, 1100005100
      When rows are picked in pirate for 40 of <type>
      Then the rows used are <rows>

      Examples:
        | case         | type          | rows          |
        | walker       | pirate        | 1, 3          |
        | cone         | pirate_armor1 | 1, 3          |
        | seagull      | seagull       | 0, 2, 4       |
        | swashbuckler | swashbuckler  | 0, 2, 4       |
        | cannon       | cannon        | 0, 1, 2, 3, 4 |

    @case:any-seed
    Scenario: No seed puts a walker in the water
      Given any seed
      When rows are picked in pirate for 40 of pirate
      Then every row given is 1 or 3

  @ROW-06 @documented
  Rule: Future keeps the disco mech off the outer rows
    Future keeps `disco_mech` off rows 0 and 4. No other world has a gate of its own.

    @case:gate
    Scenario Outline: <type> in <world> uses the rows <rows>
      Given the wave draws repeat 100000500, 2100009800, 400001900, 1800008400, 700003300, 1400006500, 1100005100
      When rows are picked in <world> for 40 of <type>
      Then the rows used are <rows>

      Examples:
        | case      | world  | type          | rows          |
        | disco     | future | disco_mech    | 1, 2, 3       |
        | football  | future | football_mech | 0, 1, 2, 3, 4 |
        | elsewhere | egypt  | disco_mech    | 0, 1, 2, 3, 4 |
        | seagull   | modern | seagull       | 0, 1, 2, 3, 4 |

  @ROW-07 @documented
  Rule: A row's base weight grows with the time since its timestamp
    With `d` the time since a row's timestamp, its base weight is 0 if it is ineligible, 0.01 for `0 < d < 5`, `d / 45` for
    `5 ≤ d < 45`, and otherwise 1. Weights are float32.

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
    Timestamps start at the largest float32, so a fresh board weighs each eligible row 1. In ordinary Endless neither spawns
    nor mowers write them.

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

  @ROW-09 @documented
  Rule: The counters adjust each row's weight
    With `p` a row's share of the base weights, and `a` and `b` its counters, its adjusted weight is
    `p · clamp(p·(1.5a + 0.25b + 1.75) − 1, 0.01, 100)`, or 0 when `p < 1e-6`. This is the algebraic form, and is compared
    within 1e-5 relative.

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
    In float32, `e = F(1/p)`, `x = F(F(a + 1 − e) / e)` and `y = F(F(b + 1 − 2e) / 2e)`. The factor to clamp is
    `fma(fma(x, 2, 1), 0.75, F(fma(y, 2, 1) · 0.25))`, and the weight is `F(p · factor)`.

    @case:bits
    Scenario: The last bit differs from that of the algebraic form
      Given the a-counters are set to 2, 3, 5, 10, 0
      And the b-counters are set to 2, 7, 6, 4, 0
      When the rows are weighed for mummy in egypt
      Then the adjusted weights are 0.00999999978, 0.120000005, 0.230000004, 0.51000005, 0.00200000009

  @ROW-11 @documented
  Rule: The counters count choices
    Both counters start at 0. After a choice, both go up by 1 in every row with a positive base weight. Then the chosen
    row's `a` is copied to its `b`, and its `a` becomes 0. That holds for a chosen row of weight 0 too. They count
    choices, not time.

    @case:first
    Scenario: The first choice
      Given every draw is 1
      When an action of mummy in egypt asks for the rows 5
      Then the rows given are 0
      And the a-counters are 0, 1, 1, 1, 1
      And the b-counters are 1, 1, 1, 1, 1

    @case:later
    Scenario: An ineligible row stands still, and the chosen row's b takes its raised a
      Given every draw is 1
      And the disabled rows are set to 2
      And the a-counters are set to 3, 0, 5, 0, 0
      And the b-counters are set to 7, 1, 6, 1, 1
      When an action of mummy in egypt asks for the rows 5
      Then the rows given are 0
      And the a-counters are 0, 1, 5, 1, 1
      And the b-counters are 4, 2, 6, 2, 2

  @ROW-12 @documented
  Rule: History first matters at the third choice
    With five equal rows, the first two choices are even. After two different rows, those have 5.88% each and the rest
    29.41%. After the same row twice, it has 4.76% and the rest 23.81%.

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
    The first row whose running adjusted weight is at least the draw is chosen. Rows of weight 0 stay in the scan, so a draw
    of exactly 0 chooses row 0 even when it is ineligible.

    @case:zero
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

  @ROW-14 @assumed
  Rule: Shares and totals are float32
    `p` is `F(weight / total)`. Totals are float32 sums in row order. The draw is `R(total adjusted weight)` from `wave`, and
    the last row is chosen if none qualifies. If no row is eligible, every weight and the draw are 0, which chooses row 0.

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
    The history holds the row that was drawn. No later move rewrites it.

    @case:king
    Scenario: A King is drawn into row 0 and leaves it, and the counters still say row 0
      Given every draw is 1
      When a wave in dark spawns:
        | type      |
        | dark_king |
      Then the a-counters are 0, 1, 1, 1, 1
      And the b-counters are 1, 1, 1, 1, 1

  @ROW-16 @inferred
  Rule: Every other type in Pirate uses the planks
    In Pirate, every type that ROW-05 does not name uses the planks.

    @case:planks
    Scenario Outline: <type> uses the planks
      Given the wave draws repeat 100000500, 2100009800, 400001900, 1800008400, 700003300, 1400006500, 1100005100
      When rows are picked in pirate for 40 of <type>
      Then the rows used are 1, 3

      Examples:
        | case    | type           |
        | captain | pirate_captain |
        | flyer   | future_jetpack |
