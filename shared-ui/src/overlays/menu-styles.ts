import { styled } from 'styled-components';
import { color, radius, screenHeight, shadow, text } from '../theme/tokens';

export const MenuTrigger = styled.button`
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-width: 44px;
  min-height: 44px;
  border-radius: ${radius.pill};
`;

export const MenuPopup = styled.div`
  position: fixed;
  z-index: 50;
  top: 0;
  left: 0;
  width: max-content;
  min-width: 200px;
  max-width: min(320px, 100vw - 16px);
  max-height: calc(${screenHeight} - 16px);
  padding: 6px;
  overflow-y: auto;
  border: 1px solid ${color.line};
  border-radius: ${radius.field};
  background: ${color.surface};
  box-shadow: ${shadow.overlay};
  color: ${color.ink};
  font-size: ${text.control};
  font-weight: 400;
  text-align: start;
  white-space: normal;
`;

export const MenuHeading = styled.div`
  margin-bottom: 6px;
  padding: 8px 12px 12px;
  border-bottom: 1px solid ${color.line};
  font-weight: 600;
`;

export const MenuRow = styled.button<{ $danger?: boolean }>`
  display: flex;
  align-items: center;
  gap: 10px;
  width: 100%;
  min-height: 44px;
  padding: 0 12px;
  border-radius: ${radius.block};
  color: ${({ $danger }) => ($danger ? color.cancelled : color.ink)};
  text-align: start;

  &:hover,
  &:focus-visible {
    background: ${color.blush};
    outline-color: ${color.rani};
    outline-offset: -2px;
  }
`;
