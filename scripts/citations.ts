import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import ts from 'typescript';
import { PACKAGE_ROOT } from '../protocol/package.js';

export interface Source {
  /** Relative to the package, with forward slashes. */
  file: string;
  text: string;
}

export interface CitingFunction {
  name: string;
  file: string;
  line: number;
  rules: string[];
}

export function readSources(folder: string, extension: string): Source[] {
  return readdirSync(join(PACKAGE_ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith(extension))
    .map((path) => `${folder}/${path.replaceAll(sep, '/')}`)
    .sort()
    .map((file) => ({ file, text: readFileSync(join(PACKAGE_ROOT, file), 'utf8') }));
}

/** Whatever looks like a rule's ID, so that a mistyped one is found too. */
export function citedIds(text: string): string[] {
  return [...new Set(text.match(/\b[A-Z]{3,}-\d+\b/g))];
}

/** The functions whose doc comments cite a rule. A constant or a type implements nothing, so it does not count. */
export function citingFunctions({ file, text }: Source): CitingFunction[] {
  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const found: CitingFunction[] = [];
  const visit = (node: ts.Node): void => {
    if (ts.isFunctionLike(node) && 'body' in node && node.body) {
      const rules = ts.getJSDocCommentsAndTags(node).flatMap((comment) => citedIds(comment.getText()));
      const name = ts.getNameOfDeclaration(node)?.getText() ?? '(unnamed)';
      const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
      if (rules.length > 0) found.push({ name, file, line, rules });
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return found;
}
