import type { ErrorCode, Phrase, Phrases } from '@nikhaar/contract';
import { ApiError } from '@nikhaar/contract';
import { translatorOf } from '../language';

/** Fixed English, which is its own key in the pages' catalogues, or a `phrase`. */
type Wording = string | Phrase;

/** For a refusal that customers can meet and that has values. Its answer holds both the English and these parts. */
export function phrase(id: string, values: Phrase['values']): Phrase {
  return { id, values };
}

function refusal(status: number, code: ErrorCode, wording: Wording, field?: string, more?: object): ApiError {
  const message = typeof wording === 'string' ? wording : translatorOf('en')(wording.id, wording.values);
  const phrases: Phrases | undefined = typeof wording === 'string' ? undefined : { [message]: wording };
  const errors = field ? { [field]: message } : undefined;
  return new ApiError(status, { code, message, errors }, phrases ? { ...more, phrases } : more);
}

export function invalid(field: string, message: Wording): ApiError {
  return refusal(400, 'invalid', message, field);
}

export function signedOut(
  message: Wording = 'Please log in to continue',
  code: ErrorCode<401> = 'signed_out',
): ApiError {
  return refusal(401, code, message);
}

export function notAllowed(message: Wording, code: ErrorCode<403> = 'not_allowed'): ApiError {
  return refusal(403, code, message);
}

/** Also the answer for somebody else's private record, so that its existence does not leak. */
export function notFound(what: string): ApiError {
  return refusal(404, 'not_found', `${what} not found`);
}

export function conflict(code: ErrorCode<409>, message: Wording, field?: string, more?: object): ApiError {
  return refusal(409, code, message, field, more);
}

/** The wait is also sent as `Retry-After`. */
export function tooOften(code: ErrorCode<429>, message: Wording, waitMs: number): ApiError {
  return refusal(429, code, message, undefined, { retry_after: Math.ceil(waitMs / 1000) });
}
