import { PREVIEW_PATH, type Registry } from '@nikhaar/contract';
import { color, text } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Strip = styled.aside`
  padding: 4px 16px;
  background: ${color.pendingFill};
  color: ${color.pending};
  font-size: ${text.caption};
  text-align: center;

  a {
    color: inherit;
    text-decoration: underline;
  }
`;

export function PreviewBanner({ registry }: { registry: Registry }): ReactNode {
  const previews = registry.filter(({ isPreview }) => isPreview);
  return (
    previews.length > 0 && (
      <Strip aria-label="Preview notice">
        <strong>Preview</strong> of {previews.map(({ name, version }) => `${name} ${version}`).join(', ')}.
        What you book or change here is real. <a href={PREVIEW_PATH}>Leave the preview</a>
      </Strip>
    )
  );
}
