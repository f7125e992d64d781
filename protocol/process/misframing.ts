import { quoted } from '../suggest.js';
import { ONE_LINE, readReply } from '../wire.js';

/** A reply that was written in a way that makes it noise. */
export interface Misframed {
  id: number;
  /** What is wrong with it, and what to do. */
  cause: string;
}

const UTF_16 = 'Its output is UTF-16. Write UTF-8: in .NET and PowerShell, set the OutputEncoding of Console';
const FLUSH = 'Flush stdout after each reply, and end each with a newline; if it is only slow, raise --timeout';
const START_OF_REPLY = /\{\s*"(id|output|error)"\s*:/;

/** Ways to serialise a reply wrongly: how its line starts, with the id as the first group, and what to do. */
const MISWRITINGS: [start: RegExp, cause: string][] = [
  [/^\{'id': (\d+), '(output|error)': /, 'Its reply is a Python dict. Print json.dumps of it'],
  [
    /^b'\{"id": ?(\d+), ?"(output|error)":/,
    'Its reply is printed as Python bytes. Print the text, without encoding it',
  ],
  [/^"\{\\"id\\": ?(\d+), ?\\"(output|error)\\":/, 'Its reply is a JSON string. Serialise it once, not twice'],
  [
    /^\{\s*"I[dD]"\s*:\s*(\d+)\s*,\s*"(Output|Error)"/,
    'Its keys have capitals. Write them in camelCase: "id", "output"',
  ],
];

/** Watches the noise for replies. They are never used, as a log may quote a reply that is then sent properly. */
export class Misframing {
  /** What the lines of an object that is spread over several have shown so far. */
  #spread: { id?: number; hasAnswer?: boolean } = {};

  hear(line: string): Misframed | undefined {
    return inUtf16(line) ?? miswritten(line) ?? afterText(line) ?? this.#overLines(line);
  }

  #overLines(line: string): Misframed | undefined {
    if (/^\{\s*($|"(id|output|error)")/.test(line)) this.#spread = {};
    const [, key, value] = /^[{,]?\s*"(id|output|error)"\s*:\s*(\d+|\{|$)/.exec(line) ?? [];
    if (key === undefined || line.endsWith('}')) return undefined;
    if (key !== 'id') this.#spread.hasAnswer = true;
    else if (value) this.#spread.id = Number(value);
    const { id, hasAnswer } = this.#spread;
    return id !== undefined && hasAnswer
      ? { id, cause: `Its reply is spread over several lines. ${ONE_LINE}` }
      : undefined;
  }
}

/** What to try when no reply was seen at all, from the line that is still open and the last one that was ignored. */
export function adviceOnSilence(unfinished: string, ignored: string): string {
  if (unfinished.includes('\0')) return UTF_16;
  if (unfinished && !unfinished.startsWith('{'))
    return 'If that is a prompt or a log, send it to stderr, and read nothing but requests from stdin';
  const lacksAnswer = !unfinished && /^\{.*"id"/.test(ignored) && !readReply(ignored);
  return lacksAnswer ? `That line is a log, as a reply has an object as its "output" or "error". ${FLUSH}` : FLUSH;
}

function withCause(reply: string, cause: string): Misframed | undefined {
  const heard = readReply(reply);
  return typeof heard?.id === 'number' && !('fault' in heard.reply) ? { id: heard.id, cause } : undefined;
}

function inUtf16(line: string): Misframed | undefined {
  if (!line.includes('\0')) return undefined;
  const text = line.replaceAll('\0', '');
  return withCause(text.slice(text.indexOf('{')).trim(), UTF_16);
}

function afterText(line: string): Misframed | undefined {
  const start = line.search(START_OF_REPLY);
  if (start <= 0 || (line.startsWith('{"') && !line.slice(0, start).trimEnd().endsWith('}'))) return undefined;
  const cause = `Its reply shares a line with ${quoted(line.slice(0, start))}, which comes before it. Send prompts and logs to stderr`;
  return withCause(line.slice(start, line.lastIndexOf('}') + 1), cause);
}

function miswritten(line: string): Misframed | undefined {
  const [start, cause] = MISWRITINGS.find(([start]) => start.test(line)) ?? [];
  return start && { id: Number(start.exec(line)![1]), cause: cause! };
}
