import type { WorldName } from '../engine/data/catalog.js';
import type { Overrides } from '../engine/data/game.js';
import type { ProfileName } from '../engine/data/settings.js';

export const PROTOCOL_VERSION = 1;

export const ERROR_CODES = ['unsupported', 'invalid-input', 'tape-exhausted', 'limit-exceeded', 'internal'] as const;
export type ErrorCode = (typeof ERROR_CODES)[number];

/** The optional inputs that a subject may or may not honour. */
export const OPTIONAL_INPUTS = [
  'settings',
  'gameData',
  'seed',
  'skip',
  'tape',
  'typeOrder',
  'lootRecords',
  'conveyor',
  'countdown',
  'planks',
] as const;
export type OptionalInput = (typeof OPTIONAL_INPUTS)[number];

/** What a subject says of itself in answer to `hello`, with the defaults filled in. */
export interface Hello {
  protocol: number;
  name: string;
  version: string;
  operations: string[];
  accepts: string[];
  generator: 'game' | 'own';
  profile?: ProfileName;
  /** The user says these two, and never the adapter: the data that it runs on, and the only worlds that it has. */
  runsOn?: Overrides;
  worlds?: readonly WorldName[];
}

export interface ProtocolError {
  code: ErrorCode;
  message: string;
}

/** Why no reply came: a crash, a time-out or a broken line. */
export interface Fault {
  /** What happened and what to try. */
  message: string;
  /** The tail of the adapter's stderr. */
  stderr?: string;
  /** The run was stopped first, which is no fault of the subject's. */
  interrupted?: boolean;
  /** The request was never tried, as the run had ended or the adapter had been given up. */
  notRun?: boolean;
}

export type Reply = { output: unknown } | { error: ProtocolError } | { fault: Fault };

/** Whatever is being checked. */
export interface Subject {
  readonly hello: Hello;
  /** Things worth saying once, such as noise on stdout. It grows during a run. */
  readonly notes: readonly string[];
  /** Failures that no one case is to blame for, such as a second reply. They fail the run. Complete once it is closed. */
  readonly breaches?: readonly Fault[];
  /** Never rejects. Calls may overlap. */
  call(op: string, input: unknown): Promise<Reply>;
  close(): Promise<void>;
}

/** Closes a subject, and says how it went wrong outside any one case. Each line is a reason to fail the run. */
export async function closeAndComplain(subject: Subject): Promise<string[]> {
  await subject.close();
  return (subject.breaches ?? []).map((fault) => `This fails the run: ${faultText(fault)}`);
}

export function faultText({ message, stderr }: Fault): string {
  return stderr ? `${message}. Its stderr ends: ${stderr}` : message;
}
