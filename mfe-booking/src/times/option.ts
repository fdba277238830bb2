import { color, motion, radius } from '@nikhaar/shared-ui';
import { styled } from 'styled-components';

/** A label around a radio button that covers it unseen, so the keyboard and screen readers get the native one. */
const Option = styled.label`
  position: relative;
  border: 1px solid ${color.control};
  border-radius: ${radius.field};
  background: ${color.surface};
  transition: background-color ${motion.quick};

  > input {
    position: absolute;
    z-index: 1;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  &:hover {
    border-color: ${color.plum};
  }

  &:has(:focus-visible) {
    outline: 2px solid ${color.rani};
    outline-offset: 2px;
  }

  &:has(:disabled) {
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
  &:has(:checked) {
    border-color: ${color.plum};
    background: ${color.plum};
    color: ${color.surface};
  }
`;

/** A service or a professional. */
export const TintedOption = styled(Option)`
  border-color: ${color.line};

  &:has(:checked) {
    border-color: ${color.plum};
    background: ${color.blush};
    box-shadow: inset 0 0 0 1px ${color.plum};
  }
`;
