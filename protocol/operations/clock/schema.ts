import { kindsReportedBy } from '../../events.js';
import { LastWave } from '../../schemas/battle/events.js';
import { After, intervention, OfWave, Script } from '../../schemas/battle/script.js';
import { Health, option, Seconds } from '../../schemas/battle/terms.js';
import { Fields, Float32, Int, List, OneOf, Optional } from '../../schemas/building-blocks.js';
import { WaveCount } from '../../schemas/game-terms.js';
import { operation } from '../../schemas/operation.js';
import { Streams } from '../../schemas/streams.js';

const { tickRate } = option;

export const clock = {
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
        tap: intervention.tap,
        autoNext: intervention.autoNext,
      }),
      streams: Streams('wave'),
    },
    { events: List(Fields({ time: Seconds(), event: OneOf(kindsReportedBy('clock.run')), wave: LastWave })) },
  ),
};
