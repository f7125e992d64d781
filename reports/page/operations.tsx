import type { VNode } from 'preact';
import type { Results } from '../../harness/results/schema.js';
import type { Report } from '../report.js';
import { CodeList, Phrase, Prose, RuleLinks } from './parts.js';
import { useWords } from './words.js';

type Missing = Results['implementNext'];

/** For the first screen: the core operations that are missing, each a link to its entry. */
export function ImplementNext({ missing }: { missing: Missing }): VNode | null {
  const words = useWords().operations;
  if (missing.length === 0) return null;
  const core = missing.filter(({ core }) => core);
  const probes = missing.length - core.length;
  return (
    <section id="implement-next" class="card">
      <h2>{words.next}</h2>
      <p class="quiet">{core.length > 0 ? words.core(core.length) : words.coreIsWhole}</p>
      <ol>
        {core.map(({ operation, rules }) => (
          <li>
            <a href={`#${operation}`}>
              <code>{operation}</code>
            </a>{' '}
            <span class="quiet">{words.rules(rules)}</span>
          </li>
        ))}
      </ol>
      {probes > 0 && (
        <p class="quiet">
          <Phrase text={words.alsoMissing} probes={<a href="#probes">{words.probes(probes)}</a>} />
        </p>
      )}
    </section>
  );
}

export function MissingOperations({ report }: { report: Report }): VNode | null {
  const words = useWords().operations;
  const missing = report.results.implementNext;
  if (missing.length === 0) return null;
  const [core, probes] = [missing.filter(({ core }) => core), missing.filter(({ core }) => !core)];
  const listed = (own: Missing): VNode => (
    <div class="operations">
      {own.map((next) => (
        <Operation next={next} report={report} />
      ))}
    </div>
  );
  return (
    <section id="operations">
      <h2>{words.heading}</h2>
      <p class="quiet">{words.manual}</p>
      {core.length > 0 && [<h3>{words.coreHeading}</h3>, listed(core)]}
      {probes.length > 0 && [
        <h3 id="probes">{words.probeHeading}</h3>,
        <p class="quiet">{words.whatProbesAre}</p>,
        listed(probes),
      ]}
    </section>
  );
}

function Operation({ next: { operation, ruleIds = [] }, report }: { next: Missing[number]; report: Report }): VNode {
  const words = useWords().operations;
  const schema = report.operations.get(operation);
  const fields = ({ required = [] }: { required?: readonly string[] }): VNode | string =>
    required.length > 0 ? <CodeList names={required} /> : words.nothing;
  return (
    <article class="card" id={operation}>
      <h4>
        <code>{operation}</code>
      </h4>
      {schema && [
        <p>
          <Prose text={schema.description} />
        </p>,
        <p class="quiet">
          <Phrase
            text={words.fields}
            input={fields(schema.properties.input)}
            output={fields(schema.properties.output)}
          />
        </p>,
      ]}
      {ruleIds.length > 0 && (
        <p class="quiet">
          <Phrase text={words.judges} rules={<RuleLinks ids={ruleIds} />} />
        </p>
      )}
    </article>
  );
}
