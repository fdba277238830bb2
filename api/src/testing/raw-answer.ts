import { createClient } from '@nikhaar/contract';

/** Sends a call through the contract's own client, and returns the answer as it came. */
export async function rawAnswer(api, { cookie }, call, input) {
  const answer = {};
  const send = createClient(async (path, init) => {
    init.headers.set('Cookie', cookie);
    const response = await fetch(api.url + path, { ...init, redirect: 'manual' });
    Object.assign(answer, { status: response.status, text: await response.text() });
    return Response.json({});
  });
  await send(call, input);
  return answer;
}
