import * as contract from '@nikhaar/contract';

/** Some calls that only read, such as the desk's check for clashes, are posted too. */
const POSTED_READS = Object.values(contract)
  .filter((call) => call?.method === 'POST' && call.reads)
  .map(({ path }) => new RegExp(`^${path.replace(/:\w+/g, '[^/]+')}$`));

/** The browser's side of HTTP: it sends a page's calls to the test API with the cookie of whoever is at the screen. */
export function createNetwork(url, person) {
  const send = globalThis.fetch;
  const underWay = new Set();

  async function forward(path, init) {
    if (network.isDown) throw new TypeError('Failed to fetch');
    const headers = new Headers(init.headers);
    headers.set('Cookie', person.cookie);
    const response = await send(url + path, { ...init, headers });
    person.cookie = response.headers.getSetCookie().at(-1)?.split(';')[0] ?? person.cookie;

    const isRead = init.method === 'GET' || POSTED_READS.some((each) => each.test(path));
    if (isRead || !network.losesNextWrite) return response;
    network.losesNextWrite = false;
    return new Response('', { status: 504 });
  }

  const network = {
    /** No call gets through. */
    isDown: false,
    /** The API carries out the next write, but a gateway times out in place of its answer. */
    losesNextWrite: false,

    fetch(address, init) {
      // A test's own calls name the host.
      if (!String(address).startsWith('/')) return send(address, init);
      const answer = forward(address, init);
      underWay.add(answer);
      return answer;
    },
    settled: () => Promise.allSettled(underWay),
  };
  return network;
}
