import * as z from 'zod';
import { CustomScenario, ScenarioDraft } from '@shared/scenarios/custom';
import type { Context } from '@server/context';
import { HttpError, notFound, parse } from '@server/http/errors';
import { route } from '@server/http/route';
import { randomId } from '@server/secret';

/** Every device keeps them all, in storage that holds a few megabytes. */
const MOST_SCENARIOS = 50;

const WithId = z.object({
  id: z.string().regex(/^[\w-]{1,100}$/, 'That is not the id of a scenario.'),
});

const noSuchScenario = () =>
  notFound('There is no such custom scenario. Built-in ones cannot be changed.');

async function listScenarios({ db }: Context) {
  const rows = await db
    .selectFrom('custom_scenarios')
    .select(['id', 'body'])
    .orderBy('created_at')
    .orderBy('id')
    .execute();
  return {
    scenarios: rows.map(({ id, body }) =>
      CustomScenario.parse({ ...(JSON.parse(body) as object), id }),
    ),
  };
}

/** Custom scenarios belong to the server, and every household gets them. Each route replies with the whole list. */
export const scenarioRoutes = (context: Context) => [
  route('get', '/api/scenarios', 'member', () => listScenarios(context)),

  route('post', '/api/scenarios', 'admin', async ({ req }) => {
    const body = JSON.stringify(parse(ScenarioDraft, req.body));
    if ((await listScenarios(context)).scenarios.length >= MOST_SCENARIOS) {
      throw new HttpError(
        409,
        'too-many',
        `A server can have up to ${MOST_SCENARIOS} custom scenarios.`,
      );
    }
    await context.db
      .insertInto('custom_scenarios')
      .values({ id: `custom-${randomId()}`, body, created_at: context.now() })
      .execute();
    return listScenarios(context);
  }),

  route('put', '/api/scenarios/:id', 'admin', async ({ req }) => {
    const body = JSON.stringify(parse(ScenarioDraft, req.body));
    const { numUpdatedRows } = await context.db
      .updateTable('custom_scenarios')
      .set({ body })
      .where('id', '=', parse(WithId, req.params).id)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw noSuchScenario();
    return listScenarios(context);
  }),

  route('delete', '/api/scenarios/:id', 'admin', async ({ req }) => {
    const { numDeletedRows } = await context.db
      .deleteFrom('custom_scenarios')
      .where('id', '=', parse(WithId, req.params).id)
      .executeTakeFirst();
    if (numDeletedRows === 0n) throw noSuchScenario();
    return listScenarios(context);
  }),
];
