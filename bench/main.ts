// Measures each benchmark beside its baseline. Arguments choose benchmarks by name.
import { execaNode } from 'execa';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import * as commands from './commands.js';
import * as engine from './engine.js';
import * as golden from './golden.js';
import * as logs from './logs.js';
import { compare, type Benchmark, type Skipped } from './measure.js';

type Setup = () => Benchmark | Promise<Benchmark | Skipped>;

const BENCHMARKS: Record<string, Setup> = { ...commands, ...logs, ...engine, ...golden };

async function rowOf(setUp: Setup): Promise<string> {
  const benchmark = await setUp();
  if ('reason' in benchmark) return `| ${benchmark.name} | | | | skipped: ${benchmark.reason} |`;
  const { work, baseline } = await compare(benchmark);
  const amounts = [work, baseline].map((amount) => `${Number(amount.toPrecision(3))} ${benchmark.unit}`);
  const target = `at most ${Number(benchmark.most.toFixed(2))}: ${work / baseline <= benchmark.most ? 'met' : 'MISSED'}`;
  return `| ${[benchmark.name, ...amounts, (work / baseline).toFixed(2), target].join(' | ')} |`;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) throw new Error(`no benchmark is called ${unknown}; there are ${Object.keys(BENCHMARKS).join(', ')}`);

if (names.length === 1) console.log(await rowOf(BENCHMARKS[names[0]!]!));
else {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log('| Benchmark | Work | Baseline | Ratio | Target |\n|-|-|-|-|-|');
  // Each gets a process of its own, so that none runs on code that another has made V8 deoptimise.
  for (const name of names) await execaNode(fileURLToPath(import.meta.url), [name], { stdio: 'inherit' });
}
