import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { parseDate } from '@shared/exchange/dates';
import { InputError } from '@shared/exchange/input-error';
import { bigCsv, workbook } from '@tests/support/files';
import { sheetOf } from '@tests/support/imports';

const brief = ({ items }) =>
  items.map(({ name, quantity, unit, location, expiresOn }) => [
    name,
    quantity,
    unit,
    location ?? null,
    expiresOn,
  ]);

const itemsOf = async (contents, options) => brief(await sheetOf(contents, options));

describe('one pantry, however it was saved', () => {
  const EXPECTED = [
    ['Crème d’Épinards', 2.5, 'kg', 'Garage / Shelf 2', '2027-03-14'],
    ['Chili, hot', 1200, 'cans', 'Pantry', '2028-01-02'],
    ['Radio', 1, 'each', null, null],
  ];
  const PLAIN =
    'Item,Qty,Unit,Where,Best by\nCrème d’Épinards,2.5,kg,Garage/Shelf 2,3/14/2027\n"Chili, hot","1,200",cans,Pantry,1/2/2028\nRadio,,,,\n';
  const rows = (a, b) =>
    `Crème d’Épinards;2,5;kg;Garage/Shelf 2;${a}\nChili, hot;1.200;cans;Pantry;${b}\nRadio;;;;\n`;

  test.each(
    Object.entries({
      plain: PLAIN,
      'under a title, with blank rows and a total': `Our supplies,,\nupdated 12/1/2026\n\n${PLAIN.replace('Radio', ',,,,\nRadio')}Total,1203.5,,,\n`,
      'with a byte-order mark and CRLF': `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`,
      'with bare CR': PLAIN.replaceAll('\n', '\r'),
      'with spaces after commas': PLAIN.replace(',"1,200"', ', "1,200"').replace(
        'Item,Qty',
        'ITEM , qty',
      ),
      'in UTF-16': Buffer.from(`\uFEFF${PLAIN}`, 'utf16le'),
      'in UTF-16 with no mark, big end first': Buffer.from(PLAIN, 'utf16le').swap16(),
      'in Windows-1252': Buffer.from(PLAIN.replace('’', '\u0092'), 'latin1'),
      'in German': `sep=;\nArtikel;Menge;Einheit;Lagerort;MHD\n${rows('14.03.2027', '02.01.2028')}`,
      'in French': `Produit;Quantité;Unité;Emplacement;Date de péremption\n${rows('14 mars 2027', '2 janv. 2028')}`,
      'in Spanish': `Artículo;Cantidad;Unidad;Ubicación;Caducidad\n${rows('14 de marzo de 2027', '2 de enero de 2028')}`,
      'pasted, with no header': rows('2027-03-14', '2028-01-02').replaceAll(';', '\t'),
      'as XLSX, behind a sheet of remarks': workbook({
        About: [['Kept by the door']],
        Stock: [
          ['Product name', 'Current quantity', 'UoM', 'Storage location', 'Expiry (best before)'],
          ['Crème d’Épinards', 2.5, 'KG', 'Garage / Shelf 2', new Date('2027-03-14')],
          ['Chili, hot', 1200, 'Can', 'Pantry', new Date('2028-01-02')],
          ['Radio', '', '', '', 'n/a'],
        ],
      }),
    }),
  )('%s', async (_, contents) => {
    const sheet = await sheetOf(contents);
    expect(sheet).toMatchObject({ problems: [], needsDateOrder: false });
    expect(brief(sheet)).toEqual(EXPECTED);
  });
});

test.each(
  Object.entries({
    '03/2028': '2028-03-31',
    '2/28': '2028-02-29',
    'Aug-27': '2027-08-31',
    'Sept 2027': '2027-09-30',
    '1st Aug 2027': '2027-08-01',
    '2027 Aug 1': '2027-08-01',
    '01-Aug-27': '2027-08-01',
    'Monday, March 1, 2027': '2027-03-01',
    '1. März 2027': '2027-03-01',
    '2027-03-01T23:30:00-10:00': '2027-03-01',
    '3/1/27 12:00 AM': '2027-03-01',
    '20270301': '2027-03-01',
    '46447': '2027-03-01',
    '2030': '2030-12-31',
    'Aug 27': null,
    '2/30/2027': null,
    soon: null,
  }),
)('the date %s is %s', (text, date) => expect(parseDate(text, 'mdy')).toBe(date));

