import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../actions/button';
import { EmptyState, type EmptyStateProps } from './empty-state';
import { errorMessage } from './error-message';

interface ErrorStateProps extends Partial<Pick<EmptyStateProps, 'title' | 'titleAs'>> {
  error: unknown;
  onRetry: () => void;
}

export function ErrorState({
  error,
  onRetry,
  title = 'This did not load',
  titleAs,
}: ErrorStateProps): ReactNode {
  return (
    <div role="alert">
      <EmptyState title={title} titleAs={titleAs} text={errorMessage(error)}>
        <Button variant="outline" onClick={() => onRetry()}>
          <RotateCw />
          Retry
        </Button>
      </EmptyState>
    </div>
  );
}
