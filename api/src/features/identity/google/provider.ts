import type { Configuration, IDToken } from 'openid-client';
import type { GoogleSettings } from '../../../platform/config/config';

const TIMEOUT_SECONDS = 10;

/** The random values that tie Google's answer to one sign-in. */
export interface Secrets {
  state: string;
  nonce: string;
  verifier: string;
}

const discovered = new WeakMap<GoogleSettings, Configuration>();

// openid-client loads on first use, so a site without Google sign-in never pays for it.
async function discover(settings: GoogleSettings): Promise<Configuration> {
  const known = discovered.get(settings);
  if (known) return known;

  const { allowInsecureRequests, discovery, enableNonRepudiationChecks } = await import('openid-client');
  const { issuer, clientId, clientSecret } = settings;
  const provider = await discovery(issuer, clientId, clientSecret, undefined, {
    timeout: TIMEOUT_SECONDS,
    // Left to itself, the library trusts the connection and does not check the ID token's signature.
    execute: [enableNonRepudiationChecks, ...(issuer.protocol === 'http:' ? [allowInsecureRequests] : [])],
  });
  discovered.set(settings, provider);
  return provider;
}

export async function consentUrl(
  settings: GoogleSettings,
  callback: URL,
  { state, nonce, verifier }: Secrets,
): Promise<URL> {
  const { buildAuthorizationUrl, calculatePKCECodeChallenge } = await import('openid-client');
  return buildAuthorizationUrl(await discover(settings), {
    redirect_uri: callback.href,
    scope: 'openid email profile',
    prompt: 'select_account',
    state,
    nonce,
    code_challenge: await calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
  });
}

/** Trades the code in the callback's address for an ID token. It throws unless every check passes. */
export async function verifiedClaims(
  settings: GoogleSettings,
  callback: URL,
  { state, nonce, verifier }: Secrets,
): Promise<IDToken | undefined> {
  const { authorizationCodeGrant } = await import('openid-client');
  const tokens = await authorizationCodeGrant(await discover(settings), callback, {
    expectedState: state,
    expectedNonce: nonce,
    pkceCodeVerifier: verifier,
  });
  return tokens.claims();
}
