import { messageOf } from '@shared/text';

interface SystemError extends NodeJS.ErrnoException {
  address?: string;
  port?: number;
}

/** One sentence with the cause, never a stack trace. */
export function explainFailure(error: unknown): string {
  const {
    code,
    path = 'The path',
    address,
    port,
  }: Partial<SystemError> = error instanceof Error ? error : {};
  switch (code) {
    case 'ENOENT':
      return `${path} does not exist.`;
    case 'EISDIR':
      return `${path} is a folder, not a file.`;
    case 'EACCES':
      return `Permission to use ${port === undefined ? path : `port ${port}`} was denied.`;
    case 'ENOSPC':
      return 'The disk is full.';
    case 'EADDRINUSE':
      return `Port ${port} is already in use; choose another with --port.`;
    case 'EADDRNOTAVAIL':
      return `${address} is not an address of this machine; check --host or HOLDFAST_HOST.`;
    case 'ECONNREFUSED':
      return 'The database refused the connection; check DATABASE_URL.';
    default:
      return messageOf(error);
  }
}
