const KB = 1024;
const MB = 1024 * KB;

/** Past any of these the answer is a quick refusal that names the limit, and nothing changes. */
export const LIMITS = {
  eventBytes: 64 * KB,
  nameLength: 200,
  noteLength: 20_000,
  quantity: 10_000_000,
  socketMessageBytes: 80 * MB,
  logBytes: 64 * MB,
  /** Lower than `logBytes`, so that edits made offline on other phones still fit. */
  logBytesForNewCommands: 56 * MB,
  pagesBytes: 4 * MB,
  requestBytes: 100 * KB,
  spreadsheetBytes: 20 * MB,
  spreadsheetUnzippedBytes: 100 * MB,
  spreadsheetRows: 50_000,
  backupBytes: 512 * MB,
  attachmentBytes: 25 * MB,
  householdAttachmentBytes: 2048 * MB,
  libraryFileBytes: 4096 * MB,
  locationDepth: 8,
  members: 20,
  commandLength: 2000,
  recordingBytes: 2 * MB,
} as const;

export const megabytes = (bytes: number) => `${Math.round(bytes / MB)} MB`;
