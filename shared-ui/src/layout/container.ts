import { styled } from 'styled-components';
import { size } from '../theme/tokens';

/** Centres content at the page's width, inside the gutters. */
export const Container = styled.div`
  width: 100%;
  max-width: calc(${size.content} + 2 * ${size.gutter});
  margin-inline: auto;
  padding-inline: ${size.gutter};
`;
