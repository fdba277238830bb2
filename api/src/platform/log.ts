import type { Context } from 'koa';
import { type DestinationStream, type Logger, pino } from 'pino';

const FILE_PATH = /^\/(assets|remotes|images|fonts|uploads)\//;
/** A short number or lower-case words, with perhaps a file's ending. No token looks like that. */
const PLAIN_PART = /^(\d{0,9}|[a-z]{1,15}(-[a-z]{1,15})*)(\.[a-z]{2,11})?$/;
const LONGEST_TEXT = 1000;
const DEEPEST_CAUSE = 3;

/** Keeps only the parts that are known to be harmless, so that a new kind of link is hidden too. */
function loggablePath(address: unknown): string {
  const [path = ''] = String(address).slice(0, LONGEST_TEXT).split(/[?#]/);
  if (FILE_PATH.test(path)) return path;
  return path
    .split('/')
    .map((part) => (PLAIN_PART.test(part) ? part : '*'))
    .join('/');
}

/** Drivers and clients hang whole queries and requests on their errors, so fields are picked one by one. */
function loggableError(error: unknown, depth = 0): object {
  const { name, message, code, stack, cause, sqlState, nativeError } = Object(error);
  const text = String(message ?? error).replace(/(:\/\/)[^\s/]+@/g, '$1*@');
  // MySQL quotes the value that it refused.
  const quotesValues = sqlState !== undefined || nativeError !== undefined;
  return {
    type: name,
    message: (quotesValues ? text.replace(/'.*'/s, "'*'") : text).slice(0, LONGEST_TEXT),
    code: code ?? nativeError?.code,
    stack: String(stack)
      .replace(message, '')
      .match(/^ +at .*/gm)
      ?.join('\n'),
    cause: cause && depth < DEEPEST_CAUSE ? loggableError(cause, depth + 1) : undefined,
  };
}

/** Writes JSON lines, with secrets taken out of whatever is logged as `err` or `path`. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      formatters: { level: (label) => ({ level: label }) },
      timestamp: pino.stdTimeFunctions.isoTime,
      serializers: { err: (error) => loggableError(error), path: loggablePath },
    },
    destination,
  );
}

/** The log that names this request's id, where the server gave it one. */
export function logOf(ctx: Context, log: Logger): Logger {
  return ctx.state.log ?? log;
}
