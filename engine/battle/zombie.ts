import { typeOf } from '../data/catalog.js';
import { rowAt, yOfRow } from '../data/lawn.js';
import type { ZombieType } from '../data/zombie-type.js';
import { F } from '../float32.js';
import { emit, type Board } from './board.js';
import type { MoveCause, Sighting } from './events.js';
import { markedAsLeader, strengthOf } from './strength.js';

/** What the game decides outside the oracle, and so a request may state. */
export interface Traits {
  size?: string;
  zomboss?: boolean;
  elite?: boolean;
  eliteImmune?: boolean;
  stunImmune?: boolean;
  launchable?: boolean;
  canTriggerWin?: boolean;
  flags?: number;
  conditions?: string[];
  lootCode?: number;
  mayDrop?: boolean;
}

export interface ZombieRequest extends Traits {
  id?: string;
  type: string;
  level?: number;
  leader?: boolean;
  marker?: number;
  row?: number;
  x?: number;
  y?: number;
  body?: number;
  helmet?: number;
  state?: string;
  carrier?: boolean;
  removed?: boolean;
}

export interface Zombie extends Required<Omit<ZombieRequest, 'row'>> {
  sheet: ZombieType;
  createdAt: number;
  rushing: boolean;
  stunned: boolean;
  retreating: boolean;
  /** When its removal will be dispatched. */
  removeAt: number;
  erased: boolean;
}

export const WALKING = 'ZS_Walk';
export const IN_PIPE = 'ZS_StuckInGround';
/** The flag that health, the circle, victory and loss all ask for. */
export const COUNTED = 0x2;

export const EXCLUDED_STATES: ReadonlySet<string> = new Set([
  'ZS_Die',
  'ZS_Electrocute',
  'ZS_Ash',
  'ZS_MowedDown',
  'ZS_FlickedOff',
  'ZS_Plantify',
  'ZS_CthulhuRevive',
  'ZS_Annihilation',
]);

/** HEALTH-04 */
export function isExcludedState(state: string): boolean {
  return EXCLUDED_STATES.has(state);
}

/** Neither dying nor dispatched for removal. */
export function isAlive(zombie: Pick<Zombie, 'state' | 'removed'>): boolean {
  return !zombie.removed && !isExcludedState(zombie.state);
}

/** BATTLE-04 */
export function isFree(zombie: Zombie): boolean {
  return !zombie.stunned && zombie.state !== IN_PIPE && isAlive(zombie);
}

export function sighting({ id, x, y }: Zombie): Sighting {
  return { zombie: id, x, row: rowAt(y) };
}

/** Puts a zombie at the end of the board's list. No hook runs. */
export function addZombie(board: Board, request: ZombieRequest, sheet?: ZombieType): Zombie {
  const { settings, catalog } = board.game;
  const { type, level = 1, leader = false } = request;
  sheet ??= typeOf(catalog, type);
  const plain = strengthOf(settings, sheet, level);
  const { body, helmet } = leader ? markedAsLeader(settings, plain) : plain;
  const zombie: Zombie = {
    id: request.id ?? '',
    type,
    sheet,
    level,
    leader,
    marker: request.marker ?? 0,
    x: F(request.x ?? 850),
    y: F(request.y ?? yOfRow(request.row ?? 0)),
    body: F(request.body ?? body),
    helmet: F(request.helmet ?? helmet),
    state: request.state ?? WALKING,
    flags: request.flags ?? COUNTED,
    conditions: request.conditions ?? [],
    size: request.size ?? sheet.SizeType,
    launchable: request.launchable ?? sheet.CanBeLaunchedByPlants,
    canTriggerWin: request.canTriggerWin ?? sheet.CanTriggerZombieWin,
    zomboss: request.zomboss ?? false,
    elite: request.elite ?? false,
    eliteImmune: request.eliteImmune ?? false,
    stunImmune: request.stunImmune ?? false,
    carrier: request.carrier ?? false,
    mayDrop: request.mayDrop ?? true,
    lootCode: request.lootCode ?? 0,
    createdAt: board.time,
    rushing: false,
    stunned: false,
    retreating: false,
    removeAt: Infinity,
    removed: request.removed ?? false,
    erased: false,
  };
  board.zombies.push(zombie);
  return zombie;
}

/** The row history is not told. ROW-15 */
export function moveZombie(board: Board, zombie: Zombie, x: number, row: number, cause: MoveCause): void {
  const from = sighting(zombie);
  zombie.x = F(x);
  zombie.y = yOfRow(row);
  emit(board, 'moved', { ...sighting(zombie), fromX: from.x, fromRow: from.row, cause });
}
