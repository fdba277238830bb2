import { styled } from 'styled-components';
import { color, text } from '../theme/tokens';

// Each heading keeps its size when `as` gives it another level.

export const PageTitle = styled.h1`
  font-size: ${text.h1};
  line-height: 1.12;
`;

export const SectionTitle = styled.h2`
  font-size: ${text.h2};
  line-height: 1.2;
`;

export const CardTitle = styled.h2`
  font-size: ${text.h3};
  line-height: 1.25;
`;

export const Eyebrow = styled.p`
  color: ${color.brass};
  font-size: ${text.caption};
  font-weight: 600;
  letter-spacing: 0.1em;
  text-transform: uppercase;
`;

export const Lead = styled.p`
  color: ${color.muted};
  font-size: ${text.lead};
`;

export const Muted = styled.p`
  color: ${color.muted};
  font-size: ${text.small};
`;
