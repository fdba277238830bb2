import { Card, media, size } from '@nikhaar/shared-ui';
import { styled } from 'styled-components';

/** The whole of a page that asks for a mailed link, or that one leads to. */
export const LinkCard = styled(Card)`
  display: grid;
  gap: 16px;
  width: min(520px, 100% - 2 * ${size.gutter});
  margin: 40px auto ${size.section};
  overflow-wrap: anywhere;

  ${media.tablet} {
    padding: 40px;
  }
`;
