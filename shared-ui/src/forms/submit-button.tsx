import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../actions/button';
import { useHydrated } from './use-hydrated';

/**
 * For a form that the server renders and only a script can send. Until that script has arrived it is disabled,
 * and so is Enter, since the browser's own submission would reload the page and lose what was typed.
 */
export function SubmitButton(props: Omit<ButtonProps, 'type' | 'disabled'>): ReactNode {
  return <Button type="submit" disabled={!useHydrated()} {...props} />;
}
