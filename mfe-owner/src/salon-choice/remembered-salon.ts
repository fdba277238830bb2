import { SALON_COOKIE } from '@nikhaar/contract';

const YEAR_SECONDS = 365 * 86_400;

export function rememberedSalonId(): number | undefined {
  return Number(new RegExp(`\\b${SALON_COOKIE}=(\\d+)`).exec(document.cookie)?.[1]) || undefined;
}

export function rememberSalonId(id: number): void {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing on the iPhones that the site supports
  document.cookie = `${SALON_COOKIE}=${id}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
}
