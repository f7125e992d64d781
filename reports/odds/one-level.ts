import type { LevelOdds, Odds, TypeOdds } from '../../harness/odds/level-odds.js';
import type { ComparedLevel } from '../../harness/odds/odds.js';
import { PUNCTUATION, type Lang } from '../../language/language.js';
import { labelOf, nameOf } from '../../language/names.js';
import {
  changeLines,
  countText,
  crowdColumns,
  figure,
  oddsColumns,
  reasonText,
  rulesText,
  shareText,
  verdictOn,
  wholeText,
} from './phrases.js';
import { NOTHING, tableOf, type Column, type Section } from './sheet.js';
import { WORDS } from './words.js';

type Named = Odds & { name: string };
type Wave = LevelOdds['waves'][number];

/** All that one level can hold. */
export function levelSections(level: ComparedLevel, lang: Lang): Section[] {
  const words = WORDS[lang];
  const listing = (title: string, rowsOf: (odds: LevelOdds) => Named[]): Section[] => {
    const [rows, before] = [rowsOf(level), level.bundled ? rowsOf(level.bundled) : undefined];
    const columns = [nameColumn(lang), ...oddsColumns<Named>((odds) => odds, lang)];
    return rows.length > 0 ? [{ title, table: tableOf(columns, rows, before), notes: absences(rows, lang) }] : [];
  };
  const canLead = (_: unknown, index: number): boolean =>
    [level, level.bundled].some((odds) => odds && odds.leaders[index]!.status !== 'impossible');
  return [
    // The table of types has the changed numbers, with their rules.
    ...changeSections({ ...level, changes: level.changes?.filter(({ of }) => of === 'chance') }, lang),
    zombieSection(level, lang),
    waveGrid(level, lang),
    ...listing(words.leaders, ({ leader, leaders }) => [
      { ...leader, name: words.anyLeader },
      ...leaders.filter(canLead).map((odds) => ({ ...odds, name: labelOf('type', odds.type, lang) })),
    ]),
    ...listing(words.music, ({ music }) =>
      music.map((odds) => ({ ...odds, name: labelOf('music', odds.music, lang) })),
    ),
    ...listing(words.dinosaurs, ({ dinosaurs }) =>
      dinosaurs.map((odds) => ({ ...odds, name: labelOf('dinosaur', odds.type, lang) })),
    ),
    ...listing(words.portals, ({ portals }) =>
      portals.map((odds) => ({ ...odds, name: labelOf('family', odds.family, lang) })),
    ),
    waveSection(level, lang),
  ];
}

/** The one type that is followed through a level. */
export function followedSections(level: ComparedLevel, lang: Lang): Section[] {
  const words = WORDS[lang];
  const [odds, before] = [level.zombies[0]!, level.bundled?.zombies[0]];
  const name = labelOf('type', odds.type, lang);
  const summary = (each: TypeOdds): string =>
    PUNCTUATION[lang].sentences([
      verdictOn(name, each, lang),
      ...(each.chance > 0 ? [words.whenPresent(countText(each.expected), countText(each.expected / each.chance))] : []),
    ]);
  const wasSeen = odds.chance > 0 || Boolean(before?.chance);
  return [
    { lines: [summary(odds), ...(before ? [words.inBundled(summary(before))] : [])] },
    ...changeSections(level, lang),
    ...(wasSeen ? [stepSection(odds, before, lang), followedWaves(level, lang)] : []),
  ];
}

function nameColumn(lang: Lang): Column<Named> {
  return { heading: WORDS[lang].headings.name, text: ({ name }) => name };
}

function absences(rows: readonly Named[], lang: Lang): string[] {
  return rows.filter(({ status }) => status !== 'seen').map((odds) => verdictOn(odds.name, odds, lang));
}

function changeSections({ bundled, changes = [] }: ComparedLevel, lang: Lang): Section[] {
  const lines = changes.flatMap((change) => changeLines(labelOf('type', change.type, lang), change, lang));
  return bundled ? [{ title: WORDS[lang].changes, lines: lines.length > 0 ? lines : [WORDS[lang].noChanges] }] : [];
}

