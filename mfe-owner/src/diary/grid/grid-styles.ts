import { bottomBarHeight, color, media, radius, screenHeight, text } from '@nikhaar/shared-ui';
import { styled } from 'styled-components';
import { HOUR_PX } from './layout';

/** Scrolls both ways under the names and the hours, which stay in view. */
export const Scroller = styled.div`
  --heads: 52px;
  --ruler: 72px;
  --column: 126px;
  max-height: max(420px, ${screenHeight} - 320px);
  position: relative;
  overflow: auto;
  isolation: isolate;
  scroll-padding: 64px 0 0 var(--ruler);

  ${media.phone} {
    --ruler: 60px;
    /* Three members fit, and the edge of a fourth shows that there are more. */
    --column: max(96px, (100vw - var(--ruler)) / 3.15);
    /* Fills the screen between the toolbar and the tabs, and lets the last hour scroll clear of New Booking. */
    max-height: max(240px, ${screenHeight} - 57px - ${bottomBarHeight});
    padding-bottom: 64px;
  }
`;

const GridRow = styled.div<{ $columns: number }>`
  display: grid;
  grid-template-columns: var(--ruler) repeat(${({ $columns }) => $columns}, minmax(0, 1fr));
  min-width: calc(var(--ruler) + ${({ $columns }) => $columns} * var(--column));

  > :first-child {
    position: sticky;
    left: 0;
    z-index: 3;
    background: inherit;
  }

  > * + * {
    border-left: 1px solid ${color.line};
  }
`;

export const Heads = styled(GridRow)`
  position: sticky;
  top: 0;
  z-index: 4;
  border-bottom: 1px solid ${color.line};
  background: ${color.ivory};
`;

export const Body = styled(GridRow)`
  position: relative;
  box-sizing: content-box;
  margin: 12px 0;
  background: ${color.surface};
`;

export const Hour = styled.span<{ $now?: boolean }>`
  position: absolute;
  right: 3px;
  padding: 0 4px;
  border-radius: ${radius.pill};
  color: ${color.muted};
  font-size: ${text.caption};
  white-space: nowrap;
  transform: translateY(-50%);
  ${({ $now }) => $now && `background: ${color.rani}; color: ${color.surface}; font-weight: 600;`}

  ${media.phone} {
    right: 1px;
    padding: 0 3px;
  }
`;

export const Track = styled.div`
  position: relative;
  border-bottom: 1px solid ${color.line};
  background:
    linear-gradient(${color.line} 1px, transparent 0) 0 0 / 100% ${HOUR_PX}px,
    linear-gradient(${color.sand} 1px, transparent 0) 0 0 / 100% ${HOUR_PX / 2}px;
`;

export const Hatched = styled.div`
  padding: 4px 8px;
  overflow: hidden;
  background: repeating-linear-gradient(135deg, ${color.sand} 0 6px, ${color.ivory} 6px 12px);
  color: ${color.muted};
  font-size: ${text.caption};
`;

export const Cleanup = styled(Hatched)`
  padding-block: 0;
  background: ${color.sand};
  line-height: 1.2;
`;

/** A member's time that no visit fills: free while a colour develops, or held for an offer. */
export const Pause = styled.div<{ $isHeld?: boolean }>`
  padding: 4px 8px;
  overflow: hidden;
  border-left: 3px dotted ${({ $isHeld }) => ($isHeld ? color.pendingEdge : color.confirmedEdge)};
  background: ${({ $isHeld }) => ($isHeld ? color.pendingFill : 'none')};
  color: ${color.muted};
  font-size: ${text.caption};
`;

export const Booked = styled.div<{ $aside?: boolean }>`
  z-index: 1;
  padding: 1px 3px;
  -webkit-user-select: none;
  user-select: none;
  -webkit-touch-callout: none;
  ${({ $aside }) => $aside && 'margin-left: 25%; max-width: 75%;'}
`;

export const Gap = styled.button`
  display: flex;
  align-items: center;
  gap: 4px;
  width: 100%;
  height: 100%;
  padding: 0 8px;
  border-radius: ${radius.block};
  color: ${color.plum};
  font-size: ${text.caption};
  font-weight: 600;
  outline-offset: -2px;
  background: ${color.blush};
  opacity: 0;

  &:focus-visible,
  &:active {
    opacity: 1;
  }

  ${media.hover} {
    &:hover {
      opacity: 1;
    }
  }
`;

export const Landing = styled.div`
  z-index: 2;
  padding: 2px 8px;
  border: 2px dashed ${color.plum};
  border-radius: ${radius.block};
  background: ${color.blush};
  color: ${color.plum};
  font-size: ${text.caption};
  font-weight: 600;
  pointer-events: none;
`;

export const NowLine = styled.div`
  position: absolute;
  inset-inline: -1px 0;
  z-index: 2;
  height: 2px;
  margin-top: -1px;
  background: ${color.rani};
  pointer-events: none;
`;
