@chapter:1
Feature: Randomness
  All chance comes from five streams of raw values, which RNG-06 names. Decimal constants and settings are rounded to
  float32 before they are used.

  A scenario either seeds a stream or dictates its raw values: "the draws are" gives a tape that must not run out, and
  "every draw is" and "the draws repeat" give one that loops. "Any seed" and tries "with any seeds" mark what holds for
  any fair generator, but for a chance too small to meet. A documented scenario does not depend on how a raw value
  becomes a float (RNG-05).

  @RNG-01 @documented
  Rule: A game stream is MT19937, cut to 31 bits
    The game's random numbers come from a 32-bit Mersenne Twister (MT19937), with the top bit dropped. That holds for
    every stream but `library`. The seeding is the standard one: word 0 of the state is the seed, and word `i` is
    `1812433253 · (p xor (p >> 30)) + i` in 32 bits, with `p` the word before it. The raw value `u` is the low 31 bits
    of an output. The values for seed 1 below were published as the game's own, in the test data of the analysis.

    Source: 02-choosing-the-roster, "Why one seed is not the whole level", revision a3bd049.

    @case:first-values
    Scenario: Seed 1 starts with the published values
      Given the global stream has seed 1
      When 3 raw values are drawn
      Then the values drawn are 1791095845, 2135392491 and 946286476

    @case:second-block
    Scenario: Seed 1 gives the published value once its first 624 are spent
      Given the global stream has seed 1
      When 625 raw values are drawn
      Then the last value drawn is 1104314680

    @case:skip
    Scenario: A stream can be taken up after earlier draws
      Given the global stream has seed 1 and has given 624 values
      When 1 raw value is drawn
      Then the values drawn are 1104314680
      And the global stream gave 1 value

    @case:ten-thousandth
    Scenario: The C++ standard's check value, 4123659995, loses its top bit
      Given the global stream has seed 5489
      When 10000 raw values are drawn
      Then the last value drawn is 1976176347

    @case:wide-seed
    Scenario Outline: Seed <seed> keeps all 32 of its bits
      Given the global stream has seed <seed>
      When 3 raw values are drawn
      Then the values drawn are <values>

      Examples:
        | case    | seed       | values                            |
        | top-bit | 2147483648 | 652847386, 1439962116, 1376720657 |
        | largest | 4294967295 | 419326371, 479346978, 1771170828  |

    @case:whole-level
    Scenario: Two seeds whose values are odd and even alike give the same first portal event
      The first six values of seed 1, and those of seed 60, are odd, odd, even, even, odd and odd. At level 31 the first
      event's wave index is 2..3.
      Given every draw is 0
      And a try for each of the global seeds 1 and 60
      When modern level 31 is generated
      Then the first event's wave is the same in every try

  @RNG-02 @documented
  Rule: Seed 0 acts as seed 4357
    A game stream that is seeded with 0 uses 4357 in its place. Its first value, 2146374468, was published as the game's
    own, in the test data of the analysis.

    Source: 02-choosing-the-roster, "Why one seed is not the whole level", revision a3bd049.

    @case:first-values
    Scenario Outline: Seed <seed> starts with the published value
      Given the global stream has seed <seed>
      When 3 raw values are drawn
      Then the values drawn are 2146374468, 699692587 and 1213834231

      Examples:
        | case | seed |
        | 0    | 0    |
        | 4357 | 4357 |

    @case:whole-level
    Scenario: A level from seed 0 is the level from seed 4357
      Given every draw is 0
      And a try for each of the materializer seeds 0 and 4357
      When egypt level 21 is generated
      Then the rosters are the same in every try

  @RNG-03 @documented
  Rule: A draw below n is the remainder of one raw value
    To draw a whole number below some bound, divide the stream's next raw value by the bound and keep the remainder.
    That is, `U(n) = u mod n`. The raw value is not scaled, and none is ever thrown away to even out the chances.

    Source: 02-choosing-the-roster, "Why one seed is not the whole level", revision a3bd049.

    @case:remainder
    Scenario: The remainder starts again at the bound
      Given the global draws are 0, 99, 100, 12345 and 7
      When numbers are drawn below 100, 100, 100, 100 and 5
      Then the values drawn are 0, 99, 0, 45 and 2

    @case:no-rejection
    Scenario: The largest raw value is used like any other
      Given the global draws are 2147483647, 2147483646, 1 and 2
      When numbers are drawn below 100 and 1500000000
      Then the values drawn are 47 and 647483646

    @case:seeded
    Scenario: Seed 1 gives the last two digits of its raw values
      Given the global stream has seed 1
      When numbers are drawn below 100, 100 and 100
      Then the values drawn are 45, 91 and 76

    @case:whole-level
    Scenario: Only a value's remainder decides a zombie's level
      With one type, whose weight is 1000, every draw is below 100 or below 1000.
      Given every draw is 0
      And the setting ZombieTypeCount is 0
      And a try for each of the steady materializer draws 5 and 2147483005
      When egypt level 3 is generated
      Then the rosters are the same in every try

    @case:no-rejection-in-a-level
    Scenario: The largest value is enough for the level of a lone zombie
      The only wave reserves the basic type, and has no points for more.
      Given every draw is 0
      And the setting MinWaveCount is 1
      And the setting MaxWaveCount is 1
      And the setting StartingPoints is 60
      And the setting ZombieTypeCount is 0
      And the materializer draws are 2147483647
      When egypt level 3 is generated
      Then the materializer stream gave 1 value

  @RNG-04 @inferred
  Rule: A draw with one outcome still takes a value
    A draw spends a raw value even when only one result is possible. So `U(1)` is 0 and moves the stream on. A draw from
    the inclusive range `a..b`, from `a` up to `b`, is `a + U(b − a + 1)`, also when `a = b`.

    Rests on: The site's reference model.

    @case:below-one
    Scenario: A draw below 1 moves the stream on
      Given the global draws are 7 and 8
      When numbers are drawn below 1 and 10
      Then the values drawn are 0 and 8

    @case:inclusive
    Scenario: A range includes both of its ends
      Given the global draws are 0, 1, 2 and 3
      When 4 whole numbers are drawn from 5 to 7
      Then the values drawn are 5, 6, 7 and 5

    @case:fixed-range
    Scenario: A range of one value spends a raw value each time
      Given every global draw is 9
      When 2 whole numbers are drawn from 4 to 4
      Then the values drawn are 4 and 4
      And the global stream gave 2 values

  @RNG-05 @inferred
  Rule: A float draw scales the raw value in double precision
    To draw a float, scale one raw value so that the largest raw value gives the upper limit. With `x` that limit,
    `R(x) = F(u / (2³¹ − 1) · x)`, divided and then multiplied in double precision. It can be exactly 0 or exactly `x`.
    A float between `a` and `b` is `F(a + R(F(b − a)))`. Another build of the game rounds the last bit differently.

    Rests on: The site's reference model, at its later revision.

    @case:ends
    Scenario: Both ends can be drawn
      Given the global draws are 0, 1073741824 and 2147483647
      When 3 floats are drawn up to 30
      Then the values drawn are 0, 15 and 30

    @case:last-bit
    Scenario Outline: The last bit shows <what>
      Given the global draws are <raw>
      When 1 float is drawn up to 3
      Then the values drawn are <value>

      Examples:
        | case    | what                                 | raw        | value      |
        | double  | that only the result is rounded      | 1000000035 | 1.39698386 |
        | divisor | that the divisor is 2³¹ − 1, not 2³¹ | 1000000213 | 1.39698422 |

    @case:between
    Scenario: A float between two bounds is the lower one plus a draw up to their difference
      Given the global draws are 0, 1791095845 and 2147483647
      When 3 floats are drawn from 0.7 to 0.85
      Then the values drawn are 0.7, 0.825106621 and 0.85

  @RNG-06 @documented
  Rule: The streams are independent
    A draw from one stream never moves another. `designer` serves the level's description (its plant food and its
    types), and Modern's families and rows. `materializer` serves the rosters. `wave` serves rows and the other actions
    of a battle. `global` serves interpolation, Jam, Dinosaur and loot. `library` serves list shuffles.

    Source: 02-choosing-the-roster, "Why one seed is not the whole level", revision a3bd049.

    @case:global-untouched
    Scenario: A world without a designer draws nothing from the global stream
      Given any seed
      When egypt level 36 is generated
      Then the global stream gave 0 values

    @case:rosters
    Scenario: Another global seed leaves the rosters as they were
      Given every stream has seed 7
      And a try for each of the global seeds 7 and 8
      When dino level 21 is generated
      Then the rosters are the same in every try
      But the dinosaurs differ between the tries

    @case:description
    Scenario: Another materializer seed changes the rosters alone
      Given every stream has seed 7
      And a try for each of the materializer seeds 7 and 8
      When dino level 21 is generated
      Then the set of selected types is the same in every try
      And the dinosaurs are the same in every try
      And the rosters differ between the tries

    @case:dinosaurs
    Scenario: Another designer seed leaves the dinosaurs as they were
      Given every stream has seed 7
      And a try for each of the designer seeds 7 and 8
      When dino level 21 is generated
      Then the dinosaurs are the same in every try

  @RNG-07 @inferred
  Rule: Modern goes on with the description's stream, and global starts from 4357
    The level's description and the Modern designer draw from one and the same stream, `designer`. Modern does not start
    it afresh: its first value is the one after the description's last. When the game starts, its `global` stream has
    the seed 4357.

    Rests on: Decompiler listings of another build, and the later revision of the analysis for the seed.
    Source: randomness, "There is more than one stream", revision 41c7a4d.

    @case:goes-on
    Scenario: After six values for the description, the ninth gives the portal's row
      Given every draw is 0
      And the designer draws are 0, 0, 0, 0, 0, 0, 0, 0 and 3
      When modern level 1 is generated
      Then the portal row is 3

  @RNG-08 @inferred
  Rule: A shuffle is libc++'s random_shuffle on the library stream
    Lists are shuffled by the C++ library, which has a generator of its own. This `library` stream is an MT19937 that
    keeps all 32 bits. The game seeds it with 5489 when it starts, and a seed of 0 is not replaced. To shuffle `n`
    entries, go through the positions `i` from 0 to `n − 2`. Take as many low bits of a raw value as are needed to write
    `n − i − 1`, and take another value for as long as the result exceeds `n − i − 1`. Swap entry `i` with the entry
    that far after it. A build on another C++ library shuffles differently.

    Rests on: The later revision of the analysis, and its reference model.
    Source: randomness, "There is more than one stream", revision 41c7a4d.
    Source: randomness, "A fixed seed and a small pool explain different repetitions", revision 41c7a4d.

    @case:first
    Scenario: The first shuffle after the game starts
      Given the library stream has seed 5489
      When the list 0, 1, 2, 3, 4, 5, 6, 7 is shuffled
      Then the shuffled list is 4, 7, 3, 1, 2, 6, 0, 5
      And the library stream gave 8 values

    @case:seed-zero
    Scenario: Seed 0 is not seed 4357 here
      Given the library stream has seed 0
      When the list 0, 1, 2, 3, 4, 5, 6, 7 is shuffled
      Then the shuffled list is 4, 6, 2, 1, 7, 3, 0, 5

    @case:low-bits
    Scenario Outline: <what>
      Given the library draws are <draws>
      When the list 10, 20, 30 is shuffled
      Then the shuffled list is <list>
      And the library stream gave <count> values

      Examples:
        | case     | what                                       | draws         | list       | count |
        | zeros    | Draws of 0 leave the list as it is         | 0, 0          | 10, 20, 30 | 2     |
        | farthest | The farthest entry can be reached          | 2, 1          | 30, 10, 20 | 2     |
        | too-far  | A result past the end is thrown away       | 3, 7, 1, 0    | 20, 10, 30 | 4     |
        | masked   | Only the low bits count, not the remainder | 4294967292, 3 | 10, 30, 20 | 2     |

    @case:one-entry
    Scenario: A list of one entry takes no value
      Given every library draw is 0
      When the list 10 is shuffled
      Then the shuffled list is 10
      And the library stream gave 0 values
