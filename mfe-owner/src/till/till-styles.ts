import { Card, color, font, media, text } from '@nikhaar/shared-ui';
import { styled } from 'styled-components';

export const Panel = styled(Card)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 8px;
  padding: 16px;
`;

/** A button that looks like a link. */
export const TextButton = styled.button.attrs({ type: 'button' })`
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  min-width: 44px;
  min-height: 44px;
  color: ${color.rani};
  font-size: ${text.small};
  font-weight: 600;

  svg {
    width: 16px;
    height: 1.5em;
  }

  ${media.hover} {
    &:hover {
      text-decoration: underline;
    }
  }
`;

/** A heading with a control at its far end. */
export const HeadRow = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
`;

/** A heading on a phone, and a small label inside the desktop's cards. */
export const PartTitle = styled.h2`
  font-size: ${text.h3};

  ${media.desktop} {
    font: 600 ${text.small} / 1.5 ${font.text};
    letter-spacing: 0;
  }
`;
