import { color, FieldError, radius, text } from '@nikhaar/shared-ui';
import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Legend, Row } from '../kit/layout';

const Option = styled.label`
  position: relative;
  flex: auto;

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }

  span {
    display: grid;
    place-items: center;
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid ${color.control};
    border-radius: ${radius.field};
    font-size: ${text.small};
    font-weight: 600;
  }

  input:checked + span {
    border-color: ${color.plum};
    background: ${color.blush};
    color: ${color.plum};
    box-shadow: inset 0 0 0 1px ${color.plum};
  }

  input:focus-visible + span {
    outline: 2px solid ${color.rani};
    outline-offset: 2px;
  }
`;

interface OptionsProps extends Omit<ComponentProps<'input'>, 'type' | 'value'> {
  legend: ReactNode;
  options: readonly { value: string; label: string }[];
  error?: string;
}

/** Radio buttons drawn as chips. It takes a form's `field`. */
export function Options({ legend, options, error, ...input }: OptionsProps): ReactNode {
  return (
    <fieldset>
      <Legend>{legend}</Legend>
      <Row>
        {options.map(({ value, label }) => (
          <Option key={value}>
            <input type="radio" value={value} {...input} />
            <span>{label}</span>
          </Option>
        ))}
      </Row>
      {error && <FieldError>{error}</FieldError>}
    </fieldset>
  );
}
