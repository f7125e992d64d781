import js from '@eslint/js';
import globals from 'globals';
import typescript from 'typescript-eslint';

const FOLDERS = [
  'engine',
  'language',
  'protocol',
  'files',
  'steps',
  'harness',
  'reports',
  'cli',
  'scripts',
  'bench',
  'examples',
  'test',
];

/** Keeps a folder to the imports that the architecture allows it. */
function layer(folder, { may = [], types = [], extra = [] }) {
  const patterns = FOLDERS.filter((other) => other !== folder && !may.includes(other)).map((other) => ({
    regex: `^(\\.\\./)+${other}/`,
    allowTypeImports: types.includes(other),
    message: `${folder}/ may not depend on ${other}/.`,
  }));
  return {
    files: [`${folder}/**`],
    rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns: [...patterns, ...extra] }] },
  };
}

export default [
  { ignores: ['dist/', 'reports/out/', '.stryker-tmp/'] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['reports/assets/*.js'], languageOptions: { globals: globals.browser, sourceType: 'script' } },
  { files: ['**/*.{ts,tsx}'], rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' } },
  layer('engine', {
    extra: [{ regex: '^[^.]', message: 'The engine is pure: it imports no package or Node module.' }],
  }),
  layer('language', {}),
  layer('protocol', { may: ['engine', 'language'] }),
  layer('steps', { may: ['protocol', 'language'] }),
  layer('files', { may: ['protocol', 'engine', 'language'] }),
  layer('harness', { may: ['steps', 'files', 'protocol', 'engine', 'language'] }),
  layer('reports', { may: ['language'], types: ['harness', 'protocol'] }),
  layer('cli', { may: ['engine', 'protocol', 'steps', 'files', 'harness', 'reports', 'language'] }),
  {
    files: ['engine/**'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'console', 'Date', 'performance'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
      'no-restricted-syntax': [
        'error',
        {
          selector: ':matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind="let"]',
          message: 'The engine keeps no module-level state.',
        },
        {
          selector: ':not(ExpressionStatement, ForStatement) > :matches(AssignmentExpression, UpdateExpression)',
          message: 'The engine is read as a specification, so an assignment is a statement of its own.',
        },
      ],
    },
  },
];
