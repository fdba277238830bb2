import { isApiError, RESEND_SECONDS, request, sendPhoneCode, westernDigits } from '@nikhaar/contract';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { keepInTab, keptInTab } from '../../data/in-tab';
import { siteQuery } from '../../data/site-query';
import { useT } from '../../language/use-t';

const SLOT = 'phone-code';

type Channel = 'sms' | 'whatsapp';

/** A number, and the code that was sent to it. */
export interface PhoneCode {
  phone: string;
  setPhone: (typed: string) => void;
  code: string;
  setCode: (typed: string) => void;
  /** How and when the latest code went. Undefined while the number is being typed. */
  sent: { via: Channel; at: number } | undefined;
  /** The site can send it by WhatsApp too. */
  hasChoice: boolean;
  send: (via?: Channel) => void;
  isSending: boolean;
  sendError: string | undefined;
  changeNumber: () => void;
}

/** A code went moments ago, and its answer was lost or the page was reloaded. */
function wasJustSent(error: unknown): boolean {
  const { retry_after = Number.POSITIVE_INFINITY }: { retry_after?: number } =
    (isApiError(error, 429) && error.extra) || {};
  return retry_after <= RESEND_SECONDS;
}

/** Chrome on Android offers to read the code from the SMS. Other browsers suggest it above the keyboard. */
function useCodeFromSms(sentAt: number | undefined, onCode: (code: string) => void): void {
  useEffect(() => {
    if (!sentAt || !('OTPCredential' in window)) return;
    const waiting = new AbortController();
    const options = { otp: { transport: ['sms'] }, signal: waiting.signal };
    navigator.credentials.get(options).then(
      (found) => found && 'code' in found && onCode(String(found.code)),
      // Somebody who declines types the code.
      () => {},
    );
    return () => waiting.abort();
  }, [sentAt, onCode]);
}

export function usePhoneCode(firstPhone = ''): PhoneCode {
  const t = useT();
  const channels = useQuery(siteQuery).data?.code_channels ?? [];
  const [phone, setPhone] = useState(firstPhone);
  const [code, setCode] = useState('');
  const [sent, setSent] = useState<PhoneCode['sent']>();
  useCodeFromSms(sent?.via === 'sms' ? sent.at : undefined, setCode);

  // A phone that is short of memory reloads the page while its user reads the SMS. Leaving the form forgets the step.
  useEffect(() => {
    const kept = keptInTab(SLOT);
    if (kept) {
      const step: Pick<PhoneCode, 'phone' | 'sent'> = JSON.parse(kept);
      setPhone(step.phone);
      setSent(step.sent);
    }
    return () => keepInTab(SLOT, null);
  }, []);

  const sending = useMutation({
    mutationFn: (via: Channel) =>
      request(sendPhoneCode, { body: { phone, via, language: t.language } }).catch((error: unknown) => {
        if (!wasJustSent(error)) throw error;
      }),
    onSuccess(_, via): void {
      setCode('');
      const step = { phone, sent: { via, at: Date.now() } };
      setSent(step.sent);
      keepInTab(SLOT, JSON.stringify(step));
    },
  });

  return {
    phone,
    setPhone,
    code,
    setCode: (typed) => setCode(westernDigits(typed).replace(/\D/g, '').slice(0, 6)),
    sent,
    hasChoice: channels.length > 1,
    send: (via = channels[0] as Channel) => sending.mutate(via),
    isSending: sending.isPending,
    sendError: sending.error ? t.error(sending.error) : undefined,
    changeNumber(): void {
      sending.reset();
      setCode('');
      setSent(undefined);
      keepInTab(SLOT, null);
    },
  };
}
