import type { Service } from '@nikhaar/contract';
import {
  color,
  controlStyles,
  Field,
  type FieldProps,
  Muted,
  radius,
  selectArrow,
  shadow,
} from '@nikhaar/shared-ui';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { styled } from 'styled-components';
import { byCategory } from './by-category';
import { serviceFacts, serviceName } from './describe-service';
import { searchMenu } from './search-menu';
import { useRefusal } from './use-refusal';

const NO_MATCH = 'No service matches. Choose one from the menu';

const Anchor = styled.div`
  position: relative;

  input {
    ${controlStyles}
    ${selectArrow}
  }
`;

const Popup = styled.div`
  position: absolute;
  z-index: 2;
  inset: calc(100% + 4px) 0 auto;
  border: 1px solid ${color.control};
  border-radius: ${radius.field};
  overflow: hidden;
  background: ${color.surface};
  box-shadow: ${shadow.overlay};

  > p {
    padding: 12px 14px;
  }

  [role='listbox'] {
    max-height: 250px;
    overflow-y: auto;
  }
`;

const Option = styled.div`
  padding: 6px 14px;
  overflow-wrap: anywhere;
  cursor: pointer;

  &:hover {
    background: ${color.ivory};
  }

  &[aria-selected='true'] {
    scroll-margin: 0;
    background: ${color.blush};
    box-shadow: inset 4px 0 ${color.rani};
  }
`;

interface ServicePickerProps extends FieldProps {
  menu: readonly Service[];
  chosen?: Service;
  disabled?: boolean;
  onChoose: (service: Service) => void;
}

/**
 * A list of the menu that typing narrows. Leaving it takes the service that typing or the arrows marked. Text that
 * matches nothing stays in the field, and holds the form back.
 */
export function ServicePicker({ menu, chosen, disabled, onChoose, ...field }: ServicePickerProps): ReactNode {
  const listId = useId();
  // The list is open for as long as the focused field has a search, even an empty one.
  const [search, setSearch] = useState<string>();
  const [activeId, setActiveId] = useState<number>();
  const [isLeft, setLeft] = useState(false);
  const isOpen = search !== undefined && !isLeft;
  const found =
    search !== undefined
      ? searchMenu(
          byCategory(menu).flatMap(({ services }) => services),
          search,
        )
      : [];
  const active = found.find(({ id }) => id === activeId) ?? found[0];
  const activeOption = active && `${listId}-${active.id}`;
  const isUnmatched = Boolean(search?.trim()) && !active;
  const input = useRefusal(isUnmatched ? NO_MATCH : undefined);
  const shown = chosen && `${serviceName(chosen)} · ${serviceFacts(chosen)}`;

  useEffect(() => {
    if (activeOption) document.getElementById(activeOption)?.scrollIntoView({ block: 'nearest' });
  }, [activeOption]);

  function open(): void {
    setSearch('');
    setActiveId(chosen?.id);
  }

  function choose(service: Service): void {
    setSearch(undefined);
    onChoose(service);
  }

  function leave(): void {
    const isMarked = Boolean(search?.trim()) || (activeId !== undefined && activeId !== chosen?.id);
    if (isUnmatched) setLeft(true);
    else if (active && isMarked) choose(active);
    else setSearch(undefined);
  }

  function move(step: number): void {
    if (!isOpen) open();
    else if (active) setActiveId(found.at((found.indexOf(active) + step) % found.length)?.id);
  }

  function steer(event: KeyboardEvent<HTMLInputElement>): void {
    const actions: Record<string, (() => void) | false> = {
      ArrowDown: () => move(1),
      ArrowUp: () => move(-1),
      // With the list closed, Enter sends a form that has its service, and Escape closes the dialog.
      Enter: isOpen ? (): void => active && choose(active) : !chosen && open,
      Escape: isOpen && ((): void => setSearch(undefined)),
    };
    const action = actions[event.key];
    if (action) {
      event.preventDefault();
      action();
    } else if (!isOpen) {
      // What is typed replaces the chosen service's name.
      event.currentTarget.select();
    }
  }

  return (
    <Field {...field} error={isUnmatched && isLeft ? NO_MATCH : field.error}>
      {(control) => (
        <Anchor>
          <input
            {...control}
            ref={input}
            role="combobox"
            aria-expanded={found.length > 0}
            aria-controls={listId}
            aria-activedescendant={activeOption}
            aria-autocomplete="list"
            autoComplete="off"
            placeholder="Search the menu"
            maxLength={100}
            disabled={disabled}
            value={search ?? shown ?? ''}
            onClick={() => isOpen || open()}
            onChange={({ target }) => {
              setSearch(target.value);
              setActiveId(undefined);
            }}
            onKeyDown={steer}
            onFocus={() => setLeft(false)}
            onBlur={leave}
          />
          {/* A press in the list must leave the focus in the field, or the list would close under it. */}
          <Popup hidden={!isOpen} onMouseDown={(event) => event.preventDefault()}>
            <div id={listId} role="listbox" aria-label="Services" tabIndex={-1} hidden={found.length === 0}>
              {found.map((service) => (
                <Option
                  key={service.id}
                  id={`${listId}-${service.id}`}
                  role="option"
                  aria-selected={service === active}
                  onClick={() => choose(service)}
                >
                  {serviceName(service)}{' '}
                  <Muted>
                    {serviceFacts(service)} · {service.category}
                  </Muted>
                </Option>
              ))}
            </div>
            {isOpen && found.length === 0 && <Muted role="status">No service matches.</Muted>}
          </Popup>
        </Anchor>
      )}
    </Field>
  );
}
