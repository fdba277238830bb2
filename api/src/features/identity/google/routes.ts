import {
  ApiError,
  finishGoogleSignIn,
  finishGoogleWithCode,
  type GoogleOutcome,
  paths,
  startGoogleSignIn,
} from '@nikhaar/contract';
import { handle, type Route, type Scope } from '../../../platform/http/handle';
import { originOf } from '../../../platform/http/origin';
import { limitByAddress } from '../../../platform/throttle/limits';
import { presentSignedIn } from '../accounts/present-signed-in';
import { startSession } from '../sessions/session';
import { accountOf, googleIdentity } from './account-of';
import { awaitCode, passCodeStep } from './code-step';
import { type Choices, newSecrets, type PendingSignIn, savePending, takePending } from './pending';
import { consentUrl, verifiedClaims } from './provider';

const UNAVAILABLE = 'Google authentication is not available. Please try again later.';

type Ending = GoogleOutcome | 'needs_code';

function callbackUrl({ ctx, config }: Scope): URL {
  return new URL(finishGoogleSignIn.path, originOf({ config, ctx }));
}

/** The library's errors can carry tokens, so only their words are logged. */
function logFailure({ log }: Scope, failure: Error & { error?: string }): undefined {
  const cause = failure.cause instanceof Error ? failure.cause.message : failure.error;
  log.warn({ reason: failure.message, cause }, 'Google sign-in failed');
}

async function signIn(scope: Scope, answer: URL, pending: PendingSignIn): Promise<Ending> {
  const { google } = scope.config;
  if (answer.searchParams.get('error') === 'access_denied') return 'denied';

  const identity =
    google &&
    (await verifiedClaims(google, answer, pending)
      .then((claims) => googleIdentity.parse(claims))
      .catch((error) => logFailure(scope, error)));
  if (!identity) return 'failed';

  const account = await accountOf(scope.db, identity, pending.role, scope.now);
  if (typeof account === 'string') return account;
  if (account.totp_key) {
    await awaitCode(scope, account);
    return 'needs_code';
  }
  await startSession(scope, account);
  return 'signed_in';
}

/** The sign-in page announces the outcome or asks for the code, and follows `redirect` once somebody is signed in. */
function signInPage(ending: Ending, choices?: Choices): string {
  return paths.auth({
    ...(ending === 'needs_code' ? { step: 'code' } : { google: ending }),
    tab: 'login',
    role: choices?.role === 'salon_owner' ? choices.role : undefined,
    redirect: choices?.redirect ?? undefined,
  });
}

export const googleRoutes: Route[] = [
  handle(startGoogleSignIn, async (scope) => {
    const { google } = scope.config;
    if (!google) throw new ApiError(404, { code: 'google_not_configured', message: UNAVAILABLE });
    await limitByAddress(scope, 'google');

    const secrets = newSecrets();
    const url = await consentUrl(google, callbackUrl(scope), secrets).catch((error) =>
      logFailure(scope, error),
    );
    if (!url) throw new ApiError(503, { code: 'google_away', message: UNAVAILABLE });
    await savePending(scope, { ...secrets, ...scope.body });
    return { url: url.href };
  }),

  handle(finishGoogleSignIn, async (scope) => {
    const answer = new URL(scope.ctx.search, callbackUrl(scope));
    const pending = await takePending(scope, answer.searchParams.get('state'));
    return signInPage(pending ? await signIn(scope, answer, pending) : 'expired', pending);
  }),

  handle(finishGoogleWithCode, async (scope) => {
    const user = await passCodeStep(scope, scope.body.code);
    await startSession(scope, user);
    return presentSignedIn(scope, user);
  }),
];
