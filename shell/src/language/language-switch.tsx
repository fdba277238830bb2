import { LANGUAGE_NAMES, LANGUAGES, tagOf } from '@nikhaar/contract';
import { color, Menu, media, radius, text, useT } from '@nikhaar/shared-ui';
import { Languages } from 'lucide-react';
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

const WideOnly = styled.span`
  display: contents;

  ${media.belowDesktop} {
    display: none;
  }
`;

/** For the wide header, which has no room for three names and no menu to hold them. */
export function LanguageMenu(): ReactNode {
  const t = useT();
  const addressOf = useSwitchAddress();
  const items = LANGUAGES.map((language) => ({
    label: LANGUAGE_NAMES[language],
    onSelect: () => location.assign(addressOf(language)),
  }));
  return (
    <WideOnly>
      <Menu label={t('Language')} items={items}>
        <Languages size={20} />
      </Menu>
    </WideOnly>
  );
}
