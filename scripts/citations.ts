import ts from 'typescript';
import type { Source } from './sources.js';

export interface CitingFunction {
  name: string;
  file: string;
  line: number;
  rules: string[];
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
