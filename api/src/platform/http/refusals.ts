import type { ErrorCode } from '@nikhaar/contract';
import { ApiError } from '@nikhaar/contract';

export function invalid(field: string, message: string): ApiError {
  return new ApiError(400, { code: 'invalid', message, errors: { [field]: message } });
}

export function signedOut(
  message = 'Please log in to continue',
  code: ErrorCode<401> = 'signed_out',
): ApiError {
  return new ApiError(401, { code, message });
}

export function notAllowed(message: string, code: ErrorCode<403> = 'not_allowed'): ApiError {
  return new ApiError(403, { code, message });
}

/** Also the answer for somebody else's private record, so that its existence does not leak. */
export function notFound(what: string): ApiError {
  return new ApiError(404, { code: 'not_found', message: `${what} not found` });
}

export function conflict(code: ErrorCode<409>, message: string, field?: string): ApiError {
  return new ApiError(409, { code, message, errors: field ? { [field]: message } : undefined });
}

/** The wait is also sent as `Retry-After`. */
export function tooOften(code: ErrorCode<429>, message: string, waitMs: number): ApiError {
  return new ApiError(429, { code, message }, { retry_after: Math.ceil(waitMs / 1000) });
}
