import { IMPORT_FILE, MAX_IMPORT_ROWS } from '@nikhaar/contract';
import {
  Button,
  Card,
  color,
  FieldError,
  formatCount,
  Muted,
  media,
  radius,
  TextAreaField,
} from '@nikhaar/shared-ui';
import { FileSpreadsheet } from 'lucide-react';
import { type DragEvent, type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import { styled } from 'styled-components';
import type { Kind } from './kinds';

const Ways = styled.div`
  display: grid;
  gap: 16px;

  ${media.desktop} {
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
  }
`;

const Form = styled(Card).attrs({ as: 'form' })`
  display: grid;
  gap: 16px;

  ${media.tablet} {
    button {
      justify-self: start;
    }
  }
`;

const DropZone = styled.div<{ $active: boolean }>`
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 12px;
  padding: 32px 24px;
  border: 1px dashed ${color.control};
  border-radius: ${radius.card};
  background: ${({ $active }) => ($active ? color.blush : color.surface)};
  text-align: center;
`;

interface SourceFormProps {
  kind: Kind;
  pasted: string;
  onPaste: (text: string) => void;
  onChoose: (file: File) => void;
}

export function SourceForm({ kind, pasted, onPaste, onChoose }: SourceFormProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);
  const [errors, setErrors] = useState<{ text?: string; file?: string }>({});

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (pasted.trim()) onChoose(new File([pasted], 'Pasted text'));
    else setErrors({ text: 'Paste or type at least one line' });
  }

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    if (file.size > IMPORT_FILE.maxBytes) return setErrors({ file: IMPORT_FILE.tooLarge });
    // The file is sent again with each correction, and a browser will not resend one that has changed on disk.
    await file.arrayBuffer().then(
      (content) => onChoose(new File([content], file.name)),
      () => setErrors({ file: 'That file could not be opened' }),
    );
  }

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') void take(event.dataTransfer.files[0]);
  }

  return (
    <Ways>
      <Form onSubmit={submit}>
        <TextAreaField
          label={kind.pasteLabel}
          hint={`One ${kind.noun} to a line, as you have it in WhatsApp, a document or a spreadsheet.`}
          placeholder={kind.example}
          rows={10}
          spellCheck={false}
          value={pasted}
          error={pasted.trim() ? undefined : errors.text}
          onChange={(event) => onPaste(event.target.value)}
        />
        <Button type="submit">Preview</Button>
      </Form>

      <DropZone $active={isOver} onDragOver={onDrag} onDragLeave={onDrag} onDrop={onDrag}>
        <FileSpreadsheet size={40} color={color.brass} />
        <strong>{kind.fileLabel}</strong>
        <Muted>
          {kind.fileHint} Up to 5 MB and {formatCount(MAX_IMPORT_ROWS, 'row')}.
        </Muted>
        <Button variant="outline" onClick={() => picker.current?.click()}>
          Choose a File
        </Button>
        <input
          ref={picker}
          type="file"
          aria-label="File to import"
          accept={kind.fileTypes}
          hidden
          onChange={(event) => take(event.target.files?.[0])}
        />
        {errors.file && <FieldError>{errors.file}</FieldError>}
      </DropZone>
    </Ways>
  );
}
