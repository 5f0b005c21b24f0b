import { join, relative } from 'node:path';
import { inWords, playwrightCounts, total, vitestCounts } from './counts.ts';
import { readOptions } from './options.ts';
import { lineOf, runStage, skipped, type Outcome, type Stage } from './stage.ts';

const { skipE2e, reports } = readOptions();

const npm = process.env.npm_execpath;
if (!npm) {
  console.error('Start this with "npm run verify".');
  process.exit(2);
}
const script = (name: string, ...args: string[]): string[] => [
  npm,
  'run',
  '-s',
  name,
  '--',
  ...args,
];

const notReports = `!${relative('.', reports).replaceAll('\\', '/')}/**`;
const unitReport = [
  '--reporter=dot',
  '--reporter=json',
  `--outputFile=${join(reports, 'unit.json')}`,
];

const STAGES = {
  format: { name: 'format', args: script('format:check', notReports) },
  lint: { name: 'lint', args: script('lint') },
  types: { name: 'types', args: script('typecheck') },
  unit: {
    name: 'unit tests',
    args: script('test', ...unitReport),
    report: { file: 'unit.json', count: vitestCounts },
  },
  build: { name: 'build', args: script('build') },
  budgets: { name: 'byte budgets', args: ['scripts/budgets.ts'], shown: 'afterwards' },
  floor: { name: 'older browsers', args: ['scripts/floor/index.ts'] },
  chromium: {
    name: 'Chromium',
    args: ['--eval', 'import("./scripts/chromium.ts").then((browser) => browser.ensureChromium())'],
  },
  e2e: {
    name: 'browser tests',
    args: ['node_modules/@playwright/test/cli.js', 'test'],
    shown: 'live',
    report: { file: 'e2e.json', count: playwrightCounts },
  },
} satisfies Record<string, Stage>;

const outcomes = new Map<Stage, Outcome>();

async function run(stage: Stage, ...needs: Stage[]): Promise<void> {
  const lacking = needs.find((need) => outcomes.get(need)?.status !== 'passed');
  outcomes.set(
    stage,
    lacking ? skipped(stage, `${lacking.name} failed`) : await runStage(stage, reports),
  );
}

/** One after another, because each of them writes Astro's generated types. */
async function checkSite(): Promise<void> {
  await run(STAGES.build);
  await run(STAGES.budgets, STAGES.build);
  await run(STAGES.floor, STAGES.build);
  await run(STAGES.lint);
  await run(STAGES.types);
}

async function checkTheRest(): Promise<void> {
  await run(STAGES.format);
  await run(STAGES.unit);
}

await Promise.all([checkSite(), checkTheRest(), !skipE2e && run(STAGES.chromium)]);
// These run alone: they fill two cores, and some of them press keys against a clock.
if (!skipE2e) await run(STAGES.e2e, STAGES.build, STAGES.chromium);

const summary = Object.values(STAGES).map(
  (stage) => outcomes.get(stage) ?? skipped(stage, '--skip-e2e'),
);
const failed = summary.filter(({ status }) => status === 'FAILED').map(({ name }) => name);

console.log(`\nSummary\n${summary.map(lineOf).join('\n')}\n`);
console.log(`Logs and reports are in ${reports}`);
console.log(
  failed.length > 0 ? `FAILED: ${failed.join(', ')}` : 'Every stage that ran has passed.',
);
console.log(inWords(total(summary.flatMap(({ counts }) => counts ?? []))));
process.exitCode = failed.length > 0 ? 1 : 0;
