import { fileURLToPath } from 'node:url';

const folder = (name: string) => fileURLToPath(new URL(name, import.meta.url));

export const alias = {
  '@shared': folder('shared'),
  '@machines': folder('machines'),
  '@client': folder('client'),
  '@server': folder('sync-server'),
  '@tests': folder('tests'),
};
