import type { WorldName } from '../../engine/data/catalog.js';
import { replyTo } from '../../protocol/reference.js';
import { isModded } from '../../protocol/runs-on.js';
import type { Exchange } from '../../protocol/scenario-host.js';
import type { Hello, Subject } from '../../protocol/subject.js';
import { exchangeWith, withStreams } from '../check/requests.js';
import { inTurn } from '../drills/exercises.js';
import { NO_SUCH_REQUEST } from '../mods/scope.js';
import type { Poll } from './poll.js';

/** More than any one answer draws from a stream. */
const TAPE_LENGTH = 1500;

/** What a poll asks of this subject, and how many requests it starts with. */
export function questionsFor(poll: Poll, { accepts, worlds }: Hello): { questions: object[]; fewest: number } {
  const sharper = accepts.includes('settings') ? poll.sharper : undefined;
  const questions = poll.questions.map((question: { world?: WorldName }, place) => {
    const isMoved = poll.inAnyWorld && worlds && !worlds.includes(question.world!);
    return {
      ...question,
      ...(isMoved && { world: inTurn(worlds, place) }),
      ...(sharper && { settings: sharper.settings }),
    };
  });
  return { questions, fewest: (sharper ?? poll).fewest ?? 2 };
}

/** Puts a question with the streams of one round. */
export type Put = (op: Poll['op'], question: object, round: number) => Promise<Exchange>;

/** Streams depend only on the question and the round, so a poll gets the same answers alone as beside the others. */
export function putOnce(subject: Subject): Put {
  const asked = new Map<string, Promise<Exchange>>();
  async function put(id: string, op: Poll['op'], question: object): Promise<Exchange> {
    const input = withStreams({ id, op }, [question], subject.hello, TAPE_LENGTH)[0]!;
    if (isModded(subject.hello) && 'error' in replyTo(op, input))
      return { op, input, answer: { kind: 'unsupported', reason: NO_SUCH_REQUEST } };
    return exchangeWith(subject, op, input);
  }
  return (op, question, round) => {
    const id = `${op} ${JSON.stringify(question)} ${round}`;
    if (!asked.has(id)) asked.set(id, put(id, op, question));
    return asked.get(id)!;
  };
}
