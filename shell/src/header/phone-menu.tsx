import { ButtonLink, color, media, screenHeight, shadow, size, useDismiss, useT } from '@nikhaar/shared-ui';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { ChevronDown, Menu } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Link, useLocation } from 'react-router';
import { styled } from 'styled-components';
import { LanguageSwitch } from '../language/language-switch';
import { Count } from '../navigation/count';
import { entriesOf, isCurrent, useLinks } from '../navigation/links';
import { useAuthAddress } from './account-links';

const NarrowOnly = styled.details`
  ${media.desktop} {
    display: none;
  }
`;

const Toggle = styled.summary`
  display: grid;
  place-items: center;
  width: 44px;
  height: 44px;
  border: 1px solid ${color.line};
  border-radius: 50%;
  background: ${color.surface};
  cursor: pointer;

  &::-webkit-details-marker {
    display: none;
  }
`;

const Panel = styled.nav`
  position: absolute;
  inset: calc(100% + 4px) 8px auto auto;
  width: min(374px, 100vw - 16px);
  max-height: calc(${screenHeight} - ${size.header} - 40px);
  padding: 16px 20px;
  overflow-y: auto;
  border: 1px solid ${color.line};
  border-radius: 20px;
  background: ${color.surface};
  box-shadow: ${shadow.overlay};

  li > a,
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    min-height: 48px;
    cursor: pointer;
  }

  [aria-current='true'] {
    color: ${color.plum};
    font-weight: 600;
  }

  details ul {
    padding-left: 16px;
    border-left: 2px solid ${color.line};
  }

  details[open] svg {
    transform: rotate(180deg);
  }

  > ul {
    margin-block: 8px;
  }
`;

/** Made of disclosures, so it works before any script has loaded. */
export function PhoneMenu(): ReactNode {
  const t = useT();
  const popup = useRef<HTMLDetailsElement>(null);
  const trigger = useRef<HTMLElement>(null);
  const [open, setOpen] = useState(false);
  const { user } = useSession();
  const { pathname } = useLocation();
  const authAddress = useAuthAddress();
  const entries = entriesOf(useLinks('header'));

  // It may have been opened before the scripts came.
  useEffect(() => setOpen(popup.current?.open ?? false), []);
  useDismiss(open, { popup, trigger }, () => popup.current?.removeAttribute('open'));

  return (
    <NarrowOnly
      ref={popup}
      suppressHydrationWarning
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <Toggle ref={trigger} role="button" aria-label={t('Menu')} aria-expanded={open}>
        <Menu size={20} />
      </Toggle>
      <Panel data-popup={open || undefined} aria-label={t('Menu')}>
        <LanguageSwitch />
        <ul>
          {entries.map(({ link, group }) => (
            <li key={link.to}>
              {group ? (
                <details>
                  <summary aria-current={isCurrent({ link, group }, pathname)}>
                    {group.label}
                    <ChevronDown size={18} />
                  </summary>
                  <ul>
                    {group.links.map(({ label, to }) => (
                      <li key={label}>
                        <Link to={to}>{label}</Link>
                      </li>
                    ))}
                  </ul>
                </details>
              ) : (
                <Link to={link.to} aria-current={isCurrent({ link, group }, pathname)}>
                  {link.label}
                  <Count link={link} />
                </Link>
              )}
            </li>
          ))}
        </ul>
        {!user && (
          <ButtonLink fullWidth to={authAddress('register')}>
            {t('Sign Up')}
          </ButtonLink>
        )}
      </Panel>
    </NarrowOnly>
  );
}
