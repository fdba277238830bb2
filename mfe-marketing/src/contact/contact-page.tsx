import { PRODUCT_NAME, paths } from '@nikhaar/contract';
import { CardTitle, Container, color, media, Sections, TextLink } from '@nikhaar/shared-ui';
import { PageMeta, shareImageOf } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Intro } from '../kit/intro';
import { contentQuery } from '../kit/operator-content';
import { Help } from './help';
import { MessageCard } from './message-card';
import { OperatorAddress } from './operator-address';

export { loader } from '../kit/operator-content';

const LEAD = `Ask about a booking, your account or listing a salon on ${PRODUCT_NAME}. We reply by e-mail.`;

const SHORTCUTS = [
  {
    title: 'About a visit today?',
    detail: 'The salon can help sooner than we can. Its number is on your appointment.',
    link: 'Your Appointments',
    to: paths.myVisits,
  },
  {
    title: 'Want an answer now?',
    detail: 'Pending requests, cancelling, prices and reviews are all explained below.',
    link: 'Help Center',
    to: paths.help,
  },
  {
    title: 'Run a salon?',
    detail: 'Our guides cover setting up, pricing a menu and missed appointments.',
    link: 'Resources',
    to: paths.resources,
  },
];

const Columns = styled(Container)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 32px 72px;

  ${media.desktop} {
    grid-template-columns: minmax(0, 1fr) 384px;
  }
`;

const Shortcuts = styled.ul`
  li {
    display: grid;
    justify-items: start;
    gap: 8px;
    padding-block: 24px;
    color: ${color.muted};
  }

  li + li {
    border-top: 1px solid ${color.line};
  }

  h2 {
    color: ${color.ink};
  }
`;

export function Component(): ReactNode {
  const operator = useQuery(contentQuery).data?.operator;
  return (
    <Sections>
      <PageMeta
        title="Contact Us"
        description={LEAD}
        canonical={paths.contact}
        image={shareImageOf('salon-8')}
      />
      <Intro eyebrow="Contact" title="How Can We Help?" lead={LEAD} />
      <Columns>
        <MessageCard />
        <Shortcuts>
          {SHORTCUTS.map(({ title, detail, link, to }) => (
            <li key={title}>
              <CardTitle>{title}</CardTitle>
              <p>{detail}</p>
              <TextLink to={to}>
                {link}
                <ArrowRight />
              </TextLink>
            </li>
          ))}
          {operator && (
            <li>
              <CardTitle>Prefer to write?</CardTitle>
              <OperatorAddress operator={operator} />
            </li>
          )}
        </Shortcuts>
      </Columns>
      <Help />
    </Sections>
  );
}
