import { PROTOCOL_VERSION, type Fault, type Hello, type Reply } from '../subject.js';
import { readHello } from '../wire.js';
import { Connection, type Listener, type Request } from './connection.js';

export interface Launch {
  argv: readonly string[];
  cwd?: string;
  timeoutSeconds: number;
  startupSeconds: number;
}

export interface Owner<Sent> extends Pick<Listener<Sent>, 'replied' | 'noise' | 'stray'> {
  /** There is room for more requests. */
  ready(): void;
  /** A process failed with this request alone in flight. */
  blamed(request: Sent, fault: Fault): void;
  /** A process failed, and no request brought that about when it was sent alone. */
  unexplained(fault: Fault): void;
  /** A process could not be started again. `cause` ended the last one, if no request has been blamed for that. */
  lost(fault: Fault, cause?: Fault): void;
}

const HELLO: Request = { op: 'hello', input: JSON.stringify({ protocol: PROTOCOL_VERSION }) };

/** Enough to keep a fast adapter busy, and few enough to share a slow run between copies. */
const IN_FLIGHT = 128;

/** One copy of an adapter. It outlives its processes: when one fails, it starts another and finds the request to blame. */
export class Copy<Sent extends Request> {
  readonly #launch: Launch;
  readonly #owner: Owner<Sent>;
  #connection?: Connection<Request>;
  #state: 'stopped' | 'starting' | 'running' | 'closed' = 'stopped';
  /** Requests that a failed process left unanswered. */
  #retries: Sent[] = [];
  /** A failure that has no culprit yet. Until it has, the retries are sent one at a time. */
  #unsolved?: Fault;
  #greeted: (outcome: Hello | Fault) => void = () => {};

  constructor(launch: Launch, owner: Owner<Sent>) {
    this.#launch = launch;
    this.#owner = owner;
  }

  /** How many more requests it can take now. */
  get room(): number {
    if (this.#state === 'stopped') return 1;
    return this.#state === 'running' && !this.#unsolved ? IN_FLIGHT - this.#connection!.load : 0;
  }

  start(): Promise<Hello | Fault> {
    this.#state = 'starting';
    this.#connection = new Connection<Request>(this.#launch, {
      noise: (line) => this.#owner.noise(line),
      stray: (kind, message) => this.#owner.stray(kind, message),
      replied: (request, reply) => (request === HELLO ? this.#greet(reply) : this.#replied(request as Sent, reply)),
      failed: (unanswered, fault, alone) =>
        this.#state === 'starting' ? this.#greeted(fault) : this.#failed(unanswered as Sent[], fault, alone),
    });
    this.#connection.allowSilence(this.#launch.startupSeconds);
    this.#connection.send(HELLO);
    return new Promise((resolve) => (this.#greeted = resolve));
  }

  send(request: Sent): void {
    if (this.#state === 'running') return this.#connection!.send(request);
    this.#retries.push(request);
    this.#restart();
  }

  async close(): Promise<void> {
    this.#state = 'closed';
    this.#greeted({ message: 'the run was interrupted' });
    await this.#connection?.close();
  }

  #greet(reply: Reply): void {
    if (this.#state !== 'starting') return;
    if ('fault' in reply) return this.#greeted(reply.fault);
    const hello =
      'error' in reply ? `it is the error ${reply.error.code}: ${reply.error.message}` : readHello(reply.output);
    if (typeof hello === 'string') return this.#greeted({ message: `the adapter's reply will not do: ${hello}` });
    this.#state = 'running';
    this.#connection!.allowSilence(this.#launch.timeoutSeconds);
    this.#greeted(hello);
    this.#resume();
  }

  #replied(request: Sent, reply: Reply): void {
    this.#owner.replied(request, reply);
    this.#resume();
  }

  #failed(unanswered: Sent[], fault: Fault, alone: boolean): void {
    if (this.#state === 'closed') return;
    this.#state = 'stopped';
    if (alone) {
      this.#unsolved = undefined;
      this.#owner.blamed(unanswered[0]!, fault);
    } else if (unanswered.length === 0) {
      this.#owner.unexplained(fault);
    } else {
      this.#unsolved = fault;
      this.#retries = unanswered;
    }
    if (this.#retries.length > 0) this.#restart();
    else this.#owner.ready();
  }

  #restart(): void {
    if (this.#state !== 'stopped') return;
    void this.start().then((outcome) => {
      if ('message' in outcome && this.#state !== 'closed') this.#owner.lost(outcome, this.#unsolved);
    });
  }

  #resume(): void {
    if (this.#state !== 'running') return;
    if (this.#unsolved && this.#retries.length === 0) {
      this.#owner.unexplained(this.#unsolved);
      this.#unsolved = undefined;
    }
    for (const request of this.#retries.splice(0, this.#unsolved ? 1 : Infinity)) this.#connection!.send(request);
    this.#owner.ready();
  }
}
