import { css } from 'styled-components';
import { color } from './tokens';

/** For anything with a dark background: light text, and a focus ring that shows on it. */
export const onDark = css`
  --focus-ring: ${color.marigold};
  color: ${color.surface};
`;

const LATTICE =
  "%3Csvg xmlns='http://www.w3.org/2000/svg' width='40' height='40' fill='none' stroke='%23F4A81D' opacity='.08'%3E%3Cpath d='M20 0a20 20 0 0 0 20 20 20 20 0 0 0-20 20A20 20 0 0 0 0 20 20 20 0 0 0 20 0z'/%3E%3Ccircle cx='20' cy='20' r='3'/%3E%3C/svg%3E";

/** A night panel with the jaali lattice. */
export const jaaliPanel = css`
  ${onDark}
  background: ${color.night} url("data:image/svg+xml,${LATTICE}");
`;
