import { listSuggestions, type Suggestion } from '@nikhaar/contract';
import { color, Muted, msg, radius, shadow, text, useT } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ComponentProps, type KeyboardEvent, type ReactNode, useEffect, useId, useState } from 'react';
import { styled } from 'styled-components';

const PAUSE_MS = 150;
const SHORTEST = 2;

const KIND_NAMES = { service: msg('Service'), city: msg('City'), area: msg('Area'), salon: msg('Salon') };

const List = styled.div`
  position: absolute;
  z-index: 20;
  top: calc(100% + 6px);
  right: 0;
  width: max(100%, min(320px, 100vw - 64px));
  max-height: 232px;
  padding: 6px;
  overflow-y: auto;
  border: 1px solid ${color.line};
  border-radius: ${radius.field};
  background: ${color.surface};
  box-shadow: ${shadow.overlay};
  color: ${color.ink};
`;

const Option = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 12px;
  min-height: 44px;
  padding-inline: 12px;
  border-radius: ${radius.block};
  font-size: ${text.control};
  cursor: pointer;

  &:hover,
  &[aria-selected='true'] {
    background: ${color.blush};
  }

  &[aria-selected='true'] {
    box-shadow: inset 0 0 0 2px ${color.rani};
  }
`;

interface SuggestInputProps extends ComponentProps<'input'> {
  city?: string;
  onPick: (suggestion: Suggestion) => void;
}

/** The search text box, with suggestions below it. Its parent is the list's positioned anchor. */
export function SuggestInput({ city, onPick, onChange, onBlur, ...rest }: SuggestInputProps): ReactNode {
  const t = useT();
  const id = useId();
  const [typed, setTyped] = useState('');
  const [search, setSearch] = useState('');
  const [active, setActive] = useState(-1);

  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  const enabled = Math.min(typed.length, search.length) >= SHORTEST;
  const { data } = useQuery({
    ...apiQuery(listSuggestions, { query: { search, city } }),
    placeholderData: keepPreviousData,
    enabled,
  });
  const suggestions = (enabled && data) || [];

  function close(): void {
    setTyped('');
    setActive(-1);
  }

  function pick(suggestion: Suggestion): void {
    close();
    onPick(suggestion);
  }

  function handleKey(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const chosen = event.key === 'Enter' && suggestions[active];
    if (step && suggestions.length > 0) {
      event.preventDefault();
      const next = (Math.max(active, step < 0 ? 0 : -1) + step + suggestions.length) % suggestions.length;
      setActive(next);
      document.getElementById(`${id}-${next}`)?.scrollIntoView({ block: 'nearest' });
    } else if (chosen) {
      event.preventDefault();
      pick(chosen);
    } else if (event.key === 'Enter' || event.key === 'Escape') {
      close();
    }
  }

  return (
    <>
      <input
        name="search"
        placeholder={t('Search salons...')}
        maxLength={100}
        enterKeyHint="search"
        autoComplete="off"
        role="combobox"
        aria-autocomplete="list"
        aria-expanded={suggestions.length > 0}
        aria-controls={id}
        aria-activedescendant={suggestions[active] && `${id}-${active}`}
        {...rest}
        onChange={(event) => {
          setTyped(event.target.value.trim());
          setActive(-1);
          onChange?.(event);
        }}
        onBlur={(event) => {
          close();
          onBlur?.(event);
        }}
        onKeyDown={handleKey}
      />
      {/* The press is kept from taking the focus, which would close the list before the click. */}
      <List
        id={id}
        role="listbox"
        aria-label={t('Suggestions')}
        tabIndex={-1}
        hidden={suggestions.length === 0}
        onMouseDown={(event) => event.preventDefault()}
      >
        {suggestions.map((suggestion, index) => (
          <Option
            key={JSON.stringify(suggestion)}
            id={`${id}-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => pick(suggestion)}
          >
            {suggestion.salon_id ? suggestion.name : t(suggestion.name)}{' '}
            <Muted as="span">
              {suggestion.city
                ? t('{kind} in {city}', { kind: t(KIND_NAMES[suggestion.kind]), city: t(suggestion.city) })
                : t(KIND_NAMES[suggestion.kind])}
            </Muted>
          </Option>
        ))}
      </List>
    </>
  );
}

/** The filters that a suggested service or place stands for, with the rest of the line. */
export function filtersOf({ kind, name, city, search = '' }: Suggestion): {
  service?: string;
  city?: string;
  search: string;
} {
  if (kind === 'service') return { service: name, search };
  return kind === 'city' ? { city: name, search } : { city, search: `${search} ${name}`.trim() };
}
