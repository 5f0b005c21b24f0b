import type { Identifier } from '@mdn/browser-compat-data';
import { Linter, type Rule } from 'eslint';
import { Findings, lacking, mdn, partsOf } from './support.ts';

/** The last edition whose syntax the whole floor reads, static blocks apart. */
const ECMA_VERSION = 2022;

const { builtins, classes, regular_expressions: patterns } = mdn.javascript;

const OWNERS = new Map([...partsOf(mdn.api), ...partsOf(builtins)]);
const GLOBALS = new Map([...partsOf(mdn.api.Window), ...OWNERS]);
const INSTANCES = new Map([
  ...['window', 'self', 'globalThis'].map((name) => [name, GLOBALS] as const),
  ...['Document', 'Navigator', 'Crypto', 'Performance'].map(
    (name) => [name.toLowerCase(), new Map(partsOf(mdn.api[name]))] as const,
  ),
]);

/** Built code has no types, so a method is too new only if it is on everything that has it. */
function newMethods(): Map<string, Identifier> {
  const members = [...OWNERS.values()]
    .flatMap(partsOf)
    .map(([name, member]) => [name.replace(/_static$/, ''), member] as const);
  const old = new Set(members.flatMap(([name, member]) => (lacking(member).length ? [] : name)));
  return new Map(members.filter(([name]) => !old.has(name)));
}
const NEW_METHODS = newMethods();

const memberOf = (owner: string, name: string): Identifier | undefined =>
  INSTANCES.get(owner)?.get(name) ??
  OWNERS.get(owner)?.[`${name}_static`] ??
  builtins?.[owner]?.[name];

const ITERATOR_CALL = [
  'MemberExpression[object.callee.property.name=/^(keys|values|entries)$/][object.arguments.length=0]',
  'MemberExpression[object.callee.property.name="matchAll"]',
].join();

const nameOf = (node: Rule.Node): string =>
  node.type === 'MemberExpression' && !node.computed && 'name' in node.property
    ? node.property.name
    : '';

function finder(found: Findings, own: Set<string>): Rule.RuleModule['create'] {
  // The bundler turns a pattern that is too new into a string, which fails when it is used.
  const checkPattern = (text: string): void => {
    if (/\(\?<[=!]/.test(text)) found.check('lookbehind', patterns?.lookbehind_assertion);
  };
  return ({ sourceCode }) => ({
    Program() {
      for (const { identifier } of sourceCode.scopeManager.globalScope?.through ?? []) {
        found.check(identifier.name, GLOBALS.get(identifier.name));
      }
    },
    MemberExpression(node) {
      const [name, owner] = [nameOf(node), 'name' in node.object ? node.object.name : ''];
      found.check(`${owner}.${name}`, memberOf(owner, name));
    },
    'CallExpression > MemberExpression.callee'(node: Rule.Node) {
      found.check(`.${nameOf(node)}()`, NEW_METHODS.get(nameOf(node)));
    },
    [ITERATOR_CALL](node: Rule.Node) {
      found.check(`an iterator’s ${nameOf(node)}()`, builtins?.Iterator?.[nameOf(node)]);
    },
    ':matches(ObjectExpression, ClassBody) > * > Identifier.key, AssignmentExpression > .left > .property'(
      node: Rule.Node,
    ) {
      if ('name' in node) own.add(`.${node.name}()`);
    },
    StaticBlock: () => found.check('static {}', classes?.static?.initialization_blocks),
    Literal: ({ raw = '' }) => checkPattern(raw),
    TemplateElement: ({ value }) => checkPattern(value.raw),
  });
}

/**
 * The syntax and built-ins that each script uses and the floor lacks. They are read together,
 * because a method that one of them defines is no built-in in another.
 */
export function newInScripts(scripts: string[]): Findings[] {
  const own = new Set<string>();
  const all = scripts.map((code) => {
    const found = new Findings();
    const errors = new Linter().verify(code, {
      languageOptions: { ecmaVersion: ECMA_VERSION },
      linterOptions: { noInlineConfig: true },
      plugins: { floor: { rules: { find: { create: finder(found, own) } } } },
      rules: { 'floor/find': 'error' },
    });
    for (const { fatal, message } of errors) {
      if (fatal) found.set(message, [`ECMAScript ${ECMA_VERSION}`]);
    }
    return found;
  });
  for (const found of all) for (const name of own) found.delete(name);
  return all;
}
