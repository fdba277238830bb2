import { ApiError } from '@nikhaar/contract';

export function razorpayAway(): ApiError {
  const message = 'We could not reach Razorpay just now. Please try again in a moment.';
  return new ApiError(503, { code: 'razorpay_away', message });
}