function zombieSection({ zombies, bundled, changes = [] }: ComparedLevel, lang: Lang): Section {
  const words = WORDS[lang];
  const named = (odds: TypeOdds): TypeOdds & Named => ({ ...odds, name: labelOf('type', odds.type, lang) });
  const changedBy = ({ type }: TypeOdds): string =>
    rulesText(
      changes.filter((change) => change.type === type),
      lang,
    );
  const columns: Column<TypeOdds & Named>[] = [
    nameColumn(lang),
    figure(words.headings.cost, ({ cost }) => (cost === null ? NOTHING : wholeText(cost))),
    ...oddsColumns<Odds>((odds) => odds, lang),
    ...(changes.length > 0 ? [{ heading: words.headings.changedBy, text: changedBy }] : []),
  ];
  const rows = zombies.map(named);
  return {
    title: words.zombies,
    table: tableOf(columns, rows, bundled?.zombies.map(named)),
    notes: [...absences(rows, lang), words.zombiesKey, words.wavesKey],
  };
}

function waveGrid({ zombies, waves, bundled }: ComparedLevel, lang: Lang): Section {
  const words = WORDS[lang];
  const rows = zombies.map(({ type, status, waves }) => ({
    label: nameOf('type', type, lang) ?? type,
    chances: waves.map(({ chance }) => (status === 'impossible' ? null : chance)),
  }));
  return {
    title: bundled ? PUNCTUATION[lang].labelled(words.byWave, words.ofMod) : words.byWave,
    grid: { heading: words.headings.wave, steps: waves.map(({ wave }) => wave), rows },
    notes: [words.waveGridKey],
  };
}

function waveColumns(lang: Lang): Column<Wave>[] {
  const { headings, flagWave, finalWave } = WORDS[lang];
  return [
    figure(headings.wave, ({ wave }) => String(wave)),
    { heading: '', text: ({ flag, final }) => (final ? finalWave : flag ? flagWave : '') },
    figure(headings.budget, ({ budget }) => wholeText(budget)),
  ];
}

function waveSection({ waves, bundled }: ComparedLevel, lang: Lang): Section {
  const columns = [...waveColumns(lang), ...crowdColumns([...waves, ...(bundled?.waves ?? [])], !bundled, lang)];
  return { title: WORDS[lang].waves, table: tableOf(columns, waves, bundled?.waves), notes: [WORDS[lang].crowdKey] };
}

function stepSection(odds: TypeOdds, before: TypeOdds | undefined, lang: Lang): Section {
  const { headings, steps: title } = WORDS[lang];
  const all = [...odds.steps, ...(before?.steps ?? [])];
  const steps = all.filter((step) => step === all.find(({ cause }) => cause === step.cause));
  const stepsIn = (each: TypeOdds): TypeOdds['steps'] =>
    steps.map((step) => each.steps.find(({ cause }) => cause === step.cause) ?? { ...step, share: 0 });
  const columns: Column<TypeOdds['steps'][number]>[] = [
    { heading: headings.step, text: (step) => reasonText(step, lang) },
    figure(headings.share, ({ sign, share }) => (share === 0 ? '0' : (sign > 0 ? '+' : '−') + shareText(share))),
  ];
  return { title, table: tableOf(columns, stepsIn(odds), before && stepsIn(before)) };
}

function followedWaves(level: ComparedLevel, lang: Lang): Section {
  const words = WORDS[lang];
  const wavesIn = ({ waves, zombies, leaders }: LevelOdds) =>
    waves.map((wave, index) => ({ ...wave, ...zombies[0]!.waves[index]!, asLeader: leaders[0]!.waves[index]!.chance }));
  type Row = ReturnType<typeof wavesIn>[number];
  const seenText = (chance: number): string => (chance > 0 ? shareText(chance) : NOTHING);
  const columns: Column<Row>[] = [
    ...waveColumns(lang),
    { ...figure<Row>(words.headings.chance, ({ chance }) => seenText(chance)), share: ({ chance }) => chance },
    figure(words.headings.expected, ({ expected }) => (expected > 0 ? countText(expected) : NOTHING)),
    figure(words.headings.asLeader, ({ asLeader }) => seenText(asLeader)),
  ];
  return {
    title: words.waves,
    table: tableOf(columns, wavesIn(level), level.bundled ? wavesIn(level.bundled) : undefined),
  };
}
