import { declarationsOf, entryOf, needsWhatIsMissing, type Observed } from './observed.js';
import { ANY_ANSWER, entryText, VERSION, type Baseline, type Line } from './text.js';

/** The baseline that this run matches. Lines keep their places and comments, and new ones go last. */
export function updatedBaseline({ lines }: Baseline, run: Observed): string {
  const { command, subject, cases, wasLeftOut } = run;
  const { offers, missing } = declarationsOf(subject);
  const commented = new Set(lines.filter(({ comment }) => comment).map(({ entry }) => entry?.id));
  const anyAnswer = new Set(lines.flatMap(({ entry }) => (entry?.fingerprint === ANY_ANSWER ? entry.id : [])));
  const entries = cases
    .filter((result) => !needsWhatIsMissing(result) || commented.has(result.id))
    .flatMap((result) => entryOf(result, run) ?? [])
    .map((entry) =>
      entry.fingerprint && anyAnswer.has(entry.id) ? { ...entry, fingerprint: ANY_ANSWER, got: '' } : entry,
    );

  const heading = new Map([
    ['version', `version ${VERSION}`],
    ['command', `command ${command}`],
    ...(offers.length > 0 ? [['offers', `offers ${offers.join(' ')}`] as const] : []),
  ]);
  const body = new Map<string, string>([
    ...missing.map((name) => [`missing ${name}`, `missing ${name}`] as const),
    ...entries.map((entry) => [`case ${entry.id}`, entryText(entry)] as const),
  ]);
  const kept = lines.flatMap((line) => {
    const key = keyOf(line);
    if (key === undefined) return [line.text];
    const text = heading.get(key) ?? body.get(key);
    heading.delete(key);
    body.delete(key);
    if (text) return [`${text}  ${line.comment}`.trimEnd()];
    return line.entry && wasLeftOut?.(line.entry.id) ? [line.text] : [];
  });

  const versionAt = kept.findIndex((text) => text.startsWith('version '));
  const title = `# Known failures and gaps. \`pvz2-oracle ${command} --update-baseline\` rewrites the list and keeps comments.`;
  kept.splice(versionAt + 1, 0, ...(versionAt < 0 ? [title] : []), ...heading.values());
  return `${[...kept, ...body.values()].join('\n')}\n`;
}

/** What a line is about, unless it is only a comment. */
function keyOf(line: Line): string | undefined {
  if (line.entry) return `case ${line.entry.id}`;
  if (line.missing) return `missing ${line.missing}`;
  return (['version', 'command', 'offers'] as const).find((name) => line[name]);
}
