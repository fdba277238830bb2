import { dayOf, type NavigationLink, PRODUCT_NAME, TAGLINE } from '@nikhaar/contract';
import { Container, color, font, media, onDark, size, text, useT } from '@nikhaar/shared-ui';
import { siteQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { AtSign, Camera, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { LanguageSwitch } from '../language/language-switch';
import { Count } from '../navigation/count';
import { entriesOf, useLinks } from '../navigation/links';
import { Logo } from './logo';

const SOCIAL_ICONS = { Instagram: Camera, X: AtSign, YouTube: Play };

// Were it the scroll anchor, a page that loads after a reload would drag the view down with it.
const Band = styled.footer`
  ${onDark}
  overflow-anchor: none;
  padding-block: 56px 24px;
  background: ${color.night};
  color: ${color.onNight};
  font-size: ${text.small};

  li a {
    display: inline-flex;
    align-items: center;
    min-height: 31px;

    ${media.touch} {
      min-height: 44px;
    }
  }

  a:hover {
    color: ${color.surface};
    text-decoration: underline;
  }

  h2 {
    margin-bottom: 6px;
    color: ${color.marigold};
    font: 600 ${text.small} / 1.5 ${font.text};
    letter-spacing: 0;
  }

  @media print {
    display: none;
  }
`;

const Columns = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 32px ${size.gutter};

  ${media.tablet} {
    grid-template-columns: 1.7fr;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
`;

const Brand = styled.div`
  display: grid;
  align-content: start;
  justify-items: start;
  gap: 16px;

  p {
    max-width: 30ch;
    font-size: ${text.body};
  }

  ${media.phone} {
    grid-column: 1 / -1;
  }
`;

const Row = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 0 20px;
`;

const Social = styled.a`
  justify-content: center;
  width: 44px;
  height: 44px;
  border: 1px solid ${color.control};
  border-radius: 50%;
`;

const SmallPrint = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 4px 24px;
  margin-top: 32px;
  padding-top: 16px;
  border-top: 1px solid rgb(255 255 255 / 18%);
`;

function items(links: NavigationLink[]): ReactNode {
  return links.map((link) => (
    <li key={link.to}>
      <Link to={link.to}>
        {link.label}
        <Count link={link} />
      </Link>
    </li>
  ));
}

export function Footer(): ReactNode {
  const t = useT();
  const socialLinks = useQuery(siteQuery).data?.social_links ?? [];
  const links = useLinks('footer');
  const columns = entriesOf(links).flatMap(({ group }) => group ?? []);
  return (
    <Band>
      <Container>
        <Columns>
          <Brand>
            <Logo onDark />
            <p>{t(TAGLINE)}</p>
            <LanguageSwitch />
            {socialLinks.length > 0 && (
              <Row>
                {socialLinks.map(({ name, url }) => {
                  const Icon = SOCIAL_ICONS[name];
                  return (
                    <li key={name}>
                      <Social href={url} rel="noopener" aria-label={name}>
                        <Icon size={18} />
                      </Social>
                    </li>
                  );
                })}
              </Row>
            )}
          </Brand>
          {columns.map(({ label: heading, links }) => (
            <nav key={heading} aria-label={heading}>
              <h2>{heading}</h2>
              <ul>{items(links)}</ul>
            </nav>
          ))}
        </Columns>
        <SmallPrint>
          <p suppressHydrationWarning>{`© ${dayOf(Date.now()).slice(0, 4)} ${PRODUCT_NAME}`}</p>
          <Row>{items(links.filter(({ group }) => !group))}</Row>
        </SmallPrint>
      </Container>
    </Band>
  );
}
