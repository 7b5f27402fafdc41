import { sql } from 'kysely';
import { adminRoutes } from './accounts/admin';
import { accountRoutes } from './accounts/routes';
import type { Context } from './context';
import { route, type Route } from './http/route';

export const allRoutes = (context: Context): Route[] => [
  route('get', '/healthz', 'anyone', async () => {
    await sql`select 1`.execute(context.db);
    return { status: 'ok' };
  }),
  ...accountRoutes(context),
  ...adminRoutes(context),
];
