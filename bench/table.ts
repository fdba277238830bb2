import { availableParallelism, cpus, type as system, totalmem } from 'node:os';

/** One line of the result. A figure that is only for information has no target. */
export interface Row {
  measure: string;
  figure: string;
  target?: { text: string; isMet: boolean };
}

/** A part of the benchmark. It gets the arguments that follow its name. */
export type Part = (args: string[]) => Promise<Row[]>;

export function rounded(value: number): string {
  return Number(value.toPrecision(value < 10 ? 2 : 3)).toLocaleString('en');
}

export function atMost(measure: string, value: number, limit: number, unit: string): Row {
  const target = { text: `≤ ${limit} ${unit}`, isMet: value <= limit };
  return { measure, figure: `${rounded(value)} ${unit}`, target };
}

export function atLeast(measure: string, value: number, limit: number, unit: string): Row {
  const target = { text: `≥ ${limit} ${unit}`, isMet: value >= limit };
  return { measure, figure: `${rounded(value)} ${unit}`, target };
}

export function hardware(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory} GB, ${system()}, Node ${process.versions.node}`;
}

/** Markdown, so that it can go into the docs as it is. */
export function tableOf(rows: readonly Row[]): string {
  const lines = [
    ['Measure', 'Target', 'Figure', 'Result'],
    ...rows.map(({ measure, figure, target }) => [
      measure,
      target?.text ?? '',
      figure,
      target ? (target.isMet ? 'met' : 'MISSED') : '',
    ]),
  ];
  const widths = [0, 1, 2, 3].map((column) => Math.max(...lines.map((line) => line[column]?.length ?? 0)));
  return lines
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}
