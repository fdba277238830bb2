import { Button, color, Muted, Notice, radius } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { ImagePlus } from 'lucide-react';
import { type ChangeEvent, type DragEvent, type ReactNode, useRef } from 'react';
import { styled } from 'styled-components';
import { type UploadTarget, useUploads } from './use-uploads';

const DropZone = styled(Stack)`
  justify-items: center;
  padding: 24px 16px;
  border: 1px dashed ${color.control};
  border-radius: ${radius.field};
  background: ${color.ivory};
  text-align: center;
  overflow-wrap: anywhere;

  progress {
    width: min(100%, 320px);
    accent-color: ${color.plum};
  }
`;

interface UploaderProps extends UploadTarget {
  label: string;
  isFull?: boolean;
  /** It takes one image, in place of the last. */
  isSingle?: boolean;
}

export function Uploader({ label, isFull, isSingle, ...destination }: UploaderProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const { progress, failures, upload } = useUploads(destination);

  function uploadChosen({ target }: ChangeEvent<HTMLInputElement>): void {
    void upload([...(target.files ?? [])]);
    // Without this, choosing the same file again would not count as a change.
    target.value = '';
  }

  function uploadDropped(event: DragEvent): void {
    event.preventDefault();
    void upload([...event.dataTransfer.files].slice(0, isSingle ? 1 : undefined));
  }

  return (
    <>
      <DropZone $gap={8} onDragOver={(event) => event.preventDefault()} onDrop={uploadDropped}>
        <input ref={input} type="file" accept="image/*" multiple={!isSingle} hidden onChange={uploadChosen} />
        <Button busy={progress !== null} disabled={isFull} onClick={() => input.current?.click()}>
          {!progress && <ImagePlus />}
          {progress ? 'Uploading...' : label}
        </Button>
        {progress && <progress aria-label="Upload" value={progress.share} />}
        <Muted role="status">
          {progress?.label ??
            (isFull
              ? 'The gallery is full. Delete an image to add another.'
              : 'JPEG, PNG or WebP, up to 5 MB. Larger phone photos are shrunk for you.')}
        </Muted>
      </DropZone>
      {failures.length > 0 && (
        <Notice kind="error" title="Not uploaded">
          {[...new Set(failures.map(({ name, text }) => `${name}: ${text}`))].map((line) => (
            <p key={line}>{line}</p>
          ))}
        </Notice>
      )}
    </>
  );
}
