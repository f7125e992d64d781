/** What a draw is for, as `generate --explain` and a divergence say it. */
// prettier-ignore
export type Purpose =
  | 'raw value' | 'value' | 'shuffle' | 'endpoint'
  | 'plant-food row' | 'plant-food amount' | 'plant-food wave'
  | 'pool pick' | 'high-cost type' | 'purchase' | 'zombie level'
  | `${'wealth' | 'leader'} ${'attempt' | 'wave'}` | 'wealth or leader' | 'leader type'
  | 'subset size' | 'subset pick' | 'first event' | 'gap' | 'row'
  | 'music' | 'replacement type' | 'number replaced' | 'removal'
  | 'dinosaur type' | 'dinosaur count'
  | 'portal family' | 'portal count' | 'portal column' | `dropped ${'zombie count' | 'list start' | 'list end'}`
  | 'hole count' | 'hole column' | 'smoke damage' | 'smoke start time'
  | 'pipe count' | 'pipe entrance' | 'pipe exit' | 'pipe damage'
  | 'loot count' | 'loot phase' | 'loot holder'
  | 'jitter' | 'free row' | 'threshold fraction' | 'wave interval'
  | 'portal interval' | 'first emission' | 'portal queue' | "child's level";
