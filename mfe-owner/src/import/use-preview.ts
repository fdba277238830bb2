import { type ImportOptions, type ImportReport, request } from '@nikhaar/contract';
import { UNREFRESHED } from '@nikhaar/shared-ui/data';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import type { ImportedRow, Kind } from './kinds';

export interface Draft {
  kind: Kind;
  salonId: number;
  file: File;
}

/** A record's place in the file. A line with several prices has several parts. */
export interface Place {
  line: number;
  part: number;
}

type Answer = NonNullable<ImportOptions['namesakes']>[number];

export const keyOfPlace = ({ line, part = 0 }: { line: number; part?: number }): string => `${line}.${part}`;

export interface PreviewEdits {
  options: ImportOptions;
  correct: (place: Place, values: Record<string, string>) => void;
  leaveOut: (places: Place[]) => void;
  putBack: (place: Place) => void;
  answer: (answers: Answer[]) => void;
  setHeader: (hasHeader: boolean) => void;
  setColumns: (columns: ImportOptions['columns']) => void;
  setDuration: (minutes: number) => void;
  setGstRate: (rate: number) => void;
  setAddTax: (addsTax: boolean) => void;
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
    ...UNREFRESHED,
    placeholderData: keepPreviousData,
    gcTime: 0,
    staleTime: Number.POSITIVE_INFINITY,
  });

  const { corrections = [], leave_out_parts = [], namesakes = [] } = options;
  const change = (changed: ImportOptions): void => setOptions({ ...options, ...changed });

  function correct({ line, part }: Place, typed: Record<string, string>): void {
    const earlier = corrections.find((each) => each.line === line && each.part === part);
    const values = { ...earlier?.values, ...typed };
    change({ corrections: [...corrections.filter((each) => each !== earlier), { line, part, values }] });
  }

  function answer(answers: Answer[]): void {
    const lines = new Set(answers.map(({ line }) => line));
    change({ namesakes: [...namesakes.filter(({ line }) => !lines.has(line)), ...answers] });
  }

  return [
    query,
    {
      options,
      correct,
      answer,
      leaveOut: (places) =>
        change({
          leave_out_parts: [...leave_out_parts, ...places.map(({ line, part }) => ({ line, part }))],
        }),
      putBack: (place) =>
        change({ leave_out_parts: leave_out_parts.filter((each) => keyOfPlace(each) !== keyOfPlace(place)) }),
      setHeader: (has_header) => change({ has_header }),
      setColumns: (columns) => change({ columns }),
      setDuration: (default_duration) => change({ default_duration }),
      setGstRate: (default_gst_rate) => change({ default_gst_rate }),
      setAddTax: (add_tax) => change({ add_tax }),
      // Another sheet has other lines and columns, so the edits so far would land on the wrong ones.
      setSheet: (sheet) => setOptions({ sheet, add_tax: options.add_tax }),
    },
  ];
}
