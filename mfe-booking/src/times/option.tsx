import { color, motion, radius } from '@nikhaar/shared-ui';
import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';

function Choice({ className, children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <label className={className} data-checked={input.checked} data-disabled={input.disabled}>
      <input type="radio" {...input} />
      {children}
    </label>
  );
}

/** A label around a radio button that covers it unseen, so the keyboard and screen readers get the native one. */
const Option = styled(Choice)`
  position: relative;
  border: 1px solid ${color.control};
  border-radius: ${radius.field};
  background: ${color.surface};
  transition: background-color ${motion.quick};

  > input {
    position: absolute;
    z-index: 1;
    inset: -1px;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    border: 0;
    border-radius: inherit;
    background: none;
    appearance: none;
    cursor: pointer;
  }

  &:hover {
    border-color: ${color.plum};
  }

  &[data-disabled='true'] {
    border-color: transparent;
    background: ${color.sand};
    color: ${color.muted};

    > input {
      cursor: not-allowed;
    }
  }
`;

/** A day or a time. */
export const SolidOption = styled(Option)`
  &[data-checked='true'] {
    border-color: ${color.plum};
    background: ${color.plum};
    color: ${color.surface};
  }
`;

/** A service or a professional. */
export const TintedOption = styled(Option)`
  border-color: ${color.line};

  &[data-checked='true'] {
    border-color: ${color.plum};
    background: ${color.blush};
    box-shadow: inset 0 0 0 1px ${color.plum};
  }
`;
