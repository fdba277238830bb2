import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../actions/button';
import { useT } from '../language/use-t';
import { EmptyState, type EmptyStateProps } from './empty-state';

interface ErrorStateProps extends Partial<Pick<EmptyStateProps, 'title' | 'titleAs'>> {
  error: unknown;
  onRetry: () => void;
}

export function ErrorState({ error, onRetry, title, titleAs }: ErrorStateProps): ReactNode {
  const t = useT();
  return (
    <div role="alert">
      <EmptyState title={title ?? t('This did not load')} titleAs={titleAs} text={t.error(error)}>
        <Button variant="outline" onClick={() => onRetry()}>
          <RotateCw />
          {t('Retry')}
        </Button>
      </EmptyState>
    </div>
  );
}
