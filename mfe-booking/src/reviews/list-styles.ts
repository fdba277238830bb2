import { color, size } from '@nikhaar/shared-ui';
import { styled } from 'styled-components';

export const Section = styled.section`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  max-width: 960px;
  margin-bottom: 32px;

  > button {
    justify-self: start;
  }
`;

export const Entry = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  padding: 20px ${size.gutter};
  overflow-wrap: anywhere;

  & + & {
    border-top: 1px solid ${color.line};
  }
`;

/** A description, and beside it (or below, where there is no room) its stars or its button. */
export const EntryHead = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 16px;

  > :first-child {
    flex: 1 1 220px;
  }
`;
