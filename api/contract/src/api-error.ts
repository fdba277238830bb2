import type { ErrorCode } from './error-codes';

/** Marks the 404 of a call that the API does not have, which is a page's fault and not a missing record. */
export const UNKNOWN_CALL_HEADER = 'X-Unknown-Call';

export type FieldErrors = Record<string, string>;

export interface ErrorBody {
  message: string;
  code: ErrorCode;
  errors?: FieldErrors;
}

/** A refusal: thrown by handlers, sent as JSON, and thrown again by the client. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  /** The HTTP status, or 0 when no answer came. */
  readonly status: number;
  readonly code: ErrorCode;
  readonly errors: FieldErrors | undefined;
  /** Further fields of the answer, such as a refused import's report. */
  readonly extra: object | undefined;

  constructor(status: number, { message, code, errors }: ErrorBody, extra?: object) {
    super(message);
    this.status = status;
    this.code = code;
    this.errors = errors;
    this.extra = extra;
  }
}

/** Each remote bundles its own copy of the class, so `instanceof ApiError` is not enough. */
export function isApiError(error: unknown, status?: number): error is ApiError {
  if (!(error instanceof Error) || error.name !== 'ApiError') return false;
  return status === undefined || (error as ApiError).status === status;
}
