import { css } from 'styled-components';
import { color, radius } from '../theme/tokens';

export const controlStyles = css`
  width: 100%;
  min-width: 0;
  min-height: 48px;
  padding: 0 14px;
  border: 1px solid ${color.control};
  border-radius: ${radius.field};
  background-color: ${color.surface};
  color: ${color.ink};

  &[aria-invalid='true'] {
    border-color: ${color.cancelled};
    box-shadow: inset 0 0 0 1px ${color.cancelled};
  }

  &:disabled {
    background-color: ${color.sand};
    color: ${color.muted};
  }
`;

const CHEVRON =
  "%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24' fill='none' stroke='%232A1620' stroke-width='2' stroke-linecap='round' stroke-linejoin='round'%3E%3Cpath d='m6 9 6 6 6-6'/%3E%3C/svg%3E";

/** Replaces a native select's arrow. Its list of options stays the platform's own. */
export const selectArrow = css`
  padding-right: 38px;
  background-image: url("data:image/svg+xml,${CHEVRON}");
  background-position: right 12px center;
  background-repeat: no-repeat;
  background-size: 16px;
  text-overflow: ellipsis;
  appearance: none;
  cursor: pointer;
`;
