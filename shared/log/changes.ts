const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Only the fields that differ, so that concurrent edits of other fields survive. */
export const changedFields = <Fields extends object>(before: Fields, wanted: Partial<Fields>) =>
  Object.fromEntries(
    Object.entries(wanted).filter(
      ([field, value]) => value !== undefined && !isSame(value, before[field as keyof Fields]),
    ),
  ) as Partial<Fields>;

export const isEmpty = (fields: object) =>
  Object.values(fields).every((value) => value === undefined);
