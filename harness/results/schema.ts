import Type from 'typebox';
import { GRADES } from '../../language/grades.js';
import { OneOf, Optional } from '../../protocol/schemas/building-blocks.js';

const Text = (description?: string): Type.TString => Type.String(description ? { description } : {});
const Texts = (description: string): Type.TArray<Type.TString> => Type.Array(Type.String(), { description });
const Count = Type.Integer({ minimum: 0 });
const Grade = OneOf(GRADES);
const Draws = Type.Record(Type.String(), Count, { description: 'Raw values spent, by stream.' });

const Divergence = Type.Object(
  {
    path: Type.Array(Type.Union([Type.String(), Type.Integer()]), { description: 'Where in the output.' }),
    where: Text("The same place in the game's terms."),
    aspect: Text('What `--ignore` would mask it by.'),
    wave: Optional(Count),
    time: Optional(Type.Number()),
    context: Type.Object({ expected: Texts('A few events around it.'), actual: Texts('The same on the other side.') }),
    sides: Optional(
      Type.Object(
        { expected: Text(), actual: Text() },
        { description: 'Whose each side is. By default `oracle` and `yours`.' },
      ),
    ),
    draws: Optional(Type.Object({ expected: Optional(Draws), actual: Optional(Draws) })),
    decidedBy: Optional(Text('The draw that decided the value, and what it was for.')),
    restsOn: Optional(Texts("The weaker rules that give the value a grade below its own rule's.")),
    earlier: Optional(Text('A difference that comes first, but is not the one that counts.')),
  },
  { description: 'The earliest difference, in the order that the game does things.' },
);

const Distribution = Type.Object({
  samples: Count,
  pValue: Optional(Type.Number()),
  bins: Type.Array(
    Type.Object({
      label: Text(),
      observed: Type.Number(),
      expected: Type.Number(),
      trials: Optional(Count),
      allowed: Optional(
        Type.Object(
          { min: Type.Number(), max: Type.Number() },
          { description: 'Where the rules allow a range. `expected` is then its point nearest to `observed`.' },
        ),
      ),
    }),
    {
      description: 'Shares, from 0 to 1, each of its own trials. They need not add up to 1.',
    },
  ),
  blindSpot: Optional(Text('What this many samples could not have detected.')),
});

const Exchange = Type.Object(
  { op: Text(), input: Type.Unknown(), expected: Optional(Type.Unknown()), actual: Optional(Type.Unknown()) },
  { description: "For a case that disagrees: the request, the oracle's output and the subject's." },
);

const Case = Type.Object({
  id: Text('Permanent, for a scenario or a golden case.'),
  kind: OneOf(
    ['scenario', 'golden', 'forced', 'fuzz', 'audit'],
    '`forced`: a level or a battle broke what the rules force whatever the draws.',
  ),
  rule: Text('The rule that it counts for or against.'),
  rules: Optional(Texts('If it did not disagree, every rule that it counts for.')),
  grade: Grade,
  verdict: OneOf(['passed', 'failed', 'advisory', 'errored', 'unsupported', 'inconclusive', 'waived']),
  title: Text(),
  operation: Optional(Text()),
  inputs: Optional(Type.Integer({ description: 'In a fuzz, how many generated inputs it stands for.' })),
  file: Optional(Text()),
  line: Optional(Count),
  expected: Optional(Text()),
  actual: Optional(Text()),
  message: Optional(Text('Why it errored, or is unsupported or inconclusive.')),
  stderr: Optional(Text("The tail of the adapter's stderr.")),
  notRun: Optional(Type.Boolean({ description: 'It errored untried, as the adapter had been given up.' })),
  again: Optional(Text('A command that repeats it.')),
  baselined: Optional(
    Type.Boolean({ description: 'The baseline lists it with this verdict, so it does not fail the run.' }),
  ),
  more: Optional(
    Type.Integer({ description: 'On the last breach of a rule that is listed, how many more there are.' }),
  ),
  blockedBy: Optional(Text('The broken rule that makes it inconclusive.')),
  waivedBy: Optional(Texts('The waived rules that excuse some difference in it.')),
  checkedInPart: Optional(
    Type.Boolean({ description: 'An advisory or waived trace whose fields of a required grade agreed.' }),
  ),
  exchange: Optional(Exchange),
  divergence: Optional(Divergence),
  distribution: Optional(Distribution),
});

