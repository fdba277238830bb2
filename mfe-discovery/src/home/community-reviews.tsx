import { listRecentReviews, paths, type ReviewWithSalon } from '@nikhaar/contract';
import { Avatar, Card, color, font, media, PageSection, Stars, text, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';

const Grid = styled.div`
  display: grid;
  gap: 12px;

  ${media.tablet} {
    grid-template-columns: repeat(3, 1fr);
    gap: 24px;
  }
`;

const Quote = styled(Card)`
  display: flex;
  flex-direction: column;
  gap: 14px;

  blockquote {
    display: -webkit-box;
    overflow: hidden;
    font: 400 ${text.lead} / 1.45 ${font.display};
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 5;
  }

  figcaption {
    display: flex;
    align-items: center;
    gap: 12px;
    margin-top: auto;
    font-size: ${text.small};
    overflow-wrap: anywhere;
  }

  a {
    display: block;
    min-height: 24px;
    color: ${color.muted};

    &:hover {
      text-decoration: underline;
    }
  }
`;

/** Left out until there is something to quote: the page is whole without it. */
export function CommunityReviews(): ReactNode {
  const t = useT();
  const { data: reviews } = useQuery(apiQuery(listRecentReviews));
  if (!reviews?.length) return null;
  return (
    <PageSection title={t('Community Reviews')}>
      <Grid>
        {reviews.map((review) => (
          <ReviewQuote key={review.id} review={review} />
        ))}
      </Grid>
    </PageSection>
  );
}

function ReviewQuote({ review }: { review: ReviewWithSalon }): ReactNode {
  return (
    <Quote as="figure">
      <Stars rating={review.rating} size={18} />
      <blockquote>{`“${review.comment}”`}</blockquote>
      <figcaption>
        <Avatar name={review.customer.name} />
        <div>
          <strong>{review.customer.name}</strong>
          <Link to={paths.salon(review.salon.id)}>{review.salon.name}</Link>
        </div>
      </figcaption>
    </Quote>
  );
}
