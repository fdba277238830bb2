import { media } from '@nikhaar/shared-ui';
import { styled } from 'styled-components';

export const Heading = styled.div`
  display: grid;
  justify-items: start;
  gap: 4px;
  padding-block: 16px 24px;
`;

export const Column = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 28px;

  ${media.tablet} {
    gap: 16px;
  }
`;

/** What the party wants, beside what it can have. */
export const Columns = styled(Column)`
  padding-bottom: 48px;

  ${media.desktop} {
    grid-template-columns: 360px minmax(0, 1fr);
    gap: 24px;
  }
`;
