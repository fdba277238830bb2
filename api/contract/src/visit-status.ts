export const VISIT_STATUSES = ['pending', 'confirmed', 'completed', 'cancelled', 'no_show'] as const;
export type VisitStatus = (typeof VISIT_STATUSES)[number];

/** Visits that are still to be settled. Every other status is final. */
export const OPEN_STATUSES: readonly VisitStatus[] = ['pending', 'confirmed'];

/** Visits that keep their members' time from being booked again. */
export const HOLDING_STATUSES: readonly VisitStatus[] = ['pending', 'confirmed', 'completed'];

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
