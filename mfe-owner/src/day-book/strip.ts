import { radius, TONES, type Tone, text } from '@nikhaar/shared-ui';
import { styled } from 'styled-components';

/** An icon, words in a `span`, and perhaps a figure or an arrow. `as` makes it a link or a button. */
export const Strip = styled.div<{ $tone: Tone }>`
  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 44px;
  padding: 6px 12px;
  border-radius: ${radius.field};
  font-size: ${text.small};
  text-align: start;
  ${({ $tone }) => `background: ${TONES[$tone].fill}; color: ${TONES[$tone].ink};`}

  > span {
    flex: 1;
  }
`;
