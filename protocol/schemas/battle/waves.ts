import { Bool, Fields, Float32, Int, List, Name, OneOf, Optional } from '../building-blocks.js';
import { WaveCount } from '../game-terms.js';
import { operation } from '../operation.js';
import { Streams } from '../streams.js';
import { Events, LastWave } from './events.js';
import { kindsReportedBy } from '../../events.js';
import { After, At, deed, moveDeed, OfWave, Script, zombieDeeds } from './script.js';
import {
  Fraction,
  Health,
  Hitpoints,
  LEFT_ON_BOARD,
  Marker,
  option,
  placedZombie,
  Seconds,
  seen,
  zombie,
  Zombies,
} from './terms.js';

const { until, tickRate, walking, rush, lifetime, animations } = option;

export const waves = {
  'health.snapshot': operation(
    "The initial health of the wave with this marker, and its threshold. The zombies are in the order of the board's list.",
    {
      marker: Marker,
      fraction: Fraction,
      zombies: List(
        Fields({
          marker: Marker,
          body: Hitpoints(),
          helmet: Optional(Hitpoints('Default 0.')),
          state: Optional(Name('Any name. By default one that counts.')),
          flags: zombie.flags,
        }),
      ),
    },
    { total: Health('`H₀`'), threshold: Health('`T`') },
  ),
  'clock.run': operation(
    'Runs the wave clock alone, until it finishes or the time exceeds `until`.',
    {
      waveCount: WaveCount,
      flagSpacing: Int(1, 10_000),
      initialHealth: Health('Every wave starts with this.'),
      until: Float32(0, 1e9, 'In seconds.'),
      autoNext: option.autoNext,
      tickRate,
      conveyor: option.conveyor,
      countdown: option.countdown,
      script: Script({
        wave: OfWave,
        after: After,
        health: Optional(Health("Sets the wave's remaining health.")),
        tap: deed.tap,
        autoNext: deed.autoNext,
      }),
      streams: Streams('wave'),
    },
    { events: List(Fields({ time: Seconds(), event: OneOf(kindsReportedBy('clock.run')), wave: LastWave })) },
  ),
  'rush.run': operation(
    'Creates zombies at time 0, and follows their rush.',
    {
      zombies: Zombies({ ...placedZombie, marker: zombie.marker }),
      rush,
      walking,
      script: Script({ at: At, ...moveDeed }),
      until,
      tickRate,
    },
    {
      events: Events('rush.run'),
      zombies: List(Fields({ id: seen.id, x: seen.x, pace: seen.pace }), { description: LEFT_ON_BOARD }),
    },
  ),
  'leader.run': operation(
    "Follows zombies to a leader's retreat and removal.",
    {
      zombies: Zombies({ ...placedZombie, leader: zombie.leader }),
      walking,
      script: Script({ at: At, ...moveDeed }),
      until,
      tickRate,
    },
    { events: Events('leader.run') },
  ),
  'zombies.run': operation(
    'Creates zombies at time 0, with no placement hook, and follows them through harm, death, removal and erasure. There is no clock, loss or victory.',
    {
      zombies: Zombies({
        ...placedZombie,
        level: zombie.level,
        leader: zombie.leader,
        marker: zombie.marker,
        state: zombie.state,
        flags: zombie.flags,
        conditions: zombie.conditions,
        carrier: Optional(Bool('Whether it carries plant food. Default false.')),
        lootCode: zombie.lootCode,
      }),
      clockFinished: Optional(Bool('Whether the wave clock has finished (KING-09). Default false.')),
      lifetime,
      walking,
      rush,
      script: Script({ at: At, ...zombieDeeds }),
      until,
      tickRate,
      animations,
    },
    {
      events: Events('zombies.run'),
      zombies: List(Fields({ id: seen.id, x: seen.x, row: seen.row, state: seen.state }), {
        description: LEFT_ON_BOARD,
      }),
      health: Health('The remaining health of the wave with marker 0, at the end.'),
    },
  ),
};
