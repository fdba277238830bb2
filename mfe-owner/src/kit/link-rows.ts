import { color, media, size } from '@nikhaar/shared-ui';
import { styled } from 'styled-components';

/** A list in a flush card, each of whose rows is one link. */
export const LinkRows = styled.ul`
  li + li {
    border-top: 1px solid ${color.line};
  }

  a {
    display: grid;
    align-items: center;
    gap: 2px 12px;
    padding: 12px ${size.gutter};
    outline-offset: -4px;
    overflow-wrap: anywhere;

    ${media.hover} {
      &:hover {
        background: ${color.ivory};
      }
    }
  }
`;

/** Rows of two columns: words on the left, and amounts or tags on the right. */
export const AmountRows = styled(LinkRows)`
  a {
    grid-template-columns: minmax(0, 1fr) auto;

    > :nth-child(even) {
      justify-self: end;
    }
  }
`;
