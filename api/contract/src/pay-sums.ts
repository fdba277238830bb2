// What a month comes to for a member, which the server and the page that marks it paid share.

export interface PayParts {
  salary: number;
  commission_paise: number;
  advances: number;
  brought_forward: number;
  tips_owed: number;
}

export interface PaySums {
  /** Salary and commission (to the rupee), less advances and what was brought forward. */
  wages: number;
  /** What the month's earnings did not cover. It comes off a later month, and never off tips. */
  carried: number;
  to_pay: number;
}

export function sumPay({
  salary,
  commission_paise,
  advances,
  brought_forward,
  tips_owed,
}: PayParts): PaySums {
  const net = salary + Math.round(commission_paise / 100) - advances - brought_forward;
  const wages = Math.max(0, net);
  return { wages, carried: wages - net, to_pay: wages + tips_owed };
}
