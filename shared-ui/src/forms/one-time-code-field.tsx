import { type ChangeEvent, type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react';
import { styled } from 'styled-components';
import { color, radius } from '../theme/tokens';
import { controlStyles } from './control-styles';
import { Field, type FieldProps } from './field';

const DIGITS = 6;
const FITS = new RegExp(`^\\d{0,${DIGITS}}$`);

const Frame = styled.div`
  --gap: 8px;
  --step: min(56px, (100vw - 88px) / ${DIGITS});
  position: relative;
  /* Cuts off the input's spare width, and leaves room for the focus ring. */
  contain: paint;
  margin: -4px;
  padding: 4px;

  input {
    ${controlStyles}
    display: block;
    height: 56px;
  }

  &[data-boxed='true'] input {
    /* One step more than the boxes, so that the caret after the last digit scrolls nothing. */
    width: calc(${DIGITS + 1} * var(--step));
    max-width: none;
    padding: 0 0 0 calc((var(--step) - var(--gap) - 1ch) / 2);
    border: 0;
    outline: 0;
    background: none;
    box-shadow: none;
    font-size: 24px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    letter-spacing: calc(var(--step) - 1ch);
    position: relative;
  }
`;

const Boxes = styled.div`
  position: absolute;
  display: flex;
  gap: var(--gap);
  border-radius: ${radius.field};

  span {
    width: calc(var(--step) - var(--gap));
    height: 56px;
    border: 1px solid ${color.control};
    border-radius: inherit;
    background: ${color.surface};
  }

  &[data-invalid='true'] span {
    border: 2px solid ${color.cancelled};
  }

  ${Frame}:focus-within & {
    outline: 2px solid var(--focus-ring);
    outline-offset: 2px;
  }
`;

/**
 * One input drawn as six boxes, so that paste and autofill work. Anything but six digits, such as a recovery code,
 * turns it into a plain field.
 */
export function OneTimeCodeField({
  id,
  label,
  hint,
  error,
  className,
  onChange,
  ...rest
}: FieldProps & ComponentProps<'input'>): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [isBoxed, setBoxed] = useState(true);
  // A form may set the value, of which there is no event.
  useEffect(() => setBoxed(FITS.test(frame.current?.querySelector('input')?.value ?? '')));

  function change(event: ChangeEvent<HTMLInputElement>): void {
    const input = event.target;
    // Apps show a code as 123 456.
    const digits = input.value.replace(/\s/g, '');
    if (digits !== input.value && FITS.test(digits)) input.value = digits;
    setBoxed(FITS.test(input.value));
    onChange?.(event);
  }

  return (
    <Field {...{ id, label, hint, error, className }}>
      {(control) => (
        <Frame ref={frame} data-boxed={isBoxed}>
          <Boxes hidden={!isBoxed} data-invalid={Boolean(error)}>
            {[...Array(DIGITS).keys()].map((place) => (
              <span key={place} />
            ))}
          </Boxes>
          <input
            inputMode="numeric"
            autoComplete="one-time-code"
            spellCheck={false}
            {...control}
            {...rest}
            onChange={change}
          />
        </Frame>
      )}
    </Field>
  );
}
