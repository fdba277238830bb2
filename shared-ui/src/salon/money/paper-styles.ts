import { styled } from 'styled-components';
import { color } from '../../theme/tokens';

/** A bill or a credit note. Every size is in `em`, so that each kind of paper sets only the type's size. */
export const Sheet = styled.div`
  --rule: 1px solid ${color.line};
  --quiet: ${color.muted};
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.8em;
  overflow-wrap: anywhere;
  font-variant-numeric: tabular-nums;

  > * + * {
    padding-top: 0.8em;
    border-top: var(--rule);
  }

  h2 {
    font-size: 1.45em;
  }

  small {
    display: block;
    color: var(--quiet);
    font-size: 0.86em;
    font-weight: 400;
  }

  table {
    width: 100%;
  }

  tr,
  dl,
  footer {
    break-inside: avoid;
  }

  th,
  td {
    padding: 0.25em 0 0.25em 0.7em;
    text-align: end;
    vertical-align: top;
    white-space: nowrap;
  }

  thead th {
    color: var(--quiet);
    font-size: 0.86em;
  }

  tr > :first-child {
    padding-left: 0;
    text-align: start;
    white-space: normal;
  }
`;

/** Two blocks, side by side on A4 and otherwise one under the other. */
export const Halves = styled.div<{ $wide: boolean }>`
  display: grid;
  grid-template-columns: ${({ $wide }) => ($wide ? 'repeat(2, minmax(0, 1fr))' : 'minmax(0, 1fr)')};
  align-items: start;
  gap: 0.8em 3em;
`;

export const Figures = styled.dl`
  display: grid;
  gap: 0.25em;

  > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 1em;
  }

  [data-strong='true'] {
    font-size: 1.15em;
    font-weight: 700;
  }
`;

export const Stamp = styled.p`
  && {
    padding: 0.4em;
    border: 2px solid;
  }

  color: ${color.cancelled};
  text-align: center;

  strong {
    display: block;
    font-size: 1.6em;
    letter-spacing: 0.3em;
  }
`;