test.each([
  ['1,5', 1.5, 'each'],
  ['10,000', 10_000, 'each'],
  ['1 1/2 gal', 1.5, 'gallons'],
  ['½', 0.5, 'each'],
  ['$300', 300, 'dollars'],
  ['x3', 3, 'each'],
  ['2 x 5 gal', 2, '5 gal'],
  ['2 dozen', 24, 'each'],
])('the quantity %s is %d %s', async (text, quantity, unit) => {
  expect((await sheetOf(`Name,Qty\nThing,"${text}"\n`)).items).toMatchObject([{ quantity, unit }]);
});

test('dates that read both ways are asked about, unless something else in the file settles them', async () => {
  const body = 'Rice,03/04/2027,25/12/2026\nBeans,05/06/2027,\n';
  expect((await sheetOf('Name,Expires\nRice,03/04/2027\nBeans,05/06/2027\n')).needsDateOrder).toBe(
    true,
  );
  expect((await sheetOf('Name,Expires\nRice,13/04/2027\nBeans,05/16/2027\n')).needsDateOrder).toBe(
    true,
  );
  expect((await sheetOf(`Name,Expires,Bought\n${body}`)).items[0].expiresOn).toBe('2027-04-03');
  expect((await sheetOf('Name,Expires (DD/MM/YYYY)\nRice,03/04/2027\n')).items[0].expiresOn).toBe(
    '2027-04-03',
  );
});

test('a number that reads both ways is reported until the user says which', async () => {
  const file = 'Name;Menge\nReis;1.500\nMehl;2\n';
  expect((await sheetOf(file)).problems).toEqual([
    { row: 2, message: expect.stringContaining('"1.500"') },
  ]);
  expect((await sheetOf(file, { mark: ',' })).items[0].quantity).toBe(1500);
});

test('a purchase date or reorder level is never the expiry or the quantity', async () => {
  const file =
    'Item,Reorder qty,Qty needed,Amount paid,Quantity (min),Purchase date,Warranty expires,Date\nRice,5,6,7,8,2026-01-01,2026-02-02,2026-03-03\n';
  expect(await itemsOf(file)).toEqual([['Rice', 1, 'each', null, null]]);
});

test.each([
  ['Item #,Description,Units\n1,Corn,12\n2,Total,12\n', [12, 'each', null]],
  ['Item,# of cans,Oz per can,Best if used by\nCorn,12,15,Mar-27\n', [12, 'cans', '2027-03-31']],
  [
    'Product,Weight (lbs),Exp month,Exp year\nCorn,25,3,2027\nTOTAL FOOD,25,,\n',
    [25, 'lbs', '2027-03-31'],
  ],
  ['Name,Qty,Unit,Notes\nCorn,12 (15 oz),cans,"Sweet" kind\n', [12, 'cans', null]],
  ['| Item | Qty |\n|---|---|\n| Corn | １２ |\n', [12, 'each', null]],
])('headings are checked against their cells: %j', async (file, [quantity, unit, date]) => {
  expect(await itemsOf(file)).toEqual([['Corn', quantity, unit, null, date]]);
});

test('nothing that might matter is dropped in silence', async () => {
  const { doubts } = await sheetOf('Item,Tally,Date,Price\nRice,4,2027-03-01,2.50\n');
  expect(doubts).toEqual([expect.stringContaining('"Tally"'), expect.stringContaining('"Date"')]);
  const sideBySide = await sheetOf('Item,Qty,,Item,Qty\nRice,1,,Peas,2\n');
  expect(sideBySide.doubts).toEqual([expect.stringContaining('second list')]);
});

test('headings in an unknown language are left for the user to map', async () => {
  const file = '品名,数量\n米,3\n水,4\n';
  expect(await sheetOf(file)).toMatchObject({ header: 0, columns: {}, items: [] });
  expect((await itemsOf(file, { columns: { name: 0, quantity: 1 } }))[1]).toEqual([
    '水',
    4,
    'each',
    null,
    null,
  ]);
});

test('a size column says what one unit holds, not how many there are', async () => {
  const { items } = await sheetOf('Item,Qty,Size,Unit\nWater,12,2,liters\n');
  expect(items).toMatchObject([
    { quantity: 12, unit: 'each', stated: { contents: { gallons: 0.528344 } } },
  ]);
});

test('each bad row is reported by its line in the file, and the rest are kept', async () => {
  const lines = [
    'Name,Qty,Unit,Notes,Expires',
    'WATER,,,,',
    'Rice,1,lbs,"two\nlines",',
    'Milk,-2,,,',
    'Oats,2-3,,,',
    'Tea,1,,,2027-02-30',
    'Salt,1,5,kg,,',
    ',4,,,',
    'Jam,2,,,',
  ];
  const { items, problems } = await sheetOf(`${lines.join('\n')}\n\nPrinted by Sam\n`);
  expect(items.map(({ name }) => name)).toEqual(['Rice', 'Jam']);
  expect(problems.map(({ row }) => row)).toEqual([2, 5, 6, 7, 8, 9, 12]);
});

