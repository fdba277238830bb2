import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { font } from '../theme/tokens';
import { TONES, type Tone } from '../theme/tones';

const AVATAR_TONES: readonly Tone[] = ['brand', 'warning', 'success', 'info'];

const Disc = styled.span<{ $size: number; $tone?: Tone }>`
  display: inline-grid;
  flex: none;
  place-items: center;
  border-radius: 50%;
  font: 600 ${({ $size }) => Math.round($size * 0.42)}px / 1 ${font.display};
  ${({ $size }) => `width: ${$size}px; height: ${$size}px;`}
  ${({ $tone = 'brand' }) => `background: ${TONES[$tone].fill}; color: ${TONES[$tone].ink};`}
`;

/** A name's first letter. It is decoration: show the name beside it, or label the control that holds it. */
export function Avatar({ name, size = 40 }: { name: string; size?: number }): ReactNode {
  // The marks keep a Devanagari vowel sign with its consonant, and a virama joins the next one (श्री).
  const initial = /[\p{L}\p{N}](?:\u094d\p{L}|\p{M})*/u.exec(name)?.[0].toUpperCase() ?? '?';
  return (
    <Disc aria-hidden $size={size} $tone={AVATAR_TONES[initial.charCodeAt(0) % AVATAR_TONES.length]}>
      {initial}
    </Disc>
  );
}
