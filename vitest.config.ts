import { defineConfig } from 'vitest/config';
import { alias } from './vite.aliases.ts';

export default defineConfig({
  resolve: { alias },
  test: {
    include: ['tests/{domain,machines,server,sync}/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
  },
});
