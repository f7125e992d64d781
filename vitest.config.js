import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Cucumber imports the built steps itself, and they must meet the same modules as the tests do.
    server: { deps: { external: [/[\\/]dist[\\/]/] } },
    // Most tests wait on a child process, so the default, which keeps a core free, leaves it idle.
    maxWorkers: '100%',
    // Loading Cucumber and the rules anew for each file would cost more than most files' tests do.
    isolate: false,
    setupFiles: ['test/support/setup.js'],
    projects: [
      {
        extends: true,
        test: {
          name: 'quick',
          include: ['test/**/*.test.js'],
          exclude: ['test/full/**'],
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
      {
        extends: true,
        test: { name: 'full', include: ['test/full/**/*.test.js'], testTimeout: 3_600_000, hookTimeout: 180_000 },
      },
    ],
  },
});
