import { getDemoCode, RESEND_SECONDS } from '@nikhaar/contract';
import { useQuery } from '@tanstack/react-query';
import { Timer } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { Button } from '../../actions/button';
import { apiQuery } from '../../data/api-query';
import { siteQuery } from '../../data/site-query';
import { Notice } from '../../feedback/notice';
import { controlStyles } from '../../forms/control-styles';
import { Field } from '../../forms/field';
import { OneTimeCodeField } from '../../forms/one-time-code-field';
import { useT } from '../../language/use-t';
import { Muted } from '../../layout/typography';
import { color, text } from '../../theme/tokens';
import type { PhoneCode } from './use-phone-code';

const NumberBox = styled.div`
  position: relative;

  input {
    ${controlStyles}
    padding-left: 66px;
    font-weight: 600;
  }

  > span {
    position: absolute;
    top: 12px;
    left: 14px;
    padding-right: 12px;
    border-right: 1px solid ${color.line};
    color: ${color.muted};
    line-height: 24px;
    pointer-events: none;
  }

  button {
    position: absolute;
    inset: 0 0 0 auto;
    padding: 0 14px;
    color: ${color.rani};
    font-size: ${text.small};
    font-weight: 600;
  }
`;

const Again = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  min-height: 36px;

  > svg {
    color: ${color.pending};
  }
`;

function Resend({ state, sentAt }: { state: PhoneCode; sentAt: number }): ReactNode {
  const t = useT();
  const [now, setNow] = useState(sentAt);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);

  const seconds = RESEND_SECONDS - Math.floor((now - sentAt) / 1000);
  if (seconds > 0) {
    return (
      <Again>
        <Timer size={18} />
        <Muted>
          {t('No code? Send again in {seconds, plural, one {# second} other {# seconds}}', { seconds })}
        </Muted>
      </Again>
    );
  }
  return (
    <Again>
      <Button variant="outline" size="small" disabled={state.isSending} onClick={() => state.send()}>
        {t('Send Again')}
      </Button>
      {state.hasChoice && (
        <Button
          variant="outline"
          size="small"
          disabled={state.isSending}
          onClick={() => state.send('whatsapp')}
        >
          {t('Send on WhatsApp')}
        </Button>
      )}
    </Again>
  );
}

function DemoCode({ number }: { number: string }): ReactNode {
  const t = useT();
  const { data } = useQuery({ ...apiQuery(getDemoCode, { query: { number } }), staleTime: 0, gcTime: 0 });
  return data && <Notice>{t('This demo sends nothing. Your code is {code}.', data)}</Notice>;
}

interface PhoneCodeFieldsProps {
  state: PhoneCode;
  codeError?: string;
  /** The code was right, so only the number stays on show. */
  isAccepted?: boolean;
  autoFocus?: boolean;
}

/** The number and, once a code has gone to it, the code. The form around them has the button. */
export function PhoneCodeFields({
  state,
  codeError,
  isAccepted,
  autoFocus,
}: PhoneCodeFieldsProps): ReactNode {
  const t = useT();
  const { phone, code, sent, sendError } = state;
  const isDemo = useQuery(siteQuery).data?.demo;
  const number = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (autoFocus) number.current?.focus({ preventScroll: true });
  }, [autoFocus]);

  function changeNumber(): void {
    state.changeNumber();
    number.current?.focus();
  }

  return (
    <>
      <Field label={t('Mobile number')} error={sendError}>
        {(control) => (
          <NumberBox>
            <span>+91</span>
            <input
              {...control}
              ref={number}
              type="tel"
              name="phone"
              autoComplete="tel-national"
              readOnly={sent !== undefined || state.isSending}
              value={phone}
              onChange={({ target }) => state.setPhone(target.value)}
            />
            {sent && (
              <button type="button" onClick={changeNumber}>
                {t('Change number')}
              </button>
            )}
          </NumberBox>
        )}
      </Field>
      {sent && !isAccepted && (
        <>
          <OneTimeCodeField
            label={sent.via === 'sms' ? t('6-digit code from the SMS') : t('6-digit code from WhatsApp')}
            hint={sent.via === 'whatsapp' && t('If you once sent us STOP on WhatsApp, send START first.')}
            autoFocus
            value={code}
            error={codeError}
            onChange={({ target }) => state.setCode(target.value)}
          />
          <Resend key={sent.at} state={state} sentAt={sent.at} />
          {isDemo && <DemoCode key={-sent.at} number={phone} />}
        </>
      )}
    </>
  );
}
