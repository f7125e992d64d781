import { LIMITS, megabytes } from '../limits.js';
import { LineSplitter, TOO_LONG } from '../lines.js';
import type { Fault, Reply } from '../subject.js';
import { quoted } from '../suggest.js';
import { malformed, readReply } from '../wire.js';
import { adviceOnSilence, Misframing, type Misframed } from './misframing.js';
import { startProgram, type Program } from './program.js';

/** A request before it has an id. `input` is JSON. */
export interface Request {
  op: string;
  input: string;
}

export interface Listener<Sent> {
  replied(request: Sent, reply: Reply): void;
  /** The process is gone, and these requests have no reply. `alone`: there is one, and no other was ever in flight with it. */
  failed(unanswered: Sent[], fault: Fault, alone: boolean): void;
  noise(line: string): void;
  /** A reply that no request was waiting for. */
  stray(kind: 'twice' | 'unknown', message: string): void;
}

/** Silence is counted in ticks, so that time in which the harness itself was busy or suspended is not held against it. */
const TICKS = 10;

/** After a misframed reply to its first request, this is how long a process has to send a proper one. */
const SECONDS_TO_REFRAME = 2;

/** The exchange of lines with one process. It ends at the first crash, time-out or endless line. */
export class Connection<Sent extends Request> {
  readonly #program: Program;
  readonly #listener: Listener<Sent>;
  readonly #lines = new LineSplitter();
  readonly #waiting = new Map<number, Sent>();
  readonly #misframing = new Misframing();
  #misframed?: Misframed;
  #lastId = 0;
  #unsent = '';
  /** The latest line since the last reply that answered nothing: often a reply gone wrong. */
  #lastIgnored = '';
  #silentTicks = 0;
  #wasIdleAtLastSend = true;
  #watch?: NodeJS.Timeout;
  #state: 'open' | 'closing' | 'failed' = 'open';

  constructor({ argv, cwd }: { argv: readonly string[]; cwd?: string }, listener: Listener<Sent>) {
    this.#listener = listener;
    this.#program = startProgram(argv, (chunk) => this.#read(chunk), cwd);
    void this.#program.ended.then((how) => this.#fail(how));
  }

  get load(): number {
    return this.#waiting.size;
  }

  /** The wait starts anew with each reply, so a request is never timed out for standing in line. */
  allowSilence(seconds: number): void {
    clearInterval(this.#watch);
    this.#watch = setInterval(
      () => {
        if (this.load === 0 || ++this.#silentTicks <= TICKS) return;
        this.#fail(
          `gave no reply within ${seconds} s`,
          adviceOnSilence(this.#lines.unfinished.trim(), this.#lastIgnored),
        );
      },
      (seconds * 1000) / TICKS,
    );
  }

  send(request: Sent): void {
    this.#wasIdleAtLastSend = this.load === 0;
    if (this.load === 0) this.#silentTicks = 0;
    this.#waiting.set(++this.#lastId, request);
    if (this.#unsent === '') process.nextTick(() => this.#flush());
    this.#unsent += `{"id":${this.#lastId},"op":${JSON.stringify(request.op)},"input":${request.input}}\n`;
  }

  async close(): Promise<void> {
    if (this.#state === 'open') this.#state = 'closing';
    clearInterval(this.#watch);
    await (this.load > 0 ? this.#program.kill() : this.#program.dismiss());
  }

  #flush(): void {
    this.#program.write(this.#unsent);
    this.#unsent = '';
  }

  #read(chunk: Buffer): void {
    for (const line of this.#lines.push(chunk)) {
      if (this.#state === 'failed') return;
      if (line !== TOO_LONG) this.#hear(line.trim());
      else
        this.#fail(
          `sent a line longer than the limit of ${megabytes(LIMITS.lineBytes)}`,
          'End each reply with a newline',
        );
    }
  }

  #hear(line: string): void {
    if (line === '') return;
    const heard = readReply(line);
    const id = typeof heard?.id === 'string' ? Number(heard.id) : (heard?.id as number);
    const request = this.#waiting.get(id);
    if (heard && request) {
      this.#waiting.delete(id);
      this.#silentTicks = 0;
      this.#lastIgnored = '';
      const reply = id === heard.id ? heard.reply : malformed(`its id must be the number ${id}, not a string`);
      return this.#listener.replied(request, reply);
    }

    this.#lastIgnored = line;
    if (!heard) this.#suspect(this.#misframing.hear(line));
    if (!heard || 'fault' in heard.reply) this.#listener.noise(line);
    else if (Number.isInteger(id) && id >= 1 && id <= this.#lastId)
      this.#listener.stray(
        'twice',
        `the adapter answered a request twice: ${quoted(line)}. Send one reply to each, and logs to stderr`,
      );
    else
      this.#listener.stray(
        'unknown',
        `the adapter sent a reply with the unknown id ${quoted(heard.id)}. Copy each request's id into its reply`,
      );
  }

  #suspect(misframed: Misframed | undefined): void {
    if (!misframed || !this.#waiting.has(misframed.id)) return;
    if (this.#lastId === 1 && !this.#misframed && this.#state === 'open') {
      this.#silentTicks = 0;
      this.allowSilence(SECONDS_TO_REFRAME);
    }
    this.#misframed = misframed;
  }

  #fail(what: string, advice?: string): void {
    if (this.#state !== 'open') return;
    this.#state = 'failed';
    clearInterval(this.#watch);
    const unfinished = this.#lines.unfinished.trim();
    const clues = [
      unfinished && `It left a line unfinished: ${quoted(unfinished)}`,
      this.#lastIgnored && `Its last line answered no waiting request: ${quoted(this.#lastIgnored)}`,
      advice,
    ];
    const misframed = this.#misframed && this.#waiting.has(this.#misframed.id) && this.#misframed.cause;
    const sentences = [`the adapter ${what}`, ...(misframed ? [misframed] : clues)];
    void this.#program.kill().then(() => {
      const fault = { message: sentences.filter(Boolean).join('. '), stderr: this.#program.stderrTail() };
      this.#listener.failed([...this.#waiting.values()], fault, this.load === 1 && this.#wasIdleAtLastSend);
    });
  }
}
