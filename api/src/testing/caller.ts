/** Calls the API over HTTP as one person, keeping their cookie as a browser would. */
export function createCaller(url, cookie = '') {
  async function send(method, path, body, headers = {}) {
    const isJson = body !== undefined && !(body instanceof FormData);
    const response = await fetch(url + path, {
      method,
      headers: { ...(isJson && { 'Content-Type': 'application/json' }), Cookie: caller.cookie, ...headers },
      body: isJson ? JSON.stringify(body) : body,
    });
    caller.cookie = response.headers.getSetCookie().at(-1)?.split(';')[0] ?? caller.cookie;
    const hasJson = response.headers.get('Content-Type')?.includes('json');
    const answer = await (hasJson ? response.json() : response.text());
    return { status: response.status, headers: response.headers, body: answer };
  }

  const caller = {
    cookie,
    send,
    get: (path, headers) => send('GET', path, undefined, headers),
    post: (path, body, headers) => send('POST', path, body, headers),
    put: (path, body, headers) => send('PUT', path, body, headers),
    delete: (path) => send('DELETE', path),
  };
  return caller;
}

/** The body of a call that is part of a test's set-up, and so must succeed. */
export async function ok(call) {
  const { status, body } = await call;
  if (status >= 300) throw new Error(`A set-up call answered ${status}: ${JSON.stringify(body)}`);
  return body;
}
