import readXlsx from 'read-excel-file/universal';
import { openFile } from '@shared/exchange/open-file';
import { likeliestTable, readSheet } from '@shared/exchange/sheet';

export const open = (contents) =>
  openFile(Buffer.from(contents), (xlsx) => readXlsx(new Blob([xlsx])));

/** Text or bytes, read as the import dialog reads them. */
export async function sheetOf(contents, options) {
  const { tables } = await open(contents);
  return readSheet(tables[likeliestTable(tables)], options);
}
