import { expect, test } from 'vitest';
import { expectToWork, pack } from '../support/package.js';

test('the tarball holds only what users need, and works when it is installed', async () => {
  // `npm test` has just built. test/full/install.test.js packs with the build that `npm pack` itself runs.
  const { tarball, paths } = await pack({}, '--ignore-scripts');
  expect(paths.filter((path) => /(^|\/)(test|bench|scripts|examples|out)\/|tsbuildinfo|\.config\./.test(path))).toEqual(
    [],
  );
  await expectToWork([tarball]);
}, 600_000);
