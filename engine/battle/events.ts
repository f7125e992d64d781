/** Where a zombie is. Its walk is a straight line from one such event to its next. */
export interface Sighting {
  zombie: string;
  x: number;
  row: number;
}

export type MoveCause = 'circle' | 'placement' | 'pipe' | 'script';
export type DeathCause = 'script' | 'lifetime' | 'rejection' | 'idle';
export type DeadlineCause = 'countdown' | 'wave' | 'health' | 'announcement';
export type PipeEnd = 'entry' | 'exit';
export type Drop = 'plantfood' | 'coin_silver' | 'coin_gold';

/** The fields of each kind of event. The schemas of the operations say what they mean. */
export interface EventFields {
  'button-shown': { wave: number };
  requested: { wave: number; automatic: boolean };
  announced: { wave: number };
  'wave-started': { wave: number };
  snapshot: { wave: number; total: number; fraction: number; threshold: number };
  health: { wave: number; health: number };
  deadline: { wave: number; deadline: number; cause: DeadlineCause };
  finished: { wave: number };

  created: Sighting & {
    type: string;
    level: number;
    leader: boolean;
    marker: number;
    body: number;
    helmet: number;
    rushing: boolean;
  };
  carrier: { zombie: string };
  placed: Sighting & { y: number };
  moved: Sighting & { fromX: number; fromRow: number; cause: MoveCause };
  rejected: Sighting;
  music: { music: string };
  dinosaur: { type: string; row: number };

  harmed: { zombie: string; body: number; helmet: number };
  changed: Sighting & { state: string; conditions: string[] };
  'rush-ended': Sighting;
  retreated: Sighting;
  died: Sighting & { state: string; cause: DeathCause };
  dropped: { zombie: string; item: Drop };
  removed: Sighting;
  erased: Sighting;

  'circle-created': { costume: boolean };
  'circle-looping': { deadline: number };
  'circle-closing': object;
  'circle-removed': object;
  stunned: Sighting;
  unstunned: Sighting;

  'portal-created': { portal: string; family: string; row: number; column: number; deadline: number };
  'portal-shuffled': { portal: string; queue: string[] };
  'portal-opened': { portal: string };
  'portal-emitted': { portal: string; zombie: string; type: string; deadline: number };
  'portal-closing': { portal: string };
  'portal-removed': { portal: string };

  'smoke-alert': { hole: number };
  'smoke-roar': { hole: number };
  'smoke-active': { hole: number };
  'smoke-pass': { hole: number; damage: number; plants: number[] };
  'smoke-cleared': { hole: number };

  'pipe-entered': Sighting & { pipe: number; submerged: number; underground: number; completion: number };
  'pipe-delayed': { zombie: string; pipe: number; underground: number; completion: number };
  'pipe-left': Sighting & { pipe: number };
  'pipe-blocked': { pipe: number; end: PipeEnd };
  'pipe-unblocked': { pipe: number; end: PipeEnd; damage: number };

  skipped: { entry: number };
  lost: Sighting;
  won: object;
}

export type EventKind = keyof EventFields;

export interface BattleDraws {
  wave?: number;
  global?: number;
  library?: number;
}

export type BattleEvent<Kind extends EventKind = EventKind> = {
  [Each in Kind]: { event: Each; time: number; draws?: BattleDraws } & EventFields[Each];
}[Kind];
