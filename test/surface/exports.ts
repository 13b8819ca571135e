import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROOT } from '../support/project.ts';

// An import would first scan all of TypeScript for its exports.
const ts = createRequire(import.meta.url)('typescript');
const printer = ts.createPrinter({ removeComments: true });

const textOf = (node, file) =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, file)
    .replace(/^(export )?(declare )?|;$/g, '')
    .replaceAll(/\s+/g, ' ');

/** The names that the built package exports, and each member of every type that they lead to. */
export function exportLines(folder = join(ROOT, 'dist/types')) {
  const [lines, seen] = [[], new Set()];
  const read = (path) => {
    const name = path.replace(/\.js$/, '.d.ts');
    return ts.createSourceFile(name, readFileSync(join(folder, name), 'utf8'), 'latest');
  };

  function follow(file, name) {
    if (seen.has(`${file.fileName} ${name}`)) return;
    seen.add(`${file.fileName} ${name}`);
    for (const statement of file.statements) {
      const bound = (statement.importClause?.namedBindings ?? statement.exportClause)?.elements;
      const from = statement.moduleSpecifier?.text;
      if (bound?.some((each) => each.name.text === name) && from?.startsWith('.'))
        follow(read(from), name);
      const names = (statement.declarationList?.declarations ?? [statement]).map(
        (d) => d.name?.text,
      );
      if (names.includes(name)) describe(file, statement, name);
    }
  }

  function describe(file, declaration, name) {
    const whole = textOf(declaration, file);
    const members = declaration.members ?? [];
    lines.push(members.length > 0 ? whole.slice(0, whole.indexOf(' {')) : whole);
    lines.push(...members.map((member) => `${name} { ${textOf(member, file)} }`));
    (function visit(node) {
      const used = node.typeName ?? node.expression;
      if (used && ts.isIdentifier(used)) follow(file, used.text);
      ts.forEachChild(node, visit);
    })(declaration);
  }

  const statements = ['index.js', 'testing-index.js'].flatMap((entry) =>
    read(entry).statements.map((statement) => [read(entry), statement]),
  );
  for (const [index, { exportClause, isTypeOnly }] of statements) {
    if (exportClause === undefined) throw new Error('Name each export of the package.');
    for (const { name, isTypeOnly: isType } of exportClause.elements) {
      lines.push(`export ${isTypeOnly || isType ? 'type ' : ''}${name.text}`);
      follow(index, name.text);
    }
  }
  return lines;
}
