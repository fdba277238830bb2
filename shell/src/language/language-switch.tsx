import { LANGUAGE_NAMES, LANGUAGES, tagOf } from '@nikhaar/contract';
import { color, radius, text, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useSwitchAddress } from './choice';

const Group = styled.div`
  display: flex;
  width: fit-content;
  padding: 2px;
  border-radius: ${radius.pill};
  background: ${color.sand};

  && a {
    display: grid;
    place-items: center;
    min-height: 44px;
    padding: 0 14px;
    border-radius: inherit;
    color: ${color.ink};
    font-size: ${text.small};
    font-weight: 600;
  }

  && [aria-current='true'] {
    background: ${color.plum};
    color: ${color.surface};
  }
`;

/** Plain links, which work without scripts. Each loads the page afresh, so a page holds only one language. */
export function LanguageSwitch(): ReactNode {
  const t = useT();
  const addressOf = useSwitchAddress();
  return (
    <Group role="group" aria-label={t('Language')}>
      {LANGUAGES.map((language) => (
        <a
          key={language}
          href={addressOf(language)}
          rel="nofollow"
          lang={tagOf(language)}
          aria-current={language === t.language}
        >
          {LANGUAGE_NAMES[language]}
        </a>
      ))}
    </Group>
  );
}
