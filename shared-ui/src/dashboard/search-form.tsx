import { Button, TextField } from '@nikhaar/shared-ui';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { useFilters } from './use-filters';

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 300px) max-content;
  align-items: center;
  gap: 8px;
`;

interface SearchFormProps {
  label: string;
  placeholder: string;
}

/** A search goes to the `all` view, so that it is not lost in an empty queue. */
export function SearchForm({ label, placeholder }: SearchFormProps): ReactNode {
  const filters = useFilters();
  const searched = filters.get('search') ?? '';
  const [typed, setTyped] = useState(searched);
  useEffect(() => setTyped(searched), [searched]);

  return (
    <search>
      <Form
        onSubmit={(event) => {
          event.preventDefault();
          filters.set({ search: typed.trim(), view: 'all' });
        }}
      >
        <TextField
          label={null}
          aria-label={label}
          type="search"
          placeholder={placeholder}
          maxLength={100}
          value={typed}
          onChange={({ target: { value } }) => {
            setTyped(value);
            if (!value) filters.set({ search: '' });
          }}
        />
        <Button type="submit" variant="outline">
          <Search />
          Search
        </Button>
      </Form>
    </search>
  );
}
