import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { text } from '../theme/tokens';
import { Field, type FieldProps } from './field';

const Row = styled.label`
  && {
    font-size: ${text.control};
    font-weight: 400;
  }

  display: flex;
  align-items: center;
  gap: 10px;
  min-height: 44px;
  cursor: pointer;

  input {
    flex: none;
    width: 20px;
    height: 20px;
  }
`;

type CheckboxProps = FieldProps & Omit<ComponentProps<'input'>, 'type'>;

export function Checkbox({ id, label, hint, error, className, ...rest }: CheckboxProps): ReactNode {
  return (
    <Field {...{ id, hint, error, className }}>
      {(control) => (
        <Row>
          <input type="checkbox" {...control} {...rest} />
          {label}
        </Row>
      )}
    </Field>
  );
}
