import { MAX_SALE_LINES, sumOf, type Till, westernDigits } from '@nikhaar/contract';
import {
  color,
  controlStyles,
  FieldError,
  Muted,
  media,
  moveFocus,
  radius,
  text,
  VisuallyHidden,
} from '@nikhaar/shared-ui';
import { Search } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactNode,
  type RefObject,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import { styled } from 'styled-components';
import type { Draft, NewLine } from '../draft/draft';
import { productLine } from '../draft/new-lines';
import { HeadRow, Panel, PartTitle, TextButton } from '../till-styles';
import { shelvesOf } from './shelves';
import { Tile } from './tile';

const MOST_FOUND = 24;

const Frame = styled(Panel)`
  gap: 12px;

  ${media.belowDesktop} {
    padding: 12px 0 0;
    border: 0;
    background: none;
    box-shadow: none;
  }
`;

const SearchBox = styled.div`
  position: relative;

  svg {
    position: absolute;
    top: 14px;
    left: 14px;
    color: ${color.muted};
    pointer-events: none;
  }

  input {
    ${controlStyles}
    padding-left: 44px;
  }
`;

const Segments = styled.div`
  display: grid;
  grid-auto-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  border-radius: ${radius.field};
  background: ${color.sand};

  button {
    min-height: 44px;
    border: 3px solid transparent;
    border-radius: ${radius.field};
    font-size: ${text.control};
    font-weight: 600;
  }

  [aria-selected='true'] {
    background: ${color.plum} padding-box;
    color: ${color.surface};
  }
`;

const Tiles = styled.ul`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 8px;

  ${media.tablet} {
    grid-template-columns: repeat(auto-fill, minmax(210px, 1fr));
    gap: 12px;
  }
`;

const ListHead = styled(HeadRow)`
  min-height: 44px;
  margin-block: -8px -4px;
  font-size: ${text.small};
  font-weight: 600;
`;

/** A scanner types like a keyboard, wherever the focus is. Its closing Enter would otherwise press a button. */
function useTypingGoesTo(field: RefObject<HTMLInputElement | null>): void {
  useEffect(() => {
    function catchKey({ key, ctrlKey, metaKey, altKey, target }: globalThis.KeyboardEvent): void {
      const isTaken =
        target instanceof Element && target.closest('dialog, [role=menu], input:not([type=checkbox])');
      if (
        /^[\p{L}\p{N}]$/u.test(key) &&
        !ctrlKey &&
        !metaKey &&
        !altKey &&
        !isTaken &&
        !(target instanceof HTMLSelectElement)
      )
        field.current?.focus();
    }
    document.addEventListener('keydown', catchKey);
    return () => document.removeEventListener('keydown', catchKey);
  }, [field]);
}

/** A scanner may read a 12-digit code with a 0 before it. */
const bareCode = (code: string): string =>
  westernDigits(code).replace(/\s/g, '').replace(/^0+/, '').toUpperCase();

interface PickerProps {
  till: Till;
  draft: Draft;
  isWide: boolean;
  onAdd: (line: NewLine) => void;
}

export function Picker({ till, draft, isWide, onAdd }: PickerProps): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState('');
  const [shelfAt, setShelfAt] = useState(0);
  const [showsAll, setShowsAll] = useState(false);
  const [outcome, setOutcome] = useState<{ added?: string; refusal?: string }>({});
  useTypingGoesTo(field);

  const search = typed.trim();
  const shelves = shelvesOf(till, draft);
  const shelf = shelves[shelfAt];
  const offers = search ? shelves.flatMap((each) => each.offers(search)) : (shelf?.offers('') ?? []);
  const few = isWide ? 8 : 4;
  const shown = offers.slice(0, search ? MOST_FOUND : showsAll ? undefined : few);
  const countOf = ({ kind, itemId, price }: NewLine): number =>
    sumOf(
      draft.lines
        .filter(
          (line) => line.kind === kind && line.itemId === itemId && (itemId !== null || line.price === price),
        )
        .map(({ quantity }) => quantity),
    );

  function add(line: NewLine): void {
    const isFull = draft.lines.length >= MAX_SALE_LINES && !(line.kind === 'product' && countOf(line) > 0);
    setOutcome(
      isFull ? { refusal: `A bill holds at most ${MAX_SALE_LINES} lines.` } : { added: `Added ${line.name}` },
    );
    setTyped('');
    if (!isFull) onAdd(line);
  }

  function addOnEnter(event: KeyboardEvent<HTMLInputElement>): void {
    if (event.key !== 'Enter' || !search) return;
    const scanned = till.products.find(({ barcode }) => barcode && bareCode(barcode) === bareCode(search));
    const isCode = /^[\d ]{4,}$/.test(search);
    const line = scanned ? productLine(draft, scanned) : !isCode && offers.length === 1 && offers[0]?.line;
    if (line) add(line);
    else if (isCode) {
      setOutcome({ refusal: `No product has the barcode ${search}.` });
      setTyped('');
    }
  }

  function chooseShelf(at: number): void {
    setShelfAt(at);
    setShowsAll(false);
    setTyped('');
  }

  return (
    <Frame as="section" aria-label="Add to Bill">
      {!isWide && <PartTitle>Add to Bill</PartTitle>}
      <SearchBox>
        <Search size={20} />
        <input
          ref={field}
          type="search"
          aria-label="Search or scan"
          placeholder="Search, or scan a barcode"
          autoComplete="off"
          maxLength={100}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setOutcome({});
          }}
          onKeyDown={addOnEnter}
        />
        <VisuallyHidden role="status">{outcome.added}</VisuallyHidden>
      </SearchBox>
      {outcome.refusal && <FieldError>{outcome.refusal}</FieldError>}
      <Segments
        role="tablist"
        aria-label="What to add"
        onKeyDown={(event) => moveFocus(event, 'tab', 'row')?.click()}
      >
        {shelves.map(({ label }, at) => (
          <button
            key={label}
            type="button"
            role="tab"
            aria-selected={!search && at === shelfAt}
            aria-controls={id}
            tabIndex={at === shelfAt ? 0 : -1}
            onClick={() => chooseShelf(at)}
          >
            {label}
          </button>
        ))}
      </Segments>
      <div id={id} role="tabpanel" aria-label={search ? 'Matches' : shelf?.label}>
        {!search && offers.length > few && (
          <ListHead>
            Most sold
            <TextButton aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
              {showsAll ? 'Show fewer' : `Show all ${offers.length} ${shelf?.noun}`}
            </TextButton>
          </ListHead>
        )}
        {offers.length === 0 && (
          <Muted>
            {search ? `Nothing on sale matches “${search}”.` : `This salon has no ${shelf?.noun} yet.`}
          </Muted>
        )}
        <Tiles>
          {shown.map((offer) => (
            <li key={offer.id}>
              <Tile offer={offer} count={countOf(offer.line)} onAdd={() => add(offer.line)} />
            </li>
          ))}
        </Tiles>
        {search && offers.length > shown.length && (
          <Muted>Type more to find the other {offers.length - shown.length}.</Muted>
        )}
      </div>
    </Frame>
  );
}