const Rule = Type.Object({
  id: Text(),
  grade: Grade,
  verdict: OneOf(['passed', 'failed', 'advisory', 'partial', 'unsupported', 'inconclusive', 'waived']),
  chapter: Text(),
  title: Text(),
  statement: Text(),
  file: Text(),
  line: Count,
  diagnosis: Optional(
    Type.Object(
      { misreading: Text(), sentence: Text() },
      { description: 'The known misreading that gives the same wrong answers.' },
    ),
  ),
  again: Optional(Text('A command that repeats its cases.')),
  followsFrom: Optional(Text("The rule whose misreading also explains this one's failures.")),
});

const Shares = (description: string) =>
  Type.Array(Type.Object({ what: Text(), covered: Count, total: Count }), { description });

const Coverage = Type.Object(
  {
    suite: Shares('Of the rules, by the suite.'),
    engine: Shares('Of the reference engine, by the features alone.'),
    rules: Type.Array(
      Type.Object({
        id: Text(),
        scenarios: Count,
        goldenCases: Count,
        misreadings: Type.Array(Type.Object({ name: Text(), caught: Type.Boolean() })),
        functions: Type.Array(Type.Object({ name: Text(), file: Text(), line: Count })),
      }),
    ),
  },
  { description: "Only in the oracle's report on itself." },
);

export const ResultsSchema = Type.Object({
  format: Type.Literal('pvz2-oracle-results'),
  version: Type.Union([Type.Literal(1), Type.Literal(2)], {
    description: '2 only if some verdict is `inconclusive` or `waived`, which version 1 lacks.',
  }),
  command: OneOf(['check', 'fuzz', 'audit', 'diff']),
  oracle: Text('The version of pvz2-oracle.'),
  subject: Type.Object({
    name: Text(),
    version: Text(),
    operations: Texts('As declared in `hello`.'),
    accepts: Texts('As declared in `hello`.'),
    generator: OneOf(['game', 'own']),
  }),
  require: Grade,
  conclusion: OneOf(['conforms', 'does-not-conform', 'not-judged'], 'Exit status 0, 1 and 2.'),
  headline: Text(),
  advice: Optional(Text('What to try before reading any failure.')),
  waivers: Optional(
    Type.Array(Type.Object({ rule: Text(), reason: Optional(Text()), excuses: Count }), {
      description: 'The rules that were set aside, and in how many cases each excused a difference.',
    }),
  ),
  summary: Type.Object(
    {
      passed: Count,
      failed: Count,
      advisory: Count,
      errored: Count,
      unsupported: Count,
      inconclusive: Optional(Count),
      waived: Optional(Count),
    },
    { description: 'Cases, by verdict.' },
  ),
  fixFirst: Texts('The failed rules, likely root causes first.'),
  implementNext: Type.Array(
    Type.Object({
      operation: Text(),
      rules: Count,
      ruleIds: Optional(Texts('Those rules.')),
      core: Optional(Type.Boolean({ description: 'A remake should offer it. The others are optional probes.' })),
    }),
    { description: 'Missing operations: the core first, and then by how many rules each would let a case judge.' },
  ),
  logNext: Optional(
    Type.Array(Type.Object({ need: Text('A kind of event, or `kind.field`.'), rules: Count }), {
      description: 'What a play log lacks, by how many rules each alone would let be judged in full.',
    }),
  ),
  notes: Texts('What else the reader should know.'),
  rules: Type.Array(Rule),
  cases: Type.Array(Case),
  coverage: Optional(Coverage),
});

export type Results = Type.Static<typeof ResultsSchema>;
export type CaseResult = Type.Static<typeof Case>;
export type RuleResult = Type.Static<typeof Rule>;
export type Coverage = Type.Static<typeof Coverage>;
export type Divergence = Type.Static<typeof Divergence>;
export type Distribution = Type.Static<typeof Distribution>;
