import { keyframes, styled } from 'styled-components';
import { color, radius } from '../theme/tokens';

const pulse = keyframes`
  50% { opacity: 0.55; }
`;

/** A sand block that stands in for content. Sizes are CSS lengths. */
export const Skeleton = styled.span<{ $width?: string; $height?: string; $radius?: string }>`
  display: block;
  width: ${({ $width = '100%' }) => $width};
  max-width: 100%;
  height: ${({ $height = '1em' }) => $height};
  border-radius: ${({ $radius = radius.block }) => $radius};
  background: ${color.sand};
  animation: ${pulse} 1.6s ease-in-out infinite;
`;
