// Measures each benchmark beside its baseline. Arguments choose benchmarks by name.
import { cpus } from 'node:os';
import * as commands from './commands.js';
import * as engine from './engine.js';
import * as golden from './golden.js';
import { compare } from './measure.js';

const BENCHMARKS = { ...engine, ...golden, ...commands };
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !(name in BENCHMARKS));
if (unknown) throw new Error(`no benchmark is called ${unknown}; there are ${Object.keys(BENCHMARKS).join(', ')}`);

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
console.log('| Benchmark | Work | Baseline | Ratio | Target |\n|-|-|-|-|-|');
for (const [name, prepare] of Object.entries(BENCHMARKS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  const benchmark = prepare();
  const { work, baseline } = await compare(benchmark);
  const amounts = [work, baseline].map((amount) => `${Number(amount.toPrecision(3))} ${benchmark.unit}`);
  const target = `at most ${Number(benchmark.most.toFixed(2))}: ${work / baseline <= benchmark.most ? 'met' : 'MISSED'}`;
  console.log(`| ${[benchmark.name, ...amounts, (work / baseline).toFixed(2), target].join(' | ')} |`);
}
