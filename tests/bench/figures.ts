export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 5);

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(Math.floor(values.length * share), values.length - 1)];

export const median = (values) => percentile(values, 0.5);

export const rounded = (value) => Number(value.toPrecision(3));

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
