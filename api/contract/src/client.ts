import { ApiError, type ErrorBody } from './api-error';
import type { Call, CallArgs, CallOutput } from './call';
import { abortAfter, timeLimitOf } from './time-limit';

/** Sends a request to a path of the API, and gives up when `init.signal` aborts. In a browser this is plain `fetch`. */
export type Transport = (path: string, init: RequestInit) => Promise<Response>;

export type Client = <C extends Call>(call: C, ...args: CallArgs<C>) => Promise<CallOutput<C>>;

interface LooseInput {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  headers?: Record<string, unknown>;
  body?: unknown;
  file?: Blob;
}

function givenEntries(values: Record<string, unknown> = {}): [string, string][] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined && value !== null && value !== '')
    .map(([name, value]) => [name, String(value)]);
}

export function addressOf<C extends Call>(call: C, ...[input]: CallArgs<C>): string {
  const { params, query }: LooseInput = input ?? {};
  const path = call.path.replace(/:(\w+)/g, (_, name: string) => encodeURIComponent(String(params?.[name])));
  const search = new URLSearchParams(givenEntries(query)).toString();
  return search ? `${path}?${search}` : path;
}

function bodyOf(call: Call, { body = {}, file }: LooseInput): FormData | string | undefined {
  const json = call.body && JSON.stringify(body);
  if (!call.upload) return json;

  const form = new FormData();
  if (json) form.set('options', json);
  if (file) form.set(call.upload.field, file);
  return form;
}

function unreachable(): ApiError {
  const message = 'We could not reach the server. Check your connection and try again.';
  return new ApiError(0, { code: 'unreachable', message });
}

const SILENT = 'The server is not answering. Please try again in a moment.';

async function refusalOf(response: Response): Promise<ApiError> {
  const body = (await response.json().catch(() => null)) as Partial<ErrorBody> | null;
  const { message = SILENT, code = 'unknown', errors, ...extra } = body ?? {};
  return new ApiError(response.status, { message, code, errors }, extra);
}

export function createClient(transport: Transport): Client {
  async function send(call: Call, input: LooseInput, signal: AbortSignal): Promise<unknown> {
    const headers = new Headers(givenEntries(input.headers));
    const body = bodyOf(call, input);
    if (typeof body === 'string') headers.set('Content-Type', 'application/json');

    const response = await transport(addressOf(call, input), {
      method: call.method,
      headers,
      body,
      signal,
    }).catch(() => Promise.reject(unreachable()));
    if (!response.ok) throw await refusalOf(response);
    if (!call.output) return undefined;

    const answer: unknown = await response.json().catch(() => Promise.reject(unreachable()));
    return call.paged ? { items: answer, total: Number(response.headers.get('X-Total-Count')) } : answer;
  }
  const sendInTime = (call: Call, input: LooseInput = {}): Promise<unknown> =>
    abortAfter(timeLimitOf(call, input.file), (signal) => send(call, input, signal));
  // The server passes every answer through the call's output schema, which is what makes this type true.
  return sendInTime as Client;
}

/** Calls the API of the page's own origin. */
export const request: Client = createClient((path, init) => fetch(path, init));
