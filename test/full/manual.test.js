import { test } from 'vitest';
import { followPage, pagesWithCommands } from '../support/manual.js';

test.for(pagesWithCommands())('every command of %s does what it shows', async (page, context) => {
  await followPage(page, context, { slowToo: true });
});
