import type { Request, Response } from 'express';
import * as z from 'zod';
import { guideById } from '@shared/library/guides';
import type { LibraryItem } from '@shared/library/item';
import { requireAccess } from '@server/billing/access';
import type { Context } from '@server/context';
import { INERT_HEADERS, sendStoredFile } from '@server/files/disk';
import { HttpError, parse } from '@server/http/errors';
import { route } from '@server/http/route';
import { countDownload, findItem, libraryFolder } from './library';

/** A transfer that has begun runs to its end, and one that resumes asks for a new link. */
export const LINK_LIFE_MS = 15 * 60_000;

const PURPOSE = 'library-link';
const BAD_LINK = new HttpError(403, 'bad-link', 'This download link is not valid.');

const Wanted = z.object({ contentId: z.string('Say which item, as contentId.').max(200) });
const Signed = z.object({
  id: z.string(),
  user: z.string(),
  expires: z.string(),
  signature: z.string(),
});

const claimOf = ({ id, user, expires }: Omit<z.infer<typeof Signed>, 'signature'>) =>
  JSON.stringify([id, user, expires]);

/** The link stands in for the cookie, so the plan of whoever it was given to is checked again at each use. */
async function itemBehind(context: Context, { params, query }: Request) {
  const link = Signed.safeParse({ ...query, id: params.id }).data;
  if (!link || !context.secret.verify(PURPOSE, claimOf(link), link.signature)) throw BAD_LINK;
  if (Number(link.expires) <= context.now())
    throw new HttpError(403, 'link-expired', 'This download link has expired.');
  const holder = await context.db
    .selectFrom('members')
    .innerJoin('users', 'users.id', 'members.user_id')
    .select(['household_id', 'is_admin'])
    .where('user_id', '=', link.user)
    .executeTakeFirst();
  if (holder === undefined) throw BAD_LINK;
  await requireAccess(
    context,
    { householdId: holder.household_id, isAdmin: holder.is_admin === 1 },
    'pack',
  );
  return findItem(context, link.id);
}

function sendGuide(
  req: Request,
  res: Response,
  { filename, sha256 }: LibraryItem,
  markdown: string,
) {
  const bytes = Buffer.from(markdown);
  const ranges = req.range(bytes.length, { combine: true });
  if (ranges === -1) {
    res.set('Content-Range', `bytes */${bytes.length}`);
    throw new HttpError(416, 'invalid', 'That range is outside the file.');
  }
  const range = Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined;
  res.attachment(filename).set({ ...INERT_HEADERS, 'Accept-Ranges': 'bytes', ETag: `"${sha256}"` });
  if (range)
    res.status(206).set('Content-Range', `bytes ${range.start}-${range.end}/${bytes.length}`);
  res.send(range ? bytes.subarray(range.start, range.end + 1) : bytes);
}

/** A download counts once its last byte has gone out, however many pieces it took. */
function sentLastByte(req: Request, res: Response, { fileSize }: LibraryItem) {
  const isToTheEnd = res.get('Content-Range')?.endsWith(`-${fileSize - 1}/${fileSize}`) === true;
  return req.method === 'GET' && res.writableEnded && (res.statusCode === 200 || isToTheEnd);
}

export const downloadRoutes = (context: Context) => [
  route('post', '/api/library/download-content', 'member', async ({ req, caller }) => {
    await requireAccess(context, caller, 'pack');
    const { id, filename } = await findItem(context, parse(Wanted, req.body).contentId);
    const terms = { user: caller.userId, expires: String(context.now() + LINK_LIFE_MS) };
    const signature = context.secret.sign(PURPOSE, claimOf({ id, ...terms }));
    const query = new URLSearchParams({ ...terms, signature }).toString();
    return { downloadUrl: `${context.baseUrl()}/api/library/files/${id}?${query}`, filename };
  }),

  route('get', '/api/library/files/:id', 'anyone', async ({ req, res }) => {
    const item = await itemBehind(context, req);
    const guide = guideById(item.id);
    if (guide) sendGuide(req, res, item, guide.markdown);
    else await sendStoredFile(res, libraryFolder(context), item.id, item.filename);
    if (sentLastByte(req, res, item)) await countDownload(context, item.id);
  }),
];
