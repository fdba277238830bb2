import { paths } from '@nikhaar/contract';
import { ButtonLink, EmptyState, PageSection, Sections } from '@nikhaar/shared-ui';
import { PageMeta, shareImageOf } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { data, type LoaderFunctionArgs, type Params, useParams } from 'react-router';
import { Article, type Chapters } from '../kit/article';
import { Intro } from '../kit/intro';
import { GUIDES } from './catalogue';
import { GuideCards } from './guide-cards';
import { GUIDE_SLUGS, type GuideSlug } from './slugs';
import { DAY_CLOSE } from './texts/day-close';
import { GST } from './texts/gst';
import { NO_SHOWS } from './texts/no-shows';
import { PHOTOS } from './texts/photos';
import { PRICES } from './texts/prices';
import { REVIEWS } from './texts/reviews';
import { SEASON } from './texts/season';
import { SET_UP } from './texts/set-up';

const TEXTS: Record<GuideSlug, Chapters> = {
  'set-up-your-salon': SET_UP,
  'price-your-menu': PRICES,
  'close-the-day': DAY_CLOSE,
  'switch-gst-on': GST,
  'reduce-no-shows': NO_SHOWS,
  'wedding-and-festival-season': SEASON,
  'earn-and-answer-reviews': REVIEWS,
  'photograph-your-salon': PHOTOS,
};

function slugIn(params: Params): GuideSlug | undefined {
  return GUIDE_SLUGS.find((slug) => slug === params.slug);
}

export function loader({ params }: LoaderFunctionArgs): unknown {
  return data(null, { status: slugIn(params) ? 200 : 404 });
}

export function Component(): ReactNode {
  const slug = slugIn(useParams());
  if (!slug) return <GuideNotFound />;

  const { topic, title, summary, art } = GUIDES[slug];
  const place = GUIDE_SLUGS.indexOf(slug);
  const following = [...GUIDE_SLUGS, ...GUIDE_SLUGS].slice(place + 1, place + 4);
  return (
    <Sections>
      <PageMeta title={title} description={summary} canonical={paths.guide(slug)} image={shareImageOf(art)} />
      <Intro eyebrow={`Guide · ${topic}`} title={title} lead={summary} art={art} />
      <Article chapters={TEXTS[slug]} />
      <PageSection title="Read Next" link={{ label: 'All Guides', to: paths.resources }}>
        <GuideCards slugs={following} />
      </PageSection>
    </Sections>
  );
}

function GuideNotFound(): ReactNode {
  return (
    <Sections>
      <PageMeta title="Guide Not Found" noindex />
      <EmptyState titleAs="h1" title="Guide Not Found" text="The link may be wrong, or the guide has moved.">
        <ButtonLink to={paths.resources}>See All Guides</ButtonLink>
      </EmptyState>
    </Sections>
  );
}
