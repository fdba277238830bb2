import { color, media, radius, selectArrow, text } from '@nikhaar/shared-ui';
import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';

// The control fills the cell, under its icon and label, so that a tap anywhere opens it.
const Cell = styled.div`
  --indent: 32px;
  position: relative;
  min-width: 0;

  svg,
  label {
    position: absolute;
    pointer-events: none;
  }

  svg {
    top: 50%;
    left: calc(var(--indent) - 30px);
    color: ${color.rani};
    transform: translateY(-50%);
  }

  label {
    top: 6px;
    left: var(--indent);
    color: ${color.muted};
    font-size: ${text.caption};
  }

  input,
  select {
    width: 100%;
    height: 54px;
    padding: 18px 0 0 var(--indent);
    border: 0;
    border-radius: ${radius.field};
    background-color: transparent;
    font-weight: 600;
    text-overflow: ellipsis;
  }

  select {
    ${selectArrow}
  }

  ::placeholder {
    font-weight: 400;
  }

  ${media.belowDesktop} {
    padding-block: 2px;

    &:nth-child(-n + 3) {
      border-bottom: 1px solid ${color.line};
    }

    select {
      padding-right: 20px;
      background-position: right 2px center;
    }
  }

  ${media.desktop} {
    --indent: 42px;

    & + &::before {
      content: '';
      position: absolute;
      inset: 9px auto 9px -4px;
      border-left: 1px solid ${color.line};
    }
  }
`;

interface SearchCellProps {
  label: string;
  icon: LucideIcon;
  children: (id: string) => ReactNode;
}

export function SearchCell({ label, icon: Icon, children }: SearchCellProps): ReactNode {
  const id = useId();
  return (
    <Cell>
      <Icon size={20} />
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </Cell>
  );
}
