import { DAY_MS, paths, type User } from '@nikhaar/contract';
import { useT } from '@nikhaar/shared-ui';
import { useEffect } from 'react';
import { useLocation } from 'react-router';
import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { inviteIn } from '../session/access';

const HELD_MS = 30 * DAY_MS;

// It outlives the tab, as people open a friend's link in one sitting and register in another.
const useHeld = create<{ code?: string; until?: number }>()(
  persist(() => ({}), { name: 'nikhaar.invitation', storage: createJSONStorage(() => window.localStorage) }),
);

const release = (): unknown => useHeld.setState({}, true);

/** The code of the referral link that was last opened in this browser, until a customer has used it. */
export function useHeldCode(): string | undefined {
  return useHeld(({ code, until = 0 }) => (Date.now() < until ? code : undefined));
}

/** Holds a visitor's invitation wherever they wander, and accepts it once they are signed in as a customer. */
export function useHeldInvitation(user: User | null): void {
  const t = useT();
  const { pathname, search } = useLocation();
  const isSignIn = pathname === paths.auth();
  const query = new URLSearchParams(search);
  const offered = query.get('invite') ?? inviteIn(query.get('redirect'));
  const held = useHeldCode();
  const role = user?.role;

  useEffect(() => {
    if (!role && offered) useHeld.setState({ code: offered, until: Date.now() + HELD_MS });
  }, [role, offered]);

  useEffect(() => {
    if (role !== 'customer' || !held || isSignIn) return;
    // The page that a link leads to accepts it, and says how that went.
    if (offered) return void release();
    import('./accept-invitation')
      .then(({ acceptInvitation }) => acceptInvitation(t, held))
      // With no answer it stays held, and the next page load tries again.
      .then(release, () => {});
  }, [role, held, isSignIn, offered, t]);
}
