import { styled } from 'styled-components';
import { radius, text } from '../theme/tokens';
import { TONES, type Tone } from '../theme/tones';

export const Tag = styled.span<{ $tone?: Tone }>`
  display: inline-flex;
  align-items: center;
  gap: 4px;
  max-width: 100%;
  padding: 3px 10px;
  border-radius: ${radius.pill};
  font-size: ${text.caption};
  font-weight: 600;
  ${({ $tone = 'neutral' }) => `background: ${TONES[$tone].fill}; color: ${TONES[$tone].ink};`}
`;
