import { type ImportOptions, type ImportReport, request } from '@nikhaar/contract';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import type { ImportedRow, Kind } from './kinds';

export interface Draft {
  kind: Kind;
  salonId: number;
  file: File;
}

export interface PreviewEdits {
  options: ImportOptions;
  correct: (line: number, values: Record<string, string>) => void;
  leaveOut: (lines: number[]) => void;
  putBack: (line: number) => void;
  setColumns: (columns: ImportOptions['columns']) => void;
  setDuration: (minutes: number) => void;
  setSheet: (sheet: string) => void;
}

/** The server's reading of a file. Each edit is sent with the file again, so only the server has rules. */
export function usePreview({
  kind,
  salonId,
  file,
}: Draft): [UseQueryResult<ImportReport<ImportedRow>>, PreviewEdits] {
  const [options, setOptions] = useState<ImportOptions>({});
  const draftId = useId();
  const query = useQuery<ImportReport<ImportedRow>>({
    queryKey: [kind.call.path, draftId, salonId, options],
    queryFn: () =>
      request(kind.call, { params: { id: salonId }, query: { dry_run: 'true' }, body: options, file }),
    placeholderData: keepPreviousData,
    gcTime: 0,
    staleTime: Number.POSITIVE_INFINITY,
  });

  const { corrections = [], leave_out = [] } = options;
  const change = (changed: ImportOptions): void => setOptions({ ...options, ...changed });

  function correct(line: number, typed: Record<string, string>): void {
    const values = { ...corrections.find((each) => each.line === line)?.values, ...typed };
    change({ corrections: [...corrections.filter((each) => each.line !== line), { line, values }] });
  }

  return [
    query,
    {
      options,
      correct,
      leaveOut: (lines) => change({ leave_out: [...new Set([...leave_out, ...lines])] }),
      putBack: (line) => change({ leave_out: leave_out.filter((each) => each !== line) }),
      setColumns: (columns) => change({ columns }),
      setDuration: (default_duration) => change({ default_duration }),
      // Another sheet has other lines and columns, so the edits so far would land on the wrong ones.
      setSheet: (sheet) => setOptions({ sheet }),
    },
  ];
}
