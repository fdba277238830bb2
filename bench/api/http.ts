import { Agent, type IncomingHttpHeaders, request } from 'node:http';
import { addressOf, type Call, type CallArgs, type CallOutput } from '@nikhaar/contract';

export const CONNECTIONS = 4;

// `fetch` would cost more than the quickest answers do, on the same cores.
const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });

/** One request, with the test that its answer must pass. */
export interface Ask {
  method: string;
  path: string;
  body?: string;
  cookie?: string;
  /** The answer's `ETag` goes back with the next request, as from a page that is left open. */
  watched?: { etag?: string };
  isRight: (answer: unknown) => boolean;
  /** Runs first, and is not timed. */
  before?: () => Promise<unknown>;
}

export function askFor<C extends Call>(
  call: C,
  input: CallArgs<C>[0],
  isRight: (answer: CallOutput<C>) => boolean,
  cookie?: string,
): Ask {
  const body = call.body && JSON.stringify((input as { body: unknown }).body);
  const path = addressOf(call, ...([input] as CallArgs<C>));
  return { method: call.method, path, body, cookie, isRight: isRight as Ask['isRight'] };
}

interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
}

function exchange({ hostname, port }: URL, { method, path, body, cookie, watched }: Ask): Promise<Answer> {
  const headers = {
    ...(watched?.etag && { 'if-none-match': watched.etag }),
    ...(cookie && { cookie }),
    ...(body && { 'content-type': 'application/json' }),
  };
  return new Promise((resolve, reject) => {
    request({ hostname, port, method, path, headers, agent }, (response) => {
      let text = '';
      response.setEncoding('utf8').on('error', reject);
      response.on('data', (chunk) => {
        text += chunk;
      });
      response.on('end', () =>
        resolve({ status: response.statusCode ?? 0, headers: response.headers, text }),
      );
    })
      .on('error', reject)
      .end(body);
  });
}

/** A refusal or a wrong answer ends the run, so that neither is ever timed. */
export async function send(url: URL, ask: Ask): Promise<Answer & { ms: number }> {
  await ask.before?.();
  const start = performance.now();
  const answer = await exchange(url, ask);
  const ms = performance.now() - start;

  const { status, headers, text } = answer;
  if (ask.watched) ask.watched.etag = headers.etag;
  if (ask.watched && status === 304) return { ...answer, ms };
  const total = headers['x-total-count'];
  if (
    status >= 300 ||
    !ask.isRight(total ? { items: JSON.parse(text), total: Number(total) } : JSON.parse(text))
  ) {
    throw new Error(`Wrong answer to ${ask.path}: ${status}, total ${total}, ${text.slice(0, 500)}`);
  }
  return { ...answer, ms };
}
