import { type OtherLanguage, tagOf } from '@nikhaar/contract';
import { color, text, useT } from '@nikhaar/shared-ui';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { OFFER_KEY, useSwitchAddress } from './choice';

/** Each is in the language that it offers, whose catalogue is not loaded. */
const OFFERS: Record<OtherLanguage, string> = { hi: 'हिन्दी में देखें', mr: 'मराठीत पहा' };

const Strip = styled.aside`
  display: flex;
  justify-content: center;
  gap: 24px;
  background: ${color.sand};
  font-size: ${text.small};

  a {
    padding-block: 12px;
    color: ${color.plum};
    text-decoration: underline;
  }

  @media print {
    display: none;
  }
`;

/** For a visitor who has not chosen yet. Either answer is a choice, and ends the offer. */
export function LanguageOffer(): ReactNode {
  const t = useT();
  const queryClient = useQueryClient();
  const [offer] = useState(() => queryClient.getQueryData<OtherLanguage>(OFFER_KEY));
  const addressOf = useSwitchAddress();
  return (
    offer && (
      <Strip aria-label={t('Language')}>
        <a href={addressOf(offer)} rel="nofollow" lang={tagOf(offer)}>
          <strong>{OFFERS[offer]}</strong>
        </a>
        <a href={addressOf('en')} rel="nofollow">
          {t('Stay in English')}
        </a>
      </Strip>
    )
  );
}
