// What a server and a rendering process say to each other. All of it travels as JSON.

/** One page of a remote, without its code. */
export interface PageRoute {
  /** Also the name of the chunk that holds the page. */
  id: string;
  path: string;
  /** Fixed addresses of this page. */
  sitemap?: readonly string[];
  /** It is private, and still comes whole from the server. */
  prerendered?: boolean;
}

/** Sources by their path within a build, such as `server/entry.cjs`. */
export type ServerFiles = Record<string, string>;

export type Task =
  | { kind: 'start'; label: string; files: ServerFiles }
  | { kind: 'load'; path: string }
  | { kind: 'render'; request: unknown };

export interface SentError {
  name: string;
  message: string;
  stack?: string;
  /** Of a call that was refused. */
  status?: number;
}

/** A reply without an id is an error that no task was waiting for. */
export interface Reply {
  id?: number;
  result?: unknown;
  error?: SentError;
}

/** The file descriptor on which the watchdog says why it ended the process. */
export const LAST_WORDS_FD = 4;

export function toSend(error: unknown): SentError {
  if (!(error instanceof Error)) return { name: 'Error', message: String(error) };
  const { name, message, stack, status } = error as SentError;
  return { name, message, stack, status };
}

export function received({ name, message, stack = '', status }: SentError): Error {
  return Object.assign(new Error(message), { name, stack, status });
}
