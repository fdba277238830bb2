import { randomUUID } from 'node:crypto';

/** The claims of a new person whose address Google once verified, and does not host. */
export function googlePerson(claims = {}) {
  const sub = randomUUID();
  return { sub, email: `${sub}@example.com`, email_verified: true, name: 'Asha Rao', ...claims };
}

/** Walks through a Google sign-in one request at a time, keeping cookies as a browser does. */
export function googleBrowser(siteUrl, cookies = new Map()) {
  async function send(address, init = {}) {
    const Cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
    const headers = { Cookie, 'Content-Type': 'application/json' };
    const response = await fetch(new URL(address, siteUrl), { ...init, headers, redirect: 'manual' });
    for (const line of response.headers.getSetCookie()) cookies.set(...line.split(';')[0].split('='));
    return response;
  }

  const browser = {
    cookies,
    start: (choices = {}) => send('/api/auth/google', { method: 'POST', body: JSON.stringify(choices) }),

    /** The address that the provider sends the browser back to. Without a person, consent is denied. */
    async consent(person, choices) {
      const { url } = await (await browser.start(choices)).json();
      const Cookie = person ? `provider_person=${encodeURIComponent(JSON.stringify(person))}` : '';
      const response = await fetch(url, { headers: { Cookie }, redirect: 'manual' });
      return new URL(response.headers.get('Location'));
    },

    /** The parameters of the sign-in page that the callback leads to. */
    async finish(callback) {
      const [path, query] = (await send(callback)).headers.get('Location').split('?');
      if (path !== '/auth') throw new Error(`The callback led to ${path}`);
      return Object.fromEntries(new URLSearchParams(query));
    },

    sendCode: (code) => send('/api/auth/google/code', { method: 'POST', body: JSON.stringify({ code }) }),

    async user() {
      const response = await send('/api/user');
      return response.ok ? response.json() : null;
    },

    async signIn(person, choices) {
      const page = await browser.finish(await browser.consent(person, choices));
      return { ...page, user: await browser.user() };
    },
  };
  return browser;
}
