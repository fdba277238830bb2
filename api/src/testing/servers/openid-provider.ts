import { OAuth2Server } from 'oauth2-mock-server';

/**
 * An OpenID provider on loopback, in Google's place. The cookie `provider_person` says who is signed in there,
 * as JSON claims for the ID token. Without that cookie, consent is denied.
 */
export async function startOpenIdProvider() {
  const server = new OAuth2Server();
  const claimsByCode = new Map();
  await server.issuer.keys.generate('RS256');
  await server.start(0, '127.0.0.1');
  server.issuer.url = `http://127.0.0.1:${server.address().port}`;

  server.service.on('beforeAuthorizeRedirect', ({ url: { searchParams } }, request) => {
    const [, person] = /provider_person=([^;]+)/.exec(request.headers.cookie ?? '') ?? [];
    if (person) {
      claimsByCode.set(searchParams.get('code'), JSON.parse(decodeURIComponent(person)));
    } else {
      searchParams.delete('code');
      searchParams.set('error', 'access_denied');
    }
  });
  server.service.on('beforeTokenSigning', (token, request) => {
    Object.assign(token.payload, claimsByCode.get(request.body.code));
  });

  return {
    service: server.service,
    settings: {
      GOOGLE_CLIENT_ID: 'test-client',
      GOOGLE_CLIENT_SECRET: 'test-secret',
      GOOGLE_ISSUER: server.issuer.url,
    },
    stop: () => server.stop(),
  };
}
