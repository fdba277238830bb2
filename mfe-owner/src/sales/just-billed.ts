/** What the till tells the page of a bill that it has just issued, in the navigation's state. */
export interface JustBilled {
  /** All the cash to take, with any tip and old due. */
  cash: number;
  /** An earlier try had already saved it. */
  wasSaved?: boolean;
}
