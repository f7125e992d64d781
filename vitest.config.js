import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'quick',
          include: ['test/**/*.test.js'],
          exclude: ['test/full/**'],
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
      { test: { name: 'full', include: ['test/full/**/*.test.js'], testTimeout: 3_600_000 } },
    ],
  },
});
