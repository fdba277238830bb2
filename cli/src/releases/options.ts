import { StartError } from '@nikhaar/api';
import type { Audience, Plan } from '@nikhaar/shell/server';
import { type Command, InvalidArgumentError, Option } from 'commander';

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most) return number;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

/** A shell completes a folder's name with a slash. */
export const remote = (text: string): string => text.replace(/\/+$/, '');

const share = (text: string): number => wholeNumber(1, 100)(text.trim().replace(/%$/, ''));

function steps(text: string): number[] {
  return [...new Set(text.split(',').map(share))].filter((step) => step < 100).sort((a, b) => a - b);
}

export interface RolloutOptions extends Audience {
  watch?: boolean;
  steps: number[];
  stepSeconds: number;
  stepVisitors: number;
  giveUpMinutes: number;
}

export function withRollout(command: Command): Command {
  const ofWatch = <Value>(
    flags: string,
    text: string,
    parse: (text: string) => Value,
    usual: Value,
  ): Option =>
    new Option(flags, text).argParser(parse).default(usual, String(usual)).implies({ watch: true });
  return command
    .option('--percent <share>', 'give it to this share of visitors, as a canary', share)
    .addOption(
      new Option('--preview', 'give it only to the holder of a link').conflicts(['percent', 'watch']),
    )
    .option('--watch', 'widen it in steps, then promote it or roll it back by its error rate')
    .addOption(ofWatch('--steps <shares>', "a watch's shares of visitors", steps, [10, 25, 50]))
    .addOption(ofWatch('--step-seconds <count>', 'the least time for a step', wholeNumber(1, 86_400), 30))
    .addOption(ofWatch('--step-visitors <count>', 'the least visitors for a step', wholeNumber(1, 1e6), 20))
    .addOption(ofWatch('--give-up-minutes <count>', 'the longest wait for them', wholeNumber(1, 10_080), 30));
}

/** Who gets a version first, and how a watch goes on from there. With a watch, `--percent` is its first step. */
export function rolloutOf(options: RolloutOptions): { audience: Audience; plan?: Omit<Plan, 'say'> } {
  const { watch, percent, preview, stepSeconds, stepVisitors, giveUpMinutes } = options;
  if (!watch) return { audience: { percent, preview } };
  const all = percent ? [percent, ...options.steps.filter((step) => step > percent)] : options.steps;
  if (!all[0] || all[0] === 100)
    throw new StartError('A watch needs a step below 100%, to compare the two versions.');
  const plan = { steps: all, stepMs: stepSeconds * 1000, stepVisitors, patienceMs: giveUpMinutes * 60_000 };
  return { audience: { percent: all[0] }, plan };
}
