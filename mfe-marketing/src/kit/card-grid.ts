import { size } from '@nikhaar/shared-ui';
import { styled } from 'styled-components';

export const CardGrid = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
  gap: ${size.gutter};
`;
