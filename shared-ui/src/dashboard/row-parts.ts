import { styled } from 'styled-components';

/** A row's details beside its buttons, which move below them when there is no room. */
export const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 12px 16px;
`;

export const RowDetails = styled.div`
  display: grid;
  flex: 1 1 260px;
  gap: 4px;
  min-width: 0;
`;

export const Inline = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 8px;
  min-width: 0;
`;

export const UserText = styled.p`
  max-width: 75ch;
  white-space: pre-line;
`;
