import { color, media, radius, text } from '@nikhaar/shared-ui';
import { styled } from 'styled-components';

/** A table on a wide screen. On a narrow one each row is a card, laid out by its cells' `data-cell`. */
export const Table = styled.table`
  width: 100%;
  font-size: ${text.control};

  td {
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: ${color.muted};
    font-size: ${text.small};
    font-weight: 400;
  }

  a:hover strong {
    color: ${color.rani};
    text-decoration: underline;
  }

  [data-cell='when'] {
    white-space: nowrap;
  }

  ${media.desktop} {
    border-radius: ${radius.card};
    background: ${color.surface};
    box-shadow: 0 0 0 1px ${color.line};

    th,
    td {
      padding: 12px 16px;
      text-align: start;
    }

    th {
      color: ${color.muted};
      font-size: ${text.small};
      white-space: nowrap;
    }

    th:last-child {
      text-align: end;
    }

    tbody tr {
      border-top: 1px solid ${color.line};
    }
  }

  ${media.belowDesktop} {
    display: block;

    thead {
      display: none;
    }

    tbody {
      display: grid;
      gap: 8px;
    }

    tr {
      display: grid;
      grid-template: 'when status' 'client client' 'service actions' 'salon actions' / minmax(0, 1fr) auto;
      gap: 2px 12px;
      padding: 12px 16px;
      border: 1px solid ${color.line};
      border-radius: ${radius.card};
      background: ${color.surface};
    }

    ${['when', 'status', 'client', 'service', 'salon', 'actions'].map((cell) => `[data-cell='${cell}'] { grid-area: ${cell}; }`)}

    [data-cell='when'],
    [data-cell='salon'] {
      color: ${color.muted};
      font-size: ${text.small};
    }

    :is([data-cell='when'], [data-cell='client']) small {
      display: inline;
      margin-left: 6px;
    }

    [data-cell='status'],
    [data-cell='actions'] {
      place-self: end;
    }

    tr[data-quick='true'] {
      grid-template-areas: 'when status' 'client client' 'service service' 'salon salon' 'actions actions';
    }
  }
`;

export const RowActions = styled.div`
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 8px;
`;
