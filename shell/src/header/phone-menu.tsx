import { ButtonLink, color, IconButton, media, shadow, size } from '@nikhaar/shared-ui';
import { useSession } from '@nikhaar/shared-ui/singleton';
import { ChevronDown, Menu } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { Link, useLocation } from 'react-router';
import { styled } from 'styled-components';
import { useAuthAddress } from './account-links';
import { isCurrent, SITE_LINKS } from './site-links';

const NarrowOnly = styled.div`
  ${media.desktop} {
    display: none;
  }
`;

const Panel = styled.nav`
  inset: calc(${size.header} + 28px) 8px auto auto;
  width: min(374px, 100vw - 16px);
  max-height: calc(100dvh - ${size.header} - 40px);
  padding: 8px 20px 16px;
  border: 1px solid ${color.line};
  border-radius: 20px;
  background: ${color.surface};
  box-shadow: ${shadow.overlay};
  color: inherit;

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

  [open] svg {
    rotate: 180deg;
  }

  > ul {
    margin-bottom: 8px;
  }
`;

/** A popover and disclosures, so it works before any script has loaded. */
export function PhoneMenu(): ReactNode {
  const id = useId();
  const { user } = useSession();
  const { pathname } = useLocation();
  const authAddress = useAuthAddress();

  return (
    <NarrowOnly>
      <IconButton label="Menu" popoverTarget={id}>
        <Menu />
      </IconButton>
      <Panel id={id} popover="auto" aria-label="Menu">
        <ul>
          {SITE_LINKS.map((link) => (
            <li key={link.label}>
              {link.items ? (
                <details>
                  <summary aria-current={isCurrent(link, pathname)}>
                    {link.label}
                    <ChevronDown size={18} />
                  </summary>
                  <ul>
                    {link.items.map(({ label, to }) => (
                      <li key={label}>
                        <Link to={to}>{label}</Link>
                      </li>
                    ))}
                  </ul>
                </details>
              ) : (
                <Link to={link.to} aria-current={isCurrent(link, pathname)}>
                  {link.label}
                </Link>
              )}
            </li>
          ))}
        </ul>
        {!user && (
          <ButtonLink fullWidth to={authAddress('register')}>
            Sign Up
          </ButtonLink>
        )}
      </Panel>
    </NarrowOnly>
  );
}
