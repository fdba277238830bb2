// A session has lapsed when the server has ended it and the page still shows its user. Until somebody signs in
// or gives up, the page's reads wait, because a read that failed would replace an open form with an error.
import { type Client, isApiError, request } from '@nikhaar/contract';
import { frameCalls } from '@nikhaar/shared-ui/data';
import { create } from 'zustand';

interface Lapse {
  isLapsed: boolean;
  /** Goes up when another user takes over a lapsed session's page, which then starts afresh. */
  handovers: number;
}

export const useLapse = create<Lapse>(() => ({ isLapsed: false, handovers: 0 }));

let waiting: ((isSameUser: boolean) => void)[] = [];

export function isSignedOut(error: unknown): boolean {
  return isApiError(error, 401) && error.code === 'signed_out';
}

export function noteLapse(): void {
  useLapse.setState({ isLapsed: true });
}

export function endLapse(outcome: 'same user' | 'other user' | 'nobody'): void {
  useLapse.setState(({ handovers }) => ({
    isLapsed: false,
    handovers: handovers + Number(outcome === 'other user'),
  }));
  for (const resume of waiting) resume(outcome === 'same user');
  waiting = [];
}

/** The client of the browser's queries. It repeats a read that met a lapse once the same user is back. */
export const patientClient: Client = (call, ...args) =>
  request(call, ...args).catch(async (error: unknown) => {
    if (!isSignedOut(error) || call.path === frameCalls.getUser.path) throw error;
    const isSameUser = new Promise<boolean>((resume) => waiting.push(resume));
    noteLapse();
    if (await isSameUser) return patientClient(call, ...args);
    throw error;
  });
