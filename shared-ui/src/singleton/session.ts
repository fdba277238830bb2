import type { User } from '@nikhaar/contract';
import { createContext, use } from 'react';

export interface Session {
  /** Null when nobody is signed in, and while the user could not be loaded. */
  user: User | null;
  signOut: () => Promise<void>;
  /** Tells the shell that the signed-in user's details changed. */
  setUser: (user: User) => void;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession needs the shell around it.');
  return session;
}
