import type { ESLint, Rule } from 'eslint';
import { dirname, join, relative } from 'node:path';
import { PACKAGE, refusal } from './layout.ts';

const ROOT = join(import.meta.dirname, '../..');

const inSource = (path: string): string => relative(join(ROOT, 'src'), path).replaceAll('\\', '/');

function resolved(specifier: string, file: string): string {
  const path = specifier.replace(/\?.*/, '');
  if (path.startsWith('.')) return inSource(join(dirname(file), path));
  return path.startsWith('/') ? inSource(join(ROOT, path)) : PACKAGE + path;
}

type Importing = Rule.Node & {
  source?: { value?: unknown } | null;
  importKind?: string;
  exportKind?: string;
};

/** Holds imports to `layout.ts`, by the file that they lead to. */
const imports: Rule.RuleModule = {
  create(context) {
    // A script in an .astro file has a made-up `filename` below it.
    const file = context.physicalFilename;
    const check = (isTypeOnly: boolean) => (node: Importing) => {
      if (!node.source) return;
      const { value } = node.source;
      const message =
        typeof value === 'string'
          ? refusal({
              from: inSource(file),
              to: resolved(value, file),
              isTypeOnly: isTypeOnly || (node.importKind ?? node.exportKind) === 'type',
            })
          : 'Name the file in a plain string, so that the import can be checked.';
      if (message) context.report({ node, message });
    };
    return {
      'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration':
        check(false),
      TSImportType: check(true),
    };
  },
};

const noExportedLet: Rule.RuleModule = {
  create(context) {
    const message = 'Export a store or a function, not a let.';
    return {
      ExportNamedDeclaration(node) {
        const { declaration, specifiers, source } = node;
        const { set: variables } = context.sourceCode.getScope(node);
        const named = specifiers.map(({ local }) =>
          'name' in local && !source ? variables.get(local.name)?.defs[0]?.parent : undefined,
        );
        const isLet = [declaration, ...named].some(
          (each) => each?.type === 'VariableDeclaration' && each.kind !== 'const',
        );
        if (isLet) context.report({ node, message });
      },
    };
  },
};

export const layout: ESLint.Plugin = { rules: { imports, 'no-exported-let': noExportedLet } };
