export const VISIT_STATUSES = ['pending', 'confirmed', 'completed', 'cancelled', 'no_show'] as const;
export type VisitStatus = (typeof VISIT_STATUSES)[number];

/** Visits that are still to be settled. Every other status is final. */
export const OPEN_STATUSES: readonly VisitStatus[] = ['pending', 'confirmed'];

/** Visits that keep their members' time from being booked again. */
export const HOLDING_STATUSES: readonly VisitStatus[] = ['pending', 'confirmed', 'completed'];

/** How far a confirmed visit has come on its day. These are times on the visit, and no statuses. */
export const VISIT_STAGES = ['expected', 'arrived', 'started'] as const;
export type VisitStage = (typeof VISIT_STAGES)[number];

/** For how long after the desk last touched its queue the public is shown the wait. */
export const WAIT_LASTS_MINUTES = 30;

/** The statuses to which the salon may take a visit. */
export function nextStatuses(status: VisitStatus, hasStarted: boolean): VisitStatus[] {
  if (!OPEN_STATUSES.includes(status)) return [];
  return [
    ...(status === 'pending' ? (['confirmed'] as const) : []),
    'completed',
    ...(hasStarted ? (['no_show'] as const) : []),
    'cancelled',
  ];
}
