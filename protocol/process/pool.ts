import { LIMITS } from '../limits.js';
import { faultText, type Fault, type Hello, type Reply } from '../subject.js';
import { quoted } from '../suggest.js';
import type { Request } from './connection.js';
import { Copy, type Launch, type Owner } from './copy.js';

interface Call extends Request {
  resolve(reply: Reply): void;
  reply?: Reply;
  /** It crashed or hung a process. */
  fatal?: boolean;
  next?: Call;
}

/**
 * Shares calls between the copies of an adapter. Replies are handed over, and restarts counted, in the order of the
 * calls. So the point at which an adapter is given up does not depend on how many copies there are.
 */
export class Pool {
  readonly notes: string[] = [];
  readonly breaches: Fault[] = [];
  readonly #copies: Copy<Call>[];
  readonly #said = new Set<string>();
  // The calls that are still open form one chain, from the oldest to the newest.
  #oldest?: Call;
  #firstUnsent?: Call;
  #newest?: Call;
  #failures = 0;
  /** Once it is set, the reply to everything. */
  #end?: Fault;
  #closing?: Promise<unknown>;

  constructor(launch: Launch, jobs: number) {
    const owner: Owner<Call> = {
      ready: () => this.#dispatch(),
      replied: (call, reply) => this.#settle(call, reply),
      blamed: (call, fault) => {
        call.fatal = true;
        this.#settle(call, { fault: { ...fault, message: `during ${call.op}, ${fault.message}` } });
      },
      unexplained: (fault) => {
        const message = `${fault.message}. No one request brings that about; look for state kept between requests`;
        if (this.#isFirst('unexplained')) this.breaches.push({ ...fault, message });
        this.#countFailure(fault);
      },
      lost: (fault, cause = fault) => {
        const story = cause === fault ? fault.message : `${cause.message}, and then ${faultText(fault)}`;
        this.#giveUp(`the adapter could not be restarted (${story})`, cause);
      },
      stray: (kind, message) => void (this.#isFirst(kind) && this.breaches.push({ message })),
      noise: (line) => {
        if (this.#isFirst('noise'))
          this.notes.push(
            `Ignored noise on the adapter's stdout, starting with ${quoted(line)}. Logs belong on stderr.`,
          );
      },
    };
    this.#copies = Array.from({ length: jobs }, () => new Copy(launch, owner));
  }

  start(): Promise<(Hello | Fault)[]> {
    return Promise.all(this.#copies.map((copy) => copy.start()));
  }

  call(op: string, input: unknown): Promise<Reply> {
    return new Promise((resolve) => {
      if (this.#end) return resolve({ fault: this.#end });
      const call: Call = { op, input: JSON.stringify(input ?? {}), resolve };
      if (this.#oldest) this.#newest!.next = call;
      else this.#oldest = call;
      this.#newest = call;
      this.#firstUnsent ??= call;
      this.#dispatch();
    });
  }

  /** Calls that are still open keep the replies that have come. */
  async close(): Promise<void> {
    this.#stop({ message: 'not run: the run was interrupted', interrupted: true, notRun: true }, { keepReplies: true });
    await this.#closing;
  }

  #isFirst(kind: string): boolean {
    return !this.#said.has(kind) && Boolean(this.#said.add(kind));
  }

  #dispatch(): void {
    while (this.#firstUnsent) {
      const copy = this.#copies.reduce((best, next) => (next.room > best.room ? next : best));
      if (copy.room <= 0) return;
      const call = this.#firstUnsent;
      this.#firstUnsent = call.next;
      copy.send(call);
    }
  }

  #settle(call: Call, reply: Reply): void {
    call.reply = reply;
    while (this.#oldest?.reply) {
      const { resolve, reply, fatal, next } = this.#oldest;
      // A dead call that has reached the old generation would keep every later one from being collected young.
      this.#oldest.next = this.#oldest.reply = undefined;
      this.#oldest = next;
      resolve(reply);
      // The call's own case shows its stderr.
      if (fatal && 'fault' in reply) this.#countFailure({ message: reply.fault.message });
    }
  }

  #countFailure(fault: Fault): void {
    if (++this.#failures > LIMITS.restarts)
      this.#giveUp(`gave up on the adapter after ${LIMITS.restarts} restarts`, fault);
  }

  #giveUp(why: string, { stderr }: Fault): void {
    if (this.#end) return;
    this.breaches.push({
      message: `the run was cut short: ${why}. Fix its first failure, or leave that operation out of hello`,
      stderr,
    });
    this.#stop({ message: `not run: ${why}`, stderr, notRun: true }, { keepReplies: false });
  }

  #stop(end: Fault, { keepReplies }: { keepReplies: boolean }): void {
    if (this.#end) return;
    this.#end = end;
    for (let call = this.#oldest; call; call = call.next) call.resolve((keepReplies && call.reply) || { fault: end });
    this.#oldest = this.#firstUnsent = undefined;
    this.#closing = Promise.all(this.#copies.map((copy) => copy.close()));
  }
}
