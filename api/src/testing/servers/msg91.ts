import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onLoopback } from './on-loopback';

/** A stand-in for MSG91. Each template's id is its name, and `sent` lists `{ template, ...variables }`. */
export async function startMsg91() {
  const sent = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    if (pathname === '/api/validate.php')
      return response.end(searchParams.get('authkey') === 'test-key' ? 'Valid' : '201');
    const { template_id, recipients } = await json(request);
    sent.push({ template: template_id, ...recipients[0] });
    response.end('{"type":"success"}');
  });
  const env = {
    MSG91_URL: `http://${await onLoopback(server)}/api/v5/flow`,
    MSG91_AUTH_KEY: 'test-key',
    MSG91_LINK_TEMPLATES: 'confirmed=confirmed,moved=moved,cancelled=cancelled,reminder=reminder,bill=bill',
    MSG91_CODE_TEMPLATES: 'en=code,hi=code-hi',
    PUBLIC_URL: 'https://salons.example',
  };
  return { sent, env, close: () => void server.close() };
}
