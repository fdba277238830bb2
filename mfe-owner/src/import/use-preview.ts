import { type ImportOptions, request } from '@nikhaar/contract';
import { UNREFRESHED } from '@nikhaar/shared-ui/data';
import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import type { Kind, Report } from './kinds';

export interface Draft {
  kind: Kind;
  salonId: number;
  file: File;
  /** A hidden preview is read again when it is shown, since another step may have added the names that it lacked. */
  isShown: boolean;
}

/** A record's place in the file. A line with several prices has several parts. */
export interface Place {
  line: number;
  part: number;
}

type Answer = NonNullable<ImportOptions['namesakes']>[number];
export type Match = NonNullable<ImportOptions['matches']>[number];

export const keyOfPlace = ({ line, part = 0 }: { line: number; part?: number }): string => `${line}.${part}`;

export interface PreviewEdits {
  options: ImportOptions;
  correct: (place: Place, values: Record<string, string>) => void;
  leaveOut: (places: Place[]) => void;
  putBack: (place: Place) => void;
  answer: (answers: Answer[]) => void;
  match: (matches: Match[]) => void;
  addAnyway: (place: Place) => void;
  choose: (choice: Pick<ImportOptions, 'date_order' | 'keep_clashes' | 'remind' | 'default_kind'>) => void;
  setHeader: (hasHeader: boolean) => void;
  setColumns: (columns: ImportOptions['columns']) => void;
  setDuration: (minutes: number) => void;
  setGstRate: (rate: number) => void;
  setAddTax: (addsTax: boolean) => void;
  setSheet: (sheet: string) => void;
}

/** The server's reading of a file. Each edit is sent with the file again, so only the server has rules. */
export function usePreview({ kind, salonId, file, isShown }: Draft): [UseQueryResult<Report>, PreviewEdits] {
  const [options, setOptions] = useState<ImportOptions>({});
  const draftId = useId();
  const query = useQuery<Report>({
    queryKey: [kind.call.path, draftId, salonId, options],
    queryFn: () =>
      request(kind.call, { params: { id: salonId }, query: { dry_run: 'true' }, body: options, file }),
    ...UNREFRESHED,
    placeholderData: keepPreviousData,
    gcTime: 0,
    enabled: isShown,
    staleTime: 0,
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });

  const { corrections = [], leave_out_parts = [], namesakes = [], matches = [], add_anyway = [] } = options;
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

  function match(answers: Match[]): void {
    const isKept = (earlier: Match): boolean =>
      !answers.some(({ field, text }) => field === earlier.field && text === earlier.text);
    change({ matches: [...matches.filter(isKept), ...answers] });
  }

  return [
    query,
    {
      options,
      correct,
      answer,
      match,
      choose: change,
      addAnyway: ({ line, part }) => change({ add_anyway: [...add_anyway, { line, part }] }),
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