describe('other tools', () => {
  const grocy = {
    stock: [{ product_id: 7, amount: 3, location_id: '2', best_before_date: '2999-12-31' }],
    products: [{ id: '7', name: 'Salt', qu_id_stock: 1 }],
    locations: [{ id: 2, name: 'Cellar' }],
    quantity_units: [{ id: 1, name: 'Pack' }],
  };
  const salt = (unit, place, date = null) => [['Salt', 3, unit, place, date]];

  test.each([
    [
      'Homebox',
      'HB.warranty_expires,HB.location,HB.name,HB.quantity,HB.archived\n2030-01-01,A / B,Salt,3,false\n,A,Old,1,true\n',
      salt('each', 'A / B'),
    ],
    [
      'Sortly',
      'Entry Name,Entry Type,Quantity,Min Level,Primary Folder,Subfolder-level1,Expiry Date\nB,Folder,,,A,,\nSalt,Item,3,9,A,B,28/08/2027 01:26PM\n',
      salt('each', 'A / B', '2027-08-28'),
    ],
    [
      'PrepTrack',
      'Name;Storage location;Quantity;Unit;BBD;Best before date (BBD) *;Minimum stock (optional)\nSalt;A;3;kg;28.08.2027;day;9\n',
      salt('kg', 'A', '2027-08-28'),
    ],
    [
      'Grocy stock',
      JSON.stringify([
        { product_id: '7', amount: '3', best_before_date: '2027-08-28', product: { name: 'Salt' } },
      ]),
      salt('each', null, '2027-08-28'),
    ],
    ['Grocy objects', JSON.stringify(grocy), salt('packs', 'Cellar')],
    [
      'a backup with no log',
      JSON.stringify({
        version: '1.0',
        inventory: [
          {
            name: 'Salt',
            quantity: 3,
            location: 'A',
            addedDate: '2026-01-01',
            expirationDate: '2027-08-28',
          },
        ],
      }),
      salt('each', 'A', '2027-08-28'),
    ],
  ])('%s', async (_, contents, expected) => expect(await itemsOf(contents)).toEqual(expected));
});

describe('a file that cannot be used gets one sentence', () => {
  const xlsx = workbook({ Stock: [['Name'], ['Rice']] });
  test.each([
    ['empty', () => ' \n', /empty/],
    [
      'a picture',
      () => Buffer.from('89504e470d0a1a0a0000000d49484452ff00ff01', 'hex'),
      /not a spreadsheet/,
    ],
    ['cut inside quotes', () => 'Name,Notes\nRice,"kept in', /cut short/],
    ['cut inside a row', () => bigCsv(5).slice(0, -20), /Line 6 stops partway/],
    ['cut JSON', () => '{"log": ["a', /cut short/],
    ['cut XLSX', () => xlsx.slice(0, -40), /cut short/],
    ['in a Cyrillic code page', () => Buffer.from('4e616d650ac3f0e5f7eae00a', 'hex'), /UTF-8/],
    ['over 20 MB', () => Buffer.alloc(21 * 2 ** 20, 'a'), /20 MB/],
    ['over 50,000 rows', () => `Name\n${'Rice\n'.repeat(50_001)}`, /50,000 rows/],
    [
      'over 100 MB unpacked',
      () => zipSync({ 'xl/workbook.xml': new Uint8Array(101 * 2 ** 20) }, { level: 1 }),
      /100 MB/,
    ],
    ['another kind of zip', () => zipSync({ 'content.xml': strToU8('<a/>') }), /not an XLSX/],
    ['a newer backup', () => '{"version": "2.0", "log": []}', /newer version/],
  ])('%s', async (_, contents, message) => {
    const error = await sheetOf(contents()).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
  });

  test('and nothing else is ever thrown', () => {
    const cell = fc.constantFrom(
      'Name',
      'Qty',
      'Expires',
      '"',
      ',',
      ';',
      '\n',
      '1',
      '3/4/27',
      'é',
      '{',
      '[',
      '/',
      '-',
    );
    const survives = (parts) =>
      sheetOf(parts.join('')).then(
        () => true,
        (error) => error instanceof InputError,
      );
    return fc.assert(fc.asyncProperty(fc.array(cell, { maxLength: 40, size: 'max' }), survives), {
      seed: 3,
      numRuns: 400,
    });
  });
});
