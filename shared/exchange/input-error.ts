/** A file that cannot be used at all. The message is one sentence that names the cause. */
export class InputError extends Error {}
