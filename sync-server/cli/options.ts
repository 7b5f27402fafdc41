import { InvalidArgumentError, Option } from 'commander';
import { readSettings } from '@server/settings';

export const wholeNumber = (min: number, max: number) => (text: string) => {
  const value = /^\d+$/.test(text) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  throw new InvalidArgumentError(`Use a whole number from ${min} to ${max}.`);
};

export const dataOption = () => new Option('--data <dir>', 'the data folder (default: ./data)');

export interface ServerFlags {
  port?: number;
  host?: string;
  data?: string;
}

/** Flags win over the environment. */
export const settingsFrom = ({ port, host, data }: ServerFlags) =>
  readSettings({
    ...process.env,
    HOLDFAST_PORT: port?.toString() ?? process.env.HOLDFAST_PORT,
    HOLDFAST_HOST: host ?? process.env.HOLDFAST_HOST,
    HOLDFAST_DATA: data ?? process.env.HOLDFAST_DATA,
  });
