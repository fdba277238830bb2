import { type ComponentProps, type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { FieldError } from '../../forms/field';
import { RatingStar, STAR_VALUES } from '../../labels/rating';
import { useT } from '../../language/use-t';
import { radius, text } from '../../theme/tokens';

const Group = styled.fieldset`
  legend {
    font-size: ${text.small};
    font-weight: 600;
  }
`;

const Choice = styled.label`
  position: relative;
  display: inline-grid;
  place-items: center;
  width: 44px;
  height: 44px;

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: ${radius.block};
    appearance: none;
    cursor: pointer;
  }
`;

interface StarsFieldProps extends ComponentProps<'input'> {
  label: string;
  /** The chosen rating, up to which the stars are filled. */
  rating: number;
  error?: string;
}

/** Five radio buttons drawn as stars. */
export function StarsField({ label, rating, error, ...input }: StarsFieldProps): ReactNode {
  const t = useT();
  const errorId = useId();
  return (
    <Group aria-describedby={error && errorId}>
      <legend>{label}</legend>
      {STAR_VALUES.map((value) => (
        <Choice key={value}>
          <input
            type="radio"
            value={value}
            aria-label={t('{count, plural, one {# star} other {# stars}}', { count: value })}
            {...input}
          />
          <RatingStar size={30} filled={value <= rating} />
        </Choice>
      ))}
      {error && <FieldError id={errorId}>{error}</FieldError>}
    </Group>
  );
}
