import { color, media, radius, text } from '@nikhaar/shared-ui';
import { styled } from 'styled-components';

/** Styles plain HTML for reading at length. */
export const Prose = styled.div`
  max-width: 720px;
  font-size: 1.0625rem;
  line-height: 1.65;

  section + section {
    margin-top: 48px;
  }

  section > * + * {
    margin-top: 16px;
  }

  h2 {
    font-size: calc(${text.h3} + 4px);
  }

  a {
    color: ${color.rani};
    text-decoration: underline;
    text-underline-offset: 3px;
  }

  ul,
  ol {
    padding-left: 24px;
    list-style: revert;
  }

  li + li {
    margin-top: 8px;
  }

  li::marker {
    color: ${color.brass};
    font-weight: 600;
  }

  blockquote {
    padding: 16px 20px;
    border-left: 3px solid ${color.marigold};
    border-radius: 0 ${radius.field} ${radius.field} 0;
    background: ${color.sand};
  }

  table {
    width: 100%;
    font-size: ${text.control};
    line-height: 1.5;
  }

  th,
  td {
    padding: 10px 12px;
    border-bottom: 1px solid ${color.line};
    text-align: left;
    vertical-align: top;

    ${media.phone} {
      padding-inline: 6px;
      font-size: ${text.small};
    }
  }

  thead {
    background: ${color.sand};
  }
`;
