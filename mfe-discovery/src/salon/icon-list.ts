import { text } from '@nikhaar/shared-ui';
import { styled } from 'styled-components';

/** Short lines that each start with an icon of 16 px. */
export const IconList = styled.ul<{ $iconColor: string }>`
  display: grid;
  gap: 8px;
  font-size: ${text.small};
  line-height: 24px;
  overflow-wrap: anywhere;

  li {
    display: flex;
    gap: 10px;
  }

  svg {
    margin-top: 4px;
    color: ${({ $iconColor }) => $iconColor};
  }

  a:hover {
    text-decoration: underline;
  }
`;
