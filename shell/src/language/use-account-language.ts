import { type Language, request, type User } from '@nikhaar/contract';
import { frameCalls } from '@nikhaar/shared-ui/data';
import { useEffect, useRef } from 'react';

/** Whoever signs in on a Hindi or Marathi page, or has no language yet and opens one, gets their messages in it. */
export function useAccountLanguage(user: User | null, language: Language): void {
  const firstId = useRef(user?.id).current;
  const [id, saved] = [user?.id, user?.language];
  useEffect(() => {
    if (!id || language === 'en' || saved === language || (saved && id === firstId)) return;
    // Nothing on the page depends on it, and the language switch saves it too.
    request(frameCalls.setLanguage, { body: { language } }).catch(() => {});
  }, [id, saved, firstId, language]);
}
