import { type ReactNode, useEffect, useId, useRef } from 'react';
import { styled } from 'styled-components';
import { Tag } from '../labels/tag';
import { color, media, text } from '../theme/tokens';
import { moveFocus } from './arrow-keys';

const List = styled.div`
  position: relative;
  display: flex;
  gap: 20px;
  margin-bottom: 24px;
  overflow-x: auto;
  box-shadow: inset 0 -1px ${color.line};

  ${media.tablet} {
    gap: 32px;
  }
`;

const TabButton = styled.button`
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-width: 44px;
  min-height: 48px;
  color: ${color.muted};
  font-size: ${text.body};
  font-weight: 600;

  &:hover,
  &[aria-selected='true'] {
    color: ${color.plum};
  }

  &[aria-selected='true'] {
    box-shadow: inset 0 -3px ${color.plum};
  }

  &:focus-visible {
    outline-offset: -2px;
  }
`;

export interface Tab<Id extends string> {
  id: Id;
  label: string;
  /** Shown as a badge when above 0. */
  count?: number;
}

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly Tab<Id>[];
  selected: Id;
  onSelect: (id: Id) => void;
  className?: string;
  /** The selected tab's panel. */
  children: ReactNode;
}

export function Tabs<Id extends string>({
  label,
  tabs,
  selected,
  onSelect,
  className,
  children,
}: TabsProps<Id>): ReactNode {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  // On a phone the selected tab may lie past the edge. `scrollIntoView` would move the page too.
  useEffect(() => {
    const tab = document.getElementById(`${id}-${selected}`);
    if (!tab || !list.current) return;
    const { offsetLeft, offsetWidth } = tab;
    list.current.scrollLeft = offsetLeft - (list.current.clientWidth - offsetWidth) / 2;
  }, [id, selected]);

  return (
    <div className={className}>
      <List
        ref={list}
        role="tablist"
        aria-label={label}
        onKeyDown={(event) => moveFocus(event, 'tab', 'row')?.click()}
      >
        {tabs.map((tab) => (
          <TabButton
            key={tab.id}
            id={`${id}-${tab.id}`}
            type="button"
            role="tab"
            aria-selected={tab.id === selected}
            aria-controls={id}
            tabIndex={tab.id === selected ? 0 : -1}
            onClick={() => onSelect(tab.id)}
          >
            {tab.label} {Boolean(tab.count) && <Tag $tone="brand">{tab.count}</Tag>}
          </TabButton>
        ))}
      </List>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${selected}`}>
        {children}
      </div>
    </div>
  );
}
