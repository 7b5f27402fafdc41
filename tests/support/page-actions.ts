import { readFile } from 'node:fs/promises';

/** By role and whole name. */
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Clicks something that saves a file, and returns the file as `setInputFiles` takes it. */
export async function savedBy(locator) {
  const [download] = await Promise.all([locator.page().waitForEvent('download'), locator.click()]);
  const buffer = await readFile(await download.path());
  return { name: download.suggestedFilename(), mimeType: 'application/octet-stream', buffer };
}

export const fileOf = (name, contents) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(contents),
});

export const choose = (page, file) =>
  page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
