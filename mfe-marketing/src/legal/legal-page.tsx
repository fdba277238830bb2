import { type Day, PRODUCT_NAME, paths } from '@nikhaar/contract';
import { formatDay, Muted, Sections } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { OperatorAddress } from '../contact/operator-address';
import { Article, type Chapters } from '../kit/article';
import { Intro } from '../kit/intro';
import { contentQuery } from '../kit/operator-content';

interface LegalPageProps {
  title: string;
  summary: string;
  path: string;
  updated: Day;
  chapters: Chapters;
}

export function LegalPage({ title, summary, path, updated, chapters }: LegalPageProps): ReactNode {
  const operator = useQuery(contentQuery).data?.operator;
  const reachUs = (
    <>
      <p>
        Send a question or a complaint through the <Link to={paths.contact}>contact form</Link>, and keep the
        reference number that it gives you. {operator && `${PRODUCT_NAME} is run by:`}
      </p>
      {operator && <OperatorAddress operator={operator} />}
    </>
  );

  return (
    <Sections>
      <PageMeta title={title} description={summary} canonical={path} />
      <Intro eyebrow="Legal" title={title} lead={summary}>
        <Muted>Last updated {formatDay(updated, 'd MMM yyyy')}</Muted>
      </Intro>
      <Article chapters={{ ...chapters, 'How to reach us': reachUs }} />
    </Sections>
  );
}
