import { useQuery } from '@tanstack/react-query';
import { apiQuery } from './api-query';
import { frameCalls } from './frame-calls';

export const siteQuery = { ...apiQuery(frameCalls.getSite), staleTime: Number.POSITIVE_INFINITY };

/** Gives a function that turns a path of this site into a full address, the same on the server and in the browser. */
export function useFullAddress(): (path: string) => string {
  const origin = useQuery(siteQuery).data?.origin ?? '';
  return (path) => (path.startsWith('/') ? origin + path : path);
}

/** Whether the site can send SMS. No page promises one when it cannot. */
export function useSendsSms(): boolean {
  return useQuery(siteQuery).data?.sends_sms ?? false;
}

export function useSendsWhatsApp(): boolean {
  return useQuery(siteQuery).data?.sends_whatsapp ?? false;
}

/** Whether a number can be verified here, and so sign anybody in. */
export function useSendsCodes(): boolean {
  return Boolean(useQuery(siteQuery).data?.code_channels?.length);
}
