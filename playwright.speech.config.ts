import { defineConfig } from '@playwright/test';
import config from './playwright.config.ts';

export default defineConfig({ ...config, testDir: 'tests/speech', workers: 1, timeout: 600_000 });
