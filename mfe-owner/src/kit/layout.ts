import { color, media, text } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { styled } from 'styled-components';

/** Keeps a form's lines short enough to read on a wide screen. */
export const Narrow = styled(Stack)`
  max-width: 800px;
`;

/** Fields side by side, or one under another on a phone. */
export const Columns = styled(Stack)`
  ${media.tablet} {
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
  }
`;

export const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
`;

export const Legend = styled.legend`
  margin-bottom: 8px;
  font-size: ${text.small};
  font-weight: 600;
`;

/** A line of a list: its `Words`, then its actions. */
export const Entry = styled.li`
  display: flex;
  align-items: center;
  gap: 8px;
  padding-block: 12px;
  border-top: 1px solid ${color.line};

  ol > &:first-child {
    padding-top: 0;
    border-top: 0;
  }

  &:last-child {
    padding-bottom: 0;
  }
`;

export const Words = styled.div`
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
`;
