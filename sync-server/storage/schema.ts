import type { Kysely } from 'kysely';

/**
 * Each migration adds the tables that it creates. Queries run on SQLite and PostgreSQL alike,
 * so a time is a `bigint` of milliseconds and a flag is an `integer`.
 */
export interface Tables {}

export type Database = Kysely<Tables>;

export type Dialect = 'sqlite' | 'postgres';

export type Flag = 0 | 1;

export const flag = (value: boolean): Flag => (value ? 1 : 0);
