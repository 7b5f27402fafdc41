/** A name from a file must not steer the terminal. */
export const printable = (line: string) => line.replace(/\p{Cc}/gu, ' ');
